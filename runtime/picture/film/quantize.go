package film

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

const (
	paletteSize = 256
	// Colours are first gathered in a grid with so many cells along each channel, which bounds the work.
	gridSide = 64
	gridStep = 256 / gridSide
)

// A colourBin is the pixels in one cell of that grid.
type colourBin struct {
	cell  int
	count float64
	sum   spacetime.Vec3 // of their red, green and blue
}

// A colourCluster is the bins that get one colour of the palette.
type colourCluster struct {
	bins    []colourBin
	mean    [3]float64
	channel int     // in which they vary most
	spread  float64 // the sum of their squared distances from the mean, in that channel
}

// quantize finds a palette by cutting in two, again and again, the cluster of colours that varies most.
func quantize(picture *image.RGBA) *image.Paletted {
	clusters := []colourCluster{newCluster(binColours(picture))}
	for len(clusters) < paletteSize {
		slices.SortFunc(clusters, func(a, b colourCluster) int { return cmp.Compare(b.spread, a.spread) })
		below, above := clusters[0].split()
		if len(below) == 0 || len(above) == 0 {
			break
		}
		clusters[0] = newCluster(below)
		clusters = append(clusters, newCluster(above))
	}

	paletted := image.NewPaletted(picture.Rect, nil)
	indexOfCell := make([]uint8, gridSide*gridSide*gridSide)
	for i, cluster := range clusters {
		paletted.Palette = append(paletted.Palette, cluster.colour())
		for _, bin := range cluster.bins {
			indexOfCell[bin.cell] = uint8(i)
		}
	}
	for i := range paletted.Pix {
		paletted.Pix[i] = indexOfCell[cellOf(picture.Pix[4*i:])]
	}
	return paletted
}

// cellOf numbers the grid's cell for a pixel's bytes.
func cellOf(pixel []uint8) int {
	red, green, blue := int(pixel[0]/gridStep), int(pixel[1]/gridStep), int(pixel[2]/gridStep)
	return (red*gridSide+green)*gridSide + blue
}

// binColours has a bin for each cell that has any pixels.
func binColours(picture *image.RGBA) []colourBin {
	var bins []colourBin
	numberOfCell := make([]int32, gridSide*gridSide*gridSide) // its bin's, from 1; 0 if it has none
	for i := range picture.Rect.Dx() * picture.Rect.Dy() {
		pixel := picture.Pix[4*i:]
		cell := cellOf(pixel)
		if numberOfCell[cell] == 0 {
			bins = append(bins, colourBin{cell: cell})
			numberOfCell[cell] = int32(len(bins))
		}

		bin := &bins[numberOfCell[cell]-1]
		bin.count++
		bin.sum = bin.sum.Add(spacetime.V(float64(pixel[0]), float64(pixel[1]), float64(pixel[2])))
	}
	return bins
}

func newCluster(bins []colourBin) colourCluster {
	var sum, sumOfSquares spacetime.Vec3
	count := 0.0
	for _, bin := range bins {
		sum = sum.Add(bin.sum)
		sumOfSquares = sumOfSquares.Plus(1/bin.count, bin.sum.Mul(bin.sum))
		count += bin.count
	}

	spreads := sumOfSquares.Plus(-1/count, sum.Mul(sum)).Array()
	widest := slices.Max(spreads[:])
	return colourCluster{
		bins:    bins,
		mean:    sum.Scale(1 / count).Array(),
		channel: slices.Index(spreads[:], widest),
		spread:  widest,
	}
}

// split reorders the bins, and parts them at the mean of the channel in which they vary most.
func (c colourCluster) split() (below, above []colourBin) {
	cut := 0
	for i, bin := range c.bins {
		if bin.sum.Array()[c.channel] < bin.count*c.mean[c.channel] {
			c.bins[i], c.bins[cut] = c.bins[cut], c.bins[i]
			cut++
		}
	}
	return c.bins[:cut], c.bins[cut:]
}

func (c colourCluster) colour() color.RGBA {
	return color.RGBA{R: uint8(c.mean[0] + 0.5), G: uint8(c.mean[1] + 0.5), B: uint8(c.mean[2] + 0.5), A: 255}
}
