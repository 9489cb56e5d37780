package sim

import "slices"

// A wallContact is a ball's last contact with one solid of a wall.
//
// A ball's centre turns only when light from a contact reaches it, so in a crowd it can sink to a wall's surface or
// past it, where the nearest point gives no normal. The wall then pushes it back along the normal that it remembers.
type wallContact struct {
	wall Ref
	contact
}

// rememberWall keeps the ball's last few contacts with walls. Of a contact that goes on, it keeps the start.
func (b *Body) rememberWall(wall Ref, touch contact) {
	const maxRemembered = 12 // the walls of two rooms, since a sunk ball may slide from one corner to another

	if touch.sunk {
		return
	}
	sameSolid := func(old wallContact) bool { return old.wall == wall && old.solid == touch.solid }
	others := slices.DeleteFunc(b.wallContacts, sameSolid)
	others = others[max(0, len(others)-maxRemembered+1):]
	b.wallContacts = append(others, wallContact{wall: wall, contact: touch})
}

// sunkContact gives a contact at the turn that starts the ball's phase, if its centre has by then sunk to or past the
// surface of the solid that it approaches. It asks only about a wall that has kept one straight course without turning.
func (b *Body) sunkContact(a *approach, wall Ref) (contact, bool) {
	const sunkWithin = 1e-9 // of the radius; nearer to the surface than this, the nearest point gives a poor normal

	sameSolid := func(old wallContact) bool { return old.wall == wall && old.solid == a.solid }
	i := slices.IndexFunc(b.wallContacts, sameSolid)
	if i < 0 || a.other.piece.Curve != nil || a.otherBody.IsTurning(&a.other.piece.Origin) {
		return contact{}, false
	}
	touch := b.wallContacts[i].contact
	t := a.ball.startTime()
	turn, _ := a.ball.piece.Motion(t)
	if !a.ball.start.Exists() || !a.other.holdsAt(touch.event) || !a.other.holdsAt(turn) {
		return contact{}, false
	}

	// All of this is in the wall's rest frame.
	inwards := touch.other.U.RestFromWorld(touch.normal).S.Unit()
	surface := touch.other.Locate(touch.event).S
	depthAt := func(t float64) (depth float64, touching bool) {
		centre := touch.other.Locate(b.Path.At(t).Event).S
		depth = centre.Sub(surface).Dot(inwards)
		footForm := a.otherBody.FormFromRest(centre.Plus(-depth, inwards), &touch.other)
		return depth, depth > -a.radius && a.solid.Nearest(footForm).Sub(footForm).Len() < a.radius
	}

	if depth, touching := depthAt(t); !touching || depth < -sunkWithin*a.radius {
		return contact{}, false
	}
	// It must have touched at each turn since, or it may have come round the wall instead.
	for number := b.Path.Index(t); number > b.Path.Index(touch.event.T); number-- {
		piece, _ := b.Path.Piece(number)
		if _, touching := depthAt(piece.From); !touching {
			return contact{}, false
		}
	}

	touch.event = turn
	touch.sunk = true
	return touch, true
}

// A rattle is the rebounds of a ball within the time that light takes to go its radius, in the first wall's frame.
type rattle struct {
	start, frame Vec4 // the first one's event, and its wall's four-velocity
	rebounds     int
	firstGamma   float64 // of the ball against the wall, at the first of them
}

// noteRebound counts a rebound of the ball at the four-velocity u, and tells whether the ball is being crushed. Between
// walls that close, it would rebound without end and gain all the energy there is before they meet. So once a rattle
// has sped it up severalfold, it counts as crushed.
func (b *Body) noteRebound(touch *contact, u Vec4) (crushed bool) {
	const (
		minRebounds = 4 // more than the walls of a corner give
		maxGain     = 4 // of γ; walls at rest give none, and a greater gain would only put off the end a little
	)

	gamma := u.Dot(touch.other.U)
	if b.rattle == nil || touch.event.Sub(b.rattle.start).Dot(b.rattle.frame) > b.Form.Radius {
		b.rattle = &rattle{start: touch.event, frame: touch.other.U, firstGamma: gamma}
	}
	b.rattle.rebounds++
	return b.rattle.rebounds > minRebounds && gamma > maxGain*b.rattle.firstGamma
}
