package lab

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

const personalLab = `title: A moving clock
c: 10
params:
  beta: {default: 0.6, min: 0.3, max: 0.9, step: 0.01, personal: true}
objects:
  - {id: flier, kind: clock, position: [0, 0, -9], velocity: ["= beta * c", 0, 0], unlock: [position]}
questions:
  - {id: guess, stage: predict, ask: The clock runs, choices: [{text: fast}, {text: slow, right: true}]}
  - {id: reads, ask: "What does it read at 5 s?", answer: 5 / gamma(beta), unit: s}
  - {id: why, stage: explain, ask: "Why?"}
`

// A failingStore refuses to write while it has an error.
type failingStore struct {
	settings.MemoryStore
	err error
}

func (s *failingStore) Write(name string, data []byte) error {
	if s.err != nil {
		return s.err
	}
	return s.MemoryStore.Write(name, data)
}

// sharedLab opens a level on a computer at which nobody has signed in yet.
func sharedLab(t *testing.T, plan world.Plan, store settings.Store) *testLab {
	session, err := class.OpenSession(plan, "", settings.LoadFrom(store))
	must(t, err)
	l := newTestLab(t, session.Plan, session)
	l.Front.WorkReplaced = func() {
		copied, _, err := session.StudentCopy(session.HandIn)
		must(t, err)
		l.doc = &testDocument{t: t, lab: l.Lab, plan: copied}
		l.Open(l.doc)
		l.Edited()
		l.BeginLesson()
	}
	return l
}

func (l *testLab) signIn(name string) {
	l.t.Helper()
	must(l.t, l.Lesson.SignIn.Submit(class.Student{Name: name}))
	l.finishWork()
}

func TestTheNameComesBeforeThePersonalValue(t *testing.T) {
	l := sharedLab(t, worldtest.Plan(t, personalLab), new(failingStore))
	page := l.Lesson.SignIn
	page.LookAround()
	l.Timeline.Seek(2)
	if page.Submit(class.Student{ID: "7"}) == nil || !page.Shown() || l.Timeline.Seconds() != 0 || l.proceed != nil {
		t.Fatal("the level shows without a name")
	}

	l.signIn("Student 2")
	wantEqual(t, "the page shows", page.Shown(), false)
	wantEqual(t, "the value that version 1.0 drew", l.Lesson.FixedValues(), "beta = 0.41")
	wantEqual(t, "the answer", l.answer("reads", "4.56").Tone, study.Right)
}

func TestANewStudentStartsAfreshAndTheLastOnesWorkIsKept(t *testing.T) {
	l := sharedLab(t, worldtest.Plan(t, personalLab), new(failingStore))
	l.signIn("Student 2")
	l.Lesson.Choose(l.question("guess"), 1)
	l.OpenTab(dock.EventsTab)
	draft := l.doc.plan.Source.Draft()
	draft.Set(levels.Path{"objects", 0, "position"}, "[1, 0, -9]")
	moved, err := draft.Finish()
	must(t, err)
	l.doc.ReplaceSource("Move", moved)
	l.Lesson.Type(l.question("reads"), "4.56")
	l.Lesson.Refresh() // its marking ends after they have left
	first := l.Lesson.Session.Answer("reads").Text

	l.Lesson.NewStudent()
	wantEqual(t, "the page shows", l.Lesson.SignIn.Shown(), true)
	l.signIn("Student 1")
	session := l.Lesson.Session
	if session.Started || session.Answers != nil || session.Changes != nil || l.Dock.Tab() != dock.Closed {
		t.Errorf("the new student has\n%s", session.Bytes())
	}
	wantEqual(t, "their feedback", l.feedback("reads"), study.Feedback{})

	l.Lesson.NewStudent()
	wantEqual(t, "who has been here", fmt.Sprint(l.Lesson.SignIn.Known()), "[Student 1 Student 2]")
	l.signIn("student 2")
	wantEqual(t, "the first one's answer", session.Answer("reads").Text, first)
	wantEqual(t, "its feedback", l.feedback("reads").Tone, study.Right)
	wantEqual(t, "their changes", len(session.Changes), 1)
}

func TestWorkFromLookingAroundIsOfferedAtHandingIn(t *testing.T) {
	l := sharedLab(t, worldtest.Plan(t, flybyLevel+flybyQuestions), new(failingStore))
	l.Lesson.SignIn.LookAround()
	l.answer("when", "3")
	if _, ok := l.Lesson.Summary(); ok || !l.Lesson.SignIn.Shown() {
		t.Fatal("work with no name can be handed in")
	}

	l.signIn("Ada")
	if prompt := l.Lesson.SignIn.Prompt(); prompt == nil || !strings.Contains(prompt.Text, "with 1 answer") {
		t.Fatalf("the prompt is %+v", prompt)
	}
	l.Lesson.SignIn.Answer(true)
	wantEqual(t, "the page shows", l.Lesson.SignIn.Shown(), false)
	wantEqual(t, "the answer", l.feedback("when").Tone, study.Right)
}

