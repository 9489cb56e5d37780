// Gathers one cloud's light along the ray of every few pixels, as far as the surface that the pixel shows.
#include "pass.glsl"
#include "cloud_depth.glsl"
#include "table.glsl"

// gas.Flow.Bake: two spectral lines, each as its wavelength times its radiance, and its radiance.
uniform sampler3D flow;

// The Doppler factor of the gas's own motion, for light that is traced back along a unit vector: gas.Cloud.Drift.
float swirlDoppler(Cloud cloud, vec3 p, float ring, vec3 back) {
	float a = cloud.core > 0.0 ? cloud.core : length(vec2(ring - 1.0, p.z));
	float s = a * a + dot(p, p);
	vec3 along = vec3(2.0 * (p.x * p.z - a * p.y), 2.0 * (a * p.x + p.y * p.z), a * a - ring * ring + p.z * p.z);
	float speed = cloud.swirl / max(s, 1.0);
	return sqrt(1.0 - speed * speed) / (1.0 + speed * dot(along, back) / s); // along is s long
}

// The light that a unit of length adds at a point, at a time of the flow's. doppler is that of the cloud as a whole.
vec3 glow(Cloud cloud, vec3 point, float time, vec3 back, float doppler) {
	float ring = length(point.xy);
	vec4 baked = textureLod(flow, vec3(ring / CLOUD_EXTENT, 0.5 + 0.5 / CLOUD_EXTENT * point.z, time), 0.0);
	vec2 perNm = (baked.yw + 1e-20) / (baked.xz + 1e-17); // where there is no light, 1000 nm

	float d = doppler * swirlDoppler(cloud, point, ring, back);
	vec2 gain = baked.yw * (HAS_NO_SEARCHLIGHT ? 1.0 : d * d * d * doppler);
	return lineColour(perNm.x, gain.x, seenShift(d)) + lineColour(perNm.y, gain.y, seenShift(d));
}

// The ray is (x, y, 1, excess), and ends at the depth far.
vec3 gatherStraight(Cloud cloud, vec4 ray, float far) {
	vec4 direction = cloud.cloudFromRay * ray;
	vec4 light = cloud.lightFromRay * ray;
	vec3 back = normalize(light.xyz);
	float doppler = dot(thePane().observerRate, ray) / direction.w;

	// Depths count from the ray's nearest point to the centre, so that neighbouring rays have nearly the same steps.
	float square = dot(direction.xyz, direction.xyz);
	float middle = -dot(cloud.eye, direction.xyz) / square;
	vec3 nearest = cloud.eye + middle * direction.xyz;
	float reach = sqrt(max(CLOUD_EXTENT * CLOUD_EXTENT - dot(nearest, nearest), 0.0) / square);
	float from = max(-reach, -middle);
	float to = min(reach, far - middle);
	float stride = 2.0 * CLOUD_EXTENT / (cloud.steps * sqrt(square));

	vec3 sum = vec3(0.0);
	for (float start = floor(from / stride) * stride; start < to; start += stride) {
		float first = max(start, from);
		float last = min(start + stride, to);
		float t = 0.5 * (first + last);
		float time = cloud.time + (middle + t) * light.w;
		sum += glow(cloud, nearest + t * direction.xyz, time, back, doppler) * max(last - first, 0.0);
	}
	return sum * length(direction.xyz * cloud.unitSize);
}

// The matrix that takes a ray's plane into the cloud, from one whose first three columns are for the lens's axes.
mat2x3 fromPlane(mat4 fromLens, vec2 side) {
	return mat2x3(fromLens[0].xyz, fromLens[1].xyz * side.x + fromLens[2].xyz * side.y);
}

// The longest step of a bent ray at a radius. It is shorter where the ray bends more, and near the horizon.
float longestStep(float radius) {
	return 0.3 * radius * (radius > 2.0 ? 1.0 : radius - 0.99);
}

