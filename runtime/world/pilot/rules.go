package pilot

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// Packing rounds a recording, and processors round differently. So every rule has some slack, too little to win by.
const (
	distanceSlack = 1.01 // multiplies a distance that is allowed
	touchSlack    = 1e-3 // metres

	speedSlack    = 10 * speedUnit // m/s
	boostRounding = 1e-12          // of γ², as a boost between two fast frames loses that many digits

	// thrustSlackTicks is how many ticks' thrust may be saved up, since the times of ticks are rounded.
	thrustSlackTicks = 2

	// A ball has entered a solid if it ends a tick nearer than deepestTouch, and by more than leastApproach nearer
	// than it began. Both are shares of its radius.
	deepestTouch  = 0.8
	leastApproach = 1e-3
)

// fastestMotion is how many times faster than the level's pace the game's fast motion runs.
const fastestMotion = 16

// checkTimes refuses a recording that lasts longer than anyone could play, or has steps outside its own span.
func (r *replayer) checkTimes(recording *Recording) error {
	end := max(recording.End, 0)
	outside := end > r.Metres(fastestMotion*maxSeconds*r.Level.Pace)
	if steps := recording.Steps; len(steps) > 0 {
		startsEarly := steps[0].Tau < r.path().At(0).Tau-r.tickLength()
		endsLate := steps[len(steps)-1].Tau > end+TickRate*r.tickLength()
		outside = outside || startsEarly || endsLate
	}

	if outside {
		return &Violation{Seconds: r.Seconds(end), What: "the run lies outside the time that can be played"}
	}
	return nil
}

// checkHands checks a step of any verb but Steer.
func (r *replayer) checkHands(step *Step, at spacetime.State) error {
	isHolding := r.Held(at.Event.T) != sim.Nobody
	if (step.Verb == Fire && step.Vector.IsZero()) || (step.Verb == Drop && !isHolding) {
		return r.violation(at, "the player has nothing in hand")
	}
	if step.Verb == Fire || step.Verb == Drop {
		return nil
	}

	target := r.Ref(step.Target)
	canPress := step.Verb == Press && objects.CanPress(r.Object(target))
	canLift := step.Verb == Lift && !isHolding && target != sim.Nobody && r.canLift(target)
	if !canPress && !canLift {
		return r.violation(at, "the player cannot use %q", step.Target)
	}
	if r.distanceTo(target, at) > armsReach*distanceSlack {
		return r.violation(at, "%q is out of the player's reach", step.Target)
	}
	return nil
}

// checkMotion checks a tick that starts at a state and lasts some proper time, in which the player has the
// four-velocity u.
func (r *replayer) checkMotion(at spacetime.State, u spacetime.Vec4, duration float64) error {
	thrust := r.thrustRapidity(duration)
	slack := speedSlack/r.C() + boostRounding*u.T*u.T
	r.earnThrust(at.Tau, thrustSlackTicks*thrust)

	obstacles := r.obstaclesNear(at, duration)
	contact := contactCheck{before: at.U, after: u, duration: duration, mostGain: thrustSlackTicks*thrust + slack}
	floats := false
	if r.Level.Player.Walk {
		eyeHeight := r.findGround(obstacles)
		floats = r.floats(at.U, u, eyeHeight, duration, slack)
		contact.waistDepth = r.waistDepth(eyeHeight)
		if !floats {
			contact.mostGain += math.Abs(u.S.Y - at.U.S.Y)
		}
	}

	contact.run(obstacles)
	if contact.entered != nil && !contact.squeezed {
		return r.violation(at, "the player goes into %q", contact.entered.ID)
	}
	if contact.pushed {
		return nil
	}

	before := r.overGround(at.U)
	after := r.overGround(u)
	spent := rapidityBetween(before, after)
	fastest := max(math.Atanh(r.TopSpeed())+thrust, math.Asinh(before.S.Len()))
	switch {
	case spent > r.thrustCredit+slack:
		return r.violation(at, "the player turns with more than the level's thrust")
	case math.Asinh(after.S.Len()) > fastest+slack:
		return r.violation(at, "the player passes the level's top speed")
	case floats:
		return r.violation(at, "the player has nothing to stand on")
	}
	r.thrustCredit -= spent - slack
	return nil
}

