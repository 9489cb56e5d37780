package panels

import (
	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/web/dom"
)

// A questionView shows one question, the controls that answer it, and the feedback.
type questionView struct {
	root dom.Element

	lesson   *study.Lesson
	question *lesson.Question

	ask      *lessonText
	feedback dom.Element
	controls []dom.Element
	typed    func() // follows each key of an answer
}

var toneClasses = map[study.Tone]string{
	study.Neutral:    "neutral",
	study.Right:      "right",
	study.Wrong:      "wrong",
	study.Unreadable: "unreadable",
}

func newQuestionView(l *study.Lesson, question *lesson.Question) *questionView {
	v := &questionView{
		lesson:   l,
		question: question,
		ask:      newLessonText(l, nil),
		feedback: dom.New("p").With("aria-live", "polite").With("dir", "auto"),
	}
	v.root = dom.New("fieldset.question", dom.New("legend", v.ask.root)).With("data-question", question.ID)
	if question.Bookmark != nil {
		open := Button(study.ShowViewLabel, func() { l.OpenQuestion(question) })
		v.root.Add(open.With("class", "look").With("title", study.ShowViewHelp).With("data-do", "look"))
	}
	// The style sheet keeps the room of this text without showing it, so that nothing moves when feedback comes.
	room := dom.New("div.feedback", v.feedback).With("data-room", l.FeedbackRoom(question))

	switch {
	case question.Choices != nil:
		v.root.Add(v.newChoices(), dom.New("div.row", room, v.newSureBox()))
	case question.Numeric():
		unit := dom.New("span.unit", question.Unit)
		input := v.answering(textField().With("enterkeyhint", "done"))
		input.With("aria-labelledby", v.ask.root.ID()+" "+unit.ID())
		v.root.Add(dom.New("div.row", input, unit, v.newSureBox()), room)
	default:
		v.root.Add(v.answering(dom.New("textarea").With("rows", "4").With("dir", "auto")), room)
	}
	return v
}

func (v *questionView) newChoices() []dom.Element {
	var rows []dom.Element
	for index, choice := range v.question.Choices {
		text := study.ChoiceText(choice)
		button := dom.New("input").With("type", "radio").With("name", v.ask.root.ID()).Named(text.Plain())
		button.Set("checked", v.lesson.Chosen(v.question) == index)
		button.When("change", func() { v.lesson.Choose(v.question, index) })

		v.controls = append(v.controls, button)
		rows = append(rows, dom.New("label.tick.choice", button, newLessonText(v.lesson, text).root))
	}
	return rows
}

func (v *questionView) newSureBox() dom.Element {
	box, row := checkBox(study.SureLabel, func(sure bool) { v.lesson.SetSure(v.question, sure) })
	box.Set("checked", v.lesson.Session.Answer(v.question.ID).Sure)
	v.controls = append(v.controls, box)
	row.SetClass("sure", true)
	return row
}

// answering makes a field keep each key as it is typed, and have the answer marked when the student has finished.
func (v *questionView) answering(input dom.Element) dom.Element {
	input.With("placeholder", study.Placeholder(v.question)).WithNumber("maxlength", field.MaxText).
		With("aria-labelledby", v.ask.root.ID()).With("aria-describedby", v.feedback.ID())
	input.Set("value", v.lesson.Session.Answer(v.question.ID).Text)

	input.When("change", v.lesson.Refresh).When("input", func() {
		v.lesson.Type(v.question, input.Text())
		v.showFeedback()
		v.typed()
	})
	v.controls = append(v.controls, input)
	return input
}

func (v *questionView) sync() {
	v.ask.show(v.lesson.Ask(v.question))
	isFrozen := v.lesson.Session.Frozen(v.question)
	for _, control := range v.controls {
		control.Set("disabled", isFrozen)
	}
	v.showFeedback()
}

func (v *questionView) showFeedback() {
	feedback := v.lesson.Feedback(v.question)
	v.feedback.With("class", toneClasses[feedback.Tone]).SetText(feedback.Text)
}
