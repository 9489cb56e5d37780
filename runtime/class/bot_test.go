package class_test

import (
	"cmp"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

// A bot plays a level as a person could: by a heading, a chosen speed and two keys. Speeds are fractions of c. Each of
// its moves ends early once the player can know the verdict.
type bot struct {
	*pilot.Pilot
	t            testing.TB
	state        spacetime.State
	frameSeconds float64
	steering     pilot.Input // of the last frame
}

var (
	useKey = pilot.Input{Use: true}
	north  = spacetime.Vec3{Z: -1}
)

// playLevel makes some moves, and then waits for the verdict.
func playLevel(t testing.TB, plan world.Plan, frameSeconds float64, moves func(*bot)) (*bot, objects.Verdict) {
	const secondsPastEnd = 10

	b := &bot{Pilot: pilot.New(worldtest.Start(t, plan)), t: t, frameSeconds: frameSeconds}
	b.step(pilot.Input{})
	moves(b)
	b.waitUntil(plan.Level.Duration + secondsPastEnd)
	if !b.knowsVerdict() {
		return b, objects.Undecided
	}
	return b, b.Verdict(b.Now)
}

// step plays one frame. Unless the input says where to look, the bot looks where it goes.
func (b *bot) step(input pilot.Input) {
	const longestSeconds = 300

	input.Look = cmp.Or(input.Look, input.Heading, b.Level.Player.LookRest).Unit()
	state, err := b.Fly(b.t.Context(), b.state.Tau+b.C()*b.frameSeconds, input)
	if err != nil || state.Tau > b.Metres(longestSeconds) {
		b.t.Fatal("the game does not end: ", err)
	}
	b.state = state
	b.steering = pilot.Input{Heading: input.Heading, Speed: input.Speed, Brake: input.Brake}
}

func (b *bot) position() spacetime.Vec3 { return b.state.Event.S }

func (b *bot) knowsVerdict() bool { return b.Goal().ChangesBefore(b.state.Event) > 0 }

func (b *bot) hold(input pilot.Input, until func() bool) {
	for !b.knowsVerdict() && !until() {
		b.step(input)
	}
}

// waitUntil stands still until a world time.
func (b *bot) waitUntil(seconds float64) {
	b.hold(pilot.Input{}, func() bool { return b.state.Event.T >= b.Metres(seconds) })
}

// press presses a key for one frame, while going north at a speed, which may be 0.
func (b *bot) press(key pilot.Input, speed float64) {
	key.Speed = speed
	if speed > 0 {
		key.Heading = north
	}
	b.step(key)
}

// goNorth runs to a value of z. A speed of 0 is the fastest that the level allows.
func (b *bot) goNorth(speed, z float64) {
	b.hold(pilot.Input{Heading: north, Speed: speed}, func() bool { return b.position().Z <= z })
}

// goTo heads for a place, until that is about two frames' travel away.
func (b *bot) goTo(speed, x, z float64) {
	const nearEnough = 0.15 // metres

	for !b.knowsVerdict() {
		way := spacetime.Vec3{X: x - b.position().X, Z: z - b.position().Z}
		b.step(pilot.Input{Heading: way, Speed: speed})
		if way.Len() <= nearEnough+2*speed*b.frameSeconds*b.C()*b.state.U.T {
			return
		}
	}
}
