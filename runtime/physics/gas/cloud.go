package gas

import (
	"math"
	"sync"

	"slowlight/runtime/physics/spectrum"
)

// A Cloud is a nebula. It fills a ball of Extent of its own units.
type Cloud struct {
	Flow
	Period     float64 // metres of its own time in one of the flow's
	Swirl      float64 // the speed of its fastest gas, over c
	Brightness float64
}

// Extent is a cloud's radius in its own units.
const Extent = 3.0

// A Flow is Kamchatnov's solution of Euler's equations, whose streamlines are the Hopf fibration, if Core is set.
type Flow struct {
	A, B float64
	Core float64 // the length a; 0 for each point's distance to the unit circle in the x-y plane
}

// spread gives a and s.
func (f Flow) spread(p Vec3) (a, s float64) {
	if a = f.Core; a == 0 {
		out := math.Sqrt(p.X*p.X+p.Y*p.Y) - 1
		a = math.Sqrt(out*out + p.Z*p.Z)
	}
	return a, a*a + p.Dot(p)
}

// Velocity is the flow's, in its own units.
func (f Flow) Velocity(p Vec3) Vec3 {
	a, s := f.spread(p)
	return Vec3{X: 2 * (p.X*p.Z - a*p.Y), Y: 2 * (a*p.X + p.Y*p.Z), Z: a*a - p.X*p.X - p.Y*p.Y + p.Z*p.Z}.Scale(f.A / (s * s))
}

// State is the pressure and the density.
func (f Flow) State(p Vec3) (pressure, density float64) {
	_, s := f.spread(p)
	return -f.A * f.A * f.B / (s * s * s), 3 * f.B / s
}

// Carried is where the flow takes a point in some time, by five of Runge and Kutta's steps.
func (f Flow) Carried(p Vec3, t float64) Vec3 {
	const steps = 5
	h := t / steps
	for range steps {
		k1 := f.Velocity(p)
		k2 := f.Velocity(p.Plus(h/2, k1))
		k3 := f.Velocity(p.Plus(h/2, k2))
		p = p.Plus(h/6, k1.Plus(2, k2).Plus(2, k3).Add(f.Velocity(p.Plus(h, k3))))
	}
	return p
}

// The wavelengths of the lowest and the highest pressure, in nm.
const Reddest, Bluest = 640.0, 455.0

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// squashed is the hue and the brightness, each from 0 to 1, at a phase from 0 to 1. The brightness fades to nothing where
// the phase jumps.
func (f Flow) squashed(p Vec3, phase float64) (hue, brightness float64) {
	pressure, density := f.State(f.Carried(p, phase+0.3))
	weight := 1 - math.Abs(2*phase-1)
	return logistic(4 + pressure/30), weight * logistic(12*(density-0.3))
}

// Glow is the wavelength at a point, and the radiance that each unit of length adds, at a time of the flow's. It repeats
// after 1, and is the same all round the z axis.
func (f Flow) Glow(p Vec3, t float64) (nm, radiance float64) {
	first := t/2 - math.Floor(t/2)
	hue, brightness := f.squashed(p, first)
	otherHue, otherBrightness := f.squashed(p, first+0.5-math.Floor(first+0.5))
	nm = Reddest + (Bluest-Reddest)*(hue*brightness+otherHue*otherBrightness)/(brightness+otherBrightness)
	colour := spectrum.Match(nm) // the eye's liking for green is evened out
	edge := max(1-p.Dot(p)/(Extent*Extent), 0)
	return nm, 5 * (brightness + otherBrightness) * edge * edge / (colour.Peak() + 3*colour.Luminance())
}

// Drift is the velocity, over c, with which the gas at a point shifts its light: the flow's, scaled down.
func (c *Cloud) Drift(p Vec3) Vec3 {
	_, s := c.spread(p)
	return c.Velocity(p).Unit().Scale(c.Swirl / max(s, 1))
}

// The size of a baked flow: outwards from the z axis, along it, and in time.
const BakedOut, BakedAlong, BakedTimes = 64, 128, 24

// Bake is the mean of Glow in each cell, as two lines: one for the red half of the hues and one for the blue, since a
// single mean wavelength would make fine red and blue threads green. Each is its wavelength times its radiance, and its radiance.
func (f Flow) Bake() [][4]float32 {
	spots := [...]Vec3{{X: 0.125, Y: 0.625, Z: 0.375}, {X: 0.375, Y: 0.125, Z: 0.875}, {X: 0.625, Y: 0.875, Z: 0.625}, {X: 0.875, Y: 0.375, Z: 0.125}} // Y is the time
	cells := make([][4]float32, BakedOut*BakedAlong*BakedTimes)
	var times sync.WaitGroup
	for t := range BakedTimes {
		times.Go(func() {
			for i := range BakedOut * BakedAlong * len(spots) {
				at, spot := i/len(spots), spots[i%len(spots)]
				p := Vec3{X: (float64(at%BakedOut) + spot.X) / BakedOut, Z: 2*(float64(at/BakedOut)+spot.Z)/BakedAlong - 1}
				if p.Dot(p) < 1 {
					nm, radiance := f.Glow(p.Scale(Extent), (float64(t)+spot.Y)/BakedTimes)
					line := cells[t*BakedOut*BakedAlong+at][:]
					if nm < (Reddest+Bluest)/2 {
						line = line[2:]
					}
					line[0], line[1] = line[0]+float32(nm*radiance)/float32(len(spots)), line[1]+float32(radiance)/float32(len(spots))
				}
			}
		})
	}
	times.Wait()
	return cells
}
