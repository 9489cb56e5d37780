package viewport

import (
	"slowlight/editor/guides"
	"slowlight/editor/tools"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// drawGuides draws all that lies over the picture but is no part of the world.
func (v *Viewport) drawGuides(c *tools.Context, views []scene.View) {
	pen := c.Pen(&v.overlay)
	tool, drag := v.Tools.active, v.Tools.drag

	if c.InEditView {
		guides.Level(c, pen, v.camera.Target, v.ShowsHiddenLinks)
	}
	guides.Selection(c, pen)
	if c.InEditView {
		if tool == nil {
			v.Tools.handles.Draw(c, pen, drag)
		}
		guides.CompassOf(c).Draw(pen)
		v.drawSnapping(c, pen)
	}
	if tool != nil {
		tool.Draw(c, pen)
	}
	if drag != nil {
		drag.Draw(c, pen)
	}
	guides.Chalk(pen.List, v.lab, views, pen.Unit)
	v.drawReadings(pen, views)
}

// drawReadings writes the selection's readings at the foot of each view.
func (v *Viewport) drawReadings(pen tools.Pen, views []scene.View) {
	const margin = 8
	textSize := guides.CaptionSize * pen.Unit

	left := 0.0
	for _, view := range views {
		var lines []string
		width := float64(view.Width) - 4*margin*pen.Unit
		for _, readout := range append([]readout.Readout{v.lab.Readings(view)}, v.lab.Dynamics(view)...) {
			if !readout.Empty() {
				lines = append(lines, pen.List.Wrap(readout.String(), textSize, width)...)
			}
		}
		if lines != nil {
			bottom := float64(view.Height) - margin*pen.Unit
			pen.List.Label(left+margin*pen.Unit, bottom, 0, 1, textSize, guides.SelectedColour, lines...)
		}
		left += float64(view.Width)
	}
}

// drawSnapping writes the grid's step in the bottom right corner.
func (v *Viewport) drawSnapping(c *tools.Context, pen tools.Pen) {
	const margin, textSize = 6, 12

	text := "snap " + quantity.Tidy(c.Grid.Step) + " m"
	if v.Hidden.Any() {
		text = "some objects are hidden (U)  ·  " + text
	}
	right := float64(c.Optics.Width) - margin*pen.Unit
	bottom := float64(c.Optics.Height) - margin*pen.Unit
	pen.List.Label(right, bottom, 1, 1, textSize*pen.Unit, overlay.Dim, text)
}
