package trace

import (
	"math"

	"slowlight/runtime/physics/sim"
)

// A casterTree finds the bodies that may have stood in the way of a ray of light. It is a hierarchy of boxes that grow
// with the time from a moment of their own, as fast as their contents spread. All of it is in one chart's coordinates.
type casterTree struct {
	chart chart
	nodes []casterNode // in depth-first order
}

// A casterLeaf is a box that moves steadily, and holds a body between two times.
type casterLeaf struct {
	body     *sim.Body
	from, to float64
	time     float64 // at which it is at centre
	centre   vec3
	velocity vec3
	halfSize vec3
}

func (l *casterLeaf) centreAt(time float64) vec3 { return l.centre.Plus(time-l.time, l.velocity) }

type casterNode struct {
	from, to   float64 // between which anything in it exists
	time       float64
	places     box // at that time
	velocities box
	body       *sim.Body // set for a leaf
	next       int       // the first node that is not in this one's subtree
}

// newCasterTree reorders the leaves.
func newCasterTree(coordinates chart, leaves []casterLeaf, f focus) *casterTree {
	tree := &casterTree{chart: coordinates, nodes: make([]casterNode, 0, 2*len(leaves))}
	for i := range leaves {
		// Each leaf is sorted by where it is at the time of its life that is nearest the focus.
		leaf := &leaves[i]
		nearest := min(max(f.time, leaf.from), leaf.to)
		leaf.centre = leaf.centreAt(nearest)
		leaf.time = nearest
	}
	if len(leaves) > 0 {
		tree.add(leaves, f.spread)
	}
	return tree
}

// add appends the subtree of some leaves. Searches are about a given spread of time from theirs.
func (tree *casterTree) add(leaves []casterLeaf, spread float64) {
	self := len(tree.nodes)
	if len(leaves) == 1 {
		leaf := &leaves[0]
		tree.nodes = append(tree.nodes, casterNode{
			from:       leaf.from,
			to:         leaf.to,
			time:       leaf.time,
			places:     boxAround(leaf.centre, leaf.halfSize),
			velocities: box{lo: leaf.velocity, hi: leaf.velocity},
			body:       leaf.body,
			next:       self + 1,
		})
		return
	}

	cut := tree.partition(leaves, spread)
	tree.nodes = append(tree.nodes, casterNode{})
	tree.add(leaves[:cut], spread)
	second := len(tree.nodes)
	tree.add(leaves[cut:], spread)

	tree.nodes[self] = parentOf(&tree.nodes[self+1], &tree.nodes[second])
}

func parentOf(first, second *casterNode) casterNode {
	time := (first.time + second.time) / 2
	return casterNode{
		from:       min(first.from, second.from),
		to:         max(first.to, second.to),
		time:       time,
		places:     first.placesAt(time).joined(second.placesAt(time)),
		velocities: first.velocities.joined(second.velocities),
		next:       second.next,
	}
}

// partition halves the widest range among the leaves' times, places and velocities, and returns how many come first.
func (tree *casterTree) partition(leaves []casterLeaf, spread float64) int {
	earliest, latest := math.Inf(1), math.Inf(-1)
	places, velocities := emptyBox, emptyBox
	for i := range leaves {
		earliest = min(earliest, leaves[i].time)
		latest = max(latest, leaves[i].time)
		places = places.including(leaves[i].centre)
		velocities = velocities.including(leaves[i].velocity)
	}

	size := places.size()
	drift := velocities.size().Scale(spread)
	if !tree.chart.travel.IsZero() { // a sun's ray passes every Z
		size.Z, drift.Z = 0, 0
	}
	placeAxis, driftAxis := longestAxis(size), longestAxis(drift)
	widestPlace, widestDrift := size.Array()[placeAxis], drift.Array()[driftAxis]

	var comesFirst func(*casterLeaf) bool
	switch {
	case latest-earliest > max(widestPlace, widestDrift):
		comesFirst = func(l *casterLeaf) bool { return l.time < (earliest+latest)/2 }
	case widestDrift > widestPlace:
		middle := velocities.centre().Array()[driftAxis]
		comesFirst = func(l *casterLeaf) bool { return l.velocity.Array()[driftAxis] < middle }
	default:
		middle := places.centre().Array()[placeAxis]
		comesFirst = func(l *casterLeaf) bool { return l.centre.Array()[placeAxis] < middle }
	}

	cut := 0
	for i := range leaves {
		if comesFirst(&leaves[i]) {
			leaves[i], leaves[cut] = leaves[cut], leaves[i]
			cut++
		}
	}
	if cut == 0 || cut == len(leaves) { // they are all alike
		return len(leaves) / 2
	}
	return cut
}

