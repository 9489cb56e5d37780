// The colour of a patch's light at a Doppler factor, by whichever method Go chose: see raster/colours.go.
#include "paint.glsl"
#include "table.glsl"

// By Estrin's scheme, whose two halves need not wait for each other.
float cubic(vec4 k, float x) {
	return (k.x + x * k.y) + (x * x) * (k.z + x * k.w);
}

vec3 curveColour(Curves curves, float doppler) {
	CurveRange range = patchCurveRange();
	float x = (doppler - range.middle) * range.perHalfWidth;
	return vec3(cubic(curves.red, x), cubic(curves.green, x), cubic(curves.blue, x));
}

vec3 colourByLine(float doppler) {
	ColourLine line = patchColourLine();
	return line.colour + line.slope * (doppler - line.doppler);
}

vec3 colourByCurves(float doppler, Markings markings) {
	vec3 colour = curveColour(patchOwnCurves(), doppler);
	if (HAS_PICTURE) {
		PictureCurves primaries = patchPictureCurves();
		colour += markings.picture.r * curveColour(primaries.red, doppler)
			+ markings.picture.g * curveColour(primaries.green, doppler)
			+ markings.picture.b * curveColour(primaries.blue, doppler);
	}
	if (HAS_SECOND_SPECTRUM) colour = mix(colour, curveColour(patchSecondCurves(), doppler), markings.second);
	return colour;
}

// The colour under a sun whose light is not daylight where it falls.
vec3 sunlitColour(float doppler, Markings markings) {
	vec3 colour = curveColour(patchSunCurves(), doppler);
	if (HAS_SECOND_SPECTRUM) colour = mix(colour, curveColour(patchSecondSunCurves(), doppler), markings.second);
	return colour;
}

vec3 rowColour(TableRow row, float shift) {
	return tableColour(row.stretch, row.widthPerBit, row.place, row.gain, shift);
}

vec3 colourByRows(float shift, Markings markings) {
	vec3 colour = rowColour(patchRows().own, shift);
	if (HAS_SECOND_SPECTRUM) colour = mix(colour, rowColour(patchRows().second, shift), markings.second);
	return colour;
}

// Paint in daylight, from the rows of its bands.
vec3 daylitColour(Paint paint, float shift) {
	vec3 colour = vec3(0.0);
	for (int band = 0; band < 3; band++) colour += bandColour(redCurve(paint) + band, paint.bands[band], shift);
	if (HAS_VISIBLE_BANDS_ONLY) return colour;
	return colour + bandColour(3, paint.bands.a, shift) + bandColour(4, paint.ultraviolet, shift);
}

// paintColour is for BY_BANDS alone: the colour of what the rows leave out, at the seen shift.
vec3 shiftedColour(float doppler, Markings markings, vec3 paintColour) {
	if (COLOUR_METHOD == BY_LINE) return colourByLine(doppler);
	if (COLOUR_METHOD == BY_CURVES) return colourByCurves(doppler, markings);

	vec3 colour = colourByRows(seenShift(doppler), markings);
	if (COLOUR_METHOD == BY_BANDS) colour += paintColour;
	return colour * searchlight(doppler);
}
