uniform sampler2D tables; // one spectrum's shifted colours in each row
out vec4 pixel;
#ifdef HATCH
float hatching; // the Doppler factor
#endif

// row is the stretch of the Doppler factor, the texture's width for each of its bits, the row's place, and the gain.
vec3 rowColour(vec4 row, float shift) {
	float across = float(floatBitsToInt(shift * row.x) - TABLE_ZERO) * row.y + 0.5 / TABLE_WIDTH;
	return textureLod(tables, vec2(across, row.z), 0.0).rgb * row.w;
}

// spectrum.Tone, and then sRGB to half a step by a cubic in the root: an sRGB framebuffer or pow costs far more.
// The shade includes the exposure.
void show(vec3 radiance, float shade) {
#ifdef LINEAR
	pixel = vec4(radiance * shade, 1.0);
#else
	vec3 c = max(radiance, 0.0);
	float peak = max(max(c.r, c.g), c.b) * shade; // the shade is the last to be known
#ifdef HATCH
	// Stripes rise to the right where light has gone infrared, and fall where it has gone ultraviolet.
	bool gone = peak < 0.012 && abs(hatching - 1.0) > 0.1;
	if (gone && mod(gl_FragCoord.x + sign(1.0 - hatching) * gl_FragCoord.y, 9.0) < 2.0) c = vec3(1.0), shade = 0.2;
#endif
	float fit = 1.0 / max(peak, 1.0);
	float white = BLEACH * (1.0 - fit) * (1.0 - fit);
	c = c * (shade * fit * (1.0 - white)) + white;
	vec3 root = sqrt(c), curved = (-0.032137 - 0.543197 * c) + root * (1.358816 + 0.218415 * c);
	pixel = vec4(min(12.92 * c, max(curved, 0.04)), 1.0);
#endif
}
