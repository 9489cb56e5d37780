package scene

import (
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// keeping holds what stays from frame to frame.
type keeping struct {
	world *world.World
	off   Effects
	fixed store
	// Those of its casters that are at rest between a solid at rest and a lamp that keeps its place.
	lists  map[receiver][2]int // where each starts and ends
	listed []int32
}

// A store holds the casters of bodies.
type store struct {
	casters []caster
	firsts  map[[2]int32]int // by body and lamp
}

func (s *store) reset() {
	if s.casters = s.casters[:0]; s.firsts == nil {
		s.firsts = map[[2]int32]int{}
	}
	clear(s.firsts)
}

// renew starts a frame.
func (k *keeping) renew(s *Scene) {
	if k.world != s.World || k.off != s.Off&Contraction || len(s.fixed) > mostKept {
		if k.world, k.off, k.listed = s.World, s.Off&Contraction, k.listed[:0]; k.lists == nil {
			k.lists = map[receiver][2]int{}
		}
		clear(k.lists)
		k.fixed.reset()
	}
}

type receiver struct {
	body  sim.Ref
	solid *shape.Solid
	lamp  int
}

// These bound the memory. With more fixed bodies nothing is kept.
const mostKept, mostListed = 10_000, 1 << 21

// gather lists what may shade the whole image from one lamp.
func (l *Lighter) gather(lamp int, b *beam) {
	l.tight.region = nil
	add := func(c *caster) { l.casters = append(l.casters, c) }
	if list, ok := l.stillCasters(lamp, b); ok {
		for _, i := range list {
			if c := &l.kept.fixed.casters[i]; !b.passes(c.centre, c.radius) {
				add(c)
			}
		}
	} else {
		l.search(&l.still, lamp, b, add)
	}
	l.search(l.Lamps[lamp].steady, lamp, b, add)
	l.search(&l.passing, lamp, b, add)
}

// stillCasters lists the casters at rest, unless they may differ from one frame to the next.
func (l *Lighter) stillCasters(lamp int, b *beam) ([]int32, bool) {
	im, k := l.image, &l.kept
	if len(l.fixed) > mostKept || !l.Lamps[lamp].stays || !l.hasHull() || !im.Motion.IsZero() || im.Solid.Primitive.Contains(im.Eye) { // from inside, it shades itself
		return nil, false
	}
	key := receiver{im.Body, im.Solid, lamp}
	list, ok := k.lists[key]
	if !ok {
		if im.Body == sim.Nobody || len(k.listed) > mostListed || !l.isStill(im) {
			return nil, false
		}
		list[0] = len(k.listed)
		l.search(&l.still, lamp, l.hullBeam(lamp, b), func(c *caster) { k.listed = append(k.listed, c.number) })
		list[1] = len(k.listed)
		k.lists[key] = list
	}
	return k.listed[list[0]:list[1]], true
}

// isStill tells whether an image is of a body's own solid, and not of a mark on it, and whether that body never moves.
func (l *Lighter) isStill(im *Image) bool {
	b := l.World.Body(im.Body)
	_, ok := isFixed(b)
	for i := range b.Drawn().Solids {
		if im.Solid == &b.Drawn().Solids[i] {
			return ok
		}
	}
	return false
}

func (l *Lighter) hasHull() bool {
	return l.image.TimeSlice == nil && l.Delayed() && l.Off&Contraction == 0
}

// hullBeam is the beam to all of the image's solid, if that can be had, and otherwise b.
func (l *Lighter) hullBeam(lamp int, b *beam) *beam {
	if !l.hasHull() {
		return b
	} else if l.tight.region == nil {
		l.hull = l.Optics.hull(l.image, &l.chart)
		l.tight = l.beam(&l.Lamps[lamp], &l.hull)
	}
	return &l.tight
}

// search finds those of some bodies that meet a beam.
func (l *Lighter) search(among *sim.CasterIndex, lamp int, b *beam, found func(*caster)) {
	if among.Empty() {
		return
	}
	way := b.centre.Sub(b.ends[0].Add(b.ends[1]).Scale(0.5))
	spread, distance := b.ends[1].Sub(b.ends[0]), way.S.Len()
	l.found = l.found[:0]
	among.Search(b.centre, way.S.Unit(), min(distance+spread.T, l.Horizon), b.radius+b.slack+spread.S.Len()+math.Abs(way.T-distance), func(r sim.Ref) { l.found = append(l.found, r) })
	slices.Sort(l.found)
	sun := l.Lamps[lamp].Glow.Wave.T > 0
	for _, r := range slices.Compact(l.found) {
		body := l.World.Body(r)
		if body == l.Lamps[lamp].Body || (len(body.Form.Solids) == 1 && l.isOwn(body, &body.Form.Solids[0])) {
			continue
		}
		casters := l.castersOf(r, lamp, among != &l.passing)
		for i := range casters {
			c := &casters[i]
			if l.isOwn(body, c.solid) || b.passes(c.centre, c.radius) {
				continue
			}
			if meets, _ := l.meets(c, b, sun, l.image.Box.Side() > 200); meets && (c.solid == nil || l.hullBeam(lamp, b).meets(&c.placing, c.solid.Primitive, 0, sun)) {
				found(c)
			}
		}
	}
}

// castersOf gives a body's casters. Those of a fixed one are kept for good, and the others for the frame.
func (l *Lighter) castersOf(r sim.Ref, lamp int, fixed bool) []caster {
	body := l.World.Body(r)
	state, steady := body.Path.Steady()
	whole := !steady || !body.Spin.IsZero()
	count := either(whole, 1, len(body.Form.Solids))
	store, key := either(fixed, &l.kept.fixed, &l.passers), [2]int32{int32(r), int32(lamp)}
	first, ok := store.firsts[key]
	if ok {
		return store.casters[first:][:count]
	}
	first = len(store.casters)
	store.firsts[key] = first
	for i := range count {
		c := caster{number: int32(first + i), lamp: lamp, ref: r, lasts: lasts(body), radius: math.Inf(1)}
		if !whole {
			if c.solid = &body.Form.Solids[i]; state.U.S.IsZero() {
				c.centre, c.radius = state.Event.S.Add(c.solid.Centre), c.solid.Radius()
			} else if !fixed {
				lead := body.Form.Radius * state.U.T
				first, last := state.Coast(max(body.Born, l.from)-lead).Event.S, state.Coast(min(body.Ends, l.to)+lead).Event.S
				c.centre, c.radius = first.Add(last).Scale(0.5), last.Sub(first).Len()/2+body.Form.Radius
			}
			if c.placing = l.place(body, &state, c.solid); l.Lamps[lamp].Glow.Wave.T > 0 {
				c.prism.set(&c.placing, c.solid.Primitive, l.Lamps[lamp].Glow.Wave)
			}
		}
		store.casters = append(store.casters, c)
	}
	return store.casters[first:]
}

// isOwn tells whether a solid is the image's, and cannot shade itself: it is convex, and seen from outside.
func (l *Lighter) isOwn(b *sim.Body, s *shape.Solid) bool {
	im := l.image
	if s != im.Solid || im.Body == sim.Nobody || b != l.World.Body(im.Body) || s.Mesh != nil {
		return false
	} else if im.TimeSlice != nil {
		return !im.TimeSlice.Inside
	}
	return !s.Primitive.Contains(im.Eye)
}
