package film

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"runtime"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// The limits of a GIF file. Browsers slow a faster one down, and all of it must lie in memory.
const (
	maxGIFRate   = 50
	maxGIFPixels = 1 << 30
)

func (f Film) gif(ctx context.Context, to io.Writer) error {
	if f.Rate > maxGIFRate {
		return fmt.Errorf("a GIF may have at most %d frames a second", maxGIFRate)
	}
	count := f.Last - f.First + 1
	all := gif.GIF{Image: make([]*image.Paletted, count), Delay: make([]int, count)}
	err := f.each(ctx, runtime.GOMAXPROCS(0), nil, func(frame int, p Picture) error {
		if count*p.Size.X*p.Size.Y > maxGIFPixels {
			return fmt.Errorf("a GIF may have at most %d million pixels in all its frames: make it smaller or shorter, or an .mp4", maxGIFPixels/1_000_000)
		}
		hundredths := func(frame int) int { return int(math.Round(100 * float64(frame) / f.Rate)) }
		all.Image[frame-f.First], all.Delay[frame-f.First] = paletted(p.Screen), hundredths(frame+1)-hundredths(frame)
		return nil
	})
	if err != nil {
		return err
	}
	return gif.EncodeAll(to, &all)
}

// paletted finds 256 colours by cutting in two, again and again, the set of colours that varies most.
func paletted(picture *image.RGBA) *image.Paletted {
	type bin struct {
		key   int
		count float64
		sum   spacetime.Vec3
	}
	keyAt := func(i int) int { p := picture.Pix[4*i:]; return int(p[0]>>2)<<12 | int(p[1]>>2)<<6 | int(p[2]>>2) }
	out, places := image.NewPaletted(picture.Rect, nil), make([]int32, 1<<18)
	var bins []bin
	for i := range out.Pix {
		key, p := keyAt(i), picture.Pix[4*i:]
		if places[key] == 0 {
			bins = append(bins, bin{key: key})
			places[key] = int32(len(bins))
		}
		b := &bins[places[key]-1]
		b.count, b.sum = b.count+1, b.sum.Add(spacetime.V(float64(p[0]), float64(p[1]), float64(p[2])))
	}
	type set struct {
		bins   []bin
		mean   [3]float64
		axis   int
		spread float64
	}
	measure := func(bins []bin) set {
		var sum, squares spacetime.Vec3
		count := 0.0
		for _, b := range bins {
			sum, squares, count = sum.Add(b.sum), squares.Plus(1/b.count, b.sum.Mul(b.sum)), count+b.count
		}
		spreads := squares.Plus(-1/count, sum.Mul(sum)).Array()
		most := slices.Max(spreads[:])
		return set{bins, sum.Scale(1 / count).Array(), slices.Index(spreads[:], most), most}
	}
	sets := []set{measure(bins)}
	for len(sets) < 256 {
		slices.SortFunc(sets, func(a, b set) int { return cmp.Compare(b.spread, a.spread) })
		s, cut := sets[0], 0
		for i, b := range s.bins {
			if b.sum.Array()[s.axis] < b.count*s.mean[s.axis] {
				s.bins[i], s.bins[cut], cut = s.bins[cut], b, cut+1
			}
		}
		if cut == 0 || cut == len(s.bins) {
			break
		}
		sets[0] = measure(s.bins[:cut])
		sets = append(sets, measure(s.bins[cut:]))
	}
	for i, s := range sets {
		out.Palette = append(out.Palette, color.RGBA{uint8(s.mean[0] + 0.5), uint8(s.mean[1] + 0.5), uint8(s.mean[2] + 0.5), 255})
		for _, b := range s.bins {
			places[b.key] = int32(i)
		}
	}
	for i := range out.Pix {
		out.Pix[i] = uint8(places[keyAt(i)])
	}
	return out
}
