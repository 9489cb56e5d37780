package palette

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
)

const assemblyIcon = "M3 13h8v8H3zM13 13h8v8h-8zM8 3h8v8H8z"

// settle ends any drag or tool, and commits any field that is half typed.
func (p *Palette) settle() {
	p.tools.Cancel()
	p.host.ReleaseFocus()
}

func (p *Palette) showAssemblies() {
	const width, height = 700, 400

	p.settle()
	rows := container.NewVBox()
	list := dialog.NewCustom("Assemblies", "Close", container.NewVScroll(rows), p.host.Window)
	for _, assembly := range document.Assemblies() {
		var row fyne.CanvasObject
		place := func() {
			list.Hide()
			p.tools.ArmAssembly(assembly)
		}
		remove := func() { p.askToRemove(assembly, func() { rows.Remove(row) }) }
		row = assemblyRow(assembly, place, remove)
		rows.Add(row)
	}

	hint := panels.Paragraph("To make your own, select some objects, and choose Object > Save as an assembly.")
	hint.Importance = widget.LowImportance
	rows.Add(hint)
	p.host.Open(list, width, height)
}

// assemblyRow describes a built-in assembly, and offers to remove one of the user's own.
func assemblyRow(assembly document.Assembly, place, remove func()) fyne.CanvasObject {
	const buttonWidth = 190

	button := &widget.Button{
		Text:      assembly.Source.Text("title"),
		Icon:      panels.LineIcon(assemblyIcon),
		Alignment: widget.ButtonAlignLeading,
		OnTapped:  place,
	}

	var beside fyne.CanvasObject = panels.Paragraph(assembly.Source.Text("description"))
	if assembly.Path != "" {
		beside = container.NewHBox(widget.NewButtonWithIcon("Remove", theme.DeleteIcon(), remove))
	}
	return container.NewBorder(nil, nil, container.NewVBox(panels.AtLeast(buttonWidth, 0, button)), nil, beside)
}

func (p *Palette) askToRemove(assembly document.Assembly, removed func()) {
	warning := widget.NewLabel("This cannot be undone. Levels that have it keep it.")
	p.host.Ask("Remove the assembly?", warning, panels.Answer{Text: "Remove", Do: func() {
		p.host.Report(os.Remove(assembly.Path))
		removed()
	}})
}

// SaveAssembly asks for a name, and adds a document's selection to the user's assemblies.
func (p *Palette) SaveAssembly(doc *document.Document) {
	const about = "Its name in the palette. What rides on the selection, and the wires within it, go with it."

	p.settle()
	p.host.AskText("Save as an assembly", about, "", func(name string) error {
		if err := doc.SaveAssembly(name); err != nil {
			return err
		}
		p.host.Say("It is now in the palette, under Assembly.")
		return nil
	})
}
