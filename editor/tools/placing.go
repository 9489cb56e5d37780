package tools

import (
	"fmt"
	"math"
	"strings"

	"slowlight/editor/document"
	"slowlight/editor/shelf"
	"slowlight/objects"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
)

const (
	// heightSteps is how many times finer than the grid a height snaps, so that things sit on any surface.
	heightSteps = 50
	// leastHeight is how far above the ground a small bare kind is placed, in metres. It is the height of the centre
	// of a metre's cube, so that what one of them sends meets the others.
	leastHeight = 0.5
	// steepest is the upward part of the normal of the steepest surface on which something stands.
	steepest = 0.5
	// elbowRoom is how far from the side of something an origin goes, such as the player's feet, in metres.
	elbowRoom = 1
)

// Add makes the tool that adds an item of the shelf. It fails if the level cannot take that.
func Add(doc *document.Document, item *shelf.Item) (Tool, error) {
	switch item.Placing {
	case shelf.Joins:
		return Wire(item.Kind), nil
	case shelf.Line, shelf.Area, shelf.Enclosure:
		return &drawing{item: item}, nil
	}

	p := &placing{item: item, trial: doc.Trial()}
	if err := item.Add(p.trial, shelf.Spot{}); err != nil {
		return nil, err
	}
	p.firstNewEntry = doc.EntryCount()
	if item.Placing != shelf.AtOrigin {
		p.object = p.trial.Object(p.trial.Selection()[0]).Base()
	}
	if item.Placing == shelf.FitsWall {
		p.walls = doc.Walls(p.object.Size.X, p.object.Size.Y)
	}
	return p, nil
}

// placing is the tool that adds an item with one click. A preview of that follows the pointer until then.
type placing struct {
	item   *shelf.Item
	object *objects.Placed // as it would be at the origin; nil if the item is placed by its origin
	walls  []document.Wall // in which it fits

	firstNewEntry int
	// trial has the item at trialSpot, and selected. Where only the place differs, a preview needs no new trial.
	trial     *document.Document
	trialSpot shelf.Spot
	previewed shelf.Spot
}

// spotAtPointer is where a click would put the item.
func (p *placing) spotAtPointer(c *Context) shelf.Spot {
	spot, ok := p.spotInWall(c)
	if !ok {
		spot = p.spotOnSurface(c)
	}
	if spot.On == "" {
		spot.Partner = p.item.PartnerAt(c.Doc.Level(), spot.Place)
	}
	return spot
}

// spotInWall goes by the document's walls, since those in the picture have the preview's opening in them.
func (p *placing) spotInWall(c *Context) (spot shelf.Spot, ok bool) {
	const reach = 0.3 // metres on either side, so that a click at a wall's foot counts

	sight := c.pointerSightLine()
	nearest := math.Inf(1)
	for _, wall := range p.walls {
		slab := shape.NewSolid(shape.Box, wall.Centre, wall.Size.Add(Vec3{Z: 2 * reach}))
		slab.Axes = wall.Axes
		depth, _, meets := slab.Span(slab.UnitFromRest(sight.eye), slab.UnitAlong(sight.direction))
		if !meets || depth < 0 || depth >= nearest || c.View.IsHidden(c.Run.FirstBody(wall.Entry)) {
			continue
		}
		nearest = depth
		along := c.Grid.Snap(sight.eye.Plus(depth, sight.direction)).Sub(wall.Centre).Dot(wall.Axes.X)
		opening := wall.Opening(along, p.object.Size.X, p.object.Size.Y)
		place := document.ToMicrons(opening.Centre())
		spot = shelf.Spot{Place: place, Turn: document.TurnTo(wall.Axes.Z), Opening: opening}
	}
	return spot, !math.IsInf(nearest, 1)
}

// spotOnSurface stands the item on what is under the pointer. At the side of something at rest it hangs there, or else
// stands at the foot of that.
func (p *placing) spotOnSurface(c *Context) shelf.Spot {
	event, under := c.SurfaceAtPointer(p.ignored(c))
	if spot, ok := p.spotOnRails(c, event, under); ok {
		return spot
	}
	place := c.snapOnSurface(event.S)
	normal := Vec3{Y: 1}
	if under != sim.Nobody {
		normal = c.normalAt(under, event)
	}
	facing := Vec3{X: normal.X, Z: normal.Z}.Unit()
	isSide := math.Abs(normal.Y) <= steepest
	if p.object == nil {
		if isSide {
			place = c.Grid.Snap(event.S.Plus(elbowRoom, facing))
			place.Y = p.floorBelow(c, Vec3{X: place.X, Y: event.S.Y, Z: place.Z})
		}
		return shelf.Spot{Place: c.Grid.Trim(place)}
	}

	half := p.object.Form().HalfBounds()
	switch {
	case under != sim.Nobody && travels(c, under) && takesDropped(c, under):
		seat := seatOn(c, under, event, p.object)
		if normal.Y > steepest { // such as the floor of a carriage, under its roof
			seat.Y = c.Grid.snapNumber(positionOn(c, under, p.object, event).Y, c.Grid.Step/heightSteps) + half.Y
		}
		return shelf.Spot{Place: c.Grid.Trim(seat), On: c.Run.Body(under).ID}
	case isSide:
		return p.spotAtSide(c, event.S, facing)
	case p.item.Kind != nil && (under == sim.Nobody || c.IsGround(under)):
		half.Y = max(half.Y, leastHeight)
	}
	return shelf.Spot{Place: place.Add(Vec3{Y: half.Y})}
}

