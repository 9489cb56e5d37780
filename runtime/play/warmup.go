package play

import (
	"time"

	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play/input"
	"slowlight/runtime/play/pacer"
)

const (
	// warmUpBudget trades a wait before the first frame against stalls later on.
	warmUpBudget = 600 * time.Millisecond
	// mostWarmUpObjects leaves out the levels that would take too long to start a second time.
	mostWarmUpObjects = 20_000

	// Large images have shaders of their own, so one frame in every few has its full size. The others are shrunk.
	fullSizePeriod = 3
	warmUpShrink   = 3

	// The player then moves forward, and turns once round.
	warmUpTurns       = 8
	warmUpTurnSeconds = 0.25
)

// warmUpTimes are the wall-clock seconds from now at which the level is drawn with no input.
var warmUpTimes = []float64{0, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5}

// WarmUp draws, unseen and mostly small, what is likely to come, so that no shader has to be compiled in the middle
// of play. It plays a copy of the game, and stops when its time is up.
func (g *Game) WarmUp(draw func(raster.Frame) error, width, height int) error {
	level := g.plan.Level
	if len(level.Objects) > mostWarmUpObjects {
		return nil
	}
	start := time.Now()
	now, _ := g.Time()
	trial := New(g.plan, newWorld(g.plan), g.comfort)
	trial.Look = g.Look

	circling := input.State{TurnRight: 360 / warmUpTurns}
	circling.Held[input.Forward] = true

	for i := range len(warmUpTimes) + warmUpTurns {
		if i < len(warmUpTimes) {
			trial.Seek(now + level.Pace*warmUpTimes[i])
		} else {
			trial.resolution = pacer.Resolution{} // these long steps must not lower it
			trial.Step(warmUpTurnSeconds, circling)
		}

		shrink := warmUpShrink
		if i%fullSizePeriod == 0 {
			shrink = 1
		}
		frame := trial.Frame((width+shrink-1)/shrink, (height+shrink-1)/shrink)
		frame.Patience = warmUpBudget - time.Since(start)
		if err := draw(frame); err != nil {
			return err
		}
		if time.Since(start) > warmUpBudget {
			break
		}
	}
	return nil
}
