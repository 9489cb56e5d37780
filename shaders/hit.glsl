// Where a pixel's ray meets the patch's solid.
#include "ray.glsl"
#include "shapes.glsl"

struct Hit {
	bool found;
	float t;        // the depth beyond the pose's
	vec3 point;     // in unit space
	vec3 direction; // the ray's, there
	float rate;     // of the surface's own clock along the ray: the Doppler factor is the observer's rate over this
	bool inside;    // the ray comes from within the solid

	// In a time slice only:
	float lateness;   // from 0 at the first pose to 1 at the last
	vec3 surfaceBeta; // the surface's velocity through its body's rest frame
	bool onLastCut;   // the point is inside the solid as that ends, so a lamp's light would have had to enter it
};

// The surface at a pixel, on the side that is seen.
struct Facing {
	vec3 normal;     // in the surface's own rest frame
	vec3 faceNormal; // of a mesh's flat face. Shadow rays start a little way along it.
	vec3 motion;     // its γβ through the world
};

// For a solid whose pose holds for all time.
Hit hitSteady(PosedRay ray) {
	float depth = patchPose().depth;
	vec3 direction = ray.direction.xyz;
	vec2 inSolid = span(ray.origin, direction, vec2(-depth, HUGE));

	bool found = inSolid.x <= inSolid.y && inSolid.y + depth > 0.0;
	bool inside = inSolid.x + depth <= 0.0;
	float t = inside && !isThin() ? inSolid.y : inSolid.x;
	return Hit(found, t, ray.origin + t * direction, direction, ray.direction.w, inside, 0.0, vec3(0.0), false);
}
