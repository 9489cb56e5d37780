package markscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/editor/typeset"
	"slowlight/runtime/class/marking"
)

// A cardView shows one part of whichever paper is on the screen, and takes the teacher's marks and comment for it.
type cardView struct {
	page      *page
	partIndex int
	content   fyne.CanvasObject

	frame                 *canvas.Rectangle // it lights up while the cursor is in the card
	title, outcome        *widget.Label
	ask, modelAnswer      *typeset.Text
	modelAnswerBox        fyne.CanvasObject
	answer, expected      *widget.Label
	expectedBox           fyne.CanvasObject
	remarks, worth        *widget.Label
	marks, comment        *box
	earlierCommentsButton *panels.Button

	// refusal is what is wrong with what has been typed, or nil.
	refusal error
	// isFilling tells that it is the program that changes the boxes.
	isFilling bool
}

func newCardView(p *page, partIndex int) *cardView {
	assets := p.screen.Grading.Plan().Assets
	c := &cardView{
		page:        p,
		partIndex:   partIndex,
		frame:       &canvas.Rectangle{CornerRadius: theme.InputRadiusSize()},
		title:       &widget.Label{TextStyle: fyne.TextStyle{Bold: true}},
		outcome:     &widget.Label{TextStyle: fyne.TextStyle{Bold: true}},
		ask:         typeset.New(nil, assets),
		modelAnswer: typeset.New(nil, assets),
		answer:      panels.Paragraph(""),
		expected:    panels.Paragraph(""),
		remarks:     panels.Paragraph(""),
		worth:       widget.NewLabel(""),
	}
	c.remarks.Importance = widget.LowImportance
	c.answer.TextStyle.Bold = !p.screen.Parts[partIndex].ByTeacher // an essay is easier to read in plain type
	c.expectedBox = captioned("Expected", c.expected)
	c.modelAnswerBox = captioned("Model answer", c.modelAnswer)

	rows := container.New(layout.NewCustomPaddedVBoxLayout(-theme.Padding()),
		container.NewBorder(nil, nil, c.title, c.outcome),
		c.ask,
		container.NewGridWithRows(1, captioned("Their answer", c.answer), c.expectedBox),
		c.modelAnswerBox,
		c.remarks,
	)
	c.content = container.NewStack(c.frame, container.NewPadded(container.NewVBox(rows, c.newBoxes())))
	c.showFocus(false)
	return c
}

func captioned(caption string, text fyne.CanvasObject) fyne.CanvasObject {
	label := &widget.Label{Text: caption, Importance: widget.LowImportance}
	return container.NewBorder(nil, nil, container.NewVBox(label), nil, text)
}

// newBoxes lays out the marks and the comment so that Tab leads from the one to the other.
func (c *cardView) newBoxes() fyne.CanvasObject {
	const marksWidth, commentLines = 56, 2

	c.marks = newBox(c)
	c.comment = newBox(c)
	c.comment.PlaceHolder = "A comment for the student"
	c.comment.MultiLine = true
	c.comment.Wrapping = fyne.TextWrapWord
	c.comment.Scroll = fyne.ScrollVerticalOnly
	c.comment.SetMinRowsVisible(1)
	if c.page.screen.Parts[c.partIndex].ByTeacher {
		c.comment.SetMinRowsVisible(commentLines)
	}
	c.earlierCommentsButton = c.page.window.host.Button("", theme.HistoryIcon(),
		"Use a comment that you have made on this question before (F4)", c.offerEarlierComments)

	caption := &widget.Label{Text: "Marks", Importance: widget.LowImportance}
	marks := container.NewVBox(container.NewHBox(caption, panels.AtLeast(marksWidth, 0, c.marks), c.worth))
	earlier := container.NewVBox(c.earlierCommentsButton)
	return container.New(layout.NewBorderLayout(nil, nil, marks, earlier), marks, c.comment, earlier)
}

