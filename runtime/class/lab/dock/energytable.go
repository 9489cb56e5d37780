package dock

import (
	"slices"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
)

// This file has the Energy tab's table, with a row for each particle that is there.

// particleColumns follow that of the name.
var particleColumns = []string{"energy", "kinetic_energy", "momentum", "mass", "px", "py", "pz", "charge"}

// Len is the number of rows.
func (e *Energy) Len() int { return len(e.shown.rows) }

// Titles head the columns. There are none until the first table is ready.
func (e *Energy) Titles() []string {
	g := e.shown.gauge
	if g.Run == nil {
		return nil
	}
	titles := []string{"particle"}
	for _, name := range particleColumns {
		titles = append(titles, wording.Heading(readout.Symbols[name], g.Run.UnitOf(name, g.Unit).Symbol))
	}
	return titles
}

// Cell is the text in one row and column.
func (e *Energy) Cell(row, column int) string {
	term := e.shown.rows[row]
	if column == 0 {
		return term.Name
	}
	return quantity.Short(e.shown.gauge.Read(term.System, particleColumns[column-1]).Value, readout.Digits)
}

// Table has the same with ids, and every digit.
func (e *Energy) Table() measure.Table {
	table := measure.Table{Columns: append([]string{"id"}, e.Titles()...)}
	for _, term := range e.shown.rows {
		row := []any{term.ID, term.Name}
		for _, name := range particleColumns {
			row = append(row, e.shown.gauge.Read(term.System, name).Value)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// Ticked tells whether a row's particle is in a sum that has been chosen. While the sum is of everything, none is.
func (e *Energy) Ticked(row int) bool { return e.shown.isInto[e.shown.rows[row].Particle] }

// Tick puts a row's particle into the sum, or takes it out.
func (e *Energy) Tick(row int) {
	if row < 0 || row >= e.Len() {
		return
	}
	dock, clicked := e.dock, e.shown.rows[row].ID

	// The rows may not yet show the last tick, and an id of the sum may stand for several.
	var ids []string
	if dock.subject.sum != nil {
		for _, term := range dock.Run().Particles.Named(dock.subject.sum, dock.subject.now()) {
			ids = append(ids, term.ID)
		}
	}
	if i := slices.Index(ids, clicked); i >= 0 {
		ids = slices.Delete(ids, i, i+1)
	} else {
		ids = append(ids, clicked)
	}

	if len(ids) == 0 {
		e.SumAll()
	} else {
		dock.SetTicked(ids)
	}
}

// HasChosenSum tells whether the sum is of less than everything.
func (e *Energy) HasChosenSum() bool { return e.dock.subject.sum != nil }

// SumAll forgets the ticks, and a selection of several.
func (e *Energy) SumAll() {
	e.dock.SetTicked(nil)
	if e.HasChosenSum() {
		e.dock.host.Select()
	}
}
