package film

import (
	"fmt"
	"image"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/world/worldtest"
)

// Two copies, one from above and one from below, show every side of a primitive. Each has a pattern, and a shadow from
// a sun and another from a lamp.
func TestGLMatchesTheTracerOnEachPrimitive(t *testing.T) {
	const solid = "id: %v-%s, kind: prop, shape: %[1]v, size: [2.6, 3, 2.2], position: %[3]s, rotation: %s, " +
		"material: {color: orange, pattern: checks, cell: 0.7}"

	for primitive := range shape.Model {
		t.Run(primitive.String(), func(t *testing.T) {
			level := "daylight: 0.3\nplayer: {position: [0, 0, 7]}\n" + objectList(
				fmt.Sprintf(solid, primitive, "above", "[-2, 1.5, 0]", "[25, 35, 10]"),
				fmt.Sprintf(solid, primitive, "below", "[2, 1.5, 0]", "[-40, 205, -15]"),
				"id: wall, kind: prop, shape: plate, size: 40, position: [0, 0, -3]",
				"id: sun, kind: sun, direction: [0.2, -1.3, -1]",
				"id: lamp, kind: lamp, lit: true, reach: 8, position: [0, 2, 4], size: 0.1, "+
					"material: {temperature: 6504}")
			compare(t, seenShot(t, worldtest.Run(t, level), 0, image.Pt(160, 120)))
		})
	}
}
