package panels

import (
	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/web/dom"
)

// A LessonShell is what the lesson needs of the page round it.
type LessonShell interface {
	CanPlay() bool
	Play()
	// WatchKeptRun shows the student's best run, or stops that.
	WatchKeptRun()
	HandIn()
}

// A Lesson shows one student a level's instructions, questions and hints, and how their puzzle stands.
type Lesson struct {
	Root dom.Element

	lab    *lab.Lab
	lesson *study.Lesson
	shell  LessonShell

	introduction                *lessonText
	teachings                   []*teachingView
	questions                   []*questionView
	fixedValues, lockIn, saving dom.Element
	play, watch, verdict        dom.Element
}

// NewLesson makes a panel with the session's answers. Sync must follow.
func NewLesson(l *lab.Lab, shell LessonShell) *Lesson {
	p := &Lesson{
		lab:          l,
		lesson:       l.Lesson,
		shell:        shell,
		introduction: newLessonText(l.Lesson, nil),
		fixedValues:  dom.New("p.prose.given").With("dir", "auto"),
		saving:       dom.New("p.quiet"),
	}
	p.lockIn = Primary(Button("", p.lockInAndGoOn)).With("data-do", "lock-in")
	p.Root = dom.New("div.lesson", dom.New("h2.unseen", "Lesson"), p.introduction.root, p.fixedValues)

	level := p.lesson.Session.Plan.Level
	game := p.newGame()
	game.Show(level.Questions == nil || level.GoalIndex() >= 0)
	p.Root.Add(game)

	p.addStage(lesson.Predict)
	p.addStage(lesson.Measure)
	p.addReview()
	p.addStage(lesson.Explain)
	p.addHints()
	if level.Marked() {
		handIn := WithIcon(DownloadIcon, Button(study.HandInLabel, shell.HandIn))
		p.Root.Add(dom.New("div.ending", handIn, p.saving))
	}
	return p
}

// newGame leads into a level that is played, and says how the kept run ends.
func (p *Lesson) newGame() dom.Element {
	p.play = Primary(PlayButton(playCaption.Label, p.shell.Play))
	p.watch = Button(study.WatchRunLabel, p.shell.WatchKeptRun).With("data-do", "watch")
	p.verdict = dom.New("p.prose.verdict").With("role", "status").With("dir", "auto")

	const (
		byKeys  = "W, A, S and D move you, H lists the other keys, and Tab stops. Settings can change these."
		byTouch = "The stick moves you, and a drag looks round."
	)
	return dom.New("div.game", dom.New("div.buttons", p.play, p.watch), p.verdict,
		dom.New("p.quiet.by-keys", byKeys), dom.New("p.quiet.by-touch", byTouch))
}

// lockInAndGoOn brings the first measurement into view, or a student would not know that there is more below.
func (p *Lesson) lockInAndGoOn() {
	p.lesson.LockIn()
	first := len(p.lesson.QuestionsOf(lesson.Predict))
	if p.lesson.Started() && first < len(p.questions) {
		p.questions[first].root.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// addStage adds the questions of one stage under their heading, if there are any.
func (p *Lesson) addStage(stage string) {
	questions := p.lesson.QuestionsOf(stage)
	if len(questions) == 0 {
		return
	}
	section := dom.New("div.stage-questions", dom.New("h3", study.StageTitle(stage)))
	for _, question := range questions {
		view := newQuestionView(p.lesson, question)
		p.questions = append(p.questions, view)
		section.Add(view.root)
		view.typed = p.syncTeaching
		if stage != lesson.Predict {
			section.Add(p.newTeaching(question))
		}
	}
	if stage == lesson.Predict {
		section.Add(p.lockIn)
	}
	p.Root.Add(section)
}

// addReview comes where the student is when they have measured, so that its verdicts move nothing that they are at.
func (p *Lesson) addReview() {
	section := dom.New("div.stage-questions", dom.New("h3", study.ReviewTitle))
	for _, prediction := range p.lesson.Reviewed() {
		p.Root.Add(section.Add(p.newTeaching(prediction)))
	}
}

func (p *Lesson) newTeaching(question *lesson.Question) dom.Element {
	view := newTeachingView(p.lesson, question)
	p.teachings = append(p.teachings, view)
	return view.root
}

func (p *Lesson) syncTeaching() {
	for _, teaching := range p.teachings {
		teaching.sync()
	}
}

// addHints puts each hint below the button, which so stays under the pointer.
func (p *Lesson) addHints() {
	if !p.lesson.HasHint() {
		return
	}
	hints := dom.New("div").With("aria-live", "polite")
	var button dom.Element
	button = Button(study.HintLabel, func() {
		hint := newLessonText(p.lesson, p.lesson.NextHint()).root
		hints.Add(hint)
		hint.Call("scrollIntoView", map[string]any{"block": "nearest"})
		SetEnabled(button, p.lesson.HasHint())
	})
	p.Root.Add(dom.New("div.hints", button.With("data-do", "hint"), hints))
}

// Sync follows a change to the hand-in, or new feedback.
func (p *Lesson) Sync() {
	p.introduction.show(p.lesson.Introduction())
	ShowText(p.fixedValues, p.lesson.FixedValues())
	p.lockIn.SetText(p.lesson.LockInLabel())
	SetEnabled(p.lockIn, !p.lesson.Started())
	p.saving.SetText(p.lesson.SavingStatus().Text)
	for _, question := range p.questions {
		question.sync()
	}
	p.syncTeaching()

	p.verdict.SetText(p.lesson.RunVerdict())
	p.verdict.SetClass("won", p.lesson.RunWins())
	p.watch.Show(p.lesson.Session.Run != "")
	p.SyncButtons()
}

// SyncButtons follows a change to the view.
func (p *Lesson) SyncButtons() {
	SetEnabled(p.play, p.shell.CanPlay())
	SetPressed(p.watch, p.lab.Watching() != "")
}
