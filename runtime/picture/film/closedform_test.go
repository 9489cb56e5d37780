package film

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// wall fills the middle of the picture, and approaches at beta.
func wall(t *testing.T, beta float64, material string, off scene.Effects) Shot {
	return square(t, list(fmt.Sprintf("id: wall, kind: mover, shape: box, size: [9, 9, 1], position: [0, 0, -9], velocity: [0, 0, %vc], material: {%s, unlit: true}", beta, material)), 0, off)
}

func TestABlackBodyAtDoubleTheFrequencyIsTwiceAsHot(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		hot := take(wall(t, 0, "temperature: 11600", 0)).middle()
		sameColour(t, "approaching", take(wall(t, 0.6, "temperature: 5800", 0)).middle(), hot, 0.005)
		sameColour(t, "no searchlight", take(wall(t, 0.6, "temperature: 5800", scene.Searchlight)).middle(), hot.Scale(1.0/16), 0.005)
		sameColour(t, "no Doppler shift", take(wall(t, 0.6, "temperature: 5800", scene.Doppler)).middle(), take(wall(t, 0, "temperature: 5800", 0)).middle().Scale(16), 0.005)
		sky := square(t, "sky: {temperature: 5800}\nplayer: {velocity: [0, 0, -0.6c]}", 0, 0)
		sameColour(t, "the sky ahead", take(sky).middle(), hot, 0.005)
	})
}

func TestAnApproachingClocksColourHasTheFactorOfItsRate(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		clock := square(t, list("id: clock, kind: clock, shape: box, size: [9, 9, 1], position: [0, 2, -9], velocity: [0, 0, 0.6c], material: {wavelength: 1100, unlit: true}"), 0, 0)
		// CIE 1931 at 550 nm is X 0.43345, Y 0.99495, Z 0.00875.
		green := spectrum.RGB{R: -0.12918, G: 1.44674, B: -0.16959}
		sameColour(t, "1100 nm at D = 2", take(clock).middle(), green.Scale(16), 0.005)
	})
}

func TestPaintIsFaithfulAtRest(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		shot := wall(t, 0, `color: "#ff8800", ir: 1, uv: 1`, 0)
		sameColour(t, "radiance", take(shot).middle(), spectrum.RGB{R: 1, G: 0.246201}, 0.002)
		shot.Linear = false
		if c := take(shot).Screen.RGBAAt(side/2, side/2); c.R != 0xff || c.G < 0x87 || c.G > 0x89 || c.B > 1 || c.A != 0xff {
			t.Errorf("on the screen it is %v", c)
		}
		if n := take(wall(t, 0.6, "color: black", 0)).lit(func(int, int) {}); n != 0 {
			t.Errorf("black shines in %d pixels", n)
		}
	})
}

// rayAt is the unit direction of a pixel's centre in a square picture.
func rayAt(x, y int, fov float64) spacetime.Vec3 {
	return spacetime.V(float64(x-side/2), float64(side/2-y), -side/2.0/math.Tan(fov*math.Pi/360)).Unit()
}

// In the sphere's frame the eye sees a cone of half-angle asin(R/d). Aberration takes its two edges in the plane of
// motion to the ends of a circle's diameter.
func TestAFastSphereKeepsARoundOutline(t *testing.T) {
	for _, beta := range []float64{0.6, 0.9, 0.99} {
		both(t, func(t *testing.T, take func(Shot) Picture) {
			const radius, miss, fov = 2.0, 10.0, 40.0
			p := take(square(t, fmt.Sprintf("player: {fov: %v}\n", fov)+list(fmt.Sprintf(
				"id: ball, kind: mover, size: %v, position: [%v, 0, %v], velocity: [%vc, 0, 0], material: {temperature: 9000, unlit: true}", 2*radius, beta*miss, -miss, beta)), 0, 0))
			along := beta * miss / math.Sqrt(1-beta*beta)
			centre, half := math.Atan2(miss, along), math.Asin(radius/math.Hypot(miss, along))
			seen := func(angle float64) float64 { return math.Acos((math.Cos(angle) - beta) / (1 - beta*math.Cos(angle))) }
			lo, hi := seen(centre-half), seen(centre+half)
			axis, pixel := spacetime.V(math.Cos((lo+hi)/2), 0, -math.Sin((lo+hi)/2)), fov*math.Pi/180/side
			for i := range side * side {
				x, y := i%side, i/side
				if out := math.Acos(rayAt(x, y, fov).Dot(axis)) - (hi-lo)/2; math.Abs(out) > pixel/10 && (out < 0) != (p.at(x, y).G > 0) {
					t.Fatalf("at %vc pixel %d, %d is wrong, %.2f pixels from the outline", beta, x, y, out/pixel)
				}
			}
		})
	}
}

// ends gives the slopes of the first and last lit pixels in the middle row.
func ends(p Picture, fov float64) (left, right float64) {
	first, last := side, -1
	p.lit(func(x, y int) {
		if y == side/2 {
			first, last = min(first, x), max(last, x)
		}
	})
	perPixel := 2 * math.Tan(fov*math.Pi/360) / side
	return (float64(first-side/2) - 0.5) * perPixel, (float64(last-side/2) + 0.5) * perPixel
}

