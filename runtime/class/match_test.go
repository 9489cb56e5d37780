package class_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/class/export"
	"slowlight/runtime/world"
)

func matchedTexts(matching class.Matching) string {
	var pairs []string
	for _, answer := range matching.Answers {
		pairs = append(pairs, answer.Question+"="+answer.Text)
	}
	return strings.Join(pairs, ", ")
}

func TestEditsInTheEditorShiftAndVoidNoAnswers(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	edited := classtest.EditedInEditor(t, handedOut,
		func(draft *levels.Draft) { draft.Remove(levels.Path{"questions", 0}) },
		classtest.Setting("the moving one", "questions", 2, "choices", 0, "text"),
		classtest.Setting("the one that moves", "questions", 2, "choices", 0, "text"),
		classtest.Setting("Say the length at rest.", "questions", 1, "ask"),
		func(draft *levels.Draft) {
			draft.Append(levels.Path{"questions"}, "{ask: Count the marks., answer: 7}")
		},
	)

	for _, firstRelease := range []bool{true, false} {
		h := classtest.RulerHandIn(handedOut, firstRelease)
		must(t, edited.CheckLevel(h))
		matching := edited.Match(h)
		if got := matchedTexts(matching); got != "q2=3, q3=5, q4=the one that moves" || matching.ByPlace {
			t.Errorf("first release %v: matched %s, by place %v", firstRelease, got, matching.ByPlace)
		}
		if len(matching.Unmatched) != 1 || matching.Unmatched[0].Answer.Text != "short" {
			t.Errorf("first release %v: the answer to the deleted question: %v", firstRelease, matching.Unmatched)
		}
	}
}

func TestANewQuestionDoesNotTakeADeletedOnesAnswer(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	edited := classtest.EditedInEditor(t, handedOut,
		func(draft *levels.Draft) { draft.Remove(levels.Path{"questions", 3}) },
		func(draft *levels.Draft) { draft.Append(levels.Path{"questions"}, "{stage: explain, ask: Explain.}") },
	)
	if got := matchedTexts(edited.Match(classtest.RulerHandIn(handedOut, true))); got != "q1=short, q2=3, q3=5" {
		t.Errorf("matched %s", got)
	}
}

func TestWritingTheIDsMakesNoNewVersion(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	h := classtest.RulerHandIn(handedOut, true)
	if !classtest.EditedInEditor(t, handedOut, classtest.Setting("4", "questions", 1, "answer")).SameVersion(h) {
		t.Error("another answer makes another version")
	}
	if classtest.EditedInEditor(t, handedOut, classtest.Setting("9", "duration")).SameVersion(h) {
		t.Error("another duration makes no other version")
	}
	same := classtest.EditedInEditor(t, handedOut, classtest.Setting("A ruler", "title"))
	if same.Fingerprint != handedOut.Fingerprint {
		t.Errorf("an edit that changes nothing wrote:\n%s", same.Plan.Source.Bytes())
	}
}

func TestAnswersFollowTheirWordsPastAQuestionInsertedByHand(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	longer := classtest.MasterOfText(t,
		strings.Replace(classtest.RulerLab, "questions:\n", "questions:\n"+classtest.InsertedQuestion, 1))
	withIDs := classtest.EditedInEditor(t, longer, classtest.Setting("9", "duration"))

	for _, master := range []*class.Master{longer, withIDs} {
		matching := master.Match(classtest.RulerHandIn(handedOut, false))
		if got := matchedTexts(matching); got != "q2=short, q3=3, q4=5, q5=the mooving one" || matching.ByPlace {
			t.Errorf("matched %s, by place %v", got, matching.ByPlace)
		}
	}
	if !longer.Match(classtest.RulerHandIn(handedOut, true)).ByPlace {
		t.Error("answers that hold no question were taken for certain")
	}
}

func TestChoicesThatAreRetypedInAnotherOrderKeepTheirMeaning(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	swapped := classtest.EditedInEditor(t, handedOut,
		classtest.Setting("short", "questions", 0, "choices", 0, "text"),
		classtest.Setting("long", "questions", 0, "choices", 1, "text"),
	)
	if got := swapped.Match(classtest.RulerHandIn(handedOut, true)).Answers[0].Text; got != "short" {
		t.Errorf("short has become %s", got)
	}
}

func TestWhichLevelAHandInIsFor(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	renamed := strings.Replace(classtest.RulerLab, "A ruler", "Rulers", 1)
	for name, tc := range map[string]struct {
		master  *class.Master
		isOther bool
	}{
		"edited":                {classtest.MasterOfText(t, classtest.RulerLab+classtest.InsertedQuestion), false},
		"only renamed":          {classtest.MasterOfText(t, renamed), false},
		"renamed in the editor": {classtest.EditedInEditor(t, handedOut, classtest.Setting("Rulers", "title")), false},
		"renamed and edited":    {classtest.MasterOfText(t, renamed+classtest.InsertedQuestion), true},
		"with its former title": {classtest.MasterOfText(t,
			renamed+classtest.InsertedQuestion+"former_title: a ruler"), false},
		"of the same title": {classtest.MasterOfText(t,
			"title: A ruler\nquestions:\n"+"  - {ask: Count., answer: 7}"), true},
	} {
		err := tc.master.CheckLevel(classtest.RulerHandIn(handedOut, false))
		if strings.Contains(fmt.Sprint(err), "another level") != tc.isOther {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAHandOutGivesNoAnswerAway(t *testing.T) {
	const level = `# The answer is SECRET.
title: "Lab #1" # SECRET
instructions: |
  Look.
  # Then look again.
questions:
  - ask: Which?
    choices:
      - &SECRET {text: this,    right: true} # SECRET
      - {text: that}
      # SECRET
  - {ask: "How far?", answer: 271828, mistakes: [{answer: 1, hint: SECRET}]}
objects:
  - {id: box, kind: prop, material: {color: "#ff0000"}}
`
	master := classtest.MasterOfText(t, level)
	files, err := export.Export{}.LevelFiles(master.Plan)
	must(t, err)
	text := string(files[export.LevelName])
	for _, leak := range []string{"SECRET", "271828", "right", "this,"} {
		if strings.Contains(text, leak) {
			t.Errorf("it has %q:\n%s", leak, text)
		}
	}

	source, err := levels.Parse(export.LevelName, files[export.LevelName])
	must(t, err)
	plan, err := world.NewPlan(source, nil, nil)
	must(t, err)
	if plan.Level.Title != "Lab #1" || plan.Level.Instructions != "Look.\n# Then look again.\n" {
		t.Errorf("its texts have changed:\n%s", text)
	}

	kept, err := export.Export{Answers: true}.LevelFiles(master.Plan)
	must(t, err)
	if !slices.Equal(kept[export.LevelName], master.Plan.Source.Bytes()) {
		t.Errorf("with its answers it is:\n%s", kept[export.LevelName])
	}
}
