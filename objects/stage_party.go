package objects

import (
	"slices"

	"slowlight/runtime/physics/sim"
)

// partysReach is how far from the eye, in metres, a rider may reach and count as being where the player is.
const partysReach = 2

// AppendParty adds the player's party to a list: the player, and all that now rides on them.
func AppendParty(party []sim.Ref, s *sim.Sim) []sim.Ref {
	next := len(party)
	party = append(party, PlayerRef)
	for ; next < len(party); next++ {
		party = append(party, s.Riders(party[next])...)
	}
	return party
}

// ActsFromAfar tells whether the way that the player's party goes can now change anything else, other than by an event
// of one of them, within arm's reach.
func (st *Stage) ActsFromAfar(s *sim.Sim, party []sim.Ref) bool {
	eye := s.Body(PlayerRef).Path.At(s.Now)
	for _, r := range party[1:] {
		rider := s.Body(r)
		reach := eye.Locate(rider.Path.At(s.Now).Event).S.Len() + rider.Form.Radius
		blocksLight := rider.Is(sim.Opaque) && s.IsActive(sim.Opaque)
		if reach > partysReach || blocksLight || s.Field != nil {
			return true
		}
	}

	isInParty := func(id string) bool { return slices.Contains(party, st.Ref(id)) }
	return slices.ContainsFunc(st.Level.Objects, func(o Object) bool {
		return slices.ContainsFunc(o.follows(), isInParty)
	})
}
