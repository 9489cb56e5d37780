package panels

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// dialogDelay is how long the window waits for some work before it shows a dialog, which would otherwise only flash.
const dialogDelay = 50 * time.Millisecond

// InBackground does work off the UI thread, and then calls done on it, unless the work failed or was cancelled. If that
// takes more than a moment, a dialog says so meanwhile.
func (h *Host) InBackground(title string, work func(context.Context) error, done func()) {
	newBar := func() fyne.CanvasObject { return widget.NewProgressBarInfinite() }
	h.await(title, newBar, work, done)
}

// InBackgroundWithProgress is InBackground for work that can tell what share of it is done.
func (h *Host) InBackgroundWithProgress(
	title string, work func(context.Context, func(share float64)) error, done func(),
) {
	const barWidth = 300

	bar := widget.NewProgressBar()
	newBar := func() fyne.CanvasObject { return AtLeast(barWidth, 0, bar) }
	showShare := func(share float64) {
		fyne.Do(func() { bar.SetValue(share) })
	}
	h.await(title, newBar, func(ctx context.Context) error { return work(ctx, showShare) }, done)
}

// await makes a bar only if the dialog is shown, since an endless bar animates from the moment that it is made.
func (h *Host) await(title string, newBar func() fyne.CanvasObject, work func(context.Context) error, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- work(ctx) }()

	finish := func(err error) {
		cancel()
		if err == nil {
			done()
		} else if !errors.Is(err, context.Canceled) {
			h.Fail(err)
		}
	}
	select {
	case err := <-result:
		finish(err)
		return
	case <-time.After(dialogDelay):
	}

	bar := newBar()
	d := h.Ask(title, bar)
	d.SetOnClosed(func() {
		bar.Hide() // which stops its animation
		cancel()
	})
	go func() {
		err := <-result
		fyne.Do(func() {
			if ctx.Err() == nil {
				d.Hide()
				finish(err)
			}
		})
	}()
}
