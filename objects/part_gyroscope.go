package objects

import (
	"slices"

	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// MaxRoundsOfGyroscope is how often a gyroscope may go round, in a run, on a carrier that goes round too. Its axes are
// then integrated, and each round counts γ times.
const MaxRoundsOfGyroscope = 10_000

func (p *Placed) gyroscopeField() field.Field {
	return field.Field{
		Key:   "gyroscope",
		Value: field.Flag{To: &p.Gyroscope},
		Doc:   "Its axes are carried with no torque, and so precess as it goes round (Thomas's precession).",
	}
}

func (p *Placed) checkGyroscope(c *checker) {
	if p.Gyroscope && p.Orbit != nil && p.Orbit.Turn {
		c.faultAt("gyroscope", "it takes a torque to keep one side towards the centre: leave out one of the two")
	}
}

// mountGyroscope has a body's new worldline carry its axes with no torque, if it is a gyroscope. What is free does so
// anyway.
func (p *Placed) mountGyroscope(b *sim.Body) {
	if p.Gyroscope && !p.IsFreeMass() {
		b.Path.MakeGyroscope()
	}
}

// limitPrecession finds the gyroscope, if any, that allows the shortest run.
func (st *Stage) limitPrecession() {
	if st.ridingGyroscopes == nil {
		return
	}

	longestRuns := map[sim.Ref]float64{} // in seconds, for what goes round
	for _, p := range st.Looping {
		if p.Orbit != nil {
			gamma := spacetime.Moving(Vec3{X: p.Orbit.Speed}).T
			longestRuns[st.Ref(p.ID)] = MaxRoundsOfGyroscope * p.Period(st.Level.C) / gamma
		}
	}
	goesRound := func(r sim.Ref) bool { return longestRuns[r] > 0 }

	for _, gyroscope := range st.ridingGyroscopes {
		chain := slices.Collect(st.WithCarriers(st.Ref(gyroscope.ID)))
		if !slices.ContainsFunc(chain[1:], goesRound) {
			continue
		}
		for _, r := range chain {
			if goesRound(r) && (st.Precessing == nil || longestRuns[r] < st.LongestPrecession) {
				st.Precessing = gyroscope
				st.LongestPrecession = longestRuns[r]
			}
		}
	}
}
