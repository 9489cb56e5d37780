package objects

import "slowlight/runtime/physics/sim"

// outlastsLoop tells whether no run is allowed to go on until a body's clock reads tau metres, for the looping legs of
// the body or of what it rides on. To find the world time of that reading would take all of those legs.
func (st *Stage) outlastsLoop(r sim.Ref, tau float64) bool {
	const margin = 2 // a clock runs no faster than world time, but a rider's need not read 0 at world time 0

	for object := st.Object(r); object != nil; object = st.Object(st.Ref(object.Base().On)) {
		if p := object.Base(); p.Loop && tau > margin*st.Level.C*p.longestRun(st.Level.C) {
			return true
		}
	}
	return false
}
