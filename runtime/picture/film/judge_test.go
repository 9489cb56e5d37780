package film

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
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
	traced := tracedAsGLSamples(t, s)
	if len(traced.litPixels()) < 20 {
		t.Error("there is nothing in the picture")
	}
	black := 2e-4 / tessellate.Meter(s.scenes()[0]) // under one step of the screen's

	eachGLPath(t, func(t *testing.T) {
		drawn := byGL(t, s)
		wrong := wrongPixels(t, drawn, traced, s.Views[0].Screen, black)
		if len(wrong) > traced.Size.X*traced.Size.Y/oneIn {
			t.Errorf("%d pixels differ:\n%s", len(wrong), describeWrong(s, wrong, drawn, traced))
			saveArtifacts(t, s, wrong)
		}
	})
}

// tracedAsGLSamples is the tracer's picture. But GL blends a dome or a panorama from the faces of a cube, and so meets
// other slivers than the rays of the picture's own pixels do. For those it is the same blend of traced faces.
func tracedAsGLSamples(t *testing.T, s Shot) Picture {
	t.Helper()
	if projection := s.Views[0].Screen.Projection; projection != scene.Dome && projection != scene.Panorama {
		return byTracer(t, s)
	}

	sideBySide := s
	sideBySide.Views = slices.Clone(s.Views)
	for i := range sideBySide.Views {
		sideBySide.Views[i].Screen = scene.Screen{}
	}
	faces := byTracer(t, sideBySide)

	size := s.Size()
	blended := Picture{Size: size, Radiance: make([]float32, channels*size.X*size.Y)}
	for x, y := range pixels(size) {
		if face, faceX, faceY, ok := scene.Locate(s.Views, float64(x)+0.5, float64(y)+0.5); ok {
			blended.setRadiance(x, y, faces.bilinear(float64(face*s.Views[0].Width)+faceX, faceY))
		}
	}
	return blended
}

// bilinear blends the four pixels round a place that is at least half a pixel from the border.
func (p Picture) bilinear(x, y float64) spectrum.RGB {
	left, rightShare := math.Modf(x - 0.5)
	top, bottomShare := math.Modf(y - 0.5)
	inRow := func(row int) spectrum.RGB {
		return p.at(int(left), row).Scale(1-rightShare).Plus(rightShare, p.at(int(left)+1, row))
	}
	return inRow(int(top)).Scale(1-bottomShare).Plus(bottomShare, inRow(int(top)+1))
}

// wrongPixels lists those that fail, away from the border.
func wrongPixels(t *testing.T, drawn, traced Picture, screen scene.Screen, black float64) (wrong []image.Point) {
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
				wrong = append(wrong, image.Pt(x, y))
			}
		}
	}
	return wrong
}

// describeWrong has a line for each object on which pixels fail, with the first of them.
func describeWrong(s Shot, wrong []image.Point, drawn, traced Picture) string {
	scenes := s.scenes()
	byObject := map[string][]image.Point{}
	for _, pixel := range wrong {
		name := objectAt(scenes, s.Views, pixel)
		byObject[name] = append(byObject[name], pixel)
	}

	var lines []string
	for _, name := range slices.Sorted(maps.Keys(byObject)) {
		first := byObject[name][0]
		lines = append(lines, fmt.Sprintf("%d on %s: at %v GL has %.4g and the tracer %.4g",
			len(byObject[name]), name, first, drawn.at(first.X, first.Y), traced.at(first.X, first.Y)))
	}
	return strings.Join(lines, "\n")
}

// objectAt names what the history has under the middle of a pixel.
func objectAt(scenes []*scene.Scene, views []scene.View, pixel image.Point) string {
	view, x, y, ok := scene.Locate(views, float64(pixel.X)+0.5, float64(pixel.Y)+0.5)
	if !ok {
		return "the screen's border"
	}
	picks := scenes[view].Pick(x, y)
	if len(picks) == 0 {
		return "the sky"
	}
	return scenes[view].World.Body(picks[0].Body).ID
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
				saveArtifacts(t, s, nil)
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

// saveArtifacts saves both pictures of a failure, and GL's once more with its wrong pixels in magenta.
func saveArtifacts(t *testing.T, s Shot, wrong []image.Point) {
	t.Helper()
	t.Log("go test -artifacts keeps the pictures: gl.png, trace.png and wrong.png")
	save := func(name string, picture Picture) {
		if err := picture.Save(filepath.Join(t.ArtifactDir(), name)); err != nil {
			t.Error(err)
		}
	}

	s.Linear = false
	save("trace.png", byTracer(t, s))
	drawn := byGL(t, s)
	save("gl.png", drawn)
	for _, pixel := range wrong {
		drawn.Screen.SetRGBA(pixel.X, pixel.Y, color.RGBA{R: 255, B: 255, A: 255})
	}
	save("wrong.png", drawn)
}
