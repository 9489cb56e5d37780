package panels

import (
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/web/dom"
)

// newEnergyPage shows the energy-momentum diagram, or else the table in which particles are ticked.
func (d *Dock) newEnergyPage() dom.Element {
	model := d.dock.Energy
	figure := newFigureView(d.host, model.SetCanvas)
	d.energy = figure
	model.Drawn = figure.showPage
	figure.root.Named("The energy-momentum diagram. Table has its numbers, and the totals are below.")
	figure.root.On("click", func(event dom.Event) {
		model.Click(figure.inFigureUnits(event.PlaceOn(figure.root)))
	})

	particles := newTable("Particles")
	particles.pick, particles.picked = model.Tick, model.Ticked
	particles.verb = "add up"

	pages := newChoiceList(model.ChoosePage)
	toggle := CaptionedButton(caption.Particles, model.ToggleTable).With("data-do", "particles")
	sumAll := CaptionedButton(caption.SumAll, model.SumAll).With("data-do", "sum-all")
	model.Changed = func() {
		pages.offer(dock.EnergyPages, model.Page().ID)
		SetPressed(toggle, model.ShowsTable())
		SetEnabled(sumAll, model.HasChosenSum())
		figure.root.Show(!model.ShowsTable())
		particles.root.Show(model.ShowsTable())
		if model.ShowsTable() {
			particles.show(tableContent{titles: model.Titles(), length: model.Len(), cell: model.Cell})
		}
	}
	model.Changed()

	saveTable := MenuItem("The table (CSV)", func() { downloadTable("energy", model.Table()) })
	controls := dom.New("div.row", pages.Named("What the diagram shows").With("data-choose", "page"), sumAll, toggle,
		saveMenu("diagram", d.host.figureDownloads("energy", model.Printed), saveTable))
	return dom.New("div.page.energy", controls, figure.root, particles.root)
}
