package surface

import (
	"image"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return f
})

// Face is the program's typeface at a size in pixels. A face is for one goroutine.
func Face(pixels float64) font.Face {
	face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err) // NewFace only stores its arguments
	}
	return face
}

// Write draws lines of text, centred, with a clear border.
func Write(text string) *image.Alpha {
	const longestSide, border = 1024, 4
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	extent := func(face font.Face) (width, height int) {
		for _, line := range lines {
			width = max(width, font.MeasureString(face, line).Ceil())
		}
		return width, len(lines) * face.Metrics().Height.Ceil()
	}
	pixels := 128.0
	face := Face(pixels)
	width, height := extent(face)
	if side := max(width, height); side > longestSide {
		face = Face(pixels * longestSide / float64(side))
		width, height = extent(face)
	}
	stencil := image.NewAlpha(image.Rect(0, 0, width+2*border, height+2*border))
	pen := font.Drawer{Dst: stencil, Src: image.Opaque, Face: face}
	for i, line := range lines {
		pen.Dot = fixed.P(border+(width-pen.MeasureString(line).Ceil())/2, border+i*face.Metrics().Height.Ceil())
		pen.Dot.Y += face.Metrics().Ascent
		pen.DrawString(line)
	}
	return stencil
}
