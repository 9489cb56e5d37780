// The sky and the disc round a black hole, from a scene.RayTable. Vectors are in the lens's axes, whose x leads from
// the hole to the eye, and lengths are in the hole's radii.
#include "ray.glsl"

// A row for each ray and a column for each share of its sweep: 1/r; the delay, less the straight distance; the sweep.
uniform sampler2D rayTable;

struct BentRay {
	float angle; // from the hole, at the eye
	float sine;  // of that
	vec2 side;   // the unit vector across x that lies in its plane
	float row;   // its place down the table
	float sweep; // the whole angle through which it goes round the hole
};

// Between two rows the place goes by the angle, in which the sweep is nearly straight.
float rayTableRow(Lens lens, float angle) {
	bool outside = angle > lens.shadowAngle;
	float fine = outside ? lens.outside.fine : lens.inside.fine;
	float spacing = outside ? lens.outside.step : lens.inside.step;
	float firstRow = outside ? RAY_ROWS_INSIDE : 0.0;
	float rows = outside ? RAY_ROWS_OUTSIDE : RAY_ROWS_INSIDE;

	float row = min(log(1.0 + abs(angle - lens.shadowAngle) / fine) / spacing, rows - 1.0);
	float share = fract(row);
	float byAngle = row - 0.5 * share * (1.0 - share) * spacing;
	return (byAngle + firstRow + 0.5) / (RAY_ROWS_INSIDE + RAY_ROWS_OUTSIDE);
}

BentRay bendRay(Lens lens, vec3 direction) {
	BentRay ray;
	ray.angle = angleFromHole(direction, ray.side);
	ray.sine = length(direction.yz) / length(direction);
	ray.row = rayTableRow(lens, ray.angle);
	ray.sweep = readTable(rayTable, vec2(0.0, ray.row)).z;
	return ray;
}

// The unit vector in the world along which the ray leaves for the sky.
vec3 skyDirection(Lens lens, BentRay ray) {
	return mat3(lens.worldFromLens) * vec3(cos(ray.sweep), sin(ray.sweep) * ray.side);
}

// One ring of the streaks of gas.Disc, which go round at the ring's own orbital speed.
float streak(float ring, float angle, float time) {
	float angularSpeed = sqrt(0.5) * exp(-1.5 / STREAK_RINGS * ring);
	float turns = (3.0 * (angle - angularSpeed * time) + 2.4 * ring * ring) / (2.0 * PI);
	return 0.6 * sin(2.0 * PI * fract(turns)) + 0.4 * sin(2.1 * ring);
}

// The temperature over daylight's, at a radius 1/u and an angle.
float discHeat(Disc disc, float u, float angle, float time) {
	float x = disc.inner * u;
	float heat = disc.hottest * sqrt(sqrt(x * x * x * (1.0 - sqrt(x)) / PROFILE_PEAK));

	float rings = STREAK_RINGS * log(1.0 / u);
	float ring = floor(rings);
	float streaks = mix(streak(ring, angle, time), streak(ring + 1.0, angle, time), smoothstep(0.0, 1.0, rings - ring));
	return heat * (1.0 + disc.streaks * streaks);
}

struct DiscCrossing {
	float u;    // 1/r, or 0 if there is none
	float lag;  // the delay, less the straight distance
	float side; // 1 on the side of the hole where the ray first crosses the disc's plane, and -1 on the other
};

// The first of three crossings of the disc's plane that lies on the disc. The first of all is at an angle round the
// hole, and the rest are half turns on.
DiscCrossing crossDisc(Disc disc, BentRay ray, float firstAngle) {
	DiscCrossing found = DiscCrossing(0.0, 0.0, 0.0);
	for (int i = 2; i >= 0; i--) {
		float angle = firstAngle + PI * float(i);
		float across = (angle / ray.sweep * (RAY_COLUMNS - 1.0) + 0.5) / RAY_COLUMNS;
		vec2 cell = readTable(rayTable, vec2(across, ray.row)).xy;
		bool onRay = angle > 1e-6 && angle < ray.sweep; // an eye in the plane is not a crossing
		bool onDisc = cell.x * disc.inner < 1.0 && cell.x * disc.outer > 1.0;
		if (onRay && onDisc) found = DiscCrossing(cell.x, cell.y, i == 1 ? -1.0 : 1.0);
	}
	return found;
}

struct DiscHit {
	bool found;
	float heat;      // the temperature over daylight's
	float frequency; // in the gas's rest frame, of light whose energy is 1
	float delay;
};

DiscHit hitDisc(Lens lens, Disc disc, BentRay ray) {
	// The axes of the ray's plane along the disc's, and the line in which the two planes meet.
	vec3 outward = disc.discFromLens[0].xyz;
	vec3 ahead = disc.discFromLens[1].xyz * ray.side.x + disc.discFromLens[2].xyz * ray.side.y;
	vec2 node = normalize(vec2(ahead.z, -outward.z) * (outward.z > 0.0 ? -1.0 : 1.0) + vec2(-TINY, 0.0));

	DiscCrossing crossing = crossDisc(disc, ray, atan(abs(node.y), node.x));
	float u = max(crossing.u, 1e-6);
	vec2 inPlane = node * crossing.side;
	vec2 onDisc = outward.xy * inPlane.x + ahead.xy * inPlane.y;

	DiscHit hit;
	hit.found = crossing.u > 0.0;
	hit.delay = crossing.lag + length(inPlane / u - vec2(lens.eyeRadius, 0.0));
	hit.heat = discHeat(disc, u, atan(onDisc.y, onDisc.x), disc.now - hit.delay);

	float angularSpeed = sqrt(0.5 * u) * u;
	float angularMomentum = lens.eyeRadiusOverLapse * ray.sine * cross(outward, ahead).z;
	hit.frequency = (1.0 + angularSpeed * angularMomentum) * inversesqrt(1.0 - 1.5 * u);
	return hit;
}
