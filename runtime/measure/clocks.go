package measure

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// Clocks is a table of two bodies' readings at world time t, and of their difference. What is not a clock reads its
// proper time. An error is of type levels.Problems.
func Clocks(w *world.World, first, second sim.Ref, t float64) (Table, error) {
	a, b := w.Body(first), w.Body(second)
	difference, err := clockDifference(w, a, b, t)
	if err != nil {
		return Table{}, err
	}
	reading := func(body *sim.Body) float64 {
		return spacetime.WithoutMinusZero(w.Seconds(body.Path.At(t).Tau + body.ClockOffset))
	}
	return Table{
		Columns: []string{"first", "second", "t", "first_reading", "second_reading", "difference"},
		Rows:    [][]any{{a.ID, b.ID, w.Seconds(t), reading(a), reading(b), difference}},
	}, nil
}

// clockDifference is the first body's reading less the second's at world time t, in seconds.
func clockDifference(w *world.World, first, second *sim.Body, t float64) (float64, error) {
	if err := requirePlaceInGravity(w, first, second); err != nil {
		return 0, err
	}
	lead, ok := spacetime.ProperTimeLead(first.Path, second.Path, max(first.Born, second.Born, 0), t)
	if !ok {
		return 0, w.Errorf("to compare the clocks of %q and %q at %.6g s would take more than %d steps: "+
			"choose an earlier time", first.ID, second.ID, w.Seconds(t), spacetime.MaxClockSteps)
	}
	return spacetime.WithoutMinusZero(w.Seconds(lead + (first.ClockOffset - second.ClockOffset))), nil
}
