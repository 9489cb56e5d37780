package spectrum

import (
	"math"
	"sync"
)

// The lit table holds the colour of each band of paint under a black body. Along a row is the Doppler factor from the
// paint to the eye. Down each band's LitRows is hc/kT of the black body as the eye sees it, from 0 to LitColdest nm.
// An entry is to be multiplied by that black body's occupation at LitNm, over the fourth power of its whole shift.
const (
	LitWidth, LitRows = 512, 64
	LitColdest, LitNm = 20000.0, 550.0
)

// LitRuler places a Doppler factor in a row.
var LitRuler = newRuler(1.0/16, 48)

// Under is the colour of a paint under a black body, from the table. The light is shifted by first on its way to the paint,
// and by second on its way to the eye.
func (s *Spectrum) Under(body *Spectrum, first, second float64) (colour RGB) {
	table, total := LitTable(), first*second
	cold := SecondRadiation / (body.Bands[0] * total)
	column, across := LitRuler.place(second)
	if column > LitWidth-2 {
		column, across = LitWidth-2, 1
	}
	down := min(cold/LitColdest, 1) * (LitRows - 1)
	row := min(int(down), LitRows-2)
	down -= float64(row)
	for band, share := range s.Bands {
		for i, weight := range [4]float64{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down} {
			entry := &table[(band*LitRows+row+i/2)*LitWidth+column+i%2]
			colour = colour.Plus(share*weight, RGB{float64(entry[0]), float64(entry[1]), float64(entry[2])})
		}
	}
	return colour.Scale(body.Bands[1] * BlackBodyInDaylight / (math.Expm1(cold/LitNm) * total * total * total * total))
}

// LitTable is the table, as RGBA.
var LitTable = sync.OnceValue(makeLitTable)

func makeLitTable() [][4]float32 {
	const stride = 2
	var light [LitRows][Samples/stride + 1]RGB
	for row := range light {
		kelvin := SecondRadiation / max(LitColdest*float64(row)/(LitRows-1), 1e-3)
		for k := range light[row] {
			light[row][k] = Matching[stride*k].Scale(stride * Step * Sunlight(Shortest+stride*Step*float64(k), kelvin) * math.Expm1(SecondRadiation/(kelvin*LitNm)))
		}
	}
	table := make([][4]float32, Bands*LitRows*LitWidth)
	for i := range LitWidth {
		var shares [len(light[0])][Bands]float64
		for k := range shares {
			shares[k] = Shares(LitRuler.x(i) * (Shortest + stride*Step*float64(k)))
		}
		for band := range Bands {
			for row := range light {
				var c RGB
				for k := range shares {
					c = c.Plus(shares[k][band], light[row][k])
				}
				table[(band*LitRows+row)*LitWidth+i] = [4]float32{float32(c.R), float32(c.G), float32(c.B)}
			}
		}
	}
	return table
}
