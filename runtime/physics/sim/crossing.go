package sim

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A Hit is where something meets a body's surface.
type Hit struct {
	At         Vec4
	Body       spacetime.State // in whose rest frame At is simultaneous
	Solid      *shape.Solid
	Unit       Vec3    // the point in the solid's unit space
	Along      float64 // the world time, or a Line's s
	FromInside bool    // the surface is met from inside, or a plate from behind
	// AtCut tells that the shape appeared round the probe, or vanished from round it if FromInside is set: at the light
	// cone of a change, at a joint, or at its beginning. Unit is then inside the solid, and no surface reflects light.
	AtCut bool

	version, piece int              // number those on which cross has met the surface
	jointed        *spacetime.Piece // that piece, but nil on an inertial surface; at a joint the event cannot tell
}

// A Line is the events Origin + (s - Zero)·Along.
type Line struct {
	Origin, Along Vec4
	Zero          float64
}

// At is the line's event at s.
func (l *Line) At(s float64) Vec4 { return l.Origin.Plus(s-l.Zero, l.Along) }

// A crossQuery asks where a probe enters a shape. The probe may be light, with a null U.
type crossQuery struct {
	probe   spacetime.Piece
	leaving bool // a crossing from inside counts too
	payer   payer
}

// A payer is the run, and the body, to which the steps of a search are charged. A picture's searches have no run, but
// may have a SightLine's StepsLeft.
type payer struct {
	sim       *Sim
	body      Ref
	stepsLeft *int64
}

// countDown takes one of the steps that are left, if they are counted, and tells whether there was one.
func (p *payer) countDown() bool {
	if p.stepsLeft == nil {
		return true
	}
	*p.stepsLeft--
	return *p.stepsLeft >= 0
}

// cross finds the first world time from t0 to t1 at which a probe crosses the body's surface.
func (b *Body) cross(query *crossQuery, t0, t1 float64) (Hit, bool) {
	if b.IsRigid() {
		return b.crossInLife(query, t0, t1)
	}

	// The probe is no faster than light, so it enters each cone once, and meets the versions in their order.
	probe := &query.probe
	var v Version
	first, last := b.Versions(t0, t1)
	for k := first; k <= last; k++ {
		b.CopyVersion(&v, k)
		enters := -forever
		if t0 <= v.Start.Apex.T+b.linger { // later, all of the shape is inside the cone
			enters = probe.Enters(v.Start, t0, t1)
		}
		if enters > t1 || enters == forever {
			break
		}
		if enters >= t0 && v.Start.Exists() {
			event, _ := probe.Motion(enters)
			if hit, found := b.crossAtCone(k, event, query.leaving); found {
				return hit, true
			}
		}

		from := max(t0, enters)
		to := min(t1, v.End.Apex.T+b.linger)
		to = min(to, probe.Enters(v.End, from, to))
		if hit, found := v.crossInLife(query, from, to); found {
			hit.version = k
			return hit, true
		}
	}
	return Hit{}, false
}

// crossAtCone tells whether a probe that passes into version k at an event thereby enters the shape, or with leaving
// set, leaves it.
func (b *Body) crossAtCone(k int, event Vec4, leaving bool) (Hit, bool) {
	earlier, later := b.Version(k-1), b.Version(k)
	leaves, wasInside := earlier.interiorHit(event)
	enters, isInside := later.interiorHit(event)
	if isInside {
		return enters, !wasInside
	}
	leaves.FromInside = true
	return leaves, wasInside && leaving
}

// crossInLife is cross for a rigid body, whose shape begins and ends at instants of its own.
func (b *Body) crossInLife(query *crossQuery, t0, t1 float64) (Hit, bool) {
	probe := &query.probe
	if b.Ends < forever {
		t1 = min(t1, probe.SimultaneousTime(b.instantAt(b.Ends)))
	}
	if b.Born > -forever {
		if begins := probe.SimultaneousTime(b.instantAt(b.Born)); begins >= t0 {
			t0 = begins
			event, _ := probe.Motion(begins)
			if hit, inside := b.hitInside(event); inside && begins <= t1 {
				return hit, true
			}
		}
	}
	if t0 > t1 {
		return Hit{}, false
	}
	return b.crossRigid(query, t0, t1)
}

// crossRigid is cross for a rigid body that is always there.
func (b *Body) crossRigid(query *crossQuery, t0, t1 float64) (Hit, bool) {
	probe := &query.probe
	c := crossing{form: b.Form, leaving: query.leaving, payer: query.payer, earliest: t0, limit: t1}
	c.body = b
	if probe.Curve == nil {
		start, u := probe.Motion(t0)
		c.line = Line{Origin: start, Along: Vec4{T: 1, S: u.Beta()}, Zero: t0}
	} else {
		c.curve = new(*probe) // a copy, so that a straight probe can stay on its caller's stack
	}

	if _, inertial := b.Path.AsInertial(); inertial {
		c.piece, _ = b.Path.Piece(0)
		c.search(t0, t1)
		return c.hit, c.found
	}

	radius := b.Form.Radius
	first, last := b.PiecesAround(t0, t0, radius)
	if t1 < forever { // otherwise the piece at t0 is the last
		_, last = b.PiecesAround(t1, t1, radius)
	}

	if run := query.payer.sim; run != nil && !run.Spend(query.payer.body, stepsPerJoint*(last-first)) {
		return Hit{}, false
	}

	// The shape follows each piece between the mitres at its two ends.
	var joint Vec4     // at which the piece starts
	passed := -forever // when the probe passes the mitre there
	for i := first; i <= last; i++ {
		piece, pieceEnd := b.Path.Piece(i)
		starts := joint
		from, to := max(t0, passed-timeTolerance(piece.From, radius)), c.limit
		if i < last {
			var mitre Vec4
			joint, mitre = b.Joint(i + 1)
			passed = probe.SimultaneousTime(joint, mitre)
			to = min(to, passed+timeTolerance(pieceEnd, radius))
		}
		if from > to {
			continue
		}
		if from > t0 && !c.found {
			c.tryJoint(i, starts, from)
		}
		c.searchPiece(i, from, to)
	}
	return c.hit, c.found
}

// SurfaceAt gives the outward unit normal at a hit point, in that point's own frame, and the point's four-velocity in
// the body's rest frame, which is AtRest unless the body spins.
func (b *Body) SurfaceAt(hit *Hit) (normal Vec3, uRest Vec4) {
	offsetRest := b.RestFromForm(hit.Solid.RestFromUnit(hit.Unit), &hit.Body)
	normalRest := b.RestFromForm(hit.Solid.NormalRest(hit.Unit), &hit.Body)
	if hit.jointed != nil && hit.jointed.Hole == nil {
		uRest = b.RigidMotion(hit.jointed, &hit.Body).URest(offsetRest)
	} else {
		uRest = b.SurfaceURest(&hit.Body, offsetRest)
	}
	return uRest.Contracted(normalRest).Unit(), uRest
}
