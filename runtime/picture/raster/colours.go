package raster

import (
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A colourMethod is how a shader finds a colour from a Doppler factor. Each costs more than the one before, and holds
// more widely. On llvmpipe one fetch costs as much as all the rest of a pixel.
type colourMethod uint8

const (
	byLine   colourMethod = iota // a straight line, for a small solid
	byCurves                     // cubics that are fitted to the patch
	byRows                       // a fetch from the colour table for each spectrum
	byBands                      // and more for the bands of a paint that has no row, or that a picture gives
)

// A material is the light of the solid, or of the sky, that is being collected.
type material struct {
	rate        scene.RayScalar    // of its clock, which gives its Doppler factors
	own         *spectrum.Spectrum // with a picture, only its infrared and ultraviolet count
	second      *spectrum.Spectrum // the ink's or the horizon's, or nil
	gain        float64
	hasPicture  bool
	pictureGain float64

	// sun is set if one sun lights it, whose light is not daylight where it falls, with this Doppler factor.
	sun        *spectrum.Spectrum
	sunDoppler float64
}

// A colouring is the colours of one patch. Only the records of its method are filled.
type colouring struct {
	method   colourMethod
	features features

	line layout.ColourLine

	curveRange      layout.CurveRange
	own, second     layout.Curves
	hasSecondCurves bool
	moreCurves      int // the address, among the collector's records, of those for a picture or for sunlight

	rows  layout.ColourRows
	bands layout.ColourBands
}

// appendTo writes the records that follow a patch's Image.
func (c *colouring) appendTo(records *layout.Records) {
	switch c.method {
	case byLine:
		*layout.Add[layout.ColourLine](records) = c.line
	case byCurves:
		layout.Append(records, &c.curveRange)
		layout.Append(records, &c.own)
		if c.hasSecondCurves {
			layout.Append(records, &c.second)
		}
	case byRows:
		layout.Append(records, &c.rows)
	case byBands:
		layout.Append(records, &c.rows)
		layout.Append(records, &c.bands)
	}
}

// A colourer finds the colouring of patches of one material.
type colourer struct {
	optics  *scene.Optics
	table   *colourTable
	records *layout.Records

	material material
	colouring
	fitter curveFitter // of the last curves
}

func (c *colourer) start(method colourMethod) {
	c.method = method
	c.features = 0
	c.hasSecondCurves = false
}

// useLine is for an image whose colour is even.
func (c *colourer) useLine(im *tessellate.Image) {
	c.start(byLine)
	c.line = layout.ColourLine{
		Colour:  layout.Colour(im.Colour),
		Doppler: float32(im.Doppler),
		Slope:   layout.Colour(im.Slope),
	}
}

// useLineAsCurves is the same for an image that is lit, so that llvmpipe has half as many programs to compile.
func (c *colourer) useLineAsCurves(im *tessellate.Image) {
	c.start(byCurves)
	c.curveRange = layout.CurveRange{Middle: float32(im.Doppler), PerHalfWidth: 1}
	c.own = layout.Curves{
		Red:   layout.NewVec4(im.Colour.R, im.Slope.R, 0, 0),
		Green: layout.NewVec4(im.Colour.G, im.Slope.G, 0, 0),
		Blue:  layout.NewVec4(im.Colour.B, im.Slope.B, 0, 0),
	}
}

// tryCurves fits the material's colours over a polygon, and reports whether that could be done.
func (c *colourer) tryCurves(corners []scene.Point) bool {
	return c.tryCurvesBetween(tessellate.DopplerRange(c.optics, c.material.rate, corners))
}

// tryCurvesBetween is tryCurves for a range of Doppler factors.
func (c *colourer) tryCurvesBetween(least, most float64) bool {
	m := &c.material
	fitter, ok := newCurveFitter(least, most)
	if !ok {
		return false
	}

	c.start(byCurves)
	c.fitter = fitter
	c.curveRange = layout.CurveRange{Middle: float32(fitter.middle), PerHalfWidth: float32(1 / fitter.halfWidth)}
	if least == most { // where effects are off, the shader's factor may be any
		c.curveRange.PerHalfWidth = 0
	}

	c.hasSecondCurves = m.second != nil
	if m.second != nil && !c.fit(m.second, m.gain, &c.second) {
		return false
	}
	if m.hasPicture {
		return c.tryPictureCurves()
	}
	return c.fit(m.own, m.gain, &c.own)
}

func (c *colourer) fit(s *spectrum.Spectrum, gain float64, into *layout.Curves) bool {
	return c.fitter.fit(func(doppler float64) spectrum.RGB { return c.optics.Seen(s, doppler).Scale(gain) }, into)
}

// The bands of paint that are not visible.
const infraredBand, ultravioletBand = 3, 4

// invisiblePart is a paint's infrared and ultraviolet, which is what a picture leaves of it.
func invisiblePart(paint *spectrum.Spectrum) spectrum.Spectrum {
	part := *paint
	clear(part.Bands[:infraredBand])
	return part
}

// tryPictureCurves fits the picture's three primaries, and the rest of the material's own light.
func (c *colourer) tryPictureCurves() bool {
	const dark = 0.1 // a primary that has gone out of sight is held to the error of a grey this dark

	m := &c.material
	darkGrey := spectrum.RGB{R: dark, G: dark, B: dark}.Scale(m.pictureGain)
	darkPaint := m.own.Recoloured(darkGrey)
	c.fitter.floor = m.gain * c.optics.Seen(&darkPaint, c.fitter.middle).Peak()

	var primaries layout.PictureCurves
	gain := m.gain * m.pictureGain
	invisible := invisiblePart(m.own)
	black := spectrum.Spectrum{Overtones: m.own.Overtones}
	redPaint := black.Recoloured(spectrum.RGB{R: 1})
	greenPaint := black.Recoloured(spectrum.RGB{G: 1})
	bluePaint := black.Recoloured(spectrum.RGB{B: 1})
	fits := c.fit(&redPaint, gain, &primaries.Red) &&
		c.fit(&greenPaint, gain, &primaries.Green) &&
		c.fit(&bluePaint, gain, &primaries.Blue) &&
		c.fit(&invisible, m.gain, &c.own)
	if fits {
		c.moreCurves = layout.Append(c.records, &primaries)
	}
	return fits
}

// trySunCurves fits the colours of paint and ink over a polygon twice: in daylight, and under the material's sun.
func (c *colourer) trySunCurves(corners []scene.Point) bool {
	m := &c.material
	var own, second layout.Curves
	if !c.tryCurves(corners) || !c.fitUnderSun(m.own, &own) {
		return false
	}
	if m.second != nil && !c.fitUnderSun(m.second, &second) {
		return false
	}

	c.moreCurves = layout.Append(c.records, &own)
	if m.second != nil {
		layout.Append(c.records, &second)
	}
	return true
}

func (c *colourer) fitUnderSun(paint *spectrum.Spectrum, into *layout.Curves) bool {
	m := &c.material
	toPaint, _ := c.optics.Shift(m.sunDoppler)
	return c.fitter.fit(func(doppler float64) spectrum.RGB {
		toEye, radiance := c.optics.Shift(doppler)
		return paint.UnderBlackBody(m.sun, toPaint, toEye).Scale(radiance * m.gain)
	}, into)
}

// useTable gives the material's colours from the colour table, which holds for any Doppler factor. With keepBands every
// paint is left as its bands, so that the shader can light it wavelength by wavelength.
func (c *colourer) useTable(keepBands bool) {
	m := &c.material
	c.start(byRows)
	c.rows = layout.ColourRows{Own: noRow, Second: noRow}
	c.bands = layout.ColourBands{}

	own := *m.own
	if m.hasPicture {
		own = invisiblePart(m.own)
		c.bands.PictureGain = float32(m.gain * m.pictureGain)
	}

	allHaveRows := true
	if !c.findRow(&own, keepBands, &c.rows.Own) {
		allHaveRows = false
		c.bands.Own, c.bands.OwnUltraviolet = bandsOf(&own, m.gain)
	}
	if m.second != nil && !c.findRow(m.second, keepBands, &c.rows.Second) {
		allHaveRows = false
		c.bands.Second, c.bands.SecondUltraviolet = bandsOf(m.second, m.gain)
	}

	if m.hasPicture || !allHaveRows {
		c.method = byBands
		hasOvertones := m.own.Overtones || (m.second != nil && m.second.Overtones)
		c.features = visibleBandsOnly.when(allHaveRows) | overtones.when(hasOvertones)
	}
}

// useTableInAmbientLight is useTable for a solid that moves through ambient light with a γβ.
func (c *colourer) useTableInAmbientLight(motion scene.Vec3) {
	c.useTable(true)
	if c.method == byBands {
		c.features |= ambient
		c.bands.Motion = layout.NewVec3(motion)
	}
}

func (c *colourer) findRow(s *spectrum.Spectrum, keepBands bool, into *layout.TableRow) (ok bool) {
	if keepBands && s.Kind == spectrum.Paint {
		return false
	}
	*into, ok = c.table.find(s, c.material.gain)
	return ok
}

// bandsOf is a paint's red, green, blue and infrared, and its ultraviolet.
func bandsOf(paint *spectrum.Spectrum, gain float64) (bands layout.Vec4, ultraviolet float32) {
	for band := range bands {
		bands[band] = float32(gain * paint.Bands[band])
	}
	return bands, float32(gain * paint.Bands[ultravioletBand])
}
