package film

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// town is crowded with things that stand in the ground, and shade and hide each other. It names picture.png.
func town(seed uint64, lamp string) string {
	entries := []string{
		lamp,
		"id: ground, kind: prop, shape: plate, size: 90, rotation: [-90, 0, 0], " +
			"material: {texture: picture.png, ir: 0.4, uv: 0.3}",
		"id: road, kind: prop, shape: plate, size: [4, 60, 0], position: [0, 0.02, -20], rotation: [-90, 0, 0], " +
			"material: {pattern: checks, cell: 2, ir: 0.3}",
		"id: gate, kind: sender, position: [-4, 1, -6], target: inn, speed: 0.4c, every: 0.7, start: -5",
		"id: inn, kind: receiver, position: [5, 1, -9]",
	}
	d := newDice(seed, 11)
	for i := range 60 {
		entries = append(entries, building(d, i))
	}

	player := fmt.Sprintf("player: {position: [0, 3, 6], look: [0, -0.2, -1], velocity: [0, %vc, %vc]}\n",
		0.05*float64(seed%3), -0.2*float64(seed%4))
	return "daylight: 0.3\nduration: 3\nsky: {color: skyblue}\n" + player + objectList(entries...)
}

// building is a town's entry with a number. Some have a texture, some lean and some move.
func building(d dice, number int) string {
	size := spacetime.V(0.3, 0.3, 0.3).Plus(3, d.inUnitCube())
	if number%2 == 0 {
		size.Z = size.X
	}
	position := fmt.Sprintf("[%.2f, %.2f, %.2f]", 30*d.Float64()-15, 3*d.Float64(), -4-25*d.Float64())
	material := d.colour() + ", ir: 0.5, uv: 0.4"
	if number%3 == 2 {
		material += ", texture: picture.png"
	}

	entry := fmt.Sprintf("id: o%d, kind: prop, shape: %s, size: %s, position: %s, material: {%s}",
		number, shape.Names[number%5], vector(size), position, material)
	switch number % 7 {
	case 2:
		entry += ", rotation: [30, 50, 10]"
	case 3:
		entry += ", velocity: [0.2c, 0, -0.3c]"
	}
	return entry
}

// The second picture of each world is drawn from what the first has kept.
func TestGLMatchesTheTracerInATown(t *testing.T) {
	lamps := []string{
		"kind: sun, direction: [0.5, -0.7, -0.5]",
		"kind: sun, direction: [0, -1, 0]",
		"kind: sun, direction: [1, -0.15, 0]",
		"kind: sun, direction: [-0.3, -0.5, 1], temperature: 3500",
		"kind: lamp, lit: true, reach: 12, position: [2, 7, -8], material: {temperature: 6504}",
	}
	for seed, lamp := range lamps {
		w := startWithRamp(t, town(uint64(seed), "id: lamp, "+lamp))
		for _, seconds := range []float64{0, 1.4} {
			t.Run(fmt.Sprint(seed, "/", seconds), func(t *testing.T) {
				compare(t, seenShot(t, w, seconds, image.Pt(480, 270)))
			})
		}
	}
}

// Go changes GOMAXPROCS by itself when a container's limit does.
func TestAPictureIsTheSameAfterCoresAreAdded(t *testing.T) {
	shot := seenShot(t, startWithRamp(t, town(1, "id: sun, kind: sun")), 0, image.Pt(160, 90))
	eachGLPath(t, func(t *testing.T) {
		before := byGL(t, shot)

		cores := runtime.GOMAXPROCS(0)
		runtime.GOMAXPROCS(cores + 2)
		defer runtime.GOMAXPROCS(cores)
		if !slices.Equal(before.Radiance, byGL(t, shot).Radiance) {
			t.Error("the pictures differ")
		}
	})
}
