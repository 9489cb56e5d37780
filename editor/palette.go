package editor

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
)

// The palette has a button for each kind. It is dragged into the view, or clicked before a click in the view.
type palette struct {
	panel   fyne.CanvasObject
	editor  *Editor
	buttons map[*objects.Kind]*paletteButton
	grid    *fyne.Container
}

const assemblyIcon = "M3 13h8v8H3zM13 13h8v8h-8zM8 3h8v8H8z"

func newPalette(e *Editor) *palette {
	p := &palette{editor: e, buttons: map[*objects.Kind]*paletteButton{}}
	grid := container.New(paletteGrid{})
	for _, kind := range objects.Kinds {
		b := &paletteButton{editor: e, kind: kind}
		b.Make(&e.Host, capital(kind.Name), panels.LineIcon(kind.Icon), kind.Doc, func() { e.viewport.arm(kind) })
		b.Alignment, p.buttons[kind] = widget.ButtonAlignLeading, b
		b.ExtendBaseWidget(b)
		grid.Add(b)
	}
	more := e.Button("Assembly", panels.LineIcon(assemblyIcon), "Several objects that work together: a light clock, a train, a barn, or one of your own", p.showAssemblies)
	more.Alignment = widget.ButtonAlignLeading
	grid.Add(more)
	p.grid = grid
	p.panel = container.NewBorder(panels.Heading("Add"), nil, nil, nil, container.NewVScroll(container.NewVBox(grid)))
	return p
}

// paletteGrid has two columns, or with large text one.
type paletteGrid struct{}

func (paletteGrid) grid() fyne.Layout                                  { return layout.NewGridLayoutWithColumns(int(2 / panels.Em(1))) }
func (g paletteGrid) MinSize(parts []fyne.CanvasObject) fyne.Size      { return g.grid().MinSize(parts) }
func (g paletteGrid) Layout(parts []fyne.CanvasObject, size fyne.Size) { g.grid().Layout(parts, size) }

// limit makes it a parts box, unless that is nil.
func (p *palette) limit(box map[string]int) {
	if box == nil {
		return
	}
	p.grid.RemoveAll()
	for _, kind := range objects.Kinds {
		if b := p.buttons[kind]; box[kind.Name] > 0 {
			b.Text = fmt.Sprintf("%s ×%d", b.Text, box[kind.Name])
			p.grid.Add(b)
		}
	}
	if len(box) == 0 {
		p.grid.Add(&widget.Label{Text: "No parts", Importance: widget.LowImportance})
	}
}

func (p *palette) show(armed *objects.Kind) {
	for kind, b := range p.buttons {
		b.Highlight(kind == armed)
	}
}

type paletteButton struct {
	panels.Button
	editor  *Editor
	kind    *objects.Kind
	dragged bool
}

func (b *paletteButton) Dragged(ev *fyne.DragEvent) {
	v := b.editor.viewport
	if !b.dragged {
		b.dragged = true
		v.cancel()
		v.arm(b.kind)
	}
	at := ev.AbsolutePosition.Subtract(b.editor.app.Driver().AbsolutePositionForObject(v))
	if v.inside = at.X >= 0 && at.Y >= 0 && at.X < v.Size().Width && at.Y < v.Size().Height; v.inside {
		v.moveTo(at)
	}
}

// DragEnd places the object. A drag that ends elsewhere was a clumsy click.
func (b *paletteButton) DragEnd() {
	if v := b.editor.viewport; v.inside && v.errand != nil && v.world != nil {
		v.errand.click()
	}
	b.dragged = false
}

func (p *palette) showAssemblies() {
	e, rows := p.editor, container.NewVBox()
	e.settle()
	d := dialog.NewCustom("Assemblies", "Close", container.NewVScroll(rows), e.Window)
	for _, a := range document.Assemblies() {
		place := &widget.Button{Text: a.Source.Text("title"), Icon: panels.LineIcon(assemblyIcon), Alignment: widget.ButtonAlignLeading, OnTapped: func() {
			d.Hide()
			e.viewport.armAssembly(a)
		}}
		var about, row fyne.CanvasObject = panels.Paragraph(a.Source.Text("description")), nil
		if a.Path != "" {
			about = container.NewHBox(widget.NewButtonWithIcon("Remove", theme.DeleteIcon(), func() {
				e.Ask("Remove the assembly?", widget.NewLabel("This cannot be undone. Levels that have it keep it."), panels.Answer{Text: "Remove", Do: func() {
					e.Report(os.Remove(a.Path))
					rows.Remove(row)
				}})
			}))
		}
		row = container.NewBorder(nil, nil, container.NewVBox(panels.AtLeast(190, 0, place)), nil, about)
		rows.Add(row)
	}
	hint := panels.Paragraph("To make your own, select some objects, and choose Object > Save as an assembly.")
	hint.Importance = widget.LowImportance
	rows.Add(hint)
	e.Open(d, 700, 400)
}

func (p *palette) saveAssembly() {
	e := p.editor
	e.settle()
	e.AskText("Save as an assembly", "Its name in the palette. What rides on the selection, and the wires within it, go with it.", "", func(name string) error {
		err := e.doc.SaveAssembly(name)
		if err == nil {
			e.Say("It is now in the palette, under Assembly.")
		}
		return err
	})
}
