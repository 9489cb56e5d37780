package world

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // textures
	_ "image/png"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"slowlight/objects"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/world/model"
)

// MaxTextureSide is the most pixels along a side of a texture.
const MaxTextureSide = 8192

// Assets loads pictures and models from below one folder, and keeps them while their files stay the same.
type Assets struct {
	folder   string
	mu       sync.Mutex
	pictures map[string]picture
	models   map[string]loadedModel
	stencils map[any]*image.Alpha // of texts and pictures
}

type picture struct {
	image   *image.RGBA
	changed time.Time
}

// NewAssets takes the level's folder, or "" if it has none.
func NewAssets(folder string) *Assets {
	return &Assets{folder: folder, pictures: map[string]picture{}, models: map[string]loadedModel{}, stencils: map[any]*image.Alpha{}}
}

// Picture loads a PNG or JPEG file. No name or link leads out of the folder.
func (a *Assets) Picture(name string) (*image.RGBA, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	loaded, err := a.load(strings.ReplaceAll(name, `\`, "/"))
	return loaded, a.explain(name, err, "a PNG or JPEG file")
}

func (a *Assets) load(name string) (*image.RGBA, error) {
	root, info, err := findAsset(a.folder, name)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if known, ok := a.pictures[name]; ok && known.changed.Equal(info.ModTime()) {
		return known.image, nil
	}
	f, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	config, _, err := image.DecodeConfig(f)
	if err != nil {
		return nil, err
	}
	if max(config.Width, config.Height) > MaxTextureSide {
		return nil, fmt.Errorf("it has %dx%d pixels, and a side may have at most %d", config.Width, config.Height, MaxTextureSide)
	}
	decoded, _, err := image.Decode(io.NewSectionReader(f, 0, info.Size()))
	if err != nil {
		return nil, err
	}
	rgba := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(rgba, rgba.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(rgba, rgba.Rect, decoded, decoded.Bounds().Min, draw.Over)
	a.pictures[name] = picture{rgba, info.ModTime()}
	return rgba, nil
}

type loadedModel struct {
	*model.Model
	changed []time.Time // of its files
}

func (a *Assets) changed(names []string) []time.Time {
	times := make([]time.Time, len(names))
	for i, name := range names {
		if root, info, err := findAsset(a.folder, name); err == nil {
			times[i] = info.ModTime()
			root.Close()
		}
	}
	return times
}

// Model loads an OBJ or STL file, with the materials and pictures that it names.
func (a *Assets) Model(name string) (*model.Model, error) {
	name = clean(name)
	a.mu.Lock()
	known, ok := a.models[name]
	a.mu.Unlock()
	if ok && slices.EqualFunc(known.changed, a.changed(known.Files), time.Time.Equal) {
		return known.Model, nil
	}
	m, err := model.Read(a, name)
	if err == nil {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.models[name] = loadedModel{m, a.changed(m.Files)}
	}
	return m, err
}

func clean(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// Needed names, once, each file that some fields use, with those of a model's materials that are there.
func (a *Assets) Needed(uses []objects.FileUse) (names []string) {
	for _, f := range uses {
		names = append(names, clean(f.Name))
	}
	slices.Sort(names)
	for _, name := range slices.Compact(slices.Clone(names)) {
		if m, err := a.Model(name); err == nil {
			names = append(names, slices.DeleteFunc(slices.Clone(m.Files), func(file string) bool { return a.changed([]string{file})[0].IsZero() })...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Read is ReadAsset in the level's folder.
func (a *Assets) Read(name string) ([]byte, error) {
	data, err := ReadAsset(a.folder, name)
	return data, a.explain(name, err, "a file")
}

func (a *Assets) explain(name string, err error, wanted string) error {
	switch {
	case err == nil:
		return nil
	case a.folder == "":
		return fmt.Errorf("%q has no folder to be in: save the level first", name)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%q is not in the level's folder: put it there, or mend its name", name)
	}
	return fmt.Errorf("cannot use %q (%w): it must be %s in or below the level's folder", name, err, wanted)
}

// MaxAssetSize is the most bytes in a file that a level names.
const MaxAssetSize = 256 << 20

// ReadAsset reads a file in or below a folder. No name or link leads out of that.
func ReadAsset(folder, name string) ([]byte, error) {
	root, _, err := findAsset(folder, name)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.ReadFile(name)
}

// findAsset refuses all but a plain file: opening a pipe would wait for ever.
func findAsset(folder, name string) (*os.Root, fs.FileInfo, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, nil, err
	}
	info, err := root.Stat(name)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > MaxAssetSize) {
		err = fmt.Errorf("it is not a file of at most %d MB", MaxAssetSize>>20)
	}
	if err != nil {
		return nil, nil, errors.Join(err, root.Close())
	}
	return root, info, nil
}

// Writing is the stencil of a text.
func (a *Assets) Writing(text string) *image.Alpha {
	return a.stencil(text, func() *image.Alpha { return surface.Write(text) })
}

// Stencil is a picture's lightness.
func (a *Assets) Stencil(picture *image.RGBA) *image.Alpha {
	return a.stencil(picture, func() *image.Alpha {
		grey := image.NewGray(picture.Rect)
		draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
		return &image.Alpha{Pix: grey.Pix, Stride: grey.Stride, Rect: grey.Rect}
	})
}

func (a *Assets) stencil(of any, draw func() *image.Alpha) *image.Alpha {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.stencils[of] == nil {
		a.stencils[of] = draw()
	}
	return a.stencils[of]
}

// Folder is the level's, or "".
func (a *Assets) Folder() string { return a.folder }
