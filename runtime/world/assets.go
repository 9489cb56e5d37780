package world

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	"weak"

	"slowlight/objects"
	"slowlight/runtime/picture/text"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world/bitmap"
	"slowlight/runtime/world/model"
)

// MaxAssetSize is the most bytes in a file that a level names. It bounds the memory that one file can claim.
const MaxAssetSize = 256 << 20

// Assets loads the pictures and models that a level names, and keeps each until its files change. Any goroutine may
// use it.
type Assets struct {
	files  fs.FS  // nil if the level has no files
	folder string // where the files are on the desktop, or ""

	mutex    sync.Mutex
	pictures map[string]cachedPicture
	models   map[string]cachedModel
	// textStencils keeps each only while something shows it, since a slider may write any number of texts.
	textStencils map[string]weak.Pointer[image.Alpha]
}

type cachedPicture struct {
	picture  *bitmap.Bitmap
	err      error // why the file is no picture
	modified time.Time
}

type cachedModel struct {
	model    *model.Model
	versions []fileVersion // one for each of model.Files
	listings [][]string    // one for each of model.Searched
}

// A fileVersion tells whether a file has come, gone or changed.
type fileVersion struct {
	usable   bool
	modified time.Time
}

func (v fileVersion) equal(other fileVersion) bool {
	return v.usable == other.usable && v.modified.Equal(other.modified)
}

// NewAssetsFS loads from any file system, whose root stands for the level's folder. Give nil for no files.
func NewAssetsFS(files fs.FS) *Assets {
	if files == nil {
		return newAssets(nil)
	}
	return newAssets(cleanNames{files: files})
}

func newAssets(files fs.FS) *Assets {
	return &Assets{
		files:        files,
		pictures:     map[string]cachedPicture{},
		models:       map[string]cachedModel{},
		textStencils: map[string]weak.Pointer[image.Alpha]{},
	}
}

// cleanNames lets a level write "./a.png", which an fs.FS refuses.
type cleanNames struct{ files fs.FS }

// Open implements fs.FS.
func (c cleanNames) Open(name string) (fs.File, error) { return c.files.Open(path.Clean(name)) }

// Stat implements fs.StatFS.
func (c cleanNames) Stat(name string) (fs.FileInfo, error) { return fs.Stat(c.files, path.Clean(name)) }

// Folder is the level's folder on the desktop, or "" if it has none.
func (a *Assets) Folder() string { return a.folder }

// Read gives a file's bytes.
func (a *Assets) Read(name string) ([]byte, error) {
	if _, err := a.stat(name); err != nil {
		return nil, a.explain(err, name, "a file")
	}
	data, err := fs.ReadFile(a.files, name)
	if err != nil {
		return nil, a.explain(err, name, "a file")
	}
	return data, nil
}

// Has implements model.Folder. A file that cannot be used counts, so that its own fault is told.
func (a *Assets) Has(name string) bool {
	info, err := a.stat(name)
	return err == nil || (info != nil && !info.IsDir())
}

