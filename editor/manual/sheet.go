package manual

import (
	"bytes"
	"image"
	"image/color"
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/editor/typeset"
)

const (
	// widestText keeps lines short enough to read in a wide window.
	widestText, narrowestText = 800, 300
	pageMargin                = 20
)

// A sheet shows a page in a scroll. It draws only what is in sight, since a long page has thousands of pieces.
type sheet struct {
	widget.BaseWidget
	scroll *container.Scroll

	files  fs.FS
	follow func(target string)

	page     *page
	set      typeset.Page
	setWidth float32
	inSight  *fyne.Container
	overLink bool
}

func newSheet(files fs.FS, follow func(target string)) *sheet {
	s := &sheet{files: files, follow: follow, page: new(page), inSight: container.NewWithoutLayout()}
	s.ExtendBaseWidget(s)
	s.scroll = container.NewVScroll(s)
	s.scroll.OnScrolled = func(fyne.Position) { s.drawInSight() }
	return s
}

// show goes to one of a page's blocks.
func (s *sheet) show(p *page, block int) {
	s.page = p
	s.layOut()
	s.scroll.Refresh()
	s.scrollTo(block)
}

func (s *sheet) scrollTo(block int) {
	if block < len(s.set.Tops) {
		s.scroll.ScrollToOffset(fyne.NewPos(0, s.set.Tops[block]))
	}
	s.drawInSight()
}

// topBlock is the one at the top of what is in sight.
func (s *sheet) topBlock() int {
	block := 0
	for block+1 < len(s.set.Tops) && s.set.Tops[block+1] <= s.scroll.Offset.Y {
		block++
	}
	return block
}

func (s *sheet) textWidth() float32 {
	return min(max(s.Size().Width-2*pageMargin, narrowestText), panels.Em(widestText))
}

func (s *sheet) layOut() {
	s.setWidth = s.textWidth()
	s.set = typeset.Set(s.page.blocks, typeset.AsBook, s.setWidth, s.picture)
}

// picture is decoded only when it comes into sight.
func (s *sheet) picture(file string) (fyne.CanvasObject, fyne.Size) {
	data, err := fs.ReadFile(s.files, file)
	if err != nil {
		return nil, fyne.Size{}
	}
	picture := canvas.NewImageFromResource(fyne.NewStaticResource(file, data))
	if config, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
		return picture, fyne.NewSize(float32(config.Width), float32(config.Height))
	}
	// A drawing has no size of its own, and is made for white paper.
	onPaper := container.NewStack(canvas.NewRectangle(color.White), picture)
	return onPaper, fyne.NewSize(s.setWidth, s.setWidth/picture.Aspect())
}

func (s *sheet) drawInSight() {
	top := s.scroll.Offset.Y - pageMargin
	bottom := top + s.scroll.Size().Height
	s.inSight.Objects = nil
	for _, object := range s.set.Objects {
		if y := object.Position().Y; y < bottom && y+object.Size().Height > top {
			s.inSight.Objects = append(s.inSight.Objects, object)
		}
	}
	s.inSight.Move(fyne.NewPos(float32(max(int(s.Size().Width-s.setWidth)/2, pageMargin)), pageMargin))
	s.inSight.Resize(fyne.NewSize(s.setWidth, s.set.Height))
}

// targetAt is that of the link at a place on the sheet, or "".
func (s *sheet) targetAt(at fyne.Position) string {
	return s.set.LinkAt(at.Subtract(s.inSight.Position()))
}

func (s *sheet) Tapped(event *fyne.PointEvent) {
	if target := s.targetAt(event.Position); target != "" {
		s.follow(target)
	}
}

func (s *sheet) MouseIn(event *desktop.MouseEvent)    { s.MouseMoved(event) }
func (s *sheet) MouseMoved(event *desktop.MouseEvent) { s.overLink = s.targetAt(event.Position) != "" }
func (s *sheet) MouseOut()                            { s.overLink = false }

func (s *sheet) Cursor() desktop.Cursor {
	if s.overLink {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return sheetRenderer{sheet: s} }

type sheetRenderer struct{ sheet *sheet }

func (r sheetRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.sheet.inSight} }
func (sheetRenderer) Destroy()                       {}

func (r sheetRenderer) MinSize() fyne.Size {
	return fyne.NewSize(narrowestText, r.sheet.set.Height+2*pageMargin)
}

// Layout keeps the reader's place when the width changes.
func (r sheetRenderer) Layout(fyne.Size) {
	s := r.sheet
	if s.textWidth() != s.setWidth {
		s.show(s.page, s.topBlock())
	}
	s.drawInSight()
}

// Refresh follows a change of theme.
func (r sheetRenderer) Refresh() {
	r.sheet.layOut()
	r.sheet.drawInSight()
}
