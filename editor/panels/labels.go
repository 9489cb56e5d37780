package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Heading is a bold label that gives way when there is no room.
func Heading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
}

// Paragraph is a label that wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// SetText sets a label's text, and has the window painted only if that changes it.
func SetText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// SetLabel is SetText for a label whose colour may change too.
func SetLabel(label *widget.Label, text string, importance widget.Importance) {
	if label.Text != text || label.Importance != importance {
		label.Importance = importance
		label.SetText(text)
	}
}
