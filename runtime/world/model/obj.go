package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// objLine leaves out what is not a surface: lines, points, curves, groups and objects.
func (r *reader) objLine(key string, words []string) (err error) {
	var v vec3
	switch key {
	case "v":
		v, err = vector(words, 3)
		r.places = append(r.places, v)
	case "vt":
		v, err = vector(words, 1)
		r.spots = append(r.spots, v)
	case "vn":
		v, _ = vector(words, 3) // Blender writes nan for a face with no area
		r.normals = append(r.normals, v)
	case "f", "fo":
		err = r.face(words)
	case "s":
		r.next.smooth = len(words) > 0 && words[0] != "0" && !strings.EqualFold(words[0], "off")
	case "mtllib":
		r.libraries = append(r.libraries, slices.Clone(words))
	case "usemtl":
		name := strings.Join(words, " ")
		if _, known := r.paints[name]; !known {
			r.paints[name] = int32(len(r.paints))
		}
		r.next.paint = r.paints[name]
	}
	if max(len(r.places), len(r.spots), len(r.normals)) > 3*MaxFaces {
		return errTooMany
	}
	return err
}

func (r *reader) face(words []string) error {
	if len(words) < 3 {
		return errors.New("a face needs three corners: the file may be cut short")
	}
	r.polygon = r.polygon[:0]
	for _, word := range words {
		var numbers [3]int32
		rest := word
		for i, count := range [3]int{len(r.places), len(r.spots), len(r.normals)} {
			var text string
			if text, rest, _ = strings.Cut(rest, "/"); i > 0 && (text == "" || count == 0) {
				continue
			}
			n, err := strconv.Atoi(text)
			if n < 0 {
				n += count + 1
			}
			if err != nil || n < 1 || n > count {
				return fmt.Errorf("the corner %.40q is not one of the %d %s above it: export the model again", word, count, [3]string{"vertices", "texture coordinates", "normals"}[i])
			}
			numbers[i] = int32(n)
		}
		r.polygon = append(r.polygon, corner{numbers[0], numbers[1], numbers[2]})
	}
	return r.cut(r.polygon)
}

// cut makes triangles of a polygon, which may be concave, by cutting off its ears.
func (r *reader) cut(polygon []corner) error {
	const mostWork = 300_000_000
	place := func(i int) vec3 { return r.places[polygon[i%len(polygon)].place-1] }
	var across vec3
	for i := 2; i < len(polygon) && len(polygon) > 3; i++ {
		across = across.Add(place(i - 1).Sub(place(0)).Cross(place(i).Sub(place(0))))
	}
	left := func(a, b, c vec3) float64 { return b.Sub(a).Cross(c.Sub(a)).Dot(across) }
	isEar := func(i int) bool {
		a, b, c := place(i), place(i+1), place(i+2)
		for k := i + 3; k < i+len(polygon); k++ {
			if p := place(k); p != a && p != b && p != c && left(a, b, p) >= 0 && left(b, c, p) >= 0 && left(c, a, p) >= 0 {
				return false
			}
		}
		return left(a, b, c) >= 0
	}
	for i, tried := 0, 0; len(polygon) >= 3; i = (i + 1) % len(polygon) {
		if r.work += len(polygon); r.work > mostWork {
			return errors.New("its polygons have too many corners: export the model as triangles")
		}
		if tried++; len(polygon) == 3 || tried > len(polygon) || isEar(i) {
			tip := (i + 1) % len(polygon)
			r.next.corners = [3]corner{polygon[i], polygon[tip], polygon[(i+2)%len(polygon)]}
			r.triangles, polygon, tried = append(r.triangles, r.next), slices.Delete(polygon, tip, tip+1), 0
		}
	}
	if len(r.triangles) > MaxFaces {
		return errTooMany
	}
	return nil
}
