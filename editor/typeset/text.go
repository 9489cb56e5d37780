// Package typeset lays out lessons and the manual for Fyne, with their lists, tables, pictures and formulas. Start at
// Text, the widget, or at Set, which makes a Page for a widget of the caller's own.
//
// Fyne's RichText has no tables, and cannot set a fraction on a line's baseline. So flow.go breaks the text into lines,
// blocks.go sets tables and code, and formula.go makes a box of each part of a formula.
package typeset

import (
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/objects/prose"
	"slowlight/runtime/world"
)

// A Text is a widget like a label that wraps. It takes no room while it is empty.
type Text struct {
	widget.BaseWidget
	// OnTapped, if set, is called for a tap anywhere but on a link.
	OnTapped func()

	text   prose.Text
	assets *world.Assets
	page   Page // as it was last laid out
}

// New makes one whose pictures come from a level's assets.
func New(text prose.Text, assets *world.Assets) *Text {
	t := &Text{text: text, assets: assets}
	t.ExtendBaseWidget(t)
	t.Hidden = len(text) == 0
	return t
}

// Plain is what it shows, on plain lines.
func (t *Text) Plain() string { return t.text.Plain() }

// SetText has the window painted only if the text is another.
func (t *Text) SetText(text prose.Text) {
	if !t.text.Equal(text) {
		t.text = text
		t.Hidden = len(text) == 0
		t.Refresh()
	}
}

// Tapped follows a link, or else calls OnTapped.
func (t *Text) Tapped(event *fyne.PointEvent) {
	link := t.page.LinkAt(event.Position)
	if address, err := url.Parse(link); link != "" && err == nil {
		_ = fyne.CurrentApp().OpenURL(address) // with no browser there is nothing else to try
	} else if t.OnTapped != nil {
		t.OnTapped()
	}
}

// picture gives a pixel to a point, as a browser would.
func (t *Text) picture(file string) (fyne.CanvasObject, fyne.Size) {
	picture, err := t.assets.Picture(file)
	if err != nil {
		return nil, fyne.Size{} // its description is shown, and the level's author has a warning
	}
	pixels := picture.Rect.Size()
	return &canvas.Image{Image: picture.NRGBA}, fyne.NewSize(float32(pixels.X), float32(pixels.Y))
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{text: t}
	r.layOut(t.Size().Width)
	return r
}

type renderer struct {
	text  *Text
	width float32 // at which its page was set
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.text.page.Objects }
func (*renderer) Destroy()                       {}

// MinSize has the height that the present width needs, as that of a label that wraps does.
func (r *renderer) MinSize() fyne.Size { return fyne.NewSize(0, r.text.page.Height) }

func (r *renderer) Layout(size fyne.Size) {
	if size.Width != r.width {
		r.Refresh()
	}
}

func (r *renderer) Refresh() {
	r.layOut(r.text.Size().Width)
	canvas.Refresh(r.text)
}

func (r *renderer) layOut(width float32) {
	// Until it has been given a width it takes a usual one, so that its first height is near the last.
	const usualWidth, leastWidth = 20, 4 // em

	r.width = width
	if width < leastWidth*theme.TextSize() {
		width = usualWidth * theme.TextSize()
	}
	r.text.page = Set(r.text.text, asLabel, width, r.text.picture)
}
