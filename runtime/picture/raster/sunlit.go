package raster

import (
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// Paint that moves under a sun does not meet daylight. Where that sun is the only lamp, this file fits curves to the
// colour that it gives, which spares the shader from lighting the paint wavelength by wavelength.

// smallestHalvedInSun is the area, in pixels, below which that is cheaper than more triangles.
const smallestHalvedInSun = 400

// takeSun tells whether the subject may have such curves, and if so gives its material the sun.
func (c *collector) takeSun() (ok bool) {
	m := &c.colourer.material
	m.sun, m.sunDoppler, ok = c.lighter.Sunlight()
	return ok && !m.hasPicture
}

// addInSun adds an image for which takeSun holds.
func (c *collector) addInSun(im *tessellate.Image) {
	switch {
	case c.colourInSun(c.corners(im.Box)):
		c.addWhole(im)
	case len(im.Polygons.Ends) > 0:
		im.Polygons.All(c.addPolygonInSun)
	case im.Box.Area() > c.pane.grain().Area(smallestHalvedInSun):
		c.eachHalf(c.corners(im.Box), c.addPolygonInSun)
	default:
		c.addWhole(im)
	}
}

// addPolygonInSun halves a large polygon until curves give its colours.
func (c *collector) addPolygonInSun(corners []scene.Point) {
	if !c.colourInSun(corners) && tessellate.Area(corners) > float64(c.pane.grain().Area(smallestHalvedInSun)) {
		c.eachHalf(corners, c.addPolygonInSun)
	} else {
		c.addPolygon(corners)
	}
}

// colourInSun gives a polygon its curves, and reports whether they fit. If not, it leaves the paint as its bands.
func (c *collector) colourInSun(corners []scene.Point) (fits bool) {
	fits = c.colourer.trySunCurves(corners)
	if !fits {
		c.colourer.useTable(true)
	}
	c.lighter.UseSunCurve(fits)
	c.setShade(fits)
	return fits
}
