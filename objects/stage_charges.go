package objects

import (
	"fmt"
	"math"
	"slices"

	"slowlight/runtime/physics/electro"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
)

// setUpField gives the simulation its field, if the level has one, and sets in motion all that makes or feels that.
func (st *Stage) setUpField(s *sim.Sim, census *chargeCensus) {
	st.warnOfMutedCharges(census)
	if s.Hole != nil || len(census.boxes)+len(census.sources) == 0 {
		return
	}

	inMotion := func(p *Placed) sim.Ref {
		r := st.Ref(p.ID)
		st.setInMotion(s, r)
		return r
	}
	var boxes []electro.Box
	for _, box := range census.boxes {
		boxes = append(boxes, box.inMetres(s.Body(inMotion(&box.Placed)), st.Level.C))
	}
	var sources []electro.Source
	var sourceRefs []sim.Ref
	for _, p := range census.sources {
		r := inMotion(p)
		sources = append(sources, electro.Source{Charge: p.Charge, Core: coreRadius(s.Body(r).Form)})
		sourceRefs = append(sourceRefs, r)
	}
	var free []sim.FreeCharge
	for _, p := range census.free {
		r := inMotion(p)
		free = append(free, sim.FreeCharge{Body: r, Charge: p.Charge, Kg: p.Mass, IsGyroscope: st.usesAxes(r)})
	}
	s.SetField(electro.NewField(boxes, sources, st.Level.C), sourceRefs, free)
	st.warnOfViolentCharges(s, census.sources)
}

// warnOfViolentCharges warns of the first free charge that another will push too hard for its motion to be right.
func (st *Stage) warnOfViolentCharges(s *sim.Sim, sources []*Placed) {
	for _, p := range sources {
		for _, other := range sources {
			if other == p || !p.IsFreeMass() {
				continue
			}
			if warning := st.violence(s, p, other); warning != "" {
				st.warn(fieldPath{entry: p.Entry, keys: []any{"charge"}}, warning)
				return
			}
		}
	}
}

// violence says what is wrong with how hard a source will push a free charge, or is "".
func (st *Stage) violence(s *sim.Sim, free, source *Placed) string {
	// Two that stop each other from 0.2c have so much of their rest energy, and gain about a percent of that.
	const mostExchanged = 0.02

	freeBody, sourceBody := s.Body(st.Ref(free.ID)), s.Body(st.Ref(source.ID))
	start, sourceStart := freeBody.Path.At(0), sourceBody.Path.At(0)
	potentialAt := func(distance float64) float64 { // over the rest energy
		joules := coulombEnergy(free, source, max(distance, sourceBody.Form.Radius))
		return joules / (free.Mass * st.Level.C * st.Level.C)
	}

	// Such a level mostly has a charge in coulombs where it should have microcoulombs.
	apart := sourceStart.Event.S.Sub(start.Event.S)
	if share := potentialAt(apart.Len()); share > 1 {
		return fmt.Sprintf("its potential energy with %q is %.3g times its rest energy, "+
			"so it will fly off near c: make the charges smaller, or give both test_charge: true", source.ID, share)
	}

	closing := start.U.Beta().Sub(sourceStart.U.Beta())
	if !source.IsFreeMass() || closing.Dot(apart) <= 0 {
		return ""
	}
	nearest := max(apart.Across(closing.Unit()).Len(), freeBody.Form.Radius+sourceBody.Form.Radius)
	kinetic := (start.U.Dot(sourceStart.U) - 1) / 4 // each one's of two equals, in their common frame
	if min(potentialAt(nearest), kinetic) > mostExchanged {
		return fmt.Sprintf("it heads for %q so fast that a real charge would lose energy as light. That is left out, "+
			"so the two will gain energy: make them slower, or their charges smaller", source.ID)
	}
	return ""
}

// usesAxes tells whether a free body is more than a plain ball, whose axes are not worth the work of carrying them with
// no torque.
func (st *Stage) usesAxes(r sim.Ref) bool {
	p := st.Object(r).Base()
	isPlain := st.Object(r).Kind() == moverKind && p.isRoundSphere() && p.Decay == nil && p.Reaction == nil
	return p.Gyroscope || !isPlain || len(st.ridersOn(p.ID)) > 0
}

// warnOfMutedCharges warns of a sphere that looks as if it would make a field, where something would feel that.
func (st *Stage) warnOfMutedCharges(census *chargeCensus) {
	isProbe := func(o Object) bool { return o.Kind() == probeKind }
	hasProbe := len(census.muted) > 0 && slices.ContainsFunc(st.Level.Objects, isProbe)

	for _, p := range census.muted[:min(len(census.muted), electro.MaxSources)] {
		wouldPush := func(other *Placed) bool { return other != p && st.Level.wouldBeDeflected(other, p) }
		if hasProbe || slices.ContainsFunc(census.free, wouldPush) {
			st.warn(fieldPath{entry: p.Entry, keys: []any{"charge"}},
				fmt.Sprintf("it could merge or react with %q, and so makes no field: "+
					"take away its mass, or give it test_charge: true", census.absorber.ID))
			return
		}
	}
}

// wouldBeDeflected tells whether the force of a source, as it is at the start, would move a free charge noticeably
// during the level. Between single particles it does not.
func (l *Level) wouldBeDeflected(free, source *Placed) bool {
	const leastShare = 1e-6 // of their distance

	distance := free.Position.Sub(source.Position).Len()
	force := coulombEnergy(free, source, distance) / distance
	return force/free.Mass*l.Duration*l.Duration/2 > leastShare*distance
}

// coulombEnergy is the size of two charges' potential energy at a distance, in joules.
func coulombEnergy(a, b *Placed, distance float64) float64 {
	return electro.CoulombConstant * math.Abs(a.Charge*b.Charge) / distance
}

// coreRadius is that of a ball about the centre of a shape, which lies within it unless it is hollow.
func coreRadius(form *shape.Form) float64 {
	const leastShare = 1e-6 // of its radius, for a plate

	radius := min(form.Half.X, form.Half.Y, form.Half.Z)
	if fillsItsBall := slices.Contains([]string{"sphere", "box", "cylinder"}, form.Name); !fillsItsBall {
		radius /= math.Sqrt(5) // as a cone holds
	}
	return max(radius, leastShare*form.Radius)
}
