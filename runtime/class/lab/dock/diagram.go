package dock

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// DiagramAxes are the directions that can run across the diagram. Their IDs are diagram.Axes.
var DiagramAxes = []caption.Choice{
	{ID: "motion", Label: "Along the motion"},
	{ID: "x", Label: "Along x"},
	{ID: "y", Label: "Along y"},
	{ID: "z", Label: "Along z"},
}

// A Diagram is the live spacetime diagram. Places on it are in the units of its Canvas.
type Diagram struct {
	// Painted is given each new picture.
	Painted func(*image.RGBA)
	// Drawn, if set, is given geometry in its place: the page, which is the same pointer while only time passes, and
	// what lies over that at this moment.
	Drawn func(page, moment *diagram.Figure)

	dock   *Dock
	worker *worker.Worker
	canvas Canvas
	view   diagram.View
	last   diagramLayout
	// lastEased is when the page's frame last moved towards the chosen one. It is zero once it has arrived.
	lastEased time.Time
}

// A diagramLayout is the part of a picture that stays while time passes.
type diagramLayout struct {
	subject    Subject
	page       *diagram.Page
	canvas     Canvas
	figure     *diagram.Figure
	background *image.RGBA // the figure, once it has been painted
}

// isOf tells whether the layout shows a run.
func (l diagramLayout) isOf(run *labrun.Run) bool { return l.page != nil && l.page.World == run.World }

func newDiagram(dock *Dock, workers *worker.Pool) *Diagram {
	return &Diagram{
		Painted: func(*image.RGBA) {},
		dock:    dock,
		worker:  workers.NewWorker(),
		view:    diagram.View{Frame: spacetime.AtRest, Zoom: 1},
	}
}

// SetCanvas says where the diagram is shown.
func (d *Diagram) SetCanvas(canvas Canvas) {
	d.canvas = canvas
	d.paint()
}

// ChooseAxis takes the ID of one of DiagramAxes.
func (d *Diagram) ChooseAxis(id string) {
	d.view.Axis = max(slices.Index(diagram.Axes, id), 0)
	d.Fit(d.view.Whole)
}

// Fit undoes zooming and panning. It shows the whole run, or only the part in which things happen.
func (d *Diagram) Fit(wholeRun bool) {
	d.view.Whole = wholeRun
	d.view.Zoom = 1
	d.view.Pan = diagram.Point{}
	d.paint()
}

// Pan moves the picture.
func (d *Diagram) Pan(by diagram.Point) {
	d.view.Pan.X += by.X
	d.view.Pan.Y += by.Y
	d.paint()
}

// Zoom magnifies by some notches of a wheel, and keeps one place still.
func (d *Diagram) Zoom(at diagram.Point, notches float64) {
	const perNotch, leastZoom, mostZoom = 1.2, 0.01, 1e9

	factor := math.Pow(perNotch, notches)
	zoom := d.view.Zoom * factor
	if d.last.page == nil || zoom <= leastZoom || zoom >= mostZoom {
		return
	}
	d.view.Zoom = zoom

	middle := d.last.page.Middle()
	d.Pan(diagram.Point{
		X: (1 - factor) * (at.X - middle.X - d.view.Pan.X),
		Y: (1 - factor) * (at.Y - middle.Y - d.view.Pan.Y),
	})
}

// Click picks the event at a place, or else a point of the worldline there. With neither, it clears the picks.
func (d *Diagram) Click(at diagram.Point) {
	if !d.last.isOf(d.dock.subject.Run) {
		return
	}
	if event := d.last.page.EventAt(at); event != nil {
		d.dock.pickEvent(event)
		return
	}
	if body, state := d.last.page.LineAt(at); body != sim.Nobody {
		d.dock.pickEvent(&sim.Event{Object: body, At: state.Event, Tau: state.Tau})
		return
	}
	d.dock.ClearPicks()
}

