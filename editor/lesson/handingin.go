package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
)

// HandIn shows a summary of the work, and then asks where to save it.
func (p *Panel) HandIn() {
	if p.host.HasOverlay() {
		return
	}
	if summary, ok := p.lesson.Summary(); ok {
		p.host.Ask(summary.Title, summaryView(summary), panels.Answer{Text: summary.Proceed, Do: p.saveToSend})
	}
}

func summaryView(summary study.Summary) fyne.CanvasObject {
	const width, rowHeight, mostRowsInSight = 620, 42, 9

	rows := container.NewVBox()
	for _, row := range summary.Rows {
		answer := panels.Paragraph(row.Answer)
		if row.Amiss {
			answer.Importance = widget.WarningImportance
		} else {
			answer.TextStyle.Bold = true
		}
		rows.Add(widget.NewSeparator())
		rows.Add(container.NewGridWithColumns(2, panels.Paragraph(row.Ask), answer))
	}
	if summary.Extras != "" {
		rows.Add(widget.NewSeparator())
		rows.Add(panels.Paragraph(summary.Extras))
	}

	student := container.NewBorder(nil, nil, widget.NewIcon(theme.AccountIcon()), nil, panels.Heading(summary.Student))
	footer := container.NewVBox()
	if summary.Warning != "" {
		warning := panels.Heading(summary.Warning)
		warning.Importance = widget.WarningImportance
		footer.Add(container.NewBorder(nil, nil, widget.NewIcon(theme.WarningIcon()), nil, warning))
	}
	height := rowHeight * float32(min(len(summary.Rows)+1, mostRowsInSight))
	return container.NewBorder(student, footer, nil, nil, panels.AtLeast(width, height, container.NewVScroll(rows)))
}

// SaveHandIn asks where the hand-in is to be kept from now on.
func (p *Panel) SaveHandIn() { p.saveHandIn(func(string) {}) }

// saveToSend also says what is left to do, since a student may take saving for sending.
func (p *Panel) saveToSend() {
	p.saveHandIn(func(path string) {
		p.host.Tell("Now send the file", "Your work is saved in "+path+"\n\n"+study.NothingSentText)
	})
}

func (p *Panel) saveHandIn(saved func(path string)) {
	endings := []string{class.HandInEnding}
	p.host.ChooseName("Save your hand-in", p.lesson.Session.FileName(), endings, func(path string) {
		if err := p.lesson.HandInAs(path); err != nil {
			p.host.Fail(err)
			return
		}
		saved(path)
	})
}
