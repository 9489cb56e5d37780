package play

import (
	"cmp"
	"math"
	"slices"

	"slowlight/runtime/play/input"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// A telescope keeps a body in the middle of the view.
type telescope struct {
	tracked sim.Ref
	zooming bool    // until that fills the view
	wide    float64 // the field of view to go back to; 0 if it has not been left
	strayed float64 // degrees that the mouse has moved lately
}

// heed gives the view back to someone who clearly turns it, and the zoom to the wheel.
func (t *telescope) heed(in *input.State) {
	const patience = 8
	t.strayed = 0.9*t.strayed + math.Hypot(in.TurnRight, in.TurnDown)
	if t.strayed > patience || in.Axis(input.LookRight, input.LookLeft) != 0 || in.Axis(input.LookUp, input.LookDown) != 0 {
		t.tracked = sim.Nobody
	}
	t.zooming = t.zooming && in.Zoom == 0 && t.tracked != sim.Nobody
}

// aimTelescope zooms in on what is tracked or in the middle of the view, and then on each next object; after the last, out.
func (g *Game) aimTelescope() {
	g.wide = cmp.Or(g.wide, max(g.fov, 60))
	switch middle := g.screen.scenes[0].Middle().Body; {
	case g.tracked == sim.Nobody && middle != sim.Nobody:
		g.tracked = middle
	case g.tracked == sim.Nobody || g.zooming:
		g.tracked = g.next(max(g.tracked, objects.PlayerRef), func(kind string) bool { return kind != "prop" && kind != "sun" })
	}
	for g.tracked != objects.PlayerRef && g.pilot.RidesOn(g.viewer, g.tracked) {
		g.tracked = g.next(g.tracked, func(kind string) bool { return kind != "prop" && kind != "sun" })
	}
	if g.zooming = g.tracked != objects.PlayerRef; !g.zooming {
		g.fov, g.telescope = g.wide, telescope{tracked: sim.Nobody}
	}
}

func (g *Game) track(v *scene.View) {
	const zoomTime = 0.25 // seconds
	if g.tracked == sim.Nobody || g.tracked == g.viewer || int(g.tracked) >= len(g.pilot.Bodies) {
		return
	}
	b := g.pilot.Body(g.tracked)
	v.Face(b.Path)
	if g.face(v.Axes.Z.Scale(-1)); g.zooming {
		filling := v.Filling(b)
		if lack := math.Log(g.fov / filling); math.Abs(lack) > 1e-3 {
			filling *= math.Exp(lack * math.Exp(-g.elapsed/zoomTime))
		}
		g.fov, v.Fov = filling, filling
	}
}

// NameSpecks rings and names what is too small to see, in a level whose player tracks something.
func NameSpecks(hud *overlay.List, s *scene.Scene, size float64) {
	const most = 40
	var named [most]scene.Point
	for r, count := sim.Ref(1), 0; int(r) <= min(len(s.World.Level.Objects), most) && s.World.Level.Player.Track != ""; r++ {
		b := s.World.Body(r)
		at := s.Drawn(b.Path).Event
		x, y, ahead := s.Project(at)
		crowded := slices.ContainsFunc(named[:count], func(p scene.Point) bool { return math.Hypot(p.X-x, p.Y-y) < 2*size })
		if ahead && !crowded && !b.Is(sim.Hidden) && b.Drawn().Radius*s.Focal < 2*s.Camera(at).Z && x > 0 && x < float64(s.Width) {
			hud.Ring(x, y, size/2, 1, overlay.Dim)
			hud.Text(b.ID, x+0.8*size, y-0.6*size, 0.9*size, overlay.Dim)
			named[count], count = scene.Point{X: x, Y: y}, count+1
		}
	}
}
