package viewport

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/timeline"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/scene"
)

const (
	// A film has fewer samples in each pixel than a picture, since it has many frames.
	filmSamples = 4
	// runPoll is how often a film asks whether the run that its next frame needs is done.
	runPoll = 20 * time.Millisecond
)

// An option is one of a list's choices.
type option[T any] struct {
	label string
	value T
}

var (
	filmFormats = []option[string]{
		{label: "MP4 (needs ffmpeg)", value: ".mp4"},
		{label: "GIF", value: ".gif"},
		{label: "Numbered PNG pictures", value: ".png"},
	}
	filmWidths = []option[int]{
		{label: "640 pixels", value: 640},
		{label: "1280 pixels", value: 1280},
		{label: "1920 pixels", value: 1920},
		{label: "4096 pixels", value: 4096},
	}
	filmRates = []option[float64]{
		{label: "25 a second", value: 25},
		{label: "30 a second", value: 30},
		{label: "50 a second", value: 50},
	}
)

// optionList makes a list that keeps *chosen at the value of its choice. It starts at the value that is there.
func optionList[T comparable](options []option[T], chosen *T) *widget.Select {
	list := widget.NewSelect(nil, nil)
	for _, o := range options {
		list.Options = append(list.Options, o.label)
		if o.value == *chosen {
			list.Selected = o.label
		}
	}
	list.OnChanged = func(string) { *chosen = options[list.SelectedIndex()].value }
	return list
}

// filmChoices is what the user decides about a film.
type filmChoices struct {
	ending string
	width  int     // in pixels
	rate   float64 // frames a second
}

// SaveFilm offers a film of the view as it is, at the timeline's speed. It suggests the timeline's range.
func (v *Viewport) SaveFilm() {
	const dialogWidth, dialogHeight = 460, 360

	v.shell.StopPlaying()
	if v.lab.Run() == nil || !v.lab.Reveal(v.SaveFilm) {
		return
	}

	line := v.lab.Timeline
	start, end := line.Range()
	from, to := v.host.DialogEntry(quantity.Tidy(start)), v.host.DialogEntry(quantity.Tidy(end))
	about := panels.Paragraph("")

	choices := filmChoices{ending: ".mp4", width: 1280, rate: 30}
	form := widget.NewForm(
		widget.NewFormItem("From (s)", from),
		widget.NewFormItem("To (s)", to),
		widget.NewFormItem("File", optionList(filmFormats, &choices.ending)),
		widget.NewFormItem("Width", optionList(filmWidths, &choices.width)),
		widget.NewFormItem("Frames", optionList(filmRates, &choices.rate)),
	)

	var span timeline.FilmSpan
	save := &widget.Button{Text: "Save…", Importance: widget.HighImportance}
	readSpan := func(string) {
		var err error
		span, err = line.ParseFilmSpan(from.Text, to.Text)
		if err != nil {
			about.Importance = widget.DangerImportance
			about.SetText(wording.Sentence(err))
			save.Disable()
			return
		}
		about.Importance = widget.MediumImportance
		about.SetText(v.lab.DescribeFilm(span) + v.aboutScreen())
		save.Enable()
	}
	from.OnChanged, to.OnChanged = readSpan, readSpan
	readSpan("")

	d := dialog.NewCustomWithoutButtons("Save a film", container.NewVBox(form, about), v.host.Window)
	save.OnTapped = func() {
		d.Hide()
		timing := film.Timing{From: span.From, Until: span.To, Step: line.Speed() / choices.rate}
		v.host.ChooseName("Save the film", "film", []string{choices.ending}, func(path string) {
			v.writeFilm(path, timing, choices)
		})
	}
	d.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", d.Hide), save})
	v.host.Open(d, dialogWidth, dialogHeight)
}

// screenNotes says what a film's screen means for its file.
var screenNotes = map[scene.Projection]string{
	scene.Dome:     " It is a square dome master, with the player's tilt.",
	scene.Panorama: " It is a 360° film, and an MP4 file tells other programs so.",
	scene.Stereo:   " It has two eyes side by side, and an MP4 file tells other programs so.",
}

func (v *Viewport) aboutScreen() string {
	if v.inEditView() {
		return ""
	}
	return screenNotes[v.lab.Projection()]
}

// writeFilm draws the frames off the UI thread, behind a progress bar. The timing is in seconds.
func (v *Viewport) writeFilm(path string, timing film.Timing, choices filmChoices) {
	count, err := timing.Count()
	if err != nil {
		v.host.Fail(err)
		return
	}

	size := v.shapedForScreen(image.Pt(choices.width, choices.width*9/16))
	take := func(ctx context.Context, frame int) (film.Picture, error) {
		shot, err := v.awaitFilmShot(ctx, size, timing.At(frame))
		if err != nil {
			return film.Picture{}, err
		}
		return v.GL.Take(ctx, shot)
	}

	inputs := v.host.Inputs()
	write := func(ctx context.Context, showProgress func(share float64)) error {
		done := 0
		progress := func() {
			done++
			showProgress(float64(done) / float64(count))
		}
		frames := film.Film{Last: count - 1, Rate: choices.rate, Take: take, Progress: progress, Inputs: inputs}
		return frames.Save(ctx, path)
	}
	v.host.InBackgroundWithProgress("Saving the film", write, func() { v.host.Say("Saved " + path) })
}

// awaitFilmShot asks the UI thread for a frame's shot, until the run reaches as far as that shows.
func (v *Viewport) awaitFilmShot(ctx context.Context, size image.Point, seconds float64) (film.Shot, error) {
	answers := make(chan *film.Shot, 1)
	for {
		fyne.Do(func() { answers <- v.filmShot(size, seconds) })
		select {
		case shot := <-answers:
			if shot != nil {
				return *shot, nil
			}
			time.Sleep(runPoll)
		case <-ctx.Done():
			return film.Shot{}, ctx.Err()
		}
	}
}

// filmShot is nil while the run that the frame needs is under way. A moving frame's instant reaches into the world's
// future, which may not have been simulated yet.
func (v *Viewport) filmShot(size image.Point, seconds float64) *film.Shot {
	v.lab.SimulateForViews(seconds)
	if !v.lab.Idle() {
		return nil
	}
	return new(v.shot(size, seconds, filmSamples))
}
