package document

import (
	"fmt"
	"math"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// Slot is a top-level field of an entry, or false if its kind has none with that key.
func (d *Document) Slot(entry int, key string) (Slot, bool) {
	if o := d.first[entry]; o != nil {
		if f := objects.Find(o.Kind().New().Fields(), key); f != nil {
			return Slot{[]int{entry}, levels.Path{key}, *f}, true
		}
	}
	return Slot{}, false
}

// GetOff takes an entry off its carrier, and leaves it at a place in the world.
func (d *Document) GetOff(entry int, place spacetime.Vec3) error {
	path := levels.EntryPath(entry)
	return d.Edit("Get off", func(draft *levels.Draft) {
		draft.Remove(path.With("on"))
		d.shift(draft, d.source, path, path, place.Sub(d.first[entry].Base().Position))
	})
}

// A Route is a journey at one speed through some points, each given from where the object starts.
type Route struct {
	Points []spacetime.Vec3
	Speed  string // as the user wrote it: it may be a formula
	Loop   bool
}

// Follow gives an entry the legs of a route. It stops at the end, unless it loops.
func (d *Document) Follow(entry int, route Route) error {
	beta := 0.0
	speed := objects.Number{To: &beta, Dimension: objects.Speed, Range: objects.Range{Max: 1, Above: true, Below: true}}
	if err := speed.Parse(route.Speed, d.scope(entry)); err != nil {
		return fmt.Errorf("speed: %w", err)
	}
	formula, isFormula := strings.CutPrefix(strings.TrimSpace(route.Speed), "=")
	formula = "(" + strings.TrimSpace(formula) + ")"
	if route.Loop {
		route.Points = append(route.Points[:len(route.Points):len(route.Points)], spacetime.Vec3{})
	}
	var legs []string
	var from spacetime.Vec3
	for _, to := range route.Points {
		step := to.Sub(from)
		if from = to; step.IsZero() {
			continue
		}
		duration, velocity := objects.Tidy(step.Len()/(beta*d.level.C)), objects.Speed.Vector(step.Unit().Scale(beta))
		if isFormula {
			words := []string{"0", "0", "0"}
			for axis, share := range step.Unit().Array() {
				if share != 0 {
					words[axis] = "= " + objects.Tidy(share) + " * " + formula
				}
			}
			duration, velocity = levels.Quote("= "+objects.Tidy(step.Len())+" / "+formula), levels.List(words)
		}
		legs = append(legs, fmt.Sprintf("- {duration: %s, velocity: %s}", duration, velocity))
	}
	if legs == nil {
		return nil
	} else if !route.Loop {
		legs = append(legs, "- {duration: 0, velocity: [0, 0, 0]}")
	}
	s, _ := d.Slot(entry, "legs")
	return d.editSlot("Draw a path", s, func(draft *levels.Draft, path levels.Path) {
		if draft.Set(path, strings.Join(legs, "\n")); route.Loop {
			draft.Set(levels.EntryPath(entry).With("loop"), "true")
		} else {
			d.exclude(draft, levels.EntryPath(entry), "loop")
		}
	})
}

// AimKey is the field that says where an entry points, or "" if it has none.
func (d *Document) AimKey(entry int) string {
	for _, key := range []string{"direction", "look"} {
		if _, ok := d.Slot(entry, key); ok {
			return key
		}
	}
	return ""
}

// Aim points an entry along a vector of its rest frame or, if its kind can follow one, at the object target.
func (d *Document) Aim(entry int, along spacetime.Vec3, target string) error {
	if s, ok := d.Slot(entry, "target"); ok && target != "" {
		return d.Write(s, target)
	}
	s, _ := d.Slot(entry, d.AimKey(entry))
	var words []string
	for _, x := range along.Unit().Array() {
		words = append(words, objects.Tidy(math.Round(x*1e9)/1e9))
	}
	return d.Write(s, words...)
}
