package grade

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/class/download"
	"slowlight/runtime/class/record"
	"slowlight/runtime/world/pilot"
)

// This file holds what happens to hand-ins between the student and the teacher.

// gradeTexts marks files that are given by their names and contents.
func gradeTexts(t testing.TB, master *class.Master, texts map[string]string) *Grading {
	folder := fstest.MapFS{}
	for name, text := range texts {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return gradeFS(t, master, folder)
}

func gradeFS(t testing.TB, master *class.Master, folder fs.FS) *Grading {
	files, err := download.ListFolder(folder)
	must(t, err)
	grading, err := Files(t.Context(), master, files)
	must(t, err)
	return grading
}

// rulerWork is a file of the first release for rulerLab, with all its answers right until it is changed.
func rulerWork(master *class.Master, changes ...func(*class.HandIn)) string {
	h := classtest.RulerHandIn(master, true)
	for _, change := range changes {
		change(h)
	}
	return string(h.Bytes())
}

func signed(name, id string) func(*class.HandIn) {
	return func(h *class.HandIn) {
		h.Student = name
		h.StudentID = id
	}
}

func answering(question int, text string) func(*class.HandIn) {
	return func(h *class.HandIn) { h.Answers[question].Text = text }
}

func TestWhatCannotBeMarkedIsNamed(t *testing.T) {
	handedOut := classtest.MasterOfText(t, classtest.RulerLab)
	edited := func(before, after string) *class.Master {
		return classtest.MasterOfText(t, strings.Replace(classtest.RulerLab, before, after, 1))
	}
	right := rulerWork(handedOut)
	isLate := func(h *class.HandIn) { h.Answers[0].Late = true }

	for name, tc := range map[string]struct {
		master  *class.Master
		file    string
		total   float64
		problem string // a part of it, or "" for none
	}{
		"as handed out":       {handedOut, right, 4, ""},
		"a late prediction":   {handedOut, rulerWork(handedOut, isLate), 3, ""},
		"no such prediction":  {handedOut, rulerWork(handedOut, answering(0, "x")), 3, `q1: the answer "x" cannot`},
		"a mended prediction": {edited("text: short", "text: shorter"), right, 4, `q1: the answer "short" cannot`},
		"a mended choice":     {edited("mooving", "moving"), right, 3, `q4: the answer "the mooving one" cannot`},
		"one inserted": {edited("questions:\n", "questions:\n"+classtest.InsertedQuestion), right, 1,
			"cannot be matched"},
		"another level":    {edited("A ruler", "A train\nduration: 3"), right, 0, `another level, "A ruler"`},
		"in a mail":        {handedOut, "Dear teacher,\n\n" + right + "\nBest wishes", 0, "other text around it"},
		"as rich text":     {handedOut, `{\rtf1\ansi ` + right + "}", 0, "RTF"},
		"in Windows-1252":  {handedOut, strings.Replace(right, "Student", "\xC9l\xE8ve", 1), 0, "UTF-8"},
		"a PDF":            {handedOut, "%PDF-1.7\n%\xE2\xE3", 0, "this is a PDF"},
		"the level itself": {handedOut, string(handedOut.HandOut()), 0, "this is a level"},
		"empty":            {handedOut, "", 0, "empty"},
	} {
		grading := gradeTexts(t, tc.master, map[string]string{"work.yaml": tc.file})
		paper := &grading.Papers[0]
		problems := strings.Join(paper.Problems, "; ")
		isNamed := strings.Contains(problems, tc.problem) && (problems == "") == (tc.problem == "")
		if total := grading.Total(paper); total != tc.total || !isNamed {
			t.Errorf("%s earns %v, not %v, with the problem %q, not %q", name, total, tc.total, problems, tc.problem)
		}
	}
}

func TestAnAnswerThatWasRightBeforeTheNameWasTypedIsNamed(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.ClocksLab)
	problemsWith := func(age string) string {
		h := class.HandIn{Format: record.Format, Student: "Student 1",
			Answers: []class.Answer{{Question: "age", Text: age}}}
		h.Fingerprint = master.Fingerprint
		return fmt.Sprint(gradeTexts(t, master, map[string]string{"a": string(h.Bytes())}).Papers[0].Problems)
	}
	if problems := problemsWith("4"); !strings.Contains(problems, "before the name was typed") { // 5 s / γ(0.6)
		t.Errorf("the answer for the default has the problems %s", problems)
	}
	if problems := problemsWith("40"); problems != "[]" {
		t.Errorf("a wrong answer has the problems %s", problems)
	}
}

