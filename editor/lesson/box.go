package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/class"
	"slowlight/runtime/class/wording"
)

// This file has the controls of the Page that each edit one of the level's fields.

// slotAt is that of the level's field to which a path leads.
func slotAt(path levels.Path) document.Slot {
	slot := document.Slot{Entries: []int{objects.LevelEntry}, Keys: path}
	fields := objects.NewLevel().Fields()
	for _, step := range path {
		if key, isKey := step.(string); isKey {
			slot.Field = *field.Find(fields, key)
			fields = field.Inside(slot.Field.Value)
		}
	}
	return slot
}

// A box is a text field, with a note below it of anything that is wrong.
type box struct {
	rows  *fyne.Container
	field *panels.Field
	note  *widget.Label

	page        *Page
	slot        document.Slot
	placeholder string
	write       func(text string) error
	refusal     error // of the text that it has
	isFilling   bool  // it is the page that changes the text, and not the author

	isLessonText bool
	questionID   string // or "" if it is not in a question
	leastLines   int    // or 0 if it does not wrap
	lines        int
}

func boxKey(path levels.Path) string { return fmt.Sprint(path) }

// line gives the box of a short value.
func (p *Page) line(path levels.Path, placeholder string) *box {
	b := p.boxes[boxKey(path)]
	if b == nil {
		b = newBox(p, slotAt(path))
		p.boxes[boxKey(path)] = b
	}
	b.placeholder = placeholder
	b.write = b.writeValue
	p.syncs = append(p.syncs, b.sync)
	return b
}

// words gives the box of some plain text, which grows with that.
func (p *Page) words(path levels.Path, placeholder string) *box {
	b := p.line(path, placeholder)
	if b.leastLines == 0 {
		b.leastLines = 1
		b.field.Tall(1)
	}
	return b
}

// passage gives the box of some lesson text. In one of several lines, Enter starts another.
func (p *Page) passage(path levels.Path, lines int, placeholder string) *box {
	b := p.words(path, placeholder)
	b.isLessonText = true
	b.leastLines = lines
	b.field.EnterStartsLine = lines > 1
	return b
}

func newBox(p *Page, slot document.Slot) *box {
	b := &box{page: p, slot: slot, note: panels.Paragraph("")}
	b.note.Hide()
	b.field = p.host.Field(b.commit)
	b.field.OnChanged = func(string) { b.typed() }
	b.field.Entered = b.moveOn
	b.field.Focused = func() {
		p.host.Say(slot.Field.Doc)
		if b.isLessonText {
			p.lastBox = b
		}
	}
	b.rows = container.NewVBox(b.field, b.note)
	return b
}

// moveOn takes the cursor to the next box. It never leaves the page, since the words that follow would then be taken
// for the window's keys.
func (b *box) moveOn() {
	p := b.page
	fields := panels.FieldsIn(p.form)
	next := slices.Index(fields, b.field) + 1
	if b.refusal == nil && next < len(fields) {
		p.host.Window.Canvas().Focus(fields[next])
		reveal(p.scroll, fields[next])
	}
}

func (b *box) typed() {
	p := b.page
	if b.isFilling {
		return
	}
	b.fitLines()
	if p.currentShape() != p.shape { // a list needs another blank row
		p.syncForm()
	}
	isInFile := len(b.slot.Keys) == 1 || p.doc().Source().Has(b.slot.Keys[:len(b.slot.Keys)-1])
	if b.leastLines > 0 && isInFile {
		p.rehearsal.Show(b.slot.Keys, b.field.Text)
	}
}

func (b *box) commit() {
	inForce := b.field.Value
	b.field.Value = b.field.Text // so that sync shows whatever the document makes of it
	b.refusal = nil
	if b.field.Text != inForce {
		b.refusal = b.write(strings.TrimSpace(b.field.Text))
	}
	if b.refusal != nil {
		b.field.Value = inForce
	}
	b.page.Sync()
}

func (b *box) writeValue(text string) error {
	if text == "" && !b.slot.Field.Required {
		return b.page.doc().Clear(b.slot)
	}
	return b.page.doc().Write(b.slot, text)
}

