package spacetime

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Axes are three perpendicular unit vectors: a turned copy of x, y and z.
type Axes struct{ X, Y, Z Vec3 }

// Unturned is x, y and z themselves.
var Unturned = Axes{X: Vec3{X: 1}, Y: Vec3{Y: 1}, Z: Vec3{Z: 1}}

// Rotation is x, y and z after right-handed turns about the fixed x, y and z axes, in that order.
func Rotation(degrees Vec3) Axes {
	const roundedZero = 1e-15 // cos 90° comes out below this, and must be 0 for a floor to be exactly level

	radians := degrees.Scale(math.Pi / 180)
	m := mgl64.Rotate3DZ(radians.Z).Mul3(mgl64.Rotate3DY(radians.Y)).Mul3(mgl64.Rotate3DX(radians.X))
	for i, entry := range m {
		if math.Abs(entry) < roundedZero {
			m[i] = 0
		}
	}
	return Axes{X: V(m.Col(0).Elem()), Y: V(m.Col(1).Elem()), Z: V(m.Col(2).Elem())}
}

// Facing is the axes of a camera that looks along look (its -z), with its up towards +y.
func Facing(look Vec3) Axes {
	back := look.Unit().Scale(-1)
	right := Vec3{Y: 1}.Cross(back).Unit()
	if right.IsZero() { // it looks straight up or down
		right = Vec3{X: 1}
	}
	return Axes{X: right, Y: back.Cross(right), Z: back}
}

// In gives v's components along the axes.
func (a *Axes) In(v Vec3) Vec3 { return Vec3{X: a.X.Dot(v), Y: a.Y.Dot(v), Z: a.Z.Dot(v)} }

// Out is the vector with the components v along the axes.
func (a *Axes) Out(v Vec3) Vec3 { return a.X.Scale(v.X).Plus(v.Y, a.Y).Plus(v.Z, a.Z) }

// Nest gives inner, whose vectors are written in components along a, in the components that a is written in.
func (a *Axes) Nest(inner Axes) Axes {
	return Axes{X: a.Out(inner.X), Y: a.Out(inner.Y), Z: a.Out(inner.Z)}
}

// Turned is the axes after turning for a time at an angular velocity, which must not be zero.
func (a *Axes) Turned(angularVelocity Vec3, time float64) Axes {
	axis := angularVelocity.Unit()
	radians := angularVelocity.Len() * time
	return Axes{X: a.X.Turned(axis, radians), Y: a.Y.Turned(axis, radians), Z: a.Z.Turned(axis, radians)}
}