func TestAnAnswerThatCannotBeReadIsNoMisconception(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	isSure := func(h *class.HandIn) { h.Answers[1].Sure = true }
	grading := gradeTexts(t, master, map[string]string{
		"a": rulerWork(master, signed("A", ""), answering(1, "3 s"), isSure),
		"b": rulerWork(master, signed("B", ""), answering(1, "5"), isSure),
	})
	if row := fmt.Sprint(grading.Summary().Rows[1][:5]); row != "[q2 measure 2 0 1]" {
		t.Errorf("the summary has %s", row)
	}
}

func TestTheGradebookHasEachStudentsLatest(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	right, oneWrong := rulerWork(master), rulerWork(master, answering(1, "9"))
	savedAt := func(moment string) func(*class.HandIn) { return func(h *class.HandIn) { h.Saved = moment } }

	for name, tc := range map[string]struct {
		files      map[string]string
		rows       int
		book, note string
	}{
		"Moodle, with two of one name": {
			files: map[string]string{
				"Student 1_71_assignsubmission_file_/lab.yaml":            right,
				"Student 1_72_assignsubmission_file/lab.txt":              oneWrong,
				"Student 1_72_assignsubmission_file/notes.pdf":            "%PDF-1.4",
				"Élève 3_73_assignsubmission_file_scan.pdf":               "%PDF-1.4",
				"__MACOSX/Student 1_71_assignsubmission_file_/._lab.yaml": "?",
				"desktop.ini": "?",
			},
			rows: 4, book: "[[71 Student 1 4 4] [72 Student 1 3 4] [73 Élève 3  4]]", note: "No total",
		},
		"Canvas, with a second try": {
			files: map[string]string{"one_51_999_lab.yaml": oneWrong, "one_LATE_51_1000_lab-1.yaml": right},
			rows:  2, book: "[[51 Student 1 4 4]]",
		},
		"typed ids": {
			files: map[string]string{
				"a": rulerWork(master, signed("Student 1", "s1"), savedAt("2026-10-02T09:00:00Z")),
				"b": rulerWork(master, signed("student  1", "S1"), savedAt("2026-10-01T09:00:00Z"), answering(1, "9")),
				"c": rulerWork(master, signed("Student 1", "s2"), answering(1, "9")),
			},
			rows: 3, book: "[[s1 Student 1 4 4] [s2 Student 1 3 4]]",
		},
		"one name and no id": {
			files: map[string]string{"lab.yaml": oneWrong, "lab (1).yaml": right},
			rows:  2, book: "[[ Student 1 4 4]]", note: "Taken for one student",
		},
		"names that only look like Canvas's": {
			files: map[string]string{"lab_12_3_a.yaml": right, "lab_12_3_b.yaml": rulerWork(master, signed("B", ""))},
			rows:  2, book: "[[ Student 1 4 4] [ B 4 4]]",
		},
	} {
		grading := gradeTexts(t, master, tc.files)
		book := fmt.Sprint(grading.Gradebook().Table().Rows)
		if rows := len(grading.MarkSheet().Rows); rows != tc.rows || book != tc.book {
			t.Errorf("%s: %d rows and the gradebook %s, not %d and %s", name, rows, book, tc.rows, tc.book)
		}
		notes := strings.Join(grading.GradebookNotes(), " ")
		if !strings.Contains(notes, tc.note) || (notes == "") != (tc.note == "") {
			t.Errorf("%s: the notes are %q", name, notes)
		}
	}
}

func TestTwoStudentsOfOneNameAreNoDuplicates(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	grading := gradeTexts(t, master, map[string]string{
		"A_71_assignsubmission_file_/lab.yaml": rulerWork(master),
		"A_72_assignsubmission_file_/lab.yaml": rulerWork(master),
	})
	if duplicates := grading.Papers[1].Duplicates; duplicates != nil {
		t.Errorf("the second is a duplicate of %v", duplicates)
	}
}