func TestEachEffectChangesOnlyItsOwnPart(t *testing.T) {
	// Light from an end that is at x now left it at x - βa, where a² = (x - βa)² + 10².
	delayed := func(x float64) float64 { return x - 0.6*(math.Sqrt(x*x+64)-0.6*x)/0.64 }
	rod := "id: rod, kind: mover, shape: plate, size: [5, 1, 1], position: [3, 0, -10], material: {temperature: 9000}"
	aberrated := func(x float64) float64 { return 1.25 * (x + 0.6*math.Hypot(x, 10)) }
	moving, flying := "player: {fov: 120}\n"+list(rod+", velocity: [0.6c, 0, 0]"), "player: {fov: 120, velocity: [0.6c, 0, 0]}\n"+list(rod)
	both(t, func(t *testing.T, take func(Shot) Picture) {
		check := func(name string, s Shot, wantLeft, wantRight float64) {
			pixel := 2 * math.Sqrt(3) / side
			if left, right := ends(take(s), 120); math.Abs(left-wantLeft/10) > 0.51*pixel || math.Abs(right-wantRight/10) > 0.51*pixel {
				t.Errorf("%s: from %.2f to %.2f, want %.2f to %.2f", name, 10*left, 10*right, wantLeft, wantRight)
			}
		}
		check("all on", square(t, moving, 0, 0), delayed(1), delayed(5))
		check("no contraction", square(t, moving, 0, scene.Contraction), delayed(0.5), delayed(5.5))
		check("no delay", square(t, moving, 0, scene.Delay), 1, 5)
		check("neither", square(t, moving, 0, scene.Delay|scene.Contraction), 0.5, 5.5)
		check("a moving eye", square(t, flying, 0, 0), aberrated(0.5), aberrated(5.5))
		check("no aberration", square(t, flying, 0, scene.Aberration), 0.5, 5.5)
		check("measured by a moving eye", shotOf(t, worldtest.Run(t, flying), 0, side, side, scene.Look{Sight: scene.Measured}), 0.4, 4.4)
	})
}

func TestABodyIsSeenUntilTheLightOfItsEndArrives(t *testing.T) {
	// Its centre decays at t = 2.5 s, 14 m away. The light from its far side, a metre behind, is 0.2 s later.
	level := list("id: gun, kind: sender, size: 0.01, position: [0, 0, 1], direction: [0, 0, -1], speed: 0.6c, at: [0], lifetime: 2, body: {size: 2, material: {temperature: 9000}}")
	both(t, func(t *testing.T, take func(Shot) Picture) {
		for seconds, there := range map[float64]bool{3: true, 3.89: true, 4.09: true, 4.11: false, 5: false} {
			if got := take(square(t, level, seconds, 0)).middle().G > 0; got != there {
				t.Errorf("at %v s: seen %v", seconds, got)
			}
		}
	})
}

func TestAStarsFluxGoesAsDSquared(t *testing.T) {
	flux := func(take func(Shot) Picture, beta float64) (sum float64) {
		w := worldtest.Run(t, fmt.Sprintf("sky: {stars: 1}\nplayer: {velocity: [0, 0, %vc], fov: 20}", -beta))
		w.Sky.Stars[0].Towards = spacetime.V(0, 0, -1)
		p := take(shotOf(t, w, 0, side, side, scene.Look{Off: scene.Doppler}))
		if n := p.lit(func(x, y int) { sum += p.at(x, y).Luminance() }); n > 9 {
			t.Errorf("the star covers %d pixels", n)
		}
		return sum
	}
	both(t, func(t *testing.T, take func(Shot) Picture) {
		worldtest.Near(t, "at D = 2", flux(take, 0.6)/flux(take, 0), 4, 0.002)
		worldtest.Near(t, "at D = 1/3", flux(take, -0.8)/flux(take, 0), 1.0/9, 0.002)
	})
}

// Isotropic light gives a surface that faces its motion at β the irradiance γ²(1 + 8β/3 + 2β² - β⁴/3) times that at
// rest, and one that faces away the same with -β. With the Doppler shift off, a picture shows just that total.
func TestAmbientLightBrightensTheNose(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		for _, beta := range []float64{0.6, -0.6, 0.95} {
			riding := fmt.Sprintf("ambient: true\nplayer: {velocity: [0, 0, %vc]}\n", beta) +
				list("id: wall, kind: prop, on: player, size: [9, 9, 1], position: [0, 0, -9], material: {color: white}")
			lit, own := take(square(t, riding, 0, scene.Doppler)).middle(), take(square(t, riding[len("ambient: true\n"):], 0, scene.Doppler)).middle()
			b2 := beta * beta
			sameColour(t, fmt.Sprint("at ", beta), lit, own.Scale((1+8*beta/3+2*b2-b2*b2/3)/(1-b2)), 0.01)
			if shifted := take(square(t, riding, 0, 0)).middle(); (shifted.B > shifted.R) != (beta > 0) {
				t.Errorf("at %vc it is %.3g: the nose must be blue, and the tail red", beta, shifted)
			}
		}
	})
}

