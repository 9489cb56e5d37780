package surface

import "math"

// A Pattern says where ink goes.
type Pattern uint8

// The patterns.
const (
	Plain   Pattern = iota
	Checks          // every other cell
	Stripes         // every other column of cells
	Grid            // lines between the cells
	Ruler           // a long mark for each cell, and a short one for each tenth
	Bands           // every other row of cells
)

// PatternNames is indexed by Pattern.
var PatternNames = []string{"none", "checks", "stripes", "grid", "ruler", "bands"}

// The proportions of the patterns.
const (
	GridLine    = 0.06 // the width of a grid's line, as a share of a cell
	RulerLine   = 0.03 // the width of a ruler's long mark, likewise; a short one is half as wide
	RulerLong   = 0.7  // the height of a long mark, as a share of the face
	RulerShort  = 0.35 // and of a short one
	StencilFill = 0.88 // the share of a face that writing may take
)

// InkShare is how much of the light at a spot is the ink's, from 0 to 1.
func (d *Decor) InkShare(spot Spot) float64 {
	if d.patternCovers(spot) {
		return 1
	}
	if d.Stencil == nil {
		return 0
	}
	return d.stencilShare(spot)
}

// patternCovers tells whether the pattern has ink at a spot. Its cells start at the face's lower left corner.
func (d *Decor) patternCovers(spot Spot) bool {
	const shortMarksPerCell = 10

	column := (spot.U + spot.HalfU) / d.Cell
	row := (spot.V + spot.HalfV) / d.Cell
	switch d.Pattern {
	case Checks:
		return inOddCell(column) != inOddCell(row)
	case Stripes:
		return inOddCell(column)
	case Bands:
		return inOddCell(row)
	case Grid:
		return onLine(column, GridLine) || onLine(row, GridLine)
	case Ruler:
		height := (spot.V + spot.HalfV) / (2 * spot.HalfV)
		onLong := onLine(column, RulerLine) && height < RulerLong
		onShort := onLine(shortMarksPerCell*column, shortMarksPerCell*RulerLine/2) && height < RulerShort
		return onLong || onShort
	}
	return false
}

func inOddCell(x float64) bool { return math.Mod(math.Floor(x), 2) != 0 }

// onLine tells whether x is on one of the lines of a given width that lie at the whole numbers.
func onLine(x, width float64) bool { return math.Abs(x-math.Round(x)) < width/2 }

// stencilShare is the stencil's opacity at a spot.
func (d *Decor) stencilShare(spot Spot) (ink float64) {
	size := d.Stencil.Rect.Size()
	halfU, halfV := spot.HalfU, spot.HalfV
	if d.Fit {
		halfPixel := StencilFill * min(spot.HalfU/float64(size.X), spot.HalfV/float64(size.Y))
		halfU = halfPixel * float64(size.X)
		halfV = halfPixel * float64(size.Y)
	}
	bilinear(size, spot.U/halfU, spot.V/halfV, func(x, y int, weight float64) {
		ink += weight * float64(d.Stencil.AlphaAt(x, y).A) / math.MaxUint8
	})
	return ink
}
