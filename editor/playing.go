package editor

import "slowlight/runtime/class/lab"

// play starts a game in the view. When that ends, the time and the dock are as they were.
func (e *Editor) play() {
	e.Settle()
	if e.Playing() || e.viewport.Failure() != nil || !e.lab.Reveal(e.play) {
		return
	}

	seconds, tab := e.lab.Timeline.Seconds(), e.lab.Dock.Tab()
	e.lab.OpenTab(lab.Closed) // it shows the run in which nobody steers

	game := e.viewport.StartGame()
	game.Moved = e.lab.Timeline.Show
	game.Judged = e.role.judged
	game.Ended = func() {
		e.lab.OpenTab(tab)
		e.lab.RestoreTime(seconds)
	}
	e.ViewChanged()
}

// StopPlaying ends the game, if there is one.
func (e *Editor) StopPlaying() {
	if !e.Playing() {
		return
	}
	e.viewport.EndGame()
	e.ViewChanged()
	e.role.gameEnded()
}

func (e *Editor) playOrStop() {
	if e.Playing() {
		e.StopPlaying()
	} else {
		e.play()
	}
}