// List implements model.Folder.
func (a *Assets) List(folder string) []string {
	if info, _ := a.stat(folder); info == nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(a.files, folder) // a folder that cannot be read has nothing to find
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Picture loads a picture's file.
func (a *Assets) Picture(name string) (*bitmap.Bitmap, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()

	picture, err := a.loadPicture(withSlashes(name))
	if err != nil {
		return nil, a.explain(err, name, "a PNG, JPEG or WebP file")
	}
	return picture, nil
}

func (a *Assets) loadPicture(name string) (*bitmap.Bitmap, error) {
	info, err := a.stat(name)
	if err != nil {
		return nil, err
	}
	if cached, found := a.pictures[name]; found && cached.modified.Equal(info.ModTime()) {
		return cached.picture, cached.err
	}

	file, err := fs.ReadFile(a.files, name)
	if err != nil {
		return nil, err
	}
	picture, err := bitmap.Decode(file)
	a.pictures[name] = cachedPicture{picture: picture, err: err, modified: info.ModTime()}
	return picture, err
}

// Model loads a model's file, with the buffers, materials and pictures that it names.
func (a *Assets) Model(name string) (*model.Model, error) {
	name = cleanName(name)

	a.mutex.Lock()
	cached, found := a.models[name]
	a.mutex.Unlock()
	if found && a.isCurrent(cached) {
		return cached.model, nil
	}

	loaded, err := model.Read(a, name) // this calls Picture, so the mutex must be free
	if err != nil {
		return nil, err
	}

	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.models[name] = cachedModel{
		model:    loaded,
		versions: a.versions(loaded.Files),
		listings: a.listings(loaded.Searched),
	}
	return loaded, nil
}

// isCurrent tells whether a model's files are as they were, and no other has come where one of them was sought.
func (a *Assets) isCurrent(cached cachedModel) bool {
	return slices.EqualFunc(cached.versions, a.versions(cached.model.Files), fileVersion.equal) &&
		slices.EqualFunc(cached.listings, a.listings(cached.model.Searched), slices.Equal)
}

func (a *Assets) listings(folders []string) [][]string {
	listings := make([][]string, len(folders))
	for i, folder := range folders {
		listings[i] = a.List(folder)
	}
	return listings
}

// Needed lists in order, and once each, the files that some fields name, and those files that their models name
// and that can be found.
func (a *Assets) Needed(uses []objects.FileUse) []string {
	var named []string
	for _, use := range uses {
		named = append(named, cleanName(use.Name))
	}
	slices.Sort(named)
	named = slices.Compact(named)

	needed := slices.Clone(named)
	for _, name := range named {
		loaded, err := a.Model(name)
		if err != nil {
			continue // it is a picture, or a model whose fault the level reports
		}
		for _, file := range loaded.Files {
			if _, err := a.stat(file); err == nil {
				needed = append(needed, file)
			}
		}
	}
	slices.Sort(needed)
	return slices.Compact(needed)
}

// Writing is the stencil of a text.
func (a *Assets) Writing(words string) *image.Alpha {
	a.mutex.Lock()
	defer a.mutex.Unlock()

	stencil := a.textStencils[words].Value()
	if stencil == nil {
		stencil = text.Stencil(words)
		a.textStencils[words] = weak.Make(stencil)
	}
	return stencil
}

// stat describes a file, and fails unless it can be an asset.
func (a *Assets) stat(name string) (fs.FileInfo, error) {
	if a.files == nil {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(a.files, name)
	if err != nil {
		return nil, err
	}
	return info, checkAssetFile(info)
}

// checkAssetFile refuses a folder, a pipe, a device and a file that is too large.
func checkAssetFile(info fs.FileInfo) error {
	if !wholefile.IsFile(info.Mode()) || info.Size() > MaxAssetSize {
		return fmt.Errorf("it is not a file of at most %d MB", MaxAssetSize>>20)
	}
	return nil
}

func (a *Assets) versions(names []string) []fileVersion {
	versions := make([]fileVersion, len(names))
	for i, name := range names {
		if info, err := a.stat(name); err == nil {
			versions[i] = fileVersion{usable: true, modified: info.ModTime()}
		}
	}
	return versions
}

// explain tells a level's author how to mend a file that cannot be loaded. Wanted says what it should have been.
func (a *Assets) explain(err error, name, wanted string) error {
	switch {
	case a.files == nil:
		return fmt.Errorf("%q has no folder to be in: save the level first", name)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%q is not in the level's folder: put it there, or mend its name", name)
	}
	return fmt.Errorf("cannot use %q (%w): it must be %s in or below the level's folder", name, err, wanted)
}

// withSlashes lets a level that was written on Windows open anywhere.
func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func cleanName(name string) string { return path.Clean(withSlashes(name)) }
