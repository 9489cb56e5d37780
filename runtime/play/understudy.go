package play

import (
	"context"

	"slowlight/objects"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// secondsRehearsed is how much of the run, in seconds of play, an understudy replays in one frame.
const secondsRehearsed = 0.5

// An understudy is a world that replays the run a little in each frame, and then keeps just behind the played one. So
// no frame has to replay all of a long run. Its zero value has yet to begin.
type understudy struct {
	world *world.World
	tau   float64 // the player's proper time, up to which it has been given the recording's steps
	steps int     // how many those are
}

// rehearse does one frame's share of the work, and tells whether the understudy has caught up.
func (u *understudy) rehearse(plan world.Plan, played *pilot.Pilot) (isReady bool, err error) {
	if u.world == nil { // starting is a frame's share
		u.world = newWorld(plan)
		return false, nil
	}
	path := played.Body(objects.PlayerRef).Path
	second := played.C() * played.Level.Pace
	now := path.At(played.Now).Tau

	u.tau = min(u.tau+secondsRehearsed*second, now)
	u.learn(played.Recording.Until(u.tau).Steps)
	behind := path.TimeAt(u.tau - second/pilot.TickRate) // by a tick, so that rounding lets no step come too late
	return u.tau == now, u.world.Advance(context.Background(), behind)
}

// learn gives the world those of the recording's first steps that it has not had.
func (u *understudy) learn(steps []pilot.Step) {
	if len(steps) > u.steps {
		unlearnt := pilot.Recording{Steps: steps[u.steps:]}
		unlearnt.Repeat(u.world)
		u.steps = len(steps)
	}
}

// takeOver gives up the world, which will do all that the player has done and then coast. The understudy begins anew.
func (u *understudy) takeOver(played *pilot.Pilot) *world.World {
	u.learn(played.Recording.Steps)
	w := u.world
	*u = understudy{}
	return w
}
