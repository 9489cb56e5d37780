package electro

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A stepper is where the integration of a track has got to.
type stepper struct {
	coupling float64 // q/m
	self     *Source // if it is one

	t         float64
	now, rate point
	pull      pull
	ambient   Faraday // of the boxes that it is in
	sights    []sight
	// isSmooth tells that nothing has jumped since the last step began.
	isSmooth bool

	span, firstSpan float64 // of the next step as its error would allow, and of the first
	plannedEnd      float64
	impulse         float64 // the integral of the pull's strength
}

// A pull describes the forces on a charge, for the choice of its steps.
type pull struct {
	strength float64 // the sum of their sizes, as d(γβ)/dt
	noise    float64 // what rounding may add to that
	nearest  float64 // the distance to a source
	passing  float64 // the least world time in which it could pass one
	cores    int     // how many sources' cores the charge is in
}

// timescale is about the world time in which the forces on a charge change, if it has some γ.
func (p *pull) timescale(gamma float64) float64 {
	return min(p.passing, gamma/p.strength, math.Sqrt(p.nearest*gamma/p.strength))
}

// rateAt is that of a point at world time t. It also fills in a pull, unless that is nil.
func (tr *track) rateAt(t float64, at *point, felt *pull) point {
	event, u := Vec4{T: t, S: at.position}, spacetime.WithCelerity(at.celerity)
	perField := tr.coupling / u.T
	if felt != nil {
		strength := math.Abs(perField) * (u.T*tr.ambient.E.Len() + u.S.Len()*tr.ambient.B.Len())
		*felt = pull{strength: strength, nearest: forever, passing: forever}
	}

	total := tr.ambient
	for i := range tr.sights {
		s := &tr.sights[i]
		seen := s.seenFrom(event, u)
		field, distance := s.source.retardedField(seen, event.S)
		total = total.Add(field)
		if felt != nil {
			felt.add(field.Scale(perField), max(distance, s.source.Core), event, u, seen.u)
			if distance < s.source.Core {
				felt.cores++
			}
		}
	}
	return point{position: u.Beta(), celerity: total.force(u).S.Scale(perField), tau: 1 / u.T}
}

// add takes in one source's field, times q/γm, at an event of a charge with the four-velocity u.
func (p *pull) add(field Faraday, distanceRest float64, event, u, sourceU Vec4) {
	p.strength += field.force(u).S.Len()
	blur := (event.S.Abs().Sum() + math.Abs(event.T)*sourceU.S.Len()/sourceU.T) * sourceU.T / distanceRest
	p.noise += rounding * (blur + sourceU.T*sourceU.T) * u.T * field.E.Len()
	p.nearest = min(p.nearest, distanceRest)

	apart := u.Sub(sourceU)
	gammaLessOne := max(-apart.Dot(apart), 0) / 2
	p.passing = min(p.passing, distanceRest*u.T/math.Sqrt(gammaLessOne*(gammaLessOne+2)))
}

// catchUp takes in the boxes and the news that the charge has now come to, and tells whether the force jumps.
func (tr *track) catchUp() (hasJumped bool) {
	event := Vec4{T: tr.t, S: tr.now.position}
	if ambient := tr.swarm.field.uniformAt(event); ambient != tr.ambient {
		tr.ambient = ambient
		tr.edges = append(tr.edges, tr.t)
		hasJumped = true
	}
	for i := range tr.sights {
		hasJumped = tr.sights[i].catchUp(event) || hasJumped
	}
	return hasJumped
}

// restart follows a jump in the force.
func (tr *track) restart() {
	const firstShare = 0.01 // of the timescale

	tr.rate = tr.rateAt(tr.t, &tr.now, &tr.pull)
	tr.span = min(tr.span, firstShare*tr.pull.timescale(1/tr.rate.tau))
	tr.isSmooth = false
}

// plan chooses the end of the next step. It is just beyond the next jump, if one is in sight.
func (tr *track) plan() {
	const (
		passingShare = 0.3 // a longer step could miss a source altogether
		overshoot    = 1.001
	)

	// No step more than doubles the track, or a charge that is far from the rest would drag them far into the future.
	tr.span = min(tr.span, passingShare*tr.pull.passing, max(tr.t-tr.start.Event.T, tr.firstSpan))
	tr.span = max(tr.span, tr.leastSpan())
	for i := range tr.sights {
		if other, isTrack := tr.sights[i].history.(*track); isTrack && other.swarm != tr.swarm {
			other.swarm.advance(other, tr.t+tr.span, math.MaxInt) // so that its joints are known
			tr.sights[i].findJoint()
		}
	}
	jump := tr.nextJump(tr.guess, tr.t+tr.span, true)
	tr.plannedEnd = tr.t + max(min(tr.span, overshoot*(jump-tr.t)), tr.leastSpan())
}

func (tr *track) leastSpan() float64 {
	const shortest = 1e-100
	return max(4*rounding*math.Abs(tr.t), shortest)
}

