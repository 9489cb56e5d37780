package sim

import "math"

// A stretch bounds a body or a streak between two world times, by a box that moves steadily.
type stretch struct {
	ref      Ref // numbers a streak in the light layer
	version  uint32
	from, to float64
	at       Vec4 // one event of the box's centre
	beta     Vec3
	reach    Vec3
}

func (s *stretch) centre(t float64) Vec3 { return s.at.S.Plus(t-s.at.T, s.beta) }

// bounds hold boxes at world time t, and the range of their velocities.
type bounds struct {
	t                float64
	lo, hi           Vec3
	slowest, fastest Vec3
}

func (s *stretch) bounds(t float64) bounds {
	c := s.centre(t)
	pad := 1e-13 * (c.Abs().Dot(Vec3{X: 1, Y: 1, Z: 1}) + math.Abs(t)*s.beta.Abs().Dot(Vec3{X: 1, Y: 1, Z: 1}))
	reach := s.reach.Scale(1 + 1e-9).Add(Vec3{X: pad, Y: pad, Z: pad})
	return bounds{t, c.Sub(reach), c.Add(reach), s.beta, s.beta}
}

func (b *bounds) join(o *bounds) {
	b.lo, b.hi = b.lo.Min(o.lo), b.hi.Max(o.hi)
	b.slowest, b.fastest = b.slowest.Min(o.slowest), b.fastest.Max(o.fastest)
}

// meets tells whether the boxes can overlap the one box q, which is given at the same time, between t0 and t1.
func (b *bounds) meets(q *bounds, t0, t1 float64) bool {
	below, above := q.hi.Sub(b.lo), b.hi.Sub(q.lo)
	if t1 >= b.t && possible(below, q.fastest.Sub(b.slowest), above, b.fastest.Sub(q.fastest), max(t0-b.t, 0), t1-b.t) {
		return true
	}
	return t0 < b.t && possible(below, b.fastest.Sub(q.fastest), above, q.fastest.Sub(b.slowest), max(b.t-t1, 0), b.t-t0)
}

// possible tells whether a + aRate·t and b + bRate·t have no negative component for some t in [lo, hi].
func possible(a, aRate, b, bRate Vec3, lo, hi float64) bool {
	keep := func(value, rate float64) bool {
		switch {
		case rate > 0 && value+rate*lo < 0:
			lo = -value / rate
		case rate < 0 && value+rate*hi < 0:
			hi = -value / rate
		case rate == 0 && value < 0:
			return false
		}
		return lo <= hi
	}
	return keep(a.X, aRate.X) && keep(b.X, bRate.X) && keep(a.Z, aRate.Z) && keep(b.Z, bRate.Z) &&
		keep(a.Y, aRate.Y) && keep(b.Y, bRate.Y)
}

// A tree is a hierarchy of moving bounds, after Šaltenis et al., "Indexing the positions of continuously moving
// objects" (2000). Its nodes are in depth-first order.
type tree struct {
	nodes  []node
	leaves []stretch
	visits int
}

type node struct {
	bounds
	leaf, skip int32 // the leaf's number, or -1; the node after this one's subtree
}

func newTree(leaves []stretch, t float64) tree {
	tr := tree{nodes: make([]node, 0, 2*len(leaves)), leaves: leaves}
	tr.split(0, len(leaves), t, 0)
	return tr
}

