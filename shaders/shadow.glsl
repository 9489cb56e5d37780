// Whether a ray back towards a lamp meets a caster. Events are in the image's chart: see layout.LampList.
#include "shapes.glsl"

// The events from + t·back, for t from 0 to far.
struct ShadowRay {
	vec4 from;
	vec4 back;
	float far; // 1 for a lamp, and vast for a sun
};

vec3 placeEvent(Placement placement, vec4 event) {
	return event * placement.rows + placement.offset;
}

vec3 placeVector(Placement placement, vec4 vector) {
	return vector * placement.rows;
}

// The part of a range of t that is in a box about the origin. The range must not start below 0.
vec2 clipToBox(vec3 origin, vec3 direction, vec3 halfSize, vec2 range) {
	vec3 perDirection = 1.0 / (direction + TINY);
	vec3 enter = -origin * perDirection - halfSize * abs(perDirection);
	vec3 exit = -origin * perDirection + halfSize * abs(perDirection);
	return vec2(
		larger(larger(enter.x, enter.y), larger(enter.z, range.x)),
		smaller(smaller(exit.x, exit.y), smaller(exit.z, range.y)));
}

float quadricAt(vec4 quadric, vec3 point) {
	float across = quadric.x * point.x * point.x + point.z * point.z;
	float along = (quadric.y * point.y + quadric.z) * point.y + quadric.w;
	return across + along;
}

// Whether a ray is stopped by a solid that it is in for a span.
bool spanBlocks(vec2 inSolid, float far, bool endsAtLamp) {
	bool meets = max(inSolid.x, 0.0) <= min(inSolid.y, far);
	return meets && (!endsAtLamp || inSolid.y < far);
}

// Whether a ray meets a primitive in its unit space. The light of a lamp that is inside one leaves it.
bool primitiveBlocks(int primitive, vec3 origin, vec3 direction, float far, bool endsAtLamp) {
	if (HAS_SPAN_CASTERS) {
#define RETURN_BLOCKS(N, itsSpan) if (primitive == N) return spanBlocks(itsSpan(origin, direction), far, endsAtLamp);
		EACH_SPAN_WITHOUT_QUADRIC(RETURN_BLOCKS)
	}

	CasterShape shape = casterShape(primitive);
	vec2 inBox = clipToBox(origin, direction, shape.halfSize, vec2(0.0, far));

	// Where the quadric is least. Along a ray that is steeper than a cone's flank, that is the end nearer the base.
	vec3 gradient = direction * vec3(shape.quadric.xy, 1.0);
	float curvature = dot(direction, gradient);
	float vertex = (dot(origin, gradient) + 0.5 * shape.quadric.z * direction.y) * (-1.0 / curvature);
	float least = curvature > 0.0 ? vertex : -HUGE * direction.y;
	vec3 deepest = origin + smaller(larger(least, inBox.x), inBox.y) * direction;

	bool meets = inBox.x <= inBox.y && quadricAt(shape.quadric, deepest) <= 0.0;
	bool leaves = inBox.y < far || quadricAt(shape.quadric, origin + inBox.y * direction) > 0.0;
	return meets && (!endsAtLamp || leaves);
}

bool casterBlocks(Caster caster, ShadowRay ray) {
	vec3 origin = placeEvent(caster.placement, ray.from);
	vec3 direction = placeVector(caster.placement, ray.back);
	return primitiveBlocks(caster.primitive, origin, direction, ray.far, HAS_POINT_LAMPS);
}

// Where a shadow ray crosses a cut, and how fast it nears one that is an instant.
struct CutCrossing {
	float t;
	float rate;
};

CutCrossing crossCut(vec4 cut, float offset, int kind, ShadowRay ray) {
	vec4 sinceApex = ray.from - cut;
	float interval = minkowski(sinceApex, sinceApex);
	bool inCone = sinceApex.w > 0.0 && interval > 0.0;
	if (HAS_CONE_CASTERS && kind == CONE_CUT) {
		return CutCrossing(inCone ? -0.5 * interval / minkowski(ray.back, sinceApex) : 0.0, 0.0);
	}

	float rate = -minkowski(ray.back, cut);
	return CutCrossing((minkowski(ray.from, cut) - offset) / (rate + TINY), rate);
}

