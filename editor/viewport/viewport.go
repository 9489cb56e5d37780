// Package viewport is the editor's 3D view: the picture with its guides, the camera of the Edit view, and the pointer
// and keys that work on it.
//
// Start at Viewport. picture.go makes each frame, and input.go turns Fyne's events into moves of the camera
// (navigation.go) or calls of a tool (toolbox.go). The tools themselves are in package tools, the Edit view's camera
// in package orbit, and every other view is chosen in package lab.
package viewport

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/glview"
	"slowlight/editor/orbit"
	"slowlight/editor/panels"
	"slowlight/editor/tools"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/input"
	"slowlight/runtime/play/pacer"
	"slowlight/runtime/settings"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// A Shell is what the viewport needs of the window round it.
type Shell interface {
	// Document is the one that is being edited.
	Document() *document.Document
	// ViewChanged follows a change to how the view looks or works. It must call Redraw.
	ViewChanged()
	// StopPlaying ends the game, if there is one.
	StopPlaying()
	// ShowContextMenu answers a right click. The entries are those under the pointer, nearest first.
	ShowContextMenu(at fyne.Position, entries []int)
}

// minSize is the least size of the picture.
var minSize = fyne.NewSize(200, 150)

// A Viewport is the widget. It belongs to the UI thread.
type Viewport struct {
	widget.BaseWidget

	// GL draws the picture on a thread of its own. Nothing shows until Start.
	GL *glview.View
	// Tools has the active tool, the drag and the handles.
	Tools *Toolbox
	// Hidden is the objects that the user has taken out of the picture.
	Hidden *HiddenObjects
	// ShowsHiddenLinks also draws the wires that a level hides from its players.
	ShowsHiddenLinks bool

	host  *panels.Host
	shell Shell
	lab   *lab.Lab
	user  *settings.User

	camera  orbit.Camera
	pointer pointer
	flight  flight
	game    *glview.Session // set while playing

	sides    *sideButtons
	bar      SelectionBar // may be nil
	barPanel *fyne.Container

	failure        error // why there can be no picture at all
	frameFailure   error // why the last frame could not be drawn
	failureMessage *widget.Label

	afterFirstPicture func() // nil once it has been called

	picking scene.Scene
	overlay overlay.List // the GL thread's while a frame is drawn
	pacer   pacer.Pacer  // the GL thread's
}

// New makes a viewport that shows a lab's runs.
func New(host *panels.Host, shell Shell, l *lab.Lab, user *settings.User) *Viewport {
	v := &Viewport{
		GL:             glview.New(),
		Hidden:         &HiddenObjects{shell: shell, lab: l, ids: map[string]bool{}},
		host:           host,
		shell:          shell,
		lab:            l,
		user:           user,
		flight:         flight{speed: 1, held: map[fyne.KeyName]bool{}},
		failureMessage: &widget.Label{Wrapping: fyne.TextWrapWord, Alignment: fyne.TextAlignCenter},
	}
	v.Tools = newToolbox(v)
	v.sides = newSideButtons(v)
	v.barPanel = container.New(topLayout{across: 0.5, down: belowLabel})
	v.failureMessage.Hide()
	v.GL.Failed = v.fail
	v.GL.Drawn = v.drawn
	v.GL.Show(v.paint)
	v.ExtendBaseWidget(v)
	return v
}

func (v *Viewport) CreateRenderer() fyne.WidgetRenderer {
	v.GL.Raster.SetMinSize(minSize)
	return widget.NewSimpleRenderer(container.NewStack(v.GL.Raster, v.sides.panel, v.barPanel, v.failureMessage))
}

// Start begins to draw, once Fyne has made its window. If it fails, the view shows why.
func (v *Viewport) Start() error {
	err := v.GL.Start()
	if err != nil {
		v.fail(err)
	}
	return err
}

// AfterFirstPicture puts something off until there is a picture, or cannot be one. It must come before Start.
func (v *Viewport) AfterFirstPicture(do func()) { v.afterFirstPicture = do }

func (v *Viewport) endWaitForPicture() {
	if do := v.afterFirstPicture; do != nil {
		v.afterFirstPicture = nil
		do()
	}
}

// fail gives up drawing for good.
func (v *Viewport) fail(err error) {
	v.failure = err
	v.GL.Raster.Hide()
	v.showFailure(err)
	v.endWaitForPicture()
}

// drawn follows each frame. One that fails costs only itself: the next change asks for another.
func (v *Viewport) drawn(err error) {
	hadFailed := v.frameFailure != nil
	v.frameFailure = err
	if err != nil {
		v.showFailure(err)
	} else if hadFailed {
		v.failureMessage.Hide()
	}
	if isOnScreen := v.GL.Frames > 1; isOnScreen || v.GL.Idle() { // a frame begins once the last has been shown
		v.endWaitForPicture()
	}
}

