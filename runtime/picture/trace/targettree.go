package trace

import (
	"cmp"
	"slices"

	"slowlight/runtime/physics/sim"
)

// A targetTree is a bounding volume hierarchy over the targets, in depth-first order.
type targetTree []targetNode

type targetNode struct {
	bounds      box
	target      *target // set for a leaf
	secondChild int     // the first follows its parent
	axis        int     // along which the first child lies before the second
}

func newTargetTree(targets []target) targetTree {
	if len(targets) == 0 {
		return nil
	}

	order := make([]*target, len(targets))
	for i := range targets {
		order[i] = &targets[i]
	}
	tree := make(targetTree, 0, 2*len(targets))
	tree.add(order, make([]float64, len(targets)))
	return tree
}

// add appends the subtree of some targets, which it reorders. The scratch space has room for a number for each.
func (tree *targetTree) add(targets []*target, scratch []float64) {
	if len(targets) == 1 {
		*tree = append(*tree, targetNode{bounds: targets[0].bounds, target: targets[0]})
		return
	}

	bounds, centres := emptyBox, emptyBox
	for _, x := range targets {
		bounds = bounds.joined(x.bounds)
		centres = centres.including(x.bounds.centre())
	}
	axis := longestAxis(centres.size())
	slices.SortFunc(targets, func(a, b *target) int {
		return cmp.Compare(a.bounds.centre().Array()[axis], b.bounds.centre().Array()[axis])
	})
	cut := cheapestCut(targets, scratch)

	self := len(*tree)
	*tree = append(*tree, targetNode{bounds: bounds, axis: axis})
	tree.add(targets[:cut], scratch)
	(*tree)[self].secondChild = len(*tree)
	tree.add(targets[cut:], scratch)
}

// cheapestCut is how many of some sorted targets go to the first child. By the surface area heuristic, a child costs
// its area times its count.
func cheapestCut(targets []*target, costOfFirst []float64) int {
	const smallestShare = 16 // each child gets more than one part in so many, which keeps the tree shallow

	count := len(targets)
	first := emptyBox
	for i, x := range targets {
		first = first.joined(x.bounds)
		costOfFirst[i] = first.halfArea() * float64(i+1)
	}

	best, leastCost := count/2, 2*costOfFirst[count-1]
	margin := count / smallestShare
	second := emptyBox
	for cut := count - 1; cut > margin; cut-- {
		second = second.joined(targets[cut].bounds)
		cost := costOfFirst[cut-1] + second.halfArea()*float64(count-cut)
		if cost < leastCost && cut < count-margin {
			best, leastCost = cut, cost
		}
	}
	return best
}

// nearestHit is the first thing on a sight line from the eye.
func (t *tracer) nearestHit(sight sim.SightLine) (nearest hit, ok bool) {
	const usualDepth = 64 // a deeper tree only makes the stack grow

	if len(t.targets) == 0 {
		return nearest, false
	}
	eye := sight.Origin.S
	inverse := splat(1).Div(sight.Along.S)
	inverseByAxis := inverse.Array()

	stack := append(make([]int, 0, usualDepth), 0)
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		node := &t.targets[at]

		lo, hi := &node.bounds.lo, &node.bounds.hi
		inBox := span{exit: sight.Far}
		inBox = inBox.between(lo.X-eye.X, hi.X-eye.X, inverse.X)
		inBox = inBox.between(lo.Y-eye.Y, hi.Y-eye.Y, inverse.Y)
		inBox = inBox.between(lo.Z-eye.Z, hi.Z-eye.Z, inverse.Z)
		if inBox.isEmpty() {
			continue
		}

		// The nearer child goes on top, since a hit in it may spare the other.
		switch {
		case node.target != nil:
			t.meet(node.target, &sight, inBox, &nearest)
		case inverseByAxis[node.axis] < 0:
			stack = append(stack, at+1, node.secondChild)
		default:
			stack = append(stack, node.secondChild, at+1)
		}
	}
	return nearest, nearest.body != nil
}
