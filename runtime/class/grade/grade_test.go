package grade

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/class/record"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// A sheetRow holds one file's cells in the marks' CSV, by their columns.
type sheetRow map[string]string

// gradeToCSV marks a folder, and reads the CSV back as rows by their files.
func gradeToCSV(t testing.TB, plan world.Plan, folder string) (map[string]sheetRow, *Grading) {
	grading, err := Download(t.Context(), classtest.MasterOf(t, plan), folder)
	must(t, err)
	var out bytes.Buffer
	must(t, measure.Print(&out, grading, "csv"))
	records, err := csv.NewReader(&out).ReadAll()
	must(t, err)

	columns := records[0]
	rows := map[string]sheetRow{}
	for _, record := range records[1:] {
		row := sheetRow{}
		for i, cell := range record {
			row[columns[i]] = cell
		}
		rows[row["file"]] = row
	}
	return rows, grading
}

const classSize = 200

func inverseGamma(session *class.Session) float64 {
	beta := session.Set["beta"]
	return math.Sqrt(1 - beta*beta)
}

// rightWork has every answer to clocksLab right, with a wait of 8 s.
func rightWork(t testing.TB, plan world.Plan, folder, student string) *class.Session {
	session := classtest.SessionIn(t, plan, folder, student)
	session.Set["wait"] = 8
	classtest.Answer(session, "guess", "slow")
	session.Started = true
	classtest.Answer(session, "age", fmt.Sprintf("%.3f s", 8*inverseGamma(session)))
	classtest.Answer(session, "echo", "2")
	return session
}

const awkwardText = "@SUM(A1)\n{= 1 / 0}: \"é\" # 東"

// unusualWork is what some students do after rightWork, by their names.
var unusualWork = map[string]func(*class.Session){
	"=1+1": func(s *class.Session) { classtest.Answer(s, "why", awkwardText) },
	"mover": func(s *class.Session) {
		s.Changes = []class.Change{{Object: "eye", Field: "position", Value: "[30, 0, 0]"}}
		classtest.Answer(s, "echo", "3")
	},
	"locked": func(s *class.Session) {
		s.Changes = []class.Change{{Object: "lamp", Field: "at", Value: "[1]"}}
		s.Set["gap"] = 4
		classtest.Answer(s, "echo", "3")
	},
	"times": func(s *class.Session) { classtest.Answer(s, "age", fmt.Sprint(8/inverseGamma(s))) },
	"late": func(s *class.Session) {
		s.Answers = nil
		classtest.Answer(s, "guess", "slow")
	},
	"flood": func(s *class.Session) {
		s.Changes = []class.Change{{Object: "e", Value: "{id: e, kind: emitter, every: 1e-9}"}}
	},
	"loop": func(s *class.Session) {
		s.Changes = []class.Change{
			{Object: "e", Value: "{id: e, kind: emitter, position: [0, 2, 0]}"},
			{Object: "a", Value: "{id: a, kind: wire, from: lamp, to: e}"},
			{Object: "b", Value: "{id: b, kind: wire, from: e, to: lamp}"},
			{Object: "c", Value: "{id: c, kind: wire, from: e, to: lamp}"},
		}
	},
	"old": func(s *class.Session) { s.HandIn.Fingerprint = "0" },
}

// fillFolder writes classSize files for clocksLab: right work, the unusualWork, and some that are no student's own.
func fillFolder(t testing.TB, plan world.Plan, folder string) {
	const otherFiles = 4

	for i := range classSize - len(unusualWork) - otherFiles {
		must(t, rightWork(t, plan, folder, fmt.Sprint("student ", i)).Save())
	}
	for student, change := range unusualWork {
		session := rightWork(t, plan, folder, student)
		change(session)
		must(t, session.Save())
	}

	copied, err := os.ReadFile(filepath.Join(folder, "student-7.yaml"))
	must(t, err)
	text := string(copied)
	worldtest.WriteFiles(t, folder, map[string]string{
		"upload/again.txt": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), // as a Windows editor saves it
		"broken":           text[:len(text)-9],
		"huge":             string(make([]byte, 20<<20)),
	})
	must(t, os.Symlink("/dev/zero", filepath.Join(folder, "endless")))
}

