package spacetime

import (
	"math"
	"sort"
)

// A freePath is a geodesic in its plane, from its start on, one way in time. It is integrated as far as it is asked
// for. A bound orbit repeats itself, and so is integrated only once round, however far off the time that is asked for.
type freePath struct {
	sign  float64 // 1 if it runs forwards in time, and -1 if backwards
	knots []freePathKnot

	// These are elapsed times, and are 0 until they are known.
	firstTurn float64 // at which it first turns from rising to falling, or the reverse
	period    float64 // after which its height and its radial velocity repeat

	afterPeriod *PlanarState // the state one period on; nil until the knots reach so far
}

// A freePathKnot is where one step of integration has ended.
type freePathKnot struct {
	PlanarState
	elapsed float64 // world time from the start, either way, in radii
}

func newFreePath(start PlanarState, sign float64) freePath {
	return freePath{sign: sign, knots: []freePathKnot{{PlanarState: start}}}
}

func (p *freePath) lastKnot() freePathKnot { return p.knots[len(p.knots)-1] }

// isClosed tells whether the knots hold a whole period.
func (p *freePath) isClosed() bool { return p.afterPeriod != nil }

// extend integrates to within a step of an elapsed time, or to the horizon, or through a whole period.
func (p *freePath) extend(c MotionConstants, elapsed float64) {
	for !p.isClosed() {
		last := p.lastKnot()
		step := c.exactStepSize(last.PlanarState)
		if !(last.Height > frozenHeight && last.elapsed+step < elapsed) {
			return
		}

		next := c.ExactStep(last.PlanarState, p.sign*step)
		p.knots = append(p.knots, freePathKnot{PlanarState: next, elapsed: last.elapsed + step})
		if c.isBound() && p.period == 0 {
			p.lookForPeriod(c, last, step)
		}
		if p.period > 0 && p.lastKnot().elapsed >= p.period {
			p.afterPeriod = new(p.fromKnots(c, p.period))
		}
	}
}

// lookForPeriod examines the step that has just been taken from a knot. An orbit is its own mirror image about each
// turning point, so its period is twice the time between two. A circle has none, and repeats after any time.
func (p *freePath) lookForPeriod(c MotionConstants, from freePathKnot, step float64) {
	const circleTolerance = 1e-14 // the rounding of one round's steps

	to := p.lastKnot()
	if from.Radial*to.Radial < 0 {
		radialAfter := func(span float64) float64 { return c.ExactStep(from.PlanarState, p.sign*span).Radial }
		turn := from.elapsed + Root(radialAfter, 0, from.Radial, step, to.Radial)
		if p.firstTurn == 0 {
			p.firstTurn = turn
		} else {
			p.period = 2 * (turn - p.firstTurn)
		}
		return
	}

	start := p.knots[0]
	keepsHeight := math.Abs(to.Height-start.Height) <= circleTolerance*start.Height
	isLevel := math.Abs(to.Radial) <= circleTolerance*c.AngularMomentum/(1+to.Height)
	if math.Abs(to.Phi) >= 2*math.Pi && keepsHeight && isLevel {
		p.period = to.elapsed
	}
}

// at is the state at an elapsed time, to which the path must have been extended.
func (p *freePath) at(c MotionConstants, elapsed float64) PlanarState {
	if !p.isClosed() || elapsed <= p.lastKnot().elapsed {
		return p.fromKnots(c, elapsed)
	}

	remainder := math.Mod(elapsed, p.period)
	periods := math.Round((elapsed - remainder) / p.period)
	state := p.fromKnots(c, remainder)
	state.Phi += periods * p.afterPeriod.Phi
	state.Tau += periods * p.afterPeriod.Tau
	return state
}

// fromKnots takes a step from the last knot before an elapsed time.
func (p *freePath) fromKnots(c MotionConstants, elapsed float64) PlanarState {
	past := sort.Search(len(p.knots), func(i int) bool { return p.knots[i].elapsed > elapsed })
	from := p.knots[max(past-1, 0)]
	if from.Height <= frozenHeight || from.elapsed == elapsed {
		return from.PlanarState
	}
	return c.ExactStep(from.PlanarState, p.sign*(elapsed-from.elapsed))
}
