// How much of the clouds the picture's surfaces hide.
#include "depth.glsl"

uniform sampler2D depths;

float surfaceDistance(ivec2 texel) {
	return distanceOf(texelFetch(depths, texel, 0).r, thePane().skyDepth);
}

// A number that is alike for two surfaces that hide about as much of the clouds. The sky hides none, and a hole's
// shadow is like nothing else.
float hiding(float away) {
	const float SKY = 1.0;
	const float SHADOW = 1.5;

	if (away < 0.9 * SHADOW_DISTANCE) return away / (away + theCloudGrid().cloudDistance);
	return away < 1.5 * FARTHEST_SOLID ? SHADOW : SKY;
}

// The most light that the coarse picture holds: a half float goes no further.
const float BRIGHTEST_CLOUD = 6e4;
