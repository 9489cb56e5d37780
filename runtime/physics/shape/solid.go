package shape

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A Solid is a primitive that is sized, turned and placed in an object's rest frame.
type Solid struct {
	Primitive Primitive
	Centre    Vec3
	Axes      spacetime.Axes
	Half      Vec3    // half its extents; a plate's Z only scales unit space
	Tone      float64 // how bright this part of a shape is
	Mesh      *Mesh   // for a Model
}

// NewSolid is an unturned primitive of the given full extents.
func NewSolid(p Primitive, centre, size Vec3) Solid {
	if p == Plate {
		size.Z = min(size.X, size.Y)
	}
	return Solid{p, centre, spacetime.Unturned, size.Scale(0.5), 1, nil}
}

// UnitFromRest takes a point of the rest frame into the primitive's unit space.
func (s *Solid) UnitFromRest(point Vec3) Vec3 { return s.UnitAlong(point.Sub(s.Centre)) }

// UnitAlong is UnitFromRest for a direction.
func (s *Solid) UnitAlong(along Vec3) Vec3 { return s.Axes.In(along).Div(s.Half) }

// NormalRest is the outward unit normal in the rest frame, at a surface point of unit space.
func (s *Solid) NormalRest(unit Vec3) Vec3 {
	normal := s.Primitive.Normal(unit)
	if s.Mesh != nil {
		_, normal, _, _ = s.Mesh.Surface(unit)
	}
	return s.Axes.Out(normal.Div(s.Half)).Unit()
}

// Span is the primitive's. A mesh's begins and ends at its first face from the origin on.
func (s *Solid) Span(origin, along Vec3) (enter, exit float64, ok bool) {
	if s.Mesh == nil {
		return s.Primitive.Span(origin, along)
	}
	enter, ok = s.Mesh.hit(origin, along)
	return enter, enter, ok
}

// Near is the primitive's, or the mesh's.
func (s *Solid) Near(a, b Vec3, margin float64) bool {
	if s.Mesh == nil {
		return s.Primitive.Near(a, b, margin)
	}
	return s.Mesh.near(a, b, margin)
}

// Inner tells whether a path meets the surface from inside, or a plate or a face from behind. leaving is whether
// that is the end of its Span.
func (s *Solid) Inner(unit, along Vec3, leaving bool) bool {
	switch s.Primitive {
	case Plate:
		return along.Z > 0
	case Model:
		face, _, _, _ := s.Mesh.Surface(unit)
		return face.Across().Dot(along) > 0
	}
	return leaving
}

// Convex is the solid itself, or of a mesh, the face that is nearest to a point of the rest frame.
func (s *Solid) Convex(point Vec3) *Solid {
	if s.Mesh == nil {
		return s
	}
	face, _ := s.Mesh.nearest(s.Axes.In(point.Sub(s.Centre)), s.Half)
	return &Solid{Model, s.Centre, s.Axes, s.Half, s.Tone, s.Mesh.only(face)}
}

// Radius is that of the smallest ball about the solid's own centre that holds it.
func (s *Solid) Radius() float64 {
	h := s.Half
	switch s.Primitive {
	case Sphere:
		return max(h.X, h.Y, h.Z)
	case Cylinder, Cone:
		h.X, h.Z = max(h.X, h.Z), 0
	case Plate:
		h.Z = 0
	}
	return h.Len()
}

// IsRound tells whether it is a true sphere or a circular cylinder, whose normals are those of unit space.
func (s *Solid) IsRound() bool {
	return s.Half.X == s.Half.Z && (s.Primitive == Cylinder || (s.Primitive == Sphere && s.Half.X == s.Half.Y))
}

// Reach is the half extents, along the rest frame's axes, of a box about the solid's centre that holds it.
func (s *Solid) Reach() Vec3 {
	reach := s.Axes.X.Abs().Scale(s.Half.X).Plus(s.Half.Y, s.Axes.Y.Abs())
	if s.Primitive != Plate {
		reach = reach.Plus(s.Half.Z, s.Axes.Z.Abs())
	}
	r := s.Radius()
	return reach.Min(spacetime.V(r, r, r))
}

// Farthest is a point of the solid that lies as far as any along a vector.
func (s *Solid) Farthest(along Vec3) Vec3 {
	v := s.Axes.In(along).Mul(s.Half)
	corner, rim := spacetime.V(math.Copysign(1, v.X), math.Copysign(1, v.Y), math.Copysign(1, v.Z)), Vec3{X: v.X, Z: v.Z}.Unit()
	p := corner
	switch s.Primitive {
	case Sphere:
		p = v.Unit()
	case Cylinder:
		p = rim.Add(Vec3{Y: corner.Y})
	case Cone:
		if p = rim.Add(Vec3{Y: -1}); v.Y > p.Dot(v) {
			p = Vec3{Y: 1}
		}
	case Plate:
		p.Z = 0
	case Model:
		p = s.Mesh.farthest(v)
	}
	return s.Centre.Add(s.Axes.Out(p.Mul(s.Half)))
}

// Nearest is the point of the solid that is nearest to a point of the rest frame: itself, if that is inside.
func (s *Solid) Nearest(point Vec3) Vec3 {
	p, h := s.Axes.In(point.Sub(s.Centre)), s.Half
	if s.Primitive.Contains(p.Div(h)) {
		return point
	}
	clamped := p.Min(h).Max(h.Scale(-1))
	switch s.Primitive {
	case Box:
		p = clamped
	case Plate:
		p = Vec3{X: clamped.X, Y: clamped.Y}
	case Sphere:
		p = nearestInEllipsoid(p, h)
	case Cylinder:
		p = nearestInEllipsoid(Vec3{X: p.X, Z: p.Z}, h).Add(Vec3{Y: clamped.Y})
	case Model:
		face, shares := s.Mesh.nearest(p, h)
		p = face.at(shares).Mul(h)
	default:
		p = nearestInCone(p, h)
	}
	return s.Centre.Add(s.Axes.Out(p))
}

// nearestInEllipsoid solves for the Lagrange multiplier by Newton's method, which rises to it from below.
func nearestInEllipsoid(p, h Vec3) Vec3 {
	if u := p.Div(h); u.Dot(u) <= 1 {
		return p
	}
	h2, hp := h.Mul(h), h.Mul(p)
	start := hp.Abs().Sub(h2)
	lambda := max(0, start.X, start.Y, start.Z)
	for {
		denominator := h2.Add(spacetime.V(lambda, lambda, lambda))
		u := hp.Div(denominator)
		next := lambda + (u.Dot(u)-1)/(2*u.Dot(u.Div(denominator)))
		if !(next > lambda) {
			return u.Mul(h)
		}
		lambda = next
	}
}

// nearestInCone finds the height whose cross-section is nearest. The squared distance is convex in it.
func nearestInCone(p, h Vec3) Vec3 {
	flat := Vec3{X: p.X, Z: p.Z}
	section := func(y float64) (nearest Vec3, width float64) {
		width = max((1-y/h.Y)/2, 1e-14)
		return nearestInEllipsoid(flat, h.Scale(width)), width
	}
	slope := func(y float64) float64 {
		q, width := section(y)
		return y - p.Y + flat.Sub(q).Dot(q)/(2*h.Y*width)
	}
	y := -h.Y
	if base, tip := slope(-h.Y), slope(h.Y); tip <= 0 {
		y = h.Y
	} else if base < 0 {
		y = spacetime.Root(slope, -h.Y, base, h.Y, tip)
	}
	q, _ := section(y)
	return q.Add(Vec3{Y: y})
}
