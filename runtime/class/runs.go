package class

import (
	"context"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// The names of the runs that a puzzle keeps: one that wins, and one that shows how the obvious way fails.
const (
	SolutionRun = "solution"
	NaiveRun    = "naive"
)

// NamedRun is one of a level's runs, packed, or "" if it keeps none. It is not ok for any other name.
func NamedRun(level *objects.Level, name string) (packedRun string, ok bool) {
	switch name {
	case SolutionRun:
		return level.Runs.Solution, true
	case NaiveRun:
		return level.Runs.Naive, true
	}
	return "", false
}

// Replay is pilot.Replay for a packed run. An empty run is doing nothing.
func Replay(ctx context.Context, w *world.World, packedRun string, until float64) (end float64, err error) {
	if packedRun == "" {
		return until, w.Settle(ctx, until)
	}
	recording, err := pilot.Unpack(packedRun)
	if err != nil {
		return until, err
	}
	return pilot.Replay(ctx, w, recording, until)
}

// Judge replays a packed run at some settings, and gives the world at its end, with the verdict.
func (m *Marker) Judge(
	ctx context.Context, packedRun string, set levels.Settings,
) (*world.World, objects.Verdict, error) {
	w, end, err := m.Replay(ctx, packedRun, set)
	if err != nil {
		return w, objects.Undecided, err
	}
	return w, w.Verdict(end), nil
}

// Replay is Judge with no verdict. It gives the world time, in metres, at which the run ends.
func (m *Marker) Replay(
	ctx context.Context, packedRun string, set levels.Settings,
) (w *world.World, end float64, err error) {
	plan, err := m.Plan.WithSettings(set)
	if err != nil {
		return nil, 0, err
	}
	w, err = m.start(plan)
	if err != nil {
		return w, 0, err
	}
	end, err = Replay(ctx, w, packedRun, w.Metres(w.Level.Duration))
	return w, end, err
}
