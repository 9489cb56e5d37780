package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
)

// line lays a slot's name out beside its control, with a way back to the default. number is the row that a drag on
// the name changes, or nil.
func (in *inspector) line(s document.Slot, control fyne.CanvasObject, number *textRow) fyne.CanvasObject {
	text := strings.ReplaceAll(s.Field.Key, "_", " ")
	if d := objects.DimensionOf(s.Field.Value); d != nil && d.Plain != "" {
		text += " (" + d.Plain + ")"
	}
	name := &nameLabel{Label: widget.Label{Text: text, Truncation: fyne.TextTruncateEllipsis}, help: in.explain(s.Field), number: number}
	revert := &revertIcon{editor: in.editor, slot: s}
	name.ExtendBaseWidget(name)
	revert.ExtendBaseWidget(revert)
	if objects.Inside(s.Field.Value) == nil && !s.Field.Required {
		in.refresh = append(in.refresh, func() {
			if written := in.editor.doc.Source().Has(s.Path()); written != (revert.Resource != nil) {
				revert.SetResource(map[bool]fyne.Resource{true: theme.NewDisabledResource(theme.ContentUndoIcon())}[written])
			}
		})
	}
	return container.New(nameColumn{}, name, control, revert)
}

type nameColumn struct{}

const nameWidth, revertWidth = 120, 13

func (nameColumn) MinSize(parts []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(panels.Em(nameWidth), max(parts[0].MinSize().Height, parts[1].MinSize().Height))
}

func (nameColumn) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	name, revert := min(panels.Em(nameWidth), size.Width/2), panels.Em(revertWidth)
	parts[0].Resize(fyne.NewSize(name, size.Height))
	parts[1].Move(fyne.NewPos(name+revert/2, 0))
	parts[1].Resize(fyne.NewSize(size.Width-name-revert/2, size.Height))
	parts[2].Move(fyne.NewPos(name-revert/2-1, 0))
	parts[2].Resize(fyne.NewSize(revert, size.Height))
}

type nameLabel struct {
	widget.Label
	help   func()
	number *textRow
	scrub  *scrub
}

func (l *nameLabel) MouseIn(*desktop.MouseEvent)  { l.help() }
func (*nameLabel) MouseMoved(*desktop.MouseEvent) {}
func (*nameLabel) MouseOut()                      {}

func (l *nameLabel) Cursor() desktop.Cursor {
	if l.number != nil {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

type revertIcon struct {
	widget.Icon
	editor *Editor
	slot   document.Slot
}

func (r *revertIcon) Tapped(*fyne.PointEvent) {
	if r.Resource != nil {
		r.editor.edit(func() error { return r.editor.doc.Clear(r.slot) })()
	}
}

func (r *revertIcon) MouseIn(*desktop.MouseEvent) {
	if r.Resource != nil {
		r.editor.Say("Put " + r.slot.Field.Key + " back to its default")
	}
}
func (*revertIcon) MouseMoved(*desktop.MouseEvent) {}
func (*revertIcon) MouseOut()                      {}
