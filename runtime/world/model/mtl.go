package model

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"slowlight/runtime/physics/spectrum"
)

// These limits bound the memory that a model's materials can claim.
const (
	MaxMaterials  = 4096
	MaxMegapixels = 200 // in the pictures of one MTL file
)

// defaultGrey is the linear colour of a material that no file describes.
var defaultGrey = spectrum.RGB{R: 0.6, G: 0.6, B: 0.6}

// A material is a diffuse colour, or a picture in its place.
type material struct {
	colour  color.RGBA
	picture *image.RGBA
}

// readMaterials reads the MTL files that an OBJ file has named. It gives the materials that the model uses, by their
// indexes, or nil if there are none or they cannot all be read.
func (r *reader) readMaterials() ([]material, error) {
	usesMaterials := len(r.materialIndex) > 1 // noMaterial is always there
	if len(r.libraries) == 0 || !usesMaterials {
		return nil, nil
	}
	namedMaterials := len(r.materialIndex) - 1 // one stands for faces with none
	if namedMaterials > MaxMaterials || len(r.libraries) > MaxMaterials {
		return nil, fmt.Errorf("%s has more than %d materials", r.name, MaxMaterials)
	}

	materials := slices.Repeat([]material{{colour: defaultGrey.Screen()}}, len(r.materialIndex))
	for _, words := range r.libraries {
		for _, name := range libraryNames(words) {
			if err := r.readLibrary(resolveName(r.name, name), materials); err != nil {
				return nil, err
			}
		}
	}
	return materials, nil
}

// libraryNames takes the words of an mtllib statement for one name with spaces, unless each is an MTL file's name.
func libraryNames(words []string) []string {
	isNoLibrary := func(word string) bool { return !hasExtension(word, ".mtl") }
	if len(words) < 2 || slices.ContainsFunc(words, isNoLibrary) {
		return []string{strings.Join(words, " ")}
	}
	return words
}

// resolveName finds the file that another file, the referrer, means by a name. Exporters write whole paths of their
// own machines: such a name, and one that leaves the folder, is taken for a file beside the referrer.
func resolveName(referrer, name string) string {
	name = strings.ReplaceAll(strings.Trim(name, `"`), `\`, "/")
	folder := path.Dir(referrer)
	isWholePath := path.IsAbs(name) || strings.Contains(name, ":")
	if joined := path.Join(folder, name); !isWholePath && fs.ValidPath(joined) {
		return joined
	}
	return path.Join(folder, path.Base(name))
}

// readLibrary fills in those materials that one MTL file describes.
func (r *reader) readLibrary(name string, materials []material) error {
	if slices.Contains(r.files, name) {
		return nil
	}
	r.files = append(r.files, name)
	data, err := r.folder.Read(name)
	if err != nil {
		return err
	}
	library := libraryReader{model: r, name: name, materials: materials}
	return readStatements(name, data, library.readStatement)
}

// A libraryReader reads one MTL file.
type libraryReader struct {
	model     *reader
	name      string
	materials []material
	current   *material // nil while the file describes a material that the model does not use
	pixels    int       // in the pictures loaded so far
}

func (l *libraryReader) readStatement(keyword string, words []string) error {
	if keyword == "newmtl" {
		l.current = nil
		if index := l.model.materialIndex[strings.Join(words, " ")]; index != noMaterial {
			l.current = &l.materials[index]
		}
	}
	if l.current == nil {
		return nil
	}
	switch keyword {
	case "kd":
		return l.readColour(words)
	case "map_kd":
		return l.readPicture(words)
	}
	return nil
}

func (l *libraryReader) readColour(words []string) error {
	rgb, err := parseVector(words, 1)
	if err != nil {
		return err
	}
	if len(words) < 3 { // a grey
		rgb.Y = rgb.X
		rgb.Z = rgb.X
	}
	l.current.colour = spectrum.RGB{R: rgb.X, G: rgb.Y, B: rgb.Z}.Screen()
	return nil
}

// pictureOptions matches the options that may stand before a picture's name: those that take one word, and those that
// take numbers.
var pictureOptions = regexp.MustCompile(
	`^(-(blendu|blendv|cc|clamp|imfchan|type|colorspace) \S+ |-[a-z]+( [-+]?[\d.]+)+ )*`)

func (l *libraryReader) readPicture(words []string) error {
	name := resolveName(l.name, pictureOptions.ReplaceAllString(strings.Join(words, " "), ""))
	isNew := !slices.Contains(l.model.files, name)
	l.model.files = append(l.model.files, name)

	picture, err := l.model.folder.Picture(name)
	if err != nil {
		return err
	}
	if isNew {
		l.pixels += picture.Rect.Dx() * picture.Rect.Dy()
	}
	if l.pixels > MaxMegapixels*1_000_000 {
		return fmt.Errorf("its pictures have more than %d million pixels", MaxMegapixels)
	}
	l.current.picture = picture
	return nil
}
