// Package inspector is the editor's panel of fields: those of the selection or, with none, of the level. Its rows are
// made from the fields' declarations, so it knows no kind by name.
//
// Start with Inspector.Sync, which decides what is on show, and then rows.go, which gives each type of value its
// widgets.
package inspector

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects/field"
)

// A Shell is what the inspector needs of the window round it.
type Shell interface {
	// Document is the one that is being edited.
	Document() *document.Document
	// EntryOf finds the entry that made the object with an id, if that is in the picture.
	EntryOf(id string) (entry int, ok bool)
	// Settle ends any drag or tool, and commits any field that is half typed.
	Settle()
	// Edit stops any game, settles, makes a change, and reports its error.
	Edit(change func() error)
	// BeginDrag announces a drag, which lasts until end is called. Whatever cancels a drag in the view calls cancel.
	BeginDrag(cancel func()) (end func())
}

const (
	// The least size of the help below the rows.
	helpWidth, helpHeight = 180, 78
)

var paramsSection = field.Section{Title: "Sliders"}

// An Inspector shows fields, and edits them. It belongs to the UI thread.
type Inspector struct {
	Panel fyne.CanvasObject

	host  *panels.Host
	shell Shell

	title  *widget.Label
	body   *fyne.Container
	scroll *container.Scroll
	help   *widget.Label

	folded  map[field.Section]bool // of the sections that the user has folded or unfolded
	subject form.Subject           // on show
	// structure describes which rows there are. While it stays the same, only their values are refreshed.
	structure  string
	refreshers []func()
	// textRowsShown has those on show, by fieldName. When other rows come or go they are used again, and so keep the
	// cursor and what is half typed.
	textRowsShown, textRowsBefore map[string]*textRow

	isSyncing, needsLayout bool
}

// New makes an inspector, which is empty until Sync.
func New(host *panels.Host, shell Shell) *Inspector {
	in := &Inspector{
		host:   host,
		shell:  shell,
		title:  panels.Heading(""),
		body:   container.NewVBox(),
		help:   &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.LowImportance},
		folded: map[field.Section]bool{},
	}
	clearOfScrollBar := layout.NewCustomPaddedLayout(theme.Padding(), theme.Padding(), 0, 2*theme.Padding())
	in.scroll = host.Page(container.New(clearOfScrollBar, in.body))
	help := panels.AtLeast(helpWidth, helpHeight, container.NewVScroll(in.help))
	in.Panel = container.NewBorder(in.title, container.NewVBox(widget.NewSeparator(), help), nil, nil, in.scroll)
	return in
}

func (in *Inspector) doc() *document.Document { return in.shell.Document() }

// Invalidate makes the next Sync build every row anew, as a new document, theme or set of locks needs.
func (in *Inspector) Invalidate() {
	in.structure = ""
	in.textRowsShown = nil
}

// Sync brings the inspector up to date with the document.
func (in *Inspector) Sync() {
	subject := form.SubjectOf(in.doc())
	panels.SetText(in.title, subject.Title)

	isOther := !subject.HasEntriesOf(in.subject) || subject.About != in.subject.About
	if isOther || subject.RelatedPlaces() != in.subject.RelatedPlaces() {
		in.Invalidate()
		in.scroll.ScrollToTop()
		in.help.SetText(subject.About)
	}
	in.subject = subject

	in.isSyncing = true
	if structure := subject.Structure(in.doc()) + fmt.Sprint(in.folded); structure != in.structure {
		in.structure = structure
		in.build()
	}
	for _, refresh := range in.refreshers {
		refresh()
	}

	in.isSyncing = false
	if in.needsLayout {
		in.layOut()
	}
}

// layOut follows a change to the rows or their heights. It is slow, so a Sync does it only once, at its end.
func (in *Inspector) layOut() {
	in.needsLayout = in.isSyncing
	if !in.isSyncing {
		in.scroll.Refresh()
	}
}

// onSync has a row's widgets refreshed by every Sync, for as long as the row stands.
func (in *Inspector) onSync(refresh func()) {
	in.refreshers = append(in.refreshers, refresh)
}

