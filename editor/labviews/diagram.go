package labviews

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
)

// newDiagramPage is the dock's tab of the spacetime diagram.
func newDiagramPage(h *panels.Host, diagram *dock.Diagram) fyne.CanvasObject {
	figure := newFigureView(diagram.SetCanvas)
	figure.tapped = diagram.Click
	figure.dragged = diagram.Pan
	figure.scrolled = diagram.Zoom
	diagram.Painted = figure.show

	axes := newChoiceList(h, dock.DiagramAxes, diagram.ChooseAxis)
	buttons := container.NewHBox(
		h.Button("", theme.ZoomFitIcon(),
			caption.FitAction.Help+". The wheel zooms, and a drag moves the page.",
			func() { diagram.Fit(false) }),
		h.Button("", theme.ViewFullScreenIcon(), caption.FitWhole.Label, func() { diagram.Fit(true) }),
		h.Button("", theme.DocumentSaveIcon(), "Save the diagram as SVG or PNG",
			func() { SaveDiagram(h, diagram) }),
	)
	return dockPage(axes.list, buttons, figure)
}

// SaveDiagram asks for a shape and a file, and saves the diagram that is on show.
func SaveDiagram(h *panels.Host, diagram *dock.Diagram) {
	saveFigure(h, "diagram", diagram.Printed, nil)
}
