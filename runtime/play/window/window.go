// Package window plays a level in a plain window of its own.
package window

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/objects"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// ErrDesk is how Play ends when the player asks for the lab window.
var ErrDesk = errors.New("the player asked for the lab window")

// Play returns when the window is closed. It must be called on the main thread. judged is told of each run that has a verdict.
func Play(plan world.Plan, w *world.World, width, height int, screen scene.Screen, comfort settings.Comfort, judged func(pilot.Recording, objects.Verdict) error) error {
	if err := raster.CheckDisplay(); err != nil {
		return err
	}
	defer glfw.Terminate()
	win, err := raster.NewWindow(cmp.Or(plan.Level.Title, plan.Source.Name)+" - Slowlight", width, height, true)
	if err != nil {
		return err
	}
	renderer, err := raster.InWindow(win)
	if err != nil {
		return err
	}
	defer renderer.Close()
	glfw.SwapInterval(1)

	controls := &play.Controls{Comfort: comfort}
	listen(win, controls)
	const click = "Click to look around   ·   "
	help := play.KeyOf(&comfort, play.Help) + " for help"
	game, hint := play.New(plan, w, comfort), click+help
	game.Look.Screen = screen
	game.Judged = func(run pilot.Recording, verdict objects.Verdict) {
		news := play.KeyOf(&comfort, play.Desk) + " to sign and hand in"
		if err := judged(run, verdict); err != nil {
			news = err.Error()
		}
		hint = click + news + "   ·   " + help
	}
	if comfort.FullScreen {
		toggleFullScreen(win, width, height)
	}
	if err := game.Rehearse(renderer.Draw, width, height); err != nil {
		return err
	}
	windowed := [2]int{width, height}
	for last := time.Now(); !win.ShouldClose(); {
		width, height := win.GetFramebufferSize()
		if game.Still() || width == 0 || height == 0 {
			glfw.WaitEvents()
			last = time.Now()
		}
		// Not every driver waits for the screen, and frames that nobody sees only heat the laptop.
		time.Sleep(time.Second/240 - time.Since(last))
		glfw.PollEvents()
		if width, height = win.GetFramebufferSize(); width == 0 || height == 0 {
			continue
		}
		if game.Hint = hint[len(click):]; !controls.Captured() {
			game.Hint = hint
		}
		input := controls.Take()
		if slices.Contains(input.Pressed, play.Desk) {
			return ErrDesk
		} else if slices.Contains(input.Pressed, play.FullScreen) {
			toggleFullScreen(win, windowed[0], windowed[1])
		}
		scale, _ := win.GetContentScale()
		now := time.Now()
		game.Scale = float64(scale)
		game.Step(now.Sub(last).Seconds(), input)
		last = now
		if err := renderer.Draw(game.Frame(width, height)); err != nil {
			return err
		}
		renderer.Present(width, height)
		win.SwapBuffers()
	}
	return nil
}

func listen(win *glfw.Window, controls *play.Controls) {
	win.SetCursorPosCallback(controls.Moved)
	win.SetScrollCallback(controls.Scrolled)
	win.SetMouseButtonCallback(controls.Clicked)
	win.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if !focused {
			controls.Release()
		}
	})
	win.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, what glfw.Action, mods glfw.ModifierKey) {
		switch {
		case key == glfw.KeyEscape:
			controls.Release()
		case key == glfw.KeyQ && mods&(glfw.ModControl|glfw.ModSuper) != 0:
			win.SetShouldClose(true)
		default:
			controls.Key(key, what)
		}
	})
}

func toggleFullScreen(win *glfw.Window, width, height int) {
	screen := glfw.GetPrimaryMonitor()
	if mode := screen.GetVideoMode(); win.GetMonitor() == nil {
		win.SetMonitor(screen, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	} else {
		win.SetMonitor(nil, max(mode.Width-width, 0)/2, max(mode.Height-height, 60)/2, width, height, 0)
	}
}
