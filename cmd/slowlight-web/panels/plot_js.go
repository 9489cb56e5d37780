package panels

import (
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/web/dom"
)

var numbersCaption = caption.Caption{Label: "Numbers", Help: "Show what is plotted as a table"}

// newPlotPage shows the plot, or else its numbers.
func (d *Dock) newPlotPage() dom.Element {
	model := d.dock.Plot
	figure := newFigureView(d.host, model.SetCanvas)
	d.plot = figure

	numbers := newTable("What is plotted")
	showsNumbers := false
	var toggle dom.Element
	syncNumbers := func() {
		SetPressed(toggle, showsNumbers)
		figure.root.Show(!showsNumbers)
		numbers.root.Show(showsNumbers)
		if showsNumbers {
			numbers.show(contentOf(model.Table()))
		}
	}
	toggle = CaptionedButton(numbersCaption, func() {
		figure.syncCanvas() // a plot with no canvas yet would never tell of its numbers
		showsNumbers = !showsNumbers
		syncNumbers()
	}).With("data-do", "numbers")
	model.Drawn = func(drawn *diagram.Figure) {
		figure.showPage(drawn)
		syncNumbers()
	}

	quantities, axes := newChoiceList(model.ChooseQuantity), newChoiceList(model.ChooseAxis)
	model.Changed = func() {
		offered, quantity := model.Quantities()
		quantities.offer(offered, quantity.ID)
		offered, axis := model.Axes()
		axes.offer(offered, axis.ID)
		figure.root.Named("A plot of " + quantity.Label + " by " + axis.Label + ". Numbers shows it as a table.")
	}
	model.Changed()
	syncNumbers()

	saveNumbers := MenuItem("As numbers (CSV)", func() { downloadTable("plot", model.Table()) })
	controls := dom.New("div.row",
		quantities.Named("The quantity to plot"), labelled("by", axes.With("data-choose", "axis")), toggle,
		saveMenu("plot", d.host.figureDownloads("plot", model.Printed), saveNumbers))
	return dom.New("div.page.plot", controls, figure.root, numbers.root)
}
