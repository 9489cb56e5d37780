package chalk

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// pinOnSurface is the point of the body under an aim. An edge that is just missed takes its place, unless it is on
// an edge already and the other lies behind.
func pinOnSurface(b *Board, aim Aim) (pin Pin, isOnEdge, isOnBody bool) {
	const (
		triesAround = 8
		radius      = 0.6 // of the reach
	)

	pin, isOnEdge, isOnBody = pinUnder(b, aim, aim.At)
	for i := range triesAround {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / triesAround)
		beside := scene.Point{X: aim.At.X + radius*aim.Reach*cos, Y: aim.At.Y + radius*aim.Reach*sin}
		edge, isEdge, _ := pinUnder(b, aim, beside)
		if isEdge && (!isOnEdge || (edge.Body != pin.Body && b.drawnAt(edge).Z < b.drawnAt(pin).Z)) {
			pin, isOnEdge, isOnBody = edge, true, true
		}
	}
	return pin, isOnEdge, isOnBody
}

// reachOfSide is a reach in the picture as a length along an axis of a body's own box, which may be drawn contracted.
// It leaves room for the middle of the box.
func reachOfSide(b *Board, ref sim.Ref, axis int, half, reach float64) float64 {
	drawnHalf := b.drawnAt(Pin{Body: ref, Share: spacetime.Axis(axis)}).Sub(b.drawnAt(Pin{Body: ref})).Len()
	return max(reach, half*min(reach/drawnHalf, 0.5))
}

// pinUnder is the point of the nearest body at a pixel. Along each axis of the body's box it goes to the middle or to
// a side, if that is within reach.
func pinUnder(b *Board, aim Aim, at scene.Point) (pin Pin, isOnEdge, isOnBody bool) {
	picks := aim.Scene.Pick(at.X, at.Y)
	if len(picks) == 0 {
		return Pin{}, false, false
	}
	pick := picks[0]
	body := b.World.Body(pick.Body)
	form := body.Drawn()
	point := form.Axes.In(b.PointOfForm(body, pick.Event)).Array()
	reach := aim.Reach * b.Camera(pick.Event).Z / b.Focal

	// A point on a face is at one side of the box, and one on an edge is at two. What is thin is all side.
	var share [3]float64
	sides := 0
	for axis, half := range scene.FilledHalf(form).Array() {
		switch along := point[axis]; {
		case half < reach:
			sides++
		case half-math.Abs(along) < reachOfSide(b, pick.Body, axis, half, reach):
			share[axis] = math.Copysign(1, along)
			sides++
		case math.Abs(along) >= reach:
			share[axis] = along / half
		}
	}
	return Pin{Body: pick.Body, Share: spacetime.V(share[0], share[1], share[2])}, sides >= 2, true
}
