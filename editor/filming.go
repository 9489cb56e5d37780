package editor

import (
	"context"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// savePicture takes the view as it is, with no guides, larger and smoother.
func (v *viewport) savePicture() {
	const width, samples = 1920, 16
	if v.editor.stop(); v.world == nil {
		return
	}
	size := v.view.Pixels()
	shot := film.Shot{World: v.drawn, Views: v.viewsAt(v.shaped(size.Mul(width).Div(max(size.X, size.Y))), v.editor.timeline.Seconds()), Samples: samples}
	v.editor.Export("picture", []string{".png"}, func(ctx context.Context, path string) error {
		picture, err := v.view.Take(ctx, shot)
		if err != nil {
			return err
		}
		return picture.Save(path)
	})
}

// shaped is a size, or for a dome or a panorama, one of their own shape that is as wide.
func (v *viewport) shaped(size image.Point) image.Point {
	if usual, ok := (scene.Screen{Projection: v.projection()}).UsualSize(); ok && v.mode != editView {
		return usual.Mul(size.X).Div(usual.X)
	}
	return size
}

// askFilm offers a film of the view as it is, over the timeline's range and at its rate.
func (v *viewport) askFilm() {
	e := v.editor
	if e.stop(); v.world == nil || !e.student.reveal(v.askFilm) {
		return
	}
	from, to := e.timeline.Range()
	widths, rates := []int{640, 1280, 1920, 4096}, []float64{25, 30, 50}
	width := widget.NewSelect([]string{"640 pixels", "1280 pixels", "1920 pixels", "4096 pixels"}, nil)
	rate := widget.NewSelect([]string{"25 a second", "30 a second", "50 a second"}, nil)
	format := widget.NewSelect([]string{"MP4 (needs ffmpeg)", "GIF", "Numbered PNG pictures"}, nil)
	width.SetSelectedIndex(1)
	rate.SetSelectedIndex(1)
	format.SetSelectedIndex(0)
	about := panels.Paragraph(fmt.Sprintf("The %s view, from %s to %s of world time: %.3g s of film. The timeline's loop and rate change that.",
		modeNames[v.mode], overlay.Seconds(from), overlay.Seconds(to), (to-from)/e.timeline.Speed()))
	form := widget.NewForm(widget.NewFormItem("File", format), widget.NewFormItem("Width", width), widget.NewFormItem("Frames", rate))
	e.Ask("Save a film", panels.AtLeast(420, 210, container.NewVBox(about, form)), panels.Answer{Text: "Save…", Do: func() {
		fps, across := rates[rate.SelectedIndex()], widths[width.SelectedIndex()]
		timing := film.Timing{From: from, Until: to, Step: e.timeline.Speed() / fps}
		e.ChooseName("Save the film", "film", film.Endings[format.SelectedIndex():][:1], func(path string) {
			v.saveFilm(path, timing, fps, v.shaped(image.Pt(across, across*9/16)))
		})
	}})
}

// saveFilm takes a timing in seconds.
func (v *viewport) saveFilm(path string, timing film.Timing, fps float64, size image.Point) {
	const samples = 4
	count, err := timing.Count()
	if err != nil {
		v.editor.Fail(err)
		return
	}
	w, done := v.drawn, 0
	v.editor.Gradually("Saving the film", func(ctx context.Context, progress func(share float64)) error {
		return film.Film{Last: count - 1, Rate: fps, Progress: func() { done++; progress(float64(done) / float64(count)) },
			Take: func(ctx context.Context, frame int) (film.Picture, error) {
				views := make(chan []scene.View, 1)
				fyne.Do(func() { views <- v.viewsAt(size, timing.At(frame)) })
				select {
				case shown := <-views:
					return v.view.Take(ctx, film.Shot{World: w, Views: shown, Samples: samples})
				case <-ctx.Done():
					return film.Picture{}, ctx.Err()
				}
			}}.Save(ctx, path)
	}, func() { v.editor.Say("Saved " + path) })
}
