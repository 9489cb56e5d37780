package panels

import (
	"fmt"
	"math"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/objects/quantity"
	"slowlight/runtime/picture/overlay"
)

// A Timeline chooses a world time, and can run through them.
type Timeline struct {
	Panel fyne.CanvasObject
	// Changed is called when the time changes, or it starts or stops running.
	Changed func()
	// Pace is the level's.
	Pace float64

	seconds, duration, rate float64
	running, looping        bool
	from, to                float64   // of the loop
	events                  []float64 // in order

	track     *track
	reading   *Field
	run, loop *Button
}

var rates = []float64{0.01, 0.03, 0.1, 0.25, 0.5, 1, 2, 5, 10, 100}

// NewTimeline starts at 0.
func NewTimeline(h *Host, changed func()) *Timeline {
	t := &Timeline{Changed: changed, rate: 1, Pace: 1}
	t.track = newTrack(h, t)
	t.reading = h.Field(func() {
		seconds, err := quantity.NewScope(1).Quantity(t.reading.Text, quantity.Time)
		if h.Report(err); err == nil && t.reading.Dirty() {
			t.Seek(seconds)
		}
		t.reading.SetText(t.reading.Value)
	})
	t.reading.Focused = func() { h.Say("The world time. Type one to go there.") }
	var names []string
	for _, rate := range rates {
		names = append(names, fmt.Sprintf("%g×", rate))
	}
	rate := h.Select(names, func(i int) { t.rate = rates[i] })
	rate.Selected, rate.PlaceHolder = "1×", "0.25×"
	t.run = h.Button("", theme.MediaPlayIcon(), "Run or hold the time (Space)", t.Toggle)
	t.loop = h.Button("", theme.MediaReplayIcon(), "Go round a part of the time. Drag its ends, or set them with I and O.", t.ToggleLoop)
	t.Panel = container.NewBorder(nil, nil,
		row(h.Button("", theme.MediaSkipPreviousIcon(), "To the event before, or the start (comma)", func() { t.Jump(-1) }),
			h.Button("", theme.NavigateBackIcon(), "A step back (J)", func() { t.Step(-1) }), t.run,
			h.Button("", theme.NavigateNextIcon(), "A step on (L)", func() { t.Step(1) }),
			h.Button("", theme.MediaSkipNextIcon(), "To the next event (full stop)", func() { t.Jump(1) })),
		row(AtLeast(78, 0, t.reading), rate, t.loop), t.track)
	t.show()
	return t
}

// Seconds is the chosen world time.
func (t *Timeline) Seconds() float64 { return t.seconds }

// Running tells whether time passes, and Looping whether it keeps to a range.
func (t *Timeline) Running() bool { return t.running }
func (t *Timeline) Looping() bool { return t.looping }

// Rate is how many times faster than the wall's clock the user wants time to pass.
func (t *Timeline) Rate() float64 { return t.rate }

// SetRun gives the length of the run and the times of its events, in order. The chosen time stays, if it can.
func (t *Timeline) SetRun(duration float64, events []float64) {
	t.duration, t.events, t.seconds = duration, events, min(t.seconds, duration)
	if t.to = min(t.to, duration); t.from >= t.to {
		t.from, t.to, t.looping = 0, 0, false
	}
	t.track.marks.Refresh()
	t.show()
}

func (t *Timeline) show() {
	t.reading.Hold(overlay.Seconds(t.seconds), "")
	t.loop.Highlight(t.looping)
	t.track.place()
}

// Seek chooses a time.
func (t *Timeline) Seek(seconds float64) {
	t.seconds = min(max(seconds, 0), t.duration)
	t.show()
	t.Changed()
}

// Show follows a time that is kept elsewhere, and does not call Changed.
func (t *Timeline) Show(seconds float64, running bool) {
	t.seconds, t.duration = seconds, max(t.duration, seconds)
	t.setRunning(running)
	t.show()
}

func (t *Timeline) setRunning(running bool) {
	if t.running != running {
		t.running = running
		t.run.SetIcon(map[bool]fyne.Resource{true: theme.MediaPauseIcon(), false: theme.MediaPlayIcon()}[running])
	}
}

// Toggle starts or stops the time.
func (t *Timeline) Toggle() {
	t.setRunning(!t.running)
	t.Changed()
}

// Speed is the world seconds in one of the wall's. A run that is far shorter or longer than anyone would watch takes
// half a minute.
func (t *Timeline) Speed() float64 {
	if t.Pace == 1 && (t.duration < 0.5 || t.duration > 3600) {
		return t.rate * t.duration / 30
	}
	return t.rate * t.Pace
}

// Range is the loop, or else the whole run.
func (t *Timeline) Range() (from, to float64) {
	if t.looping {
		return t.from, t.to
	}
	return 0, t.duration
}

// Advance lets some wall-clock seconds pass, if time is running. At the end of the loop, or the run, it starts again.
func (t *Timeline) Advance(elapsed float64) {
	if from, to := t.Range(); t.running && to > from {
		t.Seek(from + math.Mod(max(t.seconds-from, 0)+min(elapsed, 0.25)*t.Speed(), to-from))
	}
}

// Step holds the time, and moves it on or back by what passes in a tenth of a second.
func (t *Timeline) Step(direction int) {
	step := t.Speed() / 10
	t.setRunning(false)
	t.Seek((math.Round(t.seconds/step) + float64(direction)) * step)
}

// Jump goes to the next event, or with -1 to the one before; with none, to that end of the run.
func (t *Timeline) Jump(direction int) {
	i := sort.SearchFloat64s(t.events, t.seconds+float64(direction)*1e-9*t.duration) + min(direction, 0)
	if i >= 0 && i < len(t.events) {
		t.Seek(t.events[i])
	} else {
		t.Seek(float64(direction) * t.duration)
	}
}

// ToggleLoop keeps time to a range, or frees it. The first range is a quarter of the run, from about now.
func (t *Timeline) ToggleLoop() {
	if t.looping = !t.looping; t.from >= t.to {
		t.from = min(t.seconds, 0.75*t.duration)
		t.to = t.from + t.duration/4
	}
	t.show()
}

// LoopFrom and LoopTo set an end of the loop. If that passes the other, the other goes to its end of the run.
func (t *Timeline) LoopFrom(seconds float64) {
	if t.from, t.looping = min(max(seconds, 0), 0.999*t.duration), true; t.to <= t.from {
		t.to = t.duration
	}
	t.show()
}

func (t *Timeline) LoopTo(seconds float64) {
	if t.to, t.looping = min(max(seconds, 0.001*t.duration), t.duration), true; t.from >= t.to {
		t.from = 0
	}
	t.show()
}