// overGround is the part of a four-velocity that the thrust and the top speed bound: that in the ground's rest frame,
// without a walker's rise.
func (r *replayer) overGround(u spacetime.Vec4) spacetime.Vec4 {
	uGround := r.ground.RestFromWorld(u)
	if r.Level.Player.Walk {
		return horizontal(uGround)
	}
	return uGround
}

// earnThrust begins the tick at proper time tau. It adds the thrust since the last one to the credit, up to a limit.
func (r *replayer) earnThrust(tau, limit float64) {
	if r.steered {
		r.thrustCredit = min(r.thrustCredit+r.thrustRapidity(tau-r.lastTick), limit)
	} else {
		r.thrustCredit = limit
	}
	r.steered = true
	r.lastTick = tau
}

// floats tells whether a walker's rise changes in a tick as no jump, climb or fall would change it.
func (r *replayer) floats(before, after spacetime.Vec4, eyeHeight, duration, slack float64) bool {
	riseBefore := r.ground.RestFromWorld(before).S.Y
	riseAfter := r.ground.RestFromWorld(after).S.Y

	// As slack, the ground holds from twice as far, and gravity need be only half as strong.
	highest := max(r.jumpRise(), mostClimbing, riseBefore)
	if isAirborne := eyeHeight > r.Level.Player.Height+2*stickDistance; isAirborne {
		highest = r.riseAfterFalling(riseBefore, duration/2)
	}
	lowest := min(riseBefore, -mostVertical)
	return riseAfter > highest+slack || riseAfter < lowest-slack
}

// A contactCheck finds out what solids have to do with one tick's change of the player's velocity.
type contactCheck struct {
	before, after spacetime.Vec4 // the player's four-velocity, in the world frame
	duration      float64
	waistDepth    float64
	mostGain      float64 // the rapidity that the player can have gained by themselves

	// pushed says that a solid accounts for the change: it is near enough, the change is away from it, and the
	// player's speed relative to it has grown by no more than mostGain.
	pushed bool
	// entered is a body that the tick takes the player into, or nil.
	entered *sim.Body
	// squeezed says that the player is between surfaces that move differently, so that one of them must give.
	squeezed bool

	lastSurfaceU spacetime.Vec4 // of the last solid that was near enough; zero if there was none
}

func (c *contactCheck) run(obstacles []obstacle) {
	for i := range obstacles {
		o := &obstacles[i]
		for k := range o.body.Form.Solids {
			solid := &o.body.Form.Solids[k]
			c.checkBall(o, solid, o.eyeRest)
			c.checkBall(o, solid, o.belowEye(c.waistDepth))
		}
	}
}

// checkBall looks at the player's head or waist against one solid. Its celerities are relative to the surface.
func (c *contactCheck) checkBall(o *obstacle, solid *shape.Solid, centre spacetime.Vec3) {
	clearance := o.clearance(solid, centre)
	surfaceU := o.surfaceU(centre.Sub(clearance))
	before := surfaceU.RestFromWorld(c.before).S
	after := surfaceU.RestFromWorld(c.after).S

	celerityGain := c.mostGain * c.before.T
	mostTravel := distanceSlack * c.duration * (max(before.Len(), after.Len()) + celerityGain)
	if clearance.IsZero() || clearance.Len() > objects.PlayerRadius+touchSlack+mostTravel {
		return
	}

	passesInto := o.entry(solid, centre, after.Scale(c.duration)) <= 1
	endClearance := o.clearance(solid, centre.Plus(c.duration, after)).Len()
	leastClearance := min(deepestTouch*objects.PlayerRadius, clearance.Len()-leastApproach*objects.PlayerRadius)
	if passesInto || endClearance < leastClearance {
		c.entered = o.body
	}

	if c.lastSurfaceU != (spacetime.Vec4{}) && c.lastSurfaceU != surfaceU {
		c.squeezed = true
	}
	c.lastSurfaceU = surfaceU

	gainsLittle := math.Asinh(after.Len()) <= math.Asinh(before.Len())+c.mostGain
	changesOutwards := after.Sub(before).Dot(clearance.Unit()) >= -celerityGain
	if gainsLittle && changesOutwards {
		c.pushed = true
	}
}
