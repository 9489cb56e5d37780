package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"time"
)

// screenshot is what the window shows.
func (d *desktop) screenshot() *image.RGBA {
	const tries, pause = 50, 20 * time.Millisecond // a window has its name a moment before it can be seen

	for try := 0; ; try++ {
		dump, err := d.try("xwd", "-silent", "-nobdrs", "-id", d.window)
		time.Sleep(pause)
		if dump != "" {
			return decodeXWD([]byte(dump))
		}
		if try == tries {
			d.Fatal("the window cannot be seen: ", err)
		}
	}
}

// decodeXWD reads an X window dump whose pixels are blue, green and red bytes.
func decodeXWD(dump []byte) *image.RGBA {
	const colourBytes = 12 // of each entry in the colour map, which lies between the header and the pixels
	header := func(field int) int { return int(binary.BigEndian.Uint32(dump[4*field:])) }
	var (
		headerBytes  = header(0)
		width        = header(4)
		height       = header(5)
		bitsPerPixel = header(11)
		bytesPerLine = header(12)
		colours      = header(19)
	)

	pixels := dump[headerBytes+colourBytes*colours:]
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixel := pixels[y*bytesPerLine+x*bitsPerPixel/8:]
			picture.SetRGBA(x, y, color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 255})
		}
	}
	return picture
}

// keepScreenshot helps to see why a test failed. Run with -artifacts to have it stay.
func (d *desktop) keepScreenshot() {
	var file bytes.Buffer
	d.must(png.Encode(&file, d.screenshot()))
	d.must(os.WriteFile(filepath.Join(d.ArtifactDir(), "window.png"), file.Bytes(), 0o644))
}

// countPixels counts those in a rectangle that fit.
func countPixels(within image.Rectangle, fits func(x, y int) bool) int {
	count := 0
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if fits(x, y) {
				count++
			}
		}
	}
	return count
}

// plainlyDiffer tells whether two colours differ by more than about a tenth in any channel.
func plainlyDiffer(a, b color.Color) bool {
	const limit = 0x1800
	differ := func(x, y uint32) bool { return max(x, y)-min(x, y) > limit }

	aRed, aGreen, aBlue, _ := a.RGBA()
	bRed, bGreen, bBlue, _ := b.RGBA()
	return differ(aRed, bRed) || differ(aGreen, bGreen) || differ(aBlue, bBlue)
}

// looksLike tells whether a rectangle of the window is much as it is in a picture.
func (d *desktop) looksLike(picture image.Image, within image.Rectangle) bool {
	const mostDiffering = 0.04 // of its pixels
	now := d.screenshot()
	differing := countPixels(within, func(x, y int) bool { return plainlyDiffer(now.At(x, y), picture.At(x, y)) })
	return float64(differing) < mostDiffering*float64(within.Dx()*within.Dy())
}

func (d *desktop) waitUntilLike(what string, picture image.Image, within image.Rectangle) {
	d.Helper()
	d.waitUntil(what, func() bool { return d.looksLike(picture, within) })
}

func (d *desktop) waitUntilUnlike(what string, picture image.Image, within image.Rectangle) {
	d.Helper()
	d.waitUntil(what, func() bool { return !d.looksLike(picture, within) })
}