// show follows a move to another paper.
func (c *cardView) show() {
	isShown := c.page.screen.Shows(c.partIndex)
	panels.SetVisible(c.content, isShown)
	if !isShown {
		return
	}

	card := c.page.screen.Card(c.partIndex)
	panels.SetText(c.title, card.Title)
	c.ask.SetText(card.Ask)
	c.modelAnswer.SetText(card.Why)
	panels.SetVisible(c.modelAnswerBox, card.Why != nil && c.page.screen.Parts[c.partIndex].ByTeacher)
	panels.SetText(c.answer, card.Answer)
	panels.SetText(c.expected, card.Expected)
	panels.SetVisible(c.expectedBox, card.Expected != "")
	showLines(c.remarks, card.Remarks)
	panels.SetText(c.worth, "of "+marking.Number(card.Worth))

	c.marks.PlaceHolder = marking.Number(card.Score.ByProgram)
	if card.Outcome.NeedsTeacher() || c.page.screen.Parts[c.partIndex].ByTeacher {
		c.marks.PlaceHolder = ""
	}
	c.isFilling = true
	c.marks.SetText(card.Score.Typed)
	c.comment.SetText(card.Score.Comment)
	c.isFilling = false

	c.refusal = nil
	c.showOutcome()
}

var importanceOfOutcome = map[marking.Outcome]widget.Importance{
	marking.Blank:     widget.LowImportance,
	marking.Right:     widget.SuccessImportance,
	marking.Partly:    widget.SuccessImportance,
	marking.Wrong:     widget.DangerImportance,
	marking.InTime:    widget.SuccessImportance,
	marking.TooLate:   widget.DangerImportance,
	marking.Waiting:   widget.HighImportance,
	marking.Unjudged:  widget.WarningImportance,
	marking.Uncounted: widget.LowImportance,
}

// showOutcome changes one line, so that nothing moves while the teacher types.
func (c *cardView) showOutcome() {
	if c.refusal != nil {
		panels.SetLabel(c.outcome, "Not taken: "+c.refusal.Error(), widget.DangerImportance)
	} else {
		outcome := c.page.screen.Card(c.partIndex).Outcome
		panels.SetLabel(c.outcome, outcome.String(), importanceOfOutcome[outcome])
	}
	c.content.Refresh()
}

func (c *cardView) showFocus(isFocused bool) {
	c.frame.StrokeColor = theme.Color(theme.ColorNameInputBorder)
	c.frame.StrokeWidth = 1
	if isFocused {
		c.frame.StrokeWidth = 2
		c.frame.StrokeColor = theme.Color(theme.ColorNamePrimary)
		c.page.screen.PartIndex = c.partIndex
	}
	c.frame.Refresh()
}

func (c *cardView) typed() {
	if c.isFilling {
		return
	}
	c.refusal = c.page.screen.Give(c.partIndex, c.marks.Text, c.comment.Text)
	c.showOutcome()
	c.page.showMarks()
}

func (c *cardView) offerEarlierComments() {
	const mostOffered = 15

	host := c.page.window.host
	comments := c.page.screen.Comments(c.partIndex)
	if comments == nil {
		host.Say("You have made no comment on this question yet.")
		return
	}

	var items []*fyne.MenuItem
	for _, comment := range comments[:min(len(comments), mostOffered)] {
		items = append(items, fyne.NewMenuItem(marking.OneLine(comment), func() {
			c.comment.SetText(comment)
			host.Window.Canvas().Focus(c.comment)
		}))
	}
	host.DropMenu(items, c.comment)
}

// A box is an entry of a card. It leaves the keys that lead elsewhere to the window.
type box struct {
	widget.Entry
	card *cardView
}

func newBox(card *cardView) *box {
	b := &box{card: card}
	b.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	b.Scroll = fyne.ScrollHorizontalOnly
	b.OnChanged = func(string) { card.typed() }
	b.ExtendBaseWidget(b)
	return b
}

func (*box) AcceptsTab() bool { return false }

func (b *box) FocusGained() {
	b.Entry.FocusGained()
	b.card.showFocus(true)
}

func (b *box) FocusLost() {
	b.Entry.FocusLost()
	b.card.showFocus(false)
}

func (b *box) TypedKey(key *fyne.KeyEvent) {
	isEnter := key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
	isVertical := key.Name == fyne.KeyUp || key.Name == fyne.KeyDown
	editsLines := b.MultiLine && (isVertical || (isEnter && panels.ModifierDown(fyne.KeyModifierShift)))

	switch {
	case editsLines:
		b.Entry.TypedKey(key)
	case isEnter && b.card.refusal != nil:
		b.card.page.focus()
	case key.Name == fyne.KeyF4:
		b.card.offerEarlierComments()
	default:
		if taken := b.card.page.window.typeKey(key.Name); !taken {
			b.Entry.TypedKey(key)
		}
	}
}
