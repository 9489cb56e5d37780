// Package timeline chooses the world time that a lab shows, and runs, steps and loops through it.
package timeline

import (
	"fmt"
	"math"
	"sort"

	"slowlight/objects/quantity"
)

// Rates are the choices of how many times faster than the wall's clock time passes.
var Rates = []float64{0.01, 0.03, 0.1, 0.25, 0.5, 1, 2, 5, 10, 100}

// RateLabel writes a rate.
func RateLabel(rate float64) string { return fmt.Sprintf("%g×", rate) }

// A Timeline chooses a world time, in seconds, and can run through them.
type Timeline struct {
	// Changed tells the timeline's own panel to show it again, and RunChanged that its length or events are new.
	Changed, RunChanged func()

	moved func() // tells the lab that the user has changed the time, or started or stopped it

	seconds    float64
	start      float64   // 0 or less: the level's, or any earlier time that has been asked for
	duration   float64   // from time 0
	eventTimes []float64 // in order

	running bool
	rate    float64 // the user's
	pace    float64 // the level's

	looping          bool
	loopFrom, loopTo float64
}

// New takes a function that is called whenever the user changes the time, or starts or stops it.
func New(moved func()) *Timeline {
	return &Timeline{Changed: func() {}, RunChanged: func() {}, moved: moved, rate: 1, pace: 1}
}

// Seconds is the chosen world time.
func (t *Timeline) Seconds() float64 { return t.seconds }

// Text is the chosen world time as it is shown.
func (t *Timeline) Text() string { return quantity.ShownTime(t.seconds) }

// Duration is the last time that can be chosen.
func (t *Timeline) Duration() float64 { return t.duration }

// Start is the first time that can be chosen: 0, or earlier.
func (t *Timeline) Start() float64 { return t.start }

// span is the seconds from the first time to the last.
func (t *Timeline) span() float64 { return t.duration - t.start }

// ShareAt is how far along the track a time lies, from 0 to 1.
func (t *Timeline) ShareAt(seconds float64) float64 {
	if t.span() == 0 {
		return 0
	}
	return (seconds - t.start) / t.span()
}

// SecondsAt undoes ShareAt.
func (t *Timeline) SecondsAt(share float64) float64 { return t.start + share*t.span() }

// Running tells whether time passes.
func (t *Timeline) Running() bool { return t.running }

// Looping tells whether time keeps to a part of the run.
func (t *Timeline) Looping() bool { return t.looping }

// Rate is how many times faster than the wall's clock the user wants time to pass.
func (t *Timeline) Rate() float64 { return t.rate }

// SetRate takes one of Rates.
func (t *Timeline) SetRate(rate float64) { t.rate = rate }

// SetPace takes the level's.
func (t *Timeline) SetPace(pace float64) { t.pace = pace }

// CountEvents is how many events happen from one time up to, but not at, another.
func (t *Timeline) CountEvents(from, to float64) int {
	return sort.SearchFloat64s(t.eventTimes, to) - sort.SearchFloat64s(t.eventTimes, from)
}

// SetStart moves the first time. The chosen time and the loop stay, if they can. SetRun must follow.
func (t *Timeline) SetStart(start float64) {
	t.start = start
	t.seconds = max(t.seconds, start)
	t.loopFrom = max(t.loopFrom, start)
}

// reachBack makes the track begin no later than a time.
func (t *Timeline) reachBack(seconds float64) {
	if seconds < t.start {
		t.start = seconds
		t.RunChanged()
	}
}

// GoTo is Seek for a time that is typed or picked. One before the start lengthens the track.
func (t *Timeline) GoTo(seconds float64) {
	t.reachBack(max(seconds, t.earliest()))
	t.Seek(seconds)
}

// earliest is the first time that can be asked for, unless the level starts before that.
func (t *Timeline) earliest() float64 {
	const mostRunsBack = 10
	return -mostRunsBack * t.duration
}

// Rewind goes back to time 0, and from there to any earlier start.
func (t *Timeline) Rewind() {
	if t.seconds > 0 {
		t.Seek(0)
	} else {
		t.Seek(t.start)
	}
}

// SetRun gives the length of the run and the times of its events. The chosen time and the loop stay, if they can.
func (t *Timeline) SetRun(duration float64, eventTimes []float64) {
	t.duration = duration
	t.eventTimes = eventTimes
	t.seconds = min(t.seconds, duration)

	t.loopTo = min(t.loopTo, duration)
	if t.loopFrom >= t.loopTo {
		t.ForgetLoop()
	}

	t.RunChanged()
	t.Changed()
}

