// Package model reads OBJ and STL files into meshes.
//
// Start at Read. Each format (obj.go, stl.go) gathers triangles in a reader, with the help of text.go and polygon.go.
// Then mtl.go and atlas.go put an OBJ file's materials into one picture, and mesh.go builds the mesh.
package model

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

const (
	// MaxFaces is the most triangles in a model.
	MaxFaces = 1_500_000
	// maxVertices allows for triangles that share no vertex.
	maxVertices = 3 * MaxFaces
	// maxCoordinate is well within the range of a float32. A larger number counts as not finite.
	maxCoordinate = 1e30
)

var errTooManyFaces = fmt.Errorf("a model may have at most %d triangles: simplify it, as with Blender's Decimate",
	MaxFaces)

// A Model is a mesh, with the colours that its files give it.
type Model struct {
	Mesh *shape.Mesh
	// Picture has a cell for each material. It is nil if there are none, or if MaterialsErr says why they are missing.
	Picture *image.RGBA
	// MaterialsErr is why the materials could not be read, or nil. The mesh is good without them.
	MaterialsErr error
	// Files names every file that the model was read from, or that it asked for in vain.
	Files []string
}

// A Folder gives files by their names, which are written with slashes.
type Folder interface {
	Read(name string) ([]byte, error)
	Picture(name string) (*image.RGBA, error)
}

// Extensions lists the extensions of models' files.
var Extensions = []string{".obj", ".stl"}

// IsModelFile tells whether a file's name is a model's.
func IsModelFile(name string) bool {
	return slices.Contains(Extensions, strings.ToLower(path.Ext(name)))
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

// Read loads a model. An error starts with the file's name, and with the line if there is one.
func Read(folder Folder, name string) (*Model, error) {
	if !IsModelFile(name) {
		return nil, fmt.Errorf("%s is not a model: export it as an .obj or .stl file", name)
	}
	data, err := folder.Read(name)
	if err != nil {
		return nil, err
	}

	r := &reader{folder: folder, name: name, files: []string{name}, materialIndex: map[string]int32{"": noMaterial}}
	if hasExtension(name, ".obj") {
		err = readStatements(name, data, r.readOBJStatement)
	} else {
		err = r.readSTL(data)
	}
	if err != nil {
		return nil, err
	}

	r.triangles = slices.DeleteFunc(r.triangles, func(t triangle) bool { return r.areaNormal(&t).IsZero() })
	if len(r.triangles) == 0 {
		return nil, fmt.Errorf("%s has no faces: export it as a mesh of triangles or polygons", name)
	}

	materials, unpainted := r.readMaterials()
	painted := newAtlas(materials)
	mesh := r.buildMesh(painted.cells)
	return &Model{Mesh: mesh, Picture: painted.picture, MaterialsErr: unpainted, Files: r.files}, nil
}

type vec3 = spacetime.Vec3

// A corner holds indexes into a reader's lists. As in an OBJ file they count from 1, and 0 stands for none.
type corner struct {
	position, textureCoordinate, normal int32
}

type triangle struct {
	corners  [3]corner
	material int32
	smooth   bool // its corners take the mean of the normals round them, unless the file gives theirs
}

// noMaterial is the index of the material of faces that name none.
const noMaterial = 0

// A reader gathers what one model's files say.
type reader struct {
	folder Folder
	name   string   // of the model's own file
	files  []string // all that have been asked for

	positions          []vec3
	textureCoordinates []vec3
	normals            []vec3
	triangles          []triangle

	// These hold for the faces that follow.
	material int32
	smooth   bool

	materialIndex map[string]int32 // by name, of the materials that the model uses
	libraries     [][]string       // the words of each mtllib statement

	polygon           []corner // of the face that is being read
	triangulationWork int
}

func (r *reader) position(c corner) vec3 { return r.positions[c.position-1] }

// areaNormal is perpendicular to a triangle, and as long as twice its area.
func (r *reader) areaNormal(t *triangle) vec3 {
	first := r.position(t.corners[0])
	return r.position(t.corners[1]).Sub(first).Cross(r.position(t.corners[2]).Sub(first))
}

func (r *reader) addTriangle(corners [3]corner) {
	r.triangles = append(r.triangles, triangle{corners: corners, material: r.material, smooth: r.smooth})
}
