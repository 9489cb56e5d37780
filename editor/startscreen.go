package editor

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/actions"
	"slowlight/editor/levelmenu"
	"slowlight/editor/panels"
)

const (
	startSideWidth = 230
	// longestRecentName is the most characters of a recent file's name that fit that width.
	longestRecentName = 28
)

// The startScreen offers levels to open. It lies over the editor, whose keys all go on working and dismiss it.
type startScreen struct {
	panel *fyne.Container

	host           *panels.Host
	stopThumbnails context.CancelFunc
}

func newStartScreen(host *panels.Host) *startScreen {
	return &startScreen{panel: container.NewStack(), host: host}
}

func (s *startScreen) shown() bool { return len(s.panel.Objects) > 0 }

// show fills the screen, which must be hidden. It calls open with a file or a built-in, or leave.
func (s *startScreen) show(table *actions.Table, recentFiles []string, open func(name string), leave func()) {
	actionButton := func(id actions.ID, icon fyne.Resource) *widget.Button {
		return panels.SideButton(table.Find(id).Label, icon, table.Find(id).Do)
	}
	side := container.NewVBox(
		panels.Masthead(),
		panels.Paragraph("Build labs and puzzles in worlds where light is slow."),
	)
	for _, g := range guides {
		guided := actionButton(childID(helpTour, g.id), theme.NavigateNextIcon())
		if g.leads {
			guided.Importance = widget.HighImportance
		}
		side.Add(guided)
	}
	side.Objects = append(side.Objects,
		panels.SideButton("New level", theme.DocumentCreateIcon(), table.Find(fileNew).Do),
		actionButton(fileOpen, theme.FolderOpenIcon()),
		actionButton(helpManual, theme.HelpIcon()),
		panels.SideButton("To the editor", theme.NavigateNextIcon(), leave),
	)
	if buttons := s.recentButtons(recentFiles, open); len(buttons) > 0 {
		side.Add(panels.Heading("Recent files"))
		side.Objects = append(side.Objects, buttons...)
	}

	ctx, cancel := context.WithCancel(context.Background())
	s.stopThumbnails = cancel
	gallery := levelmenu.Gallery(ctx, s.host, startTiles(), open)

	left := panels.AtLeast(startSideWidth, 0, container.NewVScroll(container.NewPadded(side)))
	s.panel.Add(panels.NewCard(container.NewBorder(nil, nil, left, nil, gallery)))
	s.host.Say("A built-in level opens as a copy, which you can change and save. Escape goes to the editor.")
}

// startTiles leads with the labs and the puzzles, which are what a teacher comes for.
func startTiles() []levelmenu.Tile {
	var leading, rest []levelmenu.Tile
	for _, tile := range levelmenu.BuiltinTiles(true) {
		if tile.Type == "lab" || tile.Type == "puzzle" {
			leading = append(leading, tile)
		} else {
			rest = append(rest, tile)
		}
	}
	return append(leading, rest...)
}

// recentButtons has one for each of some files that still exists.
func (s *startScreen) recentButtons(paths []string, open func(name string)) []fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			continue
		}
		name := []rune(filepath.Base(path))
		text := string(name[:min(len(name), longestRecentName)])
		button := s.host.Button(text, theme.FileIcon(), path, func() { open(path) })
		button.Alignment = widget.ButtonAlignLeading
		buttons = append(buttons, button)
	}
	return buttons
}

// hide must follow a show.
func (s *startScreen) hide() {
	s.stopThumbnails()
	s.panel.RemoveAll()
	s.panel.Refresh()
}
