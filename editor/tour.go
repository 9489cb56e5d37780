package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/objects"
)

// The tour guides a first level. Each step ends when the user has done it.
type tour struct {
	panel       *fyne.Container
	editor      *Editor
	title, text *widget.Label
	step        int
}

type tourStep struct {
	text string
	done func(*Editor) bool
}

func has[T objects.Object](holds func(T) bool) func(*Editor) bool {
	return func(e *Editor) bool {
		return slices.ContainsFunc(e.doc.Level().Objects, func(o objects.Object) bool { t, ok := o.(T); return ok && (holds == nil || holds(t)) })
	}
}

var tourSteps = []tourStep{
	{"Here light goes at 10 m/s. Under Add, click Sender, and then click the ground on the left.", has[*objects.Sender](nil)},
	{"It is sending balls already. Now place a Receiver on the right: the sender aims at it.", has[*objects.Receiver](nil)},
	{"Click the sender. In the panel on the right, set its speed to 0.8c, and press Enter.", has(func(s *objects.Sender) bool { return s.SpeedRest > 0.75 })},
	{"The balls are contracted. Press Space, or the triangle below the view, to let time run.", func(e *Editor) bool { return e.timeline.Running() }},
	{"This view has no light delay. Click Seen, at the top, for what the player sees.", func(e *Editor) bool { return e.viewport.mode == seenView }},
	{"The balls look round again, and change colour as they pass. Click Diagram to see their worldlines.", func(e *Editor) bool { return e.dock.Tab() == panels.DiagramTab }},
	{"The list above the diagram changes its frame. When you have tried it, click Play, and walk with W, A, S, D and the mouse.", func(e *Editor) bool { return e.viewport.session != nil }},
	{"Run towards the balls, and away. Ctrl+Enter, or F8, brings you back to editing.", func(e *Editor) bool { return e.viewport.session == nil }},
	{"Choose File > Save. Your students can play that file, and change it.", func(e *Editor) bool { return e.doc.Path() != "" }},
	{"That is all it takes. Right-click any object for more, or take a light clock from Assembly.", func(*Editor) bool { return false }},
}

func newTour(e *Editor) *tour {
	return &tour{panel: container.NewStack(), editor: e, title: panels.Heading(""), text: panels.Paragraph("")}
}

func (t *tour) begin() {
	e := t.editor
	e.files.afterAsking(func() {
		e.files.open(startTemplate, func() {
			buttons := container.NewHBox(layout.NewSpacer(), widget.NewButton("Close", t.end), widget.NewButton("Skip", func() { t.step++; t.sync() }))
			t.step = 0
			t.panel.Add(panels.NewCard(panels.AtLeast(330, 112, container.NewBorder(t.title, buttons, nil, nil, t.text))))
			t.sync()
		})
	})
}

func (t *tour) end() {
	t.panel.RemoveAll()
	t.panel.Refresh()
}

func (t *tour) sync() {
	for len(t.panel.Objects) > 0 {
		if t.step == len(tourSteps) {
			t.end()
		} else if step := tourSteps[t.step]; step.done(t.editor) {
			t.step++
		} else {
			panels.Write(t.title, fmt.Sprintf("Your first level: step %d of %d", t.step+1, len(tourSteps)))
			panels.Write(t.text, step.text)
			return
		}
	}
}
