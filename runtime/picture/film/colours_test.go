package film

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// wallShot has a wall in the middle of the picture that approaches at beta. At 0.6 the Doppler factor is 2.
func wallShot(t *testing.T, beta float64, material string, off scene.Effects) Shot {
	t.Helper()
	wall := fmt.Sprintf("id: wall, kind: mover, shape: box, size: [9, 9, 1], position: [0, 0, -9], "+
		"velocity: [0, 0, %vc], material: {%s, unlit: true}", beta, material)
	return squareShot(t, objectList(wall), 0, off)
}

func TestABlackBodyAtDoubleTheFrequencyIsTwiceAsHot(t *testing.T) {
	eachRenderer(t, func(t *testing.T, take taker) {
		warm := take(wallShot(t, 0, "temperature: 5800", 0)).middle()
		hot := take(wallShot(t, 0, "temperature: 11600", 0)).middle()
		approaching := func(off scene.Effects) spectrum.RGB {
			return take(wallShot(t, 0.6, "temperature: 5800", off)).middle()
		}
		sameColour(t, "approaching", approaching(0), hot, 0.005)
		sameColour(t, "no searchlight", approaching(scene.Searchlight), hot.Scale(1.0/16), 0.005)
		sameColour(t, "no Doppler shift", approaching(scene.Doppler), warm.Scale(16), 0.005)

		sky := squareShot(t, "sky: {temperature: 5800}\nplayer: {velocity: [0, 0, -0.6c]}", 0, 0)
		sameColour(t, "the sky ahead", take(sky).middle(), hot, 0.005)
	})
}

func TestAnApproachingClocksColourHasTheFactorOfItsRate(t *testing.T) {
	level := objectList("id: clock, kind: clock, shape: box, size: [9, 9, 1], position: [0, 2, -9], " +
		"velocity: [0, 0, 0.6c], material: {wavelength: 1100, unlit: true}")
	eachRenderer(t, func(t *testing.T, take taker) {
		sameColour(t, "1100 nm at D = 2", take(squareShot(t, level, 0, 0)).middle(), green550.Scale(16), 0.005)
	})
}

func TestPaintIsFaithfulAtRest(t *testing.T) {
	eachRenderer(t, func(t *testing.T, take taker) {
		shot := wallShot(t, 0, `color: "#ff8800", ir: 1, uv: 1`, 0)
		sameColour(t, "radiance", take(shot).middle(), spectrum.RGB{R: 1, G: 0.246201}, 0.002)

		shot.Linear = false
		shown := take(shot).Screen.RGBAAt(side/2, side/2)
		if shown.R != 0xff || shown.G < 0x87 || shown.G > 0x89 || shown.B > 1 || shown.A != 0xff {
			t.Errorf("on the screen it is %v", shown)
		}

		if lit := take(wallShot(t, 0.6, "color: black", 0)).litPixels(); len(lit) != 0 {
			t.Errorf("black shines in %d pixels", len(lit))
		}
	})
}

func TestAStarsFluxGoesAsDSquared(t *testing.T) {
	eachRenderer(t, func(t *testing.T, take taker) {
		flux := func(beta float64) float64 {
			w := worldtest.Run(t, fmt.Sprintf("sky: {stars: 1}\nplayer: {velocity: [0, 0, %vc], fov: 20}", -beta))
			w.Sky.Stars[0].Towards = spacetime.V(0, 0, -1)
			picture := take(shotOf(t, w, 0, squareSize, camera.Look{Off: scene.Doppler}))

			lit := picture.litPixels()
			if len(lit) > 9 {
				t.Errorf("the star covers %d pixels", len(lit))
			}
			sum := 0.0
			for _, pixel := range lit {
				sum += picture.at(pixel.X, pixel.Y).Luminance()
			}
			return sum
		}

		atRest := flux(0)
		worldtest.Near(t, "at D = 2", flux(0.6)/atRest, 4, 0.002)
		worldtest.Near(t, "at D = 1/3", flux(-0.8)/atRest, 1.0/9, 0.002)
	})
}

