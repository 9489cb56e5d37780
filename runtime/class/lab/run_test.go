package lab

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func TestARunKnowsItsEntriesAndOneFiringOfEachEmitter(t *testing.T) {
	run := authorsLab(t, "c: 10\nduration: 5\n"+worldtest.Objects(
		"id: post, kind: prop, position: [0, 0, -9], repeat: {count: 3, step: [2, 0, 0]}",
		"id: gun, kind: sender, position: [0, 9, 0], at: [1]",
		"id: laser, kind: emitter, position: [0, 0, 5], direction: [0, 0, 1], at: [1, 2, 3]",
	)).Run()

	posts := []sim.Ref{run.Ref("post.0"), run.Ref("post.1"), run.Ref("post.2")}
	if got := run.BodiesOf(0); !slices.Equal(got, posts) {
		t.Errorf("the repeat has the bodies %v, want %v", got, posts)
	}
	wantEqual(t, "the player's first body", run.FirstBody(objects.PlayerEntry), objects.PlayerRef)
	wantEqual(t, "the first body of no entry", run.FirstBody(7), sim.Nobody)

	lastSent := sim.Ref(len(run.Bodies) - 1)
	wantEqual(t, "a body was sent", int(lastSent) >= run.PlacedCount(), true)
	wantEqual(t, "the entry of a sent body", run.EntryOf(lastSent), 1)
	wantEqual(t, "the rays of three pulses", len(run.Rays), 1)
}

func TestATeacherIsShownTheHandedInRunAtItsVerdict(t *testing.T) {
	plan, err := world.Load("short-fuse", nil)
	must(t, err)
	file := filepath.Join(t.TempDir(), "ada.yaml")
	work, err := class.OpenSession(plan, file, settings.LoadFrom(new(settings.MemoryStore)))
	must(t, err)
	work.Run = plan.Level.Runs.Solution
	must(t, work.Save())

	review, err := class.OpenReview(plan, file)
	must(t, err)
	l := newTestLab(t, review.Plan, review)
	wantEqual(t, "the watched run", l.Watching(), work.Run)
	if verdict := l.Lesson.RunVerdict(); !strings.HasPrefix(verdict, "The kept run wins.") {
		t.Errorf("the lesson says %q", verdict)
	}

	// Light from the player at the chosen time just reaches the event at which the goal is won.
	player := l.run.Body(objects.PlayerRef).Path.At(l.run.Metres(l.Timeline.Seconds())).Event
	toVerdict := l.run.Goal().Changes[0].At.Sub(player)
	worldtest.Near(t, "the light's time less its way", toVerdict.T-toVerdict.S.Len(), 0, rounding)

	l.Watch(work.Run)
	l.finishWork()
	wantEqual(t, "the replay after watching it again", l.Run().Replay, "")
}
