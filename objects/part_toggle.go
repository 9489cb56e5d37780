package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// A Toggle is a body's status, off or on, that a signal turns over for a while or for good. A kind that embeds one
// calls its fields and start from its own, and flip from react.
type Toggle struct {
	StartsOn bool
	// Hold is how long after the last signal it goes back to how it started, in seconds. If that is infinite, each
	// signal turns it over.
	Hold float64
}

// The statuses of whatever is on or off.
const (
	statusOff = 0
	statusOn  = 1
)

type toggleState struct {
	signals int // how many have arrived
}

// fields takes the key and the help of StartsOn.
func (t *Toggle) fields(key, doc string) []field.Field {
	return []field.Field{
		{Key: key, Label: "Starts " + key, First: true, Value: field.Flag{To: &t.StartsOn}, Doc: doc},
		{
			Key:   "hold",
			Label: "Flips back after",
			First: true,
			Value: field.Number{To: &t.Hold, Dimension: quantity.Time, Range: field.SpanOrForever},
			Frame: field.OwnClock,
			Doc:   "It flips back this long after the last signal.",
		},
	}
}

func (t *Toggle) start(a Actor) {
	if t.StartsOn {
		a.Own().InitialStatus = statusOn
	}
}

// flip takes a signal. It calls setStatus at once, and again when the hold ends.
func (t *Toggle) flip(a Actor, at spacetime.State, setStatus func(a Actor, status int, at spacetime.State)) {
	if t.Hold == inf {
		setStatus(a, opposite(a.Own().StatusNow()), at)
		return
	}

	state := stateOf[toggleState](a)
	state.signals++
	thisSignal := state.signals
	initial := a.Own().InitialStatus

	setStatus(a, opposite(initial), at)
	a.atClock(at.Tau+a.metres(t.Hold), func(a Actor, at spacetime.State) {
		if state.signals == thisSignal { // or else a later one has begun the hold again
			setStatus(a, initial, at)
		}
	})
}

func opposite(status int) int {
	if status == statusOff {
		return statusOn
	}
	return statusOff
}

// shineWhileOn makes the actor's body dark at statusOff, and shine in its own material at statusOn.
func (a Actor) shineWhileOn() {
	const dark = 0.05 // its paint while it is off, at every wavelength
	b := a.Own()
	lit := b.Material
	lit.Unlit = true // it shines by itself, and so has no shading
	b.Material = &surface.Material{Light: spectrum.NewPaint(spectrum.RGB{R: dark, G: dark, B: dark}, dark, dark)}
	b.StatusMaterials = []*surface.Material{lit}
}
