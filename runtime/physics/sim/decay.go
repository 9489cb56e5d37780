package sim

import (
	"hash/fnv"
	"math"
	"math/rand/v2"

	"slowlight/runtime/physics/spacetime"
)

// Decaying says when a body comes apart, by its own clock, and into what.
type Decaying struct {
	// After is the age at which it does, unless it has a MeanLife.
	After, MeanLife float64
	Breakup
}

// A Breakup turns one four-momentum into two or more products.
type Breakup struct {
	Products []Product
	// Direction is that in which the first of two leaves: a unit vector along the parent's own axes, or zero for any.
	Direction Vec3
	// PhotonAction is Streak.Action for a product that is light.
	PhotonAction float64
}

// A Product is a body with a mass, or with none a pulse of light.
type Product struct {
	Kg         float64
	Template   *Body // nil for light
	IsNeutrino bool  // it is light that meets nothing
}

// Mass is that of all the products.
func (p *Breakup) Mass() (kg float64) {
	for i := range p.Products {
		kg += p.Products[i].Kg
	}
	return kg
}

// HasMassEnough tells whether something of a mass can come apart into products that have another in all. They may be
// left at rest, however the two round, unless one of them is light.
func HasMassEnough(kg, productsKg float64, makesLight bool) bool {
	const rounding = 1e-14
	if makesLight {
		return kg > productsKg*(1+rounding)
	}
	return kg >= productsKg*(1-rounding)
}

// KeepsCharge tells whether some charges add up to one, but for the rounding of numbers as they are typed.
func KeepsCharge(before float64, after ...float64) bool {
	const rounding = 1e-9
	left, scale := before, math.Abs(before)
	for _, charge := range after {
		left -= charge
		scale += math.Abs(charge)
	}
	return math.Abs(left) <= rounding*scale
}

// isOpenTo tells whether something of a mass and a charge can come apart in this way.
func (p *Breakup) isOpenTo(kg, charge float64) bool {
	var charges []float64
	makesLight := false
	for _, product := range p.Products {
		if product.Template == nil {
			makesLight = true
		} else {
			charges = append(charges, product.Template.charge())
		}
	}
	return HasMassEnough(kg, p.Mass(), makesLight) && KeepsCharge(charge, charges...)
}

// randomFor draws numbers that depend only on a name and on the Seed, so that no other body changes them.
func (s *Sim) randomFor(name string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(hash.Sum64(), s.Seed))
}

// RandomLifetime is that of the body with an id, in mean lives.
func (s *Sim) RandomLifetime(id string) float64 { return s.randomFor(id).ExpFloat64() }

// SetLifetime gives a body that has its id the lifetime that its Matter says, if it says one.
func (s *Sim) SetLifetime(b *Body) {
	if b.Matter == nil || b.Matter.Decay == nil {
		return
	}
	b.Decays = true
	b.Lifetime = b.Matter.Decay.After
	if mean := b.Matter.Decay.MeanLife; mean > 0 {
		b.Lifetime = mean * s.RandomLifetime(b.ID)
	}
}

// AwaitDecay has a body end at its Lifetime, if it Decays, and its products begin.
func (s *Sim) AwaitDecay(r Ref) {
	if b := s.Body(r); b.Decays {
		s.AtClock(r, b.Lifetime, func(s *Sim, at spacetime.State) { s.decay(r, at) })
	}
}

func (s *Sim) decay(r Ref, at spacetime.State) {
	s.End(r, at.Event.T)
	s.RecordAtCentre(Decay, r, Nobody, at)

	b := s.Body(r)
	if b.Matter == nil || b.Matter.Decay == nil {
		return
	}
	whole := b.MomentumAt(at)
	if b.Is(Massive) {
		whole = b.finalMomentum(at.Event.T)
	}
	s.breakUp(r, &b.Matter.Decay.Breakup, at, whole)
}

// reaction is what a body and something that hits it become, or nil if the hit is an ordinary one. The two have a
// momentum in all, and the other has a charge.
func (b *Body) reaction(both Momentum, otherCharge float64) *Breakup {
	if b.Matter == nil || b.Matter.Reaction == nil || !b.Matter.Reaction.isOpenTo(both.Mass, b.charge()+otherCharge) {
		return nil
	}
	return b.Matter.Reaction
}

// react records the event of a reaction, ends its object, and has the products begin there.
func (s *Sim) react(e Event, reaction *Breakup, both Momentum) {
	e.Type = React
	s.Record(e)

	target := s.Body(e.Object).Path.KnownAt(e.At).RestSimultaneous(e.At)
	target = target.Released().Origin // its axes then stay as they are
	target.Event = e.At
	s.spend(e.Object, e.At).hasReacted = true
	s.breakUp(e.Object, reaction, target, both)
}

// breakUp has the products of a parent begin at an event, where it has a state, and share a momentum.
func (s *Sim) breakUp(parent Ref, breakup *Breakup, at spacetime.State, whole Momentum) {
	centre := at.Pushed(whole.U()).Origin
	parts := breakup.draw(whole.Mass, s.randomFor(s.Body(parent).ID+"/"))
	s.Spend(parent, len(parts)*len(parts)*len(parts))

	for i, part := range parts {
		part.S = s.Body(parent).RestFromOwn(part.S, &centre)
		part = part.FromFrame(centre.U)
		if template := breakup.Products[i].Template; template != nil {
			path := centre.Alongside(spacetime.State{Event: at.Event, U: part.U()})
			s.addProduct(*template, parent, i+1, path, at.Event.T)
			continue
		}

		streak := Streak{Source: parent, Serial: i + 1, Action: breakup.PhotonAction, IsProduct: true, parting: true}
		streak.aimBy(at.Event, part)
		if breakup.Products[i].IsNeutrino {
			s.Streaks = append(s.Streaks, streak)
		} else {
			s.launch(streak)
		}
	}
}

func (s *Sim) addProduct(product Body, parent Ref, number int, path *spacetime.Worldline, born float64) {
	product.ID = OffspringID(s.Body(parent).ID, number)
	product.Sender = s.origin(parent)
	product.Path = path
	product.Born = born
	product.BornUnscheduled = true
	s.SetLifetime(&product)

	s.Activate(Sent | Catches)
	s.AwaitDecay(s.Add(product))
}

// origin is the placed body that a body is, or that has sent it, or that it descends from.
func (s *Sim) origin(r Ref) Ref {
	if sender := s.Body(r).Sender; sender != Nobody {
		return sender
	}
	return r
}

// setsOffWith tells whether two bodies have one origin, and neither has been turned. See partsFrom.
func (b *Body) setsOffWith(other *Body) bool {
	return b.Sender != Nobody && b.Sender == other.Sender && b.Path.Diversions()+other.Path.Diversions() == 0
}

// partsFrom tells whether a phase of a body is still parting from a phase of another, so that the two do not hit. What
// has one origin starts out overlapping, and does not hit that origin, or the rest of it, until it has been turned.
func (p *phase) partsFrom(other *phase, otherRef Ref) bool {
	origin := p.body.Sender
	if origin == Nobody || !p.isUnturned() {
		return false
	}
	return origin == otherRef || (origin == other.body.Sender && other.isUnturned())
}

func (p *phase) isUnturned() bool { return p.path == p.body.Path.Version(0) }
