package shadow

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// The eye is at the origin, and looks along -z at this wall, which fills its view.
const (
	wall      = "id: wall, kind: prop, shape: plate, size: 100, position: [0, 0, -20]"
	wallDepth = 20
)

// A litPart is what a Lighter made of a part of the wall.
type litPart struct {
	Lit
	corners []point
	chart   chart
	records layout.Records
}

// lightWall splits the wall in a level that has these objects too.
func lightWall(t *testing.T, others ...string) (*scene.Scene, []litPart) {
	s := look(t, "duration: 1\n"+worldtest.Objects(append(others, wall)...), 60)
	var parts []litPart
	eachImageOf(s, "wall", func(lighter *Lighter, im *tessellate.Image) {
		lighter.Begin(im)
		im.Polygons.All(func(polygon []point) {
			lighter.Split(polygon, MostNear, func(corners []point, lit Lit) {
				corners = slices.Clone(corners)
				part := litPart{Lit: lit, corners: corners, chart: lighter.chart, records: lighter.Records}
				parts = append(parts, part)
			})
		})
	})
	return s, parts
}

// isShaded does what the shader does with the part's records, for light that goes from one event to another. There
// must be one lamp, of daylight, and only steady casters.
func (p *litPart) isShaded(from, to vec4) bool {
	if p.Needs == 0 {
		return p.Even == 0
	}
	if layout.At[layout.LampList](p.records, p.List).LampCount == 0 {
		return true
	}
	address := p.List + layout.Size[layout.LampList]()
	lamp := layout.At[layout.Lamp](p.records, address)
	address += layout.Size[layout.Lamp]() + int(lamp.KnotCount)*layout.Size[layout.Knot]()

	for range int(lamp.CasterCount) {
		caster := layout.At[layout.Caster](p.records, address)
		address += layout.Size[layout.Caster]()
		start := inUnitSpace(&caster.Placement, p.chart.event(to))
		end := inUnitSpace(&caster.Placement, p.chart.event(from))
		enter, exit, ok := shape.Primitive(caster.Primitive).Span(start, end.Sub(start))
		if ok && exit > 0 && enter < 1 {
			return true
		}
	}
	return false
}

func inUnitSpace(p *layout.Placement, event vec4) vec3 {
	coordinate := func(axis int) float64 {
		row := p.Rows[axis]
		along := spacetime.V(float64(row[0]), float64(row[1]), float64(row[2]))
		return along.Dot(event.S) + float64(row[3])*event.T + float64(p.Offset[axis])
	}
	return spacetime.V(coordinate(0), coordinate(1), coordinate(2))
}

// A ball has a radius of 1, and is at its centre at world time 0.
type ball struct{ centre, beta vec3 }

// clearance is how far outside the ball light passes between two events: in the ball's frame, it is a line's distance.
func (b ball) clearance(from, to vec4) float64 {
	u := spacetime.Moving(b.beta)
	start := u.RestFromWorld(from.Sub(vec4{S: b.centre})).S
	line := u.RestFromWorld(to.Sub(from)).S
	share := min(max(-start.Dot(line)/line.Dot(line), 0), 1)
	return start.Plus(share, line).Len() - 1
}

// randomBalls lie between the wall and the eye while the light that is seen passes. Every second one moves.
func randomBalls(random *rand.Rand) (balls []ball, entries []string) {
	const lightPasses = -28 // world time
	for i := range 24 {
		beta := vec3{X: random.Float64() - 0.5, Y: random.Float64() - 0.5}.Scale(float64(i % 2))
		then := spacetime.V(24*random.Float64()-12, 24*random.Float64()-12, -17+4*random.Float64())
		b := ball{centre: then.Plus(-lightPasses, beta), beta: beta}
		balls = append(balls, b)
		const entry = "id: b%d, kind: mover, shape: sphere, size: 2, position: %s, velocity: %s"
		entries = append(entries, fmt.Sprintf(entry, i, worldtest.Vector(b.centre, ""), worldtest.Vector(beta, "c")))
	}
	return balls, entries
}