// ease boosts the page's frame some of the way to the chosen one, so that the eye can follow the change.
func (d *Diagram) ease(goal spacetime.Vec4) {
	const (
		decaySeconds = 0.09  // in which the remaining rapidity falls by a factor of e
		arrived      = 0.004 // the rapidity at which the rest of the way is taken at once
		firstStep    = time.Second / 60
	)

	remaining := d.view.Frame.RestFromWorld(goal).S // the goal's celerity in the page's frame
	rapidity := math.Asinh(remaining.Len())
	if !(rapidity > arrived) {
		d.view.Frame = goal
		d.lastEased = time.Time{}
		return
	}

	elapsed := firstStep
	if !d.lastEased.IsZero() {
		elapsed = time.Since(d.lastEased)
	}
	stepRapidity := rapidity * -math.Expm1(-elapsed.Seconds()/decaySeconds)
	stepRest := spacetime.WithCelerity(remaining.Unit().Scale(math.Sinh(stepRapidity)))
	d.view.Frame = spacetime.WithCelerity(d.view.Frame.WorldFromRest(stepRest).S)
	d.lastEased = time.Now()
}

// paint makes a new picture off the UI thread, and goes on doing so until the frame has arrived.
func (d *Diagram) paint() {
	dock := d.dock
	if dock.subject.Run == nil || dock.tab != DiagramTab || !dock.TabAvailable() || d.canvas.Scale == 0 {
		return
	}
	frame := dock.frame()
	d.view.Title = frame.Title()
	d.ease(frame.Velocity)

	subject, picked := dock.subject, dock.PickedEvents()
	last, canvas := d.last, d.canvas
	view := d.view
	view.Size = canvas.Size
	view.Dark = canvas.Dark
	view.Focus = subject.Run.Body(subject.Observer).Path.At(subject.now()).Event

	drawn := d.Drawn
	d.worker.Do(func(context.Context) func() {
		layout := last.update(subject, view, canvas)
		moment := layout.page.Over(layout.figure, subject.moment(picked))
		show := func() { drawn(layout.figure, moment) }
		if drawn == nil {
			picture := layout.paint(moment)
			show = func() { d.Painted(picture) }
		}

		return func() {
			d.last = layout
			dock.axis = layout.page.Along()
			show()
			if !d.lastEased.IsZero() {
				d.paint()
			}
		}
	})
}

// hasSheetOf tells whether another subject of the same run has the same lines, dots and labels.
func (s Subject) hasSheetOf(other Subject) bool {
	return s.Start == other.Start && slices.Equal(s.Selected, other.Selected) && slices.Equal(s.Marks, other.Marks)
}

func (s Subject) moment(picked []spacetime.Vec4) diagram.Moment {
	return diagram.Moment{Observer: s.Observer, T: s.now(), Picked: picked}
}

// update lays a subject out, and reuses what it can of this layout.
func (l diagramLayout) update(s Subject, view diagram.View, canvas Canvas) diagramLayout {
	var sheet *diagram.Sheet
	if l.isOf(s.Run) && s.hasSheetOf(l.subject) {
		sheet = l.page.Sheet
	} else {
		sheet = diagram.NewSheet(s.Run.World, s.Run.Metres(s.Start), s.Run.End(), s.Selected)
		sheet.Label(s.Marks)
	}

	next := l
	next.subject = s
	next.page = sheet.Page(view)
	next.canvas = canvas
	if l.page == nil || canvas != l.canvas || !next.page.Same(l.page) {
		next.figure = next.page.Figure()
		next.background = nil
	}
	return next
}

// paint makes a picture of the layout with a figure over it, and keeps the background for the next.
func (l *diagramLayout) paint(over *diagram.Figure) *image.RGBA {
	if l.background == nil {
		l.background = l.figure.Image(l.canvas.Scale)
	}
	picture := cloneImage(l.background)
	over.PaintOver(picture, l.canvas.Scale)
	return picture
}

func cloneImage(picture *image.RGBA) *image.RGBA {
	return &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
}

// Shown is the page that was last laid out, or nil.
func (d *Diagram) Shown() *diagram.Page { return d.last.page }

// Printed returns a function that draws the diagram as it is now, for saving. That may be called on any goroutine. It
// is nil while the diagram is not yet painted.
func (d *Diagram) Printed(paper Paper) func() *diagram.Figure {
	if !d.last.isOf(d.dock.subject.Run) {
		return nil
	}
	subject, picked := d.dock.subject, d.dock.PickedEvents()
	page := d.Shown()

	return func() *diagram.Figure {
		return page.Resized(paper.sizeFor(page.Size)).FigureAt(subject.moment(picked))
	}
}
