package marking

import (
	"path/filepath"
	"strings"
	"testing"

	"slowlight/runtime/class/marking/markingtest"
	"slowlight/runtime/world/worldtest"
)

// The questions are in the order in which an author happened to add them.
func screenOfEditedLab(t *testing.T) *Screen {
	const level = `format: 1
questions:
  - {id: q1-abc, ask: How far, answer: 3}
  - {id: q2-def, stage: explain, ask: Why}
  - {id: q3-ghi, ask: Which, choices: [{text: This}, {text: That}]}
  - {id: q4-jkl, stage: predict, ask: Will it, choices: [{text: Surely, right: true}, {text: Never}]}
`
	const handIn = `hand_in: 1
student: Ada
answers: [{question: q1-abc, text: "3"}, {question: q3-ghi, text: That}, {question: q4-jkl, text: Never}]
`
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{"lab.yaml": level, "in/ada.yaml": handIn})
	paths := markingtest.Class{Level: filepath.Join(folder, "lab.yaml"), HandIns: filepath.Join(folder, "in")}
	return NewScreen(paths.MustGrade(t))
}

func TestQuestionsAreNamedAndOrderedAsStudentsMetThem(t *testing.T) {
	s := screenOfEditedLab(t)
	var cards []string
	for i := range s.Parts {
		cards = append(cards, s.Card(i).Title+"="+s.Card(i).Answer)
	}
	expect(t, "the cards", cards, "[Prediction 1=Never Measurement 1=3 Measurement 2=That Explanation 1=]")
	expect(t, "the first row of the class", s.ClassTable().Rows[0], "[Prediction 1: Will it 1 0 0 Never 1]")

	marks := s.MarksTable()
	expect(t, "the columns", marks.Columns[:6], "[student total out_of Prediction 1 Measurement 1 Measurement 2]")
	expect(t, "Ada's marks", marks.Rows[0][:6], "[Ada 2 3 1 1 0]")
	if titles := strings.Join(marks.Columns, ","); strings.Contains(titles, "verdict") {
		t.Errorf("a blank column is among %s", titles)
	}

	page, err := feedbackPage(s.Grading, s.Paper())
	text := string(page)
	isInOrder := strings.Index(text, "Will it") < strings.Index(text, "How far")
	if err != nil || strings.Contains(text, "q1-abc") || !isInOrder {
		t.Errorf("the feedback is %s, with the error %v", text, err)
	}
}

func TestACardSaysThatItsQuestionHasNoRightAnswer(t *testing.T) {
	card := screenOfEditedLab(t).Card(2)
	expect(t, "the card", []any{card.Outcome, card.Remarks},
		"[Could not be marked [The lesson has no right answer for this question.]]")
}
