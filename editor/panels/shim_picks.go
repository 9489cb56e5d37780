package panels

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A pick names an event so that it is found again when the level changes: as an object's nth of a type or, with no
// type, as a reading of its clock.
type pick struct {
	id   string
	kind sim.EventType
	nth  int
	tau  float64
}

func (p pick) find(w *world.World) (sim.Event, bool) {
	r, err := w.Find(p.id)
	if err != nil {
		return sim.Event{}, false
	}
	if path := w.Body(r).Path; p.kind == "" {
		t := path.TimeAt(p.tau)
		return sim.Event{Object: r, Other: sim.Nobody, At: path.At(min(t, w.Now)).Event, Tau: p.tau}, t <= w.Now*(1+1e-12)
	}
	for i := range w.Events {
		if e := &w.Events[i]; e.Object == r && e.Type == p.kind {
			if p.nth--; p.nth < 0 {
				return *e, true
			}
		}
	}
	return sim.Event{}, false
}

// picks is the last two events that were clicked, and what is read off them.
type picks struct {
	dock    *Dock
	reading *widget.Label
	named   []pick
	events  []sim.Event
	in      *world.World
}

// add takes one of the world's events, or one made for a point of a worldline. A third starts afresh.
func (ps *picks) add(e *sim.Event) {
	w := ps.dock.World
	p := pick{id: w.Body(e.Object).ID, kind: e.Type, tau: e.Tau}
	for i := 0; i < len(w.Events) && &w.Events[i] != e; i++ {
		if w.Events[i].Object == e.Object && w.Events[i].Type == e.Type {
			p.nth++
		}
	}
	if len(ps.named) == 2 || (len(ps.named) == 1 && ps.named[0] == p) {
		ps.named = nil
	}
	ps.set(append(ps.named, p))
	ps.dock.Chose(e.Object, w.Seconds(e.At.T))
}

func (ps *picks) set(named []pick) {
	ps.named, ps.in = named, nil
	ps.dock.sync()
	ps.dock.Changed()
}

func (ps *picks) sync() {
	w := ps.dock.World
	if ps.in != w {
		ps.in, ps.events = w, nil
		for _, p := range ps.named {
			if e, ok := p.find(w); ok {
				ps.events = append(ps.events, e)
			}
		}
	}
	Write(ps.reading, ps.read())
}

func (ps *picks) read() string {
	w, frame := ps.dock.World, first(ps.dock.frame())
	if len(ps.events) == 0 {
		return "Click an event for its time and place, and then a second for the interval."
	}
	from := measure.Describe(w, &ps.events[0], frame)
	if len(ps.events) == 1 {
		scale := math.Abs(w.Metres(from.T)) + ps.events[0].At.S.Len()
		light := ""
		if from.Wavelength > 0 {
			light = fmt.Sprintf(",  λ = %.5g nm", from.Wavelength)
		}
		return fmt.Sprintf("%s:  t = %s s,  x = %s m,  τ = %s s%s", strings.TrimSpace(from.Object+" "+string(from.Type)),
			figures(w.Seconds(scale), from.T), figures(scale, from.Position[:]...), figures(w.Seconds(scale), from.ProperTime), light)
	}
	row := measure.Interval(w, from, measure.Describe(w, &ps.events[1], frame), frame).Rows[0]
	dt, distance := row[0].(float64), row[4].(float64)
	scale := math.Abs(w.Metres(dt)) + distance
	text := fmt.Sprintf("Δt = %s s,  Δx = %s m.  Interval: %s", figures(w.Seconds(scale), dt), figures(scale, row[1].(float64), row[2].(float64), row[3].(float64)), row[6])
	if time, length := measure.Cell(row[7], 5), measure.Cell(row[8], 5); time != "" {
		return text + ", " + time + " s"
	} else if length != "" {
		return text + ", " + length + " m"
	}
	return text
}

func first[A, B any](a A, _ B) A { return a }

// figures writes one number or a vector. What is mere rounding beside scale is 0.
func figures(scale float64, values ...float64) string {
	words := make([]string, len(values))
	for i, x := range values {
		if words[i] = measure.Cell(x, 5); math.Abs(x) <= 1e-11*scale {
			words[i] = "0"
		}
	}
	if len(words) == 1 {
		return words[0]
	}
	return "(" + strings.Join(words, ", ") + ")"
}

// A Reading is one number that is read out.
type Reading struct {
	Of, What string
	Value    float64
	Unit     string
}

// Readings are those of the picked events, in the frame that it names. A place is along the diagram's page.
func (d *Dock) Readings() (all []Reading, frame string) {
	events := d.picks.events
	if len(events) == 0 || d.tab == Closed {
		return nil, ""
	}
	u, frame := d.Frame(d.World, d.now())
	name := func(e *sim.Event) string { return strings.TrimSpace(d.World.Body(e.Object).ID + " " + string(e.Type)) }
	of, at, tau, delta := name(&events[0]), events[0].At, events[0].Tau, ""
	if len(events) == 2 {
		of, at, tau, delta = of+" to "+name(&events[1]), events[1].At.Sub(at), events[1].Tau-tau, "Δ"
	}
	at = cmp.Or(u, spacetime.AtRest).RestFromWorld(at)
	all = []Reading{{of, delta + "t", d.World.Seconds(at.T), "s"}, {of, delta + "x", at.S.Dot(d.axis), "m"}}
	if events[0].Object == events[len(events)-1].Object {
		all = append(all, Reading{of, delta + "τ", d.World.Seconds(tau), "s"})
	}
	if len(events) == 1 && events[0].Wavelength > 0 {
		all = append(all, Reading{of, "λ", events[0].Wavelength, "nm"})
	}
	return all, frame
}
