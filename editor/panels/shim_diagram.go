package panels

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// diagramTab is the live spacetime diagram.
type diagramTab struct {
	*Dock
	easel  *easel
	worker Worker
	view   diagram.View
	eased  time.Time // zero once the frame is the chosen one
	drawn  drawn
}

// drawn is what the last picture was made from. It never changes.
type drawn struct {
	chosen []sim.Ref
	page   *diagram.Page
	paper  paper
	still  *image.RGBA
}

func newDiagram(d *Dock) tab {
	t := &diagramTab{Dock: d, view: diagram.View{Frame: spacetime.AtRest, Zoom: 1}}
	t.easel = newEasel(t.paint)
	t.easel.tapped, t.easel.dragged, t.easel.scrolled = t.click, t.pan, t.zoom
	axis := d.host.Select([]string{"Along the motion", "Along x", "Along y", "Along z"}, func(i int) { t.view.Axis = i; t.fit(t.view.Whole) })
	bar := container.NewBorder(nil, nil, nil, row(
		d.host.Button("", theme.ZoomFitIcon(), "Fit the part in which things happen. The wheel zooms, and a drag moves the page.", func() { t.fit(false) }),
		d.host.Button("", theme.ViewFullScreenIcon(), "Fit the whole run", func() { t.fit(true) }),
		d.host.Button("", theme.DocumentSaveIcon(), "Save the diagram as SVG or PNG", t.save)), axis)
	return tab{container.NewBorder(bar, nil, nil, nil, t.easel), t.paint}
}

func (t *diagramTab) fit(whole bool) {
	t.view.Whole, t.view.Zoom, t.view.Pan = whole, 1, diagram.Point{}
	t.paint()
}

func (t *diagramTab) pan(by diagram.Point) {
	t.view.Pan = diagram.Point{X: t.view.Pan.X + by.X, Y: t.view.Pan.Y + by.Y}
	t.paint()
}

func (t *diagramTab) zoom(at diagram.Point, notches float64) {
	if page, factor := t.drawn.page, math.Pow(1.2, notches); page != nil && t.view.Zoom*factor > 0.01 && t.view.Zoom*factor < 1e9 {
		t.view.Zoom *= factor
		t.pan(diagram.Point{X: (1 - factor) * (at.X - page.Middle().X - t.view.Pan.X), Y: (1 - factor) * (at.Y - page.Middle().Y - t.view.Pan.Y)})
	}
}

func (t *diagramTab) click(at diagram.Point) {
	page := t.drawn.page
	if page == nil || page.World != t.World {
		return
	}
	if e := page.EventAt(at); e != nil {
		t.picks.add(e)
	} else if r, state := page.LineAt(at); r != sim.Nobody {
		t.picks.add(&sim.Event{Object: r, At: state.Event, Tau: state.Tau})
	} else {
		t.picks.set(nil)
	}
}

// ease brings the frame on the page some of the way to the chosen one, by a boost.
func (t *diagramTab) ease() {
	const settling, near = 0.09, 0.004 // seconds; rapidity
	goal, title := t.frame()
	if t.view.Title = title; t.eased.IsZero() {
		t.eased = time.Now().Add(-time.Second / 60)
	}
	lack := t.view.Frame.RestFromWorld(goal).S
	if rapidity := math.Asinh(lack.Len()); rapidity > near {
		step := rapidity * -math.Expm1(-time.Since(t.eased).Seconds()/settling)
		t.view.Frame, t.eased = spacetime.WithCelerity(t.view.Frame.WorldFromRest(spacetime.WithCelerity(lack.Unit().Scale(math.Sinh(step)))).S), time.Now()
	} else {
		t.view.Frame, t.eased = goal, time.Time{}
	}
}

func (t *diagramTab) paint() {
	if t.World == nil || t.easel.paper.scale == 0 || t.tab != DiagramTab || t.World.Hole != nil {
		return
	}
	t.ease()
	s, view, last, paper, picked := t.Subject, t.view, t.drawn, t.easel.paper, t.Picked()
	view.Size, view.Dark, view.Focus = paper.size, paper.dark, s.World.Body(s.Observer).Path.At(s.now()).Event
	t.worker.Do(func(context.Context) func() {
		var sheet *diagram.Sheet
		if last.page != nil && last.page.World == s.World && slices.Equal(last.chosen, s.Chosen) {
			sheet = last.page.Sheet
		} else {
			sheet = diagram.NewSheet(s.World, s.end(), s.Chosen)
		}
		next := drawn{s.Chosen, sheet.Page(view), paper, last.still}
		if last.page == nil || paper != last.paper || !next.page.Same(last.page) {
			next.still = next.page.Figure().Image(paper.scale)
		}
		picture := &image.RGBA{Pix: slices.Clone(next.still.Pix), Stride: next.still.Stride, Rect: next.still.Rect}
		next.page.Moment(nil, s.Observer, s.now(), picked...).PaintOver(picture, paper.scale)
		return func() {
			t.drawn, t.axis = next, next.page.Along()
			if t.easel.show(picture); !t.eased.IsZero() {
				t.paint()
			}
		}
	})
}

func (t *diagramTab) save() {
	if t.drawn.page == nil || t.drawn.page.World != t.World {
		return
	}
	view, s, picked := t.drawn.page.View, t.Subject, t.Picked()
	grow := printed.size.Y / view.Size.Y
	view.Size, view.Pan, view.Dark = diagram.Point{X: grow * view.Size.X, Y: printed.size.Y}, diagram.Point{X: grow * view.Pan.X, Y: grow * view.Pan.Y}, false
	sheet := t.drawn.page.Sheet
	t.host.Export("diagram", []string{".svg", ".png"}, func(_ context.Context, path string) error {
		page := sheet.Page(view)
		return page.Moment(page.Figure(), s.Observer, s.now(), picked...).Save(path, printed.scale)
	})
}
