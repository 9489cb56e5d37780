package play

import (
	"math"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/worldtest"
)

// A flier at 0.6c crosses the line after 2.5 s of the world's, and 2 s of their own. One who brakes is blown up.
var racingLevel = `title: Race
chapter: One
par: {at_most: 2.1}
hints: [{text: Do **not** brake.}]
debrief:
  show: [line]
  findings: [{verdict: fail, headline: "{= 15 - [player:x]} m short"}]
player: {velocity: [0.6c, 0, 0], look: [1, 0, 0], thrust: 1000}
` + worldtest.Objects(
	"id: line, kind: switch, position: [15.5, 0, 0]",
	"id: fuse, kind: fuse, on: player, lit: true, delay: 3",
	"id: goal, kind: goal, on: player",
	"id: w1, kind: wire, from: line, to: goal, message: In time.",
	"id: w2, kind: wire, from: line, to: fuse, input: stop",
	"id: w3, kind: wire, from: fuse, to: goal, input: fail")

var racingRooms = campaign.Campaign{
	{Name: "race", Title: "Race", Chapter: "One", HasPar: true},
	{Name: "relay", Title: "Relay", Chapter: "Two"},
}

func (g *testGame) typeKeys(keys ...input.Key) {
	for _, key := range keys {
		g.Step(0, input.State{Keys: []input.Key{key}})
		g.Frame(640, 360)
	}
}

// choose clicks on the middle of a choice, where it is drawn.
func (g *testGame) choose(t *testing.T, label string) {
	t.Helper()
	g.Frame(640, 360)
	for _, choice := range g.Choices() {
		if place := choice.Place; choice.Label == label {
			click := input.Pointer{X: place.Left + place.Width/2, Y: place.Top + place.Height/2, Clicked: true}
			g.Step(0, input.State{Pointer: click})
			return
		}
	}
	t.Fatalf("there is no choice %q:\n%s", label, g.News())
}

func (g *testGame) wantNews(t *testing.T, words ...string) {
	t.Helper()
	g.Frame(640, 360)
	for _, word := range words {
		if !strings.Contains(string(g.News()), word) {
			t.Errorf("it does not say %q:\n%s", word, g.News())
		}
	}
}

func TestAWinIsKeptAndLeadsToTheNextRoom(t *testing.T) {
	g, store, opened := newTestGame(t, racingLevel), new(settings.MemoryStore), ""
	g.Join(Setting{
		Store: store, Campaign: racingRooms, Name: "race", OpenRoom: func(room campaign.Room) { opened = room.Name },
	})
	g.wantNews(t, "room 1 of 1", "two stars for 2.10 s")

	g.tap(input.Pause)
	g.play(3)
	if g.verdict != objects.Win || g.ShowsCard() {
		t.Fatal("a win must be seen in the world for a while, before its card")
	}
	g.play(6)
	if !g.Still() {
		t.Error("it goes on drawing")
	}
	g.wantNews(t, "You win!", "2 of 2 stars", "Your clock: 2.00 s", "In time.", "Chapter complete!")

	g.typeKeys(input.KeyEnter)
	if stars := campaign.LoadProgress(store).Stars(racingRooms[0]); opened != "relay" || stars != 2 {
		t.Errorf("it opens %q, and keeps %d stars", opened, stars)
	}
	g.choose(t, "Play again")
	g.wantNews(t, "best so far 2.00 s")
}

func TestAFailureOffersItsNumberADebriefAndAHint(t *testing.T) {
	g := newTestGame(t, racingLevel)
	g.tap(input.Pause)
	g.play(1)
	g.play(5, input.Brake)
	g.wantNews(t, "That failed.", "7.") // 7.5 m, less the way that it takes to brake

	g.choose(t, "Debrief")
	g.play(7)
	for _, size := range [][2]int{{640, 360}, {320, 480}, {900, 200}} {
		side := g.Frame(size[0], size[1]).Scenes[0]
		width, height := float64(size[0]), float64(size[1])
		lastX := math.Inf(-1)
		for _, x := range []float64{0, 7.5, 15.5} { // the start, the end of the run, and the line
			event := side.Observer.Event
			event.S = objects.Vec3{X: x}
			across, down, ahead := side.Project(event)
			if !ahead || across <= max(lastX, 0) || across > width || down < 0 || down > sideViewHeight(width, height) {
				t.Errorf("at %v, x = %v is shown at %.0f, %.0f", size, x, across, down)
			}
			lastX = across
		}
		for _, choice := range g.Choices() {
			if p := choice.Place; p.Left < 0 || p.Left+p.Width > 1 || p.Top+p.Height > 1 {
				t.Errorf("at %v, %q lies at %+v", size, choice.Label, p)
			}
		}
	}

	g.typeKeys(input.KeyEscape)
	g.choose(t, "A hint")
	g.wantNews(t, "Hint 1: Do not brake.", "Time waits")
	if g.progress.Stars(g.room) != 0 {
		t.Error("a failure earns a star")
	}
}

func TestEscapeHoldsTheRunInAMenu(t *testing.T) {
	g, left := newTestGame(t, "player: {velocity: [0.6c, 0, 0]}"), false
	g.Exits = []Exit{{Label: "Leave", Take: func() { left = true }}}
	g.play(1)
	g.typeKeys(input.KeyEscape)
	g.play(1, input.Forward)
	g.typeKeys(input.KeyEscape)
	g.play(1)
	worldtest.Near(t, "the player's clock", g.pilot.Seconds(g.eye.Tau), 2, 1e-12)

	g.typeKeys(input.KeyEscape, input.KeyUp, input.KeyEnter)
	if !left {
		t.Error("the last choice is not the host's")
	}
}
