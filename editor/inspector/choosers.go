package inspector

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

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/objects/field"
	"slowlight/runtime/world/bitmap"
	"slowlight/runtime/world/model"
)

// chooser is a button that offers values for the row's field, or nil if there are none to offer.
func (r *textRow) chooser() fyne.CanvasObject {
	in := r.inspector
	switch value := r.slot.Field.Value.(type) {
	case field.Number, field.Vector, field.Numbers:
		return in.sliderButton(r.slot)
	case field.Colour:
		return in.colourChooser(r.slot, value)
	case field.Names:
		return in.menuButton(func() []*fyne.MenuItem { return in.namesMenu(r.slot, value) })
	case field.Text:
		switch value.Use {
		case field.ImageFile:
			return in.fileChooser(r.slot, "Choose a picture", bitmap.Extensions)
		case field.ModelFile:
			return in.fileChooser(r.slot, "Choose a model", model.Extensions)
		case field.Reference:
			return in.menuButton(func() []*fyne.MenuItem {
				return in.referenceMenu(r.slot, cmp.Or(r.fields[0].Value, r.defaults[0]))
			})
		}
	}
	return nil
}

// colourChooser is a swatch that opens a colour picker.
func (in *Inspector) colourChooser(slot document.Slot, colour field.Colour) fyne.CanvasObject {
	swatch := &canvas.Rectangle{FillColor: color.Transparent, CornerRadius: 4}
	write := func(picked color.Color) {
		opaque := color.RGBAModel.Convert(picked).(color.RGBA)
		opaque.A = 255
		in.write(slot, field.Colour{To: &opaque}.Format(nil))
	}
	open := in.button("", theme.ColorPaletteIcon(), func() {
		picker := dialog.NewColorPicker("Colour", "", write, in.host.Window)
		picker.Advanced = true
		picker.SetColor(*colour.To)
		in.host.Open(picker, 0, 0)
	})

	defaultWord := colour.Format(nil)
	in.onSync(func() {
		swatch.FillColor = color.Transparent
		icon := theme.ColorPaletteIcon()
		isMixed := form.Differs(in.doc(), slot, colour, defaultWord)
		if err := colour.Parse(form.ScalarWord(in.doc(), slot, colour, defaultWord), nil); err == nil && !isMixed {
			swatch.FillColor = *colour.To
			icon = paletteIconOn(*colour.To)
		}
		swatch.Refresh()
		open.SetIcon(icon)
	})
	return container.NewStack(swatch, open)
}

// paletteIconOn is in the theme's ink or, on a colour that is much like that, in its background.
func paletteIconOn(colour color.RGBA) fyne.Resource {
	const middleGrey = 150

	isPale := color.GrayModel.Convert(colour).(color.Gray).Y > middleGrey
	if isPale == panels.ThemeIsDark() {
		return theme.NewInvertedThemedResource(theme.ColorPaletteIcon())
	}
	return theme.ColorPaletteIcon()
}

func (in *Inspector) fileChooser(slot document.Slot, title string, endings []string) fyne.CanvasObject {
	return in.button("", theme.FolderOpenIcon(), func() {
		in.host.ChooseFile(title, endings, func(path string) { in.host.Report(in.doc().ChooseFile(slot, path)) })
	})
}

// standUpButton shows only while a slot names a model.
func (in *Inspector) standUpButton(slot document.Slot) fyne.CanvasObject {
	button := in.editButton("Stand the model up", theme.MoveUpIcon(), func() error { return in.doc().StandUp(slot) })
	button.Hide()
	in.onSync(func() {
		if hasModel := in.doc().Source().Has(slot.Path()); hasModel != button.Visible() {
			button.Hidden = !hasModel
			in.layOut()
		}
	})
	return button
}

// menuButton drops a menu that is made when it is asked for.
func (in *Inspector) menuButton(makeMenu func() []*fyne.MenuItem) fyne.CanvasObject {
	var button *widget.Button
	button = in.button("", theme.MenuDropDownIcon(), func() { in.host.DropMenu(makeMenu(), button) })
	return button
}

// namesMenu has a tick for each name that a list may have.
func (in *Inspector) namesMenu(slot document.Slot, names field.Names) []*fyne.MenuItem {
	doc := in.doc()
	written := doc.Source().Words(slot.Path())

	labelOf := func(name string) string {
		if declared := field.Find(in.subject.Fields, name); declared != nil && names.Options != nil {
			return declared.Name()
		}
		return name
	}

	var menu []*fyne.MenuItem
	for _, name := range candidateNames(doc, slot, names) {
		if err := doc.Validate(slot, name); err != nil {
			continue
		}
		toggle := func() error {
			next := toggled(written, name)
			if len(next) == 0 {
				return doc.Clear(slot)
			}
			return doc.Write(slot, next...)
		}
		menu = append(menu, &fyne.MenuItem{
			Label:   labelOf(name),
			Checked: slices.Contains(written, name),
			Action:  func() { in.shell.Edit(toggle) },
		})
	}
	return menu
}

// candidateNames is the object's own fields if the list is of such, and otherwise the level's ids.
func candidateNames(doc *document.Document, slot document.Slot, names field.Names) []string {
	if names.Options != nil {
		return field.Keys(doc.Object(slot.Entries[0]).Fields())
	}
	return form.OfferedIDs(doc.Level())
}

// toggled is a copy of a list, without a name if it had that, and otherwise with it.
func toggled(names []string, name string) []string {
	if !slices.Contains(names, name) {
		return append(slices.Clone(names), name)
	}
	return slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
}

// referenceMenu offers the objects that a field may name, and a way to the one that it names now.
func (in *Inspector) referenceMenu(slot document.Slot, currentID string) []*fyne.MenuItem {
	doc := in.doc()
	var menu []*fyne.MenuItem
	if entry, ok := in.shell.EntryOf(currentID); ok {
		goTo := fyne.NewMenuItem("Go to "+currentID, func() { doc.Select(entry) })
		menu = append(menu, goTo, fyne.NewMenuItemSeparator())
	}
	if !slot.Field.Required {
		menu = append(menu, fyne.NewMenuItem("(none)", func() { in.host.Report(doc.Clear(slot)) }))
	}

	for _, object := range form.Nameable(doc, slot) {
		id := object.Base().ID
		menu = append(menu, &fyne.MenuItem{
			Label:  id,
			Icon:   panels.LineIcon(object.Kind().Icon),
			Action: func() { in.write(slot, id) },
		})
	}
	return menu
}
