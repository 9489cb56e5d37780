package objects

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// This file is how a Sender's bodies come into a run. A shape begins before its centre is sent, and so a firing is
// foreseen wherever that can be done.

type senderState struct {
	wired    bool // a signal can make it fire
	foreseen int  // how many of its schedule's firings
}

// notice is how long before each firing, in metres of its own time, the sender looks ahead to it. A body begins at an
// instant of its own frame, and so its rear is there before it is sent.
func (s *Sender) notice(a Actor) float64 {
	const (
		margin          = 8    // for a sender that has just gained speed
		maxFiringsAhead = 1024 // bounds the work that lies beyond the end of a run
	)
	if a.Hole != nil { // there a shape begins at an instant of the world
		return 0
	}
	if a.Own().Is(sim.Free) || s.BodyParticle.Mass > 0 { // nothing that it sends can be foreseen
		return 0
	}

	doppler := math.Sqrt((1 + s.SpeedRest) / (1 - s.SpeedRest))
	notice := margin * doppler * a.Own().SentTemplate.Form.Radius
	if s.Every > 0 {
		return min(notice, maxFiringsAhead*a.metres(s.Every))
	}
	return notice
}

// foresee arranges the firing at the proper time tau, and the beginning of its body's shape before that. What cannot be
// known in time counts as unscheduled.
func (s *Sender) foresee(a Actor, _ spacetime.State, tau float64) {
	state := stateOf[senderState](a)
	state.foreseen++
	if s.isUnforeseeable(a) || a.outlastsLoop(a.Self, tau) {
		a.atClock(tau, s.sendUnscheduled)
		return
	}

	path := a.Own().Path
	firing := path.At(path.TimeAt(tau))
	firing.Tau = tau
	foreseen := s.newShot(a, firing, s.aimRest(a, firing), state.foreseen)
	body := foreseen.body(a)
	begins := body.Begins()
	if !(begins >= a.Now) {
		a.atClock(tau, s.sendUnscheduled)
		return
	}

	var sent sim.Ref
	a.At(begins, func(*sim.Sim) { sent = addSent(a, foreseen.body(a)) })
	a.atClock(tau, func(a Actor, at spacetime.State) {
		serial := s.nextSerial(a)
		if state.wired { // signals may have made it send others meanwhile
			a.Body(sent).ID = sim.OffspringID(s.ID, serial)
		}
		send(a, sent, at)
	})
}

// isUnforeseeable tells whether something unscheduled can change the place or the aim of a firing, or the name that
// decides its body's lifetime. A body with mass may be hit, and so no part of it comes before its centre.
func (s *Sender) isUnforeseeable(a Actor) bool {
	targetIsFree := s.Target != "" && a.Body(a.Ref(s.Target)).Is(sim.Free)
	lifetimeMayChange := s.MeanLife > 0 && stateOf[senderState](a).wired
	return a.Own().Is(sim.Free) || targetIsFree || lifetimeMayChange || s.BodyParticle.Mass > 0
}

func (s *Sender) sendUnscheduled(a Actor, at spacetime.State) { s.shoot(a, at, s.aimRest(a, at)) }

// aimRest is the unit vector, in the sender's rest frame, along which a body leaves.
func (s *Sender) aimRest(a Actor, at spacetime.State) Vec3 {
	if s.Target != "" {
		if towards := s.leadTarget(a, at); !towards.IsZero() {
			return towards
		}
	}
	return a.Own().RestFromOwn(s.DirectionRest.Unit(), &at)
}

// leadTarget is the unit vector towards where a body would meet the target, if that keeps the velocity at which it is
// seen. A target that cannot be caught is aimed at where it is. It is zero if that is the sender's own place.
func (s *Sender) leadTarget(a Actor, at spacetime.State) Vec3 {
	seen := a.Body(a.Ref(s.Target)).Path.Seen(at.Event)
	seenRest := at.U.RestFromWorld(seen.Event.Sub(at.Event))
	betaRest := at.U.RestFromWorld(seen.U).Beta()

	nowRest := seenRest.S.Plus(-seenRest.T, betaRest)
	flightTime, _ := spacetime.Pursuit(nowRest, betaRest, s.LaunchSpeed(a.Level.C))
	return nowRest.Plus(flightTime, betaRest).Unit()
}

func (s *Sender) shoot(a Actor, at spacetime.State, aimRest Vec3) {
	body := s.newShot(a, at, aimRest, s.nextSerial(a)).body(a)
	body.BornUnscheduled = true
	send(a, addSent(a, body), at)
}

// A shot is all that tells one of a sender's bodies from the others. It is far smaller than that body.
type shot struct {
	id             string
	path           *spacetime.Worldline
	born, lifetime float64
}

// newShot is that of a firing, which leaves a state of the sender's.
func (s *Sender) newShot(a Actor, at spacetime.State, aimRest Vec3, serial int) shot {
	id := sim.OffspringID(s.ID, serial)
	lifetime := a.metres(s.lifetimeOf(a, id))
	return shot{id: id, path: s.flight(a, at, aimRest), born: at.Event.T, lifetime: lifetime}
}

func (s shot) body(sender Actor) sim.Body {
	body := *sender.Own().SentTemplate
	body.ID = s.id
	body.Born = s.born
	body.Path = s.path
	body.Lifetime = s.lifetime
	body.Decays = s.lifetime < inf
	sender.SetLifetime(&body)
	return body
}

// addSent puts in a body that a sender sends.
func addSent(a Actor, body sim.Body) sim.Ref {
	a.Activate(sim.Sent | sim.Catches)
	return a.Add(body)
}

// send has the centre of a body leave a state of its sender's.
func send(a Actor, sent sim.Ref, at spacetime.State) {
	a.RecordAtCentre(sim.Spawn, a.Self, sent, at)
	a.AwaitDecay(sent)
	a.AwaitLanding(sent)
}

// flight is the worldline of a body that leaves a state of the sender's.
func (s *Sender) flight(a Actor, at spacetime.State, aimRest Vec3) *spacetime.Worldline {
	uRest := s.launchU(aimRest, a.Level.C)
	if a.Hole == nil {
		return at.Launch(uRest)
	}
	return a.Hole.Geodesic(spacetime.State{Event: at.Event, U: at.U.WorldFromRest(uRest)})
}

// lifetimeOf is the age in seconds at which a body decays. A random one depends only on the body's id and the level's
// seed, so that no other object changes it.
func (s *Sender) lifetimeOf(a Actor, bodyID string) float64 {
	if s.MeanLife == 0 {
		return s.Lifetime
	}
	return s.MeanLife * a.RandomLifetime(bodyID)
}
