// The unit shapes of package shape. Each has two functions that are named after it, such as coneSpan and coneOutwards,
// which are called by way of the lists that raster/primitives.go writes. To add one, follow "A shape" in
// docs/architecture.md.
//
// A span is the range of t for which origin + t·direction is inside a shape. It is empty if x > y.
#include "patch_inputs.glsl"
#include "model.glsl"

// The span between -1 and 1 along one axis.
vec2 axisSpan(float origin, float direction) {
	float perDirection = 1.0 / (direction + TINY);
	float middle = -origin * perDirection;
	return middle + vec2(-1.0, 1.0) * abs(perDirection);
}

vec2 overlap(vec2 a, vec2 b) {
	return vec2(max(a.x, b.x), min(a.y, b.y));
}

// The span between the roots of a·t² + 2b·t + c, from its discriminant b² - ac.
vec2 rootSpan(float a, float b, float discriminant) {
	float root = discriminant < 0.0 ? -HUGE : sqrt(discriminant);
	return (vec2(-root, root) - b) * (1.0 / a);
}

vec2 boxSpan(vec3 origin, vec3 direction) {
	vec2 inXAndY = overlap(axisSpan(origin.x, direction.x), axisSpan(origin.y, direction.y));
	return overlap(inXAndY, axisSpan(origin.z, direction.z));
}

vec3 boxOutwards(vec3 point) {
	vec3 size = abs(point);
	bool onY = size.y >= max(size.x, size.z);
	bool onX = !onY && size.x >= size.z;
	vec3 side = mix(vec3(1.0), vec3(-1.0), lessThan(point, vec3(0.0)));
	return vec3(onX ? side.x : 0.0, onY ? side.y : 0.0, onX || onY ? 0.0 : side.z);
}

vec2 sphereSpan(vec3 origin, vec3 direction) {
	float a = dot(direction, direction);
	vec3 miss = cross(origin, direction); // b² - ac would cancel
	return rootSpan(a, dot(origin, direction), a - dot(miss, miss));
}

vec3 sphereOutwards(vec3 point) {
	return point;
}

vec2 cylinderSpan(vec3 origin, vec3 direction) {
	direction.x += 1e-18; // a ray along the axis has no roots
	float a = dot(direction.xz, direction.xz);
	float miss = origin.x * direction.z - origin.z * direction.x;
	vec2 inTube = rootSpan(a, dot(origin.xz, direction.xz), a - miss * miss);
	return overlap(inTube, axisSpan(origin.y, direction.y));
}

vec3 cylinderOutwards(vec3 point) {
	bool onTube = dot(point.xz, point.xz) > point.y * point.y;
	return onTube ? vec3(point.x, 0.0, point.z) : vec3(0.0, point.y, 0.0);
}

vec2 coneSpan(vec3 origin, vec3 direction) {
	// From the ray's nearest point, so that the quadratic does not cancel.
	float nearest = -dot(origin, direction) / dot(direction, direction);
	origin += nearest * direction;

	float radius = 0.5 - 0.5 * origin.y;
	float widening = -0.5 * direction.y;
	float a = dot(direction.xz, direction.xz) - widening * widening;
	float b = dot(origin.xz, direction.xz) - radius * widening;
	float c = dot(origin.xz, origin.xz) - radius * radius;

	float discriminant = b * b - a * c;
	float root = sqrt(max(discriminant, 0.0));
	float q = b < 0.0 ? root - b : -root - b;
	vec2 roots = vec2(q / (a + TINY), c / (q + TINY));
	float first = min(roots.x, roots.y);
	float last = max(roots.x, roots.y);

	// A ray that is steeper than the flank leaves one branch of the double cone and enters the other.
	vec2 steepSpan = widening > 0.0 ? vec2(last, HUGE) : vec2(-HUGE, first);
	vec2 shallowSpan = discriminant < 0.0 ? vec2(HUGE, -HUGE) : vec2(first, last);
	vec2 inFlank = a >= 0.0 ? shallowSpan : steepSpan;
	return overlap(inFlank, axisSpan(origin.y, direction.y)) + nearest;
}

vec3 coneOutwards(vec3 point) {
	float radius = length(point.xz);
	bool onFlank = 0.5 - 0.5 * point.y - radius < point.y + 1.0;
	return onFlank ? vec3(point.x, 0.5 * radius + 1e-12, point.z) : vec3(0.0, -1.0, 0.0); // the tip has a normal too
}

vec2 plateSpan(vec3 origin, vec3 direction) {
	float t = -origin.z / direction.z;
	vec2 reach = abs(origin.xy + t * direction.xy);
	return vec2(t, reach.x <= 1.0 && reach.y <= 1.0 ? t : -HUGE);
}

vec3 plateOutwards(vec3 point) {
	return vec3(0.0, 0.0, 1.0);
}

