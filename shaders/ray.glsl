// Mesa's software rasteriser reads a uniform anew for every pixel, at the cost of ten multiplications, and reads two for
// gl_FragCoord. So its common programs have neither: what they need comes as inputs and definitions.
#define EACH(n, name) flat in vec4 name;
#include "varyings.glsl"
// The slope of one pixel, and that of the picture's corner, or with SOFTWARE those of the square; the depth of the sky, or with
// LIT or LENSED a list's start.
flat in vec4 lens;
#ifdef POLYGONS
noperspective in vec2 slope;
#endif

#ifdef LISTED
uniform vec4 camera;
uniform float exposure;
#include "records.glsl"
#ifdef SOFTWARE
#define AHEAD(type, name, value) flat in type name;
#else
#define AHEAD(type, name, value) type name;
#endif
#include "ahead.glsl"
#undef AHEAD
#endif

void readAhead() {
#if defined(LISTED) && !defined(SOFTWARE)
	int list = int(lens.w);
#define AHEAD(type, name, value) name = value;
#include "ahead.glsl"
#endif
}

#if defined(ONE_SUN)
#define SKY_DEPTH sunHead.y
#elif defined(LIT) || defined(LENSED)
#define SKY_DEPTH camera.w
#else
#define SKY_DEPTH lens.w
#endif

// See depth.go.
float depthOf(float distance) {
	return intBitsToFloat(floatBitsToInt(SKY_DEPTH) + ((FARTHEST - floatBitsToInt(clamp(distance, 1e-8, 1e29))) >> DEPTH_SHIFT));
}

#ifdef KEEN
uniform vec4 received; // the observer's rate, for (x, y, 1, bow)
#endif

// A scene.Ray: x, y and bow. KEEN keeps the digits that a telescope or a huge γ needs, and allows any observer.
vec3 pixelRay(out float receivedRate) {
#if !defined(SOFTWARE)
	vec2 slope = vec2(gl_FragCoord.x, -gl_FragCoord.y) * lens.x + lens.yz;
#elif !defined(POLYGONS)
	vec2 slope = gl_PointCoord * lens.x + lens.yz;
#endif
	float square = dot(slope, slope), reach = sqrt(1.0 + square);
#ifdef KEEN
	vec3 ray = vec3(slope, square / (1.0 + reach));
	receivedRate = dot(received.xyw, ray) + received.z;
	return ray;
#else
	receivedRate = reach;
	return vec3(slope, reach - 1.0);
#endif
}
