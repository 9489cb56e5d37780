package lab

import (
	"math"

	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// This file lets a pulse with energy be pointed at, as a body is. It has no entry, so that of its source is selected.

// PointedPulse is the pulse that was pointed at last, while its source is selected. Otherwise it is nil.
func (l *Lab) PointedPulse() *measure.Particle {
	first := l.SelectedBody()
	if first == sim.Nobody || l.run.Hole != nil {
		return nil
	}
	pulse := l.run.Particles.Find(l.View.pointedPulse)
	if pulse == nil || !pulse.IsLight() || l.run.EntryOf(pulse.Body) != l.run.EntryOf(first) {
		return nil
	}
	return pulse
}

// ReadID is that of the PointedPulse, or else of the PointedBody, or else "".
func (l *Lab) ReadID() string {
	if pulse := l.PointedPulse(); pulse != nil {
		return pulse.ID
	}
	return l.PointedID()
}

// ReadName is what users are shown for the ReadID.
func (l *Lab) ReadName() string { return l.run.ShownName(l.ReadID()) }

func (l *Lab) pointAtPulse(pulse *measure.Particle) {
	l.View.PointedAt, l.View.pointedPulse = pulse.Body, pulse.ID
	l.doc.Select(l.run.EntryOf(pulse.Body))
	l.viewChanged()
}

// PointAtPulse points at the pulse with energy that is nearest to a click, and tells whether there is one within reach.
// If not, the front goes on to look for a body.
func (l *Lab) PointAtPulse(pointer bench.Pointer) bool {
	const reach = 12 // points

	l.View.pointedPulse = ""
	i, x, y, isInside := scene.Locate(pointer.Views, pointer.At.X, pointer.At.Y)
	if l.run == nil || !l.run.HasFourMomenta() || !isInside || pointer.Views[i].Screen.Merged() {
		return false
	}
	board := l.Boards(pointer.Views)[i]

	var nearest *measure.Particle
	least := reach * pointer.Unit
	for k := range l.run.Particles.All {
		pulse := &l.run.Particles.All[k]
		streak, t := shownStreak(board, pulse)
		if streak == nil || streak.Unseen || l.run.IsInsideEmitter(pulse, streak.At(t)) {
			continue
		}
		at, shows := board.PixelOf(board.Camera(streak.At(t)))
		if miss := math.Hypot(at.X-x, at.Y-y); shows && miss < least {
			nearest, least = pulse, miss
		}
	}
	if nearest != nil {
		l.pointAtPulse(nearest)
	}
	return nearest != nil
}

// shownStreak is that of a pulse's streaks which a board shows, with the world time at which it does. It may be nil.
func shownStreak(board bench.Board, pulse *measure.Particle) (streak *sim.Streak, t float64) {
	for _, streak := range pulse.Streaks {
		if t, begun := board.DrawnTime(streak); begun && t < streak.Ends {
			return streak, t
		}
	}
	return nil, 0
}

// PointedOffspring is the event at which a board shows what is pointed at, if that is a pulse or a body that was sent.
// The selection's own ring is then round its source.
func (l *Lab) PointedOffspring(board bench.Board) (event spacetime.Vec4, shows bool) {
	if pulse := l.PointedPulse(); pulse != nil {
		if streak, t := shownStreak(board, pulse); streak != nil {
			return streak.At(t), true
		}
		return spacetime.Vec4{}, false
	}
	ref := l.PointedBody()
	if ref == sim.Nobody || l.run.Body(ref).Sender == sim.Nobody {
		return spacetime.Vec4{}, false
	}
	body := l.run.Body(ref)
	event = board.Drawn(body.Path).Event
	return event, body.Exists(event.T)
}
