package shape

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/spacetime"
)

// cheapestFace finds the face whose cost is least and below a limit, with that cost; or nil. It goes down the tree by
// branch and bound: boxCost must be a cost that no face within a box is below.
func (m *Mesh) cheapestFace(
	limit float64, boxCost func(lo, hi Vec3) float64, faceCost func(*Face) float64,
) (cheapest *Face, cost float64) {
	const maxDepth = 32 // the stack is no deeper than the tree, so it stays off the heap

	type candidate struct {
		node int
		cost float64
	}
	stack := append(make([]candidate, 0, maxDepth), candidate{node: rootNode, cost: math.Inf(-1)})
	for len(stack) > 0 {
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !(next.cost < limit) {
			continue
		}

		if isLeaf := next.node >= len(m.Faces); isLeaf {
			face := &m.Faces[next.node-len(m.Faces)]
			if cost := faceCost(face); cost < limit {
				cheapest, limit = face, cost
			}
			continue
		}

		child := 2 * next.node
		cheaper := candidate{node: child, cost: boxCost(m.Nodes[child].box())}
		dearer := candidate{node: child + 1, cost: boxCost(m.Nodes[child+1].box())}
		if dearer.cost < cheaper.cost {
			cheaper, dearer = dearer, cheaper
		}
		stack = append(stack, dearer, cheaper)
	}
	return cheapest, limit
}

// entersBox is the least s ≥ 0 for which origin + s·along is in a box; infinite if there is none.
func entersBox(origin, along, lo, hi Vec3) float64 {
	half := hi.Sub(lo).Scale(0.5)
	o := origin.Sub(lo).Sub(half).Div(half)
	d := along.Div(half)
	inside := slab(o.X, d.X).and(slab(o.Y, d.Y)).and(slab(o.Z, d.Z))
	if enter := max(inside.lo, 0); enter <= inside.hi {
		return enter
	}
	return math.Inf(1)
}

// firstHit is the least s ≥ 0 for which origin + s·along is on a face.
func (m *Mesh) firstHit(origin, along Vec3) (float64, bool) {
	boxCost := func(lo, hi Vec3) float64 { return entersBox(origin, along, lo, hi) }
	faceCost := func(f *Face) float64 { return f.hit(origin, along) }
	face, s := m.cheapestFace(math.Inf(1), boxCost, faceCost)
	return s, face != nil
}

// near tells whether the segment from a to b comes within margin both of some face's bounds and of its plane.
func (m *Mesh) near(a, b Vec3, margin float64) bool {
	const segmentEnd = 1 + 1e-9 // a box that is entered at b itself counts

	padding := spacetime.Diagonal(margin)
	boxCost := func(lo, hi Vec3) float64 { return entersBox(a, b.Sub(a), lo.Sub(padding), hi.Add(padding)) }
	faceCost := func(f *Face) float64 {
		normal := f.AreaNormal().Unit()
		corner := FromFloat32(f.Corners[0].Place)
		aHeight := a.Sub(corner).Dot(normal)
		bHeight := b.Sub(corner).Dot(normal)
		if min(aHeight, bHeight) > margin || max(aHeight, bHeight) < -margin {
			return math.Inf(1)
		}
		return 0
	}
	face, _ := m.cheapestFace(segmentEnd, boxCost, faceCost)
	return face != nil
}

// farthest is a corner that lies as far as any along a vector.
func (m *Mesh) farthest(along Vec3) Vec3 {
	boxCost := func(lo, hi Vec3) float64 { return -lo.Mul(along).Max(hi.Mul(along)).Sum() }
	faceCost := func(f *Face) float64 { return -f.farthest(along).Dot(along) }
	face, _ := m.cheapestFace(math.Inf(1), boxCost, faceCost)
	return cmp.Or(face, &m.Faces[0]).farthest(along) // only a NaN finds no face
}

// nearest finds the face that is nearest to a point once unit space has been scaled by half, and the weights of its
// corners at its nearest point.
func (m *Mesh) nearest(point, half Vec3) (face *Face, weights Vec3) {
	boxCost := func(lo, hi Vec3) float64 {
		outside := lo.Mul(half).Sub(point).Max(point.Sub(hi.Mul(half))).Max(Vec3{})
		return outside.Dot(outside)
	}
	faceCost := func(f *Face) float64 {
		apart := f.at(f.nearest(point, half)).Mul(half).Sub(point)
		return apart.Dot(apart)
	}
	face, _ = m.cheapestFace(math.Inf(1), boxCost, faceCost)
	face = cmp.Or(face, &m.Faces[0]) // only a NaN finds no face
	return face, face.nearest(point, half)
}

// Surface gives the face at a point of the mesh, and the smooth normal and the place (u, v) in a picture there.
func (m *Mesh) Surface(point Vec3) (face *Face, normal Vec3, u, v float64) {
	face, weights := m.nearest(point, spacetime.Diagonal(1))
	for i, weight := range weights.Array() {
		corner := &face.Corners[i]
		normal = normal.Plus(weight, FromFloat32(corner.Normal))
		u += weight * float64(corner.U)
		v += weight * float64(corner.V)
	}
	return face, normal, u, v
}
