package dock

import (
	"context"
	"slices"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An EventList is the table that the run command prints, in the dock's frame, with a filter.
type EventList struct {
	// Changed tells the list's own panel that it has new rows.
	Changed func()

	dock   *Dock
	worker *worker.Worker
	filter string

	asked  eventQuery // the newest, which may still be at work
	shown  eventQuery // the one that gave rows
	rows   []measure.ListedEvent
	layout eventLayout
}

// An eventQuery says which events to list.
type eventQuery struct {
	run    *labrun.Run
	frame  spacetime.Vec4
	filter string
	unit   quantity.EnergyUnit
}

func newEventList(dock *Dock, workers *worker.Pool) *EventList {
	return &EventList{Changed: doNothing, dock: dock, worker: workers.NewWorker(), layout: layOutEvents(nil)}
}

// SetFilter keeps only the events that have each word of a text in their type, or in one of their bodies' ids or names.
func (e *EventList) SetFilter(text string) {
	e.filter = text
	if e.dock.Ready() {
		e.sync()
	}
}

func (e *EventList) sync() {
	dock := e.dock
	query := eventQuery{run: dock.Run(), frame: dock.frame().Velocity, filter: e.filter, unit: dock.subject.Unit}
	if query == e.asked {
		return
	}
	e.asked = query

	e.worker.Do(func(context.Context) func() {
		rows, layout := query.rows(), layOutEvents(query.run)
		return func() {
			e.shown = query
			e.rows, e.layout = rows, layout
			e.Changed()
		}
	})
}

func (q eventQuery) rows() []measure.ListedEvent {
	words := strings.Fields(strings.ToLower(q.filter))
	all := measure.ListEvents(q.run.World, q.run.End(), q.frame)
	return slices.DeleteFunc(all, func(row measure.ListedEvent) bool { return !q.matches(row.Event, words) })
}

// matches tells whether an event has every one of some words, which are in lower case.
func (q eventQuery) matches(event *sim.Event, words []string) bool {
	idHas := func(body sim.Ref, word string) bool {
		if body == sim.Nobody {
			return false
		}
		id := q.run.Body(body).ID
		return strings.Contains(strings.ToLower(id+" "+q.run.ShownName(id)), word)
	}
	for _, word := range words {
		if !strings.Contains(string(event.Type), word) && !idHas(event.Object, word) && !idHas(event.Other, word) {
			return false
		}
	}
	return true
}

// Len is the number of rows.
func (e *EventList) Len() int { return len(e.rows) }

// Pick picks the event in a row, unless the rows are still those of an earlier run.
func (e *EventList) Pick(row int) {
	if e.shown.run == e.dock.subject.Run && row >= 0 && row < len(e.rows) {
		e.dock.pickEvent(e.rows[row].Event)
	}
}

// Picked tells whether the event in a row is one of the picked ones.
func (e *EventList) Picked(row int) bool {
	event := e.rows[row].Event
	return slices.ContainsFunc(e.dock.picks.events, func(picked sim.Event) bool { return picked == *event })
}

// Table returns a function that makes a table of the rows as they are now, in SI units and with every digit. It is
// slow for a long list, and may be called on any goroutine.
func (e *EventList) Table() func() measure.Table {
	rows, query := e.rows, e.shown
	var ofBody []string
	if slices.Contains(e.Columns(), EnergyColumn) {
		ofBody = measure.EventBodyQuantities
	}
	return func() measure.Table {
		table := measure.Table{Columns: slices.Concat(measure.EventColumns, ofBody)}
		for _, row := range rows {
			inFrame := measure.Describe(query.run.World, row.Event, query.frame)
			cells := inFrame.Row(row.Number)
			for _, name := range ofBody {
				cells = append(cells, measure.EventBodyCell(query.run.World, row.Event, name, query.frame))
			}
			table.Rows = append(table.Rows, cells)
		}
		return table
	}
}
