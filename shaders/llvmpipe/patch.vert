// Places a layout.Vertex, and passes on all that its fragments need to know about their patch. It takes llvmpipe longer
// to compile than most fragment shaders do, so it is a program of its own, which serves many of those.
#include "patch.glsl"
#include "claim.glsl"
#include "generated/patch_records.glsl"

layout(location = 0) in vec4 vertex;

out gl_PerVertex {
	vec4 gl_Position;
	float gl_PointSize;
};

#if !MAY_HAVE_SQUARES_ONLY
layout(location = 0) noperspective out vec2 cornerSlope;
#endif
layout(location = 1) flat out vec4 cameraAndLamps;
layout(location = 2) flat out vec4 paneAndPatch;

void main() {
	vec2 place = vertex.xy;
	float side = vertex.z;
	selectPatch(int(vertex.w));

	Pane pane = thePane();
	gl_Position = vec4(place * pane.clipFromPixel - 1.0, 2.0 * claimDepth(vertex.w) - 1.0, 1.0);
	gl_PointSize = side;

	Camera camera = pane.camera;
#if MAY_HAVE_SQUARES_ONLY // its camera takes gl_PointCoord to a slope
	camera = Camera(slopeAt(camera, place + vec2(-0.5, 0.5) * side), side * camera.pixelSlope);
#else
	cornerSlope = slopeAt(camera, place);
#endif
	cameraAndLamps = vec4(camera.cornerSlope, camera.pixelSlope, MAY_HAVE_LAMPS > 0 ? lampsAddress() : 0);
	paneAndPatch = vec4(pane.exposure, pane.softness, pane.skyDepth, vertex.w);
	passRecords();
}
