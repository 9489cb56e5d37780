package panels

import (
	_ "embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/child"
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
	application := app.New()
	dropStopHook(application)
	keepShares()
	return application
}

// dropStopHook keeps the program from hanging, now and then, after its last window has closed. Fyne 2.7.1 sends this
// hook to the UI thread while that is stopping, and waits for ever if it arrives too late. The hook only saves Fyne's
// preferences, which are also saved as they change.
func dropStopHook(application fyne.App) {
	type hooked interface{ SetOnStoppedHookExecuted(func()) }
	application.Lifecycle().(hooked).SetOnStoppedHookExecuted(nil)
}

// PixelScale is the screen's pixels for each of Fyne's units. A canvas's own Scale leaves out a Retina screen's two.
func PixelScale(canvas fyne.Canvas) float32 {
	const units = 1000 // so many that rounding to a pixel does not matter
	pixels, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(units, 0))
	return float32(pixels) / units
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
	again, err := child.Self(args...)
	if err != nil {
		return err
	}
	if err := again.Start(); err != nil {
		return err
	}
	go func() { _ = again.Wait() }() // so that it leaves no zombie
	return nil
}
