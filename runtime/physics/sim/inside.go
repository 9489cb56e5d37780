package sim

import (
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// Light that starts inside a shape leaves it unhindered, but is stopped if it comes back in. So where a sheet starts
// inside one, its touching a solid does not tell whether its rays are stopped.

// startsOf gives where three rays start, in the coordinates of the form. It fails if they are surely outside it.
func (n *intrusion) startsOf(legs [3]*leg) (starts [3]Vec3, ok bool) {
	return n.pointsOf([3]Vec4{legs[0].streak.From, legs[1].streak.From, legs[2].streak.From})
}

// pointsOf is startsOf for any three events.
func (n *intrusion) pointsOf(events [3]Vec4) (points [3]Vec3, ok bool) {
	const farRadii = 8 // so far off, the instants of an accelerating body's frame may cross

	for i, event := range events {
		located := n.locate(event)
		isFar := n.piece.Curve != nil && located.point.Len() > farRadii*n.body.Form.Radius
		if isFar || !located.valid {
			return points, false
		}
		points[i] = located.point
	}
	return points, true
}

// solidHolds tells whether an event is inside the solid, as startsOnOneSide judges that.
func (n *intrusion) solidHolds(event Vec4) bool {
	return n.holds(n.solid.UnitFromRest(n.locate(event).point))
}

// startsOnOneSide tells whether all the rays between three start inside the solid, or all outside it.
func (n *intrusion) startsOnOneSide(legs [3]*leg) bool {
	if !hasInside(n.solid) {
		return true
	}
	starts, ok := n.startsOf(legs)
	if !ok {
		return true
	}
	arc := newUnitArc(n.solid, starts)
	return arc.staysInside() || arc.staysOutside()
}

// passesCutsAlike tells whether all the rays between three pass each cut of the tenure, which is a light cone or a
// joint, on one side of the solid's surface. A ray is stopped at a cut if it is outside the shape before, and inside
// the one after. Those rays may be few, and like no others near them.
func (n *intrusion) passesCutsAlike(legs [3]*leg) bool {
	if !hasInside(n.solid) || n.graze < 0 || n.s.Hole != nil {
		return true
	}
	for _, cone := range [2]spacetime.Cone{n.tenure.start, n.tenure.end} {
		enters := func(ray spacetime.Piece) float64 { return ray.Enters(cone, ray.From, forever) }
		if cone.Exists() && !n.passOnOneSide(legs, enters) {
			return false
		}
	}
	for _, joint := range n.tenure.instants[:n.tenure.joints] {
		passes := func(ray spacetime.Piece) float64 { return ray.SimultaneousTime(joint.through, joint.frame) }
		if !n.passOnOneSide(legs, passes) {
			return false
		}
	}
	return true
}

// passOnOneSide is passesCutsAlike for one cut, which a straight ray's line passes at some world time. It holds too if
// no leg has the cut on its way, or all pass that within a graze of each other.
func (n *intrusion) passOnOneSide(legs [3]*leg, timeOfCut func(ray spacetime.Piece) float64) bool {
	var events [3]Vec4
	areAllEarly, areAllLate, areAllFinite := true, true, true
	for i, l := range legs {
		t := timeOfCut(l.streak.piece())
		areAllEarly = areAllEarly && t < l.streak.From.T
		areAllLate = areAllLate && t > l.until+n.body.tieSpan(l.until)
		areAllFinite = areAllFinite && math.Abs(t) < forever
		events[i] = l.streak.At(t)
	}
	if areAllEarly || areAllLate {
		return true
	}
	if !areAllFinite { // some lines never enter the cone, and must be parted from those that do so on their way
		return !n.isWiderThanGraze(legs)
	}

	points, ok := n.pointsOf(events)
	if !ok {
		return true
	}
	arc := newUnitArc(n.solid, points)
	return arc.last.Sub(arc.first).Len() <= minGraze || arc.staysInside() || arc.staysOutside()
}

// isWiderThanGraze tells whether some rays lie so far apart that one between them could meet the solid unseen.
func (n *intrusion) isWiderThanGraze(legs [3]*leg) bool {
	events := patch{legs: legs, to: 1}.events()
	return spansOf(&events).across > n.grazeLength()
}

// startsAlike is startsOnOneSide for the solid that stops the three rays. Where they start inside it on this piece, the
// shape may follow the piece for only some of the rays between.
func (n *intrusion) startsAlike(legs [3]*leg) bool {
	if !hasInside(n.solid) || n.graze < 0 {
		return true
	}
	var events grid[Vec4]
	for ray, l := range legs {
		events[ray] = [3]Vec4{l.streak.From, l.streak.From, l.streak.From}
	}
	if bound := newHull(&events); !bound.mayMeet(n.box) || n.tenure.excludes(&bound, n.grazeLength()) {
		return true
	}

	starts, ok := n.startsOf(legs)
	if !ok {
		return true
	}
	arc := newUnitArc(n.solid, starts)
	return arc.staysOutside() || (arc.staysInside() && n.tenure.holds(events[0][0]) && n.tenure.holds(events[2][0]))
}

// keepsBurial tells whether the rays between three, if they start inside the shape, are like them in where they enter a
// further solid of it: buried in another, which does not stop them, or in the open.
func (n *intrusion) keepsBurial(legs [3]*leg) bool {
	form := n.body.Form
	if len(form.Solids) == 1 || !n.s.Body(n.box.Ref).Contains(legs[1].streak.From) {
		return true
	}
	starts, ok := n.startsOf(legs)
	if !ok || solidHolding(form, starts[1]) == nil {
		return true
	}

	// The solid that stops the rays is not searched, so it is judged along with the one that they start in.
	entered := n.solid
	if solidHolding(form, starts[1]) == n.solid && legs[1].meetsBody == n.box.Ref {
		entered = legs[1].meets
	}
	start := entered.UnitFromRest(starts[1])
	if entered.Near(start, start, minGraze) { // it is left, and not entered
		return true
	}

	var entries [3]Vec3
	for i, l := range legs {
		entries[i], ok = n.entryInto(entered, l)
		if !ok {
			return entered != n.solid // what stops the rays, and is not met here, does so on another piece
		}
	}
	var others []unitArc
	for i := range form.Solids {
		if solid := &form.Solids[i]; solid != entered && hasInside(solid) {
			others = append(others, newUnitArc(solid, entries))
		}
	}
	mayBury := func(arc unitArc) bool { return !arc.staysOutside() }
	return slices.ContainsFunc(others, unitArc.staysInside) || !slices.ContainsFunc(others, mayBury)
}

// entryInto gives the point of the form at which a leg enters one of its solids, buried or not.
func (n *intrusion) entryInto(solid *shape.Solid, l *leg) (Vec3, bool) {
	from, until := l.streak.From.T, l.until+n.body.tieSpan(l.until)
	c := crossing{
		locator:  n.locator,
		form:     &shape.Form{Solids: []shape.Solid{*solid}, Radius: n.body.Form.Radius},
		line:     Line{Origin: l.streak.From, Along: Vec4{T: 1, S: l.streak.Beta}, Zero: from},
		payer:    payer{sim: n.s, body: n.spender},
		earliest: from,
		limit:    until,
	}
	if l.streak.Geodesic != nil {
		c.curve = new(l.streak.piece())
	}
	c.search(from, until)
	return solid.RestFromUnit(c.hit.Unit), c.found
}

// hasInside is false for a plate and a mesh.
func hasInside(solid *shape.Solid) bool { return solid.Mesh == nil && solid.Primitive != shape.Plate }

// A unitArc is a path that is nearly a parabola, in the unit space of a solid that is shrunk by a graze.
type unitArc struct {
	primitive   shape.Primitive
	first, last Vec3
	stray       float64 // from its chord
}

// newUnitArc is the path through three points of a form.
func newUnitArc(solid *shape.Solid, points [3]Vec3) unitArc {
	for i, point := range points {
		points[i] = solid.UnitFromRest(point).Scale(1 + minGraze)
	}
	arc := unitArc{primitive: solid.Primitive, first: points[0], last: points[2]}
	if stray := bend(points[0], points[1], points[2]).Len(); stray > minGraze {
		arc.stray = stray
	}
	return arc
}

func (a unitArc) staysInside() bool {
	return a.primitive.ContainsDeep(a.first, a.stray) && a.primitive.ContainsDeep(a.last, a.stray)
}

func (a unitArc) staysOutside() bool { return !a.primitive.Near(a.first, a.last, a.stray) }
