package chalk

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Pin is something that can be measured from, in any view: an event, a ray of a front, or a point of a body.
type Pin struct {
	// Event has no type if it is merely on a body's trail.
	Event *sim.Event
	Ray   *sim.Streak

	// With neither of those it is a point of the Body, at Share of the way from its centre to each side of its box.
	Body  sim.Ref
	Share Vec3
}

// Locate is the event at which a board shows a pin, and whether the pin moves in the board's frame.
func (b *Board) Locate(pin Pin) (event Vec4, moves bool) {
	const restingCelerity = 1e-12 // a boost's rounding leaves less

	switch {
	case pin.Event != nil:
		return b.Spot(pin.Event.At), false
	case pin.Ray != nil:
		t, _ := b.DrawnTime(pin.Ray)
		return pin.Ray.At(max(t, pin.Ray.From.T)), true
	}
	body := b.World.Body(pin.Body)
	form := body.Drawn()
	event, u := b.DrawnPoint(body, form.Axes.Out(form.Half.Mul(pin.Share)))
	return event, b.Frame.RestFromWorld(u).S.Len() > restingCelerity*b.Frame.T*u.T
}

// drawnAt is where a board shows a pin: right, up and forward.
func (b *Board) drawnAt(pin Pin) Vec3 {
	event, _ := b.Locate(pin)
	return b.Camera(event)
}

// EventOf is the event of a body's centre that a board shows. It has no type.
func (b *Board) EventOf(ref sim.Ref) *sim.Event {
	return eventOn(ref, b.Drawn(b.World.Body(ref).Path))
}

func eventOn(ref sim.Ref, state spacetime.State) *sim.Event {
	return &sim.Event{Object: ref, Other: sim.Nobody, At: state.Event, Tau: state.Tau}
}

// Name says what a pin is on.
func (p Pin) Name(w *world.World) string {
	switch {
	case p.Event != nil:
		return EventName(w, p.Event)
	case p.Ray != nil:
		return "wavefront"
	}
	return w.ShownName(w.Body(p.Body).ID)
}
