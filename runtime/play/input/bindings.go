package input

import "slowlight/runtime/settings"

// KeyOf is the key that the user has bound to an action, or else the action's default key.
func KeyOf(comfort *settings.Comfort, action Action) Key {
	saved, found := comfort.Keys[action.ID()]
	if !found {
		saved = comfort.Keys[version1Names[action]]
	}
	if key := Key(saved); key.isBindable() {
		return key
	}
	return definitions[action].defaultKey
}

// Rebind gives an action a key. An action that had that key gets this one's old key, so no key does two things.
func Rebind(comfort *settings.Comfort, action Action, key Key) {
	if comfort.Keys == nil {
		comfort.Keys = map[string]string{}
	}
	upgradeBindings(comfort.Keys)

	oldKey := KeyOf(comfort, action)
	for other := range actionCount {
		if KeyOf(comfort, other) == key {
			comfort.Keys[other.ID()] = string(oldKey)
		}
	}
	comfort.Keys[action.ID()] = string(key)
}

// upgradeBindings moves each binding that is saved under a name of version 1.0 to its action's ID.
func upgradeBindings(keys map[string]string) {
	for action, oldName := range version1Names {
		key, found := keys[oldName]
		if !found {
			continue
		}
		delete(keys, oldName)
		if _, superseded := keys[action.ID()]; !superseded {
			keys[action.ID()] = key
		}
	}
}

// version1Names holds the names under which version 1.0 saved bindings. They are part of that file format: they must
// not follow a change of label, and a new action needs none.
var version1Names = map[Action]string{
	Forward:           "Forward",
	Back:              "Back",
	Left:              "Left",
	Right:             "Right",
	Up:                "Up, or jump",
	Down:              "Down",
	Brake:             "Brake",
	Cruise:            "Cruise on or off",
	LowerSpeed:        "Lower speed",
	HigherSpeed:       "Higher speed",
	LookLeft:          "Look left",
	LookRight:         "Look right",
	LookUp:            "Look up",
	LookDown:          "Look down",
	Use:               "Press, lift or let go",
	Fire:              "Fire",
	NextHint:          "Next hint",
	Pause:             "Pause",
	Step:              "Step",
	Restart:           "Restart",
	SlowMotion:        "Slow motion",
	FastMotion:        "Fast motion",
	NextViewMode:      "Seen, Measured or both",
	ToggleFalseColour: "False colours",
	NextViewpoint:     "Look from the next object",
	NextProjection:    "Dome, 360 or stereo",
	Telescope:         "Telescope",
	ToggleContraction: "Contraction",
	ToggleDelay:       "Delay",
	ToggleAberration:  "Aberration",
	ToggleDoppler:     "Doppler shift",
	ToggleSearchlight: "Searchlight",
	Help:              "Help",
	OpenLab:           "Lab window",
	FullScreen:        "Full screen",
}
