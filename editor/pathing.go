package editor

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
)

// pathing takes the points of a journey, on the level plane through the object or, seen edge on, an upright one.
type pathing struct {
	*viewport
	entry int
	start Vec3
	route document.Route
	speed *panels.Field
}

func (v *viewport) drawPath() {
	self, e := v.subjectBody(), v.editor
	if self == sim.Nobody {
		return
	}
	e.timeline.Seek(0) // where legs begin
	p := &pathing{viewport: v, entry: e.doc.Selection()[0], start: v.world.Body(self).Path.At(0).Event.S}
	p.speed = e.Field(func() { v.pathSpeed, p.speed.Value = p.speed.Text, p.speed.Text })
	p.speed.Hold(v.pathSpeed, "")
	loop := widget.NewCheck("Round and round", func(on bool) {
		p.route.Loop = on
		go fyne.Do(e.focusView) // a check takes the keyboard after this call
	})
	v.send(p)
	v.options.Add(panels.NewCard(container.NewHBox(widget.NewLabel("Speed"), panels.AtLeast(80, 0, p.speed), loop,
		&widget.Button{Text: "Finish", Importance: widget.HighImportance, OnTapped: p.finish})))
}

func (p *pathing) hint() string {
	return "Click each point of the path. Click the last or the first again, or press Enter, to finish. Backspace takes a point back, and Escape cancels."
}

func (p *pathing) hover() { p.redraw() }

func (p *pathing) last() Vec3 {
	if n := len(p.route.Points); n > 0 {
		return p.route.Points[n-1]
	}
	return Vec3{}
}

// next is the point under the pointer, from the start. Near the start or the last point, it is that.
func (p *pathing) next() Vec3 {
	optics := p.views()[0].Optics()
	for _, known := range [2]Vec3{p.last(), {}} {
		if x, y, ok := optics.Project(spacetime.Vec4{T: p.now(), S: p.start.Add(known)}); ok && math.Hypot(x-p.at.X, y-p.at.Y) < 12*p.scale() {
			return known
		}
	}
	plane := groundHandle(p.start.Add(p.last()), p.camera.axes())
	if grip, ok := plane.grip(p.sight(p.at)); ok {
		return p.last().Add(p.snapAll(grip, p.gridStep()))
	}
	return p.last()
}

func (p *pathing) click() {
	next, last := p.next(), p.last()
	if next != last {
		p.route.Points = append(p.route.Points, next)
	}
	if p.redraw(); len(p.route.Points) > 0 && (next == last || next.IsZero()) {
		p.finish()
	}
}

func (p *pathing) takeBack() {
	p.route.Points = p.route.Points[:max(len(p.route.Points)-1, 0)]
	p.redraw()
}

func (p *pathing) finish() {
	p.editor.focusView()
	p.route.Speed = p.speed.Text
	if err := p.editor.doc.Follow(p.entry, p.route); err != nil {
		p.editor.Report(err)
	} else {
		p.cancel()
	}
}

func (p *pathing) draw(pen pen) {
	var from Vec3
	for _, to := range append(slices.Clone(p.route.Points), p.next()) {
		pen.arrow(p.start.Add(from), p.start.Add(to), 2.5, overlay.Amber)
		from = to
	}
	level, length := p.editor.doc.Level(), p.next().Sub(p.last()).Len()
	if beta, err := level.Scope().Quantity(p.speed.Text, objects.Speed); err == nil && beta > 0 && length > 0 {
		pen.note(fmt.Sprintf("%.4g m in %s", length, overlay.Seconds(length/(beta*level.C))), overlay.White)
	}
}
