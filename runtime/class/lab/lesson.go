package lab

import (
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/runtime/class"
	"slowlight/runtime/world/pilot"
)

// A Lesson is a student's side of a lab: the instructions, the questions with their feedback, and the notebook.
type Lesson struct {
	// Changed tells the lesson's own panel to show it again, and Marked that there is new feedback.
	Changed, Marked func()

	// Session holds the hand-in. The front calls the lesson's Save now and then, and before it closes.
	Session *class.Session
	// SignIn takes the place of the whole lab while it is Shown.
	SignIn *SignIn

	lab        *Lab
	marker     *Worker
	marked     map[string]markedText // by the questions' ids
	saveErr    error                 // of the last Save
	runVerdict string
	runWins    bool
	hintsShown int

	modifying   bool
	opening     bool // the first bookmark is being shown, and passes the gate
	seekVerdict bool // go to the moment of the watched run's verdict, once that is known
}

func newLesson(lab *Lab, session *class.Session) *Lesson {
	l := &Lesson{Changed: doNothing, Marked: doNothing, Session: session, lab: lab, marker: lab.newWorker()}
	l.SignIn = NewSignIn(session, l.workReplaced)
	return l
}

// workReplaced forgets what belonged to the last student, and has the front show the session's work.
func (l *Lesson) workReplaced() {
	l.marked = nil
	l.runVerdict = ""
	l.runWins = false
	l.hintsShown = 0
	l.lab.OpenTab(Closed)
	l.lab.Front.WorkReplaced()
	l.Save()
}

// level is as it was handed out.
func (l *Lesson) level() *objects.Level { return l.Session.Plan.Level }

// BeginLesson shows a student the level's first bookmark, or a teacher the run that was handed in. It follows Open.
func (l *Lab) BeginLesson() {
	l.Lesson.opening = true
	l.SetModifying(false)
	if len(l.doc.Level().Bookmarks) > 0 {
		l.StepBookmark(1)
	}
	l.Lesson.opening = false

	if session := l.Lesson.Session; session.Reviewing() && session.Run != "" {
		l.Watch(session.Run)
		l.Lesson.seekVerdict = true
	}
}

// simulated goes to the last moment at which the player could have caused the watched run's verdict, if that is wanted.
func (l *Lesson) simulated(run *Run) {
	goal := run.Goal()
	if !l.seekVerdict || run.Replay == "" || goal == nil || goal.Changes == nil {
		return
	}
	l.seekVerdict = false
	cause := run.Body(objects.PlayerRef).Path.Seen(goal.Changes[0].At)
	l.lab.Timeline.Seek(run.Seconds(cause.Event.T))
}

// Editing tells whether the level may be edited now: always by its author, and by a student who has chosen Modify.
func (l *Lab) Editing() bool { return l.Lesson == nil || l.Lesson.modifying }

// Modifying tells whether the student has chosen Modify.
func (l *Lesson) Modifying() bool { return l.modifying }

// SetModifying takes a student to the editing view at time 0, or back to what the player sees.
func (l *Lab) SetModifying(on bool) {
	l.Lesson.modifying = on
	if !on {
		l.SetMode(SeenView)
		return
	}
	l.Bench.take(NoInstrument) // so that clicks select again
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

// recordChanges puts the document's text and sliders into the hand-in.
func (l *Lesson) recordChanges() {
	session := l.Session
	if l.SignIn.Shown() { // the document may still be the last student's
		return
	}
	session.SetChanges(session.Locks.Diff(l.lab.doc.Plan().Source))
	session.Set, _ = session.Locks.Settings(session.Student, l.lab.paramValues())
	l.Refresh()
}

// Title is the level's.
func (l *Lesson) Title() string { return l.level().Title }

// QuestionsOf lists the questions of one of lesson.Stages.
func (l *Lesson) QuestionsOf(stage string) []*lesson.Question {
	var questions []*lesson.Question
	for i := range l.level().Questions {
		if question := &l.level().Questions[i]; question.Stage == stage {
			questions = append(questions, question)
		}
	}
	return questions
}

// StageTitle heads the questions of one of lesson.Stages.
func StageTitle(stage string) string { return strings.ToUpper(stage[:1]) + stage[1:] }

// FixedValues has a line for each parameter that the student must know but cannot set, such as a personal one.
func (l *Lesson) FixedValues() string {
	var lines []string
	for _, param := range l.lab.doc.Plan().Level.Params {
		if !l.Session.Locks.MaySet(&param) && (param.Label != "" || param.Personal) && !l.isSecret(param) {
			lines = append(lines, strings.TrimSpace(describeParam(&param)))
		}
	}
	return strings.Join(lines, "\n")
}

// isSecret tells whether a value is for a puzzle's player to find: personal, with no label, where no question needs it.
func (l *Lesson) isSecret(param objects.Param) bool {
	return param.Personal && param.Label == "" && l.level().Questions == nil
}

// HasHint tells whether a hint is left.
func (l *Lesson) HasHint() bool { return l.hintsShown < len(l.level().Hints) }

// NextHint gives the hints one by one, and then nothing.
func (l *Lesson) NextHint() prose.Text {
	if !l.HasHint() {
		return nil
	}
	hint := l.level().Hints[l.hintsShown]
	l.hintsShown++
	return l.read(hint.Text, nil, l.Session.Set)
}

// Type takes an answer as it is typed, and Feedback then says how it is read. Refresh marks it, once the student has
// finished.
func (l *Lesson) Type(question *lesson.Question, text string) {
	l.Session.SetAnswer(question, text, l.Session.Answer(question.ID).Sure)
}

// SetSure records whether the student is sure of an answer.
func (l *Lesson) SetSure(question *lesson.Question, sure bool) {
	l.Session.SetAnswer(question, l.Session.Answer(question.ID).Text, sure)
}

// NoChoice stands for the index of a choice where none is made.
const NoChoice = -1

// Chosen is the index of the student's choice among a question's, or NoChoice.
func (l *Lesson) Chosen(question *lesson.Question) int {
	text := l.Session.Answer(question.ID).Text
	return slices.IndexFunc(question.Choices, func(option lesson.Option) bool { return option.Text == text })
}

// Choose answers a question with the index of one of its choices, or takes the answer back with NoChoice.
func (l *Lesson) Choose(question *lesson.Question, index int) {
	text := ""
	if index != NoChoice {
		text = question.Choices[index].Text
	}
	l.Type(question, text)
	l.Refresh()
}

// Played keeps a run that the student has played, if it is their best.
func (l *Lesson) Played(recording pilot.Recording, verdict objects.Verdict) {
	l.Session.KeepBetterRun(l.lab.doc.Plan(), recording, verdict)
	l.Save()
	l.Refresh()
}
