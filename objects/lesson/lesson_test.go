package lesson

import (
	"fmt"
	"slices"
	"testing"

	"slowlight/objects/field"
)

// A testLevel has the object "ship", and the parameter "beta" from 0 to 0.9.
type testLevel struct {
	faults []string
}

func (*testLevel) HasObject(id string) bool { return id == "ship" }

func (*testLevel) ParamRange(name string) (least, most float64, ok bool) {
	return 0, 0.9, name == "beta"
}

func (l *testLevel) Fault(keys []any, format string, args ...any) {
	l.faults = append(l.faults, fmt.Sprint(keys, " ")+fmt.Sprintf(format, args...))
}

func TestCheckFindsWhatTheLevelLacks(t *testing.T) {
	lesson := Lesson{
		Questions: []Question{
			{ID: "q2", Set: field.Settings{"beta": 0.9}},
			{Set: field.Settings{"beta": 0.95, "n": 1}}, // is named q2 by its place
		},
		Bookmarks: []Bookmark{
			{From: "ship", Follow: "boat"},
			{Frame: "train", Set: field.Settings{"beta": -0.1}},
		},
	}
	level := &testLevel{}
	lesson.NameQuestions()
	lesson.Check(level)

	want := []string{
		`[questions 1 id] "q2" is already the id of a question: give each its own`,
		`[questions 1 set] beta = 0.95 lies outside its range`,
		`[questions 1 set] the level has no parameter "n"`,
		`[bookmarks 0 follow] no object has the id "boat"`,
		`[bookmarks 1 set] beta = -0.1 lies outside its range`,
		`[bookmarks 1 frame] no object has the id "train"`,
	}
	if !slices.Equal(level.faults, want) {
		t.Errorf("got %q\nwant %q", level.faults, want)
	}
}

func TestOnlyAQuestionWithNoChoicesOrEssayTakesANumber(t *testing.T) {
	for _, tc := range []struct {
		question Question
		want     bool
	}{
		{Question{Stage: Predict}, true},
		{Question{Stage: Measure}, true},
		{Question{Stage: Explain}, false},
		{Question{Stage: Measure, Choices: []Option{{Text: "Longer"}}}, false},
	} {
		if got := tc.question.Numeric(); got != tc.want {
			t.Errorf("%+v: got %v", tc.question, got)
		}
	}
}

func TestPartsAndBookmarksKeepToWhatTheLevelAllows(t *testing.T) {
	fields := new(Lesson).Fields([]string{"clock"}, field.Range{Min: 10, Max: 90})
	part := field.Inside(field.Find(fields, "parts").Value)
	bookmark := field.Inside(field.Find(fields, "bookmarks").Value)

	if got := field.Find(part, "kind").Value.(field.Choice).Options; !slices.Equal(got, []string{"clock"}) {
		t.Errorf("a part may be of the kinds %q", got)
	}
	if got := field.Find(bookmark, "fov").Value.(field.Number).Range; got.Min != 10 || got.Max != 90 {
		t.Errorf("a bookmark's fov lies in %+v", got)
	}
}
