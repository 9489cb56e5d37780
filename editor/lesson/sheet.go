package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/editor/typeset"
	levellesson "slowlight/objects/lesson"
	"slowlight/runtime/class/lab/study"
)

// A sheet has a lesson's instructions, questions and hints, as a student has them.
type sheet struct {
	scroll *container.Scroll

	host   *panels.Host
	lesson *study.Lesson

	body         *fyne.Container
	introduction *typeset.Text
	questions    []*questionView
	teachings    []*teachingView
	fixedValues  *widget.Label
	runVerdict   *remark
	lockIn       *widget.Button
}

func newSheet(host *panels.Host) *sheet {
	s := &sheet{host: host, body: container.NewVBox()}
	s.scroll = host.Page(container.NewPadded(s.body))
	return s
}

// show builds the sheet afresh, with the answers that a lesson has.
func (s *sheet) show(lesson *study.Lesson) {
	s.lesson = lesson
	s.questions = nil
	s.teachings = nil
	s.introduction = typeset.New(lesson.Introduction(), lesson.Session.Plan.Assets)
	s.fixedValues = panels.Paragraph("")
	s.fixedValues.Importance = widget.WarningImportance
	s.runVerdict = newRemark(s.host, lesson.RunVerdictRoom())
	s.runVerdict.room.Hidden = lesson.RunVerdictRoom() == ""
	s.lockIn = &widget.Button{Importance: widget.HighImportance, OnTapped: s.lockInAndGoOn}

	s.body.Objects = []fyne.CanvasObject{title(lesson.Title()), s.introduction, s.fixedValues, s.runVerdict.room}
	s.addStage(levellesson.Predict)
	s.addStage(levellesson.Measure)
	s.addReview()
	s.addStage(levellesson.Explain)
	s.addHints()
}

// lockInAndGoOn brings the first measurement into view, or a student would not know that there is more below.
func (s *sheet) lockInAndGoOn() {
	s.lesson.LockIn()
	measurements := s.lesson.QuestionsOf(levellesson.Measure)
	if s.lesson.Started() && len(measurements) > 0 {
		reveal(s.scroll, s.partFor(measurements[0].ID))
	}
}

func (s *sheet) addHeading(text string) {
	s.body.Add(widget.NewSeparator())
	s.body.Add(panels.Heading(text))
}

// addStage adds the questions of one stage under their heading, if there are any.
func (s *sheet) addStage(stage string) {
	questions := s.lesson.QuestionsOf(stage)
	if len(questions) == 0 {
		return
	}
	s.addHeading(study.StageTitle(stage))
	for _, question := range questions {
		view := newQuestionView(s.host, s.lesson, question)
		view.typed = s.syncTeaching
		s.questions = append(s.questions, view)
		s.body.Add(view.rows)
		if stage != levellesson.Predict {
			s.addTeaching(question)
		}
	}
	if stage == levellesson.Predict {
		s.body.Add(s.lockIn)
	}
}

// addReview comes where the student is when they have measured, so that its verdicts move nothing that they are at.
func (s *sheet) addReview() {
	for i, prediction := range s.lesson.Reviewed() {
		if i == 0 {
			s.addHeading(study.ReviewTitle)
		}
		s.addTeaching(prediction)
	}
}

func (s *sheet) addTeaching(question *levellesson.Question) {
	view := newTeachingView(s.host, s.lesson, question)
	view.sync()
	s.teachings = append(s.teachings, view)
	s.body.Add(view.rows)
}

// addHints puts each hint below the button, which so stays under the pointer.
func (s *sheet) addHints() {
	if !s.lesson.HasHint() {
		return
	}
	button := widget.NewButtonWithIcon(study.HintLabel, theme.HelpIcon(), nil)
	button.OnTapped = func() {
		s.body.Add(typeset.New(s.lesson.NextHint(), s.lesson.Session.Plan.Assets))
		if !s.lesson.HasHint() {
			button.Disable()
		}
		s.scroll.Refresh()
	}
	s.body.Add(button)
}

// partFor is the question with an id, or else the introduction.
func (s *sheet) partFor(questionID string) fyne.CanvasObject {
	for _, view := range s.questions {
		if view.question.ID == questionID {
			return view.rows
		}
	}
	return s.introduction
}

// sync follows a change to the hand-in.
func (s *sheet) sync() {
	s.introduction.SetText(s.lesson.Introduction())
	panels.SetText(s.fixedValues, s.lesson.FixedValues())
	panels.SetVisible(s.fixedValues, s.fixedValues.Text != "")
	panels.SetButtonText(s.lockIn, s.lesson.LockInLabel())
	if s.lesson.Started() && !s.lockIn.Disabled() {
		s.lockIn.Disable()
	}
	for _, question := range s.questions {
		question.sync()
	}
	s.syncTeaching()
}

func (s *sheet) showFeedback() {
	s.runVerdict.show(study.Feedback{Text: s.lesson.RunVerdict()})
	for _, question := range s.questions {
		question.showFeedback()
	}
	s.syncTeaching()
}

func (s *sheet) syncTeaching() {
	height := s.body.MinSize().Height
	for _, teaching := range s.teachings {
		teaching.sync()
	}
	if s.body.MinSize().Height != height {
		s.scroll.Refresh()
	}
}
