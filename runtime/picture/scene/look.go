package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// Effects is a set of the five things that make a fast view differ from an everyday one.
type Effects uint8

const (
	Contraction Effects = 1 << iota
	Delay
	Aberration
	Doppler
	Searchlight
)

// EffectNames is in the order of the bits.
var EffectNames = []string{"contraction", "delay", "aberration", "doppler", "searchlight"}

// ParseEffects reads a list of names.
func ParseEffects(names []string) (set Effects, err error) {
	for _, name := range names {
		i := slices.Index(EffectNames, strings.ToLower(strings.TrimSpace(name)))
		if i < 0 {
			return 0, fmt.Errorf("%q is not an effect; %s", name, objects.Suggest(name, EffectNames))
		}
		set |= 1 << i
	}
	return set, nil
}

func (e Effects) String() string {
	var names []string
	for i, name := range EffectNames {
		if e&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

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

// A Look is the viewer's choices about how to see.
type Look struct {
	Sight      Sight
	Off        Effects
	Map, Hatch bool
	// Frame is the one that Measured uses, with its name. If it is zero, that is the observer's own.
	Frame     Vec4
	FrameName string
	Screen    Screen
}

// Views gives the labelled views that fill v's picture. A screen that is not flat has room for only the last sight.
func (l Look) Views(v View) []View { return l.AppendViews(nil, v) }

// AppendViews is Views, into an empty slice that may have room.
func (l Look) AppendViews(all []View, v View) []View {
	if l.Screen.Projection == Flat {
		return l.sights(all, v)
	}
	l.Sight = min(l.Sight, Measured)
	return l.Screen.views(all, l.sights(all, v)[0])
}

func (l Look) sights(all []View, v View) []View {
	seen, measured := v, v
	seen.Off, seen.FalseColour, seen.Hatch = l.Off, l.Map, l.Hatch
	var labels []string
	if v.Hole != nil && l.Off&(Delay|Contraction) != 0 {
		l.Off &^= Delay | Contraction
		seen.Off, labels = l.Off, append(labels, "Near a black hole, delay and contraction stay on")
	}
	if l.Sight == Both {
		labels = append(labels, "Seen")
	}
	if l.Off != 0 {
		labels = append(labels, "Switched off: "+l.Off.String())
	}
	if l.Map {
		labels = append(labels, "False colour: Doppler factor D")
	}
	seen.Label = strings.Join(labels, "  ·  ")
	if l.Sight == Seen {
		return append(all, seen)
	}
	measured.Measured = cmp.Or(l.Frame, v.Observer.U)
	measured.Label = "Measured in " + cmp.Or(l.FrameName, "the observer's") + " frame"
	if v.Hole != nil {
		measured.Measured, measured.Label = spacetime.AtRest, "A map: Schwarzschild's coordinates at one world time"
	}
	if l.Sight == Measured || (l.Sight == Frames && v.Hole != nil) || v.Width < 2 {
		return append(all, measured)
	}
	if l.Sight == Frames {
		seen = v
		seen.Measured, seen.Label = spacetime.AtRest, "Measured in the world frame"
	}
	seen.Width, measured.Width = v.Width/2, v.Width-v.Width/2
	return append(all, seen, measured)
}
