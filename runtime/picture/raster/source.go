package raster

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"gonum.org/v1/gonum/integrate/quad"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/scene"
	"slowlight/shaders"
)

// source gives a shader. featureText is generated/features.glsl, which makes one program differ from another, and
// recordText has the records of its patch: see patchrecords.go.
func source(name string, dialect shaders.Dialect, featureText, recordText string) string {
	generated := maps.Clone(sharedFiles())
	generated["generated/features.glsl"] = featureText
	generated["generated/patch_records.glsl"] = recordText
	return shaders.Source(name, dialect, generated)
}

// sharedFiles are the generated files that are the same for every program.
var sharedFiles = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"generated/constants.glsl": constantsGLSL(),
		"generated/records.glsl":   layout.RecordsGLSL(),
		"generated/meshes.glsl":    layout.MeshesGLSL(),
		"generated/uniforms.glsl":  layout.UniformsGLSL(),
	}
})

// A glslWriter writes definitions.
type glslWriter struct{ strings.Builder }

func (w *glslWriter) define(name string, value any) { fmt.Fprintf(w, "#define %s %v\n", name, value) }

func (w *glslWriter) defineInt(name string, value int)       { w.define(name, value) }
func (w *glslWriter) defineFloat(name string, value float64) { w.define(name, floats(value)) }

// defineFeatures says of each feature whether it is always there, or is tested as the shader runs, or is never there.
// Before it tests one, a shader must set the variable features.
func (w *glslWriter) defineFeatures(always, tested features) {
	w.WriteString("ivec2 features;\n")
	for bit := 0; features(1)<<bit < endOfFeatures; bit++ {
		feature := features(1) << bit
		name := featureNames[feature]
		if tested.has(feature) {
			word, mask := bit/layout.FeatureBits, 1<<(bit%layout.FeatureBits)
			w.define("HAS_"+name, fmt.Sprintf("((features[%d] & %d) != 0)", word, mask))
		} else {
			w.define("HAS_"+name, always.has(feature))
		}
		if (always | tested).has(feature) {
			w.defineInt("MAY_HAVE_"+name, 1)
		} else {
			w.defineInt("MAY_HAVE_"+name, 0)
		}
	}
}

// floats writes GLSL floats, with commas between them.
func floats(xs ...float64) string {
	words := make([]string, len(xs))
	for i, x := range xs {
		words[i] = strconv.FormatFloat(x, 'e', -1, 32)
	}
	return strings.Join(words, ", ")
}

func vec3(x, y, z float64) string { return "vec3(" + floats(x, y, z) + ")" }

// constantsGLSL defines for the shaders every number that Go knows too.
func constantsGLSL() string {
	var w glslWriter
	w.definePrimitives()
	w.defineCasters()
	w.defineNames()
	w.defineRaster()
	w.definePatterns()
	w.defineTables()
	w.definePaint()
	w.defineQuadratures()
	w.defineGas()
	return w.String()
}

// defineNames gives the numbers in records their names.
func (w *glslWriter) defineNames() {
	for pattern, name := range surface.PatternNames {
		w.defineInt(strings.ToUpper(name), pattern)
	}

	w.defineInt("WRAP_CLAMP", int(shape.Clamp))
	w.defineInt("WRAP_MIRROR", int(shape.Mirror))
	w.defineInt("WRAP_KINDS", int(shape.WrapKinds))

	w.defineInt("BY_LINE", int(byLine))
	w.defineInt("BY_CURVES", int(byCurves))
	w.defineInt("BY_ROWS", int(byRows))
	w.defineInt("BY_BANDS", int(byBands))

	w.defineInt("NO_CUT", int(layout.NoCut))
	w.defineInt("INSTANT_CUT", int(layout.InstantCut))
	w.defineInt("CONE_CUT", int(layout.ConeCut))
	w.defineInt("SEAM_CUT", int(layout.SeamCut))

	w.defineInt("PAINT_KIND", int(spectrum.Paint))
	w.defineInt("LINE_KIND", int(spectrum.Line))
}

func (w *glslWriter) defineRaster() {
	w.defineInt("SKY_DISTANCE_BITS", int(math.Float32bits(skyDistance)))
	w.defineFloat("ADDRESSES", layout.MaxInt)
	w.defineInt("DEPTH_SHIFT", depthShift)
	w.defineInt("LIST_WIDTH", gl.ListWidth)
	w.defineInt("LIST_WIDTH_BITS", bits.TrailingZeros(gl.ListWidth))
	w.defineInt("QUAD_ROOT_BITS", quadRootBits)
	w.defineInt("QUAD_MAX_ROOT", quadMaxRoot)
	w.defineFloat("NODE_STEPS", shape.NodeSteps)
	w.defineFloat("ATLAS_SIDE", overlay.AtlasSide)
	w.defineFloat("KNEE", spectrum.Knee)
	w.defineFloat("BLEACH", spectrum.MaxWhitening)
	w.define("ANAGLYPH_RED", vec3(scene.AnaglyphRed.R, scene.AnaglyphRed.G, scene.AnaglyphRed.B))
}

func (w *glslWriter) definePatterns() {
	w.defineFloat("GRID_LINE", surface.GridLine)
	w.defineFloat("RULER_LINE", surface.RulerLine)
	w.defineFloat("RULER_LONG", surface.RulerLong)
	w.defineFloat("RULER_SHORT", surface.RulerShort)
	w.defineFloat("STENCIL_FILL", surface.StencilFill)
}

