package sim

import (
	"math"
	"math/bits"
	"sort"

	"slowlight/runtime/physics/spacetime"
)

// Each trait below layerEnd is a layer with an index of its own. A layer is kept only once something can meet it.
const layerCount = 9

func layerOf(t Traits) int { return bits.TrailingZeros32(uint32(t)) }

// A rule predicts the contacts between a stretch of one layer and a stretch of another, from t0 to t1.
type rule struct {
	probe, target Traits
	predict       func(s *Sim, probe, target Ref, t0, t1 float64)
}

var rules []rule

func init() { // not in the declaration: the rules lead back to it
	rules = []rule{
		{light, Opaque, (*Sim).predictLight},
		{Sent, Catches, (*Sim).predictCatch},
		{Watched, Senses, (*Sim).predictEntry},
		{Ball, Ball, (*Sim).predictCollision},
		{Ball, Wall, (*Sim).predictCollision},
	}
}

// Activate starts to look for the contacts of bodies with these traits, from now on.
func (s *Sim) Activate(layers Traits) {
	added := layers &^ s.active
	if added == 0 {
		return
	}
	s.active |= added
	for r := range s.Bodies {
		if s.Bodies[r].Is(added) {
			s.enrol(Ref(r))
		}
	}
}

// Traced tells whether a body's worldline is followed stride by stride: for its contacts, or for a rider's clock.
func (s *Sim) Traced(r Ref) bool {
	b := s.Body(r)
	return b.Is(s.active) || b.Ride != nil || len(b.riders) > 0
}

func (s *Sim) currentBody(x *stretch) bool  { return s.Bodies[x.ref].stretch.version == x.version }
func (s *Sim) currentLight(x *stretch) bool { return s.Streaks[x.ref].Ends == forever && x.to >= s.Now }

func (s *Sim) current(layer Traits) func(*stretch) bool {
	if layer == light {
		return s.currentLight
	}
	return s.currentBody
}

// enrol replaces a body's stretch by one that starts now, and predicts its contacts.
func (s *Sim) enrol(r Ref) {
	b := s.Body(r)
	layers := b.Traits & s.active & (layerEnd - 1)
	if old := b.stretch; layers&Opaque != 0 && old.version > 0 && old.from < s.Now {
		old.to = s.Now
		s.past = append(s.past, old)
	}
	version := b.stretch.version + 1
	b.stretch = stretch{version: version, from: forever}
	if layers == 0 || s.Now >= b.Ends {
		return
	}
	centre, shapeReach := b.newStretch(s.Now)
	centre.ref, centre.version = r, version
	b.stretch = centre
	b.stretch.reach = centre.reach.Add(shapeReach)
	s.At(centre.to, func(s *Sim) {
		if s.Body(r).stretch.version == version {
			s.enrol(r)
		}
	})
	for layer := Traits(1); layer <= layers; layer <<= 1 {
		switch radius := b.Form.Radius; layers & layer {
		case 0:
		case Sent, Watched:
			s.enter(layer, centre)
		case Ball:
			ball := centre
			ball.reach = spacetime.V(radius, radius, radius)
			s.enter(layer, ball)
		default:
			s.enter(layer, b.stretch)
		}
	}
}

// newStretch bounds the centre from now on, for as long as one box can, and says how far the shape reaches beyond.
func (b *Body) newStretch(now float64) (centre stretch, shapeReach Vec3) {
	p, end := b.Path.PieceAt(now)
	at, u := p.Motion(now)
	centre = stretch{from: now, to: min(end, now+p.Stride(now), b.Ends), at: at, beta: u.Beta()}
	if b.Is(Ball) { // it will probably be turned before long, and the longer it has not been, the longer it will not
		centre.to = min(centre.to, now+max(24*b.Form.Radius, math.Abs(now-max(p.From, 0))))
	}
	centre.to = max(centre.to, math.Nextafter(now, forever))
	reach := b.Form.Radius
	if _, steady := b.Path.Steady(); steady {
		if u.S.IsZero() && b.Spin.IsZero() {
			return centre, b.Form.Reach()
		}
		return centre, spacetime.V(reach, reach, reach)
	}
	if p.Curve != nil {
		last, _ := p.Motion(centre.to)
		middle, _ := p.Motion((now + centre.to) / 2)
		centre.beta = last.Sub(at).Beta()
		sag := 2 * middle.S.Sub(centre.centre(middle.T)).Len()
		centre.reach = spacetime.V(sag, sag, sag)
	}
	gamma := u.T
	for _, t := range [2]float64{math.Nextafter(now, -forever), centre.to} {
		if t < forever {
			neighbour, _ := b.Path.PieceAt(t)
			_, u := neighbour.Motion(t)
			gamma = max(gamma, u.T)
		}
	}
	reach *= 1 + 4*gamma // round a bend, the shape's far end leads or trails the centre: see Worldline.Around
	return centre, spacetime.V(reach, reach, reach)
}

