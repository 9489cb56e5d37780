package scene

import (
	"math"
	"slices"
	"sort"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// Lighting is a scene's lamps, and what may shade them.
type Lighting struct {
	Lamps []Lamp
	// Horizon is a span of world time. No light that the picture shows has met anything longer ago.
	Horizon float64

	from, to       float64         // the world times between which anything shades it
	still, passing sim.CasterIndex // the fixed bodies at rest, and the bodies that are not fixed
	built          float64         // the world time for which the lamps' trees are at their best
	blinds         []blind
	vast           []int     // among the fixed
	gone           []sim.Ref // out of sight, but perhaps not their shadows
}

// A Lamp is a body with a Glow.
type Lamp struct {
	*sim.Body
	knots  []knot
	steady *sim.CasterIndex // the fixed bodies that move
	own    sim.CasterIndex
	stays  bool // its light always comes the same way
}

// A knot starts a part of a lamp's history in which it stays on or off, and moves almost steadily.
type knot struct {
	spacetime.State
	last Vec4    // the four-velocity at its end
	span float64 // of proper time; infinite on a straight worldline
	on   bool
}

// IsLit tells whether a material's light depends on lamps or on the level's daylight.
func (s *Scene) IsLit(m *surface.Material) bool {
	return (len(s.Lamps) > 0 || s.World.Level.Daylight != 1) && !s.FalseColour && m.TakesLight()
}

func (s *Scene) light() {
	const mostVast = 8
	w, eye := s.World, s.Observer.Event
	s.vast, s.blinds = s.vast[:0], s.blinds[:0]
	if s.Lamps = slices.Grow(s.Lamps[:0], len(w.Lamps))[:len(w.Lamps)]; len(s.Lamps) == 0 {
		return
	}
	farthest := 0.0
	reach := func(offset Vec3, u Vec4, radius float64) {
		if s.Delayed() {
			farthest = greater(farthest, spacetime.LightTime(offset, Vec4{T: u.T, S: u.S.Scale(-1)})+2*u.T*radius)
		} else {
			farthest = greater(farthest, (offset.Len()+radius)*2*s.Instant.T*s.Instant.T)
		}
	}
	for i := range s.fixed {
		f := &s.fixed[i]
		offset := f.position.Plus(eye.T, f.beta).Sub(eye.S)
		reach(offset, f.u(), f.radius)
		s.addBlinds(f, offset)
		if f.vast = offset.Len() < f.radius && f.solid != nil && f.ref != s.Self && len(s.vast) < mostVast && w.Hole == nil; f.vast {
			s.vast = append(s.vast, i)
		}
	}
	for _, r := range s.others {
		drawn := s.Drawn(w.Body(r).Path)
		farthest = greater(farthest, drawn.Event.S.Sub(eye.S).Len()+2*drawn.U.T*w.Body(r).Form.Radius)
	}
	s.Horizon = 3 * farthest
	from, to := eye.T-s.Horizon, eye.T
	if !s.Instant.S.IsZero() {
		to += farthest
	}
	for i, r := range w.Lamps {
		b := w.Body(r)
		state, steady := b.Path.Steady()
		s.Lamps[i].Body, s.Lamps[i].stays = b, b.Glow.Wave.T > 0 || (steady && state.U.S.IsZero() && !b.Is(sim.Free))
		s.Lamps[i].tie(from, eye.T, to)
	}
	if math.IsNaN(s.built) {
		s.shade(&s.still, false, Vec4{}, eye)
	}
	if !(math.Abs(eye.T-s.built) <= w.Metres(2*w.Level.Pace)) {
		s.built = eye.T
		s.shadeMovers(eye.Sub(Vec4{T: farthest / 8}))
	}
	s.from, s.to = from, to
	s.gone = slices.DeleteFunc(s.gone, func(r sim.Ref) bool { return w.Body(r).Ends < from })
	s.passing.Reset(Vec4{})
	for _, list := range [2][]sim.Ref{s.others, s.gone} {
		for _, r := range list {
			if !s.IsWorn(r) {
				s.passing.Add(r, w.Body(r), from, to)
			}
		}
	}
	s.passing.Build(eye)
}

// shade fills a tree with the fixed bodies that move, or with those that do not.
func (s *Scene) shade(tree *sim.CasterIndex, moving bool, wave, near Vec4) {
	tree.Reset(wave)
	for i := range s.fixed {
		if f := &s.fixed[i]; f.beta.IsZero() != moving {
			tree.Add(f.ref, s.World.Body(f.ref), math.Inf(-1), math.Inf(1))
		}
	}
	tree.Build(near)
}

// shadeMovers gives each sun a tree of its own, and the other lamps one between them.
func (s *Scene) shadeMovers(near Vec4) {
	for i := range s.Lamps {
		l := &s.Lamps[i]
		first := slices.IndexFunc(s.Lamps, func(other Lamp) bool { return other.Glow.Wave == l.Glow.Wave })
		if l.steady = &s.Lamps[first].own; first == i {
			s.shade(l.steady, true, l.Glow.Wave, near)
		}
	}
}

// Casters calls found, perhaps twice for one body, for all that may shade an event from a lamp whose light has come some
// distance along a unit vector.
func (s *Scene) Casters(l *Lamp, at Vec4, along Vec3, distance float64, found func(sim.Ref)) {
	for _, among := range [...]*sim.CasterIndex{&s.still, l.steady, &s.passing} {
		among.Search(at, along, min(distance, s.Horizon), 0, found)
	}
}

// tie lays the lamp's knots between two world times. Those of long ago, whose light is far away, may be coarse.
func (l *Lamp) tie(from, now, to float64) {
	const turn, mostChanges = 0.05, 4096 // radians or rapidity between two knots
	l.knots = l.knots[:0]
	change := sort.Search(len(l.Changes), func(i int) bool { return l.Changes[i].At.T > from })
	latest := sort.Search(len(l.Changes), func(i int) bool { return l.Changes[i].At.T > to })
	change = max(change, latest-mostChanges)
	for t := from; t <= to; {
		p, next := l.Path.PieceAt(t)
		k, coarse := knot{State: p.At(t), span: math.Inf(1), on: l.StatusAt(t) != 0}, math.Abs(now-t)/400
		if next = max(next, t+coarse); p.Curve != nil {
			next = min(next, t+max(2*turn*p.Stride(t), coarse))
		}
		for ; change < latest && l.Changes[change].At.T <= t; change++ {
		}
		if change < latest {
			next = min(next, l.Changes[change].At.T)
		}
		if k.last = k.U; p.Curve != nil {
			last := p.At(next)
			k.last, k.span = last.U, last.Tau-k.Tau
		}
		l.knots, t = append(l.knots, k), max(next, math.Nextafter(t, math.Inf(1)))
	}
}

// heard is the knots whose light may be arriving in a region.
func (l *Lamp) heard(r *region) []knot {
	arrived := func(shift float64) int {
		at := r.centre.Add(Vec4{T: shift})
		return max(sort.Search(len(l.knots), func(i int) bool { return !spacetime.Reaches(l.knots[i].Event, at) }), 1)
	}
	return l.knots[arrived(-r.radius)-1 : arrived(r.radius)]
}

// isDaylight tells whether the lamp's light has the spectrum under which paint has its own colour.
func (l *Lamp) isDaylight() bool {
	return l.Glow.Light.Kind == spectrum.BlackBody && math.Abs(l.Glow.Light.Bands[0]/spectrum.Daylight-1) < 1e-3
}
