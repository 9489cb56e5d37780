package sweep

// An Index finds the swept boxes that may meet a given one. New boxes wait in a list until a search finds it long.
// Trees of like size are then merged (Bentley and Saxe, 1980), which also drops the boxes that are out of date.
type Index struct {
	trees  []Tree // from large to small
	recent []Box
}

// A Filter tells whether a box still bounds its body or streak.
type Filter func(*Box) bool

// appendCurrent appends the boxes that are not out of date. into may be boxes[:0].
func appendCurrent(into, boxes []Box, isCurrent Filter) []Box {
	for i := range boxes {
		if isCurrent(&boxes[i]) {
			into = append(into, boxes[i])
		}
	}
	return into
}

// Add takes a box in. An index that nobody searches is kept small by sifting its list whenever that is full.
func (x *Index) Add(box Box, isCurrent Filter) {
	const minSifted = 64 // a shorter list is not worth sifting

	if size := len(x.recent); size == cap(x.recent) && size >= minSifted {
		x.recent = appendCurrent(x.recent[:0], x.recent, isCurrent)
		if len(x.recent) > size/2 { // it would soon be full again
			x.recent = append(make([]Box, 0, 2*size), x.recent...)
		}
	}
	x.recent = append(x.recent, box)
}

// Search calls found for each current box that may meet the query. Trees that it builds are tightest at now.
func (x *Index) Search(query *Box, now float64, isCurrent Filter, found func(*Box)) {
	x.rebuild(now, isCurrent)
	for i := range x.trees {
		x.trees[i].visits += x.trees[i].Search(query, func(box *Box) {
			if isCurrent(box) {
				found(box)
			}
		})
	}
	for i := range x.recent {
		if box := &x.recent[i]; isCurrent(box) && Overlap(box, query) {
			found(box)
		}
	}
}

// rebuild makes one tree of the recent boxes, the trees that are not much larger, and those that have grown loose.
func (x *Index) rebuild(now float64, isCurrent Filter) {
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
func (x *Index) firstLooseTree() int {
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
