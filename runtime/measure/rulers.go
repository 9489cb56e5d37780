package measure

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// An Instant is a frame, and a time t in it, in metres. Every frame's origin is the world's.
type Instant struct {
	Frame spacetime.Vec4
	T     float64
}

// Of is a body's state at the instant.
func (i Instant) Of(b *sim.Body) spacetime.State { return b.Path.Slice(i.Frame.Scale(i.T), i.Frame) }

// Length is a body's extent along a unit vector of the frame, between the ends' places at one instant.
func Length(b *sim.Body, at Instant, along spacetime.Vec3) float64 {
	axis := at.Frame.WorldFromRest(spacetime.Vec4{S: along})
	centre := at.Of(b)
	end := func(sign float64) float64 {
		// Each end of an accelerating body moves as the centre does at a time of its own, found by iteration.
		state, reached := centre, 0.0
		for range 200 {
			towards := axis.Scale(sign)
			towards = towards.Plus(-towards.Dot(state.U)/at.Frame.Dot(state.U), at.Frame)
			gradient := b.FormFromRest(state.U.RestFromWorld(towards).S, state.Tau)
			offset := state.U.WorldFromRest(spacetime.Vec4{S: b.RestFromForm(b.Form.Farthest(gradient), state.Tau)})
			point := state.Event.Add(offset)
			point = point.Plus((at.T-point.Dot(at.Frame))/state.U.Dot(at.Frame), state.U)
			last := reached
			if reached = -sign * point.Sub(centre.Event).Dot(axis); math.Abs(reached-last) <= 1e-14*reached {
				break
			}
			state = b.Path.Abreast(point)
		}
		return reached
	}
	return end(1) + end(-1)
}

// Lengths is a table of a body's extents along the frame's axes, and along its motion in that frame.
func Lengths(w *world.World, r sim.Ref, at Instant) Table {
	b := w.Body(r)
	beta := at.Frame.RestFromWorld(at.Of(b).U).Beta()
	row := []any{b.ID, w.Seconds(at.T), beta.Len() * w.Level.C, (*float64)(nil)}
	if beta.Len() > 1e-14 {
		row[3] = Length(b, at, beta.Unit())
	}
	for axis := range 3 {
		row = append(row, Length(b, at, spacetime.Axis(axis)))
	}
	return Table{Columns: []string{"id", "t", "speed", "along_motion", "along_x", "along_y", "along_z"}, Rows: [][]any{row}}
}

// Distance is a table of how far apart two centres are at one instant.
func Distance(w *world.World, from, to sim.Ref, at Instant) Table {
	a, b := w.Body(from), w.Body(to)
	apart := at.Frame.RestFromWorld(at.Of(b).Event.Sub(at.Of(a).Event)).S
	return Table{
		Columns: []string{"from", "to", "t", "distance", "dx", "dy", "dz"},
		Rows:    [][]any{{a.ID, b.ID, w.Seconds(at.T), apart.Len(), apart.X + 0, apart.Y + 0, apart.Z + 0}},
	}
}

// Interval is a table of what lies between two events of a report, which are in the given frame.
func Interval(w *world.World, from, to Event, frame spacetime.Vec4) Table {
	apart := frame.RestFromWorld(to.at.Sub(from.at))
	distance := apart.S.Len()
	square := (apart.T - distance) * (apart.T + distance)
	kind, time, length := "lightlike", (*float64)(nil), (*float64)(nil)
	if rounding := 1e-12 * distance * (distance + math.Abs(to.at.T)); square > rounding {
		kind, time = "timelike", new(w.Seconds(math.Sqrt(square)))
	} else if square < -rounding {
		kind, length = "spacelike", new(math.Sqrt(-square))
	} else {
		square = 0
	}
	return Table{
		Columns: []string{"dt", "dx", "dy", "dz", "distance", "interval_squared", "kind", "proper_time", "proper_distance"},
		Rows:    [][]any{{w.Seconds(apart.T) + 0, apart.S.X + 0, apart.S.Y + 0, apart.S.Z + 0, distance, square, kind, time, length}},
	}
}

// Meetings is a table of the moments, from world time 0 to until, at which two centres are nearest in a frame, with
// both clocks' proper times.
func Meetings(w *world.World, first, second sim.Ref, until float64, frame spacetime.Vec4) Table {
	a, b := w.Body(first), w.Body(second)
	pair := func(t float64) (sa, sb spacetime.State, apart spacetime.Vec3) {
		sa = a.Path.At(t)
		sb = b.Path.Slice(sa.Event, frame)
		return sa, sb, frame.RestFromWorld(sb.Event.Sub(sa.Event)).S
	}
	parting := func(t float64) float64 {
		sa, sb, apart := pair(t)
		closing := frame.RestFromWorld(sb.U).Beta().Sub(frame.RestFromWorld(sa.U).Beta())
		if rate := apart.Dot(closing); math.Abs(rate) > 1e-13*(math.Abs(t)+sa.Event.S.Len())*closing.Len() {
			return rate
		}
		return 0 // together, or keeping their distance
	}
	table := Table{Columns: []string{"t", "x", "y", "z", "distance", "first_proper_time", "second_proper_time"}}
	const mostSteps = 1e6
	t, end := max(0, a.Born), min(until, a.Ends)
	for before, step := parting(t), 0; t < end && step < mostSteps; step++ {
		pa, aEnd := a.Path.PieceAt(t)
		_, sb, _ := pair(t)
		pb, bEnd := b.Path.PieceAt(sb.Event.T)
		next := min(end, aEnd, t+min(pa.Stride(t), pb.Stride(sb.Event.T))/(8*frame.T))
		if bEnd < math.Inf(1) {
			if turn := a.Path.Slice(b.Path.At(bEnd).Event, frame).Event.T; turn > t {
				next = min(next, turn)
			}
		}
		after := parting(next)
		if before < 0 && after >= 0 {
			closing := func(t float64) float64 { return cmp.Or(parting(t), math.SmallestNonzeroFloat64) }
			when := spacetime.Root(closing, t, before, next, closing(next))
			if sa, sb, apart := pair(when); b.Born <= sb.Event.T && sb.Event.T <= b.Ends {
				p := place(w, frame, sa.Event)
				table.Rows = append(table.Rows, []any{p.T, p.Position[0], p.Position[1], p.Position[2], apart.Len(), w.Seconds(sa.Tau), w.Seconds(sb.Tau)})
			}
		}
		t, before = next, after
	}
	return table
}
