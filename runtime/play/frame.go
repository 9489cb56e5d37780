package play

import (
	"image"
	"math"

	"slowlight/objects"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/world"
)

// Frame is the picture now. It is valid until the next call. On a machine that cannot keep up it is smaller than asked.
func (g *Game) Frame(width, height int) raster.Frame {
	share := g.resolutionShare()
	width = int(math.Ceil(share * float64(width)))
	height = int(math.Ceil(share * float64(height)))

	spec := g.cameraSpec(image.Pt(width, height))
	g.track(&spec)
	if g.card != nil && g.card.recap != nil {
		spec = g.card.recap.Camera(spec.Size, sideViewHeight(float64(width), float64(height)))
	} else if g.card != nil && g.card.lookBack != nil {
		spec = camera.Free(g.pilot.World, g.card.lookBack.Event, g.card.lookBack.Axes, ordinaryFov, spec.Size)
	}
	g.views = spec.AppendViews(g.views[:0])
	for i := range g.views {
		g.views[i].Screen.Stretch = 1 / share
	}

	first, others := g.worldsToShow()
	frame := g.pacer.Frame([]*world.World{first, others}, g.views, g.elapsed)
	g.drawHUD(frame.Scenes, g.layOutHUD(spec.Size))
	frame.Overlay = &g.hud
	return frame
}

// resolutionShare is the share of the asked width and height that is drawn.
func (g *Game) resolutionShare() float64 {
	if g.stopped() {
		return 1
	}
	return g.resolution.Share()
}

// Still tells whether the next frame would be the same as the last, if there is no input.
func (g *Game) Still() bool {
	return g.stopped() && g.pacer.Settled() && (g.card == nil || !g.card.isMoving())
}

func (g *Game) cameraSpec(size image.Point) camera.Spec {
	observer := g.eye
	if g.viewpoint != objects.PlayerRef {
		observer = g.pilot.Body(g.viewpoint).Path.At(g.eye.Event.T)
	}
	fov := g.fov
	if g.Touch { // a phone that is held upright would show only a strip
		fov = camera.ClampFov(camera.FovAcrossNarrowerSide(fov, size))
	}
	return camera.Spec{
		Observer: observer,
		Self:     g.viewpoint,
		Hole:     g.pilot.Hole,
		Disc:     g.pilot.Disc,
		Axes:     g.axesOn(&observer),
		Fov:      fov,
		Size:     size,
		Look:     g.Look,
	}
}

// worldsToShow gives the world that the frame's first view shows, and the one that the others show.
func (g *Game) worldsToShow() (first, others *world.World) {
	played := g.pilot.World
	if g.err != nil || !camera.ShowsFuture(g.views) {
		return played, played
	}

	g.err = g.future.settle(g.plan, g.pilot, g.views, g.stopped())
	if g.future.shown == nil { // it failed before it had anything to show
		return played, played
	}
	if lastView := &g.views[len(g.views)-1]; g.views[0].Measured != lastView.Measured {
		return played, g.future.shown // Seen, beside Measured
	}
	return g.future.shown, g.future.shown
}
