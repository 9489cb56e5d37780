package measure

import (
	"math"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// This file tells a result that is 0 but for rounding from one that is only small, as a mass in kilograms may be.

// A Worked value of a reading or a formula has the Scale of the numbers from which it was worked out, in its own unit.
type Worked struct{ Value, Scale float64 }

// IsRounding tells whether the value is no more than some share of its scale.
func (w Worked) IsRounding(share float64) bool { return math.Abs(w.Value) <= share*w.Scale }

// WorkOut gives a formula's value, and how much its readings' scales come to in that. It takes each reading once.
func WorkOut(scope *quantity.Scope, formula string, read func(reading string) (Worked, error)) (Worked, error) {
	const nudge = 1e-6 // of a reading's scale: far above rounding, and yet the formula is as good as straight

	var readings []Worked
	value, err := scope.Answer(formula, func(text string) (float64, error) {
		reading, err := read(text)
		readings = append(readings, reading)
		return reading.Value, err
	})
	if err != nil {
		return Worked{}, err
	}

	result := Worked{Value: value}
	for nudged := range readings {
		i := -1
		moved, err := scope.Answer(formula, func(string) (float64, error) {
			i++
			if i == nudged {
				return readings[i].Value + nudge*readings[i].Scale, nil
			}
			return readings[i].Value, nil
		})
		if err == nil {
			result.Scale += math.Abs(moved-value) / nudge
		}
	}
	return result, nil
}

// worked takes the cell that was read for a column. It is not ok if that is blank.
func (c columnReader) worked(column string, cell any) (result Worked, ok bool) {
	switch number := cell.(type) {
	case float64:
		return Worked{Value: number, Scale: max(math.Abs(number), c.scaleOf(column))}, true
	case int:
		return Worked{Value: float64(number)}, true
	}
	return Worked{}, false
}

// scaleOf is the size of the terms that may cancel in a column, as they do in a boost. It is 0 if there are none.
func (c columnReader) scaleOf(column string) float64 {
	w, gamma, celerity := c.world, c.frame.T, c.frame.S.Len()
	name := quantityOfColumn(column)
	id, parts := c.splitColumn(column)
	if dynamicDimensions[name] == quantity.Momentum {
		energy := "energy"
		if len(parts) > 1 { // that of an event is its light's
			energy = "total_energy"
		}
		inWorld := c
		inWorld.frame = spacetime.AtRest
		cell, _ := inWorld.read(strings.TrimSuffix(column, name) + energy)
		joules, _ := cell.(float64)
		return joules / w.Level.C
	}

	ref, err := w.Find(id)
	if err != nil {
		return 0
	}
	body := w.Body(ref)
	first, last := body.Path.At(max(body.Born, 0)), body.Path.At(min(body.Ends, c.until))
	reach := first.Event.S.Len() + last.Event.S.Len()
	switch name {
	case "x", "y", "z":
		return gamma*reach + celerity*math.Abs(c.until)
	case "t":
		return w.Seconds(celerity * reach)
	case "vx", "vy", "vz", "speed":
		return w.Level.C // what has been brought to rest keeps the rounding of the speed that it had
	case "left":
		return w.Seconds(math.Abs(c.until))
	case "angle", "turn":
		return 1 / quantity.Degree
	}
	return 0
}
