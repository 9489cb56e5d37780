// Paint that moves through ambient daylight, which is shifted on its way to the surface, and again on its way to the
// eye. No table holds that, so it is integrated by wavelength. See docs/physics.md.
#include "paint.glsl"

// A surface that moves through the daylight.
struct MovingSurface {
	float speed;  // γβ
	float headOn; // 1/D of the light from straight ahead. From the angle θ it is γ - γβ cos θ.
	float facing; // the cosine between its normal and its motion
	float sine;
};

// The ring of sky whose light has the Doppler factor 1/perD, at three values of hc/λkT. Its weight, by the cosine to
// the normal, is w, and xyz is its occupation times that.
vec4 skyRing(MovingSurface surface, float perD, float width, vec3 x) {
	float cosine = 1.0 - (perD - surface.headOn) / surface.speed;
	float a = surface.facing * cosine;
	float b = surface.sine * sqrt(max(1.0 - cosine * cosine, 0.0));
	float aboveSurface = a * acos(clamp(-a / (b + 1e-20), -1.0, 1.0)) + sqrt(max(b * b - a * a, 0.0));
	float weight = width * perD * aboveSurface;

	// A shifted black body's occupation has the searchlight in it, so with one effect off that must be put right.
	vec3 light = occupation(x * seenShift(perD));
	if (HAS_NO_DOPPLER) {
		light /= fourthPower(perD);
	} else if (HAS_NO_SEARCHLIGHT) {
		light *= fourthPower(perD);
	}
	return weight * vec4(light, 1.0);
}

// What falls on a surface, as an occupation at three values of hc/λkT, for its γβ and its unit normal.
vec3 irradiance(vec3 motion, vec3 normal, vec3 x) {
	const float LEAST_SPEED = 1e-3; // it divides

	float speed = max(length(motion), LEAST_SPEED);
	float facing = clamp(dot(normal, motion) / speed, -1.0, 1.0);
	float sine = sqrt(1.0 - facing * facing);
	float headOn = 1.0 / (sqrt(1.0 + speed * speed) + speed);
	MovingSurface surface = MovingSurface(speed, headOn, facing, sine);

	// The integral is over ln D, between the foremost and the hindmost light that the surface faces.
	vec2 cosines = vec2(facing > 0.0 ? 1.0 : sine, facing < 0.0 ? -1.0 : -sine);
	vec2 range = log(headOn + speed * (1.0 - cosines));
	vec4 sum = vec4(0.0);
#define ADD_RING(place, width) sum += skyRing(surface, exp(mix(range.x, range.y, place)), width, x);
	EACH_QUADRATURE_NODE(ADD_RING)
	return sum.xyz / sum.w;
}

// The irradiance is smooth: its logarithm is nearly a parabola in 1/λ, through these wavelengths that the eye sees.
const vec3 FITTED_PER_NM = 1.0 / vec3(640.0, 525.0, 435.0);

// The parabola's coefficients in Newton's form.
vec3 fitIrradiance(vec3 motion, vec3 normal, float shift) {
	const vec3 K = FITTED_PER_NM;
	vec3 logarithms = log(irradiance(motion, normal, K * DAYLIGHT_NM / shift) + 1e-37);
	float firstSlope = (logarithms.y - logarithms.x) / (K.y - K.x);
	float secondSlope = (logarithms.z - logarithms.y) / (K.z - K.y);
	return vec3(logarithms.x, firstSlope, (secondSlope - firstSlope) / (K.z - K.x));
}

float fittedIrradiance(vec3 fit, float nm) {
	vec3 offsets = 1.0 / nm - FITTED_PER_NM;
	return exp(fit.x + offsets.x * (fit.y + fit.z * offsets.y));
}

// The paint's colour at a shift on the way to the eye, without the searchlight of that shift.
vec3 ambientColour(Paint paint, float shift, vec3 motion, vec3 normal) {
	vec3 fit = fitIrradiance(motion, normal, shift);
	vec3 sum = vec3(0.0);
#define ADD_WAVELENGTH(nm, colour) sum += colour * reflectance(paint, nm * shift) * fittedIrradiance(fit, nm);
	EACH_WAVELENGTH(ADD_WAVELENGTH)
	return sum / fourthPower(shift);
}
