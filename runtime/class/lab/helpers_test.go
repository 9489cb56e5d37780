package lab

import (
	"maps"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// rounding is the relative error that is allowed where a result has a closed form.
const rounding = 1e-9

// flybyLevel has c = 10 m/s, and γ = 1.25 at its default speed of 0.6c. A lamp at the origin flashes at 0 s. The light
// reaches an eye at x = -20 m after 2 s. It reaches a ship, which starts from x = 12 m, after 1.2/(1 - β) s: at 3 s and
// x = 30 m. To one side, a glowing rod of 5 m recedes from the player at the same speed, starting 10 m ahead.
var flybyLevel = `c: 10
duration: 10
params:
  beta: {default: 0.6, min: 0, max: 0.8, step: 0.2, label: Speed, unit: c, open: true}
  spare: {default: 1, min: 1, max: 2, label: Spare}
player: {position: [-10, 0, -30], look: [1, 0, 0], fov: 60}
objects:
  - {id: lamp, kind: emitter, at: [0], wavelength: 500}
  - {id: eye, kind: detector, position: [-20, 0, 0]}
  - {id: ship, kind: detector, position: [12, 0, 0], velocity: ["= beta * c", 0, 0]}
  - id: rod
    kind: mover
    shape: box
    size: [5, 1, 1]
    position: [0, 0, -30]
    velocity: ["= beta * c", 0, 0]
    material: {wavelength: 500}
`

// A testDocument is the least that a front must keep: a text, its settings and a selection.
type testDocument struct {
	t         *testing.T
	lab       *Lab
	plan      world.Plan
	selection []int
}

func (d *testDocument) Plan() world.Plan      { return d.plan }
func (d *testDocument) Level() *objects.Level { return d.plan.Level }
func (d *testDocument) Selection() []int      { return d.selection }

func (d *testDocument) Select(entries ...int) {
	d.selection = entries
	d.lab.SyncDock()
}

func (d *testDocument) SetParam(name string, value float64) {
	set := levels.Settings{}
	maps.Copy(set, d.plan.Settings)
	set[name] = value
	d.SetParams(set)
}

func (d *testDocument) SetParams(set levels.Settings) {
	plan, err := d.plan.WithSettings(set)
	must(d.t, err)
	d.plan = plan
	d.lab.Edited()
}

func (d *testDocument) ReplaceSource(_ string, source *levels.Source) {
	d.plan.Source = source
	d.SetParams(d.plan.Settings)
}

// A testLab is a lab whose front is the test. What the workers post waits until finishWork runs it.
type testLab struct {
	*Lab
	t      *testing.T
	doc    *testDocument
	posted chan func()

	said     string
	reported error
	proceed  func() // agrees to the last confirmation, or is nil if none was asked for
}

func newTestLab(t *testing.T, plan world.Plan, session *class.Session) *testLab {
	const mostWorkers = 8

	l := &testLab{t: t, posted: make(chan func(), mostWorkers)}
	l.Lab = New(Front{
		Post:    func(do func()) { l.posted <- do },
		Say:     func(text string) { l.said = text },
		Report:  func(err error) { l.reported = err },
		Confirm: func(_ caption.Confirmation, proceed func()) { l.proceed = proceed },
	}, session)
	l.doc = &testDocument{t: t, lab: l.Lab, plan: plan}

	l.Open(l.doc)
	l.Edited()
	if session != nil {
		l.BeginLesson()
	}
	l.finishWork()
	return l
}

// authorsLab opens a level that has no format line.
func authorsLab(t *testing.T, text string) *testLab {
	return newTestLab(t, worldtest.Plan(t, text), nil)
}

// studentsLab opens a level for a student who has signed in, and has no files.
func studentsLab(t *testing.T, plan world.Plan) *testLab {
	session, err := class.OpenSession(plan, "", settings.LoadFrom(new(settings.MemoryStore)))
	must(t, err)
	must(t, session.SignIn(class.Student{Name: "Ada"}))
	return newTestLab(t, session.Plan, session)
}

// finishWork is the UI thread, until every worker is idle.
func (l *testLab) finishWork() {
	for !l.workers.Idle() {
		do := <-l.posted
		do()
	}
}

// selectObject selects the object with an id.
func (l *testLab) selectObject(id string) {
	l.doc.Select(l.run.EntryOf(l.run.Ref(id)))
	l.finishWork()
}

// listEvents opens the list of events with a filter.
func (l *testLab) listEvents(filter string) *dock.EventList {
	l.OpenTab(dock.EventsTab)
	l.Dock.Events.SetFilter(filter)
	l.finishWork()
	return l.Dock.Events
}

// pickFirst picks the first event that passes a filter.
func (l *testLab) pickFirst(filter string) {
	l.t.Helper()
	events := l.listEvents(filter)
	if events.Len() == 0 {
		l.t.Fatalf("no event passes %q", filter)
	}
	events.Pick(0)
	l.finishWork()
}

// wantReadings checks that a readout has just some symbols, with their values.
func wantReadings(t *testing.T, read readout.Readout, want map[string]float64) {
	t.Helper()
	if len(read.Readings) != len(want) {
		t.Errorf("got the readings %v, want %v", read, want)
	}
	for _, reading := range read.Readings {
		worldtest.Near(t, read.Of+": "+reading.Symbol, reading.Value, want[reading.Symbol], rounding)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