// placeIn is a random one within a convex polygon.
func placeIn(random *rand.Rand, corners []point) point {
	i := 1 + random.IntN(len(corners)-2)
	a, b, c := corners[0], corners[i], corners[i+1]
	u := random.Float64()
	v := (1 - u) * random.Float64()
	return point{X: a.X + u*(b.X-a.X) + v*(c.X-a.X), Y: a.Y + u*(b.Y-a.Y) + v*(c.Y-a.Y)}
}

func TestRecordsShadeJustWhatLiesBehindABall(t *testing.T) {
	sunTravel := spacetime.V(0.36, -0.48, -0.8)
	lampPlace := spacetime.V(3, 2, -4)
	for name, light := range map[string]struct {
		entry string
		left  func(arrival vec4) vec4
	}{
		"sun": {
			entry: "id: l, kind: sun, direction: " + worldtest.Vector(sunTravel, ""),
			left:  func(arrival vec4) vec4 { return arrival.Plus(-30, spacetime.Null(sunTravel)) },
		},
		"lamp": {
			entry: "id: l, kind: lamp, lit: true, reach: 9, size: 0.1, position: [3, 2, -4], " +
				"material: {temperature: 6500}",
			left: func(arrival vec4) vec4 { return vec4{T: arrival.T - arrival.S.Sub(lampPlace).Len(), S: lampPlace} },
		},
	} {
		random := rand.New(rand.NewPCG(7, 1))
		balls, entries := randomBalls(random)
		s, parts := lightWall(t, append(entries, light.entry)...)

		shaded, listed := 0, 0.0
		for i := range parts {
			part := &parts[i]
			for range 40 {
				pixel := placeIn(random, part.corners)
				arrival := s.Path.At(s.Ray(pixel.X, pixel.Y)).Scale(wallDepth)
				clearance := math.Inf(1)
				for _, b := range balls {
					clearance = min(clearance, b.clearance(light.left(arrival), arrival))
				}
				got := part.isShaded(light.left(arrival), arrival)
				if got != (clearance < 0) && math.Abs(clearance) > 1e-3 { // the records are float32
					t.Fatalf("%s: at %v light clears the balls by %v; shaded: %v", name, pixel, clearance, got)
				}
				if got {
					shaded++
				}
			}
			if part.Needs != 0 {
				lamp := layout.At[layout.Lamp](part.records, part.List+layout.Size[layout.LampList]())
				listed += float64(lamp.CasterCount) * tessellate.Area(part.corners) / (side * side)
			}
		}
		if shaded < 100 || listed > 3 {
			t.Errorf("%s: %d samples are shaded, and a pixel has %.1f of the 24 casters to test", name, shaded, listed)
		}
	}
}

// Sunlight at an angle whose cosine is 0.8 gives 0.8 of its strength.
func TestAnOpenPlateUnderASunIsLitEvenly(t *testing.T) {
	_, parts := lightWall(t, "id: l, kind: sun, strength: 0.5, direction: [0.6, 0, -0.8]")
	area := 0.0
	for _, part := range parts {
		area += tessellate.Area(part.corners)
		worldtest.Near(t, "light", part.Even, 0.4, 1e-12)
	}
	worldtest.Near(t, "area", area, side*side, 1e-9)
}

// The box hides the middle of the picture: a square of slope ±1/3, which is a third of all its area.
func TestWhatAnOccluderHidesIsMostlyLeftOut(t *testing.T) {
	_, parts := lightWall(t,
		"id: l, kind: lamp, lit: true, reach: 9, size: 0.1, position: [0, 15, -15]",
		"id: box, kind: prop, shape: box, size: [4, 4, 1], position: [0, 0, -6.5]",
	)
	area := 0.0
	for _, part := range parts {
		area += tessellate.Area(part.corners) / (side * side)
	}
	if area < 2.0/3 || area > 0.8 {
		t.Errorf("%.3f of the picture is lit", area)
	}
}
