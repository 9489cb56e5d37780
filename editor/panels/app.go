package panels

import (
	_ "embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/settings"
)

//go:embed icon.png
var icon []byte

// AppIcon is the program's.
var AppIcon = fyne.NewStaticResource("slowlight.png", icon)

// NewApp starts Fyne. It must be called on the main thread, once.
func NewApp() fyne.App {
	app.SetMetadata(fyne.AppMetadata{ID: "slowlight", Name: "Slowlight", Version: settings.Version, Migrations: map[string]bool{"fyneDo": true}})
	return app.New()
}

// Alert shows why the program could not start, and returns when that has been read.
func Alert(text string) {
	a := NewApp()
	Dress(a, settings.Load())
	w := a.NewWindow("Slowlight cannot open this")
	message := Paragraph(text)
	message.Selectable = true
	w.SetContent(container.NewBorder(nil, container.NewCenter(widget.NewButton("Close", w.Close)), nil, nil, container.NewVScroll(message)))
	w.Resize(fyne.NewSize(Em(620), Em(220)))
	w.CenterOnScreen()
	w.ShowAndRun()
}
