package panels

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/world"
)

// A Subject is what a dock looks at.
type Subject struct {
	Plan              world.Plan
	World             *world.World // run to its end, and never again
	Seconds, Duration float64
	Observer          sim.Ref
	Chosen            []sim.Ref
}

func (s *Subject) now() float64 { return s.World.Metres(s.Seconds) }
func (s *Subject) end() float64 { return max(min(s.World.Metres(s.Duration), s.World.Now), 0) }

// A Tab is one of a dock's panels.
type Tab int

const (
	Closed Tab = iota
	DiagramTab
	EventsTab
	PlotTab
)

// A Dock has the spacetime diagram, the table of events and the plot. They share a frame, and the events that are picked.
type Dock struct {
	Panel fyne.CanvasObject
	// Chose is told of a body that the user has clicked, with the world time there. Changed is told of a new frame or pick.
	Chose   func(r sim.Ref, seconds float64)
	Changed func()
	// Slides, if set, tells which parameters may be swept.
	Slides func(*objects.Param) bool

	Subject
	host   *Host
	tab    Tab
	tabs   [PlotTab + 1]tab
	frames *widget.Select
	speed  *widget.Slider
	picks  picks

	frameID string         // an object's, in whose frame of the moment things are measured
	boost   spacetime.Vec4 // with no object; zero until a frame is chosen
	axis    spacetime.Vec3 // of the diagram
}

type tab struct {
	panel fyne.CanvasObject
	sync  func()
}

const worldFrame = "World frame"

// NewDock is closed.
func NewDock(h *Host) *Dock {
	d := &Dock{host: h, speed: widget.NewSlider(-0.99, 0.99), axis: spacetime.Axis(0)}
	d.picks = picks{dock: d, reading: Paragraph("")}
	d.frames = h.Select(nil, func(i int) {
		if i == 0 {
			d.SetFrame("", spacetime.AtRest)
		} else if i > 0 {
			d.SetFrame(d.candidates()[i-1], spacetime.Vec4{})
		}
	})
	d.speed.Step, d.speed.Value = 0.01, 0
	d.speed.OnChanged = func(beta float64) { d.SetFrame("", spacetime.Moving(d.axis.Scale(math.Round(100*beta)/100))) }
	d.speed.OnChangeEnded = func(float64) { h.Done() }
	d.tabs = [...]tab{{container.NewStack(), func() {}}, newDiagram(d), newEvents(d), newPlot(d)}
	pages := container.NewStack()
	for _, t := range d.tabs {
		t.panel.Hide()
		pages.Add(t.panel)
	}
	d.Panel = container.NewBorder(
		container.NewGridWithColumns(2, d.frames, container.NewBorder(nil, nil, widget.NewLabel("β"), nil, d.speed)), AtLeast(200, 46, container.NewVScroll(d.picks.reading)), nil, nil, pages)
	d.Panel.Hide()
	return d
}

// Tab is the one that shows.
func (d *Dock) Tab() Tab { return d.tab }

// Open shows a tab. The caller then lays the window out again.
func (d *Dock) Open(t Tab) {
	d.tabs[d.tab].panel.Hide()
	d.tabs[t].panel.Show()
	if d.tab = t; t == Closed {
		d.Panel.Hide()
	} else {
		d.Panel.Show()
	}
	d.sync()
}

// Show costs nothing if the subject is the same.
func (d *Dock) Show(s Subject) {
	same := s.World == d.World && s.Seconds == d.Seconds && s.Observer == d.Observer && slices.Equal(s.Chosen, d.Chosen)
	if d.Subject = s; !same {
		d.sync()
	}
}

// SetFrame chooses an object's frame of the moment or, with no id, a four-velocity's. With neither it chooses none.
func (d *Dock) SetFrame(id string, boost spacetime.Vec4) {
	d.frameID, d.boost = id, boost
	d.sync()
	d.Changed()
}

// FrameID is the object whose frame is chosen, or "".
func (d *Dock) FrameID() string { return d.frameID }

// Frame is the chosen frame in a world at a time in metres, with a name to go before "frame"; zero if none is chosen.
func (d *Dock) Frame(w *world.World, t float64) (spacetime.Vec4, string) {
	switch r := w.Ref(d.frameID); {
	case w.Hole != nil:
		return spacetime.AtRest, "the world"
	case r != sim.Nobody:
		return w.Body(r).Path.At(t).U, d.frameID + "'s"
	case d.boost.S.IsZero():
		return d.boost, "the world"
	}
	return d.boost, "a " + overlay.Fraction(d.boost.Beta().Len())
}

// frame is the one that the tabs use.
func (d *Dock) frame() (spacetime.Vec4, string) {
	u, name := d.Frame(d.World, d.now())
	if u.T == 0 {
		u = spacetime.AtRest
	}
	return u, "In " + name + " frame"
}

// candidates is the ids whose frames are offered: the chosen, and some that move.
func (d *Dock) candidates() (ids []string) {
	const most, mostSearched = 16, 2000
	if d.World.Hole != nil {
		return nil
	}
	offer := func(r sim.Ref) {
		if o := d.World.Object(r); o != nil && len(ids) < most && o.Kind().Name != "wire" && !slices.Contains(ids, o.Base().ID) {
			ids = append(ids, o.Base().ID)
		}
	}
	for _, r := range d.Chosen[:min(len(d.Chosen), 3)] {
		offer(r)
	}
	offer(objects.PlayerRef)
	for r := range sim.Ref(min(len(d.World.Level.Objects)+1, mostSearched)) {
		if state, steady := d.World.Body(r).Path.Steady(); d.World.Body(r).Ride == nil && (!steady || !state.U.S.IsZero()) {
			offer(r)
		}
	}
	return ids
}

func (d *Dock) sync() {
	if d.tab == Closed || d.World == nil {
		return
	}
	u, _ := d.frame()
	options, selected := []string{worldFrame}, worldFrame
	for _, id := range d.candidates() {
		options = append(options, id+"'s frame")
	}
	if d.World.Ref(d.frameID) != sim.Nobody {
		selected = d.frameID + "'s frame"
	} else if !u.S.IsZero() {
		selected = "Frame at " + overlay.Fraction(u.Beta().Len())
	}
	Offer(d.frames, options, selected)
	if beta := u.Beta().Dot(d.axis); math.Abs(beta-d.speed.Value) > 1e-9 {
		d.speed.Value = min(max(beta, d.speed.Min), d.speed.Max)
		d.speed.Refresh()
	}
	if d.picks.sync(); d.World.Hole != nil {
		Write(d.picks.reading, "Near a black hole there are no frames, intervals or Minkowski diagram. Times and places are Schwarzschild's.")
	}
	if shown := d.tab != DiagramTab || d.World.Hole == nil; shown != d.tabs[d.tab].panel.Visible() {
		map[bool]func(){true: d.tabs[d.tab].panel.Show, false: d.tabs[d.tab].panel.Hide}[shown]()
	}
	d.tabs[d.tab].sync()
}

// Picked is the one or two events that the user has clicked, while the dock is open.
func (d *Dock) Picked() (events []spacetime.Vec4) {
	for i := 0; i < len(d.picks.events) && d.tab != Closed; i++ {
		events = append(events, d.picks.events[i].At)
	}
	return events
}
