package inspector

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
)

const (
	sliderIcon = "M3 8h8M17 8h4M14 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 17h3M12 17h9M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
	sliderHelp = "Make this number a slider, or give each student a value of their own"
)

// sliderButton drops the sliderMenu of a slot. It is nil for one that can have no parameter.
func (in *Inspector) sliderButton(slot document.Slot) fyne.CanvasObject {
	if !in.doc().TakesParams(slot) {
		return nil
	}
	button := &iconButton{onHover: func() { in.host.Say(sliderHelp) }}
	button.Resource = panels.LineIcon(sliderIcon)
	button.onTap = func() {
		in.shell.Settle()
		in.host.DropMenu(in.sliderMenu(slot), button)
	}
	button.ExtendBaseWidget(button)
	return button
}

// sliderMenu offers to make each of a slot's numbers a parameter, or a plain number again.
func (in *Inspector) sliderMenu(slot document.Slot) []*fyne.MenuItem {
	doc := in.doc()
	item := func(label string, change func() error) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { in.shell.Edit(change) })
	}

	var sliders, personal, shared, plain []*fyne.MenuItem
	numbers := doc.Numbers(slot)
	for _, number := range numbers {
		which := form.NumberName(number, len(numbers))
		if doc.ParamOf(number) != nil {
			plain = append(plain, item("Make "+which+" a plain number", func() error { return doc.MakePlain(number) }))
		}
		if doc.IsFormula(number) {
			continue
		}
		sliders = append(sliders, item("Make "+which+" a slider", func() error { return doc.MakeSlider(number) }))
		personal = append(personal,
			item("Make "+which+" differ by student", func() error { return doc.MakePersonal(number) }))
		for _, param := range doc.ParamsFor(number) {
			use := func() error { return doc.UseParam(number, param.Name) }
			shared = append(shared, item("Tie "+which+" to "+cmp.Or(param.Label, param.Name), use))
		}
	}

	var menu []*fyne.MenuItem
	for _, items := range [][]*fyne.MenuItem{sliders, personal, shared, plain} {
		if len(items) > 0 && len(menu) > 0 {
			menu = append(menu, fyne.NewMenuItemSeparator())
		}
		menu = append(menu, items...)
	}
	if len(menu) == 0 {
		menu = []*fyne.MenuItem{{Label: "Type a plain number first", Disabled: true}}
	}
	return menu
}

// rangeRows shows, below a slot's row, the range of each parameter that stands for one of its numbers.
func (in *Inspector) rangeRows(slot document.Slot) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, param := range form.ParamsOf(in.doc(), slot) {
		if _, isShown := in.textRowsShown[fieldName(levels.Path{form.ParamsKey, param.Name, "min"})]; isShown {
			continue
		}
		title := "Slider " + param.Name
		if param.Personal {
			title = param.Name + ", which differs by student"
		}
		fields := slices.DeleteFunc(new(objects.NewParam(param.Name)).Fields(), func(declared field.Field) bool {
			return !declared.First && declared.Key != "label"
		})
		heading := &widget.Label{Text: title, Importance: widget.LowImportance, Truncation: fyne.TextTruncateEllipsis}
		inner := in.innerRows(paramSlot(param.Name), fields)
		rows = append(rows, indented(append([]fyne.CanvasObject{heading}, inner...)))
	}
	return rows
}

func paramSlot(name string) document.Slot {
	return document.Slot{
		Entries: []int{objects.LevelEntry},
		Keys:    levels.Path{form.ParamsKey, name},
		Field:   field.Field{Key: name},
	}
}

// paramRows makes the fields of each of the level's parameters, and a button that adds one.
func (in *Inspector) paramRows() []fyne.CanvasObject {
	doc := in.doc()
	var rows []fyne.CanvasObject
	for _, param := range doc.Level().Params {
		slot := paramSlot(param.Name)
		scratch := objects.NewParam(param.Name)
		remove := func() error { return doc.Clear(slot) }
		rows = append(rows, in.removableGroup(param.Name, remove, in.innerRows(slot, scratch.Fields())))
	}

	const about = "A slider sets a named number. Any field can then be a formula with that name, such as = beta * c"
	add := in.button("Add a slider…", theme.ContentAddIcon(), func() {
		in.host.AskText("Add a slider", about, "beta", doc.AddParam)
	})
	return append(rows, add)
}

// SliderButton is that of the row that some keys lead to, or nil if there is none on show.
func (in *Inspector) SliderButton(keys levels.Path) fyne.CanvasObject {
	if row := in.textRowsShown[fieldName(keys)]; row != nil && in.doc().TakesParams(row.slot) {
		return row.button
	}
	return nil
}