func TestACopiedExplanationIsFoundWhateverItsSpaces(t *testing.T) {
	const essay = "The light has further to go in the moving clock, and its speed is the same, so a tick takes longer."

	master := classtest.MasterOfText(t, classtest.ClocksLab)
	work := func(student, text string) string {
		h := class.HandIn{Format: record.Format, Student: student,
			Answers: []class.Answer{{Question: "why", Text: text}}}
		return string(h.Bytes())
	}
	for text, isCopy := range map[string]bool{
		essay + " ":                                 true,
		strings.ReplaceAll(essay, " ", "  "):        true,
		strings.ReplaceAll(essay, " ", ""):          true,
		strings.ReplaceAll(essay, ", ", " ,\n"):     true,
		strings.ReplaceAll(essay, " ", "\u00A0"):    true,
		strings.ReplaceAll(essay, "e", "e\u200B"):   true,
		strings.ToUpper(essay):                      true,
		strings.Replace(essay, "longer", "less", 1): false,
	} {
		grading := gradeTexts(t, master, map[string]string{"a": work("A", essay), "b": work("B", text)})
		if found := fmt.Sprint(grading.Papers[1].Duplicates) == "[a]"; found != isCopy {
			t.Errorf("%q is taken for a copy: %v", text, found)
		}
	}

	pair := gradeTexts(t, master, map[string]string{"a": work("A", essay), "b": work("B", essay)})
	if likenesses := fmt.Sprint(pair.Papers[0].Likenesses); likenesses != "[{the same long answer B}]" {
		t.Errorf("the first of two has the likenesses %s", likenesses)
	}

	short := gradeTexts(t, master, map[string]string{"a": work("A", "It moves."), "b": work("B", "It moves.")})
	if short.Papers[1].Duplicates != nil {
		t.Error("two short answers may be alike by chance")
	}
}

func TestARunThatIsTheLevelsOwnIsFlagged(t *testing.T) {
	master := classtest.MasterOf(t, classtest.BuiltinPlan(t, "short-fuse", nil))
	level := master.Plan.Level
	longer, err := pilot.Unpack(level.Runs.Solution)
	must(t, err)
	longer.End++

	for _, run := range []string{level.Runs.Solution, longer.Pack(level.C)} {
		h := class.HandIn{Format: record.Format, Student: "A", Run: run}
		paper := gradeTexts(t, master, map[string]string{"a": string(h.Bytes())}).Papers[0]
		if !paper.Won() || fmt.Sprint(paper.Duplicates) != "[the level's own solution run]" {
			t.Errorf("its verdict is %s, and it is a duplicate of %v", paper.Verdict, paper.Duplicates)
		}
	}
}

func TestSavedMarksOpenInASpreadsheet(t *testing.T) {
	master := classtest.MasterOfText(t, classtest.RulerLab)
	work := rulerWork(master, signed("Élève", ""), answering(1, "−0.75"), answering(2, "-1+1"))
	file := gradeTexts(t, master, map[string]string{"a": work}).MarkSheet().CSVFile()
	for _, want := range []string{"\uFEFFfile,", ",Élève,", ",-0.75,", ",'-1+1,"} {
		if !bytes.Contains(file, []byte(want)) {
			t.Errorf("it lacks %q:\n%s", want, file)
		}
	}
}

// A page that was exported with a slider moved is another version, whose right answers differ.
func TestANumberThatIsWrongOnlyInAnotherVersionIsNamed(t *testing.T) {
	const level = "title: Gap\nparams: {gap: 3}\nquestions: [{id: far, ask: How far?, answer: gap}]\n"
	own := classtest.MasterOfText(t, level)
	moved, err := own.Plan.WithSetting("gap", 5)
	must(t, err)
	work := func(master *class.Master, student, text string) string {
		h := class.HandIn{Format: record.Format, Student: student, Level: "Gap", Fingerprint: master.Fingerprint}
		h.Answers = []class.Answer{{Question: "far", Ask: "How far?", Text: text}}
		return string(h.Bytes())
	}

	exported := classtest.MasterOf(t, moved)
	notes := gradeTexts(t, own, map[string]string{
		"a": work(exported, "Ada", "5"), "b": work(exported, "Bob", "3"), "c": work(own, "Cy", "5"),
	}).GradebookNotes()
	if len(notes) != 1 || !strings.HasSuffix(notes[0], "another version of the level: Ada.") {
		t.Errorf("the notes are %q", notes)
	}
}
