package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// A Streak is the worldline of a pulse between two reflections, or of a signal on its way.
type Streak struct {
	From       Vec4
	Beta       Vec3
	Ends       float64 // world time; infinite while a pulse is in flight
	Wavelength float64 // nm in the world frame; 0 for a signal
	Source     Ref
	Unseen     bool // only a diagram shows it
	IsProduct  bool // it comes from its Source's decay or reaction, and Serial is its number among the products
	Serial     int
	// Action is a pulse's energy times its wavelength, in kg·nm, which no shift changes. It is 0 if it has no energy.
	Action float64
	// Geodesic is its path near a hole, with its wave vector as U. Beta and Wavelength then hold only at its start.
	Geodesic *spacetime.Worldline

	inBeam bool // it is one of the sparks by which a beam is drawn
	// parting is set for a product that nothing has yet turned.
	parting bool
	// leavesOnlyMirror is set for a pulse that starts on the mirror that has reflected it, and on no other surface.
	leavesOnlyMirror bool
	mirror           Ref
	spark            int // which of a beam's sparks it is
	lastHit          lastHit
}

// A lastHit is the surface that a streak has met last, if any.
type lastHit struct {
	body   Ref
	solid  *shape.Solid // nil if there is none
	regime regime
	t      float64
}

// At is the event on the streak's line at world time t.
func (s *Streak) At(t float64) Vec4 {
	if s.Geodesic != nil {
		return s.Geodesic.At(t).Event
	}
	return Vec4{T: t, S: s.From.S.Plus(t-s.From.T, s.Beta)}
}

// Wave is the streak's wave vector at world time t, in 1/nm.
func (s *Streak) Wave(t float64) Vec4 {
	k := spacetime.Null(s.Beta)
	if s.Geodesic != nil {
		k = s.Geodesic.At(t).U
	}
	return k.Scale(1 / s.Wavelength)
}

// MomentumAt is the streak's at world time t.
func (s *Streak) MomentumAt(t float64) Momentum { return Momentum{S: s.Wave(t).S.Scale(s.Action)} }

// InBeam tells whether the streak is one of the sparks by which a beam is drawn.
func (s *Streak) InBeam() bool { return s.inBeam }

// HasLine tells whether a diagram or a guide draws a line for the streak. Of a beam's sparks only a few have one,
// since all of them would fill the page.
func (s *Streak) HasLine() bool {
	const sparksPerLine = 32
	return s.spark%sparksPerLine == 0
}

func (s *Streak) inFlight() bool { return s.Ends == forever }

// aim makes the streak one of light that leaves an event with the wave vector k.
func (s *Streak) aim(hole *spacetime.Hole, from, k Vec4) {
	s.From = from
	s.Beta = k.S.Unit()
	s.Wavelength = 1 / k.T
	s.Ends = forever
	if hole != nil {
		s.Geodesic = hole.Geodesic(spacetime.State{Event: from, U: spacetime.Null(s.Beta)})
	}
}

// aimBy is aim for a pulse with energy in flat spacetime, by its momentum.
func (s *Streak) aimBy(from Vec4, light Momentum) {
	s.aim(nil, from, Vec4{T: light.Energy(), S: light.S}.Scale(1/s.Action))
}

// piece is the streak's line, as a probe for Body.cross.
func (s *Streak) piece() spacetime.Piece {
	if s.Geodesic != nil {
		piece, _ := s.Geodesic.Piece(0)
		return *piece
	}
	return spacetime.Straight(spacetime.State{Event: s.From, U: Vec4{T: 1, S: s.Beta}})
}

// box bounds the streak from one world time on: up to another, or for as long as it is nearly straight.
func (s *Streak) box(from, to float64) sweep.Box {
	if s.Geodesic == nil {
		return sweep.Box{From: from, To: to, At: s.From, Beta: s.Beta}
	}
	point := Body{Path: s.Geodesic, Form: new(shape.Form), Ends: to}
	box, _ := point.centreBox(from)
	return box
}

