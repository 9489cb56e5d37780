package sweep

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A Ref numbers what a box bounds.
type Ref int32

// A Box bounds a body or a streak between two world times, by a box along the world's axes that moves steadily.
type Box struct {
	Ref      Ref
	Version  uint32 // counts the boxes that the body has had
	From, To float64
	At       Vec4 // one event of the box's centre
	Beta     Vec3
	Half     Vec3 // half its extents
}

// Centre is where the middle of the box is at world time t.
func (b *Box) Centre(t float64) Vec3 { return b.At.S.Plus(t-b.At.T, b.Beta) }

// A box is padded, so that rounding never loses a contact.
const (
	SizePadding     = 1e-9  // of its own size
	PositionPadding = 1e-13 // of its coordinates, and of how far it has moved since time 0
)

// TimePadding is by how much a world time near t may be off by rounding, for a shape of about a metre.
func TimePadding(t float64) float64 {
	const share, least = 1e-14, 1e-11

	if math.IsInf(t, 0) {
		return 0
	}
	return share*math.Abs(t) + least
}

// The sides of an instant, as the sign of the time from it.
const (
	before = -1.0
	after  = 1.0
)

// movingBounds hold some boxes at world time t, and the range of their velocities along each axis.
type movingBounds struct {
	t                float64
	lo, hi           Vec3
	minBeta, maxBeta Vec3
}

func (b *Box) boundsAt(t float64) movingBounds {
	centre := b.Centre(t)
	padding := PositionPadding * (centre.Abs().Sum() + math.Abs(t)*b.Beta.Abs().Sum())
	half := b.Half.Scale(1 + SizePadding).Add(spacetime.Diagonal(padding))
	return movingBounds{t: t, lo: centre.Sub(half), hi: centre.Add(half), minBeta: b.Beta, maxBeta: b.Beta}
}

// include widens the bounds to hold others, which must be given at the same time.
func (b *movingBounds) include(other *movingBounds) {
	b.lo = b.lo.Min(other.lo)
	b.hi = b.hi.Max(other.hi)
	b.minBeta = b.minBeta.Min(other.minBeta)
	b.maxBeta = b.maxBeta.Max(other.maxBeta)
}

// mayMeet tells whether the boxes can overlap one box between world times t0 and t1. That box must be given at the
// same time as they are.
func (b *movingBounds) mayMeet(box *movingBounds, t0, t1 float64) bool {
	// The bounds widen both after b.t and before it.
	if t1 >= b.t && b.meetsWidening(box, &b.minBeta, &b.maxBeta, after, max(t0-b.t, 0), t1-b.t) {
		return true
	}
	return t0 < b.t && b.meetsWidening(box, &b.maxBeta, &b.minBeta, before, max(b.t-t1, 0), b.t-t0)
}

// meetsWidening is mayMeet on one side of b.t, from first to last away from that time. The bounds' low and high faces
// have the given velocities there. It is the inner loop of a run, and so works out no axis before it is needed.
func (b *movingBounds) meetsWidening(box *movingBounds, loBeta, hiBeta *Vec3, side, first, last float64) bool {
	// clip narrows the span to where gap + rate·t is not negative, and tells whether anything is left.
	clip := func(gap, rate float64) bool {
		switch {
		case rate > 0 && gap+rate*first < 0:
			first = -gap / rate
		case rate < 0 && gap+rate*last < 0:
			last = -gap / rate
		case rate == 0 && gap < 0:
			return false
		}
		return first <= last
	}

	// Most levels are wider than they are high, so y is the least likely to decide.
	beta := &box.maxBeta
	return clip(box.hi.X-b.lo.X, side*(beta.X-loBeta.X)) && clip(b.hi.X-box.lo.X, side*(hiBeta.X-beta.X)) &&
		clip(box.hi.Z-b.lo.Z, side*(beta.Z-loBeta.Z)) && clip(b.hi.Z-box.lo.Z, side*(hiBeta.Z-beta.Z)) &&
		clip(box.hi.Y-b.lo.Y, side*(beta.Y-loBeta.Y)) && clip(b.hi.Y-box.lo.Y, side*(hiBeta.Y-beta.Y))
}

// Overlap tells whether two boxes can meet while both last.
func Overlap(a, b *Box) bool {
	t0 := max(a.From, b.From)
	t1 := min(a.To, b.To)
	if t0 > t1 {
		return false
	}
	aBounds := a.boundsAt(b.At.T)
	bBounds := b.boundsAt(b.At.T)
	return aBounds.mayMeet(&bBounds, t0-TimePadding(t0), t1+TimePadding(t1))
}
