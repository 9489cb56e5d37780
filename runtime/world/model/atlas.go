package model

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
)

const (
	// maxGridSide is the most pixels along a side of an atlas's grid of pictures. It trades sharpness for memory.
	maxGridSide = 4096
	// coloursPerRow makes a square of the most materials that a model may have.
	coloursPerRow = 64
)

// An atlas is one picture for all of a model's materials. At its top are rows with a pixel for each material's colour,
// and below those is a square grid of the materials' pictures.
type atlas struct {
	picture *image.RGBA
	cells   []cell // for each material
}

// A cell is a material's part of an atlas: its left, top, width and height, as shares of the atlas's size.
type cell = [4]float32

// newAtlas is the zero atlas if there are no materials.
func newAtlas(materials []material) atlas {
	if len(materials) == 0 {
		return atlas{}
	}
	pictures, largestSide := distinctPictures(materials)
	columns := max(int(math.Ceil(math.Sqrt(float64(len(pictures))))), 1)
	slotSide := min(largestSide, maxGridSide/columns)
	gridSide := columns * slotSide
	colourRows := (len(materials) + coloursPerRow - 1) / coloursPerRow
	whole := image.NewRGBA(image.Rect(0, 0, max(gridSide, coloursPerRow), colourRows+gridSide))

	boxes := map[*image.RGBA]image.Rectangle{}
	for i, picture := range pictures {
		topLeft := image.Pt(i%columns*slotSide, colourRows+i/columns*slotSide)
		box := image.Rect(0, 0, min(picture.Rect.Dx(), slotSide), min(picture.Rect.Dy(), slotSide)).Add(topLeft)
		draw.ApproxBiLinear.Scale(whole, box, picture, picture.Rect, draw.Src, nil)
		boxes[picture] = box
	}

	cells := make([]cell, len(materials))
	for i, m := range materials {
		pixel := image.Pt(i%coloursPerRow, i/coloursPerRow)
		whole.SetRGBA(pixel.X, pixel.Y, m.colour)
		box := image.Rect(0, 0, 1, 1).Add(pixel)
		if m.picture != nil {
			box = boxes[m.picture]
		}
		cells[i] = cellOf(box, whole.Rect.Size())
	}
	return atlas{picture: whole, cells: cells}
}

func distinctPictures(materials []material) (pictures []*image.RGBA, largestSide int) {
	for _, m := range materials {
		if m.picture != nil && !slices.Contains(pictures, m.picture) {
			pictures = append(pictures, m.picture)
			largestSide = max(largestSide, m.picture.Rect.Dx(), m.picture.Rect.Dy())
		}
	}
	return pictures, largestSide
}

// cellOf reaches from the middle of a box's first pixel to the middle of its last, so that filtering takes in nothing
// of its neighbours.
func cellOf(box image.Rectangle, atlasSize image.Point) cell {
	width := float32(atlasSize.X)
	height := float32(atlasSize.Y)
	return cell{
		(float32(box.Min.X) + 0.5) / width,
		(float32(box.Min.Y) + 0.5) / height,
		float32(box.Dx()-1) / width,
		float32(box.Dy()-1) / height,
	}
}
