package labviews

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/dock"
)

// newPlotPage is the dock's tab of the plot.
func newPlotPage(h *panels.Host, plot *dock.Plot) fyne.CanvasObject {
	figure := newFigureView(plot.SetCanvas)
	plot.Painted = figure.show

	quantities := newChoiceList(h, nil, plot.ChooseQuantity)
	axes := newChoiceList(h, nil, plot.ChooseAxis)
	plot.Changed = func() {
		offered, chosen := plot.Quantities()
		quantities.offer(offered, chosen.Label)
		offered, chosen = plot.Axes()
		axes.offer(offered, chosen.Label)
	}
	plot.Changed()

	controls := container.NewGridWithColumns(2, quantities.list, labelled("by", axes.list))
	save := h.Button("", theme.DocumentSaveIcon(), "Save the plot as SVG, PNG or CSV", func() {
		saveFigure(h, "plot", plot.Printed, plot.Table)
	})
	return dockPage(controls, save, figure)
}
