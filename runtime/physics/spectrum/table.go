package spectrum

import (
	"math"
	"sync"
)

// A table holds Shifted for TableWidth values of x. The bits of x as a float32 serve as its logarithm, so that a
// shader finds its place with one multiplication.
const TableWidth = 2048

// A Ruler places x in a table, at (bits(x) - Zero)·PerBit.
type Ruler struct {
	Zero   int32
	PerBit float64
}

func newRuler(first float32, perOctave float64) Ruler {
	return Ruler{int32(math.Float32bits(first)), perOctave / (1 << 23)}
}

var (
	wide   = newRuler(1.0/64, 96) // up to 37,000: two bodies that meet at 0.9999c each
	narrow = newRuler(0.5, 1024)  // a line is seen over little more than an octave
)

func (r Ruler) x(i int) float64 {
	return float64(math.Float32frombits(uint32(r.Zero + int32(math.Round(float64(i)/r.PerBit)))))
}

// place is the entry at or before x, and how far x lies towards the next.
func (r Ruler) place(x float64) (int, float64) {
	at := min(max(float64(int32(math.Float32bits(float32(x)))-r.Zero)*r.PerBit, 0), TableWidth-1.000001)
	return int(at), at - float64(int(at))
}

const unitLine = 550.0

type tables struct {
	paint           [TableWidth][Bands]RGB
	blackBody, line [TableWidth]RGB
}

var theTables = sync.OnceValue(func() *tables {
	t := new(tables)
	hot, line := NewBlackBody(Daylight), NewLine(unitLine)
	for i := range TableWidth {
		d := wide.x(i)
		for k, match := range Matching {
			nm := d * (Shortest + Step*float64(k))
			light := Step * d * Sunlight(nm, Daylight)
			for band, share := range Shares(nm) {
				t.paint[i][band] = t.paint[i][band].Plus(light*share, match)
			}
		}
		t.blackBody[i], t.line[i] = hot.Shifted(d), line.Shifted(narrow.x(i))
	}
	return t
})

// Table says how to look the spectrum up: Shifted(d) is gain times the entry for x = stretch·d in the table of
// the spectrum base. All black bodies share one base, and so do all lines.
func (s *Spectrum) Table() (base Spectrum, ruler Ruler, stretch, gain float64) {
	switch s.Kind {
	case BlackBody:
		k := s.Bands[0] / Daylight
		return NewBlackBody(Daylight), wide, k, k * k * k * k * s.Bands[1]
	case Line:
		return NewLine(unitLine), narrow, unitLine / s.Bands[0], s.Bands[1]
	}
	return *s, wide, 1, 1
}

func (t *tables) entry(s *Spectrum, i int) RGB {
	switch s.Kind {
	case BlackBody:
		return t.blackBody[i]
	case Line:
		return t.line[i]
	case Map:
		return falseColour(wide.x(i))
	}
	e, b := &t.paint[i], &s.Bands
	return e[0].Scale(b[0]).Plus(b[1], e[1]).Plus(b[2], e[2]).Plus(b[3], e[3]).Plus(b[4], e[4])
}

// FillTable writes the table of a base spectrum as RGBA.
func (s *Spectrum) FillTable(row *[TableWidth][4]float32) {
	t := theTables()
	for i := range row {
		c := t.entry(s, i)
		row[i] = [4]float32{float32(c.R), float32(c.G), float32(c.B)}
	}
}

// Tabled is Shifted(d) and its derivative in d, from the tables.
func (s *Spectrum) Tabled(d float64) (colour, slope RGB) {
	ruler, stretch, gain := wide, 1.0, 1.0
	if s.Kind != Paint {
		_, ruler, stretch, gain = s.Table()
	}
	t, x := theTables(), d*stretch
	i, f := ruler.place(x)
	before := t.entry(s, i)
	rise := t.entry(s, i+1).Plus(-1, before)
	octave := float64(math.Float32frombits(math.Float32bits(float32(x)) &^ (1<<23 - 1))) // the power of 2 below x
	return before.Plus(f, rise).Scale(gain), rise.Scale(gain * stretch * ruler.PerBit * (1 << 23) / octave)
}
