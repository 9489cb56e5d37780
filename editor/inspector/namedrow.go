package inspector

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/objects/field"
)

// namedRow lays a slot's name out beside its control, with a way back to the default. A drag on the name changes
// number, unless that is nil.
func (in *Inspector) namedRow(slot document.Slot, control fyne.CanvasObject, number *textRow) fyne.CanvasObject {
	name := &nameLabel{number: number, onHover: func() { in.explain(slot.Field) }}
	name.Text = brokenToFit(form.Name(slot.Field))
	name.Truncation = fyne.TextTruncateEllipsis
	name.ExtendBaseWidget(name)

	revert := &iconButton{
		onHover: func() { in.host.Say("Put “" + slot.Field.Name() + "” back to its default") },
		onTap:   func() { in.shell.Edit(func() error { return in.doc().Clear(slot) }) },
	}
	revert.ExtendBaseWidget(revert)
	if field.Inside(slot.Field.Value) == nil && !slot.Field.Required {
		in.onSync(func() { revert.offerRevert(in.doc().Source().Has(slot.Path())) })
	}

	return container.New(namedRowLayout{}, name, control, revert)
}

// brokenToFit puts the last word of a name that is too long for its column on a second line.
func brokenToFit(name string) string {
	width := fyne.MeasureText(name, theme.TextSize(), fyne.TextStyle{}).Width + 2*theme.InnerPadding()
	if space := strings.LastIndex(name, " "); space > 0 && width > panels.Em(nameWidth) {
		return name[:space] + "\n" + name[space+1:]
	}
	return name
}

// namedRowLayout lays out a name, a control and the way back to its default.
type namedRowLayout struct{}

const nameWidth, revertWidth = 130, 13

func (namedRowLayout) MinSize(parts []fyne.CanvasObject) fyne.Size {
	name, control := parts[0], parts[1]
	return fyne.NewSize(panels.Em(nameWidth), max(name.MinSize().Height, control.MinSize().Height))
}

func (namedRowLayout) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	name, control, revert := parts[0], parts[1], parts[2]
	nameEnd := min(panels.Em(nameWidth), size.Width/2)
	iconStart, iconWidth := nameEnd-theme.InnerPadding(), panels.Em(revertWidth)
	controlStart := iconStart + iconWidth + 1

	name.Resize(fyne.NewSize(nameEnd, size.Height))
	height := control.MinSize().Height // a name of two lines does not stretch it
	control.Move(fyne.NewPos(controlStart, (size.Height-height)/2))
	control.Resize(fyne.NewSize(size.Width-controlStart, height))
	revert.Move(fyne.NewPos(iconStart, 0))
	revert.Resize(fyne.NewSize(iconWidth, size.Height))
}

// A nameLabel shows its field's help when it is pointed at. That of a number can be dragged sideways.
type nameLabel struct {
	widget.Label
	onHover func()
	number  *textRow
	drag    *numberDrag // set while the button is down
}

func (l *nameLabel) MouseIn(*desktop.MouseEvent)  { l.onHover() }
func (*nameLabel) MouseMoved(*desktop.MouseEvent) {}
func (*nameLabel) MouseOut()                      {}

func (l *nameLabel) Cursor() desktop.Cursor {
	if l.number != nil {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

func (l *nameLabel) Dragged(event *fyne.DragEvent) {
	if l.number == nil {
		return
	}
	if l.drag == nil {
		l.drag = beginNumberDrag(l.number)
	}
	l.drag.moveBy(float64(event.Dragged.DX))
}

func (l *nameLabel) DragEnd() {
	if l.drag != nil {
		l.drag.end()
		l.drag = nil
	}
}

// An iconButton is narrower than a button, and Tab passes it by. It does nothing while it has no icon.
type iconButton struct {
	widget.Icon
	onHover, onTap func()
}

func (b *iconButton) offered() bool { return b.Resource != nil }

// offerRevert shows or hides the arrow that takes a written value away.
func (b *iconButton) offerRevert(offered bool) {
	if offered == b.offered() {
		return
	}
	if offered {
		b.SetResource(theme.NewDisabledResource(theme.ContentUndoIcon()))
	} else {
		b.SetResource(nil)
	}
}

func (b *iconButton) Tapped(*fyne.PointEvent) {
	if b.offered() {
		b.onTap()
	}
}

func (b *iconButton) MouseIn(*desktop.MouseEvent) {
	if b.offered() {
		b.onHover()
	}
}

func (*iconButton) MouseMoved(*desktop.MouseEvent) {}
func (*iconButton) MouseOut()                      {}
