package study

import (
	"maps"
	"slices"
	"strings"

	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/runtime/class"
	"slowlight/runtime/class/wording"
)

// This file has what a student is taught once they have answered.

// Teaching is what follows one answer. It is empty while there is nothing to say or to offer.
type Teaching struct {
	// Offer is the label of a button that calls Tell, or "". The button works only if IsDue.
	Offer string
	IsDue bool

	Heading string
	Tone    Tone
	Text    prose.Text
}

// IsTold tells whether there is anything to read.
func (t Teaching) IsTold() bool { return t.Heading != "" || t.Text != nil }

// The words of teaching.
const (
	// ReviewTitle heads the Teaching of the predictions, which follows the measurements.
	ReviewTitle = "Look back"

	checkPredictionLabel = "Did my prediction hold?"
	modelAnswerLabel     = "Finish, and see a model answer"
	WhyHeading           = "Why"
	ModelAnswerHeading   = "A model answer"
)

// Reviewed lists the predictions of which the level has something to say. An export without answers has none.
func (l *Lesson) Reviewed() []*lesson.Question {
	hasNothing := func(q *lesson.Question) bool { return !q.HasRightAnswer() && !q.HasWhy() }
	return slices.DeleteFunc(l.QuestionsOf(lesson.Predict), hasNothing)
}

// Teaching is the newest on a question. It changes with Changed and with Marked.
func (l *Lesson) Teaching(question *lesson.Question) Teaching {
	answer := l.Session.Answer(question.ID)
	isGiven := strings.TrimSpace(answer.Text) != ""
	marked := l.marked[question.ID]
	isMarked := isGiven && marked.answerText == answer.Text && marked.mark.Problem == nil

	switch {
	case question.Stage == lesson.Predict && isMarked && l.Started() && (answer.Told || l.hasMeasuredAll()):
		return l.verdictOnPrediction(question, answer, marked.mark)
	case question.Stage == lesson.Predict:
		return Teaching{Offer: checkPredictionLabel, IsDue: isMarked && l.Started()}
	case question.Stage == lesson.Explain && question.Why != "" && !answer.Told && !l.Session.Reviewing():
		return Teaching{Offer: modelAnswerLabel, IsDue: isGiven}
	case question.Stage == lesson.Explain && question.Why != "":
		return Teaching{Heading: ModelAnswerHeading, Text: l.reasons(question, answer, true)}
	case isMarked: // a wrong measurement can be tried again, so it gets only what is said of its choice
		teaching := Teaching{Text: l.reasons(question, answer, marked.mark.Right)}
		if teaching.Text != nil {
			teaching.Heading = WhyHeading
		}
		return teaching
	}
	return Teaching{}
}

// hasMeasuredAll tells whether the experiment has had its say. If it asks for no measurement, the student decides.
func (l *Lesson) hasMeasuredAll() bool {
	measurements := l.QuestionsOf(lesson.Measure)
	isOpen := func(q *lesson.Question) bool { return !l.marked[q.ID].mark.Given }
	return measurements != nil && !slices.ContainsFunc(measurements, isOpen)
}

func (l *Lesson) verdictOnPrediction(question *lesson.Question, answer class.Answer, mark class.Mark) Teaching {
	teaching := Teaching{Heading: VerdictOnPrediction(answer, mark)}
	if mark.Right {
		teaching.Tone = Right
	} else if mark.Known {
		teaching.Tone = Wrong
	}

	said := func(words, typed string) prose.Text {
		line := prose.ParseLine(typed, nil)
		if len(line) > 0 {
			lead := prose.Node{Tag: prose.Strong, Text: words}
			line[0].Children = slices.Concat(prose.Text{lead, {Text: " "}}, line[0].Children)
		}
		return line
	}
	given, outcome := answer.Text, strings.Join(question.RightChoices(), ", or ")
	if question.Numeric() {
		reading, _ := l.reading(question, answer) // an answer that is refused has no verdict
		given = strings.TrimPrefix(reading, "= ")
	}
	if mark.HasExpected {
		outcome = wording.Amount(mark.Expected, question.Unit)
	}

	teaching.Text = append(l.Ask(question), said("You said:", given)...)
	// What is said of the student's own answer comes before the right one, or it would seem to be said of that.
	if mark.Mistake != nil {
		teaching.Text = append(teaching.Text, l.read(mark.Mistake.Hint, question, answer.Set)...)
	}
	teaching.Text = append(teaching.Text, l.reasons(question, answer, false)...)
	if !mark.Right {
		teaching.Text = append(teaching.Text, said("What happens:", outcome)...)
	}
	teaching.Text = append(teaching.Text, l.read(question.Why, question, answer.Set)...)
	return teaching
}

// VerdictOnPrediction is a sentence that says whether one held, or "" if the level does not know.
func VerdictOnPrediction(answer class.Answer, mark class.Mark) string {
	switch {
	case !mark.Known || !mark.Given || mark.Problem != nil:
		return ""
	case mark.Right:
		return "Your prediction held."
	case answer.Sure:
		return "You were sure, but your prediction did not hold."
	}
	return "Your prediction did not hold."
}

// reasons is what the level says of a student's choice, and then perhaps of the question, at the sliders with which
// they answered.
func (l *Lesson) reasons(question *lesson.Question, answer class.Answer, withWhy bool) prose.Text {
	var text prose.Text
	if chosen := l.Chosen(question); chosen != NoChoice {
		text = l.read(question.Choices[chosen].Why, question, answer.Set)
	}
	if withWhy {
		text = append(text, l.read(question.Why, question, answer.Set)...)
	}
	return text
}

// Tell takes up a Teaching's offer. The answer can then no longer change.
func (l *Lesson) Tell(question *lesson.Question) {
	l.host.FinishTyping()
	if l.Teaching(question).IsDue {
		l.Session.Tell(question)
		l.Refresh()
	}
}

// read gives one of the lesson's texts the student's values: those of some sliders, and those of its question, if any.
func (l *Lesson) read(text string, question *lesson.Question, sliders map[string]float64) prose.Text {
	set, _ := l.Session.Locks.Settings(l.Session.Student, maps.Clone(sliders))
	marker := class.Marker{Plan: l.Session.Plan}
	return marker.ReadText(text, question, set)
}

// Introduction is the level's description, and then its instructions. Its values follow the sliders.
func (l *Lesson) Introduction() prose.Text {
	return append(prose.Literal(l.level().Description), l.read(l.level().Instructions, nil, l.Session.Set)...)
}

// Ask is a question's text. Its values follow the sliders, until its answer can no longer change.
func (l *Lesson) Ask(question *lesson.Question) prose.Text {
	if answer := l.Session.Answer(question.ID); answer.Text != "" && l.Session.Frozen(question) {
		return l.read(question.Ask, question, answer.Set)
	}
	return l.read(question.Ask, question, l.Session.Set)
}

// ChoiceText is that of one of a question's choices.
func ChoiceText(choice lesson.Option) prose.Text { return prose.ParseLine(choice.Text, nil) }

// OpenQuestion shows a question's bookmark, with the sliders that it is about. That of a prediction sets the scene,
// and so passes the gate.
func (l *Lesson) OpenQuestion(question *lesson.Question) {
	// A bookmark's time may be a formula, which must follow the student's own values and not the hand-out's.
	current := l.host.Plan().Level.Questions
	for i := range current {
		if current[i].ID == question.ID {
			question = &current[i]
		}
	}

	open := func() { l.host.OpenQuestion(question) }
	if question.Stage == lesson.Predict {
		l.SetScene(open)
	} else {
		open()
	}
}
