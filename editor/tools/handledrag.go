package tools

import (
	"fmt"
	"math"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

const (
	// turnStep, in degrees, and speedStep, as a share of c, are what turns and velocities snap to.
	turnStep  = 15
	speedStep = 0.05
	// fastestDrag is the share of c that a dragged velocity stays below.
	fastestDrag = 0.999
	// smallestSize is the share of the grid's step that a dragged size stays above, so that rounding cannot pass off
	// a size of zero as a positive one.
	smallestSize = 1e-6
)

// A handleDrag moves, turns or sizes the selection, or changes its velocity. It shows previews while it lasts, and
// makes one edit when it ends.
type handleDrag struct {
	handle    handle
	pressedAt scene.Point
	firstGrip Vec3
	before    objects.Placed // the first selected object, as the drag found it
	// onClick, if set, is called in place of an edit if the pointer does not move.
	onClick func(c *Context)

	moved   bool
	gesture document.Gesture
	reading string // shown by the pointer
}

func newHandleDrag(c *Context, h handle) *handleDrag {
	d := &handleDrag{handle: h, pressedAt: c.Pointer, gesture: document.Gesture{Key: h.mode.fieldKey()}}
	d.firstGrip, _ = h.grip(c.pointerSightLine())
	if object := c.Doc.Object(c.Doc.Selection()[0]); object != nil {
		d.before = *object.Base()
	}
	return d
}

// IsEditing tells whether a drag changes objects, and not the selection or the camera. The drag may be nil.
func IsEditing(drag Drag) bool {
	_, editing := drag.(*handleDrag)
	return editing
}

func (d *handleDrag) Move(c *Context) {
	d.moved = d.moved || !c.IsClick(d.pressedAt)
	grip, ok := d.handle.grip(c.pointerSightLine())
	if !ok || !d.moved {
		return
	}
	if err := c.Doc.CheckUnlocked(c.Doc.Selection(), d.gesture.Key); err != nil {
		d.reading = err.Error()
		return
	}

	previous := d.gesture
	switch d.handle.mode {
	case Move:
		d.move(c, grip)
	case Turn:
		d.turn(c, grip)
	case Size:
		d.resize(c, grip)
	case Velocity:
		d.changeVelocity(c, grip)
	}
	if d.gesture != previous {
		c.View.Preview(c.Doc.Preview(d.gesture))
	}
}

func (d *handleDrag) move(c *Context, grip Vec3) {
	dragged := d.handle.frame.fromWorld(grip.Sub(d.firstGrip))
	shift := c.Grid.Trim(c.Grid.snapAlong(d.handle.snapAxes, dragged, c.Grid.Step))

	if d.handle.shape == objectHandle {
		heldPoint := d.handle.centre.Add(d.firstGrip).Add(d.handle.frame.toWorld(shift))
		if carrier, seat, ok := dropTarget(c, &d.before, heldPoint); ok {
			d.gesture.Change = seat.Sub(d.before.Position)
			d.gesture.On = carrier
			d.reading = "rides on " + carrier + " (Shift: does not)"
			return
		}
	}

	d.gesture.Change = shift
	d.gesture.On = ""
	d.reading = quantity.Length.FormatVector(d.before.Position.Add(shift)) + " m"
}

func (d *handleDrag) turn(c *Context, grip Vec3) {
	sine := d.firstGrip.Cross(grip).Dot(d.handle.direction)
	cosine := d.firstGrip.Dot(grip)
	degrees := math.Atan2(sine, cosine) * 180 / math.Pi

	d.gesture.Change = spacetime.Axis(d.handle.axis).Scale(c.Grid.snapNumber(degrees, turnStep))
	d.reading = quantity.Angle.FormatVector(d.before.Rotation.Add(d.gesture.Change)) + "°"
}

// resize keeps the last size that was positive. A round sphere stays round.
func (d *handleDrag) resize(c *Context, grip Vec3) {
	size := d.before.Size
	growing := spacetime.Axis(d.handle.axis)
	if d.before.Shape == "sphere" && size.X == size.Y && size.X == size.Z {
		growing = spacetime.V(1, 1, 1)
	}

	// The object grows on both sides of its centre.
	growth := c.Grid.snapNumber(2*grip.Sub(d.firstGrip).Dot(d.handle.direction), c.Grid.Step)
	if size.Array()[d.handle.axis]+growth > smallestSize*c.Grid.Step {
		d.gesture.Change = growing.Scale(growth)
	}
	d.reading = quantity.Length.FormatVector(size.Add(d.gesture.Change)) + " m"
}

// changeVelocity keeps the last velocity that was short of c.
func (d *handleDrag) changeVelocity(c *Context, grip Vec3) {
	dragged := d.handle.frame.fromWorld(grip.Sub(d.firstGrip)).Scale(1 / (arrowsPerC * d.handle.length))
	change := c.Grid.snapAlong(d.handle.snapAxes, dragged, speedStep)
	if d.before.Velocity.Add(change).Len() < fastestDrag {
		d.gesture.Change = change
	}

	beta := d.before.Velocity.Add(d.gesture.Change)
	d.reading = quantity.Speed.FormatVector(beta) + "   " + SpeedNote(beta.Len(), c.Run.Level.C)
}

// SpeedNote gives a speed as a share of c and in metres a second, with its Lorentz factor.
func SpeedNote(beta, c float64) string {
	gamma := spacetime.Moving(Vec3{X: beta}).T
	return fmt.Sprintf("%.4gc = %.4g m/s,  γ = %.4g", beta, beta*c, gamma)
}

func (d *handleDrag) End(c *Context) {
	if !d.moved {
		if d.onClick != nil {
			d.onClick(c)
		}
		return
	}

	revision := c.Doc.Revision
	c.View.Report(c.Doc.Apply(d.gesture))
	if c.Doc.Revision == revision {
		c.View.EndPreview() // no edit will replace it
	}
}

func (d *handleDrag) Cancel(c *Context) {
	if d.moved {
		c.View.EndPreview()
	}
}

func (d *handleDrag) Draw(_ *Context, pen Pen) {
	if d.reading != "" {
		pen.Note(d.reading, overlay.White)
	}
}
