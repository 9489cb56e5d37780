package class_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/world/worldtest"
)

func markOf(t *testing.T, session *class.Session, questionID string) class.Mark {
	t.Helper()
	plan, _, err := session.StudentCopy(session.HandIn)
	must(t, err)
	for _, question := range plan.Level.Questions {
		if question.ID == questionID {
			given := session.Answer(questionID)
			mark, _ := session.MarkAnswer(t.Context(), &class.Marker{Plan: plan}, "Ada", &question, given)
			return mark
		}
	}
	t.Fatalf("no question is called %s", questionID)
	return class.Mark{}
}

// twinsLegs go along x. A speed is a fraction of c.
func twinsLegs(secondsAndSpeeds ...float64) string {
	var legs []string
	for i := 0; i < len(secondsAndSpeeds); i += 2 {
		seconds, speed := secondsAndSpeeds[i], secondsAndSpeeds[i+1]
		legs = append(legs, fmt.Sprintf("{duration: %v, velocity: [%vc, 0, 0]}", seconds, speed))
	}
	return "[" + strings.Join(legs, ", ") + "]"
}

// Each lab has its sliders at their defaults, with c = 10 m/s, and mostly β = 0.6 and γ = 1.25.
func TestTheBuiltInLabsFollowTheStudentsOwnRun(t *testing.T) {
	for _, tc := range []struct {
		lab, object, field, value string
		want                      map[string]float64
	}{
		{
			lab: "twins", object: "traveller", field: "legs", value: twinsLegs(5, 0.6, 5, -0.6, 0, 0),
			want: map[string]float64{"age": 8, "outward": 2, "homeward": 0.5},
		},
		{ // it waits at the far end, comes back slower, and rests; and is back only after the level's end
			lab: "twins", object: "traveller", field: "legs", value: twinsLegs(9, 0.8, 3, 0, 12, -0.6, 4, 0),
			want: map[string]float64{"age": 9*0.6 + 3 + 12*0.8, "outward": 3, "homeward": 0.5},
		},
		{ // it coasts on past home
			lab: "twins", object: "traveller", field: "legs", value: twinsLegs(5, 0.6, 5, -0.6),
			want: map[string]float64{"age": 8},
		},
		{ // the mirrors are 10 m apart
			lab: "light-clock", object: "top mirror", field: "position", value: "[0, 11.1, 0]",
			want: map[string]float64{"tick": 2.5, "aboard": 2},
		},
		{
			lab: "lightning", object: "blue rider", field: "position", value: "[-8, 2.05, 0]",
			want: map[string]float64{"arrivals": 1.6 - 1.2, "strikes": 1.2},
		},
		{ // β = 0.8
			lab: "pole-barn", object: "pole", field: "size", value: "[0.4, 20, 0.4]",
			want: map[string]float64{"pole": 12, "barn": 4.8},
		},
		{
			lab: "adding-velocities", object: "gun", field: "direction", value: "[-1, 0, 1.7320508075688772]",
			want: map[string]float64{"forward": math.Hypot(0.6-0.3, 0.6*math.Sqrt(0.75)/1.25) / (1 - 0.6*0.3)},
		},
		{ // β = 0.2, and the mirror starts 10 m off
			lab: "radar", object: "ping", field: "wavelength", value: "400", want: map[string]float64{"echo": 600},
		},
		{
			lab: "radar", object: "ping", field: "at", value: "[0.5, 2]",
			want: map[string]float64{"spacing": 1.5 * 1.5, "bounce": 1.5 / 0.8},
		},
		{ // the eye goes along with the lamp
			lab: "doppler", object: "eye", field: "velocity", value: "[0.5c, 0, 0]",
			want: map[string]float64{"left": 550, "arrives": 550},
		},
		{ // the flash leaves 1 s early, as if from 30 m
			lab: "rindler", object: "lamp", field: "at", value: "[-1]",
			want: map[string]float64{"caught": -5 * math.Log(0.4), "colour": 550 / 0.4, "horizon": 60},
		},
	} {
		session := classtest.SessionIn(t, classtest.BuiltinPlan(t, tc.lab, nil), t.TempDir(), "Ada")
		session.SetChanges([]class.Change{{Object: tc.object, Field: tc.field, Value: tc.value}})
		for id, want := range tc.want {
			classtest.Answer(session, id, fmt.Sprint(want))
			mark := markOf(t, session, id)
			if !mark.Right || math.Abs(mark.Expected-want) > 1e-9*want {
				t.Errorf("%s with %s = %s: %s is %v, but is marked %+v", tc.lab, tc.field, tc.value, id, want, mark)
			}
		}
	}
}

// An answer that reads the run has a value wherever the student leaves the sliders.
func TestTheBuiltInAnswersHaveValuesAtEveryCornerOfTheSliders(t *testing.T) {
	for _, name := range []string{
		"light-clock", "lightning", "twins", "pole-barn", "adding-velocities",
		"radar", "doppler", "rindler", "billiards",
	} {
		marker := class.Marker{Plan: classtest.BuiltinPlan(t, name, nil)}
		level := marker.Plan.Level
		for corner := range 1 << len(level.Params) {
			set := levels.Settings{}
			for i, param := range level.Params {
				set[param.Name] = []float64{param.Min, param.Max}[corner>>i&1]
			}
			for _, question := range level.Questions {
				if question.Answer == "" {
					continue
				}
				got, err := marker.Value(t.Context(), &question, question.Answer, set)
				if err != nil {
					t.Errorf("%s at %v: %s: %v", name, set, question.ID, err)
				} else if name != "twins" && question.ID != "arrivals" && question.ID != "horizon" {
					checkClosedForm(t, name, &question, set, got) // the others' second way needs more of the run
				}
			}
		}
	}
}

