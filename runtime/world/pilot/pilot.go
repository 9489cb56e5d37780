// Package pilot turns the player's input into their worldline: thrust, walls, and standing on things.
package pilot

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event or a four-velocity.
	Vec4 = spacetime.Vec4
)

// TickRate is how often in a second of the player's clock input is taken. It does not depend on the frame rate.
const TickRate = 120

// Input is what the player asks for. Vectors are in their rest frame.
type Input struct {
	Heading     Vec3    // where to go; zero for nowhere
	Speed       float64 // over c, if less than the top speed
	Brake, Jump bool
	Look        Vec3
	Use, Fire   bool // once, at the next tick
}

func (in *Input) steers() bool { return !in.Heading.IsZero() || in.Brake || in.Jump }

// A Pilot steers the player of one world.
type Pilot struct {
	*world.World
	Recording Recording

	tick      float64 // the proper time of the next; NaN while nothing needs any
	steered   bool
	use, fire bool // asked for, and not yet done
	footing   Vec4 // the four-velocity of what it last stood on
	nearby    []sim.Ref
	solids    []obstacle
}

// New takes a world that has not been run past world time 0.
func New(w *world.World) *Pilot { return &Pilot{World: w, tick: math.NaN(), footing: spacetime.AtRest} }

// Resume is New for a player who has done what a recording says, and goes on from its end.
func Resume(w *world.World, did Recording) *Pilot {
	p := New(w)
	p.Recording, p.steered = did, slices.ContainsFunc(did.Steps, func(s Step) bool { return s.Verb == Turn })
	did.Repeat(w)
	return p
}

func (p *Pilot) path() *spacetime.Worldline { return p.Body(objects.PlayerRef).Path }

// C is the speed of light now: orbs slow it.
func (p *Pilot) C() float64 { return p.LightSpeed(p.Sim, p.Now) }

// span is the proper time of one tick.
func (p *Pilot) span() float64 { return p.C() * p.Level.Pace / TickRate }

// TopSpeed is the player's, over c. It keeps its m/s as light slows, but stays below that.
func (p *Pilot) TopSpeed() float64 {
	top := p.Level.Player.TopSpeed
	return min(top*(p.Level.C/p.C()), max(top, 0.95))
}

// Fly runs the world until the player's clock reads tau, in metres, with the same input at every tick on the way.
func (p *Pilot) Fly(ctx context.Context, tau float64, in Input) (spacetime.State, error) {
	p.use, p.fire = p.use || in.Use, p.fire || in.Fire
	if span := p.span(); math.IsNaN(p.tick) && (p.steered || in.steers() || p.use || p.fire) {
		p.tick = span * math.Ceil(p.path().At(max(p.Now, 0)).Tau/span-1e-9)
	}
	p.glance(tau, in.Look)
	for ; p.tick <= tau; p.tick += p.span() {
		state, err := p.reach(ctx, p.tick)
		if err != nil {
			return state, err
		}
		p.handle(state, in.Look)
		if p.steered || in.steers() {
			u := p.steer(state, in, p.span())
			if change := state.U.RestFromWorld(u).S.Len(); change*p.Level.C > 1e-9 || !p.steered {
				p.record(Step{Verb: Turn, Vector: u.S}, state)
			}
			p.steered = true
		}
	}
	p.Recording.End = tau
	return p.reach(ctx, tau)
}

func (p *Pilot) record(s Step, at spacetime.State) {
	s.Tau = at.Tau
	p.Recording.Steps = append(p.Recording.Steps, s)
	s.do(p.World, at)
}

// glance notes where the player looks, often enough for a film.
func (p *Pilot) glance(tau float64, along Vec3) {
	const rate = 20
	all, pause := &p.Recording.Glances, p.span()*TickRate/rate
	if n := len(*all); n > 0 {
		last := (*all)[n-1]
		if tau-last.Tau < pause || last.Along == along {
			return
		} else if tau-last.Tau > 3*pause { // it stood still until just now
			*all = append(*all, world.Glance{Tau: tau - pause, Along: last.Along})
		}
	}
	if !along.IsZero() {
		*all = append(*all, world.Glance{Tau: tau, Along: along})
	}
}

// ErrHorizon ends a flight.
var ErrHorizon = errors.New("the player has come to the horizon, from where nothing returns")

