package sweep

// A Tree is a hierarchy of moving bounds over swept boxes, after Šaltenis et al., "Indexing the positions of
// continuously moving objects" (2000).
type Tree struct {
	nodes  []node // in depth-first order, so a search needs no stack
	leaves []Box
	visits int // how many nodes an index has visited in it
}

type node struct {
	movingBounds
	leaf int32 // the number of its box, or noLeaf
	skip int32 // the node that follows its subtree
}

const noLeaf = -1

// newTree takes over one or more boxes. Its bounds are tightest at world time t.
func newTree(leaves []Box, t float64) Tree {
	tr := Tree{nodes: make([]node, 0, 2*len(leaves)), leaves: leaves}
	tr.Build(t)
	return tr
}

// Reset empties the tree, and keeps its memory.
func (tr *Tree) Reset() {
	tr.nodes = tr.nodes[:0]
	tr.leaves = tr.leaves[:0]
}

// Add takes a box in. Build must follow the last.
func (tr *Tree) Add(box Box) { tr.leaves = append(tr.leaves, box) }

// IsEmpty tells whether the tree holds no box. It must not then be built or searched.
func (tr *Tree) IsEmpty() bool { return len(tr.leaves) == 0 }

// Build makes the nodes, of which there must be none yet. Their bounds are tightest at world time t.
func (tr *Tree) Build(t float64) { tr.addSubtree(0, len(tr.leaves), t, 0) }

// addSubtree appends the nodes over the leaves from first up to end. lookAhead is the span of time by which a spread
// of velocity is weighed against one of position. The root works it out for all the rest.
func (tr *Tree) addSubtree(first, end int, t, lookAhead float64) {
	const minLookAhead = 1e-9 // so that boxes at one place are still split by their velocities

	leaves := tr.leaves[first:end]
	self := len(tr.nodes)
	if len(leaves) == 1 {
		leaf := node{movingBounds: leaves[0].boundsAt(t), leaf: int32(first), skip: int32(self + 1)}
		tr.nodes = append(tr.nodes, leaf)
		return
	}
	tr.nodes = append(tr.nodes, node{leaf: noLeaf})

	spread := boundCentres(leaves, t)
	if self == 0 { // a quarter of the time in which light crosses the tree
		lookAhead = spread.hi.Sub(spread.lo).Len()/4 + minLookAhead
	}
	cut := first + widestSplit(&spread, lookAhead).partition(leaves, t)

	tr.addSubtree(first, cut, t, lookAhead)
	secondChild := len(tr.nodes)
	tr.addSubtree(cut, end, t, lookAhead)

	parent := &tr.nodes[self]
	parent.movingBounds = tr.nodes[self+1].movingBounds
	parent.include(&tr.nodes[secondChild].movingBounds)
	parent.skip = int32(len(tr.nodes))
}

// boundCentres bounds the boxes' centres at world time t, and their velocities.
func boundCentres(boxes []Box, t float64) movingBounds {
	centre := boxes[0].Centre(t)
	bounds := movingBounds{t: t, lo: centre, hi: centre, minBeta: boxes[0].Beta, maxBeta: boxes[0].Beta}
	for i := range boxes {
		centre = boxes[i].Centre(t)
		bounds.lo = bounds.lo.Min(centre)
		bounds.hi = bounds.hi.Max(centre)
		bounds.minBeta = bounds.minBeta.Min(boxes[i].Beta)
		bounds.maxBeta = bounds.maxBeta.Max(boxes[i].Beta)
	}
	return bounds
}

// A split parts boxes by one component of their position or of their velocity.
type split struct {
	byVelocity bool
	axis       int
	middle     float64
}

// widestSplit cuts across the widest spread of position, or of velocity over the time lookAhead.
func widestSplit(spread *movingBounds, lookAhead float64) split {
	var best split
	widest := 0.0
	for axis, width := range spread.hi.Sub(spread.lo).Array() {
		if width > widest {
			best = split{axis: axis}
			widest = width
		}
	}
	for axis, width := range spread.maxBeta.Sub(spread.minBeta).Scale(lookAhead).Array() {
		if width > widest {
			best = split{byVelocity: true, axis: axis}
			widest = width
		}
	}

	ends := spread.lo.Add(spread.hi)
	if best.byVelocity {
		ends = spread.minBeta.Add(spread.maxBeta)
	}
	best.middle = ends.Array()[best.axis] / 2
	return best
}

// partition puts the boxes that lie below the middle first, and counts them. If that is all or none, it counts half.
func (s split) partition(boxes []Box, t float64) int {
	below := 0
	for i := range boxes {
		key := boxes[i].Beta
		if !s.byVelocity {
			key = boxes[i].Centre(t)
		}
		if key.Array()[s.axis] < s.middle {
			boxes[i], boxes[below] = boxes[below], boxes[i]
			below++
		}
	}
	if below == 0 || below == len(boxes) {
		return len(boxes) / 2
	}
	return below
}

// Search calls found for each box that may meet the query, and returns how many nodes it has visited.
func (tr *Tree) Search(query *Box, found func(*Box)) (visits int) {
	queryBounds := query.boundsAt(tr.nodes[0].t)
	t0 := query.From - TimePadding(query.From)
	t1 := query.To + TimePadding(query.To)

	for i := int32(0); int(i) < len(tr.nodes); visits++ {
		n := &tr.nodes[i]
		if !n.mayMeet(&queryBounds, t0, t1) {
			i = n.skip
			continue
		}
		i++
		if n.leaf == noLeaf {
			continue
		}
		if box := &tr.leaves[n.leaf]; box.From <= query.To && box.To >= query.From {
			found(box)
		}
	}
	return visits
}
