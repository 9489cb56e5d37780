package text

import (
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// unitsPerEm is Go Medium's.
const unitsPerEm = 2048

var goMedium = sync.OnceValue(func() *sfnt.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return parsed
})

// A plainFont is Go Medium, used rune by rune.
type plainFont struct {
	buffer sfnt.Buffer

	// The advances in font units, or 0 if not yet known. Only the font's own runes and controls are ever asked for.
	asciiAdvances [utf8.RuneSelf]fixed.Int26_6
	otherAdvances map[rune]fixed.Int26_6

	lastFace font.Face
	lastSize float64
}

// canSet tells whether a line is plain. Control characters count, since no other font would draw them better.
func (p *plainFont) canSet(line string) bool {
	for _, r := range line {
		if r < utf8.RuneSelf || unicode.IsControl(r) {
			continue
		}
		if index, err := goMedium().GlyphIndex(&p.buffer, r); index == 0 || err != nil {
			return false
		}
	}
	return true
}

// advance is how far a rune moves the pen, to the nearest 64th of a pixel.
func (p *plainFont) advance(r rune, size float64) float64 {
	scaled := (int64(p.advanceInUnits(r))*int64(toFixed(size)) + unitsPerEm/2) / unitsPerEm
	return fromFixed(fixed.Int26_6(scaled))
}

func (p *plainFont) advanceInUnits(r rune) fixed.Int26_6 {
	if r < utf8.RuneSelf {
		if p.asciiAdvances[r] == 0 {
			p.asciiAdvances[r] = p.readAdvance(r)
		}
		return p.asciiAdvances[r]
	}

	advance, ok := p.otherAdvances[r]
	if !ok {
		if p.otherAdvances == nil {
			p.otherAdvances = map[rune]fixed.Int26_6{}
		}
		advance = p.readAdvance(r)
		p.otherAdvances[r] = advance
	}
	return advance
}

// readAdvance ignores errors, which only a broken font gives.
func (p *plainFont) readAdvance(r rune) fixed.Int26_6 {
	index, _ := goMedium().GlyphIndex(&p.buffer, r)
	advance, _ := goMedium().GlyphAdvance(&p.buffer, index, unitsPerEm, font.HintingNone)
	return advance
}

// face is the font at a size in pixels.
func (p *plainFont) face(size float64) font.Face {
	const pointIsPixel = 72 // dots per inch

	if p.lastFace == nil || size != p.lastSize {
		face, err := opentype.NewFace(goMedium(), &opentype.FaceOptions{Size: size, DPI: pointIsPixel})
		if err != nil {
			panic(err) // NewFace only stores its arguments
		}
		p.lastFace, p.lastSize = face, size
	}
	return p.lastFace
}

// toFixed rounds a length that is not negative to 64ths.
func toFixed(x float64) fixed.Int26_6 { return fixed.Int26_6(x*64 + 0.5) }

func fromFixed(x fixed.Int26_6) float64 { return float64(x) / 64 }
