// The depth buffer holds the bits of a distance, reversed, above the sky's depth: see raster/depth.go.
#include "common.glsl"

// The distance that is written for a black hole's shadow, and the farthest that is written for a solid.
const float SHADOW_DISTANCE = 1e28;
const float FARTHEST_SOLID = 1e29;
const float NEAREST_SOLID = 1e-8;

float depthOf(float away, float skyDepth) {
	int nearness = SKY_DISTANCE_BITS - floatBitsToInt(clamp(away, NEAREST_SOLID, FARTHEST_SOLID));
	return intBitsToFloat(floatBitsToInt(skyDepth) + (nearness >> DEPTH_SHIFT));
}

// It undoes depthOf. Whatever an earlier frame left is as far away as the sky.
float distanceOf(float depth, float skyDepth) {
	int nearness = max(floatBitsToInt(depth) - floatBitsToInt(skyDepth), 0);
	return intBitsToFloat(SKY_DISTANCE_BITS - (nearness << DEPTH_SHIFT));
}
