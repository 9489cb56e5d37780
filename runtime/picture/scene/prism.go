package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
)

// A prism holds every event in the shadow that a sun throws from a steady solid, and those on the way to the solid. It is much
// quicker to test than a beam.
type prism [4]struct {
	across       Vec4 // of a pair of sides, by the plain product of components
	middle, half float64
}

func (p *prism) set(at *placing, primitive shape.Primitive, wave Vec4) {
	way := at.along(wave).Unit()
	level := Vec3{X: -way.Z, Z: way.X}
	if level.Len() < 1e-6 {
		level = way.Perpendicular()
	}
	level = level.Unit()
	up := way.Cross(level)
	normals := [4]Vec3{level, up, level.Add(up), level.Sub(up)}
	switch primitive {
	case shape.Box, shape.Plate, shape.Model:
		normals[2], normals[3] = Vec3{Y: way.Z, Z: -way.Y}, Vec3{X: way.Y, Y: -way.X}
	case shape.Cone:
		normals[2], normals[3] = level.Plus(0.5, up), level.Plus(-0.5, up)
	}
	for i, n := range normals {
		least, most := primitive.Extent(n)
		side := &p[i]
		side.across = at.rows[0].Scale(n.X).Plus(n.Y, at.rows[1]).Plus(n.Z, at.rows[2])
		side.middle, side.half = (least+most)/2-n.Dot(at.offset), (most-least)/2
	}
}

// meets is false only if no event of a region is in it. from is the event of its placing.
func (p *prism) meets(r *region, from Vec4) (meets, within bool) {
	centre := r.centre.Sub(from)
	within = true
	for i := range p {
		k := &p[i].across
		along := func(v *Vec4) float64 { return (k.T*v.T + k.S.X*v.S.X) + (k.S.Y*v.S.Y + k.S.Z*v.S.Z) }
		gap := math.Abs(along(&centre)-p[i].middle) - p[i].half
		if gap <= 0 && !within {
			continue
		}
		spread := math.Abs(along(&r.edges[0])) + math.Abs(along(&r.edges[1])) + math.Abs(along(&r.edges[2])) + math.Abs(along(&r.edges[3]))
		if gap > spread {
			return false, false
		}
		within = within && gap < -spread
	}
	return true, within
}
