package labviews

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/timeline"
)

// A TimelineBar shows a lab's timeline: its buttons, its track and the time.
type TimelineBar struct {
	Panel fyne.CanvasObject

	host     *panels.Host
	timeline *timeline.Timeline

	track      *timelineTrack
	time       *panels.Field
	run, loop  *panels.Button
	runIsPause bool // the run button shows the pause icon
}

// NewTimelineBar makes a bar that follows a timeline.
func NewTimelineBar(h *panels.Host, timeline *timeline.Timeline) *TimelineBar {
	const timeWidth = 78

	b := &TimelineBar{host: h, timeline: timeline, track: newTimelineTrack(h, timeline)}
	b.time = h.Field(b.seekTypedTime)
	b.time.Focused = func() { h.Say(caption.Time.Help + ".") }
	b.run = h.Button("", theme.MediaPlayIcon(), caption.RunTime.Label+" (Space)", timeline.Toggle)
	b.run.Importance = widget.HighImportance
	b.loop = h.Button("", theme.MediaReplayIcon(),
		caption.Loop.Help+". Drag its ends, or set them with I and O.", timeline.ToggleLoop)

	left := container.NewHBox(
		h.Button("", theme.MediaSkipPreviousIcon(), caption.PreviousEvent.Help+" (comma)",
			func() { timeline.Jump(-1) }),
		h.Button("", theme.NavigateBackIcon(), caption.StepBack.Help+" (J)", func() { timeline.Step(-1) }),
		b.run,
		h.Button("", theme.NavigateNextIcon(), caption.StepOn.Help+" (L)", func() { timeline.Step(1) }),
		h.Button("", theme.MediaSkipNextIcon(), caption.NextEvent.Help+" (full stop)",
			func() { timeline.Jump(1) }),
	)
	whose := widget.NewLabel(caption.Time.Label) // the picture may show another frame's
	whose.SizeName = theme.SizeNameCaptionText
	right := container.NewHBox(
		container.NewCenter(whose), panels.AtLeast(timeWidth, 0, b.time), b.newRateList(), b.loop)
	b.Panel = container.NewBorder(nil, nil, left, right, b.track)

	timeline.Changed = b.sync
	timeline.RunChanged = b.track.marks.Refresh
	b.sync()
	return b
}

func (b *TimelineBar) newRateList() *widget.Select {
	const longestRate = 0.25

	var labels []string
	for _, rate := range timeline.Rates {
		labels = append(labels, timeline.RateLabel(rate))
	}
	list := b.host.Select(labels, func(i int) { b.timeline.SetRate(timeline.Rates[i]) })
	list.Selected = timeline.RateLabel(b.timeline.Rate())
	list.PlaceHolder = timeline.RateLabel(longestRate) // a Select is as wide as its placeholder
	return list
}

func (b *TimelineBar) seekTypedTime() {
	seconds, err := timeline.ParseTime(b.time.Text)
	b.host.Report(err)
	if err == nil && b.time.Dirty() {
		b.timeline.GoTo(seconds)
	}
	b.time.SetText(b.time.Value)
}

func (b *TimelineBar) sync() {
	if running := b.timeline.Running(); running != b.runIsPause {
		b.runIsPause = running
		if running {
			b.run.SetIcon(theme.MediaPauseIcon())
		} else {
			b.run.SetIcon(theme.MediaPlayIcon())
		}
	}
	b.time.ShowValue(b.timeline.Text(), "")
	b.loop.Highlight(b.timeline.Looping())
	b.track.place()
}
