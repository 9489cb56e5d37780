package tools

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// This file finds what is under the pointer, for any tool.

const (
	// centreReach is how near to a small object's centre a click must be, in points.
	centreReach = 14
	// farthestFloor limits a place on the plane y = 0 to so many times the camera's distance, since near the horizon
	// one pixel spans any length.
	farthestFloor = 10
)

// BodyAtPointer is the body under the pointer, or sim.Nobody, and the point of it there. What is too small or thin to
// hit, or has no picture, is taken by its centre.
func (c *Context) BodyAtPointer() (body sim.Ref, spot Vec3) {
	body = sim.Nobody
	if picks := c.View.Pick(c.Pointer); len(picks) > 0 {
		body, spot = picks[0].Body, picks[0].Event.S
		if !c.IsGround(body) {
			return body, spot
		}
	}

	nearest := centreReach * c.PointSize
	for other := range min(c.PlacedBodies(), MaxGuides) {
		if other == objects.PlayerRef && !c.InEditView {
			continue
		}
		centre := c.Centre(other)
		at, visible := c.project(centre)
		distance := c.distanceToPointer(at)
		if visible && distance < nearest && c.isSelectable(other) {
			body, spot = other, centre.S
			nearest = distance
		}
	}
	return body, spot
}

// SurfaceAtPointer is the event under the pointer on the first placed body that is not of an ignored entry. With no
// such body it is on the plane y = 0 or, failing that, in the air.
func (c *Context) SurfaceAtPointer(ignored map[int]bool) (spacetime.Vec4, sim.Ref) {
	for _, pick := range c.View.Pick(c.Pointer) {
		placed := c.Run.Body(pick.Body).Sender == sim.Nobody
		if placed && !ignored[c.Run.EntryOf(pick.Body)] {
			return pick.Event, pick.Body
		}
	}

	sight := c.nearSightLine()
	depth := -sight.eye.Y / sight.direction.Y
	meetsFloor := depth > 0 && depth < farthestFloor*c.CameraDistance
	if !meetsFloor {
		depth = c.CameraDistance
	}
	return c.eventNow(sight.eye.Plus(depth, sight.direction)), sim.Nobody
}

// snapOnSurface puts a place on the grid, and all but keeps its height.
func (c *Context) snapOnSurface(place Vec3) Vec3 {
	snapped := c.Grid.Snap(place)
	snapped.Y = c.Grid.snapNumber(place.Y, c.Grid.Step/heightSteps)
	return c.Grid.Trim(snapped)
}

// normalAt is the unit normal, in its rest frame, at an event on a body's surface, on the side that is seen.
func (c *Context) normalAt(ref sim.Ref, event spacetime.Vec4) (normal Vec3) {
	body := c.Run.Body(ref)
	state := body.Path.RestSimultaneous(event)
	point := body.FormFromRest(state.Locate(event).S, &state)
	sightRest := state.U.RestFromWorld(spacetime.Vec4{S: c.pointerSightLine().direction}).S
	back := body.FormFromRest(sightRest, &state).Scale(-1)

	// From just outside, the nearest solid is the one that is seen, even where another lies right under it.
	const hair = 1e-6 // of its radius
	outside := point.Plus(hair*body.Form.Radius, back)
	nearest := math.Inf(1)
	solids := body.Drawn().Solids
	for i := range solids {
		if distance := solids[i].Nearest(outside).Sub(outside).Len(); distance < nearest {
			nearest = distance
			normal = solids[i].NormalRest(solids[i].UnitFromRest(point))
		}
	}
	return body.RestFromForm(normal.Scale(math.Copysign(1, normal.Dot(back))), &state)
}

// depthInShape is how far along a line a body's shape begins now. It is infinite for a miss.
func (c *Context) depthInShape(ref sim.Ref, sight sightLine) float64 {
	body := c.Run.Body(ref)
	state := body.Path.At(c.Now)
	eye := body.FormFromRest(state.Locate(c.eventNow(sight.eye)).S, &state)
	along := body.FormFromRest(state.U.RestFromWorld(spacetime.Vec4{S: sight.direction}).S, &state)

	depth := math.Inf(1)
	for i := range body.Form.Solids {
		solid := &body.Form.Solids[i]
		if enter, _, meets := solid.Span(solid.UnitFromRest(eye), solid.UnitAlong(along)); meets && enter > 0 {
			depth = min(depth, enter)
		}
	}
	return depth
}
