// Rays against a shape.Mesh. In the list of meshes, each is a heap of bounds, with two nodes for each face, and then
// its faces. Node 1 is the root, node i holds 2i and 2i + 1, and face k is the leaf faces + k.
#include "common.glsl"
#include "textures.glsl"

vec4 fetchMeshFloats(int address) {
	return uintBitsToFloat(fetchMeshBits(address));
}

#include "generated/meshes.glsl"

struct MeshHit {
	int face;    // its address, or 0 if the ray met none
	float t;
	vec2 shares; // of the face's second and third corners
};

// The range of t in which a ray is within a node's bounds. Their places are offset + steps·scale along the ray.
vec2 nodeSpan(ivec3 bounds, vec3 scale, vec3 offset, vec2 range) {
	vec3 least = vec3(bounds & 0xffff) * scale + offset;
	vec3 most = vec3((bounds >> 16) & 0xffff) * scale + offset;
	vec3 enter = min(least, most);
	vec3 exit = max(least, most);
	return vec2(max(max(enter.x, enter.y), max(enter.z, range.x)), min(min(exit.x, exit.y), min(exit.z, range.y)));
}

// How many of a number's lowest bits are set. A float's exponent is its logarithm.
int trailingOnes(int bits) {
	int lowestZero = ~bits & (bits + 1);
	return (floatBitsToInt(float(lowestZero)) >> 23) - 127;
}

// Möller and Trumbore's test, from the ray's point that is nearest to a corner. It gives the two shares, and t.
vec3 meetFace(Face face, vec3 origin, vec3 direction) {
	vec3 corner = face.corners[0].place;
	vec3 firstEdge = face.corners[1].place - corner;
	vec3 secondEdge = face.corners[2].place - corner;
	vec3 across = cross(firstEdge, secondEdge);

	float nearest = dot(corner - origin, direction) / dot(direction, direction);
	vec3 from = origin + nearest * direction - corner;
	vec3 turn = cross(from, direction);
	vec3 met = vec3(dot(turn, secondEdge), -dot(turn, firstEdge), dot(from, across)) / -dot(across, direction);
	return vec3(met.xy, met.z + nearest);
}

// The nearest face in a range of t, or with anyFace the first that is found.
//
// llvmpipe is slow with a stack, so the way back is kept in the bits of trail: one for each level, set once the other
// child has been visited too. Each loop has its test first, because Mesa 22 loses what a pixel found in a last round
// that it ended before its neighbours.
MeshHit hitMesh(int start, int faces, vec3 origin, vec3 direction, vec2 range, bool anyFace) {
	const float OVERLAP = 2e-4; // so that no ray slips between two faces

	vec3 perDirection = 1.0 / (direction + TINY);
	vec3 scale = perDirection / NODE_STEPS;
	vec3 offset = (-1.0 - origin) * perDirection;
	int backwardAxes = int(direction.x < 0.0) | (int(direction.y < 0.0) << 1) | (int(direction.z < 0.0) << 2);

	MeshHit best = MeshHit(0, range.y, vec2(0.0));
	int node = range.x <= range.y ? 1 : 0;
	int trail = 1;
	while (node != 0) {
		int leaf = 0;
		while (leaf == 0 && node != 0) {
			ivec4 bounds = ivec4(fetchMeshBits(start + node));
			vec2 inside = nodeSpan(bounds.xyz, scale, offset, vec2(range.x, best.t));
			bool met = inside.x <= inside.y;
			bool descend = met && node < faces;
			leaf = met && !descend ? node : 0;

			int nearerChild = 2 * node + ((backwardAxes >> bounds.w) & 1);
			int levelsUp = trailingOnes(trail);
			int ancestor = node >> levelsUp;
			int sibling = ancestor == 0 ? 0 : ancestor ^ 1;
			node = descend ? nearerChild : sibling;
			trail = descend ? trail << 1 : (trail >> levelsUp) | 1;
		}

		int face = start + 2 * faces + FACE_SIZE * max(leaf - faces, 0);
		vec3 met = meetFace(readFace(face), origin, direction);
		bool onFace = min(met.x, met.y) >= -OVERLAP && met.x + met.y <= 1.0 + OVERLAP;
		if (leaf != 0 && onFace && met.z >= range.x && met.z < best.t) {
			best = MeshHit(face, met.z, met.xy);
			node = anyFace ? 0 : node;
		}
	}
	return best;
}
