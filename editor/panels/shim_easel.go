package panels

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/measure/diagram"
)

// An easel shows a figure that is painted off the UI thread.
type easel struct {
	widget.BaseWidget
	raster  *canvas.Raster
	picture *image.RGBA
	paper   paper
	repaint func()
	// These may be nil. Places are the figure's.
	tapped   func(diagram.Point)
	dragged  func(by diagram.Point)
	scrolled func(at diagram.Point, notches float64)
}

// paper is what a figure needs to know of where it is shown.
type paper struct {
	size  diagram.Point
	scale float64 // pixels to a unit
	dark  bool
}

// printed is the paper of a figure that is saved.
var printed = paper{diagram.Point{X: 720, Y: 720}, 2, false}

func newEasel(repaint func()) *easel {
	e := &easel{repaint: repaint, picture: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	e.raster = canvas.NewRaster(func(width, height int) image.Image {
		scale := float64(Em(float32(width) / max(e.Size().Width, 1)))
		if now := (paper{diagram.Point{X: float64(width) / scale, Y: float64(height) / scale}, scale, dark()}); now != e.paper && width*height > 0 {
			e.paper = now
			repaint()
		}
		return e.picture
	})
	e.raster.ScaleMode = canvas.ImageScalePixels
	e.ExtendBaseWidget(e)
	return e
}

func (e *easel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(e.raster) }

func (e *easel) show(picture *image.RGBA) {
	e.picture = picture
	e.raster.Refresh()
}

func onPaper(x, y float32) diagram.Point {
	return diagram.Point{X: float64(x / Em(1)), Y: float64(y / Em(1))}
}

func (e *easel) Tapped(ev *fyne.PointEvent) {
	if e.tapped != nil {
		e.tapped(onPaper(ev.Position.Components()))
	}
}

func (*easel) DragEnd() {}

func (e *easel) Dragged(ev *fyne.DragEvent) {
	if e.dragged != nil {
		e.dragged(onPaper(ev.Dragged.Components()))
	}
}

func (e *easel) Scrolled(ev *fyne.ScrollEvent) {
	if e.scrolled != nil {
		e.scrolled(onPaper(ev.Position.Components()), Notches(ev.Scrolled.DY))
	}
}
