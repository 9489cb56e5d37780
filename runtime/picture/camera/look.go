package camera

import (
	"cmp"
	"strings"
	"sync"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// A Sight is which of the two honest pictures is shown.
type Sight uint8

const (
	Seen     Sight = iota // the light that arrives now
	Measured              // one instant of a frame
	Both                  // side by side
	Frames                // the world frame's instant beside another's
)

// SightNames is indexed by Sight.
var SightNames = []string{"seen", "measured", "both", "frames"}

// A Look is the viewer's choices about how to see. Its zero value is what an eye sees, on a flat screen.
type Look struct {
	Sight       Sight
	Off         scene.Effects // those that the Seen view leaves out
	FalseColour bool          // the Seen view paints the Doppler factor
	Hatch       bool          // the Seen view stripes what is shifted out of sight

	// Frame is the four-velocity of the frame that Measured uses. If it is zero, that is the observer's own.
	Frame spacetime.Vec4
	// FrameName completes the label "Measured in … frame". If it is empty, that is "the observer's".
	FrameName string

	// A Screen that is not flat has room for one sight, so Both and Frames show only their right half on it.
	Screen scene.Screen
}

// LabelSeparator stands between the parts of a view's label.
const LabelSeparator = "  ·  "

// alwaysOnNearHole is the effects that cannot be switched off in curved spacetime, where no frame reaches far.
const alwaysOnNearHole = scene.Delay | scene.Contraction

// appendSights adds the one or two views of a flat screen.
func (s *Spec) appendSights(views []scene.View) []scene.View {
	if s.Sight == Seen {
		return append(views, s.seenView())
	}

	right := s.measuredView()
	hasOneFrame := s.Sight == Frames && s.Hole != nil
	if s.Sight == Measured || hasOneFrame || s.Size.X < 2 {
		return append(views, right)
	}

	var left scene.View
	if s.Sight == Frames {
		left = s.instantView(spacetime.AtRest, "Measured in the world frame")
	} else {
		left = s.seenView()
	}
	left.Width = s.Size.X / 2
	right.Width = s.Size.X - left.Width
	return append(views, left, right)
}

func (s *Spec) seenView() scene.View {
	view := s.eyeView()
	view.Off = s.Off
	view.FalseColour = s.FalseColour
	view.Hatch = s.Hatch

	notes := seenNotes{besideMeasured: s.Sight == Both, falseColour: s.FalseColour}
	if s.Hole != nil && s.Off&alwaysOnNearHole != 0 {
		view.Off &^= alwaysOnNearHole
		notes.overruled = true
	}
	notes.off = view.Off
	view.Label = notes.cachedLabel()
	return view
}

func (s *Spec) measuredView() scene.View {
	if s.Hole != nil {
		return s.instantView(spacetime.AtRest, "A map: Schwarzschild's coordinates at one world time")
	}

	frame := cmp.Or(s.Frame, s.Observer.U)
	if s.FrameName == "" {
		return s.instantView(frame, "Measured in the observer's frame")
	}
	return s.instantView(frame, "Measured in "+s.FrameName+" frame")
}

// instantView shows the instant of a frame, given by its four-velocity, that passes through the observer's event.
func (s *Spec) instantView(frame spacetime.Vec4, label string) scene.View {
	view := s.eyeView()
	view.Measured = frame
	view.Label = label
	return view
}

// seenNotes is all that a Seen view's label has to say.
type seenNotes struct {
	overruled      bool // effects were asked to be off that stay on near a black hole
	besideMeasured bool
	off            scene.Effects
	falseColour    bool
}

// seenLabels keeps each label once it is made, so that frames make no garbage. There are only 256 seenNotes.
var seenLabels = struct {
	sync.Mutex
	byNotes map[seenNotes]string
}{byNotes: map[seenNotes]string{}}

func (n seenNotes) cachedLabel() string {
	seenLabels.Lock()
	defer seenLabels.Unlock()

	label, ok := seenLabels.byNotes[n]
	if !ok {
		label = n.label()
		seenLabels.byNotes[n] = label
	}
	return label
}

func (n seenNotes) label() string {
	var parts []string
	if n.overruled {
		parts = append(parts, "Near a black hole, delay and contraction stay on")
	}
	if n.besideMeasured {
		parts = append(parts, "Seen")
	}
	if n.off != 0 {
		parts = append(parts, "Switched off: "+n.off.String())
	}
	if n.falseColour {
		parts = append(parts, "False colour: Doppler factor D")
	}
	return strings.Join(parts, LabelSeparator)
}
