package overlay

import (
	"image"
	"image/draw"

	"slowlight/runtime/picture/text"
)

const (
	// AtlasSide is the atlas's width and height, in pixels.
	AtlasSide = 1024

	// The atlas's top left corner is a solid square, for everything that is not text, with as much room clear round it.
	solidSide  = 8.0
	solidTexel = 2 // well inside that square
	glyphGap   = 1 // keeps filtering from mixing neighbours
)

// An Atlas is a picture of the glyphs that are in use, packed in rows.
type Atlas struct {
	Image *image.Alpha
	// Version changes with the picture.
	Version int

	glyphs map[sizedGlyph]atlasEntry
	next   image.Point // where the next glyph goes, if its row has room
	bottom int         // of all that is packed

	frames  int // since it was emptied
	emptyAt int // the bottom past which it is worth emptying
}

type sizedGlyph struct {
	glyph text.Glyph
	size  int
}

type atlasEntry struct {
	bounds image.Rectangle // about the glyph's origin; empty if there is nothing to draw
	at     image.Point     // their top left corner in the atlas
}

// startFrame makes room for new glyphs, which cannot be done within a frame. What the first frame after an emptying
// needs is taken to be in use, and the atlas is emptied again when half of the rest has gone.
func (a *Atlas) startFrame() {
	a.frames++
	if a.frames == 1 {
		a.emptyAt = a.bottom + max(AtlasSide-a.bottom, 0)/2
	}
	if a.Image != nil && a.bottom <= a.emptyAt {
		return
	}

	*a = Atlas{
		Image:   image.NewAlpha(image.Rect(0, 0, AtlasSide, AtlasSide)),
		Version: a.Version + 1,
		glyphs:  map[sizedGlyph]atlasEntry{},
		next:    image.Pt(2*solidSide, 0),
		bottom:  2 * solidSide,
	}
	draw.Draw(a.Image, image.Rect(0, 0, solidSide, solidSide), image.Opaque, image.Point{}, draw.Src)
}

// entry finds a glyph, and adds it if it is new.
func (a *Atlas) entry(key sizedGlyph, typesetter *text.Typesetter) atlasEntry {
	entry, ok := a.glyphs[key]
	if !ok {
		entry = a.pack(typesetter.Mask(key.glyph, float64(key.size), 0, 0))
		a.glyphs[key] = entry
	}
	return entry
}

// pack leaves out a glyph for which there is no room.
func (a *Atlas) pack(mask text.Mask) atlasEntry {
	if mask.Image == nil || mask.Bounds.Empty() {
		return atlasEntry{}
	}

	size := mask.Bounds.Size()
	if a.next.X+size.X > AtlasSide {
		a.next = image.Pt(0, a.bottom)
	}
	place := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	a.next.X = place.Max.X + glyphGap
	a.bottom = max(a.bottom, place.Max.Y+glyphGap)
	if !place.In(a.Image.Rect) {
		return atlasEntry{}
	}

	draw.Draw(a.Image, place, mask.Image, image.Point{}, draw.Src)
	a.Version++
	return atlasEntry{bounds: mask.Bounds, at: place.Min}
}
