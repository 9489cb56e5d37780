package lab

import (
	"context"
	"testing"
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
		worker := NewWorker(func(do func()) { posted <- do })
		done := ""
		for _, job := range []string{"a", "b", "c"} {
			test.submit(worker, func(context.Context) func() {
				return func() { done += job }
			})
		}

		for !worker.Idle() {
			do := <-posted
			do()
		}
		wantEqual(t, name, done, test.want)
	}
}
