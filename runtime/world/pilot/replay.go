package pilot

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Foul is a step that the level does not allow.
type Foul struct {
	Seconds float64 // of the player's clock
	What    string
}

func (f *Foul) Error() string {
	return fmt.Sprintf("at %.2f s of the player's clock, %s", f.Seconds, f.What)
}

// A referee holds a recording to the level's thrust, top speed and walls. Rounding differs between processors, and so
// every rule has some slack, too little to win by.
type referee struct {
	*Pilot
	credit float64 // rapidity that may be spent
	last   float64 // the proper time of the last check
}

// Replay runs a world that has not yet been run as a recording says, up to world time until or the recording's end, if that
// is later. The player then lets go of the keys. An error is a *Foul, or as Advance gives. It returns the world time reached.
func Replay(ctx context.Context, w *world.World, r Recording, until float64) (float64, error) {
	ref := referee{Pilot: New(w)}
	w.Glances = r.Glances
	if end := max(r.End, 0); end > w.Metres(16*MaxSeconds*w.Level.Pace) || (r.Steps != nil && (r.Steps[0].Tau < ref.path().At(0).Tau-ref.span() || r.Steps[len(r.Steps)-1].Tau > end+TickRate*ref.span())) {
		return 0, &Foul{w.Seconds(end), "the run lies outside the time that can be played"}
	}
	ticks := 0
	for steps := r.Steps; len(steps) > 0 || (ref.steered && ref.last+ref.span() < r.End); ticks++ {
		span := ref.span()
		tau := ref.last + span // every tick is checked, also those that changed nothing
		if len(steps) > 0 && (!ref.steered || steps[0].Tau < tau+span/2) {
			tau = steps[0].Tau
		}
		state, err := ref.reach(ctx, tau)
		for err == nil && len(steps) > 0 && steps[0].Tau == tau && steps[0].Verb != Turn {
			err, steps = ref.act(&steps[0], state), steps[1:]
		}
		turn := Step{Verb: verbs}
		if len(steps) > 0 && steps[0].Tau == tau {
			turn, steps = steps[0], steps[1:]
		}
		if err == nil && (ref.steered || turn.Verb == Turn) {
			err = ref.move(&turn, state, span)
		}
		if ticks > maxSteps {
			err = ref.foul(state, "the run is longer than an hour")
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return w.Now, err
		}
	}
	if ref.steered {
		ref.tick = ref.last + ref.span()
	}
	return ref.letGo(ctx, r.End, until)
}

// letGo flies on with no input, for as long as anyone could have played. After that the player coasts.
func (ref *referee) letGo(ctx context.Context, end, until float64) (float64, error) {
	until = max(until, ref.path().TimeAt(end))
	for n := 0; ref.steered && ref.path().TimeAt(ref.tick) < until && n < MaxSeconds*TickRate; n++ {
		if _, err := ref.Fly(ctx, ref.tick, Input{}); err != nil || ctx.Err() != nil {
			return ref.Now, cmp.Or(err, ctx.Err())
		}
	}
	return until, ref.Settle(ctx, until)
}

func (ref *referee) foul(at spacetime.State, format string, args ...any) error {
	return &Foul{ref.Seconds(at.Tau), fmt.Sprintf(format, args...)}
}

func (ref *referee) act(s *Step, at spacetime.State) error {
	r, holding := ref.Ref(s.Target), ref.Held(at.Event.T) != sim.Nobody
	switch {
	case s.Verb == Fire && s.Vector.IsZero(), s.Verb == Drop && !holding:
		return ref.foul(at, "the player has nothing in hand")
	case s.Verb == Fire || s.Verb == Drop:
	case r == sim.Nobody || (s.Verb == Press && !ref.pressable(r)) || (s.Verb == Lift && (holding || !ref.liftable(r))):
		return ref.foul(at, "the player cannot use %q", s.Target)
	case ref.gap(r, at) > reach*1.01:
		return ref.foul(at, "%q is out of the player's reach", s.Target)
	}
	s.do(ref.World, at)
	return nil
}

