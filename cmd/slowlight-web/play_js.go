package main

import (
	"slowlight/objects"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/play"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/web/canvas"
	"slowlight/runtime/web/dom"
	"slowlight/runtime/world/pilot"
)

// A game is one that is being played in the picture.
type game struct {
	*canvas.Session
	restoreLab func()
	hasVerdict bool
	startedBy  dom.Element // which gets the keyboard back
}

// CanPlay tells whether a game could be seen.
func (w *workbench) CanPlay() bool { return w.stage.Failure == nil }

// Play gives the whole page to a game. When that ends, all is as it was.
func (w *workbench) Play() {
	if w.game != nil || !w.CanPlay() {
		return
	}
	w.modify.FinishTyping()
	restoreLab, allowed := w.lab.BeginGame(w.Play)
	if !allowed {
		return
	}

	g := &game{restoreLab: restoreLab, startedBy: dom.Focused()}
	w.root.SetClass("playing", true)
	w.picture.Lent = true
	g.Session = w.stage.Play(w.doc.Plan(), w.host.User.Comfort, w.stopPlaying)
	g.Moved = w.lab.Timeline.Show
	g.Judged = func(run pilot.Recording, verdict objects.Verdict) {
		g.hasVerdict = true
		w.lab.Lesson.Played(run, verdict)
	}
	w.game = g
	w.joinCampaign()
}

// joinCampaign lets a win lead on to the page's next level, which is then played at once unless it is a lab.
func (w *workbench) joinCampaign() {
	a := w.page.app
	var exits []play.Exit
	if w.doc.Level().Marked() && !w.page.session.Owner().IsNobody() {
		exits = append(exits, play.Exit{Label: study.HandInLabel, Take: w.stopAndHandIn, FollowsWin: true})
	}
	if a.hasMenu() {
		exits = append(exits, play.Exit{Label: "All levels", Take: func() { goTo("#") }})
	}
	w.game.Join(play.Setting{
		Store:    w.host.User.Store(),
		Campaign: w.page.campaign,
		Name:     w.page.level.Name,
		OpenRoom: a.playRoom,
	}, exits...)
}

// playRoom opens a room, and starts its game as soon as the student has signed in.
func (a *app) playRoom(room campaign.Room) {
	link := bundle.Level{Name: room.Name}.Link()
	a.linkToPlay = link
	if a.level != nil && a.level.level.Name == room.Name { // the address would not change
		dom.Later(a.followAddress)
		return
	}
	goTo(link)
}

func (w *workbench) stopPlaying() {
	g := w.game
	if g == nil {
		return
	}
	w.game = nil
	g.End()

	w.root.SetClass("playing", false)
	w.picture.Lent = false
	w.picture.Show()
	g.restoreLab()
	if g.hasVerdict {
		w.panes.show(w.panes.sides[0]) // the lesson says how the kept run ends
	}
	g.startedBy.Focus()
}

func (w *workbench) stopAndHandIn() {
	w.stopPlaying()
	w.HandIn()
}

// WatchKeptRun runs the time while the player follows the student's best run, or stops them following it.
func (w *workbench) WatchKeptRun() {
	w.lab.Watch(w.page.session.Run)
	if w.lab.Watching() != "" {
		w.lab.Timeline.Toggle()
	}
}
