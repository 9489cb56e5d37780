package spacetime

import "math"

// circle is steady motion round a centre that is at rest.
type circle struct {
	centre     Vec3
	out, ahead Vec3    // the radius at time 0, and a quarter of a turn later
	omega      float64 // radians per metre of world time
	gamma      float64
}

// Orbit is the circle through position at time 0, right-handed about axis, at speed·c.
func Orbit(position, centre, axis Vec3, speed float64) *Worldline {
	axis = axis.Unit()
	out := position.Sub(centre).Across(axis)
	if speed == 0 || out.IsZero() {
		return Inertial(State{Event: Vec4{S: position}, U: AtRest})
	}
	c := &circle{position.Sub(out), out, axis.Cross(out), speed / out.Len(), Moving(Vec3{X: speed}).T}
	return newWorldline(Piece{Curve: c}, nil)
}

func (c *circle) Motion(t float64) (Vec3, Vec4) {
	sin, cos := math.Sincos(c.omega * t)
	k := c.gamma * c.omega
	return c.centre.Plus(cos, c.out).Plus(sin, c.ahead), Vec4{c.gamma, c.ahead.Scale(k*cos).Plus(-k*sin, c.out)}
}

func (c *circle) Tau(t float64) float64 { return t / c.gamma }

func (c *circle) Push(t float64) Vec3 {
	sin, cos := math.Sincos(c.omega * t)
	k := -c.gamma * c.gamma * c.omega * c.omega
	return c.out.Scale(k*cos).Plus(k*sin, c.ahead)
}

func (c *circle) Stride(float64) float64 { return 0.5 / math.Abs(c.omega) }
