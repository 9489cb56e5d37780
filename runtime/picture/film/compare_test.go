package film

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// compare holds GL to the tracer. Every GL pixel must be within 2% of the range of the nine traced pixels round it,
// which puts outlines within a pixel, and within 2% of its own where those nine are alike. Something narrower than a
// pixel can be hit by one and missed by the other, so one pixel in 4000 may fail.
func compare(t *testing.T, s Shot) {
	t.Helper()
	compareBut(t, s, 4000)
}

// compareBut lets one pixel in so many fail.
func compareBut(t *testing.T, s Shot, oneIn int) {
	t.Helper()
	got, want := byGL(t, s), byTracer(t, s)
	var sc scene.Scene
	sc.Set(s.World, s.Views[0])
	black := 2e-4 / sc.Images(func(int, *scene.Image) {}) // under one step of the screen's
	wrong, first := 0, ""
	for y := 1; y < got.Size.Y-1; y++ {
		for x := 1; x < got.Size.X-1; x++ {
			g, w := got.at(x, y), want.at(x, y)
			if math.IsNaN(largest(g)+largest(w)) || math.IsInf(largest(g)+largest(w), 0) {
				t.Fatalf("pixel %d, %d is %v, and traced %v", x, y, g, w)
			}
			lo, hi := w, w
			wide, high := reach(s.Views[0].Screen, y)
			for i := range (2*wide + 1) * (2*high + 1) {
				n := want.at((x+i%(2*wide+1)-wide+got.Size.X)%got.Size.X, min(max(y+i/(2*wide+1)-high, 0), got.Size.Y-1))
				lo, hi = spectrum.RGB{R: min(lo.R, n.R), G: min(lo.G, n.G), B: min(lo.B, n.B)}, spectrum.RGB{R: max(hi.R, n.R), G: max(hi.G, n.G), B: max(hi.B, n.B)}
			}
			if largest(hi.Plus(-1, lo)) < 0.04*largest(w) {
				lo, hi = w, w
			}
			if off := max(g.Plus(-1, hi).Peak(), lo.Plus(-1, g).Peak()); off > 0.02*max(largest(w), largest(g))+black {
				if wrong++; wrong == 1 {
					first = fmt.Sprintf("at %d, %d GL has %.4g and the tracer %.4g", x, y, g, w)
				}
			}
		}
	}
	if want.lit(func(int, int) {}) < 20 {
		t.Error("there is nothing in the picture")
	}
	if wrong > got.Size.X*got.Size.Y/oneIn {
		t.Errorf("%d pixels differ: %s", wrong, first)
		keep(t, s)
	}
}

// reach is how many pixels count as neighbours. GL blends a dome or a panorama from a cube's faces, whose pixels are no
// larger than those on the equator; near a pole, one of them spans many.
func reach(s scene.Screen, y int) (wide, high int) {
	switch s.Projection {
	case scene.Dome:
		return 3, 3
	case scene.Panorama:
		return min(int(2/math.Sin(math.Pi*(float64(y)+0.5)/float64(s.Size.Y))), s.Size.X/4), 2
	}
	return 1, 1
}

// keep saves both pictures of a failure. Run with -artifacts to have them stay.
func keep(t *testing.T, s Shot) {
	s.Linear = false
	for name, take := range renderers {
		if err := take(t, s).Save(filepath.Join(t.ArtifactDir(), name+".png")); err != nil {
			t.Error(err)
		}
	}
}

