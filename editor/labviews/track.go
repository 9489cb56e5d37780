package labviews

import (
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/timeline"
)

// The sizes of a timeline's track, in Fyne's units.
const (
	trackSideMargin = 6 // room for the knob at each end
	trackTopMargin  = 3 // above and below the knob and the loop
	knobWidth       = 5
	leastLoopWidth  = 12 // so that it shows on both sides of the knob
	loopEndReach    = 6  // how near to an end of the loop a press takes hold of it
)

// A timelineTrack is a timeline's slider, with a mark for each event and a box round the loop.
type timelineTrack struct {
	widget.BaseWidget
	host     *panels.Host
	timeline *timeline.Timeline

	marks      *canvas.Raster
	loop, knob canvas.Rectangle
	dragTo     func(seconds float64) // moves what the pointer holds; nil if it holds nothing
}

func newTimelineTrack(h *panels.Host, timeline *timeline.Timeline) *timelineTrack {
	t := &timelineTrack{host: h, timeline: timeline}
	t.marks = canvas.NewRaster(t.paintMarks)
	t.marks.ScaleMode = canvas.ImageScalePixels
	t.knob.CornerRadius = 2
	t.loop.StrokeWidth = 1.5
	t.ExtendBaseWidget(t)
	return t
}

func (t *timelineTrack) CreateRenderer() fyne.WidgetRenderer {
	return panels.NewThemedRenderer(container.NewWithoutLayout(&t.loop, t.marks, &t.knob), func() {
		t.knob.FillColor = theme.Color(theme.ColorNamePrimary)
		t.loop.StrokeColor = theme.Color(theme.ColorNamePrimary)
		t.loop.FillColor = theme.Color(theme.ColorNameSelection)

		t.marks.Move(fyne.NewPos(trackSideMargin, 0))
		t.marks.Resize(fyne.NewSize(t.length(), t.Size().Height))
		t.place()
	})
}

func (*timelineTrack) MinSize() fyne.Size { return fyne.NewSize(60, 20) }

// length is the width that the whole run takes.
func (t *timelineTrack) length() float32 { return t.Size().Width - 2*trackSideMargin }

func (t *timelineTrack) xOf(seconds float64) float32 {
	return trackSideMargin + t.length()*float32(t.timeline.ShareAt(seconds))
}

func (t *timelineTrack) secondsAt(x float32) float64 {
	return t.timeline.SecondsAt(float64((x - trackSideMargin) / t.length()))
}

// place moves the knob and the loop to their times.
func (t *timelineTrack) place() {
	height := t.Size().Height - 2*trackTopMargin
	t.knob.Move(fyne.NewPos(t.xOf(t.timeline.Seconds())-knobWidth/2.0, trackTopMargin))
	t.knob.Resize(fyne.NewSize(knobWidth, height))

	from, to := t.timeline.Range()
	width := max(t.xOf(to)-t.xOf(from), leastLoopWidth)
	t.loop.Move(fyne.NewPos((t.xOf(from)+t.xOf(to)-width)/2, trackTopMargin))
	t.loop.Resize(fyne.NewSize(width, height))
	if hidden := !t.timeline.Looping(); t.loop.Hidden != hidden {
		t.loop.Hidden = hidden
		t.loop.Refresh()
	}
}

// paintMarks draws the rail, and a mark in each column of pixels that has events. More events make a taller mark.
// On a track that starts earlier, a line stands at time 0.
func (t *timelineTrack) paintMarks(width, height int) image.Image {
	const (
		// A mark reaches this share of the height from the rail, and further for each doubling of its events.
		leastReach, reachPerDoubling, mostReach = 0.16, 0.03, 0.3
		// Each column takes this much of the next, so that an event at the run's very end has a mark.
		overlap = 1e-9
	)

	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	fill := func(area image.Rectangle, colour fyne.ThemeColorName) {
		draw.Draw(picture, area, image.NewUniform(theme.Color(colour)), image.Point{}, draw.Src)
	}
	rail := image.Rect(0, height*15/32, width, height*17/32+1) // the middle sixteenth
	fill(rail, theme.ColorNameDisabled)

	secondsAtColumn := func(x float64) float64 { return t.timeline.SecondsAt(x / float64(width)) }
	markWidth := max(height/24, 1) // one pixel, but more on a dense screen
	for x := range width {
		count := t.timeline.CountEvents(secondsAtColumn(float64(x)), secondsAtColumn(float64(x)+1+overlap))
		if count == 0 {
			continue
		}
		reach := int(float64(height) * min(leastReach+reachPerDoubling*math.Log2(float64(count)), mostReach))
		fill(image.Rect(x, height/2-reach, x+markWidth, height/2+reach+1), theme.ColorNameWarning)
	}
	if t.timeline.Start() < 0 {
		zero := int(t.timeline.ShareAt(0) * float64(width))
		fill(image.Rect(zero, 0, zero+markWidth, height), theme.ColorNameForeground)
	}
	return picture
}

// MouseDown takes hold of an end of the loop, if one is near, and otherwise of the time.
func (t *timelineTrack) MouseDown(event *desktop.MouseEvent) {
	x := event.Position.X
	holdsLoopEnd := func(seconds float64) bool {
		return t.timeline.Looping() && math.Abs(float64(t.xOf(seconds)-x)) < loopEndReach
	}

	from, to := t.timeline.Range()
	switch {
	case holdsLoopEnd(to):
		t.dragTo = t.timeline.LoopTo
	case holdsLoopEnd(from):
		t.dragTo = t.timeline.LoopFrom
	default:
		t.dragTo = t.timeline.Seek
		t.timeline.Seek(t.secondsAt(x))
	}
}

func (t *timelineTrack) Dragged(event *fyne.DragEvent) {
	if t.dragTo != nil {
		t.dragTo(t.secondsAt(event.Position.X))
	}
}

func (t *timelineTrack) MouseUp(*desktop.MouseEvent) { t.dragTo = nil }
func (t *timelineTrack) DragEnd()                    { t.dragTo = nil }

func (t *timelineTrack) MouseIn(*desktop.MouseEvent) {
	t.host.Say(caption.Track.Help + ".")
}
func (*timelineTrack) MouseMoved(*desktop.MouseEvent) {}
func (*timelineTrack) MouseOut()                      {}
