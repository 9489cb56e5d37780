package shadow

import (
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
)

// gather adds to the image's casters all that may shade it from one lamp, to which it has this beam.
func (l *Lighter) gather(lampIndex int, b *beam) {
	l.hullBeam.region = nil
	add := func(c *caster) { l.casters = append(l.casters, c) }

	lamp := &l.lighting.lamps[lampIndex]
	hasCompanions := l.gatherCompanions(lampIndex, b, add)
	isAtRest := l.image.Motion.IsZero()
	if !hasCompanions || !isAtRest {
		l.search(&l.lighting.resting, lampIndex, b, add)
	}
	if l.hasAlmanac(lamp) {
		l.gatherEclipses(lampIndex, b, hasCompanions, add)
	} else {
		l.search(lamp.movers, lampIndex, b, add)
	}
	if l.ground.exists {
		l.gatherChangingOnGround(lampIndex, b, add)
	} else {
		l.search(&l.lighting.changing, lampIndex, b, add)
	}
}

// hasHull tells whether the image's chart gives the events of its whole solid.
func (l *Lighter) hasHull() bool { return l.image.TimeSlice == nil && l.poseGivesEvents() }

// beamFromHull goes from all of the image's solid, which must have a hull, to the lamp at hand.
func (l *Lighter) beamFromHull(lampIndex int) *beam {
	if l.hullBeam.region == nil {
		l.hull.setToHull(l.scene.Observer.Event, l.image, &l.chart)
		l.hullBeam = l.beamTo(&l.lighting.lamps[lampIndex], &l.hull)
	}
	return &l.hullBeam
}

// search finds the casters in an index that may shade a beam.
func (l *Lighter) search(index *sim.CasterIndex, lampIndex int, b *beam, found func(*caster)) {
	if index.Empty() {
		return
	}
	store := &l.cache.casterStore // for good
	if index == &l.lighting.changing {
		store = &l.changing // for this frame
	}

	for _, r := range l.bodiesNear(index, l.narrower(b, lampIndex)) {
		l.searchBody(r, store, lampIndex, b, found)
	}
}

// narrower is a beam from the image's box or, if that is much the wider, the one from its hull.
func (l *Lighter) narrower(b *beam, lampIndex int) *beam {
	const hullInRadii = 3 // its radius is at most 1 + √3 of the solid's, if that is at rest
	if l.hasHull() && b.radius > hullInRadii*l.image.Solid.Radius()*l.image.FirstPose.U.T {
		return l.beamFromHull(lampIndex)
	}
	return b
}

// searchBody finds those of a body's casters, which are kept in a store, that may shade a beam.
func (l *Lighter) searchBody(r sim.Ref, store *casterStore, lampIndex int, b *beam, found func(*caster)) {
	body := l.scene.World.Body(r)
	isOnlyOwnSolid := len(body.Form.Solids) == 1 && l.isOwnSolid(body, &body.Form.Solids[0]) && !l.mayHaveJump(body)
	if isOnlyOwnSolid || (len(body.Form.Solids) > 1 && l.missesWhole(body, b, lampIndex)) {
		return
	}
	casters := l.castersOf(r, lampIndex, store)
	l.sift(store.casters[casters.start:casters.end], b, found)
}

// missesWhole is a quick test that a steady body of many solids throws no shadow on the image, which has a beam.
func (l *Lighter) missesWhole(body *sim.Body, b *beam, lampIndex int) bool {
	return b.missesSteady(body) || (b.toSun && l.hasHull() && l.beamFromHull(lampIndex).missesSteady(body))
}

// sift finds those of a body's casters that may shade a beam from the whole image.
func (l *Lighter) sift(casters []caster, b *beam, found func(*caster)) {
	const (
		largeImage = 200 // pixels across: it is sure to be cut up, and its casters tested again
		tinyImage  = 16  // pixels in all: the shader tests a caster sooner than Go could have a second look
	)
	roughly := l.image.Box.Side() > largeImage
	isTiny := b.region == &l.whole && l.image.Box.Area() <= l.lighting.grain.Area(tinyImage)

	for i := range casters {
		c := &casters[i]
		if l.isOwnSolid(c.body, c.solid) || b.missesBall(c.centre, c.radius) {
			continue
		}
		if mayShade, _ := c.mayShade(b, roughly); mayShade && (isTiny || l.mayShadeSolid(c, b)) {
			found(c)
		}
	}
}

// mayShadeSolid is a second test of a caster. A beam from the image's box holds much that is beside or within the
// solid, such as the ground under it, and one from the solid's hull does not.
func (l *Lighter) mayShadeSolid(c *caster, fromBox *beam) bool {
	if c.solid == nil {
		return true
	}
	b := fromBox
	if l.hasHull() {
		b = l.beamFromHull(c.lamp)
	}
	return b.mayMeet(&c.placement, c.solid.Primitive)
}

// bodiesNear lists, in order and once each, those in an index that may come near a beam. The list is valid until the
// next call.
func (l *Lighter) bodiesNear(index *sim.CasterIndex, b *beam) []sim.Ref {
	// The index takes one ray of light, with a reach that must hold all the others.
	fromLamp := b.centre.Sub(b.firstEnd.Add(b.lastEnd).Scale(0.5))
	lampTravel := b.lastEnd.Sub(b.firstEnd)
	distance := fromLamp.S.Len()
	length := min(distance+lampTravel.T, l.lighting.horizon)
	reach := b.radius + b.slack + lampTravel.S.Len() + math.Abs(fromLamp.T-distance)

	l.found = l.found[:0]
	index.Search(b.centre, fromLamp.S.Unit(), length, reach, func(r sim.Ref) { l.found = append(l.found, r) })
	slices.Sort(l.found)
	return slices.Compact(l.found)
}

// mayHaveJump tells whether the image is a steady time slice of a body that does not keep one velocity.
func (l *Lighter) mayHaveJump(body *sim.Body) bool {
	_, inertial := body.Path.AsInertial()
	return !inertial && l.image.TimeSlice != nil && l.image.TimeSlice.Sway == 0
}

// isOwnSolid tells whether a solid is the image's, and cannot shade itself: it is convex, and seen from outside.
func (l *Lighter) isOwnSolid(body *sim.Body, solid *shape.Solid) bool {
	im := l.image
	if solid != im.Solid || im.Body == sim.Nobody || body != l.scene.World.Body(im.Body) || solid.Mesh != nil {
		return false
	}
	if im.TimeSlice != nil {
		return !im.TimeSlice.Inside && !im.TimeSlice.Cones.Exist() // a torn one is not convex
	}
	return !solid.Primitive.Contains(im.Eye)
}
