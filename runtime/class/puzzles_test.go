package class_test

import (
	"math"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

func replayVerdict(t *testing.T, plan world.Plan, packedRun string) (objects.Verdict, error) {
	marker := class.Marker{Plan: plan}
	_, verdict, err := marker.Judge(t.Context(), packedRun, plan.Settings)
	return verdict, err
}

func TestTheFirstStepsCanBeWalked(t *testing.T) {
	target := spacetime.V(0, 5.8, -32)

	b, verdict := playLevel(t, classtest.BuiltinPlan(t, "first-steps", nil), 0.02, func(b *bot) {
		b.goNorth(0.3, -9)
		b.press(useKey, 0)
		b.goNorth(0.3, -18)
		b.press(useKey, 0)
		b.waitUntil(b.Seconds(b.Now) + 1)
		b.step(pilot.Input{Fire: true, Look: target.Sub(b.position())})
		b.goNorth(0.9, -130)
	})
	if verdict != objects.Win {
		t.Errorf("it ends at %v", b.state.Event)
	}
}

func TestAHundredOrbsSlowLight(t *testing.T) {
	const firstC, keptPerOrb, orbs = 40, 0.982, 100

	plan := classtest.BuiltinPlan(t, "orbs", nil)
	b, verdict := playLevel(t, plan, 0.05, func(b *bot) {
		b.goTo(1, 0, 14)
		b.goTo(1, 0, -41)
		b.goTo(1, -14, -41)
		b.goTo(1, -14, 14)
		for i := 15.0; i >= 0; i-- { // round the arc that joins the outer rows
			b.goTo(1, 13*math.Cos(i*math.Pi/15), 15+5*math.Sin(i*math.Pi/15))
		}
		b.goTo(1, 14, 13)
		b.goTo(1, 14, -41)
	})
	if verdict != objects.Win {
		t.Fatalf("%d orbs", b.Body(objects.PlayerRef).StatusNow())
	}

	worldtest.Near(t, "the speed of light", b.C(), firstC*math.Pow(keptPerOrb, orbs), 1e-12)
	worldtest.Near(t, "a walk, in m/s", b.TopSpeed()*b.C(), 6, 1e-12)
	if replayed, err := replayVerdict(t, plan, b.Recording.Pack(firstC)); replayed != objects.Win {
		t.Errorf("replayed: %v, %v", replayed, err)
	}
}
