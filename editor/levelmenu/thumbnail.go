package levelmenu

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// The size of a tile's picture, in Fyne's units.
const thumbnailWidth, thumbnailHeight = 188, 106

// fillThumbnails gives each tile its picture, until ctx ends. A level that cannot be drawn stays without one.
func fillThumbnails(ctx context.Context, tiles []Tile, pictures []*canvas.Image, pixelsPerUnit float32) {
	size := image.Pt(int(pixelsPerUnit*thumbnailWidth), int(pixelsPerUnit*thumbnailHeight))
	for i, tile := range tiles {
		if ctx.Err() != nil {
			return
		}
		thumbnail, err := tile.thumbnail(ctx, size)
		if err != nil {
			continue
		}
		fyne.Do(func() {
			pictures[i].Image = thumbnail
			pictures[i].Refresh()
		})
	}
}

// thumbnail is kept in the user's cache, if they have one.
func (t Tile) thumbnail(ctx context.Context, size image.Point) (image.Image, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return t.traceThumbnail(ctx, size)
	}
	name := fmt.Sprintf("%s-%.8x-%d.png", settings.Version, sha256.Sum256(t.Source.Bytes()), size.X)
	path := filepath.Join(cache, "Slowlight", name)
	if cached, err := readPNG(path); err == nil {
		return cached, nil
	}

	picture, err := t.traceThumbnail(ctx, size)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err == nil {
		_ = wholefile.WritePrivate(path, file.Bytes()) // it can be traced again
	}
	return picture, nil
}

func readPNG(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

func (t Tile) traceThumbnail(ctx context.Context, size image.Point) (image.Image, error) {
	plan, err := world.Plan{Source: t.Source, Assets: world.NewAssets(t.Folder)}.WithSettings(nil)
	if err != nil {
		return nil, err
	}
	return film.Thumbnail(ctx, plan, size)
}
