package sweep

import "math"

// These searches look only at x and y, and take every box to last for ever. A sun's shadows need them.

// SearchFlatPoint calls found for each box that comes within reach of an event, in place and in time.
func (tr *Tree) SearchFlatPoint(at Vec4, reach float64, found func(Ref)) {
	nodes := tr.nodes
	elapsed := at.T - nodes[0].t

	// misses tells whether the point's x lies outside a node's bounds along one axis.
	misses := func(x, lo, hi, minBeta, maxBeta float64) bool {
		maxSpeed := (math.Abs(minBeta+maxBeta) + maxBeta - minBeta) / 2 // the larger of the two, with no branch
		padding := reach * (1 + maxSpeed)
		if elapsed < 0 {
			minBeta, maxBeta = maxBeta, minBeta
		}
		return x+padding < lo+minBeta*elapsed || x-padding > hi+maxBeta*elapsed
	}

	for i := int32(0); int(i) < len(nodes); {
		n := &nodes[i]
		if misses(at.S.X, n.lo.X, n.hi.X, n.minBeta.X, n.maxBeta.X) ||
			misses(at.S.Y, n.lo.Y, n.hi.Y, n.minBeta.Y, n.maxBeta.Y) {
			i = n.skip
			continue
		}
		i++
		if n.leaf != noLeaf {
			found(tr.leaves[n.leaf].Ref)
		}
	}
}

// SearchFlatPath calls found for each box that may meet a ball, whose centre goes straight from one event to another.
func (tr *Tree) SearchFlatPath(start, end Vec4, reach float64, found func(Ref)) {
	nodes := tr.nodes
	early, late := start.T-nodes[0].t, end.T-nodes[0].t

	// misses tells whether the ball is on one side of a node's bounds at both times, and so between them.
	misses := func(start, end, lo, hi, minBeta, maxBeta float64) bool {
		beta, spread := (minBeta+maxBeta)/2, (maxBeta-minBeta)/2
		middle, half := (lo+hi)/2, (hi-lo)/2+reach
		atStart, atEnd := start-middle-beta*early, end-middle-beta*late
		return math.Abs(atStart) > half+spread*math.Abs(early) && math.Abs(atEnd) > half+spread*math.Abs(late) &&
			atStart*atEnd > 0
	}

	for i := int32(0); int(i) < len(nodes); {
		n := &nodes[i]
		if misses(start.S.X, end.S.X, n.lo.X, n.hi.X, n.minBeta.X, n.maxBeta.X) ||
			misses(start.S.Y, end.S.Y, n.lo.Y, n.hi.Y, n.minBeta.Y, n.maxBeta.Y) {
			i = n.skip
			continue
		}
		i++
		if n.leaf != noLeaf {
			found(tr.leaves[n.leaf].Ref)
		}
	}
}
