package markscreen

import (
	"context"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/marking"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure/diagram"
)

// The size of the diagram, in Fyne's units.
const diagramWidth, diagramHeight = 480, 340

// An experimentView shows the diagram of a student's run, beside their settings, changes and notes.
type experimentView struct {
	window  *window
	content fyne.CanvasObject
	picture *canvas.Image
	words   *widget.Label

	paper        *grade.Paper // the one that shows
	stopPainting context.CancelFunc
}

func newExperimentView(w *window) *experimentView {
	v := &experimentView{
		window:       w,
		picture:      &canvas.Image{FillMode: canvas.ImageFillContain},
		words:        panels.Paragraph(""),
		stopPainting: func() {},
	}
	v.picture.SetMinSize(fyne.NewSize(diagramWidth, diagramHeight))
	v.content = container.NewBorder(panels.Heading("Their experiment"), nil, container.NewVBox(v.picture), nil, v.words)
	return v
}

// show never leaves one student's diagram under another's name.
func (v *experimentView) show(grading *grade.Grading, paper *grade.Paper) {
	if paper == v.paper {
		return
	}
	v.paper = paper
	v.stopPainting()
	panels.SetVisible(v.content, paper.Marked)
	v.showPicture(nil, nil)
	if !paper.Marked {
		return
	}

	ctx, cancel := context.WithCancel(context.Background())
	v.stopPainting = cancel
	scale, isDark := float64(panels.PixelScale(v.window.host.Window.Canvas())), panels.ThemeIsDark()
	go func() {
		var picture image.Image
		figure, err := marking.RunDiagram(ctx, grading, paper, diagram.Point{X: diagramWidth, Y: diagramHeight}, isDark)
		if err == nil {
			picture = figure.Image(scale)
		}
		v.window.post(func() {
			if ctx.Err() == nil {
				v.showPicture(picture, err)
			}
		})
	}()
}

// showPicture takes a picture, or the reason why there is none, or neither while it is being painted.
func (v *experimentView) showPicture(picture image.Image, problem error) {
	lines := marking.Experiment(v.paper)
	if problem != nil {
		lines = append(lines, "There is no diagram. "+wording.Sentence(problem))
	}
	panels.SetText(v.words, strings.Join(lines, "\n"))

	if picture == nil {
		picture = image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	v.picture.Image = picture
	v.picture.Refresh()
}
