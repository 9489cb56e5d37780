package text

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// Stencil draws lines of text, centred, for writing on a surface.
func Stencil(text string) *image.Alpha {
	const ( // in pixels
		usualSize   = 128.0
		longestSide = 1024 // more text than fits in this is drawn smaller
		border      = 4    // stays clear, so that filtering does not smear the edge
	)

	var t Typesetter
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	size := usualSize
	extent, baselines := t.stack(lines, size)
	if side := max(extent.X, extent.Y); side > longestSide {
		size = size * longestSide / float64(side)
		extent, baselines = t.stack(lines, size)
	}

	stencil := image.NewAlpha(image.Rect(0, 0, extent.X+2*border, extent.Y+2*border))
	for i := range lines {
		line := t.Layout(lines[i], size)
		left := (extent.X - ceil(line.Width)) / 2
		t.Draw(stencil, line, size, float64(border+left), border+baselines[i], color.Opaque)
	}
	return stencil
}

// stack is the size of some lines one under another, and how far each one's baseline is from the top. A line gets more
// room than Go Medium's where its ink needs it.
func (t *Typesetter) stack(lines []string, size float64) (extent image.Point, baselines []float64) {
	metrics := t.plain.face(size).Metrics()
	ascent, descent := fromFixed(metrics.Ascent), fromFixed(metrics.Descent)

	for i := range lines {
		line := t.Layout(lines[i], size)
		extent.X = max(extent.X, ceil(line.Width))

		extent.Y += ceil(max(line.inkAbove-ascent, 0))
		baselines = append(baselines, float64(extent.Y)+ascent)
		extent.Y += metrics.Height.Ceil() + ceil(max(line.inkBelow-descent, 0))
	}
	return extent, baselines
}

func ceil(x float64) int { return int(math.Ceil(x)) }
