package lab

import (
	"fmt"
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
		"Its clock's reading":           "[rod:proper_time at 5] = 4 s",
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
		"Δt in ship's frame":    "[ship:detect:1:t in ship] - [lamp:emit:1:t in ship] = 1.5 s",
		"Δx in the world frame": "[ship:detect:1:x] - [lamp:emit:1:x] = 30 m",
		"Δτ, on its own clock":  "",
	})
}
