package scene

import "math"

// A Ray is a pixel's direction. In the camera it points along (X, Y, -1), whose length is 1 + Excess.
//
// Everything about a ray, in any frame, is linear in (X, Y, 1, Excess). The length is kept as its excess over 1 so
// that no digits are lost near the middle of the picture, where a telescope needs them.
type Ray struct{ X, Y, Excess float64 }

// NewRay takes the ray's two slopes.
func NewRay(x, y float64) Ray {
	square := x*x + y*y
	return Ray{X: x, Y: y, Excess: square / (1 + math.Sqrt(1+square))}
}

// ExcessSlopes is how fast Excess grows with X and with Y at this ray.
func (r Ray) ExcessSlopes() (perX, perY float64) {
	return r.X / (1 + r.Excess), r.Y / (1 + r.Excess)
}

// A RayScalar is a number that is linear in a Ray: it holds the four coefficients.
type RayScalar struct{ X, Y, One, Excess float64 }

// At is its value for a ray.
func (f RayScalar) At(r Ray) float64 { return f.X*r.X + f.Y*r.Y + f.One + f.Excess*r.Excess }

// A RayVector is a four-vector that is linear in a Ray: it holds the four coefficients.
type RayVector struct{ X, Y, One, Excess Vec4 }

// At is its value for a ray.
func (v *RayVector) At(r Ray) Vec4 {
	return v.One.Plus(r.X, v.X).Plus(r.Y, v.Y).Plus(r.Excess, v.Excess)
}

// Dot is the Minkowski product with a fixed four-vector.
func (v *RayVector) Dot(with Vec4) RayScalar {
	return RayScalar{X: v.X.Dot(with), Y: v.Y.Dot(with), One: v.One.Dot(with), Excess: v.Excess.Dot(with)}
}

// Coefficients lists X, Y, One and Excess, in that order.
func (v *RayVector) Coefficients() [4]Vec4 { return [4]Vec4{v.X, v.Y, v.One, v.Excess} }
