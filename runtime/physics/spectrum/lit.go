package spectrum

import (
	"math"
	"sync"
)

// The lit table holds the colour of each curve of paint under a black body.
//
// Along a row is the Doppler factor from the paint to the eye. Down each curve's rows is hc/kT of the black body as the
// eye sees it. An entry is to be multiplied by that black body's occupation number at LitNm, 1/(exp(hc/λkT) - 1), and
// divided by the fourth power of its whole shift. Taking those out leaves entries that change slowly enough to be
// interpolated.
const (
	LitWidth   = 512
	LitRows    = 64      // for each curve
	LitColdest = 20000.0 // hc/kT in the last row, in nm; in the first it is 0
	LitNm      = 550.0
)

// LitScale places a Doppler factor in a row.
var LitScale = newTableScale(1.0/16, 48)

// LitTable is the table, as RGBA.
var LitTable = sync.OnceValue(makeLitTable)

func litIndex(curve, row, column int) int { return (curve*LitRows+row)*LitWidth + column }

// UnderBlackBody is the colour of a paint that a black body lights, from the table. The light is shifted by the Doppler
// factor toPaint on its way to the paint, and by toEye on its way to the eye.
func (s *Spectrum) UnderBlackBody(lamp *Spectrum, toPaint, toEye float64) (colour RGB) {
	shift := toPaint * toEye
	coldness := SecondRadiation / (lamp.Bands[kelvinSlot] * shift) // hc/kT

	column, right := LitScale.locate(toEye)
	if column > LitWidth-2 {
		column, right = LitWidth-2, 1
	}
	rowPlace := min(coldness/LitColdest, 1) * (LitRows - 1)
	row := min(int(rowPlace), LitRows-2)
	down := rowPlace - float64(row)

	table := LitTable()
	for band, share := range s.Bands {
		curve := band
		if band < colourBands {
			curve += s.redCurve()
		}
		upper := litIndex(curve, row, column)
		lower := upper + LitWidth
		colour = colour.Plus(share*((1-right)*(1-down)), fromTexel(&table[upper]))
		colour = colour.Plus(share*(right*(1-down)), fromTexel(&table[upper+1]))
		colour = colour.Plus(share*((1-right)*down), fromTexel(&table[lower]))
		colour = colour.Plus(share*(right*down), fromTexel(&table[lower+1]))
	}

	gain := lamp.Bands[gainSlot] * BlackBodyInDaylight
	return colour.Scale(gain / (math.Expm1(coldness/LitNm) * shift * shift * shift * shift))
}

// The table is integrated over every second sample of the observer, which halves the wait for it.
const (
	litSampleSpacing = 2
	litSamples       = Samples/litSampleSpacing + 1
)

func makeLitTable() [][4]float32 {
	var lights [LitRows][litSamples]RGB
	for row := range lights {
		lights[row] = litRowLight(row)
	}

	table := make([][4]float32, CurveCount*LitRows*LitWidth)
	fillColumns(LitWidth, func(column int) {
		var shares [litSamples][CurveCount]float64
		for k := range shares {
			shares[k] = Shares(LitScale.valueAt(column) * sampleNm(litSampleSpacing*k))
		}
		for curve := range CurveCount {
			for row := range lights {
				var colour RGB
				for k := range shares {
					colour = colour.Plus(shares[k][curve], lights[row][k])
				}
				table[litIndex(curve, row, column)] = colour.texel()
			}
		}
	})
	return table
}

// litRowLight is the colour that each sample adds under one row's black body, over that body's occupation number.
func litRowLight(row int) (light [litSamples]RGB) {
	const minColdness = 1e-3 // stands for 0, which would be infinitely hot

	kelvin := SecondRadiation / max(LitColdest*float64(row)/(LitRows-1), minColdness)
	perOccupation := math.Expm1(SecondRadiation / (kelvin * LitNm))
	for k := range light {
		sample := litSampleSpacing * k
		light[k] = Matching[sample].Scale(litSampleSpacing * Step * Sunlight(sampleNm(sample), kelvin) * perOccupation)
	}
	return light
}
