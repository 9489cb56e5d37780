// The ray of a pixel: a scene.Ray. Its direction in any frame is linear in (x, y, 1, excess), where x and y are its
// slope in the picture, and 1 + excess is its length.
#include "patch_inputs.glsl"

struct Ray {
	vec2 slope;
	float excess;
	float observerRate; // of the observer's clock along it
};

Ray pixelRay() {
	vec2 slope = pixelSlope();
	float square = dot(slope, slope);
	float rayLength = sqrt(1.0 + square);
	if (!HAS_PRECISE_RAYS) return Ray(slope, rayLength - 1.0, rayLength);

	// This keeps the digits that a telescope or a huge γ needs, and allows an observer in any frame.
	float excess = square / (1.0 + rayLength);
	vec4 rate = thePane().observerRate;
	return Ray(slope, excess, dot(rate.xyw, vec3(slope, excess)) + rate.z);
}

// A ray in a solid's unit space. Its point at the depth pose.depth + t is origin + t·direction.
struct PosedRay {
	vec3 origin;
	vec4 direction; // w is the rate of the solid's clock
	vec4 offAxis;   // that, less the middle ray's
};

PosedRay poseRay(Pose pose, Ray ray) {
	vec4 offAxis = pose.x * ray.slope.x + pose.y * ray.slope.y + pose.excess * ray.excess;
	return PosedRay(pose.start + pose.depth * offAxis.xyz, pose.one + offAxis, offAxis);
}

// The angle between a ray and the direction of a black hole, and the unit vector across that direction which lies in
// the ray's plane. The direction is in the lens's axes, whose x leads from the hole to the eye.
float angleFromHole(vec3 direction, out vec2 side) {
	float offAxis = length(direction.yz);
	side = (direction.yz + vec2(TINY, 0.0)) / (offAxis + TINY);
	return atan(offAxis, -direction.x);
}
