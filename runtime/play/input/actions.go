// Package input turns what a player does into actions, with no toolkit.
//
// A host (a desktop window, or a browser's page) tells a Collector of keys and pointer movements, and hands the
// State that it takes from there to the game, once a frame. To add an action, give it a constant and a row in
// actions.go, and handle it in package play.
package input

// An Action is something that the player can ask for. Its number may change; its ID never does.
type Action uint8

// The actions, in the order in which the user sees them listed.
const (
	Forward Action = iota
	Back
	Left
	Right
	Up
	Down
	Brake
	Cruise
	LowerSpeed
	HigherSpeed
	LookLeft
	LookRight
	LookUp
	LookDown
	Use
	Fire
	NextHint
	Pause
	Step
	Restart
	SlowMotion
	FastMotion
	NextViewMode
	ToggleFalseColour
	NextViewpoint
	NextProjection
	Telescope
	ToggleContraction
	ToggleDelay
	ToggleAberration
	ToggleDoppler
	ToggleSearchlight
	Help
	OpenLab    // the host handles this
	FullScreen // the host handles this

	actionCount
)

// A definition declares one action.
type definition struct {
	id         string
	label      string
	defaultKey Key
}

var definitions = [actionCount]definition{
	Forward:           {id: "forward", label: "Forward", defaultKey: "W"},
	Back:              {id: "back", label: "Back", defaultKey: "S"},
	Left:              {id: "left", label: "Left", defaultKey: "A"},
	Right:             {id: "right", label: "Right", defaultKey: "D"},
	Up:                {id: "up", label: "Up, or jump", defaultKey: KeySpace},
	Down:              {id: "down", label: "Down", defaultKey: KeyShift},
	Brake:             {id: "brake", label: "Brake", defaultKey: "X"},
	Cruise:            {id: "cruise", label: "Cruise on or off", defaultKey: "Q"},
	LowerSpeed:        {id: "lower_speed", label: "Lower speed", defaultKey: "-"},
	HigherSpeed:       {id: "higher_speed", label: "Higher speed", defaultKey: "="},
	LookLeft:          {id: "look_left", label: "Look left", defaultKey: KeyLeft},
	LookRight:         {id: "look_right", label: "Look right", defaultKey: KeyRight},
	LookUp:            {id: "look_up", label: "Look up", defaultKey: KeyUp},
	LookDown:          {id: "look_down", label: "Look down", defaultKey: KeyDown},
	Use:               {id: "use", label: "Press, lift or let go", defaultKey: "E"},
	Fire:              {id: "fire", label: "Fire", defaultKey: "F"},
	NextHint:          {id: "next_hint", label: "Next hint", defaultKey: "T"},
	Pause:             {id: "pause", label: "Pause", defaultKey: "P"},
	Step:              {id: "step", label: "Step", defaultKey: "N"},
	Restart:           {id: "restart", label: "Restart", defaultKey: "R"},
	SlowMotion:        {id: "slow_motion", label: "Slow motion", defaultKey: ","},
	FastMotion:        {id: "fast_motion", label: "Fast motion", defaultKey: "."},
	NextViewMode:      {id: "next_view_mode", label: "Seen, Measured or both", defaultKey: "M"},
	ToggleFalseColour: {id: "false_colour", label: "False colours", defaultKey: "C"},
	NextViewpoint:     {id: "next_viewpoint", label: "Look from the next object", defaultKey: "V"},
	NextProjection:    {id: "next_projection", label: "Dome, 360 or stereo", defaultKey: "O"},
	Telescope:         {id: "telescope", label: "Telescope", defaultKey: "Z"},
	ToggleContraction: {id: "contraction", label: "Contraction", defaultKey: "1"},
	ToggleDelay:       {id: "delay", label: "Delay", defaultKey: "2"},
	ToggleAberration:  {id: "aberration", label: "Aberration", defaultKey: "3"},
	ToggleDoppler:     {id: "doppler", label: "Doppler shift", defaultKey: "4"},
	ToggleSearchlight: {id: "searchlight", label: "Searchlight", defaultKey: "5"},
	Help:              {id: "help", label: "Help", defaultKey: "H"},
	OpenLab:           {id: "open_lab", label: "Lab window", defaultKey: KeyTab},
	FullScreen:        {id: "full_screen", label: "Full screen", defaultKey: KeyF11},
}

// Actions lists every action, in the order in which to show them.
func Actions() []Action {
	actions := make([]Action, 0, actionCount)
	for action := range actionCount {
		actions = append(actions, action)
	}
	return actions
}

// ID names the action in saved settings.
func (a Action) ID() string { return definitions[a].id }

// Label is what the user reads. Nothing is looked up by it, so it may be reworded or translated.
func (a Action) Label() string { return definitions[a].label }