func (s *Sim) enter(layer Traits, x stretch) {
	for _, r := range rules {
		other, swapped := r.target, false
		if layer != r.probe {
			other, swapped = r.probe, true
		}
		if (layer != r.probe && layer != r.target) || s.crowding > maxCrowding {
			continue
		}
		s.indexes[layerOf(other)].search(&x, s.Now, s.current(other), func(y *stretch) {
			probe, target := x.ref, y.ref
			if swapped {
				probe, target = target, probe
			}
			if s.crowding++; probe != target || r.probe == light {
				r.predict(s, probe, target, max(x.from, y.from), min(x.to, y.to))
			}
		})
	}
	s.indexes[layerOf(layer)].add(x, s.current(layer))
}

// contact schedules do for world time t, unless either body changes course first.
func (s *Sim) contact(a, b Ref, t float64, do func(*Sim)) {
	aVersion, bVersion := s.Body(a).stretch.version, s.Body(b).stretch.version
	s.At(t, func(s *Sim) {
		if s.Body(a).stretch.version == aVersion && s.Body(b).stretch.version == bVersion {
			do(s)
		}
	})
}

// watch finds a probe's next crossing of a target's surface and hands it to found. Round a bend it looks only a
// few strides ahead, and then comes back for more while valid holds.
func (s *Sim) watch(target Ref, probe spacetime.Piece, t0, t1 float64, leaving bool, valid func(*Sim) bool, found func(*Sim, Hit)) {
	b := s.Body(target)
	version := b.stretch.version
	p, _ := b.Path.PieceAt(t0)
	pause := min(t1, t0+64*b.Stride(p, t0))
	hit, ok := b.Cross(&probe, t0-rounding(t0, b.Form.Radius), pause+rounding(pause, b.Form.Radius), leaving)
	if ok {
		pause = hit.At.T
	} else if pause == t1 {
		return
	}
	s.At(max(pause, s.Now), func(s *Sim) {
		if s.Body(target).stretch.version != version || !valid(s) {
			return
		}
		if ok {
			found(s, hit)
		}
		if next := pause + 200*rounding(pause, s.Body(target).Form.Radius); next < t1 && valid(s) {
			s.watch(target, probe, next, t1, leaving, valid, found)
		}
	})
}

// watchCentre is watch for a body's centre.
func (s *Sim) watchCentre(mover, target Ref, t0, t1 float64, leaving bool, found func(*Sim, Hit)) {
	p, _ := s.Body(mover).Path.PieceAt(t0)
	version := s.Body(mover).stretch.version
	s.watch(target, *p, t0, t1, leaving, func(s *Sim) bool { return s.Body(mover).stretch.version == version }, found)
}

func (s *Sim) predictCatch(sent, catcher Ref, t0, t1 float64) {
	s.watchCentre(sent, catcher, t0, t1, true, func(s *Sim, hit Hit) {
		s.End(sent, hit.At.T)
		s.Record(Event{Type: Absorb, Object: catcher, Other: sent, At: hit.At, Tau: hit.Body.Tau})
	})
}

func (s *Sim) predictEntry(mover, sensing Ref, t0, t1 float64) {
	if s.Body(sensing).Watches != mover || t1 < 0 {
		return
	}
	s.watchCentre(mover, sensing, max(t0, 0), t1, false, func(s *Sim, hit Hit) {
		if b := s.Body(sensing); (hit.Solid.Mesh == nil || !hit.Inner) && !b.lastMet.again(mover, hit.At.T, b.Form.Radius) {
			b.Role.(Sensing).Entered(s, sensing, hit.At)
		}
	})
}

// Near calls found for each body of an active layer that may come within reach of the straight path from an event
// at beta·c, up to world time until. For the Opaque layer the path may lie in the past.
func (s *Sim) Near(layer Traits, from Vec4, beta Vec3, until, reach float64, found func(r Ref, t0, t1 float64)) {
	s.searching.Lock()
	defer s.searching.Unlock()
	q := stretch{from: from.T, to: until, at: from, beta: beta, reach: spacetime.V(reach, reach, reach)}
	visit := func(x *stretch) { found(x.ref, max(x.from, q.from), min(x.to, q.to)) }
	s.indexes[layerOf(layer)].search(&q, s.Now, s.currentBody, visit)
	if layer == Opaque {
		for i := sort.Search(len(s.past), func(i int) bool { return s.past[i].to >= q.from }); i < len(s.past); i++ {
			if overlap(&s.past[i], &q) {
				visit(&s.past[i])
			}
		}
	}
}
