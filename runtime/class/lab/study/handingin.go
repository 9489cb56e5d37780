package study

import (
	"strings"

	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/wording"
)

// This file keeps a student's work, sums it up and hands it in.

// Save keeps the work. A failure is reported, and stays in SavingStatus until a later Save succeeds.
func (l *Lesson) Save() {
	if l.SignIn.asksWho {
		return
	}
	before, hadFailed := l.SavingStatus(), l.saveErr != nil
	l.saveErr = l.Session.Save()
	l.host.Report(l.saveErr)
	if hadFailed && l.saveErr == nil {
		l.host.Say("Your work is saved now.")
	}
	if l.SavingStatus() != before {
		l.Changed()
	}
}

// SaveError is why the last Save may have lost work, or nil. The loss of only the spare copy is none.
func (l *Lesson) SaveError() error {
	if !class.LosesWork(l.saveErr) {
		return nil
	}
	return l.saveErr
}

// SavingStatus says what becomes of the work. After a failure its tone is Unreadable, and it must stay in sight.
func (l *Lesson) SavingStatus() Feedback {
	switch {
	case l.saveErr != nil:
		return Feedback{Text: wording.Sentence(l.saveErr), Tone: Unreadable}
	case l.Session.Reviewing():
		return Feedback{Text: "Nothing is saved here."}
	case !l.Session.Lasts():
		return Feedback{Text: "Your work is not kept until you hand it in.", Tone: Wrong}
	}
	return Feedback{Text: "Your work is saved as you go."}
}

// StudentText says whose work it is.
func (l *Lesson) StudentText() string {
	if l.Session.Owner().IsNobody() {
		return "Not signed in"
	}
	return l.Session.Owner().String()
}

// NewStudent saves the work, and brings back the sign-in page.
func (l *Lesson) NewStudent() {
	if !l.Session.Reviewing() {
		l.AfterSaving(l.SignIn.signOut)
	}
}

// AfterSaving does something that replaces the work, such as SignIn.Load, once that is saved or given up.
func (l *Lesson) AfterSaving(do func()) {
	l.host.FinishTyping()
	l.Save()

	giveUp := func() {
		l.saveErr = nil
		do()
	}
	if err := l.SaveError(); err != nil {
		question := caption.Confirmation{Title: "Not saved", Text: wording.Sentence(err), Proceed: "Go on anyway"}
		l.host.Confirm(question, giveUp)
		return
	}
	giveUp()
}

// A Summary is what a student sees before they hand in.
type Summary struct {
	Title, Student string
	// Rows has one for each question, and one for the puzzle.
	Rows []SummaryRow
	// Extras says what else goes with the answers, and Warning what is missing. Either may be "".
	Extras, Warning string
	// Proceed is the label of the button that hands in.
	Proceed string
}

// A SummaryRow is a question with its answer, or with what is amiss.
type SummaryRow struct {
	Ask, Answer string
	Amiss       bool
}

// Summary sums the work up, to be shown before it is handed in. A student who has not signed in is taken to the sign-in
// page instead, and then it is not ok.
func (l *Lesson) Summary() (summary Summary, ok bool) {
	l.host.FinishTyping()
	session := l.Session
	if session.Owner().IsNobody() {
		l.NewStudent()
		return Summary{}, false
	}

	summary = Summary{Title: "Hand in this work?", Student: session.Owner().String(), Proceed: "Hand in"}
	var warnings []string
	summary.Rows, warnings = l.answerRows()
	rest := *session.HandIn
	if l.level().GoalIndex() >= 0 {
		rest.Run = "" // it has a row of its own
		row := SummaryRow{Ask: "The puzzle", Answer: l.runVerdict, Amiss: !l.runWins}
		if session.Run == "" {
			row.Answer = "Not played."
		}
		if row.Amiss {
			warnings = append(warnings, "The puzzle is not won.")
		}
		summary.Rows = append(summary.Rows, row)
	}

	if extras := describeExtras(&rest); extras != nil {
		summary.Extras = "It also holds " + wording.List(extras) + "."
	}
	if warnings != nil {
		summary.Warning = strings.Join(warnings, " ")
		summary.Proceed = "Hand in anyway"
	}
	return summary, true
}

// answerRows has a row for each question, in the order of the lesson, and a sentence for each kind of thing amiss.
func (l *Lesson) answerRows() (rows []SummaryRow, warnings []string) {
	blank, unreadable := 0, 0
	for _, stage := range lesson.Stages {
		for _, question := range l.QuestionsOf(stage) {
			answer := l.Session.Answer(question.ID)
			row := SummaryRow{Ask: l.Ask(question).Plain(), Answer: strings.TrimSpace(answer.Text)}
			if chosen := l.Chosen(question); chosen != NoChoice {
				row.Answer = ChoiceText(question.Choices[chosen]).Plain()
			}

			reading, err := l.reading(question, answer)
			switch {
			case row.Answer == "":
				row.Answer, row.Amiss = "No answer.", true
				blank++
			case err != nil:
				row.Answer, row.Amiss = row.Answer+" cannot be read. "+wording.Sentence(err), true
				unreadable++
			case reading != "":
				row.Answer = strings.TrimPrefix(reading, "= ") + l.describeGivenFor(question, answer)
			}
			rows = append(rows, row)
		}
	}

	if blank > 0 {
		warnings = append(warnings, "You have left "+wording.Counted(blank, "question")+" blank.")
	}
	if unreadable > 0 {
		warnings = append(warnings, wording.Counted(unreadable, "answer")+" cannot be read.")
	}
	return rows, warnings
}

// HandInFile is the hand-in's file, for a front that hands it in by a download.
func (l *Lesson) HandInFile() (name string, data []byte, err error) {
	l.Save()
	data, err = l.Session.Contents()
	return l.Session.FileName() + class.HandInEnding, data, err
}

// HandInAs saves the work in a file, which is kept up to date from then on.
func (l *Lesson) HandInAs(path string) error {
	if err := l.Session.SaveAs(path); err != nil {
		return err
	}
	l.host.Say("Hand in " + path + ". It is kept up to date if you go on.")
	l.Save()
	l.Changed()
	return nil
}

// describeExtras names what a hand-in holds besides answers.
func describeExtras(work *class.HandIn) []string {
	var parts []string
	if work.Run != "" {
		parts = append(parts, "a run")
	}
	if len(work.Changes) > 0 {
		parts = append(parts, wording.Counted(len(work.Changes), "change")+" to the level")
	}
	if len(work.Notes) > 0 {
		parts = append(parts, wording.Counted(len(work.Notes), "row")+" of the notebook")
	}
	return parts
}
