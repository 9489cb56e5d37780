// Package readout has the numbers that a lab reads off a run, with their symbols and units. A [Readout] is what is read
// off one thing, and a [Gauge] reads energies, momenta and fields.
package readout

import (
	"math"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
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
	// isPrecise gives it one digit more.
	isPrecise bool
}

// Precise is a reading whose rounding errors have been cleared. It takes a value in plain units.
func Precise(symbol string, plainValue float64, unit quantity.Unit) Reading {
	return Reading{Symbol: symbol, Value: plainValue / unit.Size, Unit: unit.Symbol, isPrecise: true}
}

// Empty tells whether there is nothing to read.
func (r Readout) Empty() bool { return len(r.Readings) == 0 }

// Plain is a reading of a world in SI units, with 0 for what is only rounding. In a run that is over within a second,
// or within a metre of light, so much less counts as that.
func Plain(w *world.World, symbol string, value float64, unit string) Reading {
	rounding := 1e-12
	switch unit {
	case quantity.Time.Plain:
		rounding *= min(w.Level.Duration, 1)
	case quantity.Length.Plain:
		rounding *= min(w.Metres(w.Level.Duration), 1)
	}
	if math.Abs(value) < rounding {
		value = 0
	}
	return Reading{Symbol: symbol, Value: value, Unit: unit}
}

// Add adds a Plain reading.
func (r *Readout) Add(w *world.World, symbol string, value float64, unit string) {
	r.Readings = append(r.Readings, Plain(w, symbol, value, unit))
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
	value, unit, digits := r.Value, r.Unit, quantity.TextDigits
	if unit == quantity.Time.Plain {
		suited := quantity.TimeUnit(value)
		value, unit = value/suited.Size, suited.Symbol
	}
	if r.isPrecise {
		digits = Digits
	}
	text := quantity.Short(value, digits)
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
