package document

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// GetOff takes an entry off its carrier, and leaves it at a place in the world.
func (d *Document) GetOff(entry int, place spacetime.Vec3) error {
	return d.Edit("Get off", func(draft *levels.Draft) {
		draft.Remove(levels.EntryPath(entry).With("on"))
		d.move(draft, entry, place.Sub(d.Object(entry).Base().Position))
	})
}

// A Route is a journey in straight lines, at one speed.
type Route struct {
	// Points are given from where the object starts.
	Points []spacetime.Vec3
	// Speed is as the user wrote it, and may be a formula.
	Speed string
	// Loop leads back to the start, and round again. Without it the object stops at the last point.
	Loop bool
}

// movingBelowLight is the speeds that a route may have, as fractions of c.
var movingBelowLight = field.Range{Min: 0, Max: 1, ExcludesMin: true, ExcludesMax: true}

// FollowRoute gives an entry the legs of a route. A route that goes nowhere changes nothing.
func (d *Document) FollowRoute(entry int, route Route) error {
	var beta float64
	speed := field.Number{To: &beta, Dimension: quantity.Speed, Range: movingBelowLight}
	if err := speed.Parse(route.Speed, d.scope(entry)); err != nil {
		return fmt.Errorf("speed: %w", err)
	}
	legs := route.legs(beta, d.level.C)
	if len(legs) == 0 {
		return nil
	}

	slot, _ := d.Slot(entry, "legs")
	return d.editSlot("Draw a path", slot, func(draft *levels.Draft, path levels.Path) {
		draft.Set(path, strings.Join(legs, "\n"))
		if route.Loop {
			draft.Set(parentOf(path).With("loop"), "true")
		} else {
			d.removeFields(draft, parentOf(path), "loop")
		}
	})
}

// legs writes the route as the items of a YAML list. Its speed is beta times c, which is in m/s.
func (r Route) legs(beta, c float64) []string {
	points := r.Points
	if r.Loop {
		points = append(slices.Clone(points), spacetime.Vec3{})
	}
	formula, isFormula := cutFormula(r.Speed)

	var legs []string
	var previous spacetime.Vec3
	for _, point := range points {
		displacement := point.Sub(previous)
		previous = point
		if displacement.IsZero() {
			continue
		}
		if isFormula {
			legs = append(legs, legAtFormula(displacement, formula))
		} else {
			legs = append(legs, legAtSpeed(displacement, beta, c))
		}
	}

	if len(legs) > 0 && !r.Loop {
		legs = append(legs, legYAML("0", "[0, 0, 0]")) // or it would coast on
	}
	return legs
}

func legAtSpeed(displacement spacetime.Vec3, beta, c float64) string {
	seconds := displacement.Len() / (beta * c)
	return legYAML(quantity.Tidy(seconds), quantity.Speed.FormatVector(displacement.Unit().Scale(beta)))
}

// legAtFormula writes a leg in terms of a formula for its speed, so that it ends at the same place at any setting.
func legAtFormula(displacement spacetime.Vec3, formula string) string {
	speed := "(" + formula + ")"
	velocity := []string{"0", "0", "0"}
	for axis, share := range displacement.Unit().Array() {
		if share != 0 {
			velocity[axis] = "= " + quantity.Tidy(share) + " * " + speed
		}
	}
	duration := "= " + quantity.Tidy(displacement.Len()) + " / " + speed
	return legYAML(levels.Quote(duration), levels.List(velocity))
}

func legYAML(duration, velocity string) string {
	return fmt.Sprintf("- {duration: %s, velocity: %s}", duration, velocity)
}

// AimKey is the key of the field that says where an entry points, or "" if it has none.
func (d *Document) AimKey(entry int) string {
	for _, key := range []string{"direction", "look"} {
		if d.Object(entry) != nil && d.hasField(entry, key) {
			return key
		}
	}
	return ""
}

// directionRounding keeps nine decimals of a direction, so that one along an axis is written with plain zeros.
const directionRounding = 1e9

// Aim points an entry along a direction in its rest frame. If a target's id is given, and the entry's kind can follow
// one, it points at that instead.
func (d *Document) Aim(entry int, directionRest spacetime.Vec3, target string) error {
	if slot, canFollow := d.Slot(entry, "target"); canFollow && target != "" {
		return d.Write(slot, target)
	}

	var words []string
	for _, component := range directionRest.Unit().Array() {
		rounded := math.Round(component*directionRounding) / directionRounding
		words = append(words, quantity.Tidy(rounded))
	}
	slot, _ := d.Slot(entry, d.AimKey(entry))
	return d.Write(slot, words...)
}
