// The light of lamps on a patch. Its list is:
//   1 / the chart's unit; the number of lamps; how far to lift a shadow ray off the surface; the daylight
//   LOOSE: the Path's X, Y, One and Bow
//   SLAB: the chart's axes, in the frame of the last pose
// and for each lamp:
//   the number of knots, of plain casters' records and of cut ones'; the lamp's radius, or -1 for a sun
//   SPECTRAL: hc/kT or a line's wavelength, the gain, the ultraviolet, the spectrum.Kind; then the other bands
//   for each knot: its event; γβ, or a sun's wave, and the strength; γβ at its end, and 1 / its span
//   the casters
#include "shadow.glsl"

vec4 moving(vec3 celerity) { return vec4(celerity, sqrt(1.0 + dot(celerity, celerity))); }

#ifdef SPECTRAL
uniform sampler2D lit; // spectrum.LitTable

// Paint under a lamp whose light is shifted by first on its way there, and by second on its way to the eye.
vec3 lamplit(vec4 bands, float uv, vec4 light, vec4 tint, float first, float second) {
	float total = first * second, cold = light.x / total;
	vec3 sum = vec3(0.0);
#ifdef TINTED
	// No table holds two paints. Written out, this loop would take a software rasteriser a second to compile.
	for (float nm = 390.0; nm <= 730.0; nm += 10.0) {
		float share = reflectance(nm * second, bands, uv) * (light.w == PAINT_KIND ? reflectance(nm * total, tint, light.z) : 1.0);
		sum += rowColour(vec4(LINE_STRETCH / nm, LINE_ROW, share * occupation(vec3(cold / nm)).x * SUNLIGHT_SCALE * pow(nm / 500.0, -5.0)), 1.0);
	}
#else
	vec2 at = vec2(float(floatBitsToInt(second) - LIT_ZERO) * LIT_SCALE.x + LIT_SCALE.y, (min(cold / LIT_COLDEST, 1.0) * (LIT_ROWS - 1.0) + 0.5) / (5.0 * LIT_ROWS));
	for (int i = 0; i < 5; i++) sum += textureLod(lit, at + vec2(0.0, 0.2 * float(i)), 0.0).rgb * (i < 4 ? bands[i & 3] : uv);
	sum *= occupation(vec3(cold / LIT_NM)).x;
#endif
	sum /= total * total * total * total;
#ifdef TINTED
	if (light.w == LINE_KIND) sum = rowColour(vec4(LINE_STRETCH / light.x, LINE_ROW, 1.0), total) * reflectance(light.x / first, bands, uv);
#endif
	return sum * light.y;
}
#endif

// away and along are the ray's, in the first pose. It returns the lamps' light, with daylight as 1; or with SPECTRAL the
// colour, but for the last Doppler factor's fourth power.
vec3 lamplight(vec3 ray, vec4 away, vec4 along, float t, vec3 normal, vec3 across, float lateness, vec3 spinning, float ink, vec3 pictured, float doppler) {
	int at = int(lens.w);
	vec4 head = record(at++);
#ifdef ONE_SUN
	head = sunHead;
#endif
#ifdef LOOSE
	vec4 x = fourRecords(at) * vec4((start.w + t) * ray.xy, t, (start.w + t) * ray.z);
	at += 4;
#else
	vec4 x = (start.w * away + t * along) * vec4(extent.xyz, -head.x);
#endif
#ifdef SLAB
	mat4 turned = fourRecords(at);
	at += 4;
#endif
#ifdef SPECTRAL
	daylight = head.w;
#endif
	vec3 sum = vec3(0.0);
#ifdef MANY_LAMPS
	do
#endif
	{
		vec4 lamp = record(at++);
#ifdef SPECTRAL
		vec4 light = record(at++), tint = record(at++);
#endif
		int knot = 0;
#ifdef KNOTS
		for (int above = int(lamp.x); above - knot > 1;) {
			int middle = (knot + above) / 2;
			vec4 since = x - record(at + 3 * middle);
			if (since.w >= length(since.xyz)) knot = middle; else above = middle;
		}
#endif
#ifdef ONE_SUN
		vec4 motion = sunMotion;
#else
		vec4 motion = record(at + 3 * knot + 1) * vec4(1.0, 1.0, 1.0, exposure);
#endif
		vec4 wave = vec4(motion.xyz, length(motion.xyz)), back = -wave;
		float strength = motion.w, far = 1e20;
#ifdef POINTS
#ifdef SUNS
		if (lamp.w >= 0.0)
#endif
		{
			vec4 since = x - record(at + 3 * knot), u = moving(motion.xyz);
#ifdef KNOTS
			vec4 last = record(at + 3 * knot + 2);
			u = moving(0.5 * (motion.xyz + last.xyz));
#endif
			float apart = length(since.xyz + u.xyz * (dot(u.xyz, since.xyz) / (1.0 + u.w) - since.w)), age = minkowski(since, u) - apart;
			back = age * u - since;
#ifdef KNOTS
			apart = -minkowski(back, moving(mix(motion.xyz, last.xyz, clamp(age * last.w, 0.0, 1.0))));
#endif
			wave = back / -(apart + 1e-30);
			apart = max(apart, lamp.w);
			strength /= apart * apart;
			far = 1.0;
			back.xyz -= head.z * across;
		}
#endif
#ifdef SLAB
		wave = mix(wave, turned * wave, lateness);
		float gamma = inversesqrt(max(1.0 - dot(spinning, spinning), 1e-9)), with = dot(spinning, wave.xyz);
		wave = vec4(wave.xyz + spinning * gamma * (gamma * with / (1.0 + gamma) - wave.w), gamma * (wave.w - with));
#endif
		strength *= max(-dot(wave.xyz, normal), 0.0) * (SEARCHLIGHT ? wave.w : 1.0 / wave.w);
		at += 3 * int(lamp.x);
		if (shaded(at, int(lamp.y) * 4, int(lamp.z) * 12, x + vec4(head.z * across, 0.0), back, far, !(strength > 0.0))) strength = 0.0;
		at += int(lamp.y) * 4 + int(lamp.z) * 12;
#ifdef SPECTRAL
		vec3 colour = lamplit(paintBands(ink, pictured), paintUV(ink), light, tint, DOPPLER ? wave.w : 1.0, DOPPLER ? doppler : 1.0);
		sum += strength > 0.0 ? strength * colour : vec3(0.0);
#else
		sum += strength;
#endif
	}
#ifdef MANY_LAMPS
	while (--head.y > 0.0);
#endif
	return sum;
}
