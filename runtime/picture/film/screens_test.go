package film

import (
	"image"
	"math"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// onScreen has a dome of 270°, and eyes that are half a metre apart.
func onScreen(p scene.Projection) camera.Look {
	return camera.Look{Screen: scene.Screen{Projection: p, Angle: 270, EyeSeparation: 0.5}}
}

func TestGLMatchesTheTracerOnEveryScreen(t *testing.T) {
	for p := scene.Dome; p < scene.Projections; p++ {
		t.Run(objects.Screens[p], func(t *testing.T) {
			w := worldtest.Run(t, randomScene(400+3*uint64(p), 0.7, "")+moreObjects("id: sun, kind: sun"))
			compare(t, shotOf(t, w, 1.3, image.Pt(320, 160), onScreen(p)))
		})
	}
}

// centroid is the mean place of the lit pixels that are between two columns.
func (p Picture) centroid(left, right int) (x, y float64) {
	count := 0.0
	for _, pixel := range p.litPixels() {
		if pixel.X >= left && pixel.X < right {
			x += float64(pixel.X) + 0.5
			y += float64(pixel.Y) + 0.5
			count++
		}
	}
	return x / count, y / count
}

func TestScreensPutADirectionWhereTheirFormulasSay(t *testing.T) {
	const tolerance = 0.7 // pixels
	size := image.Pt(360, 180)
	directions := []struct{ right, up float64 }{{0, 0}, {100, 20}, {-160, -30}, {-45, 35}, {30, 70}} // degrees

	eachRenderer(t, func(t *testing.T, take taker) {
		for _, d := range directions {
			sinRight, cosRight := math.Sincos(d.right * degree)
			sinUp, cosUp := math.Sincos(d.up * degree)
			place := spacetime.V(cosUp*sinRight, sinUp, -cosUp*cosRight).Scale(12)
			ball := "id: a, kind: mover, size: 1, material: {unlit: true}, position: " + vector(place)
			w := worldtest.Run(t, objectList(ball))

			check := func(p scene.Projection, wantX, wantY, pixelWidth float64) {
				x, y := take(shotOf(t, w, 0, size, onScreen(p))).centroid(0, size.X)
				if !(math.Hypot(pixelWidth*(x-wantX), y-wantY) < tolerance) {
					t.Errorf("%s puts %v at %.1f, %.1f, and not at %.1f, %.1f",
						objects.Screens[p], d, x, y, wantX, wantY)
				}
			}
			check(scene.Panorama, 180+d.right, 90-d.up, cosUp) // its pixels are narrow near the poles
			fromZenith := (90 - d.up) * 180 / 270              // in pixels
			check(scene.Dome, 180+fromZenith*sinRight, 90+fromZenith*cosRight, 1)
		}
	})
}

// What rides with the head has the parallax that it has at rest, however fast the head goes sideways.
func TestEachEyeHasItsOwnWorldline(t *testing.T) {
	const parallax = 100 * 0.25 / 2 // pixels: the focal length, times half of the eyes' distance, over the depth
	level := "player: {fov: 90, velocity: [0.9c, 0, 0]}\n" +
		objectList("id: a, kind: mover, on: player, position: [0, 0, -2], size: 0.2")

	eachRenderer(t, func(t *testing.T, take taker) {
		picture := take(shotOf(t, worldtest.Run(t, level), 1, image.Pt(400, 200), onScreen(scene.Stereo)))
		left, _ := picture.centroid(0, 200)
		right, _ := picture.centroid(200, 400)
		worldtest.Near(t, "the left eye's", left, 100+parallax, 0.003)
		worldtest.Near(t, "the right eye's", right, 300-parallax, 0.003)
	})
}

// From frame to frame the planet may not move by a tenth of a pixel.
func TestATelescopeHoldsAPlanetStill(t *testing.T) {
	w := worldtest.Start(t, builtIn(t, "solar-system"))
	w.Level.Daylight = 1 // so that the whole of the planet shows

	eachGLPath(t, func(t *testing.T) {
		for _, id := range []string{"jupiter", "neptune"} {
			planet := w.Ref(id)
			for frame := range 4 {
				spec := camera.From(w, objects.PlayerRef, w.Metres(1e6+float64(frame)/60), squareSize)
				spec.Telescope(w.Body(planet))
				alone := w.Without(func(r sim.Ref) bool { return r != planet })
				alone.Sky = new(surface.Sky)

				picture := byGL(t, Shot{World: alone, Views: spec.Views(), Samples: 1, Linear: true})
				x, y := picture.centroid(0, side)
				if !(math.Hypot(x-side/2.0, y-side/2.0) < 0.1) || len(picture.litPixels()) < side*side/2 {
					t.Errorf("in frame %d %s is at %.2f, %.2f", frame, id, x, y)
				}
			}
		}
	})
}
