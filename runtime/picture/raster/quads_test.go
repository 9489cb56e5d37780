package raster

import (
	"image"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestAPicturesLevelsDoNotOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	side := func() int { // small ones as often as large
		limit := 1 << random.IntN(bits.Len(maxQuadsSide)+1)
		return 1 + random.IntN(limit)%maxQuadsSide
	}

	for range 20_000 {
		size := image.Pt(side(), side())
		for level := 0; max(size.X, size.Y)>>level > 0; level++ {
			room := quadsStart(size, level+1) - quadsStart(size, level)
			pixels := max(size.X>>level, 1) * max(size.Y>>level, 1)
			if room < pixels {
				t.Fatalf("level %d of %v has room for %d pixels", level, size, room)
			}
		}
	}
}
