package film

import (
	"fmt"
	"image"
	"math"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

const hole = "id: hole, kind: black_hole, radius: 1"

// A shadowView looks at the sky from rest near the hole. Its angles are in degrees.
type shadowView struct {
	radius   float64        // the eye's Schwarzschild coordinate
	out      spacetime.Vec3 // the unit vector from the hole to the eye
	fromHole float64        // the angle at which it looks
	fov      float64
}

// check holds every pixel to a shadow with some angular radius, outside which the sky is evenly blueshifted.
func (v shadowView) check(t *testing.T, take taker, shadow float64) {
	t.Helper()
	const (
		pixelsAcross = 41
		middle       = pixelsAcross / 2
		tolerance    = 0.006 // degrees
	)

	sin, cos := math.Sincos(v.fromHole * degree)
	look := v.out.Scale(-cos).Plus(sin, v.out.Perpendicular())
	level := fmt.Sprintf("sky: {temperature: 3000}\nplayer: {position: %s, look: %s, fov: %v}\n%s",
		vector(v.out.Scale(v.radius)), vector(look), v.fov, objectList(hole))
	picture := take(seenShot(t, worldtest.Run(t, level), 0, image.Pt(pixelsAcross, pixelsAcross)))

	axes := spacetime.Facing(look)
	focal := pixelsAcross / 2.0 / math.Tan(v.fov*degree/2)
	sky := spectrum.NewBlackBody(3000 / math.Sqrt(1-1/v.radius))
	for x, y := range pixels(picture.Size) {
		ray := axes.Out(spacetime.V(float64(x-middle), float64(middle-y), -focal)).Unit()
		angle := math.Acos(max(min(-ray.Dot(v.out), 1), -1)) / degree
		if angle > shadow+tolerance {
			sameColour(t, fmt.Sprint("the sky at ", angle, " from ", v.radius), picture.at(x, y), sky.Shifted(1), 0.01)
		} else if angle < shadow-tolerance && largest(picture.at(x, y)) != 0 {
			t.Errorf("from %v radii there is light at %v°", v.radius, angle)
		}
		if t.Failed() {
			t.FailNow()
		}
	}
}

// Synge (1966): sin²θ = 27(1 - 1/r) / 4r².
func TestTheShadowHasSyngesAngleFromEveryDirection(t *testing.T) {
	shadowByRadius := map[float64]float64{10: 14.269, 1.5: 90, 1.1: 134.59, 1.01: 165.168}

	eachRenderer(t, func(t *testing.T, take taker) {
		for radius, shadow := range shadowByRadius {
			for _, out := range []spacetime.Vec3{{Z: 1}, {Y: -1}, spacetime.V(2, -3, 6).Unit()} {
				shadowView{radius: radius, out: out, fromHole: 0, fov: 160}.check(t, take, shadow)
				shadowView{radius: radius, out: out, fromHole: 180, fov: 160}.check(t, take, shadow)
				shadowView{radius: radius, out: out, fromHole: shadow, fov: 1}.check(t, take, shadow)
			}
		}
	})
}

// A ring's angle θ has θ² = 2r_s·D_ls / (D_l·D_s), since light is bent by 2r_s/b.
func TestASphereFarBehindAHoleIsAnEinsteinRing(t *testing.T) {
	const (
		edgeSlope = 0.004
		focal     = side / 2.0 / edgeSlope
		ringWidth = 20 / 2e5 // the sphere's angular radius
	)
	ringAngle := math.Sqrt(1e-5)
	level := fmt.Sprintf("player: {position: [0, 0, 1e5], fov: %v}\n", 2*math.Atan(edgeSlope)/degree) +
		objectList(hole, "id: a, kind: mover, position: [0, 0, -1e5], size: 40, material: {unlit: true}")

	eachRenderer(t, func(t *testing.T, take taker) {
		ring := take(squareShot(t, level, 0, 0)).litPixels()
		area := float64(len(ring))
		sumOfRadii := 0.0
		for _, pixel := range ring {
			sumOfRadii += math.Hypot(float64(pixel.X-side/2), float64(pixel.Y-side/2))
		}
		worldtest.Near(t, "its radius", sumOfRadii/area/focal, ringAngle, 0.006)
		worldtest.Near(t, "its area", area, 2*math.Pi*ringAngle*focal*ringWidth*focal, 0.05)
	})
}

// From far along its axis, a ring of the disc has D = √(1 - 1.5/r). Its hottest is at 49/36 of the inner edge.
func TestTheDiscIsKeplersAndBrighterWhereItApproaches(t *testing.T) {
	const ( // from both, a pixel is one radius
		fromAbove  = "player: {position: [0, 1e5, 0], look: [0, -1, 0], fov: 0.115165}\n"
		fromBeside = "player: {position: [0, 2e4, 1e5], look: [0, -0.2, -1], fov: 0.115}\n"
	)
	disc := objectList(hole + ", disc: {inner: 36, outer: 80, temperature: 5000}")
	hottest := spectrum.NewBlackBody(5000 * math.Sqrt(1-1.5/49))

	eachRenderer(t, func(t *testing.T, take taker) {
		above := take(squareShot(t, fromAbove+disc, 0, 0))
		sameColour(t, "the hottest ring", above.at(side/2+49, side/2), hottest.Shifted(1), 0.01)

		beside := take(squareShot(t, fromBeside+disc, 0, 0))
		approaching := beside.at(side/2-49, side/2).Luminance()
		receding := beside.at(side/2+49, side/2).Luminance()
		if approaching < 2*receding || receding == 0 {
			t.Errorf("it has %v where it approaches, and %v where it recedes", approaching, receding)
		}
	})
}

func TestGLMatchesTheTracerNearAHole(t *testing.T) {
	const header = "c: 1\nsky: {color: navy, ir: 0.1, horizon: {color: teal, ir: 0.3}}\n"
	things := objectList(
		hole+", disc: {axis: [0.2, 1, 0.3], outer: 5, streaks: 0.05}",
		"id: a, kind: mover, position: [0.5, 1, -7], size: 2, "+
			"material: {color: orange, ir: 0.5, uv: 0.5, pattern: checks}",
		"id: b, kind: mover, shape: box, position: [-6, 0, 0], orbit: {speed: 0.3c}, material: {temperature: 5000}",
		"id: floor, kind: prop, shape: plate, size: 80, position: [0, -5, 0], rotation: [-90, 0, 0], "+
			"material: {pattern: checks, cell: 8}",
		"id: c, kind: clock, position: [2, 3, 2], size: [2, 2, 0.2], material: {uv: 1}",
		"id: d, kind: mover, shape: ship, position: [3, -3, 1], size: 1.5, velocity: [-0.3c, 0, 0.2c], "+
			"material: {uv: 1, ir: 1}")

	for name, player := range map[string]string{
		"far":    "position: [0, 0, 16]",
		"moving": "position: [3, 1, 9], velocity: [-0.3c, 0, -0.4c], fov: 100",
		"low":    "position: [0, 0.3, 1.3], look: [1, 0, 1], fov: 120",
		"lowest": "position: [0, 0, 1.01], look: [0, 0, 1], fov: 40",
	} {
		for _, off := range []scene.Effects{0, scene.Doppler | scene.Searchlight} {
			t.Run(fmt.Sprint(name, off), func(t *testing.T) {
				w := worldtest.Run(t, header+"player: {"+player+"}\n"+things)
				compare(t, shotOf(t, w, 0, image.Pt(320, 200), camera.Look{Off: off}))
			})
		}
	}
}
