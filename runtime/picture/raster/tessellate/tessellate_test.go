package tessellate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

const width, height = 160, 120

// look runs a level, and sets a scene to the player's view along -z at world time 0.
func look(t *testing.T, level string, off scene.Effects) *scene.Scene {
	w := worldtest.Run(t, level)
	s := new(scene.Scene)
	s.Set(w, scene.View{
		Observer: w.Body(objects.PlayerRef).Path.At(0),
		Self:     objects.PlayerRef,
		Axes:     spacetime.Unturned,
		Fov:      70,
		Width:    width,
		Height:   height,
		Off:      off,
	})
	return s
}

// imagesOf keeps a copy of each.
func imagesOf(s *scene.Scene) (all []Image) {
	var lock sync.Mutex
	var tessellator Tessellator
	tessellator.Set(s)
	tessellator.Images(func(_ int, im *Image) {
		kept := *im
		kept.Polygons = Polygons{Corners: slices.Clone(im.Polygons.Corners), Ends: slices.Clone(im.Polygons.Ends)}
		lock.Lock()
		defer lock.Unlock()
		all = append(all, kept)
	})
	return all
}

// holds tells whether a convex polygon holds a point: that is then on one side of all its edges.
func holds(corners []point, p point) bool {
	left, right := false, false
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		turn := (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X)
		left = left || turn > 1e-9
		right = right || turn < -1e-9
	}
	return left != right
}

// timesCovered counts the polygons or boxes of a body's images that hold a pixel's sample.
func timesCovered(images []Image, body sim.Ref, x, y int) (count int) {
	for i := range images {
		im := &images[i]
		if im.Body != body {
			continue
		}
		if len(im.Polygons.Ends) == 0 && im.Box.Contains(x, y) {
			count++
		}
		im.Polygons.All(func(corners []point) {
			if holds(corners, point{X: float64(x) + 0.5, Y: float64(y) + 0.5}) {
				count++
			}
		})
	}
	return count
}

func randomVector(random *rand.Rand, length float64) vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit().Scale(length)
}

// randomLevel has a moving player, and bodies of every primitive that move in each of some ways.
func randomLevel(random *rand.Rand, motions ...func(position vec3) string) string {
	var bodies []string
	for _, shape := range []string{"box", "sphere", "cylinder", "cone", "plate"} {
		for _, motion := range motions {
			size := randomVector(random, 3).Abs().Add(spacetime.V(0.2, 0.2, 0.2))
			position := randomVector(random, 3).Add(vec3{Z: -4 - 12*random.Float64()})
			const entry = "id: b%d, kind: mover, shape: %s, size: %s, position: %s, rotation: %s, %s"
			bodies = append(bodies, fmt.Sprintf(entry,
				len(bodies), shape, worldtest.Vector(size, ""), worldtest.Vector(position, ""),
				worldtest.Vector(randomVector(random, 90), ""), motion(position)))
		}
	}
	velocity := worldtest.Vector(randomVector(random, 0.5*random.Float64()), "c")
	return "duration: 1\nplayer: {velocity: " + velocity + "}\n" + worldtest.Objects(bodies...)
}

// Scene.Pick follows each ray through the history, with no culling by polygons and no time slices.
func TestEveryPixelThatSeesABodyIsCovered(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 1))
	steady := func(vec3) string {
		return "velocity: " + worldtest.Vector(randomVector(random, 0.6*random.Float64()), "c")
	}
	spinning := func(vec3) string { return "spin: " + worldtest.Vector(randomVector(random, 80), "") }
	orbiting := func(position vec3) string {
		return "orbit: {speed: 0.3c, center: " + worldtest.Vector(position.Add(vec3{X: 3}), "") + "}"
	}

	seen := 0
	for _, off := range []scene.Effects{0, 0, 0, scene.Delay, scene.Contraction, scene.Aberration} {
		s := look(t, randomLevel(random, steady, steady, spinning, orbiting), off)
		images := imagesOf(s)
		for range 1500 {
			x, y := random.IntN(width), random.IntN(height)
			for _, pick := range s.Pick(float64(x)+0.5, float64(y)+0.5) {
				seen++
				if timesCovered(images, pick.Body, x, y) == 0 {
					t.Fatalf("with %q off, (%d, %d) sees %s, and is not covered", off, x, y, s.World.Body(pick.Body).ID)
				}
			}
		}
	}
	if seen < 1000 {
		t.Errorf("only %d pixels saw a body", seen)
	}
}

// A long rod that passes fast is bent in the picture. Its box would hold many times the pixels that see it.
func TestPolygonsAreTightAndDoNotOverlap(t *testing.T) {
	s := look(t, worldtest.Objects(
		"id: rod, kind: mover, shape: box, size: [0.6, 40, 0.6], position: [5, 0, -6], velocity: [0.8c, 0, 0]",
	), 0)
	images, rod := imagesOf(s), s.World.Ref("rod")
	seen, covered := 0, 0
	for y := range height {
		for x := range width {
			seen += len(s.Pick(float64(x)+0.5, float64(y)+0.5))
			times := timesCovered(images, rod, x, y)
			if times > 1 {
				t.Fatalf("(%d, %d) is covered %d times", x, y, times)
			}
			covered += times
		}
	}
	if seen < 500 || covered < seen || covered > 2*seen {
		t.Errorf("%d pixels see it, and %d are covered", seen, covered)
	}
}

