package class_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

var (
	update = flag.Bool("update", false, "keep each room's solution and naive run in its file")
	trace  = flag.Bool("trace", false, "log where each move of a room's script ends, and the events")
)

// forEachRoom reads the rooms from their files, so that one that has been edited can be tried with no compiling.
func forEachRoom(t *testing.T, test func(t *testing.T, name, path string)) {
	paths, err := filepath.Glob("../../levels/puzzles/*.yaml")
	if len(paths) == 0 {
		t.Fatal("there are no rooms: ", err)
	}
	for _, path := range paths {
		name := strings.TrimLeft(strings.TrimSuffix(filepath.Base(path), ".yaml"), "0123456789-")
		t.Run(name, func(t *testing.T) { test(t, name, path) })
	}
}

func TestEachPuzzleIsWonJustWhereThePhysicsSays(t *testing.T) {
	frameRates := []float64{60, 144, 90}

	forEachRoom(t, func(t *testing.T, name, path string) {
		s := readScript(t, filepath.Join("testdata", "rooms", name+".txt"))
		runs := map[string]string{}
		for i, trial := range s.trials {
			runs[trial.outcome] = s.try(t, classtest.BuiltinPlan(t, path, trial.settings), &trial,
				frameRates[i%len(frameRates)])
		}

		hasPar := classtest.BuiltinPlan(t, path, nil).Level.Par.AtMost > 0
		if runs[class.SolutionRun] == "" || runs[class.NaiveRun] == "" || (hasPar && runs["par"] == "") {
			t.Error("its script needs the trials solution, naive and par")
		}
		if *update && !t.Failed() {
			keepRun(t, path, class.SolutionRun, runs[class.SolutionRun])
			keepRun(t, path, class.NaiveRun, runs[class.NaiveRun])
		}
	})
}

// try plays a trial, and holds its verdict and its debrief to the script, also in a replay. It returns the packed run.
func (s *script) try(t *testing.T, plan world.Plan, trial *trial, frameRate float64) (packedRun string) {
	want := objects.Win
	if trial.outcome == class.NaiveRun || trial.outcome == "fail" {
		want = objects.Fail
	}

	b, verdict := playLevel(t, plan, 1/frameRate, func(b *bot) { s.perform(b, trial, *trace) })
	debrief := measure.DebriefOf(b.World)
	told := debrief.Headline + " | " + debrief.Reason
	if *trace {
		logEvents(t, b.World)
	}
	t.Logf("%s\n%v by %q, seen at t %.2f and tau %.2f, score %.2f: %s", trial.line, verdict, b.Decider(b.Goal()),
		b.Seconds(debrief.Seen.Event.T), b.Seconds(debrief.Seen.Tau), debrief.Score, told)

	switch {
	case verdict != want:
		t.Errorf("%s: it should %v", trial.line, want)
	case !strings.Contains(told, trial.says):
		t.Errorf("%s: its debrief does not say so", trial.line)
	case plan.Level.Debrief.Findings != nil && debrief.Headline == "":
		t.Errorf("%s: no finding fits it", trial.line)
	case trial.outcome == "par" && !measure.MeetsPar(&plan.Level.Par, debrief.Score):
		t.Errorf("%s: it does not meet the par of %v", trial.line, plan.Level.Par.AtMost)
	}
	must(t, plan.Source.Explain(debrief.Faults).Err())

	packedRun = b.Recording.Pack(plan.Level.C)
	if replayed, err := replayVerdict(t, plan, packedRun); verdict == want && (replayed != want || err != nil) {
		t.Errorf("%s: it replays to %v, %v", trial.line, replayed, err)
	}
	return packedRun
}

func logEvents(t *testing.T, w *world.World) {
	const mostLogged = 60
	events := slices.DeleteFunc(slices.Clone(w.Events), func(e sim.Event) bool { return e.Type == sim.Signal })
	for _, event := range events[:min(len(events), mostLogged)] {
		t.Logf("  %s:%s  t %.3f  at %.2f  own clock %.3f  %.0f nm", w.Body(event.Object).ID, event.Type,
			w.Seconds(event.At.T), event.At.S.Array(), w.Seconds(event.Tau), event.Wavelength)
	}
}

// keepRun writes a run into a room's file.
func keepRun(t *testing.T, path, runName, packedRun string) {
	source, _, err := levels.Open(path)
	must(t, err)

	draft, runs := source.Draft(), levels.Path{"runs"}
	if source.Has(runs) {
		draft.Set(runs.With(runName), levels.Quote(packedRun))
	} else {
		draft.Set(runs, runName+": "+levels.Quote(packedRun))
	}
	source, err = draft.Finish()
	must(t, err)
	must(t, os.WriteFile(path, source.Bytes(), 0o644))
}

// make test runs this and the test above again with GOAMD64=v3, which fuses multiply and add.
func TestTheRecordedRunsKeepTheirVerdicts(t *testing.T) {
	forEachRoom(t, func(t *testing.T, _, path string) {
		plan := classtest.BuiltinPlan(t, path, nil)
		if runs := plan.Level.Runs; runs.Solution == "" || runs.Naive == "" {
			t.Error("it lacks a run")
		}
		if idle, err := replayVerdict(t, plan, ""); idle == objects.Win || err != nil {
			t.Errorf("doing nothing gives %v, %v", idle, err)
		}
		must(t, plan.Check())
		must(t, class.Check(t.Context(), plan).Err())
	})
}

// A room that is in a chapter is held to what the campaign promises.
func TestNoRoomIsWonByHoldingForward(t *testing.T) {
	forEachRoom(t, func(t *testing.T, _, path string) {
		plan := classtest.BuiltinPlan(t, path, nil)
		level := plan.Level
		if level.Chapter == "" {
			return
		}
		if level.Par.AtMost == 0 || level.Debrief.Findings == nil || level.Hints == nil {
			t.Error("it needs a par, a debrief with findings, and hints")
		}

		forward := level.Player.LookRest
		if level.Player.Walk {
			forward.Y = 0
		}
		b, verdict := playLevel(t, plan, 1.0/30, func(b *bot) {
			b.hold(pilot.Input{Heading: forward}, func() bool { return b.state.Event.T > b.Metres(level.Duration) })
		})
		debrief := measure.DebriefOf(b.World)
		t.Logf("holding W: %v, seen at tau %.2f: %s | %s",
			verdict, b.Seconds(b.state.Tau), debrief.Headline, debrief.Reason)
		if verdict == objects.Win {
			t.Error("holding W wins")
		}
	})
}
