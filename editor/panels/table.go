package panels

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/measure"
)

// TableView shows a table. chosen, if set, is told of a click on a row.
func TableView(t measure.Table, chosen func(row int)) fyne.CanvasObject {
	const mostMeasured, widest = 300, 300
	view := widget.NewTable(func() (int, int) { return len(t.Rows), len(t.Columns) },
		func() fyne.CanvasObject { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} },
		func(at widget.TableCellID, o fyne.CanvasObject) {
			Write(o.(*widget.Label), oneLine(t.Rows[at.Row][at.Col]))
		})
	view.ShowHeaderRow, view.CreateHeader = true, func() fyne.CanvasObject { return Heading("") }
	view.UpdateHeader = func(at widget.TableCellID, o fyne.CanvasObject) {
		Write(o.(*widget.Label), strings.ReplaceAll(t.Columns[max(at.Col, 0)], "_", " "))
	}
	for k, title := range t.Columns {
		for _, row := range t.Rows[:min(len(t.Rows), mostMeasured)] {
			if text := oneLine(row[k]); len(text) > len(title) {
				title = text
			}
		}
		view.SetColumnWidth(k, min(fyne.MeasureText(title, theme.TextSize(), fyne.TextStyle{Bold: true}).Width+20, Em(widest)))
	}
	view.OnSelected = func(at widget.TableCellID) {
		if view.UnselectAll(); chosen != nil && at.Row >= 0 {
			chosen(at.Row)
		}
	}
	return view
}

func oneLine(cell any) string { return strings.Join(strings.Fields(measure.Cell(cell, 6)), " ") }

// SaveButton exports a table as CSV.
func (h *Host) SaveButton(what string, t measure.Table) *widget.Button {
	return widget.NewButtonWithIcon("Save the "+what+" as CSV…", theme.DocumentSaveIcon(), func() {
		h.Export(what, []string{".csv"}, func(_ context.Context, path string) error { return t.Save(path) })
	})
}
