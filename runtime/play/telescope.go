package play

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/play/input"
)

// A telescope keeps a body in the middle of the view.
type telescope struct {
	target     sim.Ref // Nobody if it is not in use
	zooming    bool    // it keeps the target filling the view
	returnFov  float64 // the field of view to go back to; 0 if it has never zoomed in
	recentTurn float64 // degrees that the pointer has moved lately
}

// yieldTo gives the view back to a player who clearly turns it, and the zoom to one who turns the wheel.
func (t *telescope) yieldTo(in *input.State) {
	const (
		keptPerFrame   = 0.9 // of recentTurn
		deliberateTurn = 8   // degrees; less may be a hand that rests on the mouse
	)
	t.recentTurn = keptPerFrame*t.recentTurn + math.Hypot(in.TurnRight, in.TurnDown)

	keysTurn := in.Axis(input.LookRight, input.LookLeft) != 0 || in.Axis(input.LookUp, input.LookDown) != 0
	if keysTurn || t.recentTurn > deliberateTurn {
		t.target = sim.Nobody
	}
	if in.Zoom != 0 || t.target == sim.Nobody {
		t.zooming = false
	}
}

// aimTelescope zooms in on what is tracked or in the middle of the view. Each further call goes on to the next object,
// and after the last it zooms out.
func (g *Game) aimTelescope() {
	t := &g.telescope
	if t.returnFov == 0 {
		t.returnFov = max(g.fov, ordinaryFov)
	}

	t.target = g.nextTelescopeTarget()
	if t.target == objects.PlayerRef {
		g.fov = t.returnFov
		*t = telescope{target: sim.Nobody}
		return
	}
	t.zooming = true
}

// nextTelescopeTarget passes over whatever the viewpoint rides on. It is the player if there is no object left.
func (g *Game) nextTelescopeTarget() sim.Ref {
	target := g.telescope.target
	middle := g.pacer.FirstScene().Middle().Body
	switch {
	case target == sim.Nobody && middle != sim.Nobody:
		target = middle
	case target == sim.Nobody:
		target = g.nextObject(objects.PlayerRef, isTelescopeTarget)
	case g.telescope.zooming:
		target = g.nextObject(target, isTelescopeTarget)
	}

	for target != objects.PlayerRef && g.pilot.RidesOn(g.viewpoint, target) {
		target = g.nextObject(target, isTelescopeTarget)
	}
	return target
}

func isTelescopeTarget(kind *objects.Kind) bool { return !kind.Scenery && !kind.Bodiless }

// track turns a frame's camera, and the player's own, to the telescope's target, and eases the zoom.
func (g *Game) track(spec *camera.Spec) {
	const (
		zoomTime     = 0.25 // the time constant, in seconds
		unnoticedLag = 1e-3 // the natural logarithm of a ratio of fields of view
	)
	target := g.telescope.target
	if target == sim.Nobody || target == g.viewpoint || int(target) >= len(g.pilot.Bodies) {
		return
	}

	body := g.pilot.Body(target)
	spec.Face(body)
	ownAxes := spec.Observer.Axes()
	g.face(ownAxes.In(spec.Axes.Z.Scale(-1)))
	if !g.telescope.zooming {
		return
	}

	fov := spec.FillingFov(body)
	if lag := math.Log(g.fov / fov); math.Abs(lag) > unnoticedLag {
		fov *= math.Exp(lag * math.Exp(-g.elapsed/zoomTime))
	}
	g.fov = fov
	spec.Fov = fov
}
