package editor

import (
	"context"

	"slowlight/editor/document"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab"
)

// A lessonChecker looks, off the UI thread, for recorded runs and answers that an edit has broken.
type lessonChecker struct {
	worker   *lab.Worker
	problems *problemList
	doc      *document.Document // that was last given to check
}

func newLessonChecker(post func(func()), problems *problemList) *lessonChecker {
	return &lessonChecker{worker: lab.NewWorker(post), problems: problems}
}

// check gives its findings to the list of problems, unless the document has changed by then.
func (c *lessonChecker) check(doc *document.Document) {
	c.doc = doc
	plan := doc.Plan()
	hasLesson := plan.Level.Runs != lesson.Runs{} || plan.Level.Questions != nil
	if !hasLesson || doc.Problems() != nil {
		c.problems.clearOfLesson()
		return
	}

	c.worker.DoLong(func(ctx context.Context) func() {
		found := class.Check(ctx, plan)
		return func() {
			if plan.Source == c.doc.Source() {
				c.problems.setOfLesson(found)
			}
		}
	})
}
