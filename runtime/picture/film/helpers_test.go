package film

import (
	"fmt"
	"image"
	"image/color"
	"iter"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

const degree = math.Pi / 180

// glJobs carries work to the main thread, which holds the OpenGL context.
var glJobs = make(chan func(*raster.Renderer))

func init() { runtime.LockOSThread() }

// TestMain keeps one renderer on the main thread. Without OpenGL the tests fail; they do not skip.
func TestMain(m *testing.M) {
	renderer, err := raster.Headless()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}

	go func() { os.Exit(m.Run()) }()
	for job := range glJobs {
		job(renderer)
	}
}

// withGL runs a job on the main thread, and waits for it. The job must not call t.Fatal.
func withGL(job func(*raster.Renderer)) {
	done := make(chan struct{})
	glJobs <- func(r *raster.Renderer) {
		job(r)
		close(done)
	}
	<-done
}

// eachGLPath runs a test with the programs for this driver, and again with those for a graphics card. Every test that
// draws with OpenGL does so inside it.
func eachGLPath(t *testing.T, test func(*testing.T)) {
	t.Helper()
	t.Run("own", test)

	withGL(func(r *raster.Renderer) { r.AsOnACard(true) })
	defer withGL(func(r *raster.Renderer) { r.AsOnACard(false) })
	t.Run("card", test)
}

// A taker takes a shot with one of the renderers.
type taker func(Shot) Picture

// eachRenderer runs a test with the tracer and on each GL path, so that they cannot be wrong together.
func eachRenderer(t *testing.T, test func(t *testing.T, take taker)) {
	t.Helper()
	t.Run("trace", func(t *testing.T) {
		test(t, func(s Shot) Picture { return byTracer(t, s) })
	})
	eachGLPath(t, func(t *testing.T) {
		test(t, func(s Shot) Picture { return byGL(t, s) })
	})
}

func byGL(t *testing.T, s Shot) Picture {
	t.Helper()
	var picture Picture
	var err error
	withGL(func(r *raster.Renderer) { picture, err = s.GL(r) })
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func byTracer(t *testing.T, s Shot) Picture {
	t.Helper()
	picture, err := s.Trace(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// shotOf is the player's radiance at a time in seconds, with one sample.
func shotOf(t *testing.T, w *world.World, seconds float64, size image.Point, look camera.Look) Shot {
	t.Helper()
	spec := camera.From(w, objects.PlayerRef, w.Metres(seconds), size)
	spec.Look = look
	views := spec.Views()
	if err := camera.Settle(t.Context(), w, views); err != nil {
		t.Fatal(err)
	}
	return Shot{World: w, Views: views, Samples: 1, Linear: true}
}

// seenShot is shotOf with every effect on.
func seenShot(t *testing.T, w *world.World, seconds float64, size image.Point) Shot {
	t.Helper()
	return shotOf(t, w, seconds, size, camera.Look{})
}

// side is that of a square picture. It is odd, so that a pixel lies on the axis.
const side = 201

var squareSize = image.Pt(side, side)

// squareShot is a square shotOf the level with some text.
func squareShot(t *testing.T, level string, seconds float64, off scene.Effects) Shot {
	t.Helper()
	return shotOf(t, worldtest.Run(t, level), seconds, squareSize, camera.Look{Off: off})
}

// objectList writes a level's list of objects.
func objectList(entries ...string) string { return worldtest.Objects(entries...) }

func builtIn(t *testing.T, name string) world.Plan {
	t.Helper()
	plan, err := world.Load(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// startIn starts a level whose files are in a folder.
func startIn(t *testing.T, folder, level string) *world.World {
	t.Helper()
	plan := worldtest.Plan(t, level)
	plan.Assets = world.NewAssets(folder)
	return worldtest.Start(t, plan)
}

// startWithPicture starts a level that may name picture.png.
func startWithPicture(t *testing.T, level string, size image.Point, colourAt func(x, y int) color.RGBA) *world.World {
	t.Helper()
	folder := t.TempDir()
	writePNG(t, filepath.Join(folder, "picture.png"), size, colourAt)
	return startIn(t, folder, level)
}

// startWithRamp is startWithPicture with a small picture in which every pixel differs.
func startWithRamp(t *testing.T, level string) *world.World {
	t.Helper()
	return startWithPicture(t, level, image.Pt(16, 8), func(x, y int) color.RGBA {
		return color.RGBA{R: uint8(x * 16), G: uint8(y * 32), B: uint8(255 - 16*y - x), A: 255}
	})
}

func writePNG(t *testing.T, path string, size image.Point, colourAt func(x, y int) color.RGBA) {
	t.Helper()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for x, y := range pixels(size) {
		picture.SetRGBA(x, y, colourAt(x, y))
	}
	if err := (Picture{Screen: picture}).Save(path); err != nil {
		t.Fatal(err)
	}
}

// pixels gives the x and y of each pixel of a size.
func pixels(size image.Point) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := range size.Y {
			for x := range size.X {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

func (p Picture) at(x, y int) spectrum.RGB {
	pixel := p.Radiance[channels*(y*p.Size.X+x):]
	return spectrum.RGB{R: float64(pixel[0]), G: float64(pixel[1]), B: float64(pixel[2])}
}

func (p Picture) middle() spectrum.RGB { return p.at(p.Size.X/2, p.Size.Y/2) }

// litPixels lists those that have any light.
func (p Picture) litPixels() []image.Point {
	var lit []image.Point
	for x, y := range pixels(p.Size) {
		if p.at(x, y) != (spectrum.RGB{}) {
			lit = append(lit, image.Pt(x, y))
		}
	}
	return lit
}

// countDiffering counts the lit pixels from which another picture's differ by more than a share.
func (p Picture) countDiffering(other Picture, share float64) int {
	count := 0
	for _, pixel := range p.litPixels() {
		own := p.at(pixel.X, pixel.Y)
		if difference(other.at(pixel.X, pixel.Y), own) > share*largest(own) {
			count++
		}
	}
	return count
}

func largest(c spectrum.RGB) float64 { return max(math.Abs(c.R), math.Abs(c.G), math.Abs(c.B)) }

func difference(a, b spectrum.RGB) float64 { return largest(a.Plus(-1, b)) }

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// sameColour fails unless got is within a relative tolerance of want, which must not be black.
func sameColour(t *testing.T, what string, got, want spectrum.RGB, tolerance float64) {
	t.Helper()
	if !(difference(got, want) <= tolerance*largest(want)) || largest(want) == 0 {
		t.Errorf("%s: got %.5g, want %.5g", what, got, want)
	}
}

// green550 is a line at 550 nm in linear sRGB. CIE 1931 has X 0.43345, Y 0.99495 and Z 0.00875 there.
var green550 = spectrum.RGB{R: -0.12918, G: 1.44674, B: -0.16959}
