package tools

import (
	"image/color"
	"math"

	"slowlight/runtime/physics/spacetime"
)

// This file has one handle: its shape, and the point at which the pointer grips it. handles.go has the selection's set.

const (
	// squareNear and squareFar bound a plane's handle, in lengths of an arrow along the plane's two axes.
	squareNear, squareFar = 0.3, 0.5
	ringSegments          = 48
	handleWidth           = 2.5
	// Below these, a plane or a line lies so nearly along the line of sight that a point of it would leap about.
	leastCosine, leastSine = 0.01, 0.01
)

// A HandleID tells one of the selection's handles from the others. The zero value is no handle.
type HandleID struct {
	shape handleShape
	axis  int     // 0, 1 or 2 for x, y or z
	side  float64 // of a knob of size: 1 or -1 along its axis
}

type handleShape uint8

const (
	noHandle     handleShape = iota
	arrowHandle              // slides along its axis
	squareHandle             // slides in the plane across its axis
	ringHandle               // turns about its axis
	evenHandle               // slides along its direction, and sizes every way
	objectHandle             // is the object itself, which slides in a plane
)

// A handle is something to drag.
type handle struct {
	HandleID
	mode      HandleMode
	centre    Vec3
	direction Vec3           // of its axis, in the world
	frame     writtenFrame   // of the vector that it changes
	snapAxes  spacetime.Axes // along which it snaps, in that frame
	length    float64        // of an arrow, in metres
	outline   []Vec3
}

// freeDirections are the perpendicular unit vectors of the world along which the handle slides.
func (h handle) freeDirections() []Vec3 {
	if h.shape == arrowHandle {
		return []Vec3{h.direction}
	}
	across := h.direction.Perpendicular()
	return []Vec3{across, h.direction.Cross(across)}
}

// along is the point of the handle's axis at some distance from its centre.
func (h handle) along(distance float64) Vec3 {
	return h.centre.Plus(distance, h.direction)
}

// asRing is the ring that changes the same component of a rotation, in degrees. The turns about x, y and z are made in
// that order, so each is about an axis that the later ones have carried along.
func (h handle) asRing(rotation Vec3) handle {
	var laterTurns Vec3
	switch h.axis {
	case 0:
		laterTurns = Vec3{Y: rotation.Y, Z: rotation.Z}
	case 1:
		laterTurns = Vec3{Z: rotation.Z}
	}
	carried := spacetime.Rotation(laterTurns)

	h.shape = ringHandle
	h.direction = h.frame.toWorld(carried.Out(spacetime.Axis(h.axis)))
	h.outline = make([]Vec3, ringSegments+1)
	for i := range h.outline {
		angle := 2 * math.Pi * float64(i) / ringSegments
		h.outline[i] = h.centre.Plus(h.length, h.direction.Perpendicular().Turned(h.direction, angle))
	}
	return h
}

// asSquare is the handle of the plane across the same axis.
func (h handle) asSquare() handle {
	u := h.frame.toWorld(h.snapAxes.Out(spacetime.Axis((h.axis + 1) % 3))).Unit().Scale(h.length)
	v := h.frame.toWorld(h.snapAxes.Out(spacetime.Axis((h.axis + 2) % 3))).Unit().Scale(h.length)
	corner := func(alongU, alongV float64) Vec3 { return h.centre.Plus(alongU, u).Plus(alongV, v) }

	h.shape = squareHandle
	h.direction = u.Cross(v).Unit()
	h.outline = []Vec3{
		corner(squareNear, squareNear),
		corner(squareFar, squareNear),
		corner(squareFar, squareFar),
		corner(squareNear, squareFar),
		corner(squareNear, squareNear),
	}
	return h
}

// objectHandleAt drags a point over its level plane or, where the camera sees that edge on, over the upright plane
// that it faces best.
func objectHandleAt(spot Vec3, cameraAxes spacetime.Axes) handle {
	const edgeOn = 0.1 // the sine of the camera's pitch

	normal := Vec3{Y: 1}
	if back := cameraAxes.Z.Abs(); back.Y < edgeOn {
		normal = Vec3{Z: 1}
		if back.X > back.Z {
			normal = Vec3{X: 1}
		}
	}
	return handle{
		HandleID:  HandleID{shape: objectHandle},
		mode:      Move,
		centre:    spot,
		direction: normal,
		frame:     atRestAlong(spacetime.Unturned),
		snapAxes:  spacetime.Unturned,
	}
}

// grip is the point of the handle's line or plane that lies on a line of sight, or nearest to it, measured from the
// handle's centre. It fails where the two are so nearly parallel that the point would leap about.
func (h handle) grip(sight sightLine) (offset Vec3, ok bool) {
	toCentre := h.centre.Sub(sight.eye)
	cosine := sight.direction.Dot(h.direction)
	if h.shape == arrowHandle || h.shape == evenHandle {
		sineSquared := 1 - cosine*cosine
		distance := (cosine*toCentre.Dot(sight.direction) - toCentre.Dot(h.direction)) / sineSquared
		return h.direction.Scale(distance), sineSquared > leastSine*leastSine
	}

	depth := toCentre.Dot(h.direction) / cosine
	return sight.direction.Scale(depth).Sub(toCentre), depth > 0 && math.Abs(cosine) > leastCosine
}

func (h handle) draw(pen Pen, colour color.NRGBA) {
	const knobSize = 10

	switch {
	case h.shape == squareHandle || h.shape == ringHandle:
		for i := 1; i < len(h.outline); i++ {
			pen.Line(h.outline[i-1], h.outline[i], handleWidth, colour)
		}
	case h.mode == Size:
		if start, end, ok := projectSegment(pen.optics, h.outline[0], h.outline[1]); ok {
			knob := knobSize * pen.Unit
			pen.List.Line(start.X, start.Y, end.X, end.Y, handleWidth*pen.Unit, colour)
			pen.List.Rect(end.X-knob/2, end.Y-knob/2, knob, knob, colour)
		}
	default:
		pen.Arrow(h.outline[0], h.outline[1], handleWidth, colour)
	}
}
