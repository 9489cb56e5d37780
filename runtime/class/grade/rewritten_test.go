package grade

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
)

// firstReleaseWork is a hand-in as version 1.0 wrote them: with no date, and no words of its questions.
func firstReleaseWork(master *class.Master) *class.HandIn {
	level := master.Plan.Level
	work := &class.HandIn{
		Format: 1, Student: "Ada", Level: level.Title, Fingerprint: master.Fingerprint, Program: "1.0.0",
		Run: level.Runs.Solution,
	}
	for _, question := range level.Questions {
		work.Answers = append(work.Answers, class.Answer{Question: question.ID, Text: "1"})
	}
	return work
}

func TestWorkOnAReleasedLevelIsMarkedOnlyAgainstThatLevel(t *testing.T) {
	for _, released := range levels.Released() {
		old := classtest.MasterOf(t, classtest.BuiltinPlan(t, released.Name, nil))
		current := classtest.MasterOf(t, classtest.BuiltinPlan(t, released.CurrentName(), nil))
		work := firstReleaseWork(old)
		if current.SameVersion(work) {
			continue
		}

		exported, dated := *work, *work
		exported.Fingerprint = "one with a parameter set"
		dated.Saved = "2027-01-01T00:00:00.000Z"
		edit := classtest.Setting("7", "seed")
		for _, h := range []*class.HandIn{work, &exported, &dated} {
			for _, master := range []*class.Master{current, classtest.EditedInEditor(t, current, edit)} {
				if err := master.CheckLevel(h); err == nil || !strings.Contains(err.Error(), "grade "+released.Name) {
					t.Errorf("%s: %v", released.Name, err)
				}
			}
			must(t, old.CheckLevel(h))
			must(t, classtest.EditedInEditor(t, old, edit).CheckLevel(h))
		}

		newWork := &class.HandIn{Level: current.Plan.Level.Title, Fingerprint: current.Fingerprint, Saved: dated.Saved}
		must(t, classtest.EditedInEditor(t, current, edit).CheckLevel(newWork))
	}
}

// Version 1.0 itself wrote this hand-in, of a win.
func TestAnOldWinIsSetAsideAndThenMarkedAsTheReasonSays(t *testing.T) {
	folder, noMarks := filepath.Join("testdata", "released"), filepath.Join(t.TempDir(), "marks.yaml")
	gradedFor := func(level string) (Paper, any) {
		grading, err := DownloadWithMarks(t.Context(), classtest.MasterOf(t, classtest.BuiltinPlan(t, level, nil)),
			folder, noMarks)
		must(t, err)
		sheet := grading.MarkSheet()
		return grading.Papers[0], sheet.Rows[0][slices.Index(sheet.Columns, "total")]
	}

	if paper, total := gradedFor("short-fuse"); total != "" || paper.Marked || len(paper.Problems) != 1 {
		t.Errorf("against the new level: %v, %+v", total, paper)
	}
	if paper, total := gradedFor("short-fuse@1"); total != 1.0 || paper.WrongVersion || paper.Problems != nil {
		t.Errorf("against the old level: %v, %+v", total, paper)
	}
	_, err := class.OpenReview(classtest.BuiltinPlan(t, "short-fuse", nil), filepath.Join(folder, "short-fuse.yaml"))
	if err == nil {
		t.Error("its run is replayed in the new level")
	}
}
