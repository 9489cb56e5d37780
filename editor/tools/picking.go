package tools

import (
	"cmp"
	"fmt"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
)

// pickRingRadius is that of the ring round what may be clicked, in a Pen's units.
const pickRingRadius = 18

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
	if !p.takes(c, body) {
		body = p.ringedAtPointer(c, body)
	}

	taken := p.Choose(c, body)
	if !taken && p.onPlace != nil {
		spot, _ := c.SurfaceAtPointer(nil)
		c.View.EndTool()
		c.View.Report(p.onPlace(c, spot.S))
	}
}

func (p *picker) takes(c *Context, body sim.Ref) bool {
	return body != sim.Nobody && c.Run.Object(body) != nil && p.accepts(c.Run.Object(body))
}

// ringedAtPointer is the ringed body whose ring the pointer is in or, with none, the nearest whose shape it is over.
// A switch's shape is more than the cage that is drawn, and a ring shows through a wall. If there is neither, it gives
// the body that it was given.
func (p *picker) ringedAtPointer(c *Context, otherwise sim.Ref) sim.Ref {
	inRing, inShape := sim.Nobody, otherwise
	leastDistance, leastDepth := pickRingRadius*c.PointSize*c.TextScale, math.Inf(1)
	for body := range min(c.PlacedBodies(), MaxGuides) {
		if !p.takes(c, body) || !c.isSelectable(body) {
			continue
		}
		if at, visible := c.project(c.Centre(body)); visible && c.distanceToPointer(at) < leastDistance {
			inRing, leastDistance = body, c.distanceToPointer(at)
		}
		if depth := c.depthInShape(body, c.pointerSightLine()); depth < leastDepth {
			inShape, leastDepth = body, depth
		}
	}
	if inRing != sim.Nobody {
		return inRing
	}
	return inShape
}

func (p *picker) Choose(c *Context, body sim.Ref) bool {
	if !p.takes(c, body) {
		c.View.Report(fmt.Errorf("that will not do. %s", p.Hint()))
		return false
	}

	c.View.EndTool()
	c.View.Report(p.onBody(c, body))
	return true
}

func (p *picker) Draw(c *Context, pen Pen) {
	const arrowWidth = 2

	for body := range min(c.PlacedBodies(), MaxGuides) {
		if p.accepts(c.Run.Object(body)) && c.isSelectable(body) {
			pen.Ring(c.Centre(body), pickRingRadius, overlay.Amber)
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
