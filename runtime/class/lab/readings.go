package lab

import (
	"slices"

	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
)

// Readings is what a view tells of the first selected object: how it looks if the view has light delay, and otherwise
// what the view's frame measures.
func (l *Lab) Readings(view scene.View) readout.Readout {
	body := l.bodyToRead(view)
	if body == nil {
		return readout.Readout{}
	}
	w := l.run.World
	optics := view.Optics()
	state := optics.Drawn(body.Path)
	if !body.Exists(state.Event.T) {
		return readout.Readout{}
	}

	read := readout.Readout{Of: l.run.ShownName(body.ID)}
	read.Add(w, "τ", w.Seconds(state.Tau), "s")
	if !optics.Delayed() {
		read.Add(w, "speed", optics.Instant.RestFromWorld(state.U).Beta().Len(), "c")
		if w.Hole == nil {
			read.Add(w, "length", measure.Quantities["length"](w, body, state, optics.Instant), "m")
		}
		return read
	}

	_, waveWorld, doppler := measure.Sighting(body, view.Observer)
	towardsBody := view.Observer.Towards(waveWorld)
	read.Add(w, "angle", measure.Angle(towardsBody, w.LookDirection(view.Observer.Tau)), "°")
	read.Add(w, "D", doppler, "")
	switch light := body.Material.Light; light.Kind {
	case spectrum.BlackBody:
		read.Add(w, "T", light.Bands[0]*doppler, "K")
	case spectrum.Line:
		read.AddLight(light.Bands[0]/doppler, w.Level.C)
	}
	return read
}

// bodyToRead is the selected body, or nil if a view can tell nothing of it.
func (l *Lab) bodyToRead(view scene.View) *sim.Body {
	ref := l.PointedBody()
	if l.mode == EditView || ref == sim.Nobody || ref == view.Self || l.PointedPulse() != nil {
		return nil
	}
	body := l.run.Body(ref)
	if body.Path.Hole() != l.run.Hole { // its worldline is not one of the black hole's spacetime
		return nil
	}
	return body
}

// A ViewReadout is what one view tells of the selection.
type ViewReadout struct {
	readout.Readout
	View     string // the view's label
	Dynamics []readout.Readout
}

// Readouts has one for each of the views that are side by side, or for the only one. It needs no picture.
func (l *Lab) Readouts() []ViewReadout {
	if l.run == nil || l.mode == EditView {
		return nil
	}
	views := l.nominalViews()
	readouts := make([]ViewReadout, len(views))
	for i, view := range views {
		readouts[i] = ViewReadout{Readout: l.Readings(view), View: view.Label, Dynamics: l.Dynamics(view)}
	}
	return readouts
}

// firstViewReadings is what the left view tells of the selection now, with the frame that the notebook names for it.
func (l *Lab) firstViewReadings() (read readout.Readout, frame string) {
	if l.run == nil || l.mode == EditView {
		return readout.Readout{}, ""
	}
	views := l.Views(nominalSize, l.Timeline.Seconds())
	view := views[0]
	optics := view.Optics()

	switch {
	case optics.Delayed():
		frame = "seen by " + l.run.Body(view.Self).ID
	case view.Measured.T == 0 || l.run.Hole != nil: // no frame's instant, as its label explains
		frame = view.Label
	case l.mode == TwoFrames && view.Screen.Projection == scene.Flat:
		frame = labrun.WorldFrameName
	default:
		_, frame = l.measuringFrame(l.run, l.run.Metres(l.Timeline.Seconds()))
	}
	return l.Readings(view), frame
}

// gaugeOf is in the frame of a view's instant. A view that has none of its own uses the chosen frame, if there is one.
func (l *Lab) gaugeOf(board bench.Board) readout.Gauge {
	frame := labrun.Frame{Velocity: board.Frame, Name: board.FrameName}
	g := readout.Gauge{Run: l.run, Frame: frame, Unit: l.EnergyUnit()}
	chosen := l.Dock.FrameAt(l.run, l.run.Metres(l.Timeline.Seconds()))
	if chosen.IsChosen() && (board.Delayed() || l.mode == EditView) {
		g.Frame = chosen
	}
	return g
}

// Dynamics has the energy and momentum of the body or the pulse that is pointed at, or a probe's field, at the event
// that a view shows. The totals of a chosen sum follow. None is empty. They would give predictions away, and so wait
// for those.
func (l *Lab) Dynamics(view scene.View) []readout.Readout {
	if l.run == nil || (l.Lesson != nil && l.Lesson.LacksPrediction()) {
		return nil
	}
	if len(l.doc.Selection()) == 0 && !l.Dock.HasTicks() {
		return nil
	}
	board := l.Boards([]scene.View{view})[0]
	g := l.gaugeOf(board)

	readouts := l.readPointed(board, g)
	if ids := l.Dock.SumIDs(l.run); ids != nil && l.Dock.Tab() != dock.EnergyTab {
		seconds := l.Timeline.Seconds()
		if terms := l.run.Particles.Named(ids, l.run.Metres(seconds)); len(terms) > 1 {
			readouts = append(readouts, g.OfSum(terms, seconds))
		}
	}
	return slices.DeleteFunc(readouts, readout.Readout.Empty)
}

func (l *Lab) readPointed(board bench.Board, g readout.Gauge) []readout.Readout {
	if pulse := l.PointedPulse(); pulse != nil {
		if streak, t := shownStreak(board, pulse); streak != nil {
			return []readout.Readout{g.OfPulse(pulse.Name, streak, t)}
		}
		return nil
	}

	ref := l.PointedBody()
	if ref == sim.Nobody || l.run.Body(ref).Path.Hole() != l.run.Hole {
		return nil
	}
	body := l.run.Body(ref)
	state := board.Drawn(body.Path)
	if !body.Exists(state.Event.T) {
		return nil
	}
	readouts := []readout.Readout{g.OfBody(body, state)}
	if body.Is(sim.Probes) {
		readouts = append(readouts, g.OfProbe(body, state)...)
	}
	return readouts
}
