package sim

import (
	"iter"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// A solid intrudes on a sheet if it meets some of its rays, but none of the three that were traced. In the solid's own
// coordinates the sheet is a surface. Where nothing bends or turns that is flat, and a point of both is found in closed
// form. Elsewhere the sheet is halved until it is flat, or clear of the solid. This search only says which ray to
// trace next: what that ray meets is for its route to say.

// findIntrusion gives a ray of a sheet at which to cut it, or nil if no solid intrudes.
func (c *scan) findIntrusion(rays sheet, hulls []hull) *route {
	var near []sweep.Box
	for i := range hulls {
		h := &hulls[i]
		query := h.box
		query.From = max(query.From, c.scope.since)
		if query.From > query.To {
			continue
		}

		near = near[:0]
		c.s.searchOpaque(&query, func(box *sweep.Box) {
			if c.s.Spend(c.light.owner(), 1) && h.mayMeet(box) && c.light.stopsAt(c.s, box.Ref) {
				near = append(near, *box)
			}
		})

		for j := range near {
			search := intrusion{s: c.s, spender: c.light.owner(), box: &near[j], graze: minGraze}
			for found := range search.findings(h, query.From) {
				if cut := c.cutFor(rays, &search, found); cut != nil {
					return cut
				}
			}
		}
	}
	return nil
}

// mayTouch tells whether a body, while in its present box, may come to meet any ray in a hull that it does not yet.
func (s *Sim) mayTouch(r Ref, h *hull) bool {
	search := intrusion{s: s, spender: r, box: &s.Body(r).box, graze: -minGraze}
	for range search.findings(h, s.Now) {
		return true
	}
	return false
}

// An intrusion is the search for one by a body, while that is in one of its boxes.
type intrusion struct {
	s       *Sim
	spender Ref
	box     *sweep.Box
	graze   float64 // a touch must be so deep; if this is negative, what comes so near counts

	locator        // on the version and the piece that are being searched
	tenure  tenure // of that piece
	solid   *shape.Solid
}

// A finding is a patch that touches a solid, or one that may and is too wide to tell.
type finding struct {
	patch patch
	touch
	tooWide bool
}

// findings searches a hull's patch for each solid, on each piece that the shape may follow from a world time on.
func (n *intrusion) findings(h *hull, since float64) iter.Seq[finding] {
	return func(yield func(finding) bool) {
		body := n.s.Body(n.box.Ref)
		from := max(n.box.From, h.box.From, since)
		to := max(from, min(n.box.To, h.box.To))
		n.tenure.hole = n.s.Hole
		if body.IsRigid() {
			n.body = body
			n.tenure.start, n.tenure.end = spacetime.Everywhere, spacetime.Nowhere
			n.onPieces(h, from, to, yield)
			return
		}

		first, last := body.Versions(from, to)
		for k := first; k <= last; k++ {
			version := body.Version(k)
			n.body = &version.Body
			n.tenure.start, n.tenure.end = version.Start, version.End
			if !n.onPieces(h, from, to, yield) {
				return
			}
		}
	}
}

// onPieces is findings for the present version of the body, between two world times. It tells whether to go on.
func (n *intrusion) onPieces(h *hull, from, to float64, yield func(finding) bool) bool {
	p, form := h.patch, n.body.Form
	ends := p.legs[1]
	first, last := n.body.PiecesAround(from, to, form.Radius)
	for i := first; i <= last; i++ {
		piece, _ := n.body.Path.Piece(i)
		n.locator = n.body.locatorOn(piece)
		n.tenure.bound(n.body, i, first, last, n.s.Body(n.box.Ref).foreseenUntil())
		if n.box.Ref != ends.meetsBody && n.wholeShapeMisses(h) {
			continue
		}
		for j := range form.Solids {
			n.solid = &form.Solids[j]
			isLeft := n.solid == ends.leaves && n.box.Ref == ends.leavesBody
			isMet := n.solid == ends.meets && n.box.Ref == ends.meetsBody
			mayHideOthers := isMet && !isLeft && (!n.startsAlike(p.legs) || !n.passesCutsAlike(p.legs))
			if mayHideOthers && !yield(finding{patch: p, tooWide: true}) {
				return false
			}
			if isLeft || isMet {
				continue
			}
			if found, ok := n.search(p, 0); ok && !yield(found) {
				return false
			}
		}
	}
	return true
}

// wholeShapeMisses rules the present piece out for all the solids at once. What a steered player carries has a new
// version at each tick, and so hundreds of pieces in each box.
func (n *intrusion) wholeShapeMisses(h *hull) bool {
	n.s.Spend(n.spender, 1)
	if isSteady := n.piece.Curve == nil && n.s.Hole == nil; isSteady && !n.isWithinReach(h) {
		return true
	}
	widestGraze := min(n.graze*n.body.Form.Radius, 0)
	return n.tenure.excludes(h, widestGraze)
}

// foreseenUntil is the world time up to which light is tried against the body: the end of its box, if it still has one.
func (b *Body) foreseenUntil() float64 {
	if b.box.From == forever {
		return forever
	}
	return b.box.To
}

// search gives the first finding along a patch, for the present solid and piece.
func (n *intrusion) search(p patch, depth int) (finding, bool) {
	const maxDepth = 60 // by here a patch is shorter than the rounding of its leg

	events := p.events()
	bound := newHull(&events)
	if depth > maxDepth || !n.s.Spend(n.spender, stepsPerPatch) || !bound.mayMeet(n.box) {
		return finding{}, false
	}
	if n.tenure.excludes(&bound, n.grazeLength()) || n.isTooFarToCome(&bound) {
		return finding{}, false
	}

	size := spansOf(&events)
	if n.isShort(&bound, size) {
		if !n.isWithinReach(&bound) {
			return finding{}, false
		}
		if points, ok := n.inUnitSpace(&events, size); ok {
			bends := n.bendsOf(&points, &events)
			if n.isClear(&points, bends) || n.jumpsOverSolid(&points, bends, size) {
				return finding{}, false
			}
			at, touches := n.findTouch(&points, bends)
			switch {
			case touches:
				at, isTelling := n.tellingTouch(p, &points, at)
				if isTelling || size.longest() <= max(n.grazeLength(), timeTolerance(bound.box.To, 0)) {
					return finding{patch: p, touch: at}, true
				}
			case bends.isFlat() || n.sharesSurface(p, &points):
				return finding{}, false
			default:
				size = n.toHalve(&points, bends, size)
			}
		}
	}

	if size.across > size.along {
		return finding{patch: p, tooWide: true}, true
	}
	near, far := p.halves()
	if found, ok := n.search(near, depth+1); ok {
		return found, true
	}
	return n.search(far, depth+1)
}

// grazeLength is the graze across the solid's thinnest side, in metres.
func (n *intrusion) grazeLength() float64 {
	return n.graze * min(n.solid.Half.X, n.solid.Half.Y, n.solid.Half.Z)
}

// minStep bounds the work where the body's motion is very sharp, or beyond its horizon.
func (n *intrusion) minStep() float64 {
	const stepsPerRadius = 64
	return n.body.Form.Radius / stepsPerRadius
}

// maxStep is that of the body's motion near a world time.
func (n *intrusion) maxStep(t float64) float64 { return max(n.body.maxStep(n.piece, t), n.minStep()) }

// isShort tells whether the body's motion is nearly a parabola across a patch, and along it.
func (n *intrusion) isShort(bound *hull, spans excess) bool {
	return spans.longest() <= min(n.maxStep(bound.box.From), n.maxStep(bound.box.To))
}

// isTooFarToCome tells whether a shape on a sharp bend could not reach a patch even at the speed of light. Without that
// bound, every patch in its vast box would be halved until it is short.
func (n *intrusion) isTooFarToCome(bound *hull) bool {
	if !n.nonRigid {
		return false
	}
	from, to := bound.box.From, bound.box.To
	middle, _ := n.piece.Motion((from + to) / 2)
	reach := n.body.Form.Radius + (to-from)/2
	return !bound.mayMeet(&sweep.Box{From: from, To: to, At: middle, Half: spacetime.Diagonal(reach)})
}

// isWithinReach tells whether the shape may reach a short patch. Its own box allows for far more than this piece.
func (n *intrusion) isWithinReach(bound *hull) bool {
	from, to := bound.box.From, bound.box.To
	middle, u := n.piece.Motion((from + to) / 2)
	box := sweep.Box{From: from, To: to, At: middle, Beta: u.Beta()}
	reach := n.body.Reach(n.piece, middle.T, u, n.nonRigid)

	if n.piece.Curve != nil && to > from {
		start, _ := n.piece.Motion(from)
		end, _ := n.piece.Motion(to)
		box.Beta = end.Sub(start).Beta()
		reach += bend(start.S, middle.S, end.S).Len()
	}
	box.Half = spacetime.Diagonal(reach)
	return bound.mayMeet(&box)
}

// inUnitSpace takes a short patch's events into the solid's unit space. It fails if too much of the body's time passes
// along the instants of its rest frame, or if some event lies in none of those.
func (n *intrusion) inUnitSpace(events *grid[Vec4], spans excess) (points grid[Vec3], ok bool) {
	const maxSteps = 4 // one across the patch and one along it, each of which the body's frame may double

	isSmallest := spans.longest() <= n.minStep()
	earliest, latest := forever, -forever
	for ray := range events {
		for column, event := range events[ray] {
			located := n.locate(event)
			if !located.valid && !isSmallest {
				return points, false
			}
			points[ray][column] = n.solid.UnitFromRest(located.point)
			earliest = min(earliest, located.centreTime)
			latest = max(latest, located.centreTime)
		}
	}
	return points, isSmallest || latest-earliest <= maxSteps*n.maxStep(earliest)
}

// sharesSurface tells whether the solid's surface coincides with that on which the rays end, as a copy's does. Halving
// would never part the two.
func (n *intrusion) sharesSurface(p patch, points *grid[Vec3]) bool {
	if _, seemsMet := n.meetsRays(points); seemsMet || p.to < 1 || n.graze < 0 {
		return false
	}
	for ray := range points {
		if end := points[ray][2]; !n.solid.Near(end, end, minGraze) {
			return false
		}
	}
	return true
}
