// Traces the pixel's ray against one solid, in the solid's own rest frame.
#include "ray.glsl"
#include "colour.glsl"
#if defined(MODEL) || defined(MESH_CASTERS)
#include "mesh.glsl"
#endif
#include "shapes.glsl"
#ifdef DECOR
#include "decor.glsl"
#endif
#ifdef QUADS
#include "quads.glsl"
#endif
#ifdef SLAB
#include "slab.glsl"
#endif
#ifdef LENSED
#include "bent.glsl"
#endif
#ifdef LIT
#include "lamps.glsl"
#endif

void main() {
	readAhead();
	float receivedRate;
	vec3 ray = pixelRay(receivedRate);
	vec4 away = alongX * ray.x + alongY * ray.y + alongBow * ray.z, d = alongOne + away;
	vec3 o = start.xyz + start.w * away.xyz;
	vec3 spinning = vec3(0.0);
	float lateness = 0.0;
#ifdef SLAB
	float t;
	vec3 p;
	bool inside, hit = hitSlab(ray, o, d, t, p, inside, lateness, spinning);
	vec3 towardsBright = mix(bright.xyz, lastBright.xyz, lateness);
#elif defined(LENSED)
	float t;
	vec3 p, towardsBright = bright.xyz;
	bool inside, hit = hitBent(d, t, p, inside);
#else
#ifdef MODEL
	sought = vec2(-start.w, 1e30);
#endif
	vec2 range = span(o, d.xyz);
	bool inside = range.x + start.w <= 0.0, hit = range.x <= range.y && range.y + start.w > 0.0;
#if defined(PLATE) || defined(MODEL)
	float t = range.x;
#else
	float t = inside ? range.y : range.x;
#endif
	vec3 p = o + t * d.xyz, towardsBright = bright.xyz;
#endif
#ifdef PLATE
	inside = d.z > 0.0;
#elif defined(MODEL)
	vec3 level = acrossFace();
	inside = dot(level, d.xyz) > 0.0;
	level = normalize(normalize(level) * extent.yzx * extent.zxy);
#endif
#ifdef DECOR
	vec3 across = dFdx(p), down = dFdy(p), change = SHARP ? vec3(0.0) : min(across * across + down * down, 1.0);
#endif
	if (!hit) discard;
	gl_FragDepth = depthOf(t + start.w);

	vec3 n = outwards(p);
#if defined(BOX) || defined(PLATE) || defined(ROUND)
	vec3 normal = n;
#else
	vec3 normal = n * extent.yzx * extent.zxy; // as n / extent, but for its length
	normal *= inversesqrt(dot(normal, normal) + 1e-36);
#endif
	float facing = dot(normal, towardsBright), shade = bright.w + (inside ? -facing : facing), doppler = receivedRate / d.w;
	float ink = 0.0;
	vec3 pictured = vec3(0.0);
#ifdef DECOR
#ifdef MODEL
	n = sideOfBox(level);
#endif
	Spot spot = chart(p, n, change, inside);
	ink = inked(spot);
#if defined(PICTURE) && defined(MODEL)
	pictured = textureLod(picture, picturePlace(), 0.0).rgb;
#elif defined(PICTURE)
#ifdef PLATE
	vec2 blurSquared = 0.25 * change.xy, place = vec2(inside ? -0.5 : 0.5, -0.5) * p.xy; // as below, with less to wait for
#else
	vec2 scale = vec2(0.5, -0.5) / spot.reach, blurSquared = scale * scale * spot.blurSquared, place = scale * spot.place;
#endif
#ifdef QUADS
	pictured = quadsColour(place, blurSquared);
#else
	pictured = textureGrad(picture, 0.5 + place, vec2(sqrt(blurSquared.x), 0.0), vec2(0.0, sqrt(blurSquared.y))).rgb;
#endif
#endif
#endif
	vec3 motion = vec3(0.0);
#if defined(AMBIENT) || defined(LIT)
	normal = inside ? -normal : normal;
#ifdef MODEL
	level = inside ? -level : level;
#else
	vec3 level = normal;
#endif
#ifdef AMBIENT
	motion = colour5.xyz;
#endif
#ifdef SLAB
	// Into the frame of the spinning surface.
	motion = mix(motion, lastMotion, lateness);
	float gamma = inversesqrt(max(1.0 - dot(spinning, spinning), 1e-9)), k = gamma / (1.0 + gamma);
	motion += spinning * gamma * (k * dot(spinning, motion) + sqrt(1.0 + dot(motion, motion)));
	normal = normalize(normal - spinning * k * dot(spinning, normal));
#endif
#endif
#ifdef LIT
	vec3 lamps = lamplight(ray, away, alongOne + away, t, normal, level, lateness, spinning, ink, pictured, doppler);
#endif
#if defined(SPECTRAL)
	float d2 = SEARCHLIGHT ? doppler * doppler : 1.0;
	show(shifted(doppler, ink, pictured, motion, normal) * shade + lamps * (d2 * d2), 1.0);
#elif defined(SUN_CURVE)
	show(shifted(doppler, ink, pictured, motion, normal) * shade + cubics(mat3x4(colour4, colour5, colour6), curvePlace(doppler)) * lamps.x, 1.0);
#elif defined(LIT)
	show(shifted(doppler, ink, pictured, motion, normal), shade + lamps.x);
#else
	show(shifted(doppler, ink, pictured, motion, normal), shade);
#endif
}
