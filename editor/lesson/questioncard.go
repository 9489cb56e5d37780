package lesson

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	levellesson "slowlight/objects/lesson"
	"slowlight/runtime/class/lab/rehearsal"
)

// This file has the card on which an author writes one question.

// A writtenQuestion is one of the document's, with its place in the text.
type writtenQuestion struct {
	levellesson.Question
	path levels.Path
}

func (p *Page) writtenQuestions() []writtenQuestion {
	questions := p.doc().Level().Questions
	var written []writtenQuestion
	for i, item := range form.Items(p.doc(), slotAt(questionsPath)) {
		if i < len(questions) {
			written = append(written, writtenQuestion{Question: questions[i], path: questionsPath.With(item.Steps...)})
		}
	}
	return written
}

// addQuestion puts the cursor in the new one.
func (p *Page) addQuestion(stage string) {
	if err := p.doc().AppendItem(slotAt(questionsPath), `{stage: `+stage+`, ask: ""}`); err != nil {
		p.host.Report(err)
		return
	}
	questions := p.writtenQuestions()
	if len(questions) == 0 { // the list has a problem
		return
	}
	added := questions[len(questions)-1]
	p.host.Window.Canvas().Focus(p.boxes[boxKey(added.path.With("ask"))].field)
	reveal(p.scroll, p.cards[added.ID])
}

// A questionCard builds the rows of one question. What it has of the question is as it was at the building.
type questionCard struct {
	*Page
	q writtenQuestion
}

func (c questionCard) has(key string) bool { return c.doc().Source().Has(c.q.path.With(key)) }

func (c questionCard) text(path levels.Path, placeholder string) fyne.CanvasObject {
	b := c.passage(path, 1, placeholder)
	b.questionID = c.q.ID
	return b.rows
}

var whyWords = map[string]struct{ caption, placeholder string }{
	levellesson.Predict: {caption: "Why", placeholder: "Told with whether their prediction held"},
	levellesson.Measure: {caption: "Why", placeholder: "Told once they are right"},
	levellesson.Explain: {caption: "Model answer", placeholder: "Shown once they have finished theirs"},
}

// newQuestionCard takes the one before it in its stage, or nil.
func (p *Page) newQuestionCard(q writtenQuestion, before *writtenQuestion) fyne.CanvasObject {
	c := questionCard{Page: p, q: q}
	rows := container.NewVBox(captioned("Question", c.text(q.path.With("ask"), "What you ask")))

	offersChoices := func() bool { return c.has("choices") || (c.isUndecided() && c.startsWithChoices()) }
	offersNumber := func() bool { return c.has("answer") || (c.isUndecided() && !c.startsWithChoices()) }
	rows.Add(p.shownIf(offersChoices, captioned("Choices", c.newChoices())))
	rows.Add(p.shownIf(offersNumber, c.newAnswer()))

	why := whyWords[q.Stage]
	rows.Add(captioned(why.caption, c.text(q.path.With("why"), why.placeholder)))
	if p.unfolded[q.ID] {
		rows.Add(c.newMore(offersNumber))
	}
	rows.Add(c.newButtons(before))

	p.cards[q.ID] = newCard(rows, theme.ColorNameInputBorder)
	return p.cards[q.ID]
}

// isUndecided tells whether the question is to have choices or a number, and has neither yet.
func (c questionCard) isUndecided() bool {
	return c.q.Stage != levellesson.Explain && !c.has("choices") && !c.has("answer")
}

// startsWithChoices is usual for a prediction, and not for a measurement. The author may ask for the other.
func (c questionCard) startsWithChoices() bool {
	return (c.q.Stage == levellesson.Predict) != c.unusual[c.q.ID]
}

// newKindButton turns an undecided question from a number to choices, or back.
func (c questionCard) newKindButton() fyne.CanvasObject {
	label, help := "Give choices", "Let students choose an answer, in place of typing a number"
	if c.startsWithChoices() {
		label, help = "Ask for a number", "Let students type a number, in place of choosing an answer"
	}
	return c.shownIf(c.isUndecided, c.host.Button(label, theme.ListIcon(), help, c.settled(func() {
		c.unusual[c.q.ID] = !c.unusual[c.q.ID]
		c.setPicking("")
		c.syncForm()
	})))
}

