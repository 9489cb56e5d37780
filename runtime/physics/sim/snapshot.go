package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A snapshot is one solid of a moving body at one instant of some frame, written in another body's rest
// coordinates: its point ξ lies at origin + columns.Out(ξ).
type snapshot struct {
	solid   *shape.Solid
	columns spacetime.Axes // neither of unit length nor perpendicular
	origin  Vec3
	drift   Vec3 // of origin, for each metre of the frame's time
}

// onSlice moves a displacement along the four-velocity u until it is simultaneous in the frame.
func onSlice(v, u, frame Vec4) Vec4 { return v.Plus(-v.Dot(frame)/u.Dot(frame), u) }

// snap takes the body, which moves as state says, at the frame's instant through the viewer's event.
func (b *Body) snap(solid *shape.Solid, state, viewer spacetime.State, frame Vec4) snapshot {
	inViewer := func(v Vec4) Vec3 { return viewer.U.RestFromWorld(v).S }
	column := func(axis int) Vec3 {
		rest := b.RestFromForm(spacetime.Axis(axis), state.Tau)
		return inViewer(onSlice(state.U.WorldFromRest(Vec4{S: rest}), state.U, frame))
	}
	apart := state.Coast(viewer.Event.T).Event.Sub(viewer.Event)
	return snapshot{
		solid, spacetime.Axes{X: column(0), Y: column(1), Z: column(2)},
		inViewer(onSlice(apart, state.U, frame)), inViewer(state.U.Scale(1 / state.U.Dot(frame))),
	}
}

// stretchSquared bounds the square of how much the snapshot lengthens any vector (Gershgorin).
func (s *snapshot) stretchSquared() (bound float64) {
	for _, column := range [3]Vec3{s.columns.X, s.columns.Y, s.columns.Z} {
		bound = max(bound, s.columns.In(column).Abs().Dot(spacetime.V(1, 1, 1)))
	}
	return bound
}

// nearest is the snapshot's point that is nearest to p. It descends from the solid's point *from by accelerated
// projected gradients with restarts (O'Donoghue and Candès, 2015), and leaves the answer there for the next call.
func (s *snapshot) nearest(p Vec3, from *Vec3) Vec3 {
	step := 1 / s.stretchSquared()
	x, ahead, run := *from, *from, 0.0
	for range 5000 {
		miss := s.origin.Add(s.columns.Out(ahead)).Sub(p)
		next := s.solid.Nearest(ahead.Plus(-step, s.columns.In(miss)))
		moved, settled := next.Sub(x), next.Sub(ahead)
		if run++; settled.Dot(moved) < 0 {
			run = 1
		}
		x, ahead = next, next.Plus((run-1)/(run+2), moved)
		if settled.Len() <= 1e-15*(x.Len()+miss.Len()*math.Sqrt(step)) {
			break
		}
	}
	*from = x
	return s.origin.Add(s.columns.Out(x))
}
