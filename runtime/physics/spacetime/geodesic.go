package spacetime

import (
	"math"
	"sort"
	"sync"
)

// A geodesic is the Curve of free fall, or of light, round a hole. It is integrated as far as it is asked for.
type geodesic struct {
	constants  MotionConstants
	hole       *Hole
	start      State
	out, ahead Vec3 // the directions of its plane at Phi = 0 and a quarter of a turn later

	mu                  sync.Mutex
	forwards, backwards []geodesicKnot // each way in time from the start
}

// A geodesicKnot is where one step of integration has ended.
type geodesicKnot struct {
	PlanarState
	elapsed float64 // world time from the start, either way, in radii
}

func newGeodesic(hole *Hole, start State) *geodesic {
	height := hole.Height(start.Event.S)
	lapse := lapseAt(height)
	out := start.Event.S.Sub(hole.Centre).Unit()
	tangential := start.U.S.Across(out)

	constants := MotionConstants{Mass: 1, Energy: lapse * start.U.T, AngularMomentum: (1 + height) * tangential.Len()}
	if isLight := start.U.Dot(start.U) < 0.5; isLight { // U·U is 0 or 1, but for rounding
		constants.Mass = 0
	}

	first := geodesicKnot{PlanarState: PlanarState{Height: height, Radial: lapse * start.U.S.Dot(out)}}
	return &geodesic{
		constants: constants,
		hole:      hole,
		start:     start,
		out:       out,
		ahead:     tangential.Unit(),
		forwards:  []geodesicKnot{first},
		backwards: []geodesicKnot{first},
	}
}

// at is the state in the plane at world time t.
func (g *geodesic) at(t float64) PlanarState {
	elapsed := math.Abs(t-g.start.Event.T) / g.hole.Radius
	list, sign := &g.forwards, 1.0
	if t < g.start.Event.T {
		list, sign = &g.backwards, -1
	}

	knots := g.extend(list, sign, elapsed)
	past := sort.Search(len(knots), func(i int) bool { return knots[i].elapsed > elapsed })
	from := knots[max(past-1, 0)]
	if from.Height <= frozenHeight || from.elapsed == elapsed {
		return from.PlanarState
	}
	return g.constants.exactStep(from.PlanarState, sign*(elapsed-from.elapsed))
}

// extend integrates a list of knots, which runs in time in the direction of sign, to within a step of an elapsed time,
// or to the horizon. It returns the list as it then stands.
func (g *geodesic) extend(list *[]geodesicKnot, sign, elapsed float64) []geodesicKnot {
	g.mu.Lock()
	defer g.mu.Unlock()

	for {
		last := (*list)[len(*list)-1]
		step := g.constants.exactStepSize(last.PlanarState)
		if !(last.Height > frozenHeight && last.elapsed+step < elapsed) {
			return *list
		}
		next := g.constants.exactStep(last.PlanarState, sign*step)
		*list = append(*list, geodesicKnot{PlanarState: next, elapsed: last.elapsed + step})
	}
}

func (g *geodesic) Motion(t float64) (Vec3, Vec4) {
	s := g.at(t)
	sin, cos := math.Sincos(s.Phi)
	out := g.out.Scale(cos).Plus(sin, g.ahead)
	ahead := g.ahead.Scale(cos).Plus(-sin, g.out)
	lapse := lapseAt(s.Height)
	r := 1 + s.Height

	position := g.hole.Centre.Plus(r*g.hole.Radius, out)
	celerity := out.Scale(s.Radial/lapse).Plus(g.constants.AngularMomentum/r, ahead)
	return position, Vec4{T: g.constants.Energy / lapse, S: celerity}
}

func (g *geodesic) Tau(t float64) float64   { return g.start.Tau + g.at(t).Tau*g.hole.Radius }
func (*geodesic) CelerityRate(float64) Vec3 { return Vec3{} }

func (g *geodesic) MaxStep(t float64) float64 {
	if s := g.at(t); s.Height > frozenHeight {
		return 2 * g.constants.exactStepSize(s) * g.hole.Radius
	}
	return stillStep
}

// Swallowed tells whether the piece has come to the horizon by world time t.
func (p *Piece) Swallowed(t float64) bool {
	g, falls := p.Curve.(*geodesic)
	return falls && g.at(t).Height <= frozenHeight
}
