package sim

import (
	"math"
	"sort"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// What was not scheduled spreads through a shape at c: a diversion, an end, or a beginning that something caused. All
// of these happen at the body's centre, so their light cones are nested. Between one cone and the next, the body is
// rigid, and does what it would have done if the later changes had never come.

// A Version is a body as it would be, given only its first few unscheduled changes.
type Version struct {
	// Body has the worldline of this version. Its Born and Ends are only what was scheduled, and so its shape comes and
	// goes at those instants of its rest frame.
	Body
	// The version holds inside Start and outside End.
	Start, End spacetime.Cone
	// Absent is set before an unscheduled beginning, and after an unscheduled end.
	Absent bool
}

// IsRigid tells whether the body is its own only version: nothing unscheduled happens to it, and it has no end.
func (b *Body) IsRigid() bool {
	return b.Path.Diversions() == 0 && !b.BornUnscheduled && !b.Decays && b.Ends == forever
}

// Linger bounds the world time that an unscheduled change needs to spread over the body's shape.
func (b *Body) Linger() float64 { return b.linger }

// Gone is a world time after which no part of the body is left.
func (b *Body) Gone() float64 { return b.Ends + b.linger }

// ShareWorldline gives the body the worldline and the end of another, about as large, with all of their versions.
func (b *Body) ShareWorldline(other *Body) {
	b.Path = other.Path
	b.Ends = other.Ends
	b.linger = other.linger
	b.carrier = other.carrier
}

// IsCarriedBy tells whether a body now rides on a carrier, directly or not.
func (s *Sim) IsCarriedBy(b *Body, carrier Ref) bool { return s.RidesOn(b.carrier, carrier) }

// Stray bounds how much further from the centre than a rigid shape any version of the body reaches. While a version
// lingers, it and the centre part at less than 2c.
func (b *Body) Stray() float64 {
	if b.Path.Diversions() == 0 {
		return 0
	}
	return 2 * b.linger
}

// lastVersion numbers the last version that is not Absent. A diversion that was entered for after the end never comes.
func (b *Body) lastVersion() int { return b.Path.DiversionsBefore(b.Ends) }

// startCone is that of the change with which version k starts. Version -1 is before the body's beginning, and the one
// after lastVersion is after its end.
func (b *Body) startCone(k int) spacetime.Cone {
	last := b.lastVersion()
	switch {
	case k == 0 && b.BornUnscheduled:
		return b.coneAt(b.Born)
	case k <= 0:
		return spacetime.Everywhere
	case k <= last:
		return b.Path.DiversionCone(k)
	case k == last+1 && b.Ends < b.scheduledEnd(b.Path.Version(last)):
		return b.coneAt(b.Ends)
	}
	return spacetime.Nowhere
}

func (b *Body) coneAt(t float64) spacetime.Cone {
	piece, _ := b.Path.PieceAt(t)
	apex, _ := piece.Motion(t)
	return spacetime.Cone{Apex: apex}
}

// scheduledEnd is the world time at which the body would decay on a worldline, or infinity.
func (b *Body) scheduledEnd(path *spacetime.Worldline) float64 {
	if !b.Decays {
		return forever
	}
	return path.TimeAt(b.Lifetime)
}

// Version gives version k, as Versions and VersionIndexAt number them.
func (b *Body) Version(k int) Version {
	var v Version
	b.CopyVersion(&v, k)
	return v
}

// CopyVersion is Version for a caller that has room for the result.
func (b *Body) CopyVersion(v *Version, k int) {
	last := b.lastVersion()
	v.Body = *b
	v.Path = b.Path.Version(min(max(k, 0), last))
	if b.BornUnscheduled {
		v.Born = -forever
	}
	v.Ends = b.scheduledEnd(v.Path)
	v.Start = b.startCone(k)
	v.End = b.startCone(k + 1)
	v.Absent = k < 0 || k > last
}

// CopyRigid gives the body as if all that happens to it had been scheduled.
func (b *Body) CopyRigid(v *Version) {
	v.Body = *b
	v.Ends = min(b.Ends, b.scheduledEnd(b.Path))
	v.Start = spacetime.Everywhere
	v.End = spacetime.Nowhere
	v.Absent = false
}

// Versions numbers the first and the last version that may have a point between two world times. None of them is
// Absent. If there is none, first is greater than last.
func (b *Body) Versions(t0, t1 float64) (first, last int) {
	if t0 > b.Gone() || (b.BornUnscheduled && t1 < b.Born-b.linger) {
		return 0, -1
	}
	last = min(b.Path.DiversionsBefore(math.Nextafter(t1, forever)), b.lastVersion())
	first = min(b.Path.DiversionsBefore(t0-b.linger), last)
	return first, last
}

// VersionIndexAt numbers the version that holds at an event. It may be Absent.
func (b *Body) VersionIndexAt(event Vec4) int {
	hole := b.Path.Hole()
	isUnknown := func(k int) bool { return !b.startCone(k).Holds(hole, event) }
	return sort.Search(b.lastVersion()+2, isUnknown) - 1
}

// VersionAt gives the version that holds at an event, and tells whether the body has begun there, and not ended.
func (b *Body) VersionAt(event Vec4) (v Version, ok bool) {
	b.CopyVersion(&v, b.VersionIndexAt(event))
	return v, v.isAlive(event)
}

// Contains tells whether an event is inside the body's shape.
func (b *Body) Contains(event Vec4) bool {
	v, _ := b.VersionAt(event)
	_, inside := v.interiorHit(event)
	return inside
}

// Holds tells whether this is the version at an event, and the body has begun there, and not ended.
func (v *Version) Holds(event Vec4) bool {
	hole := v.Path.Hole()
	return v.isAlive(event) && v.Start.Holds(hole, event) && !v.End.Holds(hole, event)
}

// isAlive tells whether an event lies between the version's scheduled beginning and end.
func (v *Version) isAlive(event Vec4) bool {
	since := func(t float64) float64 {
		if math.IsInf(t, 0) {
			return -t
		}
		at, frame := v.instantAt(t)
		return event.Sub(at).Dot(frame)
	}
	return !v.Absent && since(v.Born) >= 0 && since(v.Ends) < 0
}

// instantAt gives the event of the centre at world time t, and the frame in whose instant through there the shape
// would begin or end on schedule. Near a hole that is the world's.
func (b *Body) instantAt(t float64) (event, frame Vec4) {
	piece, _ := b.Path.PieceAt(t)
	event, frame = piece.Motion(t)
	if piece.Hole != nil {
		frame = spacetime.AtRest
	}
	return event, frame
}

// interiorHit describes an event that is inside the version's shape, if it is, whatever the version's cones.
func (v *Version) interiorHit(event Vec4) (Hit, bool) {
	if !v.isAlive(event) {
		return Hit{}, false
	}
	return v.hitInside(event)
}

// hitInside describes an event that is inside the rigid shape, if it is, even before its beginning or after its end.
func (b *Body) hitInside(event Vec4) (Hit, bool) {
	piece, _ := b.Path.Piece(b.IndexBetweenJoints(event))
	return b.hitInsideOn(piece, event)
}

// hitInsideOn is hitInside for the shape as it follows one piece, even beyond that piece's joints.
func (b *Body) hitInsideOn(piece *spacetime.Piece, event Vec4) (Hit, bool) {
	onPiece := b.locatorOn(piece)
	located := onPiece.locate(event)
	solid := solidHolding(b.Form, located.point)
	if !located.valid || solid == nil {
		return Hit{}, false
	}
	unit := solid.UnitFromRest(located.point)
	state := piece.At(located.centreTime)
	return Hit{At: event, Body: state, Solid: solid, Unit: unit, Along: event.T, AtCut: true, jointed: piece}, true
}

// solidHolding is a solid that a point of the form is inside, or nil.
func solidHolding(form *shape.Form, point Vec3) *shape.Solid {
	for i := range form.Solids {
		if solid := &form.Solids[i]; solid.Primitive.Contains(solid.UnitFromRest(point)) {
			return solid
		}
	}
	return nil
}

// noteDiversions brings linger up to date with the diversions from world time t on.
func (b *Body) noteDiversions(t float64) {
	for k := b.Path.DiversionsBefore(t) + 1; k <= b.Path.Diversions(); k++ {
		apex := b.Path.DiversionCone(k).Apex
		b.noteChange(b.Path.Version(k-1), apex.T)
		b.noteChange(b.Path.Version(k), apex.T)
	}
}

// noteChange makes linger long enough for light from the centre at world time t to cover the shape on a worldline.
func (b *Body) noteChange(path *spacetime.Worldline, t float64) {
	const (
		// A shape that accelerates for ever may never be covered. After so many doublings it is far from all else.
		maxDoublings = 20
		holeMargin   = 2 // near a hole, the lapse and the speed change while the light spreads
	)

	radius := b.Drawn().Radius
	piece, pieceEnd := path.PieceAt(t)
	apex, u := piece.Motion(t)

	// On a straight line the light needs one radius of the body's own time, and the front is latest in the world's.
	span := radius * (u.T + u.S.Len())
	if piece.Hole != nil {
		b.linger = max(b.linger, holeMargin*span/piece.Hole.Lapse(apex.S))
		return
	}
	if piece.Curve == nil && pieceEnd == forever {
		b.linger = max(b.linger, span)
		return
	}

	for range maxDoublings {
		piece, _ = path.PieceAt(t + span)
		var centre Vec4
		centre, u = piece.Motion(t + span)
		if apartRest := u.RestFromWorld(centre.Sub(apex)); apartRest.T-apartRest.S.Len() >= radius {
			break
		}
		span *= 2
	}
	b.linger = max(b.linger, span+radius*u.S.Len())
}

// isSpreading tells whether a diversion may be spreading over the shape between two world times.
func (b *Body) isSpreading(t0, t1 float64) bool {
	return b.Path.DiversionsBefore(t0-b.linger) < b.Path.DiversionsBefore(t1+b.linger)
}
