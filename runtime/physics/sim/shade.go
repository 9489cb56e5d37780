package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A CasterIndex finds the bodies that may have stood in the way of light. Any number of goroutines may search it.
type CasterIndex struct {
	tree tree
	// sun, unless zero, has as Z the way of the only light that is asked about. The tree then has a ray as a point: at its
	// place across the light, and its phase as the time.
	sun spacetime.Axes
}

// Reset empties it. With the wave of a sun it takes only bodies that move steadily for ever, and is searched much faster.
func (s *CasterIndex) Reset(wave Vec4) {
	s.tree.nodes, s.tree.leaves, s.sun = s.tree.nodes[:0], s.tree.leaves[:0], spacetime.Axes{}
	if wave.T > 0 {
		s.sun = spacetime.Facing(wave.S.Scale(-1))
	}
}

func (s *CasterIndex) ray(event Vec4) Vec4 {
	p := s.sun.In(event.S)
	return Vec4{T: event.T - p.Z, S: Vec3{X: p.X, Y: p.Y}}
}

// Empty tells whether it holds nothing.
func (s *CasterIndex) Empty() bool { return len(s.tree.leaves) == 0 }

// Add takes a body in between two world times, if it casts shadows.
func (s *CasterIndex) Add(r Ref, b *Body, from, to float64) {
	const mostStretches = 64
	from, to = max(from, b.Born), min(to, b.Ends)
	if !b.Is(Opaque) || b.Is(Clear|Hidden) {
		return
	} else if state, _ := b.Path.Steady(); !s.sun.Z.IsZero() {
		beta := s.ray(state.U).Beta()
		reach := Vec3{X: 1 + math.Abs(beta.X), Y: 1 + math.Abs(beta.Y)}.Scale(b.Form.Radius)
		s.tree.leaves = append(s.tree.leaves, stretch{ref: r, from: from, to: to, at: s.ray(state.Event), beta: beta, reach: reach})
		return
	}
	for t, n := from, 1; t < to; n++ {
		var x stretch
		var reach Vec3
		if _, steady := b.Path.Steady(); steady {
			x, reach = b.newStretch(min(max(from, 0), to))
			x.from, x.to = from, to
		} else if x, reach = b.newStretch(t); n == mostStretches && x.to < to { // it goes to and fro, and so is bounded by where it has been
			x = b.haunt(t, to)
		}
		t, x.ref, x.reach = x.to, r, x.reach.Add(reach)
		lead := b.Form.Radius * b.Path.At(x.at.T).U.T // its shape begins and ends at instants of its own
		x.from, x.to = x.from-lead, x.to+lead
		s.tree.leaves = append(s.tree.leaves, x)
	}
}

// haunt is one box at rest that holds the centre between two world times.
func (b *Body) haunt(from, to float64) stretch {
	const mostStrides = 2048
	start, _ := b.newStretch(from)
	box, t := start.bounds(from), from
	for n := 0; t < to && n < mostStrides; n++ {
		x, _ := b.newStretch(t)
		for _, t = range [2]float64{x.from, min(x.to, to)} {
			box.join(new(x.bounds(t)))
		}
	}
	return stretch{from: from, to: to, at: Vec4{T: from, S: box.lo.Add(box.hi).Scale(0.5)}, reach: box.hi.Sub(box.lo).Scale(0.5).Plus(to-t, Vec3{X: 1, Y: 1, Z: 1})}
}

// Build must follow Add. Searches are quickest near an event.
func (s *CasterIndex) Build(near Vec4) {
	if !s.Empty() {
		s.tree.split(0, len(s.tree.leaves), near.T-near.S.Dot(s.sun.Z), 0)
	}
}

// Search calls found, perhaps twice for one body, for all that may come within reach of the light that arrives at an
// event along a unit vector, over the last span of its way.
func (s *CasterIndex) Search(at Vec4, along Vec3, span, reach float64, found func(Ref)) {
	switch {
	case s.Empty():
	case !s.sun.Z.IsZero():
		s.tree.around(s.ray(at), reach, found)
	default:
		q := stretch{from: at.T - span - reach, to: at.T + reach, at: at, beta: along, reach: Vec3{X: reach, Y: reach, Z: reach}}
		s.tree.search(&q, func(x *stretch) { found(x.ref) })
	}
}

// around is a search in x and y alone, within reach of an event in space and in time.
func (tr *tree) around(at Vec4, reach float64, found func(Ref)) {
	reach += 1e-12 * (math.Abs(at.T) + math.Abs(at.S.X) + math.Abs(at.S.Y))
	since := at.T - tr.nodes[0].t
	misses := func(x, lo, hi, slowest, fastest float64) bool {
		pad := reach * (1 + (math.Abs(slowest+fastest)+fastest-slowest)/2)
		if since < 0 {
			slowest, fastest = fastest, slowest
		}
		return x+pad < lo+slowest*since || x-pad > hi+fastest*since
	}
	for i := int32(0); int(i) < len(tr.nodes); {
		n := &tr.nodes[i]
		if misses(at.S.X, n.lo.X, n.hi.X, n.slowest.X, n.fastest.X) || misses(at.S.Y, n.lo.Y, n.hi.Y, n.slowest.Y, n.fastest.Y) {
			i = n.skip
		} else if i++; n.leaf >= 0 {
			found(tr.leaves[n.leaf].ref)
		}
	}
}
