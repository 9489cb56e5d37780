package panels

import (
	"context"

	"fyne.io/fyne/v2"
)

// A Job runs off the UI thread, and returns what is then to be done on it.
type Job func(context.Context) (then func())

// A Worker does jobs one at a time. Of those that wait, only the newest is done.
type Worker struct {
	waiting func()
	cancel  context.CancelFunc // of the one at work
	long    bool
}

// Do lets the job finish even if another comes, so that a drag always shows something.
func (w *Worker) Do(job Job) { w.start(job, false) }

// DoLong drops the job if another comes.
func (w *Worker) DoLong(job Job) { w.start(job, true) }

// Idle tells whether all jobs are done.
func (w *Worker) Idle() bool { return w.cancel == nil }

func (w *Worker) start(job Job, long bool) {
	if w.cancel != nil {
		if w.waiting = func() { w.start(job, long) }; w.long {
			w.cancel()
		}
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	w.cancel, w.long = cancel, long
	go func() {
		then := job(ctx)
		fyne.Do(func() {
			if ctx.Err() == nil {
				then()
			}
			cancel()
			next := w.waiting
			if w.cancel, w.waiting = nil, nil; next != nil {
				next()
			}
		})
	}()
}
