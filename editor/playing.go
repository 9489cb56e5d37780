package editor

// play starts a game in the view. When that ends, the time and the dock are as they were.
func (e *Editor) play() {
	e.Settle()
	if e.Playing() || e.viewport.Failure() != nil {
		return
	}
	end, allowed := e.lab.BeginGame(e.play)
	if !allowed {
		return
	}

	game := e.viewport.StartGame()
	game.Moved = e.lab.Timeline.Show
	game.Judged = e.role.judged
	game.Ended = end
	game.Store = e.role.storeOfWins()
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
