package dock

import (
	"cmp"
	"context"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A plotResult is a plot's lines, and the same numbers as a table.
type plotResult struct {
	plot  diagram.Plot
	table measure.Table
}

// A historyKey holds what a plot against time depends on, beside its bodies and its quantity.
type historyKey struct {
	runSerial int
	frame     spacetime.Vec4
}

// A history is a table of time and a quantity, with the id of what has them.
type history struct {
	id    string
	table measure.Table
}

// histories has one for each line of a plot against time, in SI units.
func (q plotQuery) histories(run *labrun.Run) (all []history) {
	w, name, frame := run.World, q.quantity.name, q.history.frame
	if q.quantity.sumLabel != "" {
		all = append(all, history{id: "total", table: run.Particles.SumHistory(w, q.sum, name, run.End(), frame)})
	}
	for _, id := range q.particles {
		all = append(all, history{id: id, table: run.Particles.Find(id).History(w, name, run.End(), frame)})
	}
	for _, body := range q.bodies {
		all = append(all, history{id: run.Body(body).ID, table: measure.History(w, body, name, run.End(), frame)})
	}
	return all
}

// columnIn heads a column of a plot's table. It names the unit, unless that is the one which sweep prints.
func (q plotQuantity) columnIn(column string, unit quantity.Unit) string {
	if unit.Symbol == measure.Units[q.name] {
		return column
	}
	return wording.Heading(column, unit.Symbol)
}

// measureHistories plots a query's quantity against the frame's time. A sum has no one place, and goes by world time.
func (p *Plot) measureHistories(query plotQuery) {
	run, frame, plotted := p.dock.subject.Run, p.dock.frame(), query.quantity
	unit := run.UnitOf(plotted.name, query.unit)
	up := wording.Heading(plotted.choice().Label, unit.Symbol)
	plot := diagram.Plot{Title: frame.Title(), Across: "t (s)", Up: up}
	if plotted.sumLabel != "" {
		plot.Across = "world time (s)"
	}

	p.measurer.Do(func(context.Context) func() {
		table := measure.Table{Columns: []string{"id", "t", plotted.columnIn(plotted.column(), unit)}}
		for _, line := range query.histories(run) {
			series := diagram.Series{Name: run.ShownName(line.id)}
			for _, row := range line.table.Rows {
				t, value := cellNumber(row[0]), cellNumber(row[1])/unit.Size
				series.Points = append(series.Points, diagram.Point{X: t, Y: value})
				table.Rows = append(table.Rows, []any{line.id, t, value})
			}
			plot.Series = append(plot.Series, series)
		}
		return func() {
			if p.axis == timeAxis { // and not a parameter, chosen meanwhile
				p.show(plotResult{plot: plot, table: table})
			}
		}
	})
}

// A sweepKey holds what a plot against a parameter depends on, beside its bodies, its quantity and the level's text.
type sweepKey struct {
	param         string
	otherSettings string
	frameID       string
	boost         spacetime.Vec4
}

// measureSweep plots a query's quantity against a parameter, with a run for each value.
func (p *Plot) measureSweep(query plotQuery, param *objects.Param) {
	dock, plotted := p.dock, query.quantity
	unit := dock.Run().UnitOf(plotted.name, query.unit)
	sweep := measure.Sweep{
		Plan:   dock.Run().Plan,
		Param:  param.Name,
		Values: sweptValues(param),
		Frame:  sweepFrame(dock.frameID, dock.boost, query.sum),
		Unit:   query.unit,
	}
	plot := diagram.Plot{
		Title:  dock.frame().Title(),
		Across: wording.Heading(wording.ParamLabel(param), param.Unit),
		Up:     wording.Heading(plotted.choice().Label, unit.Symbol),
	}
	if plotted.eventType == "" {
		plot.Title += ", at the end of the run"
	}

	ids := slices.Clone(query.particles)
	for _, body := range query.bodies {
		ids = append(ids, dock.Run().Body(body).ID)
	}
	if plotted.sumLabel != "" {
		ids = []string{dock.subject.sumColumn()}
	}
	for _, id := range ids {
		plot.Series = append(plot.Series, diagram.Series{Name: dock.Run().ShownName(id)})
		sweep.Columns = append(sweep.Columns, id+":"+plotted.column())
	}

	p.show(plotResult{plot: diagram.Plot{Title: "Running the level for each value…", Across: plot.Across, Up: plot.Up}})
	p.measurer.DoLong(func(ctx context.Context) func() {
		table, err := sweep.Table(ctx) // with an error, it has the rows before that
		for i, column := range sweep.Columns {
			table.Columns[1+i] = plotted.columnIn(column, unit)
		}
		for _, row := range table.Rows {
			paramValue, cells := cellNumber(row[0]), row[1:]
			for i, cell := range cells {
				series := &plot.Series[i]
				series.Points = append(series.Points, diagram.Point{X: paramValue, Y: cellNumber(cell)})
			}
		}
		return func() {
			dock.host.Report(err)
			p.show(plotResult{plot: plot, table: table})
		}
	})
}

// sweptValues spreads values over a parameter's range, on its own steps if it has those.
func sweptValues(param *objects.Param) []float64 {
	// Each step costs a run, and this many make a smooth curve.
	const mostSteps = 40

	step := (param.Max - param.Min) / mostSteps
	if param.Step > 0 {
		step = param.Step * math.Ceil(step/param.Step)
	}
	values, _ := measure.Steps(param.Min, param.Max, step) // a range with no steps gives an empty plot
	return values
}

// sweepFrame finds the frame in each run of a sweep. An object's is the one in which it starts, and a sum's that in
// which it ends.
func sweepFrame(frameID string, boost spacetime.Vec4, sum []string) func(*world.World) (spacetime.Vec4, error) {
	return func(w *world.World) (spacetime.Vec4, error) {
		if frameID == measure.TotalsName && w.Ref(frameID) == sim.Nobody {
			if u, exists := measure.ParticlesOf(w).RestFrame(sum, w.Now); exists && sum != nil {
				return u, nil
			}
			return measure.Frame(w, frameID)
		}
		if frameID != "" {
			return measure.Frame(w, frameID+"@0")
		}
		return cmp.Or(boost, spacetime.AtRest), nil
	}
}