func TestInfraredWritingShowsOnlyAtSpeed(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		for beta, shows := range map[float64]bool{0: false, 0.6: true} {
			plain, written := take(wall(t, beta, "color: gray", 0)), take(wall(t, beta, "color: gray, text: HI, ink: {ir: 1}", 0))
			differs := 0
			plain.lit(func(x, y int) {
				if largest(written.at(x, y).Plus(-1, plain.at(x, y))) > 0.1*largest(plain.at(x, y)) {
					differs++
				}
			})
			if (differs > 100) != shows || (!shows && differs > 0) {
				t.Errorf("at %vc the writing changes %d pixels", beta, differs)
			}
		}
	})
}

func TestATelescopeIsSteadyAtTheRealScale(t *testing.T) {
	// A planet 5 AU away fills half of a picture 0.01° high, seen from 30 km/s across the line of sight.
	beta, radius := 30e3/299792458, 5*149597870700*math.Tan(0.0025*math.Pi/180)
	level := fmt.Sprintf("c: 299792458\nplayer: {fov: 0.01, velocity: [30 km/s, 0, 0], look: [%v, 0, %v]}\n", beta, -math.Sqrt(1-beta*beta)) +
		list(fmt.Sprintf("id: planet, kind: prop, shape: sphere, size: %v, position: [0, 0, -5 AU]", 2*radius))
	both(t, func(t *testing.T, take func(Shot) Picture) {
		var sum image.Point
		n := take(square(t, level, 0, 0)).lit(func(x, y int) { sum = sum.Add(image.Pt(x-side/2, y-side/2)) })
		worldtest.Near(t, "area", float64(n), math.Pi*side*side/16, 0.005)
		worldtest.Near(t, "its centre, in pixels", math.Hypot(float64(sum.X), float64(sum.Y))/float64(n), 0, 0.02)
	})
}

func TestExposureKeepsAFastViewFromWhiteAndBlack(t *testing.T) {
	for _, look := range []string{"[0, 0, -1]", "[1, 0, 0]", "[0, 0, 1]"} {
		shot := square(t, "sky: {color: skyblue, ir: 0.2, uv: 0.3}\nplayer: {velocity: [0, 0, -0.9c], look: "+look+"}\n"+
			list("id: ground, kind: prop, shape: plate, size: 999, position: [0, -2, 0], rotation: [-90, 0, 0], material: {color: green}"), 0, 0)
		shot.Linear = false
		sum := 0.0
		for i, v := range byGL(t, shot).Screen.Pix {
			if i%4 != 3 {
				sum += float64(v) / (3 * side * side)
			}
		}
		if sum < 30 || sum > 225 {
			t.Errorf("towards %s the mean is %.0f of 255", look, sum)
		}
	}
}

func TestSamplesSmoothEdges(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		// The plate's edge lies a quarter of the way into a pixel.
		edge := (10.5 + 0.25) * 2 * math.Tan(math.Pi/6) / side
		shot := square(t, list(fmt.Sprintf("id: p, kind: prop, shape: plate, size: [%v, 1, 1], position: [0, 0, -1], material: {color: white, unlit: true}", 2*edge)), 0, 0)
		shot.Samples = 64
		worldtest.Near(t, "the share of the pixel", take(shot).at(side/2+11, side/2).G, 0.25, 0.1)
	})
}

// The depth buffer is cleared only now and then, and the colours not at all under a sky.
func TestAFrameOwesNothingToThoseBefore(t *testing.T) {
	w := worldtest.Run(t, "sky: {color: navy, stars: 50}\n"+list("id: ball, kind: mover, size: 2, position: [-3, 0, -6], velocity: [0.3c, 0, 0]"))
	draw := func(r *raster.Renderer, seconds float64) []byte {
		var sc scene.Scene
		sc.Set(w, scene.From(w, 0, w.Metres(seconds), 64, 48))
		picture := new(image.RGBA)
		if err := r.Draw(raster.Frame{Scenes: []*scene.Scene{&sc}}); err != nil {
			t.Error(err)
		}
		r.Read(picture)
		return picture.Pix
	}
	withGL(func(r *raster.Renderer) {
		first := draw(r, 2)
		for i := range 4 {
			if bytes.Equal(draw(r, 0.3*float64(i)), first) || !bytes.Equal(draw(r, 2), first) {
				t.Errorf("frame %d shows what another left", i)
			}
		}
	})
}

func TestPFMRunsFromTheBottomRow(t *testing.T) {
	var file, want bytes.Buffer
	if err := (Picture{Size: image.Pt(1, 2), Radiance: []float32{1, 2, 3, -4, 5, 6}}).encode(&file, 0); err != nil {
		t.Fatal(err)
	}
	want.WriteString("PF\n1 2\n-1.0\n")
	if err := binary.Write(&want, binary.LittleEndian, []float32{-4, 5, 6, 1, 2, 3}); err != nil || !bytes.Equal(file.Bytes(), want.Bytes()) {
		t.Errorf("got %q, want %q", file.Bytes(), want.Bytes())
	}
}
