package lab

import (
	"testing"

	"slowlight/runtime/class/lab/timeline"
	"slowlight/runtime/world/worldtest"
)

func TestTheTimelineHasTheRunsEvents(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	for _, want := range []float64{2, 3, 10} {
		l.Timeline.Jump(1)
		worldtest.Near(t, "the next event", l.Timeline.Seconds(), want, rounding)
	}
	wantEqual(t, "events from 1 s to 4 s", l.Timeline.CountEvents(1, 4), 2)
}

func TestTheTimelineStartsWhereTheLevelSaysAndReachesBackToATypedTime(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, "start: -2\n"+flybyLevel))
	timeline := l.Timeline
	wantEqual(t, "a student's first time", timeline.Seconds(), -2)
	wantEqual(t, "the share at 1 s", timeline.ShareAt(1), 0.25)

	timeline.Seek(-5)
	wantEqual(t, "a drag past the start", timeline.Seconds(), -2)
	timeline.GoTo(-5)
	l.doc.SetParam("beta", 0.2)
	l.finishWork()
	wantEqual(t, "a typed time, after a new run", timeline.Seconds(), -5)

	timeline.Seek(3)
	timeline.Rewind()
	wantEqual(t, "one rewind", timeline.Seconds(), 0)
	timeline.Rewind()
	wantEqual(t, "two", timeline.Seconds(), -5)

	wantEqual(t, "an author's first time", authorsLab(t, "start: -2\n"+flybyLevel).Timeline.Seconds(), 0)
}

func TestAFilmsSpanIsReadWithUnitsAndKeptToTheRun(t *testing.T) {
	line := authorsLab(t, flybyLevel).Timeline
	span, err := line.ParseFilmSpan("-500 ms", "10")
	must(t, err)
	wantEqual(t, "the span", span, timeline.FilmSpan{From: -0.5, To: 10})

	for _, texts := range [][2]string{{"", "1"}, {"0", "soon"}, {"2", "2"}, {"0", "10.1"}, {"-101", "1"}} {
		if _, err := line.ParseFilmSpan(texts[0], texts[1]); err == nil {
			t.Errorf("%q is taken", texts)
		}
	}
}
