package typeset

import (
	"fyne.io/fyne/v2"

	"slowlight/objects/prose"
)

// The tags that only a manual has. Package prose has the rest, and its Heading comes below these two.
const (
	Title   prose.Tag = "h1"
	Section prose.Tag = "h2"
	Listing prose.Tag = "pre"   // its Text is some lines of code
	Table   prose.Tag = "table" // its children are the rows, with the header first, and theirs are the cells
)

// headingScales are sizes of type, as multiples of that of the text round them.
var headingScales = map[prose.Tag]float32{Title: 1.7, Section: 1.3, prose.Heading: 1.1}

// A Look is the size and the spacing of a text.
type Look struct {
	// scale is the size of its type, as a multiple of the theme's.
	scale float32
	// These are in em. The leading is added to each line, and the heading gap to a paragraph's.
	leading, paragraphGap, headingGap, tallestPicture float32
}

var (
	// asLabel suits a text among the controls of a panel.
	asLabel = Look{scale: 1, paragraphGap: 0.55, tallestPicture: 28}
	// AsBook suits a long text in a window of its own.
	AsBook = Look{scale: 1.1, leading: 0.14, paragraphGap: 0.7, headingGap: 1.1, tallestPicture: 45}
)

// Pictures gives the picture in a file, with the size that it has if there is room. It gives nil if there is none.
type Pictures func(file string) (fyne.CanvasObject, fyne.Size)

// A Page is a text with everything in its place, at one width. It has a label's margins.
type Page struct {
	Objects []fyne.CanvasObject
	// Tops has where each of the text's blocks begins.
	Tops   []float32
	Height float32

	links []piece
}

// Set lays a text out, in the colours that the theme has now.
func Set(text prose.Text, look Look, width float32, pictures Pictures) Page {
	set, tops := layOut(text, look, width, pictures)
	page := Page{Tops: tops, Height: set.below}
	for _, piece := range set.pieces {
		page.Objects = append(page.Objects, piece.object())
		if piece.style.link != "" {
			page.links = append(page.links, piece)
		}
	}
	return page
}

// LinkAt is the target of the link at a place on the page, or "".
func (p Page) LinkAt(at fyne.Position) string {
	for _, link := range p.links {
		offset := at.Subtract(link.at)
		if offset.X >= 0 && offset.Y >= 0 && offset.X < link.size.Width && offset.Y < link.size.Height {
			return link.style.link
		}
	}
	return ""
}
