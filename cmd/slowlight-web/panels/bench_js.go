package panels

import (
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/glossary"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/web/dom"
)

// A Bench has the buttons of a lab's instruments and of its chalk, the speed of light, and the other symbols.
type Bench struct {
	Root dom.Element

	syncers []func()
}

// NewBench makes one that is up to date after each Sync.
func NewBench(host *Host, l *lab.Lab) *Bench {
	b := &Bench{}
	instruments := Group("segments.instruments", caption.Instruments.Label)
	for _, instrument := range bench.Instruments {
		isOn := func() bool { return l.Bench.InHand() == instrument }
		instruments.Add(b.newSwitch(instrument.Button(), isOn, func() { l.Bench.Toggle(instrument) }))
	}
	layers := Group("segments", caption.Layers.Label)
	for _, layer := range lab.Layers {
		button := b.newSwitch(layer.Button(), func() bool { return l.Shows(layer) }, func() { l.Toggle(layer) })
		b.syncers = append(b.syncers, func() { button.Show(l.Offers(layer)) })
		layers.Add(button)
	}

	lightSpeed := host.termButton(glossary.LightSpeed)
	b.syncers = append(b.syncers, func() { lightSpeed.SetText(l.LightSpeedText()) })
	terms := Group("terms", "Symbols", lightSpeed)
	for _, term := range glossary.Terms {
		terms.Add(host.termButton(term))
	}

	units := newChoiceList(l.ChooseEnergyUnit)
	units.Named(caption.EnergyUnit.Label).With("title", caption.EnergyUnit.Help).With("data-choose", "unit")
	b.syncers = append(b.syncers, func() { units.offer(lab.EnergyUnits, string(l.EnergyUnit())).Show(l.HasEnergy()) })

	b.Root = dom.New("div.bench", instruments, layers, units.Element, terms)
	return b
}

func (b *Bench) newSwitch(look caption.Button, isOn func() bool, toggle func()) dom.Element {
	button := Button("", toggle).Add(Icon(look.Icon), dom.New("span", look.Label))
	b.syncers = append(b.syncers, func() { SetPressed(button, isOn()) })
	return button.Named(look.Label).With("title", look.Label+": "+look.Help).With("data-bench", look.ID)
}

// Sync follows a change to the level or the view.
func (b *Bench) Sync() {
	for _, sync := range b.syncers {
		sync()
	}
}

// termButton shows a symbol, and explains it when it is pointed at or pressed.
func (h *Host) termButton(term glossary.Term) dom.Element {
	return Button(term.Symbol, func() { h.Say(term.String()) }).
		With("class", "term").With("title", term.String()).With("data-term", term.Symbol)
}

// withTerms gives some readings as text, in which each symbol that is a term explains itself when it is pointed at.
func withTerms(readings []readout.Reading) []any {
	var parts []any
	for i, reading := range readings {
		if i > 0 {
			parts = append(parts, ",  ")
		}
		if term, isTerm := glossary.TermOf(reading.Symbol); isTerm {
			parts = append(parts, dom.New("abbr", term.Symbol).With("title", term.String()))
		} else {
			parts = append(parts, reading.Symbol)
		}
		parts = append(parts, "\u00a0"+reading.Amount())
	}
	return parts
}
