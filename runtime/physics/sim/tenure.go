package sim

import (
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// A tenure is where steady light can meet a shape on one piece of one version: in that phase, while the body is alive,
// and no later than its box foresees. An intrusion takes the piece to go on for ever, so it may find a touch outside.
type tenure struct {
	hole       *spacetime.Hole
	start, end spacetime.Cone
	instants   []instant
	joints     int // how many of those, from the first, are the joints of the piece
}

// An instant of a frame bounds a tenure, which lies on one side of it.
type instant struct {
	through, frame Vec4
	side           float64 // before or after
}

// depthOf is the world time by which an event lies on the tenure's side of the instant.
func (i instant) depthOf(event Vec4) float64 {
	return i.side * event.Sub(i.through).Dot(i.frame) / i.frame.T
}

// bound sets the instants of the tenure, for piece i among those from first to last of a rigid body.
func (t *tenure) bound(b *Body, i, first, last int, foreseenUntil float64) {
	t.instants = t.instants[:0]
	add := func(side float64, through, frame Vec4) {
		t.instants = append(t.instants, instant{through: through, frame: frame, side: side})
	}

	if i > first {
		joint, frame := b.Joint(i)
		add(after, joint, frame)
	}
	if i < last {
		joint, frame := b.Joint(i + 1)
		add(before, joint, frame)
	}
	t.joints = len(t.instants)
	if b.Born > -forever {
		born, frame := b.instantAt(b.Born)
		add(after, born, frame)
	}
	if b.Ends < forever {
		ends, frame := b.instantAt(b.Ends)
		add(before, ends, frame)
	}
	if foreseenUntil < forever {
		add(before, Vec4{T: foreseenUntil}, spacetime.AtRest)
	}
}

// holds tells whether an event is in the tenure.
func (t *tenure) holds(event Vec4) bool {
	isBeyond := func(i instant) bool { return i.depthOf(event) < 0 }
	return t.start.Holds(t.hole, event) && !t.end.Holds(t.hole, event) && !slices.ContainsFunc(t.instants, isBeyond)
}

// excludes tells whether nothing in a hull lies deeper in the tenure than a graze, which is a length.
func (t *tenure) excludes(h *hull, graze float64) bool {
	margin := h.slack - graze

	// The hull is clipped by each bound in turn, since two together may leave nothing where each leaves something.
	corners := h.corners[:]
	for _, i := range t.instants {
		corners = i.clip(corners, margin)
	}

	// A cone may pass between corners that are all outside it, so a plane that touches it stands for it.
	hasStarted := func(corner Vec4) bool { return t.start.Holds(t.hole, corner.Plus(margin, spacetime.AtRest)) }
	switch {
	case t.hole != nil && !slices.ContainsFunc(corners, hasStarted):
		return true
	case t.hole == nil && t.start.Exists():
		outwards := h.box.At.S.Sub(t.start.Apex.S).Unit()
		corners = instant{through: t.start.Apex, frame: spacetime.Null(outwards), side: after}.clip(corners, margin)
	}

	// A cone is convex, so it holds all between corners that it holds.
	lasts := func(corner Vec4) bool { return !t.end.Holds(t.hole, corner.Plus(-margin, spacetime.AtRest)) }
	return !slices.ContainsFunc(corners, lasts)
}

// clip gives corners for the part of a convex hull that lies on the tenure's side of the instant, or within a margin.
func (i instant) clip(corners []Vec4, margin float64) (kept []Vec4) {
	isBeyond := func(corner Vec4) bool { return i.depthOf(corner) < -margin }
	if !slices.ContainsFunc(corners, isBeyond) {
		return corners
	}

	for _, inner := range corners {
		if isBeyond(inner) {
			continue
		}
		kept = append(kept, inner)
		for _, outer := range corners {
			if isBeyond(outer) {
				share := (i.depthOf(inner) + margin) / (i.depthOf(inner) - i.depthOf(outer))
				kept = append(kept, inner.Plus(share, outer.Sub(inner)))
			}
		}
	}
	return kept
}
