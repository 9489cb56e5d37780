package main

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"slowlight/runtime/web/onefile"
	"slowlight/runtime/web/webtest"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// gameNews is what the game tells a screen reader.
const gameNews = ".slowlight-announcer"

// wantWin marks a hand-in as the teacher would, which replays its run on the desktop.
func wantWin(t *testing.T, handIn, level string) {
	t.Helper()
	paper := gradeHandIn(t, handIn, level).Papers[0]
	if paper.Verdict != "win" || paper.Problems != nil || paper.WrongVersion {
		t.Errorf("the verdict is %q (%s), with the problems %q", paper.Verdict, paper.Reason, paper.Problems)
	}
}

func choice(label string) string { return `.slowlight-choices [aria-label="` + label + `"]` }

// corridor is won by going straight on.
func corridor(title string) string {
	return "format: 1\ntitle: " + title + `
chapter: Corridors
par: {at_most: 60}
objects:
  - {id: line, kind: switch, size: 2, position: [0, 0, -3]}
  - {id: goal, kind: goal, on: player, hidden: true}
  - {id: w, kind: wire, from: line, to: goal}
player: {position: [0, 0, 0]}
`
}

func TestAWinLeadsToTheNextRoomAndIsShownInTheMenu(t *testing.T) {
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{
		"course.yaml": "{course: 1, title: Rooms, levels: [a.yaml, b.yaml]}",
		"a.yaml":      corridor("First"),
		"b.yaml":      corridor("Second"),
	})
	s := open(t, filepath.Join(folder, "course.yaml"), webtest.Options{Width: 400, Height: 300})
	s.see(".campaign", "0 of 2 rooms won")
	s.Click(button("campaign"))
	s.fillIn("[name=student]", "Ada")
	s.Type(kb.Enter)

	s.see(gameNews, "room 1 of 2")
	s.SetKey("KeyW", true)
	s.see(gameNews, "Enter: Next: Second")
	s.SetKey("KeyW", false)
	s.Wait("!document.pointerLockElement")
	s.Click(choice("Next: Second"))

	s.see(gameNews, "room 2 of 2")
	s.Wait("document.pointerLockElement")
	s.Eval("document.exitPointerLock()", nil) // as Escape does
	s.Click(choice("All levels"))
	s.see(".campaign", "1 of 2 rooms won, 2 of 4 stars")
	s.see(".tiles .stars", "★★")
}

// The parcel is within reach at the start, and the bin is straight ahead. The level comes by a link, as the editor
// makes one.
func TestAPuzzleFromALinkIsWonByKeys(t *testing.T) {
	const puzzle = "short-fuse"

	site := webtest.ExportOf(t, "twins")
	site.Course = true
	site.OpensLinks = true
	address := webtest.FileAddress(webtest.WritePage(t, webtest.Product, site))
	plan, err := world.Load(puzzle, nil)
	must(t, err)
	link, err := onefile.Link(address, plan)
	must(t, err)

	s := student{Tab: webtest.NewTab(t, webtest.Options{Width: 400, Height: 300}), t: t}
	s.Run(chromedp.Navigate(link[:len(link)-100]))
	s.see(".card", "cut short")
	s.Eval("location = "+quoted(link), nil)

	s.signIn("Ada")
	s.Click(button("play"))
	s.Wait("document.pointerLockElement")
	s.see(gameNews, "Time waits until you move")
	s.SetKey("KeyE", true)
	s.SetKey("KeyW", true)
	s.see(gameNews, "You win!")
	s.SetKey("Tab", true)

	s.see(".verdict", "wins")
	wantWin(t, s.handIn(), puzzle)
}

// The parcel is within reach at the start, and the bin is straight ahead.
func TestAPuzzleIsWonByTouchInASandboxedFrame(t *testing.T) {
	const puzzle = "short-fuse"

	s := open(t, puzzle, webtest.Options{Width: 320, Height: 480, Touch: true, Sandboxed: true})
	s.signIn("Ada")
	s.Tap(button("play"))
	s.see("[data-action=use]", "Lift")

	stick := s.Centre(".stick")
	thumb := webtest.Point{X: stick.X + 5, Y: stick.Y - 35} // as straight as a thumb is
	s.Touch(s.Centre("[data-action=use]"), thumb)
	s.see(gameNews, "You win!")
	s.Lift()
	s.see(gameNews, "Enter: Hand in")
	s.Tap(choice("Debrief"))
	s.see(gameNews, "Touch the diagram")
	s.Tap(choice("Menu"))
	s.Tap(choice("Hand in…"))
	s.see("dialog[open]", "wins")
	s.want("no word of another run", "!"+element("dialog[open]")+`.innerText.includes("also holds")`)
	s.Type(kb.Escape)

	s.see(".verdict", "wins")
	wantWin(t, s.handIn(), puzzle)
}

// Three notches below the top speed is 0.8c, at which both teams are in the picture.
func TestARoomOfALaterChapterIsWonAtAChosenSpeedAndDebriefed(t *testing.T) {
	const puzzle = "group-photo"

	s := open(t, puzzle, webtest.Options{Width: 800, Height: 500})
	s.signIn("Ada")
	s.Click(button("play"))
	s.Wait("document.pointerLockElement")
	s.see(gameNews, "nanometres")
	for range 3 {
		s.SetKey("Minus", true)
		s.SetKey("Minus", false)
	}
	s.SetKey("KeyE", true)
	s.SetKey("KeyW", true)
	s.see(gameNews, "You win!")
	s.SetKey("KeyW", false)
	s.Wait("!document.pointerLockElement")
	s.Click(choice("Debrief"))
	s.see(gameNews, "Point at the diagram")
	s.Click(choice("Menu"))
	s.Click(choice("Stop playing"))

	s.see(".verdict", "wins")
	wantWin(t, s.handIn(), puzzle)
}
