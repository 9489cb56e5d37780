package camera

import (
	"context"

	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
)

const (
	// horizonMargin stretches the part of an instant that lies in the world's future, because what is simulated
	// there can move bodies on to where the instant meets them later still.
	horizonMargin = 2
	// mostDurationsAhead bounds that part, in durations of the level, for a very fast frame or a very far body. A level
	// that is shorter than a second of play counts as that long.
	mostDurationsAhead = 100
)

// Settle runs a world that nobody steers as far as a picture's views show it. Light shows only the past, but a moving
// frame's instant reaches into the world's future.
func Settle(ctx context.Context, w *world.World, views []scene.View) error {
	// The worldlines that give the horizon are to be known up to the present first.
	if err := w.Settle(ctx, present(views)); err != nil {
		return err
	}
	if !ShowsFuture(views) {
		return nil
	}
	return w.Settle(ctx, Horizon(w, views))
}

// ShowsFuture tells whether a picture's views show events that are later, by world time, than the observer's.
func ShowsFuture(views []scene.View) bool {
	return !views[len(views)-1].Measured.S.IsZero() // if any view is of a moving frame, the last is
}

// Horizon is the world time to which a world must be settled for a picture's views. It only reads the world, so it
// can tell whether one that is shared has been simulated far enough. An inertial frame's instants follow one another
// everywhere, so in such a frame the horizon of a span's last views serves for all of the span.
func Horizon(w *world.World, views []scene.View) float64 {
	now := present(views)
	if !ShowsFuture(views) {
		return now
	}

	// What is sent can begin and end only at a placed body, or within its own life.
	view := &views[len(views)-1]
	placed := w.Bodies[:len(w.Level.Objects)+1]
	latest := now
	for i := range placed {
		onInstant := placed[i].Path.Simultaneous(view.Observer.Event, view.Measured)
		latest = max(latest, onInstant.Event.T+placed[i].Form.Radius)
	}
	duration := w.Metres(max(w.Level.Duration, w.Level.Pace))
	return now + min(horizonMargin*(latest-now), mostDurationsAhead*duration)
}

// present is the world time of the observer's event. With two eyes it allows for the other being later.
func present(views []scene.View) float64 {
	view := &views[len(views)-1]
	return view.Observer.Event.T + view.Screen.EyeSeparation*view.Observer.U.T
}
