package editor

import (
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/glview"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play"
	"slowlight/runtime/world"
)

// A viewMode is what the viewport shows.
type viewMode uint8

const (
	editView viewMode = iota // the world frame's instant, from the editor's camera
	seenView
	measuredView
	bothView
	framesView
)

var (
	modeNames = []string{"Edit", "Seen", "Measured", "Both", "Two frames"}
	modeHelp  = []string{
		"Where everything is at one world time, with no light delay",
		"What the player sees: the light that arrives, with every effect",
		"What the player measures: one instant of their frame, with the delay taken out",
		"Seen and Measured side by side",
		"The world frame beside the chosen one, each with the delay taken out",
	}
)

// The viewport is the 3D view.
type viewport struct {
	widget.BaseWidget
	editor  *Editor
	view    *glview.View
	message *widget.Label
	failure error
	session *glview.Session // set while playing

	options *fyne.Container // of the errand

	mode             viewMode
	look             scene.Look
	screenChosen     bool   // in place of the level's
	viewer, followed string // ids; "" for the player, and for none
	zoom             float64
	camera           camera
	tool             tool
	local            bool // handles lie along the object's own axes
	grid             int  // halvings or doublings of the step of snapping
	pathSpeed        string
	hidden           map[string]bool // by the entries' ids

	world     *run
	drawn     *world.World // without what is hidden
	pointedAt sim.Ref      // by the last click
	picking   scene.Scene
	guides    overlay.List // the GL thread's while a frame is drawn
	screen    play.Screen  // the GL thread's

	pointer
}

func newViewport(e *Editor) *viewport {
	v := &viewport{editor: e, view: glview.New(), zoom: 1, message: &widget.Label{Wrapping: fyne.TextWrapWord, Alignment: fyne.TextAlignCenter}}
	v.held, v.hidden, v.view.Failed = map[fyne.KeyName]bool{}, map[string]bool{}, v.fail
	v.options, v.pathSpeed, v.flySpeed = container.NewStack(), "0.6c", 1
	v.look.Map = e.user.Comfort.Map
	v.message.Hide()
	v.view.Show(v.paint)
	v.ExtendBaseWidget(v)
	return v
}

func (v *viewport) CreateRenderer() fyne.WidgetRenderer {
	v.view.Raster.SetMinSize(fyne.NewSize(200, 150))
	return widget.NewSimpleRenderer(container.NewStack(v.view.Raster, v.message))
}

// fail puts the reason where the picture would be. The level can still be edited and saved.
func (v *viewport) fail(err error) {
	v.failure = err
	v.editor.stop()
	v.view.Raster.Hide()
	v.message.SetText("\n\nThe level cannot be drawn, but it can be edited and saved.\n\n" + err.Error())
	v.message.Show()
}

func (v *viewport) redraw() {
	if v.session == nil {
		v.view.Redraw()
	}
}

// startAfresh forgets what belonged to the last document.
func (v *viewport) startAfresh() {
	v.camera.startFrom(v.editor.doc.Level())
	v.mode, v.viewer, v.followed, v.zoom, v.screenChosen = editView, "", "", 1, false
	clear(v.hidden)
}

func (v *viewport) show(r *run) {
	v.world, v.editor.timeline.Pace = r, r.Level.Pace
	v.veil()
	v.redraw()
}

// now is the chosen world time, in metres.
func (v *viewport) now() float64 { return v.world.Metres(v.editor.timeline.Seconds()) }

// scale is how many device pixels a unit of Fyne's has.
func (v *viewport) scale() float64 {
	return max(float64(v.view.Pixels().X)/float64(max(v.Size().Width, 1)), 0.1)
}

func (v *viewport) views() []scene.View {
	return v.viewsAt(v.view.Pixels(), v.editor.timeline.Seconds())
}

