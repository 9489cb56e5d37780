package raster

import (
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/scene"
)

// features is a set of steps that a shader can leave out. Each is tested in GLSL as HAS_ and its name.
//
// To add one, give it a bit and a name here, and put it in the rows of programTable that are to have it.
type features uint64

const (
	// Of the whole picture.
	linear        features = 1 << iota // radiance is written, with no tone mapping
	hatch                              // light that has left the visible is striped
	noDoppler                          // that effect is off
	noSearchlight                      // and that
	preciseRays                        // rays need all their digits, or the observer is not the camera

	// Of a solid's shape and motion.
	round     // the solid is as wide as it is deep, so its normals need no stretching
	model     // it is a mesh
	timeSlice // its pose changes between two cuts
	bentLight // and its light does not come along the rays
	cones     // or light cones cut it too
	lensing   // there is a black hole

	// Of its colours.
	secondSpectrum   // it has ink, or is a sky with a horizon
	stencil          // a texture says where ink goes
	picture          // a texture gives the colour of its paint
	sharp            // patterns and pictures are not averaged over the pixel
	visibleBandsOnly // of its paint, only the picture has no row in the colour table
	overtones        // the bands of its paint have those
	ambient          // its paint moves through ambient light

	// Of its light: lamps is set with any of the others, which are shadow's Needs.
	lamps
	suns
	pointLamps
	manyLamps
	knots
	chartRays
	spectralLamps
	tintedLamps
	casters
	cutCasters
	meshCasters
	coneCasters
	spanCasters
	openLamps
	oneSun
	sunCurves

	// Of the sky.
	disc
	falseColour

	// Of passes.
	earlierMean
	edgeFilter
	dome
	anaglyph

	// Of llvmpipe's programs alone.
	polygonsOnly
	squaresOnly
	quads
	claims  // it writes only its depth and its patch's address: see visibility.go
	claimed // it shades only the pixels that its patch has claimed
	standIn // the program tests some of its features as it runs, and takes any pattern

	endOfFeatures
)

var featureNames = map[features]string{
	linear: "LINEAR", hatch: "HATCH", noDoppler: "NO_DOPPLER", noSearchlight: "NO_SEARCHLIGHT",
	preciseRays: "PRECISE_RAYS",

	round: "ROUND", model: "MODEL", timeSlice: "TIME_SLICE", bentLight: "BENT_LIGHT", cones: "CONES",
	lensing: "LENSING",

	secondSpectrum: "SECOND_SPECTRUM", stencil: "STENCIL", picture: "PICTURE", sharp: "SHARP",
	visibleBandsOnly: "VISIBLE_BANDS_ONLY", overtones: "OVERTONES", ambient: "AMBIENT",

	lamps: "LAMPS", suns: "SUNS", pointLamps: "POINT_LAMPS", manyLamps: "MANY_LAMPS", knots: "KNOTS",
	chartRays: "CHART_RAYS", spectralLamps: "SPECTRAL_LAMPS", tintedLamps: "TINTED_LAMPS", casters: "CASTERS",
	cutCasters: "CUT_CASTERS", meshCasters: "MESH_CASTERS", spanCasters: "SPAN_CASTERS",
	coneCasters: "CONE_CASTERS", oneSun: "ONE_SUN", sunCurves: "SUN_CURVES", openLamps: "OPEN_LAMPS",

	disc: "DISC", falseColour: "FALSE_COLOUR",

	earlierMean: "EARLIER_MEAN", edgeFilter: "EDGE_FILTER", dome: "DOME", anaglyph: "ANAGLYPH",

	polygonsOnly: "POLYGONS_ONLY", squaresOnly: "SQUARES_ONLY", quads: "QUADS",
	claims: "CLAIMS", claimed: "CLAIMED", standIn: "STAND_IN",
}

// has tells whether the set holds all of some features.
func (f features) has(some features) bool { return f&some == some }

// hasAny tells whether the set holds any of some features.
func (f features) hasAny(some features) bool { return f&some != 0 }

// when is the set if a condition holds, and empty if not.
func (f features) when(condition bool) features {
	if condition {
		return f
	}
	return 0
}

// lampFeatures are those that meet the needs of a patch's light.
func lampFeatures(needs shadow.Needs) features {
	if needs == 0 {
		return 0
	}
	return lamps |
		suns.when(needs.Has(shadow.HasSun)) |
		pointLamps.when(needs.Has(shadow.HasPointLamp)) |
		manyLamps.when(needs.Has(shadow.ManyLamps)) |
		knots.when(needs.Has(shadow.ChangingLamp)) |
		chartRays.when(needs.Has(shadow.ChartRays)) |
		spectralLamps.when(needs.Has(shadow.Spectral)) |
		tintedLamps.when(needs.Has(shadow.Tinted)) |
		casters.when(needs.Has(shadow.LoopedCasters)) |
		cutCasters.when(needs.Has(shadow.CutCasters)) |
		meshCasters.when(needs.Has(shadow.MeshCasters)) |
		coneCasters.when(needs.Has(shadow.ConeCasters)) |
		spanCasters.when(needs.Has(shadow.SpanCasters)) |
		openLamps.when(needs.Has(shadow.OpenLamps)) |
		oneSun.when(needs.Has(shadow.OneSun)) |
		sunCurves.when(needs.Has(shadow.SunCurve))
}

// effectFeatures are those for the effects that a shader itself must leave out.
func effectFeatures(off scene.Effects) features {
	return noDoppler.when(off&scene.Doppler != 0) | noSearchlight.when(off&scene.Searchlight != 0)
}
