package canvas

import (
	"slowlight/objects"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play"
	"slowlight/runtime/play/input"
	"slowlight/runtime/play/speaker"
	"slowlight/runtime/settings"
	"slowlight/runtime/web/dom"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Session is a game being played in a View.
type Session struct {
	// Moved is told the world time of each frame, and whether time is passing.
	Moved func(seconds float64, running bool)
	// Judged is told of each run that has a verdict.
	Judged func(pilot.Recording, objects.Verdict)

	view      *View
	game      *play.Game
	comfort   settings.Comfort
	collector *input.Collector
	stop      func()

	listeners listeners
	mouse     mouse
	touch     *touchControls
	choices   *choiceButtons
	showsCard bool
	hints     hints

	announcer dom.Element // a live region, from which a screen reader reads the game's news
	announced string
	ended     bool
	// filledScreen tells that the page had the whole screen before the game, and so keeps it afterwards.
	filledScreen bool
}

// hints are the lines of help at the HUD's foot.
type hints struct{ unfocused, free, dragging, locked string }

// Play starts a level, and takes the keys and the pointer. A browser gives the pointer only just after a click or a
// key. When the player asks for the lab it calls stop, which should End the session.
func (v *View) Play(plan world.Plan, comfort settings.Comfort, stop func()) *Session {
	w, _ := plan.Start() // the lab lists the level's problems
	s := &Session{
		Moved:     func(float64, bool) {},
		Judged:    func(pilot.Recording, objects.Verdict) {},
		view:      v,
		game:      play.New(plan, w, comfort),
		comfort:   comfort,
		collector: input.NewCollector(comfort),
		stop:      stop,
		announcer: addElement(v.stage, "div.slowlight-announcer"),
	}
	s.game.Speaker = speaker.Play
	s.game.Judged = func(run pilot.Recording, verdict objects.Verdict) { s.Judged(run, verdict) }
	s.collector.Changed = v.Redraw
	s.announcer.With("role", "status")
	s.writeHints()

	s.game.Exits = []play.Exit{{Label: "Stop playing", Take: stop}}
	s.touch = newTouchControls(s)
	s.choices = newChoiceButtons(s)
	s.listenToKeys()
	s.listenToMouse()
	// A game that cannot be seen should not be lost meanwhile.
	s.listeners.add(v.Canvas, "webglcontextlost", func(dom.Event) { s.pause() })

	v.Canvas.SetClass(playingClass, true)
	v.Canvas.Call("focus", map[string]any{"preventScroll": true})
	s.touch.show(v.lastUsedFinger)
	if !v.lastUsedFinger {
		s.requestLock()
	}
	s.filledScreen = dom.FillsScreen()
	if comfort.FullScreen {
		dom.SetFullScreen(true)
	}
	v.Show(s.paint)
	return s
}

// Join is the game's, and adds exits of the page's own to its menu.
func (s *Session) Join(setting play.Setting, exits ...play.Exit) {
	s.game.Join(setting)
	s.game.Exits = append(s.game.Exits, exits...)
}

// playingClass marks the canvas, for style.css.
const playingClass = "playing"

func (s *Session) writeHints() {
	keyName := func(action input.Action) string { return string(input.KeyOf(&s.comfort, action)) }
	help := keyName(input.Help) + " for help" + play.HintSeparator + "Esc for the menu"
	s.hints = hints{
		unfocused: "Click to take the controls",
		free:      "Click to look around" + play.HintSeparator + help,
		dragging:  "Drag to look around" + play.HintSeparator + help,
		locked:    help,
	}
}

func (s *Session) hint() string {
	switch {
	case !s.view.Canvas.HasFocus():
		return s.hints.unfocused
	case s.hasLock():
		return s.hints.locked
	case s.mouse.lockRefused:
		return s.hints.dragging
	default:
		return s.hints.free
	}
}

func (s *Session) paint(request Request) (raster.Frame, Next) {
	s.game.Scale = request.Scale
	s.game.Hint = s.hint()
	s.game.Step(request.Elapsed, s.collector.Take())
	if !s.ended {
		s.Moved(s.game.Time())
	}
	if s.ended { // by the page, on hearing of a choice, of the time or of a verdict
		return raster.Frame{}, Settled
	}

	frame := s.game.Frame(request.Size.X, request.Size.Y)
	s.touch.refresh()
	s.followCard()
	if news := s.game.News(); string(news) != s.announced {
		s.announced = string(news)
		s.announcer.SetText(s.announced)
	}

	if s.game.Still() {
		return frame, Settled
	}
	return frame, Refining // the game lowers its own resolution
}

// Follow takes the game to a world time, or pauses or resumes it, as a timeline says.
func (s *Session) Follow(seconds float64, running bool) {
	gameSeconds, gameRunning := s.game.Time()
	if seconds != gameSeconds {
		s.game.Scrub(seconds)
		s.view.Redraw()
	} else if running != gameRunning {
		s.collector.Tap(input.Pause)
	}
}

func (s *Session) pause() {
	seconds, _ := s.game.Time()
	s.Follow(seconds, false)
}

// End frees the pointer and the keys. The view then needs another painter.
func (s *Session) End() {
	if s.ended {
		return
	}
	s.ended = true
	s.listeners.removeAll()
	s.releaseLock()
	if !s.filledScreen {
		dom.SetFullScreen(false)
	}

	s.touch.remove()
	s.choices.remove()
	s.announcer.Remove()
	s.view.Canvas.SetClass(playingClass, false)
	s.view.Show(nil)
}
