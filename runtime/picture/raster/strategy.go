package raster

import (
	"image"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/tessellate"
)

// A strategy is all that differs between drawing with a graphics card and with llvmpipe.
type strategy interface {
	// drawKey says which batches are one draw: those for which it is the same. A small one covers few pixels.
	drawKey(batch programKey, isSmall bool) programKey
	// standIn is a slower key for a draw, that serves many of the others in a pane with some needs too.
	standIn(draw programKey, paneNeeds features) programKey
	// patchProgram is the program for a draw's polygons or squares, whose picture, if it has one, is given.
	patchProgram(draw programKey, polygons bool, picture *levelTexture) programKey
	// newProgram compiles and links one. An error is the driver's log.
	newProgram(key programKey) (*gl.Program, error)
	// grain is how finely the picture is worth cutting into polygons.
	grain() tessellate.Grain
	// flushAfter is how many vertices may be sent before the driver is told to start on them.
	flushAfter() int

	newList(format gl.Format) gl.List
	// tableFilter is for the tables of 32-bit floats that the shaders' readTable reads.
	tableFilter() gl.Filter
	// blendsFloat32 tells whether the driver may be asked to blend into a target of 32-bit floats.
	blendsFloat32() bool
	// passesAreCheap tells whether one more pass over the picture costs little beside drawing it.
	passesAreCheap() bool
	// cloudFormat is for floats that the driver itself must filter or blend.
	cloudFormat() gl.Format
	// movingCloudQuality is for a picture of some size that must keep up with the clock.
	movingCloudQuality(size image.Point) cloudQuality
}
