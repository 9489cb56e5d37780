package panels

import (
	"image"
	"math"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/guides"
	"slowlight/editor/orbit"
	"slowlight/editor/tools"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/pacer"
	"slowlight/runtime/web/canvas"
	"slowlight/runtime/web/dom"
	"slowlight/runtime/world"
)

// A Stage is the page's one canvas, which each level's Picture takes over.
type Stage struct {
	*canvas.View
	// Failure is why there is no picture, or nil. FailureChanged follows each change of that.
	Failure        error
	FailureChanged func()

	root dom.Element
}

// NewStage makes one that is in no picture yet.
func NewStage() *Stage {
	s := &Stage{FailureChanged: func() {}, root: dom.New("div.stage")}
	s.View = canvas.New(s.root)
	s.Failed = func(err error) {
		s.Failure = err
		s.FailureChanged()
	}
	return s
}

// Focus gives the picture the keyboard.
func (s *Stage) Focus() { s.Canvas.Focus() }

// A Picture shows a lab's views with their guides, and lets the student look round and select.
type Picture struct {
	Root dom.Element
	// Camera is that of the Edit view.
	Camera orbit.Camera
	// Lent tells that a game has the stage, and with it the pointer and the keys.
	Lent bool

	host  *Host
	stage *Stage
	lab   *lab.Lab
	doc   *document.Document

	failure   dom.Element
	textScale float64
	name      string // the canvas's

	pacer   pacer.Pacer
	overlay overlay.List
	picking scene.Scene
}

// NewPicture takes the stage. Show must follow.
func NewPicture(host *Host, stage *Stage, l *lab.Lab, doc *document.Document) *Picture {
	p := &Picture{
		Camera:  orbit.ForLevel(doc.Level()),
		host:    host,
		stage:   stage,
		lab:     l,
		doc:     doc,
		failure: dom.New("div.no-picture").With("role", "alert"),
	}
	surface := dom.New("div.surface", stage.root)
	p.Root = dom.New("div.picture", surface, p.failure)

	// A screen reader passes keys on only to an application.
	stage.Canvas.With("role", "application").With("aria-roledescription", "picture").
		Named("The level")
	pointer := &gestures{active: p.isInteractive, tapped: p.tap, dragged: p.drag, zoomed: p.zoom}
	pointer.hovered = p.hover
	pointer.listen(surface)
	surface.When("pointerleave", p.leave)
	surface.OnResize(p.SyncLook)
	p.SyncLook()
	p.SyncFailure()
	return p
}

// Show makes the stage draw the lab.
func (p *Picture) Show() { p.stage.Show(p.paint) }

// SyncLook follows a change in the size of text, or of the comfort settings.
func (p *Picture) SyncLook() {
	p.textScale = dom.TextScale()
	p.pacer.AllowFlashing = p.host.User.Comfort.Flashes
	p.stage.Redraw()
}

// SyncFailure puts the reason why there is no picture in its place.
func (p *Picture) SyncFailure() {
	if p.stage.Failure == nil {
		p.failure.Replace()
		return
	}
	p.failure.Replace(
		dom.New("p", dom.New("strong", "There is no picture. "), wording.Sentence(p.stage.Failure)),
		dom.New("p", "The readings, the diagram, the tables and your answers still work."))
}

func (p *Picture) isInteractive() bool {
	return !p.Lent && p.lab.Run() != nil && p.stage.Failure == nil
}

func (p *Picture) inEditView() bool { return p.lab.Mode() == lab.EditView }

// paint is the canvas.Painter of all but a game. It also lets the time pass.
func (p *Picture) paint(request canvas.Request) (raster.Frame, canvas.Next) {
	if p.lab.Run() == nil {
		return raster.Frame{}, canvas.Settled
	}
	p.lab.Timeline.Advance(request.Elapsed)
	p.Camera.Follow(p.lab)

	views := p.views(request.Size)
	c := p.context(views, request.Scale)
	p.overlay.Reset()
	if !views[0].Screen.Merged() {
		p.drawGuides(c, views)
	}
	frame := p.pacer.Frame([]*world.World{p.lab.Run().World}, views, request.Elapsed)
	guides.Captions(&p.overlay, frame.Scenes, guides.CaptionSize*c.TextScale*c.PointSize)
	frame.Overlay = &p.overlay

	if p.lab.Timeline.Running() {
		return frame, canvas.Moving
	}
	p.nameCanvas(views)
	if p.pacer.Settled() {
		return frame, canvas.Settled
	}
	return frame, canvas.Refining
}

// nameCanvas gives a screen reader the labels that are drawn in the picture.
func (p *Picture) nameCanvas(views []scene.View) {
	name := ""
	for _, view := range views {
		if view.Label != "" {
			name += view.Label + ". "
		}
	}
	if name != p.name && name != "" {
		p.name = name
		p.stage.Canvas.Named(name)
	}
}

func (p *Picture) drawGuides(c *tools.Context, views []scene.View) {
	pen := c.Pen(&p.overlay)
	if c.InEditView {
		guides.Level(c, pen, p.Camera.Target, false)
		guides.CompassOf(c).Draw(pen)
	}
	guides.Selection(c, pen)
	guides.Chalk(pen.List, p.lab, views, pen.Unit)
}

func (p *Picture) views(size image.Point) []scene.View {
	return p.Camera.Views(p.lab, size, p.lab.Timeline.Seconds())
}

