package panels

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/fogleman/gg"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

const tileWidth, tileHeight = 188, 106

// A Tile is a level on a shelf.
type Tile struct {
	Name, Shelf string
	Source      *levels.Source
	Folder      string // of its assets
}

// BuiltinTiles has the built-in levels, with or without the templates.
func BuiltinTiles(templates bool) (tiles []Tile) {
	for _, b := range levels.Builtins() {
		if templates || b.Type != "template" {
			tiles = append(tiles, Tile{b.Name, levels.TypeTitles[b.Type], b.Source(), ""})
		}
	}
	return tiles
}

// Shelves shows levels, each with the picture that it opens on. Those are traced one by one, until ctx ends.
func (h *Host) Shelves(ctx context.Context, all []Tile, chosen func(name string)) fyne.CanvasObject {
	shelves, pictures := column(), make([]*canvas.Image, len(all))
	var shelf *fyne.Container
	for i, t := range all {
		title := &widget.Label{Text: cmp.Or(t.Source.Text("title"), filepath.Base(t.Name)), Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis}
		if i == 0 || t.Shelf != all[i-1].Shelf {
			shelf = container.NewGridWrap(fyne.NewSize(Em(tileWidth)+8, Em(tileHeight)+title.MinSize().Height+4))
			shelves.Add(Heading(t.Shelf))
			shelves.Add(shelf)
		}
		pictures[i] = &canvas.Image{FillMode: canvas.ImageFillStretch, ScaleMode: canvas.ImageScaleFastest}
		tile := h.Button("", nil, t.Source.Text("description"), func() { chosen(t.Name) })
		tile.Importance = widget.MediumImportance
		shelf.Add(container.NewStack(tile, container.NewBorder(nil, title, nil, nil, container.NewPadded(pictures[i]))))
	}
	scale := Em(max(h.Window.Canvas().Scale(), 1))
	go func() {
		for i := 0; i < len(all) && ctx.Err() == nil; i++ {
			if picture, err := all[i].picture(ctx, int(scale*tileWidth), int(scale*tileHeight)); err == nil {
				fyne.Do(func() { pictures[i].Image = picture; pictures[i].Refresh() })
			}
		}
	}()
	return container.NewVScroll(shelves)
}

// picture is kept in the user's cache.
func (t Tile) picture(ctx context.Context, width, height int) (image.Image, error) {
	cache, noCache := os.UserCacheDir()
	path := filepath.Join(cache, "Slowlight", fmt.Sprintf("%s-%.8x-%d.png", settings.Version, sha256.Sum256(t.Source.Bytes()), width))
	if picture, err := gg.LoadPNG(path); err == nil {
		return picture, nil
	}
	plan, err := world.Plan{Source: t.Source, Assets: world.NewAssets(t.Folder)}.With(nil)
	if err != nil {
		return nil, err
	}
	w, _ := plan.Start()
	if err := w.Settle(ctx, 0); err != nil {
		return nil, err
	}
	samples := 4
	if w.Clouds != nil { // each ray through them takes fifty times as long, and they have no edges
		width, height, samples = tileWidth/2, tileHeight/2, 1
	}
	picture, err := film.Shot{World: w, Views: []scene.View{scene.From(w, objects.PlayerRef, 0, width, height)}, Samples: samples}.Trace(ctx, func() {})
	if file := new(bytes.Buffer); err == nil && noCache == nil && png.Encode(file, picture.Screen) == nil {
		_ = settings.Write(path, file.Bytes()) // it can be traced again
	}
	return picture.Screen, err
}
