package raster

import (
	"fmt"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
)

// A job is what a program draws. A pane's jobs are drawn in this order.
type job uint8

const (
	solidJob job = iota
	skyJob
	starJob
	claimsJob // in the middle of the solids
	cloudJob
	addCloudsJob
	warpJob
	averageJob
	overlayJob
)

// A programRow is one of a graphics card's programs, and stands for all of llvmpipe's that have its shaders.
type programRow struct {
	name             string
	job              job
	vertex, fragment string
	features         features // all that it can do
	onlyLlvmpipe     bool
}

// The features that the rows for solids build up.
const (
	pictureFeatures = linear | hatch | noDoppler | noSearchlight | preciseRays
	plainSolid      = pictureFeatures | round
	markedSolid     = plainSolid | secondSpectrum | stencil | picture | sharp | visibleBandsOnly | overtones
	generalSolid    = markedSolid | timeSlice | bentLight | cones |
		lamps | suns | pointLamps | manyLamps | knots | chartRays | openLamps | oneSun | sunCurves |
		casters | cutCasters | coneCasters | spanCasters
	spectralSolid = generalSolid | spectralLamps | tintedLamps | ambient
)

// patchVertex is the vertex shader of every program that draws patches.
const patchVertex = "patch.vert"

// programTable has every program. Of the rows for a job, the first that can do all that is needed is used. A long
// shader needs many registers even where it skips its steps, so the rare and heavy steps are in rows of their own.
var programTable = []programRow{
	{name: "plain solids", job: solidJob, vertex: patchVertex, fragment: "solid.frag", features: plainSolid},
	{name: "general solids", job: solidJob, vertex: patchVertex, fragment: "solid.frag", features: generalSolid},
	{name: "spectral solids", job: solidJob, vertex: patchVertex, fragment: "solid.frag", features: spectralSolid},
	{
		name: "meshes", job: solidJob, vertex: patchVertex, fragment: "solid.frag",
		features: spectralSolid | model | meshCasters,
	},
	{
		name: "lensed solids", job: solidJob, vertex: patchVertex, fragment: "solid.frag",
		features: markedSolid | model | lensing,
	},
	{
		name: "sky", job: skyJob, vertex: patchVertex, fragment: "sky.frag",
		features: pictureFeatures | secondSpectrum | picture | visibleBandsOnly | overtones |
			lensing | disc | falseColour,
	},
	{name: "stars", job: starJob, vertex: patchVertex, fragment: "star.frag", features: linear},
	{
		name: "cloud", job: cloudJob, vertex: "pass.vert", fragment: "cloud.frag",
		features: noDoppler | noSearchlight | lensing,
	},
	{name: "add clouds", job: addCloudsJob, vertex: "pass.vert", fragment: "add_clouds.frag", features: linear},
	{name: "warp", job: warpJob, vertex: "pass.vert", fragment: "warp.frag", features: dome | anaglyph},
	{
		name: "average", job: averageJob, vertex: "pass.vert", fragment: "average.frag",
		features: earlierMean | edgeFilter,
	},
	{name: "claims", job: claimsJob, vertex: "pass.vert", fragment: "claims.frag", onlyLlvmpipe: true},
	{name: "overlay", job: overlayJob, vertex: "overlay.vert", fragment: "overlay.frag"},
}

// A programKey is all that a shader is asked to do. llvmpipe has a program for each key, and a card one for each row.
type programKey struct {
	features     features
	job          job
	primitive    shape.Primitive
	colourMethod colourMethod
	pattern      surface.Pattern
	nearCasters  uint8
}

// row finds the key's row of programTable. It panics if there is none, which is a mistake in the table.
func (k programKey) row() *programRow {
	needed := k.features &^ llvmpipeFeatures
	i := slices.IndexFunc(programTable, func(row programRow) bool {
		return row.job == k.job && row.features.has(needed)
	})
	if i < 0 {
		panic(fmt.Sprintf("raster: no row of programTable can draw %+v", k))
	}
	return &programTable[i]
}

// The texture units.
const (
	recordsUnit gl.Unit = iota
	meshesUnit
	colourTableUnit
	litTableUnit
	stencilUnit
	pictureUnit
	quadsUnit
	rayTableUnit
	flowUnit
	depthsUnit
	cloudsUnit
	sourceUnit
	meanUnit
	atlasUnit
)

// samplers names the sampler that reads each unit.
var samplers = [gl.Units]string{
	recordsUnit:     "records",
	meshesUnit:      "meshes",
	colourTableUnit: "colourTable",
	litTableUnit:    "litTable",
	stencilUnit:     "stencil",
	pictureUnit:     "picture",
	quadsUnit:       "quads",
	rayTableUnit:    "rayTable",
	flowUnit:        "flow",
	depthsUnit:      "depths",
	cloudsUnit:      "clouds",
	sourceUnit:      "source",
	meanUnit:        "mean",
	atlasUnit:       "atlas",
}

// use makes a program current, and links it if it is new. The key must have come from the strategy.
func (p *pipeline) use(key programKey) (*gl.Program, error) {
	if program := p.programs[key]; program != nil {
		program.Use()
		return program, nil
	}

	program, err := p.strategy.newProgram(key)
	if err != nil {
		return nil, fmt.Errorf("the graphics driver (%s) could not compile a shader: update the driver, and if that "+
			"does not help, report this message. It said:\n%w", p.device.Driver().Name, err)
	}
	p.programs[key] = program
	p.stats.Programs++
	return program, nil
}

// setUniform gives a program a record, which its shaders read by a function such as thePane.
func setUniform[T layout.Uniform](program *gl.Program, record *T) {
	program.SetUniform(layout.UniformName[T](), layout.Vectors(record))
}
