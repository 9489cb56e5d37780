package spacetime

import "math"

// Root finds where f is zero between a and b, at which it has the values fa and fb of opposite signs.
// It runs to the last digit (the Illinois method, halving where that stalls).
func Root(f func(float64) float64, a, fa, b, fb float64) float64 {
	for i := 0; i < 300 && fa != 0 && fb != 0; i++ {
		x := a + (b-a)*(fa/(fa-fb))
		if lo, hi := min(a, b), max(a, b); i%8 == 7 || !(x > lo && x < hi) {
			if i%8 != 7 && x == b {
				x = math.Nextafter(b, a)
			} else {
				x = a + (b-a)/2
			}
			if !(x > lo && x < hi) {
				break
			}
		}
		fx := f(x)
		if (fx < 0) != (fb < 0) {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = x, fx
	}
	if fa == 0 {
		return a
	}
	return b
}

// Rise finds the zero of a rising function, searching outwards from guess in steps that start at step and
// double, but no further than [lo, hi]. It fails if f keeps its sign there.
func Rise(f func(float64) float64, guess, step, lo, hi float64) (float64, bool) {
	a := min(max(guess, lo), hi)
	fa := f(a)
	if fa == 0 {
		return a, true
	}
	step = max(math.Abs(step), 1e-15*math.Abs(a), 1e-300)
	if fa > 0 {
		step = -step
	}
	for range 80 {
		b := min(max(a+step, lo), hi)
		fb := f(b)
		if math.IsNaN(fb) || b == a {
			break
		}
		if fb == 0 || (fb < 0) != (fa < 0) {
			return Root(f, a, fa, b, fb), true
		}
		a, fa, step = b, fb, 2*step
	}
	return a, false
}

// Pursuit is how long something that leaves the origin at the given speed needs to meet a target that is at
// offset, and moves at beta. It fails if the target gets away.
func Pursuit(offset, beta Vec3, speed float64) (float64, bool) {
	targetSpeed := beta.Len()
	a, b, c := (speed-targetSpeed)*(speed+targetSpeed), offset.Dot(beta), offset.Dot(offset)
	if c == 0 {
		return 0, true
	}
	disc := b*b + a*c
	switch {
	case disc < 0 || (b >= 0 && a <= 0):
		return 0, false
	case b > 0:
		return (b + math.Sqrt(disc)) / a, true
	}
	return c / (math.Sqrt(disc) - b), true
}

// LightTime is the world time that light needs from a point to something that is now at offset from it, and
// has the four-velocity u. With u.S reversed it is the age of the light that arrives from that thing.
func LightTime(offset Vec3, u Vec4) float64 {
	along, square := u.S.Dot(offset), offset.Dot(offset)
	restDistance := math.Sqrt(square + along*along)
	if along >= 0 {
		return u.T * (restDistance + along)
	}
	return u.T * square / (restDistance - along)
}
