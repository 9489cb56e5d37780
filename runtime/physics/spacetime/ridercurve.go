package spacetime

import (
	"math"
	"sort"
	"sync"

	"gonum.org/v1/gonum/integrate/quad"
)

// A riderCurve is the motion of a point that follows the piece local in the rest frame of the piece carrier, whose
// proper time is local's time: X(τ) + Λ(τ)ξ(τ), with Λ the carrier's own axes.
//
// It is worked out by the carrier's world time, here called tc, which differs from the point's own because the two are
// simultaneous in the carrier's frame.
type riderCurve struct {
	carrier, local Piece
	spin           Vec3 // of the rider's axes, in the carrier's

	// A rider's own riders ask for its motion, its axes and its clock at one time, one after another. Without these
	// each would be solved for anew, at every level of a chain.
	lastCarrierTime  lastResult[float64]
	lastMotion       lastResult[State]
	lastCelerityRate lastResult[Vec3]
	// Each search for a contact asks for the acceleration at the start of the piece.
	sharpest lastResult[Vec3]

	mu                  sync.Mutex
	forwards, backwards []clockKnot // the proper time so far integrated, each way from the same first knot
	meanRate            float64     // of that clock, once farClock has needed it
}

// A lastResult remembers the value of a function of time for one time. A goroutine that finds it in use does without.
type lastResult[T any] struct {
	mu    sync.Mutex
	isSet bool
	t     float64
	value T
}

func (l *lastResult[T]) at(t float64, compute func(t float64) T) T {
	if !l.mu.TryLock() {
		return compute(t)
	}
	defer l.mu.Unlock()
	if !l.isSet || l.t != t {
		l.value = compute(t)
		l.t = t
		l.isSet = true
	}
	return l.value
}

// A clockKnot is the point's proper time when the carrier is at a world time.
type clockKnot struct{ carrierTime, tau float64 }

// carrierAt is the carrier's state. A point that stays put on it does without its costly proper time.
func (c *riderCurve) carrierAt(tc float64) State {
	if !c.local.isAtRest() || !c.spin.IsZero() {
		return c.carrier.At(tc)
	}
	return c.carrier.WithoutClockAt(tc)
}

// A seating is how the point sits on its carrier at one instant. Its vectors are in the carrier's rest frame.
type seating struct {
	carrier          State
	offset, velocity Vec3
}

func (c *riderCurve) seatingAt(tc float64) seating {
	carrier := c.carrierAt(tc)
	local, localU := c.local.Motion(carrier.Tau)
	if !carrier.IsTurned() {
		return seating{carrier: carrier, offset: local.S, velocity: localU.Beta()}
	}
	axes := carrier.Axes()
	return seating{carrier: carrier, offset: axes.Out(local.S), velocity: axes.Out(localU.Beta())}
}

func (s *seating) event() Vec4 {
	return s.carrier.Event.Add(s.carrier.U.WorldFromRest(Vec4{S: s.offset}))
}

// event is where and when the point is.
func (c *riderCurve) event(tc float64) Vec4 {
	seat := c.seatingAt(tc)
	return seat.event()
}

// carrierTime is tc when the point is at world time t.
func (c *riderCurve) carrierTime(t float64) float64 {
	return c.lastCarrierTime.at(t, c.solveCarrierTime)
}

func (c *riderCurve) solveCarrierTime(t float64) float64 {
	if tc, ok := c.steadyCarrierTime(t); ok {
		return tc
	}
	laterBy := func(tc float64) float64 { return c.event(tc).T - t }
	tc, _ := RisingRoot(laterBy, t)
	return tc
}

// steadyCarrierTime is carrierTime by Newton's method, which is quicker. It works only on a steady carrier, and may
// fail where both motions are fast.
func (c *riderCurve) steadyCarrierTime(t float64) (tc float64, ok bool) {
	const (
		maxIterations = 8
		lastStep      = 1e-8 // of the local motion's MaxStep; the error that is left is the square of that
	)
	if !c.carrier.isSteady() {
		return 0, false
	}

	origin := &c.carrier.Origin
	axes := origin.Axes()
	celerity := axes.In(origin.U.S)
	tc = t
	for range maxIterations {
		tau := origin.Tau + (tc-origin.Event.T)/origin.U.T
		offset, u := c.local.Motion(tau)
		step := (tc - t + celerity.Dot(offset.S)) / (1 + celerity.Dot(u.Beta())/origin.U.T)
		tc -= step
		if math.Abs(step) <= lastStep*min(c.local.MaxStep(tau), math.Abs(tc)+offset.S.Len()) {
			return tc, true
		}
	}
	return 0, false
}

// tangent is how the point's event changes with the carrier's proper time, in the carrier's rest frame:
// (1 + a·ξ, dξ/dτ + Ω × ξ). Ω is the angular velocity of the carrier's axes against a gyroscope.
func (c *riderCurve) tangent(tc float64) (tangentRest, carrierU Vec4) {
	seat := c.seatingAt(tc)
	return c.tangentOf(&seat), seat.carrier.U
}

func (c *riderCurve) tangentOf(seat *seating) Vec4 {
	acceleration := seat.carrier.U.Contracted(c.carrier.celerityRate(seat.carrier.Event.T))
	turn := seat.carrier.AngularVelocity(acceleration)
	return Vec4{T: 1 + acceleration.Dot(seat.offset), S: seat.velocity.Add(turn.Cross(seat.offset))}
}

// minTangentSquared keeps results finite for a point beyond the horizon, which Ride.FindHorizon lets callers refuse.
const minTangentSquared = 1e-9

// clockRate is the length of a tangent: the rate of the point's clock against the carrier's.
func clockRate(tangent Vec4) float64 { return math.Sqrt(max(tangent.Dot(tangent), minTangentSquared)) }

