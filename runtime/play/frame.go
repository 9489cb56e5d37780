package play

import (
	"context"
	"math"
	"time"

	"slowlight/runtime/play/input"

	"slowlight/objects"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// Frame is the picture now. It is valid until the next call. On a machine that cannot keep up it is smaller than asked.
func (g *Game) Frame(width, height int) raster.Frame {
	if share := g.detail.share(); !g.frozen() {
		width, height = int(math.Ceil(share*float64(width))), int(math.Ceil(share*float64(height)))
	}
	w := g.pilot.World
	v := scene.View{Observer: g.eye, Hole: w.Hole, Self: g.viewer, Axes: g.axes(), Fov: g.fov, Width: width, Height: height}
	if g.viewer != objects.PlayerRef {
		v.Observer = w.Body(g.viewer).Path.At(g.eye.Event.T)
	}
	g.track(&v)
	g.views = g.Look.AppendViews(g.views[:0], v)
	views := g.views
	worlds, last := [2]*world.World{w, w}, len(views)-1
	if !views[last].Measured.S.IsZero() && g.err == nil {
		if worlds[1], g.err = g.ahead.world(g.plan, &g.pilot.Recording, views[last]); views[0].Measured == views[last].Measured {
			worlds[0] = worlds[1]
		}
	}
	frame := g.screen.Frame(worlds[:], views, g.elapsed)
	g.drawHUD(frame.Scenes, float64(width), float64(height))
	frame.Overlay = &g.hud
	return frame
}

// Still tells whether the next frame would be the same as the last, if there is no input.
func (g *Game) Still() bool { return g.frozen() && g.screen.Settled() }

func (g *Game) frozen() bool { return g.paused || g.briefing || g.err != nil }

// A lookAhead is a second copy of the world, in which the player coasts on from now. A moving frame's instant
// needs it, since half of that instant lies in the world's future.
type lookAhead struct {
	*world.World
	actions int
}

func (a *lookAhead) world(plan world.Plan, did *pilot.Recording, v scene.View) (*world.World, error) {
	if a.World == nil || (a.actions != len(did.Steps) && a.HeedsPlayer()) {
		a.World, _ = plan.Start()
		a.actions = len(did.Steps)
		did.Repeat(a.World)
	}
	return a.World, scene.Settle(context.Background(), a.World, v)
}

// Rehearse draws, unseen and mostly small, what is likely to come, so that no shader has to be compiled in the middle of play.
// It stops when its time is up.
func (g *Game) Rehearse(draw func(raster.Frame) error, width, height int) error {
	const budget, mostObjects = 600 * time.Millisecond, 20_000 // more would take too long to start again
	level, start := g.plan.Level, time.Now()
	if len(level.Objects) > mostObjects {
		return nil
	}
	w, _ := g.plan.Start()
	double, now := New(g.plan, w, g.comfort), g.pilot.Seconds(g.eye.Event.T)
	double.Look = g.Look
	drawn := 0
	frame := func() error { // large images have shaders of their own
		shrink := [...]int{1, 3, 3}[drawn%3]
		drawn++
		return draw(double.Frame((width+shrink-1)/shrink, (height+shrink-1)/shrink))
	}
	for _, later := range [...]float64{0, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5} {
		double.Seek(now + level.Pace*later)
		if err := frame(); err != nil || time.Since(start) > budget {
			return err
		}
	}
	for step := 0; step < 8 && time.Since(start) < budget; step++ {
		in := input.State{TurnRight: 45}
		in.Held[input.Forward], double.detail = true, detail{}
		double.Step(0.25, in)
		if err := frame(); err != nil {
			return err
		}
	}
	return nil
}
