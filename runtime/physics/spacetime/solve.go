package spacetime

import "math"

// Root finds where f is zero between a and b, at which it has the values fa and fb of opposite signs. It runs to the
// last digit, by Anderson and Björck's false position (1973), and halves the bracket now and then in case that stalls.
func Root(f func(float64) float64, a, fa, b, fb float64) float64 {
	const (
		maxSteps        = 300 // a smooth f takes under ten
		stepsPerHalving = 10
		// A step that leaves more of f than this says little about its slope, and the Illinois method's is taken.
		maxRemainder = 0.5
	)

	for step := 1; step <= maxSteps && fa != 0 && fb != 0; step++ {
		lo, hi := min(a, b), max(a, b)
		x := a + (b-a)*(fa/(fa-fb))
		switch {
		case step%stepsPerHalving == 0:
			x = a + (b-a)/2
		case x > lo && x < hi: // the secant will do
		case x == b: // the root is within rounding of b
			x = math.Nextafter(b, a)
		default:
			x = a + (b-a)/2
		}
		if !(x > lo && x < hi) { // no float64 is left between the two
			break
		}

		fx := f(x)
		switch {
		case (fx < 0) != (fb < 0):
			a, fa = b, fb
		case fx/fb < maxRemainder:
			fa *= 1 - fx/fb
		default:
			fa /= 2
		}
		b, fb = x, fx
	}

	if fa == 0 {
		return a
	}
	return b
}

// RisingRoot finds the zero of a function that rises about as fast as its argument, by a search outwards from a guess.
func RisingRoot(f func(float64) float64, guess float64) (float64, bool) {
	return risingRootWithin(f, guess, f(guess), -forever, forever)
}

// RisingRootByStep is RisingRoot for a function of any scale, with the size of the first step.
func RisingRootByStep(f func(float64) float64, guess, step float64) (float64, bool) {
	return searchOutwards(f, guess, f(guess), step, -forever, forever)
}

// risingRootWithin is RisingRoot from lo to hi, and from a guess at which f is known.
func risingRootWithin(f func(float64) float64, guess, atGuess, lo, hi float64) (float64, bool) {
	return searchOutwards(f, guess, atGuess, atGuess, lo, hi)
}

// searchOutwards goes from a, where a rising function has the value fa, in steps that double, but no further than from
// lo to hi. It fails if f keeps its sign there.
func searchOutwards(f func(float64) float64, a, fa, step, lo, hi float64) (float64, bool) {
	const (
		maxDoublings    = 80    // the search then spans 10²⁴ first steps
		minRelativeStep = 1e-15 // a few roundings of the guess, so that a step moves it
		minStep         = 1e-300
	)

	if fa == 0 {
		return a, true
	}
	step = max(math.Abs(step), minRelativeStep*math.Abs(a), minStep)
	if fa > 0 {
		step = -step
	}

	for range maxDoublings {
		b := min(max(a+step, lo), hi)
		fb := f(b)
		if math.IsNaN(fb) || b == a {
			break
		}
		if fb == 0 || (fb < 0) != (fa < 0) {
			return Root(f, a, fa, b, fb), true
		}
		a, fa = b, fb
		step *= 2
	}
	return a, false
}