func (in *Inspector) build() {
	doc, subject := in.doc(), in.subject
	typing, _ := in.focused().(*panels.Field)
	wasTypingHere := typing != nil && panels.Holds(in.body, typing)
	in.refreshers = nil
	in.textRowsBefore, in.textRowsShown = in.textRowsShown, map[string]*textRow{}

	var rows []fyne.CanvasObject
	for _, section := range subject.Sections(doc, subject.Slots()) {
		if section.Title != "" {
			rows = append(rows, in.sectionHeader(section.Section))
		}
		if in.isFolded(section.Section) {
			continue
		}
		for _, slot := range section.Slots {
			slotRows := in.rows(slot)
			if doc.CheckUnlocked(slot.Entries, slot.Keys[0].(string)) != nil {
				disable(slotRows)
			}
			rows = append(rows, slotRows...)
		}
		if section.Title == "" {
			for _, slot := range subject.Related {
				rows = append(rows, in.rows(slot)...)
			}
		}
	}

	if subject.IsLevel() && doc.CheckUnlocked(subject.Entries, form.ParamsKey) == nil {
		rows = append(rows, in.sectionHeader(paramsSection))
		if !in.isFolded(paramsSection) {
			rows = append(rows, in.paramRows()...)
		}
	}

	in.textRowsBefore = nil
	in.body.Objects = rows
	in.layOut()
	if wasTypingHere && !panels.Holds(in.body, typing) {
		in.host.ReleaseFocus()
	}
}

func (in *Inspector) focused() fyne.Focusable { return in.host.Window.Canvas().Focused() }

func disable(parts []fyne.CanvasObject) {
	for _, part := range parts {
		switch part := part.(type) {
		case *fyne.Container:
			disable(part.Objects)
		case fyne.Disableable:
			part.Disable()
		}
	}
}

func (in *Inspector) isFolded(section field.Section) bool {
	if folded, chosen := in.folded[section]; chosen {
		return folded
	}
	return section.Folded
}

// sectionHeader is the button that folds and unfolds a section.
func (in *Inspector) sectionHeader(section field.Section) fyne.CanvasObject {
	icon := theme.MenuDropDownIcon()
	if in.isFolded(section) {
		icon = theme.MenuExpandIcon()
	}
	toggle := func() {
		in.host.ReleaseFocus()
		in.folded[section] = !in.isFolded(section)
		in.Sync()
	}
	return &widget.Button{Text: section.Title, Icon: icon, Alignment: widget.ButtonAlignLeading, OnTapped: toggle}
}

// fieldName tells the text rows of one subject apart.
func fieldName(keys levels.Path) string { return fmt.Sprint(keys) }

// TextField is the first text field of the row that some keys lead to, or nil if that is not on show.
func (in *Inspector) TextField(keys levels.Path) *panels.Field {
	if row := in.textRowsShown[fieldName(keys)]; row != nil {
		return row.fields[0]
	}
	return nil
}

// Reveal unfolds the section of the field that some keys lead to, and puts the cursor in that field, or in the nearest
// one that holds it.
func (in *Inspector) Reveal(keys levels.Path) {
	in.Sync()
	if len(keys) > 0 && in.TextField(keys) == nil {
		in.unfold(keys[0])
	}

	for length := len(keys); length > 0; length-- {
		if textField := in.TextField(keys[:length]); textField != nil {
			in.host.Window.Canvas().Focus(textField)
			in.scrollTo(textField)
			return
		}
	}
}

// unfold opens the section of the subject's field with a key.
func (in *Inspector) unfold(key any) {
	section := paramsSection
	if declared := field.Find(in.subject.Fields, fmt.Sprint(key)); declared != nil {
		section = form.HeadingOf(*declared)
	}
	in.folded[section] = false
	in.Sync()
}

// scrollTo brings a control into the middle of the panel, unless it is in sight.
func (in *Inspector) scrollTo(control fyne.CanvasObject) {
	top, _ := panels.TopIn(in.scroll.Content, control)
	top -= in.scroll.Offset.Y
	height := in.scroll.Size().Height
	if top < 0 || top+control.Size().Height > height {
		in.scroll.ScrollToOffset(in.scroll.Offset.AddXY(0, top-height/2))
	}
}

// Rename puts the cursor in the selection's id, with all of that selected. It waits until the event at hand is over,
// or the letter of the key that asked for it would be typed there.
func (in *Inspector) Rename() {
	go fyne.Do(func() {
		id := levels.Path{"id"}
		in.Reveal(id)
		if textField := in.TextField(id); textField != nil {
			textField.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	})
}

// explain puts a field's help below the rows.
func (in *Inspector) explain(declared field.Field) { in.help.SetText(form.Help(declared)) }