// showFailure puts the reason where the picture would be.
func (v *Viewport) showFailure(err error) {
	if v.Playing() {
		v.shell.StopPlaying()
		v.host.Report(err) // the editor's own picture may come at once, and take the message away
	}
	v.failureMessage.SetText("\n\nThe level cannot be drawn, but it can be edited and saved.\n\n" + err.Error())
	v.failureMessage.Show()
}

// Failure is why there can be no picture at all, or nil.
func (v *Viewport) Failure() error { return v.failure }

// FrameFailure is why the last frame could not be drawn, or nil.
func (v *Viewport) FrameFailure() error { return v.frameFailure }

// Reset forgets what belonged to the last document, and points the camera at the new one.
func (v *Viewport) Reset() {
	v.camera = orbit.ForLevel(v.shell.Document().Level())
	v.Hidden.ShowAll()
	v.Tools.leftMode = lab.EditView
}

// Redraw asks for a frame. A game draws its own.
func (v *Viewport) Redraw() {
	if !v.inEditView() {
		v.Tools.leftMode = lab.EditView // they have chosen a view themselves
	}
	v.syncControls()
	if v.game == nil {
		v.GL.Redraw()
	}
}

// StartGame lets the user play the document in the view, until EndGame. The game's own keys for leaving call the
// shell's StopPlaying.
func (v *Viewport) StartGame() *glview.Session {
	scale := float64(panels.Em(panels.PixelScale(v.host.Window.Canvas())))
	v.game = v.GL.Play(v.shell.Document().Plan(), scale, v.user.Comfort, v.shell.StopPlaying)
	return v.game
}

// EndGame must follow a StartGame.
func (v *Viewport) EndGame() {
	game := v.game
	v.game = nil
	game.End()
	v.GL.Show(v.paint)
}

// Playing tells whether a game is under way.
func (v *Viewport) Playing() bool { return v.game != nil }

// FollowTimeline shows the timeline's moment, or takes the game there.
func (v *Viewport) FollowTimeline() {
	if v.game != nil {
		v.game.Follow(v.lab.Timeline.Seconds(), v.lab.Timeline.Running())
	}
	v.Redraw()
}

// interactive tells whether the pointer works on the editor's picture.
func (v *Viewport) interactive() bool { return v.game == nil && v.lab.Run() != nil }

func (v *Viewport) inEditView() bool { return v.lab.Mode() == lab.EditView }

// Hint tells the user what can be done in the view now.
func (v *Viewport) Hint() string {
	switch {
	case v.Playing():
		return "Playing. W A S D and the mouse steer, H lists the keys, Escape opens the menu, " +
			input.CommandKey + "+Enter or F8 returns to editing."
	case v.Tools.active != nil:
		return v.Tools.active.Hint()
	case v.measuring():
		return v.lab.Bench.Hint() + " Escape puts it away."
	case !v.lab.Editing():
		return "Space runs the time. Click an object for its readings, or an event in the diagram; M notes them. " +
			"Page Down shows the next bookmark."
	case !v.inEditView():
		return v.lab.Mode().Help() + ". Drag the time slider, or click Play to walk through it."
	case v.shell.Document().SelectionIsLocked():
		return "This is locked in its place. Unlock it to move, turn, size or delete it."
	case v.Tools.handles.Mode == tools.Velocity && len(v.shell.Document().SelectedLeaders()) > 1:
		return "Several things travel as one body on a carrier: choose Object > Ride on…, and give that the velocity."
	case v.Tools.handles.Mode == tools.Move && v.shell.Document().SelectedGroup() != "":
		return "Drag the group to move it as one. Click it again for one of its parts."
	case len(v.shell.Document().Selection()) > 0:
		return v.Tools.handles.Mode.Help() + ". " + input.CommandKey +
			" turns snapping off, and Escape cancels. Right-click for more."
	}
	return "Choose something under Add and click in the view. " +
		"To orbit, drag the axes or use the middle button; with Shift, that pans. The wheel zooms."
}

// context describes the view as it is now, for a tool.
func (v *Viewport) context() *tools.Context {
	if v.lab.Run() == nil {
		return v.contextOf(nil)
	}
	return v.contextOf(v.views())
}

// contextOf is context, where the views are at hand. Before the first run there are none.
func (v *Viewport) contextOf(views []scene.View) *tools.Context {
	c := &tools.Context{
		View:           toolView{viewport: v},
		Doc:            v.shell.Document(),
		Run:            v.lab.Run(),
		InEditView:     v.inEditView(),
		Editable:       v.lab.Editing(),
		CameraDistance: v.camera.Distance,
		SetBack:        v.camera.SetBack(),
		Grid:           v.Tools.grid(),
		Pointer:        v.pointer.at,
		Shift:          panels.ModifierDown(fyne.KeyModifierShift),
		PointSize:      v.pointSize(),
		TextScale:      float64(panels.Em(1)),
	}
	if len(views) > 0 {
		c.Now = c.Run.Metres(v.lab.Timeline.Seconds())
		c.Optics = views[0].Optics()
	}
	return c
}
