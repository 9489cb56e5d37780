package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/play"
	"slowlight/runtime/settings"
)

// ShowComfort lets the user choose how to play. No level can change these.
func (h *Host) ShowComfort(user *settings.User, changed func()) {
	change := func(do func(*settings.Comfort)) {
		h.Report(user.Change(func(u *settings.User) { do(&u.Comfort) }))
		changed()
	}
	check := func(text string, field func(*settings.Comfort) *bool) fyne.CanvasObject {
		return &widget.Check{Text: text, Checked: *field(&user.Comfort), OnChanged: func(on bool) { change(func(c *settings.Comfort) { *field(c) = on }) }}
	}
	slider := func(text string, least, most, step float64, field func(*settings.Comfort) *float64) fyne.CanvasObject {
		bar := widget.NewSlider(least, most)
		bar.Step, bar.Value = step, *field(&user.Comfort)
		bar.OnChangeEnded = func(x float64) { change(func(c *settings.Comfort) { *field(c) = x }) }
		return container.NewGridWithColumns(2, widget.NewLabel(text), bar)
	}
	comfort := column(
		Heading("Against motion sickness"),
		slider("A narrower or wider view", -20, 40, 5, func(c *settings.Comfort) *float64 { return &c.Widen }),
		slider("Mouse speed", -2, 2, 0.25, func(c *settings.Comfort) *float64 { return &c.MouseSpeed }),
		check("Mouse up looks down", func(c *settings.Comfort) *bool { return &c.InvertY }),
		check("Turn in steps of 30°", func(c *settings.Comfort) *bool { return &c.SnapTurns }),
		check("Darken the edges at speed", func(c *settings.Comfort) *bool { return &c.Vignette }),
		Paragraph("Any puzzle can be played in slow motion, or step by step, for the same marks."),
		Heading("Light and colour"),
		check("Show flashing faster than three times a second as it is", func(c *settings.Comfort) *bool { return &c.Flashes }),
		check("Start in blue and orange false colours", func(c *settings.Comfort) *bool { return &c.Map }),
		check("Hatch what is shifted out of sight: / infrared, \\ ultraviolet", func(c *settings.Comfort) *bool { return &c.Hatch }),
		Heading("Window"),
		check("Play in full screen", func(c *settings.Comfort) *bool { return &c.FullScreen }),
	)
	keys, lists := container.NewGridWithColumns(4), make([]*widget.Select, len(play.Bindings))
	for i, binding := range play.Bindings {
		lists[i] = &widget.Select{Options: play.KeyNames(), Selected: play.KeyOf(&user.Comfort, play.Action(i)), PlaceHolder: " ", OnChanged: func(key string) {
			change(func(c *settings.Comfort) { play.Rebind(c, play.Action(i), key) })
			for k, list := range lists {
				Offer(list, list.Options, play.KeyOf(&user.Comfort, play.Action(k)))
			}
		}}
		keys.Add(&widget.Label{Text: binding[0], Alignment: fyne.TextAlignTrailing})
		keys.Add(lists[i])
	}
	about := Paragraph("Keys are named by their place on an American keyboard. A key that is taken changes places.")
	h.Open(dialog.NewCustom("Comfort and keys", "Close", container.NewAppTabs(
		container.NewTabItem("Comfort", container.NewVScroll(comfort)), container.NewTabItem("Keys", container.NewVScroll(column(about, keys)))), h.Window), 720, 540)
}
