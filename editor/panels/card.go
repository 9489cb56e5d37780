package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Card is a panel that lies over the view, and keeps the pointer from reaching that.
type Card struct {
	widget.BaseWidget
	background canvas.Rectangle
	content    fyne.CanvasObject
}

// NewCard puts a border round its content.
func NewCard(content fyne.CanvasObject) *Card {
	c := &Card{content: content}
	c.background.CornerRadius = 6
	c.background.StrokeWidth = 1
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	return NewThemedRenderer(container.NewStack(&c.background, container.NewPadded(c.content)), func() {
		c.background.FillColor = theme.Color(theme.ColorNameOverlayBackground)
		c.background.StrokeColor = theme.Color(theme.ColorNameInputBorder)
	})
}

// Fyne gives an event to the topmost object that has a method for it, so these keep each from the view.

func (*Card) Tapped(*fyne.PointEvent)        {}
func (*Card) Scrolled(*fyne.ScrollEvent)     {}
func (*Card) Dragged(*fyne.DragEvent)        {}
func (*Card) DragEnd()                       {}
func (*Card) MouseIn(*desktop.MouseEvent)    {}
func (*Card) MouseMoved(*desktop.MouseEvent) {}
func (*Card) MouseOut()                      {}
func (*Card) Cursor() desktop.Cursor         { return desktop.DefaultCursor }
