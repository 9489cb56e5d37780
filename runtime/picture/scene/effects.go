package scene

import (
	"fmt"
	"slices"
	"strings"

	"slowlight/objects/spelling"
)

// Effects is a set of the five things that make a fast view differ from an everyday one.
type Effects uint8

// The effects.
const (
	Contraction Effects = 1 << iota
	Delay
	Aberration
	Doppler
	Searchlight
)

// ColourEffects are the two that change the light of a surface, and not its place.
const ColourEffects = Doppler | Searchlight

// EffectNames is in the order of the bits.
var EffectNames = []string{"contraction", "delay", "aberration", "doppler", "searchlight"}

// Has tells whether the set holds all of some effects.
func (e Effects) Has(effects Effects) bool { return e&effects == effects }

// ParseEffects reads a list of names.
func ParseEffects(names []string) (Effects, error) {
	var set Effects
	for _, name := range names {
		bit := slices.Index(EffectNames, strings.ToLower(strings.TrimSpace(name)))
		if bit < 0 {
			return 0, fmt.Errorf("%q is not an effect; %s", name, spelling.Suggest(name, EffectNames))
		}
		set |= 1 << bit
	}
	return set, nil
}

func (e Effects) String() string {
	var names []string
	for bit, name := range EffectNames {
		if e.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
