package film

import (
	"math"
	"os"
	"runtime"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

var (
	list = worldtest.Objects
	onGL = make(chan func(*raster.Renderer))
)

func init() { runtime.LockOSThread() }

// TestMain keeps one renderer on the main thread. Without OpenGL the tests fail; they do not skip.
func TestMain(m *testing.M) {
	r, err := raster.Headless()
	if err != nil {
		println(err.Error())
		os.Exit(1)
	}
	go func() { os.Exit(m.Run()) }()
	for job := range onGL {
		job(r)
	}
}

func withGL(job func(*raster.Renderer)) {
	done := make(chan struct{})
	onGL <- func(r *raster.Renderer) { job(r); close(done) }
	<-done
}

// renderers takes a shot in each of the two ways.
var renderers = map[string]func(*testing.T, Shot) Picture{"gl": byGL, "trace": byTracer}

func byGL(t *testing.T, s Shot) (p Picture) {
	t.Helper()
	var err error
	if withGL(func(r *raster.Renderer) { p, err = s.GL(r) }); err != nil {
		t.Fatal(err)
	}
	return p
}

func byTracer(t *testing.T, s Shot) Picture {
	t.Helper()
	p, err := s.Trace(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// both runs a test for each renderer, so that they cannot be wrong together.
func both(t *testing.T, test func(t *testing.T, take func(Shot) Picture)) {
	for name, take := range renderers {
		t.Run(name, func(t *testing.T) { test(t, func(s Shot) Picture { return take(t, s) }) })
	}
}

// shotOf is the player's radiance at a time in seconds, with one sample.
func shotOf(t *testing.T, w *world.World, seconds float64, width, height int, look scene.Look) Shot {
	t.Helper()
	views := look.Views(scene.From(w, objects.PlayerRef, w.Metres(seconds), width, height))
	if err := scene.Settle(t.Context(), w, views[len(views)-1]); err != nil {
		t.Fatal(err)
	}
	return Shot{World: w, Views: views, Samples: 1, Linear: true}
}

// side is odd, so that a pixel lies on the axis.
const side = 201

func square(t *testing.T, text string, seconds float64, off scene.Effects) Shot {
	t.Helper()
	return shotOf(t, worldtest.Run(t, text), seconds, side, side, scene.Look{Off: off})
}

func (p Picture) at(x, y int) spectrum.RGB {
	v := p.Radiance[3*(y*p.Size.X+x):]
	return spectrum.RGB{R: float64(v[0]), G: float64(v[1]), B: float64(v[2])}
}

func (p Picture) middle() spectrum.RGB { return p.at(p.Size.X/2, p.Size.Y/2) }

// lit calls visit for each pixel that has any light, and counts them.
func (p Picture) lit(visit func(x, y int)) (count int) {
	for i := range p.Size.X * p.Size.Y {
		if x, y := i%p.Size.X, i/p.Size.X; p.at(x, y) != (spectrum.RGB{}) {
			count++
			visit(x, y)
		}
	}
	return count
}

func largest(c spectrum.RGB) float64 { return max(math.Abs(c.R), math.Abs(c.G), math.Abs(c.B)) }

func sameColour(t *testing.T, what string, got, want spectrum.RGB, tolerance float64) {
	t.Helper()
	if !(largest(got.Plus(-1, want)) <= tolerance*largest(want)) || largest(want) == 0 {
		t.Errorf("%s: got %.5g, want %.5g", what, got, want)
	}
}
