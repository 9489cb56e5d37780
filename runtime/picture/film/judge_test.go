package film

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"testing"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// compare holds each GL path to the tracer. Every GL pixel must be within 2% of the range of the nine traced pixels
// round it, which puts outlines within a pixel, and within 2% of its own where those nine are alike. Something narrower
// than a pixel can be hit by one and missed by the other, so one pixel in 4000 may fail.
func compare(t *testing.T, s Shot) {
	t.Helper()
	compareAllowing(t, s, 4000)
}

// compareAllowing is compare, but lets one pixel in so many fail.
func compareAllowing(t *testing.T, s Shot, oneIn int) {
	t.Helper()
	traced := byTracer(t, s)
	if len(traced.litPixels()) < 20 {
		t.Error("there is nothing in the picture")
	}
	black := 2e-4 / tessellate.Meter(s.scenes()[0]) // under one step of the screen's

	eachGLPath(t, func(t *testing.T) {
		wrong, first := countWrong(t, byGL(t, s), traced, s.Views[0].Screen, black)
		if wrong > traced.Size.X*traced.Size.Y/oneIn {
			t.Errorf("%d pixels differ: %s", wrong, first)
			saveArtifacts(t, s)
		}
	})
}

// countWrong counts the pixels that fail, away from the border, and describes the first.
func countWrong(t *testing.T, drawn, traced Picture, screen scene.Screen, black float64) (wrong int, first string) {
	t.Helper()
	const tolerance = 0.02

	for y := 1; y < drawn.Size.Y-1; y++ {
		reach := neighbourhood(screen, y)
		for x := 1; x < drawn.Size.X-1; x++ {
			got, want := drawn.at(x, y), traced.at(x, y)
			if !isFinite(largest(got) + largest(want)) {
				t.Fatalf("pixel %d, %d is %v, and traced %v", x, y, got, want)
			}

			lo, hi := traced.rangeRound(x, y, reach)
			if difference(hi, lo) < 2*tolerance*largest(want) {
				lo, hi = want, want
			}
			outside := max(got.Plus(-1, hi).Peak(), lo.Plus(-1, got).Peak())
			if outside > tolerance*max(largest(want), largest(got))+black {
				if wrong == 0 {
					first = fmt.Sprintf("at %d, %d GL has %.4g and the tracer %.4g", x, y, got, want)
				}
				wrong++
			}
		}
	}
	return wrong, first
}

// neighbourhood is how many pixels each way count as neighbours. GL blends a dome or a panorama from a cube's faces,
// whose pixels are no larger than those on the equator; near a pole, one of them spans many.
func neighbourhood(s scene.Screen, y int) image.Point {
	switch s.Projection {
	case scene.Dome:
		return image.Pt(3, 3)
	case scene.Panorama:
		fromPole := math.Pi * (float64(y) + 0.5) / float64(s.Size.Y)
		return image.Pt(min(int(2/math.Sin(fromPole)), s.Size.X/4), 2)
	}
	return image.Pt(1, 1)
}

// rangeRound is the least and the most of each channel near a pixel. Rows wrap round, as a panorama's do.
func (p Picture) rangeRound(x, y int, reach image.Point) (lo, hi spectrum.RGB) {
	lo = p.at(x, y)
	hi = lo
	for row := y - reach.Y; row <= y+reach.Y; row++ {
		for column := x - reach.X; column <= x+reach.X; column++ {
			c := p.at((column+p.Size.X)%p.Size.X, min(max(row, 0), p.Size.Y-1))
			lo = spectrum.RGB{R: min(lo.R, c.R), G: min(lo.G, c.G), B: min(lo.B, c.B)}
			hi = spectrum.RGB{R: max(hi.R, c.R), G: max(hi.G, c.G), B: max(hi.B, c.B)}
		}
	}
	return lo, hi
}

// compareBlocks holds each GL path to the tracer over squares of pixels, to a share of the brightest. It is for clouds:
// GL's flow is baked, which smooths its finest threads.
func compareBlocks(t *testing.T, s Shot, tolerance float64) {
	t.Helper()
	traced, brightestTraced := byTracer(t, s).blockSums()
	if len(traced) < 10 {
		t.Error("there is nothing in the picture")
	}

	eachGLPath(t, func(t *testing.T) {
		drawn, brightestDrawn := byGL(t, s).blockSums()
		brightest := max(brightestDrawn, brightestTraced)
		for block, want := range traced {
			if difference(drawn[block], want) > tolerance*brightest {
				t.Errorf("block %v has %.4g, and traced %.4g", block, drawn[block], want)
				saveArtifacts(t, s)
				return
			}
		}
	})
}

// blockSums adds up the light in each square of pixels that has any.
func (p Picture) blockSums() (sums map[image.Point]spectrum.RGB, brightest float64) {
	const blockSide = 8

	sums = map[image.Point]spectrum.RGB{}
	for _, pixel := range p.litPixels() {
		block := pixel.Div(blockSide)
		sums[block] = sums[block].Plus(1, p.at(pixel.X, pixel.Y))
		brightest = max(brightest, largest(sums[block]))
	}
	return sums, brightest
}

// saveArtifacts saves both pictures of a failure. Run with -artifacts to have them stay.
func saveArtifacts(t *testing.T, s Shot) {
	t.Helper()
	s.Linear = false
	for name, picture := range map[string]Picture{"gl.png": byGL(t, s), "trace.png": byTracer(t, s)} {
		if err := picture.Save(filepath.Join(t.ArtifactDir(), name)); err != nil {
			t.Error(err)
		}
	}
}