// nextJump is the first world time, up to an end, at which a motion from now comes to a box's edge or to light from a
// joint. It is infinite if there is none. A plan leaves out the edges that others of the swarm come to, since whether
// those are known yet depends on what has been asked.
func (tr *track) nextJump(motionAt func(float64) motion, end float64, isPlan bool) float64 {
	last := motionAt(end)
	jump := forever
	if field := tr.swarm.field; len(field.Boxes) > 0 {
		first := motionAt(tr.t)
		path := stepPassage{from: tr.t, motionAt: motionAt, ends: [2]Vec3{first.acceleration(), last.acceleration()}}
		jump = tr.t + field.nextEdge(&path, end-tr.t)
	}
	for i := range tr.sights {
		s := &tr.sights[i]
		other, isTrack := s.history.(*track)
		if isPlan && isTrack && other.swarm == tr.swarm && s.joint.T > other.start.Event.T {
			continue
		}
		if atEnd := s.sinceJoint(Vec4{T: end, S: last.position}); atEnd > 0 {
			since := func(t float64) float64 { return s.sinceJoint(Vec4{T: t, S: motionAt(t).position}) }
			jump = min(jump, spacetime.Root(since, tr.t, min(since(tr.t), 0), end, atEnd))
		}
	}
	return jump
}

// tryStep takes the planned step, or plans a shorter one. It fails if the motion has overflowed.
func (tr *track) tryStep() (ok bool) {
	const safety, mostGrowth, mostShrinking = 0.85, 3, 0.1

	if tr.catchUp() { // a neighbour has come to a joint since the step was planned
		tr.restart()
	}
	span := tr.plannedEnd - tr.t
	k := slopes{tr.rate}
	var end point
	var felt pull
	for i := 1; i < stages; i++ {
		end = tr.now.plus(1, new(k.weighed(stageWeights[i], span)))
		if i < stages-1 {
			k[i] = tr.rateAt(tr.t+stageTimes[i]*span, &end, nil)
		} else {
			k[i] = tr.rateAt(tr.plannedEnd, &end, &felt)
		}
	}

	excess := tr.errorShare(&k, span, &felt)
	isShortest := span <= 2*tr.leastSpan()
	factor := min(max(safety*math.Pow(excess, -1.0/5), mostShrinking), mostGrowth)
	switch {
	case !(excess < forever) && (isShortest || !(span < forever)):
		return false
	case !(excess < forever):
		tr.span = mostShrinking * span
	case excess > 1 && !isShortest:
		tr.span = factor * span
	default:
		tr.accept(newSegment(tr.t, span, tr.now, &k), end, k[stages-1], felt, factor*span)
	}
	tr.plan()
	return true
}

// errorShare is the error of a step, over what is allowed.
func (tr *track) errorShare(k *slopes, span float64, atEnd *pull) float64 {
	const (
		tolerance = 1e-11
		// A jump in one charge's force makes smaller jumps in the others', and so on. The later of those are too many
		// to find. They force steps far shorter than this share of the timescale, which are allowed a greater error.
		smoothShare, mostLeeway = 0.02, 1000
		positionLeeway          = 10
		// The force has a kink at the surface of a core, and across that a step's error is far more than it seems.
		kinkShare = 0.1
	)

	gamma := 1 / k[0].tau
	strength := max(tr.pull.strength, atEnd.strength)
	shortness := smoothShare * tr.pull.timescale(gamma) / span
	share := tolerance * min(max(shortness*shortness*shortness, 1), mostLeeway)
	if tr.pull.cores != atEnd.cores {
		share = kinkShare * tolerance
	}

	// A slight deflection must be right for its own size, and not just for that of the velocity.
	scale := min(tr.impulse, tr.now.celerity.Len()) + span*strength
	ofCelerity := share*scale + span*atEnd.noise + math.SmallestNonzeroFloat64
	ofPosition := span*(positionLeeway*share*k[0].position.Len()+ofCelerity/gamma) + math.SmallestNonzeroFloat64
	ofClock := span * positionLeeway * share / gamma

	e := k.weighed(errorWeights, span)
	return max(e.celerity.Len()/ofCelerity, e.position.Len()/ofPosition, math.Abs(e.tau)/ofClock)
}

// accept adds a step that ends at a point, with a rate and a pull, as far as its first jump.
func (tr *track) accept(step segment, end, rate point, felt pull, nextSpan float64) {
	step.end = tr.plannedEnd
	jump := tr.nextJump(step.motionAt, step.end, false)
	isCut := jump < step.end
	if isCut {
		step.end = max(jump, math.Nextafter(tr.t, forever))
		there := step.motionAt(step.end)
		end = point{position: there.position, celerity: there.u.S, tau: step.tauAt(step.end)}
	} else {
		tr.span = nextSpan
	}

	tr.segments.Store(new(append(tr.done(), step)))
	tr.swarm.field.steps++
	tr.impulse += (step.end - tr.t) * felt.strength
	tr.t, tr.now, tr.rate, tr.pull, tr.isSmooth = step.end, end, rate, felt, true
	if tr.catchUp() || isCut {
		tr.restart()
	}
}
