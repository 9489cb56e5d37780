package diagram

import (
	"cmp"
	"slices"
	"sync/atomic"

	"slowlight/objects"
	"slowlight/objects/lesson"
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
	World       *world.World
	From, Until float64 // the world times at which it begins and ends

	worldlines []worldline // the chosen first
	pointCount int         // of all of those
	rays       []*sim.Streak
	flashes    []flash
	events     []*sim.Event
	labelled   []labelledEvent
	motion     Vec3 // the direction in which the fastest placed object goes

	lastLandmark float64 // its world time, or 0 if that is later
	lastBounds   atomic.Pointer[sheetBounds]
}

// A worldline is a body's, as a polyline.
type worldline struct {
	body        sim.Ref
	chosen      bool
	first, last spacetime.State
	points      []Vec4
}

// NewSheet takes a world between two times, in metres. Props at rest are scenery, and are left out unless chosen.
func NewSheet(w *world.World, from, until float64, chosen []sim.Ref) *Sheet {
	const rounding = 1e-13 // so that an event at the very end counts

	s := &Sheet{World: w, From: from, Until: until}
	s.addWorldlines(chosen)
	for i := range w.Streaks {
		if streak := &w.Streaks[i]; streak.Ends > from && streak.From.T < until && streak.HasLine() {
			s.rays = append(s.rays, streak)
		}
	}
	s.addFlashes()
	for i := range w.Events {
		if event := &w.Events[i]; event.At.T >= from && event.At.T <= until*(1+rounding) {
			s.events = append(s.events, event)
		}
	}
	s.motion = s.findMotion()
	s.visitLandmarks(func(event Vec4) { s.lastLandmark = max(s.lastLandmark, event.T) })
	return s
}

// A flash is light sent in all directions.
type flash struct {
	from Vec4
	// arrivals are where it reaches each of the first worldlines, or their ends if it does not by then.
	arrivals []Vec4
}

func (s *Sheet) addFlashes() {
	w := s.World
	for _, sent := range w.Flashes[:w.FlashesBefore(s.Until)] {
		f := flash{from: sent.From.Event}
		if f.from.T < s.From {
			continue
		}
		for i := 0; i < min(len(s.worldlines), mostTicked) && len(s.flashes) < mostRays; i++ {
			line := &s.worldlines[i]
			path := w.Body(line.body).Path
			arrival := line.last.Event
			if spacetime.Reaches(f.from, arrival) {
				arrival = path.At(path.LightArrives(f.from)).Event
			}
			f.arrivals = append(f.arrivals, arrival)
		}
		s.flashes = append(s.flashes, f)
	}
}

type labelledEvent struct {
	at    Vec4
	words string
}

// Label has the first events that some marks ask for labelled, where those marks have labels.
func (s *Sheet) Label(marks []lesson.Mark) {
	const most = 12

	for i := 0; i < len(s.events) && len(s.labelled) < most && len(marks) > 0; i++ {
		event := s.events[i]
		fits := func(mark lesson.Mark) bool { return mark.Fits(s.World.Body(event.Object).ID, event.Type) }
		if k := slices.IndexFunc(marks, fits); k >= 0 && marks[k].Label != "" {
			s.labelled = append(s.labelled, labelledEvent{at: event.At, words: marks[k].Label})
		}
	}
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
	body, object := s.World.Body(ref), s.World.Object(ref)
	if (object != nil && object.Kind().Distant) || objects.IsLink(object) || s.World.IsSpark(body) {
		return true
	}
	state, steady := body.Path.AsInertial()
	return body.Is(sim.Wall) && steady && (state.U.S.IsZero() || body.Ride != nil)
}

func (s *Sheet) addWorldline(ref sim.Ref, chosen bool) {
	body := s.World.Body(ref)
	from, to := max(body.Born, s.From), min(body.Ends, s.Until)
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

	shortestStep := (s.Until - s.From) / mostPointsOfLine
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

// findMotion is the direction of the fastest placed object. Failing that, it is that of the fastest thing sent. What is
// incidental counts as sent.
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
			if object == nil || object.Kind().Incidental {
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
