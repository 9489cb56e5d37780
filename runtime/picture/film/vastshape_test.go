package film

import (
	"image"
	"runtime"
	"testing"

	"slowlight/runtime/world/worldtest"
)

// The bounds of a vast shape that accelerates reach far into the future, where a loop has legs without end.
func TestShadowsOnAVastShapeDoNotFollowALoopIntoTheFuture(t *testing.T) {
	const mostBytes = 150 << 20 // a million legs take more than twice this
	w := worldtest.Run(t, worldtest.Objects(
		"id: cart, kind: mover, position: [2, 0, -3], loop: true, "+
			"legs: [{duration: 1, velocity: [0.3c, 0.2c, 0]}, {duration: 1.5, velocity: [0, 0, 0.6c]}]",
		"id: dome, kind: mover, size: 5e6, "+
			"legs: [{proper_duration: 0.3, acceleration: [0, 0, -2]}, "+
			"{proper_duration: 0.7, acceleration: [1, 1, -2]}]",
		"id: lamp, kind: lamp, lit: true, reach: 4, position: [0, 1, -2]"))

	eachGLPath(t, func(t *testing.T) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		byGL(t, seenShot(t, w, 2, image.Pt(64, 36)))
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > mostBytes {
			t.Errorf("the picture took %d MB", taken>>20)
		}
	})
}
