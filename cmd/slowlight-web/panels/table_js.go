package panels

import (
	"fmt"
	"slices"

	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/web/dom"
)

// rowsPerPage keeps a table of any length quick, and whole to a screen reader.
const rowsPerPage = 50

// tableContent is what a table shows.
type tableContent struct {
	titles []string
	length int
	cell   func(row, column int) string
}

func contentOf(table measure.Table) tableContent {
	content := tableContent{
		length: len(table.Rows),
		cell:   func(row, column int) string { return wording.CellText(table.Rows[row][column]) },
	}
	for _, column := range table.Columns {
		content.titles = append(content.titles, wording.ColumnTitle(column))
	}
	return content
}

// A table shows a page of rows at a time. It changes its cells in place, so that the keyboard stays where it is.
type table struct {
	root dom.Element
	// pick, if set, gives each row a button, and picked then tells whether that is on.
	pick   func(row int)
	picked func(row int) bool
	verb   string // says what that button does

	scroller, head, body   dom.Element
	pager, place           dom.Element
	previousPage, nextPage dom.Element

	content  tableContent
	firstRow int // of the page
	rows     []tableRow
	tabStop  int // the one row on the page to which Tab goes; the arrows go to the others
}

type tableRow struct {
	element, button dom.Element
	cells           []dom.Element
	texts           []string
}

func newTable(name string) *table {
	t := &table{verb: "pick", head: dom.New("tr"), body: dom.New("tbody")}
	t.place = dom.New("span").With("role", "status")
	t.scroller = Group("scroller", name, dom.New("table", dom.New("thead", t.head), t.body)).With("tabindex", "0")
	t.previousPage = IconButton(BackIcon, caption.Caption{Label: "Earlier rows"}, func() { t.turnPage(-1) })
	t.nextPage = IconButton(onIcon, caption.Caption{Label: "Later rows"}, func() { t.turnPage(1) })
	t.pager = dom.New("div.pager", t.previousPage, t.place, t.nextPage)
	t.root = dom.New("div.table", t.scroller, t.pager)
	return t
}

func (t *table) turnPage(direction int) {
	t.firstRow += direction * rowsPerPage
	t.scroller.Set("scrollTop", 0)
	t.show(t.content)
}

func (t *table) show(content tableContent) {
	if !slices.Equal(content.titles, t.content.titles) {
		t.head.Replace()
		for _, title := range content.titles {
			t.head.Add(dom.New("th", title).With("scope", "col"))
		}
		t.setRowCount(0)
	}
	t.content = content

	lastPage := max(content.length-1, 0) / rowsPerPage
	t.firstRow = min(t.firstRow, lastPage*rowsPerPage)
	count := min(content.length-t.firstRow, rowsPerPage)
	t.setRowCount(count)
	for i := range t.rows {
		t.fill(&t.rows[i], t.firstRow+i)
	}
	t.showPicks()

	t.pager.Show(lastPage > 0)
	t.place.SetText(fmt.Sprintf("Rows %d to %d of %d", t.firstRow+1, t.firstRow+count, content.length))
	SetEnabled(t.previousPage, t.firstRow > 0)
	SetEnabled(t.nextPage, t.firstRow+count < content.length)
}

func (t *table) setRowCount(count int) {
	for len(t.rows) < count {
		t.addRow()
	}
	for _, row := range t.rows[count:] {
		row.element.Remove()
	}
	t.rows = t.rows[:count]
	t.tabStop = max(min(t.tabStop, count-1), 0)
}

func (t *table) addRow() {
	index := len(t.rows)
	row := tableRow{element: dom.New("tr"), texts: make([]string, len(t.content.titles))}
	for range t.content.titles {
		cell := dom.New("td")
		row.element.Add(cell)
		row.cells = append(row.cells, cell)
	}

	if t.pick != nil {
		row.button = dom.New("button").With("type", "button").OnKeys(map[string]func(){
			"ArrowUp":   func() { t.focusRow(index - 1) },
			"ArrowDown": func() { t.focusRow(index + 1) },
		})
		row.cells[0].Add(row.button)
		row.cells[0] = row.button
		row.element.With("class", "pickable").When("click", func() { // the button's click comes here too
			t.tabStop = index
			t.pick(t.firstRow + index)
		})
	}
	t.rows = append(t.rows, row)
	t.body.Add(row.element)
}

func (t *table) fill(row *tableRow, index int) {
	changed := false
	for column, cell := range row.cells {
		if text := t.content.cell(index, column); text != row.texts[column] {
			row.texts[column] = text
			cell.SetText(text)
			changed = true
		}
	}
	if changed && t.pick != nil {
		row.button.Named(t.describe(row))
	}
}

// describe is a whole row in words, for one who goes down the table by its buttons.
func (t *table) describe(row *tableRow) string {
	description := ""
	for column, text := range row.texts {
		if text != "" {
			description += t.content.titles[column] + " " + text + ", "
		}
	}
	return description + t.verb
}

func (t *table) focusRow(index int) {
	if index >= 0 && index < len(t.rows) {
		t.tabStop = index
		t.showPicks()
		t.rows[index].button.Focus()
	}
}

func (t *table) showPicks() {
	if t.pick == nil {
		return
	}
	for i, row := range t.rows {
		isPicked := t.picked(t.firstRow + i)
		row.element.SetClass("picked", isPicked)
		SetPressed(row.button, isPicked)
		row.button.Set("tabIndex", -1)
	}
	if len(t.rows) > 0 {
		t.rows[t.tabStop].button.Set("tabIndex", 0)
	}
}

// downloadTable saves a table as CSV, with every digit. The name has no ending.
func downloadTable(name string, table measure.Table) { dom.Download(name+".csv", table.CSVFile()) }
