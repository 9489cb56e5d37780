package panels

import (
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
	"slowlight/runtime/web/dom"
)

var systemIsDark = dom.Media("(prefers-color-scheme: dark)")

// themes have the values of settings.User.Theme as their IDs.
var themes = []caption.Choice{
	{ID: "", Label: "As the system is"},
	{ID: "light", Label: "Light"},
	{ID: "dark", Label: "Dark"},
}

// IsDark tells whether the page is.
func (h *Host) IsDark() bool {
	if h.User.Theme == "" {
		return systemIsDark.Matches()
	}
	return h.User.Theme == "dark"
}

func (h *Host) applyLook() {
	dom.Root.SetClass("dark", h.IsDark())
	dom.Root.SetClass("large-text", h.User.LargeText)
	h.LookChanged()
}

// change is given a function, since that is applied both to the settings in use and to the saved ones.
func (h *Host) change(apply func(*settings.User)) {
	h.Report(h.User.Change(apply))
	h.applyLook()
}

// ShowSettings lets the user choose how the page looks, and how to play. It keeps each change at once.
func (h *Host) ShowSettings() {
	groups := []dom.Element{h.lookForm()}
	for _, group := range settings.ComfortGroups {
		groups = append(groups, h.comfortForm(group))
	}
	NewDialog("Settings", "Close", groups, h.keysForm()).Open()
}

func (h *Host) lookForm() dom.Element {
	theme := newChoiceList(func(id string) { h.change(func(user *settings.User) { user.Theme = id }) })
	box, large := checkBox("Large text", func(on bool) { h.change(func(user *settings.User) { user.LargeText = on }) })
	box.Set("checked", h.User.LargeText)
	return dom.New("fieldset", dom.New("legend", "The page"),
		labelled("Light or dark", theme.offer(themes, h.User.Theme).With("data-choose", "theme")), large)
}

func (h *Host) comfortForm(group settings.ComfortGroup) dom.Element {
	form := dom.New("fieldset", dom.New("legend", group.Title))
	for _, number := range group.Sliders {
		bar := slider(func(value float64) { h.change(func(user *settings.User) { *number.Of(&user.Comfort) = value }) })
		setRange(bar, number.Min, number.Max, number.Step, *number.Of(&h.User.Comfort))
		form.Add(labelled(number.Label, bar))
	}
	for _, flag := range group.Switches {
		box, row := checkBox(flag.Label, func(on bool) {
			h.change(func(user *settings.User) { *flag.Of(&user.Comfort) = on })
		})
		box.Set("checked", *flag.Of(&h.User.Comfort))
		form.Add(row)
	}
	if group.Note != "" {
		form.Add(dom.New("p.quiet", group.Note))
	}
	return form
}

func (h *Host) keysForm() dom.Element {
	keys := plainChoices(input.KeyNames())
	lists := map[input.Action]*choiceList{}
	showKeys := func() {
		for action, list := range lists {
			list.offer(keys, string(input.KeyOf(&h.User.Comfort, action)))
		}
	}

	grid := dom.New("div.keys")
	for _, action := range input.Actions() {
		lists[action] = newChoiceList(func(key string) {
			h.change(func(user *settings.User) { input.Rebind(&user.Comfort, action, input.Key(key)) })
			showKeys() // another action may have given the key up
		})
		grid.Add(labelled(action.Label(), lists[action].Element))
	}
	showKeys()
	return dom.New("details", dom.New("summary", "Keys in play"), dom.New("p.quiet", settings.KeysNote), grid)
}
