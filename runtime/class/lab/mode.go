package lab

import (
	"slices"

	"slowlight/objects/lesson"
	"slowlight/runtime/picture/camera"
)

// A Mode is what the 3D view shows.
type Mode uint8

// The modes are in the order of lesson.Views, and each shows at least as much of the results as the one before.
const (
	EditView Mode = iota // the world frame's instant, from a camera that the front keeps
	SeenView
	MeasuredView
	BothViews
	TwoFrames
)

// Modes lists them all.
var Modes = []Mode{EditView, SeenView, MeasuredView, BothViews, TwoFrames}

// modeTraits describes each Mode.
var modeTraits = map[Mode]struct {
	label, help string
	sight       camera.Sight
}{
	EditView: {
		label: "Edit",
		help:  "Where everything is at one world time, with no light delay",
		sight: camera.Measured,
	},
	SeenView: {
		label: "Seen",
		help:  "What the player sees: the light that arrives, with every effect",
		sight: camera.Seen,
	},
	MeasuredView: {
		label: "Measured",
		help:  "What the player measures: one instant of their frame, with the delay taken out",
		sight: camera.Measured,
	},
	BothViews: {
		label: "Both",
		help:  "Seen and Measured side by side",
		sight: camera.Both,
	},
	TwoFrames: {
		label: "Two frames",
		help:  "The world frame beside the chosen one, each with the delay taken out",
		sight: camera.Frames,
	},
}

// ID is the mode's name in a bookmark.
func (m Mode) ID() string { return lesson.Views[m] }

// Label is the mode's name on a button.
func (m Mode) Label() string { return modeTraits[m].label }

// Help says what the mode shows, in a sentence with no full stop.
func (m Mode) Help() string { return modeTraits[m].help }

func (m Mode) sight() camera.Sight { return modeTraits[m].sight }

// modeOf is the mode with an ID. A level with a fault in a bookmark may have none, and gets SeenView.
func modeOf(id string) Mode {
	if i := slices.Index(lesson.Views, id); i >= 0 {
		return Mode(i)
	}
	return SeenView
}

// measures tells whether the mode shows an instant of the chosen frame, which gives results away.
func (m Mode) measures() bool { return m >= MeasuredView }

// sideBySide tells whether the mode has two views.
func (m Mode) sideBySide() bool { return m >= BothViews }

// Mode is what the 3D view shows.
func (l *Lab) Mode() Mode { return l.mode }

// SetMode changes the mode, if the gate allows it, and ends any zoom.
func (l *Lab) SetMode(mode Mode) {
	if mode.measures() && !l.Reveal(func() { l.SetMode(mode) }) {
		return
	}
	l.Front.ModeChanging()
	l.mode = mode
	l.View.setZoom(1)
	l.viewChanged()
}

// showAtLeast leaves a mode in which a change to the view would not show.
func (l *Lab) showAtLeast(least Mode) { l.SetMode(max(l.mode, least)) }
