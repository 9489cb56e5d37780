package measure

import (
	"math"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

const realC = 299792458.0

var list = worldtest.Objects

// An outcome is a level that has been run to its end.
type outcome struct {
	*testing.T
	Report
	world *world.World
}

func run(t *testing.T, text string) outcome {
	t.Helper()
	w := worldtest.Run(t, text)
	return outcome{t, Run(w, w.Metres(w.Level.Duration), spacetime.AtRest), w}
}

// near holds a result to the promised 1e-9.
func (o outcome) near(what string, got, want float64) {
	o.Helper()
	worldtest.Near(o, what, got, want, 1e-9)
}

func (o outcome) ref(id string) sim.Ref {
	o.Helper()
	r, err := o.world.Find(id)
	if err != nil {
		o.Fatal(err)
	}
	return r
}

func (o outcome) frame(name string) spacetime.Vec4 {
	o.Helper()
	u, err := Frame(o.world, name)
	if err != nil {
		o.Fatal(err)
	}
	return u
}

func (o outcome) in(frame string) outcome {
	o.Report = Run(o.world, o.world.Metres(o.world.Level.Duration), o.frame(frame))
	return o
}

func (o outcome) all(kind sim.EventType, object string) []Event {
	return slices.DeleteFunc(slices.Clone(o.Events), func(e Event) bool { return e.Type != kind || e.Object != object })
}

// events insists that there are exactly n.
func (o outcome) events(kind sim.EventType, object string, n int) []Event {
	o.Helper()
	events := o.all(kind, object)
	if len(events) != n {
		o.Fatalf("%s has %d %s events, want %d: %+v", object, len(events), kind, n, events)
	}
	return events
}

func (o outcome) one(kind sim.EventType, object string) Event {
	o.Helper()
	return o.events(kind, object, 1)[0]
}

func (o outcome) object(id string) Object {
	o.Helper()
	i := slices.IndexFunc(o.Objects, func(x Object) bool { return x.ID == id })
	if i < 0 {
		o.Fatalf("%s is not among the objects at the end", id)
	}
	return o.Objects[i]
}

func (o outcome) sight(from string, seconds float64, id string) (Sight, bool) {
	for _, s := range Look(o.world, o.ref(from), o.world.Metres(seconds)).Objects {
		if s.ID == id {
			return s, true
		}
	}
	return Sight{}, false
}

func (o outcome) see(from string, seconds float64, id string) Sight {
	o.Helper()
	s, ok := o.sight(from, seconds, id)
	if !ok {
		o.Fatalf("%s does not see %s at %g s", from, id, seconds)
	}
	return s
}

func vector(t Triple) spacetime.Vec3 { return spacetime.V(t[0], t[1], t[2]) }

func gamma(beta float64) float64 { return 1 / math.Sqrt((1-beta)*(1+beta)) }

func bondi(beta float64) float64 { return math.Sqrt((1 + beta) / (1 - beta)) }

func degrees(radians float64) float64 { return radians * 180 / math.Pi }
