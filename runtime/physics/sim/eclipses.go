package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// All observers agree on how far apart two parallel rays of one phase are. So of a sun's rays of one phase, a ball
// stops just those within its rest radius of the ray through its centre, however fast it moves. That ray moves steadily
// with the phase, and so one inertial body can shade another only during one span of phases, known in advance.

// A sunlitBall holds an inertial body, as the rays of a sun meet it. Its z is along their travel.
type sunlitBall struct {
	centre, perPhase Vec3 // its place at phase 0, and how that changes
	radius           float64
	depth            float64 // the most by which the z of its points differs from its centre's, at one phase
}

func (c *CasterIndex) sunlitBallOf(state *spacetime.State, radius float64) sunlitBall {
	frequency := c.Phase(state.U)
	perPhase := c.sunAxes.In(state.U.S).Scale(1 / frequency)
	return sunlitBall{
		centre:   c.sunAxes.In(state.Event.S).Plus(-c.Phase(state.Event), perPhase),
		perPhase: perPhase,
		radius:   radius,
		depth:    radius * (1/frequency + math.Hypot(perPhase.X, perPhase.Y)),
	}
}

// Phase is that of the sun's light at an event: the time at which that light passes the origin. It is linear.
func (c *CasterIndex) Phase(event Vec4) float64 { return event.T - event.S.Dot(c.sunAxes.Z) }

// Eclipses calls found for each body that may shade a ball from the index's sun between two phases, with all the phases
// at which it may. The ball coasts through a state, and has a radius in its rest frame.
func (c *CasterIndex) Eclipses(state *spacetime.State, radius, from, to float64, found func(r Ref, from, to float64)) {
	if c.Empty() {
		return
	}
	shaded := c.sunlitBallOf(state, radius)
	start, end := shaded.centre.Plus(from, shaded.perPhase), shaded.centre.Plus(to, shaded.perPhase)
	reach := radius + rayRounding*(start.Abs().Sum()+math.Abs(from))
	c.tree.SearchFlatPath(Vec4{T: from, S: start}, Vec4{T: to, S: end}, reach, func(r Ref) {
		if first, last := c.balls[r].eclipse(&shaded); first <= min(last, to) && last >= from {
			found(r, first, last)
		}
	})
}

// eclipse is the span of phases at which the ball may shade another. If there is none, first is after last.
func (b *sunlitBall) eclipse(shaded *sunlitBall) (first, last float64) {
	apart, rate := shaded.centre.Sub(b.centre), shaded.perPhase.Sub(b.perPhase)
	slack := rayRounding * (shaded.centre.Abs().Sum() + b.centre.Abs().Sum())
	reach := b.radius + shaded.radius + slack
	first, last = math.Inf(-1), math.Inf(1)

	// Across the light, they must be within reach.
	across, acrossRate := Vec3{X: apart.X, Y: apart.Y}, Vec3{X: rate.X, Y: rate.Y}
	if squaredRate := acrossRate.Dot(acrossRate); squaredRate > 0 {
		nearest := -across.Dot(acrossRate) / squaredRate
		across = across.Plus(nearest, acrossRate)
		half := math.Sqrt((reach*reach - across.Dot(across)) / squaredRate)
		first, last = nearest-half, nearest+half
	}

	// Along it, some of the shaded one must lie beyond some of this.
	beyond := apart.Z + b.depth + shaded.depth + slack
	switch {
	case across.Len() >= reach || (rate.Z == 0 && beyond < 0):
		return math.Inf(1), math.Inf(-1)
	case rate.Z > 0:
		first = max(first, -beyond/rate.Z)
	case rate.Z < 0:
		last = min(last, -beyond/rate.Z)
	}
	return first, last
}
