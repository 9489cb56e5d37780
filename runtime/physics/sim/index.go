package sim

// An index finds the swept boxes that may meet a given one. New boxes wait in a list until a search finds it long.
// Trees of like size are then merged (Bentley and Saxe, 1980), which also drops the boxes that are out of date.
type index struct {
	trees  []tree // from large to small
	recent []sweptBox
}

// A boxFilter tells whether a box still bounds its body or streak.
type boxFilter func(*sweptBox) bool

// appendCurrent appends the boxes that are not out of date. into may be boxes[:0].
func appendCurrent(into, boxes []sweptBox, isCurrent boxFilter) []sweptBox {
	for i := range boxes {
		if isCurrent(&boxes[i]) {
			into = append(into, boxes[i])
		}
	}
	return into
}

// add takes a box in. An index that nobody searches is kept small by sifting its list whenever that is full.
func (x *index) add(box sweptBox, isCurrent boxFilter) {
	const minSifted = 64 // a shorter list is not worth sifting

	if size := len(x.recent); size == cap(x.recent) && size >= minSifted {
		x.recent = appendCurrent(x.recent[:0], x.recent, isCurrent)
		if len(x.recent) > size/2 { // it would soon be full again
			x.recent = append(make([]sweptBox, 0, 2*size), x.recent...)
		}
	}
	x.recent = append(x.recent, box)
}

// search calls found for each current box that may meet the query. Trees that it builds are tightest at now.
func (x *index) search(query *sweptBox, now float64, isCurrent boxFilter, found func(*sweptBox)) {
	x.rebuild(now, isCurrent)
	for i := range x.trees {
		x.trees[i].visits += x.trees[i].search(query, func(box *sweptBox) {
			if isCurrent(box) {
				found(box)
			}
		})
	}
	for i := range x.recent {
		if box := &x.recent[i]; isCurrent(box) && overlap(box, query) {
			found(box)
		}
	}
}

// rebuild makes one tree of the recent boxes, the trees that are not much larger, and those that have grown loose.
func (x *index) rebuild(now float64, isCurrent boxFilter) {
	const maxRecent = 8 // so few boxes are quicker to try one by one than to build a tree of

	firstLoose := x.firstLooseTree()
	if len(x.recent) <= maxRecent && firstLoose == len(x.trees) {
		return
	}

	leaves := appendCurrent(nil, x.recent, isCurrent)
	x.recent = x.recent[:0]
	for last := len(x.trees) - 1; last >= 0; last-- {
		if last < firstLoose && len(x.trees[last].leaves) > 2*len(leaves) {
			break
		}
		leaves = appendCurrent(leaves, x.trees[last].leaves, isCurrent)
		x.trees = x.trees[:last]
	}
	if len(leaves) > 0 {
		x.trees = append(x.trees, newTree(leaves, now))
	}
}

// firstLooseTree numbers the first tree that is worth building again, or is the number of trees if none is. The bounds
// of boxes that move apart grow loose, so a tree is built again once its searches have cost ten times what that does.
func (x *index) firstLooseTree() int {
	const (
		visitsPerLeaf = 300
		minVisits     = 100_000
	)
	for i := range x.trees {
		tr := &x.trees[i]
		root := &tr.nodes[0]
		if tr.visits > visitsPerLeaf*len(tr.leaves)+minVisits && root.minBeta != root.maxBeta {
			return i
		}
	}
	return len(x.trees)
}
