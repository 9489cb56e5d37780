// Package worker does slow work off a front's UI thread, and brings each result back to it.
package worker

import (
	"context"
	"time"
)

// A Job runs off the UI thread, and returns what is then to be done on it.
type Job func(context.Context) (then func())

// A Pool has the workers of one front.
type Pool struct {
	post  func(func())
	yield func()
	busy  int // how many of its workers have a job
}

// NewPool takes the function that runs another on the UI thread. A front with only one thread also gives one that
// returns once the user has been attended to, which jobs then call every few milliseconds.
func NewPool(post func(func()), yield func()) *Pool { return &Pool{post: post, yield: yield} }

// NewWorker adds one to the pool.
func (p *Pool) NewWorker() *Worker { return &Worker{pool: p} }

// Idle tells whether all of its workers are.
func (p *Pool) Idle() bool { return p.busy == 0 }

// A Worker does jobs one at a time. Of those that wait, only the newest is done.
type Worker struct {
	pool    *Pool
	current *task // nil when idle
	waiting *task
}

// A task is a job that a Worker has been given.
type task struct {
	job       Job
	droppable bool
	cancel    context.CancelFunc // set once it has started
}

// Do lets the job finish even if another comes, so that a drag always shows something.
func (w *Worker) Do(job Job) { w.submit(&task{job: job}) }

// DoLong drops the job if another comes.
func (w *Worker) DoLong(job Job) { w.submit(&task{job: job, droppable: true}) }

// Idle tells whether all jobs are done.
func (w *Worker) Idle() bool { return w.current == nil }

func (w *Worker) submit(t *task) {
	if w.current == nil {
		w.start(t)
		return
	}
	w.waiting = t
	if w.current.droppable {
		w.current.cancel()
	}
}

func (w *Worker) start(t *task) {
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	w.current = t
	w.pool.busy++

	go func() {
		then := t.job(w.yielding(ctx))
		w.pool.post(func() {
			if ctx.Err() == nil {
				then()
			}
			cancel()
			w.startNext()
		})
	}()
}

func (w *Worker) startNext() {
	next := w.waiting
	w.current = nil
	w.pool.busy--
	w.waiting = nil
	if next != nil {
		w.start(next)
	}
}

// timeSlice is how long a job may keep a front's only thread: half a frame.
const timeSlice = 8 * time.Millisecond

// A yieldingContext lets other things happen whenever a job asks whether it is still wanted, as all slow work does.
type yieldingContext struct {
	context.Context
	yield   func()
	resumed time.Time
}

func (w *Worker) yielding(ctx context.Context) context.Context {
	if w.pool.yield == nil {
		return ctx
	}
	return &yieldingContext{Context: ctx, yield: w.pool.yield, resumed: time.Now()}
}

func (c *yieldingContext) Err() error {
	if time.Since(c.resumed) >= timeSlice {
		c.yield()
		c.resumed = time.Now()
	}
	return c.Context.Err()
}
