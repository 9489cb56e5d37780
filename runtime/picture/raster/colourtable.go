package raster

import (
	"image"
	"math"
	"sync"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
)

// The rows of the colour table. The first are those of the curves of paint. They and the next few are there for good;
// other paints share the rest.
const (
	blackBodyRow = spectrum.CurveCount + iota
	lineRow
	falseColourRow
	firstSharedRow

	tableRows = 512 // of 32 kB each
)

// wideRuler places Doppler factors in the rows of paints and black bodies.
var _, wideRuler, _, _ = new(spectrum.Spectrum).Table()

// noRow adds nothing.
var noRow = layout.TableRow{Stretch: 1, Place: float32(rowPlace(0))}

// rowPlace is the middle of a row, as a share of the table's height.
func rowPlace(row int) float64 { return (float64(row) + 0.5) / tableRows }

// stretchFromWideZero adapts a stretch to the shaders, which count every row from wideRuler's zero. Another ruler's
// zero differs from that by whole octaves.
func stretchFromWideZero(stretch float64, ruler spectrum.TableScale) float64 {
	const mantissaBits = 23
	return math.Ldexp(stretch, int(wideRuler.Zero-ruler.Zero)>>mantissaBits)
}

// A colourTable keeps the shifted colours of the spectra in view, one in each row of a texture.
type colourTable struct {
	device  *gl.Device
	filter  gl.Filter
	texture *gl.Texture
	lit     *gl.Texture // the table of paint under black bodies, which few levels need
	scratch *[spectrum.TableWidth][4]float32

	mutex sync.Mutex // for the rest, while collectors run
	rowOf map[spectrum.Spectrum]int
	rows  [tableRows]tableRow
	frame int
	next  int   // the first row that this frame has not found to be in use
	stale []int // rows that have been given out and not yet filled
}

type tableRow struct {
	spectrum  spectrum.Spectrum
	keptUntil int // the last frame in which no other spectrum may take it
}

func newColourTable(device *gl.Device, filter gl.Filter) *colourTable {
	t := &colourTable{
		device:  device,
		filter:  filter,
		texture: device.NewTexture(gl.RGBA32F, filter, image.Pt(spectrum.TableWidth, tableRows), nil),
		scratch: new([spectrum.TableWidth][4]float32),
		rowOf:   map[spectrum.Spectrum]int{},
	}

	var lasting [firstSharedRow]spectrum.Spectrum
	for curve := range spectrum.CurveCount {
		lasting[curve] = spectrum.CurveAlone(curve)
	}
	lasting[blackBodyRow] = spectrum.NewBlackBody(spectrum.Daylight)
	lasting[lineRow] = spectrum.NewLine(1)
	lasting[falseColourRow] = spectrum.Spectrum{Kind: spectrum.FalseColour}
	for row := range lasting {
		base, _, _, _ := lasting[row].Table()
		t.giveRow(row, base)
		t.rows[row].keptUntil = math.MaxInt
	}
	return t
}

func (t *colourTable) nextFrame() {
	t.frame++
	t.next = firstSharedRow
}

// find gives a spectrum a row. It reports false if none is free. Any goroutine may call it.
func (t *colourTable) find(s *spectrum.Spectrum, gain float64) (layout.TableRow, bool) {
	if s.IsBlack() {
		return noRow, true
	}
	base, ruler, stretch, ownGain := s.Table()
	row, ok := t.rowFor(base)
	if !ok {
		return noRow, false
	}
	return layout.TableRow{
		Stretch:     float32(stretchFromWideZero(stretch, ruler)),
		WidthPerBit: float32(ruler.PerBit / spectrum.TableWidth),
		Place:       float32(rowPlace(row)),
		Gain:        float32(gain * ownGain),
	}, true
}

func (t *colourTable) rowFor(base spectrum.Spectrum) (row int, ok bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()

	row, ok = t.rowOf[base]
	if !ok {
		for t.next < tableRows && t.rows[t.next].keptUntil >= t.frame {
			t.next++
		}
		if t.next == tableRows {
			return 0, false
		}
		row = t.next
		t.giveRow(row, base)
	}

	// It is kept through the next frame, in which others may ask for a row before it does.
	t.rows[row].keptUntil = max(t.rows[row].keptUntil, t.frame+1)
	return row, true
}

func (t *colourTable) giveRow(row int, base spectrum.Spectrum) {
	delete(t.rowOf, t.rows[row].spectrum)
	t.rowOf[base] = row
	t.rows[row].spectrum = base
	t.stale = append(t.stale, row)
}

// upload fills the rows that were given out since the last call, and binds the table.
func (t *colourTable) upload() {
	for _, row := range t.stale {
		t.rows[row].spectrum.FillTable(t.scratch)
		t.texture.Write(image.Rect(0, row, spectrum.TableWidth, row+1), gl.Bytes(t.scratch[:]))
	}
	t.stale = t.stale[:0]
	t.texture.Bind(colourTableUnit)
}

// prepareLit starts to work out the table of paint under black bodies, so that no frame in play need wait for it.
var prepareLit = sync.OnceFunc(func() { go spectrum.LitTable() })

// bindLit binds the table of paint under black bodies, and makes it if need be.
func (t *colourTable) bindLit() {
	if t.lit == nil {
		size := image.Pt(spectrum.LitWidth, spectrum.CurveCount*spectrum.LitRows)
		t.lit = t.device.NewTexture(gl.RGBA32F, t.filter, size, gl.Bytes(spectrum.LitTable()))
	}
	t.lit.Bind(litTableUnit)
}
