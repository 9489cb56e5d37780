package lesson

import (
	"cmp"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects/prose"
	"slowlight/runtime/world/bitmap"
)

// This file has the bar that types the marks of lesson text, for an author who knows neither Markdown nor TeX.

// usualFormulas are offered as they are written on one line.
var usualFormulas = []string{
	`\gamma = \frac{1}{\sqrt{1 - \beta^2}}`, `\beta = \frac{v}{c}`, `\Delta t = \gamma\,\Delta\tau`,
	`L = \frac{L_0}{\gamma}`, `E = \gamma m c^2`,
	`\frac{a}{b}`, `\sqrt{x}`, `x^{2}`, `x_{0}`, `\beta`, `\gamma`, `\tau`, `\lambda`, `\Delta t`,
}

func (p *Page) newFormattingBar() fyne.CanvasObject {
	const (
		boldIcon   = "M7 4v16h6a4.200 4.200 0 0 0 0-8.500H7h5a3.700 3.700 0 0 0 0-7.500z"
		italicIcon = "M10 4h8M6 20h8M14 4l-4 16"
	)
	host := p.host
	return container.NewHBox(
		host.Button("", panels.LineIcon(boldIcon), "Bold: **words**", func() { p.enclose("**") }),
		host.Button("", panels.LineIcon(italicIcon), "Slanted: *words*", func() { p.enclose("*") }),
		host.Button("", theme.ListIcon(), "A list: start each line with - or with 1.", func() { p.insert("\n- ") }),
		p.menuButton("Formula", `A formula: TeX between dollars, as in $t = \gamma \tau$`, p.formulaItems),
		p.menuButton("Value", "The student's own value of a slider, or of a formula: {= gamma(beta)}", p.valueItems),
		host.Button("Picture…", nil, "A picture, which is copied beside the level", p.choosePicture),
	)
}

func (p *Page) menuButton(label, help string, items func() []*fyne.MenuItem) fyne.CanvasObject {
	button := p.host.Button(label, theme.MenuDropDownIcon(), help, nil)
	button.IconPlacement = widget.ButtonIconTrailingText
	button.OnTapped = func() { p.host.DropMenu(items(), button) }
	return button
}

func (p *Page) formulaItems() []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem("One of your own", func() { p.enclose("$") })}
	for _, tex := range usualFormulas {
		label := prose.Parse("$"+tex+"$", nil).Plain()
		items = append(items, fyne.NewMenuItem(label, func() {
			if isInFormula := strings.Count(textBeforeCursor(p.target().field), "$")%2 == 1; isInFormula {
				p.insert(tex)
			} else {
				p.insert("$" + tex + "$")
			}
		}))
	}
	return items
}

func (p *Page) valueItems() []*fyne.MenuItem {
	item := func(label, name, unit string) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { p.insert(strings.TrimSpace("{= " + name + "} " + unit)) })
	}
	var items []*fyne.MenuItem
	for _, param := range p.doc().Level().Params {
		items = append(items, item(cmp.Or(param.Label, param.Name), param.Name, param.Unit))
	}
	return append(items, item("The speed of light", "c", "m/s"))
}

func (p *Page) choosePicture() {
	p.host.ChooseFile("A picture for the lesson", bitmap.Extensions, p.AddPicture)
}

// AddPicture shows a file from anywhere at the cursor, in a paragraph of its own.
func (p *Page) AddPicture(file string) {
	description := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	p.host.Report(p.doc().WithFile(file, func(name string) error {
		mark := prose.PictureMark(description, name)
		if before := textBeforeCursor(p.target().field); before != "" && !strings.HasSuffix(before, "\n") {
			mark = "\n\n" + mark
		}
		p.insert(mark)
		return nil
	}))
}

// target is the box that the bar types into.
func (p *Page) target() *box {
	if p.lastBox != nil && panels.Holds(p.form, p.lastBox.field) {
		return p.lastBox
	}
	return p.boxes[boxKey(levels.Path{"instructions"})]
}

// insert types over the selection, and gives the box the keyboard back.
func (p *Page) insert(text string) {
	field := p.target().field
	p.host.Window.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: textToPaste(text)})
}

// enclose puts a mark round the selection, or else round the word that the cursor is in, or else round the cursor.
func (p *Page) enclose(mark string) {
	field := p.target().field
	if selected := field.SelectedText(); selected != "" {
		words := strings.TrimRight(selected, " ") // a mark must hug its words
		p.insert(mark + words + mark + selected[len(words):])
		return
	}

	move := func(key fyne.KeyName, over string) {
		for range utf8.RuneCountInString(over) {
			field.TypedKey(&fyne.KeyEvent{Name: key})
		}
	}
	before := textBeforeCursor(field)
	after := field.Text[len(before):]
	start := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
	end := strings.TrimSuffix(after, strings.TrimLeftFunc(after, unicode.IsLetter))

	move(fyne.KeyLeft, start)
	p.insert(mark)
	move(fyne.KeyRight, start+end)
	p.insert(mark)
	if start+end == "" {
		move(fyne.KeyLeft, mark)
	}
}

func textBeforeCursor(field *panels.Field) string {
	letters := []rune(field.Text)
	return string(letters[:min(field.CursorTextOffset(), len(letters))])
}

// textToPaste stands in for the clipboard, which is the user's own.
type textToPaste string

func (t textToPaste) Content() string { return string(t) }
func (textToPaste) SetContent(string) {}