// Round a hole, the ray is followed in its own plane by the leapfrog rule, in the hole's radii. With an energy of 1 and
// an angular momentum b, its place x obeys x″ = -3b²x / 2r⁵.
vec3 gatherBent(Cloud cloud, Lens lens, vec4 ray, float far) {
	const int MOST_STEPS = 1000;    // for a ray that goes round and round
	const float CAPTURED = 1.03;    // the radius within which a ray is given up
	const float OUT_OF_PULL = 12.0; // and that beyond which one that is leaving does not come back

	vec4 direction = cloud.lensFromRay * ray;
	float doppler = dot(thePane().observerRate, ray) / direction.w;
	float offAxis = length(direction.yz);
	vec2 side = direction.yz / (offAxis + TINY);
	mat2x3 cloudFromPlane = fromPlane(cloud.cloudFromRay, side);
	mat2x3 lightFromPlane = fromPlane(cloud.lightFromRay, side);
	float pace = cloud.lightFromRay[2].w;

	float radius = lens.eyeRadius;
	vec2 x = vec2(radius, 0.0);
	vec2 v = vec2(direction.x, offAxis * lens.eyeRadiusOverLapse / radius) / length(direction.xyz);
	float pull = -1.5 * radius * radius * v.y * v.y;
	float stride = 2.0 * CLOUD_EXTENT / (cloud.steps * cloud.holeRadius);
	float leastUnit = min(cloud.unitSize.x, min(cloud.unitSize.y, cloud.unitSize.z));

	vec3 point = cloud.eye + cloudFromPlane * x;
	float delay = 0.0;
	vec3 sum = vec3(0.0);
	for (int i = 0; i < MOST_STEPS && (i == 0 || radius > CAPTURED) && delay * lens.holeRadius < far; i++) {
		float gap = (length(point) - CLOUD_EXTENT) * leastUnit / cloud.holeRadius; // to the cloud, at least
		bool leaving = dot(point, cloudFromPlane * v) > 0.0 && dot(x, v) > 0.0;
		if (gap > 0.0 && radius > OUT_OF_PULL && leaving) break;
		float h = min(max(gap, stride), longestStep(radius));

		// To the middle of the step.
		x += 0.5 * h * v;
		float u = inversesqrt(dot(x, x));
		vec2 kick = 0.5 * h * pull * u * u * u * u * u * x;
		v += kick;
		point = cloud.eye + cloudFromPlane * x;

		float lapse = sqrt(max(1.0 - u, 1e-4));
		float duration = h / (lapse * lapse);
		if (u < 1.0 && dot(point, point) < CLOUD_EXTENT * CLOUD_EXTENT) {
			vec2 back = lapse * v + (1.0 - lapse) * dot(v, x) * u * u * x; // as one who hovers there measures it
			float time = cloud.time + (delay + 0.5 * duration) * lens.holeRadius * pace;
			float unhidden = clamp((far / lens.holeRadius - delay) / duration, 0.0, 1.0);
			float properLength = unhidden * h * cloud.holeRadius / lapse;
			sum += glow(cloud, point, time, lightFromPlane * back, doppler * lapse) * properLength;
		}

		// To its end.
		v += kick;
		x += 0.5 * h * v;
		delay += duration;
		radius = length(x);
	}
	return sum;
}

void main() {
	startPass();
	ivec2 texel = min(ivec2(gl_FragCoord.xy * theCloudGrid().coarseness), textureSize(depths, 0) - 1);
	vec2 slope = slopeAt(thePane().camera, vec2(texel) + 0.5);
	float square = dot(slope, slope);
	vec4 ray = vec4(slope, 1.0, square / (1.0 + sqrt(1.0 + square)));
	float far = surfaceDistance(texel);

	Cloud cloud = theCloud();
	vec3 light = HAS_LENSING ? gatherBent(cloud, theLens(), ray, far) : gatherStraight(cloud, ray, far);
	pixel = vec4(clamp(light * cloud.brightness, -BRIGHTEST_CLOUD, BRIGHTEST_CLOUD), hiding(far));
}
