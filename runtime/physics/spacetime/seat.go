package spacetime

import (
	"math"
	"sort"
	"sync"

	"gonum.org/v1/gonum/integrate/quad"
)

// seat is the motion of a point that follows the piece local in the rest frame of the piece carrier, whose
// proper time is local's time. At least one of the two is curved.
type seat struct {
	carrier, local Piece

	mu    sync.Mutex
	knots [2][]knot // the proper time so far integrated: forwards and backwards from the same first knot
}

// knot is the seat's proper time when the carrier is at a world time.
type knot struct{ carrierTime, tau float64 }

// seated is the piece that follows local on carrier, and whose clock reads tau at world time t.
func seated(carrier, local *Piece, t, tau float64) Piece {
	if carrier.Curve == nil && local.Curve == nil {
		c := &carrier.Origin
		l := local.At(c.Tau)
		s := State{Event: c.Event.Add(c.U.WorldFromRest(Vec4{S: l.Event.S})), U: c.U.WorldFromRest(l.U)}
		s = s.Coast(t)
		s.Tau = tau
		return Straight(s)
	}
	s := &seat{carrier: *carrier, local: *local}
	first := knot{s.carrierTime(t), tau}
	s.knots = [2][]knot{{first}, {first}}
	return Piece{From: t, Curve: s}
}

// carrierAt is the carrier's state at world time tc. A seat that stays put does without its costly clock.
func (s *seat) carrierAt(tc float64) State {
	if s.local.Curve != nil || !s.local.Origin.U.S.IsZero() {
		return s.carrier.At(tc)
	}
	event, u := s.carrier.Motion(tc)
	return State{Event: event, U: u}
}

// event is where the seat is when the carrier is at world time tc.
func (s *seat) event(tc float64) Vec4 {
	c := s.carrierAt(tc)
	offset, _ := s.local.Motion(c.Tau)
	return c.Event.Add(c.U.WorldFromRest(Vec4{S: offset.S}))
}

// pace is d(event)/d(carrier's proper time) in the carrier's rest frame, with the carrier's four-velocity.
func (s *seat) pace(tc float64) (paceRest, u Vec4) {
	c := s.carrierAt(tc)
	offset, uLocal := s.local.Motion(c.Tau)
	push := s.carrier.push(tc)
	thomas := c.U.S.Cross(push).Scale(1 / (1 + c.U.T)) // pure boosts turn against a gyroscope
	return Vec4{1 + c.U.Contracted(push).Dot(offset.S), uLocal.Beta().Add(thomas.Cross(offset.S))}, c.U
}

// minPace keeps results finite for a seat beyond the horizon, which Ride.Horizon lets callers refuse.
const minPace = 1e-9

func paceRate(pace Vec4) float64 { return math.Sqrt(max(pace.Dot(pace), minPace)) }

func (s *seat) carrierTime(t float64) float64 {
	late := func(tc float64) float64 { return s.event(tc).T - t }
	tc, _ := Rise(late, t, late(t), math.Inf(-1), math.Inf(1))
	return tc
}

func (s *seat) Motion(t float64) (Vec3, Vec4) {
	tc := s.carrierTime(t)
	pace, u := s.pace(tc)
	return s.event(tc).S, u.WorldFromRest(WithCelerity(pace.S.Scale(1 / paceRate(pace))))
}

// stride is Stride in the carrier's world time.
func (s *seat) stride(tc float64) float64 {
	c := s.carrierAt(tc)
	return min(s.carrier.Stride(tc), s.local.Stride(c.Tau)*c.U.T)
}

func (s *seat) Stride(t float64) float64 {
	tc := s.carrierTime(t)
	pace, u := s.pace(tc)
	return s.stride(tc) * min(1, max(0.01, u.WorldFromRest(pace).T/u.T))
}

func (s *seat) Push(t float64) Vec3 {
	if s.carrier.Curve == nil {
		c := s.carrier.At(s.carrierTime(t))
		_, u := s.local.Motion(c.Tau)
		push := s.local.push(c.Tau)
		return c.U.WorldFromRest(Vec4{push.Dot(u.Beta()), push}).S
	}
	h := s.Stride(t) / 200 // a sixth-order difference: its error and rounding are both near 1e-13
	var sum Vec3
	for i, weight := range [3]float64{45, -9, 1} {
		_, later := s.Motion(t + float64(i+1)*h)
		_, earlier := s.Motion(t - float64(i+1)*h)
		sum = sum.Plus(weight, later.S.Sub(earlier.S))
	}
	_, u := s.Motion(t)
	return sum.Scale(u.T / (60 * h))
}

// gauss holds nodes and weights on [0, 1]. Twelve reach rounding over one stride.
var gauss = sync.OnceValues(func() (nodes, weights []float64) {
	nodes, weights = make([]float64, 12), make([]float64, 12)
	quad.Legendre{}.FixedLocations(nodes, weights, 0, 1)
	return nodes, weights
})

func (s *seat) advance(from knot, tc float64) knot {
	nodes, weights := gauss()
	span, sum := tc-from.carrierTime, 0.0
	for i, x := range nodes {
		pace, u := s.pace(from.carrierTime + x*span)
		sum += weights[i] * paceRate(pace) / u.T
	}
	return knot{tc, from.tau + sum*span}
}

func (s *seat) Tau(t float64) float64 {
	tc := s.carrierTime(t)
	s.mu.Lock()
	defer s.mu.Unlock()
	if first := s.knots[0][0]; s.carrier.Curve == nil {
		return first.tau + s.local.Curve.Tau(s.carrier.At(tc).Tau) - s.local.Curve.Tau(s.carrier.At(first.carrierTime).Tau)
	}
	side, sign := 0, 1.0
	if tc < s.knots[0][0].carrierTime {
		side, sign = 1, -1
	}
	knots := s.knots[side]
	for {
		last := knots[len(knots)-1]
		next := last.carrierTime + sign*s.stride(last.carrierTime)
		if !(sign*(tc-next) > 0) || next == last.carrierTime {
			break
		}
		knots = append(knots, s.advance(last, next))
	}
	s.knots[side] = knots
	i := sort.Search(len(knots), func(i int) bool { return sign*(knots[i].carrierTime-tc) > 0 })
	return s.advance(knots[max(i-1, 0)], tc).tau
}
