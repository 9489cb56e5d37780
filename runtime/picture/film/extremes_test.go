package film

import (
	"fmt"
	"image"
	"testing"

	"slowlight/runtime/picture/camera"
	"slowlight/runtime/world/worldtest"
)

// Each body meets its joints at speed, where a mitre would be tilted far along its sharp bends.
func TestGLMatchesTheTracerAtTheEndsOfSharpBends(t *testing.T) {
	const (
		header = "sky: {color: navy}\nplayer: {position: [0, 2, 9], fov: 100}\n"
		mover  = "id: a, kind: mover, shape: box, material: {temperature: 9000}, "
	)
	for name, motion := range map[string]string{
		"swerve": "size: [16, 0.05, 12], legs: [{duration: 0.6, velocity: [0.7c, 0, 0]}, " +
			"{proper_duration: 0.5, acceleration: [0, -40, 0]}]",
		"shuttle": "size: [4, 4, 2], loop: true, legs: [{proper_duration: 0.15, acceleration: [90, 0, 0]}, " +
			"{proper_duration: 0.3, acceleration: [-80, 0, -30]}]",
	} {
		for _, seconds := range []float64{0.5, 1.2, 1.9} {
			t.Run(fmt.Sprint(name, "/", seconds), func(t *testing.T) {
				w := worldtest.Run(t, header+objectList(mover+motion))
				compare(t, shotOf(t, w, seconds, image.Pt(192, 56), camera.Look{Sight: camera.Both}))
			})
		}
	}
}

// The corners of so wide a picture have hundreds of times as many pixels in a radian as its middle.
func TestGLMatchesTheTracerInAWideViewNearAHole(t *testing.T) {
	level := "player: {position: [1, 2, 6], fov: 165}\n" + objectList(hole,
		"id: deck, kind: prop, shape: box, position: [-2, -3, -3], size: [18, 0.05, 22]")
	compare(t, seenShot(t, worldtest.Run(t, level), 0, image.Pt(96, 56)))
}

// Radiances add, and the tones that they are mapped to do not. So this is asked of the picture for the screen.
func TestStarsOverALitSkyAreAsBrightAsTracedOnes(t *testing.T) {
	const tolerance = 3 // steps of 255: the sky and the star are each rounded, and sRGB is a cubic

	level := "sky: {color: \"#304878\", horizon: {color: \"#785030\"}, stars: 3000}\nplayer: {fov: 10}\n"
	shot := squareShot(t, level, 0, 0)
	shot.Linear = false
	traced := byTracer(t, shot).Screen

	eachGLPath(t, func(t *testing.T) {
		drawn := byGL(t, shot).Screen
		for x, y := range pixels(squareSize) {
			got, want := drawn.RGBAAt(x, y), traced.RGBAAt(x, y)
			if step := int(got.G) - int(want.G); max(step, -step) > tolerance {
				t.Fatalf("pixel %d, %d is %v, and traced %v", x, y, got, want)
			}
		}
	})
}
