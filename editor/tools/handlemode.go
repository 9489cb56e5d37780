package tools

import (
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A HandleMode is what the selection's handles change.
type HandleMode uint8

const (
	Move HandleMode = iota
	Turn
	Size
	Velocity
)

// fieldKey is the key of the field that the mode changes.
func (m HandleMode) fieldKey() string {
	switch m {
	case Turn:
		return "rotation"
	case Size:
		return "size"
	case Velocity:
		return "velocity"
	}
	return "position"
}

// fieldKeyIn is fieldKey for an object, whose velocity may be written as a momentum.
func (m HandleMode) fieldKeyIn(object *objects.Placed) string {
	if m == Velocity && !object.Momentum.IsZero() {
		return "momentum"
	}
	return m.fieldKey()
}

// frameOf is the frame in which that field is written for a body, at world time t.
func (m HandleMode) frameOf(body *sim.Body, t float64) writtenFrame {
	switch m {
	case Turn:
		return shapeFrame(body, t)
	case Size:
		return writtenFrame{axes: spacetime.Unturned, u: body.Path.At(t).U}
	case Velocity:
		return motionFrame(body, t)
	}
	return positionFrame(body, t)
}

// Help tells the user what to do in the mode.
func (m HandleMode) Help() string {
	switch m {
	case Turn:
		return "Drag a ring to turn the object"
	case Size:
		return "Drag a knob to move that side, with Shift both sides, or the white knob to size it every way"
	case Velocity:
		return "Drag an arrow to change the object's velocity"
	}
	return "Drag an object over the ground, or along one of its arrows"
}
