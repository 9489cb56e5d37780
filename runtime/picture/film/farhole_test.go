package film

import (
	"fmt"
	"image"
	"math"
	"testing"

	"slowlight/runtime/world/worldtest"
)

// Far from a hole, light is straight: a ball of radius R at a distance d fills a cone of the half-angle asin(R/d).
func TestABallFarFromAHoleHasItsFlatOutline(t *testing.T) {
	const focal = side / 2.0 * math.Sqrt2 // that of the field of view below
	fov := 2 * math.Atan(1/math.Sqrt2) / degree

	for _, tc := range []struct {
		name                   string
		fromHole, distance     float64
		radius                 float64
		lookX, lookZ, holeSize float64
	}{
		{"up a tower", 6.371e6, 4, 1, 0, 1, 8.87e-3},
		{"down a tower", 6.371e6, 2.25, 1, 0, -1, 8.87e-3},
		{"sideways at an AU", 1.5e11, 2.25, 1, 1, 0, 1e-3},
		{"beyond the hole", 7e7, 1e8, 1e7, 0, -1, 8.87e-3},
	} {
		t.Run(tc.name, func(t *testing.T) {
			level := fmt.Sprintf("player: {position: [0, 0, %v], look: [%v, 0, %v], fov: %v}\n",
				tc.fromHole, tc.lookX, tc.lookZ, fov) + objectList(
				fmt.Sprint("id: hole, kind: black_hole, radius: ", tc.holeSize),
				fmt.Sprintf("id: ball, kind: mover, position: [%v, 0, %v], size: %v, material: {unlit: true}",
					tc.distance*tc.lookX, tc.fromHole+tc.distance*tc.lookZ, 2*tc.radius))
			pixels := focal * math.Tan(math.Asin(tc.radius/tc.distance))

			eachRenderer(t, func(t *testing.T, take taker) {
				area := float64(len(take(squareShot(t, level, 0, 0)).litPixels()))
				worldtest.Near(t, "its radius in pixels", math.Sqrt(area/math.Pi), pixels, 0.1/pixels)
			})
		})
	}
}

func TestGLMatchesTheTracerAtEveryScale(t *testing.T) {
	const (
		sky    = "sky: {color: navy, horizon: {color: teal}}\n"
		checks = "material: {color: orange, ir: 0.5, uv: 0.5, pattern: checks"
	)
	for name, level := range map[string]string{
		"in a vast room": "player: {position: [1, 2, 9]}\n" + objectList(hole,
			"id: room, kind: prop, position: [3, -1, -12], size: 2e6, "+checks+", cell: 4e5}"),
		"on a far floor": "player: {position: [0, 1e7, 3]}\n" + objectList(
			"id: hole, kind: black_hole, radius: 0.001",
			"id: floor, kind: prop, position: [0, 9999998, 0], size: [30, 1, 30], "+checks+", cell: 3}",
			"id: box, kind: mover, shape: box, position: [2, 1e7, -2], orbit: {speed: 0.3c, center: [0, 1e7, 0]}, "+
				checks+"}"),
		"through a telescope": "player: {position: [0, 0, 1e7], fov: 2e-4}\n" + objectList(hole,
			"id: moon, kind: mover, position: [8, 0, 0], size: 2, velocity: [0, 0.267c, 0], "+checks+"}"),
	} {
		t.Run(name, func(t *testing.T) {
			compareAllowing(t, seenShot(t, worldtest.Run(t, sky+level), 0, image.Pt(160, 100)), 1000)
		})
	}
}
