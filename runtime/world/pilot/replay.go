package pilot

import (
	"cmp"
	"context"
	"fmt"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Violation is a step of a recording that the level does not allow.
type Violation struct {
	Seconds float64 // of the player's clock
	What    string
}

func (v *Violation) Error() string {
	return fmt.Sprintf("at %.2f s of the player's clock, %s", v.Seconds, v.What)
}

// A replayer follows a recording tick by tick, and holds it to the level's rules, which are in rules.go.
type replayer struct {
	*Pilot
	remaining    []Step
	lastTick     float64 // the proper time of the last tick whose motion was checked
	thrustCredit float64 // the rapidity that may be spent now
}

// Replay runs a world that has not yet been run as a recording says. At the recording's end the player lets go of the
// keys, and the world runs on to world time until, if that is later. It returns the world time reached. An error is a
// *Violation, or as Advance gives.
func Replay(ctx context.Context, w *world.World, recording Recording, until float64) (float64, error) {
	r := replayer{Pilot: New(w), remaining: recording.Steps}
	w.Glances = recording.Glances
	if err := r.checkTimes(&recording); err != nil {
		return 0, err
	}

	for ticks := 0; r.hasTicksBefore(recording.End); ticks++ {
		state, err := r.replayTick(ctx)
		if ticks > maxSteps {
			err = r.violation(state, "the run is longer than an hour")
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return w.Now, err
		}
	}

	until = max(until, r.path().TimeAt(recording.End))
	if err := r.letGoOfKeys(ctx, until); err != nil {
		return w.Now, err
	}
	return until, r.Settle(ctx, until)
}

// hasTicksBefore tells whether anything is left to replay. Once the player has steered, every tick is checked, also
// those that changed nothing and so were not recorded.
func (r *replayer) hasTicksBefore(end float64) bool {
	return len(r.remaining) > 0 || (r.steered && r.lastTick+r.tickLength() < end)
}

// replayTick goes to the next tick, and checks and does its steps: those of the hands, and then at most one Steer.
func (r *replayer) replayTick(ctx context.Context) (spacetime.State, error) {
	duration := r.tickLength()
	tau := r.lastTick + duration
	if len(r.remaining) > 0 && (!r.steered || r.remaining[0].Tau < tau+duration/2) {
		tau = r.remaining[0].Tau
	}
	state, err := r.advanceTo(ctx, tau)
	if err != nil {
		return state, err
	}

	for len(r.remaining) > 0 && r.remaining[0].Tau == tau {
		step := &r.remaining[0]
		r.remaining = r.remaining[1:]

		if step.Verb == Steer {
			err = r.checkMotion(state, spacetime.WithCelerity(step.Vector), duration)
		} else {
			err = r.checkHands(step, state)
		}
		if err != nil {
			return state, err
		}

		step.apply(r.World, state)
		if step.Verb == Steer {
			return state, nil
		}
	}

	if !r.steered {
		return state, nil
	}
	return state, r.checkMotion(state, state.U, duration)
}

// letGoOfKeys flies on with no input to a world time, for as long as anyone could have played. After that the player
// coasts.
func (r *replayer) letGoOfKeys(ctx context.Context, until float64) error {
	if !r.steered {
		return nil
	}
	r.ticking = true
	r.nextTick = r.lastTick + r.tickLength()

	for ticks := 0; ticks < maxSeconds*TickRate && r.path().TimeAt(r.nextTick) < until; ticks++ {
		_, err := r.Fly(ctx, r.nextTick, Input{})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (r *replayer) violation(at spacetime.State, format string, args ...any) error {
	return &Violation{Seconds: r.Seconds(at.Tau), What: fmt.Sprintf(format, args...)}
}