// Isotropic light gives a surface that faces its motion at β the irradiance γ²(1 + 8β/3 + 2β² - β⁴/3) times that at
// rest, and one that faces away the same with -β. With the Doppler shift off, a picture shows just that total.
func TestAmbientLightBrightensTheNose(t *testing.T) {
	wall := objectList("id: wall, kind: prop, on: player, size: [9, 9, 1], position: [0, 0, -9], " +
		"material: {color: white}")

	eachRenderer(t, func(t *testing.T, take taker) {
		for _, beta := range []float64{0.6, -0.6, 0.95} {
			plain := fmt.Sprintf("player: {velocity: [0, 0, %vc]}\n", beta) + wall
			ambient := "ambient: true\n" + plain

			square := beta * beta
			gain := (1 + 8*beta/3 + 2*square - square*square/3) / (1 - square)
			want := take(squareShot(t, plain, 0, scene.Doppler)).middle().Scale(gain)
			sameColour(t, fmt.Sprint("at ", beta), take(squareShot(t, ambient, 0, scene.Doppler)).middle(), want, 0.01)

			shifted := take(squareShot(t, ambient, 0, 0)).middle()
			if isBlue := shifted.B > shifted.R; isBlue != (beta > 0) {
				t.Errorf("at %vc it is %.3g: the nose must be blue, and the tail red", beta, shifted)
			}
		}
	})
}

func TestInfraredWritingShowsOnlyAtSpeed(t *testing.T) {
	eachRenderer(t, func(t *testing.T, take taker) {
		changedPixels := func(beta float64) int {
			plain := take(wallShot(t, beta, "color: gray", 0))
			written := take(wallShot(t, beta, "color: gray, text: HI, ink: {ir: 1}", 0))
			return plain.countDiffering(written, 0.1)
		}
		if changed := changedPixels(0); changed > 0 {
			t.Errorf("at rest the writing changes %d pixels", changed)
		}
		if changed := changedPixels(0.6); changed <= 100 {
			t.Errorf("at 0.6c the writing changes %d pixels", changed)
		}
	})
}

func TestExposureKeepsAFastViewFromWhiteAndBlack(t *testing.T) {
	const header = "sky: {color: skyblue, ir: 0.2, uv: 0.3}\nplayer: {velocity: [0, 0, -0.9c], look: %s}\n"
	ground := objectList("id: ground, kind: prop, shape: plate, size: 999, position: [0, -2, 0], " +
		"rotation: [-90, 0, 0], material: {color: green}")

	eachGLPath(t, func(t *testing.T) {
		for _, look := range []string{"[0, 0, -1]", "[1, 0, 0]", "[0, 0, 1]"} {
			shot := squareShot(t, fmt.Sprintf(header, look)+ground, 0, 0)
			shot.Linear = false
			screen := byGL(t, shot).Screen

			mean := 0.0
			for x, y := range pixels(squareSize) {
				c := screen.RGBAAt(x, y)
				mean += (float64(c.R) + float64(c.G) + float64(c.B)) / (3 * side * side)
			}
			if mean < 30 || mean > 225 {
				t.Errorf("towards %s the mean is %.0f of 255", look, mean)
			}
		}
	})
}

// The texture is green, with full red in every other pixel. So from afar it has half of full red.
func TestAFarPictureIsTheMeanOfItsPixels(t *testing.T) {
	const plate = "id: a, kind: prop, shape: plate, size: 6, position: [0, 0, -%d], " +
		"material: {texture: picture.png, unlit: true}"
	checks := func(x, y int) color.RGBA {
		return color.RGBA{R: uint8(255 * ((x + y) % 2)), G: 255, A: 255}
	}

	eachGLPath(t, func(t *testing.T) {
		for _, size := range []image.Point{{256, 256}, {512, 2}, {384, 160}} {
			for _, distance := range []int{30, 150} {
				w := startWithPicture(t, objectList(fmt.Sprintf(plate, distance)), size, checks)
				shot := seenShot(t, w, 0, squareSize)
				shot.Samples = 2 // one would read it at a point
				got := byGL(t, shot).middle()
				sameColour(t, fmt.Sprint(size, " at ", distance), got, spectrum.RGB{R: 0.5, G: 1}, 0.02)
			}
		}
	})
}
