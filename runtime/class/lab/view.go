package lab

import (
	"fmt"
	"image"
	"slices"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/timeline"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
)

// A View is the user's choices of how to look. A front that sets a field then calls Lab.SyncDock.
type View struct {
	Viewer   string  // the id of the object that looks, or "" for the player
	Followed string  // the id of the object that the view turns to face, or ""
	Zoom     float64 // multiplies the field of view

	FalseColour bool // paints the Doppler factor
	Hatch       bool // marks what is shifted out of sight

	// PointedAt is the body that was last clicked. It tells which of the selected entry's bodies is read.
	PointedAt sim.Ref
	// pointedPulse is the id of a pulse that was clicked since, or "".
	pointedPulse string
	// energyUnit is "" until the user chooses one.
	energyUnit quantity.EnergyUnit

	// zoomsToFit follows a bookmark, whose subject must show whatever the window's shape.
	zoomsToFit bool
	// givenZoom and givenFollowed are those of the last bookmark, before any change by the user.
	givenZoom     float64
	givenFollowed string
	// turnedRight and turnedDown are how far the user has looked round, in degrees.
	turnedRight, turnedDown float64

	effectsOff       scene.Effects
	projection       scene.Projection
	projectionChosen bool // in place of the level's
}

// reset forgets the choices that belong to one level.
func (v *View) reset() {
	v.Viewer = ""
	v.Followed = ""
	v.pointedPulse = ""
	v.energyUnit = ""
	v.setZoom(1)
	v.projectionChosen = false
}

// setZoom also ends the zoom that a bookmark has chosen, and looks straight ahead again.
func (v *View) setZoom(zoom float64) {
	v.Zoom = zoom
	v.givenZoom = 1
	v.zoomsToFit = false
	v.turnedRight, v.turnedDown = 0, 0
}

// turned is a camera's axes after the user's looking round: about the vertical, and then up or down.
func (v *View) turned(axes spacetime.Axes) spacetime.Axes {
	yaw := spacetime.Rotation(spacetime.Vec3{Y: -v.turnedRight})
	level := yaw.Nest(axes)
	return level.Nest(spacetime.Rotation(spacetime.Vec3{X: -v.turnedDown}))
}

// LookRound turns the viewer's head by some degrees, which changes no reading. It ends any following.
func (l *Lab) LookRound(right, down float64) {
	const quarterTurn = 90

	l.View.Followed = ""
	l.View.turnedRight += right
	l.View.turnedDown = min(max(l.View.turnedDown+down, -quarterTurn), quarterTurn)
	l.viewChanged()
}

// LookAhead undoes looking round and zooming.
func (l *Lab) LookAhead() {
	l.View.setZoom(1)
	l.viewChanged()
}

// ZoomBy multiplies the field of view, within a level's limits. There must be a Run.
func (l *Lab) ZoomBy(factor float64) {
	fov := l.run.Level.Player.Fov
	l.View.Zoom = min(max(l.View.Zoom*factor, objects.MinFov/fov), objects.MaxFov/fov)
}

// nominalSize stands in for the picture's size where only the views' events and frames matter.
var nominalSize = image.Pt(640, 360)

// EffectOn tells whether one of the effects of speed is drawn.
func (l *Lab) EffectOn(effect scene.Effects) bool { return l.View.effectsOff&effect == 0 }

// ToggleEffect switches one of the effects of speed off, or on again.
func (l *Lab) ToggleEffect(effect scene.Effects) {
	l.View.effectsOff ^= effect
	l.showAtLeast(SeenView)
}

// ToggleFalseColour switches between true colours and those that show the Doppler factor.
func (l *Lab) ToggleFalseColour() {
	l.View.FalseColour = !l.View.FalseColour
	l.showAtLeast(SeenView)
}

// Projection is the user's choice of screen, or else the level's.
func (l *Lab) Projection() scene.Projection { return l.screen(l.doc.Level()).Projection }

// SetProjection chooses a screen in place of the level's.
func (l *Lab) SetProjection(projection scene.Projection) {
	l.View.projection = projection
	l.View.projectionChosen = true
	l.showAtLeast(SeenView)
}

func (l *Lab) screen(level *objects.Level) scene.Screen {
	screen := scene.ScreenOf(level)
	if l.View.projectionChosen {
		screen.Projection = l.View.projection
	}
	return screen
}

