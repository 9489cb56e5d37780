package lab

import (
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/world/worldtest"
)

const taughtQuestions = `instructions: At {= beta}c, $\gamma = {= gamma(beta)}$.
questions:
  - id: first
    stage: predict
    ask: Which is reached first?
    choices: [{text: eye, right: true}, {text: ship, why: It flees.}]
    why: The ship takes {= 1.2 / (1 - beta)} s.
    bookmark: {view: measured, follow: ship}
  - id: when
    ask: When is the ship, at {= beta}c?
    answer: 1.2 / (1 - beta)
    set: beta=0.4
    mistakes: {answer: "1.2", hint: 'It moves at $\beta = {= beta}$.'}
    why: Light gains at $c - v$.
    bookmark: {time: 2, from: eye, diagram: true}
  - {id: why, stage: explain, ask: "Why?", why: Light is no faster for a chase.}
hints:
  - text: |
      Try "these":

      1. $\frac{1}{2}$
      2. $\tau$ # and more
`

func taughtLab(t *testing.T) *testLab {
	return studentsLab(t, worldtest.Plan(t, flybyLevel+taughtQuestions))
}

func (l *testLab) teaching(id string) study.Teaching {
	l.finishWork()
	return l.Lesson.Teaching(l.question(id))
}

func TestValuesInTextsFollowTheSlidersButForAQuestionsOwn(t *testing.T) {
	l := taughtLab(t)
	wantEqual(t, "at first", l.Lesson.Introduction().Plain(), "At 0.6c, γ = 1.25.")
	l.doc.SetParam("beta", 0.8)
	wantEqual(t, "after a slide", l.Lesson.Introduction().Plain(), "At 0.8c, γ = 1.667.")
	wantEqual(t, "the question", l.Lesson.Ask(l.question("when")).Plain(), "When is the ship, at 0.4c?")
	wantEqual(t, "a hint", l.answer("when", "1.2").Text, "= 1.2 · Not yet. It moves at β = 0.4.")
}

func TestAStudentWhoWasSureAndWrongIsToldAfterMeasuring(t *testing.T) {
	l := taughtLab(t)
	l.Lesson.Choose(l.question("first"), 1)
	l.Lesson.SetSure(l.question("first"), true)
	l.finishWork()
	l.Lesson.Tell(l.question("first"))
	wantEqual(t, "told before the run", l.teaching("first").IsTold(), false)
	l.Lesson.LockIn()
	wantEqual(t, "told by locking in", l.teaching("first").IsTold(), false)
	wantEqual(t, "may ask", l.teaching("first").IsDue, true)

	l.doc.SetParam("beta", 0.8)
	l.answer("when", "7")
	wantEqual(t, "a wrong measurement is explained", l.teaching("when").IsTold(), false)
	told := l.teaching("first")
	wantEqual(t, "the verdict", told.Heading, "You were sure, but your prediction did not hold.")
	wantEqual(t, "the reasons", told.Text.Plain(),
		"Which is reached first?\nYou said: ship\nIt flees.\nWhat happens: eye\nThe ship takes 3 s.")

	l.answer("when", "2")
	wantEqual(t, "after a right one", l.teaching("when").Text.Plain(), "Light gains at c − v.")
}

func TestAModelAnswerFollowsAnExplanationAndFreezesIt(t *testing.T) {
	l := taughtLab(t)
	l.Lesson.Tell(l.question("why"))
	wantEqual(t, "told for a blank", l.teaching("why").IsTold(), false)

	l.answer("why", "It flees.")
	wantEqual(t, "told unasked", l.teaching("why").IsTold(), false)
	l.Lesson.Tell(l.question("why"))
	wantEqual(t, "the model", l.teaching("why").Text.Plain(), "Light is no faster for a chase.")
	l.answer("why", "Light is no faster for a chase.")
	wantEqual(t, "the answer", l.Lesson.Session.Answer("why").Text, "It flees.")
}

func TestAQuestionOpensItsOwnBookmark(t *testing.T) {
	l := taughtLab(t)
	l.Lesson.OpenQuestion(l.question("first"))
	if l.Mode() != MeasuredView || l.View.Followed != "ship" || l.Lesson.Started() || l.proceed != nil {
		t.Error("a prediction's bookmark does not open, or locks the prediction in")
	}

	l.Lesson.OpenQuestion(l.question("when"))
	if l.Timeline.Seconds() != 0 || l.proceed == nil {
		t.Fatal("a measurement's bookmark passes the gate unasked")
	}
	l.proceed()
	wantEqual(t, "the time", l.Timeline.Seconds(), 2)
	wantEqual(t, "the viewer", l.View.Viewer, "eye")
	wantEqual(t, "the slider", l.doc.Level().Param("beta").Value, 0.4)
}

func TestTheTimeOfAQuestionsBookmarkFollowsTheSliders(t *testing.T) {
	const questions = "questions: [{id: when, ask: When, answer: '1', bookmark: {time: '= 2 * beta'}}]\n"

	l := studentsLab(t, worldtest.Plan(t, flybyLevel+questions))
	l.Slide("beta", 0.4)
	l.Lesson.OpenQuestion(l.question("when"))
	wantEqual(t, "the time", l.Timeline.Seconds(), 0.8)
}

func TestAnExportWithoutAnswersTeachesNothing(t *testing.T) {
	plan := worldtest.Plan(t, flybyLevel+taughtQuestions)
	handedOut := studentsLab(t, plan).Lesson.Session.HandOut()
	for _, secret := range []string{"flees", "takes", "gains", "chase"} {
		if strings.Contains(string(handedOut), secret) {
			t.Errorf("the hand-out holds %q", secret)
		}
	}

	var err error
	plan.Source, err = levels.Parse("out.yaml", handedOut)
	must(t, err)
	plan, err = plan.WithSettings(nil)
	must(t, err)
	l := studentsLab(t, plan)
	wantEqual(t, "a hint", l.Lesson.NextHint().Plain(), "Try \"these\":\n1. 1/2\n2. τ # and more")
	wantEqual(t, "predictions to review", len(l.Lesson.Reviewed()), 0)
	wantEqual(t, "the offer", l.teaching("why").Offer, "")
	wantEqual(t, "its instructions", l.Lesson.Introduction().Plain(), "At 0.6c, γ = 1.25.")
}
