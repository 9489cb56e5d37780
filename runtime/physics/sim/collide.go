package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// Two shapes touch first at different events in different frames, so a collision is settled in one that does not
// depend on the world's: the centre-of-momentum frame, or a wall's rest frame.

// A touch is a contact between a ball and another body.
type touch struct {
	at     Vec4
	normal Vec4 // out of the ball, and simultaneous in the frame of the collision
	other  spacetime.State
	solid  *shape.Solid
	sunk   bool // it goes on from an earlier touch
}

// approach is a ball on its way to one solid of another body.
type approach struct {
	ball       spacetime.State
	radius     float64
	other      *Body
	otherPiece *spacetime.Piece
	solid      *shape.Solid
	frame      Vec4 // zero for a wall
	point      Vec3 // where the search for the nearest point starts
}

// gap measures, in the ball's rest frame, when its centre is at world time t. The rate is per metre of t.
func (a *approach) gap(t float64) (gap, rate float64, at touch) {
	ball := a.ball.Coast(t)
	other, _ := a.otherPiece.Abreast(ball.Event)
	frame := a.frame
	if frame.T == 0 {
		frame = other.U
	}
	solid := a.solid.Convex(a.other.FormFromRest(other.Locate(ball.Event).S, other.Tau))
	snap := a.other.snap(solid, other, ball, frame)
	if square := snap.drift.Dot(snap.drift); a.frame.T != 0 && square > 0 { // most pairs of balls pass wide
		miss := snap.origin.Plus(-snap.origin.Dot(snap.drift)/square, snap.drift).Len()
		if miss > a.radius+a.other.Form.Radius*math.Sqrt(snap.stretchSquared()) {
			return forever, 0, at
		}
	}
	nearest := snap.nearest(Vec3{}, &a.point)
	towards := nearest.Unit()
	normal := ball.U.WorldFromRest(Vec4{S: towards})
	at = touch{
		ball.Event.Add(onSlice(ball.U.WorldFromRest(Vec4{S: nearest}), ball.U, frame)),
		normal.Plus(-normal.Dot(frame), frame), other, a.solid, false,
	}
	return nearest.Len() - a.radius, towards.Dot(snap.drift) * ball.U.Dot(frame) / ball.U.T, at
}

// first finds the first touch with the ball's centre between two world times. On straight worldlines the gap is
// convex in time, so Newton's method never steps past it. A mesh's is not, and is felt for in short steps.
func (a *approach) first(t, until float64) (touch, bool) {
	gap, rate, at := a.gap(t)
	for range 4096 {
		if gap <= 1e-14*a.radius && (a.solid.Mesh == nil || rate < 0) {
			return at, gap > -a.radius // a centre that is inside has no normal
		}
		step := a.other.Stride(a.otherPiece, t) / 16
		if a.solid.Mesh != nil {
			step = min(step, max(gap, a.radius/4)/(2*a.ball.U.T*at.other.U.T))
		}
		if rate < 0 {
			step = min(step, -gap/rate)
		}
		if t >= until || step == forever {
			break
		}
		next := min(t+step, until)
		if next == t {
			return at, true
		}
		nextGap, nextRate, nextAt := a.gap(next)
		if nextGap < -1e-13*a.radius && gap > 0 { // the other body bends or spins
			f := func(t float64) float64 { gap, _, _ := a.gap(t); return gap }
			_, _, at = a.gap(spacetime.Root(f, t, gap, next, nextGap))
			return at, true
		}
		t, gap, rate, at = next, nextGap, nextRate, nextAt
	}
	return at, false
}

func (s *Sim) predictCollision(ballRef, otherRef Ref, t0, t1 float64) {
	ball, other := s.Body(ballRef), s.Body(otherRef)
	if t0 = max(t0, 0); t0 > t1 {
		return
	}
	p, _ := ball.Path.PieceAt(t0)
	a := approach{ball: p.Origin, radius: ball.Form.Radius, other: other}
	a.otherPiece, _ = other.Path.PieceAt(t0)
	_, steady := other.Path.Steady()
	if other.Is(Ball) {
		a.frame = spacetime.FrameOf(ball.momentum().Add(other.momentum()))
	}
	// Two convex shapes that have bounced apart cannot meet again until something else turns one of them.
	if ball.lastBall == otherRef && (other.lastBall == ballRef ||
		(other.Is(Wall) && steady && other.Spin.IsZero() && len(other.Form.Solids) == 1 && other.Form.Solids[0].Mesh == nil)) {
		return
	}
	lead := 2 * a.radius * a.ball.U.T * max(a.frame.T, a.otherPiece.At(t0).U.T) // of the centre's time over the contact's
	for i := range other.Form.Solids {
		a.solid = &other.Form.Solids[i]
		at, ok := ball.pressing(&a, otherRef, t0)
		if !ok {
			at, ok = a.first(t0-lead, t1+lead)
		}
		if ok && at.at.T < t0 { // they overlap already
			if at, ok = a.first(t0, t1+lead); at.at.T < t0 {
				at.at.T = t0
			}
		}
		if ok && at.at.T <= t1 {
			s.contact(ballRef, otherRef, at.at.T, func(s *Sim) { s.collide(ballRef, otherRef, at) })
		}
	}
}
