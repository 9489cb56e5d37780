package typeset

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"slowlight/objects/prose"
)

// Tables and listings keep the theme's own size of type, since they need the room.

// cellMargin lies round a table's cell and a listing's code, in em.
const cellMargin = 0.45

// listing sets lines of code on a ground of their own.
func (f *flow) listing(code string) {
	s := style{TextStyle: fyne.TextStyle{Monospace: true}, em: theme.TextSize()}
	margin := cellMargin * s.em
	top, first := f.page.below, len(f.page.pieces)
	left, right := f.left, f.right

	f.left, f.right = left+margin, right-margin
	f.page.below += margin
	for line := range strings.SplitSeq(strings.ReplaceAll(code, "\t", "    "), "\n") {
		if strings.TrimSpace(line) == "" {
			f.page.below += (lineAbove + lineBelow) * s.em
		}
		f.addWords(line, s)
		f.endLine(s)
	}
	f.page.below += margin
	f.left, f.right = left, right

	ground := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameInputBackground), CornerRadius: margin / 2}
	behind := piece{at: fyne.NewPos(left, top), size: fyne.NewSize(right-left, f.page.below-top), figure: ground}
	f.page.pieces = slices.Insert(f.page.pieces, first, behind)
}

// table sets some rows, with a rule under each.
func (f *flow) table(rows prose.Text) {
	s := style{em: theme.TextSize()}
	margin := cellMargin * s.em
	left, right := f.left, f.right
	widths := f.columnWidths(rows, s)

	for i, row := range rows {
		s.Bold = i == 0
		x, top, bottom := left, f.page.below+margin/2, f.page.below
		for column, cell := range row.Children {
			f.left, f.right = x, x+widths[column]-2*margin
			f.page.below = top
			f.inlines(cell.Children, s)
			f.endLine(s)
			bottom = max(bottom, f.page.below)
			x += widths[column]
		}
		f.page.below = bottom + margin/2

		rule := canvas.NewRectangle(theme.Color(theme.ColorNameInputBorder))
		under := piece{at: fyne.NewPos(left, f.page.below), size: fyne.NewSize(x-left, 1), figure: rule}
		f.page.pieces = append(f.page.pieces, under)
	}
	f.left, f.right = left, right
}

// columnWidths gives each column room for its longest word, and shares out the rest by how much more each could use.
func (f *flow) columnWidths(rows prose.Text, s style) []float32 {
	const (
		// mostWanted is in widths of the table. It keeps one long cell from squeezing all the other columns.
		mostWanted = 0.9
		rounding   = 1 // point
	)

	width := f.right - f.left
	margins := 2*cellMargin*s.em + rounding
	columns := len(rows[0].Children)
	least, wanted := make([]float32, columns), make([]float32, columns)
	for i, row := range rows {
		s.Bold = i == 0
		for column, cell := range row.Children {
			unwrapped := flow{right: math.MaxFloat32, look: f.look, pictures: f.pictures}
			unwrapped.inlines(cell.Children, s)
			unwrapped.endWord(s)
			least[column] = max(least[column], unwrapped.widestWord+margins)
			wanted[column] = max(wanted[column], min(unwrapped.lineWidth+margins, mostWanted*width), least[column])
		}
	}

	var allLeast, allWanted float32
	for column := range columns {
		allLeast += least[column]
		allWanted += wanted[column]
	}
	if allWanted <= width || allWanted == allLeast {
		return wanted
	}
	share := max(width-allLeast, 0) / (allWanted - allLeast)
	for column := range columns {
		least[column] += share * (wanted[column] - least[column])
	}
	return least
}
