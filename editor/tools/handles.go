package tools

import (
	"math"

	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

const (
	// handleLength is an arrow's length on the screen, in a Pen's units.
	handleLength = 80
	// arrowsPerC is how many such lengths stand for the speed of light.
	arrowsPerC = 2
	// velocityArrowShrink makes the arrows at the tip of a velocity shorter than the others.
	velocityArrowShrink = 1.6
	// leastFacing is the cosine between a plane's normal and the line of sight below which the plane is seen too
	// nearly edge on to have a handle.
	leastFacing = 0.25
	// handleReach is how near to a handle the pointer must be, in points.
	handleReach = 9
	// objectReach is the radius about an object's centre, in points, in which a press moves the object itself. An
	// arrow that points at the eye would otherwise take its place.
	objectReach = 22
)

// Handles is the user's choice of the handles that the selection has.
type Handles struct {
	Mode HandleMode
	// Local lays them along the object's own axes, in place of the world's or its carrier's.
	Local bool
}

// owner is the body in whose frame the handles work, or sim.Nobody if there are none.
func (hs Handles) owner(c *Context) sim.Ref {
	leaders := c.Doc.SelectedLeaders()
	if len(leaders) == 0 || !c.InEditView || !c.Editable || c.Doc.SelectionIsLocked() {
		return sim.Nobody
	}
	body := c.Run.FirstBody(leaders[0])
	if body == sim.Nobody {
		return sim.Nobody
	}

	object := c.Run.Object(body)
	key := hs.Mode.fieldKeyIn(object.Base())
	if c.Doc.CheckUnlocked(c.Doc.Selection(), key) != nil || (len(leaders) == 1 && !hasField(object, key)) {
		return sim.Nobody
	}
	hasOwnMotion := object.Base().Legs != nil || object.Base().Orbit != nil
	if hs.Mode == Velocity && (hasOwnMotion || len(leaders) > 1) { // several move as one only on a carrier
		return sim.Nobody
	}
	return body
}

func hasField(object objects.Object, key string) bool {
	return object != nil && field.Find(object.Fields(), key) != nil
}

// list lays the handles out in the world.
func (hs Handles) list(c *Context) []handle {
	body := hs.owner(c)
	if body == sim.Nobody {
		return nil
	}
	placed := c.Run.Object(body).Base()
	centre := c.Centre(body)
	frame := hs.Mode.frameOf(c.Run.Body(body), centre.T)
	block, rotation := c.BlockOf(body), placed.Rotation

	// A carrier turns about its own centre, and its riders with it. All else that is done to several is about theirs.
	isAsOne := len(c.Doc.SelectedLeaders()) > 1 || (hs.Mode == Size && c.Doc.SelectsSeveral())
	if isAsOne {
		block = c.BlockAround(c.ShapesOf(c.Doc.Selection()))
		centre = c.eventNow(block.Middle)
		frame = positionFrame(c.Run.Body(body), c.Now)
		rotation = Vec3{}
	}
	length := handleLength * c.TextScale * c.metresPerPoint(centre)
	if !(length > 0) {
		return nil // it is behind the camera
	}
	if hs.Mode == Size {
		return sizeKnobs(c, handle{mode: Size, centre: centre.S, frame: frame, length: length}, block)
	}

	axes := spacetime.Unturned
	if hs.Local && hs.Mode != Turn {
		axes = spacetime.Rotation(placed.Rotation)
	}
	sight := centre.S.Sub(c.Optics.Observer.Event.S).Unit()

	var handles []handle
	for axis := range 3 {
		arrow := handle{
			HandleID:  HandleID{shape: arrowHandle, axis: axis},
			mode:      hs.Mode,
			centre:    centre.S,
			direction: frame.toWorld(axes.Out(spacetime.Axis(axis))).Unit(),
			frame:     frame,
			snapAxes:  axes,
			length:    length,
		}
		if hs.Mode == Turn {
			if ring := arrow.asRing(rotation); math.Abs(ring.direction.Dot(sight)) > leastCosine {
				handles = append(handles, ring)
			}
			continue
		}

		if hs.Mode == Velocity {
			arrow.centre = arrow.centre.Plus(arrowsPerC*length, frame.toWorld(placed.StartingBeta(c.Run.Level.C)))
			arrow.outline = []Vec3{arrow.centre, arrow.along(length / velocityArrowShrink)}
		} else {
			arrow.outline = []Vec3{arrow.along(length / 4), arrow.along(length)}
		}
		if !c.isEndOn(arrow.direction, centre.S) {
			handles = append(handles, arrow)
		}
		if math.Abs(arrow.direction.Dot(sight)) > leastFacing {
			handles = append(handles, arrow.asSquare())
		}
	}
	return handles
}

// At is the handle at a place in the picture.
func (hs Handles) At(c *Context, at scene.Point) HandleID {
	return nearestHandle(c, hs.list(c), at).HandleID
}

// nearestHandle is the one within reach of a place in the picture, or the zero handle.
func nearestHandle(c *Context, handles []handle, at scene.Point) handle {
	var found handle
	nearest := handleReach * c.PointSize
	for _, h := range handles {
		centre, _ := c.project(c.eventNow(h.centre))
		if h.mode == Move && math.Hypot(centre.X-at.X, centre.Y-at.Y) < objectReach*c.PointSize {
			return handle{}
		}

		for i := 1; i < len(h.outline); i++ {
			start, end, visible := projectSegment(&c.Optics, h.outline[i-1], h.outline[i])
			distance := distanceToSegment(at, start, end)
			if visible && distance < nearest {
				found, nearest = h, distance
			}
		}
	}
	return found
}

func distanceToSegment(point, start, end scene.Point) float64 {
	fromPoint := func(to scene.Point) Vec3 { return Vec3{X: to.X - point.X, Y: to.Y - point.Y} }
	return spacetime.DistanceToSegment(fromPoint(start), fromPoint(end))
}

// Draw shows the handles, and lights the one that a drag holds or, failing that, the one under the pointer. The drag
// may be nil.
func (hs Handles) Draw(c *Context, pen Pen, drag Drag) {
	const velocityWidth = 3

	handles := hs.list(c)
	lit := nearestHandle(c, handles, c.Pointer).HandleID
	if held, ok := drag.(*handleDrag); ok {
		lit = held.handle.HandleID
	}

	if hs.Mode == Velocity && len(handles) > 0 {
		pen.Arrow(c.Centre(hs.owner(c)).S, handles[0].centre, velocityWidth, overlay.Amber)
	}
	for _, h := range handles {
		colour := AxisColours[h.axis]
		switch {
		case h.HandleID == lit && h.shape == evenHandle:
			colour = overlay.Amber
		case h.HandleID == lit || h.shape == evenHandle:
			colour = overlay.White
		}
		h.draw(pen, colour)
	}
}
