package lesson

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/wording"
)

// HandInEndings are those of the files that may be opened as hand-ins.
var HandInEndings = []string{class.HandInEnding, ".yml", ".txt"}

// A SignInPage is a thin view of lab.SignIn. It fills a window.
type SignInPage struct {
	Page fyne.CanvasObject

	host   *panels.Host
	signIn *study.SignIn
	column *fyne.Container
}

// NewSignInPage makes a page, which is empty until Sync.
func NewSignInPage(host *panels.Host, signIn *study.SignIn) *SignInPage {
	const width = 440

	p := &SignInPage{host: host, signIn: signIn, column: container.NewVBox()}
	p.Page = container.NewVScroll(container.NewCenter(panels.AtLeast(width, 0, p.column)))
	return p
}

// Sync shows the form afresh, or the prompt, and gives it the keyboard. The page must be in sight.
func (p *SignInPage) Sync() {
	p.column.Objects = []fyne.CanvasObject{panels.Masthead(), title(p.signIn.Title())}

	var first fyne.Focusable
	if prompt := p.signIn.Prompt(); prompt != nil {
		first = p.addPrompt(prompt)
	} else {
		first = p.addForm()
	}
	p.column.Refresh() // wrapped words know their height only once they have been given their width
	p.Page.Refresh()
	p.host.Window.Canvas().Focus(first)
}

func (p *SignInPage) addPrompt(prompt *study.Prompt) (first fyne.Focusable) {
	accept := widget.NewButton(prompt.Accept, func() { p.signIn.Answer(true) })
	accept.Importance = widget.HighImportance
	buttons := container.NewGridWithRows(1)
	if prompt.Decline != "" {
		buttons.Add(widget.NewButton(prompt.Decline, func() { p.signIn.Answer(false) }))
	}
	buttons.Add(accept)

	p.column.Add(panels.Heading(prompt.Title))
	p.column.Add(panels.Paragraph(prompt.Text))
	p.column.Add(buttons)
	return accept
}

func (p *SignInPage) addForm() (first fyne.Focusable) {
	name := &widget.Entry{PlaceHolder: study.NameLabel}
	id := &widget.Entry{PlaceHolder: study.IDLabel}
	refusal := &widget.Label{Importance: widget.DangerImportance, Truncation: fyne.TextTruncateEllipsis}
	signIn := func(student class.Student) {
		if err := p.signIn.Submit(student); err != nil {
			refusal.SetText(wording.Sentence(err))
		}
	}
	submit := func() { signIn(class.Student{Name: name.Text, ID: id.Text}) }
	name.OnSubmitted = func(string) { submit() }
	id.OnSubmitted = name.OnSubmitted

	p.column.Add(panels.Paragraph(p.signIn.Introduction()))
	p.column.Add(name)
	p.column.Add(id)
	p.column.Add(&widget.Button{Text: study.SignInLabel, Importance: widget.HighImportance, OnTapped: submit})
	p.column.Add(refusal)
	p.addKnown(signIn)

	load := widget.NewButtonWithIcon(study.LoadLabel, theme.FolderOpenIcon(), p.ChooseHandIn)
	others := container.NewGridWithRows(1, load)
	if p.signIn.MayLookAround() {
		others.Add(widget.NewButtonWithIcon(study.LookAroundLabel, theme.VisibilityIcon(), p.signIn.LookAround))
	}
	p.column.Add(widget.NewSeparator())
	p.column.Add(others)
	return name
}

// addKnown adds a button for each student who has worked here.
func (p *SignInPage) addKnown(signIn func(class.Student)) {
	const columns, longestLabel = 2, 26 // characters, which fit half the page

	known := p.signIn.Known()
	if len(known) == 0 {
		return
	}
	buttons := container.NewGridWithColumns(columns)
	for _, student := range known {
		label := []rune(student.String())
		if len(label) > longestLabel {
			label = append(label[:longestLabel-1], '…')
		}
		button := p.host.Button(string(label), theme.AccountIcon(), student.String(), func() { signIn(student) })
		button.Importance = widget.MediumImportance
		button.Alignment = widget.ButtonAlignLeading
		buttons.Add(button)
	}
	p.column.Add(panels.Heading(study.KnownLabel))
	p.column.Add(buttons)
}

// ChooseHandIn asks for a hand-in to go on with.
func (p *SignInPage) ChooseHandIn() {
	p.host.ChooseFile("Open a hand-in to go on with", HandInEndings, func(path string) {
		if err := p.signIn.LoadFile(path); err != nil {
			p.host.Fail(err)
		}
	})
}

func title(text string) *widget.Label {
	label := panels.Paragraph(text)
	label.TextStyle.Bold = true
	label.SizeName = theme.SizeNameSubHeadingText
	return label
}
