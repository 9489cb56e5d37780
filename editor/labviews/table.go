package labviews

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
)

// A textTable describes a table of text with a row of titles.
type textTable struct {
	size       func() (rows, columns int)
	title      func(column int) string
	cell       func(row, column int) string
	truncation fyne.TextTruncation
	clicked    func(row int) // the row is -1 for the titles
}

// newTextTable makes a table in which nothing stays selected.
func newTextTable(t textTable) *widget.Table {
	table := widget.NewTable(t.size,
		func() fyne.CanvasObject { return &widget.Label{Truncation: t.truncation} },
		func(at widget.TableCellID, label fyne.CanvasObject) {
			panels.SetText(label.(*widget.Label), t.cell(at.Row, at.Col))
		})

	table.ShowHeaderRow = true
	table.CreateHeader = func() fyne.CanvasObject { return panels.Heading("") }
	table.UpdateHeader = func(at widget.TableCellID, label fyne.CanvasObject) {
		panels.SetText(label.(*widget.Label), t.title(max(at.Col, 0)))
	}
	table.OnSelected = func(at widget.TableCellID) {
		table.UnselectAll()
		t.clicked(at.Row)
	}
	return table
}

// fittingWidth is that of the longest text in a column, within limits.
func (t textTable) fittingWidth(column int) float32 {
	const (
		rowsSearched = 300 // a long table opens no slower for it
		widest       = 300 // an essay leaves room for the other columns
		fewColumns   = 6   // with no more, each may be twice as wide
		padding      = 20
	)

	rows, columns := t.size()
	limit := panels.Em(widest)
	if columns <= fewColumns {
		limit *= 2
	}
	longest := ""
	for row := range min(rows, rowsSearched) {
		if text := t.cell(row, column); len(text) > len(longest) {
			longest = text
		}
	}
	widthOf := func(text string) float32 {
		return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{Bold: true}).Width
	}
	return min(max(widthOf(t.title(column)), widthOf(longest))+padding, limit)
}

// A liveTable is one whose texts change. Its columns widen to fit them, since a number cut short is a wrong one.
type liveTable struct {
	view  *widget.Table
	texts textTable

	// The widths are for these titles and this size of text.
	widths []float32
	titles []string
	em     float32
}

func newLiveTable(texts textTable) *liveTable {
	return &liveTable{view: newTextTable(texts), texts: texts}
}

// sync follows a change of the texts.
func (t *liveTable) sync() {
	_, columns := t.texts.size()
	titles := make([]string, columns)
	for column := range titles {
		titles[column] = t.texts.title(column)
	}
	if t.em != panels.Em(1) || !slices.Equal(titles, t.titles) {
		t.widths, t.titles, t.em = make([]float32, columns), titles, panels.Em(1)
	}

	for column, width := range t.widths {
		if needed := t.texts.fittingWidth(column); needed > width {
			t.widths[column] = needed
			t.view.SetColumnWidth(column, needed)
		}
	}
	t.view.Refresh()
}

// followTextSize costs nothing unless that has changed.
func (t *liveTable) followTextSize() {
	if t.em != panels.Em(1) {
		t.sync()
	}
}

// TableView shows a table. chosen, if set, is told of a click on a row.
func TableView(t measure.Table, chosen func(row int)) fyne.CanvasObject {
	table := newLiveTable(textTable{
		size:       func() (rows, columns int) { return len(t.Rows), len(t.Columns) },
		title:      func(column int) string { return wording.ColumnTitle(t.Columns[column]) },
		cell:       func(row, column int) string { return wording.CellText(t.Rows[row][column]) },
		truncation: fyne.TextTruncateEllipsis,
		clicked: func(row int) {
			if chosen != nil && row >= 0 {
				chosen(row)
			}
		},
	})
	table.sync()
	return table.view
}
