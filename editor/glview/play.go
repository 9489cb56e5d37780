package glview

import (
	"maps"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/objects"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play"
	"slowlight/runtime/play/input"
	"slowlight/runtime/play/speaker"
	"slowlight/runtime/play/window"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Session is a game being played in a View. Its methods and its callbacks run on the UI thread.
type Session struct {
	// Moved is told the world time of each frame, and whether time is passing.
	Moved func(seconds float64, running bool)
	// Ended is called by End.
	Ended func()
	// Judged is told of each run that has a verdict.
	Judged func(pilot.Recording, objects.Verdict)

	// Store, if it is set before the first frame, keeps the wins.
	Store settings.Store

	// These do not change, and both threads read them.
	plan    world.Plan
	scale   float64
	comfort settings.Comfort

	// These belong to the UI thread.
	view     *View
	controls *window.Controls
	stop     func()
	seconds  float64  // the world time that the timeline shows
	running  bool     // whether the timeline shows time passing
	scrubTo  *float64 // a world time that the timeline has asked for, and the game has yet to hear of
	ended    bool

	// game belongs to the GL thread, which makes it for the first frame.
	game *play.Game
}

// Play starts a level, and captures the pointer. The scale is the screen's pixels for each ordinary one. F8,
// Ctrl+Enter and the key of the lab window call stop.
func (v *View) Play(plan world.Plan, scale float64, comfort settings.Comfort, stop func()) *Session {
	comfort.Keys = maps.Clone(comfort.Keys) // the user may rebind a key while the GL thread reads them
	s := &Session{
		plan:     plan,
		scale:    scale,
		comfort:  comfort,
		view:     v,
		controls: window.NewControls(comfort),
		stop:     stop,
	}
	s.controls.Changed = v.Redraw
	s.controls.PlaceInPicture = v.placeInPicture
	v.Show(s.paint)
	s.Capture()
	return s
}

// paint gathers on the UI thread all that the next frame depends on.
func (s *Session) paint(width, height int, elapsed float64) Job {
	in := s.controls.Take()
	if in.WasPressed(input.OpenLab) {
		go fyne.Do(s.stop) // stopping changes the painter, so it waits until this call has returned
	}
	hint, store := s.hint(), s.Store
	scrubTo := s.scrubTo
	s.scrubTo = nil

	return func() (raster.Frame, func() bool) {
		if s.game == nil {
			s.startGame(store)
			elapsed = 0
		}
		s.game.Hint = hint
		if scrubTo != nil {
			s.game.Scrub(*scrubTo)
		}
		s.game.Step(elapsed, in)

		seconds, running := s.game.Time()
		showsCard := s.game.ShowsCard()
		fyne.Do(func() {
			s.reportTime(seconds, running)
			s.followCard(showsCard)
		})
		return s.game.Frame(width, height), func() bool { return !s.game.Still() }
	}
}

func (s *Session) hint() string {
	if !s.controls.Captured() {
		return "Click to take the controls"
	}
	const stopHint = "Esc for the menu" + play.HintSeparator + input.CommandKey + "+Enter stops"
	return string(input.KeyOf(&s.comfort, input.Help)) + " for help" + play.HintSeparator + stopHint
}

// startGame runs on the GL thread.
func (s *Session) startGame(store settings.Store) {
	w, _ := s.plan.Start() // the editor lists the level's problems
	s.game = play.New(s.plan, w, s.comfort)
	s.game.Scale = s.scale
	s.game.Speaker = speaker.Play
	s.game.Exits = []play.Exit{{Label: "Stop playing", Take: func() { fyne.Do(s.stop) }}}
	if store != nil {
		s.game.Join(play.Setting{Store: store})
	}
	s.game.Judged = func(run pilot.Recording, verdict objects.Verdict) {
		fyne.Do(func() { s.Judged(run, verdict) })
	}
}

// followCard frees the pointer for a card, in the picture, so that the keys stay with the game.
func (s *Session) followCard(showsCard bool) {
	const topOfPicture = 0.02 // a share of its height, where there are no choices

	host, wasCaptured := s.view.fyneWindow, s.controls.Captured()
	if s.ended || host == nil {
		return
	}
	s.controls.FollowCard(host, showsCard)
	switch {
	case showsCard && wasCaptured:
		picture := s.view.pictureInWindow(host)
		host.SetCursorPos(picture.Left+picture.Width/2, picture.Top+topOfPicture*picture.Height)
	case !showsCard && s.view.releasePointer != nil && !s.controls.Captured():
		s.controls.Capture(host)
	}
}

// pictureInWindow is the picture's place, in the units in which GLFW gives the pointer's.
func (v *View) pictureInWindow(host *glfw.Window) overlay.Box {
	driver := fyne.CurrentApp().Driver()
	width, _ := host.GetSize()
	scale := float64(width) / float64(driver.CanvasForObject(v.Raster).Size().Width)
	corner, size := driver.AbsolutePositionForObject(v.Raster), v.Raster.Size()
	return overlay.Box{
		Left: scale * float64(corner.X), Top: scale * float64(corner.Y),
		Width: scale * float64(size.Width), Height: scale * float64(size.Height),
	}
}

func (v *View) placeInPicture(host *glfw.Window, x, y float64) (across, down float64) {
	picture := v.pictureInWindow(host)
	return (x - picture.Left) / picture.Width, (y - picture.Top) / picture.Height
}

// reportTime tells the timeline of a frame's time, unless the user has moved the timeline since.
func (s *Session) reportTime(seconds float64, running bool) {
	if s.scrubTo != nil || s.ended {
		return
	}
	s.seconds = seconds
	s.running = running
	s.Moved(seconds, running)
}

// Follow takes the game to a world time, or pauses or resumes it, as a timeline says.
func (s *Session) Follow(seconds float64, running bool) {
	if seconds != s.seconds {
		s.seconds = seconds
		s.running = false
		s.scrubTo = &seconds
		s.view.Redraw()
	} else if running != s.running {
		s.running = running
		s.controls.Tap(input.Pause)
	}
}

// End frees the pointer. The view then needs another painter.
func (s *Session) End() {
	s.ended = true
	s.view.Release()
	s.Ended()
}

// Capture borrows the input callbacks of Fyne's window until Release, so that no widget, menu or shortcut sees what
// the player does. It relies on Fyne's using GLFW, which the window tests hold.
func (s *Session) Capture() {
	view := s.view
	host := view.fyneWindow
	if host == nil || view.releasePointer != nil {
		return
	}
	if s.controls.ShowsCard() { // the click that brings the user back to the game may be on a choice
		s.controls.OnMouseButton(host, glfw.MouseButtonLeft, glfw.Press, 0)
	} else {
		s.controls.Capture(host)
	}

	fyneCursorMove := host.SetCursorPosCallback(nil)
	host.SetCursorPosCallback(s.cursorCallback(fyneCursorMove))
	fyneScroll := host.SetScrollCallback(s.controls.OnScroll)
	fyneMouseButton := host.SetMouseButtonCallback(s.controls.OnMouseButton)
	fyneChar := host.SetCharCallback(nil)
	fyneKey := host.SetKeyCallback(nil)
	host.SetKeyCallback(s.keyCallback(fyneKey))

	view.releasePointer = func() {
		s.controls.Release()
		host.SetCursorPosCallback(fyneCursorMove)
		host.SetScrollCallback(fyneScroll)
		host.SetMouseButtonCallback(fyneMouseButton)
		host.SetCharCallback(fyneChar)
		host.SetKeyCallback(fyneKey)
	}
	view.Redraw()
}

// cursorCallback gives all input back to Fyne when a pointer that is free for a card leaves the picture.
func (s *Session) cursorCallback(fyneCursorMove glfw.CursorPosCallback) glfw.CursorPosCallback {
	return func(host *glfw.Window, x, y float64) {
		if s.controls.ShowsCard() && !s.view.pictureInWindow(host).Contains(x, y) {
			s.view.Release()
			fyneCursorMove(host, x, y)
			return
		}
		s.controls.OnCursorMove(host, x, y)
	}
}

// keyCallback handles the keys while the pointer is captured.
func (s *Session) keyCallback(fyneKey glfw.KeyCallback) glfw.KeyCallback {
	return func(host *glfw.Window, key glfw.Key, scanCode int, action glfw.Action, modifiers glfw.ModifierKey) {
		pressed := action == glfw.Press
		stops := key == glfw.KeyF8 || (key == glfw.KeyEnter && window.HasCommandModifier(modifiers))
		if pressed && stops {
			s.stop()
			return
		}
		s.controls.OnKey(host, key, scanCode, action, modifiers)
		if action == glfw.Release {
			fyneKey(host, key, scanCode, action, modifiers) // Fyne may have seen it go down
		}
	}
}

// Release frees the pointer, if a game has it.
func (v *View) Release() {
	if release := v.releasePointer; release != nil {
		v.releasePointer = nil
		release()
	}
}
