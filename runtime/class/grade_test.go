package class

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"slowlight/levels"
	"slowlight/runtime/measure"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func TestMain(m *testing.M) { worldtest.AtHome(m.Run) }

var lab = `title: Clocks
params:
  beta: {default: 0.6, min: 0.1, max: 0.9, step: 0.001, personal: true}
  wait: {default: 5, min: 1, max: 9, open: true}
  gap: 3
questions:
  - {id: guess, stage: predict, ask: "Which?", choices: [{text: slow, right: true}, {text: fast}]}
  - {id: age, ask: "How old?", answer: wait / gamma(beta), unit: s, mistakes: {answer: wait * gamma(beta), hint: Divide.}}
  - {id: echo, ask: "When?", answer: "[eye:detect:t]", unit: s, marks: 2}
  - {id: why, stage: explain, ask: "Why?"}
parts: [{kind: emitter, count: 1}, {kind: wire, count: 3}, {kind: mirror, count: 1, size: 10}]
` + worldtest.Objects("id: lamp, kind: emitter, at: [0]", "id: eye, kind: detector, position: [20, 0, 0], unlock: [position]")

// A pupil works at a desk of their own.
type pupil struct {
	*Session
	testing.TB
}

func sit(t testing.TB, plan world.Plan, folder, name string) pupil {
	d, err := OpenSession(plan, filepath.Join(folder, settings.FileName(name)+".yaml"), &settings.User{Name: name})
	must(t, err)
	return pupil{d, t}
}

func (p pupil) give(n int, text string) { p.Give(&p.Plan.Level.Questions[n], text, true) }

func grade(t testing.TB, plan world.Plan, folder string) (rows map[string]map[string]string, class *Class) {
	master, err := NewMaster(plan)
	must(t, err)
	class, err = master.Grade(t.Context(), folder)
	must(t, err)
	var out bytes.Buffer
	must(t, measure.Print(&out, class, "csv"))
	records, err := csv.NewReader(&out).ReadAll()
	must(t, err)
	rows = map[string]map[string]string{}
	for _, record := range records[1:] {
		rows[record[0]] = map[string]string{}
		for i, cell := range record {
			rows[record[0]][records[0][i]] = cell
		}
	}
	return rows, class
}

// fill gives a folder 200 files, of which some are trouble.
func fill(t testing.TB, plan world.Plan, folder string) {
	honest := func(name string) pupil {
		p := sit(t, plan, folder, name)
		p.Set["wait"] = 8
		p.give(0, "slow")
		p.Started = true
		p.give(1, fmt.Sprintf("%.3f s", 8*math.Sqrt(1-p.Set["beta"]*p.Set["beta"])))
		p.give(2, "2")
		return p
	}
	for i := range 188 {
		must(t, honest(fmt.Sprint("student ", i)).Save())
	}
	for name, slip := range map[string]func(p pupil){
		"=1+1":   func(p pupil) { p.give(3, "@SUM(A1)\n{= 1 / 0}: \"é\" # 東") },
		"mover":  func(p pupil) { p.Changes = []Change{{"eye", "position", "[30, 0, 0]"}}; p.give(2, "3") },
		"locked": func(p pupil) { p.Changes = []Change{{"lamp", "at", "[1]"}}; p.Set["gap"] = 4; p.give(2, "3") },
		"times":  func(p pupil) { p.give(1, fmt.Sprint(8/math.Sqrt(1-p.Set["beta"]*p.Set["beta"]))) },
		"late":   func(p pupil) { p.Answers = nil; p.give(0, "slow") },
		"flood":  func(p pupil) { p.Changes = []Change{{"e", "", "{id: e, kind: emitter, every: 1e-9}"}} },
		"loop": func(p pupil) {
			p.Changes = []Change{{"e", "", "{id: e, kind: emitter, position: [0, 2, 0]}"}, {"a", "", "{id: a, kind: wire, from: lamp, to: e}"},
				{"b", "", "{id: b, kind: wire, from: e, to: lamp}"}, {"c", "", "{id: c, kind: wire, from: e, to: lamp}"}}
		},
		"old": func(p pupil) { p.HandIn.Fingerprint = "0" },
	} {
		p := honest(name)
		slip(p)
		must(t, p.Save())
	}
	copied, err := os.ReadFile(filepath.Join(folder, "student-7.yaml"))
	must(t, errors.Join(err, os.Mkdir(filepath.Join(folder, "upload"), 0o700),
		os.WriteFile(filepath.Join(folder, "upload", "again.txt"), append([]byte("\uFEFF"), bytes.ReplaceAll(copied, []byte("\n"), []byte("\r\n"))...), 0o600),
		os.WriteFile(filepath.Join(folder, "broken"), copied[:len(copied)-9], 0o600), os.Symlink("/dev/zero", filepath.Join(folder, "endless")),
		os.WriteFile(filepath.Join(folder, "huge"), make([]byte, 20<<20), 0o600)))
}

