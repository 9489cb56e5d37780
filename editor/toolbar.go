package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

type toolbar struct {
	panel            fyne.CanvasObject
	editor           *Editor
	undo, redo, play *panels.Button
	buttons          []toolButton
}

type toolButton struct {
	*panels.Button
	action *action
	text   string
}

func newToolbar(e *Editor) *toolbar {
	t, row := &toolbar{editor: e}, container.NewHBox()
	add := func(name, text string, icon fyne.Resource, help string) *panels.Button {
		a := e.action(name)
		b := e.Button(text, icon, help+" ("+strings.Join(a.keyNames(), " or ")+")", func() { e.do(a); e.Done() })
		t.buttons = append(t.buttons, toolButton{b, a, text})
		row.Add(b)
		return b
	}
	if e.student == nil {
		add("Open…", "", theme.FolderOpenIcon(), "Open a level")
		add("Save", "", theme.DocumentSaveIcon(), "Save the level")
	} else {
		add("Modify", "Modify", theme.DocumentCreateIcon(), "Change the experiment, or go back to the questions. Your changes go into your hand-in")
	}
	t.undo, t.redo = add("Undo", "", theme.ContentUndoIcon(), "Undo"), add("Redo", "", theme.ContentRedoIcon(), "Redo")
	row.Add(widget.NewSeparator())
	for i, name := range toolNames {
		add(name, name, panels.LineIcon(toolIcons[i]), toolHelp[i])
	}
	add("Draw a path", "Path", panels.LineIcon("M4 19l5-12 6 9 5-11M3 18h2v2H3zM19 4h2v2h-2z"), "Click points for the selected object to travel through")
	row.Add(layout.NewSpacer())
	for i, name := range modeNames[:framesView] {
		add(name, name, nil, modeHelp[i])
	}
	if e.student != nil {
		add("Next bookmark", "Next", theme.NavigateNextIcon(), "Show the next of the moments that your instructor has marked")
	}
	add("Follow", "Follow", panels.LineIcon("M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v7M12 15v7M2 12h7M15 12h7"), "Keep the selected object in view as time passes")
	row.Add(layout.NewSpacer())
	add("Diagram", "Diagram", panels.LineIcon("M12 21V3M3 21h18M4 4l8 12 8-12"), "The spacetime diagram, in any frame")
	add("Events", "Events", panels.LineIcon("M3 5h18v14H3zM3 10h18M3 14.500h18M9 5v14"), "The table of events")
	add("Plot", "Plot", panels.LineIcon("M4 3v17h17M7 17c7 0 9-3 11-12"), "Plot a quantity against time or a parameter")
	t.play = e.Button("", nil, "Walk through the level as it is now (F5), or return to editing (F8). Ctrl+Enter does both.", e.togglePlay)
	t.play.Importance = widget.HighImportance
	row.Add(widget.NewSeparator())
	row.Add(t.play)
	t.panel = container.NewVBox(row, widget.NewSeparator())
	return t
}

func (t *toolbar) sync() {
	e := t.editor
	for _, b := range t.buttons {
		text := b.text
		if e.user.LargeText && b.Icon != nil { // or they would not fit a projector's width
			text = ""
		}
		if hidden := !e.editing() && (b.action.menu == "Edit" || b.action.menu == "Object" || b.action.name == modeNames[editView]); hidden != b.Hidden {
			b.Hidden = hidden
			t.panel.Refresh()
		}
		if b.Text != text {
			b.SetText(text)
		}
		b.Highlight(b.action.checked != nil && b.action.checked())
		if b.action.needs != nil && b.Button != t.undo && b.Button != t.redo {
			b.Allow(b.action.possible())
		}
	}
	t.undo.Allow(e.doc.CanUndo())
	t.redo.Allow(e.doc.CanRedo())
	text, icon := "Play", theme.MediaPlayIcon()
	if e.viewport.session != nil {
		text, icon = "Stop", theme.MediaStopIcon()
	}
	if t.play.Text != text {
		t.play.Text = text
		t.play.SetIcon(icon)
	}
	e.tick()
}
