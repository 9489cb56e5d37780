package labviews

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
)

// A printer gives the function that draws a figure on some paper, or nil if there is no figure yet.
type printer func(dock.Paper) (draw func() *diagram.Figure)

// saveFigure asks for a shape and a file, and saves a figure. If numbers is set, a CSV file takes those instead.
func saveFigure(h *panels.Host, name string, printed printer, numbers func() measure.Table) {
	var answers []panels.Answer
	for _, paper := range dock.Papers {
		save := func() { saveOnPaper(h, name, printed(paper), paper, numbers) }
		answers = append(answers, panels.Answer{Text: paper.Label, Do: save})
	}
	h.Ask("Save the "+name, widget.NewLabel("A slide is wide, 16 by 9, and has larger text."), answers...)
}

func saveOnPaper(
	h *panels.Host, name string, draw func() *diagram.Figure, paper dock.Paper, numbers func() measure.Table,
) {
	if draw == nil {
		h.Say("The " + name + " is not drawn yet. Save it once it shows.")
		return
	}

	endings := []string{".svg", ".png"}
	var table measure.Table
	if numbers != nil {
		endings = append(endings, ".csv")
		table = numbers()
	}
	h.Export(name, endings, func(_ context.Context, path string) error {
		if strings.EqualFold(filepath.Ext(path), ".csv") {
			return table.Save(path)
		}
		return draw().Save(path, paper.Scale)
	})
}

// SaveButton exports a table as CSV, but not over one of the window's Inputs.
func SaveButton(h *panels.Host, what string, t measure.Table) *widget.Button {
	return widget.NewButtonWithIcon("Save the "+what+" as CSV…", theme.DocumentSaveIcon(), func() {
		h.Export(what, []string{".csv"}, func(_ context.Context, path string) error { return t.Save(path) })
	})
}
