package typeset

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slowlight/objects/prose"
	"slowlight/runtime/class/wording"
)

// Lengths here are in em.
const (
	// A line is as high as a label's, unless a formula needs more.
	lineAbove, lineBelow = 1.07, 0.29
	formulaLeading       = 0.15
	itemGap              = 0.15
	listIndent           = 1.6
)

// A flow fills lines from the top of a page, whose baseline is its upper edge.
type flow struct {
	page        box
	left, right float32
	look        Look
	pictures    Pictures

	line      []chunk
	lineWidth float32 // with any space at its end
	word      []chunk // waits for the place where it may end, to learn whether it fits the line
	label     box     // of a list's item, for the next line
	isCentred bool

	widestWord float32
}

// A chunk is words in one style, or else a box.
type chunk struct {
	words string
	style style
	box   box
}

// layOut sets a text at a width, with a label's margins. It also gives the top of each block.
func layOut(text prose.Text, look Look, width float32, pictures Pictures) (page box, tops []float32) {
	margin := theme.InnerPadding()
	f := flow{page: box{below: margin}, left: margin, right: width - margin, look: look, pictures: pictures}
	em := math.Round(float64(look.scale * theme.TextSize())) // Fyne spaces letters for the next whole size up
	tops = f.blocks(text, style{em: float32(em)}, look.paragraphGap)
	f.page.below += margin
	return f.page, tops
}

func (f *flow) blocks(blocks prose.Text, s style, gap float32) (tops []float32) {
	for i, block := range blocks {
		headingScale, isHeading := headingScales[block.Tag]
		if i > 0 {
			f.page.below += gap * s.em
		}
		if i > 0 && isHeading {
			f.page.below += f.look.headingGap * s.em
		}
		tops = append(tops, f.page.below)

		inner := s
		switch {
		case isHeading:
			inner = s.scaled(headingScale)
			inner.Bold = true
			f.inlines(block.Children, inner)
		case block.Tag == prose.Bullets || block.Tag == prose.Steps:
			f.list(block, s)
		case block.Tag == Listing:
			f.listing(block.Text)
		case block.Tag == Table:
			f.table(block.Children)
		default:
			f.inlines(block.Children, s)
		}
		f.endLine(inner)
	}
	return tops
}

func (f *flow) list(list prose.Node, s style) {
	outer := f.left
	f.left = min(f.left+listIndent*s.em, f.right/2) // so that lists inside lists leave some room
	for i, item := range list.Children {
		if i > 0 {
			f.page.below += itemGap * s.em
		}
		f.label = wordsBox(list.ItemLabel(i)+" ", s)
		f.blocks(item.Children, s, itemGap)
		f.endLine(s)
	}
	f.left = outer
}

func (f *flow) inlines(nodes prose.Text, s style) {
	for _, node := range nodes {
		inner := s
		switch node.Tag {
		case prose.Break:
			f.endLine(s)
			continue
		case prose.Formula:
			f.formula(node, s)
			continue
		case prose.Picture:
			f.addPicture(node, s)
			continue
		case prose.Emphasis:
			inner.Italic = true
		case prose.Strong:
			inner.Bold = true
		case prose.Code:
			inner.TextStyle = fyne.TextStyle{Monospace: true}
		case prose.Link:
			inner.link = node.Attributes["href"]
		}
		f.addWords(wording.KeepUnits(node.Text), inner)
		f.inlines(node.Children, inner)
	}
}

var plainSpaces = strings.NewReplacer("\t", " ", "\n", " ")

func (f *flow) addWords(words string, s style) {
	for word := range strings.SplitAfterSeq(plainSpaces.Replace(words), " ") {
		f.word = joined(f.word, chunk{words: word, style: s})
		if strings.HasSuffix(word, " ") {
			f.endWord(s)
		}
	}
}