func (c *riderCurve) Motion(t float64) (Vec3, Vec4) {
	state := c.lastMotion.at(t, c.solveMotion)
	return state.Event.S, state.U
}

func (c *riderCurve) solveMotion(t float64) State {
	event, u := c.motionByCarrier(c.carrierTime(t))
	return State{Event: event, U: u}
}

// motionByCarrier is the point's event and four-velocity at a time of the carrier's.
func (c *riderCurve) motionByCarrier(tc float64) (event, u Vec4) {
	seat := c.seatingAt(tc)
	tangent := c.tangentOf(&seat)
	uRest := WithCelerity(tangent.S.Scale(1 / clockRate(tangent)))
	return seat.event(), seat.carrier.U.WorldFromRest(uRest)
}

// carrierStep is MaxStep in the carrier's world time.
func (c *riderCurve) carrierStep(tc float64) float64 {
	carrier := c.carrierAt(tc)
	localStep := min(c.local.MaxStep(carrier.Tau), maxTurnPerStep/c.spin.Len())
	return min(c.carrier.MaxStepWithAxes(tc), localStep*carrier.U.T)
}

func (c *riderCurve) MaxStep(t float64) float64 {
	const (
		minTimeRate  = 0.01 // near the horizon the steps would shrink without end
		highTimeRate = 4    // far ahead of a burn, the point takes much longer than its carrier to gain each speed
	)

	tc := c.carrierTime(t)
	tangent, carrierU := c.tangent(tc)
	timeRate := carrierU.WorldFromRest(tangent).T / carrierU.T // dt/dtc
	step := c.carrierStep(tc)
	if timeRate > highTimeRate && step < forever {
		if stretched := (c.event(tc+step).T - t) / highTimeRate; stretched > step {
			return stretched
		}
	}
	return step * min(1, max(minTimeRate, timeRate))
}

func (c *riderCurve) CelerityRate(t float64) Vec3 {
	return c.lastCelerityRate.at(t, c.solveCelerityRate)
}

func (c *riderCurve) solveCelerityRate(t float64) Vec3 {
	if c.carrier.isSteady() { // the local four-acceleration, boosted
		carrier := c.carrier.At(c.carrierTime(t))
		_, localU := c.local.Motion(carrier.Tau)
		localRate := c.local.celerityRate(carrier.Tau)
		return carrier.worldFromOwn(Vec4{T: localRate.Dot(localU.Beta()), S: localRate}).S
	}

	// A central difference of the sixth order. At this spacing its error and its rounding are both near 1e-13. It is
	// taken in the carrier's time, which is not solved for at each point as the world's would be.
	const (
		spacingsPerMaxStep = 200
		denominator        = 60
	)
	tc := c.carrierTime(t)
	spacing := c.carrierStep(tc) / spacingsPerMaxStep
	var sum Vec3
	for i, weight := range [3]float64{45, -9, 1} {
		_, later := c.motionByCarrier(tc + float64(i+1)*spacing)
		_, earlier := c.motionByCarrier(tc - float64(i+1)*spacing)
		sum = sum.Plus(weight, later.S.Sub(earlier.S))
	}
	tangent, carrierU := c.tangent(tc)
	carrierTimePerTau := carrierU.T / clockRate(tangent)
	return sum.Scale(carrierTimePerTau / (denominator * spacing))
}

func (c *riderCurve) Tau(t float64) float64 {
	tc := c.carrierTime(t)
	c.mu.Lock()
	defer c.mu.Unlock()

	first := c.forwards[0]
	if c.carrier.isSteady() { // the local motion's own clock holds in any inertial frame
		localTau := func(tc float64) float64 { return c.local.Curve.Tau(c.carrier.At(tc).Tau) }
		return first.tau + localTau(tc) - localTau(first.carrierTime)
	}

	list, sign := &c.forwards, 1.0
	if tc < first.carrierTime {
		list, sign = &c.backwards, -1
	}
	if tau, isFar := c.farClock(list, sign, tc); isFar {
		return tau
	}
	return c.integrateClock(c.knotBefore(list, sign, tc), tc).tau
}

// knotBefore extends a list of knots, which runs in time in the direction of sign, to within a step of tc. It returns
// the last one that is not past tc. Knots lie where they do whoever asks first, so the clock is always the same.
func (c *riderCurve) knotBefore(list *[]clockKnot, sign, tc float64) clockKnot {
	knots := *list
	for {
		last := knots[len(knots)-1]
		next := last.carrierTime + sign*c.carrierStep(last.carrierTime)
		if !(sign*(tc-next) > 0) || next == last.carrierTime {
			break
		}
		knots = append(knots, c.integrateClock(last, next))
	}
	*list = knots

	past := sort.Search(len(knots), func(i int) bool { return sign*(knots[i].carrierTime-tc) > 0 })
	return knots[max(past-1, 0)]
}

// gaussLegendre gives the nodes and weights of that rule on [0, 1].
var gaussLegendre = sync.OnceValues(func() (nodes, weights []float64) {
	const count = 12 // enough to reach rounding over one step
	nodes = make([]float64, count)
	weights = make([]float64, count)
	quad.Legendre{}.FixedLocations(nodes, weights, 0, 1)
	return nodes, weights
})

// integrateClock carries the proper time on from a knot to tc, which must be within a step of it.
func (c *riderCurve) integrateClock(from clockKnot, tc float64) clockKnot {
	nodes, weights := gaussLegendre()
	span := tc - from.carrierTime
	meanRate := 0.0
	for i, x := range nodes {
		tangent, carrierU := c.tangent(from.carrierTime + x*span)
		meanRate += weights[i] * clockRate(tangent) / carrierU.T
	}
	return clockKnot{carrierTime: tc, tau: from.tau + meanRate*span}
}
