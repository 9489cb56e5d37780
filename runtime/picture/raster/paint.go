package raster

import (
	"math"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A figure is the image, or the sky, that a collector is at work on.
type figure struct {
	image             *tessellate.Image // nil for the sky
	key               batchKey
	vertex            [geometry + 7]vec4
	rate              scene.RayScalar
	light, other      *spectrum.Spectrum // other is the ink's or the horizon's, if there is one
	gain, pictureGain float64
	slab              *batch // its own, if it is one
	lit               bool
	mean              float64 // shade, with no lamp
	list              float32
}

// paint adds one patch of the figure. It halves a large one until cubics give its colours.
func (c *collector) paint(corners []scene.Point) {
	const smallest = 3000 // pixels; below it, fetching is cheaper than more triangles
	if !c.byCurves(corners) {
		if tessellate.Area(corners) > smallest {
			tessellate.Halves(corners, c.paint)
			return
		}
		c.byRows(false, false)
	}
	c.patch(corners)
}

// byCurves fits the figure's colours over a patch, if that can be done.
func (c *collector) byCurves(corners []scene.Point) bool {
	const widest = 1.25 // of the Doppler factors: beyond it a line could fall between two samples
	f := &c.figure
	lo, hi := tessellate.DopplerRange(c.optics, f.rate, corners)
	if !(lo > 0 && hi <= widest*lo) {
		return false
	}
	middle, half := (lo+hi)/2, (hi-lo)/2+1e-4*lo
	f.key.colouring, f.vertex[geometry] = curve, vec4{float32(middle), float32(1 / half)}
	if lo == hi { // the shader's factor may be any, where effects are off
		f.vertex[geometry][1] = 0
	}
	span := &c.span
	*span = fitting{c.optics, middle, half, 0}
	if f.other != nil && !span.fit(f.other, f.gain, f.vertex[geometry+4:]) {
		return false
	} else if !f.key.picture {
		return span.fit(f.light, f.gain, f.vertex[geometry+1:])
	}
	return c.pictureCurves()
}

// bySunCurves fits, over all of a plain image, its colours in daylight and under a sun whose light is not that.
func (c *collector) bySunCurves(im *tessellate.Image) bool {
	f := &c.figure
	sun, first, ok := c.lighter.Sunlight()
	if !ok || f.key.decor || !c.byCurves(corners(im.Box, &c.box)) {
		return false
	}
	first, _ = c.optics.Shift(first)
	return c.span.fitColours(func(d float64) spectrum.RGB {
		second, radiance := c.optics.Shift(d)
		return f.light.Under(sun, first, second).Scale(radiance * f.gain)
	}, f.vertex[geometry+4:])
}

// primaries are the paints of a picture's red, green and blue.
var primaries = [3]spectrum.Spectrum{
	spectrum.NewPaint(spectrum.RGB{R: 1}, 0, 0), spectrum.NewPaint(spectrum.RGB{G: 1}, 0, 0), spectrum.NewPaint(spectrum.RGB{B: 1}, 0, 0),
}

// pictureCurves fits the figure's infrared and ultraviolet, and lists the curves of the primaries.
func (c *collector) pictureCurves() bool {
	const dark = 0.1 // a primary that has gone out of sight is held to the error of a grey this dark
	f, span, gain := &c.figure, &c.span, c.figure.gain*c.figure.pictureGain
	unseen, grey := *f.light, spectrum.NewPaint(spectrum.RGB{R: dark, G: dark, B: dark}.Scale(f.pictureGain), f.light.Bands[3], f.light.Bands[4])
	unseen.Bands[0], unseen.Bands[1], unseen.Bands[2] = 0, 0, 0
	span.floor = f.gain * c.optics.Seen(&grey, span.middle).Peak()
	var curves [9]vec4
	for i := range primaries {
		if !span.fit(&primaries[i], gain, curves[3*i:]) {
			return false
		}
	}
	f.vertex[geometry][2], f.vertex[geometry][3] = float32(len(c.lighter.Records)), packSize(f.key.pictureImage.Rect.Size())
	c.lighter.Records = append(c.lighter.Records, curves[:]...)
	return span.fit(&unseen, f.gain, f.vertex[geometry+1:])
}

// A fitting is a range of Doppler factors.
type fitting struct {
	*scene.Optics
	middle, half float64
	floor        float64 // no colour counts as dimmer
}

const (
	nodes = 6
	// fitError is how far a cubic may stray, as a share of the dimmest colour's brightest component.
	fitError = 0.005
)

// chebyshev is each polynomial at each node.
var chebyshev = func() (table [nodes][nodes]float64) {
	for degree := range nodes {
		for node := range nodes {
			table[degree][node] = math.Cos(float64(degree) * math.Pi * (float64(node) + 0.5) / nodes)
		}
	}
	return table
}()

func (f *fitting) fit(s *spectrum.Spectrum, gain float64, into []vec4) bool {
	return f.fitColours(func(d float64) spectrum.RGB { return f.Seen(s, d).Scale(gain) }, into)
}

// fitColours finds a Chebyshev series. The two terms that the cubic leaves out tell its error.
func (f *fitting) fitColours(at func(doppler float64) spectrum.RGB, into []vec4) bool {
	var terms [nodes]spectrum.RGB
	dimmest := math.Inf(1)
	for node := range nodes {
		colour := at(f.middle + f.half*chebyshev[1][node]).Scale(2.0 / nodes)
		dimmest = min(dimmest, colour.Peak()*nodes/2)
		for degree := range terms {
			terms[degree] = terms[degree].Plus(chebyshev[degree][node], colour)
		}
	}
	one := func(t0, t1, t2, t3, t4, t5 float64) (vec4, bool) {
		return vec4{float32(t0/2 - t2), float32(t1 - 3*t3), float32(2 * t2), float32(4 * t3)}, math.Abs(t4)+math.Abs(t5) <= fitError*max(dimmest, f.floor)
	}
	var ok [3]bool
	into[0], ok[0] = one(terms[0].R, terms[1].R, terms[2].R, terms[3].R, terms[4].R, terms[5].R)
	into[1], ok[1] = one(terms[0].G, terms[1].G, terms[2].G, terms[3].G, terms[4].G, terms[5].G)
	into[2], ok[2] = one(terms[0].B, terms[1].B, terms[2].B, terms[3].B, terms[4].B, terms[5].B)
	return ok == [3]bool{true, true, true}
}

// byRows gives the figure's colours from the tables, which holds for any Doppler factor. Paint that reflects
// ambient light, or that of lamps wavelength by wavelength, is left as its bands.
func (c *collector) byRows(reflects, spectral bool) {
	f := &c.figure
	into, light := f.vertex[geometry:], *f.light
	f.key.colouring, f.key.visibleBands = byRow, f.key.picture // while the rest of its light has rows
	into[1], into[2], into[3], into[4] = noRow, vec4{}, vec4{}, vec4{}
	if f.key.picture {
		f.key.colouring, into[4][2] = mixed, float32(f.gain*f.pictureGain)
		light.Bands[0], light.Bands[1], light.Bands[2] = 0, 0, 0
	}
	for i, s := range [2]*spectrum.Spectrum{&light, f.other} {
		if s == nil {
			continue
		}
		ok := false
		if into[i] = noRow; (!reflects && !spectral) || s.Kind != spectrum.Paint {
			into[i], ok = c.tables.find(s, f.gain)
		}
		if !ok {
			f.key.colouring, f.key.visibleBands, into[4][i] = mixed, false, float32(f.gain*s.Bands[4])
			for band := range 4 {
				into[2+i][band] = float32(f.gain * s.Bands[band])
			}
		}
	}
	if reflects && f.key.colouring == mixed {
		f.key.colouring = reflecting
	}
}
