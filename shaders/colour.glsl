#include "show.glsl"

float cubic(vec4 k, float x) { return k.x + x * (k.y + x * (k.z + x * k.w)); }
vec3 cubics(mat3x4 k, float x) { return vec3(cubic(k[0], x), cubic(k[1], x), cubic(k[2], x)); }
float curvePlace(float doppler) { return (doppler - colour0.x) * colour0.y; }

uniform sampler2D picture;

#ifdef MIX
float daylight = 1.0; // multiplies the bands

// The red, green, blue and infrared of the paint. colour4 has the ultraviolet of both spectra, and the picture's strength.
vec4 paintBands(float second, vec3 pictured) { return mix(colour2 + vec4(BANDS_FROM_RGB * pictured * colour4.z, 0.0), colour3, second); }
float paintUV(float second) { return mix(colour4.x, colour4.y, second); }

// The first five rows are the bands of paint.
vec3 bandsColour(vec4 bands, float uv, float shift) {
	float row = 1.0 / float(textureSize(tables, 0).y);
#ifdef VISIBLE_BANDS
	const int bandCount = 3;
	vec3 sum = vec3(0.0);
#else
	const int bandCount = 4;
	vec3 sum = rowColour(vec4(1.0, BAND_SCALE, 4.5 * row, uv), shift);
#endif
	for (int i = 0; i < bandCount; i++) sum += rowColour(vec4(1.0, BAND_SCALE, (float(i) + 0.5) * row, bands[i]), shift);
	return sum;
}
#endif

#if defined(AMBIENT) || defined(SPECTRAL)
#include "paint.glsl"
#endif
#ifdef AMBIENT
#include "ambient.glsl"
#endif

// The light for the Doppler factor d, of which the share second is the other spectrum's. Only AMBIENT needs the
// surface's γβ and normal.
vec3 shifted(float d, float second, vec3 pictured, vec3 motion, vec3 normal) {
#ifdef HATCH
	hatching = d;
#endif
#if defined(EVEN)
	return colour0.rgb + colour1.rgb * (d - colour0.w);
#elif defined(CURVE)
	// A cubic for each of red, green and blue, in x from -1 to 1.
	float x = curvePlace(d);
	vec3 colour = cubics(mat3x4(colour1, colour2, colour3), x);
#ifdef PICTURE_CURVES
	colour += pictured.r * cubics(redCurves, x) + pictured.g * cubics(greenCurves, x) + pictured.b * cubics(blueCurves, x);
#endif
#ifdef INKED
	colour = mix(colour, cubics(mat3x4(colour4, colour5, colour6), x), second);
#endif
	return colour;
#else
	float shift = DOPPLER ? d : 1.0;
	vec3 colour = rowColour(colour0, shift);
#ifdef INKED
	colour = mix(colour, rowColour(colour1, shift), second);
#endif
#ifdef MIX
#ifdef AMBIENT
	colour += daylight * reflected(paintBands(second, pictured), paintUV(second), shift, motion, normal);
#else
	colour += daylight * bandsColour(paintBands(second, pictured), paintUV(second), shift);
#endif
#endif
	float d2 = SEARCHLIGHT ? d * d : 1.0;
	return colour * (d2 * d2);
#endif
}
