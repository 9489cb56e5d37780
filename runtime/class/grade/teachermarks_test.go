package grade

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/class/record"
)

// essayLab has a measurement that is worth 1, and an explanation that is worth 3.
const essayLab = `title: Essays
questions:
  - {id: sum, ask: "What is 2 + 2?", answer: 4}
  - {id: why, stage: explain, ask: "Why?", marks: 3}
`

const sumPart, whyPart = 0, 1

func essay(student, text string) string {
	answers := []class.Answer{{Question: "sum", Text: "4"}, {Question: "why", Text: text}}
	h := class.HandIn{Format: record.Format, Student: student, Answers: answers}
	return string(h.Bytes())
}

// gradeEssays reads the teacher's marks from a file.
func gradeEssays(t *testing.T, marksPath string, texts map[string]string) *Grading {
	grading := gradeTexts(t, classtest.MasterOfText(t, essayLab), texts)
	var err error
	grading.Teacher, err = OpenTeacherMarks(marksPath)
	must(t, err)
	return grading
}

func give(t *testing.T, grading *Grading, paper, part int, marks, comment string) {
	t.Helper()
	must(t, grading.Teacher.Give(&grading.Papers[paper], grading.Parts()[part], marks, comment))
}

func totals(grading *Grading) string {
	var totals []float64
	for i := range grading.Papers {
		totals = append(totals, grading.Total(&grading.Papers[i]))
	}
	return fmt.Sprint(totals, " of ", grading.OutOf())
}

var twoEssays = map[string]string{"a": essay("A", "Because."), "b": essay("B", "It is so.")}

func TestTheTeachersMarksCountAndOutlastTheDownload(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marks")
	grading := gradeEssays(t, path, twoEssays)
	if got := totals(grading); got != "[1 1] of 1" {
		t.Errorf("before any is given: %s", got)
	}
	give(t, grading, 0, whyPart, "2,5", "Good.")
	give(t, grading, 1, sumPart, "1/2", "")
	must(t, grading.Teacher.Save())

	for want, texts := range map[string]map[string]string{
		"[3.5 0.5] of 4": twoEssays,
		"[3.5] of 4":     {"a_51_900_renamed.yaml": essay("a", "Because. ")},
		"[1] of 4":       {"a": essay("A", "Another answer, which has yet to be read.")},
	} {
		if got := totals(gradeEssays(t, path, texts)); got != want {
			t.Errorf("%v earn %s, not %s", texts, got, want)
		}
	}
}

func TestStudentsOfOneNameKeepTheirOwnMarks(t *testing.T) {
	grading := gradeEssays(t, filepath.Join(t.TempDir(), "marks"), map[string]string{
		"A_71_assignsubmission_file_/a": essay("A", "Because."),
		"A_72_assignsubmission_file_/a": essay("A", "Because."),
	})
	give(t, grading, 0, whyPart, "3", "")
	if got := totals(grading); got != "[4 1] of 4" {
		t.Error(got)
	}
}

func TestOnlyANumberWithinItsWorthIsTakenForMarks(t *testing.T) {
	part := Part{Worth: 3}
	for _, text := range []string{"", " 3 ", "0", "1.5", "1,5", ".5", "2.", "3/2"} {
		must(t, part.CheckMarks(text))
	}
	for _, text := range []string{"4", "-1", "c", "1 2", "1/0", "0/0", "1/", ".", "1e0", "two"} {
		if part.CheckMarks(text) == nil {
			t.Errorf("%q is taken", text)
		}
	}
}

func TestAnyCommentIsReadBackAsItWasTyped(t *testing.T) {
	pieces := []string{" ", "\n", "\t", "= 1", "#", ": ", `"`, "'", `\`, "{", "]", "- ", "é", "東", "null", "1.0", "~"}
	random := rand.New(rand.NewPCG(1, 2))
	path := filepath.Join(t.TempDir(), "marks")
	grading := gradeEssays(t, path, twoEssays)
	for range 100 {
		var comment string
		for range 1 + random.IntN(4) {
			comment += pieces[random.IntN(len(pieces))]
		}
		give(t, grading, 0, whyPart, "1.0", comment)
		must(t, grading.Teacher.Save())

		var err error
		grading.Teacher, err = OpenTeacherMarks(path)
		must(t, err)
		if score := grading.Score(&grading.Papers[0], grading.Parts()[whyPart]); score.Comment != comment {
			t.Errorf("%q has become %q", comment, score.Comment)
		}
	}
}

func TestTwoWindowsKeepEachOthersMarks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marks")
	first, second := gradeEssays(t, path, twoEssays), gradeEssays(t, path, twoEssays)
	give(t, first, 0, whyPart, "1", "")
	give(t, second, 1, whyPart, "2", "")
	must(t, first.Teacher.Save())
	must(t, second.Teacher.Save())
	if got := totals(gradeEssays(t, path, twoEssays)); got != "[2 3] of 4" {
		t.Error(got)
	}
}

func TestADamagedFileOfMarksIsLeftAndWhatWasTypedIsKept(t *testing.T) {
	const damaged = "teacher_marks: 1\ngiven: [{"

	path := filepath.Join(t.TempDir(), "marks")
	grading := gradeEssays(t, path, twoEssays)
	must(t, os.WriteFile(path, []byte(damaged), 0o600))
	give(t, grading, 0, whyPart, "3", "")
	err := grading.Teacher.Save()
	if left, _ := os.ReadFile(path); !strings.Contains(fmt.Sprint(err), "left as they are") || string(left) != damaged {
		t.Errorf("the error is %v, and the file has %q", err, left)
	}

	must(t, os.Remove(path))
	must(t, grading.Teacher.Save())
	if got := totals(gradeEssays(t, path, twoEssays)); got != "[4 1] of 4" {
		t.Error(got)
	}
}
