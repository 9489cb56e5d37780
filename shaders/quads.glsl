// A picture, with its smaller levels after it. Each texel holds a pixel and those to its right, below, and across: ten bits for
// the root of each of red, green and blue. See render/quads.go.
uniform isamplerBuffer quads;

// place runs from -0.5 to 0.5.
vec3 quadsLevel(ivec2 size, vec2 place, int level) {
	int area = size.x * size.y * 11 >> 3, sides = 2 * (size.x + size.y);
	ivec2 own = max(size >> level, 1);
	vec2 at = clamp(place * vec2(own) + 0.5 * vec2(own - 1), vec2(0.0), vec2(own - 1));
	ivec2 corner = ivec2(at);
	ivec4 quad = texelFetch(quads, area - (area >> 2 * level) + sides - (sides >> level) + 2 * level + corner.y * own.x + corner.x);
	vec2 share = at - vec2(corner);
	vec4 weights = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.y), vec2(share.y));
	vec4 r = vec4(quad & 1023), g = vec4(quad & 1023 << 10), b = vec4(quad & 1023 << 20);
	weights /= 1023.0 * 1023.0;
	r *= r * weights, g *= g * (weights / exp2(20.0)), b *= b * (weights / exp2(40.0));
	return vec3(r.x + r.y, g.x + g.y, b.x + b.y) + vec3(r.z + r.w, g.z + g.w, b.z + b.w);
}

// The blur is the pixel's size, as a share of the picture's.
vec3 quadsColour(vec2 place, vec2 blurSquared) {
	ivec2 size = ivec2(int(colour0.w) & (1 << QUADS_BITS) - 1, int(colour0.w) >> QUADS_BITS);
	if (SHARP) return quadsLevel(size, place, 0);
	// The nearest level, since blending two would take another fetch. A float's exponent is its logarithm.
	ivec2 bits = floatBitsToInt(blurSquared * vec2(size * size));
	return quadsLevel(size, place, clamp(max(bits.x, bits.y) - (126 << 23) >> 24, 0, (floatBitsToInt(float(max(size.x, size.y))) >> 23) - 127));
}