func TestEachBadHandInCostsOnlyItsOwnRow(t *testing.T) {
	plan, folder := worldtest.Plan(t, lab), t.TempDir()
	fill(t, plan, folder)
	rows, class := grade(t, plan, folder)
	want := map[string]map[string]string{
		"1-1.yaml":         {"student": "'=1+1", "total": "4", "why answer": "'@SUM(A1)\n{= 1 / 0}: \"é\" # 東"},
		"mover.yaml":       {"total": "4", "locked_changed": ""},
		"locked.yaml":      {"total": "2", "locked_changed": "gap; lamp: at"},
		"times.yaml":       {"total": "3", "age mistake": "wait * gamma(beta)"},
		"late.yaml":        {"total": "0", "guess answer": "slow"},
		"flood.yaml":       {"total": "2", "problem": "*more than 100"},
		"loop.yaml":        {"total": "2", "problem": "*more than 100"},
		"old.yaml":         {"total": "4", "wrong_version": "yes"},
		"upload/again.txt": {"total": "4", "student": "student 7", "duplicate_of": "student-7.yaml"},
		"broken":           {"total": "0", "problem": "*not valid YAML"},
		"huge":             {"problem": "*at most 1 MB"},
		"endless":          {"problem": "*at most 1 MB"},
	}
	for file, row := range rows {
		cells := want[file]
		if cells == nil {
			cells = map[string]string{"total": "4", "out_of": "4", "problem": "", "locked_changed": "", "wrong_version": "", "duplicate_of": ""}
		}
		for column, cell := range cells {
			if part, loose := strings.CutPrefix(cell, "*"); row[column] != cell && (!loose || !strings.Contains(row[column], part)) {
				t.Errorf("%s has %s %q, not %q", file, column, row[column], cell)
			}
		}
	}
	if age := fmt.Sprint(class.Summary().Rows[1]); len(rows) != 200 || age != "[age measure 196 195 1 wait * gamma(beta) 1]" {
		t.Errorf("%d rows, and the summary has %s", len(rows), age)
	}
}

func BenchmarkGrade(b *testing.B) {
	b.Run("lab", func(b *testing.B) {
		plan, folder := worldtest.Plan(b, lab), b.TempDir()
		fill(b, plan, folder)
		for b.Loop() {
			grade(b, plan, folder)
		}
	})
	b.Run("puzzle", func(b *testing.B) {
		plan, folder := builtin(b, "time-lock", nil), b.TempDir()
		for i := range 200 {
			p := sit(b, plan, folder, fmt.Sprint(i))
			p.Run = plan.Level.Runs.Solution
			must(b, p.Save())
		}
		for b.Loop() {
			if rows, _ := grade(b, plan, folder); rows["7.yaml"]["verdict"] != "win" {
				b.Fatal(rows["7.yaml"])
			}
		}
	})
}

