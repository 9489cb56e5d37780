// Package classtest has small labs, and students who work on them, for tests.
package classtest

import (
	"path/filepath"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/record"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// ClocksLab has a personal value, a slider, a locked parameter, a question of each sort, a parts box and an unlocked
// field. Light takes 2 s from its lamp to its eye.
var ClocksLab = `title: Clocks
params:
  beta: {default: 0.6, min: 0.1, max: 0.9, step: 0.001, personal: true}
  wait: {default: 5, min: 1, max: 9, open: true}
  gap: 3
questions:
  - {id: guess, stage: predict, ask: "Which?", choices: [{text: slow, right: true}, {text: fast}]}
  - id: age
    ask: "How old?"
    answer: wait / gamma(beta)
    unit: s
    mistakes: {answer: wait * gamma(beta), hint: Divide.}
  - {id: echo, ask: "When?", answer: "[eye:detect:t]", unit: s, marks: 2}
  - {id: why, stage: explain, ask: "Why?"}
parts: [{kind: emitter, count: 1}, {kind: wire, count: 3}, {kind: mirror, count: 1, size: 10}]
` + worldtest.Objects(
	"id: lamp, kind: emitter, at: [0]",
	"id: eye, kind: detector, position: [20, 0, 0], unlock: [position]",
)

func BuiltinPlan(t testing.TB, name string, set levels.Settings) world.Plan {
	t.Helper()
	plan, err := world.Load(name, set)
	must(t, err)
	return plan
}

func MasterOf(t testing.TB, plan world.Plan) *class.Master {
	t.Helper()
	master, err := class.NewMaster(plan)
	must(t, err)
	return master
}

// SessionIn starts a student's work in a file of their name.
func SessionIn(t testing.TB, plan world.Plan, folder, student string) *class.Session {
	t.Helper()
	path := filepath.Join(folder, settings.FileName(student)+".yaml")
	session, err := class.OpenSession(plan, path, settings.LoadFrom(new(settings.MemoryStore)))
	must(t, err)
	if student != "" {
		must(t, session.SignIn(class.Student{Name: student}))
	}
	return session
}

// Answer gives an answer of which the student is sure.
func Answer(session *class.Session, questionID, text string) {
	for i := range session.Plan.Level.Questions {
		if question := &session.Plan.Level.Questions[i]; question.ID == questionID {
			session.SetAnswer(question, text, true)
			return
		}
	}
	panic("no question is called " + questionID)
}

// RulerLab has no ids. Its answers are "short", 3, 5 and "the mooving one".
const RulerLab = `title: A ruler
questions:
  - {stage: predict, ask: "The ruler is", choices: [{text: long}, {text: short, right: true}]}
  - {ask: "How long is it for the ground?", answer: 3, unit: m}
  - {ask: "What is its proper length?", answer: 5, unit: m}
  - {ask: "Which one shrinks?", choices: [{text: the mooving one, right: true}, {text: neither}]}
`

const InsertedQuestion = `  - {ask: "Count the marks.", answer: 7}` + "\n"

var RulerAnswers = []string{"short", "3", "5", "the mooving one"}

// RulerHandIn has the right answers to a version of rulerLab. One from the first release holds no question's text.
func RulerHandIn(master *class.Master, firstRelease bool) *class.HandIn {
	h := &class.HandIn{Format: record.Format, Student: "Student 1", Level: "A ruler", Fingerprint: master.Fingerprint}
	for i, question := range master.Plan.Level.Questions {
		answer := class.Answer{Question: question.ID, Text: RulerAnswers[i]}
		if !firstRelease {
			answer.Ask = question.Ask
		}
		h.Answers = append(h.Answers, answer)
	}
	return h
}

func MasterOfText(t testing.TB, text string) *class.Master {
	return MasterOf(t, worldtest.Plan(t, text))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// EditedInEditor makes some changes, one after another.
func EditedInEditor(t *testing.T, master *class.Master, changes ...func(*levels.Draft)) *class.Master {
	source := master.Plan.Source
	for _, change := range changes {
		var err error
		source, err = class.EditWithLastingIDs(source, change)
		must(t, err)
	}
	plan, err := world.NewPlan(source, nil, nil)
	must(t, err)
	return MasterOf(t, plan)
}

func Setting(text string, path ...any) func(*levels.Draft) {
	return func(draft *levels.Draft) { draft.Set(path, text) }
}
