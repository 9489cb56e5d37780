package tools

import (
	"fmt"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
)

const (
	// heightSteps is how many times finer than the grid a height snaps, so that things sit on any surface.
	heightSteps = 50
	// leastHeight is how far above its surface a small thing is placed, in metres. It is the height of the centre of
	// a metre's cube, so that what one of them sends meets the others.
	leastHeight = 0.5
)

// Placing is the tool that adds an object or an assembly. A preview of that follows the pointer until a click.
type Placing struct {
	kind     *objects.Kind // nil for an assembly
	assembly document.Assembly

	trial     *document.Document // has the new objects at the origin, and selected
	previewed document.Gesture
}

// PlaceKind makes the tool that adds one object. It fails if the level cannot take one.
func PlaceKind(doc *document.Document, kind *objects.Kind) (*Placing, error) {
	p := &Placing{kind: kind, trial: doc.Trial()}
	return p, p.addTo(p.trial, document.Gesture{})
}

// PlaceAssembly makes the tool that adds an assembly. It fails if the level cannot take it.
func PlaceAssembly(doc *document.Document, assembly document.Assembly) (*Placing, error) {
	p := &Placing{assembly: assembly, trial: doc.Trial()}
	return p, p.addTo(p.trial, document.Gesture{})
}

// Kind is that of the object to be placed, or nil for an assembly.
func (p *Placing) Kind() *objects.Kind { return p.kind }

// addTo adds the objects where a move from the origin would take them.
func (p *Placing) addTo(doc *document.Document, move document.Gesture) error {
	if p.kind == nil {
		return doc.Place(p.assembly, move.Change)
	}
	return doc.Add(p.kind, move.Change, move.On)
}

// moveToPointer is the move from the origin to the surface under the pointer, or to the top of a carrier there.
func (p *Placing) moveToPointer(c *Context) document.Gesture {
	spot, under := c.SurfaceAtPointer(p.trial.SelectionWithRiders())
	grid := c.Grid
	move := document.Gesture{
		Key: Move.fieldKey(),
		Change: spacetime.V(
			grid.snapNumber(spot.S.X, grid.Step),
			grid.snapNumber(spot.S.Y, grid.Step/heightSteps),
			grid.snapNumber(spot.S.Z, grid.Step),
		),
	}
	if p.kind == nil {
		return move
	}

	placed := p.trial.Object(p.trial.Selection()[0]).Base()
	if under != sim.Nobody && travels(c, under) && takesDropped(c, under) {
		move.Change = seatOn(c, under, spot, placed)
		move.On = c.Run.Body(under).ID
		return move
	}
	move.Change.Y += max(placed.Form().HalfBounds().Y, leastHeight)
	return move
}

func (p *Placing) Hint() string {
	if p.kind == nil {
		return "Click in the view to place the assembly. Escape cancels."
	}
	return fmt.Sprintf("Click in the view to place the %s. "+
		"On something that moves it rides, unless Shift is held. Escape cancels.", p.kind.Name)
}

func (p *Placing) Hover(c *Context) {
	if move := p.moveToPointer(c); move != p.previewed {
		p.previewed = move
		c.View.Preview(p.trial.Preview(move))
	}
}

func (p *Placing) Click(c *Context) {
	move := p.moveToPointer(c)
	c.View.EndTool()
	c.View.Report(p.addTo(c.Doc, move))
}

func (*Placing) Close(c *Context) { c.View.EndPreview() }

func (p *Placing) Draw(_ *Context, pen Pen) {
	if p.previewed.On != "" {
		pen.Note("rides on "+p.previewed.On, overlay.Amber)
	}
}