func TestGLMatchesTheTracerOnEveryBuiltInLevel(t *testing.T) {
	for _, b := range levels.Builtins() {
		plan, err := world.Load(b.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, seconds := range []float64{0, 2.55} {
			t.Run(fmt.Sprint(b.Name, "/", seconds), func(t *testing.T) {
				switch w := worldtest.Start(t, plan); {
				case w.Clouds != nil:
					compareBlocks(t, shotOf(t, w, seconds, 96, 56, scene.Look{}), 0.2)
				case w.Hole != nil:
					compareBut(t, shotOf(t, w, seconds, 400, 225, scene.Look{}), 1000)
				default:
					compare(t, shotOf(t, w, seconds, 400, 225, scene.Look{}))
				}
			})
		}
	}
}

// randomScene has things of every shape, motion and material round an eye that moves at up to a speed.
func randomScene(seed uint64, fastest float64, header string) string {
	random := rand.New(rand.NewPCG(seed, 9))
	direction := func() spacetime.Vec3 {
		return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
	}
	vector := func(v spacetime.Vec3) string { return worldtest.Vector(v, "") }
	velocity := func(most float64) string {
		return worldtest.Vector(direction().Scale(most*math.Sqrt(random.Float64())), "c")
	}
	paint := func() string {
		return fmt.Sprintf(`color: "#%06x", ir: %.2f, uv: %.2f`, random.IntN(1<<24), random.Float64(), random.Float64())
	}
	var all []string
	for i := range 24 {
		place := direction().Scale(5 + 9*random.Float64())
		material := []string{
			paint(), paint(), paint() + ", unlit: true", paint() + ", pattern: checks, cell: 0.9", paint() + ", pattern: stripes, ink: {temperature: 4000}",
			fmt.Sprint("temperature: ", 2500+random.IntN(4000)), fmt.Sprint("wavelength: ", 400+random.IntN(400)), paint() + ", pattern: grid, ink: {" + paint() + "}",
		}[random.IntN(8)]
		size := spacetime.V(1, 1, 1).Plus(2, spacetime.V(random.Float64(), random.Float64(), random.Float64()))
		motion := []string{
			"", "velocity: " + velocity(fastest), "velocity: " + velocity(fastest),
			fmt.Sprintf("legs: [{proper_duration: 9, acceleration: %s}]", vector(direction().Scale(5))),
			fmt.Sprintf("legs: [{duration: 1, velocity: %s}, {duration: 1, velocity: %s}]", velocity(0.6), velocity(0.6)),
			fmt.Sprintf("orbit: {axis: %s, speed: %vc}", vector(place.Perpendicular()), 0.7*random.Float64()),
			fmt.Sprintf("spin: %s, velocity: %s", vector(direction().Scale(100)), velocity(0.5)),
			"on: player",
		}[i%8]
		all = append(all, fmt.Sprintf("id: o%d, kind: prop, shape: %s, size: %s, position: %s, rotation: %s, material: {%s}, %s",
			i, shape.Names[random.IntN(len(shape.Names))], vector(size), vector(place), vector(direction().Scale(180)), material, motion))
	}
	all = append(all, "id: gun, kind: sender, position: [-3, 0, -6], every: 0.3, start: -5, lifetime: 1, body: {size: 1.2, shape: box}")
	if seed%3 == 0 {
		all = append(all, fmt.Sprintf("id: room, kind: prop, shape: %s, size: 70, material: {%s}, velocity: %s", shape.Names[seed/3%4], paint(), velocity(0.5)))
	}
	return fmt.Sprintf("%sduration: 2\nsky: {%s, horizon: {%s}}\nplayer: {fov: 100, look: %s, velocity: %s}\n%s",
		header, paint(), paint(), vector(direction()), velocity(fastest), list(all...))
}

func TestGLMatchesTheTracerOnRandomScenes(t *testing.T) {
	const all = scene.Contraction | scene.Delay | scene.Aberration | scene.Doppler | scene.Searchlight
	looks := map[string]scene.Look{"all": {}, "none": {Off: all}, "measured": {Sight: scene.Measured}, "both": {Sight: scene.Both}, "map": {Map: true}}
	for i, name := range scene.EffectNames {
		looks["only "+name], looks["all but "+name] = scene.Look{Off: all &^ (1 << i)}, scene.Look{Off: 1 << i}
	}
	for name, look := range looks {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				compare(t, shotOf(t, worldtest.Run(t, randomScene(seed+3*uint64(len(name)), 0.8, "")), 1.3, 240, 160, look))
			})
		}
	}
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("0.99c/", seed), func(t *testing.T) {
			compare(t, shotOf(t, worldtest.Run(t, randomScene(100+seed, 0.99, "")), 0.6, 240, 160, scene.Look{}))
		})
		t.Run(fmt.Sprint("ambient/", seed), func(t *testing.T) {
			off := []scene.Effects{0, 0, scene.Doppler, scene.Searchlight}[seed%4]
			compare(t, shotOf(t, worldtest.Run(t, randomScene(200+seed, 0.8, "ambient: true\n")), 1.3, 160, 120, scene.Look{Off: off}))
		})
	}
}