// newChoices puts the boxes to tick after all the texts in the order of Tab, which so leads from choice to choice.
func (c questionCard) newChoices() fyne.CanvasObject {
	var texts, ticks []fyne.CanvasObject
	for _, row := range c.rowsOf(c.q.path.With("choices"), "text") {
		b := c.item(row, "text", true, "Another choice")
		b.questionID = c.q.ID
		text := container.NewVBox(b.rows)
		if c.unfolded[c.q.ID] {
			reply := c.text(row.path.With("why"), "What to tell those who chose it")
			arrow := container.NewVBox(widget.NewIcon(theme.MailReplyIcon()))
			text.Add(c.ofItem(row, container.NewBorder(nil, nil, arrow, nil, reply)))
		}
		texts = append(texts, text)
		ticks = append(ticks, c.check(row.path.With("right"), "Right"))
	}

	unticked := &widget.Label{Text: "Tick the choice that is right.", Importance: widget.WarningImportance}
	lacksRight := func() bool {
		q := c.question(c.q.ID)
		return q != nil && len(q.Choices) > 1 && !q.HasRightAnswer()
	}
	pairs := container.New(pairsLayout{}, slices.Concat(texts, ticks)...)
	return container.NewVBox(pairs, c.shownIf(lacksRight, unticked))
}

// A pairsLayout puts each of the second half of its objects at the right of one of the first half.
type pairsLayout struct{}

func (pairsLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	half := len(objects) / 2
	for i, left := range objects[:half] {
		right := objects[half+i].MinSize()
		size.Width = max(size.Width, left.MinSize().Width+right.Width)
		size.Height += max(left.MinSize().Height, right.Height) + theme.Padding()
	}
	return size.SubtractWidthHeight(0, theme.Padding())
}

func (pairsLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	half := len(objects) / 2
	var y float32
	for i, left := range objects[:half] {
		right := objects[half+i]
		right.Resize(right.MinSize())
		right.Move(fyne.NewPos(size.Width-right.Size().Width, y))
		left.Resize(fyne.NewSize(right.Position().X, left.MinSize().Height))
		left.Move(fyne.NewPos(0, y))
		y += max(left.Size().Height, right.Size().Height) + theme.Padding()
	}
}

func (c questionCard) newAnswer() fyne.CanvasObject {
	const unitWidth = 52

	label := "Pick…"
	if c.picking == c.q.ID {
		label = "Cancel"
	}
	const help = "Take the answer from an object in the view, or from one or two events"
	pick := c.host.Button(label, nil, help, c.settled(c.togglePicking))
	pick.Importance = widget.MediumImportance
	unit := panels.AtLeast(unitWidth, 0, c.line(c.q.path.With("unit"), "Unit").rows)
	formula := c.words(c.q.path.With("answer"), "A formula").rows

	value := panels.Paragraph("")
	c.syncs = append(c.syncs, func() {
		present := c.rehearsal.PresentValue(c.q.ID)
		if c.boxes[boxKey(c.q.path.With("answer"))].refusal != nil {
			present.Text = "" // it is the value of the last formula, and not of what the box has
		}
		if c.repeatsObjectsProblem(present.Text) {
			present.Text = "It has no value until the problem that is listed under the view is mended."
		}
		panels.SetLabel(value, present.Text, importanceOfTone[present.Tone])
		panels.SetVisible(value, present.Text != "")
	})

	right := container.NewVBox(container.NewHBox(unit, pick))
	row := container.New(layout.NewBorderLayout(nil, nil, nil, right), formula, right)
	rows := container.NewVBox(captioned("Answer", container.NewVBox(row, value)))
	if c.picking == c.q.ID {
		rows.Add(c.newOffers())
	}
	return rows
}

// repeatsObjectsProblem tells whether a text is about a fault in an object, and so not about the answer.
func (c questionCard) repeatsObjectsProblem(text string) bool {
	return slices.ContainsFunc(c.doc().Problems(), func(problem levels.Problem) bool {
		return problem.Entry != objects.LevelEntry && strings.Contains(text, problem.Message)
	})
}

// newObjectList points at an object as a click in the view does, for one that is small or out of sight.
func (c questionCard) newObjectList() fyne.CanvasObject {
	level := c.doc().Level()
	list := c.host.Select(form.OfferedIDs(level), func(i int) { c.doc().Select(level.Objects[i].Base().Entry) })
	list.PlaceHolder, list.Selected = "Choose an object by name…", ""
	return list
}

func (c questionCard) togglePicking() {
	if c.picking == c.q.ID {
		c.setPicking("")
	} else {
		c.setPicking(c.q.ID)
	}
	c.syncForm()
	c.SyncPointer()
	reveal(c.scroll, c.cards[c.q.ID])
}

