package film

import (
	"math"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func screen(p scene.Projection) scene.Look {
	return scene.Look{Screen: scene.Screen{Projection: p, Angle: 270, Eyes: 0.5}}
}

func TestGLMatchesTheTracerOnEveryScreen(t *testing.T) {
	for p := scene.Dome; p < scene.Projections; p++ {
		t.Run(objects.Screens[p], func(t *testing.T) {
			compareBut(t, shotOf(t, worldtest.Run(t, randomScene(400+3*uint64(p), 0.7, "")+"- {id: sun, kind: sun}\n"), 1.3, 320, 160, screen(p)), 1500)
		})
	}
}

// centre is the mean place of the lit pixels that are between two columns.
func (p Picture) centre(left, right int) (x, y float64) {
	count := 0.0
	p.lit(func(i, k int) {
		if i >= left && i < right {
			x, y, count = x+float64(i)+0.5, y+float64(k)+0.5, count+1
		}
	})
	return x / count, y / count
}

func TestScreensPutADirectionWhereTheirFormulasSay(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		for _, at := range [][2]float64{{0, 0}, {100, 20}, {-160, -30}, {-45, 35}, {30, 70}} { // degrees rightwards and upwards
			sin, cos := math.Sincos(at[0] * math.Pi / 180)
			rise, level := math.Sincos(at[1] * math.Pi / 180)
			w := worldtest.Run(t, list("id: a, kind: mover, size: 1, material: {unlit: true}, position: "+worldtest.Vector(spacetime.V(level*sin, rise, -level*cos).Scale(12), "")))
			for p, want := range map[scene.Projection][2]float64{
				scene.Panorama: {180 + at[0], 90 - at[1]},
				scene.Dome:     {180 + (90-at[1])*sin*2/3, 90 + (90-at[1])*cos*2/3},
			} {
				narrow := map[scene.Projection]float64{scene.Panorama: level, scene.Dome: 1}[p] // a panorama's pixels are, near its poles
				if x, y := take(shotOf(t, w, 0, 360, 180, screen(p))).centre(0, 360); !(math.Hypot(narrow*(x-want[0]), y-want[1]) < 0.7) {
					t.Errorf("%s puts %v at %.1f, %.1f, and not at %.1f", objects.Screens[p], at, x, y, want)
				}
			}
		}
	})
}

// What rides with the head has the parallax that it has at rest, however fast the head goes sideways.
func TestEachEyeHasItsOwnWorldline(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		p := take(shotOf(t, worldtest.Run(t, "player: {fov: 90, velocity: [0.9c, 0, 0]}\n"+list("id: a, kind: mover, on: player, position: [0, 0, -2], size: 0.2")), 1, 400, 200, screen(scene.Stereo)))
		left, _ := p.centre(0, 200)
		right, _ := p.centre(200, 400)
		worldtest.Near(t, "the left eye's", left, 100+100*0.25/2, 0.003)
		worldtest.Near(t, "the right eye's", right, 300-100*0.25/2, 0.003)
	})
}

// From frame to frame the planet may not move by a tenth of a pixel.
func TestATelescopeHoldsAPlanetStill(t *testing.T) {
	plan, err := world.Load("solar-system", nil)
	if err != nil {
		t.Fatal(err)
	}
	w := worldtest.Start(t, plan)
	for _, id := range []string{"jupiter", "neptune"} {
		for i := range 4 {
			v := scene.From(w, objects.PlayerRef, w.Metres(1e6+float64(i)/60), side, side)
			v.Face(w.Body(w.Ref(id)).Path)
			v.Fov = v.Filling(w.Body(w.Ref(id)))
			shown := w.Without(func(r sim.Ref) bool { return r != w.Ref(id) })
			shown.Sky, shown.Level.Daylight = new(surface.Sky), 1
			p := byGL(t, Shot{World: shown, Views: []scene.View{v}, Samples: 1, Linear: true})
			if x, y := p.centre(0, side); !(math.Hypot(x-side/2.0, y-side/2.0) < 0.1) || p.lit(func(int, int) {}) < side*side/2 {
				t.Errorf("in frame %d %s is at %.2f, %.2f", i, id, x, y)
			}
		}
	}
}
