package lab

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
	RunTimeCaption       = Caption{Label: "Run or hold the time"}
	StepOnCaption        = Caption{Label: "Step on", Help: "A step on"}
	StepBackCaption      = Caption{Label: "Step back", Help: "A step back"}
	NextEventCaption     = Caption{Label: "Next event", Help: "To the next event"}
	PreviousEventCaption = Caption{Label: "Previous event", Help: "To the event before, or the start"}
	RewindCaption        = Caption{Label: "Back to time 0, or the start"}
	LoopCaption          = Caption{Label: "Loop", Help: "Go round a part of the time"}
	LoopFromCaption      = Caption{Label: "Loop from now"}
	LoopToCaption        = Caption{Label: "Loop until now"}
	TrackCaption         = Caption{Label: "Timeline", Help: "Drag to choose the world time. Each mark is an event"}

	TimeCaption = Caption{
		Label: "World time",
		Help:  "The time in the world frame, which is not that of a moving frame's picture. Type one to go there",
	}
	NextBookmarkCaption = Caption{
		Label: "Next bookmark",
		Help:  "Show the next of the moments that your teacher has marked",
	}
	PreviousBookmarkCaption = Caption{Label: "Previous bookmark"}
)

// The captions of the view's controls.
var (
	FollowCaption      = Caption{Label: "Follow", Help: "Keep the selected object in view as time passes"}
	TelescopeCaption   = Caption{Label: "Telescope on the selection"}
	LookFromCaption    = Caption{Label: "Look from the selection"}
	MeasureInCaption   = Caption{Label: "Measure in the selection's frame"}
	FalseColourCaption = Caption{Label: "False colours for Doppler"}
	InstrumentsCaption = Caption{Label: "Measure with"}
	LayersCaption      = Caption{Label: "Draw in the picture"}
	EffectsCaption     = Caption{Label: "Effects"}
	ScreenCaption      = Caption{Label: "Screen"}
)

// The captions of the dock's controls.
var (
	FitActionCaption = Caption{Label: "Fit", Help: "Fit the part in which things happen"}
	FitWholeCaption  = Caption{Label: "Fit the whole run"}
	FilterCaption    = Caption{Label: "Filter", Help: "Filter, as in: detect eye"}
)

var tabCaptions = map[Tab]Caption{
	DiagramTab: {Label: "Diagram", Help: "The spacetime diagram, in any frame"},
	EventsTab:  {Label: "Events", Help: "The table of events"},
	PlotTab:    {Label: "Plot", Help: "Plot a quantity against time or a parameter"},
	EnergyTab:  {Label: "Energy", Help: "The energy-momentum diagram, with totals and the invariant mass"},
}

// Caption names the button that opens the tab.
func (t Tab) Caption() Caption { return tabCaptions[t] }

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
