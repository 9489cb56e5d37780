package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
)

// The inspector shows the selection's fields, or with no selection the level's. It is made from the declarations,
// and knows no kind by name.
type inspector struct {
	panel  fyne.CanvasObject
	editor *Editor
	title  *widget.Label
	body   *fyne.Container
	scroll *container.Scroll
	help   *widget.Label

	closed  map[string]bool // sections
	layout  string          // describes the rows; while it stays the same, only their values are refreshed
	entries []int
	refresh []func()
	fields  map[string]*panels.Field // by their keys
}

func newInspector(e *Editor) *inspector {
	in := &inspector{
		editor: e, title: panels.Heading(""), body: container.NewVBox(),
		help:   &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.LowImportance},
		closed: map[string]bool{"Steering": true, "Bodies": true, "Material": true, "Mass": true, "Repeat": true, "Students": true, "Sky": true, "Lesson": true, "Bookmarks": true},
	}
	in.scroll = container.NewVScroll(container.NewPadded(in.body))
	help := panels.AtLeast(180, 78, container.NewVScroll(in.help))
	in.panel = container.NewBorder(in.title, container.NewVBox(widget.NewSeparator(), help), nil, nil, in.scroll)
	return in
}

func (in *inspector) forget() { in.layout = "" }

// subject is the entries on show, with their shared fields bound to a scratch object that holds the defaults.
func (in *inspector) subject() (entries []int, fields []objects.Field, title, about string) {
	doc := in.editor.doc
	entries = slices.DeleteFunc(slices.Clone(doc.Selection()), func(entry int) bool { return doc.Object(entry) == nil })
	if len(entries) == 0 {
		return []int{objects.LevelEntry}, objects.NewLevel().Fields(), "Level settings", "Select an object to see its fields. Point at a field's name for help."
	}
	kind := doc.Object(entries[0]).Kind()
	if fields = kind.New().Fields(); len(entries) == 1 {
		return entries, fields, doc.ID(entries[0]) + "  ·  " + kind.Name, kind.Doc
	}
	kinds := map[*objects.Kind]bool{}
	for _, entry := range entries {
		kinds[doc.Object(entry).Kind()] = true
	}
	for other := range kinds {
		theirs := other.New().Fields()
		fields = slices.DeleteFunc(fields, func(f objects.Field) bool {
			same := objects.Find(theirs, f.Key)
			return f.Key == "id" || same == nil || same.Value.Describe() != f.Value.Describe()
		})
	}
	return entries, fields, fmt.Sprintf("%d objects", len(entries)), "The values are those of the first. A change sets them all."
}

func (in *inspector) sync() {
	entries, fields, title, about := in.subject()
	if why := in.editor.doc.Locked(entries, "id"); why != nil {
		about = capital(why.Error()) + "."
	}
	panels.Write(in.title, title)
	slots := make([]document.Slot, len(fields))
	var layout strings.Builder
	fmt.Fprint(&layout, entries, about, in.closed, in.editor.doc.Source().Keys(levels.Path{"params"}))
	for i, f := range fields {
		slots[i] = document.Slot{Entries: entries, Keys: levels.Path{f.Key}, Field: f}
		in.describe(&layout, slots[i])
	}
	if layout.String() != in.layout {
		if !slices.Equal(entries, in.entries) {
			in.scroll.ScrollToTop()
			in.help.SetText(about)
		}
		in.layout, in.entries = layout.String(), entries
		in.build(slots)
	}
	for _, refresh := range in.refresh {
		refresh()
	}
}

// describe writes down which optional groups and list items a slot has.
func (in *inspector) describe(to *strings.Builder, s document.Slot) {
	switch v := s.Field.Value.(type) {
	case objects.Group:
		for _, f := range v() {
			in.describe(to, s.Child(f))
		}
	case objects.Optional, objects.List:
		fmt.Fprint(to, in.editor.doc.Source().Has(s.Path()))
		for _, item := range in.items(s) {
			fmt.Fprint(to, in.editor.doc.Source().Keys(s.Path().With(item...)))
			for _, f := range objects.Inside(v) {
				in.describe(to, s.Child(f, item...))
			}
		}
	}
}

// items gives the steps to each item of a list. A list of one may be written without brackets.
func (in *inspector) items(s document.Slot) (steps []levels.Path) {
	source := in.editor.doc.Source()
	if _, isList := s.Field.Value.(objects.List); isList && source.Keys(s.Path()) != nil {
		return []levels.Path{nil}
	}
	for i := range source.Len(s.Path()) {
		steps = append(steps, levels.Path{i})
	}
	return steps
}

func (in *inspector) build(slots []document.Slot) {
	if _, typing := in.editor.Window.Canvas().Focused().(*panels.Field); typing {
		defer in.editor.focusView() // its widget is about to go
	}
	in.refresh, in.fields = nil, map[string]*panels.Field{}
	var rows []fyne.CanvasObject
	section := ""
	for _, s := range slots {
		if s.Field.Section != section {
			section = s.Field.Section
			rows = append(rows, in.header(section))
		}
		if !in.closed[section] && s.Field.Key != "format" {
			own := in.rows(s)
			if in.editor.doc.Locked(s.Entries, s.Field.Key) != nil {
				disable(own)
			}
			rows = append(rows, own...)
		}
	}
	if in.entries[0] == objects.LevelEntry && in.editor.doc.Locked(in.entries, "params") == nil {
		if rows = append(rows, in.header("Parameters")); !in.closed["Parameters"] {
			rows = append(rows, in.params()...)
		}
	}
	in.body.Objects = rows
	in.scroll.Refresh()
}

func disable(parts []fyne.CanvasObject) {
	for _, part := range parts {
		if group, ok := part.(*fyne.Container); ok {
			disable(group.Objects)
		} else if control, ok := part.(fyne.Disableable); ok {
			control.Disable()
		}
	}
}

func (in *inspector) header(section string) fyne.CanvasObject {
	icon := theme.MenuDropDownIcon()
	if in.closed[section] {
		icon = theme.MenuExpandIcon()
	}
	return &widget.Button{Text: section, Icon: icon, Alignment: widget.ButtonAlignLeading, OnTapped: func() {
		in.editor.focusView()
		in.closed[section] = !in.closed[section]
		in.sync()
	}}
}

// reveal opens the section of the field that some keys lead to, and puts the cursor in it.
func (in *inspector) reveal(keys levels.Path) {
	_, fields, _, _ := in.subject()
	for _, f := range fields {
		if len(keys) > 0 && keys[0] == f.Key {
			delete(in.closed, f.Section)
		}
	}
	in.sync()
	for ; len(keys) > 0; keys = keys[:len(keys)-1] {
		if f := in.fields[fmt.Sprint(keys)]; f != nil {
			in.editor.Window.Canvas().Focus(f)
			return
		}
	}
}

func (in *inspector) rename() {
	if !in.editor.sidesShown() {
		in.editor.toggleSides()
	}
	// After the key's own letter has been typed.
	go fyne.Do(func() {
		if in.reveal(levels.Path{"id"}); in.fields["[id]"] != nil {
			in.fields["[id]"].TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	})
}

func (in *inspector) explain(f objects.Field) func() {
	return func() {
		about := f.Value.Describe()
		if f.Frame != "" {
			about += "; " + string(f.Frame)
		}
		switch f.Value.(type) {
		case objects.Number, objects.Sequence, objects.Colour:
			in.help.SetText(fmt.Sprintf("%s (%s)\n%s", f.Key, about, f.Doc))
		default:
			in.help.SetText(f.Key + "\n" + f.Doc)
		}
	}
}
