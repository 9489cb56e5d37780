package sim

import (
	"math/bits"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// Each trait before layerEnd is a layer, with an index of its own. A layer is kept only once it has been activated,
// so bodies that nothing can meet cost nothing.
const (
	layerCount = 9
	allLayers  = layerEnd - 1
)

func (s *Sim) indexOf(layer Traits) *sweep.Index {
	return &s.indexes[bits.TrailingZeros32(uint32(layer))]
}

// A contactRule says that two layers meet. Its predict schedules the contacts of one pair, whose boxes may overlap
// between world times t0 and t1.
type contactRule struct {
	probe, target Traits
	predict       func(s *Sim, probe, target Ref, t0, t1 float64)
}

var contactRules []contactRule

// The rules' functions lead back to contactRules, which Go does not allow in its declaration.
func init() {
	contactRules = []contactRule{
		{probe: light, target: Opaque, predict: (*Sim).predictPulseHit},
		{probe: Sent, target: Catches, predict: (*Sim).predictCatch},
		{probe: Watched, target: Senses, predict: (*Sim).predictEntry},
		{probe: Ball, target: Ball, predict: (*Sim).predictCollision},
		{probe: Ball, target: Wall, predict: (*Sim).predictCollision},
	}
}

// Activate starts to look for the contacts of bodies with these traits, from now on.
func (s *Sim) Activate(layers Traits) {
	added := layers &^ s.activeLayers
	if added == 0 {
		return
	}
	s.activeLayers |= added
	for r := range s.Bodies {
		if s.Bodies[r].Is(added) {
			s.renewBox(Ref(r))
		}
	}
}

// IsActive tells whether a layer's contacts are looked for.
func (s *Sim) IsActive(layer Traits) bool { return s.activeLayers&layer != 0 }

// IsStepped tells whether a body's worldline is followed step by step: for its contacts, or for a rider's clock.
func (s *Sim) IsStepped(r Ref) bool {
	b := s.Body(r)
	return b.Is(s.activeLayers) || b.Ride != nil || len(b.riders) > 0
}

func (s *Sim) isCurrentBodyBox(box *sweep.Box) bool { return s.hasBoxVersion(box.Ref, box.Version) }

// isCurrentPulseBox is for the light layer, where a box's Ref numbers a streak.
func (s *Sim) isCurrentPulseBox(box *sweep.Box) bool {
	return s.Streaks[box.Ref].inFlight() && box.To >= s.Now
}

func (s *Sim) currentIn(layer Traits) sweep.Filter {
	if layer == light {
		return s.isCurrentPulseBox
	}
	return s.isCurrentBodyBox
}

// hasBoxVersion tells whether a body still has the box that it had, and so whether what was predicted then holds.
func (s *Sim) hasBoxVersion(r Ref, version uint32) bool { return s.Bodies[r].box.Version == version }

// renewBox replaces a body's box by one that starts now. That voids the contacts that were predicted for the body, and
// predicts them anew. The box renews itself when it runs out.
func (s *Sim) renewBox(r Ref) {
	defer s.lightMayChange(r)

	b := s.Body(r)
	layers := b.Traits & s.activeLayers & allLayers
	if layers&Opaque != 0 && b.box.Version > 0 && b.box.From < s.Now {
		s.pastOpaque.add(b.box, s.Now)
	}

	version := b.box.Version + 1
	if s.Now >= b.Ends { // its centre is no more, but its surface may linger
		layers &^= Sent | Watched | Ball
	}
	if layers == 0 || s.Now >= b.Gone() {
		b.box = sweep.Box{Version: version, From: forever}
		return
	}

	centreBox, shapeHalf := b.centreBox(s.Now)
	if piece, _ := b.Path.PieceAt(s.Now); piece.Curve != nil {
		s.Spend(r, stepsPerCurvedBox)
	}
	centreBox.Ref = r
	centreBox.Version = version
	b.box = centreBox
	b.box.Half = centreBox.Half.Add(shapeHalf)
	s.At(centreBox.To, func(s *Sim) {
		if s.hasBoxVersion(r, version) {
			s.work.owner = r
			s.renewBox(r)
		}
	})

	for layer := Traits(1); layer <= layers; layer <<= 1 {
		switch layers & layer {
		case 0: // the body is not in this layer
		case Sent, Watched:
			centreBox.From = max(centreBox.From, b.Born) // its rear may be there before its centre
			s.enterLayer(layer, centreBox)
		case Obstacle:
			s.enterLayer(layer, b.box)
			s.predictClosings(&b.box)
		case Ball:
			s.enterLayer(layer, b.ballBox(centreBox))
		default:
			s.enterLayer(layer, b.box)
		}
	}
}

// enterLayer predicts the contacts of a new box with those that are there, and then adds it to its layer's index.
func (s *Sim) enterLayer(layer Traits, box sweep.Box) {
	for i := range contactRules {
		rule := &contactRules[i]
		if s.pairsNow > MaxPairsPerInstant { // Run is about to fail
			break
		}
		switch layer {
		case rule.probe:
			s.searchLayer(rule.target, &box, func(target *sweep.Box) { s.predictPair(rule, &box, target) })
		case rule.target:
			s.searchLayer(rule.probe, &box, func(probe *sweep.Box) { s.predictPair(rule, probe, &box) })
		}
	}
	s.indexOf(layer).Add(box, s.currentIn(layer))
}

func (s *Sim) searchLayer(layer Traits, query *sweep.Box, found func(*sweep.Box)) {
	s.indexOf(layer).Search(query, s.Now, s.currentIn(layer), found)
}

func (s *Sim) predictPair(rule *contactRule, probe, target *sweep.Box) {
	s.pairsNow++
	sameBody := probe.Ref == target.Ref && rule.probe != light
	if !sameBody && s.Spend(target.Ref, 1) {
		rule.predict(s, probe.Ref, target.Ref, max(probe.From, target.From), min(probe.To, target.To))
	}
}

// Near calls found for each body of an active layer that may come within reach of the straight path from an event at
// beta·c, up to world time until. t0 and t1 bound when it may. For the Opaque layer the path may lie in the past, and
// a body may then be found more than once.
func (s *Sim) Near(layer Traits, from Vec4, beta Vec3, until, reach float64, found func(r Ref, t0, t1 float64)) {
	s.searching.Lock()
	defer s.searching.Unlock()

	query := sweep.Box{From: from.T, To: until, At: from, Beta: beta, Half: spacetime.Diagonal(reach)}
	report := func(box *sweep.Box) { found(box.Ref, max(box.From, query.From), min(box.To, query.To)) }
	if layer == Opaque {
		s.searchOpaque(&query, report)
		return
	}
	s.searchLayer(layer, &query, report)
}
