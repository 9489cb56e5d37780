package raster

import (
	"math"
	"sync"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/spectrum"
)

// The texture units.
const (
	tablesUnit = iota
	stencilUnit
	pictureUnit
	recordsUnit
	meshesUnit
	litUnit
	fanUnit
	flowUnit
	depthsUnit
	mistUnit
	quadsUnit
)

var unitNames = [...]string{tablesUnit: "tables", stencilUnit: "stencil", pictureUnit: "picture", recordsUnit: "records", meshesUnit: "meshes", litUnit: "lit",
	fanUnit: "fan", flowUnit: "flow", depthsUnit: "depths", mistUnit: "mist", quadsUnit: "quads"}

const tableRows = 512

var _, paintRuler, _, _ = new(spectrum.Spectrum).Table()

// tables keeps the shifted colours of the spectra in view, one in each row of a texture. The rows of the five bands
// of paint and of the other kinds of spectrum are there for good. Other paints share the rest; one that finds none
// free is mixed from the bands.
type tables struct {
	texture, lit uint32
	mu           sync.Mutex
	rows         map[spectrum.Spectrum]int
	owners       [tableRows]spectrum.Spectrum
	used         [tableRows]int // the last frame that needed each
	frame        int
	hand         int
	stale        []int
	scratch      *[spectrum.TableWidth][4]float32
}

func newTables() *tables {
	t := &tables{rows: map[spectrum.Spectrum]int{}, frame: 1, scratch: new([spectrum.TableWidth][4]float32)}
	gl.ActiveTexture(gl.TEXTURE0 + tablesUnit)
	t.texture = newTexture(gl.LINEAR)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, spectrum.TableWidth, tableRows, 0, gl.RGBA, gl.FLOAT, nil)
	lasting := make([]spectrum.Spectrum, spectrum.Bands)
	for band := range lasting {
		lasting[band].Bands[band] = 1
	}
	for _, s := range append(lasting, spectrum.NewBlackBody(1), spectrum.NewLine(1), spectrum.Spectrum{Kind: spectrum.Map}) {
		t.find(&s, 1)
		t.used[t.hand-1] = math.MaxInt
	}
	return t
}

// noRow adds nothing.
var noRow = [4]float32{1, 0, 0.5 / tableRows, 0}

// find gives what rowColour needs for a spectrum. Any goroutine may call it.
func (t *tables) find(s *spectrum.Spectrum, gain float64) ([4]float32, bool) {
	if s.IsBlack() {
		return noRow, true
	}
	base, ruler, stretch, ownGain := s.Table()
	t.mu.Lock()
	defer t.mu.Unlock()
	row, ok := t.rows[base]
	if !ok {
		for ; t.hand < tableRows && t.used[t.hand] >= t.frame-1 && t.used[t.hand] > 0; t.hand++ {
		}
		if t.hand == tableRows {
			return noRow, false
		}
		row = t.hand
		t.hand++
		delete(t.rows, t.owners[row])
		t.rows[base], t.owners[row], t.stale = row, base, append(t.stale, row)
	}
	t.used[row] = max(t.used[row], t.frame)
	// The shader has one zero for every row. Another ruler's differs from it by whole octaves.
	stretch = math.Ldexp(stretch, int(paintRuler.Zero-ruler.Zero)>>23)
	return [4]float32{float32(stretch), float32(ruler.PerBit / spectrum.TableWidth), (float32(row) + 0.5) / tableRows, float32(gain * ownGain)}, true
}

// upload fills the rows that were given out since the last call.
func (t *tables) upload() {
	gl.ActiveTexture(gl.TEXTURE0 + tablesUnit)
	for _, row := range t.stale {
		t.owners[row].FillTable(t.scratch)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(row), spectrum.TableWidth, 1, gl.RGBA, gl.FLOAT, gl.Ptr(&t.scratch[0][0]))
	}
	t.stale = t.stale[:0]
}

func (t *tables) nextFrame() { t.frame, t.hand = t.frame+1, 0 }

// needLit makes the table of paint under black bodies, which few levels need.
func (t *tables) needLit() {
	if t.lit == 0 {
		gl.ActiveTexture(gl.TEXTURE0 + litUnit)
		t.lit = newTexture(gl.LINEAR)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, spectrum.LitWidth, spectrum.Bands*spectrum.LitRows, 0, gl.RGBA, gl.FLOAT, gl.Ptr(&spectrum.LitTable()[0][0]))
	}
}
