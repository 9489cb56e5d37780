package panels

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slowlight/runtime/settings"
)

// look is Fyne's theme, tighter, so that the panels fit a small laptop.
type look struct {
	variant string
	scale   float32
}

// Dress gives the program the look that the user has chosen.
func Dress(app fyne.App, user *settings.User) {
	l := look{user.Theme, 1}
	if user.LargeText {
		l.scale = 2
	}
	app.Settings().SetTheme(l)
	app.SetIcon(AppIcon)
}

func (look) Font(style fyne.TextStyle) fyne.Resource    { return theme.DefaultTheme().Font(style) }
func (look) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (l look) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if chosen, ok := map[string]fyne.ThemeVariant{"light": theme.VariantLight, "dark": theme.VariantDark}[l.variant]; ok {
		variant = chosen
	}
	switch {
	case name == theme.ColorNameDisabled && variant == theme.VariantLight: // also that of quiet labels, which must be legible
		return color.NRGBA{108, 114, 126, 255}
	case name == theme.ColorNameDisabled:
		return color.NRGBA{140, 146, 158, 255}
	case name == theme.ColorNameInputBorder && variant == theme.VariantDark: // or an empty check box cannot be seen
		return color.NRGBA{88, 94, 108, 255}
	case name == theme.ColorNameForeground && variant == theme.VariantDark: // any brighter, and a menu's shortcuts overflow into grey
		return color.NRGBA{232, 234, 238, 255}
	case name == theme.ColorNameButton && variant == theme.VariantLight: // it marks the tool in force
		return color.NRGBA{226, 231, 240, 255}
	}
	return theme.DefaultTheme().Color(name, variant)
}

const textSize = 13

func (l look) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize * l.scale
	case theme.SizeNameInlineIcon:
		return 18 * l.scale
	case theme.SizeNamePadding:
		return 2.5
	case theme.SizeNameInnerPadding:
		return 5
	case theme.SizeNameHeadingText, theme.SizeNameSubHeadingText, theme.SizeNameCaptionText:
		return theme.DefaultTheme().Size(name) * l.scale
	}
	return theme.DefaultTheme().Size(name)
}

// Em scales a length that goes with the size of text.
func Em(length float32) float32 { return length * theme.TextSize() / textSize }

func dark() bool {
	r, g, b, _ := theme.Color(theme.ColorNameBackground).RGBA()
	return r+g+b < 3*0x8000
}

var lineIcons = map[string]fyne.Resource{}

// LineIcon strokes an SVG path on a square of 24, in a colour that shows on light and dark alike.
func LineIcon(path string) fyne.Resource {
	if lineIcons[path] == nil {
		lineIcons[path] = fyne.NewStaticResource(fmt.Sprintf("line%d.svg", len(lineIcons)), fmt.Appendf(nil,
			`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="%s" fill="none" stroke="#3d8be8" `+
				`stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>`, path))
	}
	return lineIcons[path]
}
