package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/editor/typeset"
	levellesson "slowlight/objects/lesson"
	"slowlight/runtime/class/lab/study"
)

// A teachingView shows what follows the answer to one question, or the button that asks for that.
type teachingView struct {
	rows *fyne.Container

	lesson   *study.Lesson
	question *levellesson.Question

	offer   *panels.Button
	card    fyne.CanvasObject
	heading *widget.Label
	text    *typeset.Text
}

func newTeachingView(host *panels.Host, lesson *study.Lesson, question *levellesson.Question) *teachingView {
	v := &teachingView{
		lesson:   lesson,
		question: question,
		heading:  panels.Paragraph(""),
		text:     typeset.New(nil, lesson.Session.Plan.Assets),
	}
	v.heading.TextStyle.Bold = true
	v.offer = host.Button("", theme.HelpIcon(), study.TellHelp, func() { lesson.Tell(question) })
	v.offer.Importance = widget.MediumImportance
	told := container.New(layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding()), v.heading, v.text)
	v.card = newCard(told, theme.ColorNamePrimary)
	v.rows = container.NewVBox(v.offer, v.card)
	return v
}

func (v *teachingView) sync() {
	teaching := v.lesson.Teaching(v.question)
	panels.SetVisible(v.rows, teaching.IsTold() || teaching.Offer != "")
	panels.SetVisible(v.offer, teaching.Offer != "")
	panels.SetButtonText(&v.offer.Button, teaching.Offer)
	v.offer.SetEnabled(teaching.IsDue)

	panels.SetVisible(v.card, teaching.IsTold())
	panels.SetVisible(v.heading, teaching.Heading != "")
	panels.SetLabel(v.heading, teaching.Heading, importanceOfTone[teaching.Tone])
	v.text.SetText(teaching.Text)
}
