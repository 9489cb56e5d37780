package glview

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/objects"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Session is a game being played in a view.
type Session struct {
	// Moved is told the world time of each frame, and whether it passes. Ended follows End.
	Moved func(seconds float64, running bool)
	Ended func()
	// Judged is told of each run that has a verdict.
	Judged func(pilot.Recording, objects.Verdict)

	view     *View
	controls play.Controls
	stop     func()
	seconds  float64
	running  bool
	scrub    *float64
	ended    bool
}

// Play starts a level, and captures the pointer. F8, Ctrl+Enter and the key of the lab window call stop.
func (v *View) Play(plan world.Plan, scale float64, comfort settings.Comfort, stop func()) *Session {
	s := &Session{view: v, stop: stop}
	comfort.Keys = maps.Clone(comfort.Keys) // the GL thread reads them
	s.controls.Changed, s.controls.Comfort = v.Redraw, comfort
	var game *play.Game
	v.Show(func(width, height int, elapsed float64) Job {
		input, scrub, hint := s.controls.Take(), s.scrub, "Click to take the controls"
		if s.scrub = nil; s.controls.Captured() {
			hint = play.KeyOf(&comfort, play.Help) + " for help   ·   Ctrl+Enter stops"
		}
		if slices.Contains(input.Pressed, play.Desk) {
			go fyne.Do(stop)
		}
		return func() (raster.Frame, func() bool) {
			if game == nil {
				w, _ := plan.Start() // the editor lists its problems
				game, elapsed = play.New(plan, w, comfort), 0
				game.Judged = func(run pilot.Recording, verdict objects.Verdict) { fyne.Do(func() { s.Judged(run, verdict) }) }
			}
			game.Hint, game.Scale = hint, scale
			if scrub != nil {
				game.Scrub(*scrub)
			}
			game.Step(elapsed, input)
			seconds, running := game.Time()
			fyne.Do(func() {
				if s.scrub == nil && !s.ended {
					s.seconds, s.running = seconds, running
					s.Moved(seconds, running)
				}
			})
			return game.Frame(width, height), func() bool { return !game.Still() }
		}
	})
	s.Capture()
	return s
}

// Follow takes the game to a world time, or holds or runs it, as a timeline says.
func (s *Session) Follow(seconds float64, running bool) {
	if seconds != s.seconds {
		s.seconds, s.running, s.scrub = seconds, false, &seconds
		s.view.Redraw()
	} else if running != s.running {
		s.running = running
		s.controls.Do(play.Pause)
	}
}

// End frees the pointer. The view then needs another painter.
func (s *Session) End() {
	s.ended = true
	s.view.Release()
	s.Ended()
}

// Capture borrows the input callbacks of Fyne's window until Escape or Release, so that no widget, menu or shortcut
// sees what the player does. It relies on Fyne's using GLFW, which the window tests hold.
func (s *Session) Capture() {
	v, host := s.view, s.view.host
	if host == nil || v.release != nil {
		return
	}
	s.controls.Capture(host)
	moved, scrolled := host.SetCursorPosCallback(s.controls.Moved), host.SetScrollCallback(s.controls.Scrolled)
	typed, clicked := host.SetCharCallback(nil), host.SetMouseButtonCallback(s.controls.Clicked)
	var keyed glfw.KeyCallback
	keyed = host.SetKeyCallback(func(w *glfw.Window, key glfw.Key, code int, what glfw.Action, mods glfw.ModifierKey) {
		switch pressed := what == glfw.Press; {
		case pressed && (key == glfw.KeyF8 || (key == glfw.KeyEnter && mods&(glfw.ModControl|glfw.ModSuper) != 0)):
			s.stop()
		case pressed && key == glfw.KeyEscape:
			v.Release()
		default:
			if s.controls.Key(key, what); what == glfw.Release {
				keyed(w, key, code, what, mods) // Fyne may have seen it go down
			}
		}
	})
	v.release = func() {
		s.controls.Release()
		host.SetCursorPosCallback(moved)
		host.SetScrollCallback(scrolled)
		host.SetCharCallback(typed)
		host.SetMouseButtonCallback(clicked)
		host.SetKeyCallback(keyed)
	}
	v.Redraw()
}

// Release frees the pointer, if a game has it.
func (v *View) Release() {
	if release := v.release; release != nil {
		v.release = nil
		release()
	}
}
