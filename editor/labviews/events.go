package labviews

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
)

// An eventsPage is the dock's tab of the list of events.
type eventsPage struct {
	panel fyne.CanvasObject

	host   *panels.Host
	events *dock.EventList
	table  *liveTable
	count  *widget.Label
}

func newEventsPage(h *panels.Host, events *dock.EventList) *eventsPage {
	p := &eventsPage{host: h, events: events, count: widget.NewLabel("")}
	p.table = newLiveTable(textTable{
		size:       func() (rows, columns int) { return events.Len(), len(events.Columns()) },
		title:      func(column int) string { return events.Title(events.Columns()[column]) },
		cell:       func(row, column int) string { return events.Cell(row, events.Columns()[column]) },
		truncation: fyne.TextTruncateClip,
		clicked: func(row int) {
			events.Pick(row)
			h.ReleaseFocusLater()
		},
	})

	filter := h.Field(func() {})
	filter.PlaceHolder = caption.Filter.Help
	filter.OnChanged = events.SetFilter
	save := h.Button("", theme.DocumentSaveIcon(), "Save these events as CSV", p.save)
	p.panel = dockPage(filter, container.NewHBox(p.count, save), p.table.view)

	events.Changed = p.sync
	return p
}

func (p *eventsPage) sync() {
	panels.SetText(p.count, strconv.Itoa(p.events.Len()))
	p.table.sync()
}

func (p *eventsPage) save() {
	table := p.events.Table()
	p.host.Export("events", []string{".csv"}, func(_ context.Context, path string) error { return table().Save(path) })
}
