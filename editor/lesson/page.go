package lesson

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/levels"
	levellesson "slowlight/objects/lesson"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/rehearsal"
	"slowlight/runtime/class/lab/study"
)

// A Shell is what the Page needs of the window round it.
type Shell interface {
	Document() *document.Document
	// BookmarkOfView writes what the window shows now, as a bookmark.
	BookmarkOfView() string
	// PageResized follows a change to Picking. ClosePage goes back to the side panels.
	PageResized()
	ClosePage()
}

// A Page is where an author writes a lesson. Beside it is the student's sheet, which follows each key.
type Page struct {
	Panel fyne.CanvasObject

	host      *panels.Host
	shell     Shell
	lab       *lab.Lab
	rehearsal *rehearsal.Rehearsal

	split       *container.Split
	form        *fyne.Container
	scroll      *container.Scroll
	studentView *sheet

	// The form is built again only when its shape changes. Its boxes outlive that, so that one keeps the keyboard.
	shape    string
	boxes    map[string]*box
	cards    map[string]fyne.CanvasObject // by their questions' ids
	syncs    []func()                     // of the form as it is built
	toReveal fyne.CanvasObject            // set by a sync, and scrolled to once all are done
	lastBox  *box                         // that of lesson text which last had the keyboard, or nil

	// These name questions by their ids.
	unfolded map[string]bool
	unusual  map[string]bool // a prediction that is to take a number, or a measurement that is to take choices
	picking  string
}

// NewPage makes a hidden one for an author's lab. Reset must follow the opening of each document.
func NewPage(host *panels.Host, shell Shell, l *lab.Lab) *Page {
	const leastFormWidth, leastViewWidth, formShare = 380, 240, 0.6

	p := &Page{host: host, shell: shell, lab: l, form: container.NewVBox(), studentView: newSheet(host)}
	p.rehearsal = l.NewRehearsal()
	p.rehearsal.LessonReplaced = p.showStudentView
	p.rehearsal.Valued = p.syncForm
	p.scroll = host.Page(container.NewPadded(p.form))

	done := &widget.Button{Text: "Done", Icon: theme.ConfirmIcon(), OnTapped: shell.ClosePage}
	restart := host.Button("", theme.MediaReplayIcon(), "Forget the answers that you have tried here",
		p.rehearsal.Restart)
	p.split = container.NewHSplit(
		panels.AtLeast(leastFormWidth, 0, underBar(p.newFormattingBar(), done, p.scroll)),
		panels.AtLeast(leastViewWidth, 0, underBar(panels.Heading("What students get"), restart, p.studentView.scroll)))
	p.split.Offset = formShare
	p.Panel = p.split
	p.Panel.Hide()
	return p
}

func underBar(bar, button, content fyne.CanvasObject) fyne.CanvasObject {
	top := container.NewVBox(container.NewBorder(nil, nil, nil, button, bar), widget.NewSeparator())
	return container.NewBorder(top, nil, nil, nil, content)
}

// Reset forgets what belonged to the last document.
func (p *Page) Reset() {
	p.shape = ""
	p.boxes = map[string]*box{}
	p.lastBox = nil
	p.unfolded = map[string]bool{}
	p.unusual = map[string]bool{}
	p.setPicking("")
	p.rehearsal.Lesson = nil
}

// Sync follows a change to the document's text or settings, while the page shows.
func (p *Page) Sync() {
	if p.question(p.picking) == nil {
		p.setPicking("")
	}
	p.syncForm()
	p.rehearsal.Show(nil, "")
	p.SyncPointer()
}

// SyncPointer follows a change to the selection, the picks, the frame or the time.
func (p *Page) SyncPointer() { p.rehearsal.Value(p.picking) }

// Idle tells whether the student's sheet and the values are up to date.
func (p *Page) Idle() bool { return p.rehearsal.Idle() }

// Picking tells whether an answer is being picked. The student's sheet then leaves its room to the view.
func (p *Page) Picking() bool { return p.picking != "" }

func (p *Page) setPicking(questionID string) {
	if p.picking != questionID {
		p.picking = questionID
		panels.SetVisible(p.split.Trailing, !p.Picking())
		p.shell.PageResized()
	}
}

// settled applies whatever is half typed before it does something, which may move that to another question.
func (p *Page) settled(do func()) func() {
	return func() {
		p.host.ReleaseFocus()
		do()
	}
}

func (p *Page) doc() *document.Document { return p.shell.Document() }

// question is the one with an id as the document has it now, or nil.
func (p *Page) question(id string) *levellesson.Question {
	questions := p.doc().Level().Questions
	for i := range questions {
		if questions[i].ID == id {
			return &questions[i]
		}
	}
	return nil
}

