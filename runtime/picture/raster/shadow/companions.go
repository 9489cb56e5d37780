package shadow

import (
	"slowlight/runtime/physics/sim"
)

// A fixed body's companions are the fixed bodies that have its velocity, itself among them. Under a lamp that keeps its
// place in their frame, their shadows on each other never change, and so each solid's list of them is kept.

// gatherCompanions finds those of the image's companions that may shade a beam. It fails if no list of them is kept.
func (l *Lighter) gatherCompanions(lampIndex int, b *beam, found func(*caster)) bool {
	index := l.indexOfCompanions(&l.lighting.lamps[lampIndex])
	im, cache := l.image, &l.cache
	if index == nil || index.Empty() || im.Solid.Primitive.Contains(im.Eye) { // only from inside does it shade itself
		return false
	}

	key := solidUnderLamp{body: im.Body, solid: im.Solid, lamp: lampIndex}
	list, ok := cache.bySolid[key]
	if !ok {
		if len(cache.listed) > mostListed {
			return false
		}
		list.start = int32(len(cache.listed))
		l.search(index, lampIndex, l.beamFromHull(lampIndex), func(c *caster) {
			if l.movesWithImage(c.body) {
				cache.listed = append(cache.listed, c.index)
			}
		})
		list.end = int32(len(cache.listed))
		cache.bySolid[key] = list
	}

	for _, i := range cache.listed[list.start:list.end] {
		if c := &cache.casters[i]; !b.missesBall(c.centre, c.radius) {
			found(c)
		}
	}
	return true
}

// indexOfCompanions is the one that holds the image's. It is nil if their shadows may change, and for a mover of one
// solid, which seldom has any.
func (l *Lighter) indexOfCompanions(lamp *lamp) *sim.CasterIndex {
	switch {
	case l.image.Fixed == nil || !lamp.keepsPlace || !l.hasHull():
		return nil
	case l.image.Motion.IsZero():
		return &l.lighting.resting
	case l.hasAlmanac(lamp) && l.image.Fixed.Solid == nil:
		return lamp.movers
	}
	return nil
}

// movesWithImage tells whether a fixed body has the image's velocity.
func (l *Lighter) movesWithImage(body *sim.Body) bool {
	const rounding = 1e-14 // by which a rider's celerity may differ from its carrier's, as a share
	state, _ := body.Path.AsInertial()
	celerity := l.image.FirstPose.U.S
	return state.U.S.Sub(celerity).Len() <= rounding*celerity.Len()
}
