package spacetime

import "math"

// Vec4 is an event, a four-velocity or another four-vector.
type Vec4 struct {
	T float64 // its part in time
	S Vec3    // its part in space
}

// AtRest is the four-velocity of the world frame.
var AtRest = Vec4{T: 1}

// Add is a + b.
func (a Vec4) Add(b Vec4) Vec4 { return Vec4{T: a.T + b.T, S: a.S.Add(b.S)} }

// Sub is a - b.
func (a Vec4) Sub(b Vec4) Vec4 { return Vec4{T: a.T - b.T, S: a.S.Sub(b.S)} }

// Scale is k·a.
func (a Vec4) Scale(k float64) Vec4 { return Vec4{T: a.T * k, S: a.S.Scale(k)} }

// Plus is a + k·b.
func (a Vec4) Plus(k float64, b Vec4) Vec4 { return Vec4{T: a.T + k*b.T, S: a.S.Plus(k, b.S)} }

// Dot is the Minkowski product, positive for timelike vectors.
func (a Vec4) Dot(b Vec4) float64 { return a.T*b.T - a.S.Dot(b.S) }

// Beta is the velocity, over c, of motion along a.
func (a Vec4) Beta() Vec3 { return Vec3{X: a.S.X / a.T, Y: a.S.Y / a.T, Z: a.S.Z / a.T} }

// Moving is the four-velocity at beta·c, |beta| < 1.
func Moving(beta Vec3) Vec4 {
	speed := beta.Len()
	gamma := 1 / math.Sqrt((1-speed)*(1+speed)) // 1 - β², in a form that keeps its digits near c
	return Vec4{T: gamma, S: beta.Scale(gamma)}
}

// WithCelerity is the four-velocity whose spatial part is γβ.
func WithCelerity(celerity Vec3) Vec4 {
	return Vec4{T: math.Sqrt(1 + celerity.Dot(celerity)), S: celerity}
}

// FrameOf is the four-velocity along a future timelike vector, such as a total momentum.
func FrameOf(p Vec4) Vec4 { return WithCelerity(p.S.Scale(1 / math.Sqrt(p.Dot(p)))) }

// RestFromWorld boosts v into the rest frame of the four-velocity a, with no rotation:
// t′ = γt - γβ·x, and x′ = x + γβ(γβ·x/(1 + γ) - t).
func (a Vec4) RestFromWorld(v Vec4) Vec4 {
	along := a.S.Dot(v.S)
	return Vec4{T: a.T*v.T - along, S: v.S.Plus(along/(1+a.T)-v.T, a.S)}
}

// WorldFromRest undoes RestFromWorld. Given a four-velocity, it is the addition of velocities.
func (a Vec4) WorldFromRest(v Vec4) Vec4 {
	along := a.S.Dot(v.S)
	return Vec4{T: a.T*v.T + along, S: v.S.Plus(along/(1+a.T)+v.T, a.S)}
}

// Contracted is where a point at an offset in the rest frame of a lies at one instant of the world's: its part along
// the motion is divided by γ.
func (a Vec4) Contracted(offsetRest Vec3) Vec3 {
	return offsetRest.Plus(-offsetRest.Dot(a.S)/(a.T*(1+a.T)), a.S)
}

// Null is the wave vector of light of unit frequency that travels along a unit vector.
func Null(travel Vec3) Vec4 { return Vec4{T: 1, S: travel} }

// Doppler is received over emitted frequency, for light that travels along the null vector k.
func Doppler(k, emitter, receiver Vec4) float64 { return receiver.Dot(k) / emitter.Dot(k) }

// State is a point on a worldline: the event, the four-velocity and the proper time.
type State struct {
	Event Vec4
	U     Vec4
	Tau   float64
	// Orientation is that of the piece which the state lies on.
	Orientation *Orientation
}

// Coast is the state at world time t of something that keeps this velocity.
func (s *State) Coast(t float64) State {
	elapsed := (t - s.Event.T) / s.U.T
	event := Vec4{T: t, S: s.Event.S.Plus(elapsed, s.U.S)}
	return State{Event: event, U: s.U, Tau: s.Tau + elapsed, Orientation: s.Orientation}
}

// Locate gives an event in this state's rest frame: its offset from the centre, and as T the proper time that is
// simultaneous with it.
func (s *State) Locate(event Vec4) Vec4 {
	now := s.Coast(event.T) // from a far origin, the boost would cancel digits
	rest := s.U.RestFromWorld(Vec4{S: event.S.Sub(now.Event.S)})
	rest.T += now.Tau
	return rest
}
