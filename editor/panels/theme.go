package panels

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/settings"
)

// The sizes of the theme, in Fyne's units. Text and icons are larger by largeTextScale if the user asks.
const (
	textSize       = 13
	iconSize       = 18
	padding        = 2.5
	innerPadding   = 5
	largeTextScale = 2
)

// Where Fyne's own colours will not do, the theme has these.
var (
	lightColours = map[fyne.ThemeColorName]color.NRGBA{
		theme.ColorNameForeground: {R: 48, G: 52, B: 60, A: 255},
		theme.ColorNameDisabled:   {R: 108, G: 114, B: 126, A: 255}, // also that of quiet labels, which must be legible
		theme.ColorNameButton:     {R: 226, G: 231, B: 240, A: 255}, // it marks the tool in force
		// Fyne's green and orange are too pale for text on white.
		theme.ColorNameSuccess: {R: 22, G: 128, B: 52, A: 255},
		theme.ColorNameWarning: {R: 176, G: 92, B: 0, A: 255},
	}
	darkColours = map[fyne.ThemeColorName]color.NRGBA{
		theme.ColorNameDisabled:    {R: 140, G: 146, B: 158, A: 255},
		theme.ColorNameInputBorder: {R: 88, G: 94, B: 108, A: 255}, // or an empty check box cannot be seen
		theme.ColorNameForeground:  {R: 232, G: 234, B: 238, A: 255},
	}
)

// compactTheme is Fyne's theme, tighter, so that the panels fit a small laptop.
type compactTheme struct {
	variant   string // as in settings.User.Theme
	textScale float32
}

// ApplyTheme gives the program its icon, and the theme that the user has chosen.
func ApplyTheme(app fyne.App, user *settings.User) {
	chosen := compactTheme{variant: user.Theme, textScale: 1}
	if user.LargeText {
		chosen.textScale = largeTextScale
	}
	app.Settings().SetTheme(chosen)
	app.SetIcon(AppIcon)
}

func (compactTheme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (compactTheme) Icon(name fyne.ThemeIconName) fyne.Resource {
	return theme.DefaultTheme().Icon(name)
}

func (t compactTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.variant {
	case "light":
		variant = theme.VariantLight
	case "dark":
		variant = theme.VariantDark
	}

	colours := darkColours
	if variant == theme.VariantLight {
		colours = lightColours
	}
	colour, ok := colours[name]
	switch {
	case !ok:
		return theme.DefaultTheme().Color(name, variant)
	case name == theme.ColorNameForeground:
		return legibleInShortcuts(colour)
	}
	return colour
}

// legibleInShortcuts makes the colour of text a shade less than opaque, too little to see. For a menu's shortcuts Fyne
// takes 95% of its 16-bit alpha, and then keeps the low byte: that is 50 for an opaque colour, and 254 for this.
func legibleInShortcuts(opaque color.Color) color.Color {
	const alpha = 0xffc9

	r, g, b, _ := opaque.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: alpha}
}

func (t compactTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize * t.textScale
	case theme.SizeNameInlineIcon:
		return iconSize * t.textScale
	case theme.SizeNamePadding:
		return padding
	case theme.SizeNameInnerPadding:
		return innerPadding
	case theme.SizeNameHeadingText, theme.SizeNameSubHeadingText, theme.SizeNameCaptionText:
		return theme.DefaultTheme().Size(name) * t.textScale
	}
	return theme.DefaultTheme().Size(name)
}

// Em scales a length that goes with the size of text.
func Em(length float32) float32 { return length * theme.TextSize() / textSize }

// ThemeIsDark tells whether the background is.
func ThemeIsDark() bool {
	const midGrey = 0x8000

	r, g, b, _ := theme.Color(theme.ColorNameBackground).RGBA()
	return r+g+b < 3*midGrey
}

// A themedRenderer shows shapes whose colours follow the theme.
type themedRenderer struct {
	fyne.WidgetRenderer
	update func()
}

// NewThemedRenderer calls update at once, and whenever the theme or the size may have changed.
func NewThemedRenderer(content fyne.CanvasObject, update func()) fyne.WidgetRenderer {
	update()
	return &themedRenderer{WidgetRenderer: widget.NewSimpleRenderer(content), update: update}
}

func (r *themedRenderer) Layout(size fyne.Size) {
	r.update()
	r.WidgetRenderer.Layout(size)
}

func (r *themedRenderer) Refresh() {
	r.update()
	r.WidgetRenderer.Refresh()
}
