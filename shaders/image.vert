layout(location = 0) in vec4 place; // in pixels; a point's size; the start of its list of records
uniform vec2 clipFromPixel;
uniform vec4 camera;
uniform float exposure;
flat out vec4 lens;

#define EACH(n, name) layout(location = n) in vec4 name##In; flat out vec4 name;
#include "varyings.glsl"
#undef EACH

#ifdef POLYGONS
noperspective out vec2 slope;
#endif
#if defined(SOFTWARE) && defined(LISTED)
#include "records.glsl"
#define AHEAD(type, name, value) flat out type name;
#include "ahead.glsl"
#undef AHEAD
#endif

void main() {
	gl_Position = vec4(place.xy * clipFromPixel - 1.0, -1.0, 1.0);
	gl_PointSize = place.z;
#define EACH(n, name) name = name##In;
#include "varyings.glsl"
	lens = camera;
#if defined(LIT) || defined(LENSED)
	lens.w = place.w;
#endif
	bright *= exposure;
#if defined(POLYGONS)
	slope = vec2(place.x, -place.y) * camera.x + camera.yz;
#elif defined(SOFTWARE)
	lens.xyz = vec3(place.z, place.x - 0.5 * place.z, -place.y - 0.5 * place.z) * camera.x + vec3(0.0, camera.yz);
#endif
#if defined(SOFTWARE) && defined(LISTED)
	int list = int(place.w);
#define AHEAD(type, name, value) name = value;
#include "ahead.glsl"
#endif
}
