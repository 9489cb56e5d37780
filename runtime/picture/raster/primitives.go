package raster

import (
	"fmt"
	"strings"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/picture/raster/shadow"
)

// This file tells the shaders what is in package shape's table of primitives, so that they list none themselves.

// spanFunction and outwardsFunction name the two functions that shapes.glsl must have for a primitive.
func spanFunction(primitive shape.Primitive) string     { return primitive.String() + "Span" }
func outwardsFunction(primitive shape.Primitive) string { return primitive.String() + "Outwards" }

// primitiveConstant names a primitive's number in GLSL.
func primitiveConstant(primitive shape.Primitive) string { return strings.ToUpper(primitive.String()) }

// A primitiveList is the body of a macro that applies its argument, TERM, to some primitives and a value for each.
type primitiveList []string

func (list *primitiveList) add(primitive shape.Primitive, value any) {
	*list = append(*list, fmt.Sprintf("TERM(%s, %v)", primitiveConstant(primitive), value))
}

func (w *glslWriter) defineList(name string, list primitiveList) {
	w.define(name+"(TERM)", strings.Join(list, " "))
}

// definePrimitives gives each its number, and lists the functions and the mappings of the convex ones.
func (w *glslWriter) definePrimitives() {
	for primitive := range shape.Primitives {
		w.defineInt(primitiveConstant(primitive), int(primitive))
	}
	w.defineInt("ON_FACES", int(shape.OnFaces))
	w.defineInt("ON_GLOBE", int(shape.OnGlobe))
	w.defineInt("ON_SHEET", int(shape.OnSheet))

	var spans, outwards, mappings primitiveList
	for primitive := range shape.Model {
		spans.add(primitive, spanFunction(primitive))
		outwards.add(primitive, outwardsFunction(primitive))
		mappings.add(primitive, int(primitive.Mapping()))
	}
	w.defineList("EACH_SPAN", spans)
	w.defineList("EACH_OUTWARDS", outwards)
	w.defineList("EACH_MAPPING", mappings)
}

// defineCasters lists the quadrics that cut something off their box, and the spans of the primitives that have none.
func (w *glslWriter) defineCasters() {
	var quadrics, spans primitiveList
	for primitive := range shape.Model {
		quadric := shadow.QuadricOf(primitive)
		switch {
		case quadric == nil:
			spans.add(primitive, spanFunction(primitive))
		case *quadric != shadow.WholeBox:
			quadrics.add(primitive, quadricGLSL(*quadric))
		}
	}
	w.define("WHOLE_BOX_QUADRIC", quadricGLSL(shadow.WholeBox))
	w.defineList("EACH_QUADRIC", quadrics)
	w.defineList("EACH_SPAN_WITHOUT_QUADRIC", spans)
}

func quadricGLSL(q shadow.Quadric) string { return "vec4(" + floats(q.W, q.A, q.B, q.C) + ")" }
