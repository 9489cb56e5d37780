package quantity

import (
	"strings"

	"slowlight/objects/pattern"
)

// This file finds the unit that a text means, however it is spelt. Its texts have been through plainCharacters.

// unitWords gives the symbol for each word, in the singular and in lower case, with no spaces or hyphens.
var unitWords = map[string]string{
	"metre": "m", "meter": "m", "kilometre": "km", "kilometer": "km", "centimetre": "cm", "centimeter": "cm",
	"millimetre": "mm", "millimeter": "mm", "micrometre": "μm", "micrometer": "μm", "micron": "μm",
	"nanometre": "nm", "nanometer": "nm", "picometre": "pm", "picometer": "pm",
	"angstrom": "Å", "ångström": "Å",
	"astronomicalunit": "AU", "lightyear": "ly", "lyr": "ly",

	"second": "s", "sec": "s", "millisecond": "ms", "millisec": "ms", "msec": "ms",
	"microsecond": "μs", "microsec": "μs", "μsec": "μs", "usec": "μs",
	"nanosecond": "ns", "nanosec": "ns", "nsec": "ns",
	"minute": "min", "min": "min", "hour": "h", "hr": "h", "day": "d", "year": "yr", "yr": "yr", "y": "yr",
	"secondsquared": "s^2", "ssquared": "s^2", "sec^2": "s^2", "second^2": "s^2",

	"kph": "km/h", "kmh": "km/h", "mps": "m/s", "*c": "c", "·c": "c", "ofc": "c",
	"%c": percentOfLightUnit, "%ofc": percentOfLightUnit, "percentofc": percentOfLightUnit,

	"degree": "°", "deg": "°", "radian": "rad", "rad": "rad", "milliradian": "mrad",
	"arcminute": "arcmin", "'": "arcmin", "arcsecond": "arcsec", `"`: "arcsec", "''": "arcsec",

	"kelvin": "K", "°k": "K", "degreeskelvin": "K", "kilogram": "kg", "gram": "g", "percent": "%",

	"joule": "J", "electronvolt": "eV", "c^2": "c2", "kgm": "kg m", "kg·m": "kg m", "kg*m": "kg m", "amu": "u",
	"coulomb": "C", "volt": "V", "tesla": "T", "gauss": "G", "tonne": "t",
	"picosecond": "ps", "femtosecond": "fs", "femtometre": "fm", "femtometer": "fm", "hertz": "Hz",
}

var (
	perSign = pattern.Lazy(`(?i) ?/ ?| per `)
	// inverseTime ends a unit such as "m s^-1".
	inverseTime = pattern.Lazy(`[ *·.]*(s|h)\^?-([12])$`)
	wordGaps    = strings.NewReplacer(" ", "", "-", "")
)

// unitSymbol writes a unit in symbols: "metres per second" and "m s^-1" are both "m/s". It keeps unknown words.
func unitSymbol(unit string) string {
	if symbol, isWord := symbolOfWord(unit); isWord { // which "per cent" is
		return symbol
	}

	unit = strings.TrimSuffix(inverseTime().ReplaceAllString(unit, "/$1^$2"), "^1")
	factors := perSign().Split(unit, -1)
	for i, factor := range factors {
		if symbol, isWord := symbolOfWord(factor); isWord {
			factors[i] = symbol
		}
	}
	return strings.Replace(strings.Join(factors, "/"), "/s/s", "/s^2", 1)
}

func symbolOfWord(word string) (symbol string, isWord bool) {
	word = wordGaps.Replace(strings.ToLower(word))
	if symbol, isWord := unitWords[word]; isWord {
		return symbol, true
	}
	symbol, isWord = unitWords[strings.TrimSuffix(word, "s")]
	return symbol, isWord
}

// findUnit gives the dimension's own name for a unit, which may be spelt out or in the wrong case. No unit at all
// means the plain one.
func (d *Dimension) findUnit(unit string) (name string, known bool) {
	if unit == "" {
		return d.Plain, true
	}
	if d.hasUnit(unit) {
		return unit, true
	}
	symbol := unitSymbol(unit)
	if d.hasUnit(symbol) {
		return symbol, true
	}

	for _, name := range d.UnitNames() {
		if strings.EqualFold(name, symbol) && !swapsMilliAndMega(symbol, name) {
			return name, true
		}
	}
	return "", false
}

// swapsMilliAndMega tells whether a symbol differs from a unit's name as Mm does from mm, which is no slip of case.
func swapsMilliAndMega(symbol, name string) bool {
	hasPrefix := len(name) > 1 && name[1] != '/' && strings.EqualFold(name[:1], "m")
	return hasPrefix && symbol[1:] == name[1:]
}

// dimensionOf is the first that has a unit, or nil.
func dimensionOf(unit string) *Dimension {
	for _, d := range dimensionsAndPure {
		if _, known := d.findUnit(unit); known && unit != "" {
			return d
		}
	}
	return nil
}
