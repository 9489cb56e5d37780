package sim

import (
	"sort"

	"slowlight/runtime/physics/spacetime"
)

// A body's momentum counts from the contact that changes it, since the other party's does. Its centre turns, and takes
// its new mass, only when light from there arrives.

// Momentum is a four-momentum, in kg.
type Momentum = spacetime.Momentum

// Matter is what a body is, beyond its shape and its mass. It never changes, so that many bodies may share one.
type Matter struct {
	Charge   float64 // C, at first
	Decay    *Decaying
	Reaction *Breakup // what it and whatever hits it become, if they have the mass for that
	Rocket   *Rocket
}

// A Mass is one entry in a body's account: the first gives its mass, and each later one what a contact left it with.
type Mass struct {
	// Kg is the centre's mass from the world time From on. A rocket's includes the fuel that it has burnt.
	From, Kg float64

	contact      float64  // the world time from which the rest counts
	forcedFrom   float64  // and that until which a merged charge runs to its place, with this momentum
	momentum     Momentum // zero once it has gone into another body
	chargeGained float64  // from all that have merged with it
	hasReacted   bool
}

// MassAt is the mass of the centre at world time t, or 0 if the body has none.
func (b *Body) MassAt(t float64) (kg float64) { return b.unburntMassAt(t) - b.burntBy(t) }

// unburntMassAt is MassAt as if a rocket still had all its fuel.
func (b *Body) unburntMassAt(t float64) float64 {
	known := len(b.Masses)
	if known > 0 && b.Masses[known-1].From > t {
		known = sort.Search(known, func(i int) bool { return b.Masses[i].From > t })
	}
	if known == 0 {
		return 0
	}
	return b.Masses[known-1].Kg
}

// contactsBy counts the entries of the body's account, after the first, whose contacts are no later than world time t.
func (b *Body) contactsBy(t float64) int {
	return sort.Search(len(b.Masses)-1, func(i int) bool { return b.Masses[i+1].contact > t })
}

// lastContactTime is the world time from which the last entry of the body's account counts.
func (b *Body) lastContactTime() float64 {
	if len(b.Masses) < 2 {
		return -forever
	}
	return b.Masses[len(b.Masses)-1].contact
}

// MomentumAt is the body's at a state of its centre, with every contact up to that world time. It is zero if the body
// has no mass, or has gone into another.
func (b *Body) MomentumAt(at spacetime.State) Momentum {
	if b.Masses == nil {
		return Momentum{}
	}
	t := at.Event.T
	contacts := b.contactsBy(t)
	entry := &b.Masses[contacts]
	hasTurned := entry.momentum.Mass > 0 && t >= max(entry.From, entry.forcedFrom)
	isForced := b.burnsAfter(entry.From) || (b.FeelsFields() && b.ChargeAt(t) != 0) // a later merger may charge it
	if contacts == 0 || (hasTurned && isForced) {
		return spacetime.MomentumOf(b.MassAt(t), at.U)
	}
	return entry.momentum
}

// ChargeAt is the body's charge in coulombs, with every contact up to world time t.
func (b *Body) ChargeAt(t float64) (charge float64) {
	if b.Matter != nil {
		charge = b.Matter.Charge
	}
	if len(b.Masses) < 2 {
		return charge
	}
	return charge + b.Masses[b.contactsBy(t)].chargeGained
}

// HasReacted tells whether the body has gone into the products of a reaction by world time t. Its centre may not have
// heard, and if it is very fast will not for a long time.
func (b *Body) HasReacted(t float64) bool {
	last := len(b.Masses) - 1
	return last > 0 && b.Masses[last].hasReacted && b.Masses[last].contact <= t
}

// charge is the body's after every contact so far.
func (b *Body) charge() float64 { return b.ChargeAt(forever) }

// isSpent tells whether the body has gone into another, or into the products of a reaction.
func (b *Body) isSpent() bool {
	last := len(b.Masses) - 1
	return last > 0 && b.Masses[last].momentum.Mass == 0
}

// finalMomentum is the body's after every contact so far, even one that has not yet turned its centre. A rocket's is
// that at world time t.
func (b *Body) finalMomentum(t float64) Momentum {
	return spacetime.MomentumOf(b.unburntMassAt(forever)-b.burntBy(t), b.uAfter(len(b.impulses), t))
}

// momentumBefore is what the body brings to a contact. If it may bend, that is what it has on hearing of that.
func (b *Body) momentumBefore(contact Vec4) Momentum {
	if !b.mayBend() {
		return b.finalMomentum(contact.T)
	}
	return b.finalMomentum(b.reactionTime(contact))
}

// takesImpulse tells whether the body's centre will be there to hear of a contact. If not, the contact does not count.
func (b *Body) takesImpulse(contact Vec4) bool {
	if !b.Decays && b.Ends == forever {
		return true
	}
	return !b.isSpent() && b.reactionTime(contact) < min(b.Ends, b.scheduledEnd(b.Path))
}

// enter adds to the body's account the momentum that a contact leaves it with. Its centre acts on that at world time t.
func (b *Body) enter(contact Vec4, t float64, momentum Momentum) *Mass {
	entry := b.Masses[len(b.Masses)-1]
	if len(b.Masses) == 1 {
		entry.contact = -forever
	}
	entry.From = max(entry.From, t)
	entry.contact = max(entry.contact, contact.T)
	entry.momentum = momentum
	if momentum.Mass > 0 {
		entry.Kg = momentum.Mass + b.burntBy(t)
	}
	b.Masses = append(b.Masses, entry)
	return &b.Masses[len(b.Masses)-1]
}

// push leaves a body with a momentum because of a contact with light.
func (s *Sim) push(r Ref, contact Vec4, after Momentum) {
	b := s.Body(r)
	turn := b.applyImpulse(contact, after)
	b.enter(contact, turn.T, after)
	b.lastCollision = Nobody
	s.Diverted(r, turn)
}

// spend ends a body whose momentum and charge go into another at a contact, once its centre has heard of that. It
// returns the last entry of its account.
func (s *Sim) spend(r Ref, contact Vec4) *Mass {
	b := s.Body(r)
	t := b.reactionTime(contact)
	charge := b.charge()
	last := b.enter(contact, t, Momentum{})
	last.chargeGained -= charge
	s.endBall(r, t)
	return last
}
