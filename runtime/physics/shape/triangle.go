package shape

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A Triangle is three points of a solid's unit space.
type Triangle struct{ A, B, C Vec3 }

// MeetsTriangle tells whether a filled triangle can come within margin of the solid. With no margin the answer is
// exact, and the weights of A, B and C give a point of both.
func (s *Solid) MeetsTriangle(t Triangle, margin float64) (weights Vec3, ok bool) {
	if share, meets := s.MeetsSegment(t.A, t.B, margin); meets {
		return spacetime.V(1-share, share, 0), true
	}
	if share, meets := s.MeetsSegment(t.B, t.C, margin); meets {
		return spacetime.V(0, 1-share, share), true
	}
	if share, meets := s.MeetsSegment(t.C, t.A, margin); meets {
		return spacetime.V(share, 0, 1-share), true
	}

	// No side meets it, so a convex part's section by the triangle's plane lies wholly inside or wholly outside.
	normal := t.areaNormal().Unit()
	switch {
	case normal.IsZero():
		return Vec3{}, false
	case s.Mesh != nil:
		return s.Mesh.piercesTriangle(t, normal, margin)
	}
	primitive := primitives[s.Primitive]
	return t.piercedBy(primitive.farthest(normal.Scale(-1)), primitive.farthest(normal), normal, margin)
}

// MeetsSegment is MeetsTriangle for the segment from a to b. The point of both lies that share of the way along.
func (s *Solid) MeetsSegment(a, b Vec3, margin float64) (share float64, ok bool) {
	if margin > 0 {
		return 0, s.Near(a, b, margin)
	}
	enter, exit, ok := s.Span(a, b.Sub(a))
	return (max(enter, 0) + min(exit, 1)) / 2, ok && enter <= 1 && exit >= 0
}

func (t Triangle) areaNormal() Vec3 { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)) }

// piercedBy tells whether a segment comes within margin of the triangle's plane, at a point over the triangle. Its
// ends are the lowest and the highest along the triangle's unit normal.
func (t Triangle) piercedBy(lowest, highest, normal Vec3, margin float64) (weights Vec3, ok bool) {
	low := lowest.Sub(t.A).Dot(normal)
	high := highest.Sub(t.A).Dot(normal)
	if low > margin || high < -margin {
		return Vec3{}, false
	}

	point := lowest
	if high > low {
		share := min(max(-low/(high-low), 0), 1)
		point = lowest.Plus(share, highest.Sub(lowest))
	}
	area := t.areaNormal().Dot(normal)
	weights.Y = point.Sub(t.A).Cross(t.C.Sub(t.A)).Dot(normal) / area
	weights.Z = t.B.Sub(t.A).Cross(point.Sub(t.A)).Dot(normal) / area
	weights.X = 1 - weights.Y - weights.Z
	return weights, weights.X >= 0 && weights.Y >= 0 && weights.Z >= 0
}

// piercesTriangle is piercedBy for the first face of the mesh that does so.
func (m *Mesh) piercesTriangle(t Triangle, normal Vec3, margin float64) (weights Vec3, ok bool) {
	boxCost := func(lo, hi Vec3) float64 {
		height := lo.Add(hi).Scale(0.5).Sub(t.A).Dot(normal)
		reach := hi.Sub(lo).Dot(normal.Abs()) / 2
		if ok || math.Abs(height) > reach+margin {
			return math.Inf(1)
		}
		return 0
	}
	faceCost := func(f *Face) float64 {
		if !ok {
			weights, ok = t.piercedBy(f.farthest(normal.Scale(-1)), f.farthest(normal), normal, margin)
		}
		return math.Inf(1)
	}
	m.cheapestFace(1, boxCost, faceCost)
	return weights, ok
}

// farthest is a corner of the face that lies as far as any along a vector.
func (f *Face) farthest(along Vec3) Vec3 {
	farthest, b, c := f.places()
	if b.Dot(along) > farthest.Dot(along) {
		farthest = b
	}
	if c.Dot(along) > farthest.Dot(along) {
		farthest = c
	}
	return farthest
}

// OnOneFace tells whether the face at the surface point a passes within a distance of b, in unit space.
func (m *Mesh) OnOneFace(a, b Vec3, within float64) bool {
	unscaled := spacetime.Diagonal(1)
	face, _ := m.nearest(a, unscaled)
	return face.at(face.nearest(b, unscaled)).Sub(b).Len() <= within
}
