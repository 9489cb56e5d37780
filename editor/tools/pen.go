package tools

import (
	"image/color"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// The colours that tools share with the view's own guides.
var (
	WireColour = color.NRGBA{R: 255, G: 150, B: 60, A: 230}
	// AxisColours is those of x, y and z.
	AxisColours = [3]color.NRGBA{
		{R: 240, G: 84, B: 84, A: 255},
		{R: 112, G: 214, B: 84, A: 255},
		{R: 84, G: 148, B: 255, A: 255},
	}
)

// Sizes on the screen, in a Pen's units.
const (
	ringWidth   = 2
	labelSize   = 12
	labelOffset = 16
	noteSize    = 13
	noteOffset  = 18
)

// A Pen draws guides over one frame, at places and events of the world. Its widths and radii are in Units.
type Pen struct {
	// List takes what is drawn directly in device pixels.
	List *overlay.List
	// Unit is a point of the toolkit, or more with large text, in device pixels.
	Unit float64

	optics  *scene.Optics
	pointer scene.Point
}

// Pen draws on a list, over the context's picture.
func (c *Context) Pen(list *overlay.List) Pen {
	return Pen{List: list, Unit: c.PointSize * c.TextScale, optics: &c.Optics, pointer: c.Pointer}
}

// Line draws between two places of the Edit view.
func (p Pen) Line(from, to Vec3, width float64, colour color.NRGBA) {
	if start, end, ok := projectSegment(p.optics, from, to); ok {
		p.List.Line(start.X, start.Y, end.X, end.Y, width*p.Unit, colour)
	}
}

// Arrow is a Line with a head.
func (p Pen) Arrow(from, to Vec3, width float64, colour color.NRGBA) {
	if start, end, ok := projectSegment(p.optics, from, to); ok {
		p.List.Arrow(start.X, start.Y, end.X, end.Y, width*p.Unit, colour)
	}
}

// Ring circles an event.
func (p Pen) Ring(event spacetime.Vec4, radius float64, colour color.NRGBA) {
	if x, y, ok := p.optics.Project(event); ok {
		p.List.Ring(x, y, radius*p.Unit, ringWidth*p.Unit, colour)
	}
}

// Label writes below an event.
func (p Pen) Label(event spacetime.Vec4, text string, colour color.NRGBA) {
	if x, y, ok := p.optics.Project(event); ok {
		p.List.Label(x, y+labelOffset*p.Unit, 0.5, 0, labelSize*p.Unit, colour, text)
	}
}

// Note writes above the pointer.
func (p Pen) Note(text string, colour color.NRGBA) {
	p.List.Label(p.pointer.X, p.pointer.Y-noteOffset*p.Unit, 0.5, 1, noteSize*p.Unit, colour, text)
}

// MetresPerUnit is the length that one Unit of the screen spans at an event.
func (p Pen) MetresPerUnit(event spacetime.Vec4) float64 {
	return p.Unit * max(p.optics.Camera(event).Z, 0) / p.optics.Focal
}

// clipNormals is the inward normals of a pyramid about the camera's axis, with slopes of 4: well beyond the picture,
// but near enough for what is inside to have finite pixel coordinates.
var clipNormals = [4]Vec3{{X: 1, Z: 4}, {X: -1, Z: 4}, {Y: 1, Z: 4}, {Y: -1, Z: 4}}

// projectSegment gives the ends, in the Edit view's picture, of the part of a segment that is in front of the camera.
func projectSegment(optics *scene.Optics, from, to Vec3) (start, end scene.Point, ok bool) {
	now := optics.Observer.Event.T
	fromCamera := optics.Camera(spacetime.Vec4{T: now, S: from})
	toCamera := optics.Camera(spacetime.Vec4{T: now, S: to})

	for _, normal := range clipNormals {
		fromDepth, toDepth := normal.Dot(fromCamera), normal.Dot(toCamera)
		switch {
		case fromDepth <= 0 && toDepth <= 0:
			return start, end, false
		case fromDepth < 0:
			fromCamera = fromCamera.Plus(fromDepth/(fromDepth-toDepth), toCamera.Sub(fromCamera))
		case toDepth < 0:
			toCamera = toCamera.Plus(toDepth/(toDepth-fromDepth), fromCamera.Sub(toCamera))
		}
	}

	start.X, start.Y = optics.Pixel(fromCamera.X/fromCamera.Z, fromCamera.Y/fromCamera.Z)
	end.X, end.Y = optics.Pixel(toCamera.X/toCamera.Z, toCamera.Y/toCamera.Z)
	return start, end, true
}
