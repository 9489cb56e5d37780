// A solid in a time slice: between two cuts its pose changes steadily from the image's own to the last. So a ray bends
// in the solid's space, and is taken as the chord between its two ends.
#include "hit.glsl"

// The range of t in which a ray is within reach of the solid's centre.
vec2 reachSpan(PosedRay ray, float reach) {
	vec3 size = patchExtent().halfSize;
	vec3 direction = ray.direction.xyz * size;
	float perLength = inversesqrt(dot(direction, direction));
	float nearest = -dot(ray.origin * size, direction) * perLength * perLength;
	return nearest + vec2(-1.0, 1.0) * reach * perLength;
}

// The range of t that a cut keeps, whose value along the ray is start + t·slope.
vec2 cutSpan(float start, float slope) {
	float crossing = -start / slope;
	return slope > 0.0 ? vec2(crossing, HUGE) : vec2(-HUGE, crossing);
}

// How far a point is on the way from the first cut to the last, from their two values there.
float latenessOf(vec2 cuts) {
	vec2 kept = max(cuts, 0.0);
	return kept.x / (kept.x + kept.y + TINY);
}

// The direction of a ray's light along the solid's axes. It is the ray's own unless some effects are off.
vec3 lightDirection(Ray ray, vec3 direction, float lateness) {
	if (!HAS_BENT_LIGHT) return direction * patchExtent().halfSize;

	BentLight light = readBentLight(pathAddress() + TIME_SLICE_SIZE);
	vec4 components = vec4(ray.slope, 1.0, ray.excess);
	return mix(light.first * components, light.last * components, lateness).xyz;
}

// The range of t in which origin + t·along is in the future light cone of 0. For a miss it ends at -HUGE.
vec2 lightConeSpan(vec4 origin, vec4 along) {
	const float LEAST_SPACELIKE = 1e-12; // a null ray is taken as just spacelike, so that it has two roots

	float size = dot(along, along);
	float nearest = -dot(origin, along) / size;
	vec4 apart = origin + nearest * along;
	float a = min(minkowski(along, along), -LEAST_SPACELIKE * size);
	float b = minkowski(apart, along);
	float c = minkowski(apart, apart);
	float discriminant = b * b - a * c;

	// The roots, in the forms that cancel no digits. Both lie on the future sheet, or both on the past one.
	float sum = sqrt(max(discriminant, 0.0)) + abs(b) + TINY;
	float q = b > 0.0 ? -sum : sum;
	vec2 roots = b > 0.0 ? vec2(c / q, q / a) : vec2(q / a, c / q);
	bool meets = discriminant > 0.0 && apart.w + c / q * along.w > 0.0;
	return meets ? nearest + roots : vec2(-HUGE);
}

// The range of t that the time slice's cones keep.
vec2 spanInCones(Ray ray, float depth) {
	Cones cones = readCones(pathAddress() + TIME_SLICE_SIZE + (HAS_BENT_LIGHT ? BENT_LIGHT_SIZE : 0));
	vec4 offAxis = cones.x * ray.slope.x + cones.y * ray.slope.y + cones.excess * ray.excess;
	vec4 along = cones.one + offAxis;
	vec2 inStart = lightConeSpan(cones.fromStart + depth * offAxis, along);
	vec2 inEnd = lightConeSpan(cones.fromEnd + depth * offAxis, along);

	vec2 kept = cones.hasStart > 0 ? inStart : vec2(-HUGE, HUGE);
	vec2 outsideEnd = cones.isNearSide > 0 ? vec2(-HUGE, inEnd.x) : vec2(inEnd.y, HUGE);
	return cones.hasEnd > 0 ? overlap(kept, outsideEnd) : kept;
}

// The velocity of the solid's point p, in the Extent's units, through the body's rest frame.
vec3 surfaceBetaAt(TimeSlice slice, vec3 p) {
	const float MAX_SPEED = 0.9999; // leaves γ three digits in a float

	vec3 moved = slice.drift + cross(slice.spin, p);
	return moved / max(1.0 + dot(slice.acceleration, p), length(moved) / MAX_SPEED);
}

Hit hitTimeSlice(Ray ray, PosedRay first) {
	const float OVERLAP = 1e-3; // a share of the chord, so that no crack opens between two slices
	const float CONE_OVERLAP = 1e-5; // some hundred roundings
	const float IN_CUT = 1e-15; // so that an instant which lies in a cut is kept

	TimeSlice slice = patchTimeSlice();
	float depth = patchPose().depth;
	Pose lastPose = slice.last;
	lastPose.depth = depth; // it is the same, and llvmpipe need not load it twice
	PosedRay last = poseRay(lastPose, ray);

	vec2 cutsOffAxis = slice.cuts.x * ray.slope.x + slice.cuts.y * ray.slope.y + slice.cuts.excess * ray.excess;
	vec2 cutsSlope = slice.cuts.one + cutsOffAxis + TINY;
	vec2 cutsStart = slice.cuts.start + depth * cutsOffAxis + IN_CUT;

	// The part of the ray that is near the solid, between the cuts, and ahead of the eye.
	vec2 ends = reachSpan(first, slice.reach);
	ends = overlap(ends, cutSpan(cutsStart.x, cutsSlope.x));
	vec2 beforeLastCut = cutSpan(cutsStart.y, cutsSlope.y);
	ends = overlap(ends, beforeLastCut);
	vec2 inCones = vec2(-HUGE, HUGE);
	if (HAS_CONES) {
		inCones = spanInCones(ray, depth);
		ends = overlap(ends, inCones);
	}
	ends.x = max(ends.x, -depth);
	bool hasChord = ends.x < ends.y;

	vec2 late = vec2(latenessOf(cutsStart + ends.x * cutsSlope), latenessOf(cutsStart + ends.y * cutsSlope));
	vec3 from = mix(first.origin + ends.x * first.direction.xyz, last.origin + ends.x * last.direction.xyz, late.x);
	vec3 to = mix(first.origin + ends.y * first.direction.xyz, last.origin + ends.y * last.direction.xyz, late.y);
	vec3 chord = to - from;

	// A cone's cut is exact, and needs far less overlap.
	vec2 margin = vec2(OVERLAP);
	if (HAS_CONES) margin = mix(margin, vec2(CONE_OVERLAP), equal(ends, inCones));

	vec2 inSolid = span(from, chord, vec2(-margin.x, hasChord ? 1.0 + margin.y : -1.0));
	Hit hit;
	hit.inside = slice.eyeInside > 0 && inSolid.x < 0.0;
	float share = hit.inside ? inSolid.y : max(inSolid.x, 0.0); // a cut through the solid is a face too
	if (isThin()) share = inSolid.x;

	hit.found = hasChord && inSolid.x <= inSolid.y && inSolid.y >= -margin.x && share <= 1.0 + margin.y;
	hit.onLastCut = ends.x == beforeLastCut.x && inSolid.x < -OVERLAP && !hit.inside && !isThin();
	hit.t = mix(ends.x, ends.y, share);
	hit.point = from + share * chord;
	hit.lateness = mix(late.x, late.y, share);
	vec4 direction = mix(first.direction, last.direction, hit.lateness);
	hit.direction = direction.xyz;

	// The surface's own velocity shifts its light once more.
	hit.surfaceBeta = surfaceBetaAt(slice, hit.point * patchExtent().halfSize);
	vec3 light = normalize(lightDirection(ray, hit.direction, hit.lateness));
	hit.rate = direction.w * ((1.0 + dot(hit.surfaceBeta, light)) * gammaOf(hit.surfaceBeta));
	return hit;
}
