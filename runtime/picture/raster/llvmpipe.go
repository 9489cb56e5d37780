package raster

import (
	"image"
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/shaders"
)

// llvmpipe is the strategy for Mesa's software rasteriser. It runs both sides of every branch, and a fetch or a uniform
// costs a pixel about as much as its ray. So each program does one thing only, and the vertex shader fetches the
// records. quads.go has its form of pictures.
type llvmpipe struct {
	gl        *gl.Llvmpipe
	withQuads []*levelTexture
}

// llvmpipeFeatures are added to a batch's key by this strategy, and are in no row of programTable.
const llvmpipeFeatures = polygonsOnly | squaresOnly | quads | claims | claimed | standIn

// testedByStandIn are the features that a stand-in, if it has them at all, reads from each patch.
const testedByStandIn = secondSpectrum | lamps | sunCurves

// anyPrimitive is the primitive of a program that reads each patch's own.
const anyPrimitive = shape.Primitives

// drawKey gives the small batches a few general programs between them, since each program takes long to compile.
func (*llvmpipe) drawKey(batch programKey, isSmall bool) programKey {
	if batch.job != solidJob || batch.features.hasAny(model|lensing) {
		return batch
	}
	if !isSmall {
		batch.features |= claimed.when(isWorthClaiming(batch))
		return batch
	}
	batch.primitive = anyPrimitive
	batch.nearCasters = 0
	batch.features &^= round
	batch.features |= casters.when(batch.features.has(lamps)) | coneCasters.when(batch.features.has(cutCasters))
	return batch
}

// standIn is more general still than a small batch's program. One of them draws nearly all of a sunlit level.
func (l *llvmpipe) standIn(draw programKey, paneNeeds features) programKey {
	key := l.drawKey(draw, true)
	if key.primitive != anyPrimitive || key.colourMethod == byLine {
		return key
	}
	key.pattern = surface.Plain
	key.features |= standIn | secondSpectrum
	key.features |= (cutCasters | coneCasters).when(key.features.has(timeSlice | lamps)) // such as its other slices

	isPlain := key.colourMethod == byCurves && !key.features.hasAny(stencil|picture|timeSlice)
	if isPlain && paneNeeds.has(oneSun) {
		key.features |= lamps | suns | oneSun | casters | sunCurves
	}
	return key
}

func (l *llvmpipe) patchProgram(draw programKey, polygons bool, texture *levelTexture) programKey {
	if !isShort(draw) {
		return draw
	}

	if polygons {
		draw.features |= polygonsOnly
	} else {
		draw.features |= squaresOnly
	}
	if texture != nil && draw.job == solidJob && draw.colourMethod == byCurves && l.bindQuads(texture) {
		draw.features |= quads
	}
	return draw
}

// isShort tells whether a program costs a pixel so little that it is worth having twice, for polygons and for squares.
func isShort(key programKey) bool {
	const slow = timeSlice | lensing | model |
		pointLamps | manyLamps | knots | chartRays | spectralLamps | tintedLamps | cutCasters | meshCasters
	if key.primitive == anyPrimitive {
		return false
	}
	return key.job != starJob && key.colourMethod != byBands && !key.features.hasAny(slow)
}

func (*llvmpipe) sources(key programKey) (vertex, fragment string) {
	var w glslWriter
	if key.features.has(standIn) {
		w.defineFeatures(key.features&^testedByStandIn, key.features&testedByStandIn)
		w.define("PATTERN", "patchSurface().pattern")
	} else {
		w.defineFeatures(key.features, 0)
		w.defineInt("PATTERN", int(key.pattern))
	}
	if key.primitive == anyPrimitive {
		w.define("PRIMITIVE", "patchHead.primitive")
	} else {
		w.defineInt("PRIMITIVE", int(key.primitive))
	}
	w.defineInt("COLOUR_METHOD", int(key.colourMethod))
	w.defineInt("NEAR_CASTERS", int(key.nearCasters))
	row := key.row()
	fragment = source(row.fragment, shaders.Llvmpipe, w.String(), patchRecordsGLSL(&key))
	if row.vertex != patchVertex {
		return source(row.vertex, shaders.Llvmpipe, w.String(), ""), fragment
	}

	// As many programs as can get the same vertex shader, word for word.
	w.Reset()
	w.defineFeatures(key.features&(squaresOnly|lamps), 0)
	if key.nearCasters > 0 {
		key.nearCasters = uint8(nearCasterRoom(&key))
	}
	return source(row.vertex, shaders.Llvmpipe, w.String(), passingGLSL(&key)), fragment
}

func (l *llvmpipe) newProgram(key programKey) (*gl.Program, error) {
	vertex, fragment := l.sources(key)
	if key.row().vertex != patchVertex {
		return l.gl.Device().NewProgram(vertex, fragment, samplers[:])
	}
	return l.gl.NewProgramInStages(vertex, fragment, samplers[:])
}

func (*llvmpipe) grain() tessellate.Grain { return tessellate.Fine }

// flushAfter keeps llvmpipe's threads busy: it sets shapes up on the calling thread, and its others stand idle until a
// flush. Each flush has a cost of its own.
func (*llvmpipe) flushAfter() int { return 8000 }

func (l *llvmpipe) newList(format gl.Format) gl.List { return l.gl.NewBufferList(format) }

func (*llvmpipe) tableFilter() gl.Filter { return gl.Linear }

// blendsFloat32 spares each pixel of each sample a fetch.
func (*llvmpipe) blendsFloat32() bool { return true }

// passesAreCheap is false: a filter would cost as much as the picture.
func (*llvmpipe) passesAreCheap() bool { return false }

func (*llvmpipe) cloudFormat() gl.Format { return gl.RGBA32F }

// movingCloudQuality gathers about as many rays whatever the picture's size.
func (*llvmpipe) movingCloudQuality(size image.Point) cloudQuality {
	const mostRows, steps = 150, 28 // detail is traded for frames a second

	rowsIfWide := int(math.Sqrt(float64(size.X*size.Y) * 9 / 16))
	return cloudQuality{coarseness: 1 + rowsIfWide/mostRows, steps: steps}
}
