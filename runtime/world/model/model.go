// Package model reads OBJ and STL files into meshes.
package model

import (
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// MaxFaces is the most triangles in a model.
const MaxFaces = 1_500_000

// A Model is a mesh, with the colours that its files give it.
type Model struct {
	Mesh *shape.Mesh
	// Picture has a cell for each material. It is nil if there are none, or if Unpainted says why they are missing.
	Picture   *image.RGBA
	Unpainted error
	// Files is all that it was read from.
	Files []string
}

// A Folder gives files by their names, which are written with slashes.
type Folder interface {
	Read(name string) ([]byte, error)
	Picture(name string) (*image.RGBA, error)
}

// Endings lists those of models' files.
var Endings = []string{".obj", ".stl"}

// IsNamed tells whether a file's name is a model's.
func IsNamed(name string) bool { return slices.Contains(Endings, strings.ToLower(path.Ext(name))) }

// Read loads a model. An error starts with the file's name, and with the line if there is one.
func Read(folder Folder, name string) (*Model, error) {
	if !IsNamed(name) {
		return nil, fmt.Errorf("%s is not a model: export it as an .obj or .stl file", name)
	}
	data, err := folder.Read(name)
	if err != nil {
		return nil, err
	}
	r := &reader{Model: Model{Files: []string{name}}, folder: folder, name: name, paints: map[string]int32{"": 0}}
	if strings.EqualFold(path.Ext(name), ".obj") {
		err = lines(name, data, r.objLine)
	} else {
		err = r.stl(data)
	}
	if err == nil {
		err = r.finish()
	}
	if err != nil {
		return nil, err
	}
	return new(r.Model), nil
}

type vec3 = spacetime.Vec3

// A corner numbers a place, a normal and a spot of a picture, from 1; 0 is none.
type corner struct{ place, spot, normal int32 }

type triangle struct {
	corners [3]corner
	paint   int32
	smooth  bool
}

type reader struct {
	Model
	folder Folder
	name   string

	places, spots, normals []vec3
	triangles              []triangle
	polygon                []corner
	next                   triangle // has the paint and the smoothing that are in force
	paints                 map[string]int32
	libraries              [][]string
	work                   int // spent on cutting polygons
}

var errTooMany = fmt.Errorf("a model may have at most %d triangles: simplify it, as with Blender's Decimate", MaxFaces)

// lines calls read with each line's first word, in lower case, and its others. It drops comments, and joins a line
// that ends in a backslash to the next.
func lines(name string, data []byte, read func(key string, words []string) error) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	var words []string
	number := 0
	for line := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))+"\n", "\n") {
		line, goesOn := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for word := range strings.FieldsSeq(line) {
			if word[0] == '#' && (len(words) != 1 || word == "#") { // a material may be named #ff8800
				goesOn = false
				break
			}
			words = append(words, word)
		}
		if number++; goesOn || len(words) == 0 {
			continue
		}
		if err := read(strings.ToLower(words[0]), words[1:]); err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, err)
		}
		words = words[:0]
	}
	return nil
}

// vector reads up to three numbers, of which some must be there.
func vector(words []string, least int) (vec3, error) {
	if len(words) < least {
		return vec3{}, fmt.Errorf("it has %d numbers, not %d: the file may be cut short", len(words), least)
	}
	var x [3]float64
	for i, word := range words[:min(len(words), 3)] {
		var err error
		if x[i], err = strconv.ParseFloat(word, 64); strings.Contains(word, ",") {
			return vec3{}, fmt.Errorf("%.40q has a comma: export the model with decimal points", word)
		} else if err != nil || !(math.Abs(x[i]) < 1e30) {
			return vec3{}, fmt.Errorf("%.40q is not a finite number: export the model again", word)
		}
	}
	return spacetime.V(x[0], x[1], x[2]), nil
}

func (r *reader) across(t *triangle) vec3 {
	a := r.places[t.corners[0].place-1]
	return r.places[t.corners[1].place-1].Sub(a).Cross(r.places[t.corners[2].place-1].Sub(a))
}

// finish makes the mesh. It centres it first, since a survey's places have too many digits for a float32.
func (r *reader) finish() error {
	r.triangles = slices.DeleteFunc(r.triangles, func(t triangle) bool { return r.across(&t).IsZero() })
	if len(r.triangles) == 0 {
		return fmt.Errorf("%s has no faces: export it as a mesh of triangles or polygons", r.name)
	}
	lo, smoothed := r.places[r.triangles[0].corners[0].place-1], make([]vec3, len(r.places))
	hi := lo
	for i := range r.triangles {
		for _, c := range r.triangles[i].corners {
			if lo, hi = lo.Min(r.places[c.place-1]), hi.Max(r.places[c.place-1]); r.triangles[i].smooth {
				smoothed[c.place-1] = smoothed[c.place-1].Add(r.across(&r.triangles[i]))
			}
		}
	}
	size := hi.Sub(lo)
	scale := 1 / max(size.X, size.Y, size.Z)
	size = size.Scale(scale).Max(spacetime.V(1e-6, 1e-6, 1e-6))
	narrow := func(v vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
	cells, faces := r.paint(), make([]shape.Face, len(r.triangles))
	for i, t := range r.triangles {
		for k, c := range t.corners {
			place, normal := r.places[c.place-1].Sub(lo.Add(hi).Scale(0.5)).Scale(scale), vec3{}
			spot := place.Div(size).Add(spacetime.V(0.5, 0.5, 0)) // as a slide thrown from the front
			if c.spot > 0 {
				spot = r.spots[c.spot-1]
			}
			if c.normal > 0 {
				normal = r.normals[c.normal-1]
			} else if t.smooth {
				normal = smoothed[c.place-1]
			}
			faces[i].Corners[k] = shape.Corner{Place: narrow(place), Normal: narrow(normal.Unit()), U: float32(spot.X), V: float32(spot.Y)}
		}
		if cells != nil {
			faces[i].Cell = cells[t.paint]
		}
	}
	r.Mesh = shape.NewMesh(faces, size)
	return nil
}
