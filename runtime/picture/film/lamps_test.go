package film

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// The eye of groundLevel is so high above the ground, and each pixel spans so much of it, in metres.
const (
	eyeHeight   = 20.0
	groundPixel = 0.1
)

// groundLevel has no daylight, and white ground that is seen from above its middle, with x to the right.
func groundLevel(entries ...string) string {
	const ground = "id: ground, kind: prop, shape: plate, size: 90, rotation: [-90, 0, 0], " +
		"material: {color: white, ir: 1}"

	fov := 2 * math.Atan(side*groundPixel/2/eyeHeight) / degree
	player := fmt.Sprintf("player: {position: [0, %v, 0], look: [0, -1, 0], fov: %v}\n", eyeHeight, fov)
	return "daylight: 0\nduration: 9\n" + player + objectList(entries...) + moreObjects(ground)
}

// wantEdges checks the x at which the middle row of the ground turns from dark to light or back, to half a pixel.
func wantEdges(t *testing.T, p Picture, want ...float64) {
	t.Helper()
	isLit := func(column int) bool { return largest(p.at(column, side/2)) > 0 }

	var got []float64
	for column := 1; column < side; column++ {
		if isLit(column) != isLit(column-1) {
			got = append(got, (float64(column-side/2)-0.5)*groundPixel)
		}
	}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= 0.51*groundPixel }) {
		t.Errorf("the edges are at %.2f, not %.2f", got, want)
	}
}

// The flash's edge is where the way from the lamp to the eye is as long as light has had: an ellipse. With the lamp at
// the height h and the eye at H above one point, √(x² + h²) = (L² + h² - H²) / 2L.
func TestAFlashSpreadsOverTheGroundAsAnEllipseSays(t *testing.T) {
	const h = 3.0
	level := groundLevel(
		"id: lamp, kind: lamp, position: [0, 3, 0], size: 0.01, reach: 3, hold: 0.2, material: {temperature: 6500}",
		"id: timer, kind: clock, position: [0, 3, 0], size: 0.01, at: [0]",
		"id: w, kind: wire, from: timer, to: lamp")
	reached := func(fromLamp float64) float64 { return math.Sqrt(fromLamp*fromLamp - h*h) }
	seen := func(way float64) float64 { return reached((way*way + h*h - eyeHeight*eyeHeight) / (2 * way)) }

	eachRenderer(t, func(t *testing.T, take taker) {
		delayed := take(squareShot(t, level, 2.9, 0))
		delayed.setRadiance(side/2, side/2, spectrum.RGB{}) // the lamp itself
		wantEdges(t, delayed, -seen(29), -seen(27), seen(27), seen(29))

		instant := take(squareShot(t, level, 0.7, scene.Delay))
		wantEdges(t, instant, -reached(7), -reached(5), reached(5), reached(7))
	})
}

// Under a sun straight above, a plate at the height h shades x at time t if |x - β(t - h)| < L/2γ. The eye sees x as it
// was √(x² + H²) ago.
func TestAMovingPlatesShadowIsContractedAndLate(t *testing.T) {
	const (
		beta       = 0.6
		h          = 25.0
		halfLength = 2 * 0.8 // contracted
		now        = 50.0    // in metres; 5 s
	)
	level := groundLevel(
		"id: sun, kind: sun, direction: [0, -1, 0]",
		"id: roof, kind: mover, shape: plate, size: 4, position: [0, 25, 0], rotation: [-90, 0, 0], "+
			"velocity: [0.6c, 0, 0]")
	edge := func(offset float64) float64 { // solves x - k = -β√(x² + H²)
		k := offset + beta*(now-h)
		return (k - beta*math.Sqrt(k*k+(1-beta*beta)*eyeHeight*eyeHeight)) / (1 - beta*beta)
	}

	eachRenderer(t, func(t *testing.T, take taker) {
		wantEdges(t, take(squareShot(t, level, 5, 0)), edge(-halfLength), edge(halfLength))
	})
}

func TestALampsLightFallsOff(t *testing.T) {
	level := groundLevel(
		"id: lamp, kind: lamp, lit: true, position: [3, 4, 0], size: 0.1, reach: 2, material: {temperature: 6504}")
	want := spectrum.RGB{R: 1, G: 1, B: 1}.Scale(4.0 / 25 * 0.8)

	eachRenderer(t, func(t *testing.T, take taker) {
		sameColour(t, "5 m away, at a cosine of 0.8", take(squareShot(t, level, 0, 0)).middle(), want, 0.005)
	})
}

// A wall comes at the lamp and the eye with D = 1.25. In its frame the line is at 687.5 nm, and the flux D² as great.
func TestALampsLightIsShiftedTwice(t *testing.T) {
	const doppler, beta = 1.25, 9.0 / 41
	level := func(beta, nm float64) string {
		return "daylight: 0\n" + objectList(
			fmt.Sprintf("id: lamp, kind: lamp, lit: true, position: [0, 0, 1], size: 0.1, reach: 10, "+
				"material: {wavelength: %v}", nm),
			fmt.Sprintf("id: wall, kind: mover, shape: plate, size: 9, position: [0, 0, %v], velocity: [0, 0, %vc], "+
				"material: {color: white}", -9*(1-beta), beta))
	}
	white := spectrum.NewPaint(spectrum.RGB{R: 1, G: 1, B: 1}, 0, 0)

	eachRenderer(t, func(t *testing.T, take taker) {
		atRest := take(squareShot(t, level(0, 550), 0, 0)).middle()
		sameColour(t, "at rest", atRest, green550.Scale(white.Reflectance(550)), 0.005)

		approaching := take(squareShot(t, level(beta, 550*doppler*doppler), 0, 0)).middle()
		sameColour(t, "approaching", approaching, green550.Scale(white.Reflectance(687.5)*math.Pow(doppler, 6)), 0.005)
	})
}