// Telescope follows the selection, and zooms until that fills a picture of some size.
func (l *Lab) Telescope(size image.Point) {
	selected := l.SelectedBody()
	l.showAtLeast(SeenView)
	if selected == sim.Nobody {
		return
	}

	body := l.run.Body(selected)
	l.View.Followed = body.ID
	spec := l.camera(size, l.Timeline.Seconds())
	spec.Size = l.sizeOfEachView(size)
	l.View.setZoom(spec.FillingFov(body) / l.run.Level.Player.Fov)
	l.viewChanged()
}

func (l *Lab) sizeOfEachView(picture image.Point) image.Point {
	if l.mode.sideBySide() {
		return image.Pt(picture.X/2, picture.Y)
	}
	return picture
}

// LookFromSelection makes the selected object the viewer. If it is already, or there is none, the player looks.
func (l *Lab) LookFromSelection() {
	l.View.Viewer = l.SelectedIDUnless(l.View.Viewer)
	l.showAtLeast(SeenView)
}

// MeasureInSelection chooses the selected object's frame. If that is chosen already, or there is none, no frame is.
func (l *Lab) MeasureInSelection() {
	id := l.PointedID()
	if id == l.Dock.FrameID() {
		id = ""
	}
	l.Dock.SetFrame(id, spacetime.Vec4{})
	l.showAtLeast(MeasuredView)
}

// SelectedIDUnless is the first selected object's id, or "" if that is the current one or nothing is selected. It makes
// a command that chooses the selection undo itself when it is given again.
func (l *Lab) SelectedIDUnless(current string) string {
	selection := l.doc.Selection()
	if len(selection) == 0 {
		return ""
	}
	if id := idOfEntry(l.doc.Level(), selection[0]); id != current {
		return id
	}
	return ""
}

// idOfEntry is the id of an entry's first object, or "" if that could not be read.
func idOfEntry(level *objects.Level, entry int) string {
	if entry == objects.PlayerEntry {
		return level.Player.Base().ID
	}
	for _, object := range level.Objects {
		if object.Base().Entry == entry {
			return object.Base().ID
		}
	}
	return ""
}

// viewer is the body that looks.
func (l *Lab) viewer(run *labrun.Run) sim.Ref {
	if body := run.Ref(l.View.Viewer); body != sim.Nobody {
		return body
	}
	return objects.PlayerRef
}

// Views are those that fill a picture of some size at a world time, in any mode but EditView. There must be a Run.
func (l *Lab) Views(size image.Point, seconds float64) []scene.View {
	spec := l.camera(size, seconds)
	views := l.viewsOf(spec)
	l.LeaveOutSparks(views)

	if l.mode == SeenView {
		viewer := l.run.ShownName(l.run.Body(spec.Self).ID)
		label := "Seen by " + viewer + " at world time " + quantity.ShownTime(seconds)
		if views[0].Label != "" {
			label += camera.LabelSeparator + views[0].Label
		}
		views[0].Label = label
	}
	return views
}

// viewsOf keeps the subject in view, unless the user follows something else. Their own zooming and looking round are
// made from there.
func (l *Lab) viewsOf(spec camera.Spec) []scene.View {
	view := &l.View
	isSelf := func(body *sim.Body) bool { return body == l.run.Body(spec.Self) }
	subject := slices.DeleteFunc(l.Subject(), isSelf)
	followsAnother := view.Followed != "" && view.Followed != view.givenFollowed
	if len(subject) == 0 || followsAnother || spec.Screen.Projection != scene.Flat {
		spec.Axes = view.turned(spec.Axes)
		spec.Fov = l.fieldOfView(spec.Size, view.Zoom)
		return spec.Views()
	}

	spec.Fov = l.fieldOfView(spec.Size, view.givenZoom)
	views := spec.Views()
	camera.KeepInView(views, subject, spec.Follow == nil)
	for i := range views {
		if spec.Follow == nil {
			views[i].Axes = view.turned(views[i].Axes)
		}
		views[i].Fov = camera.ClampFov(views[i].Fov * view.Zoom / view.givenZoom)
	}
	return views
}

// fieldOfView is the vertical one of a picture of some size. A view that the dock, a second view or a phone has made
// narrow shows more above and below, and no less to the sides. Only an author's whole picture is just as the player's.
func (l *Lab) fieldOfView(size image.Point, zoom float64) float64 {
	const leastAspect = 4.0 / 3 // for which a level is taken to be laid out

	fov := camera.ClampFov(l.run.Level.Player.Fov * zoom)
	if l.Lesson == nil && !l.View.zoomsToFit && l.Dock.Tab() == dock.Closed {
		return fov
	}
	spanned := l.sizeOfEachView(size)
	spanned.X = max(int(float64(spanned.X)/leastAspect), 1)
	return camera.ClampFov(camera.FovAcrossNarrowerSide(fov, spanned))
}

