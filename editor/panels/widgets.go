package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

var column, row = container.NewVBox, container.NewHBox

// Heading is a bold label that gives way when there is no room.
func Heading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
}

// Paragraph is a label that wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// Write sets a label's text, and has the window painted only if that changes it.
func Write(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// atLeast lays out one object, with a least size that goes with the size of text.
type atLeast fyne.Size

// AtLeast gives an object a least width and height.
func AtLeast(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{width, height}, o)
}

func (l atLeast) MinSize(parts []fyne.CanvasObject) fyne.Size {
	return parts[0].MinSize().Max(fyne.NewSize(Em(l.Width), Em(l.Height)))
}

func (atLeast) Layout(parts []fyne.CanvasObject, size fyne.Size) { parts[0].Resize(size) }

// A Button explains itself in the status line when the pointer is over it.
type Button struct {
	widget.Button
	Help string
	host *Host
}

// Button makes a quiet one.
func (h *Host) Button(text string, icon fyne.Resource, help string, tapped func()) *Button {
	b := new(Button)
	b.Make(h, text, icon, help, tapped)
	b.ExtendBaseWidget(b)
	return b
}

// Make is for a widget that embeds a Button.
func (b *Button) Make(h *Host, text string, icon fyne.Resource, help string, tapped func()) {
	b.Text, b.Icon, b.OnTapped, b.Importance, b.Help, b.host = text, icon, tapped, widget.LowImportance, help, h
}

func (b *Button) MouseIn(at *desktop.MouseEvent) {
	b.Button.MouseIn(at)
	b.host.Say(b.Help)
}

// Highlight shows that the button's state is the one in force.
func (b *Button) Highlight(on bool) {
	if was := b.Importance == widget.MediumImportance; was != on {
		if b.Importance = widget.LowImportance; on {
			b.Importance = widget.MediumImportance
		}
		b.Refresh()
	}
}

// Allow enables or disables it.
func (b *Button) Allow(on bool) {
	if on && b.Disabled() {
		b.Enable()
	} else if !on && !b.Disabled() {
		b.Disable()
	}
}

// Select is a list of choices that gives the keyboard back.
func (h *Host) Select(options []string, chosen func(i int)) *widget.Select {
	list := widget.NewSelect(options, nil)
	if list.PlaceHolder = " "; len(options) > 0 {
		list.Selected = options[0]
	}
	list.OnChanged = func(string) {
		chosen(list.SelectedIndex())
		h.Done()
	}
	return list
}

// Offer changes a list's choices and what it shows, and does not call its OnChanged.
func Offer(list *widget.Select, options []string, selected string) {
	if list.Options = options; list.Selected != selected {
		list.Selected = selected
		list.Refresh()
	}
}

// A Card is a panel that lies over the view, and keeps the pointer from reaching that.
type Card struct {
	widget.BaseWidget
	back    canvas.Rectangle
	content fyne.CanvasObject
}

// NewCard puts a border round its content.
func NewCard(content fyne.CanvasObject) *Card {
	c := &Card{content: content}
	c.ExtendBaseWidget(c)
	return c
}

func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	c.back.CornerRadius, c.back.StrokeWidth = 6, 1
	return &themed{widget.NewSimpleRenderer(container.NewStack(&c.back, container.NewPadded(c.content))), func() {
		c.back.FillColor, c.back.StrokeColor = theme.Color(theme.ColorNameOverlayBackground), theme.Color(theme.ColorNameInputBorder)
	}}
}

func (*Card) Tapped(*fyne.PointEvent)        {}
func (*Card) Scrolled(*fyne.ScrollEvent)     {}
func (*Card) Dragged(*fyne.DragEvent)        {}
func (*Card) DragEnd()                       {}
func (*Card) MouseIn(*desktop.MouseEvent)    {}
func (*Card) MouseMoved(*desktop.MouseEvent) {}
func (*Card) MouseOut()                      {}
func (*Card) Cursor() desktop.Cursor         { return desktop.DefaultCursor }

// themed is a renderer whose colours follow the theme.
type themed struct {
	fyne.WidgetRenderer
	colour func()
}

func (r *themed) Layout(size fyne.Size) { r.colour(); r.WidgetRenderer.Layout(size) }
func (r *themed) Refresh()              { r.colour(); r.WidgetRenderer.Refresh() }

// A Field is an entry that applies its text on Enter or when it is left, and goes back on Escape.
type Field struct {
	widget.Entry
	// Value is the text that is in force.
	Value string
	// Focused and Stepped may be nil. The up and down arrows step by 1 and -1.
	Focused func()
	Stepped func(by float64)

	host   *Host
	commit func()
}

// Field makes one that calls commit to apply its text.
func (h *Host) Field(commit func()) *Field {
	f := &Field{host: h, commit: commit}
	f.Wrapping, f.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	f.ExtendBaseWidget(f)
	return f
}

// Tall makes it a field for some lines. Shift and Enter start a new one.
func (f *Field) Tall(lines int) *Field {
	f.MultiLine, f.Wrapping, f.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
	f.SetMinRowsVisible(lines)
	return f
}

// AcceptsTab leaves that key to move on from any field.
func (*Field) AcceptsTab() bool { return false }

// Pressed tells whether any of some modifier keys is down. Fyne's events of a drag or a typed key do not say.
func Pressed(keys fyne.KeyModifier) bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&keys != 0
}

// Dirty tells whether it has a text that is not applied.
func (f *Field) Dirty() bool { return f.Text != f.Value }

// Hold leaves alone what the user is typing, or has typed wrongly, while the value in force stays the same.
func (f *Field) Hold(value, placeholder string) {
	if f.PlaceHolder != placeholder {
		f.SetPlaceHolder(placeholder)
	}
	if f.Value != value {
		f.Value = value
		f.SetText(value)
	}
}

func (f *Field) FocusGained() {
	if f.Entry.FocusGained(); f.Focused != nil {
		f.Focused()
	}
}

func (f *Field) FocusLost() {
	if f.Entry.FocusLost(); f.Dirty() {
		f.commit()
	}
}

func (f *Field) TypedKey(key *fyne.KeyEvent) {
	switch step := map[fyne.KeyName]float64{fyne.KeyUp: 1, fyne.KeyDown: -1}[key.Name]; {
	case key.Name == fyne.KeyEscape:
		f.SetText(f.Value)
		f.commit()
		f.host.Done()
	case (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter) && (!f.MultiLine || !Pressed(fyne.KeyModifierShift)):
		f.host.Done()
	case key.Name == fyne.KeyF5 || key.Name == fyne.KeyF8:
		f.host.Key(key)
	case step != 0 && f.Stepped != nil:
		f.Stepped(step)
	default:
		f.Entry.TypedKey(key)
	}
}
