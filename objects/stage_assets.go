package objects

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/world/bitmap"
	"slowlight/runtime/world/model"
)

// Assets gives a level its pictures and models.
type Assets interface {
	Picture(name string) (*bitmap.Bitmap, error)
	Model(name string) (*model.Model, error)
	// Writing says where a text puts ink.
	Writing(text string) *image.Alpha
}

// These bound the memory that one level can take. A text counts as a picture, and so do a model's pixels.
const (
	MaxPictures = 4000
	MaxPixels   = 4 * 8192 * 8192 // four of the largest pictures
	MaxModels   = 4000
	maxFaces    = model.MaxFaces
)

var (
	errTooManyPictures = fmt.Errorf(
		"a level may have at most %d different pictures and texts, with %d pixels in all: use fewer, or smaller ones",
		MaxPictures, MaxPixels)
	errTooManyModels = fmt.Errorf(
		"a level may have at most %d different models, with %d triangles in all: use fewer, or simpler ones",
		MaxModels, maxFaces)
)

// loadedAssets is what a level has asked for so far. Each is loaded, and counted, once for all that use it.
type loadedAssets struct {
	pictures map[pictureKey]loadedPicture
	pixels   int
	models   map[string]loadedModel
	faces    int
	// grounds has the colours over which each transparent picture has been laid.
	grounds map[*bitmap.Bitmap][]color.RGBA
	// forms has the last that was made of each shape.
	forms map[string]sharedForm
}

// A pictureKey is either a file's name or a text.
type pictureKey struct {
	file, text string
}

type loadedPicture struct {
	image image.Image
	err   error
}

type loadedModel struct {
	model *model.Model
	err   error
}

// A fieldPath leads to a field of the level's file, for a fault in what that names.
type fieldPath struct {
	entry int
	keys  []any
}

func (p fieldPath) with(key any) fieldPath {
	return fieldPath{entry: p.entry, keys: append(slices.Clip(p.keys), key)}
}

func (st *Stage) fault(path fieldPath, err error) {
	if len(st.Faults) < MaxFaults {
		st.Faults = append(st.Faults, newFault(path.entry, path.keys, err.Error()))
	}
}

// warn gives a warning once, however many members of a repeat have it.
func (st *Stage) warn(path fieldPath, message string) {
	warning := newFault(path.entry, path.keys, message)
	warning.IsWarning = true
	isSame := func(other Fault) bool { return other.Entry == warning.Entry && other.Message == warning.Message }
	if len(st.Warnings) < MaxFaults && !slices.ContainsFunc(st.Warnings, isSame) {
		st.Warnings = append(st.Warnings, warning)
	}
}

// picture is that in a file. It is nil if no file is named, or with a fault if it cannot be loaded.
func (st *Stage) picture(file string, path fieldPath) *bitmap.Bitmap {
	if file == "" {
		return nil
	}
	picture, _ := st.pictureOrFault(pictureKey{file: file}, path).(*bitmap.Bitmap)
	return picture
}

// layOver gives a picture, or nil, the colour that shows where it is transparent. For each colour but the first, such
// a picture counts as one more.
func (st *Stage) layOver(picture *bitmap.Bitmap, ground color.RGBA, path fieldPath) *image.RGBA {
	if picture == nil {
		return nil
	}
	grounds := st.loaded.grounds[picture]
	if picture.IsOpaque || slices.Contains(grounds, ground) {
		return picture.Over(ground)
	}

	if len(grounds) > 0 {
		st.loaded.pixels += picture.Rect.Dx() * picture.Rect.Dy()
	}
	if st.loaded.pixels > MaxPixels || len(grounds) >= MaxPictures {
		st.fault(path, errTooManyPictures)
		return nil
	}
	if st.loaded.grounds == nil {
		st.loaded.grounds = map[*bitmap.Bitmap][]color.RGBA{}
	}
	st.loaded.grounds[picture] = append(grounds, ground)
	return picture.Over(ground)
}

// writing is the stencil of a text, or nil with a fault.
func (st *Stage) writing(text string, path fieldPath) *image.Alpha {
	stencil, _ := st.pictureOrFault(pictureKey{text: text}, path).(*image.Alpha)
	return stencil
}

func (st *Stage) pictureOrFault(key pictureKey, path fieldPath) image.Image {
	picture, known := st.loaded.pictures[key]
	if !known {
		picture.image, picture.err = st.loadPicture(key)
		st.loaded.pictures[key] = picture
	}
	if picture.err != nil {
		st.fault(path, picture.err)
	}
	return picture.image
}

func (st *Stage) loadPicture(key pictureKey) (picture image.Image, err error) {
	switch {
	case len(st.loaded.pictures) >= MaxPictures || st.loaded.pixels >= MaxPixels:
		err = errTooManyPictures
	case key.text != "":
		picture = st.Assets.Writing(key.text)
	default:
		picture, err = st.Assets.Picture(key.file)
	}
	if err != nil {
		return nil, err
	}
	st.loaded.pixels += picture.Bounds().Dx() * picture.Bounds().Dy()
	if st.loaded.pixels > MaxPixels {
		return nil, errTooManyPictures
	}
	return picture, nil
}

func (st *Stage) model(file string) (*model.Model, error) {
	loaded, known := st.loaded.models[file]
	if !known {
		loaded.model, loaded.err = st.loadModel(file)
		st.loaded.models[file] = loaded
	}
	return loaded.model, loaded.err
}

func (st *Stage) loadModel(file string) (*model.Model, error) {
	if len(st.loaded.models) >= MaxModels || st.loaded.faces > maxFaces {
		return nil, errTooManyModels
	}
	if st.loaded.pixels > MaxPixels {
		return nil, errTooManyPictures
	}
	m, err := st.Assets.Model(file)
	if err != nil {
		return nil, err
	}

	st.loaded.faces += m.Faces
	if st.loaded.faces > maxFaces {
		return nil, errTooManyModels
	}
	if m.Picture != nil {
		st.loaded.pixels += m.Picture.Rect.Dx() * m.Picture.Rect.Dy()
	}
	if st.loaded.pixels > MaxPixels {
		return nil, errTooManyPictures
	}
	return m, nil
}

// listMesh puts a form's mesh, if it has one, among the level's.
func (st *Stage) listMesh(form *shape.Form) {
	if mesh := form.Solids[0].Mesh; mesh != nil && !slices.Contains(st.Meshes, mesh) {
		st.Meshes = append(st.Meshes, mesh)
	}
}
