package panels

import (
	"slices"

	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/web/dom"
)

// A ToolbarShell is what the toolbar needs of the page round it.
type ToolbarShell interface {
	CanPlay() bool
	Play()
}

// A Looker turns the view, as the Picture does.
type Looker interface {
	ToggleFollow()
	Telescope()
	LookAhead()
}

// A Toolbar chooses what the picture and the dock show, and starts a game.
type Toolbar struct {
	Root dom.Element

	lab     *lab.Lab
	looker  Looker
	syncers []func()
}

var (
	playCaption      = caption.Caption{Label: "Play", Help: "Walk through the level as it is now"}
	lookAheadCaption = caption.Caption{Label: "Look ahead again"}
)

// NewToolbar makes one for a lab.
func NewToolbar(l *lab.Lab, shell ToolbarShell, looker Looker) *Toolbar {
	t := &Toolbar{lab: l, looker: looker}
	play := PlayButton(playCaption.Label, shell.Play).With("title", playCaption.Help)
	t.onSync(func() { SetEnabled(play, shell.CanPlay()) })
	t.Root = dom.New("div.toolbar", t.modeButtons(), t.options(), dom.New("div.row", t.tabButtons(), play))
	return t
}

// PlayButton starts a game.
func PlayButton(label string, play func()) dom.Element {
	return WithIcon(caption.WalkIcon, Button(label, play)).With("data-do", "play")
}

// StopButton ends a game.
func StopButton(stop func()) dom.Element {
	return WithIcon(stopIcon, Button("Stop", stop)).With("data-do", "stop")
}

// Sync follows a change to the view, the dock's tab or the selection.
func (t *Toolbar) Sync() {
	for _, sync := range t.syncers {
		sync()
	}
}

func (t *Toolbar) onSync(sync func()) { t.syncers = append(t.syncers, sync) }

func (t *Toolbar) modeButtons() dom.Element {
	group := Group("segments.modes", "View")
	for _, mode := range lab.Modes {
		caption := caption.Caption{Label: mode.Label(), Help: mode.Help()}
		button := CaptionedButton(caption, func() { t.lab.SetMode(mode) }).With("data-mode", mode.ID())
		group.Add(button)
		t.onSync(func() {
			isChosen := t.lab.Mode() == mode
			SetPressed(button, isChosen)
			button.Show(mode != lab.EditView || isChosen || t.lab.Editing())
		})
	}
	return group
}

func (t *Toolbar) tabButtons() dom.Element {
	group := Group("segments.tabs", "Instruments")
	for _, tab := range []dock.Tab{dock.DiagramTab, dock.EnergyTab, dock.EventsTab, dock.PlotTab} {
		toggle := func() {
			if t.lab.Dock.Tab() == tab {
				t.lab.OpenTab(dock.Closed)
			} else {
				t.lab.OpenTab(tab)
			}
		}
		button := CaptionedButton(tab.Caption(), toggle).With("data-tab", tab.Caption().Label)
		group.Add(button)
		t.onSync(func() {
			isOpen := t.lab.Dock.Tab() == tab
			SetPressed(button, isOpen)
			button.Show(tab != dock.EnergyTab || isOpen || t.lab.HasEnergy())
		})
	}
	return group
}

// options has the choices that are seldom needed.
func (t *Toolbar) options() dom.Element {
	l := t.lab
	isFollowing := func() bool { return l.View.Followed != "" }
	isViewer := func() bool { return l.View.Viewer != "" }
	isFrame := func() bool { return l.Dock.FrameID() != "" }

	telescope := MenuItem(caption.Telescope.Label, t.looker.Telescope)
	t.onSync(func() { SetEnabled(telescope, t.hasSelection()) })
	looking := dom.New("fieldset", dom.New("legend", "Where to look"),
		t.selectionSwitch(caption.Follow.Label+" the selection", isFollowing, t.looker.ToggleFollow),
		t.selectionSwitch(caption.LookFrom.Label, isViewer, l.LookFromSelection),
		t.selectionSwitch(caption.MeasureIn.Label, isFrame, l.MeasureInSelection),
		telescope,
		MenuItem(lookAheadCaption.Label, t.looker.LookAhead))

	effects := dom.New("fieldset", dom.New("legend", caption.Effects.Label))
	for _, item := range caption.EffectSwitches {
		isOn := func() bool { return l.EffectOn(item.Effect) }
		_, row := t.tickBox(item.Label, isOn, func() { l.ToggleEffect(item.Effect) })
		effects.Add(row)
	}
	_, falseColour := t.tickBox(caption.FalseColour.Label,
		func() bool { return l.View.FalseColour }, l.ToggleFalseColour)
	effects.Add(falseColour)

	return Menu(MenuButton(optionsIcon, "Options"), looking, effects, t.screenList())
}

func (t *Toolbar) hasSelection() bool { return t.lab.PointedID() != "" }

func (t *Toolbar) tickBox(label string, isOn func() bool, toggle func()) (box, row dom.Element) {
	box, row = checkBox(label, func(bool) {
		toggle()
		t.Sync() // the gate may have refused
	})
	t.onSync(func() { box.Set("checked", isOn()) })
	return box, row
}

// selectionSwitch makes a box that can be ticked only while something is selected.
func (t *Toolbar) selectionSwitch(label string, isOn func() bool, toggle func()) dom.Element {
	box, row := t.tickBox(label, isOn, toggle)
	t.onSync(func() { box.Set("disabled", !isOn() && !t.hasSelection()) })
	return row
}

func (t *Toolbar) screenList() dom.Element {
	choices := plainChoices(caption.ScreenLabels)
	list := newChoiceList(func(id string) {
		t.lab.SetProjection(scene.Projection(slices.Index(caption.ScreenLabels, id)))
	})
	t.onSync(func() { list.offer(choices, caption.ScreenLabels[t.lab.Projection()]) })
	return labelled(caption.Screen.Label, list.Element)
}
