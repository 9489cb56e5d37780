package dock

import (
	"fmt"
	"math"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/chalk"
)

// picks are the one or two events that were clicked last.
type picks struct {
	named   []labrun.Pick
	events  []sim.Event // those that foundIn has
	foundIn *labrun.Run
}

func (p *picks) findIn(run *labrun.Run) {
	if p.foundIn == run {
		return
	}
	p.foundIn = run
	p.events = nil
	for _, named := range p.named {
		if event, found := named.Find(run); found {
			p.events = append(p.events, event)
		}
	}
}

// pickEvent adds an event to the picks, and goes to it. A third, or the same one again, starts afresh.
func (d *Dock) pickEvent(event *sim.Event) {
	run, named := d.subject.Run, d.picks.named
	picked := labrun.NewPick(run, event)
	if len(named) == 2 || (len(named) == 1 && named[0] == picked) {
		named = nil
	}
	d.setPicks(append(named, picked))
	d.host.Select(run.EntryOf(event.Object))
	d.host.GoTo(run.Seconds(event.At.T))
}

// ClearPicks forgets the picked events.
func (d *Dock) ClearPicks() { d.setPicks(nil) }

// HasPicks tells whether an event is picked.
func (d *Dock) HasPicks() bool { return len(d.picks.events) > 0 }

func (d *Dock) setPicks(named []labrun.Pick) {
	d.picks = picks{named: named}
	d.sync()
	d.host.ViewChanged()
}

// NamedPicks has the picked events with the names by which they are found again. It is nil unless they are in sight,
// and the run has them all.
func (d *Dock) NamedPicks() ([]labrun.Pick, []sim.Event) {
	if !d.Ready() || len(d.picks.events) != len(d.picks.named) {
		return nil, nil
	}
	return d.picks.named, d.picks.events
}

// PickPoint picks the point of a body's worldline at the chosen time, as a click on the diagram would.
func (d *Dock) PickPoint(body sim.Ref) {
	state := d.Run().Body(body).Path.At(d.subject.now())
	d.pickEvent(&sim.Event{Object: body, At: state.Event, Tau: state.Tau})
}

// PickedEvents is where and when the picked events are, in the world frame. A closed dock has none.
func (d *Dock) PickedEvents() []spacetime.Vec4 {
	if d.tab == Closed {
		return nil
	}
	var events []spacetime.Vec4
	for _, event := range d.picks.events {
		events = append(events, event.At)
	}
	return events
}

// PickText gives the time and place of the picked event, or the interval between the two, in the chosen frame. Below
// the energy-momentum diagram it gives the totals.
func (d *Dock) PickText() string {
	events := d.picks.events
	switch {
	case d.Run().Hole != nil:
		return "Near a black hole or a planet there are no frames, intervals or Minkowski diagram. " +
			"Times and places are Schwarzschild's."
	case d.tab == EnergyTab:
		return d.Energy.text()
	case len(events) == 0 && d.tab == EventsTab && len(d.Run().Events) == 0:
		return "Nothing is sent, detected, switched or hit in this run, so it has no events."
	case len(events) == 0:
		return "Click an event for its time and place, and then a second for the interval."
	case len(events) == 1:
		return d.eventText(&events[0]) + d.frame().Note()
	}
	return d.intervalText(&events[0], &events[1]) + d.frame().Note()
}

func (d *Dock) eventText(event *sim.Event) string {
	w := d.Run().World
	inFrame := measure.Describe(w, event, d.frame().Velocity)
	scaleMetres := math.Abs(w.Metres(inFrame.T)) + event.At.S.Len()
	scaleSeconds := w.Seconds(scaleMetres)

	text := fmt.Sprintf("%s:  t = %s s,  x = %s m,  τ = %s s",
		chalk.EventName(d.Run().World, event),
		formatNumber(inFrame.T, scaleSeconds),
		formatVector(inFrame.Position, scaleMetres),
		formatNumber(inFrame.ProperTime, scaleSeconds))
	if other := d.subject.Run.OtherAt(event); other != sim.Nobody {
		tau := w.Seconds(w.Body(other).Path.At(event.At.T).Tau)
		text += fmt.Sprintf(",  %s's τ = %s s", w.ShownName(w.Body(other).ID), formatNumber(tau, scaleSeconds))
	}
	for _, reading := range d.eventDynamics(event).Readings {
		text += ",  " + strings.ReplaceAll(reading.Symbol+" = "+reading.Amount(), wording.NoBreakSpace, " ")
	}
	return text
}

// eventDynamics has an event's light as its object measures that, or else the body with mass that it is about.
func (d *Dock) eventDynamics(event *sim.Event) (read readout.Readout) {
	g := d.gauge()
	if event.Wavelength > 0 {
		read.AddLight(event.Wavelength, d.Run().Level.C)
		if event.Energy > 0 {
			joules := measure.Describe(d.Run().World, event, g.Frame.Velocity).Energy
			energy := readout.Precise("light's E", joules, d.Run().UnitOf("energy", d.subject.Unit))
			read.Readings = append(read.Readings, energy)
		}
	} else if system, exists := measure.SystemOfEvent(d.Run().World, event); exists {
		for _, name := range []string{"energy", "kinetic_energy", "momentum"} {
			read.Readings = append(read.Readings, g.Read(system, name))
		}
	}
	return read
}

// gauge is in the dock's frame and unit.
func (d *Dock) gauge() readout.Gauge {
	return readout.Gauge{Run: d.subject.Run, Frame: d.frame(), Unit: d.subject.Unit}
}

func (d *Dock) intervalText(from, to *sim.Event) string {
	w := d.Run().World
	apart := measure.SeparationOf(w, from.At, to.At, d.frame().Velocity)
	scaleMetres := math.Abs(w.Metres(apart.Dt)) + apart.Distance
	text := fmt.Sprintf("Δt = %s s,  Δx = %s m.  Interval: %s",
		formatNumber(apart.Dt, w.Seconds(scaleMetres)), formatVector(apart.Dx, scaleMetres), apart.Kind)

	switch {
	case apart.ProperTime != nil:
		return text + ", " + quantity.Short(*apart.ProperTime, readout.Digits) + " s"
	case apart.ProperDistance != nil:
		return text + ", " + quantity.Short(*apart.ProperDistance, readout.Digits) + " m"
	}
	return text
}

// PickReadings are those of the picked event, or the differences between the two, with the name of their frame. A
// place is measured across the diagram.
func (d *Dock) PickReadings() (read readout.Readout, frameName string) {
	events := d.picks.events
	if len(events) == 0 || d.tab == Closed || d.tab == EnergyTab {
		return readout.Readout{}, ""
	}
	first, last := &events[0], &events[len(events)-1]

	read.Of = chalk.EventName(d.Run().World, first)
	atWorld, tau, delta := first.At, first.Tau, ""
	if len(events) == 2 {
		read.Of += " to " + chalk.EventName(d.Run().World, last)
		atWorld = last.At.Sub(first.At)
		tau = last.Tau - first.Tau
		delta = "Δ"
	}

	frame := d.frame()
	atFrame := frame.Velocity.RestFromWorld(atWorld)
	read.Add(d.Run().World, delta+"t", d.Run().Seconds(atFrame.T), "s")
	read.Add(d.Run().World, delta+"x", atFrame.S.Dot(d.axis), "m")
	if first.Object == last.Object {
		read.Add(d.Run().World, delta+"τ", d.Run().Seconds(tau), "s")
	}
	if len(events) == 1 {
		read.Readings = append(read.Readings, d.eventDynamics(first).Readings...)
	}
	return read, frame.Name
}
