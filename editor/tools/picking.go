package tools

import (
	"cmp"
	"fmt"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
)

// A picker is a tool that waits for a click on one of some objects, which it rings. Wiring, aiming and riding are
// made of it.
type picker struct {
	// from is the id of the object from which an arrow points to the pointer. It is "" for a wire's first end.
	from string
	// purpose ends the sentence "Click the ringed object that <from> ...".
	purpose string
	accepts func(object objects.Object) bool
	onBody  func(c *Context, body sim.Ref) error
	// onPlace, if set, takes a click anywhere else.
	onPlace func(c *Context, place Vec3) error
}

func (p *picker) Hint() string {
	return fmt.Sprintf("Click the ringed object that %s %s. Escape cancels.", cmp.Or(p.from, "the wire"), p.purpose)
}

func (*picker) Hover(c *Context) { c.View.Redraw() }
func (*picker) Close(*Context)   {}

func (p *picker) Click(c *Context) {
	body, _ := c.BodyAtPointer()
	if body != sim.Nobody && c.IsGround(body) {
		body = sim.Nobody
	}

	taken := p.Choose(c, body)
	if !taken && p.onPlace != nil {
		spot, _ := c.SurfaceAtPointer(nil)
		c.View.EndTool()
		c.View.Report(p.onPlace(c, spot.S))
	}
}

func (p *picker) Choose(c *Context, body sim.Ref) bool {
	if body == sim.Nobody || c.Run.Object(body) == nil || !p.accepts(c.Run.Object(body)) {
		c.View.Report(fmt.Errorf("that will not do. %s", p.Hint()))
		return false
	}

	c.View.EndTool()
	c.View.Report(p.onBody(c, body))
	return true
}

func (p *picker) Draw(c *Context, pen Pen) {
	const ringRadius, arrowWidth = 18, 2

	for body := range min(c.PlacedBodies(), MaxGuides) {
		if p.accepts(c.Run.Object(body)) && c.isSelectable(body) {
			pen.Ring(c.Centre(body), ringRadius, overlay.Amber)
		}
	}

	from := c.Run.Ref(p.from)
	if from == sim.Nobody {
		return
	}
	if start, visible := c.project(c.Centre(from)); visible {
		pen.List.Arrow(start.X, start.Y, c.Pointer.X, c.Pointer.Y, arrowWidth*pen.Unit, WireColour)
	}
}
