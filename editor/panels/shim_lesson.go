package panels

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

// A Lesson shows a student's instructions and questions.
type Lesson struct {
	Panel fyne.CanvasObject
	// Plan is the student's copy of the level. Signed follows a new name.
	Plan   func() world.Plan
	Signed func()

	host                *Host
	desk                *class.Session
	values, run, where  *widget.Label
	lockIn, notes, hint *widget.Button
	questions           []*question
	marker              Worker
}

type question struct {
	*objects.Question
	controls []fyne.Disableable
	verdict  *widget.Label
}

// NewLesson shows the work at a desk.
func NewLesson(h *Host, desk *class.Session) *Lesson {
	l := &Lesson{host: h, desk: desk, values: Paragraph(""), run: Paragraph(""), where: &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.LowImportance}}
	level := desk.Plan.Level
	title := Paragraph(level.Title)
	title.TextStyle.Bold, title.SizeName = true, theme.SizeNameSubHeadingText
	body := column(title, Paragraph(strings.TrimSpace(level.Description+"\n\n"+level.Instructions)), l.values, l.run)
	l.lockIn = &widget.Button{Text: "Lock in my predictions", Importance: widget.HighImportance, OnTapped: l.Start}
	for _, stage := range objects.Stages {
		before := len(l.questions)
		for i := range level.Questions {
			if q := &level.Questions[i]; q.Stage == stage {
				if len(l.questions) == before {
					body.Add(widget.NewSeparator())
					body.Add(Heading(strings.ToUpper(stage[:1]) + stage[1:]))
				}
				body.Add(l.ask(q))
			}
		}
		if stage == objects.Predict && len(l.questions) > before {
			body.Add(l.lockIn)
		}
	}
	hints := column()
	l.hint = widget.NewButtonWithIcon("Give me a hint", theme.HelpIcon(), func() {
		hints.Add(Paragraph(level.Hints[len(hints.Objects)].Text))
		l.hint.Hidden = len(hints.Objects) == len(level.Hints)
		body.Refresh()
	})
	l.hint.Hidden = level.Hints == nil
	body.Add(hints)
	body.Add(l.hint)
	l.notes = widget.NewButtonWithIcon("", theme.ListIcon(), l.ShowNotes)
	var name *Field
	name = h.Field(func() {
		name.Value = name.Text
		h.Report(desk.Sign(name.Text))
		l.Signed()
	})
	name.Hold(desk.Student, "Your name or number")
	save := widget.NewButtonWithIcon("Hand in…", theme.DocumentSaveIcon(), l.SaveHandIn)
	if desk.Reviewing() {
		name.Disable()
		save.Disable()
	}
	foot := column(widget.NewSeparator(), name, container.NewGridWithColumns(2, l.notes, save), l.where)
	l.Panel = AtLeast(260, 0, container.NewBorder(nil, foot, nil, nil, container.NewVScroll(container.NewPadded(body))))
	return l
}

func (l *Lesson) ask(asked *objects.Question) fyne.CanvasObject {
	q, given := &question{Question: asked, verdict: Paragraph("")}, l.desk.Answer(asked.ID)
	sure := &widget.Check{Text: "I am sure", Checked: given.Sure}
	sure.OnChanged = func(on bool) { l.desk.SetAnswer(asked, l.desk.Answer(q.ID).Text, on); go fyne.Do(l.host.Done) }
	give := func(text string) { l.desk.SetAnswer(asked, text, sure.Checked) }
	rows := column(Paragraph(q.Ask))
	if q.Choices != nil {
		var boxes []*widget.Check
		for _, option := range q.Choices { // not a RadioGroup, whose words do not wrap
			box := &widget.Check{Checked: given.Text == option.Text}
			box.OnChanged = func(on bool) {
				for _, other := range boxes {
					other.Checked = on && other == box
					other.Refresh()
				}
				give(map[bool]string{true: option.Text}[on])
				l.Sync()
				go fyne.Do(l.host.Done)
			}
			boxes, q.controls = append(boxes, box), append(q.controls, box)
			label := &choiceLabel{box: box}
			label.Text, label.Wrapping = option.Text, fyne.TextWrapWord
			label.ExtendBaseWidget(label)
			rows.Add(container.NewBorder(nil, nil, column(box), nil, label))
		}
		rows.Add(container.NewBorder(nil, nil, nil, sure))
	} else {
		var field *Field
		field = l.host.Field(func() { field.Value = field.Text; l.Sync() })
		field.Hold(given.Text, "")
		if field.OnChanged, q.controls = give, append(q.controls, field); q.Numeric() {
			field.PlaceHolder = "A number"
			rows.Add(container.NewBorder(nil, nil, nil, row(widget.NewLabel(q.Unit), sure), field))
		} else {
			field.PlaceHolder = "In your own words"
			rows.Add(field.Tall(4))
		}
	}
	q.controls, l.questions = append(q.controls, sure), append(l.questions, q)
	rows.Add(q.verdict)
	return rows
}

type choiceLabel struct {
	widget.Label
	box *widget.Check
}

func (c *choiceLabel) Tapped(*fyne.PointEvent) {
	if !c.box.Disabled() {
		c.box.SetChecked(!c.box.Checked)
	}
}

