package lesson

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/labviews"
	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/study"
)

// ShowNotebook opens the student's table of measurements.
func (p *Panel) ShowNotebook() {
	const width, height = 720, 480

	table := p.lesson.Notebook()
	about := panels.Paragraph(
		"Press M to add what is read out for the events that you have picked, or else for the selected object.")
	remove := widget.NewButtonWithIcon(study.RemoveNoteLabel, theme.DeleteIcon(), nil)
	buttons := container.NewHBox(labviews.SaveButton(p.host, "notebook", table), remove)
	content := container.NewBorder(about, buttons, nil, nil, labviews.TableView(table, nil))

	notebook := dialog.NewCustom(study.NotebookTitle, "Close", content, p.host.Window)
	remove.OnTapped = func() {
		notebook.Hide()
		p.lesson.RemoveLastNote()
		p.ShowNotebook()
	}
	p.host.Open(notebook, width, height)
}
