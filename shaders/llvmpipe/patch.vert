// Places a layout.Vertex, and passes on all that its fragments need to know about their patch.
#include "patch.glsl"

layout(location = 0) in vec4 vertex;

#define PATCH_VALUE(Type, name, value) flat out Type name##Passed;
#include "patch_values.list"
#undef PATCH_VALUE

noperspective out vec2 cornerSlope; // for a polygon
flat out Camera squareCamera;       // for a square: it takes gl_PointCoord to a slope

void main() {
	vec2 place = vertex.xy;
	float side = vertex.z;
	selectPatch(int(vertex.w));

	Pane pane = thePane();
	gl_Position = vec4(place * pane.clipFromPixel - 1.0, -1.0, 1.0);
	gl_PointSize = side;
	cornerSlope = slopeAt(pane.camera, place);
	squareCamera = Camera(slopeAt(pane.camera, place + vec2(-0.5, 0.5) * side), side * pane.camera.pixelSlope);

#define PATCH_VALUE(Type, name, value) name##Passed = value;
#include "patch_values.list"
}