func TestTheBoxSaysAtOnceHowANumberIsRead(t *testing.T) {
	for _, tc := range []struct{ unit, typed, want string }{
		{typed: "4/5", want: "= 0.8"},
		{unit: "s", typed: "0,75", want: "= 0.75 s"},
		{unit: "s", typed: "750 ms", want: "= 0.75 s"},
		{unit: "s", typed: "8 sec", want: "= 8 s"},
		{unit: "m/s", typed: "3x10^8", want: "= 300000000 m/s"},
		{unit: "m/s", typed: "3×10⁸", want: "= 300000000 m/s"},
		{unit: "m/s", typed: "0.8c", want: "= 8 m/s"},
		{unit: "c", typed: "8 m/s", want: "= 0.8 c"},
		{unit: "m", typed: "1.2 km", want: "= 1200 m"},
		{unit: "°", typed: "37 deg", want: "= 37 °"},
		{unit: "\u00b5s", typed: "2.2 \u03bcs", want: "= 2.2 \u00b5s"},
		{unit: "m", typed: "1,200", want: `"1,200" could be 1200 or 1.2: type the one that you mean.`},
		{unit: "s", typed: "8 m", want: `"m" is a unit of length, not of time: give the answer in s.`},
	} {
		l := studentsLab(t, worldtest.Plan(t, fmt.Sprintf("c: 10\nquestions: [{ask: Give it, unit: %q}]\n", tc.unit)))
		l.Lesson.Type(l.question("q1"), tc.typed)
		feedback := l.Lesson.Feedback(l.question("q1"))
		wantEqual(t, tc.typed, feedback.Text, tc.want)
		wantEqual(t, tc.typed+" is refused", feedback.Tone == study.Unreadable, tc.want[0] != '=')
	}
}

func TestTheSummaryWarnsOfBlanksAndOfWhatCannotBeRead(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, personalLab))
	l.answer("reads", "8 m")
	summary, _ := l.Lesson.Summary()
	wantEqual(t, "the warning", summary.Warning, "You have left 2 questions blank. 1 answer cannot be read.")

	l.Lesson.Choose(l.question("guess"), 1)
	l.answer("reads", "750 ms")
	l.answer("why", "It moves.")
	summary, _ = l.Lesson.Summary()
	if summary.Warning != "" || summary.Proceed != "Hand in" || !strings.HasPrefix(summary.Rows[1].Answer, "0.75 s") {
		t.Errorf("the summary is %+v", summary)
	}

	name, data, err := l.Lesson.HandInFile()
	must(t, err)
	elsewhere := sharedLab(t, l.Lesson.Session.Plan, new(failingStore))
	must(t, elsewhere.Lesson.SignIn.Load(name, data))
	again, _ := elsewhere.Lesson.Summary()
	wantEqual(t, "the summary on another computer", fmt.Sprint(again), fmt.Sprint(summary))
}

func TestAFailedSaveStaysInSightAndHoldsBackANewStudent(t *testing.T) {
	store := &failingStore{err: errors.New("the disk is full")}
	l := sharedLab(t, worldtest.Plan(t, personalLab), store)
	l.signIn("Ada")
	l.answer("why", "It moves.")
	want := study.Feedback{Text: "Your work was not saved: the disk is full.", Tone: study.Unreadable}
	wantEqual(t, "the status", l.Lesson.SavingStatus(), want)

	l.Lesson.NewStudent()
	if l.Lesson.SignIn.Shown() || l.proceed == nil {
		t.Error("unsaved work is dropped unasked")
	}
	store.err = nil
	l.Lesson.Save()
	wantEqual(t, "the status at last", l.Lesson.SavingStatus().Tone, study.Neutral)
}

func TestALongListOfBodiesSaysHowManyItLeavesOut(t *testing.T) {
	l := authorsLab(t, worldtest.Objects(
		"id: post, kind: prop, position: [0, 0, -9], repeat: {count: 600, step: [2, 0, 0]}"))
	choices := l.BodyChoices()
	const others = 2 // the player and the last
	wantEqual(t, "the last item", choices[len(choices)-1].Label, fmt.Sprintf("and %d more", 600-(len(choices)-others)))
}
