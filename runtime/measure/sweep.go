package measure

import (
	"context"
	"fmt"
	"math"

	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Sweep runs a level for each value of a parameter.
type Sweep struct {
	Plan   world.Plan
	Param  string
	Values []float64
	Until  *float64 // seconds; nil for the level's duration
	// Frame gives the frame to measure each run in, which may depend on the parameter.
	Frame func(*world.World) (spacetime.Vec4, error)
	// Columns names what to measure, as in "twin:proper_time" or "eye:detect:wavelength". column.go has the forms.
	Columns []string
	// Unit is that of energies, which masses, momenta and charges follow. With none, all is in SI units.
	Unit quantity.EnergyUnit
}

// Table has a row for each value. With an error, it has the rows before that.
func (s Sweep) Table(ctx context.Context) (Table, error) {
	table := Table{Columns: append([]string{s.Param}, s.Columns...)}
	for _, value := range s.Values {
		row, err := s.row(ctx, value)
		if err != nil {
			return table, fmt.Errorf("%w\n(with %s = %g)", err, s.Param, value)
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}

func (s Sweep) row(ctx context.Context, value float64) ([]any, error) {
	reader, err := s.run(ctx, value)
	if err != nil {
		return nil, err
	}

	row := []any{value}
	for _, column := range s.Columns {
		cell, err := reader.read(column)
		if err != nil {
			return nil, err
		}
		if number, isNumber := cell.(float64); isNumber { // each run may have a c of its own
			cell = number / UnitOf(quantityOfColumn(column), s.Unit, reader.world.Level.C).Size
		}
		row = append(row, cell)
	}
	return row, nil
}

// run simulates the level with one value of the parameter.
func (s Sweep) run(ctx context.Context, value float64) (columnReader, error) {
	plan, err := s.Plan.WithSetting(s.Param, value)
	if err != nil {
		return columnReader{}, err
	}
	w, problems := plan.Start()
	if len(problems) > 0 {
		return columnReader{}, problems
	}

	w.Undrawn = true
	until := w.Metres(w.Level.Duration)
	if s.Until != nil {
		until = w.Metres(*s.Until)
	}
	if err := w.Settle(ctx, until); err != nil {
		return columnReader{}, err
	}

	frame, err := s.Frame(w)
	if err != nil {
		return columnReader{}, err
	}
	return newColumnReader(w, until, frame), nil
}

// MaxSweepValues is the most that Steps lists.
const MaxSweepValues = 100_000

// stepRounding is the share of a step by which a range may miss its end, or 0.
const stepRounding = 1e-9

// Steps lists the values from first to last, a step apart, as StepValue gives them.
func Steps(first, last, step float64) ([]float64, error) {
	count, err := CountSteps(first, last, step)
	if err != nil {
		return nil, err
	}
	values := make([]float64, count)
	for i := range values {
		values[i] = StepValue(first, step, i)
	}
	return values, nil
}

// CountSteps is how many values Steps lists.
func CountSteps(first, last, step float64) (int, error) {
	steps := math.Floor((last-first)/step + stepRounding)
	if !(steps >= 0 && steps < MaxSweepValues) { // NaN is refused too
		return 0, fmt.Errorf("from %g to %g in steps of %g is not a range of 1 to %d values",
			first, last, step, MaxSweepValues)
	}
	return int(steps) + 1, nil
}

// StepValue is the value that lies i steps after the first, as a person would write it: 0.3, and not
// 0.30000000000000004.
func StepValue(first, step float64, i int) float64 {
	value := first + float64(i)*step
	if math.Abs(value) < stepRounding*math.Abs(step) {
		return 0
	}
	return quantity.Tidied(value)
}
