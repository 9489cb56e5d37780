package markscreen

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/marking"
)

// A page is the tab in which answers are marked: the list of papers, beside the cards of the one that shows.
type page struct {
	window  *window
	screen  *marking.Screen
	content fyne.CanvasObject

	partList  *widget.Select
	paperList *widget.List

	paperBox            fyne.CanvasObject // holds all that follows
	name, origin, total *widget.Label
	openLab             *panels.Button
	warnings            *widget.Label
	cards               []*cardView // one for each part
	experiment          *experimentView
	scroll              *container.Scroll
}

const allParts = "All questions"

func newPage(w *window, screen *marking.Screen) *page {
	const listShare = 0.27

	p := &page{window: w, screen: screen}
	if screen.Paper() == nil {
		p.content = container.NewCenter(widget.NewLabel("There is no file in " + w.job.Download + "."))
		return p
	}

	p.partList = w.host.Select(p.partNames(), p.choosePart)
	p.paperList = newPaperList(screen, p.choosePaper)
	left := container.NewBorder(p.partList, nil, nil, nil, p.paperList)
	p.paperBox = container.NewBorder(p.newHeader(), nil, nil, nil, p.newCards())

	split := container.NewHSplit(left, container.NewPadded(p.paperBox))
	split.Offset = listShare
	p.content = split
	return p
}

func (p *page) partNames() []string {
	names := []string{allParts}
	for _, part := range p.screen.Parts {
		names = append(names, p.screen.PartName(part))
	}
	return names
}

func (p *page) newHeader() fyne.CanvasObject {
	host := p.window.host
	p.name = panels.Heading("")
	p.name.SizeName = theme.SizeNameSubHeadingText
	p.total = &widget.Label{SizeName: theme.SizeNameSubHeadingText, TextStyle: fyne.TextStyle{Bold: true}}
	p.origin = &widget.Label{Importance: widget.LowImportance, Truncation: fyne.TextTruncateEllipsis}
	p.warnings = panels.Paragraph("")
	p.warnings.Importance = widget.WarningImportance
	p.openLab = host.Button("Open their lab", theme.MediaPlayIcon(),
		"See the level as this student left it, with their run (F3)", p.review)

	back := host.Button("", theme.NavigateBackIcon(), "The student before (Page Up)", func() { p.stepPaper(-1) })
	next := host.Button("", theme.NavigateNextIcon(), "The next student (Page Down)", func() { p.stepPaper(1) })
	return container.NewVBox(
		container.NewBorder(nil, nil, nil, container.NewHBox(p.total, back, next), p.name),
		container.NewBorder(nil, nil, nil, p.openLab, p.origin),
		p.warnings, // here they cannot scroll out of sight
	)
}

func (p *page) newCards() fyne.CanvasObject {
	column := container.New(layout.NewCustomPaddedVBoxLayout(2 * theme.InnerPadding()))
	for partIndex := range p.screen.Parts {
		card := newCardView(p, partIndex)
		p.cards = append(p.cards, card)
		column.Add(card.content)
	}

	p.experiment = newExperimentView(p.window)
	column.Add(p.experiment.content)

	clearOfScrollBar := layout.NewCustomPaddedLayout(0, 0, 0, theme.ScrollBarSize())
	p.scroll = container.NewVScroll(container.New(clearOfScrollBar, column))
	return p.scroll
}

// show follows a move to another paper or part.
func (p *page) show() {
	p.window.showProgress()
	paper := p.screen.Paper()
	if paper == nil {
		return
	}

	panels.SetText(p.name, paper.Label())
	panels.SetText(p.origin, marking.Origin(paper))
	p.openLab.SetEnabled(paper.Marked)
	showLines(p.warnings, marking.Warnings(paper))
	p.experiment.show(p.screen.Grading, paper)
	for _, card := range p.cards {
		card.show()
	}

	chosenPart := allParts
	if p.screen.OnePart {
		chosenPart = p.partList.Options[1+p.screen.PartIndex]
	}
	panels.SetOptions(p.partList, p.partList.Options, chosenPart)
	p.paperList.Select(p.screen.PaperIndex)
	p.showMarks()

	p.paperBox.Refresh()
	p.scroll.ScrollToTop()
	p.window.focusPage()
}

// showLines puts lines into a label, and hides it while there are none.
func showLines(label *widget.Label, lines []string) {
	panels.SetText(label, strings.Join(lines, "\n"))
	panels.SetVisible(label, lines != nil)
}

// showMarks follows each mark that is given.
func (p *page) showMarks() {
	total := "Not marked"
	if paper := p.screen.Paper(); paper.Marked {
		total = marking.Total(p.screen.Grading, paper)
	}
	panels.SetText(p.total, total)
	p.paperList.Refresh()
	p.window.showProgress()
}

// focus puts the cursor on the marks of the screen's part, so that typing replaces them.
func (p *page) focus() {
	canvas := p.window.host.Window.Canvas()
	if p.cards == nil || !p.screen.Shows(p.screen.PartIndex) {
		canvas.Unfocus()
		return
	}
	card := p.cards[p.screen.PartIndex]
	canvas.Focus(card.marks)
	card.marks.TypedShortcut(&fyne.ShortcutSelectAll{})
	p.scrollTo(card)
}

// scrollTo goes no further than it must. Of a card that is too tall it shows the end, where the marks are typed.
func (p *page) scrollTo(card *cardView) {
	top := card.content.Position().Y
	bottom := top + card.content.Size().Height
	offset := max(min(p.scroll.Offset.Y, top), bottom-p.scroll.Size().Height)
	p.scroll.ScrollToOffset(fyne.NewPos(0, offset))
}

func (p *page) choosePaper(paperIndex int) {
	if paperIndex != p.screen.PaperIndex {
		p.screen.PaperIndex = paperIndex
		p.show()
	}
}

// choosePart takes an index of partNames.
func (p *page) choosePart(option int) {
	p.screen.OnePart = option > 0
	if p.screen.OnePart {
		p.screen.PartIndex = option - 1
	}
	p.show()
}

func (p *page) stepPaper(by int) {
	p.screen.StepPaper(by)
	p.show()
}

func (p *page) stepPart(by int) {
	p.screen.StepPart(by)
	if p.screen.OnePart {
		p.show()
	} else {
		p.focus()
	}
}

func (p *page) review() {
	if paper := p.screen.Paper(); paper.Marked {
		if err := p.window.review(paper); err != nil {
			p.window.host.Fail(err)
		}
	}
	p.window.focusPage()
}

func (p *page) typeKey(key fyne.KeyName) (taken bool) {
	if p.screen.Paper() == nil {
		return false
	}
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		p.screen.Advance()
		p.show()
	case fyne.KeyPageDown:
		p.stepPaper(1)
	case fyne.KeyPageUp:
		p.stepPaper(-1)
	case fyne.KeyDown:
		p.stepPart(1)
	case fyne.KeyUp:
		p.stepPart(-1)
	case fyne.KeyF3:
		p.review()
	default:
		return false
	}
	return true
}
