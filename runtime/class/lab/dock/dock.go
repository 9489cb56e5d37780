// Package dock has the instruments that lie beside a lab's picture: the spacetime diagram, the list of events, the plot
// and the energy-momentum diagram. Start at [Dock].
package dock

import (
	"slices"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Tab is one of the dock's instruments.
type Tab int

// The dock shows one tab at a time, or none.
const (
	Closed Tab = iota
	DiagramTab
	EventsTab
	PlotTab
	EnergyTab
)

var tabCaptions = map[Tab]caption.Caption{
	DiagramTab: {Label: "Diagram", Help: "The spacetime diagram, in any frame"},
	EventsTab:  {Label: "Events", Help: "The table of events"},
	PlotTab:    {Label: "Plot", Help: "Plot a quantity against time or a parameter"},
	EnergyTab:  {Label: "Energy", Help: "The energy-momentum diagram, with totals and the invariant mass"},
}

// Caption names the button that opens the tab.
func (t Tab) Caption() caption.Caption { return tabCaptions[t] }

// A Host is what a dock needs of its lab.
type Host interface {
	Say(text string)
	Report(err error)
	// ViewChanged follows a change to the frame, the picks or the sum.
	ViewChanged()
	// Selection and Select deal in entries of the level's list of objects.
	Selection() []int
	Select(entries ...int)
	// PointedID names the selected body that is read, and ReadID that or a pulse. ChooseBody changes them.
	PointedID() string
	ReadID() string
	ChooseBody(id string)
	// GoTo chooses a world time.
	GoTo(seconds float64)
	MaySet(param *objects.Param) bool
}

// A Dock has the spacetime diagram, the list of events, the plot and the energy-momentum diagram. They share a frame,
// and the picked events.
type Dock struct {
	// Changed tells the dock's own panel to show it again.
	Changed func()

	Diagram *Diagram
	Events  *EventList
	Plot    *Plot
	Energy  *Energy

	host    Host
	tab     Tab
	subject Subject
	picks   picks
	// ticked has the ids that the user has put into the sum, or is nil.
	ticked []string
	// selection has the entries that were selected when the dock last heard.
	selection []int

	frameID string         // names the body whose frame is chosen, or is ""
	boost   spacetime.Vec4 // the chosen four-velocity if there is no frameID; zero if no frame is chosen
	axis    spacetime.Vec3 // the direction that runs across the diagram

	moving   []string    // what movingFrames last found
	movingIn *labrun.Run // and in which run
}

// A Subject is what the dock looks at.
type Subject struct {
	Run            *labrun.Run // a whole one, or nil until the first is done
	Start, Seconds float64     // the timeline's first time, and its chosen one
	Observer       sim.Ref
	Selected       []sim.Ref
	Marks          []lesson.Mark // those that the level asks for, while they are shown

	Unit quantity.EnergyUnit
	// Pointed is the selected body that is read, or sim.Nobody. Pulse is the id of a pulse that is read instead, or "".
	Pointed sim.Ref
	Pulse   string

	sum []string // as SumIDs gives it
}

// now is the chosen world time, in metres.
func (s Subject) now() float64 { return s.Run.Metres(s.Seconds) }

func (s Subject) equal(other Subject) bool {
	return s.Run == other.Run && s.Start == other.Start && s.Seconds == other.Seconds &&
		s.Observer == other.Observer && s.Unit == other.Unit && s.Pointed == other.Pointed && s.Pulse == other.Pulse &&
		slices.Equal(s.Marks, other.Marks) && slices.Equal(s.Selected, other.Selected) && slices.Equal(s.sum, other.sum)
}

// New makes a dock that is closed.
func New(host Host, workers *worker.Pool) *Dock {
	d := &Dock{Changed: doNothing, host: host, axis: spacetime.Axis(0)}
	d.Diagram = newDiagram(d, workers)
	d.Events = newEventList(d, workers)
	d.Plot = newPlot(d, workers)
	d.Energy = newEnergy(d, workers)
	return d
}

// Tab is the one that is open.
func (d *Dock) Tab() Tab { return d.tab }

// Run is the one that the dock shows, or nil.
func (d *Dock) Run() *labrun.Run { return d.subject.Run }

// Ready tells whether the dock is open and has a run. The frames and the picks can be asked for only then.
func (d *Dock) Ready() bool { return d.tab != Closed && d.subject.Run != nil }

// TabAvailable tells whether the open tab has a meaning: near a black hole there is no diagram of either kind.
func (d *Dock) TabAvailable() bool {
	switch {
	case d.subject.Run == nil:
		return true
	case d.tab == EnergyTab:
		return d.Run().HasFourMomenta()
	}
	return d.tab != DiagramTab || d.Run().Hole == nil
}

// Open shows a tab, or closes the dock. A front calls the lab's OpenTab, which keeps to the gate.
func (d *Dock) Open(tab Tab) {
	d.tab = tab
	d.sync()
	if !d.Ready() {
		d.Changed()
	}
}

// Reset forgets the frame and the sum, which belong to one level.
func (d *Dock) Reset() {
	d.ticked = nil
	d.SetFrame("", spacetime.Vec4{})
}

// Show brings the dock up to date. It costs little if nothing has changed.
func (d *Dock) Show(s Subject) {
	d.followSelection(d.host.Selection())
	s.sum = d.SumIDs(s.Run)
	if !s.equal(d.subject) {
		d.subject = s
		d.sync()
	}
}

// sync brings the open tab up to date.
func (d *Dock) sync() {
	if !d.Ready() {
		return
	}
	d.picks.findIn(d.subject.Run)
	d.Changed()

	switch d.tab {
	case DiagramTab:
		d.Diagram.paint()
	case EventsTab:
		d.Events.sync()
	case PlotTab:
		d.Plot.sync()
	case EnergyTab:
		d.Energy.sync()
	}
}

func doNothing() {}

// firstFew is the start of a list, with at most so many items.
func firstFew[T any](list []T, most int) []T { return list[:min(len(list), most)] }
