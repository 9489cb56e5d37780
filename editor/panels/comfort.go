package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
)

// A comfortDialog lets the user choose how to play. It saves each change at once.
type comfortDialog struct {
	host    *Host
	user    *settings.User
	changed func()
}

// ShowComfort lets the user choose how to play, and calls changed after each choice. No level can change these.
func (h *Host) ShowComfort(user *settings.User, changed func()) {
	const width, height = 720, 540

	d := comfortDialog{host: h, user: user, changed: changed}
	tabs := container.NewAppTabs(
		container.NewTabItem("Comfort", container.NewVScroll(d.comfortPage())),
		container.NewTabItem("Keys", container.NewVScroll(d.keysPage())),
	)
	h.Open(dialog.NewCustom("Comfort and keys", "Close", tabs, h.Window), width, height)
}

// change is given a function, since that is applied both to the settings in use and to the saved ones.
func (d comfortDialog) change(apply func(*settings.Comfort)) {
	d.host.Report(d.user.Change(func(user *settings.User) { apply(&user.Comfort) }))
	d.changed()
}

func (d comfortDialog) comfortPage() fyne.CanvasObject {
	type comfort = settings.Comfort

	widenDegrees := widget.NewSlider(-20, 40)
	widenDegrees.Step = 5
	mouseDoublings := widget.NewSlider(-2, 2)
	mouseDoublings.Step = 0.25

	return container.NewVBox(
		Heading("Against motion sickness"),
		d.slider("A narrower or wider view", widenDegrees, func(c *comfort) *float64 { return &c.ExtraFov }),
		d.slider("Mouse speed", mouseDoublings, func(c *comfort) *float64 { return &c.MouseSpeed }),
		d.check("Mouse up looks down", func(c *comfort) *bool { return &c.InvertY }),
		d.check("Turn in steps of 30°", func(c *comfort) *bool { return &c.SnapTurns }),
		d.check("Darken the edges at speed", func(c *comfort) *bool { return &c.Vignette }),
		Paragraph("Any puzzle can be played in slow motion, or step by step, for the same marks."),

		Heading("Light and colour"),
		d.check("Show flashing faster than three times a second as it is",
			func(c *comfort) *bool { return &c.Flashes }),
		d.check("Start in blue and orange false colours", func(c *comfort) *bool { return &c.FalseColour }),
		d.check("Hatch what is shifted out of sight: / infrared, \\ ultraviolet",
			func(c *comfort) *bool { return &c.Hatch }),

		Heading("Window"),
		d.check("Play in full screen", func(c *comfort) *bool { return &c.FullScreen }),
	)
}

func (d comfortDialog) check(text string, setting func(*settings.Comfort) *bool) fyne.CanvasObject {
	check := &widget.Check{Text: text, Checked: *setting(&d.user.Comfort)}
	check.OnChanged = func(on bool) {
		d.change(func(c *settings.Comfort) { *setting(c) = on })
	}
	return check
}

func (d comfortDialog) slider(
	text string, bar *widget.Slider, setting func(*settings.Comfort) *float64,
) fyne.CanvasObject {
	bar.Value = *setting(&d.user.Comfort)
	bar.OnChangeEnded = func(value float64) {
		d.change(func(c *settings.Comfort) { *setting(c) = value })
	}
	return container.NewGridWithColumns(2, widget.NewLabel(text), bar)
}

func (d comfortDialog) keysPage() fyne.CanvasObject {
	const columns = 4 // two actions to a row, each with its label and its key

	lists := map[input.Action]*widget.Select{}
	showKeys := func() {
		for action, list := range lists {
			SetOptions(list, list.Options, string(input.KeyOf(&d.user.Comfort, action)))
		}
	}

	grid := container.NewGridWithColumns(columns)
	for _, action := range input.Actions() {
		list := &widget.Select{Options: input.KeyNames(), PlaceHolder: " "}
		list.OnChanged = func(key string) {
			d.change(func(c *settings.Comfort) { input.Rebind(c, action, input.Key(key)) })
			showKeys() // another action may have given the key up
		}
		lists[action] = list
		grid.Add(&widget.Label{Text: action.Label(), Alignment: fyne.TextAlignTrailing})
		grid.Add(list)
	}
	showKeys()

	about := Paragraph("Keys are named by their place on an American keyboard. A key that is taken changes places.")
	return container.NewVBox(about, grid)
}
