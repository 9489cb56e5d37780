package labviews

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
)

// newEnergyPage is the dock's tab of the energy-momentum diagram, or else of the particles' table.
func newEnergyPage(h *panels.Host, energy *dock.Energy) fyne.CanvasObject {
	figure := newFigureView(energy.SetCanvas)
	figure.tapped = energy.Click
	energy.Painted = figure.show
	particles := newParticleTable(h, energy)
	table := particles.view

	pages := newChoiceList(h, dock.EnergyPages, energy.ChoosePage)
	button := func(caption caption.Caption, do func()) *panels.Button {
		return h.Button(caption.Label, nil, caption.Help+".", func() {
			h.ReleaseFocus()
			do()
		})
	}
	toggle, sumAll := button(caption.Particles, energy.ToggleTable), button(caption.SumAll, energy.SumAll)
	save := h.Button("", theme.DocumentSaveIcon(), "Save the diagram as SVG or PNG, or the table as CSV", func() {
		saveFigure(h, "energy diagram", energy.Printed, energy.Table)
	})
	page := dockPage(pages.list, container.NewHBox(sumAll, toggle, save), container.NewStack(figure, table))

	energy.Changed = func() {
		pages.offer(dock.EnergyPages, energy.Page().Label)
		toggle.Highlight(energy.ShowsTable())
		if sumAll.Visible() != energy.HasChosenSum() || table.Visible() != energy.ShowsTable() {
			panels.SetVisible(sumAll, energy.HasChosenSum())
			panels.SetVisible(table, energy.ShowsTable())
			panels.SetVisible(figure, !energy.ShowsTable())
			page.Refresh()
		}
		if energy.ShowsTable() {
			particles.sync()
		}
	}
	energy.Changed()
	return page
}

// newParticleTable has a box before each name, which a click on the row ticks.
func newParticleTable(h *panels.Host, energy *dock.Energy) *liveTable {
	return newLiveTable(textTable{
		size:  func() (rows, columns int) { return energy.Len(), len(energy.Titles()) },
		title: func(column int) string { return energy.Titles()[column] },
		cell: func(row, column int) string {
			switch {
			case column > 0:
				return energy.Cell(row, column)
			case energy.Ticked(row):
				return "[×] " + energy.Cell(row, column)
			}
			return "[  ] " + energy.Cell(row, column)
		},
		truncation: fyne.TextTruncateClip,
		clicked: func(row int) {
			energy.Tick(row)
			h.ReleaseFocusLater()
		},
	})
}
