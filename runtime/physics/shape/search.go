package shape

import (
	"cmp"
	"math"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// least finds the face whose cost is least and below a limit, or nil. bound is a cost that nothing in a box is below.
func (m *Mesh) least(limit float64, bound func(lo, hi Vec3) float64, cost func(*Face) float64) (*Face, float64) {
	type entry struct {
		node  int
		bound float64
	}
	at := func(i int) entry {
		n, unit := &m.Nodes[i], Vec3{X: 1, Y: 1, Z: 1}
		lo := Vec3{X: float64(n[0] & 0xffff), Y: float64(n[1] & 0xffff), Z: float64(n[2] & 0xffff)}
		hi := Vec3{X: float64(n[0] >> 16), Y: float64(n[1] >> 16), Z: float64(n[2] >> 16)}
		return entry{i, bound(lo.Scale(1/NodeSteps).Sub(unit), hi.Scale(1/NodeSteps).Sub(unit))}
	}
	var best *Face
	for stack := append(make([]entry, 0, 32), entry{1, math.Inf(-1)}); len(stack) > 0; {
		e := stack[len(stack)-1]
		switch stack = stack[:len(stack)-1]; {
		case !(e.bound < limit):
		case e.node >= len(m.Faces):
			face := &m.Faces[e.node-len(m.Faces)]
			if c := cost(face); c < limit {
				best, limit = face, c
			}
		default:
			first, second := at(2*e.node), at(2*e.node+1)
			if second.bound < first.bound {
				first, second = second, first
			}
			stack = append(stack, second, first)
		}
	}
	return best, limit
}

// entry is the least s ≥ 0 for which origin + s·along is in a box; infinite if there is none.
func entry(origin, along, lo, hi Vec3) float64 {
	half := hi.Sub(lo).Scale(0.5)
	o, d := origin.Sub(lo).Sub(half).Div(half), along.Div(half)
	x0, x1 := slab(o.X, d.X)
	y0, y1 := slab(o.Y, d.Y)
	z0, z1 := slab(o.Z, d.Z)
	if enter := max(x0, y0, z0, 0); enter <= min(x1, y1, z1) {
		return enter
	}
	return math.Inf(1)
}

// hit is the least s ≥ 0 for which origin + s·along is on a face (Möller and Trumbore, 1997).
func (m *Mesh) hit(origin, along Vec3) (float64, bool) {
	const overlap = 1e-11 // so that no ray slips between two faces
	face, s := m.least(math.Inf(1), func(lo, hi Vec3) float64 { return entry(origin, along, lo, hi) }, func(f *Face) float64 {
		a, b, c := f.places()
		across, from := f.Across(), origin.Sub(a)
		scale, turn := -1/across.Dot(along), from.Cross(along)
		u, v, s := turn.Dot(c.Sub(a))*scale, -turn.Dot(b.Sub(a))*scale, from.Dot(across)*scale
		if u >= -overlap && v >= -overlap && u+v <= 1+overlap && s >= 0 {
			return s
		}
		return math.Inf(1)
	})
	return s, face != nil
}

// near tells whether the segment from a to b comes within margin of a face's bounds and of its plane.
func (m *Mesh) near(a, b Vec3, margin float64) bool {
	pad := Vec3{X: margin, Y: margin, Z: margin}
	face, _ := m.least(1+1e-9, func(lo, hi Vec3) float64 { return entry(a, b.Sub(a), lo.Sub(pad), hi.Add(pad)) }, func(f *Face) float64 {
		normal, on := f.Across().Unit(), wide(f.Corners[0].Place)
		if p, q := a.Sub(on).Dot(normal), b.Sub(on).Dot(normal); min(p, q) > margin || max(p, q) < -margin {
			return math.Inf(1)
		}
		return 0
	})
	return face != nil
}

func (m *Mesh) farthest(along Vec3) Vec3 {
	corner := func(f *Face) Vec3 {
		a, b, c := f.places()
		return slices.MaxFunc([]Vec3{a, b, c}, func(p, q Vec3) int { return cmp.Compare(p.Dot(along), q.Dot(along)) })
	}
	face, _ := m.least(math.Inf(1), func(lo, hi Vec3) float64 { return -lo.Mul(along).Max(hi.Mul(along)).Dot(Vec3{X: 1, Y: 1, Z: 1}) },
		func(f *Face) float64 { return -corner(f).Dot(along) })
	return corner(cmp.Or(face, &m.Faces[0]))
}

// nearest finds the face that is nearest to p, once the mesh is stretched by half, and the shares of its corners there.
func (m *Mesh) nearest(p, half Vec3) (*Face, Vec3) {
	square := func(v Vec3) float64 { return v.Dot(v) }
	face, _ := m.least(math.Inf(1), func(lo, hi Vec3) float64 { return square(lo.Mul(half).Sub(p).Max(p.Sub(hi.Mul(half))).Max(Vec3{})) },
		func(f *Face) float64 { return square(f.at(f.nearest(p, half)).Mul(half).Sub(p)) })
	face = cmp.Or(face, &m.Faces[0])
	return face, face.nearest(p, half)
}

func (f *Face) at(shares Vec3) Vec3 {
	a, b, c := f.places()
	return a.Scale(shares.X).Plus(shares.Y, b).Plus(shares.Z, c)
}

func (f *Face) nearest(p, half Vec3) (shares Vec3) {
	a, b, c := f.places()
	to := [3]Vec3{a.Mul(half).Sub(p), b.Mul(half).Sub(p), c.Mul(half).Sub(p)}
	across := to[1].Sub(to[0]).Cross(to[2].Sub(to[0]))
	shares = Vec3{X: to[1].Cross(to[2]).Dot(across), Y: to[2].Cross(to[0]).Dot(across), Z: to[0].Cross(to[1]).Dot(across)}
	if sum := shares.X + shares.Y + shares.Z; min(shares.X, shares.Y, shares.Z) >= 0 && sum > 0 {
		return shares.Scale(1 / sum)
	}
	least := math.Inf(1)
	for i, from := range to {
		edge := to[(i+1)%3].Sub(from)
		share := min(max(-from.Dot(edge)/(edge.Dot(edge)+1e-300), 0), 1)
		if gap := from.Plus(share, edge).Len(); gap < least {
			least, shares = gap, spacetime.Axis(i).Scale(1-share).Plus(share, spacetime.Axis((i+1)%3))
		}
	}
	return shares
}

// Surface gives the face at a point of the mesh, and the smooth normal and the place in a picture there.
func (m *Mesh) Surface(point Vec3) (face *Face, normal Vec3, u, v float64) {
	face, shares := m.nearest(point, Vec3{X: 1, Y: 1, Z: 1})
	for i, share := range shares.Array() {
		c := &face.Corners[i]
		normal, u, v = normal.Plus(share, wide(c.Normal)), u+share*float64(c.U), v+share*float64(c.V)
	}
	return face, normal, u, v
}
