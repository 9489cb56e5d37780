package shadow

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
)

// A span is a part of a list.
type span struct{ start, end int32 }

type bodyUnderLamp struct {
	body sim.Ref
	lamp int32
}

// A casterStore holds the casters that have been made for bodies.
type casterStore struct {
	casters []caster
	byBody  map[bodyUnderLamp]span
}

func (s *casterStore) reset() {
	s.casters = s.casters[:0]
	if s.byBody == nil {
		s.byBody = map[bodyUnderLamp]span{}
	}
	clear(s.byBody)
}

func (s *casterStore) add(c *caster) {
	c.index = int32(len(s.casters))
	s.casters = append(s.casters, *c)
}

// These bound a cache's memory. With more casters, it starts again.
const (
	mostCached = 250_000
	mostListed = 1 << 21
)

// A casterCache keeps the casters of fixed bodies from frame to frame. It also keeps each solid's list of the
// companions that may shade it. Under a sun, it keeps each body's almanac.
type casterCache struct {
	casterStore
	listed   []int32 // indexes of casters
	bySolid  map[solidUnderLamp]span
	almanacs [][]almanac // by lamp, and by body

	// What it holds is good while these stay the same.
	world     *world.World
	contracts bool
}

type solidUnderLamp struct {
	body  sim.Ref // since bodies of one size share their solids
	solid *shape.Solid
	lamp  int
}

// renew starts a frame.
func (c *casterCache) renew(s *scene.Scene) {
	if c.world == s.World && c.contracts == s.Contracts() && len(c.casters) <= mostCached {
		return
	}
	c.world = s.World
	c.contracts = s.Contracts()
	c.reset()
	c.listed = c.listed[:0]
	if c.bySolid == nil {
		c.bySolid = map[solidUnderLamp]span{}
	}
	clear(c.bySolid)
	for _, ofLamp := range c.almanacs {
		for i := range ofLamp {
			ofLamp[i] = almanac{eclipses: ofLamp[i].eclipses[:0]}
		}
	}
}

// almanacOf is empty at first, and covers no phase.
func (c *casterCache) almanacOf(body sim.Ref, lamp int) *almanac {
	c.almanacs = append(c.almanacs, make([][]almanac, max(lamp+1-len(c.almanacs), 0))...)
	ofLamp := &c.almanacs[lamp]
	*ofLamp = append(*ofLamp, make([]almanac, max(int(body)+1-len(*ofLamp), 0))...)
	return &(*ofLamp)[body]
}
