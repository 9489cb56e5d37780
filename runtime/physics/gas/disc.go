package gas

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A Disc is thin and opaque. Its gas goes round the hole on Kepler's circles. Lengths and times are in the hole's
// radii.
type Disc struct {
	Axes         spacetime.Axes // it turns from X towards Y
	Inner, Outer float64
	Hottest      float64 // kelvin
	Streaks      float64 // the share by which the temperature varies
}

// AngularVelocity is that of a circular orbit of radius r, in radians for each unit of world time. Kepler's third law
// holds exactly in Schwarzschild's coordinates.
func AngularVelocity(r float64) float64 { return math.Sqrt(0.5 / (r * r * r)) }

// EmittedFrequency is the frequency that the gas at radius r measures, for light of energy 1 with an angular momentum
// about the disc's axis. The gas's clock runs at √(1 - 3/2r).
func EmittedFrequency(r, angularMomentum float64) float64 {
	return (1 - AngularVelocity(r)*angularMomentum) / math.Sqrt(1-1.5/r)
}

const (
	// ProfilePeak is the most of x³(1 - √x), which it has at x = 36/49.
	ProfilePeak = 36.0 * 36 * 36 / (49 * 49 * 49 * 7)
	// StreakRings is how many rings, each turning at its own rate, lie between a radius and e times that.
	StreakRings = 22.0
)

// Temperature is the gas's at radius r, an angle from X, and world time t. But for the streaks, T⁴ goes as x³(1 - √x),
// with x the inner radius over r (Shakura and Sunyaev, 1973).
func (d *Disc) Temperature(r, angle, t float64) float64 {
	x := d.Inner / r
	mean := d.Hottest * math.Pow(x*x*x*(1-math.Sqrt(x))/ProfilePeak, 0.25)

	ring, outwards := math.Modf(StreakRings * math.Log(r))
	blend := outwards * (outwards * (3 - 2*outwards)) // a smooth step
	streaks := (1-blend)*ringStreak(ring, angle, t) + blend*ringStreak(ring+1, angle, t)
	return mean * (1 + d.Streaks*streaks)
}

// ringStreak is how much hotter one ring is at an angle, from -1 to 1. The pattern is only there to show the rotation,
// and its numbers only have to look irregular.
func ringStreak(ring, angle, t float64) float64 {
	const (
		wavesPerTurn = 3
		waveShare    = 0.6 // goes round with the gas
		wavePhase    = 2.4 // radians for each square of the ring's number
		steadyShare  = 0.4 // is the same all round
		steadyPhase  = 2.1 // radians for each ring
	)

	turned := AngularVelocity(math.Exp(ring/StreakRings)) * t
	wave := math.Sin(wavesPerTurn*(angle-turned) + wavePhase*ring*ring)
	return waveShare*wave + steadyShare*math.Sin(steadyPhase*ring)
}