func (w *glslWriter) defineTables() {
	w.defineFloat("TABLE_WIDTH", spectrum.TableWidth)
	w.defineFloat("TABLE_ROWS", tableRows)
	w.defineInt("TABLE_ZERO", int(wideRuler.Zero))
	w.defineFloat("WIDE_WIDTH_PER_BIT", wideRuler.PerBit/spectrum.TableWidth)
	w.defineFloat("BLACK_BODY_ROW", rowPlace(blackBodyRow))
	w.defineFloat("LINE_ROW", rowPlace(lineRow))
	w.defineFloat("FALSE_COLOUR_ROW", rowPlace(falseColourRow))

	oneNm := spectrum.NewLine(1)
	_, lineRuler, lineStretch, _ := oneNm.Table()
	w.defineFloat("LINE_STRETCH", stretchFromWideZero(lineStretch, lineRuler))
	w.defineFloat("LINE_WIDTH_PER_BIT", lineRuler.PerBit/spectrum.TableWidth)

	w.defineFloat("LIT_WIDTH", spectrum.LitWidth)
	w.defineFloat("LIT_ROWS", spectrum.LitRows)
	w.defineInt("LIT_ZERO", int(spectrum.LitScale.Zero))
	w.defineFloat("LIT_WIDTH_PER_BIT", spectrum.LitScale.PerBit/spectrum.LitWidth)
	w.defineFloat("LIT_COLDEST", spectrum.LitColdest)
	w.defineFloat("LIT_NM", spectrum.LitNm)
}

func (w *glslWriter) definePaint() {
	w.defineFloat("PAINT_CURVES", spectrum.CurveCount)
	w.defineInt("OVERTONE_CURVES", spectrum.BandCount)
	w.defineFloat("OVERTONE_STRENGTH", spectrum.OvertoneStrength)
	w.defineFloat("OCTAVE_FROM", spectrum.OctaveEdge[0])
	w.defineFloat("OCTAVE_TO", spectrum.OctaveEdge[1])
	w.define("BANDS_FROM_RGB", "mat3("+floats(spectrum.BandsFromRGB[:]...)+")")
	w.defineFloat("FADE_SHORT", spectrum.FadeShort)
	w.defineFloat("FADE_LONG", spectrum.FadeLong)
	w.defineFloat("FAINT_TAIL", spectrum.FaintTail)
	w.defineFloat("UV_SHARE", spectrum.UVShare)
	w.defineEdges("RISE", spectrum.RedEdge, spectrum.IRBand[0], spectrum.UVBand[0])
	w.defineEdges("FALL", spectrum.BlueEdge, spectrum.IRBand[1], spectrum.UVBand[1])
}

func (w *glslWriter) defineEdges(name string, visible, infrared, ultraviolet spectrum.Edge) {
	w.define(name+"_FROM", vec3(visible[0], infrared[0], ultraviolet[0]))
	w.define(name+"_TO", vec3(visible[1], infrared[1], ultraviolet[1]))
}

// The shaders' integrals. More points would be more exact, and slower for each pixel.
const (
	shortestNm, longestNm, stepNm = 390.0, 730.0, 10.0
	skyRings                      = 10
)

// defineQuadratures writes sums out term by term, since llvmpipe is slow to index an array.
func (w *glslWriter) defineQuadratures() {
	const sunlightNm = 500 // any would do: it keeps the shader's fifth power within a float's range
	w.defineFloat("SHORTEST_NM", shortestNm)
	w.defineFloat("LONGEST_NM", longestNm)
	w.defineFloat("STEP_NM", stepNm)
	w.defineFloat("DAYLIGHT_NM", spectrum.SecondRadiation/spectrum.Daylight)
	w.defineFloat("SUNLIGHT_NM", sunlightNm)
	sunlight := spectrum.Sunlight(sunlightNm, spectrum.Daylight)
	w.defineFloat("SUNLIGHT_SCALE", stepNm*sunlight/spectrum.Planck(sunlightNm, spectrum.Daylight))

	places := make([]float64, skyRings)
	widths := make([]float64, skyRings)
	quad.Legendre{}.FixedLocations(places, widths, 0, 1)
	var nodes []string
	for i := range places {
		nodes = append(nodes, "TERM("+floats(places[i], widths[i])+")")
	}
	w.define("EACH_QUADRATURE_NODE(TERM)", strings.Join(nodes, " "))

	// The colour of each step, at an occupation of 1 on daylight's scale.
	var steps []string
	for nm := shortestNm; nm <= longestNm; nm += stepNm {
		perOccupation := math.Expm1(spectrum.SecondRadiation / (nm * spectrum.Daylight))
		colour := spectrum.Match(nm).Scale(stepNm * spectrum.Sunlight(nm, spectrum.Daylight) * perOccupation)
		steps = append(steps, "TERM("+floats(nm)+", "+vec3(colour.R, colour.G, colour.B)+")")
	}
	w.define("EACH_WAVELENGTH(TERM)", strings.Join(steps, " "))
}

func (w *glslWriter) defineGas() {
	w.defineFloat("RAY_ROWS_INSIDE", scene.RayRowsInside)
	w.defineFloat("RAY_ROWS_OUTSIDE", scene.RayRowsOutside)
	w.defineFloat("RAY_COLUMNS", scene.RayColumns)
	w.defineFloat("STREAK_RINGS", gas.StreakRings)
	w.defineFloat("PROFILE_PEAK", gas.ProfilePeak)
	w.defineFloat("CLOUD_EXTENT", gas.Extent)
}
