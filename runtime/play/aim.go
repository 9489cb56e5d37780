package play

import (
	"math"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/play/input"
)

// Angles here are in degrees.
const (
	ordinaryFov  = 60 // in a narrower view, turning slows in proportion
	telescopeFov = 25 // a level's view that is narrower than this is a telescope's, which comfort does not widen

	keyTurnRate  = 90   // each second
	snapAngle    = 30   // of one snap turn
	zoomPerNotch = 0.88 // what a notch of the wheel multiplies the field of view by
)

// resetCamera sets the camera as the level does.
func (g *Game) resetCamera() {
	player := &g.pilot.Level.Player
	g.viewpoint = objects.PlayerRef
	g.face(player.LookRest.Unit())
	g.telescope = telescope{target: g.pilot.Ref(player.Track)}

	g.fov = player.Fov
	if g.fov >= telescopeFov {
		g.fov = min(g.fov+g.comfort.ExtraFov, objects.MaxFov)
	}
}

// axes is the camera's, in the player's rest frame.
func (g *Game) axes() spacetime.Axes { return g.axesOn(&g.eye) }

// axesOn is the camera's in the rest frame of an observer, along whose own axes the pitch and the yaw are measured.
func (g *Game) axesOn(observer *spacetime.State) spacetime.Axes {
	ownAxes := observer.Axes()
	return ownAxes.Nest(spacetime.Rotation(spacetime.V(g.pitch, g.yaw, 0)))
}

// moveEye takes the player on to a later state. One who steers off a carrier loses its axes, but looks the same way.
func (g *Game) moveEye(eye spacetime.State) {
	if g.eye.IsTurned() && !eye.IsTurned() && g.pilot.Body(objects.PlayerRef).Ride == nil {
		g.face(g.lookDirection())
	}
	g.eye = eye
}

// lookDirection is the unit vector along which the camera looks, in the player's rest frame.
func (g *Game) lookDirection() spacetime.Vec3 { return g.axes().Z.Scale(-1) }

// face turns the camera along a unit vector, which is given along the observer's own axes.
func (g *Game) face(direction spacetime.Vec3) {
	g.pitch = math.Asin(min(max(direction.Y, -1), 1)) / quantity.Degree
	g.yaw = 0
	if direction.X != 0 || direction.Z != 0 {
		g.yaw = spacetime.WithoutMinusZero(math.Atan2(-direction.X, -direction.Z) / quantity.Degree)
	}
}

// turn applies the pointer, the keys that look around, and the wheel.
func (g *Game) turn(in *input.State) {
	right := in.TurnRight + keyTurnRate*g.elapsed*in.Axis(input.LookRight, input.LookLeft)
	down := in.TurnDown + keyTurnRate*g.elapsed*in.Axis(input.LookDown, input.LookUp)
	if g.comfort.SnapTurns {
		right = g.snapTurn(in, right)
	}
	g.telescope.yieldTo(in)

	sensitivity := min(g.fov/ordinaryFov, 1)
	g.yaw -= sensitivity * right
	g.pitch = min(max(g.pitch-sensitivity*down, -90), 90)
	g.fov = camera.ClampFov(g.fov * math.Pow(zoomPerNotch, in.Zoom))
}

// snapTurn saves up a turn to the right, and returns the whole snaps that are due.
func (g *Game) snapTurn(in *input.State, right float64) float64 {
	if in.WasPressed(input.LookLeft) || in.WasPressed(input.LookRight) {
		g.pendingTurn = snapAngle * in.Axis(input.LookRight, input.LookLeft) // a tap is one snap
	}
	g.pendingTurn += right

	due := snapAngle * math.Trunc(g.pendingTurn/snapAngle)
	g.pendingTurn -= due
	return due
}
