package sim

import "slowlight/runtime/physics/spacetime"

// merge makes one ball of two, with the sum P of their momenta and the mass √(P·P). When the one that is kept hears of
// the contact, it runs to the line of their centre of energy as a rider runs to its place. A rocket that still burns
// goes on from where it is.
func (s *Sim) merge(heavier, lighter party, contact Vec4) {
	kept := s.Body(heavier.ref)
	both := heavier.momentum.Add(lighter.momentum)
	centre := s.centreOfEnergy(heavier, lighter, contact)
	charge := s.Body(lighter.ref).charge()
	s.spend(lighter.ref, contact)

	hearing := kept.Path.At(kept.reactionTime(contact))
	turn := hearing.Event
	kept.enter(contact, turn.T, both).chargeGained += charge
	s.exposeToField(heavier.ref)
	if kept.burnsAfter(turn.T) {
		kept.applyImpulse(contact, both)
	} else {
		news := contact
		if turn.T > kept.Path.LightArrives(contact) { // it has an earlier hit to take first
			news = turn
		}
		atCentre := spacetime.Inertial(spacetime.State{U: spacetime.AtRest})
		setOff := spacetime.Ride{Carrier: hearing.Alongside(centre), Local: atCentre}.Follow(kept.Path, news)
		kept.noteImpulse(impulse{contact: contact, t: turn.T, u: centre.U})
		if kept.FeelsFields() {
			kept.resumeInField(contact, kept.Path.At(setOff), both)
		}
	}

	kept.Traits |= Sticky
	s.Diverted(heavier.ref, turn)
}

// centreOfEnergy is a state of the centre of energy of two balls, as their centre-of-momentum frame has it. Each ball
// counts as being on the line on which its collisions so far leave it.
func (s *Sim) centreOfEnergy(a, b party, near Vec4) spacetime.State {
	both := a.momentum.Add(b.momentum)
	frame := both.U()
	centreOf := func(ball *Body) Vec4 {
		var line *spacetime.Piece
		if hearing := ball.reactionTime(near); ball.isForcedAfter(hearing) {
			line = new(spacetime.Straight(ball.Path.At(hearing)))
		} else {
			line, _ = ball.Path.PieceAt(forever)
		}
		event, _ := line.Motion(line.SimultaneousTime(near, frame))
		return event
	}

	share := b.momentum.Dot(both) / (both.Mass * both.Mass) // of the energy
	aCentre := centreOf(s.Body(a.ref))
	return spacetime.State{Event: aCentre.Plus(share, centreOf(s.Body(b.ref)).Sub(aCentre)), U: frame}
}
