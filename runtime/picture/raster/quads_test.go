package raster

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestAPicturesLevelsDoNotOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	side := func() int { return 1 + random.IntN(1<<random.IntN(quadsBits+1))%(quadsSide-1) }
	for range 20_000 {
		size := image.Pt(side(), side())
		for level := 0; max(size.X, size.Y)>>level > 0; level++ {
			if room := quadsStart(size, level+1) - quadsStart(size, level); room < max(size.X>>level, 1)*max(size.Y>>level, 1) {
				t.Fatalf("level %d of %v has room for %d pixels", level, size, room)
			}
		}
	}
}
