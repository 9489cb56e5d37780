package trace

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A chart is the linear coordinates in which a tree of casters is kept.
//
// For points of light those are the world's own. A sun's chart has its Z along the light and the light's phase, t - z,
// as its time. Each of the sun's rays then has one time, one X and one Y, which makes it much cheaper to search for.
type chart struct {
	origin vec4
	axes   spacetime.Axes
	travel vec3 // the unit direction of a sun's light; zero for points of light
}

func worldChart(origin vec4) chart {
	return chart{origin: origin, axes: spacetime.Axes{X: vec3{X: 1}, Y: vec3{Y: 1}, Z: vec3{Z: 1}}}
}

func sunChart(origin, wave vec4) chart {
	travel := wave.S.Unit()
	across := travel.Perpendicular().Unit()
	return chart{origin: origin, axes: spacetime.Axes{X: across, Y: travel.Cross(across), Z: travel}, travel: travel}
}

// time grows along every worldline.
func (c *chart) time(event vec4) float64 {
	apart := event.Sub(c.origin)
	return apart.T - apart.S.Dot(c.travel)
}

func (c *chart) place(event vec4) vec3 { return c.axes.In(event.S.Sub(c.origin.S)) }

// leaf is a box in the chart that holds a sweep. Being linear, the chart keeps steady motion steady.
func (c *chart) leaf(body *sim.Body, s *sweep) casterLeaf {
	const relativeRounding = 1e-12 // of the coordinates, with room for that of the steps that made them
	const slowestPace = 1e-15      // after a very long burn, β rounds to 1

	pace := max(1-s.beta.Dot(c.travel), slowestPace) // of the chart's time, by the world's
	velocity := c.axes.In(s.beta).Scale(1 / pace)

	// A point that is an offset δ from the centre at one world time is earlier by δ·travel in the chart, and so is
	// δ + velocity·(δ·travel) from where the centre is then.
	rounding := relativeRounding * (math.Abs(c.origin.T) + c.origin.S.Len() + math.Abs(s.centre.T) + s.centre.S.Len())
	reachAlong := func(axis vec3, speed float64) float64 {
		gradient := axis.Plus(speed, c.travel)
		length := gradient.Len()
		return min(s.halfSize.Dot(gradient.Abs()), s.radius*length) + rounding*length
	}
	timeMargin := s.bodyReach*c.travel.Len() + rounding

	return casterLeaf{
		body:     body,
		from:     c.time(s.first) - timeMargin,
		to:       c.time(s.last) + timeMargin,
		time:     c.time(s.centre),
		centre:   c.place(s.centre),
		velocity: velocity,
		halfSize: vec3{
			X: reachAlong(c.axes.X, velocity.X),
			Y: reachAlong(c.axes.Y, velocity.Y),
			Z: reachAlong(c.axes.Z, velocity.Z),
		},
	}
}
