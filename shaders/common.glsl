// What every shader starts with.
#include "generated/constants.glsl"
#include "generated/features.glsl"
#include "generated/uniforms.glsl"

const float PI = 3.14159265;

// HUGE stands for infinity, and TINY keeps a divisor from being 0. Both leave room below float's limits.
const float HUGE = 1e30;
const float TINY = 1e-30;

float fourthPower(float x) {
	float square = x * x;
	return square * square;
}

// max and min, for floats of which at most one is negative. Those are in order as integers, which llvmpipe compares in
// one step and not three.
float larger(float a, float b) {
	return intBitsToFloat(max(floatBitsToInt(a), floatBitsToInt(b)));
}

float smaller(float a, float b) {
	return intBitsToFloat(min(floatBitsToInt(a), floatBitsToInt(b)));
}

// Four-vectors are (x, y, z, t).
float minkowski(vec4 a, vec4 b) {
	return a.w * b.w - dot(a.xyz, b.xyz);
}

// The Lorentz factor of a velocity over c.
float gammaOf(vec3 beta) {
	return inversesqrt(max(1.0 - dot(beta, beta), 1e-9));
}

// The four-velocity of a γβ.
vec4 fourVelocity(vec3 motion) {
	return vec4(motion, sqrt(1.0 + dot(motion, motion)));
}

// The slope of the ray through a place in the target.
vec2 slopeAt(Camera camera, vec2 place) {
	return vec2(place.x, -place.y) * camera.pixelSlope + camera.cornerSlope;
}

// The Doppler factor by which wavelengths are seen to change.
float seenShift(float doppler) {
	return HAS_NO_DOPPLER ? 1.0 : doppler;
}

// The factor by which radiance is seen to change.
float searchlight(float doppler) {
	return HAS_NO_SEARCHLIGHT ? 1.0 : fourthPower(doppler);
}
