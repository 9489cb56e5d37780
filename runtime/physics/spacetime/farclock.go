package spacetime

import "math"

// farClock estimates the point's proper time at a carrier's time tc that is further round an orbit than any run may
// go, so that integrating would never end. An alarm may be set for such a time, and a very far eye may see one. It
// goes by the mean rate over the list's first knots, and fails if tc is near enough for knotBefore.
func (c *riderCurve) farClock(list *[]clockKnot, sign, tc float64) (tau float64, isFar bool) {
	const (
		farSteps      = 2e7  // a run may go round a million times, in 13 steps each
		knotsAveraged = 4096 // more would give a better mean, and take longer
		steadySpread  = 100  // under a steady acceleration the steps grow by far more, and soon reach any time
	)

	first := (*list)[0]
	span := tc - first.carrierTime
	step := c.firstStep(*list)
	if !(math.Abs(span) > farSteps*step) {
		return 0, false
	}

	last := c.knotBefore(list, sign, first.carrierTime+sign*step*knotsAveraged)
	if c.carrierStep(last.carrierTime) > steadySpread*step {
		return 0, false
	}
	meanRate := (last.tau - first.tau) / (last.carrierTime - first.carrierTime)
	return first.tau + meanRate*span, true
}

// firstStep is the carrierStep at a list's first knot. Once there is a second, it need not be worked out.
func (c *riderCurve) firstStep(knots []clockKnot) float64 {
	if len(knots) > 1 {
		return math.Abs(knots[1].carrierTime - knots[0].carrierTime)
	}
	return c.carrierStep(knots[0].carrierTime)
}
