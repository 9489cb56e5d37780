package film

import (
	"fmt"
	"image"
	"math"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// focalLength is that of a square picture, in pixels.
func focalLength(fov float64) float64 { return side / 2.0 / math.Tan(fov*degree/2) }

// In the sphere's frame the eye sees a cone of half-angle asin(R/d). Aberration takes its two edges in the plane of
// motion to the ends of a circle's diameter.
func TestAFastSphereKeepsARoundOutline(t *testing.T) {
	const (
		radius     = 2.0
		miss       = 10.0 // how far from the eye it passes
		fov        = 40.0
		pixelAngle = fov * degree / side
	)
	for _, beta := range []float64{0.6, 0.9, 0.99} {
		level := fmt.Sprintf("player: {fov: %v}\n", fov) + objectList(fmt.Sprintf(
			"id: ball, kind: mover, size: %v, position: [%v, 0, %v], velocity: [%vc, 0, 0], "+
				"material: {temperature: 9000, unlit: true}", 2*radius, beta*miss, -miss, beta))

		alongRest := beta * miss / math.Sqrt(1-beta*beta)
		centreRest := math.Atan2(miss, alongRest)
		halfRest := math.Asin(radius / math.Hypot(miss, alongRest))
		aberrated := func(angle float64) float64 {
			return math.Acos((math.Cos(angle) - beta) / (1 - beta*math.Cos(angle)))
		}
		lo, hi := aberrated(centreRest-halfRest), aberrated(centreRest+halfRest)
		axis := spacetime.V(math.Cos((lo+hi)/2), 0, -math.Sin((lo+hi)/2))

		eachRenderer(t, func(t *testing.T, take taker) {
			picture := take(squareShot(t, level, 0, 0))
			for x, y := range pixels(squareSize) {
				ray := spacetime.V(float64(x-side/2), float64(side/2-y), -focalLength(fov)).Unit()
				outside := (math.Acos(ray.Dot(axis)) - (hi-lo)/2) / pixelAngle
				isLit := picture.at(x, y).G > 0
				if math.Abs(outside) > 0.1 && isLit != (outside < 0) {
					t.Fatalf("at %vc pixel %d, %d is wrong, %.2f pixels from the outline", beta, x, y, outside)
				}
			}
		})
	}
}

// litSlopes gives the slopes of the rays at which the lit part of a square picture's middle row begins and ends.
func (p Picture) litSlopes(fov float64) (left, right float64) {
	first, last := side, -1
	for _, pixel := range p.litPixels() {
		if pixel.Y == side/2 {
			first = min(first, pixel.X)
			last = max(last, pixel.X)
		}
	}
	return (float64(first-side/2) - 0.5) / focalLength(fov), (float64(last-side/2) + 0.5) / focalLength(fov)
}

// A rod lies from x = 0.5 to 5.5, 10 m ahead. It or the eye moves along x at 0.6c, for which γ is 1.25.
func TestEachEffectChangesOnlyItsOwnPart(t *testing.T) {
	const (
		fov      = 120
		distance = 10
		rod      = "id: rod, kind: mover, shape: plate, size: [5, 1, 1], position: [3, 0, -10], " +
			"material: {temperature: 9000}"
	)
	movingRod := "player: {fov: 120}\n" + objectList(rod+", velocity: [0.6c, 0, 0]")
	movingEye := "player: {fov: 120, velocity: [0.6c, 0, 0]}\n" + objectList(rod)

	// Light from an end that is at x now left it at x - βa, where a² = (x - βa)² + 10².
	delayed := func(x float64) float64 { return x - 0.6*(math.Sqrt(x*x+64)-0.6*x)/0.64 }
	aberrated := func(x float64) float64 { return 1.25 * (x + 0.6*math.Hypot(x, distance)) }
	cases := []struct {
		name, level string
		look        camera.Look
		left, right float64
	}{
		{"all on", movingRod, camera.Look{}, delayed(1), delayed(5)},
		{"no contraction", movingRod, camera.Look{Off: scene.Contraction}, delayed(0.5), delayed(5.5)},
		{"no delay", movingRod, camera.Look{Off: scene.Delay}, 1, 5},
		{"neither", movingRod, camera.Look{Off: scene.Delay | scene.Contraction}, 0.5, 5.5},
		{"a moving eye", movingEye, camera.Look{}, aberrated(0.5), aberrated(5.5)},
		{"no aberration", movingEye, camera.Look{Off: scene.Aberration}, 0.5, 5.5},
		{"measured by a moving eye", movingEye, camera.Look{Sight: camera.Measured}, 0.4, 4.4},
	}

	eachRenderer(t, func(t *testing.T, take taker) {
		tolerance := 0.51 / focalLength(fov)
		for _, c := range cases {
			left, right := take(shotOf(t, worldtest.Run(t, c.level), 0, squareSize, c.look)).litSlopes(fov)
			if math.Abs(left-c.left/distance) > tolerance || math.Abs(right-c.right/distance) > tolerance {
				t.Errorf("%s: from %.2f to %.2f, want %.2f to %.2f",
					c.name, distance*left, distance*right, c.left, c.right)
			}
		}
	})
}

// Its centre decays at t = 2.5 s, 14 m away. The light from its far side, a metre behind, is 0.2 s later.
func TestABodyIsSeenUntilTheLightOfItsEndArrives(t *testing.T) {
	const lastSeen = 4.1
	level := objectList("id: gun, kind: sender, size: 0.01, position: [0, 0, 1], direction: [0, 0, -1], speed: 0.6c, " +
		"at: [0], lifetime: 2, body: {size: 2, material: {temperature: 9000}}")

	eachRenderer(t, func(t *testing.T, take taker) {
		for _, seconds := range []float64{3, 3.89, 4.09, 4.11, 5} {
			isSeen := take(squareShot(t, level, seconds, 0)).middle().G > 0
			if isSeen != (seconds < lastSeen) {
				t.Errorf("at %v s: seen %v", seconds, isSeen)
			}
		}
	})
}

// A planet 5 AU away fills half of a picture 0.01° high, seen from 30 km/s across the line of sight.
func TestATelescopeIsSteadyAtTheRealScale(t *testing.T) {
	const (
		beta             = 30e3 / 299792458
		astronomicalUnit = 149597870700
	)
	radius := 5 * astronomicalUnit * math.Tan(0.0025*degree)
	look := spacetime.V(beta, 0, -math.Sqrt(1-beta*beta))
	level := fmt.Sprintf("c: 299792458\nplayer: {fov: 0.01, velocity: [30 km/s, 0, 0], look: %s}\n", vector(look)) +
		objectList(fmt.Sprintf("id: planet, kind: prop, shape: sphere, size: %v, position: [0, 0, -5 AU]", 2*radius))

	eachRenderer(t, func(t *testing.T, take taker) {
		planet := take(squareShot(t, level, 0, 0)).litPixels()
		area := float64(len(planet))
		var sum image.Point
		for _, pixel := range planet {
			sum = sum.Add(pixel.Sub(squareSize.Div(2)))
		}
		worldtest.Near(t, "area", area, math.Pi*side*side/16, 0.005)
		worldtest.Near(t, "its centre, in pixels", math.Hypot(float64(sum.X), float64(sum.Y))/area, 0, 0.02)
	})
}

// The plate's edge lies a quarter of the way into the eleventh pixel from the middle.
func TestSamplesSmoothEdges(t *testing.T) {
	edge := (10.5 + 0.25) / focalLength(60)
	level := objectList(fmt.Sprintf("id: p, kind: prop, shape: plate, size: [%v, 1, 1], position: [0, 0, -1], "+
		"material: {color: white, unlit: true}", 2*edge))

	eachRenderer(t, func(t *testing.T, take taker) {
		shot := squareShot(t, level, 0, 0)
		shot.Samples = 64
		worldtest.Near(t, "the share of the pixel", take(shot).at(side/2+11, side/2).G, 0.25, 0.1)
	})
}

// No sky is drawn behind a ground, so it must be drawn right up to each edge, and all over if that is seen edge on.
func TestGLMatchesTheTracerOnTheSkyRoundAGround(t *testing.T) {
	const (
		level  = "sky: {color: '#%02x80c0', ir: 1, uv: 1}\nplayer: {position: [0, 0, 0], velocity: %s}\n"
		ground = "id: ground, kind: prop, shape: %s, size: [50, 50, 1], position: %s, rotation: %s"
	)
	for seed := range uint64(5) {
		d := newDice(seed, 23)
		shape := []string{"plate", "box"}[seed%2]
		place, rotation := spacetime.V(0, -6, -9), d.inCube(20).Add(spacetime.V(-90, 0, 0))
		if seed == 0 {
			place, rotation = spacetime.Vec3{}, spacetime.Vec3{}
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := worldtest.Run(t, fmt.Sprintf(level, 50*seed, vector(d.direction().Scale(6)))+
				objectList(fmt.Sprintf(ground, shape, vector(place), vector(rotation))))
			compare(t, seenShot(t, w, 0, image.Pt(400, 300)))
		})
	}
}
