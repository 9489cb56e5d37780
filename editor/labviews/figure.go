package labviews

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/measure/diagram"
)

// A figureView shows a figure that is painted off the UI thread.
type figureView struct {
	widget.BaseWidget
	raster  *canvas.Raster
	picture *image.RGBA

	canvas        dock.Canvas
	canvasChanged func(dock.Canvas)

	// These may be nil. Places are in the figure's units.
	tapped   func(at diagram.Point)
	dragged  func(by diagram.Point)
	scrolled func(at diagram.Point, notches float64)
}

// newFigureView takes the function that is to have the figure painted for a new size or theme.
func newFigureView(canvasChanged func(dock.Canvas)) *figureView {
	f := &figureView{canvasChanged: canvasChanged, picture: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	f.raster = canvas.NewRaster(f.pictureFor)
	f.raster.ScaleMode = canvas.ImageScalePixels
	f.ExtendBaseWidget(f)
	return f
}

// pictureFor gives Fyne the newest picture, and asks for another if that is not for so many pixels.
func (f *figureView) pictureFor(width, height int) image.Image {
	scale := float64(panels.Em(float32(width) / max(f.Size().Width, 1)))
	wanted := dock.Canvas{
		Size:  diagram.Point{X: float64(width) / scale, Y: float64(height) / scale},
		Scale: scale,
		Dark:  panels.ThemeIsDark(),
	}
	if wanted != f.canvas && width > 0 && height > 0 {
		f.canvas = wanted
		f.canvasChanged(wanted)
	}
	return f.picture
}

func (f *figureView) show(picture *image.RGBA) {
	f.picture = picture
	f.raster.Refresh()
}

func (f *figureView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(f.raster) }

// inFigureUnits converts from Fyne's. A figure's units grow with the size of text.
func inFigureUnits(x, y float32) diagram.Point {
	return diagram.Point{X: float64(x / panels.Em(1)), Y: float64(y / panels.Em(1))}
}

func (f *figureView) Tapped(event *fyne.PointEvent) {
	if f.tapped != nil {
		f.tapped(inFigureUnits(event.Position.Components()))
	}
}

func (f *figureView) Dragged(event *fyne.DragEvent) {
	if f.dragged != nil {
		f.dragged(inFigureUnits(event.Dragged.Components()))
	}
}

func (*figureView) DragEnd() {}

func (f *figureView) Scrolled(event *fyne.ScrollEvent) {
	if f.scrolled != nil {
		f.scrolled(inFigureUnits(event.Position.Components()), panels.Notches(event.Scrolled.DY))
	}
}
