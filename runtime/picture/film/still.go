// Package film makes pictures and films for files, by either renderer.
package film

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"slices"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/picture/trace"
	"slowlight/runtime/world"
)

// The limits of a picture.
const (
	MaxSide    = 16384
	MaxPixels  = 64 << 20
	MaxSamples = 4096
)

// A Shot is a picture to take of a world that is settled for its views.
type Shot struct {
	World   *world.World
	Views   []scene.View
	Samples int
	Linear  bool // radiance, with no exposure or tone mapping
}

// A Picture has Screen, or for a Linear shot Radiance: red, green and blue for each pixel, from the top row down.
type Picture struct {
	Size     image.Point
	Screen   *image.RGBA
	Radiance []float32
}

// Size is that of the whole picture.
func (s Shot) Size() image.Point { return scene.Size(s.Views) }

func (s Shot) scenes() (all []*scene.Scene) {
	for i, v := range s.Views {
		all = append(all, new(scene.Scene))
		all[i].Set(s.World, v)
	}
	return all
}

// GL takes the shot with the OpenGL renderer.
func (s Shot) GL(r *raster.Renderer) (Picture, error) {
	frame := raster.Frame{Scenes: s.scenes(), Linear: s.Linear, Sharp: s.Samples == 1, Fine: true}
	if s.Samples > 1 {
		frame.Samples = s.Samples
	}
	if err := r.Draw(frame); err != nil {
		return Picture{}, err
	}
	picture := Picture{Size: s.Size()}
	if s.Linear {
		picture.Radiance = r.ReadLinear()
	} else {
		picture.Screen = new(image.RGBA)
		r.Read(picture.Screen)
	}
	return picture, nil
}

// Trace takes the shot with the ray tracer. It calls progress, from any goroutine, for each row.
func (s Shot) Trace(ctx context.Context, progress func()) (Picture, error) {
	picture, scenes, projection := Picture{Size: s.Size()}, s.scenes(), s.Views[0].Screen.Projection
	develop := func(_ int, c spectrum.RGB) spectrum.RGB { return c }
	if s.Linear {
		picture.Radiance = make([]float32, 3*picture.Size.X*picture.Size.Y)
	} else {
		picture.Screen = image.NewRGBA(image.Rectangle{Max: picture.Size})
		exposures := make([]float64, len(scenes))
		for i, sc := range scenes {
			exposures[i] = sc.Images(func(int, *scene.Image) {})
		}
		if projection != scene.Flat {
			exposures = slices.Repeat([]float64{scene.Exposure(scenes...)}, len(scenes))
		}
		develop = func(i int, c spectrum.RGB) spectrum.RGB { return spectrum.Tone(c.Scale(exposures[i])) }
	}
	traced := picture.Size
	if projection == scene.Anaglyph {
		traced = scene.Row(s.Views...)
	}
	return picture, trace.Picture(ctx, scenes, traced, s.Samples, develop, func(y int, row []spectrum.RGB) {
		for x := range picture.Size.X {
			picture.set(x, y, row[x], row[x+traced.X-picture.Size.X], projection == scene.Anaglyph)
		}
		progress()
	})
}

// set gives a pixel the right eye's colour, and for an anaglyph, the left's brightness as its red.
func (p Picture) set(x, y int, left, right spectrum.RGB, anaglyph bool) {
	red := func(r, g, b float64) float64 {
		return r*scene.AnaglyphRed.R + g*scene.AnaglyphRed.G + b*scene.AnaglyphRed.B
	}
	if p.Screen == nil {
		if anaglyph {
			right.R = red(left.R, left.G, left.B)
		}
		copy(p.Radiance[3*(y*p.Size.X+x):], []float32{float32(right.R), float32(right.G), float32(right.B)})
		return
	}
	c := right.Screen()
	if anaglyph {
		l := left.Screen()
		c.R = uint8(red(float64(l.R), float64(l.G), float64(l.B)) + 0.5)
	}
	p.Screen.SetRGBA(x, y, c)
}

// IsLinear tells by its name whether a file is to hold radiance.
func IsLinear(path string) (bool, error) {
	switch ending(path) {
	case ".png":
		return false, nil
	case ".pfm":
		return true, nil
	}
	return false, fmt.Errorf("%q must end in .png, or in .pfm for linear radiance", path)
}

// Save writes a PNG file, or for radiance a PFM file.
func (p Picture) Save(path string) error {
	var file bytes.Buffer
	if err := p.encode(&file, png.DefaultCompression); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}

func (p Picture) encode(to io.Writer, compression png.CompressionLevel) error {
	if p.Screen != nil {
		return (&png.Encoder{CompressionLevel: compression}).Encode(to, p.Screen)
	}
	out := bufio.NewWriter(to)
	fmt.Fprintf(out, "PF\n%d %d\n-1.0\n", p.Size.X, p.Size.Y) // little-endian, from the bottom row up
	for y := p.Size.Y - 1; y >= 0; y-- {
		for _, x := range p.Radiance[3*y*p.Size.X:][:3*p.Size.X] {
			_, _ = out.Write(binary.LittleEndian.AppendUint32(out.AvailableBuffer(), math.Float32bits(x))) // Flush reports it
		}
	}
	return out.Flush()
}
