package tools

import (
	"fmt"

	"slowlight/editor/document"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
)

const (
	// pointReach is how near the pointer must be to the first or the last point of a path to mean it, in points.
	pointReach = 12
	pathWidth  = 2.5
)

// Path is the tool that takes the points of an object's journey. They lie on the level plane through the object or,
// where that is seen edge on, on an upright one.
type Path struct {
	// Speed is as the user wrote it, and may be a formula.
	Speed string
	// Loop makes the object go round and round.
	Loop bool

	entry  int
	start  Vec3   // where the object is at world time 0
	points []Vec3 // measured from the start
	frame  writtenFrame
}

// NewPath makes the tool for the first selected object. It returns nil if that is not in the picture.
func NewPath(c *Context, speed string) *Path {
	body := c.SelectedBody()
	if body == sim.Nobody {
		return nil
	}
	return &Path{
		Speed: speed,
		entry: c.Doc.Selection()[0],
		start: c.Run.Body(body).Path.At(0).Event.S,
		frame: motionFrame(c.Run.Body(body), 0),
	}
}

func (p *Path) lastPoint() Vec3 {
	if len(p.points) == 0 {
		return Vec3{}
	}
	return p.points[len(p.points)-1]
}

// nextPoint is the one under the pointer. Near the last point or the start, it is that.
func (p *Path) nextPoint(c *Context) Vec3 {
	last := p.lastPoint()
	for _, known := range []Vec3{last, {}} {
		at, visible := c.project(c.eventNow(p.start.Add(known)))
		if visible && c.distanceToPointer(at) < pointReach*c.PointSize {
			return known
		}
	}

	plane := objectHandleAt(p.start.Add(last), c.Optics.Axes)
	step, ok := plane.grip(c.pointerSightLine())
	if !ok {
		return last
	}
	return last.Add(c.Grid.Snap(step))
}

// Finish gives the object its journey. If that fails, the tool stays active, so that the speed can be mended.
func (p *Path) Finish(c *Context) {
	route := document.Route{Speed: p.Speed, Loop: p.Loop}
	for _, point := range p.points {
		route.Points = append(route.Points, p.frame.fromWorld(point))
	}
	if err := c.Doc.FollowRoute(p.entry, route); err != nil {
		c.View.Report(err)
		return
	}
	c.View.EndTool()
}

func (*Path) Hint() string {
	return "Click each point of the path. Click the last or the first again, or press Enter, to finish. " +
		"Backspace takes a point back, and Escape cancels."
}

func (*Path) Hover(c *Context) { c.View.Redraw() }
func (*Path) Close(*Context)   {}

func (p *Path) Click(c *Context) {
	next, last := p.nextPoint(c), p.lastPoint()
	if next != last {
		p.points = append(p.points, next)
	}
	c.View.Redraw()

	clickedAgain := next == last || next.IsZero()
	if clickedAgain && len(p.points) > 0 {
		p.Finish(c)
	}
}

func (p *Path) TypeKey(c *Context, key Key) {
	switch key {
	case KeyEnter:
		p.Finish(c)
	case KeyBackspace:
		p.points = p.points[:max(len(p.points)-1, 0)]
		c.View.Redraw()
	}
}

func (p *Path) Draw(c *Context, pen Pen) {
	var from Vec3
	for _, to := range p.points {
		pen.Arrow(p.start.Add(from), p.start.Add(to), pathWidth, overlay.Amber)
		from = to
	}
	next := p.nextPoint(c)
	pen.Arrow(p.start.Add(from), p.start.Add(next), pathWidth, overlay.Amber)

	level := c.Doc.Level()
	length := next.Sub(from).Len()
	beta, err := level.Scope().Quantity(p.Speed, quantity.Speed)
	if err == nil && beta > 0 && length > 0 {
		duration := quantity.ShownTime(length / (beta * level.C))
		pen.Note(fmt.Sprintf("%.4g m in %s", length, duration), overlay.White)
	}
}
