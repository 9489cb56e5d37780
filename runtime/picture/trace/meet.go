package trace

import (
	"math"

	"slowlight/runtime/physics/sim"
)

// meet takes a target as the nearest hit, and ends the sight line there, if the line meets it before its far end.
// The line is inside the target's box for the given span.
func (t *tracer) meet(x *target, sight *sim.SightLine, inBox span, nearest *hit) {
	if x.simple {
		t.meetSimple(x, sight, nearest)
		return
	}

	within := inBox
	if !x.steady {
		within = spanInBalls(x.balls, sight)
		if within.isEmpty() {
			return
		}
	}

	body := x.body
	statusShows := body.StatusMaterials != nil || body.Is(sim.Shutter)
	if !t.Delayed() || !statusShows {
		status := body.StatusAt(t.Drawn(body.Path).Event.T)
		t.meetPart(x, sight, *sight, within, status, nearest)
		return
	}

	// A change of status spreads at c, so deeper parts of the line show older statuses.
	known := body.ChangesBefore(t.Observer.Event)
	for changes := known; changes >= 0; changes-- {
		part := *sight
		if changes > 0 {
			value, rate := intervalFrom(body.Changes[changes-1].At, sight)
			part.Clip(value, rate)
		}
		if changes < known {
			value, rate := intervalFrom(body.Changes[changes].At, sight)
			part.Clip(-value, -rate)
		}
		if part.Near > within.exit {
			return
		}
		t.meetPart(x, sight, part, within, body.StatusAfter(changes), nearest)
	}
}

// intervalFrom gives the squared interval from an event to the point at depth s of a null line, as value + s·rate.
// It is positive where news of the event has arrived.
func intervalFrom(event vec4, sight *sim.SightLine) (value, rate float64) {
	apart := sight.Origin.Sub(event)
	return apart.Dot(apart), 2 * apart.Dot(sight.Along)
}

// meetPart is meet for a part of the sight line on which the body has one status.
func (t *tracer) meetPart(x *target, sight *sim.SightLine, part sim.SightLine, within span, status int, nearest *hit) {
	part.Near = max(part.Near, within.enter)
	part.Far = min(part.Far, within.exit)
	material := t.MaterialAt(x.body, status)
	if material == nil || !(part.Near <= part.Far) {
		return
	}

	if found, ok := x.see(part); ok {
		sight.Far = found.Along
		*nearest = hit{Hit: found, body: x.body, material: material}
	}
}

// meetSimple boosts the line into the body's frame, where its solids stand still.
func (t *tracer) meetSimple(x *target, sight *sim.SightLine, nearest *hit) {
	alongRest := x.state.U.RestFromWorld(sight.Along).S
	solids := x.body.Drawn().Solids
	for i := range solids {
		solid := &solids[i]
		origin := solid.UnitFromRest(x.eyeRest)
		along := solid.UnitAlong(alongRest)

		depth, exit, ok := solid.Span(origin, along)
		fromInside := depth <= 0
		if fromInside {
			depth = exit
		}
		if !ok || !(depth > 0 && depth < sight.Far) {
			continue
		}

		point := origin.Plus(depth, along)
		sight.Far = depth
		nearest.body = x.body
		nearest.material = t.MaterialAt(x.body, x.body.InitialStatus)
		nearest.Hit = sim.Hit{
			At:         sight.At(depth),
			Along:      depth,
			Body:       x.state,
			Solid:      solid,
			Unit:       point,
			FromInside: solid.MetFromInside(point, along, fromInside),
		}
	}
}

// spanInBalls holds all of a sight line that is in any of some balls while that ball lasts.
func spanInBalls(balls []ball, sight *sim.SightLine) span {
	all := span{enter: math.Inf(1)}
	along := sight.Along.S
	for _, b := range balls {
		meanwhile := sim.SightLine{Far: sight.Far}
		meanwhile.Clip(b.halfSpan-b.centre.T, sight.Along.T)
		meanwhile.Clip(b.halfSpan+b.centre.T, -sight.Along.T)
		if !(meanwhile.Near <= meanwhile.Far) {
			continue
		}

		closest := min(max(b.centre.S.Dot(along)/along.Dot(along), meanwhile.Near), meanwhile.Far)
		if b.centre.S.Plus(-closest, along).Len() <= b.radius {
			diameter := 2 * b.radius / along.Len()
			all.enter = min(all.enter, max(meanwhile.Near, closest-diameter))
			all.exit = max(all.exit, min(meanwhile.Far, closest+diameter))
		}
	}
	return all
}