// newOffers lists what can be read off whatever the author points at.
func (c questionCard) newOffers() fyne.CanvasObject {
	const how = "Go to the moment, and click an object in the view; click a second for the moment when they pass. " +
		"Or open Events or the diagram, and click one event, two for what lies between them, " +
		"or an event and then an object. The frame is the one chosen there."

	about := panels.Paragraph(how)
	buttons := container.NewVBox()
	var shown []rehearsal.ValuedOffer
	c.syncs = append(c.syncs, func() {
		if slices.Equal(shown, c.rehearsal.Offers) {
			return
		}
		shown = c.rehearsal.Offers
		about.SetText(how)
		if shown != nil {
			about.SetText(fmt.Sprintf("Choose a reading of %s:", c.rehearsal.OffersOf))
		}
		buttons.Objects = nil
		for _, offer := range shown {
			button := c.host.Button(offer.Label, nil, offer.Formula, func() { c.take(offer.AnswerOffer) })
			button.Alignment = widget.ButtonAlignLeading
			button.Importance = widget.MediumImportance
			value := &widget.Label{Text: offer.Value, Alignment: fyne.TextAlignTrailing}
			buttons.Add(container.NewStack(button, value))
		}
		c.toReveal = buttons
	})
	return container.NewVBox(c.newObjectList(), about, buttons)
}

func (c questionCard) take(offer rehearsal.AnswerOffer) {
	c.host.ReleaseFocus()
	c.setPicking("")
	c.host.Report(c.doc().Edit("Pick an answer", func(draft *levels.Draft) {
		draft.Set(c.q.path.With("answer"), levels.Quote(offer.Formula))
		if offer.Unit != "" {
			draft.Set(c.q.path.With("unit"), levels.Quote(offer.Unit))
		} else if c.has("unit") {
			draft.Remove(c.q.path.With("unit"))
		}
	}))
	c.Sync()
}

// newMore has what few questions need.
func (c questionCard) newMore(offersNumber func() bool) fyne.CanvasObject {
	row := func(caption, key string) fyne.CanvasObject {
		path := c.q.path.With(key)
		return captioned(caption, c.line(path, form.DefaultWords(slotAt(path).Field)[0]).rows)
	}

	mistakes := container.NewVBox()
	for _, mistake := range c.rowsOf(c.q.path.With("mistakes"), "answer") {
		mistakes.Add(c.item(mistake, "answer", false, "A wrong formula that students often use").rows)
		hint := c.text(mistake.path.With("hint"), "What to tell those who used it")
		arrow := container.NewVBox(widget.NewIcon(theme.MailReplyIcon()))
		mistakes.Add(c.ofItem(mistake, container.NewBorder(nil, nil, arrow, nil, hint)))
	}
	ofNumber := container.NewVBox(
		container.NewGridWithColumns(2, row("Tolerance", "tolerance"), row("Or a margin", "margin")),
		captioned("Mistakes", mistakes))

	sliders := captioned("At sliders", c.line(c.q.path.With("set"), "Such as beta=0.8").rows)
	return container.NewVBox(c.shownIf(offersNumber, ofNumber), sliders, row("Marks", "marks"))
}

func (c questionCard) newButtons(before *writtenQuestion) fyne.CanvasObject {
	host, bookmark := c.host, slotAt(c.q.path.With("bookmark"))
	edit := func(change func() error) func() {
		return c.settled(func() { host.Report(change()) })
	}
	hasView := func() bool { return c.has("bookmark") }

	keepView := host.Button("Use this view", theme.VisibilityIcon(),
		"Gives the question a button that opens the moment, the view, the frame and the sliders as they are now",
		edit(func() error { return c.doc().WriteYAML(bookmark, c.shell.BookmarkOfView()) }))
	dropView := host.Button("Forget its view", nil, "Takes the question's button away",
		edit(func() error { return c.doc().Clear(bookmark) }))

	more := host.Button("More", theme.MenuDropDownIcon(), "Marks, tolerance, usual mistakes, and replies to choices",
		func() {
			c.unfolded[c.q.ID] = !c.unfolded[c.q.ID]
			c.syncForm()
		})
	more.Highlight(c.unfolded[c.q.ID])

	up := host.Button("", theme.MoveUpIcon(), "Ask it earlier", edit(func() error { return c.swapWith(*before) }))
	up.Hidden = before == nil
	remove := host.Button("", theme.DeleteIcon(), "Remove the question", edit(func() error {
		return c.doc().Clear(slotAt(questionsPath), c.q.path[len(questionsPath):]...)
	}))
	return container.NewHBox(
		more, c.newKindButton(), keepView, c.shownIf(hasView, dropView), layout.NewSpacer(), up, remove)
}

// swapWith takes each id along, even one that is not written, since hand-ins go by those.
func (c questionCard) swapWith(other writtenQuestion) error {
	source := c.doc().Source()
	return c.doc().Edit("Move a question", func(draft *levels.Draft) {
		move := func(from, to writtenQuestion) {
			draft.Set(to.path, source.Flow(from.path))
			draft.Set(to.path.With("id"), levels.Quote(from.ID))
		}
		move(c.q, other)
		move(other, c.q)
	})
}
