package main

import (
	"context"

	"github.com/spf13/cobra"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// observerFlags say who looks, and when.
type observerFlags struct {
	from *string
	time *timeValue
}

func addObserverFlags(cmd *cobra.Command) observerFlags {
	return observerFlags{
		from: cmd.Flags().String("from", objects.PlayerID, "the `ID` of the object that looks"),
		time: timeFlag(cmd, "time", "the world time, in seconds or with a unit (default 0)"),
	}
}

// timeOrStart is --time, with its default of 0 taken as given.
func (f observerFlags) timeOrStart() *timeValue {
	return &timeValue{seconds: f.time.seconds, given: true}
}

// find runs the world to the observer's time. It returns the observer, and that time in metres.
func (f observerFlags) find(ctx context.Context, w *world.World) (observer sim.Ref, t float64, err error) {
	t = w.Metres(f.time.seconds)
	if err := w.Settle(ctx, t); err != nil {
		return sim.Nobody, 0, err
	}
	observer, err = w.Find(*f.from)
	if err != nil {
		return sim.Nobody, 0, err
	}

	body := w.Body(observer)
	seconds := quantity.Tidy(f.time.seconds)
	if !body.Exists(t) {
		return sim.Nobody, 0, w.Errorf("%q does not exist at %s s: choose another --time", *f.from, seconds)
	}
	if w.Hole != nil && w.Hole.Height(body.Path.At(t).Event.S) < objects.MinHeightOverHorizon {
		return sim.Nobody, 0, w.Errorf(
			"%q is at the black hole's horizon by %s s: choose an earlier --time, or another observer",
			*f.from, seconds)
	}
	return observer, t, nil
}
