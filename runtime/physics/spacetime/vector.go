// Package spacetime holds events, boosts, worldlines and light-cone crossings in flat spacetime or round a black hole.
//
// Time is in metres (ct), so c is 1 throughout, and velocity is a four-velocity, so nothing is lost near c.
package spacetime

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Vec3 is a vector in space. It is a struct, not mgl64's array, because Go keeps only structs in registers.
type Vec3 struct{ X, Y, Z float64 }

// V is short for Vec3{x, y, z}.
func V(x, y, z float64) Vec3 { return Vec3{x, y, z} }

// Axis is the unit vector along x, y or z, for 0, 1 or 2.
func Axis(i int) Vec3 { return [3]Vec3{{X: 1}, {Y: 1}, {Z: 1}}[i] }

func (a Vec3) Add(b Vec3) Vec3      { return Vec3{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec3) Sub(b Vec3) Vec3      { return Vec3{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec3) Mul(b Vec3) Vec3      { return Vec3{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }
func (a Vec3) Div(b Vec3) Vec3      { return Vec3{a.X / b.X, a.Y / b.Y, a.Z / b.Z} }
func (a Vec3) Scale(k float64) Vec3 { return Vec3{a.X * k, a.Y * k, a.Z * k} }
func (a Vec3) Dot(b Vec3) float64   { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a Vec3) Len() float64         { return math.Sqrt(a.Dot(a)) }
func (a Vec3) Abs() Vec3            { return Vec3{math.Abs(a.X), math.Abs(a.Y), math.Abs(a.Z)} }
func (a Vec3) Min(b Vec3) Vec3      { return Vec3{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }
func (a Vec3) Max(b Vec3) Vec3      { return Vec3{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }
func (a Vec3) IsZero() bool         { return a == Vec3{} }
func (a Vec3) Array() [3]float64    { return [3]float64{a.X, a.Y, a.Z} }

// Plus is a + k·b.
func (a Vec3) Plus(k float64, b Vec3) Vec3 { return Vec3{a.X + k*b.X, a.Y + k*b.Y, a.Z + k*b.Z} }

func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Unit is a's direction. The zero vector stays zero.
func (a Vec3) Unit() Vec3 {
	l := a.Len()
	if l == 0 {
		return a
	}
	return Vec3{a.X / l, a.Y / l, a.Z / l}
}

// Across is a without its part along the unit vector n.
func (a Vec3) Across(n Vec3) Vec3 { return a.Plus(-a.Dot(n), n) }

// Perpendicular is some unit vector at right angles to a.
func (a Vec3) Perpendicular() Vec3 {
	if a.IsZero() {
		return Vec3{Y: 1}
	}
	if math.Abs(a.X) > math.Abs(a.Z) {
		return Vec3{-a.Y, a.X, 0}.Unit()
	}
	return Vec3{0, -a.Z, a.Y}.Unit()
}

// Turned is a after a right-handed turn about a unit axis.
func (a Vec3) Turned(axis Vec3, radians float64) Vec3 {
	sin, cos := math.Sincos(radians)
	return a.Scale(cos).Plus(sin, axis.Cross(a)).Plus((1-cos)*axis.Dot(a), axis)
}

// Axes are three perpendicular unit vectors: a turned copy of x, y and z.
type Axes struct{ X, Y, Z Vec3 }

// Unturned is x, y and z themselves.
var Unturned = Axes{Vec3{X: 1}, Vec3{Y: 1}, Vec3{Z: 1}}

// Rotation is x, y and z after right-handed turns about the fixed x, y and z axes, in that order.
func Rotation(degrees Vec3) Axes {
	r := degrees.Scale(math.Pi / 180)
	m := mgl64.Rotate3DZ(r.Z).Mul3(mgl64.Rotate3DY(r.Y)).Mul3(mgl64.Rotate3DX(r.X))
	for i, x := range m {
		if math.Abs(x) < 1e-15 { // cos 90°: a floor must be exactly level
			m[i] = 0
		}
	}
	return Axes{Vec3{m[0], m[1], m[2]}, Vec3{m[3], m[4], m[5]}, Vec3{m[6], m[7], m[8]}}
}

// Facing is the axes of a camera that looks along look (its -z), with its up towards +y.
func Facing(look Vec3) Axes {
	back := look.Unit().Scale(-1)
	right := Vec3{Y: 1}.Cross(back).Unit()
	if right.IsZero() {
		right = Vec3{X: 1}
	}
	return Axes{right, back.Cross(right), back}
}

// In gives v's components along the axes.
func (a *Axes) In(v Vec3) Vec3 { return Vec3{a.X.Dot(v), a.Y.Dot(v), a.Z.Dot(v)} }

// Out is the vector with components v along the axes.
func (a *Axes) Out(v Vec3) Vec3 { return a.X.Scale(v.X).Plus(v.Y, a.Y).Plus(v.Z, a.Z) }

// Nest gives inner, whose vectors are written in a's components, in outer ones.
func (a *Axes) Nest(inner Axes) Axes { return Axes{a.Out(inner.X), a.Out(inner.Y), a.Out(inner.Z)} }
