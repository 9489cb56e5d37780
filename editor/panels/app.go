package panels

import (
	_ "embed"
	"os"
	"os/exec"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/settings"
)

//go:embed icon.png
var iconPNG []byte

// AppIcon is the program's.
var AppIcon = fyne.NewStaticResource("slowlight.png", iconPNG)

// NewApp starts Fyne. It must be called on the main thread, once.
func NewApp() fyne.App {
	app.SetMetadata(fyne.AppMetadata{
		ID:         "slowlight",
		Name:       "Slowlight",
		Version:    settings.Version,
		Migrations: map[string]bool{"fyneDo": true}, // other goroutines reach widgets only through fyne.Do
	})
	return app.New()
}

// Masthead is the program's icon and name.
func Masthead() fyne.CanvasObject {
	const iconSide = 40

	name := &widget.Label{Text: "Slowlight", SizeName: theme.SizeNameHeadingText, TextStyle: fyne.TextStyle{Bold: true}}
	return container.NewHBox(AtLeast(iconSide, iconSide, widget.NewIcon(AppIcon)), name)
}

// Alert shows why the program could not start, and returns when that has been read.
func Alert(text string) {
	const width, height = 620, 220

	application := NewApp()
	ApplyTheme(application, settings.Load())
	window := application.NewWindow("Slowlight cannot open this")

	message := Paragraph(text)
	message.Selectable = true
	closeButton := container.NewCenter(widget.NewButton("Close", window.Close))
	window.SetContent(container.NewBorder(nil, closeButton, nil, nil, container.NewVScroll(message)))

	window.Resize(fyne.NewSize(Em(width), Em(height)))
	window.CenterOnScreen()
	window.ShowAndRun()
}

// Launch starts the program again, in a process of its own. That shows its own errors.
func Launch(args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.Command(self, args...)
	if err := child.Start(); err != nil {
		return err
	}
	go func() { _ = child.Wait() }() // so that it leaves no zombie
	return nil
}