// As in time_slice.glsl, the ray is taken as a chord. It runs back in time, so it crosses the end's cut first.
bool cutCasterBlocks(CutCaster caster, ShadowRay ray) {
	const float OVERLAP = 1e-3; // a share of the chord, so that no crack opens between two

	vec3 firstOrigin = placeEvent(caster.first, ray.from);
	vec3 firstDirection = placeVector(caster.first, ray.back);
	vec3 lastOrigin = placeEvent(caster.last, ray.from);
	vec3 lastDirection = placeVector(caster.last, ray.back);

	CutCrossing start = crossCut(caster.startCut, caster.startOffset, caster.startKind, ray);
	CutCrossing end = crossCut(caster.endCut, caster.endOffset, caster.endKind, ray);
	vec2 betweenCuts = vec2(
		caster.endKind == NO_CUT ? 0.0 : max(end.t, 0.0),
		caster.startKind == NO_CUT ? ray.far : min(start.t, ray.far));
	if (HAS_CONE_CASTERS) {
		float inEndCone = crossCut(caster.endCone, 0.0, CONE_CUT, ray).t;
		float inStartCone = crossCut(caster.startCone, 0.0, CONE_CUT, ray).t;
		if (caster.hasEndCone > 0) betweenCuts.x = max(betweenCuts.x, inEndCone);
		if (caster.hasStartCone > 0) betweenCuts.y = min(betweenCuts.y, inStartCone);
	}
	vec2 ends = clipToBox(firstOrigin, firstDirection, caster.reach, betweenCuts);
	bool hasChord = ends.x < ends.y;

	vec2 sinceStart = max((start.t - ends) * start.rate, 0.0);
	vec2 untilEnd = max((ends - end.t) * end.rate, 0.0);
	bool startsAtSeam = caster.startKind == SEAM_CUT;
	bool changes = (caster.startKind == INSTANT_CUT || startsAtSeam) && caster.endKind == INSTANT_CUT;
	vec2 late = changes ? sinceStart / (sinceStart + untilEnd + TINY) : vec2(0.0);
	vec3 from = mix(firstOrigin + ends.x * firstDirection, lastOrigin + ends.x * lastDirection, late.x);
	vec3 to = mix(firstOrigin + ends.y * firstDirection, lastOrigin + ends.y * lastDirection, late.y);
	vec3 chord = to - from;

	// Light that is inside at a seam has entered an earlier slice, which stops it, or comes from a lamp within. But
	// if the chord starts at a cone, the shape has appeared round the light, and this slice must stop it.
	bool mayStartInside = ends.y == ray.far || (startsAtSeam && ends.y >= start.t);
	bool isMesh = caster.meshFaces > 0;
	bool met = primitiveBlocks(caster.primitive, from - OVERLAP * chord, chord, 1.0 + 2.0 * OVERLAP, mayStartInside);
	met = met && hasChord && !isMesh;
	if (HAS_MESH_CASTERS) {
		vec2 sought = vec2(0.0, hasChord && isMesh ? 1.0 : -1.0);
		met = hitMesh(caster.meshStart, caster.meshFaces, from, chord, sought, true).face > 0 || met;
	}
	return met;
}

// Whether a lamp's casters, which start at an address, shade a pixel, or it is dark already.
bool isShaded(Lamp lamp, int address, ShadowRay ray, bool dark) {
	int cutCasters = address + lamp.casterCount * CASTER_SIZE;

	// llvmpipe gets the first few from the vertex shader, and tests them with no loop.
	if (NEAR_CASTERS > 0) dark = casterBlocks(nearCaster0(), ray) || dark;
	if (NEAR_CASTERS > 1) dark = casterBlocks(nearCaster1(), ray) || dark;
	if (NEAR_CASTERS > 2) dark = casterBlocks(nearCaster2(), ray) || dark;
	if (NEAR_CASTERS > 3) dark = casterBlocks(nearCaster3(), ray) || dark;

	// The test comes last, since llvmpipe runs a loop's body once more if it comes first. So a lamp with no casters
	// reads one that is not there, and ignores it.
	if (HAS_CASTERS) {
		int caster = address + NEAR_CASTERS * CASTER_SIZE;
		do {
			bool blocks = casterBlocks(readCaster(min(caster, cutCasters - CASTER_SIZE)), ray);
			dark = (blocks && caster < cutCasters) || dark;
			caster += CASTER_SIZE;
		} while (caster < cutCasters);
	}

	if (HAS_CUT_CASTERS && lamp.cutCasterCount > 0 && !dark) {
		int caster = cutCasters;
		int end = cutCasters + lamp.cutCasterCount * CUT_CASTER_SIZE;
		do {
			dark = cutCasterBlocks(readCutCaster(caster), ray);
			caster += CUT_CASTER_SIZE;
		} while (caster < end && !dark);
	}
	return dark;
}
