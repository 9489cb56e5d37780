package panels

import (
	"bytes"
	"image/png"

	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/web/dom"
)

// A figureView shows a figure as SVG, which is sharp on any screen, and perhaps another over it.
type figureView struct {
	root dom.Element

	host          *Host
	page, over    dom.Element
	shownPage     *diagram.Figure
	canvas        dock.Canvas
	canvasChanged func(dock.Canvas)
}

// newFigureView takes the function that is to have the figure drawn for a new size or theme.
func newFigureView(host *Host, canvasChanged func(dock.Canvas)) *figureView {
	f := &figureView{
		host:          host,
		page:          dom.New("div").With("aria-hidden", "true"),
		over:          dom.New("div").With("aria-hidden", "true"),
		canvasChanged: canvasChanged,
	}
	f.root = dom.New("div.figure", f.page, f.over).With("role", "img")
	f.root.OnResize(f.syncCanvas)
	return f
}

// syncCanvas follows the size and the theme. A figure's units grow with the size of text.
func (f *figureView) syncCanvas() {
	width, height := f.root.Size()
	scale := dom.TextScale()
	wanted := dock.Canvas{Size: diagram.Point{X: width / scale, Y: height / scale}, Scale: scale, Dark: f.host.IsDark()}
	if wanted != f.canvas && width > 0 && height > 0 {
		f.canvas = wanted
		f.canvasChanged(wanted)
	}
}

func (f *figureView) inFigureUnits(p dom.Point) diagram.Point {
	return diagram.Point{X: p.X / f.canvas.Scale, Y: p.Y / f.canvas.Scale}
}

func (f *figureView) showPage(page *diagram.Figure) {
	if page != f.shownPage {
		f.shownPage = page
		drawFigure(f.page, page)
	}
}

func (f *figureView) showWithMoment(page, moment *diagram.Figure) {
	f.showPage(page)
	moment.Background.A = 0
	drawFigure(f.over, moment)
}

// drawFigure is the one place where the page is given markup. Figure.SVG escapes every text.
func drawFigure(layer dom.Element, figure *diagram.Figure) {
	layer.Set("innerHTML", string(figure.SVG()))
}

// figureDownloads makes the items of a menu that save a figure. printed is the model's method of that name.
func (h *Host) figureDownloads(name string, printed func(dock.Paper) func() *diagram.Figure) []dom.Element {
	var items []dom.Element
	for _, paper := range dock.Papers {
		add := func(format string, save func(*diagram.Figure)) {
			items = append(items, MenuItem(paper.Label+" ("+format+")", func() {
				if draw := printed(paper); draw != nil {
					save(draw())
				}
			}))
		}
		add("PNG", func(figure *diagram.Figure) {
			var file bytes.Buffer
			if err := png.Encode(&file, figure.Image(paper.Scale)); err != nil {
				h.Report(err)
				return
			}
			dom.Download(name+".png", file.Bytes())
		})
		add("SVG", func(figure *diagram.Figure) { dom.Download(name+".svg", figure.SVG()) })
	}
	return items
}

// saveMenu holds the ways to save what is named.
func saveMenu(what string, items ...any) dom.Element {
	label := "Save the " + what
	return Menu(dom.New("summary.icon-only", Icon(DownloadIcon)).Named(label).With("title", label), items...)
}
