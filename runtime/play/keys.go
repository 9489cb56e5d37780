package play

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/runtime/settings"
)

// An Action is something that a key does.
type Action uint8

const (
	Forward Action = iota
	Back
	Left
	Right
	Up
	Down
	Brake
	Cruise
	CruiseSlower
	CruiseFaster
	TurnLeft
	TurnRight
	TurnUp
	TurnDown
	Use
	Fire
	Tip
	Pause
	Step
	Restart
	Slower
	Faster
	NextSight
	ShiftMap
	NextViewer
	NextScreen
	Telescope
	// FirstEffect and the four after it switch the effects.
	FirstEffect
	Help       = FirstEffect + 5
	Desk       = Help + 1 // for the host
	FullScreen = Help + 2 // for the host
	actions    = Help + 3
)

// Bindings names each action, and the key that it has unless the user chooses another.
var Bindings = [actions][2]string{
	{"Forward", "W"}, {"Back", "S"}, {"Left", "A"}, {"Right", "D"}, {"Up, or jump", "Space"}, {"Down", "Shift"}, {"Brake", "X"},
	{"Cruise on or off", "Q"}, {"Lower speed", "-"}, {"Higher speed", "="},
	{"Look left", "Left"}, {"Look right", "Right"}, {"Look up", "Up"}, {"Look down", "Down"},
	{"Press, lift or let go", "E"}, {"Fire", "F"}, {"Next hint", "T"}, {"Pause", "P"}, {"Step", "N"}, {"Restart", "R"},
	{"Slow motion", ","}, {"Fast motion", "."}, {"Seen, Measured or both", "M"}, {"False colours", "C"}, {"Look from the next object", "V"},
	{"Dome, 360 or stereo", "O"}, {"Telescope", "Z"},
	{"Contraction", "1"}, {"Delay", "2"}, {"Aberration", "3"}, {"Doppler shift", "4"}, {"Searchlight", "5"},
	{"Help", "H"}, {"Lab window", "Tab"}, {"Full screen", "F11"},
}

// keyCodes names places on the keyboard as an American one does, so WASD is the same shape on every layout.
var keyCodes = func() map[string]glfw.Key {
	codes := map[string]glfw.Key{
		"Space": glfw.KeySpace, "Shift": glfw.KeyLeftShift, "Right Shift": glfw.KeyRightShift, "Ctrl": glfw.KeyLeftControl, "Tab": glfw.KeyTab,
		"Enter": glfw.KeyEnter, "Backspace": glfw.KeyBackspace, "Left": glfw.KeyLeft, "Right": glfw.KeyRight, "Up": glfw.KeyUp, "Down": glfw.KeyDown,
		"Page Up": glfw.KeyPageUp, "Page Down": glfw.KeyPageDown, "F11": glfw.KeyF11,
	}
	for _, c := range `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[];',./\` { // GLFW's codes for these are ASCII
		codes[string(c)] = glfw.Key(c)
	}
	return codes
}()

// KeyNames lists the keys that can be chosen.
func KeyNames() []string {
	return slices.SortedFunc(maps.Keys(keyCodes), func(a, b string) int { return cmp.Or(min(len(a), 2)-min(len(b), 2), cmp.Compare(a, b)) })
}

// KeyOf names an action's key.
func KeyOf(c *settings.Comfort, action Action) string {
	if key := c.Keys[Bindings[action][0]]; keyCodes[key] != 0 {
		return key
	}
	return Bindings[action][1]
}

// Rebind gives an action a key. An action that had that key gets this one's old key.
func Rebind(c *settings.Comfort, action Action, key string) {
	old := KeyOf(c, action)
	for other := range actions {
		if KeyOf(c, other) == key {
			c.Keys[Bindings[other][0]] = old
		}
	}
	c.Keys[Bindings[action][0]] = key
}

var helpLines = []struct {
	actions []Action
	text    string
}{
	{[]Action{Forward, Left, Back, Right}, "thrust; the mouse or the arrows look, and the wheel zooms"},
	{[]Action{Up, Down, Brake}, "up or jump, down, brake"},
	{[]Action{CruiseSlower, CruiseFaster, Cruise}, "choose a speed; cruise at it with no key held"},
	{[]Action{Use, Fire}, "press, lift or let go; fire (or click)"},
	{[]Action{Tip}, "a hint"},
	{[]Action{Pause, Step, Restart}, "pause, step, restart"},
	{[]Action{Slower, Faster}, "slow motion, fast motion"},
	{[]Action{FirstEffect, FirstEffect + 1, FirstEffect + 2, FirstEffect + 3, FirstEffect + 4}, "contraction, delay, aberration, Doppler, searchlight"},
	{[]Action{NextSight, ShiftMap, NextViewer}, "Seen or Measured; false colours; look from the next object"},
	{[]Action{Telescope, NextScreen}, "telescope on the next object; dome, 360, stereo or anaglyph"},
	{[]Action{Desk}, "sliders, diagram, settings, and your hand-in"},
	{[]Action{FullScreen}, "full screen; Esc frees the pointer"},
}
