// How a fragment shader on llvmpipe learns about its patch: from the vertex shader, and from the definitions that its
// program was made for. Those give PRIMITIVE, COLOUR_METHOD, PATTERN and NEAR_CASTERS.
#include "patch.glsl"
#include "generated/patch_records.glsl"

layout(location = 1) flat in vec4 cameraAndLamps;
layout(location = 2) flat in vec4 paneAndPatch;

#define paneExposure() paneAndPatch.x
#define paneSoftness() paneAndPatch.y
#define paneSkyDepth() paneAndPatch.z
#define patchLampsAddress() int(cameraAndLamps.w)

// A fragment shader calls this first. It costs nothing unless a record must be fetched.
void startPatch() {
	selectPatch(int(paneAndPatch.w));
	if (HAS_STAND_IN) features = patchHead.features;
}

#if MAY_HAVE_POLYGONS_ONLY
layout(location = 0) noperspective in vec2 cornerSlope;
#endif

// llvmpipe reads two uniforms for gl_FragCoord, so short programs come in two forms that do without it.
vec2 pixelSlope() {
	Camera camera = Camera(cameraAndLamps.xy, cameraAndLamps.z);
	if (HAS_SQUARES_ONLY) return gl_PointCoord * camera.pixelSlope + camera.cornerSlope;
#if MAY_HAVE_POLYGONS_ONLY
	return cornerSlope;
#else
	return slopeAt(camera, gl_FragCoord.xy);
#endif
}
