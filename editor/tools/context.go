package tools

import (
	"math"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// MaxGuides is how many objects get a path, an arrow or an outline, or can be clicked by their centres. More would
// hide the level.
const MaxGuides = 400

const (
	// clickSlack is how far the pointer may move, in points, and still make a click.
	clickSlack = 4
	// groundFlatness is how many times wider than it is tall a wall must be to count as ground.
	groundFlatness = 10
)

// A Context describes the view at one event of the pointer, or in one frame. A tool must not keep it.
type Context struct {
	View View
	Doc  *document.Document
	// Run is the world that the picture shows, which may lag behind the document. It is nil until the first
	// simulation is done; no tool is then given the pointer or asked to draw.
	Run *labrun.Run
	// Now is the world time that is shown, in metres.
	Now float64
	// Optics is that of the first picture, if there are several side by side.
	Optics scene.Optics
	// InEditView tells whether the picture is the world frame's instant, from the editor's own camera.
	InEditView bool
	// Editable tells whether the level may be edited.
	Editable bool
	// CameraDistance is how far the editor's camera is from the point that it circles, in metres.
	CameraDistance float64
	// SetBack is how much farther off the eye of a flat view stands, to leave out perspective.
	SetBack float64
	Grid    Grid

	// Pointer is in device pixels, from the top left corner of the view.
	Pointer scene.Point
	// Shift tells whether that key is held.
	Shift bool
	// PointSize is how many device pixels the toolkit's point has.
	PointSize float64
	// TextScale is 1, or more with large text.
	TextScale float64
}

// IsClick tells whether the pointer is still about where a button went down.
func (c *Context) IsClick(pressedAt scene.Point) bool {
	return c.distanceToPointer(pressedAt) < clickSlack*c.PointSize
}

func (c *Context) distanceToPointer(from scene.Point) float64 {
	return math.Hypot(c.Pointer.X-from.X, c.Pointer.Y-from.Y)
}

// project is where an event is in the picture. It fails behind the camera.
func (c *Context) project(event spacetime.Vec4) (at scene.Point, ok bool) {
	at.X, at.Y, ok = c.Optics.Project(event)
	return at, ok
}

// eventNow is the event at a place and the world time that is shown.
func (c *Context) eventNow(place Vec3) spacetime.Vec4 {
	return spacetime.Vec4{T: c.Now, S: place}
}

// A sightLine goes from the eye of the Edit view along a unit vector.
type sightLine struct{ eye, direction Vec3 }

func (c *Context) pointerSightLine() sightLine {
	ray := c.Optics.Ray(c.Pointer.X, c.Pointer.Y)
	return sightLine{eye: c.Optics.Observer.Event.S, direction: c.Optics.Path.At(ray).S.Unit()}
}

// nearSightLine leaves out the SetBack, so that depths along it compare with the CameraDistance in a flat view too.
func (c *Context) nearSightLine() sightLine {
	sight := c.pointerSightLine()
	sight.eye = sight.eye.Plus(c.SetBack, sight.direction)
	return sight
}

// isEndOn tells whether a unit vector at a place points at the eye or away from it.
func (c *Context) isEndOn(direction, place Vec3) bool {
	return direction.Cross(place.Sub(c.Optics.Observer.Event.S).Unit()).Len() <= leastSine
}

// metresPerPoint is the length that one point of the screen spans at an event. It is negative behind the camera.
func (c *Context) metresPerPoint(event spacetime.Vec4) float64 {
	return c.PointSize * c.Optics.Camera(event).Z / c.Optics.Focal
}

// PlacedBodies is how many bodies the level itself places, the player included. They come first in the world.
func (c *Context) PlacedBodies() sim.Ref {
	return sim.Ref(len(c.Run.Level.Objects) + 1)
}

// SelectedBody is the first body of the first selected entry, or sim.Nobody.
func (c *Context) SelectedBody() sim.Ref {
	selection := c.Doc.Selection()
	if len(selection) == 0 {
		return sim.Nobody
	}
	return c.Run.FirstBody(selection[0])
}

// IsGround tells whether a body is scenery so wide that a drag on it means the view, and not the body.
func (c *Context) IsGround(ref sim.Ref) bool {
	body := c.Run.Body(ref)
	reach := body.Form.HalfBounds()
	flat := min(reach.X, reach.Z) > groundFlatness*reach.Y
	return body.Is(sim.Wall) && flat && body.Form.Radius > c.CameraDistance/2
}

// isSelectable tells whether a body can be taken by its centre.
func (c *Context) isSelectable(body sim.Ref) bool {
	return !c.IsGround(body) && !c.View.IsHidden(body)
}

// Centre is the event at which a body's centre is drawn. A wire's is midway between its ends.
func (c *Context) Centre(body sim.Ref) spacetime.Vec4 {
	if link, ok := c.Run.Object(body).(objects.Link); ok {
		from, to := link.Ends()
		return c.Centre(c.Run.Ref(from)).Add(c.Centre(c.Run.Ref(to))).Scale(0.5)
	}
	return c.Optics.Drawn(c.Run.Body(body).Path).Event
}
