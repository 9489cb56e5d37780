// A patch's claim to a pixel, as a colour and as a depth: see raster/visibility.go.
#include "common.glsl"

// Each channel has one byte of a number. An alpha of 0 tells it from a real colour.
vec4 claimColour(int address) {
	ivec3 bytes = (ivec3(address + 1) >> ivec3(0, 8, 16)) & 255;
	return vec4(vec3(bytes) / 255.0, 0.0);
}

// It is exact, and so stays the same on its way through clip space.
float claimDepth(float address) {
	return (address + 1.0) / ADDRESSES;
}

// The claimDepth of a claimColour, and 0 for any other colour.
float depthOfClaim(vec4 colour) {
	float number = dot(round(255.0 * colour.rgb), vec3(1.0, 256.0, 65536.0));
	return colour.a == 0.0 ? number / ADDRESSES : 0.0;
}
