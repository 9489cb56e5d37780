package model

import (
	"errors"
	"slices"
)

// maxTriangulationWork is the most corners that may be looked at in one model. Ear clipping takes up to the cube of a
// polygon's corners, so a small file could otherwise keep the program waiting.
const maxTriangulationWork = 300_000_000

// triangulate adds the triangles of a polygon, which may be concave, by clipping its ears. It overwrites the polygon.
func (r *reader) triangulate(polygon []corner) error {
	var normal vec3
	if len(polygon) > 3 {
		normal = r.polygonNormal(polygon)
	}

	triesSinceClip := 0
	for i := 0; len(polygon) >= 3; i = (i + 1) % len(polygon) {
		r.triangulationWork += len(polygon)
		if r.triangulationWork > maxTriangulationWork {
			return errors.New("its polygons have too many corners: export the model as triangles")
		}

		triesSinceClip++
		hasNoEar := triesSinceClip > len(polygon) // it crosses itself, and any corner will do
		if len(polygon) == 3 || hasNoEar || r.isEar(polygon, i, normal) {
			tip := (i + 1) % len(polygon)
			last := (i + 2) % len(polygon)
			r.addTriangle([3]corner{polygon[i], polygon[tip], polygon[last]})
			polygon = slices.Delete(polygon, tip, tip+1)
			triesSinceClip = 0
		}
	}

	if len(r.triangles) > MaxFaces {
		return errTooManyFaces
	}
	return nil
}

// polygonNormal points to the side from which the polygon's corners go round anticlockwise.
func (r *reader) polygonNormal(polygon []corner) vec3 {
	var sum vec3
	first := r.position(polygon[0])
	for i := 2; i < len(polygon); i++ {
		toPrevious := r.position(polygon[i-1]).Sub(first)
		toThis := r.position(polygon[i]).Sub(first)
		sum = sum.Add(toPrevious.Cross(toThis))
	}
	return sum
}

// isEar tells whether three corners in a row, from the first, make a convex triangle that holds no other corner.
func (r *reader) isEar(polygon []corner, first int, normal vec3) bool {
	position := func(offset int) vec3 { return r.position(polygon[(first+offset)%len(polygon)]) }
	isLeftOf := func(from, to, point vec3) bool { return to.Sub(from).Cross(point.Sub(from)).Dot(normal) >= 0 }

	a, b, c := position(0), position(1), position(2)
	for offset := 3; offset < len(polygon); offset++ {
		other := position(offset)
		if other == a || other == b || other == c {
			continue
		}
		if isLeftOf(a, b, other) && isLeftOf(b, c, other) && isLeftOf(c, a, other) {
			return false
		}
	}
	return isLeftOf(a, b, c)
}
