package editor

import (
	"context"

	"slowlight/editor/document"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/worker"
)

// A checker does the slow part of the check command, off the UI thread. It looks for recorded runs and answers that an
// edit has broken, and for problems at the ends of the sliders' ranges.
type checker struct {
	worker   *worker.Worker
	problems *problemList
	doc      *document.Document // that was last given to check
}

func newChecker(post func(func()), problems *problemList) *checker {
	return &checker{worker: worker.NewPool(post, nil).NewWorker(), problems: problems}
}

// check gives its findings to the list of problems, unless the document has changed by then.
func (c *checker) check(doc *document.Document) {
	c.doc = doc
	plan := doc.Plan()
	hasLesson := plan.Level.Runs != lesson.Runs{} || plan.Level.Questions != nil
	hasParams := len(plan.Level.Params) > 0
	if (!hasLesson && !hasParams) || doc.Problems() != nil {
		c.problems.clearOfChecker()
		return
	}

	c.worker.DoLong(func(ctx context.Context) func() {
		ofRanges := class.Warnings(ctx, plan) // which also are of what students can make of the level
		if hasParams {
			ofRanges = append(plan.ProblemsAtEndsOfRanges(ctx), ofRanges...)
		}
		ofLesson := class.Check(ctx, plan)
		return func() {
			if plan.Source == c.doc.Source() {
				c.problems.setOfChecker(ofRanges, ofLesson)
			}
		}
	})
}
