package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// readOBJStatement passes over what is not a surface: lines, points, curves, groups and objects.
func (r *reader) readOBJStatement(keyword string, words []string) error {
	switch keyword {
	case "v":
		position, err := parseVector(words, 3)
		if err != nil {
			return err
		}
		return appendVertex(&r.positions, position)
	case "vt":
		coordinate, err := parseVector(words, 1)
		if err != nil {
			return err
		}
		return appendVertex(&r.textureCoordinates, coordinate)
	case "vn":
		normal, _ := parseVector(words, 3) // Blender writes nan for a face with no area; that becomes zero
		return appendVertex(&r.normals, normal)
	case "f", "fo":
		return r.readFace(words)
	case "s":
		r.smooth = len(words) > 0 && words[0] != "0" && !strings.EqualFold(words[0], "off")
	case "mtllib":
		r.libraries = append(r.libraries, slices.Clone(words))
	case "usemtl":
		r.useMaterial(strings.Join(words, " "))
	}
	return nil
}

// appendVertex adds to one of a reader's lists, unless that is full.
func appendVertex(list *[]vec3, v vec3) error {
	if len(*list) >= maxVertices {
		return errTooManyFaces
	}
	*list = append(*list, v)
	return nil
}

func (r *reader) useMaterial(name string) {
	index, known := r.materialIndex[name]
	if !known {
		index = int32(len(r.materialIndex))
		r.materialIndex[name] = index
	}
	r.material = index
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
	return r.triangulate(r.polygon)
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