func TestEachBadHandInCostsOnlyItsOwnRow(t *testing.T) {
	plan, folder := worldtest.Plan(t, classtest.ClocksLab), t.TempDir()
	fillFolder(t, plan, folder)
	rows, grading := gradeToCSV(t, plan, folder)

	// A wanted cell that starts with * need only be a part of the real one.
	usual := sheetRow{
		"total": "4", "out_of": "4", "problem": "", "locked_changed": "", "wrong_version": "", "duplicate_of": "",
	}
	unusual := map[string]sheetRow{
		"1-1.yaml":         {"student": "'=1+1", "total": "4", "why answer": "'" + awkwardText},
		"mover.yaml":       {"total": "4", "locked_changed": ""},
		"locked.yaml":      {"total": "2", "locked_changed": "gap; lamp: at"},
		"times.yaml":       {"total": "3", "age mistake": "wait * gamma(beta)"},
		"late.yaml":        {"total": "0", "guess answer": "slow"},
		"flood.yaml":       {"total": "2", "problem": "*more than 100"},
		"loop.yaml":        {"total": "2", "problem": "*more than 100"},
		"old.yaml":         {"total": "4", "wrong_version": "yes"},
		"upload/again.txt": {"total": "4", "student": "student 7", "duplicate_of": "student-7.yaml"},
		"broken":           {"total": "0", "problem": "*is not closed"},
		"huge":             {"problem": "*at most 1 MB"},
		"endless":          {"problem": "*a link or a device"},
	}
	for file, row := range rows {
		wanted, ok := unusual[file]
		if !ok {
			wanted = usual
		}
		for column, want := range wanted {
			if !cellMatches(row[column], want) {
				t.Errorf("%s has %s %q, not %q", file, column, row[column], want)
			}
		}
	}

	if len(rows) != classSize {
		t.Errorf("%d rows, not %d", len(rows), classSize)
	}
	// Three files cannot be read, "late" gives no age, and one file is there twice. Only "times" is wrong.
	if age := fmt.Sprint(grading.Summary().Rows[1]); age != "[age measure 195 194 1 wait * gamma(beta) 1]" {
		t.Errorf("the summary has %s", age)
	}
}

func cellMatches(cell, want string) bool {
	if part, loose := strings.CutPrefix(want, "*"); loose {
		return strings.Contains(cell, part)
	}
	return cell == want
}

// BenchmarkGrade marks a zip of classSize hand-ins.
func BenchmarkGrade(b *testing.B) {
	b.Run("lab", func(b *testing.B) {
		plan, folder := worldtest.Plan(b, classtest.ClocksLab), b.TempDir()
		fillFolder(b, plan, folder)
		download := zipOfFolder(b, folder)
		for b.Loop() {
			gradeToCSV(b, plan, download)
		}
	})
	b.Run("puzzle", func(b *testing.B) {
		plan, folder := classtest.BuiltinPlan(b, "time-lock", nil), b.TempDir()
		for i := range classSize {
			session := classtest.SessionIn(b, plan, folder, fmt.Sprint(i))
			session.Run = plan.Level.Runs.Solution
			must(b, session.Save())
		}
		download := zipOfFolder(b, folder)
		for b.Loop() {
			if _, grading := gradeToCSV(b, plan, download); !grading.Papers[classSize-1].Won() {
				b.Fatal(grading.Papers[classSize-1].Problems)
			}
		}
	})
}

func FuzzHandIn(f *testing.F) {
	const mostEvents = 1000

	plan := worldtest.Plan(f, classtest.ClocksLab+"- {id: goal, kind: goal}")
	master := classtest.MasterOf(f, plan)
	seed := class.HandIn{
		Format:  record.Format,
		Student: "a",
		Set:     levels.Settings{"wait": 2},
		Run:     classtest.BuiltinPlan(f, "short-fuse", nil).Level.Runs.Solution,
		Changes: []class.Change{
			{Object: "eye", Field: "position", Value: "[3, 0, 0]"},
			{Object: "m", Value: "{id: m, kind: mirror}"},
			{Object: "lamp"},
		},
		Answers: []class.Answer{{Question: "echo", Text: "2"}},
	}
	f.Add(string(seed.Bytes()))

	f.Fuzz(func(t *testing.T, text string) {
		grading := Grading{Level: plan.Level, Papers: make([]Paper, 1), Teacher: new(TeacherMarks), master: master}
		grading.limits.events = mostEvents
		paper := &grading.Papers[0]
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		grading.markFile(ctx, paper, []byte(text))

		if paper.Won() {
			t.Error("a level with no way to win was won")
		}
		if rows := grading.Tables()[0].Rows; len(rows) != 1 {
			t.Errorf("one hand-in has %d rows", len(rows))
		}
	})
}
