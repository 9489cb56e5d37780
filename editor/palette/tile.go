package palette

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

// The measures of a tile, in Fyne's units at the usual size of text.
const (
	tileWidth, pictureHeight = 60, 44
	captionSize              = 11
	tileInset                = 2
	cornerRadius             = 4
)

// A tile is a small button: a caption, under a picture if it has one. A tab is one that has none.
type tile struct {
	widget.BaseWidget
	caption, help string
	picture       *canvas.Image
	tapped        func()
	tappedSecond  func()

	host            *panels.Host
	hovered, chosen bool
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	r := &tileRenderer{
		tile:       t,
		background: &canvas.Rectangle{CornerRadius: cornerRadius},
		caption:    &canvas.Text{Alignment: fyne.TextAlignCenter},
	}
	r.Refresh()
	return r
}

func (t *tile) Tapped(*fyne.PointEvent) { t.tapped() }

func (t *tile) TappedSecondary(*fyne.PointEvent) {
	if t.tappedSecond != nil {
		t.tappedSecond()
	}
}

func (t *tile) MouseIn(*desktop.MouseEvent) {
	t.hovered = true
	t.host.Say(t.help)
	t.Refresh()
}

func (*tile) MouseMoved(*desktop.MouseEvent) {}

func (t *tile) MouseOut() {
	t.hovered = false
	t.Refresh()
}

// choose marks it as the one in force, or takes the mark away.
func (t *tile) choose(chosen bool) {
	if t.chosen != chosen {
		t.chosen = chosen
		t.Refresh()
	}
}

type tileRenderer struct {
	tile       *tile
	background *canvas.Rectangle
	caption    *canvas.Text
}

func (r *tileRenderer) Objects() []fyne.CanvasObject {
	if r.tile.picture == nil {
		return []fyne.CanvasObject{r.background, r.caption}
	}
	return []fyne.CanvasObject{r.background, r.tile.picture, r.caption}
}

func (r *tileRenderer) MinSize() fyne.Size {
	caption := fyne.MeasureText(r.tile.caption, panels.Em(captionSize), fyne.TextStyle{})
	if r.tile.picture == nil {
		return caption.AddWidthHeight(4*tileInset, 4*tileInset)
	}
	return fyne.NewSize(panels.Em(tileWidth), caption.Height+panels.Em(pictureHeight)+2*tileInset)
}

func (r *tileRenderer) Layout(size fyne.Size) {
	r.background.Resize(size)
	r.fitCaption()
	if r.tile.picture == nil {
		r.caption.Resize(size)
		return
	}
	height := panels.Em(pictureHeight)
	width := size.Width - 2*tileInset
	if isIcon := r.tile.picture.Resource != nil; isIcon { // Fyne draws one anew at each change of its size
		width = height
	}
	r.tile.picture.Move(fyne.NewPos((size.Width-width)/2, tileInset))
	r.tile.picture.Resize(fyne.NewSize(width, height))
	r.caption.Move(fyne.NewPos(0, tileInset+height))
	r.caption.Resize(fyne.NewSize(size.Width, size.Height-height-2*tileInset))
}

// fitCaption cuts a caption short that is wider than the tile. The status line has all of it.
func (r *tileRenderer) fitCaption() {
	r.caption.TextSize = panels.Em(captionSize)
	r.caption.Text = r.tile.caption
	width := r.tile.Size().Width
	for letters := []rune(r.tile.caption); width > 0 && len(letters) > 1 && r.caption.MinSize().Width > width; {
		letters = letters[:len(letters)-1]
		r.caption.Text = string(letters) + "…"
	}
}

func (r *tileRenderer) Refresh() {
	r.background.FillColor = color.Transparent
	r.caption.Color = theme.Color(theme.ColorNameForeground)
	switch {
	case r.tile.chosen:
		r.background.FillColor = theme.Color(theme.ColorNamePrimary)
		r.caption.Color = theme.Color(theme.ColorNameForegroundOnPrimary)
	case r.tile.hovered:
		r.background.FillColor = theme.Color(theme.ColorNameHover)
	}
	r.Layout(r.tile.Size())
	r.background.Refresh()
	r.caption.Refresh()
}

func (*tileRenderer) Destroy() {}

// A rowsLayout fills rows from left to right, and shares out the room that is left over. Its height is that which it
// needed at the width that it last had.
type rowsLayout struct {
	// span, if it is not 0, gives all the parts one width: at least that of so many tiles.
	span   float32
	height float32
	// resized, which may be nil, follows a change of the height.
	resized func()
}

func (l *rowsLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(panels.Em(tileWidth), l.height)
}

func (l *rowsLayout) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	widthOf := func(part fyne.CanvasObject) float32 {
		if l.span == 0 {
			return part.MinSize().Width
		}
		columns := max(int(size.Width/panels.Em(l.span*tileWidth)), 1)
		return size.Width / float32(columns)
	}

	most := len(parts)                 // in a row
	if l.span == 0 && size.Width > 0 { // tabs share their rows evenly, so that none is left alone in the last
		var total float32
		for _, part := range parts {
			total += widthOf(part)
		}
		rows := math.Ceil(float64(total / size.Width))
		most = int(math.Ceil(float64(len(parts)) / rows))
	}

	var top float32
	for len(parts) > 0 {
		const rounding = 0.01
		count, used := 1, widthOf(parts[0])
		for count < min(len(parts), most) && used+widthOf(parts[count]) <= size.Width+rounding {
			used += widthOf(parts[count])
			count++
		}
		var left, spare float32
		if l.span == 0 {
			spare = (size.Width - used) / float32(count)
		}
		height := parts[0].MinSize().Height
		for _, part := range parts[:count] {
			part.Move(fyne.NewPos(left, top))
			part.Resize(fyne.NewSize(widthOf(part)+spare, height))
			left += part.Size().Width
		}
		parts = parts[count:]
		top += height
	}

	if top != l.height {
		l.height = top
		if l.resized != nil {
			l.resized()
		}
	}
}
