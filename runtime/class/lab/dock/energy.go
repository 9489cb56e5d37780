package dock

import (
	"context"
	"image"
	"slices"

	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/spacetime"
)

// EnergyPages are the ways to draw the energy-momentum diagram. Their IDs are lesson.MomentumPages.
var EnergyPages = append(slices.Clip(DiagramAxes),
	caption.Choice{ID: lesson.MomentumPlane, Label: "Momenta in their plane"})

// Energy is the dock's tab of particles at the timeline's world time: their energy-momentum diagram or else their
// table, and the totals of the sum.
type Energy struct {
	// Changed tells the tab's own panel to show it again. Painted is given each new picture.
	Changed func()
	Painted func(*image.RGBA)
	// Drawn, if set, is given geometry in place of each picture.
	Drawn func(*diagram.Figure)

	dock       *Dock
	worker     *worker.Worker
	canvas     Canvas
	along      string // the ID of one of the EnergyPages
	showsTable bool

	shown energyResult
}

// An energyResult is all that the tab shows of one moment.
type energyResult struct {
	gauge  readout.Gauge
	rows   []measure.Term
	isInto map[*measure.Particle]bool // the terms of a sum that has been chosen
	totals readout.Readout
	page   *diagram.MomentumPage // nil until the first is done
}

func newEnergy(dock *Dock, workers *worker.Pool) *Energy {
	return &Energy{
		Changed: doNothing,
		Painted: func(*image.RGBA) {},
		dock:    dock,
		worker:  workers.NewWorker(),
		along:   EnergyPages[0].ID,
	}
}

// SetCanvas says where the diagram is shown.
func (e *Energy) SetCanvas(canvas Canvas) {
	e.canvas = canvas
	e.sync()
}

// Page is the one of the EnergyPages that is chosen.
func (e *Energy) Page() caption.Choice {
	return EnergyPages[max(slices.Index(lesson.MomentumPages, e.along), 0)]
}

// ChoosePage takes the ID of one of the EnergyPages, and shows the diagram.
func (e *Energy) ChoosePage(id string) {
	e.along, e.showsTable = id, false
	e.sync()
}

// ShowsTable tells whether the table is in the diagram's place.
func (e *Energy) ShowsTable() bool { return e.showsTable }

// ToggleTable goes from the diagram to the table, or back.
func (e *Energy) ToggleTable() {
	e.showsTable = !e.showsTable
	e.sync()
}

// sync works the tab out afresh, off the UI thread.
func (e *Energy) sync() {
	dock := e.dock
	if !dock.Ready() || dock.tab != EnergyTab || !dock.TabAvailable() {
		return
	}
	e.Changed()

	subject, g, canvas, drawn := dock.subject, dock.gauge(), e.canvas, e.Drawn
	isDrawn := canvas.Scale != 0 && !e.showsTable
	view := diagram.MomentumView{
		Frame: g.Frame.Velocity,
		Title: g.Frame.Title() + ", at world time " + quantity.ShownTime(subject.Seconds),
		Along: e.along,
		Unit:  g.Unit,
		Size:  canvas.Size,
		Dark:  canvas.Dark,
		Bold:  dock.host.ReadID(),
	}

	e.worker.Do(func(context.Context) func() {
		result := measureEnergy(subject, g, view)
		show := doNothing
		if isDrawn && drawn != nil {
			figure := result.page.Figure()
			show = func() { drawn(figure) }
		} else if isDrawn {
			picture := result.page.Figure().Image(canvas.Scale)
			show = func() { e.Painted(picture) }
		}

		axis := result.page.Motion(spacetime.AtRest)
		return func() {
			e.shown = result
			dock.axis = axis
			show()
			e.Changed()
			dock.Changed()
		}
	})
}

func measureEnergy(s Subject, g readout.Gauge, view diagram.MomentumView) energyResult {
	particles := s.Run.Particles
	momenta := diagram.NewMomenta(particles, s.sum, s.now(), s.Run.End(), s.Run.Level.C)
	result := energyResult{gauge: g, rows: particles.Present(s.now()), page: momenta.Page(view)}
	if momenta.Now != nil {
		result.totals = g.OfSum(momenta.Now, s.Seconds)
	}
	if s.sum != nil {
		result.isInto = map[*measure.Particle]bool{}
		for _, term := range momenta.Now {
			result.isInto[term.Particle] = true
		}
	}
	return result
}

// text is what the dock says below the tab.
func (e *Energy) text() string {
	switch {
	case !e.dock.Run().HasEnergy():
		return "Nothing here has an energy or a momentum. That takes a mass, or an emitter with an energy."
	case e.shown.page == nil:
		return ""
	case e.shown.totals.Empty():
		return "There is nothing to add up at this time."
	}
	return e.shown.totals.String()
}

// Shown is the page that was last laid out, or nil.
func (e *Energy) Shown() *diagram.MomentumPage { return e.shown.page }

// Totals are those of the sum, as they are shown.
func (e *Energy) Totals() readout.Readout { return e.shown.totals }

// Click points at the particle whose arrow ends at a place of the diagram, if there is one.
func (e *Energy) Click(at diagram.Point) {
	if e.shown.page == nil {
		return
	}
	if particle := e.shown.page.ParticleAt(at); particle != nil {
		e.dock.SetTicked(e.dock.subject.sum) // or the sum would end with the selection that it may be
		e.dock.host.ChooseBody(particle.ID)
	}
}

// Printed returns a function that draws the diagram as it is now, for saving. That may be called on any goroutine. It
// is nil while there is none yet.
func (e *Energy) Printed(paper Paper) func() *diagram.Figure {
	page := e.Shown()
	if page == nil {
		return nil
	}
	view := page.MomentumView
	view.Size, view.Dark = paper.sizeFor(diagram.Point{X: 4, Y: 3}), false
	return func() *diagram.Figure { return page.Page(view).Figure() }
}
