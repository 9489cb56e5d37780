package annotate

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// Speed is that of a four-velocity as a picture gives it: over c, and in metres a second. The latter is rounded to a
// micrometre a second, so that what rounding errors leave of a stop shows as 0.
func Speed(u spacetime.Vec4, c float64) (beta, speed float64) {
	const stepsPerUnit = 1e6

	beta = u.Beta().Len()
	speed = math.Round(beta*c*stepsPerUnit) / stepsPerUnit
	if speed == 0 {
		return 0, 0
	}
	return beta, speed
}