// faceVelocities is those of the node's low faces and its high faces, after its time or before it.
func (n *casterNode) faceVelocities(after bool) (ofLo, ofHi *vec3) {
	if after {
		return &n.velocities.lo, &n.velocities.hi
	}
	return &n.velocities.hi, &n.velocities.lo
}

func (n *casterNode) placesAt(time float64) box {
	since := time - n.time
	ofLo, ofHi := n.faceVelocities(since >= 0)
	return box{lo: n.places.lo.Plus(since, *ofLo), hi: n.places.hi.Plus(since, *ofHi)}
}

// anyOnSunRay tells whether blocks holds for any body that may be on the sun's ray to an event. It tells blocks how far
// before the event that body may begin, and may ask about one body more than once.
func (tree *casterTree) anyOnSunRay(end vec4, blocks func(body *sim.Body, beginsWithin float64) bool) bool {
	time, place := tree.chart.time(end), tree.chart.place(end)
	for i := 0; i < len(tree.nodes); {
		n := &tree.nodes[i]
		since := time - n.time
		ofLo, ofHi := n.faceVelocities(since >= 0)
		lo, hi := &n.places.lo, &n.places.hi
		beginsWithin := place.Z - (lo.Z + since*ofLo.Z)

		misses := place.X < lo.X+since*ofLo.X || place.X > hi.X+since*ofHi.X ||
			place.Y < lo.Y+since*ofLo.Y || place.Y > hi.Y+since*ofHi.Y ||
			beginsWithin < 0 || time < n.from || time > n.to
		if misses {
			i = n.next
			continue
		}
		if n.body != nil && blocks(n.body, beginsWithin) {
			return true
		}
		i++
	}
	return false
}

// A backRay is light followed back from its end, in the world's chart. After s, it is at time - s and place - s·travel.
type backRay struct {
	time   float64
	place  vec3
	travel vec3
}

// anyOnRay is anyOnSunRay for light that has come a finite length along a unit vector.
func (tree *casterTree) anyOnRay(end vec4, travel vec3, length float64, blocks func(*sim.Body) bool) bool {
	ray := backRay{time: tree.chart.time(end), place: tree.chart.place(end), travel: travel}
	for i := 0; i < len(tree.nodes); {
		n := &tree.nodes[i]
		if !n.meets(&ray, length) {
			i = n.next
			continue
		}
		if n.body != nil && blocks(n.body) {
			return true
		}
		i++
	}
	return false
}

func (n *casterNode) meets(ray *backRay, length float64) bool {
	alive := span{enter: max(ray.time-n.to, 0), exit: min(ray.time-n.from, length)}
	if n.velocities.lo == n.velocities.hi {
		return n.meetsPart(ray, alive, true)
	}

	// The faces turn round at the node's time.
	turn := ray.time - n.time
	return n.meetsPart(ray, span{enter: alive.enter, exit: min(alive.exit, turn)}, true) ||
		n.meetsPart(ray, span{enter: max(alive.enter, turn), exit: alive.exit}, false)
}

// meetsPart tests a part of a ray that is all after the node's time, or all before it.
func (n *casterNode) meetsPart(ray *backRay, part span, after bool) bool {
	if part.isEmpty() {
		return false
	}

	since := ray.time - n.time
	ofLo, ofHi := n.faceVelocities(after)
	lo, hi := &n.places.lo, &n.places.hi
	place, travel := &ray.place, &ray.travel
	return part.keep(place.X-lo.X-since*ofLo.X, ofLo.X-travel.X) &&
		part.keep(hi.X+since*ofHi.X-place.X, travel.X-ofHi.X) &&
		part.keep(place.Z-lo.Z-since*ofLo.Z, ofLo.Z-travel.Z) &&
		part.keep(hi.Z+since*ofHi.Z-place.Z, travel.Z-ofHi.Z) &&
		part.keep(place.Y-lo.Y-since*ofLo.Y, ofLo.Y-travel.Y) &&
		part.keep(hi.Y+since*ofHi.Y-place.Y, travel.Y-ofHi.Y)
}
