// Package readout has the numbers that a lab reads off a run, with their symbols and units. A [Readout] is what is read
// off one thing, and a [Gauge] reads energies, momenta and fields.
package readout

import (
	"fmt"
	"math"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
)

// A Readout is what is read off one thing: a body, an event, or a pair of events.
type Readout struct {
	Of string
	// Frame goes before the word "frame". It is "" where the view or the dock names that, or the readings need none.
	Frame    string
	Readings []Reading
}

// A Reading is one number of a Readout.
type Reading struct {
	Symbol string
	Value  float64
	Unit   string
	// isPrecise says that its rounding errors have been cleared, so that it means something however small it is.
	isPrecise bool
}

// Precise is a reading whose rounding errors have been cleared. It takes a value in plain units.
func Precise(symbol string, plainValue float64, unit quantity.Unit) Reading {
	return Reading{Symbol: symbol, Value: plainValue / unit.Size, Unit: unit.Symbol, isPrecise: true}
}

// Empty tells whether there is nothing to read.
func (r Readout) Empty() bool { return len(r.Readings) == 0 }

// Add adds a reading that may be 0 but for rounding.
func (r *Readout) Add(symbol string, value float64, unit string) {
	r.Readings = append(r.Readings, Reading{Symbol: symbol, Value: value, Unit: unit})
}

// addVector adds a vector's size, and those of its parts that are not 0. One that runs along +x needs none.
func (r *Readout) addVector(size Reading, parts []Reading) {
	r.Readings = append(r.Readings, size)
	isAlongX := parts[0].Value > 0 && parts[1].Value == 0 && parts[2].Value == 0
	for _, part := range parts {
		if part.Value != 0 && !isAlongX {
			r.Readings = append(r.Readings, part)
		}
	}
}

// AddLight adds a wavelength, and its frequency where light has the speed c.
func (r *Readout) AddLight(nanometres, c float64) {
	hertz := measure.Frequency(nanometres, c)
	r.Readings = append(r.Readings,
		Precise("λ", nanometres, quantity.WavelengthUnit(nanometres)),
		Precise("f", hertz, quantity.FrequencyUnit(hertz)))
}

// Heading says what is read, and in which frame.
func (r Readout) Heading() string {
	if r.Frame == "" {
		return r.Of
	}
	return r.Of + ", in " + r.Frame + " frame"
}

// Amount writes the value with its unit.
func (r Reading) Amount() string {
	// Values are cut to 12 decimal places, so that what is 0 but for rounding shows as 0.
	const places = 1e12

	value := spacetime.WithoutMinusZero(math.Round(r.Value*places) / places)
	unit := r.Unit
	if unit == "s" {
		value, unit = overlay.BriefTime(value)
	}
	text := fmt.Sprintf("%.4g", value)
	if r.isPrecise {
		text = measure.Cell(r.Value, Digits)
	}
	if unit != "" {
		text += wording.NoBreakSpace + strings.ReplaceAll(unit, " ", wording.NoBreakSpace)
	}
	return text
}

// String writes the readout on one line, which wraps only between readings.
func (r Readout) String() string {
	texts := make([]string, len(r.Readings))
	for i, reading := range r.Readings {
		texts[i] = reading.Symbol + wording.NoBreakSpace + reading.Amount()
	}
	return r.Heading() + ":  " + strings.Join(texts, ",  ")
}

// Digits is how many significant digits the dock shows.
const Digits = 5