// With dim daylight paint is lit even if there is no lamp, and its motion through ambient light makes that spectral.
func TestDimAmbientDaylightNeedsNoLamp(t *testing.T) {
	mover := objectList("id: a, kind: mover, size: 3, position: [0, 0, -6], velocity: [0.3c, 0, 0]")
	compare(t, squareShot(t, "daylight: 0.5\nambient: true\n"+mover, 0, 0))
}

// lightings is the objects that light a random scene, in several ways.
var lightings = [][]string{
	{"id: l, kind: sun, direction: [0.3, -1, 0.2]"},
	{"id: l, kind: lamp, lit: true, reach: 9, position: [1, 2, 0], material: {temperature: 6504}"},
	{"id: l, kind: lamp, lit: true, reach: 9, position: [1, 2, 0], velocity: [0.3c, 0, 0.4c], " +
		"material: {color: orange, ir: 0.5}"},
	{"id: l, kind: lamp, lit: true, reach: 9, position: [2, 0, 0], orbit: {speed: 0.4c}, " +
		"material: {temperature: 3500}"},
	{
		"id: l, kind: lamp, reach: 9, hold: 0.3, position: [0, 2, 0], material: {wavelength: 560}",
		"id: m, kind: sun, velocity: [0.4c, 0, 0], temperature: 5000, strength: 0.3",
		"id: d, kind: door, hold: 0.3, position: [0, 0, -4], size: [5, 5, 0.2]",
		"id: t, kind: clock, position: [0, 3, 0], at: [-4, -3, -2, -1, 0]",
		"id: w, kind: wire, from: t, to: l",
		"id: v, kind: wire, from: t, to: d",
	},
}

func TestGLMatchesTheTracerUnderLamps(t *testing.T) {
	const floor = "id: floor, kind: prop, size: [60, 1, 60], position: [0, -7, 0], " +
		"material: {color: wheat, ir: 0.5, uv: 0.5}"

	variants := []struct {
		look   camera.Look
		header string
	}{
		{},
		{},
		{look: camera.Look{Sight: camera.Measured}},
		{look: camera.Look{Off: scene.Contraction | scene.Searchlight}, header: "ambient: true\n"},
		{look: camera.Look{Off: scene.Delay}},
	}

	for i, lighting := range lightings {
		for _, k := range []int{0, 1 + i%4} { // not every pair, since each has shaders of its own to compile
			t.Run(fmt.Sprint(i, "/", k), func(t *testing.T) {
				seed := uint64(301 + 3*(5*i+k) + k%2*2) // for an odd k, a multiple of 3, which has a room
				level := randomScene(seed, 0.6, "daylight: 0.2\n"+variants[k].header)
				w := worldtest.Run(t, level+moreObjects(lighting...)+moreObjects(floor))
				compare(t, shotOf(t, w, 1.3, image.Pt(200, 130), variants[k].look))
			})
		}
	}
}

// Most parts of the room have some lamps with casters, and some with none. One lamp is larger, and touches the wall.
func TestGLMatchesTheTracerUnderManyLampsOfDaylight(t *testing.T) {
	const lamp = "kind: lamp, lit: true, reach: 2, material: {temperature: 6500}, "
	w := worldtest.Run(t, "daylight: 0.1\nplayer: {velocity: [0, 0, -0.2c]}\n"+objectList(
		"id: room, kind: prop, shape: box, size: [14, 6, 30]",
		"id: pillar, kind: prop, shape: cylinder, size: [1, 6, 1], position: [2, 0, -7]",
		"id: row, "+lamp+"size: 0.3, position: [-2, 1, -3], repeat: {count: 4, step: [1, -1.3, -3]}",
		"id: large, "+lamp+"size: 3, position: [6.5, 0, -9]"))
	compare(t, seenShot(t, w, 0, image.Pt(400, 225)))
}

// The Doppler factor changes so much along each of these that its colours are fitted in many parts.
func TestGLMatchesTheTracerOnLongFastSolidsInTheSun(t *testing.T) {
	w := worldtest.Run(t, "daylight: 0.4\n"+objectList(
		"id: sun, kind: sun, direction: [0.4, -0.6, -0.7]",
		"id: belt, kind: mover, shape: box, size: [30, 2, 2], position: [5, -2, -9], velocity: [0.6c, 0, 0], "+
			"material: {color: orange, ir: 0.6, uv: 0.4, pattern: checks, cell: 2}",
		"id: beam, kind: mover, shape: wedge, size: [20, 2, 2], position: [-5, 1, -8], velocity: [-0.7c, 0, 0], "+
			"material: {color: teal, ir: 0.3, uv: 0.7}"))
	compare(t, seenShot(t, w, 0, image.Pt(320, 180)))
}
