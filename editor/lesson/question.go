package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/editor/typeset"
	levellesson "slowlight/objects/lesson"
	"slowlight/runtime/class/lab/study"
)

// A questionView shows one question, the controls that answer it, and the feedback.
type questionView struct {
	rows *fyne.Container

	host     *panels.Host
	lesson   *study.Lesson
	question *levellesson.Question

	ask      *typeset.Text
	controls []fyne.Disableable
	boxes    []roundBox // one for each choice
	feedback *remark
	typed    func() // follows each key of an answer
}

func newQuestionView(host *panels.Host, lesson *study.Lesson, question *levellesson.Question) *questionView {
	const explanationLines = 4

	v := &questionView{
		rows:     container.NewVBox(),
		ask:      typeset.New(lesson.Ask(question), lesson.Session.Plan.Assets),
		host:     host,
		lesson:   lesson,
		question: question,
		feedback: newRemark(host, lesson.FeedbackRoom(question)),
	}
	v.rows.Add(v.ask)
	if question.Bookmark != nil {
		open := host.Button(study.ShowViewLabel, theme.VisibilityIcon(), study.ShowViewHelp, func() {
			lesson.OpenQuestion(question)
		})
		open.Importance = widget.MediumImportance
		v.rows.Add(container.NewHBox(open))
	}

	switch {
	case question.Choices != nil:
		for index := range question.Choices {
			v.rows.Add(v.newChoice(index))
		}
		v.rows.Add(container.NewBorder(nil, nil, nil, container.NewVBox(v.newSureBox()), v.feedback.room))
	case question.Numeric():
		right := container.NewHBox(widget.NewLabel(question.Unit), v.newSureBox())
		v.rows.Add(container.NewBorder(nil, nil, nil, right, v.newField()))
		v.rows.Add(v.feedback.room)
	default:
		v.rows.Add(v.newField().Tall(explanationLines))
		v.rows.Add(v.feedback.room)
	}
	return v
}

func (v *questionView) newChoice(index int) fyne.CanvasObject {
	box := newRoundBox(v.lesson.Chosen(v.question) == index, func(isSet bool) {
		if isSet {
			v.choose(index)
		} else {
			v.choose(study.NoChoice)
		}
	})
	v.boxes = append(v.boxes, box)
	v.controls = append(v.controls, box)

	label := typeset.New(study.ChoiceText(v.question.Choices[index]), v.lesson.Session.Plan.Assets)
	label.OnTapped = box.tap
	return container.NewBorder(nil, nil, container.NewVBox(box.RadioGroup), nil, label)
}

func (v *questionView) choose(index int) {
	for i, box := range v.boxes {
		box.show(i == index)
	}
	v.lesson.Choose(v.question, index)
	v.host.ReleaseFocusLater()
}

func (v *questionView) newSureBox() *widget.Check {
	box := &widget.Check{Text: study.SureLabel, Checked: v.lesson.Session.Answer(v.question.ID).Sure}
	box.OnChanged = func(sure bool) {
		v.lesson.SetSure(v.question, sure)
		v.host.ReleaseFocusLater()
	}
	v.controls = append(v.controls, box)
	return box
}

// newField keeps each key as it is typed, and has the answer marked when the student has finished.
func (v *questionView) newField() *panels.Field {
	var field *panels.Field
	field = v.host.Field(func() {
		field.Value = field.Text
		v.lesson.Refresh()
	})
	field.ShowValue(v.lesson.Session.Answer(v.question.ID).Text, study.Placeholder(v.question))
	field.OnChanged = func(text string) {
		v.lesson.Type(v.question, text)
		v.showFeedback()
		v.typed()
	}
	v.controls = append(v.controls, field)
	return field
}

func (v *questionView) sync() {
	v.ask.SetText(v.lesson.Ask(v.question))
	if !v.lesson.Session.Frozen(v.question) {
		return
	}
	for _, control := range v.controls {
		control.Disable()
	}
}

func (v *questionView) showFeedback() { v.feedback.show(v.lesson.Feedback(v.question)) }
