package panels

import (
	"fmt"
	"strconv"
	"strings"

	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/timeline"
	"slowlight/runtime/web/dom"
)

// A Timeline shows a lab's: its buttons, its track and the time.
type Timeline struct {
	Root dom.Element

	host     *Host
	timeline *timeline.Timeline

	run, loop, loopEnds      dom.Element
	track, marks, band, zero dom.Element
	time                     dom.Element
	shownTime                string // what the field holds, unless the student is typing in it
}

// markColumns is how many places along the track can have the mark of an event.
const markColumns = 600

// NewTimeline makes a panel that follows a timeline.
func NewTimeline(host *Host, timeline *timeline.Timeline) *Timeline {
	t := &Timeline{host: host, timeline: timeline}

	t.run = Primary(IconButton(playIcon, caption.RunTime, timeline.Toggle)).Add(Icon(pauseIcon))
	buttons := dom.New("div.transport",
		IconButton(firstIcon, caption.PreviousEvent, func() { timeline.Jump(-1) }),
		IconButton(BackIcon, caption.StepBack, func() { timeline.Step(-1) }),
		t.run.With("data-do", "run"),
		IconButton(onIcon, caption.StepOn, func() { timeline.Step(1) }),
		IconButton(lastIcon, caption.NextEvent, func() { timeline.Jump(1) }))

	t.time = textField().Named(caption.Time.Label).With("title", caption.Time.Help).With("class", "time")
	t.time.When("change", t.seekTypedTime).When("blur", t.showTime)
	t.time.When("focus", func() { t.time.Call("select") })

	t.loop = IconButton(loopIcon, caption.Loop, timeline.ToggleLoop)
	t.loopEnds = dom.New("span",
		IconButton(fromIcon, caption.LoopFrom, func() { timeline.LoopFrom(timeline.Seconds()) }),
		IconButton(untilIcon, caption.LoopTo, func() { timeline.LoopTo(timeline.Seconds()) }))
	pace := dom.New("div.pace", t.rateList(), t.loop, t.loopEnds)

	// The picture may show another frame's time. The field has these words as its name already.
	whose := dom.New("span.whose", caption.Time.Label).With("aria-hidden", "true")

	t.Root = Group("timeline", "Time", buttons, t.newTrack(), whose, t.time, pace)
	timeline.Changed = t.sync
	timeline.RunChanged = t.drawMarks
	return t
}

func (t *Timeline) newTrack() dom.Element {
	stepBack, stepOn := func() { t.timeline.Step(-1) }, func() { t.timeline.Step(1) }
	t.track = slider(t.timeline.Seek).With("step", "any").Named(caption.Track.Label).
		With("title", caption.Track.Help).
		OnKeys(map[string]func(){"ArrowLeft": stepBack, "ArrowDown": stepBack, "ArrowRight": stepOn, "ArrowUp": stepOn})

	t.marks = dom.NewSVG("path")
	t.zero = dom.NewSVG("path").With("class", "zero")
	t.band = dom.NewSVG("rect").With("height", "1")
	drawing := dom.NewSVG("svg", t.band, t.marks, t.zero).With("viewBox", fmt.Sprintf("0 0 %d 1", markColumns)).
		With("preserveAspectRatio", "none").With("aria-hidden", "true")
	return dom.New("div.track", drawing, t.track)
}

func (t *Timeline) rateList() dom.Element {
	var choices []caption.Choice
	for _, rate := range timeline.Rates {
		choices = append(choices, caption.Choice{ID: fmt.Sprint(rate), Label: timeline.RateLabel(rate)})
	}
	list := newChoiceList(func(id string) {
		rate, _ := strconv.ParseFloat(id, 64) // it is one of those just written
		t.timeline.SetRate(rate)
	})
	return list.offer(choices, fmt.Sprint(t.timeline.Rate())).Named("How fast time passes")
}

func (t *Timeline) seekTypedTime() {
	seconds, err := timeline.ParseTime(t.time.Text())
	t.host.Report(err)
	if err == nil {
		t.timeline.GoTo(seconds)
	}
	t.showTime()
}

func (t *Timeline) showTime() {
	t.shownTime = t.timeline.Text()
	t.time.Set("value", t.shownTime)
}

func (t *Timeline) sync() {
	timeline := t.timeline
	SetPressed(t.run, timeline.Running())
	t.track.WithNumber("min", timeline.Start()).WithNumber("max", timeline.Duration()).Set("value", timeline.Seconds())
	if !timeline.Running() { // a screen reader would never stop
		t.track.With("aria-valuetext", timeline.Text())
	}
	if !t.time.HasFocus() || (t.time.Text() == t.shownTime && !timeline.Running()) {
		t.showTime()
	}

	SetPressed(t.loop, timeline.Looping())
	t.loopEnds.Show(timeline.Looping())
	t.band.Show(timeline.Looping())
	if from, to := timeline.Range(); timeline.Looping() {
		left, right := markColumns*timeline.ShareAt(from), markColumns*timeline.ShareAt(to)
		t.band.WithNumber("x", left).WithNumber("width", right-left)
	}
}

// drawMarks draws a line in each column that has events. On a track that starts earlier, a longer one stands at 0.
func (t *Timeline) drawMarks() {
	secondsAt := func(column float64) float64 { return t.timeline.SecondsAt(column / markColumns) }

	var path strings.Builder
	for column := range markColumns + 1 {
		if t.timeline.CountEvents(secondsAt(float64(column)-0.5), secondsAt(float64(column)+0.5)) > 0 {
			fmt.Fprintf(&path, "M%d 0v1", column)
		}
	}
	t.marks.With("d", path.String())
	t.zero.With("d", fmt.Sprintf("M%g -0.4v1.8", markColumns*t.timeline.ShareAt(0))).Show(t.timeline.Start() < 0)
}
