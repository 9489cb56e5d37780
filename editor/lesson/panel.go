// Package lesson is the Fyne panel in which a student reads a lab's instructions, answers its questions and hands the
// work in. It is a thin view of lab.Lesson, which has all the rules. Start at Panel.
package lesson

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	levellesson "slowlight/objects/lesson"
	"slowlight/runtime/class/lab"
)

// A Panel shows a student's lesson.
type Panel struct {
	Panel fyne.CanvasObject

	host   *panels.Host
	lesson *lab.Lesson

	fixedValues, runVerdict *widget.Label
	questions               []*questionView
	lockIn, notebook        *widget.Button
}

// NewPanel makes a panel that follows a lesson.
func NewPanel(host *panels.Host, lesson *lab.Lesson) *Panel {
	const leastWidth = 260

	p := &Panel{
		host:        host,
		lesson:      lesson,
		fixedValues: panels.Paragraph(""),
		runVerdict:  panels.Paragraph(""),
		lockIn:      widget.NewButton("Lock in my predictions", lesson.LockIn),
	}
	p.lockIn.Importance = widget.HighImportance

	title := panels.Paragraph(lesson.Title())
	title.TextStyle.Bold = true
	title.SizeName = theme.SizeNameSubHeadingText
	body := container.NewVBox(title, panels.Paragraph(lesson.Introduction()), p.fixedValues, p.runVerdict)
	for _, stage := range levellesson.Stages {
		p.addStage(body, stage)
	}
	p.addHints(body)

	scroll := container.NewVScroll(container.NewPadded(body))
	p.Panel = panels.AtLeast(leastWidth, 0, container.NewBorder(nil, p.newFooter(), nil, nil, scroll))

	lesson.Changed = p.sync
	lesson.Marked = p.showFeedback
	return p
}

// addStage adds the questions of one stage under their heading, if there are any.
func (p *Panel) addStage(body *fyne.Container, stage string) {
	questions := p.lesson.QuestionsOf(stage)
	if len(questions) == 0 {
		return
	}
	body.Add(widget.NewSeparator())
	body.Add(panels.Heading(lab.StageTitle(stage)))
	for _, question := range questions {
		view := newQuestionView(p.host, p.lesson, question)
		p.questions = append(p.questions, view)
		body.Add(view.rows)
	}
	if stage == levellesson.Predict {
		body.Add(p.lockIn)
	}
}

func (p *Panel) addHints(body *fyne.Container) {
	hints := container.NewVBox()
	button := widget.NewButtonWithIcon("Give me a hint", theme.HelpIcon(), nil)
	button.Hidden = !p.lesson.HasHint()
	button.OnTapped = func() {
		hints.Add(panels.Paragraph(p.lesson.NextHint()))
		button.Hidden = !p.lesson.HasHint()
		body.Refresh()
	}
	body.Add(hints)
	body.Add(button)
}

// newFooter has the student's name, and the buttons of the notebook and the hand-in.
func (p *Panel) newFooter() fyne.CanvasObject {
	var name *panels.Field
	name = p.host.Field(func() {
		name.Value = name.Text
		p.lesson.Sign(name.Text)
	})
	name.ShowValue(p.lesson.Session.Student, "Your name or number")

	p.notebook = widget.NewButtonWithIcon("", theme.ListIcon(), p.ShowNotebook)
	handIn := widget.NewButtonWithIcon("Hand in…", theme.DocumentSaveIcon(), p.SaveHandIn)
	if p.lesson.Session.Reviewing() {
		name.Disable()
		handIn.Disable()
	}

	saving := panels.Paragraph(p.lesson.SavingText())
	saving.Importance = widget.LowImportance
	return container.NewVBox(widget.NewSeparator(), name, container.NewGridWithColumns(2, p.notebook, handIn), saving)
}

func (p *Panel) sync() {
	showRemark(p.fixedValues, p.lesson.FixedValues(), widget.WarningImportance)
	p.lockIn.Hidden = p.lesson.Started()
	p.notebook.SetText(fmt.Sprintf("Notebook (%d)", len(p.lesson.Session.Notes)))
	for _, question := range p.questions {
		question.disableIfFrozen()
	}
}

func (p *Panel) showFeedback() {
	showRemark(p.runVerdict, p.lesson.RunVerdict(), widget.WarningImportance)
	for _, question := range p.questions {
		question.showFeedback()
	}
	p.Panel.Refresh()
}

// showRemark sets a label that takes no room while it has no text.
func showRemark(label *widget.Label, text string, importance widget.Importance) {
	hidden := text == ""
	if label.Text == text && label.Hidden == hidden {
		return
	}
	label.Text = text
	label.Importance = importance
	label.Hidden = hidden
	label.Refresh()
}

// SaveHandIn asks where the hand-in is to be kept from now on.
func (p *Panel) SaveHandIn() {
	if err := p.lesson.CheckReadyToHandIn(); err != nil {
		p.host.Fail(err)
		return
	}
	p.host.ChooseName("Save your hand-in", p.lesson.Session.FileName(), []string{".yaml"}, func(path string) {
		if err := p.lesson.HandInAs(path); err != nil {
			p.host.Fail(err)
		}
	})
}
