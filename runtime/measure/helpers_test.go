package measure

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// Speeds of light, in m/s.
const (
	defaultC = 10 // in a level that gives none
	realC    = 299792458.0
)

// An outcome is a level that has been run to its end. Its methods fail the test if what they look for is not there.
type outcome struct {
	Report
	t     *testing.T
	world *world.World
}

// runLevel runs a level of some settings, which are lines of YAML, and some objects, each given as what goes between
// its braces.
func runLevel(t *testing.T, settings string, objects ...string) outcome {
	t.Helper()
	return runText(t, settings+"\n"+worldtest.Objects(objects...))
}

// runObjects is runLevel with the default settings.
func runObjects(t *testing.T, objects ...string) outcome {
	t.Helper()
	return runText(t, worldtest.Objects(objects...))
}

func runText(t *testing.T, level string) outcome {
	t.Helper()
	w := worldtest.Run(t, level)
	return outcome{Report: Run(w, w.Metres(w.Level.Duration), spacetime.AtRest), t: t, world: w}
}

// near holds a result to the relative error of 1e-9 that the manual promises.
func (o outcome) near(what string, got, want float64) {
	o.t.Helper()
	worldtest.Near(o.t, what, got, want, 1e-9)
}

func (o outcome) ref(id string) sim.Ref {
	o.t.Helper()
	r, err := o.world.Find(id)
	if err != nil {
		o.t.Fatal(err)
	}
	return r
}

func (o outcome) body(id string) *sim.Body {
	o.t.Helper()
	return o.world.Body(o.ref(id))
}

// stateAt is a body's state at a world time in seconds.
func (o outcome) stateAt(id string, seconds float64) spacetime.State {
	o.t.Helper()
	return o.body(id).Path.At(o.world.Metres(seconds))
}

func (o outcome) frame(name string) spacetime.Vec4 {
	o.t.Helper()
	u, err := Frame(o.world, name)
	if err != nil {
		o.t.Fatal(err)
	}
	return u
}

// inFrame is the same run, reported in the coordinates of a named frame.
func (o outcome) inFrame(name string) outcome {
	o.t.Helper()
	o.Report = Run(o.world, o.world.Metres(o.world.Level.Duration), o.frame(name))
	return o
}

// events lists an object's events of one type.
func (o outcome) events(eventType sim.EventType, object string) []Event {
	var found []Event
	for _, event := range o.Events {
		if event.Type == eventType && event.Object == object {
			found = append(found, event)
		}
	}
	return found
}

// requireEvents is events, of which there must be exactly so many.
func (o outcome) requireEvents(eventType sim.EventType, object string, count int) []Event {
	o.t.Helper()
	events := o.events(eventType, object)
	if len(events) != count {
		o.t.Fatalf("%s has %d %s events, want %d: %+v", object, len(events), eventType, count, events)
	}
	return events
}

func (o outcome) onlyEvent(eventType sim.EventType, object string) Event {
	o.t.Helper()
	return o.requireEvents(eventType, object, 1)[0]
}

// object is a body's state at the end.
func (o outcome) object(id string) Object {
	o.t.Helper()
	i := slices.IndexFunc(o.Objects, func(object Object) bool { return object.ID == id })
	if i < 0 {
		o.t.Fatalf("%s is not among the objects at the end", id)
	}
	return o.Objects[i]
}

// findSight is how an observer sees a body at a world time in seconds, if they do.
func (o outcome) findSight(observer string, seconds float64, id string) (SeenBody, bool) {
	o.t.Helper()
	for _, sight := range Look(o.world, o.ref(observer), o.world.Metres(seconds)).Objects {
		if sight.ID == id {
			return sight, true
		}
	}
	return SeenBody{}, false
}

func (o outcome) sight(observer string, seconds float64, id string) SeenBody {
	o.t.Helper()
	sight, seen := o.findSight(observer, seconds, id)
	if !seen {
		o.t.Fatalf("%s does not see %s at %g s", observer, id, seconds)
	}
	return sight
}

// onlyNumber is the number in a named column of a table that must have one row.
func (o outcome) onlyNumber(table Table, column string) float64 {
	o.t.Helper()
	if len(table.Rows) != 1 {
		o.t.Fatalf("want one row of %v, got %v", table.Columns, table.Rows)
	}
	return table.Rows[0][slices.Index(table.Columns, column)].(float64)
}

func vector(t Triple) spacetime.Vec3 { return spacetime.V(t[0], t[1], t[2]) }

// fourVelocity is an object's, in a level with the default c.
func fourVelocity(object Object) spacetime.Vec4 {
	return spacetime.Moving(vector(object.Velocity).Scale(1.0 / defaultC))
}

// metres and overC write a vector as a level has it.
func metres(v spacetime.Vec3) string { return worldtest.Vector(v, "") }
func overC(v spacetime.Vec3) string  { return worldtest.Vector(v, "c") }

func gamma(beta float64) float64 { return 1 / math.Sqrt((1-beta)*(1+beta)) }

// bondi is Bondi's k: the Doppler factor of what approaches head-on.
func bondi(beta float64) float64 { return math.Sqrt((1 + beta) / (1 - beta)) }

func degrees(radians float64) float64 { return radians * 180 / math.Pi }

func seeded(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }

// randomDirection is a unit vector, spread evenly over the sphere.
func randomDirection(random *rand.Rand) spacetime.Vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
}
