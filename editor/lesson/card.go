package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

// newCard sets something apart, in a frame of some colour.
func newCard(content fyne.CanvasObject, edge fyne.ThemeColorName) *fyne.Container {
	f := &frame{edge: edge}
	f.ExtendBaseWidget(f)
	return container.NewStack(f, container.NewPadded(content))
}

// A frame is a widget, and not a bare rectangle, so that its colours follow the theme.
type frame struct {
	widget.BaseWidget
	edge fyne.ThemeColorName
}

func (f *frame) CreateRenderer() fyne.WidgetRenderer {
	rectangle := &canvas.Rectangle{StrokeWidth: 1, CornerRadius: theme.InputRadiusSize()}
	return panels.NewThemedRenderer(rectangle, func() {
		rectangle.FillColor = theme.Color(theme.ColorNameHeaderBackground)
		rectangle.StrokeColor = theme.Color(f.edge)
	})
}
