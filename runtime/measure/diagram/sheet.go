package diagram

import (
	"cmp"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event or a four-velocity.
	Vec4 = spacetime.Vec4
)

// These bound the time and the memory that a sheet takes.
const (
	mostPointsOfLine  = 4000
	mostPointsOfSheet = 300_000
)

// A Sheet is what a diagram shows, in world coordinates: the same pieces in every frame.
type Sheet struct {
	World *world.World
	Until float64 // the world time at which it ends

	worldlines []worldline // the chosen first
	pointCount int         // of all of those
	rays       []*sim.Streak
	flashes    []Vec4
	events     []*sim.Event
	motion     Vec3 // the direction in which the fastest placed object goes
}

// A worldline is a body's, as a polyline.
type worldline struct {
	body        sim.Ref
	chosen      bool
	first, last spacetime.State
	points      []Vec4
}

// NewSheet takes a world from time 0 to until, in metres. Props at rest are scenery, and are left out unless chosen.
func NewSheet(w *world.World, until float64, chosen []sim.Ref) *Sheet {
	const rounding = 1e-13 // so that an event at the very end counts

	s := &Sheet{World: w, Until: until}
	s.addWorldlines(chosen)
	for i := range w.Streaks {
		if streak := &w.Streaks[i]; streak.Ends > 0 && streak.From.T < until && streak.HasLine() {
			s.rays = append(s.rays, streak)
		}
	}
	for _, flash := range w.Flashes[:w.FlashesBefore(until)] {
		if flash.From.Event.T >= 0 {
			s.flashes = append(s.flashes, flash.From.Event)
		}
	}
	for i := range w.Events {
		if event := &w.Events[i]; event.At.T >= 0 && event.At.T <= until*(1+rounding) {
			s.events = append(s.events, event)
		}
	}
	s.motion = s.findMotion()
	return s
}

func (s *Sheet) addWorldlines(chosen []sim.Ref) {
	added := make([]bool, len(s.World.Bodies))
	for _, ref := range chosen {
		added[ref] = true
		s.addWorldline(ref, true)
	}
	for ref := range sim.Ref(len(s.World.Bodies)) {
		if !added[ref] && !s.isScenery(ref) {
			s.addWorldline(ref, false)
		}
	}
}

func (s *Sheet) isScenery(ref sim.Ref) bool {
	if objects.IsLink(s.World.Object(ref)) {
		return true
	}
	body := s.World.Body(ref)
	state, steady := body.Path.AsInertial()
	return body.Is(sim.Wall) && steady && (state.U.S.IsZero() || body.Ride != nil)
}

func (s *Sheet) addWorldline(ref sim.Ref, chosen bool) {
	body := s.World.Body(ref)
	from, to := max(body.Born, 0), min(body.Ends, s.Until)
	if from > to || s.pointCount > mostPointsOfSheet {
		return
	}

	line := worldline{body: ref, chosen: chosen, first: body.Path.At(from), last: body.Path.At(to)}
	line.points = append(s.pointsBefore(body.Path, from, to), line.last.Event)
	s.worldlines = append(s.worldlines, line)
	s.pointCount += len(line.points)
}

// pointsBefore is a path's event at one world time, and those at its corners and along its curves before another.
func (s *Sheet) pointsBefore(path *spacetime.Worldline, from, to float64) []Vec4 {
	const pointsPerStride = 6 // enough for a curve to look smooth

	shortestStep := s.Until / mostPointsOfLine
	var points []Vec4
	for t := from; ; {
		piece, end := path.PieceAt(t)
		event, _ := piece.Motion(t)
		points = append(points, event)

		next := min(end, t+max(piece.MaxStep(t)/pointsPerStride, shortestStep))
		if len(points) > mostPointsOfLine { // its corners are closer than a pixel, so some may be skipped
			next = max(next, t+shortestStep)
		}
		if !(next > t && next < to) {
			return points
		}
		t = next
	}
}

// findMotion is the direction of the fastest placed object. Failing that, it is that of the fastest thing sent.
func (s *Sheet) findMotion() Vec3 {
	// They go by the body's number, so that choosing one does not turn the diagram.
	lines := slices.Clone(s.worldlines)
	slices.SortFunc(lines, func(a, b worldline) int { return cmp.Compare(a.body, b.body) })

	var placed, sent Vec3
	for _, line := range lines {
		object := s.World.Object(line.body)
		if object != nil && object.Base().Orbit != nil { // it has no one direction
			continue
		}
		for i := 1; i < len(line.points); i++ {
			beta := line.points[i].Sub(line.points[i-1]).Beta()
			if object == nil {
				sent = faster(sent, beta)
			} else {
				placed = faster(placed, beta)
			}
		}
	}
	for _, ray := range s.rays {
		sent = faster(sent, ray.Beta)
	}

	along := cmp.Or(placed, sent, Vec3{X: 1}).Unit()
	if firstComponent := cmp.Or(along.X, along.Y, along.Z); firstComponent < 0 {
		return along.Scale(-1)
	}
	return along
}

// faster picks one of two velocities. Of two that are nearly as fast, it keeps the first.
func faster(first, second Vec3) Vec3 {
	const clearly = 1.001
	if second.Len() > clearly*first.Len() {
		return second
	}
	return first
}

// visitLandmarks visits the events at which something begins, turns or happens.
func (s *Sheet) visitLandmarks(visit func(Vec4)) {
	for _, line := range s.worldlines {
		for _, event := range line.points[:len(line.points)-1] {
			visit(event)
		}
	}
	for _, event := range s.events {
		visit(event.At)
	}
}
