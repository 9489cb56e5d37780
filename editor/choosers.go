package editor

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/model"
)

// chooser is a button that offers values for the field, or nil.
func (r *textRow) chooser() fyne.CanvasObject {
	e, s := r.editor, r.slot
	switch v := s.Field.Value.(type) {
	case objects.Colour:
		swatch := canvas.NewRectangle(color.Transparent)
		swatch.CornerRadius = 4
		initial := v.Format(nil)
		r.refresh = append(r.refresh, func() {
			if swatch.FillColor = color.Transparent; v.Parse(r.word(s, v, initial), nil) == nil {
				swatch.FillColor = *v.To
			}
			swatch.Refresh()
		})
		return container.NewStack(swatch, r.action("", theme.ColorPaletteIcon(), func() error {
			picker := dialog.NewColorPicker("Colour", "", func(c color.Color) {
				picked := color.RGBAModel.Convert(c).(color.RGBA)
				picked.A = 255
				r.choose(s, objects.Colour{To: &picked}.Format(nil))
			}, e.Window)
			picker.Advanced = true
			picker.SetColor(*v.To)
			e.Open(picker, 0, 0)
			return nil
		}))
	case objects.Names:
		var button *widget.Button
		button = r.action("", theme.MenuDropDownIcon(), func() error {
			widget.ShowPopUpMenuAtRelativePosition(r.tickMenu(v), e.Window.Canvas(), fyne.NewPos(0, button.Size().Height), button)
			return nil
		})
		return button
	case objects.Text:
		if v.Use >= objects.ImageFile {
			title, endings := "Choose a picture", []string{".png", ".jpg", ".jpeg"}
			if v.Use == objects.ModelFile {
				title, endings = "Choose a model", model.Endings
			}
			return r.action("", theme.FolderOpenIcon(), func() error {
				e.ChooseFile(title, endings, func(path string) { e.Report(e.doc.Choose(s, path)) })
				return nil
			})
		}
		if v.Use == objects.Reference {
			var button *widget.Button
			button = r.action("", theme.MenuDropDownIcon(), func() error {
				widget.ShowPopUpMenuAtRelativePosition(r.idMenu(), e.Window.Canvas(), fyne.NewPos(0, button.Size().Height), button)
				return nil
			})
			return button
		}
	}
	return nil
}

const mostOffered = 200 // beyond that, type the id

// tickMenu offers the names that a list may have: ids, or the object's own fields.
func (r *textRow) tickMenu(v objects.Names) *fyne.Menu {
	doc, menu := r.editor.doc, fyne.NewMenu("")
	options, now := objects.Keys(doc.Object(r.slot.Entries[0]).Fields()), doc.Source().Words(r.slot.Path())
	if v.Options == nil {
		options = nil
		for _, o := range doc.Level().Objects[:min(len(doc.Level().Objects), mostOffered)] {
			options = append(options, o.Base().ID)
		}
	}
	for _, name := range options {
		next := slices.DeleteFunc(slices.Clone(now), func(other string) bool { return other == name })
		if len(next) == len(now) {
			next = append(next, name)
		}
		if doc.Takes(r.slot, name) == nil {
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: name, Checked: len(next) < len(now), Action: r.editor.edit(func() error {
				if len(next) == 0 {
					return doc.Clear(r.slot)
				}
				return doc.Write(r.slot, next...)
			})})
		}
	}
	return menu
}

func (r *textRow) idMenu() *fyne.Menu {
	doc, s := r.editor.doc, r.slot
	menu := fyne.NewMenu("")
	if w, id := r.editor.viewport.world, cmp.Or(r.fields[0].Value, r.defaults[0]); w != nil && w.Ref(id) != sim.Nobody {
		menu.Items = append(menu.Items, fyne.NewMenuItem("Go to "+id, func() { doc.Select(w.entryOf(w.Ref(id))) }), fyne.NewMenuItemSeparator())
	}
	if !s.Field.Required {
		menu.Items = append(menu.Items, fyne.NewMenuItem("(none)", func() { r.editor.Report(doc.Clear(s)) }))
	}
	for _, o := range append([]objects.Object{&doc.Level().Player}, doc.Level().Objects...) {
		id, fits := o.Base().ID, o.Kind().Name != "wire" && !slices.Contains(s.Entries, o.Base().Entry)
		if fits && (s.Field.Key != "from" || objects.Sends(o)) && (s.Field.Key != "to" || objects.Reacts(o)) && len(menu.Items) < mostOffered {
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: id, Icon: panels.LineIcon(o.Kind().Icon), Action: func() { r.choose(s, id) }})
		}
	}
	return menu
}
