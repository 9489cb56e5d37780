package raster

import (
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

const (
	// preciseGamma is the relative γ beyond which a ray needs all its digits.
	preciseGamma = 30
	// largestLitSquare is the side, in pixels, up to which a lit image is drawn whole, as a square. A larger one is
	// worth cutting into polygons that have few casters each.
	largestLitSquare = 12
	// smallestHalved is the area, in pixels, below which fetching a polygon's colours is cheaper than more triangles.
	smallestHalved = 3000

	cacheLine = 64 // bytes
)

// A collector turns one goroutine's images into patches: records, and batches of vertices that point at them. It treats
// every primitive alike.
type collector struct {
	pane     *pane
	lighter  shadow.Lighter // its Records are the collector's too
	colourer colourer
	batches  batchSet
	subject  subject
	patchKey batchKey       // of the patch that is being added
	box      [4]scene.Point // the corners of the last box
	ground   ground
	normals  []scene.Vec3            // scratch space
	halves   [][2]tessellate.Polygon // a stack, for eachHalf

	_ [cacheLine]byte // keeps two goroutines' collectors apart
}

// A subject is the image, or the sky, that a collector is at work on.
type subject struct {
	image *tessellate.Image // nil for the sky
	key   batchKey          // but for what its patches' colours and lamps add
	lit   bool              // by lamps, or by a daylight that the shader must apply

	record     layout.Image
	meanShade  float64 // with no lamp
	shadeSwing float64
	path       int // the address of its time slice or lensed rays
	surface    int // and that of its layout.Surface
}

func (c *collector) reset(p *pane, table *colourTable) {
	c.pane = p
	c.lighter.Reset(&p.lighting)
	c.colourer = colourer{optics: &p.scene.Optics, table: table, records: c.records()}
	c.batches.reset()
	c.ground = ground{}
}

func (c *collector) records() *layout.Records { return &c.lighter.Records }

// addImage adds the patches of one image.
func (c *collector) addImage(im *tessellate.Image) {
	c.describe(im)
	if len(im.Polygons.Ends) > 0 {
		c.noteGround(im)
	}
	colours := &c.colourer

	takesLight := c.pane.scene.IsLit(im.Material)
	c.subject.lit = takesLight && im.Lensed == nil
	spectral := c.subject.lit && c.lighter.Begin(im)
	c.setShade(takesLight && !spectral && !im.Material.Glows())
	c.writeRecords(im)

	isEven := im.Even && im.Material.Decor == nil
	switch {
	case spectral && c.takeSun():
		c.addInSun(im)
		return
	case im.Lensed != nil:
		colours.useTable(false)
	case im.Reflects:
		colours.useTableInAmbientLight(im.Motion)
	case spectral:
		colours.useTable(true)
	case im.TimeSlice != nil:
		c.colourTimeSlice(im)
	case isEven && c.subject.lit:
		colours.useLineAsCurves(im)
	case isEven:
		colours.useLine(im)
	case len(im.Polygons.Ends) > 0:
		im.Polygons.All(c.colourAndAddPolygon)
		return
	default:
		c.colourBox(im.Box)
	}
	c.addWhole(im)
}

// describe makes an image the subject, with the features and the light that it has whatever the lamps.
func (c *collector) describe(im *tessellate.Image) {
	steady := im.TimeSlice == nil && im.Lensed == nil
	needed := c.pane.features |
		preciseRays.when(im.Rate.Excess > preciseGamma) |
		round.when(steady && im.Solid.IsRound()) |
		model.when(im.Solid.Mesh != nil) |
		timeSlice.when(im.TimeSlice != nil) |
		bentLight.when(im.TimeSlice != nil && im.TimeSlice.HasLight) |
		cones.when(im.TimeSlice != nil && im.TimeSlice.Cones.Exist()) |
		lensing.when(im.Lensed != nil)

	c.subject.image = im
	c.subject.key = batchKey{program: programKey{job: solidJob, primitive: im.Solid.Primitive, features: needed}}
	c.colourer.material = material{rate: im.Rate, own: &im.Material.Light, gain: im.Solid.Tone}
	if decor := im.Material.Decor; decor != nil {
		c.describeDecor(decor)
	}
}

func (c *collector) describeDecor(decor *surface.Decor) {
	hasInk := decor.Pattern != surface.Plain || decor.Stencil != nil

	key := &c.subject.key
	key.stencil = decor.Stencil
	key.picture = decor.Picture
	key.program.pattern = decor.Pattern
	key.program.features |= secondSpectrum.when(hasInk) |
		stencil.when(decor.Stencil != nil) |
		picture.when(decor.Picture != nil) |
		sharp.when(c.pane.sharp)

	light := &c.colourer.material
	light.hasPicture = decor.Picture != nil
	light.pictureGain = decor.Brightness
	if hasInk {
		light.second = &decor.Ink
	}
}

// setShade gives the subject its shade. That is scaled by the level's daylight, unless the shader must apply that.
func (c *collector) setShade(withDaylight bool) {
	s := &c.subject
	s.meanShade, s.shadeSwing = surface.ShadeMean, surface.ShadeSwing
	if s.image.Material.Unlit {
		s.meanShade, s.shadeSwing = 1, 0
	}
	if withDaylight {
		daylight := c.pane.scene.World.Level.Daylight
		s.meanShade *= daylight
		s.shadeSwing *= daylight
	}
	setVec3(&s.record.Shade.Swing, s.image.ShadeTowards.Scale(s.shadeSwing))
}

// writeRecords makes those that all the patches of an image share.
func (c *collector) writeRecords(im *tessellate.Image) {
	s := &c.subject
	setExtent(&s.record.Extent, im)
	setPose(&s.record.Pose, &im.Pose, im.Depth)

	records := c.records()
	if im.Material.Decor != nil || im.Solid.Mesh != nil {
		s.surface = layout.Append(records, new(surfaceRecord(im, c.pane.scene.World.Meshes)))
	}
	if im.Lensed != nil {
		s.path = len(*records)
		*records = append(*records, im.Lensed.Records...)
	} else if im.TimeSlice != nil {
		s.path = appendTimeSlice(records, im, s.shadeSwing)
	}
}

func (c *collector) colourBox(box scene.PixelBox) {
	if !c.colourer.tryCurves(c.corners(box)) {
		c.colourer.useTable(false)
	}
}

// colourTimeSlice leaves a picture to the table, since its curves would leave llvmpipe no room to pass on the slice.
func (c *collector) colourTimeSlice(im *tessellate.Image) {
	colours := &c.colourer
	least, most := tessellate.SlicedDopplerRange(colours.optics, im, c.corners(im.Box))
	if colours.material.hasPicture || !colours.tryCurvesBetween(least, most) {
		colours.useTable(false)
	}
}

// colourAndAddPolygon adds one polygon of the subject. It halves a large one until cubics give its colours.
func (c *collector) colourAndAddPolygon(corners []scene.Point) {
	if !c.colourer.tryCurves(corners) {
		if tessellate.Area(corners) > float64(c.pane.grain().Area(smallestHalved)) {
			c.eachHalf(corners, c.colourAndAddPolygon)
			return
		}
		c.colourer.useTable(false)
	}
	c.addPolygon(corners)
}

// eachHalf visits the halves of a polygon. They are kept in the collector, or each would be garbage.
func (c *collector) eachHalf(corners []scene.Point, visit func([]scene.Point)) {
	depth := len(c.halves)
	c.halves = append(c.halves, tessellate.Halves(corners))
	for i := range c.halves[depth] {
		if half := &c.halves[depth][i]; !half.Empty() {
			visit(half.Corners())
		}
	}
	c.halves = c.halves[:depth]
}

// addWhole adds an image whose colours hold all over it.
func (c *collector) addWhole(im *tessellate.Image) {
	switch {
	case len(im.Polygons.Ends) > 0:
		im.Polygons.All(c.addPolygon)
	case !c.subject.lit:
		c.addSquare(im.Box, shadow.Lit{})
	case im.Box.Side() > c.pane.grain().Side(largestLitSquare):
		c.addPolygon(c.corners(im.Box))
	default:
		c.addSquare(im.Box, c.lighter.Whole())
	}
}

// addPolygon adds a polygon of the subject, whose colours are set. If it is lit, the lighter cuts it into parts.
func (c *collector) addPolygon(corners []scene.Point) {
	if c.subject.image == nil {
		c.addSkyPolygon(corners)
		return
	}
	if !c.subject.lit {
		c.addPart(corners, shadow.Lit{})
		return
	}
	c.setPatchKey(shadow.Lit{Needs: c.lighter.Needs()})
	c.lighter.Split(corners, nearCasterRoom(&c.patchKey.program), c.addPart)
}

func (c *collector) addPart(corners []scene.Point, lit shadow.Lit) {
	c.setPatchKey(lit)
	if c.magnifiesPicture(corners) { // it has no use for the picture's smaller levels
		c.patchKey.program.features |= sharp
	}
	address := c.writePatch(lit)
	c.batches.find(&c.patchKey).addPolygon(c.pane.area, corners, address)
}

func (c *collector) addSquare(box scene.PixelBox, lit shadow.Lit) {
	c.setPatchKey(lit)
	address := c.writePatch(lit)
	c.batches.find(&c.patchKey).addSquare(c.pane.area, box, address)
}

// magnifiesPicture tells whether the subject is a picture with no ink, of which each pixel in a polygon shows no more
// than one texel.
func (c *collector) magnifiesPicture(corners []scene.Point) bool {
	s := &c.subject
	if s.image == nil || s.key.picture == nil || s.key.program.features.has(secondSpectrum) {
		return false
	}
	return tessellate.Magnifies(&c.pane.scene.Optics, s.image, corners, s.key.picture.Rect.Size())
}

// setPatchKey adds to the subject's key what its present colours and a patch's light need.
func (c *collector) setPatchKey(lit shadow.Lit) {
	c.patchKey = c.subject.key
	program := &c.patchKey.program
	program.colourMethod = c.colourer.method
	program.nearCasters = uint8(lit.NearCasters)
	program.features |= c.colourer.features | lampFeatures(lit.Needs)

	// Lines and curves are fitted with effects off already, and llvmpipe is spared a program.
	if program.colourMethod >= byRows || program.features.hasAny(lamps|disc) {
		program.features |= c.pane.effectsOff
	}
}

// writePatch writes the records of one patch of the subject, and returns their address.
func (c *collector) writePatch(lit shadow.Lit) (address int) {
	s := &c.subject
	key := &c.patchKey.program
	records := c.records()
	address = len(*records)

	head := layout.Add[layout.Patch](records)
	head.Features = key.testedFeatures()
	head.Primitive = layout.Int(key.primitive)
	head.ColourMethod = layout.Int(key.colourMethod)

	// An offset to a record that the patch does not have is never followed.
	head.Lamps = layout.Int(lit.List - address)
	head.Path = layout.Int(s.path - address)
	head.MoreCurves = layout.Int(c.colourer.moreCurves - address)
	head.Surface = layout.Int(s.surface - address)

	record := layout.Add[layout.Image](records)
	*record = s.record
	record.Shade.Mean = float32(s.meanShade + lit.Even)
	c.colourer.appendTo(records)
	return address
}

// testedFeatures are a key's as a card's shader reads them. It has no near casters, and takes them in its loop.
func (k *programKey) testedFeatures() layout.Features {
	return layout.NewFeatures(uint64(k.features | casters.when(k.nearCasters > 0)))
}

// corners is a box as a polygon. It is good until the next call.
func (c *collector) corners(box scene.PixelBox) []scene.Point {
	c.box = box.Corners()
	return c.box[:]
}
