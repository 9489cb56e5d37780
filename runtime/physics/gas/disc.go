// Package gas holds what glows and has no shape: a black hole's disc, and a nebula.
package gas

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// A Disc is thin and opaque. Its gas goes round the hole on Kepler's circles. Lengths and times are in the hole's radii.
type Disc struct {
	Axes         spacetime.Axes // it turns from X towards Y
	Inner, Outer float64
	Hottest      float64 // kelvin
	Streaks      float64 // the share by which the temperature varies
}

// Turning is the radians in a unit of world time at a radius.
func Turning(r float64) float64 { return math.Sqrt(0.5 / (r * r * r)) }

// Emitted is the frequency that the gas at a radius measures, for light of energy 1 with an angular momentum about the axis.
func Emitted(r, momentum float64) float64 { return (1 - Turning(r)*momentum) / math.Sqrt(1-1.5/r) }

const (
	// ProfilePeak is the most of x³(1 - √x), which it has at x = 36/49.
	ProfilePeak = 36.0 * 36 * 36 / (49 * 49 * 49 * 7)
	// StreakRings is how many rings, each turning at its own rate, lie between a radius and e times that.
	StreakRings = 22.0
)

// Temperature follows Shakura and Sunyaev (1973), at a radius, an angle from X, and a world time.
func (d *Disc) Temperature(r, angle, t float64) float64 {
	x := d.Inner / r
	ring, share := math.Modf(StreakRings * math.Log(r))
	streak := func(ring float64) float64 {
		return 0.6*math.Sin(3*(angle-Turning(math.Exp(ring/StreakRings))*t)+2.4*ring*ring) + 0.4*math.Sin(2.1*ring)
	}
	share *= share * (3 - 2*share)
	return d.Hottest * math.Pow(x*x*x*(1-math.Sqrt(x))/ProfilePeak, 0.25) * (1 + d.Streaks*((1-share)*streak(ring)+share*streak(ring+1)))
}