// context describes some views, which have so many pixels for each of CSS's.
func (p *Picture) context(views []scene.View, scale float64) *tools.Context {
	run := p.lab.Run()
	return &tools.Context{
		View:           pickingView{picture: p, views: views},
		Doc:            p.doc,
		Run:            run,
		Now:            run.Metres(p.lab.Timeline.Seconds()),
		Optics:         views[0].Optics(),
		InEditView:     p.inEditView(),
		CameraDistance: p.Camera.Distance,
		PointSize:      scale,
		TextScale:      p.textScale,
	}
}

// contextAt describes the picture at its full size, with the pointer at a place.
func (p *Picture) contextAt(at dom.Point) *tools.Context {
	width, _ := p.stage.root.Size()
	scale := float64(p.stage.Pixels().X) / max(width, 1)
	c := p.context(p.views(p.stage.Pixels()), scale)
	c.Pointer = scene.Point{X: at.X * scale, Y: at.Y * scale}
	return c
}

func (p *Picture) isMeasuring() bool { return p.lab.Bench.InHand() != bench.NoInstrument }

func (p *Picture) benchPointer(c *tools.Context) bench.Pointer {
	return bench.Pointer{World: c.Run.World, Views: p.views(p.stage.Pixels()), At: c.Pointer, Unit: c.PointSize}
}

func (p *Picture) hover(at dom.Point) {
	if p.isMeasuring() {
		p.lab.Bench.Hover(p.benchPointer(p.contextAt(at)))
		p.stage.Redraw()
	}
}

func (p *Picture) leave() {
	if p.isMeasuring() {
		p.lab.Bench.Leave()
		p.stage.Redraw()
	}
}

// tap selects what is there or pins the instrument in hand to it. On the compass it looks along an axis.
func (p *Picture) tap(at dom.Point) {
	p.stage.Focus()
	c := p.contextAt(at)
	if compass := guides.CompassOf(c); c.InEditView && compass.Contains(c.Pointer) {
		p.Camera.LookAlong(compass.NearestAxis(c.Pointer))
		p.stage.Redraw()
		return
	}

	if p.isMeasuring() {
		p.lab.Bench.Click(p.benchPointer(c))
		return
	}

	if p.lab.PointAtPulse(p.benchPointer(c)) {
		return
	}
	body, _ := c.BodyAtPointer()
	if body != sim.Nobody && c.IsGround(body) {
		body = sim.Nobody
	}
	p.lab.PointAt(body)
}

// drag moves the world with the pointer.
func (p *Picture) drag(by dom.Point, pans bool) {
	c := p.contextAt(dom.Point{})
	radiansPerPoint := c.PointSize / c.Optics.Focal

	switch {
	case !c.InEditView:
		degreesPerPoint := radiansPerPoint * 180 / math.Pi
		p.lab.LookRound(-by.X*degreesPerPoint, -by.Y*degreesPerPoint)
	case pans:
		p.Camera.Slide(orbit.Vec3{X: -by.X, Y: by.Y}.Scale(radiansPerPoint))
	default:
		p.Camera.Orbit(by.X*orbit.DegreesPerPoint, by.Y*orbit.DegreesPerPoint)
	}
	p.stage.Redraw()
}

func (p *Picture) zoom(at dom.Point, notches float64) {
	factor := math.Pow(orbit.ZoomPerNotch, notches)
	if c := p.contextAt(at); c.InEditView {
		ray := c.Optics.Ray(c.Pointer.X, c.Pointer.Y)
		p.Camera.Zoom(factor, ray.X, ray.Y)
	} else {
		p.lab.ZoomBy(factor)
	}
	p.stage.Redraw()
}

// ToggleFollow keeps the selected object in view as time passes, or stops that.
func (p *Picture) ToggleFollow() {
	p.lab.View.Followed = p.lab.SelectedIDUnless(p.lab.View.Followed)
	p.Camera.FollowAfresh()
	p.lab.Front.ViewChanged()
}

// Telescope follows the selection, and zooms until that fills the picture.
func (p *Picture) Telescope() { p.lab.Telescope(p.stage.Pixels()) }

// LookAhead undoes looking round, zooming and following.
func (p *Picture) LookAhead() {
	p.Camera = orbit.ForLevel(p.doc.Level())
	p.lab.View.Followed = ""
	p.lab.LookAhead()
}

// FrameWhatIsUnlocked has the Edit view look at what a student may change, if the level locks the rest.
func (p *Picture) FrameWhatIsUnlocked() {
	if form.IsLocked(p.doc) {
		p.Camera.FrameWithRoom(p.lab, form.Changeable(p.doc)...)
	}
}

// PlaceInView is one with round coordinates, near the middle of the Edit view.
func (p *Picture) PlaceInView() orbit.Vec3 {
	return tools.Grid{Step: tools.GridStep(p.Camera.Distance, 0)}.Snap(p.Camera.Target)
}

// A pickingView is the picture as the guides and the choice of a body see it. The page starts no tools.
type pickingView struct {
	picture *Picture
	views   []scene.View
}

func (v pickingView) Pick(at scene.Point) []scene.Pick {
	i, x, y, ok := scene.Locate(v.views, at.X, at.Y)
	if !ok {
		return nil
	}
	picking := &v.picture.picking
	picking.Set(v.picture.lab.Run().World, v.views[i])
	return picking.Pick(x, y)
}

func (pickingView) IsHidden(sim.Ref) bool     { return false }
func (v pickingView) Preview(plan world.Plan) { v.picture.lab.Preview(plan) }
func (v pickingView) EndPreview()             { v.picture.lab.Simulate() }
func (v pickingView) Redraw()                 { v.picture.stage.Redraw() }
func (pickingView) StartTool(tools.Tool)      {}
func (pickingView) EndTool()                  {}
func (pickingView) LookInto(_, _ tools.Vec3)  {}
func (v pickingView) Report(err error)        { v.picture.host.Report(err) }
