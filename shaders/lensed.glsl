// A solid that is seen round a black hole: see layout.LensedRays. The pixel's ray is blended from the two listed rays
// beside it, and its chords are tried in turn.
#include "hit.glsl"

// asinh, in a form that keeps its digits below 0.
float inverseSinh(float x) {
	return sign(x) * log(abs(x) + sqrt(x * x + 1.0));
}

// The first of the two listed rays between which an angle from the hole lies.
int listedRayBefore(LensedRays rays, float angle) {
	float spaced = inverseSinh((angle - rays.shadowAngle) / rays.fine);
	return int(clamp((spaced - rays.start) * rays.perStep, 0.0, float(rays.rayCount - 2)));
}

// The place in its plane, and the heading, of the ray that starts at an angle between those of two others.
vec3 blendPoints(LensedPoint a, LensedPoint b, float angle) {
	float share = (angle - a.startAngle) / (b.startAngle - a.startAngle);
	return mix(vec3(a.place, a.heading), vec3(b.place, b.heading), share);
}

// The rate of a moving solid's clock along a ray, over that of a clock at rest far away.
float lensedRate(vec3 motion, vec2 place, float heading, vec2 side) {
	float moving = fourVelocity(motion).w + motion.x * cos(heading) + dot(motion.yz, side) * sin(heading);
	float lapseSquared = max(1.0 - inversesqrt(dot(place, place)), 1e-6);
	return moving * inversesqrt(lapseSquared);
}

// An event at a place and a delay, from a cone's apex and in its frame. The time is w.
vec4 fromApex(LensedCone cone, vec3 place, float delay) {
	vec3 apart = place - cone.apex;
	return vec4(apart + cone.stretch * dot(cone.stretch, apart), (cone.delay - delay) * cone.timeScale);
}

bool isInCone(vec4 event) {
	return event.w > length(event.xyz);
}

// How many chords the pixel's ray goes before it leaves the light cone of the solid's end. It never comes back.
float chordsInEndCone(LensedRays rays, int knots, int points, float angle, vec2 side) {
	bool isInside = rays.endCone.timeScale > 0.0;
	float chords = isInside ? HUGE : -HUGE;
	float lastInterval = 0.0;
	for (int k = 0; k < rays.knotCount && isInside; k++) {
		int point = points + k * LENSED_POINT_SIZE;
		int nextRaysPoint = point + rays.knotCount * LENSED_POINT_SIZE;
		vec3 inPlane = blendPoints(readLensedPoint(point), readLensedPoint(nextRaysPoint), angle);
		float delay = readLensedKnot(knots + k * LENSED_KNOT_SIZE).delay;
		vec4 event = fromApex(rays.endCone, vec3(inPlane.x, inPlane.y * side), delay);

		// The squared interval from the apex is linear along a ray.
		float interval = event.w * event.w - dot(event.xyz, event.xyz);
		isInside = isInCone(event);
		if (!isInside) chords = k == 0 ? -HUGE : float(k - 1) + lastInterval / (lastInterval + abs(interval));
		lastInterval = interval;
	}
	return chords;
}

// Where a ray meets a planet, whose one knot is at an address. A ray that misses gets the limb, so that the pixels
// beside it have a smooth footprint.
Hit hitPlanet(LensedRays rays, int knot, float angle, vec2 side, float skyRate) {
	float x = sqrt(max(rays.shadowAngle - angle, 0.0) / rays.fine);
	float spaced = min(inverseSinh(x) * rays.perStep, float(rays.rayCount - 1));
	int before = min(int(spaced), rays.rayCount - 2);
	int point = knot + LENSED_KNOT_SIZE + before * LENSED_POINT_SIZE;
	vec2 outer = readLensedPoint(point).place;
	vec2 inner = readLensedPoint(point + LENSED_POINT_SIZE).place;
	vec2 sweepAndDelay = mix(outer, inner, spaced - float(before));

	vec3 up = vec4(cos(sweepAndDelay.x), sin(sweepAndDelay.x) * side, 0.0) * readLensedKnot(knot).unitFromLens;
	float rate = skyRate * inversesqrt(1.0 - 1.0 / rays.originX);
	return Hit(angle < rays.shadowAngle, sweepAndDelay.y, up, -up, rate, false, 0.0, vec3(0.0), false);
}

// The ray is in the lens's axes, with the sky's rate.
Hit hitLensed(PosedRay ray) {
	const float OVERLAP = 1e-3; // a share of a chord, so that no crack opens between two

	int address = pathAddress();
	LensedRays rays = readLensedRays(address);
	vec2 side;
	float angle = angleFromHole(ray.direction.xyz, side);

	int knots = address + LENSED_RAYS_SIZE;
	if (rays.knotCount == 1) return hitPlanet(rays, knots, angle, side, ray.direction.w);

	int raySize = rays.knotCount * LENSED_POINT_SIZE;
	int points = knots + rays.knotCount * LENSED_KNOT_SIZE + listedRayBefore(rays, angle) * raySize;

	float chordsEnded = chordsInEndCone(rays, knots, points, angle, side);

	Hit hit = Hit(false, 0.0, vec3(0.0), vec3(1.0), 0.0, false, 0.0, vec3(0.0), false);
	int endKnot = 0;              // of the chord that hits
	float share = 0.0;            // of that chord
	vec3 inPlane = vec3(0.0);     // the hit's place in the ray's plane, and the heading there
	vec3 from = vec3(0.0);        // the chord's start in unit space
	vec3 fromInPlane = vec3(0.0); // and in the plane
	for (int k = 0; k < rays.knotCount && endKnot == 0; k++) {
		int point = points + k * LENSED_POINT_SIZE;
		vec3 toInPlane = blendPoints(readLensedPoint(point), readLensedPoint(point + raySize), angle);
		LensedKnot knot = readLensedKnot(knots + k * LENSED_KNOT_SIZE);
		vec3 to = vec4(toInPlane.x, toInPlane.y * side, 1.0) * knot.unitFromLens;
		hit.direction = to - from;

		bool hasChord = k > 0;
		float firstShare = chordsEnded - float(k - 1);
		vec2 inSolid = span(from, hit.direction, vec2(max(firstShare, 0.0), hasChord ? 1.0 : -1.0));
		inSolid.x = max(inSolid.x, firstShare);
		hit.inside = inSolid.x < -OVERLAP && rays.firstDelay == 0.0;
		share = hit.inside ? inSolid.y : inSolid.x;
		if (hasChord && inSolid.x <= inSolid.y && share >= -OVERLAP && share <= 1.0 + OVERLAP) endKnot = k;

		hit.point = from + share * hit.direction;
		inPlane = mix(fromInPlane, toInPlane, share);
		from = to;
		fromInPlane = toInPlane;
	}

	int startKnot = knots + max(endKnot - 1, 0) * LENSED_KNOT_SIZE;
	LensedKnot start = readLensedKnot(startKnot);
	LensedKnot end = readLensedKnot(startKnot + LENSED_KNOT_SIZE);
	hit.t = mix(start.delay, end.delay, share);
	vec4 fromStart = fromApex(rays.startCone, vec3(inPlane.x, inPlane.y * side), hit.t);
	hit.found = endKnot > 0 && (rays.startCone.timeScale == 0.0 || isInCone(fromStart));
	vec2 fromHole = inPlane.xy + vec2(rays.originX, 0.0);
	hit.rate = ray.direction.w * lensedRate(mix(start.motion, end.motion, share), fromHole, inPlane.z, side);
	return hit;
}
