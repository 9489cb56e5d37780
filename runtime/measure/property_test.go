package measure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// sortedByObject orders events in a way that no frame changes.
func sortedByObject(events []Event) []Event {
	return slices.SortedFunc(slices.Values(events), func(a, b Event) int {
		return cmp.Or(
			cmp.Compare(a.Object, b.Object),
			cmp.Compare(a.Type, b.Type),
			cmp.Compare(a.ProperTime, b.ProperTime))
	})
}

// sameInvariants compares what no frame changes about two events.
func sameInvariants(got, want Event) bool {
	return got.Object == want.Object && got.Type == want.Type && got.Other == want.Other &&
		math.Abs(got.ProperTime-want.ProperTime) < 1e-9 &&
		math.Abs(got.Wavelength-want.Wavelength) <= 1e-9*want.Wavelength
}

func TestACopyOfALevelGivesTheSameProperTimesAndVerdict(t *testing.T) {
	typesSeen := map[sim.EventType]int{}
	verdictsSeen := map[string]int{}

	for seed := range uint64(40) {
		original := runText(t, randomLevel(seed, identity))
		want := sortedByObject(original.Events)
		verdictsSeen[original.Verdict]++

		for name, change := range map[string]symmetry{
			"boosted":  {boost: randomDirection(seeded(seed, 4)).Scale(0.8), scale: 1},
			"turned":   {turn: 77, scale: 1},
			"rescaled": {scale: realC / defaultC},
		} {
			changed := runText(t, randomLevel(seed, change))
			got := sortedByObject(changed.Events)
			if len(got) != len(want) || changed.Verdict != original.Verdict {
				t.Errorf("seed %d, %s: %d events and %s; want %d and %s",
					seed, name, len(got), changed.Verdict, len(want), original.Verdict)
				continue
			}
			for i := range want {
				if !sameInvariants(got[i], want[i]) {
					t.Errorf("seed %d, %s: got %+v, want %+v", seed, name, got[i], want[i])
					break
				}
				typesSeen[want[i].Type]++
			}
		}
	}

	if len(typesSeen) < 8 || verdictsSeen["win"] == 0 || verdictsSeen["fail"] == 0 {
		t.Errorf("the levels are too dull to test much: %v, %v", typesSeen, verdictsSeen)
	}
}

// velocityAfterCollision runs a collision of two balls, whose states are given in a frame. It returns the first one's
// four-velocity afterwards, in that frame.
func velocityAfterCollision(t *testing.T, balls []spacetime.State, frame spacetime.Vec4) spacetime.Vec4 {
	var objects []string
	for i, ball := range balls {
		inWorld := spacetime.State{Event: frame.WorldFromRest(ball.Event), U: frame.WorldFromRest(ball.U)}
		objects = append(objects, fmt.Sprintf("id: b%d, kind: mover, size: 2, mass: %d, position: %s, velocity: %s",
			i, 1+2*i, metres(inWorld.Coast(0).Event.S), overC(inWorld.U.Beta())))
	}

	o := runObjects(t, objects...)
	o.onlyEvent(sim.Collide, "b0")
	return frame.RestFromWorld(fourVelocity(o.object("b0")))
}

func TestABoostedCollisionIsTheSameCollision(t *testing.T) {
	for seed := range uint64(100) {
		random := seeded(seed, 5)
		boost := spacetime.Moving(randomDirection(random).Scale(0.8))

		// Left alone, both centres would pass near one event.
		balls := make([]spacetime.State, 2)
		for i := range balls {
			balls[i].Event = spacetime.Vec4{T: 100, S: randomDirection(random).Scale(0.3)}
			balls[i].U = spacetime.Moving(randomDirection(random).Scale(0.9))
		}

		got := velocityAfterCollision(t, balls, boost)
		want := velocityAfterCollision(t, balls, spacetime.AtRest)
		worldtest.Near(t, fmt.Sprint("seed ", seed), got.S.Sub(want.S).Len(), 0, 1e-9)
	}
}

// isScheduled tells whether an event of a random level needs no cause.
func isScheduled(event Event) bool {
	return event.Type == sim.Spawn || event.Type == sim.Emit || (event.Type == sim.Fire && event.Object == "alarm")
}

// canCause tells whether one event of a random level is of the sort that brings another about.
func canCause(cause, effect Event) bool {
	switch effect.Type {
	case sim.Absorb:
		return cause.Type == sim.Spawn && cause.Other == effect.Other
	case sim.Decay:
		return cause.Type == sim.Spawn && cause.Other == effect.Object
	case sim.Detect, sim.Reflect:
		return cause.Type == sim.Emit && cause.Object == effect.Other && cause.Serial == effect.Serial
	case sim.Signal:
		for _, wire := range randomWires {
			if wire.id == effect.Other {
				return cause.Type != sim.Signal && cause.Object == wire.from
			}
		}
		return false
	}
	return cause.Type == sim.Signal && cause.Object == effect.Object
}

func inPastLightCone(cause, effect Event) bool {
	distance := vector(effect.Position).Sub(vector(cause.Position)).Len()
	return defaultC*(effect.T-cause.T) >= distance-1e-9
}

func TestNoEffectPrecedesItsCause(t *testing.T) {
	for seed := range uint64(40) {
		events := runText(t, randomLevel(seed, symmetry{boost: spacetime.V(0.3, 0, -0.7), scale: 1})).Events
		for _, effect := range events {
			explains := func(cause Event) bool { return canCause(cause, effect) && inPastLightCone(cause, effect) }
			if !isScheduled(effect) && !slices.ContainsFunc(events, explains) {
				t.Errorf("seed %d: nothing can have caused %+v", seed, effect)
			}
		}
	}
}

func TestRunningInStepsIsRunningStraight(t *testing.T) {
	for seed := range uint64(10) {
		random := seeded(seed, 6)
		gasLevel := "duration: 5\n" + worldtest.Objects(gasInBox(random, 3, 0.7, 1)...)

		for _, level := range []string{randomLevel(seed, identity), gasLevel} {
			stepped := worldtest.Start(t, worldtest.Plan(t, level))
			end := stepped.Metres(stepped.Level.Duration)
			for now := -20.0; now < end; {
				now = min(now+random.ExpFloat64(), end)
				if err := stepped.Advance(t.Context(), now); err != nil {
					t.Fatal(err)
				}
			}

			if straight := worldtest.Run(t, level); !slices.Equal(stepped.Events, straight.Events) {
				t.Errorf("seed %d: the events differ", seed)
			}
		}
	}
}
