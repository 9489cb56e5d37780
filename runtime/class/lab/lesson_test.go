package lab

import (
	"path/filepath"
	"testing"

	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

const flybyQuestions = `questions:
  - {id: first, stage: predict, ask: "Which is reached first?", choices: [{text: eye, right: true}, {text: ship}]}
  - {id: when, ask: "When is the ship?", answer: 1.2 / (1 - beta), unit: s, mistakes: {answer: "1.2", hint: It moves.}}
`

func (l *testLab) question(id string) *lesson.Question {
	questions := l.Lesson.Session.Plan.Level.Questions
	for i := range questions {
		if questions[i].ID == id {
			return &questions[i]
		}
	}
	l.t.Fatalf("no question is called %s", id)
	return nil
}

// answer types an answer, and gives the feedback on it.
func (l *testLab) answer(id, text string) study.Feedback {
	l.Lesson.Type(l.question(id), text)
	l.Lesson.Refresh()
	return l.feedback(id)
}

func (l *testLab) feedback(id string) study.Feedback {
	l.finishWork()
	return l.Lesson.Feedback(l.question(id))
}

// gatedActions are the ways to a result, each with a way to tell that it has happened.
var gatedActions = map[string]struct {
	do   func(*testLab)
	done func(*testLab) bool
}{
	"seeking": {
		do:   func(l *testLab) { l.Timeline.Seek(2) },
		done: func(l *testLab) bool { return l.Timeline.Seconds() == 2 },
	},
	"running": {
		do:   func(l *testLab) { l.Timeline.Toggle() },
		done: func(l *testLab) bool { return l.Timeline.Running() },
	},
	"measuring": {
		do:   func(l *testLab) { l.SetMode(MeasuredView) },
		done: func(l *testLab) bool { return l.Mode() == MeasuredView },
	},
	"opening the events": {
		do:   func(l *testLab) { l.OpenTab(dock.EventsTab) },
		done: func(l *testLab) bool { return l.Dock.Tab() == dock.EventsTab },
	},
	"the next bookmark": {
		do:   func(l *testLab) { l.StepBookmark(1) },
		done: func(l *testLab) bool { return l.View.Viewer == "eye" },
	},
}

func TestTheGateAsksBeforeEachResultAndThenGoesOn(t *testing.T) {
	plan := worldtest.Plan(t, flybyLevel+flybyQuestions+flybyBookmarks)
	for name, action := range gatedActions {
		l := studentsLab(t, plan)
		action.do(l)
		if action.done(l) || l.Lesson.Started() || l.proceed == nil {
			t.Fatalf("%s passes the gate unasked", name)
		}

		l.proceed()
		wantEqual(t, name+" goes on", action.done(l), true)
		l.Lesson.Choose(l.question("first"), 0)
		wantEqual(t, "a prediction after "+name, l.feedback("first").Text, "Made after the first run.")
	}
}

func TestALevelCanInsistOnPredictions(t *testing.T) {
	plan := worldtest.Plan(t, flybyLevel+flybyQuestions+flybyBookmarks+"predict_first: true\n")
	for name, action := range gatedActions {
		l := studentsLab(t, plan)
		action.do(l)
		if action.done(l) || l.proceed != nil || l.reported == nil {
			t.Fatalf("%s is not refused", name)
		}

		prediction := l.question("first")
		l.Lesson.Choose(prediction, 1)
		wantEqual(t, "feedback before the run", l.feedback("first").Text, "")
		action.do(l)
		wantEqual(t, name+" after the prediction", action.done(l), true)

		l.Lesson.Choose(prediction, 0)
		wantEqual(t, "the choice that is locked in", l.Lesson.Chosen(prediction), 1)
		wantEqual(t, "feedback on a wrong prediction", l.feedback("first"), study.Feedback{Text: "Locked in."})
	}
}

func TestAnAnswerIsJudgedAtTheSettingsWithWhichItWasGiven(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, flybyLevel+flybyQuestions))
	wantEqual(t, "right", l.answer("when", "3 s"),
		study.Feedback{Text: "= 3 s · Right (Speed = 0.6 c).", Tone: study.Right})
	l.Slide("beta", 0.8)
	wantEqual(t, "after sliding", l.feedback("when"),
		study.Feedback{Text: "= 3 s · Right (Speed = 0.6 c).", Tone: study.Right})

	wantEqual(t, "wrong", l.answer("when", "3"),
		study.Feedback{Text: "= 3 s · Not yet (Speed = 0.8 c).", Tone: study.Wrong})
	wantEqual(t, "a mistake", l.answer("when", "1.2"),
		study.Feedback{Text: "= 1.2 s · Not yet. It moves.", Tone: study.Wrong})
	wantEqual(t, "no number", l.answer("when", "soon").Tone, study.Unreadable)
}

