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
	const maxRemembered = 4 // the three walls of a corner, and one more

	if touch.sunk {
		return
	}
	sameSolid := func(old wallContact) bool { return old.wall == wall && old.solid == touch.solid }
	others := slices.DeleteFunc(b.wallContacts, sameSolid)
	others = others[max(0, len(others)-maxRemembered+1):]
	b.wallContacts = append(others, wallContact{wall: wall, contact: touch})
}

// sunkContact gives a contact at world time t if the ball's centre has by then sunk to or past the surface of the
// solid that it approaches. Only a wall that neither bends nor spins is asked about.
func (b *Body) sunkContact(a *approach, wall Ref, t float64) (contact, bool) {
	sameSolid := func(old wallContact) bool { return old.wall == wall && old.solid == a.solid }
	i := slices.IndexFunc(b.wallContacts, sameSolid)
	if i < 0 || a.otherPiece.Curve != nil || a.other.IsTurning(&a.otherPiece.Origin) {
		return contact{}, false
	}

	// All of this is in the wall's rest frame.
	touch := b.wallContacts[i].contact
	inwards := touch.other.U.RestFromWorld(touch.normal).S.Unit()
	surface := touch.other.Locate(touch.event).S
	depthAt := func(t float64) (depth float64, touching bool) {
		centre := touch.other.Locate(b.Path.At(t).Event).S
		depth = centre.Sub(surface).Dot(inwards)
		foot := centre.Plus(-depth, inwards)
		return depth, depth > -a.radius && a.solid.Nearest(foot).Sub(foot).Len() < a.radius
	}

	if depth, touching := depthAt(t); !touching || depth < 0 {
		return contact{}, false
	}
	// It must have touched at each turn since, or it may have come round the wall instead.
	for number := b.Path.Index(t); number > b.Path.Index(touch.event.T); number-- {
		piece, _ := b.Path.Piece(number)
		if _, touching := depthAt(piece.From); !touching {
			return contact{}, false
		}
	}

	touch.event = b.Path.At(t).Event
	touch.sunk = true
	return touch, true
}
