package film

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// withPicture starts a level that may name picture.png.
func withPicture(t *testing.T, level string, width, height int, at func(x, y int) color.RGBA) *world.World {
	t.Helper()
	folder, picture := t.TempDir(), image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetRGBA(i%width, i/width, at(i%width, i/width))
	}
	if err := (Picture{Screen: picture}).Save(filepath.Join(folder, "picture.png")); err != nil {
		t.Fatal(err)
	}
	plan := worldtest.Plan(t, level)
	plan.Assets = world.NewAssets(folder)
	return worldtest.Start(t, plan)
}

func ramp(x, y int) color.RGBA {
	return color.RGBA{uint8(x * 16), uint8(y * 32), uint8(255 - 16*y - x), 255}
}

// eachWay runs a test with the programs for this driver, and with those for a graphics card.
func eachWay(t *testing.T, test func(*testing.T)) {
	t.Run("own", test)
	withGL(func(r *raster.Renderer) { r.AsOnACard(true) })
	defer withGL(func(r *raster.Renderer) { r.AsOnACard(false) })
	t.Run("card", test)
}

// town is crowded with things that stand in the ground, and shade and hide each other.
func town(seed uint64, lamp string) string {
	random := rand.New(rand.NewPCG(seed, 11))
	all := []string{lamp, "id: ground, kind: prop, shape: plate, size: 90, rotation: [-90, 0, 0], material: {texture: picture.png, ir: 0.4, uv: 0.3}",
		"id: road, kind: prop, shape: plate, size: [4, 60, 0], position: [0, 0.02, -20], rotation: [-90, 0, 0], material: {pattern: checks, cell: 2, ir: 0.3}",
		"id: gate, kind: sender, position: [-4, 1, -6], target: inn, speed: 0.4c, every: 0.7, start: -5", "id: inn, kind: receiver, position: [5, 1, -9]"}
	for i := range 60 {
		size := spacetime.V(0.3+3*random.Float64(), 0.3+3*random.Float64(), 0.3+3*random.Float64())
		if i%2 == 0 {
			size.Z = size.X
		}
		all = append(all, fmt.Sprintf(`id: o%d, kind: prop, shape: %s, size: %s, position: [%.2f, %.2f, %.2f], material: {color: "#%06x", ir: 0.5, uv: 0.4%s}%s`,
			i, shape.Names[i%5], worldtest.Vector(size, ""), 30*random.Float64()-15, 3*random.Float64(), -4-25*random.Float64(), random.IntN(1<<24),
			[]string{"", "", ", texture: picture.png"}[i%3], []string{"", "", ", rotation: [30, 50, 10]", ", velocity: [0.2c, 0, -0.3c]", "", "", ""}[i%7]))
	}
	return fmt.Sprintf("daylight: 0.3\nduration: 3\nsky: {color: skyblue}\nplayer: {position: [0, 3, 6], look: [0, -0.2, -1], velocity: [0, %vc, %vc]}\n",
		0.05*float64(seed%3), -0.2*float64(seed%4)) + list(all...)
}

// The second picture of each world is drawn from what the first has kept.
func TestGLMatchesTheTracerInATown(t *testing.T) {
	lamps := []string{"kind: sun, direction: [0.5, -0.7, -0.5]", "kind: sun, direction: [0, -1, 0]", "kind: sun, direction: [1, -0.15, 0]",
		"kind: sun, direction: [-0.3, -0.5, 1], temperature: 3500", "kind: lamp, lit: true, reach: 12, position: [2, 7, -8], material: {temperature: 6504}"}
	eachWay(t, func(t *testing.T) {
		for seed, lamp := range lamps {
			w := withPicture(t, town(uint64(seed), "id: lamp, "+lamp), 16, 8, ramp)
			for _, seconds := range []float64{0, 1.4} {
				t.Run(fmt.Sprint(seed, "/", seconds), func(t *testing.T) { compareBut(t, shotOf(t, w, seconds, 480, 270, scene.Look{}), 3000) })
			}
		}
	})
}

// Half of the picture's pixels are white, so from afar it has half of white's radiance.
func TestAFarPictureIsTheMeanOfItsPixels(t *testing.T) {
	eachWay(t, func(t *testing.T) {
		for _, size := range []image.Point{{256, 256}, {512, 2}, {384, 160}} {
			for _, far := range []int{30, 150} {
				w := withPicture(t, list(fmt.Sprintf("id: a, kind: prop, shape: plate, size: 6, position: [0, 0, -%d], material: {texture: picture.png, unlit: true}", far)),
					size.X, size.Y, func(x, y int) color.RGBA { return color.RGBA{uint8(-((x + y) & 1)), 255, 0, 255} })
				shot := shotOf(t, w, 0, side, side, scene.Look{})
				shot.Samples = 2 // one would read it at a point
				sameColour(t, fmt.Sprint(size, " at ", far), byGL(t, shot).middle(), spectrum.RGB{R: 0.5, G: 1}, 0.02)
			}
		}
	})
}

// Go changes GOMAXPROCS by itself when a container's limit does.
func TestAPictureIsTheSameAfterCoresAreAdded(t *testing.T) {
	shot := shotOf(t, withPicture(t, town(1, "id: sun, kind: sun"), 16, 8, ramp), 0, 160, 90, scene.Look{})
	before := byGL(t, shot)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 2))
	if !slices.Equal(before.Radiance, byGL(t, shot).Radiance) {
		t.Error("the pictures differ")
	}
}

// Dim daylight sends paint to the lighter even with no lamp, and moving through ambient light makes that paint spectral.
func TestDimAmbientDaylightNeedsNoLamp(t *testing.T) {
	compare(t, square(t, "daylight: 0.5\nambient: true\n"+list("id: a, kind: mover, size: 3, position: [0, 0, -6], velocity: [0.3c, 0, 0]"), 0, 0))
}
