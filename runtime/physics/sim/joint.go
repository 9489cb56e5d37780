package sim

import "slowlight/runtime/physics/spacetime"

// Joint gives the event at which piece i of the body's worldline starts (i > 0), and the frame at whose instant through
// that event the shape changes over to that piece. That is the worldline's mitre. But a shape that cannot be rigid is
// given at the world's instants, so beside a piece that bends too sharply it is the world's frame: a tilted instant
// would have the shape follow that bend far beyond its ends, where the centre never went.
func (b *Body) Joint(i int) (event, frame Vec4) {
	event, mitre := b.Path.Joint(i)
	if b.Path.Hole() == nil && b.BendsTooSharplyOn(i-1, i) {
		return event, spacetime.AtRest
	}
	return event, mitre
}

// BendsTooSharplyOn tells whether any of the pieces from first to last does.
func (b *Body) BendsTooSharplyOn(first, last int) bool {
	for i := first; i <= last; i++ {
		if piece, _ := b.Path.Piece(i); b.BendsTooSharply(piece) {
			return true
		}
	}
	return false
}

// PiecesAround is the worldline's, but goes past no joint that is at an instant of the world.
func (b *Body) PiecesAround(t0, t1, radius float64) (first, last int) {
	if b.Path.Hole() != nil {
		return b.Path.PiecesAround(t0, t1, radius)
	}
	first = b.Path.Index(t0)
	last = b.Path.Index(t1)
	if b.BendsTooSharplyOn(first, first) && b.BendsTooSharplyOn(last, last) {
		return first, last
	}

	earliest, latest := b.Path.PiecesAround(t0, t1, radius)
	for first > earliest && !b.BendsTooSharplyOn(first-1, first) {
		first--
	}
	for last < latest && !b.BendsTooSharplyOn(last, last+1) {
		last++
	}
	return first, last
}

// IndexBetweenJoints numbers the piece that the shape follows at an event.
func (b *Body) IndexBetweenJoints(event Vec4) int {
	byMitres := b.Path.IndexBetweenMitres(event)
	i := b.Path.Index(event.T)
	if b.Path.Hole() != nil {
		return byMitres
	}
	for i > byMitres && !b.BendsTooSharplyOn(i-1, i) {
		i--
	}
	for i < byMitres && !b.BendsTooSharplyOn(i, i+1) {
		i++
	}
	return i
}
