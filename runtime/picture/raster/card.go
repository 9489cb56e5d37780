package raster

import (
	"image"
	"math"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/shaders"
)

// card is the strategy for a graphics card, on the desktop or in a browser. A card branches and fetches cheaply, but
// takes long to link a program and to start a draw. For a picture on the screen it is asked for no more than WebGL 2
// has with EXT_color_buffer_float.
type card struct{ device *gl.Device }

// drawKey leaves only the row, so that one draw serves patches of every shape and colour.
func (card) drawKey(batch programKey, _ bool) programKey {
	return programKey{job: batch.job, features: batch.row().features}
}

func (card) standIn(draw programKey, _ features) programKey { return draw }

func (card) patchProgram(draw programKey, _ bool, _ *levelTexture) programKey { return draw }

func (c card) sources(key programKey) (vertex, fragment string) {
	if c.device.Driver().ES {
		return cardSources(key.row(), shaders.Browser)
	}
	return cardSources(key.row(), shaders.Card)
}

func cardSources(row *programRow, dialect shaders.Dialect) (vertex, fragment string) {
	var w glslWriter
	w.defineFeatures(0, row.features)
	return source(row.vertex, dialect, w.String(), ""), source(row.fragment, dialect, w.String(), patchRecordsGLSL(nil))
}

func (c card) newProgram(key programKey) (*gl.Program, error) {
	vertex, fragment := c.sources(key)
	return c.device.NewProgram(vertex, fragment, samplers[:])
}

func (card) grain() tessellate.Grain { return tessellate.Coarse }

func (card) flushAfter() int { return math.MaxInt }

func (c card) newList(format gl.Format) gl.List { return c.device.NewList(format) }

// tableFilter is none: the shaders blend texels themselves.
func (card) tableFilter() gl.Filter { return gl.Nearest }

func (card) blendsFloat32() bool { return false }

func (card) passesAreCheap() bool { return true }

func (card) cloudFormat() gl.Format { return gl.RGBA16F }

func (card) movingCloudQuality(image.Point) cloudQuality {
	return cloudQuality{coarseness: 2, steps: fineCloudSteps / 2}
}
