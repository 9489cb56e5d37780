package levelmenu

import (
	"cmp"
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/levels"
)

// A Tile is one level in a gallery.
type Tile struct {
	Name    string // by which the level is opened
	Heading string // tiles that follow one another under the same heading make one group
	Type    string // as a built-in level has; "" for any other
	Source  *levels.Source
	Folder  string // of its assets
	// Badge, if set, lies over its picture.
	Badge *fyne.Container
}

// BuiltinTiles has the built-in levels, with or without the templates.
func BuiltinTiles(withTemplates bool) []Tile {
	var tiles []Tile
	for _, builtin := range levels.Builtins() {
		if withTemplates || builtin.Type != "template" {
			source := builtin.Source()
			heading := cmp.Or(source.Text("chapter"), levels.TypeTitles[builtin.Type])
			tiles = append(tiles, Tile{Name: builtin.Name, Heading: heading, Type: builtin.Type, Source: source})
		}
	}
	return tiles
}

// Gallery shows a gallery of levels, each with the picture that it opens on. Those are traced one by one, off the UI
// thread, until ctx ends. A row of buttons goes to each type of built-in level.
func Gallery(ctx context.Context, h *panels.Host, tiles []Tile, chosen func(name string)) fyne.CanvasObject {
	const marginWidth, marginHeight = 8, 4 // of a tile, about its picture and title

	gallery, jumps := container.NewVBox(), container.NewHBox()
	scroll := container.NewVScroll(gallery)
	pictures := make([]*canvas.Image, len(tiles))
	var group *fyne.Container
	for i, tile := range tiles {
		title := &widget.Label{
			Text:       cmp.Or(tile.Source.Text("title"), filepath.Base(tile.Name)),
			Alignment:  fyne.TextAlignCenter,
			Truncation: fyne.TextTruncateEllipsis,
		}
		if i == 0 || tile.Heading != tiles[i-1].Heading {
			width := panels.Em(thumbnailWidth) + marginWidth
			height := panels.Em(thumbnailHeight) + title.MinSize().Height + marginHeight
			group = container.NewGridWrap(fyne.NewSize(width, height))
			heading := panels.Heading(tile.Heading)
			gallery.Add(heading)
			gallery.Add(group)
			if tile.Type != "" && (i == 0 || tile.Type != tiles[i-1].Type) {
				jump := func() { scroll.ScrollToOffset(heading.Position()) }
				jumps.Add(widget.NewButton(levels.TypeTitles[tile.Type], jump))
			}
		}

		pictures[i] = &canvas.Image{FillMode: canvas.ImageFillStretch, ScaleMode: canvas.ImageScaleFastest}
		button := h.Button("", nil, tile.Source.Text("description"), func() { chosen(tile.Name) })
		button.Importance = widget.MediumImportance
		picture := container.NewPadded(pictures[i])
		if tile.Badge != nil {
			picture.Add(tile.Badge)
		}
		face := container.NewBorder(nil, title, nil, nil, picture)
		group.Add(container.NewStack(button, face))
	}

	pixelsPerUnit := panels.Em(max(panels.PixelScale(h.Window.Canvas()), 1))
	go fillThumbnails(ctx, tiles, pictures, pixelsPerUnit)
	return container.NewBorder(container.NewHScroll(container.NewPadded(jumps)), nil, nil, nil, scroll)
}
