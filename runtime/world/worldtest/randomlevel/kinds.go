package randomlevel

import (
	"fmt"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// addSolid puts in an opaque object of about a size, with a random shape and motion.
func (d *drawer) addSolid(kind string, place spacetime.Vec3, size float64, fields ...string) string {
	shape := d.oneOf("box", "box", "sphere", "sphere", "cylinder", "cone", "capsule", "hut")
	looks := Fields{"shape: " + shape, d.number("size", size/2, size), d.rotation()}
	id := d.addPlaced(kind, place, size, slices.Concat(looks, fields)...)
	d.solids = append(d.solids, id)
	return id
}

func (d *drawer) addHole() {
	d.add("black_hole", "position: "+vector(holePosition), d.number("radius", 0.1, 0.6))
}

// addRods puts in long bodies, along which a change takes a while to spread. Balls rebound from those that are props.
func (d *drawer) addRods() {
	for range d.times(1, 2) {
		length := d.between(10, 30)
		place := d.place()
		size := spacetime.V(length, 3, d.between(0.2, 1))
		fields := Fields{"shape: box", "size: " + vector(size), d.rotation()}
		kind := d.oneOf("prop", "prop", "mover", "receiver")

		var id string
		if d.chance(0.6) {
			id = d.add(kind, append(fields, "position: "+vector(place), d.waitingLegs())...)
			d.places[id] = place
			d.waiting = append(d.waiting, id)
			d.carriers = append(d.carriers, id)
		} else {
			id = d.addPlaced(kind, place, length/2, fields...)
		}
		d.solids = append(d.solids, id)
	}
}

// addBalls puts in a row of touching balls with a cue, and loose balls that make for the middle.
func (d *drawer) addBalls() {
	if d.chance(0.5) {
		d.addRow()
	}
	for range d.times(0, 4) {
		place := d.place()
		aim := d.direction().Sub(place).Unit()
		fields := Fields{d.number("size", 0.6, 2.5), "velocity: " + velocity(aim.Scale(d.between(0, 0.8)))}
		d.addBall(place, append(fields, d.number("mass", 0.5, 4))...)
	}
}

func (d *drawer) addRow() {
	along := spacetime.V(1, 0, 0)
	first := roundedVector(d.place())
	for i := range d.times(2, 4) {
		d.addBall(first.Plus(float64(i), along), d.oneOf("mass: 1", "mass: 1", "mass: 2"))
	}
	d.addBall(first.Plus(-d.between(2, 8), along), "mass: 1", "velocity: "+velocity(along.Scale(d.between(0.3, 0.8))))
}

func (d *drawer) addBall(place spacetime.Vec3, fields ...string) {
	fields = append(fields, "position: "+vector(place))
	if d.chance(0.15) {
		fields = append(fields, "sticky: true")
	}
	id := d.add("mover", fields...)
	d.places[id] = place
	d.solids = append(d.solids, id)
	if d.chance(0.3) {
		d.sources = append(d.sources, id)
	}
	if d.chance(0.15) {
		d.carriers = append(d.carriers, id)
	}
}

// addFlatOnlyKinds puts in what a black hole refuses.
func (d *drawer) addFlatOnlyKinds() {
	for range d.times(0, 1) {
		fields := Fields{"size: " + vector(spacetime.V(d.between(2, 8), 3, 0.3)), d.rotation()}
		fields = slices.Concat(fields, d.sometimes("open: true"), d.sometimes(d.number("hold", 0.2, 1)))
		door := d.addPlaced("door", d.place(), 5, fields...)
		d.solids = append(d.solids, door)
		d.sources = append(d.sources, door)
		d.reactors = append(d.reactors, door)
	}
	if d.chance(0.4) {
		d.sources = append(d.sources, d.addPlaced("orb", d.place(), 5, d.number("reach", 2, 5)))
	}
	if d.chance(0.1) {
		d.reactors = append(d.reactors, d.add("sun"))
	}
}

func (d *drawer) addScenery() {
	d.addSolid(d.oneOf("prop", "mover"), d.place(), 3, d.sometimes("material: {color: orange}")...)
	if d.chance(0.3) {
		d.reactors = append(d.reactors, d.addSolid("lamp", d.place(), 1, d.sometimes(d.number("hold", 0.2, 1))...))
	}
	if d.chance(0.1) {
		d.add("nebula", "position: "+vector(d.place()), "size: 3")
	}
	if !d.nearHole && d.chance(0.2) {
		d.solids = append(d.solids, d.add("prop", "position: "+vector(d.place()), "carry: true"))
	}
}

// schedule draws when a sender or an emitter fires. Some fire only on a signal.
func (d *drawer) schedule() Fields {
	switch d.random.IntN(3) {
	case 0:
		return Fields{d.number("every", 0.4, 1.2), d.number("start", -0.5, 1)}
	case 1:
		return Fields{fmt.Sprintf("at: [%v, %v]", d.between(0, 1.5), d.between(1.6, 3))}
	}
	return nil
}

func (d *drawer) addSenders() {
	for range d.times(0, 2) {
		d.sources = append(d.sources, d.addSolid("receiver", d.place(), 4))
	}

	for range d.times(1, 2) {
		place := d.place()
		aim := "direction: " + vector(d.towardsSolid(place))
		if !d.nearHole && d.chance(0.4) {
			aim = "target: " + d.oneOf(d.solids...)
		}
		fields := append(d.schedule(), aim, fmt.Sprintf("speed: %vc", d.between(0.2, 0.9)))
		fields = append(fields, d.sometimes(d.number(d.oneOf("lifetime", "mean_life"), 0.3, 2))...)
		if !d.nearHole && d.chance(0.4) {
			size := spacetime.V(d.between(4, 20), 2, 0.3)
			fields = append(fields, fmt.Sprintf("body: {shape: box, size: %s, %s}", vector(size), d.rotation()))
		}

		sender := d.addSolid("sender", place, 1, fields...)
		d.reactors = append(d.reactors, sender)
		if d.chance(0.3) {
			d.sources = append(d.sources, sender)
		}
	}
}

func (d *drawer) addLight() {
	var mirrors []string
	for range d.times(0, 2) {
		mirrors = append(mirrors, d.addPlaced("mirror", d.place(), 5, d.number("size", 3, 7), d.rotation()))
	}
	d.solids = append(d.solids, mirrors...)

	var detectors []string
	for range d.times(1, 3) {
		fields := slices.Concat(d.sometimes("absorb: false"), d.sometimes("band: [400, 700]"))
		detectors = append(detectors, d.addSolid("detector", d.place(), 4, fields...))
	}
	d.sources = append(d.sources, detectors...)
	if d.chance(0.4) {
		d.addEye()
	}

	for range d.times(1, 3) {
		d.addEmitter(d.oneOf(slices.Concat(detectors, mirrors)...))
	}
}

// addEye puts in a detector that sees.
func (d *drawer) addEye() {
	fields := Fields{"sees: [" + d.oneOf(d.solids...) + "]"}
	onSignal := d.chance(0.2)
	if !onSignal && d.chance(0.3) {
		fields = append(fields, d.number("every", 0.1, 0.5))
	}
	eye := d.addSolid("detector", d.place(), 1, fields...)
	d.sources = append(d.sources, eye)
	if onSignal {
		d.reactors = append(d.reactors, eye)
	}
}

// addEmitter puts in one of flashes, pulses or a beam. Most that are aimed point at where a target starts.
func (d *drawer) addEmitter(target string) {
	place := d.place()
	aim := d.places[target].Plus(0.1, d.direction()).Sub(place).Unit()
	if d.chance(0.3) {
		aim = d.towardsSolid(place)
	}
	direction := "direction: " + vector(aim)

	fields := d.schedule()
	reacts := true
	switch draw := d.random.Float64(); {
	case draw < 0.25: // a flash
	case draw < 0.6 || d.nearHole:
		fields = append(fields, direction)
	case draw < 0.8:
		fields = append(fields, direction, d.number("beam", 0.1, 0.35))
	default:
		fields = Fields{direction, "beam: forever", "at: [0]"}
		reacts = false
	}

	emitter := d.addPlaced("emitter", place, 1, append(fields, "size: 0.3")...)
	if reacts {
		d.reactors = append(d.reactors, emitter)
	}
}

func (d *drawer) addLogic() {
	alarms := fmt.Sprintf("at: [%v, %v]", d.between(0, 1), d.between(1.1, 3))
	d.sources = append(d.sources, d.addSolid("clock", d.place(), 1, alarms))
	if d.chance(0.5) {
		fields := Fields{d.number("size", 3, 8), "by: " + d.oneOf(d.oneOf(d.solids...), "player")}
		d.sources = append(d.sources, d.addPlaced("switch", d.place(), 8, fields...))
	}

	var relays []string
	if d.chance(0.6) {
		fields := slices.Concat(d.sometimes(d.number("hold", 0.1, 1)), d.sometimes(d.number("delay", 0.1, 0.5)))
		relays = append(relays, d.addPlaced("gate", d.place(), 1, fields...))
	}
	if d.chance(0.4) {
		relays = append(relays, d.addSolid("counter", d.place(), 1, "at: [2, 3, 5]"))
	}
	d.sources = append(d.sources, relays...)
	d.reactors = append(d.reactors, relays...)
	if d.chance(0.5) {
		d.reactors = append(d.reactors, d.addPlaced("goal", d.place(), 1))
	}
}