// split cuts across the widest spread of position, or of velocity over the time in which light crosses the tree.
func (tr *tree) split(first, end int, t, crossing float64) {
	leaves, self := tr.leaves[first:end], len(tr.nodes)
	tr.nodes = append(tr.nodes, node{leaves[0].bounds(t), int32(first), int32(self + 1)})
	if len(leaves) == 1 {
		return
	}
	keys := func(s *stretch) [2]Vec3 { return [2]Vec3{s.centre(t), s.beta} }
	lo, hi := keys(&leaves[0]), keys(&leaves[0])
	for i := range leaves {
		k := keys(&leaves[i])
		lo, hi = [2]Vec3{lo[0].Min(k[0]), lo[1].Min(k[1])}, [2]Vec3{hi[0].Max(k[0]), hi[1].Max(k[1])}
	}
	if self == 0 {
		crossing = hi[0].Sub(lo[0]).Len()/4 + 1e-9
	}
	key, axis, widest := 0, 0, 0.0
	for k, weight := range [2]float64{1, crossing} {
		for a, spread := range hi[k].Sub(lo[k]).Array() {
			if spread*weight > widest {
				key, axis, widest = k, a, spread*weight
			}
		}
	}
	middle, cut := lo[key].Add(hi[key]).Array()[axis]/2, 0
	for i := range leaves {
		if keys(&leaves[i])[key].Array()[axis] < middle {
			leaves[i], leaves[cut] = leaves[cut], leaves[i]
			cut++
		}
	}
	if cut == 0 || cut == len(leaves) {
		cut = len(leaves) / 2
	}
	tr.split(first, first+cut, t, crossing)
	second := len(tr.nodes)
	tr.split(first+cut, end, t, crossing)
	n := &tr.nodes[self]
	n.bounds, n.leaf, n.skip = tr.nodes[self+1].bounds, -1, int32(len(tr.nodes))
	n.join(&tr.nodes[second].bounds)
}

// search returns how many nodes it has visited.
func (tr *tree) search(q *stretch, found func(*stretch)) (visits int) {
	box, t0, t1 := q.bounds(tr.nodes[0].t), q.from-rounding(q.from, 1), q.to+rounding(q.to, 1)
	for at := int32(0); int(at) < len(tr.nodes); visits++ {
		n := &tr.nodes[at]
		if !n.meets(&box, t0, t1) {
			at = n.skip
		} else if at++; n.leaf >= 0 && tr.leaves[n.leaf].from <= q.to && tr.leaves[n.leaf].to >= q.from {
			found(&tr.leaves[n.leaf])
		}
	}
	return visits
}

// An index finds the stretches that may meet a given one. New ones wait in a list until a search finds it long;
// trees of like size are then merged (Bentley and Saxe, 1980), which also drops what is out of date.
type index struct {
	trees []tree // from large to small
	fresh []stretch
}

func keep(into, from []stretch, current func(*stretch) bool) []stretch {
	for i := range from {
		if current(&from[i]) {
			into = append(into, from[i])
		}
	}
	return into
}

func (x *index) add(s stretch, current func(*stretch) bool) {
	if n := len(x.fresh); n == cap(x.fresh) && n >= 64 {
		if x.fresh = keep(x.fresh[:0], x.fresh, current); len(x.fresh) > n/2 {
			x.fresh = append(make([]stretch, 0, 2*n), x.fresh...)
		}
	}
	x.fresh = append(x.fresh, s)
}

func (x *index) tidy(now float64, current func(*stretch) bool) {
	// Moving bounds grow loose, so a tree is built again once its searches have cost ten times what that does.
	stale := len(x.trees)
	for i := range x.trees {
		if tr := &x.trees[i]; tr.visits > 300*len(tr.leaves)+100_000 && tr.nodes[0].slowest != tr.nodes[0].fastest {
			stale = min(stale, i)
		}
	}
	if len(x.fresh) <= 8 && stale == len(x.trees) {
		return
	}
	leaves := keep(nil, x.fresh, current)
	x.fresh = x.fresh[:0]
	for n := len(x.trees); n > 0 && (n > stale || len(x.trees[n-1].leaves) <= 2*len(leaves)); n-- {
		leaves, x.trees = keep(leaves, x.trees[n-1].leaves, current), x.trees[:n-1]
	}
	if len(leaves) > 0 {
		x.trees = append(x.trees, newTree(leaves, now))
	}
}

// overlap tells whether two stretches can meet while both last.
func overlap(a, b *stretch) bool {
	t0, t1 := max(a.from, b.from), min(a.to, b.to)
	if t0 > t1 {
		return false
	}
	aBounds, bBounds := a.bounds(b.at.T), b.bounds(b.at.T)
	return aBounds.meets(&bBounds, t0-rounding(t0, 1), t1+rounding(t1, 1))
}

func (x *index) search(q *stretch, now float64, current func(*stretch) bool, found func(*stretch)) {
	x.tidy(now, current)
	for i := range x.trees {
		x.trees[i].visits += x.trees[i].search(q, func(s *stretch) {
			if current(s) {
				found(s)
			}
		})
	}
	for i := range x.fresh {
		if s := &x.fresh[i]; current(s) && overlap(s, q) {
			found(s)
		}
	}
}
