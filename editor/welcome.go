package editor

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

// welcome is the start screen. It lies over the editor, whose keys all go on working and dismiss it.
type welcome struct {
	panel  *fyne.Container
	editor *Editor
	stop   context.CancelFunc
}

func newWelcome(e *Editor) *welcome { return &welcome{panel: container.NewStack(), editor: e} }

func (w *welcome) show() {
	e := w.editor
	e.stop()
	e.settle()
	w.hide()
	var ctx context.Context
	ctx, w.stop = context.WithCancel(context.Background())
	button := func(text string, icon fyne.Resource, tapped func()) *widget.Button {
		return &widget.Button{Text: text, Icon: icon, Alignment: widget.ButtonAlignLeading, OnTapped: tapped}
	}
	guided := button("Guided first level", theme.HelpIcon(), e.tour.begin)
	guided.Importance = widget.HighImportance
	side := container.NewVBox(
		panels.Masthead(),
		panels.Paragraph("Build worlds where light is slow, and walk through them."), guided,
		button("New level", theme.DocumentCreateIcon(), func() { e.files.openAsked(startTemplate) }),
		button("Open…", theme.FolderOpenIcon(), e.files.chooseToOpen),
		button("To the editor", theme.NavigateNextIcon(), w.hide))
	first := len(side.Objects)
	for _, path := range e.user.Recent {
		if _, err := os.Stat(path); err != nil {
			continue
		}
		if len(side.Objects) == first {
			side.Add(panels.Heading("Recent files"))
		}
		name := []rune(filepath.Base(path))
		recent := e.Button(string(name[:min(len(name), 28)]), theme.FileIcon(), path, func() { e.files.openAsked(path) })
		recent.Alignment = widget.ButtonAlignLeading
		side.Add(recent)
	}
	shelves := e.Shelves(ctx, panels.BuiltinTiles(true), e.files.openAsked)
	w.panel.Add(panels.NewCard(container.NewBorder(nil, nil, panels.AtLeast(230, 0, container.NewVScroll(container.NewPadded(side))), nil, shelves)))
	e.Say("A built-in level opens as a copy, which you can change and save. Escape goes to the editor.")
}

func (w *welcome) hide() {
	if len(w.panel.Objects) > 0 {
		w.stop()
		w.panel.RemoveAll()
		w.panel.Refresh()
		w.editor.focusView()
		w.editor.viewport.changed()
	}
}
