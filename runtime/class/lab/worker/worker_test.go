package worker

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestAWorkerSkipsToTheNewestJob(t *testing.T) {
	for name, test := range map[string]struct {
		submit func(*Worker, Job)
		want   string
	}{
		"a short job finishes":  {(*Worker).Do, "ac"},
		"a long job is dropped": {(*Worker).DoLong, "c"},
	} {
		posted := make(chan func())
		pool := NewPool(func(do func()) { posted <- do }, nil)
		worker := pool.NewWorker()
		done := ""
		for _, job := range []string{"a", "b", "c"} {
			test.submit(worker, func(context.Context) func() {
				return func() { done += job }
			})
		}

		for !pool.Idle() {
			do := <-posted
			do()
		}
		if done != test.want {
			t.Errorf("%s: got %q, want %q", name, done, test.want)
		}
	}
}

func TestASlowJobYieldsOnceInEachTimeSlice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const slices, checksInASlice = 5, 4

		posted := make(chan func())
		yields := 0
		yield := func() {
			yields++
			time.Sleep(time.Second) // the user's time is not the job's
		}
		worker := NewPool(func(do func()) { posted <- do }, yield).NewWorker()
		worker.DoLong(func(ctx context.Context) func() {
			for i := 0; i < slices*checksInASlice && ctx.Err() == nil; i++ {
				time.Sleep(timeSlice / checksInASlice)
			}
			return func() {}
		})
		(<-posted)()

		if yields != slices-1 {
			t.Errorf("a job of %d slices yielded %d times", slices, yields)
		}
	})
}