func (b *box) sync() {
	doc := b.page.doc()
	written := strings.TrimSpace(strings.Join(doc.Source().Words(b.slot.Keys), ", "))
	if written != "" && written == strings.TrimSpace(b.field.Value) {
		written = b.field.Value // the author may be about to go on after a space
	}
	if written != b.field.Value {
		b.refusal = nil
	}
	b.isFilling = true
	b.field.ShowValue(written, b.placeholder)
	b.isFilling = false
	b.fitLines()

	fault, importance := b.refusal, widget.DangerImportance
	if fault == nil && b.isLessonText {
		if slips := class.SlipsInText(doc.Plan(), written); slips != nil {
			fault, importance = slips[0], widget.WarningImportance
		}
	}
	panels.SetVisible(b.note, fault != nil)
	if fault != nil {
		panels.SetLabel(b.note, wording.Sentence(fault), importance)
	}
}

// fitLines makes a box that wraps about as tall as its text.
func (b *box) fitLines() {
	const letterWidth, usualWidth, mostLines = 0.56, 340, 16 // the first is in em

	width := cmp.Or(b.field.Size().Width, panels.Em(usualWidth))
	lettersPerLine := max(1, int(width/(letterWidth*theme.TextSize())))
	lines := 0
	for line := range strings.SplitSeq(b.field.Text, "\n") {
		lines += 1 + utf8.RuneCountInString(line)/lettersPerLine
	}
	lines = min(max(lines, b.leastLines), mostLines)
	if b.leastLines > 0 && lines != b.lines {
		b.lines = lines
		b.field.SetMinRowsVisible(lines)
	}
}

// A listRow is an item of one of the level's lists, or a blank in which to type another.
type listRow struct {
	list, path levels.Path
}

// rowsOf has one for each item of a list, and ends with a blank. An item is made by typing its field with some key.
func (p *Page) rowsOf(list levels.Path, key string) []listRow {
	var rows []listRow
	for _, item := range form.Items(p.doc(), slotAt(list)) {
		rows = append(rows, listRow{list: list, path: list.With(item.Steps...)})
	}
	blank := list.With(len(rows))
	rows = append(rows, listRow{list: list, path: blank})

	// The next blank comes with the first key, so that Tab finds it there.
	if b := p.boxes[boxKey(blank.With(key))]; b != nil && b.field.Dirty() && b.field.Value == "" {
		rows = append(rows, listRow{list: list, path: list.With(len(rows))})
	}
	return rows
}

// item gives the box whose text makes a row an item. Emptying it takes the item away.
func (p *Page) item(row listRow, key string, isLessonText bool, placeholder string) *box {
	var b *box
	if isLessonText {
		b = p.passage(row.path.With(key), 1, placeholder)
	} else {
		b = p.line(row.path.With(key), placeholder)
	}

	b.write = func(text string) error {
		doc, list := p.doc(), slotAt(row.list)
		exists := doc.Source().Has(row.path)
		switch {
		case exists && text == "":
			return doc.Clear(list, row.path[len(row.list):]...)
		case exists:
			return doc.Write(b.slot, text)
		case text == "":
			return nil
		}
		if err := doc.Validate(b.slot, text); err != nil {
			return err
		}
		return doc.AppendItem(list, "{"+key+": "+levels.Quote(text)+"}")
	}
	return b
}

// ofItem shows an object only while a row is an item, and not a blank.
func (p *Page) ofItem(row listRow, object fyne.CanvasObject) fyne.CanvasObject {
	return p.shownIf(func() bool { return p.doc().Source().Has(row.path) }, object)
}

func (p *Page) shownIf(holds func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	p.syncs = append(p.syncs, func() { panels.SetVisible(object, holds()) })
	return object
}

// check gives the box to tick for a flag. That of a blank row does nothing.
func (p *Page) check(path levels.Path, label string) *widget.Check {
	slot := slotAt(path)
	check := widget.NewCheck(label, nil)
	sync := func() {
		isSet := form.ScalarWord(p.doc(), slot, slot.Field.Value.(field.Scalar), "") == "true"
		if check.Checked != isSet {
			check.Checked = isSet
			check.Refresh()
		}
	}
	check.OnChanged = func(on bool) {
		p.host.ReleaseFocus() // a choice that is being typed becomes an item
		group := slices.Clip(path[:len(path)-1])
		if !on {
			p.host.Report(p.doc().Clear(slot))
		} else if len(group) == 0 || p.doc().Source().Has(group) {
			p.host.Report(p.doc().Write(slot, "true"))
		}
		sync()
		p.host.ReleaseFocusLater()
	}
	p.syncs = append(p.syncs, sync)
	return check
}
