package spectrum

import (
	"math"
	"runtime"
	"sync"
)

// TableWidth is how many values of x a table holds Shifted for.
const TableWidth = 2048

// A TableScale places x in a table, at (bits(x) - Zero)·PerBit. The bits of x as a float32 serve as its logarithm,
// being exact at each power of 2 and straight between them, so that a shader finds its place with one multiplication.
type TableScale struct {
	Zero   int32
	PerBit float64
}

// bitsPerOctave is by how much the bits of a float32 grow when it is doubled.
const bitsPerOctave = 1 << 23

func newTableScale(first float32, entriesPerOctave float64) TableScale {
	return TableScale{Zero: int32(math.Float32bits(first)), PerBit: entriesPerOctave / bitsPerOctave}
}

var (
	broadScale = newTableScale(1.0/64, 96) // up to 37,000: two bodies that meet at 0.9999c each
	lineScale  = newTableScale(0.5, 1024)  // a line is seen over little more than an octave
)

// valueAt is the x of an entry.
func (s TableScale) valueAt(entry int) float64 {
	bits := s.Zero + int32(math.Round(float64(entry)/s.PerBit))
	return float64(math.Float32frombits(uint32(bits)))
}

// locate gives the entry at or before x, and how far x lies towards the next.
func (s TableScale) locate(x float64) (entry int, towardsNext float64) {
	const lastPlace = TableWidth - 1.000001 // just short of the last entry, so that there is a next

	bits := int32(math.Float32bits(float32(x)))
	place := min(max(float64(bits-s.Zero)*s.PerBit, 0), lastPlace)
	return int(place), place - float64(int(place))
}

// octaveStart is the power of 2 at or below x: x as a float32, without its fraction.
func octaveStart(x float64) float64 {
	return float64(math.Float32frombits(math.Float32bits(float32(x)) &^ (bitsPerOctave - 1)))
}

// baseLineNm is the wavelength of the line whose table serves for all.
const baseLineNm = 550.0

// shiftTables hold Shifted for each curve of paint, for the black body of Daylight, and for the base line.
type shiftTables struct {
	paint           [TableWidth][CurveCount]RGB
	blackBody, line [TableWidth]RGB
}

var sharedShiftTables = sync.OnceValue(func() *shiftTables {
	tables := new(shiftTables)
	blackBody := NewBlackBody(Daylight)
	line := NewLine(baseLineNm)
	fillColumns(TableWidth, func(i int) {
		d := broadScale.valueAt(i)
		tables.paint[i] = shiftedBands(d)
		tables.blackBody[i] = blackBody.Shifted(d)
		tables.line[i] = line.Shifted(lineScale.valueAt(i))
	})
	return tables
})

// PrepareTables starts work on the tables that every picture needs, and returns at once.
func PrepareTables() { go sharedShiftTables() }

// fillColumns works out each column of a table. It uses every core, since the first picture waits for it.
func fillColumns(width int, fill func(column int)) {
	cores := runtime.GOMAXPROCS(0)
	var workers sync.WaitGroup
	for core := range cores {
		workers.Go(func() {
			for column := core * width / cores; column < (core+1)*width/cores; column++ {
				fill(column)
			}
		})
	}
	workers.Wait()
}

// shiftedBands is Shifted for each curve of paint, in one pass over the wavelengths.
func shiftedBands(d float64) (colours [CurveCount]RGB) {
	for sample, match := range Matching {
		nmRest := d * sampleNm(sample)
		daylight := Step * d * Sunlight(nmRest, Daylight)
		for curve, share := range Shares(nmRest) {
			colours[curve] = colours[curve].Plus(daylight*share, match)
		}
	}
	return colours
}

// entry is one from the table of a spectrum's base.
func (t *shiftTables) entry(s *Spectrum, i int) RGB {
	switch s.Kind {
	case BlackBody:
		return t.blackBody[i]
	case Line:
		return t.line[i]
	case FalseColour:
		return falseColour(broadScale.valueAt(i))
	}
	colours, bands, red := &t.paint[i], &s.Bands, s.redCurve()
	visible := colours[red].Scale(bands[0]).Plus(bands[1], colours[red+1]).Plus(bands[2], colours[red+2])
	return visible.Plus(bands[3], colours[3]).Plus(bands[4], colours[4])
}

// Table says how to look the spectrum up: Shifted(d) is gain times the entry for x = stretch·d in the table of the
// spectrum base. All black bodies share one base, by Wien's and Stefan's laws, and so do all lines.
func (s *Spectrum) Table() (base Spectrum, scale TableScale, stretch, gain float64) {
	switch s.Kind {
	case BlackBody:
		ratio := s.Bands[kelvinSlot] / Daylight
		return NewBlackBody(Daylight), broadScale, ratio, ratio * ratio * ratio * ratio * s.Bands[gainSlot]
	case Line:
		return NewLine(baseLineNm), lineScale, baseLineNm / s.Bands[wavelengthSlot], s.Bands[gainSlot]
	}
	return *s, broadScale, 1, 1
}

// FillTable writes the table of a base spectrum as RGBA.
func (s *Spectrum) FillTable(row *[TableWidth][4]float32) {
	tables := sharedShiftTables()
	for i := range row {
		row[i] = tables.entry(s, i).texel()
	}
}

// ShiftedByTable is Shifted(d) and its derivative in d, from the tables.
func (s *Spectrum) ShiftedByTable(d float64) (colour, slope RGB) {
	scale, stretch, gain := broadScale, 1.0, 1.0
	if s.Kind != Paint { // a paint, which most things are, is spared the copy that Table makes
		_, scale, stretch, gain = s.Table()
	}

	tables := sharedShiftTables()
	x := d * stretch
	i, towardsNext := scale.locate(x)
	before := tables.entry(s, i)
	rise := tables.entry(s, i+1).Plus(-1, before)

	colour = before.Plus(towardsNext, rise).Scale(gain)
	slope = rise.Scale(gain * stretch * scale.PerBit * bitsPerOctave / octaveStart(x))
	return colour, slope
}
