package editor

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/objects"
)

// The outliner lists the level, the player and every entry, with riders under their carriers.
type outliner struct {
	panel    fyne.CanvasObject
	editor   *Editor
	filter   *panels.Field
	table    *widget.List
	rows     []outline
	selected map[int]bool
}

type outline struct{ entry, depth int }

func newOutliner(e *Editor) *outliner {
	o := &outliner{editor: e, filter: e.Field(func() {})}
	o.filter.PlaceHolder = "Find by id or kind"
	o.filter.OnChanged = func(string) { o.list(); o.table.Refresh() }
	o.table = widget.NewList(func() int { return len(o.rows) }, o.newRow, func(i int, row fyne.CanvasObject) { row.(*outlineRow).show(i) })
	o.table.HideSeparators = true
	o.panel = container.NewBorder(container.NewVBox(panels.Heading("In the level"), o.filter), nil, nil, nil, o.table)
	return o
}

func (o *outliner) list() {
	doc, wanted := o.editor.doc, strings.ToLower(o.filter.Text)
	o.rows = append(o.rows[:0], outline{entry: objects.LevelEntry})
	riders := map[string][]int{}
	for entry := objects.PlayerEntry; entry < doc.Entries(); entry++ {
		if object := doc.Object(entry); object != nil && object.Base().On != "" {
			riders[object.Base().On] = append(riders[object.Base().On], entry)
		}
	}
	listed := make([]bool, doc.Entries()+1)
	var add func(entry, depth int)
	add = func(entry, depth int) {
		if listed[entry+1] {
			return
		}
		listed[entry+1] = true
		if object := doc.Object(entry); wanted == "" || strings.Contains(strings.ToLower(doc.ID(entry)), wanted) ||
			(object != nil && strings.Contains(object.Kind().Name, wanted)) {
			o.rows = append(o.rows, outline{entry, depth})
		}
		if len(riders) > 0 {
			for _, rider := range riders[doc.ID(entry)] {
				add(rider, depth+1)
			}
		}
	}
	for _, withRiders := range [2]bool{false, true} { // the second pass finds those whose carrier is in a repeat, or missing
		for entry := objects.PlayerEntry; entry < doc.Entries(); entry++ {
			if object := doc.Object(entry); withRiders || object == nil || object.Base().On == "" {
				add(entry, 0)
			}
		}
	}
}

func (o *outliner) sync() {
	selection := o.editor.doc.Selection()
	fresh := len(selection) == 1 && !o.selected[selection[0]]
	o.selected = map[int]bool{objects.LevelEntry: len(selection) == 0}
	for _, entry := range selection {
		o.selected[entry] = true
	}
	if o.table.Refresh(); fresh {
		o.table.ScrollTo(max(o.rowOf(selection[0]), 0))
	}
}

func (o *outliner) rowOf(entry int) int {
	return slices.IndexFunc(o.rows, func(row outline) bool { return row.entry == entry })
}

func (o *outliner) click(i int, modifier fyne.KeyModifier) {
	e := o.editor
	entry, selection := o.rows[i].entry, e.doc.Selection()
	if p, ok := e.viewport.errand.(*picking); ok {
		p.choose(e.viewport.world.first(entry))
		e.focusView()
		return
	}
	e.settle()
	switch {
	case entry == objects.LevelEntry:
		e.doc.Select()
	case modifier&fyne.KeyModifierShift != 0 && len(selection) > 0:
		from := max(o.rowOf(selection[0]), 1)
		entries := []int{selection[0]}
		for _, row := range o.rows[min(from, i) : max(from, i)+1] {
			if row.entry != selection[0] {
				entries = append(entries, row.entry)
			}
		}
		e.doc.Select(entries...)
	case modifier&fyne.KeyModifierShortcutDefault != 0:
		e.doc.Toggle(entry)
	default:
		e.doc.Select(entry)
	}
}

// An outlineRow takes its own clicks, since a List selects only one row and would keep the keyboard.
type outlineRow struct {
	widget.BaseWidget
	outliner    *outliner
	index, onto int
	modifier    fyne.KeyModifier
	back        *canvas.Rectangle
	indent      *canvas.Rectangle
	icon        *widget.Icon
	label       *widget.Label
	content     *fyne.Container
}

func (o *outliner) newRow() fyne.CanvasObject {
	r := &outlineRow{
		outliner: o, back: canvas.NewRectangle(color.Transparent), indent: canvas.NewRectangle(color.Transparent),
		icon: widget.NewIcon(nil), label: &widget.Label{Truncation: fyne.TextTruncateEllipsis},
	}
	r.content = container.NewStack(r.back, container.NewBorder(nil, nil, container.NewHBox(r.indent, r.icon), nil, r.label))
	r.ExtendBaseWidget(r)
	return r
}

func (r *outlineRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }
func (r *outlineRow) MouseDown(at *desktop.MouseEvent)    { r.modifier = at.Modifier }
func (*outlineRow) MouseUp(*desktop.MouseEvent)           {}
func (r *outlineRow) Tapped(*fyne.PointEvent)             { r.outliner.click(r.index, r.modifier) }

func (r *outlineRow) TappedSecondary(at *fyne.PointEvent) {
	if !r.outliner.selected[r.outliner.rows[r.index].entry] {
		r.outliner.click(r.index, 0)
	}
	r.outliner.editor.showContext(at.AbsolutePosition, nil)
}

// Dragged finds the row on which the object is to ride.
func (r *outlineRow) Dragged(ev *fyne.DragEvent) {
	o, size := r.outliner, r.Size()
	r.onto = r.index + int(math.Floor(float64(ev.Position.Y/(size.Height+theme.Padding()))))
	if r.onto < 1 || r.onto >= len(o.rows) || r.onto == r.index || ev.Position.X < 0 || ev.Position.X > size.Width {
		r.onto = 0
		o.editor.Say("Drop it on the object that it is to ride on")
	} else {
		o.editor.Say("Ride on " + o.editor.doc.ID(o.rows[r.onto].entry))
	}
}

func (r *outlineRow) DragEnd() {
	o := r.outliner
	if o.click(r.index, r.modifier); r.onto > 0 {
		o.editor.Report(o.editor.viewport.ride(o.editor.viewport.world.first(o.rows[r.onto].entry)))
	}
}

func (r *outlineRow) show(i int) {
	doc, row := r.outliner.editor.doc, r.outliner.rows[i]
	text, icon := "Level settings", theme.SettingsIcon()
	if object := doc.Object(row.entry); object != nil {
		text, icon = doc.ID(row.entry), panels.LineIcon(object.Kind().Icon)
		for _, repeat := range object.Base().Repeats {
			text += fmt.Sprintf(" ×%g", repeat.Count)
		}
	} else if row.entry != objects.LevelEntry {
		text, icon = doc.ID(row.entry)+" (unreadable)", theme.ErrorIcon()
	}
	if r.label.Importance = widget.MediumImportance; r.outliner.editor.viewport.hidden[doc.ID(row.entry)] {
		r.label.Importance, icon = widget.LowImportance, theme.VisibilityOffIcon()
	}
	if r.back.FillColor = color.Transparent; r.outliner.selected[row.entry] {
		r.back.FillColor = theme.Color(theme.ColorNameSelection)
	}
	r.index, r.label.Text, r.icon.Resource = i, text, icon
	r.indent.SetMinSize(fyne.NewSize(2+14*float32(row.depth), 0))
	r.content.Refresh()
}
