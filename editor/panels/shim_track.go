package panels

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The track is a timeline's slider, with a mark for each event and the range of the loop.
type track struct {
	widget.BaseWidget
	host     *Host
	timeline *Timeline
	marks    *canvas.Raster
	loop     canvas.Rectangle
	knob     canvas.Rectangle
	grip     func(seconds float64)
}

const trackInset = 6

func newTrack(h *Host, t *Timeline) *track {
	k := &track{host: h, timeline: t}
	k.marks = canvas.NewRaster(k.paint)
	k.marks.ScaleMode, k.knob.CornerRadius, k.loop.StrokeWidth = canvas.ImageScalePixels, 2, 1.5
	k.ExtendBaseWidget(k)
	return k
}

func (k *track) CreateRenderer() fyne.WidgetRenderer {
	return &themed{widget.NewSimpleRenderer(container.NewWithoutLayout(&k.loop, k.marks, &k.knob)), func() {
		primary := theme.Color(theme.ColorNamePrimary)
		k.knob.FillColor, k.loop.StrokeColor, k.loop.FillColor = primary, primary, theme.Color(theme.ColorNameSelection)
		k.marks.Move(fyne.NewPos(trackInset, 0))
		k.marks.Resize(k.Size().SubtractWidthHeight(2*trackInset, 0))
		k.place()
	}}
}

func (*track) MinSize() fyne.Size { return fyne.NewSize(60, 20) }

func (k *track) x(seconds float64) float32 {
	if k.timeline.duration == 0 {
		return trackInset
	}
	return trackInset + (k.Size().Width-2*trackInset)*float32(seconds/k.timeline.duration)
}

func (k *track) seconds(x float32) float64 {
	return k.timeline.duration * float64((x-trackInset)/(k.Size().Width-2*trackInset))
}

func (k *track) place() {
	t, height := k.timeline, k.Size().Height
	k.knob.Move(fyne.NewPos(k.x(t.seconds)-2.5, 3))
	k.knob.Resize(fyne.NewSize(5, height-6))
	k.loop.Move(fyne.NewPos(k.x(t.from), 3))
	k.loop.Resize(fyne.NewSize(k.x(t.to)-k.x(t.from), height-6))
	if k.loop.Hidden == t.looping {
		k.loop.Hidden = !t.looping
		k.loop.Refresh()
	}
}

func (k *track) paint(width, height int) image.Image {
	t, picture := k.timeline, image.NewRGBA(image.Rect(0, 0, width, height))
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(image.Rect(0, height*15/32, width, height*17/32+1), theme.Color(theme.ColorNameDisabled))
	for x := range width {
		from, to := t.duration*float64(x)/float64(width), t.duration*(float64(x)+1+1e-9)/float64(width)
		if count := sort.SearchFloat64s(t.events, to) - sort.SearchFloat64s(t.events, from); count > 0 {
			reach := int(float64(height) * min(0.16+0.03*math.Log2(float64(count)), 0.3))
			fill(image.Rect(x, height/2-reach, x+max(height/24, 1), height/2+reach+1), theme.Color(theme.ColorNameWarning))
		}
	}
	return picture
}

func (k *track) MouseDown(ev *desktop.MouseEvent) {
	t, x := k.timeline, ev.Position.X
	near := func(seconds float64) bool { return t.looping && math.Abs(float64(k.x(seconds)-x)) < 6 }
	switch {
	case near(t.to):
		k.grip = t.LoopTo
	case near(t.from):
		k.grip = t.LoopFrom
	default:
		k.grip = t.Seek
		t.Seek(k.seconds(x))
	}
}

func (k *track) Dragged(ev *fyne.DragEvent) {
	if k.grip != nil {
		k.grip(k.seconds(ev.Position.X))
	}
}

func (k *track) MouseUp(*desktop.MouseEvent) { k.grip = nil }
func (k *track) DragEnd()                    { k.grip = nil }

func (k *track) MouseIn(*desktop.MouseEvent) {
	k.host.Say("Drag to choose the world time. Each mark is an event.")
}
func (*track) MouseMoved(*desktop.MouseEvent) {}
func (*track) MouseOut()                      {}
