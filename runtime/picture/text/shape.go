package text

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// shapingSize is that at which all text is shaped, in pixels. Nothing is hinted, so the result scales to any size, and
// this one is large enough that rounding does not show.
const shapingSize = 1024

func inEms(length fixed.Int26_6) float64 { return fromFixed(length) / shapingSize }

// A shapedLine is a line that is not plain, laid out in ems.
type shapedLine struct {
	glyphs             []shapedGlyph
	width              float64
	inkAbove, inkBelow float64
	rightToLeft        bool

	runeAdvances []float64  // by rune; all of a cluster's is with its first
	graphemes    []grapheme // worked out when the line is first wrapped
}

type shapedGlyph struct {
	Glyph
	x, y  float64
	digit int // which of the line's ASCII digits it shows, or noDigit
}

const noDigit = -1

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// A shapedCache keeps shaped lines by their text with each ASCII digit as 0. Those digits are always Go Medium's, which
// are all as wide, so a line whose numbers change is shaped only once.
type shapedCache struct {
	lines      map[string]*shapedLine
	totalBytes int // of the keys

	key, digits []byte // reused
}

// mostCachedBytes of text is far more than a screen shows. When the cache has more, it starts again.
const mostCachedBytes = 64 << 10

// get also gives the line's digits, which are valid until the next call.
func (c *shapedCache) get(line string) (*shapedLine, []byte) {
	c.key = append(c.key[:0], line...)
	c.digits = c.digits[:0]
	for i, b := range c.key {
		if isDigit(rune(b)) {
			c.digits = append(c.digits, b)
			c.key[i] = '0'
		}
	}
	if shaped, ok := c.lines[string(c.key)]; ok {
		return shaped, c.digits
	}

	if c.lines == nil || c.totalBytes > mostCachedBytes {
		c.lines = map[string]*shapedLine{}
		c.totalBytes = 0
	}
	key := string(c.key)
	c.lines[key] = shape(key)
	c.totalBytes += len(key)
	return c.lines[key], c.digits
}

// shaper and splitter keep buffers and fonts' tables, and are guarded by facesLock.
var (
	shaper   shaping.HarfbuzzShaper
	splitter shaping.Segmenter
)

func shape(line string) *shapedLine {
	const cachedFonts = 16 // more than a level is likely to mix

	facesLock.Lock()
	defer facesLock.Unlock()
	shaper.SetFontCacheSize(cachedFonts)

	runes := []rune(line)
	digitOf := make([]int, len(runes))
	digits := 0
	for i, r := range runes {
		digitOf[i] = noDigit
		if isDigit(r) {
			digitOf[i] = digits
			digits++
		}
		if classOf(r) == bidi.B { // it would end the paragraph
			runes[i] = ' '
		}
	}

	shaped := &shapedLine{rightToLeft: isRightToLeft(line), runeAdvances: make([]float64, len(runes))}
	var faces faceChooser
	for _, r := range visualRuns(runes, shaped.rightToLeft) {
		for _, part := range splitRun(runes, r, &faces) {
			shaped.add(shaper.Shape(part), digitOf)
		}
	}
	return shaped
}

// splitRun cuts a run into parts that have one script and one face, from left to right.
func splitRun(line []rune, r run, faces *faceChooser) []shaping.Input {
	whole := shaping.Input{
		Text:      line,
		RunStart:  r.start,
		RunEnd:    r.end,
		Direction: di.DirectionLTR,
		Size:      fixed.I(shapingSize),
	}
	if r.rightToLeft {
		whole.Direction = di.DirectionRTL
	}

	parts := splitter.Split(whole, faces)
	for i := range parts {
		parts[i].Direction = whole.Direction // which was found with all of the line in view
	}
	if r.rightToLeft {
		slices.Reverse(parts)
	}
	return parts
}

// add puts a shaped part at the line's right end.
func (s *shapedLine) add(part shaping.Output, digitOf []int) {
	zero, _ := goMediumFace().NominalGlyph('0')
	for _, g := range part.Glyphs {
		placed := shapedGlyph{
			Glyph: Glyph{face: part.Face, id: uint32(g.GlyphID)},
			x:     s.width + inEms(g.XOffset),
			y:     -inEms(g.YOffset),
			digit: noDigit,
		}
		if part.Face == goMediumFace() && g.GlyphID == zero {
			placed.digit = digitOf[g.ClusterIndex]
		}
		s.glyphs = append(s.glyphs, placed)

		top := inEms(g.YOffset + g.YBearing)
		s.inkAbove = max(s.inkAbove, top)
		s.inkBelow = max(s.inkBelow, -top-inEms(g.Height))
		s.width += inEms(g.XAdvance)
		s.runeAdvances[g.ClusterIndex] += inEms(g.XAdvance)
	}
}
