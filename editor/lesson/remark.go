package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/study"
)

// A remark shows feedback in a room that is kept for it, so that nothing moves when it comes. Words that overflow the
// room are cut short, and the status line has them all while the pointer is there.
type remark struct {
	widget.Label
	room *fyne.Container
	host *panels.Host
}

// newRemark keeps the room that some text would take.
func newRemark(host *panels.Host, longest string) *remark {
	r := &remark{host: host}
	r.Wrapping = fyne.TextWrapWord
	r.Truncation = fyne.TextTruncateEllipsis
	r.ExtendBaseWidget(r)
	r.room = container.New(roomLayout{sample: panels.Paragraph(longest)}, r)
	return r
}

var importanceOfTone = map[study.Tone]widget.Importance{
	study.Neutral:    widget.MediumImportance,
	study.Right:      widget.SuccessImportance,
	study.Wrong:      widget.WarningImportance,
	study.Unreadable: widget.DangerImportance,
}

func (r *remark) show(feedback study.Feedback) {
	panels.SetLabel(&r.Label, feedback.Text, importanceOfTone[feedback.Tone])
}

func (r *remark) MouseIn(*desktop.MouseEvent) {
	if r.Text != "" {
		r.host.Say(r.Text)
	}
}

func (*remark) MouseMoved(*desktop.MouseEvent) {}
func (*remark) MouseOut()                      {}

// A roomLayout gives its one object the height of a label that is never shown, at the same width.
type roomLayout struct{ sample *widget.Label }

// The label's own padding above and below is let overlap its neighbours', to keep a long lesson short.
func (l roomLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.sample.MinSize().Height-2*theme.Padding())
}

func (l roomLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.sample.Resize(size)
	l.sample.Refresh() // the size of text may have changed
	objects[0].Move(fyne.NewPos(0, -theme.Padding()))
	objects[0].Resize(size.AddWidthHeight(0, 2*theme.Padding()))
}
