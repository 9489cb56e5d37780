package pilot

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// armsReach is how many metres away the player can press or lift something.
const armsReach = 3.0

// Usable tells what the Use action would do now, if anything, and to what. The player looks along a unit vector of
// their rest frame.
func (p *Pilot) Usable(eye spacetime.State, look spacetime.Vec3) (verb Verb, target sim.Ref, ok bool) {
	if faced := p.facedSwitch(eye, look); faced != sim.Nobody {
		return Press, faced, true
	}
	if held := p.Held(eye.Event.T); held != sim.Nobody {
		return Drop, held, p.Body(held).Exists(eye.Event.T)
	}
	// At speed nobody can aim at a thing, so the nearest is lifted wherever they look.
	if nearest := p.nearestLiftable(eye); nearest != sim.Nobody {
		return Lift, nearest, true
	}
	atHand := p.switchAtHand(eye, look)
	return Press, atHand, atHand != sim.Nobody
}

// switchAtHand is the nearest within reach that can be pressed, and is so plainly in front that it needs no aim: a
// button at waist height lies below the line of sight. It may be Nobody.
func (p *Pilot) switchAtHand(eye spacetime.State, look spacetime.Vec3) sim.Ref {
	const (
		closeReach = 1.5 // metres
		// These are cosines of the angle from the line of sight. What is close lies further below that.
		leastAheadIfClose, leastAhead = 0.5, 0.8
	)

	nearest := sim.Nobody
	least := armsReach
	for _, r := range p.Pressable {
		if !objects.CanPress(p.Object(r)) || !p.Body(r).Exists(eye.Event.T) {
			continue
		}
		wayRest := eye.U.RestFromWorld(p.Body(r).Path.Seen(eye.Event).Event.Sub(eye.Event)).S.Unit()
		distance, ahead := p.distanceTo(r, eye), wayRest.Dot(look)
		isInFront := ahead > leastAhead || (distance < closeReach && ahead > leastAheadIfClose)
		if distance < least && isInFront {
			nearest = r
			least = distance
		}
	}
	return nearest
}

// IsArmed tells whether the player holds or wears something that fires.
func (p *Pilot) IsArmed() bool { return len(p.Weapons(p.Sim)) > 0 }

// facedSwitch is the first switch within reach that the player sees straight ahead and can press, or Nobody.
func (p *Pilot) facedSwitch(eye spacetime.State, look spacetime.Vec3) sim.Ref {
	sightWorld := eye.U.WorldFromRest(spacetime.Vec4{T: -1, S: look}) // back along the arriving light
	for _, r := range p.Pressable {
		if !objects.CanPress(p.Object(r)) || !p.Body(r).Exists(eye.Event.T) {
			continue
		}
		body := p.Body(r)
		seen := body.Path.Seen(eye.Event)
		eyeForm := body.FormFromRest(seen.Locate(eye.Event).S, &seen)
		sightForm := body.FormFromRest(seen.U.RestFromWorld(sightWorld).S.Unit(), &seen)

		for _, solid := range body.Form.Solids {
			enter, exit, meets := solid.Span(solid.UnitFromRest(eyeForm), solid.UnitAlong(sightForm))
			if meets && exit > 0 && enter < armsReach {
				return r
			}
		}
	}
	return sim.Nobody
}

// nearestLiftable is the nearest body within reach that the player can lift, or Nobody.
func (p *Pilot) nearestLiftable(eye spacetime.State) sim.Ref {
	nearest := sim.Nobody
	least := armsReach
	for _, r := range p.Portable {
		if distance := p.distanceTo(r, eye); distance < least && p.canLift(r) {
			nearest = r
			least = distance
		}
	}
	return nearest
}

// canLift leaves out what the player rides on.
func (p *Pilot) canLift(r sim.Ref) bool {
	return p.Body(r).Is(sim.Portable) && p.Body(r).Exists(p.Now) && !p.RidesOn(objects.PlayerRef, r)
}

// distanceTo is how far the eye is from a body's surface, in the frame in which that body is seen to rest.
func (p *Pilot) distanceTo(r sim.Ref, eye spacetime.State) float64 {
	body := p.Body(r)
	seen := body.Path.Seen(eye.Event)
	eyeForm := body.FormFromRest(seen.Locate(eye.Event).S, &seen)

	least := math.Inf(1)
	for _, solid := range body.Form.Solids {
		least = min(least, solid.Nearest(eyeForm).Sub(eyeForm).Len())
	}
	return least
}

// useHands does the Use and the Fire that have been asked for since the last tick.
func (p *Pilot) useHands(eye spacetime.State, look spacetime.Vec3) {
	if p.pendingUse {
		if verb, target, ok := p.Usable(eye, look); ok {
			p.perform(Step{Verb: verb, Target: p.Body(target).ID}, eye)
		}
	}
	if p.pendingFire && p.IsArmed() {
		p.perform(Step{Verb: Fire, Vector: look}, eye)
	}
	p.pendingUse = false
	p.pendingFire = false
}
