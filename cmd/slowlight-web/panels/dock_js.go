package panels

import (
	"fmt"

	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/glossary"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/web/dom"
)

// A Dock shows a lab's: the choice of frame, the open tab, and what is read off the picked events.
type Dock struct {
	// Root is hidden while the dock is closed.
	Root dom.Element

	host *Host
	lab  *lab.Lab
	dock *dock.Dock

	frames                     *choiceList
	frameRow, beta             dom.Element
	pages                      map[dock.Tab]dom.Element
	diagram, plot, energy      *figureView
	events                     *table
	pickText, pickNow, dropAll dom.Element
}

var (
	pickNowCaption = caption.Caption{Label: "Pick now", Help: "Pick the selected object's event at the timeline's time"}
	unpickCaption  = caption.Caption{Label: "Clear", Help: "Forget the picked events"}
)

// NewDock makes a panel that follows a lab's dock.
func NewDock(host *Host, l *lab.Lab) *Dock {
	model := l.Dock
	d := &Dock{host: host, lab: l, dock: model, frames: newChoiceList(model.ChooseFrame), beta: slider(model.SetBeta)}
	setRange(d.beta, -dock.MaxBeta, dock.MaxBeta, dock.BetaStep, 0)
	d.beta.Named("β, the frame's speed")
	beta := dom.New("div.labelled", host.termButton(glossary.Beta), d.beta)
	d.frameRow = dom.New("div.row.frame", d.frames.Named("Frame").With("data-choose", "frame"), beta)

	d.pages = map[dock.Tab]dom.Element{
		dock.DiagramTab: d.newDiagramPage(),
		dock.EventsTab:  d.newEventsPage(),
		dock.PlotTab:    d.newPlotPage(),
		dock.EnergyTab:  d.newEnergyPage(),
	}

	d.pickText = dom.New("p.pick-text").With("role", "status")
	d.pickNow = CaptionedButton(pickNowCaption, l.PickPointed).With("data-do", "pick-now")
	d.dropAll = CaptionedButton(unpickCaption, model.ClearPicks)
	picks := dom.New("div.picks", d.pickText, d.pickNow, d.dropAll)

	d.Root = dom.New("section.dock", d.frameRow,
		d.pages[dock.DiagramTab], d.pages[dock.EventsTab], d.pages[dock.PlotTab], d.pages[dock.EnergyTab], picks)
	// The controls are new, and the models may still have the last student's choices.
	model.Events.SetFilter("")
	model.Diagram.ChooseAxis(dock.DiagramAxes[0].ID)

	model.Changed = d.sync
	d.sync()
	return d
}

// Reveal scrolls to the dock, which on a phone opens below the picture.
func (d *Dock) Reveal() { d.Root.Call("scrollIntoView", map[string]any{"block": "nearest"}) }

// SyncLook follows a change of the theme.
func (d *Dock) SyncLook() {
	d.diagram.syncCanvas()
	d.plot.syncCanvas()
	d.energy.syncCanvas()
}

func (d *Dock) sync() {
	model := d.dock
	d.Root.Named(model.Tab().Caption().Label).Show(model.Tab() != dock.Closed)
	for tab, page := range d.pages {
		page.Show(tab == model.Tab() && model.TabAvailable())
	}
	if !model.Ready() {
		return
	}

	d.frameRow.Show(d.lab.WholeRun().Hole == nil)
	frames, inUse := model.FrameChoices()
	d.frames.offer(frames, inUse.ID)
	d.beta.With("aria-valuetext", fmt.Sprintf("%.2f c", model.Beta())).Set("value", model.Beta())
	hushWhileRunning(d.pickText, d.lab.Timeline)
	d.pickText.SetText(model.PickText())
	hasEvents := model.Tab() != dock.EnergyTab
	d.pickText.SetClass("quiet", hasEvents && !model.HasPicks())
	d.pickNow.Show(hasEvents && d.lab.PointedID() != "")
	d.dropAll.Show(hasEvents)
	SetEnabled(d.pickNow, d.lab.CanPickPointed())
	SetEnabled(d.dropAll, model.HasPicks())
	if model.Tab() == dock.EventsTab {
		d.events.showPicks()
	}
}

func (d *Dock) newDiagramPage() dom.Element {
	model := d.dock.Diagram
	figure := newFigureView(d.host, model.SetCanvas)
	d.diagram = figure
	model.Drawn = figure.showWithMoment
	figure.root.With("tabindex", "0").
		Named("The spacetime diagram. Events has its events as a table, and Pick now reads a point of a worldline.")

	pointer := &gestures{
		active:  func() bool { return figure.shownPage != nil },
		tapped:  func(at dom.Point) { model.Click(figure.inFigureUnits(at)) },
		dragged: func(by dom.Point, _ bool) { model.Pan(figure.inFigureUnits(by)) },
		zoomed:  func(at dom.Point, notches float64) { model.Zoom(figure.inFigureUnits(at), notches) },
	}
	pointer.listen(figure.root)

	const notchesPerPress = 2
	zoom := func(notches float64) func() { return func() { pointer.zoomed(pointer.middle(), notches) } }
	axes := newChoiceList(model.ChooseAxis).offer(dock.DiagramAxes, dock.DiagramAxes[0].ID)
	controls := dom.New("div.row", axes.Named("The direction across the diagram"),
		IconButton(plusIcon, caption.Caption{Label: "Zoom in"}, zoom(notchesPerPress)),
		IconButton(minusIcon, caption.Caption{Label: "Zoom out"}, zoom(-notchesPerPress)),
		IconButton(fitIcon, caption.FitAction, func() { model.Fit(false) }),
		IconButton(wholeIcon, caption.FitWhole, func() { model.Fit(true) }),
		saveMenu("diagram", d.host.figureDownloads("diagram", model.Printed)))
	return dom.New("div.page.diagram", controls, figure.root)
}

func (d *Dock) newEventsPage() dom.Element {
	model := d.dock.Events
	d.events = newTable("Events")
	d.events.pick = model.Pick
	d.events.picked = model.Picked

	cell := func(row, column int) string { return model.Cell(row, model.Columns()[column]) }
	count := dom.New("span.quiet.count").With("role", "status")
	model.Changed = func() {
		var titles []string
		for _, column := range model.Columns() {
			titles = append(titles, model.Title(column))
		}
		d.events.show(tableContent{titles: titles, length: model.Len(), cell: cell})
		count.SetText(wording.Counted(model.Len(), "event"))
	}

	filter := textField().With("type", "search").Named(caption.Filter.Label).
		With("placeholder", caption.Filter.Help)
	filter.When("input", func() { model.SetFilter(filter.Text()) })
	save := IconButton(DownloadIcon, caption.Caption{Label: "Save these events as CSV"}, func() {
		downloadTable("events", model.Table()())
	})
	return dom.New("div.page.events", dom.New("div.row", filter, count, save), d.events.root)
}
