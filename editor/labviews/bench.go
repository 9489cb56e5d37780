package labviews

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/glossary"
)

// A BenchBar has the buttons of a lab's instruments and of its chalk, the speed of light, and the other symbols.
type BenchBar struct {
	Panel fyne.CanvasObject

	lab        *lab.Lab
	row        *fyne.Container
	switches   []benchSwitch
	layers     map[lab.Layer]*panels.Button
	units      *choiceList
	lightSpeed *panels.Button
}

type benchSwitch struct {
	button *panels.Button
	label  string
	isOn   func() bool
}

// NewBenchBar makes one that is up to date after each Sync.
func NewBenchBar(h *panels.Host, l *lab.Lab) *BenchBar {
	b := &BenchBar{lab: l, row: container.NewHBox(), lightSpeed: termButton(h, glossary.LightSpeed)}
	add := func(look caption.Button, isOn func() bool, toggle func()) *panels.Button {
		button := h.Button(look.Label, panels.LineIcon(look.Icon), look.Label+": "+look.Help+".", func() {
			h.ReleaseFocus()
			toggle()
		})
		b.switches = append(b.switches, benchSwitch{button: button, label: look.Label, isOn: isOn})
		b.row.Add(button)
		return button
	}

	for _, instrument := range bench.Instruments {
		add(instrument.Button(), func() bool { return l.Bench.InHand() == instrument },
			func() { l.Bench.Toggle(instrument) })
	}
	b.row.Add(widget.NewSeparator())
	b.layers = map[lab.Layer]*panels.Button{}
	for _, layer := range lab.Layers {
		b.layers[layer] = add(layer.Button(), func() bool { return l.Shows(layer) }, func() { l.Toggle(layer) })
		b.layers[layer].Hidden = !l.Offers(layer)
	}

	b.row.Add(layout.NewSpacer())
	b.units = newChoiceList(h, lab.EnergyUnits, l.ChooseEnergyUnit)
	b.units.list.PlaceHolder = "MeV" // which sets its width
	b.units.list.Hide()
	b.row.Add(b.units.list)
	b.row.Add(b.lightSpeed)
	for _, term := range glossary.Terms {
		b.row.Add(termButton(h, term))
	}
	b.Panel = container.New(benchLayout{bar: b}, b.row)
	return b
}

// Sync follows a change to the level or the view.
func (b *BenchBar) Sync() {
	for _, each := range b.switches {
		each.button.Highlight(each.isOn())
	}
	for layer, button := range b.layers {
		if isOffered := b.lab.Offers(layer); isOffered != button.Visible() {
			button.Hidden = !isOffered
			b.Panel.Refresh()
		}
	}
	b.units.offer(lab.EnergyUnits, string(b.lab.EnergyUnit()))
	if b.units.list.Visible() != b.lab.HasEnergy() {
		panels.SetVisible(b.units.list, b.lab.HasEnergy())
		b.Panel.Refresh()
	}
	if text := b.lab.LightSpeedText(); text != b.lightSpeed.Text {
		b.lightSpeed.SetText(text)
		b.Panel.Refresh()
	}
}

// A benchLayout leaves only the icons of the bar's switches where their labels have no room.
type benchLayout struct{ bar *BenchBar }

func (l benchLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	size := l.bar.row.MinSize()
	for _, each := range l.bar.switches {
		if each.button.Visible() {
			size.Width -= labelWidth(each.button.Text)
		}
	}
	return size
}

func (l benchLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := size.Width - l.MinSize(objects).Width
	for _, each := range l.bar.switches {
		if each.button.Visible() {
			spare -= labelWidth(each.label)
		}
	}
	for _, each := range l.bar.switches {
		text := each.label
		if spare < 0 {
			text = ""
		}
		panels.SetButtonText(&each.button.Button, text)
	}
	l.bar.row.Resize(size)
	l.bar.row.Layout.Layout(l.bar.row.Objects, size)
}

// labelWidth is what a label adds to a button that has an icon.
func labelWidth(label string) float32 {
	if label == "" {
		return 0
	}
	return fyne.MeasureText(label, theme.TextSize(), fyne.TextStyle{Bold: true}).Width + theme.Padding()
}

// termButton shows a symbol. Pointing at it explains that in the status line, and a click does so beside it.
func termButton(h *panels.Host, term glossary.Term) *panels.Button {
	const width, height = 350, 100

	button := h.Button(term.Symbol, nil, term.String(), nil)
	button.OnTapped = func() {
		name := widget.NewLabelWithStyle(term.Name, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
		card := panels.AtLeast(width, height, container.NewBorder(name, nil, nil, nil, panels.Paragraph(term.Meaning)))
		above := fyne.NewPos(button.Size().Width-panels.Em(width), -panels.Em(height)-2*theme.InnerPadding())
		h.PopUp(card, above, button)
	}
	return button
}