// spotAtSide is for a point on the side of a body, which faces along a level unit vector there.
func (p *placing) spotAtSide(c *Context, point, facing Vec3) shelf.Spot {
	const leastGap = 0.01 // metres, for what has no thickness

	form := p.object.Form()
	snapped := c.Grid.Snap(point)
	onSide := snapped.Plus(point.Sub(snapped).Dot(facing), facing)
	if p.item.Placing == shelf.Hangs {
		gap := leastGap
		if p.object.Shape != shape.Plate.String() {
			gap = form.Half.Z
		}
		place := document.ToMicrons(onSide.Plus(gap, facing))
		return shelf.Spot{Place: place, Turn: document.TurnTo(facing), Hung: true}
	}

	place := onSide.Plus(-form.Farthest(facing.Scale(-1)).Dot(facing), facing)
	place.Y = p.floorBelow(c, Vec3{X: place.X, Y: point.Y, Z: place.Z}) + form.HalfBounds().Y
	return shelf.Spot{Place: document.ToMicrons(place)}
}

// floorBelow is the height of the first solid thing straight below a place. With none it is the place's own.
func (p *placing) floorBelow(c *Context, place Vec3) float64 {
	drop := math.Inf(1)
	for body := range c.PlacedBodies() {
		if c.Run.Body(body).Is(sim.Obstacle) && c.Run.EntryOf(body) < p.firstNewEntry {
			drop = min(drop, c.depthInShape(body, sightLine{eye: place, direction: Vec3{Y: -1}}))
		}
	}
	if math.IsInf(drop, 1) {
		return place.Y
	}
	return place.Y - drop
}

// ignored is the entries on which nothing stands: the preview's own, and wires.
func (p *placing) ignored(c *Context) map[int]bool {
	ignored := map[int]bool{objects.PlayerEntry: true}
	for _, pick := range c.View.Pick(c.Pointer) {
		entry := c.Run.EntryOf(pick.Body)
		ignored[entry] = entry >= p.firstNewEntry || objects.IsLink(c.Run.Object(pick.Body))
	}
	return ignored
}

func (p *placing) Hint() string {
	name := strings.ToLower(p.item.Title)
	switch p.item.Placing {
	case shelf.AtOrigin:
		return fmt.Sprintf("Click in the view to place the %s. Escape cancels.", name)
	case shelf.FitsWall:
		return fmt.Sprintf("Click a wall, and the %s makes its own opening; or click the ground. Escape cancels.", name)
	}
	return fmt.Sprintf("Click in the view to place the %s. "+
		"On something that moves it rides, unless Shift is held. Escape cancels.", name)
}

func (p *placing) Hover(c *Context) {
	spot := p.spotAtPointer(c)
	if spot == p.previewed {
		return
	}
	p.previewed = spot

	unmoved := spot
	if spot.Opening == (document.Opening{}) {
		unmoved.Place, unmoved.On = Vec3{}, ""
	}
	if unmoved != p.trialSpot {
		p.trial, p.trialSpot = c.Doc.Trial(), unmoved
		c.View.Report(p.item.Add(p.trial, unmoved))
	}
	move := document.Gesture{Key: Move.fieldKey(), Change: spot.Place.Sub(unmoved.Place), On: spot.On}
	c.View.Preview(p.trial.Preview(move))
}

func (p *placing) Click(c *Context) {
	spot := p.spotAtPointer(c)
	c.View.EndTool()
	c.View.Report(p.item.Add(c.Doc, spot))
}

func (*placing) Close(c *Context) { c.View.EndPreview() }

func (p *placing) Draw(_ *Context, pen Pen) {
	switch spot := p.previewed; {
	case spot.On != "":
		pen.Note("rides on "+spot.On, overlay.Amber)
	case spot.Partner != "":
		pen.Note("wired to "+spot.Partner, overlay.Amber)
	}
}
