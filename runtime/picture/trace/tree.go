package trace

import (
	"cmp"
	"slices"

	"slowlight/runtime/physics/sim"
)

// A node of the bounding volume hierarchy. Its first child follows it.
type node struct {
	lo, hi vec3
	target *target // for a leaf
	second int
	axis   int // along which the first child lies before the second
}

func surfaceArea(lo, hi vec3) float64 {
	d := hi.Sub(lo)
	return d.X*d.Y + d.Y*d.Z + d.Z*d.X
}

func newTree(targets []target) (tree []node) {
	order := make([]*target, len(targets))
	for i := range targets {
		order[i] = &targets[i]
	}
	costs := make([]float64, len(targets))
	var split func(part []*target)
	split = func(part []*target) {
		self := len(tree)
		if tree = append(tree, node{lo: part[0].lo, hi: part[0].hi, target: part[0]}); len(part) == 1 {
			return
		}
		lo, hi := part[0].lo.Add(part[0].hi), part[0].lo.Add(part[0].hi)
		for _, x := range part {
			lo, hi = lo.Min(x.lo.Add(x.hi)), hi.Max(x.lo.Add(x.hi))
		}
		spread := hi.Sub(lo).Array()
		axis := slices.Index(spread[:], max(spread[0], spread[1], spread[2]))
		slices.SortFunc(part, func(a, b *target) int { return cmp.Compare(a.lo.Add(a.hi).Array()[axis], b.lo.Add(b.hi).Array()[axis]) })
		// The cut with the least surface area times count, but no nearer an end than keeps the tree shallow.
		lo, hi = part[0].lo, part[0].hi
		for i, x := range part {
			lo, hi = lo.Min(x.lo), hi.Max(x.hi)
			costs[i] = surfaceArea(lo, hi) * float64(i+1)
		}
		tree[self] = node{lo: lo, hi: hi, axis: axis}
		cut, least, margin := len(part)/2, 2*costs[len(part)-1], len(part)/16
		lo, hi = part[len(part)-1].lo, part[len(part)-1].hi
		for i := len(part) - 1; i > margin; i-- {
			lo, hi = lo.Min(part[i].lo), hi.Max(part[i].hi)
			if cost := costs[i-1] + surfaceArea(lo, hi)*float64(len(part)-i); cost < least && i < len(part)-margin {
				cut, least = i, cost
			}
		}
		split(part[:cut])
		tree[self].second = len(tree)
		split(part[cut:])
	}
	if len(order) > 0 {
		split(order)
	}
	return tree
}

// clip narrows [enter, exit] to where the ray is between two planes. A ray that runs along one gives NaN, which
// narrows nothing.
func clip(lo, hi, inverse, enter, exit float64) (float64, float64) {
	a, b := lo*inverse, hi*inverse
	if inverse < 0 {
		a, b = b, a
	}
	if a > enter {
		enter = a
	}
	if b < exit {
		exit = b
	}
	return enter, exit
}

func (t *tracer) nearest(sight sim.SightLine) (best hit, ok bool) {
	if len(t.tree) == 0 {
		return best, false
	}
	eye, inverse := sight.Origin.S, vec3{X: 1, Y: 1, Z: 1}.Div(sight.Along.S)
	backwards := [3]bool{inverse.X < 0, inverse.Y < 0, inverse.Z < 0}
	for stack := append(make([]int, 0, 64), 0); len(stack) > 0; {
		at := stack[len(stack)-1]
		n := &t.tree[at]
		stack = stack[:len(stack)-1]
		enter, exit := clip(n.lo.X-eye.X, n.hi.X-eye.X, inverse.X, 0, sight.Far)
		enter, exit = clip(n.lo.Y-eye.Y, n.hi.Y-eye.Y, inverse.Y, enter, exit)
		enter, exit = clip(n.lo.Z-eye.Z, n.hi.Z-eye.Z, inverse.Z, enter, exit)
		switch {
		case enter > exit:
		case n.target != nil:
			t.meet(n.target, &sight, enter, exit, &best)
		case backwards[n.axis]:
			stack = append(stack, at+1, n.second)
		default:
			stack = append(stack, n.second, at+1)
		}
	}
	return best, best.body != nil
}
