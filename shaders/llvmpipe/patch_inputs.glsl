// How a fragment shader on llvmpipe learns about its patch: from the vertex shader, and from the definitions that its
// program was made for. Those give PRIMITIVE, COLOUR_METHOD, PATTERN and NEAR_CASTERS.
#include "common.glsl"
#include "textures.glsl"
#include "generated/records.glsl"

#define PATCH_VALUE(Type, name, value) flat in Type name##Passed; Type name() { return name##Passed; }
#include "patch_values.list"

noperspective in vec2 cornerSlope;
flat in Camera squareCamera;

// A fragment shader calls this first.
void startPatch() {}

// llvmpipe reads two uniforms for gl_FragCoord, so short programs come in two forms that do without it.
vec2 pixelSlope() {
	if (HAS_POLYGONS_ONLY) return cornerSlope;
	if (HAS_SQUARES_ONLY) return gl_PointCoord * squareCamera.pixelSlope + squareCamera.cornerSlope;
	return slopeAt(paneCamera(), gl_FragCoord.xy);
}
