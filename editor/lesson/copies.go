package lesson

import (
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/wholefile"
)

// ShowCopies offers the student's work that has been set aside.
func (p *Panel) ShowCopies() {
	const width, rowHeight, mostRowsInSight = 560, 42, 8

	if p.host.HasOverlay() {
		return
	}
	copies := p.lesson.Session.Copies()
	list := container.NewVBox()
	for _, copied := range copies {
		list.Add(widget.NewButton(study.DescribeCopy(copied), func() {
			p.host.Dismiss()
			p.chooseCopy(copied)
		}))
	}
	height := rowHeight * float32(min(len(copies), mostRowsInSight))
	introduction := panels.Paragraph(study.IntroduceCopies(copies))
	p.host.Ask(study.CopiesTitle,
		container.NewBorder(introduction, nil, nil, nil, panels.AtLeast(width, height, container.NewVScroll(list))))
}

// chooseCopy goes on with a copy or, if that cannot be read, saves it for the teacher.
func (p *Panel) chooseCopy(copied class.Copy) {
	if copied.Work != nil {
		p.lesson.AfterSaving(func() { p.host.Report(p.lesson.SignIn.LoadCopy(copied)) })
		return
	}
	name := strings.TrimSuffix(copied.Name, class.HandInEnding)
	p.host.ChooseOutput("Save the copy", name, []string{class.HandInEnding}, func(path string) {
		p.host.Report(wholefile.Write(path, copied.Data))
	})
}