func TestGLMatchesTheTracerOnShapesTooLargeToBeRigid(t *testing.T) {
	compare(t, square(t, "player: {position: [0, 9, 9], look: [0, -1, -1]}\n"+list(
		"id: a, kind: mover, position: [3, 0, 0], size: 2, orbit: {speed: 0.95c}, material: {temperature: 9000}",
		"id: b, kind: mover, shape: box, position: [0, 0, -5], size: [8, 1, 1], legs: [{proper_duration: 9, acceleration: [40, 0, 0]}], material: {temperature: 9000}"), 1.6, 0))
}

// More paints are large in view than the table has rows for, and thousands of things are a few pixels wide.
func TestGLMatchesTheTracerInACrowd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 10))
	var all []string
	for i := range 4000 {
		v := func(k float64) spacetime.Vec3 {
			return spacetime.V(random.Float64()-0.5, random.Float64()-0.5, random.Float64()-0.5).Scale(k)
		}
		extra := ""
		if i%4 == 0 {
			extra = ", spin: [0, 200, 0]"
		}
		all = append(all, fmt.Sprintf(`id: o%d, kind: mover, shape: %s, size: 0.7, position: %s, rotation: %s, velocity: %s, material: {color: "#%06x", ir: 0.5, uv: 0.3}%s`,
			i, shape.Names[i/4%5], worldtest.Vector(v(60).Add(spacetime.Vec3{Z: -20}), ""), worldtest.Vector(v(360), ""), worldtest.Vector(v(0.6), "c"), random.IntN(1<<24), extra))
	}
	compare(t, shotOf(t, worldtest.Run(t, "player: {velocity: [0, 0, -0.6c]}\n"+list(all...)), 0.5, 640, 360, scene.Look{}))
}

func TestGLMatchesTheTracerWithPicturesAndWriting(t *testing.T) {
	var all []string
	for i, name := range shape.Names[:5] {
		for k, material := range []string{"texture: picture.png, ir: 0.3", "stencil: picture.png, ink: {uv: 1, ir: 1}", "text: Light, pattern: ruler"} {
			all = append(all, fmt.Sprintf("id: o%d%d, kind: prop, shape: %s, size: 2.6, position: [%d, %d, -9], rotation: [20, %d, 0], material: {%s}", i, k, name, 4*i-8, 3*k-3, 50*i, material))
		}
	}
	w := withPicture(t, "sky: {panorama: picture.png, stars: 300}\nplayer: {velocity: [0.1c, 0, -0.3c]}\n"+list(all...), 16, 8, ramp)
	eachWay(t, func(t *testing.T) { compare(t, shotOf(t, w, 0, 640, 360, scene.Look{})) })
}

func TestPicturesAreFiniteAtEverySpeed(t *testing.T) {
	for _, beta := range []string{"0", "1e-12", "0.9999"} {
		for _, look := range []string{"[0, 0, -1]", "[1, 0, 0]", "[0, 0, 1]"} {
			level := strings.NewReplacer("β", beta, "LOOK", look).Replace("ambient: true\nsky: {color: white, stars: 100}\nplayer: {velocity: [0, 0, -βc], look: LOOK, fov: 120}\n" + list(
				"id: ground, kind: prop, shape: plate, size: 99, position: [0, -1, 0], rotation: [-90, 0, 0], material: {pattern: checks}",
				"id: a, kind: mover, shape: cone, position: [0, 0, -900], size: 30, velocity: [0, 0, βc], material: {temperature: 5800}",
				"id: b, kind: mover, shape: cylinder, position: [2, 0, 0], velocity: [0, 0, -βc]",
				"id: c, kind: clock, position: [3, 0, 0], orbit: {speed: βc}", "id: d, kind: mover, shape: box, position: [0, 0, 3], velocity: [βc, 0, 0]"))
			both(t, func(t *testing.T, take func(Shot) Picture) {
				for i, x := range take(shotOf(t, worldtest.Run(t, level), 0, 96, 65, scene.Look{})).Radiance {
					if x != x || math.IsInf(float64(x), 0) {
						t.Fatalf("at %sc towards %s, pixel %d is %v", beta, look, i/3, x)
					}
				}
			})
		}
	}
}
