package film

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

const hole = "id: hole, kind: black_hole, radius: 1"

// Synge (1966): sin²θ = 27(1 - 1/r) / 4r².
func TestTheShadowHasSyngesAngleFromEveryDirection(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		for r, want := range map[float64]float64{10: 14.269, 1.5: 90, 1.1: 134.59, 1.01: 165.168} {
			for _, out := range []spacetime.Vec3{{Z: 1}, {Y: -1}, spacetime.V(2, -3, 6).Unit()} {
				side := out.Perpendicular()
				// At the hole, away from it, and at the edge with a field of a degree.
				for _, view := range [][2]float64{{0, 160}, {180, 160}, {want, 1}} {
					sin, cos := math.Sincos(view[0] * math.Pi / 180)
					look := out.Scale(-cos).Plus(sin, side)
					p := take(shotOf(t, worldtest.Run(t, fmt.Sprintf("sky: {temperature: 3000}\nplayer: {position: %s, look: %s, fov: %v}\n%s",
						worldtest.Vector(out.Scale(r), ""), worldtest.Vector(look, ""), view[1], list(hole))), 0, 41, 41, scene.Look{}))
					axes, sky := spacetime.Facing(look), spectrum.NewBlackBody(3000/math.Sqrt(1-1/r))
					for i := range 41 * 41 {
						ray := axes.Out(spacetime.V(float64(i%41-20), float64(20-i/41), -20.5/math.Tan(view[1]*math.Pi/360))).Unit()
						if angle := math.Acos(max(min(-ray.Dot(out), 1), -1)) * 180 / math.Pi; angle > want+0.006 {
							sameColour(t, fmt.Sprint("the sky at ", angle, " from ", r), p.at(i%41, i/41), sky.Shifted(1), 0.01)
						} else if angle < want-0.006 && largest(p.at(i%41, i/41)) != 0 {
							t.Fatalf("from %v radii there is light at %v°", r, angle)
						}
						if t.Failed() {
							t.FailNow()
						}
					}
				}
			}
		}
	})
}

// A ring's angle θ has θ² = 2r_s·D_ls / (D_l·D_s), since light is bent by 2r_s/b.
func TestASphereFarBehindAHoleIsAnEinsteinRing(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		const focal = side / 2.0 / 0.004
		p := take(square(t, fmt.Sprintf("player: {position: [0, 0, 1e5], fov: %v}\n", 360/math.Pi*math.Atan(0.004))+
			list(hole, "id: a, kind: mover, position: [0, 0, -1e5], size: 40, material: {unlit: true}"), 0, 0))
		sum := 0.0
		count := p.lit(func(x, y int) { sum += math.Hypot(float64(x-side/2), float64(y-side/2)) })
		worldtest.Near(t, "its radius", sum/float64(count)/focal, math.Sqrt(1e-5), 0.006)
		worldtest.Near(t, "its area", float64(count), 2*math.Pi*math.Sqrt(1e-5)*focal*(20/2e5*focal), 0.05)
	})
}

// From far along its axis, a ring of the disc has D = √(1 - 1.5/r). Its hottest is at 49/36 of the inner edge.
func TestTheDiscIsKeplersAndBrighterWhereItApproaches(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		disc := list(hole + ", disc: {inner: 36, outer: 80, temperature: 5000}")
		above := take(square(t, "player: {position: [0, 1e5, 0], look: [0, -1, 0], fov: 0.115165}\n"+disc, 0, 0)) // a pixel is one radius
		want := spectrum.NewBlackBody(5000 * math.Sqrt(1-1.5/49))
		sameColour(t, "the hottest ring", above.at(side/2+49, side/2), want.Shifted(1), 0.01)
		beside := take(square(t, "player: {position: [0, 2e4, 1e5], look: [0, -0.2, -1], fov: 0.115}\n"+disc, 0, 0))
		if comes, goes := beside.at(side/2-49, side/2).Luminance(), beside.at(side/2+49, side/2).Luminance(); comes < 2*goes || goes == 0 {
			t.Errorf("it has %v where it approaches, and %v where it recedes", comes, goes)
		}
	})
}

func TestGLMatchesTheTracerNearAHole(t *testing.T) {
	things := list(hole+", disc: {axis: [0.2, 1, 0.3], outer: 5, streaks: 0.05}",
		"id: a, kind: mover, position: [0.5, 1, -7], size: 2, material: {color: orange, ir: 0.5, uv: 0.5, pattern: checks}",
		"id: b, kind: mover, shape: box, position: [-6, 0, 0], orbit: {speed: 0.3c}, material: {temperature: 5000}",
		"id: floor, kind: prop, shape: plate, size: 80, position: [0, -5, 0], rotation: [-90, 0, 0], material: {pattern: checks, cell: 8}",
		"id: c, kind: clock, position: [2, 3, 2], size: [2, 2, 0.2], material: {uv: 1}",
		"id: d, kind: mover, shape: ship, position: [3, -3, 1], size: 1.5, velocity: [-0.3c, 0, 0.2c], material: {uv: 1, ir: 1}")
	for name, player := range map[string]string{
		"far": "position: [0, 0, 16]", "moving": "position: [3, 1, 9], velocity: [-0.3c, 0, -0.4c], fov: 100",
		"low": "position: [0, 0.3, 1.3], look: [1, 0, 1], fov: 120", "lowest": "position: [0, 0, 1.01], look: [0, 0, 1], fov: 40",
	} {
		for _, off := range []scene.Effects{0, scene.Doppler | scene.Searchlight} {
			t.Run(fmt.Sprint(name, off), func(t *testing.T) {
				w := worldtest.Run(t, "c: 1\nsky: {color: navy, ir: 0.1, horizon: {color: teal, ir: 0.3}}\nplayer: {"+player+"}\n"+things)
				compareBut(t, shotOf(t, w, 0, 320, 200, scene.Look{Off: off}), 1000)
			})
		}
	}
}
