package editor

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
)

// rows makes the widgets that edit a slot. It returns none for a type of value that it does not know.
func (in *inspector) rows(s document.Slot) []fyne.CanvasObject {
	switch v := s.Field.Value.(type) {
	case objects.Flag:
		return in.flagRow(s, v)
	case objects.Choice:
		return in.choiceRow(s, v)
	case objects.Scalar, objects.Sequence:
		return in.textRows(s)
	case objects.Group:
		rows := in.groupRows(s, v())
		if len(s.Keys) > 1 {
			return append([]fyne.CanvasObject{in.line(s, canvas.NewRectangle(color.Transparent), nil)}, indented(rows))
		}
		return rows
	case objects.Optional:
		if !in.editor.doc.Source().Has(s.Path()) {
			return []fyne.CanvasObject{in.line(s, in.action("Add", theme.ContentAddIcon(), func() error { return in.editor.doc.WriteYAML(s, in.starter(s)) }), nil)}
		}
		remove := in.action("Remove", theme.DeleteIcon(), func() error { return in.editor.doc.Clear(s) })
		return []fyne.CanvasObject{in.line(s, remove, nil), indented(in.groupRows(s, v.Group()))}
	case objects.List:
		return in.listRows(s, v)
	}
	return nil
}

// starter asks the real object, since an orbit's centre depends on where that is.
func (in *inspector) starter(s document.Slot) string {
	if o := in.editor.doc.Object(s.Entries[0]); o != nil && len(s.Keys) == 1 {
		return objects.Find(o.Fields(), s.Field.Key).Value.(objects.Optional).Starter()
	}
	return s.Field.Value.(objects.Optional).Starter()
}

func indented(rows []fyne.CanvasObject) fyne.CanvasObject {
	bar := canvas.NewRectangle(theme.Color(theme.ColorNameInputBorder))
	bar.SetMinSize(fyne.NewSize(2, 0))
	return container.NewBorder(nil, nil, bar, nil, container.NewVBox(rows...))
}

func (in *inspector) action(text string, icon fyne.Resource, change func() error) *widget.Button {
	return &widget.Button{Text: text, Icon: icon, Importance: widget.LowImportance, Alignment: widget.ButtonAlignLeading, OnTapped: func() {
		in.editor.settle()
		in.editor.Report(change())
	}}
}

func (in *inspector) groupRows(s document.Slot, fields []objects.Field, steps ...any) (rows []fyne.CanvasObject) {
	for _, f := range fields {
		rows = append(rows, in.rows(s.Child(f, steps...))...)
	}
	return rows
}

func (in *inspector) listRows(s document.Slot, list objects.List) []fyne.CanvasObject {
	doc := in.editor.doc
	add := widget.NewSelect(nil, nil)
	for _, starter := range list.Starters {
		add.Options = append(add.Options, starter[0])
	}
	add.PlaceHolder, add.OnChanged = "Add…", func(string) {
		in.editor.settle()
		in.editor.Report(doc.AppendItem(s, list.Starters[add.SelectedIndex()][1]))
	}
	rows := []fyne.CanvasObject{in.line(s, add, nil)}
	for i, steps := range in.items(s) {
		// Of fields that exclude one another, an item shows those of its own sort.
		written := doc.Source().Keys(s.Path().With(steps...))
		fields := slices.DeleteFunc(list.At(0), func(f objects.Field) bool {
			return !slices.Contains(written, f.Key) && slices.ContainsFunc(written, func(key string) bool { return slices.Contains(f.Excludes, key) })
		})
		remove := in.action("", theme.DeleteIcon(), func() error { return doc.Clear(s, steps...) })
		rows = append(rows, indented(append(
			[]fyne.CanvasObject{container.NewBorder(nil, nil, nil, remove, panels.Heading(fmt.Sprintf("%s %d", strings.TrimSuffix(s.Field.Key, "s"), i+1)))},
			in.groupRows(s, fields, steps...)...)))
	}
	return rows
}

// word is the slot's scalar as it is written, or else its default, in the form that the value prints.
func (in *inspector) word(s document.Slot, v objects.Scalar, initial string) string {
	if words := in.editor.doc.Source().Words(s.Path()); len(words) == 1 && v.Parse(words[0], nil) == nil {
		return v.Format(nil)
	}
	return initial
}

func (in *inspector) choose(s document.Slot, word string) {
	in.editor.settle()
	in.editor.Report(in.editor.doc.Write(s, word))
}

func (in *inspector) flagRow(s document.Slot, flag objects.Flag) []fyne.CanvasObject {
	check, initial := widget.NewCheck("", nil), flag.Format(nil)
	check.OnChanged = func(on bool) {
		in.choose(s, fmt.Sprint(on))
		go fyne.Do(in.editor.focusView) // a check takes the keyboard after this call
	}
	in.refresh = append(in.refresh, func() {
		if on := in.word(s, flag, initial) == "true"; on != check.Checked {
			check.Checked = on
			check.Refresh()
		}
	})
	return []fyne.CanvasObject{in.line(s, check, nil)}
}

func (in *inspector) choiceRow(s document.Slot, choice objects.Choice) []fyne.CanvasObject {
	list, initial := widget.NewSelect(choice.Options, func(word string) { in.choose(s, word) }), choice.Format(nil)
	in.refresh = append(in.refresh, func() {
		if word := in.word(s, choice, initial); word != list.Selected {
			list.Selected = word
			list.Refresh()
		}
	})
	return []fyne.CanvasObject{in.line(s, list, nil)}
}
