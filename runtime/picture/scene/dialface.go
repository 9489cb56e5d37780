package scene

import (
	"strings"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A dialFace draws strokes, each a thin plate, on that side of a body's box which is towards the eye. Its coordinates
// are in units of its radius, from its centre.
type dialFace struct {
	mark   *Mark
	axes   spacetime.Axes
	centre Vec3
	radius float64
}

func newDialFace(mark *Mark, form *shape.Form, toEye Vec3) dialFace {
	const standOff = 0.01 // radii, so that the strokes do not fight with the body's surface
	face := dialFace{mark: mark, axes: form.Axes, radius: min(form.Half.X, form.Half.Y)}
	if toEye.Dot(face.axes.Z) < 0 {
		face.axes.X = face.axes.X.Scale(-1)
		face.axes.Z = face.axes.Z.Scale(-1)
	}
	face.centre = face.axes.Z.Scale(FilledHalf(form).Z + standOff*face.radius)
	return face
}

// stroke draws a line with square ends. One of no length is a dot.
func (f *dialFace) stroke(x0, y0, x1, y1, width float64) {
	line := spacetime.V(x1-x0, y1-y0, 0)
	middle := f.axes.Out(spacetime.V(x0+x1, y0+y1, 0).Scale(f.radius / 2))
	size := spacetime.V(line.Len()+width, width, 0).Scale(f.radius)
	plate := shape.NewSolid(shape.Plate, f.centre.Add(middle), size)

	along := line.Unit()
	if along.IsZero() {
		along.X = 1
	}
	plate.Axes = f.axes.Nest(spacetime.Axes{X: along, Y: spacetime.V(-along.Y, along.X, 0), Z: Vec3{Z: 1}})

	f.mark.add(plate)
	f.mark.form.Radius = max(f.mark.form.Radius, plate.Centre.Len()+plate.Radius())
}

// A segment is one line of a seven-segment figure, on a grid that is one wide and two high.
type segment struct{ x0, y0, x1, y1 float64 }

var (
	topBar     = segment{x0: 0, y0: 2, x1: 1, y1: 2}
	middleBar  = segment{x0: 0, y0: 1, x1: 1, y1: 1}
	bottomBar  = segment{x0: 0, y0: 0, x1: 1, y1: 0}
	leftSide   = segment{x0: 0, y0: 0, x1: 0, y1: 2}
	rightSide  = segment{x0: 1, y0: 0, x1: 1, y1: 2}
	upperLeft  = segment{x0: 0, y0: 1, x1: 0, y1: 2}
	upperRight = segment{x0: 1, y0: 1, x1: 1, y1: 2}
	lowerLeft  = segment{x0: 0, y0: 0, x1: 0, y1: 1}
	lowerRight = segment{x0: 1, y0: 0, x1: 1, y1: 1}
)

var figures = map[rune][]segment{
	'0': {bottomBar, rightSide, topBar, leftSide},
	'1': {rightSide},
	'2': {topBar, upperRight, middleBar, lowerLeft, bottomBar},
	'3': {topBar, middleBar, bottomBar, rightSide},
	'4': {upperLeft, middleBar, rightSide},
	'5': {topBar, upperLeft, middleBar, lowerRight, bottomBar},
	'6': {topBar, leftSide, middleBar, lowerRight, bottomBar},
	'7': {topBar, rightSide},
	'8': {bottomBar, rightSide, topBar, leftSide, middleBar},
	'9': {bottomBar, rightSide, topBar, upperLeft, middleBar},
	'-': {middleBar},
	'E': {topBar, leftSide, middleBar, bottomBar},
}

// write centres a number on the face, as large as fits in a width and a height.
func (f *dialFace) write(number string, width, height float64) {
	const ( // in units of the figures' grid
		advance, pointAdvance   = 1.6, 0.6
		strokeWidth, pointWidth = 0.26, 0.32
	)
	points := float64(strings.Count(number, "."))
	length := advance*float64(len(number)) - (advance-pointAdvance)*points - (advance - 1)
	unit := min(width/length, height/2)

	x := -length * unit / 2
	y := -unit
	for _, figure := range number {
		if figure == '.' {
			f.stroke(x, y, x, y, pointWidth*unit)
			x += pointAdvance * unit
			continue
		}
		for _, s := range figures[figure] {
			f.stroke(x+unit*s.x0, y+unit*s.y0, x+unit*s.x1, y+unit*s.y1, strokeWidth*unit)
		}
		x += advance * unit
	}
}
