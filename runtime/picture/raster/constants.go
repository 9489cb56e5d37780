package raster

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"gonum.org/v1/gonum/integrate/quad"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// numbers writes GLSL floats, with commas between them.
func numbers(xs ...float64) string {
	words := make([]string, len(xs))
	for i, x := range xs {
		words[i] = strconv.FormatFloat(x, 'e', -1, 32)
	}
	return strings.Join(words, ", ")
}

// constants defines for the shaders every number that Go knows too.
var constants = sync.OnceValue(func() []string {
	edges := func(end int, a, b, c spectrum.Edge) string { return "vec3(" + numbers(a[end], b[end], c[end]) + ")" }
	red, blue, ir, uv := spectrum.RedEdge, spectrum.BlueEdge, spectrum.IRBand, spectrum.UVBand
	line := spectrum.NewLine(1)
	_, lineRuler, lineStretch, _ := line.Table()
	return []string{
		fmt.Sprint("FARTHEST ", math.Float32bits(farthest)), fmt.Sprint("DEPTH_SHIFT ", depthShift),
		fmt.Sprint("QUADS_BITS ", quadsBits), "ATLAS_SIDE " + numbers(overlay.AtlasSide),
		"TABLE_WIDTH " + numbers(spectrum.TableWidth), fmt.Sprint("TABLE_ZERO ", paintRuler.Zero),
		"BAND_SCALE " + numbers(paintRuler.PerBit/spectrum.TableWidth),
		"BANDS_FROM_RGB mat3(" + numbers(spectrum.BandsFromRGB[:]...) + ")",
		"BLEACH " + numbers(spectrum.Bleach),
		"GRID_LINE " + numbers(surface.GridLine), "RULER_LINE " + numbers(surface.RulerLine),
		"RULER_LONG " + numbers(surface.RulerLong), "RULER_SHORT " + numbers(surface.RulerShort),
		"STENCIL_FILL " + numbers(surface.StencilFill),
		"FADE vec2(" + numbers(spectrum.FadeShort, spectrum.FadeLong) + ")",
		"FAINT_TAIL " + numbers(spectrum.FaintTail), "UV_SHARE " + numbers(spectrum.UVShare),
		"RISE_FROM " + edges(0, red, ir[0], uv[0]), "RISE_TO " + edges(1, red, ir[0], uv[0]),
		"FALL_FROM " + edges(0, blue, ir[1], uv[1]), "FALL_TO " + edges(1, blue, ir[1], uv[1]),
		"DAYLIGHT_NM " + numbers(spectrum.SecondRadiation/spectrum.Daylight),
		"LINE_STRETCH " + numbers(math.Ldexp(lineStretch, int(paintRuler.Zero-lineRuler.Zero)>>23)),
		"LINE_ROW " + numbers(lineRuler.PerBit/spectrum.TableWidth, (spectrum.Bands+1.5)/tableRows),
		"PAINT_KIND " + numbers(float64(spectrum.Paint)), "LINE_KIND " + numbers(float64(spectrum.Line)),
		"SPHERE_NUMBER " + numbers(float64(shape.Sphere)), "CYLINDER_NUMBER " + numbers(float64(shape.Cylinder)),
		"CONE_NUMBER " + numbers(float64(shape.Cone)), "PLATE_NUMBER " + numbers(float64(shape.Plate)), "NODE_STEPS " + numbers(shape.NodeSteps),
		fmt.Sprint("DOME ", scene.Dome), fmt.Sprint("ANAGLYPH ", scene.Anaglyph),
		"ANAGLYPH_RED vec3(" + numbers(scene.AnaglyphRed.R, scene.AnaglyphRed.G, scene.AnaglyphRed.B) + ")",
		fmt.Sprint("LIT_ZERO ", spectrum.LitRuler.Zero), "LIT_SCALE vec2(" + numbers(spectrum.LitRuler.PerBit/spectrum.LitWidth, 0.5/spectrum.LitWidth) + ")",
		"LIT_ROWS " + numbers(spectrum.LitRows), "LIT_COLDEST " + numbers(spectrum.LitColdest), "LIT_NM " + numbers(spectrum.LitNm),
		"SUNLIGHT_SCALE " + numbers(10*spectrum.Sunlight(500, spectrum.Daylight)/spectrum.Planck(500, spectrum.Daylight)),
		"BLACK_BODY_ROW " + numbers((spectrum.Bands+0.5)/tableRows), "MAP_ROW " + numbers((spectrum.Bands+2.5)/tableRows),
		"FAN_INSIDE " + numbers(scene.RayRowsInside), "FAN_OUTSIDE " + numbers(scene.RayRowsOutside), "FAN_COLUMNS " + numbers(scene.RayColumns),
		"STREAK_RINGS " + numbers(gas.StreakRings), "PROFILE_PEAK " + numbers(gas.ProfilePeak), "EXTENT " + numbers(gas.Extent), "MOST_STEPS 1000",
		"EACH_NODE " + eachNode(), "EACH_WAVELENGTH " + eachWavelength(),
	}
})

// eachNode writes a quadrature out, since a software rasteriser is slow to index an array.
func eachNode() (calls string) {
	places, widths := make([]float64, 10), make([]float64, 10)
	quad.Legendre{}.FixedLocations(places, widths, 0, 1)
	for i := range places {
		calls += "NODE(" + numbers(places[i], widths[i]) + ") "
	}
	return calls
}

// eachWavelength gives the colour of each 10 nm, at an occupation of 1 on daylight's scale.
func eachWavelength() (calls string) {
	for nm := 390.0; nm <= 730; nm += 10 {
		c := spectrum.Match(nm).Scale(10 * spectrum.Sunlight(nm, spectrum.Daylight) * math.Expm1(spectrum.SecondRadiation/(nm*spectrum.Daylight)))
		calls += "WAVELENGTH(" + numbers(nm) + ", vec3(" + numbers(c.R, c.G, c.B) + ")) "
	}
	return calls
}