// ForgetLoop ends any loop, and the next starts afresh.
func (t *Timeline) ForgetLoop() {
	t.loopFrom, t.loopTo = 0, 0
	t.looping = false
}

// Seek chooses a time, or the nearest that the run has.
func (t *Timeline) Seek(seconds float64) {
	t.seconds = min(max(seconds, t.start), t.duration)
	t.Changed()
	t.moved()
}

// ParseTime reads a time as the user types it, in seconds or with a unit.
func ParseTime(text string) (seconds float64, err error) {
	return quantity.NewScope(1).Quantity(text, quantity.Time)
}

// Show follows a time that is kept elsewhere, such as a game's. The lab is not told.
func (t *Timeline) Show(seconds float64, running bool) {
	t.seconds = seconds
	t.duration = max(t.duration, seconds)
	t.reachBack(seconds)
	t.running = running
	t.Changed()
}

// Toggle starts or stops the time.
func (t *Timeline) Toggle() {
	t.running = !t.running
	t.Changed()
	t.moved()
}

// Speed is how many world seconds pass in one of the wall's. Unless the level sets its own pace, a run that is far
// shorter or longer than anyone would watch takes half a minute.
func (t *Timeline) Speed() float64 {
	const shortestWatched, longestWatched, fittedSeconds = 0.5, 3600, 30

	if t.pace == 1 && (t.duration < shortestWatched || t.duration > longestWatched) {
		return t.rate * t.duration / fittedSeconds
	}
	return t.rate * t.pace
}

// Range is the loop, or else the whole run.
func (t *Timeline) Range() (from, to float64) {
	if t.looping {
		return t.loopFrom, t.loopTo
	}
	return t.start, t.duration
}

// Advance lets some of the wall's seconds pass, if time is running. At the end of the Range it starts again.
func (t *Timeline) Advance(elapsed float64) {
	// A frame that stalls counts as no more than this, so that nothing is skipped unseen.
	const longestFrame = 0.25

	from, to := t.Range()
	if !t.running || to <= from {
		return
	}
	intoRange := max(t.seconds-from, 0) + min(elapsed, longestFrame)*t.Speed()
	t.Seek(from + math.Mod(intoRange, to-from))
}

// Step holds the time, and moves it on, or with -1 back, by what passes in a tenth of a second.
func (t *Timeline) Step(direction int) {
	const stepsPerSecond = 10

	step := t.Speed() / stepsPerSecond
	t.running = false
	t.Seek((math.Round(t.seconds/step) + float64(direction)) * step)
}

// Jump goes to the next event, or with -1 to the one before. With no such event it goes to that end of the run.
func (t *Timeline) Jump(direction int) {
	// Events within this share of the run from now differ from now only by rounding, and are passed over.
	const sameMoment = 1e-9

	i := sort.SearchFloat64s(t.eventTimes, t.seconds+float64(direction)*sameMoment*t.duration)
	if direction < 0 {
		i--
	}
	switch {
	case i < 0:
		t.Seek(t.start)
	case i >= len(t.eventTimes):
		t.Seek(t.duration)
	default:
		t.Seek(t.eventTimes[i])
	}
}

// ToggleLoop keeps time to a range, or frees it. The first range is a quarter of the run, from about now.
func (t *Timeline) ToggleLoop() {
	t.looping = !t.looping
	if t.loopFrom >= t.loopTo {
		quarter := t.span() / 4
		t.loopFrom = min(t.seconds, t.duration-quarter)
		t.loopTo = t.loopFrom + quarter
	}
	t.Changed()
}

// loopMargin is the share of the run that an end of the loop stays from the run's far end, so that the loop has room.
const loopMargin = 0.001

// LoopFrom sets the start of the loop. If that passes the loop's end, the end goes to the run's.
func (t *Timeline) LoopFrom(seconds float64) {
	t.looping = true
	t.loopFrom = min(max(seconds, t.start), t.SecondsAt(1-loopMargin))
	if t.loopTo <= t.loopFrom {
		t.loopTo = t.duration
	}
	t.Changed()
}

// LoopTo sets the end of the loop. If that passes the loop's start, the start goes to the run's.
func (t *Timeline) LoopTo(seconds float64) {
	t.looping = true
	t.loopTo = min(max(seconds, t.SecondsAt(loopMargin)), t.duration)
	if t.loopFrom >= t.loopTo {
		t.loopFrom = t.start
	}
	t.Changed()
}