func (p *Page) syncForm() {
	offset := p.scroll.Offset
	if shape := p.currentShape(); shape != p.shape {
		p.shape = shape
		p.build()
	}
	for _, sync := range p.syncs {
		sync()
	}
	p.scroll.Refresh()
	if p.toReveal != nil {
		reveal(p.scroll, p.toReveal)
		p.toReveal = nil
	} else if p.scroll.Offset != offset { // a form that is half built may have been shorter
		p.scroll.ScrollToOffset(offset)
	}
}

// currentShape differs whenever the form needs other rows.
func (p *Page) currentShape() string {
	var shape strings.Builder
	fmt.Fprintln(&shape, p.rowsOf(hintsPath, "text"), p.picking)
	for _, q := range p.writtenQuestions() {
		fmt.Fprintln(&shape, q.path, q.ID, q.Stage, p.unfolded[q.ID], p.unusual[q.ID],
			p.rowsOf(q.path.With("choices"), "text"), p.rowsOf(q.path.With("mistakes"), "answer"))
	}
	return shape.String()
}

var (
	questionsPath = levels.Path{"questions"}
	hintsPath     = levels.Path{"hints"}
)

var stageHelp = map[string]struct{ add, about string }{
	levellesson.Predict: {add: "Add a prediction", about: "Made before the first run, and marked for being made."},
	levellesson.Measure: {add: "Add a measurement", about: "Marked by the program, for each student's own values."},
	levellesson.Explain: {add: "Add an explanation", about: "In their own words, for you to mark."},
}

func (p *Page) build() {
	const instructionLines = 4

	p.syncs = nil
	p.cards = map[string]fyne.CanvasObject{}
	instructions := p.passage(levels.Path{"instructions"}, instructionLines, "What students are to do")
	p.form.Objects = []fyne.CanvasObject{
		captioned("Title", p.line(levels.Path{"title"}, "The level's name").rows),
		captioned("Summary", p.words(levels.Path{"description"}, "A plain sentence, for menus").rows),
		captioned("Instructions", instructions.rows),
	}

	questions := p.writtenQuestions()
	for _, stage := range levellesson.Stages {
		help := stageHelp[stage]
		add := p.host.Button(help.add, theme.ContentAddIcon(), help.about, p.settled(func() { p.addQuestion(stage) }))
		add.Importance = widget.MediumImportance

		p.form.Add(widget.NewSeparator())
		p.form.Add(container.NewBorder(nil, nil, nil, add, panels.Heading(study.StageTitle(stage))))
		var before *writtenQuestion
		for _, q := range questions {
			if q.Stage == stage {
				p.form.Add(p.newQuestionCard(q, before))
				before = &q
			}
		}
		if stage == levellesson.Predict && before != nil {
			p.form.Add(p.check(levels.Path{"predict_first"}, "Show no results until they have predicted"))
			note := panels.Paragraph("A prediction earns its marks right or wrong, if it is made before the first run.")
			note.Importance = widget.LowImportance
			p.form.Add(note)
		}
	}

	p.form.Add(widget.NewSeparator())
	p.form.Add(panels.Heading("Hints"))
	for _, row := range p.rowsOf(hintsPath, "text") {
		p.form.Add(p.item(row, "text", true, "Another hint, which is shown when they ask").rows)
	}
}

func captioned(caption string, content fyne.CanvasObject) fyne.CanvasObject {
	const width = 96

	label := container.NewVBox(panels.AtLeast(width, 0, &widget.Label{Text: caption, Importance: widget.LowImportance}))
	return container.New(layout.NewBorderLayout(nil, nil, label, nil), label, content)
}

// showStudentView keeps its place, but goes to the question that is being written.
func (p *Page) showStudentView() {
	view, lesson := p.studentView, p.rehearsal.Lesson
	view.show(lesson)
	lesson.Changed, lesson.Marked = view.sync, view.showFeedback
	view.sync()
	view.scroll.Refresh()

	if p.lastBox != nil && p.host.Window.Canvas().Focused() == p.lastBox.field {
		reveal(view.scroll, view.partFor(p.lastBox.questionID))
	}
}

// reveal scrolls no further than it must to show an object, or else its top.
func reveal(scroll *container.Scroll, object fyne.CanvasObject) {
	top, _ := panels.TopIn(scroll.Content, object)
	bottom := top + object.Size().Height + 2*theme.Padding()
	offset := min(top, max(scroll.Offset.Y, bottom-scroll.Size().Height))
	scroll.ScrollToOffset(fyne.NewPos(0, max(0, offset)))
}
