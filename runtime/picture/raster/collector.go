package raster

import (
	"image"
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A collector turns one goroutine's images into batches.
type collector struct {
	tables *tables
	optics *scene.Optics
	scene  *scene.Scene
	figure figure
	span   fitting // of the last curves
	box    [4]scene.Point
	origin image.Point // of the pane
	size   image.Point

	plain       [reflecting + 1][shape.Primitives]*batch // by colouring and primitive: nearly all
	byKey       map[batchKey]*batch
	batches     []*batch
	slabs       []*batch // one for each image
	inSlabs     int
	lighter     shadow.Lighter
	firstRecord int      // among the pane's
	_           [64]byte // keeps two goroutines' collectors out of one cache line
}

func (c *collector) reset(tables *tables, p *pane) {
	idle := 0
	for _, b := range c.batches {
		if len(b.points)+len(b.corners) == 0 {
			idle++
		}
		b.reset()
	}
	if c.byKey == nil || idle > 256 {
		*c = collector{byKey: map[batchKey]*batch{}}
	}
	c.tables, c.optics, c.origin, c.size, c.inSlabs = tables, &p.scene.Optics, p.place.Min, p.place.Size(), 0
	c.scene = p.scene
	c.lighter.Reset(&p.lighting)
}

func (c *collector) batch(key batchKey) *batch {
	if key.slab {
		if c.inSlabs++; c.inSlabs > len(c.slabs) {
			c.slabs = append(c.slabs, &batch{firstRecord: &c.firstRecord})
		}
		b := c.slabs[c.inSlabs-1]
		b.reset()
		b.batchKey = key
		return b
	}
	plain := key.job == images && !key.decor && !key.keen && key.needs == 0 && key.mesh == nil && !key.lensed && key.round == (key.primitive == shape.Sphere || key.primitive == shape.Cylinder)
	if b := c.plain[key.colouring][key.primitive]; plain && b != nil {
		return b
	}
	b := c.byKey[key]
	if b == nil {
		b = &batch{batchKey: key, firstRecord: &c.firstRecord}
		c.byKey[key], c.batches = b, append(c.batches, b)
	}
	if plain {
		c.plain[key.colouring][key.primitive] = b
	}
	return b
}

// keenGamma is the relative γ beyond which a ray needs all its digits.
const keenGamma = 30

// smallestLit is the side up to which a lit image is drawn as a square, whose shader has no near casters.
const smallestLit = 12

func (c *collector) add(im *tessellate.Image) {
	m, half := im.Material, im.Solid.Half
	largest := max(half.X, half.Y, half.Z)
	mean, swing, cell := surface.ShadeMean, surface.ShadeSwing, 1.0
	if m.Unlit {
		mean, swing = 1, 0
	}
	f := &c.figure
	f.key = batchKey{variant: variant{primitive: im.Solid.Primitive, keen: im.Rate.Excess > keenGamma}, mesh: im.Solid.Mesh}
	f.key.round = im.TimeSlice == nil && im.Lensed == nil && im.Solid.IsRound()
	f.image, f.rate, f.light, f.other, f.gain = im, im.Rate, &m.Light, nil, im.Solid.Tone
	if d := m.Decor; d != nil {
		f.key.decor, f.key.pattern, f.key.stencil, f.key.picture, cell = true, d.Pattern, d.Stencil != nil, d.Picture != nil, d.Cell
		f.key.stencilImage, f.key.pictureImage, f.key.fit, f.key.cells, f.other, f.pictureGain = d.Stencil, d.Picture, d.Fit, d.Cells, &d.Ink, d.Brightness
		if !f.key.inked() {
			f.other = nil
		}
	}
	takes := c.scene.IsLit(m)
	f.lit, f.slab = takes && im.Lensed == nil, nil
	spectral := f.lit && c.lighter.Begin(im)
	sunCurves := spectral && c.bySunCurves(im)
	if sunCurves {
		spectral = false
		c.lighter.UseSunCurve()
	}
	if takes && !spectral && !m.Glows() {
		mean, swing = mean*c.scene.World.Level.Daylight, swing*c.scene.World.Level.Daylight
	}
	f.mean = mean
	packPose(f.vertex[1:], &im.Pose, im.Depth)
	f.vertex[6], f.vertex[7] = pack(im.Bright.Scale(swing), mean), pack(half.Scale(1/largest), largest/cell)
	switch {
	case sunCurves:
	case im.Lensed != nil:
		f.key.lensed, f.list = true, float32(len(c.lighter.Records))
		c.lighter.Records = append(c.lighter.Records, im.Lensed.Records...)
		c.byRows(false, false)
	case im.TimeSlice != nil || im.Reflects || spectral:
		f.key.slab, f.vertex[geometry+5] = im.TimeSlice != nil, pack(im.Motion, 0)
		f.key.bent = f.key.slab && im.TimeSlice.Bent
		if c.byRows(im.Reflects, spectral); f.key.slab {
			f.slab = c.batch(f.key)
			f.slab.uniforms.fill(im, largest, swing)
		}
	case im.Even && m.Decor == nil && f.lit: // as a curve, so that there are half as many shaders to compile
		f.key.colouring, f.vertex[geometry] = curve, vec4{float32(im.Doppler), 1}
		f.vertex[geometry+1], f.vertex[geometry+2], f.vertex[geometry+3] = line(im.Colour.R, im.Slope.R), line(im.Colour.G, im.Slope.G), line(im.Colour.B, im.Slope.B)
	case im.Even && m.Decor == nil:
		f.vertex[geometry], f.vertex[geometry+1] = packColour(im.Colour, im.Doppler), packColour(im.Slope, 0)
	case len(im.Polygons.Ends) > 0:
		im.Polygons.All(c.paint)
		return
	default:
		if !c.byCurves(corners(im.Box, &c.box)) {
			c.byRows(false, false)
		}
	}
	switch {
	case len(im.Polygons.Ends) > 0:
		im.Polygons.All(c.patch)
	case f.lit && im.Box.Side() > smallestLit:
		c.patch(corners(im.Box, &c.box))
	case f.lit:
		c.square(c.litBatch(c.lighter.Whole()), im.Box)
	default:
		c.square(c.figureBatch(), im.Box)
	}
}

func corners(b scene.PixelBox, into *[4]scene.Point) []scene.Point {
	left, top, right, bottom := float64(b.Left), float64(b.Top), float64(b.Right+1), float64(b.Bottom+1)
	*into = [4]scene.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	return into[:]
}

func (c *collector) figureBatch() *batch {
	if c.figure.slab != nil {
		return c.figure.slab
	}
	return c.batch(c.figure.key)
}

// litBatch readies the figure for one part's light. A slab has one batch, which must do all that any part needs.
func (c *collector) litBatch(lit shadow.Lit) *batch {
	f := &c.figure
	lit.Needs += nearCaster * shadow.Needs(lit.NearCasters)
	if f.key.needs, f.list, f.vertex[6][3] = lit.Needs, float32(lit.List), float32(f.mean+lit.Even); f.slab != nil {
		f.slab.needs |= lit.Needs
	}
	return c.figureBatch()
}

// patch adds a polygon of the figure, whose colours are set.
func (c *collector) patch(corners []scene.Point) {
	if c.figure.lit {
		c.figure.key.needs = c.lighter.Needs()
		c.lighter.Split(corners, c.figure.key.room(), func(part []scene.Point, lit shadow.Lit) {
			c.focus(part)
			c.polygon(c.litBatch(lit), part)
		})
	} else {
		c.focus(corners)
		c.polygon(c.figureBatch(), corners)
	}
}

// focus spares a part of the figure its picture's smaller levels, if it has no use for them.
func (c *collector) focus(part []scene.Point) {
	if f := &c.figure; f.key.picture && !f.key.inked() && f.image != nil {
		f.key.sharp = tessellate.Magnifies(c.optics, f.image, part, f.key.pictureImage.Rect.Size())
	}
}

// square adds a point that covers a box. A point whose centre is off the picture is dropped, so it moves inwards.
func (c *collector) square(b *batch, box scene.PixelBox) {
	side := box.Side()
	centre := func(first, last, size int) float32 {
		// A software rasteriser shades blocks of 4 by 4, so what is to spare goes into one that is shaded anyway.
		first = min(max(first&^3, last+1-side), size-side)
		return min(max(float32(first)+float32(side)/2, 0.5), float32(size)-0.5)
	}
	v := c.figure.vertex[:b.attributes()]
	v[0] = vec4{float32(c.origin.X) + centre(box.Left, box.Right, c.size.X), float32(c.origin.Y) + centre(box.Top, box.Bottom, c.size.Y), float32(side), c.figure.list}
	b.points = append(b.points, v...)
}

// polygon adds a fan. Only its first vertex needs more than a place.
func (c *collector) polygon(b *batch, corners []scene.Point) {
	attributes := b.attributes()
	first := uint32(len(b.corners) / attributes)
	v := grow(&b.corners, attributes*len(corners))
	copy(v, c.figure.vertex[:attributes])
	for i, p := range corners {
		v[i*attributes] = vec4{float32(float64(c.origin.X) + p.X), float32(float64(c.origin.Y) + p.Y), 0, c.figure.list}
		if i >= 2 {
			b.indexes = append(b.indexes, first, first+uint32(i)-1, first+uint32(i))
		}
	}
}

func (c *collector) addSky(s *scene.Scene) {
	f := &c.figure
	f.vertex[6], f.lit, f.slab, f.image = vec4{3: 1}, false, nil, nil // no shade
	starBatch := c.batch(batchKey{variant: variant{job: stars}})
	s.Stars(func(star *surface.Star, x, y, d, share float64) {
		left, top := int(math.Floor(x))-1, int(math.Floor(y))-1
		f.vertex[5] = vec4{float32(float64(c.origin.X) + x), float32(y)}
		f.vertex[geometry] = packColour(s.Seen(&star.Light, d).Scale(share), 0)
		c.square(starBatch, scene.PixelBox{Left: left, Top: top, Right: left + 2, Bottom: top + 2})
	})
	if s.Sky.IsBlack() && s.Lens == nil {
		return
	}
	f.key = batchKey{variant: variant{job: sky, decor: s.Sky.Horizon != nil, picture: s.Sky.Panorama != nil}, pictureImage: s.Sky.Panorama}
	f.rate, f.light, f.other, f.gain, f.pictureGain = s.SkyRate(), &s.Sky.Light, s.Sky.Horizon, 1, 1
	f.key.keen = f.rate.Excess > keenGamma
	packPose(f.vertex[1:], &scene.Pose{X: s.Light.X.S, Y: s.Light.Y.S, One: s.Light.One.S, Excess: s.Light.Excess.S, Rate: f.rate}, 0)
	if s.Lens != nil {
		f.key.lensed, f.key.disc, f.key.falseColours = true, s.World.Disc != nil, s.FalseColour
		packPose(f.vertex[1:], new(s.Lens.Pose()), 0)
	}
	width, height := float64(c.size.X), float64(c.size.Y)
	c.paint([]scene.Point{{}, {X: width}, {X: width, Y: height}, {Y: height}})
}
