package model

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// An objReader reads an OBJ file, and then its MTL files.
type objReader struct {
	*reader
	materialIndex map[string]int32 // by name, of the materials that the model uses
	libraries     [][]string       // the words of each mtllib statement
	// givenColours are those after the positions, which may end early. Their scale is known only once all are read.
	givenColours []givenColour
}

// A givenColour is a vertex's, in sRGB from 0 to 1 or from 0 to 255.
type givenColour struct {
	rgb     [3]float32
	isGiven bool
}

func (r *reader) readOBJ(data []byte) error {
	o := &objReader{reader: r, materialIndex: map[string]int32{"": noMaterial}}
	if err := readStatements(r.name, data, o.readStatement); err != nil {
		return err
	}
	o.readMaterials()
	o.useVertexColours()
	return nil
}

// readStatement passes over what is not a surface: lines, points, curves, groups and objects.
func (o *objReader) readStatement(_ int, keyword string, words []string) error {
	switch keyword {
	case "v":
		return o.readVertex(words)
	case "vt":
		coordinate, err := parseVector(words, 1)
		if err != nil {
			return err
		}
		return appendVertex(&o.textureCoordinates, coordinate)
	case "vn":
		normal, _ := parseVector(words, 3) // Blender writes nan for a face with no area; that becomes zero
		return appendVertex(&o.normals, normal)
	case "f", "fo":
		return o.readFace(words)
	case "s":
		o.smooth = len(words) > 0 && words[0] != "0" && !strings.EqualFold(words[0], "off")
	case "mtllib":
		o.libraries = append(o.libraries, slices.Clone(words))
	case "usemtl":
		o.useMaterial(strings.Join(words, " "))
	case "#mrgb":
		o.readPolypaint(strings.Join(words, ""))
	}
	return nil
}

// readVertex reads a position, and the colour that may follow it.
func (o *objReader) readVertex(words []string) error {
	position, err := parseVector(words, 3)
	if err != nil {
		return err
	}
	if err := appendVertex(&o.positions, position); err != nil {
		return err
	}
	if len(words) < 6 {
		return nil
	}

	rgb, err := parseVector(words[3:], 3)
	for len(o.givenColours) < len(o.positions)-1 {
		o.givenColours = append(o.givenColours, givenColour{})
	}
	o.givenColours = append(o.givenColours, givenColour{rgb: shape.ToFloat32(rgb), isGiven: err == nil})
	return nil
}

// readPolypaint reads the colours that ZBrush writes in comments. Each is four bytes in hexadecimal: a mask, red,
// green and blue.
func (o *objReader) readPolypaint(digits string) {
	const bytesPerColour = 4

	data, _ := hex.DecodeString(digits) // it gives all that comes before a fault
	for ; len(data) >= bytesPerColour && len(o.givenColours) < len(o.positions); data = data[bytesPerColour:] {
		rgb := spacetime.V(float64(data[1]), float64(data[2]), float64(data[3])).Scale(1.0 / math.MaxUint8)
		o.givenColours = append(o.givenColours, givenColour{rgb: shape.ToFloat32(rgb), isGiven: true})
	}
}

// useVertexColours passes over one grey for all vertices if there are materials: programs write that to mean none.
func (o *objReader) useVertexColours() {
	const mostOfOne = 1.5 // a file whose colours end at 1 may pass that a little

	full := 1.0
	for _, given := range o.givenColours {
		if slices.Max(given.rgb[:]) > mostOfOne {
			full = math.MaxUint8
		}
	}

	o.colours = make([]color.RGBA, len(o.givenColours))
	isOneGrey := true
	for i, given := range o.givenColours {
		if given.isGiven {
			o.colours[i] = inBytes(shape.FromFloat32(given.rgb).Scale(1 / full))
		}
		own := o.colours[i]
		isOneGrey = isOneGrey && own == o.colours[0] && own.R == own.G && own.G == own.B
	}
	if isOneGrey && slices.ContainsFunc(o.materials, func(m material) bool { return m.hasColour }) {
		o.colours = nil
	}
}

// appendVertex adds to one of a reader's lists, unless that is full.
func appendVertex(list *[]vec3, v vec3) error {
	if len(*list) >= maxVertices {
		return errTooManyFaces
	}
	*list = append(*list, v)
	return nil
}

// useMaterial takes no note of more names than it needs to see that there are too many.
func (o *objReader) useMaterial(name string) {
	index, known := o.materialIndex[name]
	if !known && !o.hasTooManyMaterials() {
		index = int32(len(o.materials))
		o.materialIndex[name] = index
		o.materials = append(o.materials, newMaterial())
	}
	o.material = index
}

func (o *objReader) hasTooManyMaterials() bool {
	named := len(o.materials) - 1 // one is noMaterial
	return named > MaxMaterials
}

func (r *reader) readFace(words []string) error {
	if len(words) < 3 {
		return errors.New("a face needs three corners: the file may be cut short")
	}
	r.polygon = r.polygon[:0]
	for _, word := range words {
		c, err := r.parseCorner(word)
		if err != nil {
			return err
		}
		r.polygon = append(r.polygon, c)
	}
	return r.addPolygon(r.polygon)
}

// parseCorner reads "position/texture coordinate/normal". The last two may be left out, and are passed over in a file
// that has listed none.
func (r *reader) parseCorner(word string) (corner, error) {
	positionText, rest, _ := strings.Cut(word, "/")
	coordinateText, rest, _ := strings.Cut(rest, "/")
	normalText, _, _ := strings.Cut(rest, "/")

	var c corner
	var err error
	c.position, err = parseIndex(positionText, len(r.positions), "vertices")
	if err == nil && coordinateText != "" && len(r.textureCoordinates) > 0 {
		c.textureCoordinate, err = parseIndex(coordinateText, len(r.textureCoordinates), "texture coordinates")
	}
	if err == nil && normalText != "" && len(r.normals) > 0 {
		c.normal, err = parseIndex(normalText, len(r.normals), "normals")
	}
	if err != nil {
		return corner{}, fmt.Errorf("the corner %.40q %w", word, err)
	}
	return c, nil
}

// parseIndex reads an index into a list that has count items so far. A negative index counts back from the last.
func parseIndex(text string, count int, items string) (int32, error) {
	index, err := strconv.Atoi(text)
	if index < 0 {
		index += count + 1
	}
	if err != nil || index < 1 || index > count {
		return 0, fmt.Errorf("is not one of the %d %s above it: export the model again", count, items)
	}
	return int32(index), nil
}
