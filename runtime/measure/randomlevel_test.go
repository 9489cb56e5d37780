package measure

import (
	"fmt"
	"math"
	"math/rand/v2"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// A symmetry is a change of a level that no experiment can notice.
type symmetry struct {
	boost spacetime.Vec3 // over c. Everything in a random level rides one base, which has this velocity.
	turn  float64        // degrees about z
	scale float64        // multiplies lengths and c
}

var identity = symmetry{scale: 1}

// randomWires are the wires of every random level, by their ids.
var randomWires = []struct {
	id, from, to, input string
	speed               float64 // over c
}{
	{"w0", "bin", "gate", "a", 1},
	{"w1", "eye", "gate", "b", 0.9},
	{"w2", "gate", "goal", "win", 0.8},
	{"w3", "alarm", "goal", "fail", 1},
	{"w4", "gate", "door", "x", 0.9},
	{"w5", "alarm", "flash", "x", 0.8},
}

// randomLevel mixes many kinds, and every sort of motion. For one seed, it is the same experiment under every symmetry.
func randomLevel(seed uint64, change symmetry) string {
	b := levelBuilder{symmetry: change, random: seeded(seed, 3)}
	mirror := b.randomPlace()
	eye := b.randomPlace()

	const gun = "kind: sender, target: bin, speed: 0.8c, every: 0.9, start: -1, count: 6, mean_life: 4, "
	b.addMoving("bin", "kind: receiver", 4, b.randomPlace())
	b.addMoving("gun", gun+fmt.Sprintf("body: {size: %v}", b.scale), 1, b.randomPlace())
	b.addMoving("flash", "kind: emitter, at: [0.3, 2.2, 4]", 1, b.randomPlace())
	b.addResting("laser", "kind: emitter, every: 1.1, count: 4, direction: "+b.vector(mirror), 0.2, spacetime.Vec3{})
	b.addResting("mirror", "kind: mirror", 6, mirror)
	b.addMoving("eye", "kind: detector, band: [450, 640]", 5, eye)
	b.addMoving("net", "kind: detector, absorb: false", 5, mirror.Scale(0.5))
	b.addMoving("rock", "kind: prop", 5, b.randomPlace())
	b.addMoving("gate", "kind: gate, hold: 2, delay: 0.4", 1, b.randomPlace())
	b.addResting("door", "kind: door, hold: 1.5, open: true", 3, eye.Scale(0.5))
	b.addMoving("alarm", fmt.Sprintf("kind: clock, at: [%v]", 3+4*b.random.Float64()), 1, b.randomPlace())
	b.addMoving("goal", "kind: goal", 1, b.randomPlace())

	for _, wire := range randomWires {
		b.objects = append(b.objects, fmt.Sprintf("id: %s, kind: wire, from: %s, to: %s, input: %s, speed: %vc",
			wire.id, wire.from, wire.to, wire.input, wire.speed))
	}
	b.objects = append(b.objects, "id: base, kind: gate, velocity: "+overC(change.boost))

	settings := fmt.Sprintf("c: %v\nduration: 150\nplayer: {position: [0, 0, %v]}\n", defaultC*b.scale, 1e5*b.scale)
	return settings + worldtest.Objects(b.objects...)
}

// A levelBuilder writes random objects under a symmetry.
//
// A pure boost does not keep the axes of something that itself moves (the Wigner rotation). So only round things move,
// and only things at rest on the base are turned or aimed.
type levelBuilder struct {
	symmetry
	random  *rand.Rand
	objects []string
}

func (b *levelBuilder) turned(v spacetime.Vec3) spacetime.Vec3 {
	return v.Turned(spacetime.V(0, 0, 1), b.turn*math.Pi/180)
}

// vector writes a place, a direction or an acceleration.
func (b *levelBuilder) vector(v spacetime.Vec3) string { return metres(b.turned(v).Scale(b.scale)) }

func (b *levelBuilder) randomPlace() spacetime.Vec3 {
	return randomDirection(b.random).Scale(8 + 8*b.random.Float64())
}

func (b *levelBuilder) randomVelocity(fastest float64) string {
	return overC(b.turned(randomDirection(b.random)).Scale(fastest * b.random.Float64()))
}

// motionKinds is how many ways there are to move.
const motionKinds = 4

func (b *levelBuilder) addMoving(id, fields string, size float64, place spacetime.Vec3) {
	var motion string
	switch b.random.IntN(motionKinds) {
	case 0:
		motion = "velocity: " + b.randomVelocity(0.2)
	case 1:
		centre := place.Add(spacetime.V(2, 0, 0))
		axis := spacetime.V(0, 1, 0)
		motion = fmt.Sprintf("orbit: {center: %s, axis: %s, speed: 0.3c}", b.vector(centre), b.vector(axis))
	case 2:
		acceleration := randomDirection(b.random).Scale(0.7)
		motion = fmt.Sprintf("legs: [{proper_duration: 3, acceleration: %s}]", b.vector(acceleration))
	default:
		motion = "velocity: " + b.randomVelocity(0.05)
	}
	b.add(id, fields+", shape: sphere, "+motion, size, place)
}

func (b *levelBuilder) addResting(id, fields string, size float64, place spacetime.Vec3) {
	b.random.IntN(motionKinds) // every object draws a motion, whether or not it uses it
	rotation := fmt.Sprintf("rotation: [%v, %v, %v]",
		b.random.IntN(50), b.random.IntN(50), float64(b.random.IntN(360))+b.turn)
	b.add(id, fields+", "+rotation, size, place)
}

func (b *levelBuilder) add(id, fields string, size float64, place spacetime.Vec3) {
	b.objects = append(b.objects,
		fmt.Sprintf("id: %s, on: base, size: %v, position: %s, %s", id, size*b.scale, b.vector(place), fields))
}
