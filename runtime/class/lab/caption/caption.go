// Package caption has what the controls of a lab are called, so that every front calls them the same.
package caption

import "slowlight/runtime/picture/scene"

// A Caption is what a control is called in every front. Help, where there is some, is a sentence with no full stop.
type Caption struct {
	Label, Help string
}

// A Button is a control that looks the same in every front. Its Icon is an SVG path, drawn as lines in a square of 24.
type Button struct {
	Caption
	ID, Icon string
}

// WalkIcon is on the button that starts a game, where a triangle would be taken for running the time.
const WalkIcon = "M13 3.5a.5.5 0 1 0 .01 0M12.5 8l-1.5 6 3.5 3v4M11 14l-3.5 7M7 12l2-3.5 3.5-.5 2 3.5 3 1"

// The captions of the timeline's controls.
var (
	RunTime       = Caption{Label: "Run or hold the time"}
	StepOn        = Caption{Label: "Step on", Help: "A step on"}
	StepBack      = Caption{Label: "Step back", Help: "A step back"}
	NextEvent     = Caption{Label: "Next event", Help: "To the next event"}
	PreviousEvent = Caption{Label: "Previous event", Help: "To the event before, or the start"}
	Rewind        = Caption{Label: "Back to time 0, or the start"}
	Loop          = Caption{Label: "Loop", Help: "Go round a part of the time"}
	LoopFrom      = Caption{Label: "Loop from now"}
	LoopTo        = Caption{Label: "Loop until now"}
	Track         = Caption{Label: "Timeline", Help: "Drag to choose the world time. Each mark is an event"}

	Time = Caption{
		Label: "World time",
		Help:  "The time in the world frame, which is not that of a moving frame's picture. Type one to go there",
	}
	NextBookmark = Caption{
		Label: "Next bookmark",
		Help:  "Show the next of the moments that your teacher has marked",
	}
	PreviousBookmark = Caption{Label: "Previous bookmark"}
)

// The captions of the view's controls.
var (
	Follow      = Caption{Label: "Follow", Help: "Keep the selected object in view as time passes"}
	Telescope   = Caption{Label: "Telescope on the selection"}
	LookFrom    = Caption{Label: "Look from the selection"}
	MeasureIn   = Caption{Label: "Measure in the selection's frame"}
	FalseColour = Caption{Label: "False colours for Doppler"}
	Instruments = Caption{Label: "Measure with"}
	Layers      = Caption{Label: "Draw in the picture"}
	Effects     = Caption{Label: "Effects"}
	Screen      = Caption{Label: "Screen"}
)

// The captions of the dock's controls.
var (
	FitAction = Caption{Label: "Fit", Help: "Fit the part in which things happen"}
	FitWhole  = Caption{Label: "Fit the whole run"}
	Filter    = Caption{Label: "Filter", Help: "Filter, as in: detect eye"}
)

// An EffectSwitch is one of the effects of speed that the user may switch off.
type EffectSwitch struct {
	Effect scene.Effects
	Label  string
}

// EffectSwitches lists them all.
var EffectSwitches = []EffectSwitch{
	{Effect: scene.Contraction, Label: "Contraction"},
	{Effect: scene.Delay, Label: "Delay"},
	{Effect: scene.Aberration, Label: "Aberration"},
	{Effect: scene.Doppler, Label: "Doppler"},
	{Effect: scene.Searchlight, Label: "Searchlight"},
}

// ScreenLabels names each screen, by its scene.Projection.
var ScreenLabels = []string{
	scene.Flat:     "Flat",
	scene.Dome:     "Dome",
	scene.Panorama: "360°",
	scene.Stereo:   "Stereo, side by side",
	scene.Anaglyph: "Anaglyph",
}

// EnergyUnit names the list of EnergyUnits.
var EnergyUnit = Caption{Label: "Unit of energy", Help: "Show energies, momenta and masses in joules, or in eV"}

// The captions of the Energy tab's controls.
var (
	Particles = Caption{Label: "Table", Help: "List the particles, and choose those to add up"}
	SumAll    = Caption{Label: "All", Help: "Add up everything again"}
)
