package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/actions"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/class/lab"
)

// A tourStep asks the user to do one thing, and ends when they have.
type tourStep struct {
	text string
	done func() bool
}

// firstLevelSteps guides the building of a first level, from the empty template.
func firstLevelSteps(table *actions.Table, window windowState, timeline *lab.Timeline) []tourStep {
	seen, diagram := table.Find(viewSeen), table.Find(windowDiagram)
	hasObject := func(matches func(objects.Object) bool) func() bool {
		return func() bool { return slices.ContainsFunc(window.Document().Level().Objects, matches) }
	}

	return []tourStep{
		{
			text: "Here light goes at 10 m/s. Under Add, click Sender, and then click the ground on the left.",
			done: hasObject(is[*objects.Sender]),
		},
		{
			text: "It is sending balls already. Now place a Receiver on the right: the sender aims at it.",
			done: hasObject(is[*objects.Receiver]),
		},
		{
			text: "Click the sender. In the panel on the right, set its speed to 0.8c, and press Enter.",
			done: hasObject(isFastSender),
		},
		{
			text: "The balls are contracted. Press Space, or the triangle below the view, to let time run.",
			done: timeline.Running,
		},
		{
			text: "This view has no light delay. Click " + seen.Label + ", at the top, for what the player sees.",
			done: seen.IsChecked,
		},
		{
			text: "The balls look round again, and change colour as they pass. " +
				"Click " + diagram.Label + " to see their worldlines.",
			done: diagram.IsChecked,
		},
		{
			text: "The list above the diagram changes its frame. When you have tried it, " +
				"click " + table.Find(playStart).Label + ", and walk with W, A, S, D and the mouse.",
			done: window.Playing,
		},
		{
			text: "Run towards the balls, and away. " + table.Find(playOrStop).KeysText() +
				", or " + table.Find(playStop).KeysText() + ", brings you back to editing.",
			done: func() bool { return !window.Playing() },
		},
		{
			text: "Choose " + table.Find(fileSave).MenuPath() + ". Your students can play that file, and change it.",
			done: func() bool { return window.Document().Path() != "" },
		},
		{
			text: "That is all it takes. Right-click any object for more, or take a light clock from Assembly.",
			done: func() bool { return false },
		},
	}
}

func is[T objects.Object](object objects.Object) bool {
	_, ok := object.(T)
	return ok
}

func isFastSender(object objects.Object) bool {
	const fast = 0.75 // a little short of the speed that the tour asks for
	sender, ok := object.(*objects.Sender)
	return ok && sender.SpeedRest > fast
}

// A tour shows its steps one by one, on a card over the view.
type tour struct {
	panel       *fyne.Container
	title, text *widget.Label

	steps   []tourStep // nil while there is no tour
	current int
}

func newTour() *tour {
	return &tour{panel: container.NewStack(), title: panels.Heading(""), text: panels.Paragraph("")}
}

func (t *tour) begin(steps []tourStep) {
	const width, height = 330, 112

	skip := func() {
		t.current++
		t.sync()
	}
	buttons := container.NewHBox(layout.NewSpacer(), widget.NewButton("Close", t.end), widget.NewButton("Skip", skip))
	content := container.NewBorder(t.title, buttons, nil, nil, t.text)
	t.panel.Add(panels.NewCard(panels.AtLeast(width, height, content)))

	t.steps = steps
	t.current = 0
	t.sync()
}

func (t *tour) end() {
	t.steps = nil
	t.panel.RemoveAll()
	t.panel.Refresh()
}

// sync moves on to the first step that is not done.
func (t *tour) sync() {
	if t.steps == nil {
		return
	}
	for t.current < len(t.steps) && t.steps[t.current].done() {
		t.current++
	}
	if t.current == len(t.steps) {
		t.end()
		return
	}

	panels.SetText(t.title, fmt.Sprintf("Your first level: step %d of %d", t.current+1, len(t.steps)))
	panels.SetText(t.text, t.steps[t.current].text)
}
