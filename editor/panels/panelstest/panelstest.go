// Package panelstest lets a test that drives a real window from outside find its way by the words on it. The program
// under test calls Serve, and the test reads a list of Things from the socket whenever it wants to look.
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

// A Thing is a text or a picture in a window, with the pixels of it that show.
type Thing struct {
	Words string // or Picture
	image.Rectangle
	Clipped bool // at a side
}

// Picture stands for the words of a view or a figure.
const Picture = "<picture>"

// Serve answers each connection to a socket with the Things of the last window, or of its topmost dialog or menu.
func Serve(socket string) {
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return // the test notices that it cannot connect
	}
	for {
		connection, err := listener.Accept()
		if err != nil {
			return
		}
		var things []Thing
		fyne.DoAndWait(func() { things = listThings() })
		_ = json.NewEncoder(connection).Encode(things) // the test notices a broken answer
		_ = connection.Close()
	}
}

func listThings() []Thing {
	windows := fyne.CurrentApp().Driver().AllWindows()
	finder := thingFinder{canvas: windows[len(windows)-1].Canvas()}

	top := finder.canvas.Overlays().Top()
	if top == nil {
		top = finder.canvas.Content()
	}
	finder.walk(top, fyne.Position{}, finder.pixels(fyne.Position{}, finder.canvas.Size()))
	return finder.things
}

// A thingFinder gathers the Things on a canvas.
type thingFinder struct {
	canvas fyne.Canvas
	things []Thing
}

func (f *thingFinder) pixels(at fyne.Position, size fyne.Size) image.Rectangle {
	left, top := f.canvas.PixelCoordinateForPosition(at)
	right, bottom := f.canvas.PixelCoordinateForPosition(at.Add(size))
	return image.Rect(left, top, right, bottom)
}

// walk visits an object and all that is in it. Only what lies within clip shows.
func (f *thingFinder) walk(object fyne.CanvasObject, parentAt fyne.Position, clip image.Rectangle) {
	if !object.Visible() {
		return
	}
	at := parentAt.Add(object.Position())
	area := f.pixels(at, object.Size())

	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *canvas.Text:
		f.add(object.Text, area, clip)
	case *canvas.Raster:
		f.add(Picture, area, clip)
	case *fyne.Container:
		children = object.Objects
	case *container.Scroll:
		clip = clip.Intersect(area)
		children = test.WidgetRenderer(object).Objects()
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		f.walk(child, at, clip)
	}
}

func (f *thingFinder) add(words string, area, clip image.Rectangle) {
	const rounding = 1 // pixel

	shown := area.Intersect(clip)
	if words != "" && !shown.Empty() {
		f.things = append(f.things, Thing{Words: words, Rectangle: shown, Clipped: shown.Dx() < area.Dx()-rounding})
	}
}