func TestWhatIsOutOfViewHasNoImage(t *testing.T) {
	s := look(t, worldtest.Objects(
		"id: behind, kind: prop, position: [0, 0, 9]",
		"id: beside, kind: mover, position: [30, 0, -9], spin: [0, 90, 0]",
		"id: between samples, kind: prop, size: 0.001, position: [0, 0, -9]",
		"id: ahead, kind: prop, shape: sphere, position: [1, 0, -9]",
	), 0)
	if images := imagesOf(s); len(images) != 1 || images[0].Body != s.World.Ref("ahead") {
		t.Errorf("got %d images", len(images))
	}
}

// The ball comes at 0.6c, so that D is 2.
func TestAnImageHasItsDopplerFactorAndIsPickedInTheMiddle(t *testing.T) {
	s := look(t, worldtest.Objects(
		"id: wall, kind: prop, shape: box, size: 30, position: [0, 0, -200]",
		"id: ball, kind: mover, shape: sphere, size: 2, position: [0, 0, -10], velocity: [0, 0, 0.6c]",
	), 0)
	images, ball := imagesOf(s), s.World.Ref("ball")
	im := images[slices.IndexFunc(images, func(im Image) bool { return im.Body == ball })]
	worldtest.Near(t, "D", im.Doppler, 2, 1e-9)
	if got := s.Middle().Body; got != ball {
		t.Errorf("the middle is body %d", got)
	}
}

func TestDopplerRangeHoldsEveryRayOfAPolygon(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 2))
	for range 500 {
		observer := spacetime.State{U: spacetime.Moving(randomVector(random, 0.9))}
		o := scene.View{Observer: observer, Axes: spacetime.Unturned, Fov: 70, Width: width, Height: height}.Optics()
		u := spacetime.Moving(randomVector(random, 0.5))
		left, top := width*random.Float64(), height*random.Float64()
		const side = 20
		triangle := []point{{X: left, Y: top}, {X: left + side, Y: top}, {X: left, Y: top + side}}
		lo, hi := DopplerRange(&o, o.Rate(u), triangle)
		for range 10 {
			across := side * random.Float64()
			doppler := o.DopplerFactor(o.Ray(left+across, top+(side-across)*random.Float64()), u)
			if !(doppler >= lo && doppler <= hi && hi < 3*lo) {
				t.Fatalf("%v is not well held by %v to %v", doppler, lo, hi)
			}
		}
	}
}

func TestHalvesKeepTheAreaAndFollowTheTiles(t *testing.T) {
	triangle := []point{{X: 0, Y: 0}, {X: 100, Y: 0}, {X: 0, Y: 50}}
	var areas []float64
	for _, half := range Halves(triangle) {
		areas = append(areas, Area(half.Corners()))
	}
	// The tile's edge nearest to the middle is at 48, and what lies to its right is like the whole, and 0.52 as large.
	if len(areas) != 2 {
		t.Fatalf("got %v", areas)
	}
	worldtest.Near(t, "right", areas[0], 2500*0.52*0.52, 1e-12)
	worldtest.Near(t, "both", areas[0]+areas[1], 2500, 1e-12)
}

// The chord of a circle's arc of angle θ misses it by R(1 - cos θ/2).
func TestSegmentsFillTheirWindowAndStayWithinTheError(t *testing.T) {
	const orbit, pixels = 5, 100
	s := look(t, worldtest.Objects(
		"id: a, kind: mover, shape: sphere, size: 2, position: [5, 0, 0], orbit: {speed: 0.6c}",
	), 0)
	body := s.World.Body(s.World.Ref("a"))
	window, _ := s.TimeWindow(body)

	var segment Segment
	reached, count := window.From, 0
	EachSegment(&s.Optics, body, window, pixels, &segment, func() {
		worldtest.Near(t, "start", segment.First.Event.T, reached, 1e-12)
		reached = segment.Last.Event.T
		count++
		angle := 0.6 * (segment.Last.Event.T - segment.First.Event.T) / orbit
		if miss := orbit * (1 - math.Cos(angle/2)) * pixels; miss > SliceError {
			t.Errorf("a segment is off by %v pixels", miss)
		}
	})
	worldtest.Near(t, "end", reached, window.To, 1e-12)
	if count < 2 || count > MaxSlices {
		t.Errorf("got %d segments", count)
	}
}

// The hole is between the eye and the ball, which is then seen as a ring.
func TestEveryPixelThatSeesABodyRoundAHoleIsCovered(t *testing.T) {
	s := look(t, "duration: 1\n"+worldtest.Objects(
		"id: hole, kind: black_hole, radius: 1, position: [0, 0, -12]",
		"id: ball, kind: prop, shape: sphere, size: 3, position: [1, 0, -22]",
	), 0)
	images, ball := imagesOf(s), s.World.Ref("ball")
	seenLeft, seenRight := 0, 0
	for y := 0; y < height; y += 2 {
		for x := 0; x < width; x += 2 {
			picks := s.Pick(float64(x)+0.5, float64(y)+0.5)
			if len(picks) == 0 || picks[0].Body != ball {
				continue
			}
			if x < width/2 {
				seenLeft++
			} else {
				seenRight++
			}
			if timesCovered(images, ball, x, y) == 0 {
				t.Fatalf("(%d, %d) sees the ball, and is not covered", x, y)
			}
		}
	}
	if seenLeft < 20 || seenRight < 20 {
		t.Errorf("it is seen by %d pixels on the left, and %d on the right", seenLeft, seenRight)
	}
}
