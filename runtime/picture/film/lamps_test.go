package film

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// ground is white, and seen from 20 m above its middle, with x to the right. Each pixel is 0.1 m wide.
func ground(header string, objects ...string) string {
	return fmt.Sprintf("%sdaylight: 0\nduration: 9\nplayer: {position: [0, 20, 0], look: [0, -1, 0], fov: %v}\n", header, 360/math.Pi*math.Atan(side*0.05/20)) +
		list(append(objects, "id: ground, kind: prop, shape: plate, size: 90, rotation: [-90, 0, 0], material: {color: white, ir: 1}")...)
}

// edges lists the x at which the middle row turns from dark to light or back.
func (p Picture) edges() (all []float64) {
	for x := 1; x < side; x++ {
		if (largest(p.at(x, side/2)) > 0) != (largest(p.at(x-1, side/2)) > 0) {
			all = append(all, (float64(x-side/2)-0.5)/10)
		}
	}
	return all
}

func wantEdges(t *testing.T, p Picture, want ...float64) {
	t.Helper()
	if got := p.edges(); !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= 0.051 }) {
		t.Errorf("the edges are at %.2f, not %.2f", got, want)
	}
}

// The flash's edge is where the way from the lamp to the eye is as long as light has had: an ellipse. With the lamp at
// the height h and the eye at H above one point, √(x² + h²) = (L² + h² - H²) / 2L.
func TestAFlashSpreadsOverTheGroundAsAnEllipseSays(t *testing.T) {
	level := ground("", "id: lamp, kind: lamp, position: [0, 3, 0], size: 0.01, reach: 3, hold: 0.2, material: {temperature: 6500}",
		"id: timer, kind: clock, position: [0, 3, 0], size: 0.01, at: [0]", "id: w, kind: wire, from: timer, to: lamp")
	radius := func(way float64) float64 { return math.Sqrt((way*way+9-400)/(2*way)*((way*way+9-400)/(2*way)) - 9) }
	both(t, func(t *testing.T, take func(Shot) Picture) {
		p := take(square(t, level, 2.9, 0))
		copy(p.Radiance[3*(side*side/2):], []float32{0, 0, 0}) // the lamp itself
		wantEdges(t, p, -radius(29), -radius(27), radius(27), radius(29))
		wantEdges(t, take(square(t, level, 0.7, scene.Delay)), -math.Sqrt(49-9), -math.Sqrt(25-9), math.Sqrt(25-9), math.Sqrt(49-9))
	})
}

// Under a sun straight above, a plate at the height h shades x at time t if |x - β(t - h)| < L/2γ. The eye sees x as it
// was √(x² + H²) ago.
func TestAMovingPlatesShadowIsContractedAndLate(t *testing.T) {
	const beta, height, half, now = 0.6, 25.0, 2 * 0.8, 50.0
	level := ground("", "id: sun, kind: sun, direction: [0, -1, 0]", "id: roof, kind: mover, shape: plate, size: 4, position: [0, 25, 0], rotation: [-90, 0, 0], velocity: [0.6c, 0, 0]")
	edge := func(offset float64) float64 { // x - k = -β√(x² + H²)
		k := offset + beta*(now-height)
		return (k - beta*math.Sqrt(k*k+(1-beta*beta)*400)) / (1 - beta*beta)
	}
	both(t, func(t *testing.T, take func(Shot) Picture) {
		wantEdges(t, take(square(t, level, now/10, 0)), edge(-half), edge(half))
	})
}

func TestALampsLightFallsOffAndIsShiftedTwice(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		p := take(square(t, ground("", "id: lamp, kind: lamp, lit: true, position: [3, 4, 0], size: 0.1, reach: 2, material: {temperature: 6504}"), 0, 0))
		sameColour(t, "5 m away, at a cosine of 0.8", p.middle(), spectrum.RGB{R: 1, G: 1, B: 1}.Scale(4.0/25*0.8), 0.005)

		// A wall comes at the lamp and the eye with D = 1.25. In its frame the line is at 687.5 nm, and the flux D² as great.
		wall := func(beta, nm float64) spectrum.RGB {
			return take(square(t, "daylight: 0\n"+list(fmt.Sprintf("id: lamp, kind: lamp, lit: true, position: [0, 0, 1], size: 0.1, reach: 10, material: {wavelength: %v}", nm),
				fmt.Sprintf("id: wall, kind: mover, shape: plate, size: 9, position: [0, 0, %v], velocity: [0, 0, %vc], material: {color: white}", -9*(1-beta), beta)), 0, 0)).middle()
		}
		white := spectrum.NewPaint(spectrum.RGB{R: 1, G: 1, B: 1}, 0, 0)
		green := spectrum.RGB{R: -0.12918, G: 1.44674, B: -0.16959} // CIE 1931 at 550 nm
		sameColour(t, "at rest", wall(0, 550), green.Scale(white.Reflectance(550)), 0.005)
		sameColour(t, "approaching", wall(9.0/41, 550*1.25*1.25), green.Scale(white.Reflectance(687.5)*math.Pow(1.25, 6)), 0.005)
	})
}

func TestGLMatchesTheTracerUnderLamps(t *testing.T) {
	lamps := []string{
		"id: l, kind: sun, direction: [0.3, -1, 0.2]",
		"id: l, kind: lamp, lit: true, reach: 9, position: [1, 2, 0], material: {temperature: 6504}",
		"id: l, kind: lamp, lit: true, reach: 9, position: [1, 2, 0], velocity: [0.3c, 0, 0.4c], material: {color: orange, ir: 0.5}",
		"id: l, kind: lamp, lit: true, reach: 9, position: [2, 0, 0], orbit: {speed: 0.4c}, material: {temperature: 3500}",
		"id: l, kind: lamp, reach: 9, hold: 0.3, position: [0, 2, 0], material: {wavelength: 560}}\n- {id: m, kind: sun, velocity: [0.4c, 0, 0], temperature: 5000, strength: 0.3}\n" +
			"- {id: d, kind: door, hold: 0.3, position: [0, 0, -4], size: [5, 5, 0.2]}\n- {id: t, kind: clock, position: [0, 3, 0], at: [-4, -3, -2, -1, 0]}\n" +
			"- {id: w, kind: wire, from: t, to: l}\n- {id: v, kind: wire, from: t, to: d",
	}
	looks := []scene.Look{{}, {}, {Sight: scene.Measured}, {Off: scene.Contraction | scene.Searchlight}, {Off: scene.Delay}}
	for i, lamp := range lamps {
		for k, look := range looks {
			if k > 0 && k != 1+i%4 { // each pair has shaders of its own to compile
				continue
			}
			t.Run(fmt.Sprint(i, "/", k), func(t *testing.T) {
				header := []string{"daylight: 0.2\n", "daylight: 0.2\nambient: true\n"}[k%4/3]
				level := randomScene(uint64(301+3*(5*i+k)+k%2*2), 0.6, header) + "- {" + lamp + "}\n" +
					"- {id: floor, kind: prop, size: [60, 1, 60], position: [0, -7, 0], material: {color: wheat, ir: 0.5, uv: 0.5}}\n"
				compareBut(t, shotOf(t, worldtest.Run(t, level), 1.3, 200, 130, look), 350) // light that grazes a spinning shape draws its small errors out
			})
		}
	}
}