func TestLocksHold(t *testing.T) {
	plan := worldtest.Plan(t, lab)
	locks := NewLocks(plan)
	for want, edit := range map[string]func(d *levels.Draft){
		"": func(d *levels.Draft) {
			d.Set(objectsPath.With(1, "position", 0), "7")
			d.Append(objectsPath, "{id: m, kind: mirror, position: [5, 0, 0]}")
		},
		`locked "eye", but for its position`: func(d *levels.Draft) { d.Set(objectsPath.With(1, "unlock"), "[position, size]") },
		`locked "lamp"`:                      func(d *levels.Draft) { d.Remove(objectsPath.With(0)) },
		`locked "player"`:                    func(d *levels.Draft) { d.Set(levels.Path{"player", "thrust"}, "99") },
		"level's settings":                   func(d *levels.Draft) { d.Set(levels.Path{"c"}, "99") },
		"no goal left":                       func(d *levels.Draft) { d.Append(objectsPath, "{id: g, kind: goal}") },
		"no repeat":                          func(d *levels.Draft) { d.Append(objectsPath, "{id: m, kind: mirror, Repeat: {count: 9}}") },
		"inside the marked region":           func(d *levels.Draft) { d.Append(objectsPath, "{id: m, kind: mirror, position: [5.1, 0, 0]}") },
		"no emitter left": func(d *levels.Draft) {
			d.Append(objectsPath, "{id: a, kind: emitter}")
			d.Append(objectsPath, "{id: b, kind: emitter}")
		},
	} {
		draft := plan.Source.Draft()
		edit(draft)
		copied, err := draft.Finish()
		must(t, err)
		again, refused, err := locks.Apply(locks.Diff(copied), nil)
		must(t, err)
		if why := fmt.Sprint(locks.Allows(copied)); !strings.Contains(why, cmp.Or(want, "<nil>")) || (refused == nil) != (want == "") ||
			(again.Flow(nil) == copied.Flow(nil)) != (want == "") {
			t.Errorf("got %s, refusing %v; want %s", why, refused, want)
		}
	}
}

func TestWorkIsResumedAndPredictionsStay(t *testing.T) {
	plan, user := worldtest.Plan(t, lab), settings.Load()
	d, err := OpenSession(plan, "", user)
	must(t, err)
	p, mine := pupil{d, t}, filepath.Join(t.TempDir(), "mine.yaml")
	p.give(0, "fast")
	must(t, errors.Join(p.Sign("Ada  Lovelace"), p.SaveAs(mine)))
	p.Started = true
	p.give(0, "slow")
	p.give(1, "3")
	must(t, p.Save())
	for _, when := range []string{"kept", "mailed and deleted"} {
		again, err := OpenSession(plan, "", settings.Load())
		must(t, err)
		other, _ := again.Locks.Settings("ada lovelace", nil)
		if again.Answer("guess").Text != "fast" || again.Answer("age").Text != "3" || again.Set["beta"] != other["beta"] || (again.Path == mine) != (when == "kept") {
			t.Errorf("%s: %s has\n%s", when, again.Path, again.Bytes())
		}
		_ = os.Remove(mine)
	}
	must(t, os.WriteFile(mine, []byte("format: 1"), 0o600))
	if _, err := OpenSession(plan, mine, user); err == nil || p.SaveAs(mine) == nil {
		t.Error("a level was taken for a hand-in")
	}
}

func TestAnExportHasNoAnswersAndTheSameFingerprint(t *testing.T) {
	for _, b := range levels.Builtins() {
		master, err := NewMaster(builtin(t, b.Name, nil))
		must(t, err)
		e := Export{files: map[string][]byte{}}
		must(t, e.add(master.Plan, "."))
		source, err := levels.Parse("", e.files[LevelName])
		must(t, err)
		plan, err := world.Plan{Source: source}.With(nil)
		must(t, err)
		out, err := NewMaster(plan)
		must(t, err)
		if leak := regexp.MustCompile(`\b(answer|right|mistakes|runs):`).Find(source.Bytes()); leak != nil || out.Fingerprint != master.Fingerprint {
			t.Errorf("%s has %q, and the fingerprint %s for %s", b.Name, leak, out.Fingerprint, master.Fingerprint)
		}
	}
}

func FuzzHandIn(f *testing.F) {
	plan := worldtest.Plan(f, lab+"- {id: goal, kind: goal}")
	master, err := NewMaster(plan)
	must(f, err)
	f.Add(string((&HandIn{Format: 1, Student: "a", Set: levels.Settings{"wait": 2}, Run: builtin(f, "short-fuse", nil).Level.Runs.Solution,
		Changes: []Change{{"eye", "position", "[3, 0, 0]"}, {"m", "", "{id: m, kind: mirror}"}, {"lamp", "", ""}}, Answers: []Answer{{Question: "echo", Text: "2"}}}).Bytes()))
	f.Fuzz(func(t *testing.T, text string) {
		p := Paper{File: filepath.Join(t.TempDir(), "h")}
		must(t, os.WriteFile(p.File, []byte(text), 0o600))
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		p.Problem = master.mark(ctx, &p, p.File, 1000)
		if class := (Class{plan.Level, []Paper{p}}); p.Verdict == "win" || len(class.Tables()[0].Rows) != 1 {
			t.Error("a level with no way to win was won")
		}
	})
}
