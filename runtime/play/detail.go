package play

// detail lowers the resolution where a machine cannot keep up, and raises it again when it can.
type detail struct {
	step        int
	sum, frames float64 // of the frames since the last decision
	before      float64 // the mean frame at the step above, just after a step down
	rest        float64 // seconds to wait, after a step down that did not help
}

var detailShares = [...]float64{1, 0.75, 0.5}

// share is that of the picture's width and height.
func (d *detail) share() float64 { return detailShares[d.step] }

// count takes the seconds that a frame took.
func (d *detail) count(seconds float64) {
	const evidence, slow, quick, patience = 1.0, 1.0 / 28, 1.0 / 40, 20 // seconds
	d.sum, d.frames, d.rest = d.sum+seconds, d.frames+1, d.rest-seconds
	if d.sum < evidence {
		return
	}
	mean, before := d.sum/d.frames, d.before
	switch d.sum, d.frames, d.before = 0, 0, 0; {
	case before > 0 && mean > 0.9*before: // it is not the pixels that take the time
		d.step, d.rest = d.step-1, patience
	case mean > slow && d.step < len(detailShares)-1 && (d.step > 0 || d.rest <= 0):
		d.step, d.before = d.step+1, mean
	case before > 0:
		d.rest = patience
	case d.step > 0 && d.rest <= 0 && mean < quick: // the screen's own rate hides how much time is to spare, so it tries
		d.step--
	}
}
