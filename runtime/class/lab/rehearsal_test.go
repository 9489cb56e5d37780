package lab

import (
	"fmt"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/class/lab/rehearsal"
	"slowlight/runtime/class/lab/study"
)

func (l *testLab) rehearse() *rehearsal.Rehearsal {
	r := l.NewRehearsal()
	r.Show(nil, "")
	l.finishWork()
	return r
}

// wantOffers checks some of those for the question "when", by their labels.
func (l *testLab) wantOffers(r *rehearsal.Rehearsal, want map[string]string) {
	l.t.Helper()
	r.Value("when")
	l.finishWork()
	got := map[string]string{}
	for _, offer := range r.Offers {
		got[offer.Label] = fmt.Sprint(offer.Formula, " = ", offer.Value)
	}
	for label := range want {
		wantEqual(l.t, label, got[label], want[label])
	}
}

func TestARehearsalFollowsTheSlidersAndWhatIsBeingTyped(t *testing.T) {
	l := authorsLab(t, flybyLevel+flybyQuestions)
	r := l.rehearse()
	r.Lesson.Type(&r.Lesson.Session.Plan.Level.Questions[1], "2")

	l.doc.SetParam("beta", 0.4)
	r.Show(levels.Path{"instructions"}, "At {= beta}c")
	r.Value("")
	l.finishWork()
	wantEqual(t, "the instructions", r.Lesson.Introduction().Plain(), "At 0.4c")
	wantEqual(t, "the value", r.PresentValue("when").Text, "It is now 2 s, give or take 0.04 s.")
	wantEqual(t, "the author's own try", r.Lesson.Feedback(&r.Lesson.Session.Plan.Level.Questions[1]).Tone, study.Right)
}

func TestAnAnswerIsOfferedOfAnObjectOrOfEvents(t *testing.T) {
	l := authorsLab(t, flybyLevel+flybyQuestions)
	r := l.rehearse()
	l.selectObject("rod")
	l.Timeline.Seek(5)
	l.wantOffers(r, map[string]string{
		"Its proper time":               "[rod:proper_time at 5] = 4 s",
		"Its length in the world frame": "[rod:length at 5] = 4 m",
		"Its speed in the world frame":  "[rod:speed at 5] / c = 0.6 c",
	})

	// In the ship's frame the flash leaves at 0 s, and arrives at γ(3 s - 0.6 × 30 m / c).
	l.pickFirst("ship detect")
	l.wantOffers(r, map[string]string{
		"Its time in the world frame": "[ship:detect:1:t] = 3 s",
		"The wavelength":              "[ship:detect:1:wavelength] = 1000 nm",
	})
	l.Dock.ClearPicks()
	l.pickFirst("lamp emit")
	l.pickFirst("ship detect")
	l.Dock.ChooseFrame("ship")
	l.wantOffers(r, map[string]string{
		"Δt in ship's frame":      "[ship:detect:1:t in ship] - [lamp:emit:1:t in ship] = 1.5 s",
		"Δx in the world frame":   "[ship:detect:1:x] - [lamp:emit:1:x] = 30 m",
		"Δτ, on lamp's own clock": "",
	})
}

// The clock goes 13 m to the switch. At 0.6c that takes 13/6 s, of which it counts 0.8.
const finishLevel = `c: 10
duration: 4
params: {beta: {default: 0.6, min: %v, max: 0.8, personal: true}}
objects:
  - {id: clock, kind: clock, position: [-8, 0, 0], velocity: ["= beta * c", 0, 0]}
  - {id: finish, kind: switch, position: [6, 0, 0], size: 2, by: clock}
  - {id: late, kind: clock, position: [0, 5, 0], offset: 10}
questions: [{id: when, ask: When, answer: "%s", unit: s}]
`

func TestAClockIsOfferedAtAnEventAndNotAtThatEventsPresentTime(t *testing.T) {
	const atFinish = "[clock:proper_time at finish:fire:1] = 1.733 s"
	l := authorsLab(t, fmt.Sprintf(finishLevel, 0.5, "1"))
	r := l.rehearse()
	l.pickFirst("fire")
	l.wantOffers(r, map[string]string{
		"finish's proper time": "[finish:fire:1:proper_time] = 2.167 s",
		"clock's proper time":  atFinish,
	})
	if text := l.Dock.PickText(); !strings.Contains(text, "clock's τ = 1.7333 s") {
		t.Errorf("the event is %q", text)
	}

	l.selectObject("late")
	l.wantOffers(r, map[string]string{"Its reading": "[late:reading at finish:fire:1] = 12.17 s"})
	l.selectObject("clock")
	l.wantOffers(r, map[string]string{"Its proper time": atFinish, "clock's proper time when closest to late": ""})
	l.Dock.ClearPicks()
	l.selectObject("clock")
	l.wantOffers(r, map[string]string{"Its proper time": atFinish})
	l.Timeline.Seek(2)
	l.wantOffers(r, map[string]string{"Its proper time": "[clock:proper_time at 2] = 1.6 s"})
}

func TestAnAnswerIsTriedAtTheEndsOfThePersonalRanges(t *testing.T) {
	for _, tc := range []struct {
		least        float64
		answer, want string
	}{
		{least: 0.5, answer: "[finish:fire:t]", want: "ranges give 1.625 s to 2.6 s."},
		{least: 0.3, answer: "[finish:fire:t]", want: "A student with beta = 0.3 could not be marked."},
		{least: 0.6, answer: "[clock:proper_time at 2]", want: "1.2 s to 1.6 s. It is read at world time 2 s"},
	} {
		l := authorsLab(t, fmt.Sprintf(finishLevel, tc.least, tc.answer))
		r := l.rehearse()
		l.wantOffers(r, nil)
		if got := r.PresentValue("when").Text; !strings.Contains(got, tc.want) {
			t.Errorf("%s from %v: got %q, want %q", tc.answer, tc.least, got, tc.want)
		}
	}
}
