package shadow

import (
	"testing"

	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/world/worldtest"
)

// The sun shines straight down. In the frame of what moves along x at β, its light leans back by the angle asin β.
// So at 0.6c, what is 8 m above the car shades it from 6 m ahead in that frame, which is 4.8 m in the world's.
func TestACompanionIsListedJustIfItsShadowFallsOnTheBody(t *testing.T) {
	const moving = "kind: mover, velocity: [0.6c, 0, 0], "
	s := look(t, "duration: 1\n"+worldtest.Objects(
		"id: sun, kind: sun, direction: [0, -1, 0]",
		"id: car, "+moving+"shape: car, size: [2, 1, 1], position: [12, -2, -20]",
		"id: ahead, "+moving+"size: [3, 0.1, 3], position: [16.8, 6, -20]",
		"id: overhead, "+moving+"size: [3, 0.1, 3], position: [12, 6, -20]",
	), 60)

	images := 0
	eachImageOf(s, "car", func(lighter *Lighter, im *tessellate.Image) {
		images++
		lighter.Begin(im)
		listed := map[string]int{}
		for _, c := range lighter.casters {
			listed[c.body.ID]++
		}
		if listed["ahead"] != 1 || listed["overhead"] != 0 {
			t.Errorf("a part of the car has the casters %v", listed)
		}
	})
	if images < 2 {
		t.Errorf("the car has %d images", images)
	}
}
