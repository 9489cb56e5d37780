package shadow

import (
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
)

// An eclipse is the phases of a sun's light at which one fixed body may shade another.
type eclipse struct {
	from, to float64
	casters  span // of the body that shades, in the cache
}

// An almanac foretells a fixed body's eclipses by those that move, between two phases of one sun. Searching a crowd
// for them is dear, and this way it is done only once in many frames.
type almanac struct {
	from, to float64
	eclipses []eclipse // in the order of the bodies
}

// hasAlmanac tells whether the image can have one for a lamp.
func (l *Lighter) hasAlmanac(lamp *lamp) bool {
	return lamp.isSun && !lamp.movers.Empty() && l.scene.Contracts() && l.image.Fixed != nil
}

// gatherEclipses adds to the image's casters the fixed bodies that move, and may shade its beam to a sun. It
// leaves out the image's companions, if it has those already.
func (l *Lighter) gatherEclipses(lampIndex int, b *beam, hasCompanions bool, found func(*caster)) {
	movers := l.lighting.lamps[lampIndex].movers
	middle, spread := movers.Phase(b.centre), 0.0
	for _, edge := range b.edges {
		spread += math.Abs(movers.Phase(edge))
	}
	from, to := middle-spread, middle+spread

	known := l.cache.almanacOf(l.image.Body, lampIndex)
	if isCovered := known.from <= from && to < known.to; !isCovered {
		l.foretell(known, lampIndex, from, to)
	}

	l.due = l.due[:0]
	for _, e := range known.eclipses {
		if e.from <= to && e.to >= from && e.casters.start < e.casters.end {
			l.due = append(l.due, e.casters)
			l.prefetch(&l.cache.casters[e.casters.start])
		}
	}
	for _, due := range l.due {
		casters := l.cache.casters[due.start:due.end]
		isFound := hasCompanions && l.movesWithImage(casters[0].body)
		if !isFound && (len(casters) == 1 || !l.missesWhole(casters[0].body, b, lampIndex)) {
			l.sift(casters, b, found)
		}
	}
}

// prefetch reads a number from each cache line of a caster. A crowd's casters lie all over the memory, and if they are
// asked for together, they arrive together.
func (l *Lighter) prefetch(c *caster) {
	p := &c.placement
	l.prefetched += float64(c.index) + p.rows[0].T + p.rows[2].T + p.offset.X +
		c.prism[0].half + c.prism[1].half + c.prism[2].half + c.prism[3].half
}

// foretell fills an almanac for the image's body, from a little before some phases until well after them.
func (l *Lighter) foretell(a *almanac, lampIndex int, from, to float64) {
	// In the body's radii. Bodies look ahead by different spans, so that few almanacs run out in one frame.
	const (
		behind     = 3
		leastAhead = 12
		spans      = 23
		// A search costs little more for a longer span. But the first picture, and one after a jump, searches for all.
		onceRunOut = 3
	)
	lamp, body := &l.lighting.lamps[lampIndex], l.scene.World.Body(l.image.Body)
	radius := body.Drawn().Radius
	ahead := float64(leastAhead+l.image.Body%spans) * radius
	if hasRunOut := a.from <= from && from < a.to; hasRunOut {
		ahead *= onceRunOut
	}
	a.from = from - behind*radius
	a.to = to + ahead

	l.foretold = l.foretold[:0]
	state, _ := body.Path.AsInertial()
	lamp.movers.Eclipses(&state, radius, a.from, a.to, func(r sim.Ref, from, to float64) {
		l.foretold = append(l.foretold, eclipseBy{body: r, from: from, to: to})
	})
	slices.SortFunc(l.foretold, func(a, b eclipseBy) int { return int(a.body - b.body) })

	a.eclipses = slices.Grow(a.eclipses[:0], len(l.foretold))
	for _, e := range l.foretold {
		casters := l.castersOf(e.body, lampIndex, &l.cache.casterStore)
		a.eclipses = append(a.eclipses, eclipse{from: e.from, to: e.to, casters: casters})
	}
}

// An eclipseBy is an eclipse whose casters have yet to be found.
type eclipseBy struct {
	body     sim.Ref
	from, to float64
}
