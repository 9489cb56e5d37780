// From radiance to a pixel of the target.
#include "common.glsl"

// Whether the pixel is on a stripe that shows light which has left the visible. Stripes rise to the right where it has
// gone infrared, and fall where it has gone ultraviolet.
bool isHatched(float peak, float doppler) {
	const float DARK = 0.012;      // exposed radiance that is nearly black on the screen
	const float LEAST_SHIFT = 0.1; // less cannot be why
	const float PERIOD = 9.0;      // pixels
	const float WIDTH = 2.0;

	bool gone = peak < DARK && abs(doppler - 1.0) > LEAST_SHIFT;
	return gone && mod(gl_FragCoord.x + sign(1.0 - doppler) * gl_FragCoord.y, PERIOD) < WIDTH;
}

// sRGB to half a step, by a cubic in the root. On llvmpipe an sRGB target, or pow, costs far more.
vec3 srgbFromLinear(vec3 colour) {
	vec3 root = sqrt(colour);
	vec3 curved = (-0.032137 - 0.543197 * colour) + root * (1.358816 + 0.218415 * colour);
	return min(12.92 * colour, max(curved, 0.04));
}

// spectrum.ToneMap of radiance times gain. The gain comes apart, since it is the last to be known. A processor waits
// for each step that needs the one before, so the terms are grouped to make few such steps.
vec4 toneMap(vec3 radiance, float gain, float softness, float doppler) {
	const float HATCH_GREY = 0.2;

	if (HAS_LINEAR) return vec4(radiance * gain, 1.0);

	vec3 colour = max(radiance, 0.0);
	float brightest = max(max(colour.r, colour.g), colour.b);
	float peak = brightest * gain;
	if (HAS_HATCH && isHatched(peak, doppler)) {
		colour = vec3(1.0);
		brightest = 1.0;
		gain = HATCH_GREY;
	}

	float bend = max((1.0 - softness * KNEE) + (softness * brightest) * gain, 1.0);
	float whole = larger(peak, bend);
	float fit = 1.0 / whole;
	vec3 fitted = (colour * gain) * fit;
	float excess = whole - bend;
	float white = (excess * fit) * ((BLEACH * excess) * fit);
	return vec4(srgbFromLinear(fitted + white * (1.0 - fitted)), 1.0);
}
