// Package limits is the one list of what the program refuses for its size. Each number is the constant that enforces
// it, in the package that does the work. Start with All; the tests hold the manual's table and the program to it.
package limits

import (
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/download"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/record"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/electro"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/trace"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/world"
	"slowlight/runtime/world/bitmap"
	"slowlight/runtime/world/model"
)

// A Limit is the most that there may be of something.
type Limit struct {
	What string
	Most float64
}

// yamlDepth is the limit of the YAML parser, which does not export it.
const yamlDepth = 10_000

// All lists the limits, in the order of the manual's table.
var All = []Limit{
	{What: "Bytes in a level's file", Most: levels.MaxFileSize},
	{What: "Lists and groups, one inside another", Most: yamlDepth},
	{What: "Values, with aliases, repeats and formulas written out", Most: levels.MaxValues},
	{
		What: "Values and lines, where the file has anchors or `objects` is not a plain list with a `- ` for each",
		Most: levels.MaxValuesInOnePiece,
	},
	{What: "Objects, with every member of a repeat", Most: objects.MaxObjects},
	{What: "Real things among them", Most: objects.MaxThings},
	{What: "Parameters", Most: levels.MaxParams},
	{What: "A number", Most: quantity.Largest},
	{What: "A mass, in kg; the least is 1e-40", Most: quantity.HeaviestMass},
	{What: "An energy or a momentum, in SI units", Most: quantity.LargestEnergy},
	{What: "The γ that a `momentum` or a `kinetic_energy` gives", Most: objects.MaxGamma},
	{What: "Products of one decay or reaction", Most: objects.MaxProducts},
	{What: "Decays in a chain, one inside another", Most: objects.MaxDecaysInChain},
	{What: "Characters in a formula", Most: quantity.MaxFormulaLength},
	{What: "Bytes in a text", Most: field.MaxText},
	{What: "Carriers, one on another", Most: objects.MaxCarriers},
	{
		What: "Riders, one on another, on what orbits, accelerates or goes round with a spin",
		Most: objects.MaxRidersOnCurve,
	},
	{What: "Lamps and suns that light", Most: objects.MaxLamps},
	{What: "Nebulae", Most: objects.MaxNebulae},
	{What: "Charges that make a field", Most: electro.MaxSources},
	{What: "Boxes of field", Most: electro.MaxBoxes},

	{What: "Bytes in the file of a picture or a model", Most: world.MaxAssetSize},
	{What: "Pixels along a side of a picture's file", Most: bitmap.MaxSide},
	{What: "Different pictures and texts on surfaces", Most: objects.MaxPictures},
	{What: "Pixels in all those pictures and texts", Most: objects.MaxPixels},
	{What: "Different models", Most: objects.MaxModels},
	{What: "Triangles in all models", Most: model.MaxFaces},
	{What: "Materials in one model", Most: model.MaxMaterials},
	{What: "Pixels in the pictures of one model", Most: model.MaxMegapixels * 1e6},
	{What: "In a glTF file: values", Most: model.MaxGLTFValues},
	{What: "In a glTF file: nodes and their meshes' parts, as often as they are placed", Most: model.MaxGLTFParts},

	{What: "In a run: events", Most: sim.MaxEvents},
	{What: "In a run: pulses and signals; and likewise, events still to come", Most: sim.MaxEvents},
	{What: "In a run: bodies", Most: sim.MaxBodies},
	{What: "In a run: pairs that may touch at one instant", Most: sim.MaxPairsPerInstant},
	{What: "In a run: tasks, which are firings, looks, and checks for contact", Most: sim.MaxTasks},
	{What: "In a run: steps of work", Most: sim.MaxSteps},
	{What: "In a run: steps of work in one search for a contact", Most: sim.MaxStepsInSearch},
	{
		What: "In a run: looping legs of one object, or rounds of an orbit that rides, carries or can be hit",
		Most: objects.MaxRounds,
	},
	{
		What: "In a run: rounds, times γ, of a gyroscope on a carrier that goes round",
		Most: objects.MaxRoundsOfGyroscope,
	},
	{What: "In a run: integration steps of all charges that other charges act on", Most: electro.MaxSteps},
	{What: "In a run: crossings of a field's edge by one charge", Most: spacetime.MaxPiecesOfCourse},
	{What: "In a run: looping legs of all objects", Most: world.MaxLegsInAll},
	{What: "In a run: legs and rounds that all riders follow", Most: world.MaxLapsOfRiders},
	{What: "In a run: rounds of a free orbit near a black hole", Most: objects.MaxRoundsInFall},

	{What: "Rows of `measure meetings`", Most: measure.MaxMeetings},
	{What: "Samples of the distance for those rows, about 100 in each round", Most: measure.MaxMeetingSamples},
	{What: "Values in a range of `sweep`", Most: measure.MaxSweepValues},

	{What: "Pixels along a side of a rendered picture", Most: film.MaxSide},
	{What: "Pixels in a rendered picture", Most: film.MaxPixels},
	{What: "Steps of work in tracing a picture, beyond 1,000 for each ray", Most: trace.MaxSteps},
	{What: "Frames in a film", Most: film.MaxFrames},
	{What: "Pixels in all the frames of a GIF", Most: film.MaxGIFPixels},

	{What: "Bytes in a hand-in", Most: record.MaxSize},
	{What: "In a download of hand-ins: files and folders", Most: download.MaxFiles},
	{What: "In a download of hand-ins: folders, one inside another", Most: download.MaxDepth},
	{What: "In a download of hand-ins: bytes", Most: grade.MaxBytesToMark},
	{What: "In a download of hand-ins: values", Most: grade.MaxValuesToMark},
	{What: "In a link: characters from its `#` on", Most: bundle.MaxLinkLength},
	{What: "In a link: bytes of files", Most: bundle.MaxLinkContents},
}
