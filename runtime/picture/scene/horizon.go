package scene

import (
	"context"

	"slowlight/runtime/world"
)

// Settle runs a world that nobody steers as far as a view shows it. A view with light delay shows only the past; a
// moving frame's instant reaches into the world's future.
func Settle(ctx context.Context, w *world.World, v View) error {
	now := v.Observer.Event.T + v.Screen.Eyes*v.Observer.U.T // the other eye may be later
	if err := w.Settle(ctx, now); err != nil || v.Measured.S.IsZero() {
		return err
	}
	until := now
	for r := range len(w.Level.Objects) + 1 { // what is sent can begin and end only at these, or within its life
		b := &w.Bodies[r]
		until = max(until, b.Path.Slice(v.Observer.Event, v.Measured).Event.T+b.Form.Radius)
	}
	return w.Settle(ctx, now+min(2*(until-now), 100*w.Metres(w.Level.Duration)))
}