func (v *viewport) viewsAt(size image.Point, seconds float64) []scene.View {
	w, when, now := v.world.World, overlay.Seconds(seconds), v.world.Metres(seconds)
	if v.mode == editView {
		eye := spacetime.State{Event: spacetime.Vec4{T: now, S: v.camera.eye()}, U: spacetime.AtRest}
		return []scene.View{{
			Observer: eye, Hole: w.Hole, Self: sim.Nobody, Axes: v.camera.axes(), Fov: widened(cameraFov, size), Width: size.X, Height: size.Y, Measured: spacetime.AtRest,
			Label: "World frame at " + when + ", no light delay",
		}}
	}
	from := scene.From(w, max(w.Ref(v.viewer), objects.PlayerRef), now, size.X, size.Y)
	if v.mode >= bothView {
		size.X /= 2
	}
	from.Fov = min(max(widened(min(from.Fov*v.zoom, objects.MaxFov), size), objects.MinFov), objects.MaxFov)
	look := v.look
	if look.Hatch, look.Screen = v.editor.user.Comfort.Hatch, scene.ScreenOf(w.Level); v.screenChosen {
		look.Screen.Projection = v.look.Screen.Projection
	}
	look.Sight, look.FrameName = scene.Sight(v.mode-seenView), w.Body(from.Self).ID+"'s"
	if u, name := v.editor.dock.Frame(w, now); u.T > 0 {
		look.Frame, look.FrameName = u, name
	}
	followed := w.Ref(v.followed)
	if followed != sim.Nobody && followed != from.Self {
		from.Face(w.Body(followed).Path)
	}
	views := look.Views(from)
	for i := range views {
		if followed != sim.Nobody && followed != from.Self && look.Screen.Projection == scene.Flat {
			views[i].Face(w.Body(followed).Path)
		}
	}
	if v.mode == seenView {
		views[0].Label = strings.TrimSuffix("Seen by "+w.Body(from.Self).ID+" at world time "+when+"  ·  "+views[0].Label, "  ·  ")
	}
	return views
}

// widened is a vertical field of view with which a narrow picture shows as much to the sides as a square one.
func widened(fov float64, size image.Point) float64 {
	return 360 / math.Pi * math.Atan(math.Tan(fov*math.Pi/360)*min(max(float64(size.Y)/float64(max(size.X, 1)), 1), 3))
}

func (v *viewport) paint(_, _ int, elapsed float64) glview.Job {
	if v.world == nil {
		return nil
	}
	v.editor.timeline.Advance(elapsed)
	v.fly(elapsed)
	v.follow()
	w, views, size := v.drawn, v.views(), 13*float64(panels.Em(1))*v.scale()
	v.guides.Reset()
	if !views[0].Screen.Merged() {
		v.drawGuides(views)
	}
	flashes := v.editor.user.Comfort.Flashes
	return func() (raster.Frame, func() bool) {
		v.screen.Flashes = flashes
		frame := v.screen.Frame([]*world.World{w}, views, elapsed)
		play.LabelScenes(&v.guides, frame.Scenes, size)
		if first := frame.Scenes[0]; first.Delayed() && first.Screen.Projection == scene.Flat {
			play.NameSpecks(&v.guides, first, size)
			play.DrawReticle(&v.guides, first, size)
			play.DrawBands(&v.guides, first, size)
		}
		frame.Overlay = &v.guides
		return frame, func() bool { return !v.screen.Settled() }
	}
}

// under lists the entries at a place in the picture, nearest first, and the nearest one's surface there.
func (v *viewport) under(at scene.Point) (picks []scene.Pick) {
	views := v.views()
	i, x, y, ok := scene.Locate(views, at.X, at.Y)
	if !ok {
		return nil
	}
	v.picking.Set(v.drawn, views[i])
	return v.picking.Pick(x, y)
}

// changed follows every change to how the viewport looks or works.
func (v *viewport) changed() {
	v.editor.toolbar.sync()
	v.editor.Say(v.hint())
	v.redraw()
	v.editor.syncDock()
	v.editor.tour.sync()
}

// subjectBody is the first selected entry's first body, or Nobody.
func (v *viewport) subjectBody() sim.Ref {
	if !v.editor.selected() {
		return sim.Nobody
	}
	return v.world.first(v.editor.doc.Selection()[0])
}

// isGround tells whether a body is scenery so wide that a drag on it means the view, and not the body.
func (v *viewport) isGround(r sim.Ref) bool {
	b := v.world.Body(r)
	reach := b.Form.Reach()
	return b.Is(sim.Wall) && min(reach.X, reach.Z) > 10*reach.Y && b.Form.Radius > v.camera.distance/2
}

func (v *viewport) hint() string {
	switch {
	case v.session != nil:
		return "Playing. W A S D and the mouse steer, H lists the keys, Escape frees the pointer, Ctrl+Enter or F8 returns to editing."
	case v.errand != nil:
		return v.errand.hint()
	case !v.editor.editing():
		return "Space runs the time. Click an object for its readings, or an event in the diagram; M notes them. Page Down shows the next bookmark."
	case v.mode != editView:
		return modeHelp[v.mode] + ". Drag the time slider, or click Play to walk through it."
	case len(v.editor.doc.Selection()) > 0:
		return toolHelp[v.tool] + ". Ctrl turns snapping off, and Escape cancels. Right-click for more."
	}
	return "Choose something under Add and click in the view. To orbit, drag the axes or use the middle button; with Shift, that pans. The wheel zooms."
}
