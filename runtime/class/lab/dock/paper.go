package dock

import "slowlight/runtime/measure/diagram"

// A Canvas is what a figure needs to know of where it is shown.
type Canvas struct {
	Size  diagram.Point // in the figure's units
	Scale float64       // pixels to a unit; 0 until the front has given a canvas
	Dark  bool
}

// A Paper is the shape of a figure that is saved.
type Paper struct {
	Label string
	// size is in the figure's units. With no width, the figure has the shape that it has on the screen.
	size diagram.Point
	// Scale is how many pixels a unit has in a PNG file.
	Scale float64
}

// The papers. A slide has 1920 by 1080 pixels, and text that can be read from the back of a room.
var (
	Slide   = Paper{Label: "For a slide", size: diagram.SlideSize, Scale: 2.5}
	AsShown = Paper{Label: "As it is shown", size: diagram.Point{Y: 720}, Scale: 2}
	Papers  = []Paper{AsShown, Slide}
)

// sizeFor is the paper's, for a figure that has some size on the screen.
func (p Paper) sizeFor(shown diagram.Point) diagram.Point {
	if p.size.X == 0 {
		return diagram.Point{X: p.size.Y * shown.X / shown.Y, Y: p.size.Y}
	}
	return p.size
}
