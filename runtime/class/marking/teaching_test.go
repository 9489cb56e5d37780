package marking

import (
	"image/color"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slowlight/runtime/class"
	"slowlight/runtime/class/export"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/marking/markingtest"
	"slowlight/runtime/world/model/modeltest"
	"slowlight/runtime/world/worldtest"
)

func taughtClass(t *testing.T) *grade.Grading {
	const level = `format: 1
title: Clocks
params: {beta: {default: 0.6, min: 0, max: 0.9, open: true}}
questions:
  - id: rate
    stage: predict
    ask: '![A clock](clock.png) At $\beta = {= beta}$ it runs <b>'
    choices: [{text: fast, why: Not so.}, {text: slow, right: true}]
    why: It is **slow** by {= gamma(beta)}. ![](why.png) ![Lost](lost.png)
`
	const handIn = `hand_in: 1
student: Ada
answers:
  - {question: rate, text: fast, sure: true, set: beta=0.8}
`
	folder := t.TempDir()
	picture := modeltest.PNG(1, color.NRGBA{A: 255})
	worldtest.WriteFiles(t, folder,
		map[string]string{"lab.yaml": level, "in/ada.yaml": handIn, "clock.png": picture, "why.png": picture})
	paths := markingtest.Class{Level: filepath.Join(folder, "lab.yaml"), HandIns: filepath.Join(folder, "in")}
	return paths.MustGrade(t)
}

func TestAPageOfFeedbackTeachesWithTheStudentsOwnValues(t *testing.T) {
	grading := taughtClass(t)
	page, err := feedbackPage(grading, &grading.Papers[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`<img alt="A clock" src="data:image/png;base64,`, "<mi>β</mi>", "<mn>0.8</mn>", "it runs &lt;b&gt;",
		"You were sure, but your prediction did not hold.", "Not so.", "<strong>slow</strong> by 1.667", "[Lost]",
	} {
		if !strings.Contains(string(page), want) {
			t.Errorf("there is no %q in\n%s", want, page)
		}
	}
}

func TestALessonsPicturesGoWithAnExportUnlessTheyGiveAnAnswerAway(t *testing.T) {
	plan := taughtClass(t).Plan()
	files, err := export.Export{}.LevelFiles(plan)
	expect(t, "the error", err, "<nil>")
	expect(t, "the files", slices.Sorted(maps.Keys(files)), "[clock.png level.yaml]")

	const lost = `"lost.png" is not in the level's folder`
	if _, err := (export.Export{Answers: true}).LevelFiles(plan); err == nil || !strings.Contains(err.Error(), lost) {
		t.Errorf("with the answers, the error is %v", err)
	}
	warnings := class.Warnings(t.Context(), plan)
	if len(warnings) != 1 || !strings.Contains(warnings[0].Message, lost) {
		t.Errorf("the warnings are %v", warnings)
	}
}
