package sim

import (
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// A phase is the part of spacetime in which a shape follows one piece of one version. It lies between the version's
// two light cones, and between the piece's two joints.
type phase struct {
	body       *Body
	path       *spacetime.Worldline // the version's
	number     int                  // of the piece
	piece      *spacetime.Piece
	pieceEnd   float64 // world time
	nonRigid   bool    // the piece BendsTooSharply
	start, end spacetime.Cone
	// The shape has no point in the phase outside these world times, of those that were asked about.
	from, until float64
}

// usualPhases is room for the phases that a body has at one time, as a rule.
const usualPhases = 4

// appendPhases lists the body's phases that may have a point between world times t0 and t1.
func (b *Body) appendPhases(phases []phase, t0, t1 float64) []phase {
	firstVersion, lastVersion := b.Versions(t0, t1)
	for k := firstVersion; k <= lastVersion; k++ {
		p := phase{body: b, path: b.Path.Version(k), start: b.startCone(k), end: b.startCone(k + 1)}
		first, last := b.piecesAroundOn(p.path, t0, t1, b.Form.Radius)
		for number := first; number <= last; number++ {
			p.number = number
			p.piece, p.pieceEnd = p.path.Piece(number)
			if k > 0 && p.pieceEnd <= p.start.Apex.T { // it only leads up to the version, and is over where that starts
				continue
			}
			p.nonRigid = b.BendsTooSharply(p.piece)
			p.from, p.until = b.lifespan(&p, t0, t1)
			if p.from <= p.until {
				phases = append(phases, p)
			}
		}
	}
	return phases
}

// lifespan narrows a span of world time to that in which the shape may have a point in a phase.
func (b *Body) lifespan(p *phase, t0, t1 float64) (from, until float64) {
	// On a straight piece, a mitre or a light cone crosses the shape within its radius of proper time.
	crossingTime := func(t float64) float64 {
		_, u := p.piece.Motion(t)
		return (u.T + u.S.Len()) * b.Form.Radius
	}

	from = max(t0, p.start.Apex.T)
	if p.number > 0 {
		from = max(from, p.piece.From-crossingTime(p.piece.From))
	}
	until = t1
	if p.pieceEnd < until {
		until = min(until, p.pieceEnd+crossingTime(p.pieceEnd))
	}
	switch {
	case !p.end.Exists():
		return from, until
	case p.piece.Curve == nil && p.number == 0:
		return from, min(until, p.end.Apex.T+crossingTime(p.end.Apex.T))
	}
	return from, min(until, p.end.Apex.T+b.Linger())
}

// stateAt is that of the centre at the instant of its rest frame that holds an event. Where the piece bends too sharply
// for there to be one nearby, it is that of the same world time.
func (p *phase) stateAt(event Vec4) spacetime.State {
	if !p.nonRigid {
		if state, found := p.piece.RestSimultaneous(event); found {
			return state
		}
	}
	return p.piece.At(event.T)
}

// greatestGamma is the centre's, in the span of world time that the phase was asked about.
func (p *phase) greatestGamma() float64 {
	if p.piece.Curve == nil {
		return p.piece.Origin.U.T
	}
	_, first := p.piece.Motion(p.from)
	_, last := p.piece.Motion(p.until)
	return max(first.T, last.T)
}

// instantOf is the frame in whose instant the shape has a state of its centre.
func (p *phase) instantOf(centre *spacetime.State) Vec4 {
	if p.nonRigid {
		return spacetime.AtRest
	}
	return centre.U
}

// centreStart is the world time at which the centre is at the start of the phase. It may be minus infinity.
func (p *phase) centreStart() float64 { return max(p.start.Apex.T, p.piece.From) }

// startTime is centreStart, or 0 if that is earlier.
func (p *phase) startTime() float64 { return max(p.centreStart(), 0) }

// sinceNews is how long before an event, in a frame, light from the start of the version came to the event's place. It
// is negative if that light is yet to come, and infinite if the version needs no news.
func (p *phase) sinceNews(event, frame Vec4) float64 {
	if !p.start.Exists() {
		return forever
	}
	apart := frame.RestFromWorld(event.Sub(p.start.Apex))
	since := apart.T - apart.S.Len()

	// A very fast body keeps to its cone within rounding, which the boost has magnified. Its centre has the news.
	if p.piece.Origin.U.T > fastGamma {
		since += timeTolerance(event.T, 0) * frame.T
	}
	return since
}

// sinceStart is how long an event lies after the start of the phase. Only its sign is the same in every frame.
func (p *phase) sinceStart(event, frame Vec4) float64 {
	return min(p.sinceNews(event, frame), p.sinceJoint(event))
}

// sinceJoint is how long an event lies after the joint at which the piece starts. It is infinite for a first piece.
func (p *phase) sinceJoint(event Vec4) float64 {
	if p.number == 0 {
		return forever
	}
	joint, frame := p.body.jointOn(p.path, p.number)
	return event.Sub(joint).Dot(frame)
}

// isOverAt tells whether a later phase has taken over at an event.
func (p *phase) isOverAt(event Vec4) bool {
	if p.end.Holds(nil, event) {
		return true
	}
	if p.pieceEnd == forever {
		return false
	}
	joint, frame := p.body.jointOn(p.path, p.number+1)
	return event.Sub(joint).Dot(frame) > 0
}

// holdsAt tells whether the shape follows the phase at an event.
func (p *phase) holdsAt(event Vec4) bool {
	return p.start.Holds(nil, event) && p.sinceJoint(event) >= 0 && !p.isOverAt(event)
}

// reach bounds how far a ball's shape is from its centre, between two world times that are within a max step.
func (p *phase) reach(t0, t1 float64) float64 {
	const margin = 4 // twice that of Body.Reach, for an acceleration that changes meanwhile

	radius := p.body.Form.Radius
	if p.nonRigid || p.piece.Curve == nil {
		return radius
	}
	return radius * (1 + margin*radius*max(p.piece.Acceleration(t0).Len(), p.piece.Acceleration(t1).Len()))
}

// ballBox widens the box of a ball's centre to hold its shape, with those parts that have not heard of a turn.
func (b *Body) ballBox(centreBox sweep.Box) sweep.Box {
	var room [usualPhases]phase
	if b.mayBend() {
		phases := b.appendPhases(room[:0], centreBox.From, centreBox.To)
		if len(phases) != 1 {
			return b.box
		}
		centreBox.Half = centreBox.Half.Add(spacetime.Diagonal(phases[0].reach(centreBox.From, centreBox.To)))
		return centreBox
	}

	var strays Vec3
	for _, p := range b.appendPhases(room[:0], centreBox.From, centreBox.To) {
		for _, t := range [2]float64{p.from, p.until} {
			centre, _ := p.piece.Motion(t)
			strays = strays.Max(centre.S.Sub(centreBox.Centre(t)).Abs())
		}
	}

	centreBox.Half = strays.Add(spacetime.Diagonal(b.Form.Radius))
	return centreBox
}
