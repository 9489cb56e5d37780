// Package lab is the laboratory with no toolkit: a level's runs, and the instruments with which they are studied.
//
// Start at [Lab]. It chooses the view, says what is pointed at and chalked, shows bookmarks, and ties together the
// packages below it, none of which imports it: the timeline, the dock, the bench and, for a student, study. Every rule
// and every wording is in these. A front, such as the editor's Fyne panels or a web page, only shows the models and
// passes on what the user does.
//
// Everything belongs to the front's UI thread. Slow work is done by workers, which come back through Front.Post.
package lab

import (
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/rehearsal"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/lab/timeline"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// A Document is the level that a lab studies. The front calls Lab.Edited after each change to its text or settings.
type Document interface {
	// Plan is the part of the level that can be simulated, and Level is all that could be read.
	Plan() world.Plan
	Level() *objects.Level
	// SetParam tries a value of one parameter, and SetParams replaces all the values that are being tried.
	SetParam(name string, value float64)
	SetParams(set levels.Settings)
	// Selection and Select deal in entries of the level's list of objects.
	Selection() []int
	Select(entries ...int)
	// ReplaceSource replaces the whole text.
	ReplaceSource(label string, source *levels.Source)
}

// A Lab is one window's study of a level.
type Lab struct {
	Front    Front
	View     View
	Timeline *timeline.Timeline
	Dock     *dock.Dock
	Bench    *bench.Bench
	Lesson   *study.Lesson // nil for the level's author

	doc       Document
	mode      Mode
	workers   *worker.Pool
	simulator *labrun.Simulator
	chalking  chalking
	run       *labrun.Run // the newest
	wholeRun  *labrun.Run // the newest that goes to the level's end
	bookmark  int         // the last that was shown, or noBookmark
	start     float64     // the level's, in seconds, as the timeline last heard of it

	modifying    bool // a student has chosen Modify
	seeksVerdict bool // go to the moment of the watched run's verdict, once that is known
}

// New makes a student's lab or, with no session, an author's. Open must be called before anything else.
func New(front Front, session *class.Session) *Lab {
	l := &Lab{Front: front.withDefaults(), View: View{Zoom: 1, givenZoom: 1}, bookmark: noBookmark}
	l.Timeline = timeline.New(l.timeChanged)
	l.workers = worker.NewPool(front.Post, front.Yield)
	l.simulator = labrun.NewSimulator(l.workers, l.simulated)
	l.Dock = dock.New(host{Lab: l}, l.workers)
	l.Bench = bench.New(host{Lab: l})
	if session != nil {
		l.Lesson = study.NewLesson(host{Lab: l}, l.workers, session)
	}
	return l
}

// NewRehearsal is for an author's lab.
func (l *Lab) NewRehearsal() *rehearsal.Rehearsal {
	return rehearsal.New(host{Lab: l}, l.Dock, l.workers)
}

// Open makes a document the one that is studied, and forgets what belonged to the last. Edited must follow.
func (l *Lab) Open(doc Document) {
	l.doc = doc
	l.mode = EditView
	l.View.reset()
	l.bookmark = noBookmark
	l.simulator.Replay = ""
	l.chalking = chalking{}
	l.Bench.Take(bench.NoInstrument)

	l.Dock.Reset()
	l.start = doc.Level().Start
	l.Timeline.SetStart(l.start)
	l.Timeline.ForgetLoop()
	l.Timeline.SetRun(doc.Level().Duration, nil)
	l.Timeline.Seek(l.openingTime())
}

// openingTime is the level's start for a student. Its author begins where the file's positions hold.
func (l *Lab) openingTime() float64 {
	if l.Lesson == nil {
		return 0
	}
	return l.start
}

// Edited follows a change to the document's text or settings.
func (l *Lab) Edited() {
	l.Bench.Edited()
	l.resetLookAhead()
	l.Simulate()
	if l.Lesson != nil {
		l.Lesson.Edited(l.paramValues())
	}
}

// Run is the newest run, which may be a drag's preview. It is nil until the first is done.
func (l *Lab) Run() *labrun.Run { return l.run }

// WholeRun is the newest run that goes to the level's end. It is nil until the first is done.
func (l *Lab) WholeRun() *labrun.Run { return l.wholeRun }

// Simulate starts a whole run of the document.
func (l *Lab) Simulate() { l.simulator.Simulate(l.doc.Plan()) }

// Preview starts a run of what a drag would make of the document. It may stop at the timeline's time.
func (l *Lab) Preview(plan world.Plan) { l.simulator.Preview(plan, l.Timeline.Seconds()) }

// Idle tells whether no run is under way.
func (l *Lab) Idle() bool { return l.simulator.Idle() }

// Watch has the player follow a packed run, or stop following it if they do already.
func (l *Lab) Watch(packedRun string) {
	if l.simulator.Replay == packedRun {
		packedRun = ""
	}
	l.simulator.Replay = packedRun
	l.SetMode(SeenView)
	l.Simulate()

	startsRunning := packedRun != "" && l.Lesson == nil
	l.Timeline.Show(0, startsRunning)
}

// Watching is the packed run that the player follows, or "".
func (l *Lab) Watching() string { return l.simulator.Replay }

// RestoreTime gives the timeline back to the simulated run, held at a time, after it has followed a game.
func (l *Lab) RestoreTime(seconds float64) {
	l.Timeline.Show(seconds, false)
	if l.wholeRun != nil {
		l.Timeline.SetRun(l.wholeRun.Duration, l.wholeRun.EventTimes)
	}
}

// simulated takes the simulator's newest result.
func (l *Lab) simulated(run *labrun.Run) {
	l.run = run
	l.Timeline.SetPace(run.Level.Pace)
	if run.Whole {
		l.wholeRun = run
		if l.start != run.Level.Start {
			l.start = run.Level.Start
			l.Timeline.SetStart(l.start)
		}
		l.Timeline.SetRun(run.Duration, run.EventTimes)
	}

	l.Front.Simulated(run)
	l.seekVerdict(run)
	l.SimulateForViews(l.Timeline.Seconds(), run.Duration)
	l.SyncDock()
}

// timeChanged follows the timeline. While the gate is shut, it puts the time back to the start.
func (l *Lab) timeChanged() {
	seconds, running := l.Timeline.Seconds(), l.Timeline.Running()
	again := func() {
		l.Timeline.Show(seconds, running)
		l.timeChanged()
	}
	showsResults := running || (seconds != 0 && seconds != l.start)
	if showsResults && !l.Reveal(again) {
		l.Timeline.Show(l.start, false)
	}

	l.Front.TimeChanged()
	l.SimulateForViews(l.Timeline.Seconds())
	l.SyncDock()
}

// viewChanged follows a change to what the views or the dock show.
func (l *Lab) viewChanged() {
	l.Front.ViewChanged()
	l.SimulateForViews(l.Timeline.Seconds(), l.Timeline.Duration())
	l.SyncDock()
}

// OpenTab shows one of the dock's tabs, if the gate allows it, or closes the dock.
func (l *Lab) OpenTab(tab dock.Tab) {
	if tab != dock.Closed && !l.Reveal(func() { l.OpenTab(tab) }) {
		return
	}
	l.Dock.Open(tab)
	l.Front.TabChanged()
	l.viewChanged()
}

// SyncDock brings the dock up to date with the selection and the View. It costs little if nothing has changed.
func (l *Lab) SyncDock() {
	if l.wholeRun == nil {
		return
	}
	s := dock.Subject{
		Run:      l.wholeRun,
		Start:    l.Timeline.Start(),
		Seconds:  l.Timeline.Seconds(),
		Observer: l.viewer(l.wholeRun),
		Selected: l.selectedBodies(l.wholeRun),
		Unit:     l.EnergyUnit(),
		Pointed:  sim.Nobody,
	}
	if l.run == l.wholeRun { // a drag's preview may have other bodies
		s.Pointed = l.PointedBody()
	}
	if pulse := l.PointedPulse(); pulse != nil {
		s.Pulse = pulse.ID
	}
	if l.Shows(Marks) {
		s.Marks = l.askedChalk().Marks
	}
	if l.mode == EditView && len(s.Selected) > 0 { // that view has no observer of its own
		s.Observer = s.Selected[0]
	}
	l.Dock.Show(s)
}

// selectedBodies lists the bodies of the selected entries, but for links, which have no worldline to study.
func (l *Lab) selectedBodies(run *labrun.Run) []sim.Ref {
	// The dock draws each on every change of time, so it takes this many entries, and this many bodies of each.
	const most = 50

	var bodies []sim.Ref
	selection := l.doc.Selection()
	for _, entry := range selection[:min(len(selection), most)] {
		ofEntry := run.BodiesOf(entry)
		if len(ofEntry) > 0 && !objects.IsLink(run.Object(ofEntry[0])) {
			bodies = append(bodies, ofEntry[:min(len(ofEntry), most)]...)
		}
	}
	return bodies
}

// SelectedBody is the first body of the first selected entry, or sim.Nobody.
func (l *Lab) SelectedBody() sim.Ref {
	selection := l.doc.Selection()
	if len(selection) == 0 {
		return sim.Nobody
	}
	return l.run.FirstBody(selection[0])
}