// The slab of a slope reaches from the slope to the far edge of the base.
vec2 wedgeSpan(vec3 origin, vec3 direction) {
	vec2 inXAndY = overlap(axisSpan(origin.x, direction.x), axisSpan(origin.y, direction.y));
	float height = 0.5 * origin.y + 0.5;
	vec2 inFront = axisSpan(height + origin.z, 0.5 * direction.y + direction.z);
	vec2 inBack = axisSpan(height - origin.z, 0.5 * direction.y - direction.z);
	return overlap(inXAndY, overlap(inFront, inBack));
}

vec3 wedgeOutwards(vec3 point) {
	float toSlope = point.y + 2.0 * abs(point.z);
	if (abs(point.x) > max(toSlope, -point.y)) return vec3(sign(point.x), 0.0, 0.0);
	return toSlope > -point.y ? vec3(0.0, 1.0, point.z < 0.0 ? -2.0 : 2.0) : vec3(0.0, -1.0, 0.0);
}

// The span of the patch's solid. Only a model keeps to the range that is sought.
vec2 span(vec3 origin, vec3 direction, vec2 sought) {
	if (HAS_MODEL) return modelSpan(origin, direction, sought);
#define RETURN_SPAN(NUMBER, itsSpan) if (PRIMITIVE == NUMBER) return itsSpan(origin, direction);
	EACH_SPAN(RETURN_SPAN)
	return vec2(HUGE, -HUGE);
}

// The normal in unit space, of any length, at a point of the solid.
vec3 outwards(vec3 point) {
	if (HAS_MODEL) return modelOutwards();
#define RETURN_OUTWARDS(NUMBER, itsOutwards) if (PRIMITIVE == NUMBER) return itsOutwards(point);
	EACH_OUTWARDS(RETURN_OUTWARDS)
	return vec3(0.0);
}

// The shape.Mapping of the patch's solid.
int solidMapping() {
#define RETURN_MAPPING(NUMBER, MAPPING) if (PRIMITIVE == NUMBER) return MAPPING;
	EACH_MAPPING(RETURN_MAPPING)
	return ON_FACES;
}

// Whether the solid is a surface with no inside.
bool isThin() {
	return HAS_MODEL || PRIMITIVE == PLATE;
}

// Whether outwards is already the unit normal in the solid's rest frame.
bool hasUnitOutwards() {
	return PRIMITIVE == BOX || PRIMITIVE == PLATE || HAS_ROUND;
}

// A primitive that has a shadow.Quadric is the part of a box in which w·x² + z² + a·y² + b·y + c is not positive. So
// one test with no branch serves for the shadows of all those, which matters to llvmpipe.
struct CasterShape {
	vec3 halfSize;
	vec4 quadric; // w, a, b and c
};

CasterShape casterShape(int primitive) {
	vec4 quadric = WHOLE_BOX_QUADRIC;
#define CHOOSE_QUADRIC(NUMBER, itsQuadric) quadric = primitive == NUMBER ? itsQuadric : quadric;
	EACH_QUADRIC(CHOOSE_QUADRIC)
	return CasterShape(vec3(1.0, 1.0, primitive == PLATE ? 0.0 : 1.0), quadric);
}

// A place on one face of a solid, laid flat, as in surface.SpotAt. It is in units of the solid's largest half extent.
struct FacePlace {
	vec2 place;       // from the face's middle
	vec2 reach;       // from there to its corner
	vec2 blurSquared; // the square of the pixel's size
};

// footprint is the square of how the point differs from one pixel to the next.
FacePlace unwrap(vec3 point, vec3 outward, vec3 footprint, bool fromBehind) {
	vec3 size = patchExtent().halfSize;
	vec3 place = point * size;
	vec3 blur = footprint * (size * size);
	int mapping = solidMapping();
	if (mapping == ON_SHEET) return FacePlace(vec2(fromBehind ? -place.x : place.x, place.y), size.xy, blur.xy);

	float radius = 0.5 * (size.x + size.z);
	float around = atan(point.x, point.z) * radius;
	float perRing = 1.0 / max(dot(point.xz, point.xz), 1e-8);
	if (mapping == ON_GLOBE) {
		float up = atan(point.y, length(point.xz)) * size.y;
		return FacePlace(vec2(around, up), PI * vec2(radius, 0.5 * size.y), vec2(blur.x + blur.z, blur.y) * perRing);
	}

	bool onTopOrBottom = outward.x == 0.0 && outward.z == 0.0;
	if (onTopOrBottom) return FacePlace(vec2(place.x, -sign(outward.y) * place.z), size.xz, blur.xz);

	if (mapping == ON_FACES) {
		if (outward.x != 0.0) return FacePlace(vec2(-sign(outward.x) * place.z, place.y), size.zy, blur.zy);
		return FacePlace(vec2(sign(outward.z) * place.x, place.y), size.xy, blur.xy);
	}

	// What is left is shape.RoundAxis.
	return FacePlace(vec2(around, place.y), vec2(PI * radius, size.y), vec2((blur.x + blur.z) * perRing, blur.y));
}
