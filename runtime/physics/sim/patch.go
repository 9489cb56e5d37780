package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// A patch is a part of one leg of a sheet: that between two shares of each ray's way.
type patch struct {
	legs     [3]*leg // of the first, the middle and the last ray
	from, to float64
}

// A grid has nine values on a patch: for each of its three rays, at its start, its middle and its end.
type grid[T any] [3][3]T

// share is how far along the leg a column of the patch's grid lies.
func (p patch) share(column float64) float64 { return p.from + column/2*(p.to-p.from) }

func (p patch) events() (events grid[Vec4]) {
	for ray, l := range p.legs {
		for column := range events[ray] {
			events[ray][column] = l.at(p.share(float64(column)))
		}
	}
	return events
}

// eventAt is that of a touch, on the chord between the two nearest rays.
func (p patch) eventAt(at touch) Vec4 {
	ray := min(max(int(at.ray), 0), 1)
	share := p.share(at.column)
	earlier, later := p.legs[ray].at(share), p.legs[ray+1].at(share)
	return earlier.Plus(at.ray-float64(ray), later.Sub(earlier))
}

func (p patch) halves() (near, far patch) {
	near, far = p, p
	near.to = p.share(1)
	far.from = near.to
	return near, far
}

// hulls bound all the sheet's legs.
func (rays sheet) hulls() (hulls []hull) {
	for i := range rays.middle.legs {
		whole := patch{legs: [3]*leg{&rays.first.legs[i], &rays.middle.legs[i], &rays.last.legs[i]}, to: 1}
		hulls = whole.appendHulls(hulls)
	}
	return hulls
}

// edgeHulls bound the legs of one ray.
func edgeHulls(ray *route) []hull { return sheet{first: ray, middle: ray, last: ray}.hulls() }

// appendHulls bounds a patch by one hull, or where a hole bends it, by several.
func (p patch) appendHulls(hulls []hull) []hull {
	const minShare = 1e-12 // of the leg; light that a hole swallows takes ever shorter steps

	events := p.events()
	if geodesic := p.legs[1].streak.Geodesic; geodesic != nil && p.to-p.from > minShare {
		piece, _ := geodesic.Piece(0)
		start, middle, end := events[1][0].T, events[1][1].T, events[1][2].T
		if end-start > min(piece.MaxStep(start), piece.MaxStep(middle), piece.MaxStep(end)) {
			near, far := p.halves()
			return far.appendHulls(near.appendHulls(hulls))
		}
	}

	bound := newHull(&events)
	bound.patch = p
	return append(hulls, bound)
}

// A hull bounds a patch in spacetime: it holds all that lies within slack of the convex hull of four events.
type hull struct {
	corners [4]Vec4 // the start and the end of the first ray, and then of the last
	slack   float64
	box     sweep.Box // holds it too, and moves with the light
	patch   patch
}

func newHull(events *grid[Vec4]) hull {
	bendSize := func(a, b, c Vec4) float64 { return bend(a.S, b.S, c.S).Len() + math.Abs(2*b.T-a.T-c.T) }

	h := hull{corners: [4]Vec4{events[0][0], events[0][2], events[2][0], events[2][2]}}
	var across, along, delay float64
	for i := range 3 {
		across = max(across, bendSize(events[0][i], events[1][i], events[2][i]))
		along = max(along, bendSize(events[i][0], events[i][1], events[i][2]))
		delay = max(delay, math.Abs(2*events[1][i].T-events[0][i].T-events[2][i].T))
	}
	centre := events[1][1]
	h.slack = across + along + sweep.PositionPadding*(math.Abs(centre.T)+centre.S.Abs().Sum())

	h.box = sweep.Box{From: forever, To: -forever, At: centre}
	if way := events[1][2].Sub(events[1][0]); way.T > 0 {
		h.box.Beta = way.Beta()
	}
	for _, corner := range h.corners {
		h.box.From = min(h.box.From, corner.T-delay)
		h.box.To = max(h.box.To, corner.T+delay)
		h.box.Half = h.box.Half.Max(corner.S.Sub(h.box.Centre(corner.T)).Abs())
	}
	h.box.Half = h.box.Half.Add(spacetime.Diagonal(h.slack))
	return h
}

// mayMeet tells whether a body's box may reach the hull.
func (h *hull) mayMeet(box *sweep.Box) bool {
	tolerance := sweep.TimePadding(h.box.To)
	if box.From > h.box.To+tolerance || box.To < h.box.From-tolerance {
		return false
	}

	// In coordinates that move with the box, it is enough that the two are apart along one direction.
	var points [4]Vec3
	for i, corner := range h.corners {
		points[i] = corner.S.Sub(box.Centre(corner.T))
	}
	half := box.Half.Scale(1 + sweep.SizePadding)
	areApartAlong := func(direction Vec3) bool {
		a, b := points[0].Dot(direction), points[1].Dot(direction)
		c, d := points[2].Dot(direction), points[3].Dot(direction)
		reach := half.Dot(direction.Abs()) + h.slack*direction.Len()
		return min(a, b, c, d) > reach || max(a, b, c, d) < -reach
	}

	along := points[1].Sub(points[0]).Add(points[3].Sub(points[2]))
	across := points[2].Sub(points[0]).Add(points[3].Sub(points[1]))
	normal := along.Cross(across)
	if areApartAlong(normal) || areApartAlong(normal.Cross(along)) {
		return false
	}
	for axis := range 3 {
		if areApartAlong(spacetime.Axis(axis)) || areApartAlong(along.Cross(spacetime.Axis(axis))) {
			return false
		}
	}
	return true
}