// noteHit remembers that the streak has met a body's surface.
func (s *Streak) noteHit(r Ref, b *Body, hit *Hit) {
	s.lastHit = lastHit{body: r, solid: hit.Solid, regime: b.shapeRegime(hit.At), t: hit.At.T}
}

// repeatsHit tells whether a hit is only the last one over again. Light that nearly keeps pace with a surface stays
// within rounding of it for a long time, so that no fixed tolerance can tell.
func (s *Streak) repeatsHit(r Ref, b *Body, hit *Hit) bool {
	const coordinateRounding = 2e-15 // of an event's coordinates, after the few steps that find a hit

	last := &s.lastHit
	if last.solid == nil || last.body != r {
		return false
	}
	elapsed := hit.At.T - last.t
	if elapsed <= sameContactTolerances*timeTolerance(hit.At.T, b.Form.Radius) {
		return true
	}

	// A straight line meets a convex solid only once. A cut lies on the border of two regimes, and is no surface.
	isStraight := b.shapePiece(last.regime).Curve == nil && !b.IsTurning(&hit.Body)
	isSameSurface := !hit.AtCut && hit.Solid == last.solid && hit.Solid.Mesh == nil
	if isStraight && isSameSurface && b.shapeRegime(hit.At) == last.regime {
		return true
	}

	// Otherwise the light must have gone further, in the body's frame, than the boost can magnify rounding.
	travelledRest := elapsed * hit.Body.U.Dot(spacetime.Null(s.Wave(hit.At.T).Beta()))
	rounding := coordinateRounding * hit.Body.U.T * (math.Abs(hit.At.T) + hit.At.S.Len())
	if hit.AtCut || hit.Solid != last.solid {
		return travelledRest <= rounding
	}

	// Light that has grazed a surface must also have got clear of it, or it might be reflected to its other side.
	return travelledRest*math.Abs(s.outwardsAt(b, hit)) <= rounding+lengthRounding*b.Form.Radius
}

// outwardsAt is the cosine of the streak's angle to the outward normal at a hit, in the frame of the surface.
func (s *Streak) outwardsAt(b *Body, hit *Hit) float64 {
	normal, surfaceURest := b.SurfaceAt(hit)
	return surfaceURest.RestFromWorld(hit.Body.U.RestFromWorld(s.Wave(hit.At.T))).S.Unit().Dot(normal)
}

// earliestHit is the first world time at which the streak can meet a body. After a reflection it starts on a surface,
// which it must not meet again.
func (s *Streak) earliestHit(b *Body) float64 {
	if b.Is(Ground) { // no light starts on it
		return s.From.T
	}
	return s.From.T + surfaceTolerances*timeTolerance(s.From.T, b.Form.Radius)
}

// earliestHitFromSource is earliestHit with the margin taken in the body's frame. When a surface creeps over a source
// of steady light, the margin sets the time of an edge, which must not depend on the world's frame.
func (s *Streak) earliestHitFromSource(b *Body) float64 {
	if b.Is(Ground) {
		return s.From.T
	}
	piece, _ := b.Path.PieceAt(s.From.T)
	_, u := piece.Motion(s.From.T)
	worldPerRestTime := 1 / max(u.Dot(spacetime.Null(s.Beta)), 1/(2*u.T)) // at a great γ the product is only rounding
	return s.From.T + surfaceTolerances*timeTolerance(s.From.T, worldPerRestTime*b.Form.Radius)
}

// earliestWatch is earliestHit for the watch of a pulse, which looks back by a tolerance. A reflected pulse meets any
// surface that it does not start on, however soon, or it would slip through beside a corner.
func (s *Streak) earliestWatch(r Ref, b *Body) float64 {
	if s.leavesOnlyMirror && r != s.mirror {
		return s.From.T + timeTolerance(s.From.T, b.Form.Radius)
	}
	return s.earliestHit(b)
}
