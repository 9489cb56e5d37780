package sim

import "slowlight/runtime/physics/spacetime"

// A locator takes events into the coordinates of a body's form, where the shape stands still, while that shape follows
// one piece of a worldline.
type locator struct {
	body         *Body
	piece        *spacetime.Piece
	nonRigid     bool // the piece bends too sharply for the shape to be rigid
	uncontracted bool // the body has its rest shape in the world frame
}

// A location is an event in the coordinates of a form.
type location struct {
	point      Vec3
	centreTime float64 // the world time of the centre's state whose shape is at the event
	valid      bool    // false beyond the body's horizon
}

// locatorOn is the body's on a piece.
func (b *Body) locatorOn(piece *spacetime.Piece) locator {
	return locator{body: b, piece: piece, nonRigid: b.BendsTooSharply(piece)}
}

func (l *locator) centreTime(event Vec4) (t float64, valid bool) {
	if l.uncontracted || l.nonRigid {
		return event.T, true
	}
	return l.piece.RestSimultaneousTime(event)
}

func (l *locator) locate(event Vec4) location {
	t, valid := l.centreTime(event)

	// A rider's proper time is an integral, which is worth working out only if it turns the form.
	var centre spacetime.State
	if l.body.Spin.IsZero() {
		centre = l.piece.WithoutClockAt(t)
	} else {
		centre = l.piece.At(t)
	}

	offsetRest := event.S.Sub(centre.Event.S)
	if !l.uncontracted {
		offsetRest = l.piece.Offset(&centre, event)
	}
	return location{point: l.body.FormFromRest(offsetRest, &centre), centreTime: t, valid: valid}
}
