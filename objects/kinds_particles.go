package objects

import (
	"math"
	"slices"
	"strings"

	"slowlight/objects/particle"
	"slowlight/objects/quantity"
)

// productChoices is made once, since the fields of every decay have it.
var productChoices = particle.ProductPresets()

// Particles has a Kind for each of particle.All. Those are offered wherever kinds are, but no file names them as an
// object's kind: see Kind.Written.
var Particles = particleKinds()

func particleKinds() []*Kind {
	const (
		ball        = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z"
		minus, plus = "M8 12h8", "M8 12h8M12 8v8"
	)

	var kinds []*Kind
	for i := range particle.All {
		s := &particle.All[i]
		kind := &Kind{
			Name:    s.Name,
			Doc:     s.Help(),
			Icon:    ball,
			Starter: "size: 0.4\nvelocity: [0.5c, 0, 0]\n" + strings.Join(s.Fields(), "\n"),
			New:     moverKind.New,
			species: s,
		}
		if s.Charge > 0 {
			kind.Icon += plus
		} else if s.Charge < 0 {
			kind.Icon += minus
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// Written is the kind that a file gives to an object of this one: a mover for a particle, and otherwise itself.
func (k *Kind) Written() *Kind {
	if k.species != nil {
		return moverKind
	}
	return k
}

// FirstID is the id that the palette gives to the first of a kind.
func (k *Kind) FirstID() string {
	if k.species != nil {
		return k.species.Words()
	}
	return k.Name
}

// PartKinds is all that a parts box may hold.
var PartKinds = slices.Concat(Kinds, Particles)

var partNames = namesOf(PartKinds)

// PartKindsOf lists what an object can count as in a parts box: the particle whose mass and charge it has, if any, and
// then its kind. The speed of light c is in m/s.
func PartKindsOf(o Object, c float64) []*Kind {
	const rounding = 1e-9

	p := o.Base()
	inMeV := quantity.RestEnergyInMeV(p.Mass, c)
	for _, kind := range Particles {
		hasMass := math.Abs(inMeV/kind.species.MeV-1) < rounding
		hasCharge := math.Abs(p.Charge/quantity.ElementaryCharge-float64(kind.species.Charge)) < rounding
		if hasMass && hasCharge && o.Kind() == moverKind {
			return []*Kind{kind, moverKind}
		}
	}
	return []*Kind{o.Kind()}
}
