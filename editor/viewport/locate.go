package viewport

import (
	"fyne.io/fyne/v2"

	"slowlight/runtime/physics/spacetime"
)

// Locate is where the Edit view shows a place, from the view's corner. It fails if that is out of the picture.
func (v *Viewport) Locate(place Vec3) (at fyne.Position, shown bool) {
	c := v.context()
	x, y, inFront := c.Optics.Project(spacetime.Vec4{T: c.Now, S: place})
	at = fyne.NewPos(float32(x/c.PointSize), float32(y/c.PointSize))
	return at, inFront && v.contains(at)
}

// fromWindow measures a position of the window from the view's corner.
func (v *Viewport) fromWindow(position fyne.Position) (at fyne.Position, inside bool) {
	at = position.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(v))
	return at, v.contains(at)
}

func (v *Viewport) contains(at fyne.Position) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < v.Size().Width && at.Y < v.Size().Height
}
