package tessellate

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestTheExposureIsTheSameInEveryGrain(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 3))
	steady := func(vec3) string { return "velocity: " + worldtest.Vector(randomVector(random, 0.7), "c") }
	spinning := func(vec3) string { return "spin: " + worldtest.Vector(randomVector(random, 80), "") }
	const sunlitGround = "- {id: sun, kind: sun}\n- {id: ground, kind: prop, size: [90, 1, 90], position: [0, -3, 0]}\n"

	for range 10 {
		s := look(t, randomLevel(random, steady, spinning)+sunlitGround, 0)
		coarse := Tessellator{Grain: Coarse}
		coarse.Set(s)
		worldtest.Near(t, "the ratio", coarse.Images(func(int, *Image) {})/Meter(s), 1, 1e-12)
	}
}

// A wall of one paint fills the view, so the picture's brightness is the mean of that paint's colour over the pixels.
func TestTheMeterSumsALargeSurfaceAtSpeed(t *testing.T) {
	s := look(t, "sky: {color: black}\nplayer: {velocity: [0.2c, 0, -0.6c]}\n"+worldtest.Objects(
		"id: wall, kind: prop, size: [9000, 9000, 1], position: [0, 0, -5], material: {color: gray, ir: 0.3}",
	), 0)
	light := &s.World.Body(s.World.Ref("wall")).Material.Light
	want := 0.0
	for y := range height {
		for x := range width {
			seen := s.Seen(light, s.DopplerFactor(s.Ray(float64(x)+0.5, float64(y)+0.5), spacetime.AtRest))
			want += max(seen.R, seen.G, seen.B) / (width * height)
		}
	}
	Meter(s)
	worldtest.Near(t, "the ratio", s.Brightness/want, 1, 0.02)
}

// A strip of white paint that faces the eye and crosses the picture takes the same share of it wherever it lies.
func TestTheMeterCountsAThinSolidWhereverItLies(t *testing.T) {
	const thickness, distance = 0.05, 10
	for step := range 20 {
		s := look(t, "sky: {color: black}\n"+worldtest.Objects(fmt.Sprintf(
			"id: strip, kind: prop, shape: plate, size: [90, %v, 1], position: [0, %v, -%v], material: {color: white}",
			thickness, 0.13*float64(step), distance)), 0)
		Meter(s)
		worldtest.Near(t, "its height in pixels", s.Brightness*height, s.Focal*thickness/distance, 0.01)
	}
}
