// Package play is the one game loop. Its hosts are a plain window and a Fyne widget.
package play

import (
	"cmp"
	"context"
	"math"
	"slices"

	"slowlight/runtime/play/input"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Game is a level being played. It belongs to the goroutine that draws it.
type Game struct {
	// Hint is the host's own line of help.
	Hint string
	// Scale is the screen's pixels for each of an ordinary one.
	Scale float64
	// Judged, if set, is told of a run once the player has seen its verdict.
	Judged func(pilot.Recording, objects.Verdict)

	comfort settings.Comfort

	plan   world.Plan
	pilot  *pilot.Pilot
	eye    spacetime.State
	clock  float64 // the player's proper time in metres
	ahead  lookAhead
	played *pilot.Pilot // all of it, while the time is scrubbed
	err    error

	yaw, pitch, fov float64 // degrees
	pace            float64 // seconds of the player's clock in one of the wall's
	paused, help    bool
	briefing        bool // a puzzle waits for the first key
	cruising        bool
	speed           float64         // over c, that the keys go up to; 0 for the top speed
	tips            int             // hints that show
	owed            float64         // degrees of turning that have not yet made a snap
	verdict         objects.Verdict // as the player has seen it
	viewer          sim.Ref
	telescope
	Look scene.Look

	screen  Screen
	detail  detail
	views   []scene.View
	hud     overlay.List
	elapsed float64 // wall seconds of the last step
	age     float64 // wall seconds since the start
}

// New plays a world that has just been started from a plan.
func New(plan world.Plan, w *world.World, comfort settings.Comfort) *Game {
	g := &Game{plan: plan, comfort: comfort, pace: 1, Scale: 1, Look: scene.Look{Map: comfort.Map, Hatch: comfort.Hatch, Screen: scene.ScreenOf(plan.Level)}, screen: Screen{Flashes: comfort.Flashes}}
	g.start(w)
	return g
}

func (g *Game) start(w *world.World) {
	g.pilot, g.ahead, g.viewer, g.paused, g.age = pilot.New(w), lookAhead{}, objects.PlayerRef, false, 0
	g.played, g.briefing, g.cruising, g.verdict = nil, w.Goal() != nil, false, objects.Undecided
	g.face(w.Level.Player.Look.Unit())
	g.fov, g.telescope = w.Level.Player.Fov, telescope{tracked: w.Ref(w.Level.Player.Track)}
	if g.fov >= 25 { // not a telescope
		g.fov = min(g.fov+g.comfort.Widen, objects.MaxFov)
	}
	g.screen.Forget()
	g.Seek(0)
}

const degree = math.Pi / 180

func (g *Game) face(look spacetime.Vec3) {
	if g.yaw, g.pitch = math.Atan2(-look.X, -look.Z)/degree+0, math.Asin(look.Y)/degree; look.X == 0 && look.Z == 0 {
		g.yaw = 0
	}
}

// Seek runs on to a world time, in seconds, with no input.
func (g *Game) Seek(seconds float64) {
	t := g.pilot.Metres(seconds)
	g.elapsed, g.age = seconds/g.pilot.Level.Pace-g.age, seconds/g.pilot.Level.Pace
	g.screen.Move()
	g.err = g.pilot.Advance(context.Background(), t)
	g.eye = g.pilot.Body(objects.PlayerRef).Path.At(min(t, g.pilot.Now))
	g.clock, g.verdict = g.eye.Tau, g.seenVerdict()
}

// Scrub pauses at a world time, in seconds, of what has been played; after its end the player coasts. Playing on from
// there forgets the rest.
func (g *Game) Scrub(seconds float64) {
	if g.played == nil {
		g.played = g.pilot
	}
	w, _ := g.plan.Start()
	age, tau := g.age, g.played.Body(objects.PlayerRef).Path.At(w.Metres(seconds)).Tau
	g.pilot, g.ahead, g.paused = pilot.Resume(w, g.played.Recording.Until(tau)), lookAhead{}, true
	g.briefing, g.cruising = false, false
	g.Seek(seconds)
	g.age, g.elapsed = age, 1
}

// Time is the world time in seconds, and whether it passes.
func (g *Game) Time() (seconds float64, running bool) {
	return g.pilot.Seconds(g.eye.Event.T), !g.paused && !g.briefing
}

// Err is why the world has stopped, if it has.
func (g *Game) Err() error { return g.err }

// Step takes the input of some seconds of wall-clock time, which is the player's proper time.
func (g *Game) Step(seconds float64, in input.State) {
	const longestStep, step = 0.25, 0.1   // seconds
	g.elapsed = min(seconds, longestStep) // after a stall, the world waits
	g.age += g.elapsed
	for _, action := range in.Pressed {
		g.do(action)
	}
	g.turn(&in)
	steer, passed := g.steering(&in), g.elapsed
	g.briefing = g.briefing && steer.Heading.IsZero() && !steer.Brake && !steer.Jump && !steer.Use && !steer.Fire
	if slices.Contains(in.Pressed, input.Step) {
		passed, g.paused, g.briefing = step, true, false
	} else if g.paused || g.briefing {
		return
	}
	if g.played = nil; g.err != nil {
		return
	}
	g.detail.count(g.elapsed)
	g.clock += g.pilot.C() * passed * g.pace * g.pilot.Level.Pace
	g.eye, g.err = g.pilot.Fly(context.Background(), g.clock, steer)
	if seen := g.seenVerdict(); seen != g.verdict {
		if g.verdict, g.cruising = seen, false; g.Judged != nil {
			g.Judged(g.pilot.Recording.Until(g.clock), seen)
		}
	}
}

// seenVerdict is the one whose light has reached the player.
func (g *Game) seenVerdict() objects.Verdict {
	if goal := g.pilot.Goal(); goal != nil {
		return objects.Verdict(goal.StatusAfter(goal.ChangesBefore(g.eye.Event)))
	}
	return objects.Undecided
}

func (g *Game) turn(in *input.State) {
	const turnRate, snap = 90, 30 // degrees a second; degrees
	zoom, right := min(g.fov/60, 1), in.TurnRight+turnRate*g.elapsed*in.Axis(input.LookRight, input.LookLeft)
	if g.comfort.SnapTurns {
		if slices.Contains(in.Pressed, input.LookLeft) || slices.Contains(in.Pressed, input.LookRight) {
			g.owed = snap * in.Axis(input.LookRight, input.LookLeft) // a tap is one snap
		}
		g.owed += right
		right = snap * math.Trunc(g.owed/snap)
		g.owed -= right
	}
	g.heed(in)
	g.yaw -= zoom * right
	g.pitch = min(max(g.pitch-zoom*(in.TurnDown+turnRate*g.elapsed*in.Axis(input.LookDown, input.LookUp)), -90), 90)
	g.fov = min(max(g.fov*math.Pow(0.88, in.Zoom), objects.MinFov), objects.MaxFov)
}

func (g *Game) steering(in *input.State) pilot.Input {
	axes := g.axes()
	steer := pilot.Input{Brake: in.Held[input.Brake], Speed: g.speed, Look: axes.Z.Scale(-1), Use: slices.Contains(in.Pressed, input.Use), Fire: slices.Contains(in.Pressed, input.Fire)}
	forward, up, ahead := steer.Look, spacetime.Axis(1), in.Axis(input.Forward, input.Back)
	if g.pilot.Level.Player.Walk {
		forward, up, steer.Jump = up.Cross(axes.X), spacetime.Vec3{}, in.Held[input.Up]
	}
	if g.cruising = g.cruising && !in.Held[input.Brake] && !in.Held[input.Back]; g.cruising {
		ahead = 1
	}
	steer.Heading = forward.Scale(ahead).Plus(in.Axis(input.Right, input.Left), axes.X).Plus(in.Axis(input.Up, input.Down), up)
	return steer
}

// chooseSpeed moves the chosen speed by a notch of 0.05c.
func (g *Game) chooseSpeed(notches float64) {
	top := g.pilot.TopSpeed()
	if g.speed = max(math.Ceil(20*cmp.Or(g.speed, top)-1e-9)+notches, 1) / 20; g.speed >= top {
		g.speed = 0
	}
}

func (g *Game) axes() spacetime.Axes { return spacetime.Rotation(spacetime.V(g.pitch, g.yaw, 0)) }

func (g *Game) do(action input.Action) {
	const slowest, fastest = 1.0 / 64, 16
	switch action {
	case input.Pause:
		g.paused, g.briefing = !g.paused && !g.briefing, false
	case input.Restart:
		w, _ := g.plan.Start() // its problems were told the first time
		g.start(w)
	case input.Help:
		g.help = !g.help
	case input.SlowMotion:
		g.pace = max(g.pace/2, slowest)
	case input.FastMotion:
		g.pace = min(g.pace*2, fastest)
	case input.Cruise:
		g.cruising = !g.cruising
	case input.LowerSpeed:
		g.chooseSpeed(-1)
	case input.HigherSpeed:
		g.chooseSpeed(1)
	case input.NextHint:
		g.tips = (g.tips + 1) % (len(g.plan.Level.Hints) + 1)
	case input.NextViewMode:
		g.Look.Sight = (g.Look.Sight + 1) % scene.Frames
	case input.ToggleFalseColour:
		g.Look.Map = !g.Look.Map
	case input.NextViewpoint:
		g.viewer = g.next(g.viewer, func(kind string) bool { return kind != "prop" })
	case input.NextProjection:
		g.Look.Screen.Projection = (g.Look.Screen.Projection + 1) % scene.Projections
	case input.Telescope:
		g.aimTelescope()
	default:
		if action >= input.ToggleContraction && action < input.Help {
			g.Look.Off ^= 1 << (action - input.ToggleContraction)
		}
	}
}

// next is the placed object after one, that is the player or of a kind that fits, and not wiring.
func (g *Game) next(r sim.Ref, fits func(kind string) bool) sim.Ref {
	for {
		r = (r + 1) % sim.Ref(len(g.pilot.Level.Objects)+1)
		if kind := g.pilot.Object(r).Kind().Name; r == objects.PlayerRef || (fits(kind) && kind != "wire") {
			return r
		}
	}
}