func (p *Pilot) reach(ctx context.Context, tau float64) (spacetime.State, error) {
	t := math.Inf(-1)
	for next := p.path().TimeAt(tau); next > t && next < math.Inf(1); next = p.path().TimeAt(tau) { // a signal may divert it on the way
		t = next
		if err := p.Advance(ctx, t); err != nil {
			return p.path().At(p.Now), err
		}
	}
	if p.Hole != nil && (p.path().TimeAt(tau) == math.Inf(1) || p.Hole.Height(p.path().At(max(t, p.Now)).Event.S) < objects.LowestEye) {
		return p.path().At(p.Now), ErrHorizon
	}
	state := p.path().At(max(t, p.Now))
	if t >= p.Now {
		state.Tau = tau // exactly
	}
	return state, nil
}

// towards is u after a boost of at most a rapidity towards the four-velocity goal.
func towards(u, goal Vec4, rapidity float64) Vec4 {
	lack := u.RestFromWorld(goal).S
	if lack.Len() <= math.Sinh(rapidity) {
		return goal
	}
	return spacetime.WithCelerity(u.WorldFromRest(spacetime.WithCelerity(lack.Unit().Scale(math.Sinh(rapidity)))).S)
}

// A walker's vertical motion is everyday, and kept slow beside c so that it does not shake the picture.
const (
	gravity       = 9.8 // m/s²
	jumpSpeed     = 4   // m/s
	fastestFall   = 12  // m/s
	climbTime     = 0.2 // seconds in which a step is mostly climbed
	mostVertical  = 0.4 // of c
	mostClimbing  = 0.1 // of c
	stickDistance = 0.1 // metres within which the ground holds the feet
)

// steer is the four-velocity for the tick that starts at a state and lasts span.
func (p *Pilot) steer(state spacetime.State, in Input, span float64) Vec4 {
	solids := p.solidsNear(state, span)
	in.Speed = min(cmp.Or(in.Speed, 1), p.TopSpeed())
	u, low := state.U, 0.0
	switch {
	case p.Level.Player.Walk:
		u, low = p.walk(state, in, solids, span)
	case in.Brake:
		u = towards(u, p.footing, p.thrust(span))
	case !in.Heading.IsZero():
		u = towards(u, p.footing.WorldFromRest(spacetime.Moving(in.Heading.Unit().Scale(in.Speed))), p.thrust(span))
	}
	return stop(u, solids, low, span)
}

// thrust is the rapidity that the player can gain in a span of proper time.
func (p *Pilot) thrust(span float64) float64 { return p.Level.Player.Thrust / (p.C() * p.C()) * span }

// stand takes what is below a walker as their footing, if it is near enough. It returns how far below the eye that is.
func (p *Pilot) stand(solids []obstacle) (drop float64, standing bool) {
	drop, ground := floor(solids)
	if standing = drop <= p.Level.Player.Height+stickDistance; standing {
		p.footing = ground
	}
	return drop, standing
}

// level is a four-velocity without its rise.
func level(u Vec4) Vec4 { return spacetime.WithCelerity(Vec3{X: u.S.X, Z: u.S.Z}) }

// falling is the rise after a span with nothing to stand on.
func (p *Pilot) falling(rise, span float64) float64 {
	return max(rise-gravity/(p.C()*p.C())*span, -min(fastestFall/p.C(), mostVertical))
}

func (p *Pilot) waist(drop float64) float64 { return 0.55 * min(drop, p.Level.Player.Height) }

// walk also returns how far below the eye the walker's waist is.
func (p *Pilot) walk(state spacetime.State, in Input, solids []obstacle, span float64) (Vec4, float64) {
	player, c := &p.Level.Player, p.C()
	drop, standing := p.stand(solids)
	own := p.footing.RestFromWorld(state.U)
	rise := own.S.Y
	switch climb := min(max((player.Height-drop)/(climbTime*c), -mostClimbing), mostClimbing); {
	case standing && in.Jump:
		rise = min(jumpSpeed/c, mostVertical)
	case standing && rise <= max(climb, 0)+min(0.5/c, mostClimbing):
		if rise = climb; math.Abs(player.Height-drop) < 1e-3 {
			rise = 0
		}
	default:
		rise = p.falling(rise, span)
	}
	heading := Vec3{X: in.Heading.X, Z: in.Heading.Z}.Unit()
	if in.Brake {
		heading = Vec3{}
	}
	along := towards(level(own), spacetime.Moving(heading.Scale(in.Speed)), p.thrust(span))
	return p.footing.WorldFromRest(spacetime.WithCelerity(along.S.Add(Vec3{Y: rise}))), p.waist(drop)
}
