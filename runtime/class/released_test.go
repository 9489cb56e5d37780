package class_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/measure"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

// releasedFiles unpacks what version 1.0 wrote into a new folder. The archive's first lines say what is there.
func releasedFiles(t *testing.T) (folder string) {
	archive, err := txtar.ParseFile("testdata/released.txtar")
	must(t, err)
	folder = t.TempDir()
	must(t, txtar.Write(archive, folder))
	return folder
}

func planIn(t *testing.T, folder, name string) world.Plan {
	t.Helper()
	plan, err := world.Load(filepath.Join(folder, name), nil)
	must(t, err)
	return plan
}

func csvRows(t *testing.T, text []byte) [][]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	must(t, err)
	return rows
}

func TestLevelsAndCoursesOfVersion1OpenWithNoProblem(t *testing.T) {
	folder := releasedFiles(t)
	names, _ := filepath.Glob(filepath.Join(folder, "levels", "*.yaml"))
	for _, released := range levels.Released() {
		names = append(names, released.Name)
	}
	for _, file := range []string{"course.yaml", "export/course.yaml"} {
		course, err := class.ReadCourse(filepath.Join(folder, file))
		must(t, err)
		names = append(names, course.Levels...)
	}
	if want := 48 + 2*3; len(names) != want { // all that were built in, and those of the two courses
		t.Errorf("there are %d levels, want %d", len(names), want)
	}

	for _, name := range names {
		plan, err := world.Load(name, nil)
		must(t, err)
		_, problems := plan.Start()
		must(t, problems.Err())
		must(t, class.Check(t.Context(), plan).Err()) // which replays its recorded runs
	}
}

func TestHandInsOfVersion1EarnTheMarksThatItGave(t *testing.T) {
	folder := releasedFiles(t)
	plans := map[string]world.Plan{"my lab": planIn(t, folder, "my lab.yaml")}
	for _, released := range levels.Released() {
		plans[released.CurrentName()] = classtest.BuiltinPlan(t, released.Name, nil)
	}

	for name, plan := range plans {
		handIns := filepath.Join(folder, "hand-ins", name)
		grading, err := grade.Download(t.Context(), classtest.MasterOf(t, plan), handIns)
		must(t, err)
		var today bytes.Buffer
		must(t, measure.Print(&today, grading, "csv"))
		then, err := os.ReadFile(handIns + ".csv")
		must(t, err)

		got, want := csvRows(t, today.Bytes()), csvRows(t, then)
		if len(got) != len(want) {
			t.Fatalf("%s has %d rows, want %d", name, len(got), len(want))
		}
		duplicates := slices.Index(want[0], "duplicate_of")
		for i, row := range got {
			if strings.HasPrefix(row[duplicates], "the level's own") {
				row[duplicates] = "" // version 1.0 did not notice a copy of a recorded run
			}
			if !slices.Equal(row[:len(want[i])], want[i]) {
				t.Errorf("%s:\n got %q\nwant %q", name, row, want[i])
			}
		}
	}
}

func TestAStudentOfVersion1GoesOnWithTheirSettingsAndWork(t *testing.T) {
	folder := releasedFiles(t)
	config := filepath.Join(folder, "config", "Slowlight")
	kept, _ := filepath.Glob(filepath.Join(config, "hand-ins", "*"))
	pc := &computer{t: t}
	for name, path := range map[string]string{
		"settings.json": filepath.Join(config, "settings.json"),
		class.StoreFolder + filepath.Base(kept[0]): kept[0],
	} {
		data, err := os.ReadFile(path)
		must(t, err)
		must(t, pc.Write(name, data))
	}

	user := settings.LoadFrom(pc)
	wantComfort := settings.Comfort{
		ExtraFov: 10, MouseSpeed: -1, InvertY: true, SnapTurns: true, Vignette: true, Flashes: true, FalseColour: true,
		Hatch: true, FullScreen: true, Keys: map[string]string{"Brake": "B"},
		Volume: settings.LoadFrom(new(settings.MemoryStore)).Comfort.Volume,
	}
	if !reflect.DeepEqual(user.Comfort, wantComfort) || user.Name != "Cy" || user.Theme != "light" || !user.LargeText {
		t.Errorf("the settings are %+v", user)
	}

	session := pc.open(planIn(t, folder, "export/03 my-lab/level.yaml"), class.Student{Name: user.Name})
	wantAnswer(t, session, "q1", "slow")
	wantAnswer(t, session, "q4", "3.0017 s") // the flash has √(30² + 1²) m to go, to where Cy has put the eye
	if len(session.Changes) != 1 || len(session.Notes) != 1 || !session.Started {
		t.Errorf("the work is now:\n%s", session.Bytes())
	}
}
