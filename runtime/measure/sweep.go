package measure

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Sweep runs a level for each value of a parameter.
type Sweep struct {
	Plan    world.Plan
	Param   string
	Values  []float64
	Until   *float64 // seconds; nil for the level's duration
	Frame   func(*world.World) (spacetime.Vec4, error)
	Columns []string
}

// Table has a row for each value.
func (s Sweep) Table(ctx context.Context) (Table, error) {
	table := Table{Columns: append([]string{s.Param}, s.Columns...)}
	for _, value := range s.Values {
		row, err := s.row(ctx, value)
		if err != nil {
			return table, fmt.Errorf("%w\n(with %s = %g)", err, s.Param, value)
		}
		table.Rows = append(table.Rows, append([]any{value}, row...))
	}
	return table, nil
}

func (s Sweep) row(ctx context.Context, value float64) (row []any, err error) {
	plan, err := s.Plan.Set(s.Param, value)
	if err != nil {
		return nil, err
	}
	w, problems := plan.Start()
	until := w.Metres(w.Level.Duration)
	if s.Until != nil {
		until = w.Metres(*s.Until)
	}
	if len(problems) > 0 {
		return nil, problems
	} else if err := w.Settle(ctx, until); err != nil {
		return nil, err
	}
	frame, err := s.Frame(w)
	if err != nil {
		return nil, err
	}
	report := Run(w, until, frame)
	for _, column := range s.Columns {
		cell, err := Column(w, report, until, frame, column)
		if err != nil {
			return nil, err
		}
		row = append(row, cell)
	}
	return row, nil
}

// Course is a table of a frame's time and a body's quantity, from world time 0 to until. A jump in the body's
// velocity has a row on each side.
func Course(w *world.World, r sim.Ref, quantity string, until float64, frame spacetime.Vec4) Table {
	const steps = 240
	b := w.Body(r)
	table := Table{Columns: []string{"t", b.ID + ":" + quantity}}
	add := func(s spacetime.State) {
		table.Rows = append(table.Rows, []any{place(w, frame, s.Event).T, Quantities[quantity](w, b, s, frame) + 0})
	}
	from, to := max(b.Born, 0), min(b.Ends, until)
	for t := from; t < to; {
		piece, end := b.Path.PieceAt(t)
		add(piece.At(t))
		if t += (to - from) / steps; len(table.Rows) < 8*steps {
			t = min(t, end)
		}
		if t == end || t >= to {
			add(piece.At(min(t, to, end)))
		}
	}
	return table
}

// Steps lists the values from first to last, a step apart, as a person would write them.
func Steps(first, last, step float64) ([]float64, error) {
	const most = 100_000
	count := math.Floor((last-first)/step + 1e-9)
	if !(count >= 0 && count < most) {
		return nil, fmt.Errorf("from %g to %g in steps of %g is not a range of 1 to %d values", first, last, step, most)
	}
	values := make([]float64, int(count)+1)
	for i := range values {
		x := first + float64(i)*step
		if math.Abs(x) < 1e-9*math.Abs(step) {
			x = 0
		}
		values[i], _ = strconv.ParseFloat(objects.Tidy(x), 64)
	}
	return values, nil
}