func rapidity(a, b Vec4) float64 { return math.Asinh(a.RestFromWorld(b).S.Len()) }

// move checks the tick that starts at a state, and takes the turn if it is one.
func (ref *referee) move(turn *Step, at spacetime.State, span float64) error {
	u, thrust := at.U, ref.thrust(span)
	if turn.Verb == Turn {
		u = spacetime.WithCelerity(turn.Vector)
	}
	noise := 1e-5/ref.C() + 1e-12*u.T*u.T
	if ref.credit = min(ref.credit+ref.thrust(at.Tau-ref.last), 2*thrust); !ref.steered {
		ref.credit = 2 * thrust
	}
	ref.steered, ref.last = true, at.Tau

	solids, low, walks, airborne := ref.solidsNear(at, span), 0.0, ref.Level.Player.Walk, false
	if walks {
		drop, _ := ref.stand(solids)
		low, airborne = ref.waist(drop), drop > ref.Level.Player.Height+2*stickDistance
	}
	before, after := ref.footing.RestFromWorld(at.U), ref.footing.RestFromWorld(u)
	highest := max(min(jumpSpeed/ref.C(), mostVertical), mostClimbing, before.S.Y)
	if airborne {
		highest = ref.falling(before.S.Y, span/2)
	}
	floats := walks && (after.S.Y > highest+noise || after.S.Y < min(before.S.Y, -mostVertical)-noise)
	if walks {
		before, after = level(before), level(after)
	}
	spent, fastest := rapidity(before, after), max(math.Atanh(ref.TopSpeed())+thrust, math.Asinh(before.S.Len()))
	gain := 2*thrust + noise
	if walks && !floats {
		gain += math.Abs(u.S.Y - at.U.S.Y)
	}
	touched, entered := contact(solids, at.U, u, low, span, gain)
	switch {
	case entered != nil:
		return ref.foul(at, "the player goes into %q", entered.ID)
	case touched:
	case spent > ref.credit+noise:
		return ref.foul(at, "the player turns with more than the level's thrust")
	case math.Asinh(after.S.Len()) > fastest+noise:
		return ref.foul(at, "the player passes the level's top speed")
	case floats:
		return ref.foul(at, "the player has nothing to stand on")
	default:
		ref.credit -= spent - noise
	}
	if turn.Verb == Turn {
		turn.do(ref.World, at)
	}
	return nil
}

// contact tells whether a solid is near enough to have changed the velocity from before to after, which then may not
// have grown, relative to it, by more than gain. It also gives a body that the tick would take the player into.
func contact(solids []obstacle, before, after Vec4, low, span, gain float64) (touched bool, entered *sim.Body) {
	squeezed, last := false, Vec4{}
	for _, o := range solids {
		for i := range o.body.Form.Solids {
			for _, point := range [2]Vec3{o.eye, o.eye.Add(Vec3{Y: -low})} {
				s := &o.body.Form.Solids[i]
				away := o.away(s, point)
				surface := o.body.SurfaceU(o.state.U, point.Sub(away))
				from, to := surface.RestFromWorld(before).S, surface.RestFromWorld(after).S
				if away.IsZero() || away.Len() > objects.PlayerRadius+1e-3+1.01*span*(max(from.Len(), to.Len())+gain*before.T) {
					continue
				}
				if gap := o.away(s, point.Plus(span, to)).Len(); o.hit(s, point, to.Scale(span)) <= 1 || gap < min(0.8*objects.PlayerRadius, away.Len()-1e-3*objects.PlayerRadius) {
					entered = o.body
				}
				squeezed, last = squeezed || (last != Vec4{} && last != surface), surface
				touched = touched || (math.Asinh(to.Len()) <= math.Asinh(from.Len())+gain && to.Sub(from).Dot(away.Unit()) >= -gain*before.T)
			}
		}
	}
	if squeezed { // between two that move differently, one of them must give
		return touched, nil
	}
	return touched, entered
}
