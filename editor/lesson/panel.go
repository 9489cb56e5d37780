// Package lesson has the Fyne pages on which a student signs in, reads a lab's instructions, answers its questions and
// hands the work in. They are thin views of lab.SignIn and lab.Lesson, which have all the rules. Start at Panel.
//
// Page is where an author writes the lesson, beside the sheet that a student would have.
package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/study"
)

// A Panel shows a student's lesson.
type Panel struct {
	Panel fyne.CanvasObject
	// Banner says that the work could not be saved. It belongs where it shows even when the Panel does not.
	Banner *fyne.Container

	host   *panels.Host
	lesson *study.Lesson

	sheet                    *sheet
	student, saving, failure *widget.Label
	notebook, newStudent     *widget.Button
}

// NewPanel makes a panel that follows a lesson.
func NewPanel(host *panels.Host, lesson *study.Lesson) *Panel {
	const leastWidth = 260

	p := &Panel{host: host, lesson: lesson, sheet: newSheet(host)}
	p.Panel = panels.AtLeast(leastWidth, 0, container.NewBorder(nil, p.newFooter(), nil, nil, p.sheet.scroll))
	p.Banner = p.newBanner()
	p.ShowWork()

	lesson.Changed = p.sync
	lesson.Marked = p.sheet.showFeedback
	return p
}

// ShowWork builds the lesson afresh, with the answers of the student who has signed in.
func (p *Panel) ShowWork() {
	p.sheet.show(p.lesson)
	p.sheet.scroll.ScrollToTop()
}

// newFooter says whose work it is and what becomes of it, and has the buttons of the notebook and the hand-in.
func (p *Panel) newFooter() fyne.CanvasObject {
	p.student = panels.Heading("")
	p.newStudent = widget.NewButton("", p.lesson.NewStudent)
	p.notebook = widget.NewButtonWithIcon("", theme.ListIcon(), p.ShowNotebook)
	handIn := widget.NewButtonWithIcon(study.HandInLabel, theme.DocumentSaveIcon(), p.HandIn)
	if p.lesson.Session.Reviewing() {
		p.newStudent.Hide()
		handIn.Disable()
	}

	p.saving = &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText}
	who := container.NewBorder(nil, nil, widget.NewIcon(theme.AccountIcon()), p.newStudent, p.student)
	return container.NewVBox(widget.NewSeparator(), who, container.NewGridWithColumns(2, p.notebook, handIn), p.saving)
}

func (p *Panel) newBanner() *fyne.Container {
	p.failure = panels.Paragraph("")
	p.failure.Importance = widget.DangerImportance
	elsewhere := container.NewCenter(widget.NewButton("Save elsewhere…", p.SaveHandIn))

	banner := container.NewBorder(nil, widget.NewSeparator(), widget.NewIcon(theme.ErrorIcon()), elsewhere, p.failure)
	banner.Hide()
	return banner
}

func (p *Panel) sync() {
	p.sheet.sync()
	panels.SetText(p.student, p.lesson.StudentText())
	panels.SetButtonText(p.newStudent, p.lesson.NewStudentLabel())
	panels.SetButtonText(p.notebook, p.lesson.NotebookLabel())
	p.showSaving()
}

func (p *Panel) showSaving() {
	status := p.lesson.SavingStatus()
	if p.saving.Text == status.Text {
		return
	}
	p.saving.Importance = importanceOfTone[status.Tone]
	p.saving.SetText(status.Text)

	p.failure.SetText(status.Text)
	panels.SetVisible(p.Banner, status.Tone == study.Unreadable)
	if content := p.host.Window.Content(); content != nil {
		content.Refresh()
	}
}
