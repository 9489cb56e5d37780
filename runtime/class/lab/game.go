package lab

import "slowlight/runtime/class/lab/dock"

// BeginGame makes way for a game, if the gate allows one; if the student is asked first, again is called when they
// agree. The front calls end when the game is over, which puts the time and the dock back as they were.
func (l *Lab) BeginGame(again func()) (end func(), allowed bool) {
	if !l.Reveal(again) {
		return nil, false
	}
	seconds, tab := l.Timeline.Seconds(), l.Dock.Tab()
	l.OpenTab(dock.Closed) // it shows the run in which nobody steers

	return func() {
		l.OpenTab(tab)
		l.RestoreTime(seconds)
	}, true
}
