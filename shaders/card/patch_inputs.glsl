// How a fragment shader on a card learns about its patch: it fetches the records itself.
#include "patch.glsl"

in vec2 patchTexel;

#define PRIMITIVE patchHead.primitive
#define COLOUR_METHOD patchHead.colourMethod
#define PATTERN fetchSurface().pattern
#define NEAR_CASTERS 0

#define PATCH_VALUE(Type, name, value) Type name() { return value; }
#include "patch_values.list"

// A fragment shader calls this first.
void startPatch() {
	ivec2 texel = ivec2(patchTexel + 0.5);
	selectPatch(texel.y * LIST_WIDTH + texel.x);
	features = patchHead.features;
}

vec2 pixelSlope() {
	return slopeAt(paneCamera(), gl_FragCoord.xy);
}
