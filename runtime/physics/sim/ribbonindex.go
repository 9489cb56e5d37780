package sim

import (
	"slices"

	"slowlight/runtime/physics/sweep"
)

// A ribbonIndex finds the ribbons to which a change of a body may matter.
type ribbonIndex struct {
	boxes      sweep.Index
	hulls      map[Ref]indexedHull // by the number of their box
	lastNumber Ref
	dependents map[Ref]*dependents
}

// An indexedHull is one of a ribbon's hulls.
type indexedHull struct {
	ribbon *ribbon
	hull   *hull
}

// The dependents of a body are the ribbons that have a stop at it.
type dependents struct {
	history bodyHistory // on which they rest
	list    []dependent
}

type dependent struct {
	ribbon *ribbon
	until  float64 // the world time of the stop; a later change cannot matter to it
}

// A bodyHistory differs after each change to a body that was not foreseen.
type bodyHistory struct {
	pathVersion uint32
	changes     int
	ends        float64
}

func (b *Body) history() bodyHistory {
	return bodyHistory{pathVersion: b.pathVersion, changes: len(b.Changes), ends: b.Ends}
}

// add takes in a ribbon's hulls.
func (x *ribbonIndex) add(s *Sim, r *ribbon) {
	if x.hulls == nil {
		x.hulls = map[Ref]indexedHull{}
		x.dependents = map[Ref]*dependents{}
	}
	for i := range r.hulls {
		x.lastNumber++
		x.hulls[x.lastNumber] = indexedHull{ribbon: r, hull: &r.hulls[i]}
		box := r.hulls[i].box
		box.Ref = x.lastNumber
		x.boxes.Add(box, s.isCurrentHullBox)
	}
}

// isCurrentHullBox also forgets the hull of a box that is not.
func (s *Sim) isCurrentHullBox(box *sweep.Box) bool {
	indexed, known := s.ribbons.hulls[box.Ref]
	if known && (indexed.ribbon.void || box.To < s.Now) {
		delete(s.ribbons.hulls, box.Ref)
		return false
	}
	return known
}

// depend notes that a ribbon has a stop at a body, at world time t.
func (x *ribbonIndex) depend(s *Sim, r *ribbon, body Ref, t float64) {
	if t < s.Now {
		return
	}
	found := x.dependents[body]
	if found == nil {
		found = &dependents{history: s.Body(body).history()}
		x.dependents[body] = found
	}
	if len(found.list) == cap(found.list) {
		isOver := func(d dependent) bool { return d.ribbon.void || d.until < s.Now }
		found.list = slices.DeleteFunc(found.list, isOver)
		found.list = slices.Grow(found.list, len(found.list)) // or it might be sifted again at once
	}
	found.list = append(found.list, dependent{ribbon: r, until: t})
}

// lightMayChange must follow each change to a body's box or status. It renews the ribbons to which that may matter.
func (s *Sim) lightMayChange(r Ref) {
	x := &s.ribbons
	if x.hulls == nil {
		return
	}

	b := s.Body(r)
	if found := x.dependents[r]; found != nil && found.history != b.history() {
		delete(x.dependents, r)
		for _, d := range found.list {
			if d.until >= s.Now {
				d.ribbon.renew(s)
			}
		}
	}

	if !b.Is(Opaque) || b.box.From == forever {
		return
	}
	x.boxes.Search(&b.box, s.Now, s.isCurrentHullBox, func(box *sweep.Box) {
		indexed := x.hulls[box.Ref]
		s.Spend(r, 1)
		if indexed.ribbon.light.stopsAt(s, r) && indexed.hull.mayMeet(&b.box) && s.mayTouch(r, indexed.hull) {
			indexed.ribbon.renew(s)
		}
	})
}