// Unpredicted tells whether a prediction is still to be made, before the first run.
func (l *Lesson) Unpredicted() bool {
	return !l.desk.Started && !l.desk.Reviewing() &&
		slices.ContainsFunc(l.questions, func(q *question) bool { return q.Stage == objects.Predict && l.desk.Answer(q.ID).Text == "" })
}

// Start freezes the predictions.
func (l *Lesson) Start() {
	if l.host.Done(); l.desk.WithholdsResults() && l.Unpredicted() {
		l.host.Report(errors.New("this level shows its results once you have made every prediction"))
	} else if !l.desk.Started {
		l.desk.Started = true
		l.Sync()
	}
}

func say(label *widget.Label, text string, importance widget.Importance) {
	if label.Text != text || label.Hidden != (text == "") {
		label.Text, label.Importance, label.Hidden = text, importance, text == ""
		label.Refresh()
	}
}

// Sync follows a change at the desk.
func (l *Lesson) Sync() {
	desk, plan := l.desk, l.Plan()
	var values []string
	for _, p := range plan.Level.Params {
		if !desk.Locks.Slides(&p) && (p.Label != "" || p.Personal) {
			values = append(values, strings.TrimSpace(cmp.Or(p.Label, p.Name)+" = "+objects.Tidy(p.Value)+" "+p.Unit))
		}
	}
	say(l.values, strings.Join(values, "\n"), widget.WarningImportance)
	l.lockIn.Hidden = desk.Started || desk.Reviewing()
	l.notes.SetText(fmt.Sprintf("Notebook (%d)", len(desk.Notes)))
	say(l.where, map[bool]string{true: "Your work is saved as you go.", false: "Nothing is saved here."}[!desk.Reviewing()], widget.LowImportance)
	answers, started, run, student := make([]class.Answer, len(l.questions)), desk.Started, desk.Run, desk.Student
	for i, q := range l.questions {
		if answers[i] = desk.Answer(q.ID); desk.Frozen(q.Question) {
			for _, control := range q.controls {
				control.Disable()
			}
		}
	}
	l.marker.DoLong(func(ctx context.Context) func() {
		marker, marks, judged := class.Marker{Plan: plan}, make([]class.Mark, len(answers)), ""
		for i, q := range l.questions {
			set, _ := desk.Locks.Settings(student, answers[i].Set)
			marks[i] = marker.Mark(ctx, q.Question, answers[i], set)
		}
		if run != "" {
			w, verdict, err := marker.Judge(ctx, run, plan.Settings)
			if judged = "The kept run no longer fits the level: play again."; err == nil && verdict != objects.Undecided {
				judged = fmt.Sprintf("The kept run %ss. %s", verdict, w.Reason(w.Goal()))
			}
		}
		return func() {
			say(l.run, judged, widget.WarningImportance)
			for i, q := range l.questions {
				q.judge(marks[i], answers[i], started)
			}
			l.Panel.Refresh()
		}
	})
}

// judge says what it can: a level that was exported has no answers.
func (q *question) judge(mark class.Mark, a class.Answer, started bool) {
	at := ""
	if q.Numeric() && len(a.Set) > 0 && q.Set == nil {
		at = " (at " + a.Set.String() + ")"
	}
	switch {
	case mark.Problem != nil:
		say(q.verdict, mark.Problem.Error(), widget.DangerImportance)
	case a.Late && mark.Given:
		say(q.verdict, "Made after the first run.", widget.LowImportance)
	case !mark.Given || (q.Stage == objects.Predict && !started):
		say(q.verdict, "", widget.LowImportance)
	case q.Stage == objects.Predict: // the experiment is to tell them
		say(q.verdict, "Locked in.", widget.LowImportance)
	case !mark.Known:
		say(q.verdict, "Saved"+at+".", widget.LowImportance)
	case mark.Right:
		say(q.verdict, "Right"+at+".", widget.SuccessImportance)
	case mark.Mistake != nil:
		say(q.verdict, "Not yet. "+mark.Mistake.Hint, widget.WarningImportance)
	default:
		say(q.verdict, "Not yet"+at+".", widget.WarningImportance)
	}
}

// SaveHandIn asks where the file is to be kept from now on.
func (l *Lesson) SaveHandIn() {
	if l.host.Done(); class.NormalName(l.desk.Student) == "" {
		l.host.Fail(errors.New("first type your name, above this button: marks are given by the name inside the file"))
		return
	}
	l.host.ChooseName("Save your hand-in", l.desk.FileName(), []string{".yaml"}, func(path string) {
		if err := l.desk.SaveAs(path); err != nil {
			l.host.Fail(err)
			return
		}
		l.host.Say("Hand in " + path + ". It is kept up to date if you go on.")
		l.Sync()
	})
}

// ShowNotes shows the table of measurements.
func (l *Lesson) ShowNotes() {
	table := l.desk.NoteTable(l.desk.Plan.Level.Params)
	var d dialog.Dialog
	undo := widget.NewButtonWithIcon("Remove the last row", theme.DeleteIcon(), func() {
		l.desk.Notes = l.desk.Notes[:max(len(l.desk.Notes)-1, 0)]
		d.Hide()
		l.Sync()
		l.ShowNotes()
	})
	about := Paragraph("Press M to add what is read out for the events that you have picked, or else for the selected object.")
	d = dialog.NewCustom("Notebook", "Close", container.NewBorder(about, row(l.host.SaveButton("notebook", table), undo), nil, nil, TableView(table, nil)), l.host.Window)
	l.host.Open(d, 720, 480)
}
