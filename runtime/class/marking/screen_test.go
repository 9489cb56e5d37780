package marking

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/marking/markingtest"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

const agePart, whyPart = 0, 1

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s is %v, and not %s", what, got, want)
	}
}

func place(s *Screen) string { return s.Paper().Name() + " " + s.Parts[s.PartIndex].ID }

func TestAdvancingVisitsEachAnswerThatNeedsTheTeacher(t *testing.T) {
	theClass := markingtest.New(t)
	s := NewScreen(theClass.MustGrade(t))
	expect(t, "the start", place(s), "Ada why")
	expect(t, "the progress", s.Progress(), "3 students · 3 answers to mark")

	s.Advance() // with nothing given
	for _, want := range []string{"Zoe age", "Zoe why", "Ada why"} {
		expect(t, "the place", place(s), want)
		expect(t, "the refusal", s.Give(s.PartIndex, "1", ""), "<nil>")
		s.Advance()
	}
	expect(t, "the progress", s.Progress(), "3 students · nothing left to mark")
	expect(t, "the gradebook", theClass.SavedTotals(t), "[[51 Ada 2 4] [53 Émile 0 4] [52 Zoe 2 4]]")
	expect(t, "the notes", s.Grading.GradebookNotes(), "[]")
}

func TestAStudentWithNoHandInIsNotPassedOver(t *testing.T) {
	theClass := markingtest.New(t)
	worldtest.WriteFiles(t, theClass.HandIns, map[string]string{"bo_54_904_lab.pdf": "%PDF-1.4"})
	s := NewScreen(theClass.MustGrade(t))
	expect(t, "the progress", s.Progress(), "4 students, 1 with no total · 3 answers to mark")
	expect(t, "the row", s.Row(1), fmt.Sprint(Row{Name: "bo (54)", State: ToCheck}))
}

func TestOneQuestionIsMarkedThroughTheClass(t *testing.T) {
	s := NewScreen(markingtest.New(t).MustGrade(t))
	s.OnePart = true
	expect(t, "the refusal", s.Give(whyPart, "2", "Good. "), "<nil>")
	s.Advance()
	expect(t, "the place", place(s), "Zoe why")
	expect(t, "whether the other question shows", s.Shows(agePart), "false")
	expect(t, "the comments to use again", s.Comments(whyPart), "[Good.]")

	for i, want := range []Row{
		{Name: "Ada (51)", Marks: "2 of 3", State: Done},
		{Name: "Émile (53)", Marks: "0 of 3", State: Done},
		{Name: "Zoe (52)", State: ToMark},
		{Name: "ada_51_900_lab.yaml", State: SetAside},
	} {
		expect(t, "a row", s.Row(i), fmt.Sprint(want))
	}
}

func TestMarksThatAreRefusedLeaveNone(t *testing.T) {
	s := NewScreen(markingtest.New(t).MustGrade(t))
	expect(t, "the refusal of 1", s.Give(whyPart, "1", "Kept."), "<nil>")
	expect(t, "the refusal of 12", s.Give(whyPart, "12", "Kept."), "give a number from 0 to 3")
	expect(t, "the outcome", s.Card(whyPart).Outcome, "Not marked yet")
	expect(t, "the comment", s.Card(whyPart).Score.Comment, "Kept.")
}

func TestACardHasTheAnswerBesideTheExpectedOne(t *testing.T) {
	s := NewScreen(markingtest.New(t).MustGrade(t))
	s.StepPaper(1)
	card := s.Card(agePart)
	expect(t, "the answer", card.Answer, "6.25 s")
	expect(t, "what is expected", card.Expected, "4 ± 0.08 s, at Speed = 0.6 c")
	expect(t, "the outcome", card.Outcome, "Wrong")
	expect(t, "the remarks", card.Remarks, "[It is a known mistake. Divide.]")
	expect(t, "the explanation's outcome", s.Card(whyPart).Outcome, "No answer")
}

func TestLightRunsAt45DegreesInTheDiagramOfARun(t *testing.T) {
	s := NewScreen(markingtest.New(t).MustGrade(t))
	w, end, err := s.Grading.Rerun(t.Context(), s.Paper())
	if err != nil {
		t.Fatal(err)
	}
	page := wholePage(w, end, false, diagram.Point{X: 400, Y: 300}, false)
	from, to := page.Place(spacetime.Vec4{}), page.Place(spacetime.Vec4{T: 1, S: page.Along()})
	worldtest.Near(t, "the slope", (from.Y-to.Y)/(to.X-from.X), 1, 1e-9)
}

func TestAnEmptyDownloadCanBeSteppedThrough(t *testing.T) {
	theClass := markingtest.New(t)
	theClass.HandIns = t.TempDir()
	s := NewScreen(theClass.MustGrade(t))
	s.Advance()
	s.StepPart(1)
	s.TakePlaceOf(s)
	if s.Paper() != (*grade.Paper)(nil) || s.Shows(agePart) {
		t.Error("something shows")
	}
}

func TestEachStudentsPageHasOnlyTheirOwnWork(t *testing.T) {
	s := NewScreen(markingtest.New(t).MustGrade(t))
	s.StepPaper(2)
	expect(t, "the refusal", s.Give(whyPart, "1.5", "a < b"), "<nil>")

	path := filepath.Join(t.TempDir(), "feedback.zip")
	expect(t, "the error", SaveFeedback(s.Grading, path), "<nil>")
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	names, _ := fs.Glob(archive, "*")
	expect(t, "the list", names, "[ada_51_901_feedback.html mile_53_903_feedback.html zoe_52_902_feedback.html]")

	page, _ := fs.ReadFile(archive, "zoe_52_902_feedback.html")
	for text, isWanted := range map[string]bool{
		"Zoe (52)": true, ">1.5 of 4<": true, "Partly right · 1.5 of 3": true, "a &lt; b": true, "4 ± 0.08 s": true,
		"&lt;script&gt;": true, "<script": false, "Ada": false, "Émile": false,
	} {
		if strings.Contains(string(page), text) != isWanted {
			t.Errorf("that it has %q should be %v:\n%s", text, isWanted, page)
		}
	}
}
