// Package diagram draws the spacetime diagram of a run, in any frame, and plots, as geometry, SVG and PNG.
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

const (
	maxPoints    = 4000    // of one line
	maxAllPoints = 300_000 // of a sheet
)

// A Sheet is what a diagram shows, in world coordinates: the same pieces in every frame.
type Sheet struct {
	World *world.World
	Until float64

	lines   []line // the chosen first
	points  int
	rays    []*sim.Streak
	flashes []Vec4
	events  []*sim.Event
	motion  Vec3 // the direction in which the fastest placed object goes
}

type line struct {
	ref         sim.Ref
	chosen      bool
	first, last spacetime.State
	events      []Vec4
}

// NewSheet takes a world from time 0 to until, in metres. Props at rest are scenery, and are left out unless chosen.
func NewSheet(w *world.World, until float64, chosen []sim.Ref) *Sheet {
	s, isChosen := &Sheet{World: w, Until: until}, map[sim.Ref]bool{}
	for _, r := range chosen {
		isChosen[r] = true
		s.addLine(r, true)
	}
	for r := range sim.Ref(len(w.Bodies)) {
		if !isChosen[r] && !s.scenery(r) {
			s.addLine(r, false)
		}
	}
	for i := range w.Streaks {
		if streak := &w.Streaks[i]; streak.Ends > 0 && streak.From.T < until && streak.Stands() {
			s.rays = append(s.rays, streak)
		}
	}
	for _, flash := range w.Flashes[:w.FlashesBefore(until)] {
		if flash.From.Event.T >= 0 {
			s.flashes = append(s.flashes, flash.From.Event)
		}
	}
	for i := range w.Events {
		if e := &w.Events[i]; e.At.T >= 0 && e.At.T <= until*(1+1e-13) {
			s.events = append(s.events, e)
		}
	}
	s.motion = s.findMotion()
	return s
}

func (s *Sheet) scenery(r sim.Ref) bool {
	b := s.World.Body(r)
	state, steady := b.Path.Steady()
	_, isWire := s.World.Object(r).(*objects.Wire)
	return isWire || (b.Is(sim.Wall) && steady && (state.U.S.IsZero() || b.Ride != nil))
}

func (s *Sheet) addLine(r sim.Ref, chosen bool) {
	b := s.World.Body(r)
	from, to := max(b.Born, 0), min(b.Ends, s.Until)
	if from > to || s.points > maxAllPoints {
		return
	}
	l := line{ref: r, chosen: chosen, first: b.Path.At(from), last: b.Path.At(to)}
	for t := from; t < to || len(l.events) == 0; {
		p, end := b.Path.PieceAt(t)
		event, _ := p.Motion(t)
		l.events = append(l.events, event)
		next := min(end, t+max(p.Stride(t)/6, s.Until/maxPoints))
		if len(l.events) > maxPoints { // corners closer than a pixel
			next = max(next, t+s.Until/maxPoints)
		}
		if !(next > t) {
			break
		}
		t = next
	}
	l.events = append(l.events, l.last.Event)
	s.lines, s.points = append(s.lines, l), s.points+len(l.events)
}

func (s *Sheet) findMotion() Vec3 {
	var placed, others Vec3
	faster := func(best *Vec3, beta Vec3) {
		if beta.Len() > 1.001*best.Len() { // of equals, the first
			*best = beta
		}
	}
	// By the body's number, so that choosing one does not turn the diagram.
	for _, l := range slices.SortedFunc(slices.Values(s.lines), func(a, b line) int { return cmp.Compare(a.ref, b.ref) }) {
		best := &placed
		if o := s.World.Object(l.ref); o == nil {
			best = &others
		} else if o.Base().Orbit != nil { // it has no one direction
			continue
		}
		for i := 1; i < len(l.events); i++ {
			faster(best, l.events[i].Sub(l.events[i-1]).Beta())
		}
	}
	for _, ray := range s.rays {
		faster(&others, ray.Beta)
	}
	along := cmp.Or(placed, others, Vec3{X: 1}).Unit()
	if cmp.Or(along.X, along.Y, along.Z) < 0 {
		return along.Scale(-1)
	}
	return along
}

// landmarks visits the events at which something begins, turns or happens.
func (s *Sheet) landmarks(visit func(Vec4)) {
	for _, l := range s.lines {
		for _, event := range l.events[:max(len(l.events)-1, 1)] {
			visit(event)
		}
	}
	for _, e := range s.events {
		visit(e.At)
	}
}
