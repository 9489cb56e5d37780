package sim

import "slowlight/runtime/spectrum"

// A Glow is the light that a body throws on others while its level is not 0.
type Glow struct {
	Light spectrum.Spectrum
	// Strength is the irradiance in the body's frame, with daylight as 1: one metre away, or for a sun, everywhere.
	Strength float64
	// Wave is a sun's wave vector, of frequency 1 in its own frame. It is zero for a point of light.
	Wave Vec4
}

// Falling is the light of a Glow at one event.
type Falling struct {
	Wave     Vec4    // of frequency 1 in the lamp's frame
	Distance float64 // in that frame; infinite for a sun
	Strength float64 // in that frame, if it is on
}

// Falls is the body's light at an event, if nothing is in the way.
func (b *Body) Falls(at Vec4) Falling {
	if b.Glow.Wave.T > 0 {
		return Falling{b.Glow.Wave, forever, b.Glow.Strength}
	}
	from := b.Path.Seen(at)
	way := at.Sub(from.Event)
	distance := max(way.Dot(from.U), 1e-30)
	soft := max(distance, b.Form.Radius)
	return Falling{way.Scale(1 / distance), distance, b.Glow.Strength / (soft * soft)}
}

// A Shade finds the bodies that may have stood in the way of light. Any number of goroutines may search it.
type Shade struct{ tree tree }

// Reset empties it.
func (s *Shade) Reset() { s.tree.nodes, s.tree.leaves = s.tree.nodes[:0], s.tree.leaves[:0] }

// Empty tells whether it holds nothing.
func (s *Shade) Empty() bool { return len(s.tree.leaves) == 0 }

// Add takes a body in between two world times, if it casts shadows.
func (s *Shade) Add(r Ref, b *Body, from, to float64) {
	const mostStretches = 64
	from, to = max(from, b.Born), min(to, b.Ends)
	if !b.Is(Opaque) || b.Is(Clear|Hidden) {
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

// Build must follow Add. Searches are quickest near world time t.
func (s *Shade) Build(t float64) {
	if len(s.tree.leaves) > 0 {
		s.tree.split(0, len(s.tree.leaves), t, 0)
	}
}

// Search calls found, perhaps twice for one body, for all that may come within reach of the light that arrives at an
// event along a unit vector, over the last span of its way.
func (s *Shade) Search(at Vec4, along Vec3, span, reach float64, found func(Ref)) {
	if len(s.tree.leaves) > 0 {
		q := stretch{from: at.T - span - reach, to: at.T + reach, at: at, beta: along, reach: Vec3{X: reach, Y: reach, Z: reach}}
		s.tree.search(&q, func(x *stretch) { found(x.ref) })
	}
}
