package spacetime

import (
	"math"
	"sort"
	"sync"
)

// A Track is a point of a free path round a hole, in its plane. Lengths and times are in radii.
type Track struct {
	Height float64
	Out    float64 // dr/dτ; for light of Energy 1, the cosine to the upward direction
	Phi    float64
	Tau    float64
}

// Constants are what a free path keeps: its mass, 1 or for light 0, and its energy and angular momentum.
type Constants struct{ Mass, Energy, Turning float64 }

func (a Track) plus(k float64, b Track) Track {
	return Track{a.Height + k*b.Height, a.Out + k*b.Out, a.Phi + k*b.Phi, a.Tau + k*b.Tau}
}

// rate is the change in each unit of world time, in which nothing is singular at the horizon.
func (c Constants) rate(s Track) Track {
	u := 1 / (1 + s.Height)
	pace, turn := s.Height*u/c.Energy, c.Turning*u*u
	return Track{pace * s.Out, pace * (c.Turning*turn*u*(1-1.5*u) - 0.5*c.Mass*u*u), pace * turn, pace}
}

// Step is one of Runge and Kutta's. A tenth of the radius long, it is good to a millionth of a radian over a whole ray.
func (c Constants) Step(s Track, dt float64) Track {
	k1 := c.rate(s)
	k2 := c.rate(s.plus(dt/2, k1))
	k3 := c.rate(s.plus(dt/2, k2))
	return s.plus(dt/6, k1.plus(2, k2).plus(2, k3).plus(1, c.rate(s.plus(dt, k3))))
}

// exactStep is good to rounding over a span: the midpoint rule, extrapolated (Gragg, Bulirsch and Stoer).
func (c Constants) exactStep(s Track, dt float64) Track {
	var table [5]Track
	first := c.rate(s)
	for i := range table {
		steps := 2 * (i + 1)
		h := dt / float64(steps)
		before, change := Track{}, Track{}.plus(h, first) // from s, so that small steps lose no digits
		for range steps - 1 {
			before, change = change, before.plus(2*h, c.rate(s.plus(1, change)))
		}
		table[i] = change
		for k := i; k > 0; k-- {
			ratio := float64(i+1) / float64(k)
			table[k-1] = table[k].plus(1/(ratio*ratio-1), table[k].plus(-1, table[k-1]))
		}
	}
	return s.plus(1, table[0])
}

// span is a step for exactStep.
func (c Constants) span(s Track) float64 {
	r := 1 + s.Height
	speed := math.Hypot(s.Out, lapse(s.Height)*c.Turning/r) / c.Energy
	return 0.12 * r / max(speed, math.Sqrt(0.5/r))
}

// Light starts a ray at a height, at an angle from straight down.
func Light(height, angle float64) (Constants, Track) {
	sin, cos := math.Sincos(angle)
	return Constants{Energy: 1, Turning: (1 + height) * sin / lapse(height)}, Track{Height: height, Out: -cos}
}

// Escape is the angle Phi at which light ends up, once it is so far on its way out that a series gives the rest.
func (c Constants) Escape(s Track) (float64, bool) {
	r := 1 + s.Height
	sin := c.Turning / r
	if s.Out <= 0 || r < 12 || sin > 1.0/5 {
		return 0, false
	}
	return s.Phi + math.Asin(sin) - sin*sin*sin/(8*r), true
}

// Shadow is the half-angle of the hole's, for an observer who hovers at a height.
func Shadow(height float64) float64 {
	r := 1 + height
	return math.Atan2(criticalB*lapse(height), (r-1.5)*math.Sqrt((r+3)/r))
}

// criticalB is the impact parameter of light that ends up circling at 1.5 radii.
var criticalB = math.Sqrt(27) / 2

type geodesic struct {
	Constants
	hole       *Hole
	start      State
	out, ahead Vec3 // its plane

	mu    sync.Mutex
	knots [2][]trackKnot // forwards and backwards from the start
}

type trackKnot struct {
	Track
	elapsed float64 // radii of world time, either way
}

func newGeodesic(h *Hole, s State) *geodesic {
	height, out := h.Height(s.Event.S), s.Event.S.Sub(h.Centre).Unit()
	across, alpha := s.U.S.Across(out), lapse(height)
	g := &geodesic{Constants: Constants{1, alpha * s.U.T, (1 + height) * across.Len()}, hole: h, start: s, out: out, ahead: across.Unit()}
	if s.U.Dot(s.U) < 0.5 {
		g.Mass = 0
	}
	first := trackKnot{Track: Track{Height: height, Out: alpha * s.U.S.Dot(out)}}
	g.knots = [2][]trackKnot{{first}, {first}}
	return g
}

func (g *geodesic) track(t float64) Track {
	elapsed, side, sign := math.Abs(t-g.start.Event.T)/g.hole.Radius, 0, 1.0
	if t < g.start.Event.T {
		side, sign = 1, -1
	}
	g.mu.Lock()
	knots := g.knots[side]
	for last := knots[len(knots)-1]; last.Height > frozen && last.elapsed+g.span(last.Track) < elapsed; last = knots[len(knots)-1] {
		span := g.span(last.Track)
		knots = append(knots, trackKnot{g.exactStep(last.Track, sign*span), last.elapsed + span})
	}
	g.knots[side] = knots
	g.mu.Unlock()
	from := knots[max(sort.Search(len(knots), func(i int) bool { return knots[i].elapsed > elapsed })-1, 0)]
	if from.Height <= frozen || from.elapsed == elapsed {
		return from.Track
	}
	return g.exactStep(from.Track, sign*(elapsed-from.elapsed))
}

func (g *geodesic) Motion(t float64) (Vec3, Vec4) {
	s := g.track(t)
	sin, cos := math.Sincos(s.Phi)
	out, ahead := g.out.Scale(cos).Plus(sin, g.ahead), g.ahead.Scale(cos).Plus(-sin, g.out)
	alpha, r := lapse(s.Height), 1+s.Height
	return g.hole.Centre.Plus(r*g.hole.Radius, out), Vec4{g.Energy / alpha, out.Scale(s.Out/alpha).Plus(g.Turning/r, ahead)}
}

func (g *geodesic) Tau(t float64) float64 { return g.start.Tau + g.track(t).Tau*g.hole.Radius }
func (*geodesic) Push(float64) Vec3       { return Vec3{} }

func (g *geodesic) Stride(t float64) float64 {
	if s := g.track(t); s.Height > frozen {
		return 2 * g.span(s) * g.hole.Radius
	}
	return 1e25
}

// Swallowed tells whether the piece has come to the horizon by world time t.
func (p *Piece) Swallowed(t float64) bool {
	g, falls := p.Curve.(*geodesic)
	return falls && g.track(t).Height <= frozen
}
