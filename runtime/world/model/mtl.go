package model

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"slowlight/runtime/physics/spectrum"
)

// A paint is a material's diffuse colour, or its picture.
type paint struct {
	colour  color.RGBA
	picture *image.RGBA
}

const (
	maxPaints = 4096
	maxPixels = 200_000_000 // in one model's pictures
)

// paint makes the model's picture, and gives each material's cell in it.
func (r *reader) paint() (cells [][4]float32) {
	if r.libraries == nil || len(r.paints) == 1 {
		return nil
	}
	if len(r.paints) > maxPaints || len(r.libraries) > maxPaints {
		r.Unpainted = fmt.Errorf("%s has more than %d materials", r.name, maxPaints)
		return nil
	}
	paints := slices.Repeat([]paint{{colour: spectrum.RGB{R: 0.6, G: 0.6, B: 0.6}.Screen()}}, len(r.paints))
	for _, words := range r.libraries {
		if len(words) < 2 || slices.ContainsFunc(words, func(word string) bool { return !strings.EqualFold(path.Ext(word), ".mtl") }) {
			words = []string{strings.Join(words, " ")} // one name, with spaces
		}
		for _, name := range words {
			if r.Unpainted = r.library(name, paints); r.Unpainted != nil {
				return nil
			}
		}
	}
	r.Picture, cells = atlas(paints)
	return cells
}

// beside names a file that another names. Exporters write whole paths of their own machines, of which only the end can count.
func beside(file, name string) string {
	name = strings.ReplaceAll(strings.Trim(name, `"`), `\`, "/")
	if joined := path.Join(path.Dir(file), name); !path.IsAbs(name) && !strings.Contains(name, ":") && fs.ValidPath(joined) {
		return joined
	}
	return path.Join(path.Dir(file), path.Base(name))
}

// options is how a picture's name may be led.
var options = regexp.MustCompile(`^(-(blendu|blendv|cc|clamp|imfchan|type|colorspace) \S+ |-[a-z]+( [-+]?[\d.]+)+ )*`)

func (r *reader) library(name string, paints []paint) error {
	if name = beside(r.name, name); slices.Contains(r.Files, name) {
		return nil
	}
	r.Files = append(r.Files, name)
	data, err := r.folder.Read(name)
	if err != nil {
		return err
	}
	var p *paint
	pixels := 0
	return lines(name, data, func(key string, words []string) (err error) {
		switch rest := strings.Join(words, " "); {
		case key == "newmtl":
			if p = nil; r.paints[rest] > 0 {
				p = &paints[r.paints[rest]]
			}
		case p == nil:
		case key == "kd":
			var c vec3
			if c, err = vector(words, 1); len(words) < 3 {
				c.Y, c.Z = c.X, c.X
			}
			p.colour = spectrum.RGB{R: c.X, G: c.Y, B: c.Z}.Screen()
		case key == "map_kd":
			file := beside(name, options.ReplaceAllString(rest, ""))
			if p.picture, err = r.folder.Picture(file); err == nil && !slices.Contains(r.Files, file) {
				pixels += len(p.picture.Pix) / 4
			}
			if r.Files = append(r.Files, file); pixels > maxPixels {
				return fmt.Errorf("its pictures have more than %d million pixels", maxPixels/1_000_000)
			}
		}
		return err
	})
}

// atlas lays the pictures out in a square grid, under rows of one pixel for each colour.
func atlas(paints []paint) (*image.RGBA, [][4]float32) {
	const mostSide, across = 4096, 64
	places, side := map[*image.RGBA]int{}, 0
	for _, p := range paints {
		if _, known := places[p.picture]; p.picture != nil && !known {
			places[p.picture], side = len(places), max(side, p.picture.Rect.Dx(), p.picture.Rect.Dy())
		}
	}
	grid, top := max(int(math.Ceil(math.Sqrt(float64(len(places))))), 1), (len(paints)+across-1)/across
	side = min(side, mostSide/grid)
	all := image.NewRGBA(image.Rect(0, 0, max(grid*side, across), top+grid*side))
	cells, drawn := make([][4]float32, len(paints)), map[*image.RGBA]bool{}
	for i, p := range paints {
		box := image.Rect(0, 0, 1, 1).Add(image.Pt(i%across, i/across))
		if all.SetRGBA(box.Min.X, box.Min.Y, p.colour); p.picture != nil {
			n := places[p.picture]
			box = image.Rect(0, 0, min(p.picture.Rect.Dx(), side), min(p.picture.Rect.Dy(), side)).Add(image.Pt(n%grid*side, top+n/grid*side))
			if !drawn[p.picture] {
				draw.ApproxBiLinear.Scale(all, box, p.picture, p.picture.Rect, draw.Src, nil)
			}
			drawn[p.picture] = true
		}
		width, height := float32(all.Rect.Dx()), float32(all.Rect.Dy()) // from the middle of one corner's pixel to the other's
		cells[i] = [4]float32{(float32(box.Min.X) + 0.5) / width, (float32(box.Min.Y) + 0.5) / height, float32(box.Dx()-1) / width, float32(box.Dy()-1) / height}
	}
	return all, cells
}
