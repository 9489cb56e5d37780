// Package panelstest lets a test that drives a real window from outside find its way by the words on it.
package panelstest

import (
	"encoding/json"
	"image"
	"net"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

// A Thing is some words, or with the words Picture a picture, and the part of it that shows.
type Thing struct {
	Words string
	image.Rectangle
	Clipped bool // at a side
}

// Picture stands for the words of a view or a figure.
const Picture = "<picture>"

// Serve answers each connection to a socket with the Things of the last window, or of its topmost dialog or menu.
func Serve(socket string) {
	listener, err := net.Listen("unix", socket)
	for err == nil {
		var asker net.Conn
		if asker, err = listener.Accept(); err == nil {
			var things []Thing
			fyne.DoAndWait(func() { things = survey() })
			_ = json.NewEncoder(asker).Encode(things) // the asker notices
			_ = asker.Close()
		}
	}
}

func survey() (things []Thing) {
	windows := fyne.CurrentApp().Driver().AllWindows()
	c := windows[len(windows)-1].Canvas()
	pixels := func(at fyne.Position, size fyne.Size) image.Rectangle {
		x0, y0 := c.PixelCoordinateForPosition(at)
		x1, y1 := c.PixelCoordinateForPosition(at.Add(size))
		return image.Rect(x0, y0, x1, y1)
	}
	var walk func(o fyne.CanvasObject, at fyne.Position, clip image.Rectangle)
	walk = func(o fyne.CanvasObject, at fyne.Position, clip image.Rectangle) {
		if !o.Visible() {
			return
		}
		at = at.Add(o.Position())
		whole, words, parts := pixels(at, o.Size()), "", []fyne.CanvasObject(nil)
		switch o := o.(type) {
		case *canvas.Text:
			words = o.Text
		case *canvas.Raster:
			words = Picture
		case *fyne.Container:
			parts = o.Objects
		case fyne.Widget:
			if _, scrolls := o.(*container.Scroll); scrolls {
				clip = clip.Intersect(whole)
			}
			parts = test.WidgetRenderer(o).Objects()
		}
		if shown := whole.Intersect(clip); words != "" && !shown.Empty() {
			things = append(things, Thing{words, shown, shown.Dx() < whole.Dx()-1})
		}
		for _, part := range parts {
			walk(part, at, clip)
		}
	}
	top := c.Overlays().Top()
	if top == nil {
		top = c.Content()
	}
	walk(top, fyne.Position{}, pixels(fyne.Position{}, c.Size()))
	return things
}