func (f *flow) formula(formula prose.Node, s style) {
	isDisplayed := formula.Attributes["display"] == "block"
	if isDisplayed {
		f.endLine(s)
		f.page.below += itemGap * s.em
		f.isCentred = true
	}
	ofFormula := style{em: formulaScale * s.em}
	setter := formulaSetter{textEm: ofFormula.em, isDisplayed: isDisplayed}
	parts := setter.parts(formula.Children, ofFormula)
	var width float32
	for _, part := range parts {
		width += part.width
	}

	mayBreak := width > (f.right-f.left)/2 // a short formula is easier to read on one line
	for i, part := range parts {
		if i > 0 && mayBreak {
			f.endWord(s)
		}
		f.word = append(f.word, chunk{box: part})
	}
	if isDisplayed {
		f.endLine(s)
		f.page.below += itemGap * s.em
		f.isCentred = false
	}
}

// addPicture shrinks one that is too wide or too tall.
func (f *flow) addPicture(node prose.Node, s style) {
	picture, size := f.pictures(node.Attributes["src"])
	if picture == nil {
		f.addWords(prose.Text{node}.Plain(), s)
		return
	}
	scale := min(1, (f.right-f.left)/size.Width, f.look.tallestPicture*s.em/size.Height)
	size = fyne.NewSize(min(scale*size.Width, f.right-f.left), scale*size.Height)

	f.endWord(s)
	placed := piece{at: fyne.NewPos(0, -size.Height), size: size, figure: picture}
	f.word = []chunk{{box: box{pieces: []piece{placed}, width: size.Width, above: size.Height}}}
	f.endWord(s)
}

// endWord puts the word on the line if it fits, or else on the next. One that fits no line is cut, as is text in a
// script that has no spaces.
func (f *flow) endWord(s style) {
	word := f.word
	f.word = nil
	width := rowOf(trimmed(word)).width
	f.widestWord = max(f.widestWord, width)

	if width <= f.right-f.left {
		f.addToLine(word, s)
		return
	}
	for _, part := range letters(word) {
		f.addToLine([]chunk{part}, s)
	}
}

// addToLine starts a new line if some chunks do not fit this one. It measures them alone, since Fyne remembers the
// width of a word, but would have to shape each longer line anew.
func (f *flow) addToLine(chunks []chunk, s style) {
	if f.lineWidth+rowOf(trimmed(chunks)).width > f.right-f.left {
		f.endLine(s)
	}
	f.line = joined(f.line, chunks...)
	f.lineWidth += rowOf(chunks).width
}

func letters(word []chunk) []chunk {
	var parts []chunk
	for _, c := range word {
		if c.words == "" {
			parts = append(parts, c)
		}
		for _, letter := range c.words {
			parts = append(parts, chunk{words: string(letter), style: c.style})
		}
	}
	return parts
}

// endLine puts the line on the page, unless it is empty.
func (f *flow) endLine(s style) {
	if f.word != nil {
		f.endWord(s)
	}
	line := rowOf(trimmed(f.line))
	f.line, f.lineWidth = nil, 0
	if line.pieces == nil && f.label.pieces == nil {
		return
	}

	x := f.left
	if f.isCentred {
		x += max(0, f.right-f.left-line.width) / 2
	}
	baseline := f.page.below + max(lineAbove*s.em, line.above+formulaLeading*s.em)
	f.page.put(f.label, f.left-f.label.width, baseline)
	f.page.put(line, x, baseline)
	f.page.below = baseline + max(lineBelow*s.em, line.below+formulaLeading*s.em/3) + f.look.leading*s.em
	f.label = box{}
}

// joined is a copy of some chunks with more. Words of one style become one chunk, so that Fyne shapes them together.
func joined(chunks []chunk, more ...chunk) []chunk {
	all := slices.Clone(chunks)
	for _, c := range more {
		last := len(all) - 1
		if c.words != "" && last >= 0 && all[last].words != "" && all[last].style == c.style {
			all[last].words += c.words
		} else if c.words != "" || c.box.width > 0 {
			all = append(all, c)
		}
	}
	return all
}

// trimmed is a copy of some chunks, with no space at the end.
func trimmed(chunks []chunk) []chunk {
	chunks = slices.Clone(chunks)
	if last := len(chunks) - 1; last >= 0 {
		chunks[last].words = strings.TrimRight(chunks[last].words, " ")
	}
	return chunks
}

// rowOf sets chunks side by side.
func rowOf(chunks []chunk) box {
	var row box
	for _, c := range chunks {
		if c.words != "" {
			c.box = wordsBox(c.words, c.style)
		}
		row.append(c.box)
	}
	return row
}
