package quantity

import (
	"bytes"
	"math"
	"unicode"
)

// An EnergyUnit is one in which results are shown: joules, or a multiple of the electronvolt. Masses, momenta and
// charges follow it.
type EnergyUnit string

// Joules stands for SI units throughout.
const Joules EnergyUnit = "J"

// EnergyUnits lists them all.
var EnergyUnits = []EnergyUnit{Joules, "eV", "keV", "MeV", "GeV", "TeV"}

// A Unit is one in which a number is shown.
type Unit struct {
	Symbol string
	Size   float64 // in plain units
}

// For is the unit of a dimension that goes with u, at a speed of light.
func (u EnergyUnit) For(d *Dimension, c float64) Unit {
	name := string(u)
	switch {
	case !isElectronvolts(name):
	case d == Energy:
		return Unit{Symbol: name, Size: d.size(name, c)}
	case d == Momentum:
		return Unit{Symbol: name + "/c", Size: d.size(name+"/c", c)}
	case d == Mass:
		return Unit{Symbol: name + "/c²", Size: d.size(name+"/c2", c)}
	case d == Charge:
		return Unit{Symbol: "e", Size: ElementaryCharge}
	}
	return Unit{Symbol: d.Plain, Size: 1}
}

// Conversion is what follows a plain number in a formula, to give it in the unit that For does.
func (u EnergyUnit) Conversion(d *Dimension) string {
	name := string(u)
	switch {
	case !isElectronvolts(name):
	case d == Energy:
		return " / " + name
	case d == Momentum:
		return " * c / " + name
	case d == Mass:
		return " * c^2 / " + name
	case d == Charge:
		return " / " + Tidy(ElementaryCharge)
	}
	return ""
}

// EnergyUnitOf is the multiple of the electronvolt that a level's text names most often. With none it is Joules.
func EnergyUnitOf(text []byte) EnergyUnit {
	const stem = "eV"

	counts := map[EnergyUnit]int{}
	for from := 0; ; {
		found := bytes.Index(text[from:], []byte(stem))
		if found < 0 {
			break
		}
		start, end := from+found, from+found+len(stem)
		from = end
		for start > 0 && unicode.IsLetter(rune(text[start-1])) {
			start--
		}
		if end == len(text) || bytes.IndexByte([]byte(" \t\r\n,.;]}/\"')*"), text[end]) >= 0 {
			counts[EnergyUnit(text[start:end])]++
		}
	}

	commonest := Joules
	for _, unit := range EnergyUnits {
		if counts[unit] > counts[commonest] {
			commonest = unit
		}
	}
	return commonest
}

// TimeUnit is the microsecond or the nanosecond for a time that would need an exponent, and otherwise the second.
func TimeUnit(seconds float64) Unit {
	const writtenOut, microsecond, nanosecond = 1e-4, 1e-6, 1e-9

	switch size := math.Abs(seconds); {
	case size == 0 || size >= writtenOut:
		return Unit{Symbol: Time.Plain, Size: 1}
	case size >= microsecond:
		return Unit{Symbol: "µs", Size: microsecond}
	}
	return Unit{Symbol: "ns", Size: nanosecond}
}

// WavelengthUnit suits light of some nanometres: X-rays are given in picometres.
func WavelengthUnit(nanometres float64) Unit {
	if nanometres > 0 && nanometres < 1 {
		return Unit{Symbol: "pm", Size: Wavelength.Units["pm"]}
	}
	return Unit{Symbol: Wavelength.Plain, Size: 1}
}

// FrequencyUnit is the largest of which a frequency has at least one.
func FrequencyUnit(hertz float64) Unit {
	unit := Unit{Symbol: Frequency.Plain, Size: 1}
	for symbol, size := range Frequency.Units {
		if size <= hertz && size > unit.Size {
			unit = Unit{Symbol: symbol, Size: size}
		}
	}
	return unit
}