// camera describes the picture that the user has chosen, but for their zooming and looking round.
func (l *Lab) camera(size image.Point, seconds float64) camera.Spec {
	run := l.run
	now := run.Metres(seconds)
	viewer := l.viewer(run)

	spec := camera.From(run.World, viewer, now, size)
	spec.Look = camera.Look{
		Sight:       l.mode.sight(),
		Off:         l.View.effectsOff,
		FalseColour: l.View.FalseColour,
		Hatch:       l.View.Hatch,
		Screen:      l.screen(run.Level),
	}
	spec.Frame, spec.FrameName = l.measuringFrame(run, now)
	if followed := run.Ref(l.View.Followed); followed != sim.Nobody && followed != viewer {
		spec.Follow = run.Body(followed)
	}
	return spec
}

// measuringFrame is the frame of the Measured view, with a name to go before "frame". A zero velocity stands for the
// viewer's own.
func (l *Lab) measuringFrame(run *labrun.Run, now float64) (velocity spacetime.Vec4, name string) {
	if chosen := l.Dock.FrameAt(run, now); chosen.IsChosen() {
		return chosen.Velocity, chosen.Name
	}
	viewer := run.Body(l.viewer(run))
	if viewer.Path.At(now).U.S.IsZero() {
		return spacetime.Vec4{}, labrun.WorldFrameName
	}
	return spacetime.Vec4{}, l.run.ShownName(viewer.ID) + "'s"
}

// lookAheadHeadroom is how much further a run goes than its views need, so that it is seldom repeated as time passes.
const lookAheadHeadroom = 1.5

// SimulateForViews starts a longer run if the views at some world times show more of the future than has been run.
// The lab does so itself for the time that is shown. A film does it for each frame, and then waits until Idle.
func (l *Lab) SimulateForViews(seconds ...float64) {
	if l.run == nil || l.run.Preview { // a drag's run must not be replaced by the document's
		return
	}
	if needed := l.latestShown(seconds...); needed > max(l.simulator.ReachSeconds, l.run.Level.Duration) {
		l.simulator.ReachSeconds = lookAheadHeadroom * needed
		l.Simulate()
	}
}

// resetLookAhead makes the next run only as long as the present views need, however far an earlier frame reached.
func (l *Lab) resetLookAhead() {
	needed := l.latestShown(l.Timeline.Seconds(), l.Timeline.Duration())
	l.simulator.ReachSeconds = lookAheadHeadroom * needed
}

// latestShown is the world time, in seconds, to which the views at some world times reach. It is 0 if they show
// nothing of the future.
func (l *Lab) latestShown(times ...float64) float64 {
	if l.run == nil || !l.mode.measures() {
		return 0
	}
	horizon := 0.0
	for _, seconds := range times {
		if views := l.Views(nominalSize, seconds); camera.ShowsFuture(views) {
			horizon = max(horizon, camera.Horizon(l.run.World, views))
		}
	}
	return l.run.Seconds(horizon)
}

// DescribeFilm says what a film of a span would be, at the timeline's speed.
func (l *Lab) DescribeFilm(span timeline.FilmSpan) string {
	return fmt.Sprintf("The %s view makes %.3g s of film. The timeline's rate changes that.",
		l.mode.Label(), (span.To-span.From)/l.Timeline.Speed())
}

// NominalBoards are those of the views that are side by side, or of the only one. They need no picture.
func (l *Lab) NominalBoards() []bench.Board {
	if l.mode != EditView {
		return l.Boards(l.nominalViews())
	}
	now := spacetime.Vec4{T: l.run.Metres(l.Timeline.Seconds())}
	spec := camera.Free(l.run.World, now, spacetime.Unturned, l.run.Level.Player.Fov, nominalSize)
	return l.Boards(spec.Views())
}

// nominalViews are the same in any mode but EditView.
func (l *Lab) nominalViews() []scene.View {
	views := l.Views(nominalSize, l.Timeline.Seconds())
	if l.Projection() != scene.Flat { // its views are parts of one sight
		return views[:1]
	}
	return views
}