func TestAStudentSlidesOnlyWhatIsOpen(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, flybyLevel+flybyQuestions))
	l.Slide("spare", 2)
	l.Slide("beta", 5)

	sliders := l.Sliders()
	wantEqual(t, "the number of sliders", len(sliders), 1)
	want := Slider{Name: "beta", Title: "Speed = 0.8 c", Max: 0.8, Step: 0.2, Value: 0.8}
	wantEqual(t, "the slider", sliders[0], want)
	wantEqual(t, "the fixed values", l.Lesson.FixedValues(), "Spare = 1")

	l.PutLevelBack()
	wantEqual(t, "the handed-in speed", l.Lesson.Session.Set["beta"], 0.6)
}

// At 0.8c, with legs of 10 s, the traveller ages 12 s, and the flashes arrive 3 s apart and then 1/3 s apart.
func TestTheTwinsLabFromPredictionToMarks(t *testing.T) {
	plan, err := world.Load("twins", nil)
	must(t, err)
	l := studentsLab(t, plan)
	wantEqual(t, "the first mode", l.Mode(), MeasuredView)

	l.Lesson.Choose(l.question("younger"), 1)
	l.Slide("beta", 0.8)
	l.finishWork()

	// spacing notes the interval between two flashes, and gives the notebook's text for the ship's clock.
	flashes := l.listEvents("detect")
	spacing := func(firstRow int) string {
		flashes.Pick(firstRow)
		flashes.Pick(firstRow + 1)
		l.AddNote()
		notes := l.Lesson.Session.Notes
		return notes[len(notes)-1].Value
	}
	wantEqual(t, "outward", l.answer("outward", spacing(0)).Tone, study.Right)
	wantEqual(t, "homeward", l.answer("homeward", spacing(10)).Tone, study.Right)

	l.OpenTab(dock.Closed)
	l.selectObject("ship clock")
	l.Timeline.Seek(20)
	l.SetMode(MeasuredView)
	l.AddNote()
	age := l.Lesson.Session.Notes[6] // after Δt, Δx and Δτ for each pair of flashes
	wantEqual(t, "the note", age.What+" = "+age.Value+" "+age.Unit, "ship clock: τ = 12 s")
	wantEqual(t, "the age", l.answer("age", age.Value).Tone, study.Right)
	wantEqual(t, "the explanation", l.answer("why", "Its path is shorter.").Text, "Noted.")

	folder := t.TempDir()
	must(t, l.Lesson.HandInAs(filepath.Join(folder, "ada.yaml")))
	l.finishWork()
	must(t, l.reported)

	master, err := class.NewMaster(plan)
	must(t, err)
	marked, err := grade.Download(t.Context(), master, folder)
	must(t, err)
	paper := &marked.Papers[0]
	if paper.Problems != nil {
		t.Fatal(paper.Problems)
	}
	earned, possible := marked.Total(paper), marked.OutOf()
	if paper.Student != "Ada" || earned != 4 || possible != 4 || paper.Refused != nil {
		t.Errorf("%s earns %v of %v, with %v refused", paper.Student, earned, possible, paper.Refused)
	}
}

func TestAPuzzlesPersonalSecretIsNotShown(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, `
params:
  door: {default: 4, min: 0, max: 5, step: 1, personal: true}
  gap: {default: 2, min: 2, max: 2.4, step: 1, personal: true, label: The gap}
objects: [{id: goal, kind: goal}]
`))
	wantEqual(t, "the fixed values", l.Lesson.FixedValues(), "The gap = 2")
	wantEqual(t, "the notebook's first column", l.Lesson.Notebook().Columns[0], "gap")
}
