package film

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"runtime"
)

// The limits of a GIF file. Browsers slow a faster one down, and all of it must lie in memory.
const (
	maxGIFRate = 50
	// MaxGIFPixels counts all the frames, which are held in memory until the end.
	MaxGIFPixels = 1 << 30
)

func (f Film) encodeGIF(ctx context.Context, to io.Writer) error {
	if f.Rate > maxGIFRate {
		return fmt.Errorf("a GIF may have at most %d frames a second", maxGIFRate)
	}

	// A GIF counts in hundredths of a second. Rounding each frame's start keeps the errors from adding up.
	start := func(frame int) int { return int(math.Round(100 * float64(frame) / f.Rate)) }

	count := f.Last - f.First + 1
	animation := gif.GIF{Image: make([]*image.Paletted, count), Delay: make([]int, count)}
	put := func(frame int, picture Picture) error {
		if count*picture.Size.X*picture.Size.Y > MaxGIFPixels {
			return fmt.Errorf("a GIF may have at most %d million pixels in all its frames: "+
				"make it smaller or shorter, or an .mp4", MaxGIFPixels/1_000_000)
		}
		animation.Image[frame-f.First] = quantize(picture.Screen)
		animation.Delay[frame-f.First] = start(frame+1) - start(frame)
		return nil
	}

	if err := f.run(ctx, frameSink{put: put, concurrency: runtime.GOMAXPROCS(0)}); err != nil {
		return err
	}
	return gif.EncodeAll(to, &animation)
}
