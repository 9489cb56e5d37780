package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A body's shape is Born-rigid: at each instant of its rest frame it has its form, turned by its spin.

const (
	// maxTurnPerStep is how many radians a spinning shape may turn in one step, as an orbit does.
	maxTurnPerStep = 0.5

	// maxTrail is how far a rigid shape may reach behind its centre, over the distance 1/α to the Rindler horizon,
	// where a point would need the speed of light to keep up.
	maxTrail = 0.98
	// maxRadiusInTurn bounds the radius of a rigid shape that turns or spins, over 1/α. The Thomas rotation takes the
	// other half.
	maxRadiusInTurn = 0.5
	// minTurnSine is the sine of the angle between velocity and acceleration below which rounding, and not a turn,
	// has set them apart.
	minTurnSine = 1e-9
)

// RestFromForm turns a vector by the body's spin up to proper time tau.
func (b *Body) RestFromForm(v Vec3, tau float64) Vec3 {
	if b.Spin.IsZero() {
		return v
	}
	return v.Turned(b.Spin.Unit(), b.Spin.Len()*tau)
}

// FormFromRest undoes RestFromForm.
func (b *Body) FormFromRest(v Vec3, tau float64) Vec3 { return b.RestFromForm(v, -tau) }

// SurfaceU is the four-velocity of the point at an offset in the rest frame u, spin included.
func (b *Body) SurfaceU(u Vec4, offsetRest Vec3) Vec4 {
	if b.Spin.IsZero() {
		return u
	}
	return u.WorldFromRest(spacetime.Moving(b.Spin.Cross(offsetRest)))
}

// maxStep is a span of world time near t over which the shape's motion on a piece is nearly a parabola.
func (b *Body) maxStep(piece *spacetime.Piece, t float64) float64 {
	if b.Spin.IsZero() {
		return piece.MaxStep(t)
	}
	_, u := piece.Motion(t)
	return min(piece.MaxStep(t), maxTurnPerStep*u.T/b.Spin.Len())
}

// BendsTooSharply tells whether a piece bends too sharply for the body to be Born-rigid on it, since part of the shape
// would have to outrun light. The shape at each world instant is then the contracted one of the centre's velocity.
// Near a hole that is always so.
func (b *Body) BendsTooSharply(piece *spacetime.Piece) bool {
	if piece.Hole != nil {
		return true
	}
	if piece.Curve == nil {
		return false
	}

	t := piece.From
	if math.IsInf(t, -1) {
		t = 0
	}
	_, u := piece.Motion(t)
	acceleration := piece.Acceleration(t)

	turns := u.S.Cross(acceleration).Len() > minTurnSine*u.S.Len()*acceleration.Len()
	if turns || !b.Spin.IsZero() {
		return acceleration.Len()*b.Form.Radius > maxRadiusInTurn
	}
	hindmost := b.Form.Farthest(acceleration.Scale(-1))
	return -hindmost.Dot(acceleration) > maxTrail
}

// Reach bounds how far from its centre the shape has points at world time t, when its four-velocity is u. nonRigid is
// what BendsTooSharply says of the piece. A rigid shape's point leads or trails the centre by up to γβR of world
// time, in which the centre's path bends by α/γ² times half the square of that.
func (b *Body) Reach(piece *spacetime.Piece, t float64, u Vec4, nonRigid bool) float64 {
	radius := b.Drawn().Radius
	if nonRigid {
		return radius
	}
	return radius * (1 + min(2*u.T, 2*radius*piece.Acceleration(t).Len()))
}
