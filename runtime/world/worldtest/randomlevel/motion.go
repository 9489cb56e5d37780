package randomlevel

import (
	"fmt"
	"slices"
	"strings"

	"slowlight/runtime/physics/spacetime"
)

// holePosition lies below the arena, where the hole bends light but swallows little.
var holePosition = spacetime.V(0, -6, 0)

// addPlaced puts in an object with a random motion. Its shape reaches no further than radius from its centre.
func (d *drawer) addPlaced(kind string, place spacetime.Vec3, radius float64, fields ...string) string {
	motion := d.motion(place)
	rides := !d.nearHole && len(d.carriers) > 0 && d.chance(0.2)
	if rides {
		carrier := d.oneOf(d.carriers...)
		if d.object(carrier).Fields.Get("orbit") != "" { // a rider that drifted off would pass its horizon
			motion = Fields{"position: " + vector(place)}
		}
		motion = append(motion, "on: "+carrier)
	}
	if !d.nearHole && d.chance(0.15) {
		motion = append(motion, d.spin(radius))
	}

	id := d.add(kind, slices.Concat(motion, fields)...)
	d.places[id] = place
	if strings.Contains(motion.Get("legs"), "wait") {
		d.waiting = append(d.waiting, id)
	}
	loops := motion.Get("loop") == "true" // and so may in the end leave a rider behind its horizon
	if !rides && !loops && d.chance(0.3) {
		d.carriers = append(d.carriers, id)
	}
	return id
}

// motion draws a position and a way to move from there.
func (d *drawer) motion(place spacetime.Vec3) Fields {
	place = roundedVector(place)
	position := "position: " + vector(place)
	draw := d.random.Float64()
	switch {
	case draw < 0.4:
		return Fields{position}
	case draw < 0.6:
		return Fields{position, "velocity: " + d.velocity(0.5)}
	case draw < 0.7:
		return Fields{position, d.orbit(place)}
	case d.nearHole:
		return Fields{position, "fall: true"}
	case draw < 0.8:
		return Fields{position, fmt.Sprintf("legs: [%s, %s]", d.leg(), d.leg()), d.oneOf("loop: true", "loop: false")}
	}
	return Fields{position, d.waitingLegs()}
}

// velocity draws one of up to a speed over c.
func (d *drawer) velocity(fastest float64) string {
	return velocity(d.direction().Scale(d.between(0.05, fastest)))
}

func (d *drawer) orbit(place spacetime.Vec3) string {
	centre := place.Add(spacetime.V(d.between(2, 4), 0, d.between(-2, 2)))
	if d.nearHole {
		centre = spacetime.V(holePosition.X, place.Y, holePosition.Z)
	}
	return fmt.Sprintf("orbit: {center: %s, speed: %vc}", vector(centre), d.between(0.1, 0.3))
}

func (d *drawer) leg() string {
	if d.chance(0.6) {
		return fmt.Sprintf("{duration: %v, velocity: %s}", d.between(0.4, 1.5), d.velocity(0.7))
	}
	acceleration := d.direction().Scale(d.between(0.5, 2))
	return fmt.Sprintf("{proper_duration: %v, acceleration: %s}", d.between(0.4, 1.5), vector(acceleration))
}

func (d *drawer) waitingLegs() string {
	legs := []string{"{wait: true}", d.leg()}
	if d.chance(0.4) {
		legs = append(legs, "{wait: true}", d.leg())
	}
	return "legs: [" + strings.Join(legs, ", ") + "]"
}

// spin keeps what lies within a radius well below the speed of light.
func (d *drawer) spin(radius float64) string {
	const degreesPerRadian = 57.3
	rimSpeed := c * d.between(0.05, 0.3)
	axis := spacetime.V(0, 1, 0).Plus(0.3, d.direction()).Unit()
	return "spin: " + vector(axis.Scale(degreesPerRadian*rimSpeed/max(radius, arenaRadius/2)))
}

// rotation turns a shape any way about y, and tilts it a little.
func (d *drawer) rotation() string {
	return "rotation: " + vector(spacetime.V(d.between(-10, 10), d.between(0, 180), 0))
}