func checkClosedForm(t *testing.T, name string, question *lesson.Question, set levels.Settings, got float64) {
	want := labChecks[name].measurements[question.ID](runLab(t, name, class.SettingsFor(question, set)))
	if !(math.Abs(got-want) <= 1e-9*max(math.Abs(want), 1)) {
		t.Errorf("%s at %v: %s is %v, want %v", name, set, question.ID, got, want)
	}
}

func TestAnAnswerStaysRightWhenTheLevelIsChangedAfterIt(t *testing.T) {
	session := classtest.SessionIn(t, worldtest.Plan(t, classtest.ClocksLab), t.TempDir(), "Ada")
	moveEye := func(x int) {
		session.SetChanges([]class.Change{{Object: "eye", Field: "position", Value: fmt.Sprintf("[%d, 0, 0]", x)}})
	}
	wantRight := func(when string) {
		t.Helper()
		must(t, session.Save())
		must(t, session.LoadFile(session.Path))
		if mark := markOf(t, session, "echo"); !mark.Right {
			t.Errorf("%s, it is marked %+v in\n%s", when, mark, session.Bytes())
		}
	}

	classtest.Answer(session, "echo", "2")
	moveEye(30)
	wantRight("after moving the eye")
	classtest.Answer(session, "echo", "3")
	moveEye(40)
	session.SetChanges(nil)
	wantRight("after putting the level back")

	moveEye(30)
	if session.Answer("echo").Pinned {
		t.Error("the answer is pinned to the level as it is")
	}
	moveEye(100_000) // which the light never reaches
	classtest.Answer(session, "echo", "2 s")
	wantRight("with nothing to measure")
}

func TestCheckWarnsOfAFormulaThatIgnoresWhatIsUnlocked(t *testing.T) {
	warnings := class.Warnings(t.Context(), worldtest.Plan(t, classtest.ClocksLab))
	if len(warnings) != 1 || !warnings[0].IsWarning ||
		!strings.Contains(warnings[0].Message, `"age" ignores the position of "eye"`) {
		t.Errorf("the warnings are %v", warnings)
	}
	locked := strings.Replace(classtest.ClocksLab, ", unlock: [position]", "", 1)
	must(t, class.Warnings(t.Context(), worldtest.Plan(t, locked)).Err())
}

func TestCheckWarnsOfAParameterThatStandsForWhatIsUnlocked(t *testing.T) {
	warnings := class.Warnings(t.Context(), worldtest.Plan(t, `
params: {d: 20, delay: 1}
questions:
  - {id: speed, ask: "How fast?", answer: "d / [eye:detect:t]"}
  - {id: flight, ask: "How long?", answer: "[eye:detect:t] - delay"}
objects:
  - {id: lamp, kind: emitter, at: ["= delay"]}
  - {id: eye, kind: detector, position: ["= d", 0, 0], unlock: [position, size]}
`))
	if len(warnings) != 1 || !strings.Contains(warnings[0].Message, `"speed" ignores the position of "eye"`) {
		t.Errorf("the warnings are %v", warnings)
	}
}

// At 2 m/s the ball needs 9 s for the 18 m, and the level lasts for 5.
func TestCheckWarnsOfAStudentWhoCouldNotBeMarked(t *testing.T) {
	const lab = `
c: 10
duration: 5
params: {v: {default: 6, min: 2, max: 8, personal: true}}
questions:
  - {ask: "How fast?", answer: "v"}
  - {ask: "When does it arrive?", answer: "[end:absorb:t]"}
  - {ask: "When does the second arrive?", answer: "[end:absorb:2:t]"}
objects:
  - {id: gun, kind: sender, at: [0], speed: "= v", target: end}
  - {id: end, kind: receiver, position: [18, 0, 0]}
`
	warnings := class.Warnings(t.Context(), worldtest.Plan(t, lab))
	if len(warnings) != 1 || warnings[0].Keys[1] != 1 ||
		!strings.Contains(warnings[0].Message, "with v = 2 could not") {
		t.Errorf("the warnings are %v", warnings)
	}
	narrowed := strings.Replace(lab, "min: 2", "min: 4", 1)
	must(t, class.Warnings(t.Context(), worldtest.Plan(t, narrowed)).Err())
}

func TestCheckWarnsOfChoicesThatShowNobodysPersonalValue(t *testing.T) {
	warnings := class.Warnings(t.Context(), worldtest.Plan(t, `
params: {beta: {default: 0.4, min: 0.2, max: 0.8, personal: true}, gap: 3}
questions:
  - {ask: "How fast?", choices: [{text: "{= beta} c", right: true}, {text: c}]}
  - {ask: "Which holds?", choices: [{text: "v = beta c", right: true}, {text: "{= gap} m"}]}
`))
	if len(warnings) != 1 || !strings.Contains(warnings[0].Message, "personal parameter") {
		t.Errorf("the warnings are %v", warnings)
	}
}
