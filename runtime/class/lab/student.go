package lab

import (
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/labrun"
)

// This file has what a student's lab does that an author's does not.

// Reveal tells whether results may show now, as they always may to an author. Whatever would show one asks first. If
// the student is asked and chooses to go on, again is called.
func (l *Lab) Reveal(again func()) bool { return l.Lesson == nil || l.Lesson.Reveal(again) }

// BeginLesson shows a student the level's first bookmark, or a teacher the run that was handed in. It follows Open.
func (l *Lab) BeginLesson() {
	l.Lesson.SetScene(func() {
		l.SetModifying(false)
		if len(l.doc.Level().Bookmarks) > 0 {
			l.StepBookmark(1)
		}
	})

	if session := l.Lesson.Session; session.Reviewing() && session.Run != "" {
		l.Watch(session.Run)
		l.seeksVerdict = true
	}
}

// seekVerdict goes to the last moment at which the player could have caused the watched run's verdict, if it should.
func (l *Lab) seekVerdict(run *labrun.Run) {
	goal := run.Goal()
	if !l.seeksVerdict || run.Replay == "" || goal == nil || goal.Changes == nil {
		return
	}
	l.seeksVerdict = false
	cause := run.Body(objects.PlayerRef).Path.Seen(goal.Changes[0].At)
	l.Timeline.Seek(run.Seconds(cause.Event.T))
}

// Editing tells whether the level may be edited now: always by its author, and by a student who has chosen Modify.
func (l *Lab) Editing() bool { return l.Lesson == nil || l.modifying }

// Modifying tells whether the student has chosen Modify.
func (l *Lab) Modifying() bool { return l.modifying }

// SetModifying takes a student to the editing view at time 0, or back to what the player sees.
func (l *Lab) SetModifying(on bool) {
	l.modifying = on
	if !on {
		l.SetMode(SeenView)
		return
	}
	l.Bench.Take(bench.NoInstrument) // so that clicks select again
	l.SetMode(EditView)
	l.Timeline.Seek(0)
	l.View.Followed = ""
}

// PutLevelBack undoes all of a student's changes to the level and its sliders.
func (l *Lab) PutLevelBack() {
	session := l.Lesson.Session
	personal, _ := session.Locks.Settings(session.Student, nil)
	l.doc.SetParams(personal)
	l.doc.ReplaceSource("Put the level back", session.Plan.Source)
}

// paramValues has the value of each of the document's parameters.
func (l *Lab) paramValues() levels.Settings {
	values := levels.Settings{}
	for _, param := range l.doc.Level().Params {
		values[param.Name] = param.Value
	}
	return values
}
