package spacetime

import "math"

// Vec3 is a vector in space. It is a struct, not mgl64's array, because Go keeps only structs in registers. Its
// methods are in the hottest loops, and must stay small enough to be inlined.
type Vec3 struct{ X, Y, Z float64 }

// V is short for a Vec3 with these components.
func V(x, y, z float64) Vec3 { return Vec3{X: x, Y: y, Z: z} }

// Diagonal is the vector whose three components are k.
func Diagonal(k float64) Vec3 { return Vec3{X: k, Y: k, Z: k} }

// Axis is the unit vector along x, y or z, for 0, 1 or 2.
func Axis(i int) Vec3 {
	switch i {
	case 0:
		return Vec3{X: 1}
	case 1:
		return Vec3{Y: 1}
	}
	return Vec3{Z: 1}
}

// Add is a + b.
func (a Vec3) Add(b Vec3) Vec3 { return Vec3{X: a.X + b.X, Y: a.Y + b.Y, Z: a.Z + b.Z} }

// Sub is a - b.
func (a Vec3) Sub(b Vec3) Vec3 { return Vec3{X: a.X - b.X, Y: a.Y - b.Y, Z: a.Z - b.Z} }

// Scale is k·a.
func (a Vec3) Scale(k float64) Vec3 { return Vec3{X: a.X * k, Y: a.Y * k, Z: a.Z * k} }

// Plus is a + k·b.
func (a Vec3) Plus(k float64, b Vec3) Vec3 {
	return Vec3{X: a.X + k*b.X, Y: a.Y + k*b.Y, Z: a.Z + k*b.Z}
}

// Mul multiplies component by component.
func (a Vec3) Mul(b Vec3) Vec3 { return Vec3{X: a.X * b.X, Y: a.Y * b.Y, Z: a.Z * b.Z} }

// Div divides component by component.
func (a Vec3) Div(b Vec3) Vec3 { return Vec3{X: a.X / b.X, Y: a.Y / b.Y, Z: a.Z / b.Z} }

// Abs has the absolute value of each component.
func (a Vec3) Abs() Vec3 { return Vec3{X: math.Abs(a.X), Y: math.Abs(a.Y), Z: math.Abs(a.Z)} }

// Min has the lesser of each pair of components.
func (a Vec3) Min(b Vec3) Vec3 { return Vec3{X: min(a.X, b.X), Y: min(a.Y, b.Y), Z: min(a.Z, b.Z)} }

// Max has the greater of each pair of components.
func (a Vec3) Max(b Vec3) Vec3 { return Vec3{X: max(a.X, b.X), Y: max(a.Y, b.Y), Z: max(a.Z, b.Z)} }

// Sum adds up the components.
func (a Vec3) Sum() float64 { return a.X + a.Y + a.Z }

// Dot is the scalar product.
func (a Vec3) Dot(b Vec3) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the right-handed vector product.
func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{X: a.Y*b.Z - a.Z*b.Y, Y: a.Z*b.X - a.X*b.Z, Z: a.X*b.Y - a.Y*b.X}
}

// Len is the length.
func (a Vec3) Len() float64 { return math.Sqrt(a.Dot(a)) }

// IsZero tells whether all the components are 0.
func (a Vec3) IsZero() bool { return a == Vec3{} }

// Array lists the components, for code that picks an axis by its number.
func (a Vec3) Array() [3]float64 { return [3]float64{a.X, a.Y, a.Z} }

// Unit is a's direction. The zero vector stays zero.
func (a Vec3) Unit() Vec3 {
	length := a.Len()
	if length == 0 {
		return a
	}
	return Vec3{X: a.X / length, Y: a.Y / length, Z: a.Z / length}
}

// Across is a without its part along the unit vector n.
func (a Vec3) Across(n Vec3) Vec3 { return a.Plus(-a.Dot(n), n) }

// Perpendicular is some unit vector at right angles to a.
func (a Vec3) Perpendicular() Vec3 {
	if a.IsZero() {
		return Vec3{Y: 1}
	}
	if math.Abs(a.X) > math.Abs(a.Z) {
		return Vec3{X: -a.Y, Y: a.X}.Unit()
	}
	return Vec3{Y: -a.Z, Z: a.Y}.Unit()
}

// Turned is a after a right-handed turn about a unit axis, by Rodrigues's formula.
func (a Vec3) Turned(axis Vec3, radians float64) Vec3 {
	sin, cos := math.Sincos(radians)
	return a.Scale(cos).Plus(sin, axis.Cross(a)).Plus((1-cos)*axis.Dot(a), axis)
}

// DistanceToSegment is that of the origin from the segment between two points.
func DistanceToSegment(a, b Vec3) float64 {
	along := b.Sub(a)
	if along.IsZero() {
		return a.Len()
	}
	share := min(max(-a.Dot(along)/along.Dot(along), 0), 1)
	return a.Plus(share, along).Len()
}

// WithoutMinusZero turns -0, which would be printed with its sign, into 0.
func WithoutMinusZero(x float64) float64 { return x + 0 }
