package surface

import (
	"math"

	"slowlight/runtime/physics/shape"
)

// A Spot is a place on one face of a solid, in metres from the face's middle, as someone in front of it sees it: U to
// the right, V upwards. The face reaches HalfU and HalfV each way.
type Spot struct{ U, V, HalfU, HalfV float64 }

// SpotAt finds the spot for a surface point of a solid's unit space, by its primitive's Mapping. Round surfaces are
// unrolled, with their middle at +z. A plate reads the right way round from both sides; behind says which is seen.
func SpotAt(solid *shape.Solid, unit Vec3, behind bool) Spot {
	half := solid.Half
	normal := solid.Primitive.Normal(unit)
	if solid.Mesh != nil { // it is mapped as the side of the box that its face is most like
		face, _, _, _ := solid.Mesh.Surface(unit)
		normal = shape.Box.Normal(face.AreaNormal().Div(half))
	}
	sign := func(x float64) float64 { return math.Copysign(1, x) }

	mapping := solid.Primitive.Mapping()
	switch {
	case mapping == shape.OnSheet && behind:
		return Spot{U: -unit.X * half.X, V: unit.Y * half.Y, HalfU: half.X, HalfV: half.Y}
	case mapping == shape.OnGlobe:
		latitude := math.Asin(min(max(unit.Y, -1), 1))
		return unrolled(unit, half, latitude*half.Y, math.Pi/2*half.Y)
	case normal.X == 0 && normal.Z == 0: // a top or a bottom
		return Spot{U: unit.X * half.X, V: -sign(normal.Y) * unit.Z * half.Z, HalfU: half.X, HalfV: half.Z}
	case mapping == shape.RoundAxis:
		return unrolled(unit, half, unit.Y*half.Y, half.Y)
	case normal.X != 0: // a side
		return Spot{U: -sign(normal.X) * unit.Z * half.Z, V: unit.Y * half.Y, HalfU: half.Z, HalfV: half.Y}
	}
	return Spot{U: sign(normal.Z) * unit.X * half.X, V: unit.Y * half.Y, HalfU: half.X, HalfV: half.Y}
}

// unrolled is the spot whose U goes round the y axis, at the solid's mean radius.
func unrolled(unit, half Vec3, v, halfV float64) Spot {
	radius := (half.X + half.Z) / 2
	return Spot{U: math.Atan2(unit.X, unit.Z) * radius, V: v, HalfU: math.Pi * radius, HalfV: halfV}
}
