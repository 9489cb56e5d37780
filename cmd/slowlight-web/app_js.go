package main

import (
	"time"

	"slowlight/cmd/slowlight-web/panels"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/settings"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/web/dom"
)

// savePeriod is how often work is kept, and so the most of it that a crash can lose.
const savePeriod = time.Second

// An app is all that lasts as long as the page. It belongs to the UI thread.
type app struct {
	bundle *bundle.Bundle
	host   *panels.Host
	stage  *panels.Stage
	screen dom.Element // holds whatever is on show

	// tabStore remembers who is signed in, through a reload and from level to level, but not for the next to come.
	tabStore settings.Store
	// atRisk has the names of the levels with work that is neither stored nor downloaded.
	atRisk map[string]bool

	level *levelPage // nil on a menu
	// lastLink is that of the level that was last opened, to which a menu gives the keyboard.
	lastLink string
	// linkToPlay is that of a level whose game is to start as soon as it is shown, or "".
	linkToPlay string
}

func newApp() *app {
	return &app{
		host:     panels.NewHost(settings.LoadFrom(storeOrMemory(dom.LocalStorage()))),
		stage:    panels.NewStage(),
		screen:   dom.New("div.screen"),
		tabStore: storeOrMemory(dom.TabStorage()),
		atRisk:   map[string]bool{},
	}
}

// storeOrMemory lets the page work where it may store nothing. The lesson then says that work is not kept.
func storeOrMemory(storage dom.Storage, err error) settings.Store {
	if err != nil {
		return new(settings.MemoryStore)
	}
	return storage
}

func (a *app) start() {
	dom.Body.Add(a.screen, a.host.Root)
	dom.Panicked = a.host.Report

	var err error
	a.bundle, err = bundle.OfPage()
	if err != nil {
		a.showFailure(err)
		return
	}
	a.listen()
	a.followAddress()
	a.saveNowAndThen()
}

// listen takes the window's events. Panels come and go, and so cannot listen there themselves.
func (a *app) listen() {
	dom.Window.When("hashchange", a.followAddress)
	dom.Window.When("pagehide", a.save)
	dom.Document.When("visibilitychange", a.save) // a phone may end a hidden page with no other warning
	dom.Window.On("beforeunload", func(event dom.Event) {
		a.save()
		if len(a.atRisk) > 0 {
			event.Call("preventDefault") // the browser then asks whether to leave
		}
	})
	dom.Document.On("pointerdown", func(event dom.Event) { panels.CloseMenusAwayFrom(event.Target()) })

	catchUp := func() {
		if a.level != nil {
			a.level.catchUp()
		}
	}
	dom.Window.When("focus", catchUp).When("pointerdown", catchUp) // a tablet may not tell of the focus
	dom.OnStored(func(name string) {
		if a.level != nil {
			a.level.storedElsewhere(name)
		}
	})
	dom.Document.On("keydown", func(event dom.Event) {
		if a.level != nil && a.level.bench != nil {
			a.level.bench.typeKey(event)
		}
	})
}

func (a *app) save() {
	if a.level != nil {
		a.level.save()
	}
}

func (a *app) saveNowAndThen() {
	dom.After(savePeriod, a.saveNowAndThen)
	a.save()
}

// followAddress shows what the address's fragment names.
func (a *app) followAddress() {
	if a.level != nil {
		a.level.leave()
		a.level = nil
	}

	opened, index, err := a.bundle.Open(dom.Window.Get("location").Get("hash").String())
	switch {
	case err != nil:
		a.showFailure(err)
	case index < 0:
		a.showMenu()
	default:
		a.openLevel(opened, index)
	}
}

func (a *app) openLevel(from *bundle.Bundle, index int) {
	page, err := newLevelPage(a, from, index)
	if err != nil {
		a.showFailure(err)
		return
	}
	a.level = page
	a.lastLink = page.level.Link()
	page.start()
}

// show replaces all that is on the screen, and closes any dialog, which belonged to that.
func (a *app) show(title string, content ...any) {
	if dialog, isOpen := panels.OpenDialog(); isOpen {
		dialog.Call("close")
	}
	dom.Document.Set("title", title)
	a.screen.Replace(content...)
}

func (a *app) showFailure(err error) {
	const title = "This cannot be opened"

	heading := dom.New("h1", title).With("tabindex", "-1")
	card := dom.New("div.card", heading, panels.Prose(wording.Sentence(err)))
	if a.hasMenu() {
		card.Add(link("", "Choose another level"))
	}
	a.show(title, dom.New("main.centred", card))
	heading.Focus()
}

func (a *app) hasMenu() bool { return a.bundle != nil && a.bundle.Course }

// link leads to a fragment of this page, or with "" to its menu.
func link(fragment string, content ...any) dom.Element {
	if fragment == "" {
		fragment = "#"
	}
	return dom.New("a", content...).With("href", fragment).On("click", func(event dom.Event) {
		if event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() { // for another tab
			return
		}
		// In a frame that was given the page as text, the browser itself would go to the page round that.
		event.Take()
		goTo(fragment)
	})
}

func goTo(fragment string) { dom.Window.Get("location").Set("hash", fragment) }
