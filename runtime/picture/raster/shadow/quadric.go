package shadow

import "slowlight/runtime/physics/shape"

// A Quadric gives a primitive as the part of its box, in unit space, in which W·x² + z² + A·y² + B·y + C is not
// positive. The shaders test all such casters by one formula. That is only for speed: a caster with no Quadric is
// tested by its primitive's own span, in the programs that need it.
type Quadric struct{ W, A, B, C float64 }

// WholeBox cuts nothing off.
var WholeBox = Quadric{C: -9}

var quadrics = [shape.Primitives]*Quadric{
	shape.Box:      &WholeBox,
	shape.Sphere:   {W: 1, A: 1, C: -1},
	shape.Cylinder: {W: 1, C: -1},
	shape.Cone:     {W: 1, A: -0.25, B: 0.5, C: -0.25},
	shape.Wedge:    {A: -0.25, B: 0.5, C: -0.25},
	shape.Plate:    &WholeBox, // its box has no thickness
}

// QuadricOf is nil for a primitive that has none.
func QuadricOf(primitive shape.Primitive) *Quadric { return quadrics[primitive] }

// castsBySpan tells whether a solid needs SpanCasters.
func castsBySpan(solid *shape.Solid) bool {
	return solid.Mesh == nil && quadrics[solid.Primitive] == nil
}
