package sim

import (
	"cmp"
	"math"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// A beam is steady narrow light. Its rays are labelled by its source's proper time.
type beam struct {
	ray   Ray
	start spacetime.State
	end   float64 // its last label

	spots   map[Ref]*spots // by sensor
	arrived []beamEdge     // in the order of their labels
}

// A beamEdge is the first or the last ray of an unbroken run that a sensor detects.
type beamEdge struct {
	label   float64
	sensor  Ref
	mirrors int // how many it has met on its way there
	leading bool
}

// Beam shines from a state of its source for a span of its proper time. A sensor gets a Detect event when the beam
// comes to it, and a Lose event when it goes.
func (s *Sim) Beam(ray Ray, at spacetime.State, span float64) {
	newBeam(ray, at, span).shine(s)
}

func newBeam(ray Ray, at spacetime.State, span float64) *beam {
	return &beam{ray: ray, start: at, end: at.Tau + span, spots: map[Ref]*spots{}}
}

func (b *beam) shine(s *Sim) {
	s.Activate(Opaque)

	// Each end is an edge between the beam's own ray and one that is not sent.
	b.examine(s, &ribbon{light: b, from: math.Nextafter(b.start.Tau, -forever), to: b.start.Tau})
	s.startRibbons(b, b.start.Tau, b.end)
	if b.end < forever {
		b.whenDue(s, b.end, func(s *Sim) {
			b.examine(s, &ribbon{light: b, from: b.end, to: math.Nextafter(b.end, forever)})
		})
	}
}

func (b *beam) owner() Ref { return b.ray.Source }

func (b *beam) stopsAt(s *Sim, r Ref) bool {
	body := s.Body(r)
	return r != b.ray.Source && (!body.Is(Clear) || body.sensor != nil)
}

func (b *beam) whenDue(s *Sim, label float64, do func(*Sim)) {
	s.AtClock(b.ray.Source, label, func(s *Sim, _ spacetime.State) { do(s) })
}

// sourceAt is the source's state when the ray with a label leaves.
func (b *beam) sourceAt(s *Sim, label float64) spacetime.State {
	if label <= b.start.Tau {
		return b.start
	}
	path := s.Body(b.ray.Source).Path
	return path.At(path.TimeAt(label))
}

// examine follows the rays for some times as long as they have been on their way. Up to now they have met only the
// bodies that the ribbon names.
func (b *beam) examine(s *Sim, r *ribbon) {
	source := s.Body(b.ray.Source)
	age := s.Now - b.sourceAt(s, r.from).Event.T
	scope := rayScope{
		followed: r.met,
		since:    s.Now - surfaceTolerances*timeTolerance(s.Now, source.Form.Radius),
		flight:   max(s.firstSpan(b.ray.Source, s.Now), spanGrowth*age),
	}
	c := scan{s: s, light: b, scope: scope}
	c.cut(c.trace(r.from), c.trace(r.to))
}

func (b *beam) trace(s *Sim, label float64, scope *rayScope) *route {
	at := b.sourceAt(s, label)
	traced := &route{label: label, due: at.Event.T}
	if label < b.start.Tau || label > b.end || !s.Body(b.ray.Source).Exists(at.Event.T) {
		return traced
	}

	traced.stops = append(make([]stop, 0, 2), s.centreStop(b.ray.Source, &at, true))
	streak := s.emitted(b.ray, at)
	until := at.Event.T + scope.flight
	stopsAt := func(r Ref) bool { return b.stopsAt(s, r) }
	legScope := *scope
	for s.Spend(b.ray.Source, stepsPerLeg) {
		next := newLeg(&streak, &traced.stops[len(traced.stops)-1], until)
		hits := s.firstHits(&streak, until, &legScope, stopsAt)
		if len(hits) == 0 {
			traced.legs = append(traced.legs, next)
			traced.inFlight = true
			break
		}

		legScope.justMet = hits
		firstStop := len(traced.stops)
		goesOn := s.meetSurfaces(&streak, hits, traced)
		next.endAt(&traced.stops[firstStop])
		traced.legs = append(traced.legs, next)
		if !goesOn {
			break
		}
	}
	return traced
}

// meetSurfaces adds to a route the stops of a streak that meets some surfaces at once. It tells whether the light goes
// on, and makes the streak that which does. In a corner, light that one mirror reflects still heads into another
// surface, and meets that too.
func (s *Sim) meetSurfaces(streak *Streak, hits []bodyHit, ray *route) (goesOn bool) {
	for len(hits) > 0 && s.Body(hits[0].body).Is(Clear) {
		s.addStop(ray, streak, &hits[0])
		streak.From = hits[0].At
		hits = hits[1:]
	}
	if len(hits) == 0 {
		return true
	}

	next := &hits[0]
	for range maxReflectionsInCorner {
		reflects := s.reflects(streak, next)
		s.addStop(ray, streak, next)
		if !reflects {
			return false
		}
		s.reflect(streak, next.body, &next.Hit)
		if len(hits) == 1 {
			return true
		}
		next = s.firstAhead(streak, hits)
		if next == nil {
			return true
		}
	}
	return false
}

// addStop adds to a route the stop at which a streak meets a surface.
func (s *Sim) addStop(ray *route, streak *Streak, hit *bodyHit) {
	target := s.Body(hit.body)
	met := s.surfaceStop(streak, hit.body, &hit.Hit)
	if target.sensor != nil {
		e, _ := s.measureHit(streak, hit.body, &hit.Hit)
		met.measure(target, e, &hit.Body)
	}
	ray.stops = append(ray.stops, met)
	streak.noteHit(hit.body, target, &hit.Hit)
}

// A pass is a ray's first detection by a sensor since it last met a mirror.
type pass struct {
	mirrors []Ref // those that it has met, in order
	event   Event
}

func (s *Sim) passesOf(ray *route) (passes []pass) {
	var mirrors []Ref
	sinceMirror := 0
	for i := range ray.stops {
		st := &ray.stops[i]
		if st.solid != nil && s.Body(st.body).Is(Mirror) {
			mirrors = append(mirrors, st.body)
			sinceMirror = len(passes)
		}
		isHere := func(p pass) bool { return p.event.Object == st.body }
		if st.detected() && !slices.ContainsFunc(passes[sinceMirror:], isHere) {
			passes = append(passes, pass{mirrors: mirrors, event: st.event})
		}
	}
	return passes
}

// continues tells whether a neighbouring ray's pass carries on from this one: by way of the same mirrors, or of others
// that join them without a step.
func (p *pass) continues(s *Sim, other *pass) bool {
	if p.event.Object != other.event.Object || len(p.mirrors) != len(other.mirrors) {
		return false
	}
	step := math.Abs(p.event.At.T - other.event.At.T)
	return step <= minGraze*s.Body(p.event.Object).Form.Radius || slices.Equal(p.mirrors, other.mirrors)
}

// missingFrom lists the passes of one ray that do not carry on in another.
func (s *Sim) missingFrom(passes, others []pass) []pass {
	return slices.DeleteFunc(slices.Clone(passes), func(p pass) bool {
		return slices.ContainsFunc(others, func(other pass) bool { return p.continues(s, &other) })
	})
}

// isFlicker tells whether an edge is not the change from a little before it to a little after. It may go against that,
// or there may be none, as when one ray slips between two versions of a shape.
func (b *beam) isFlicker(c *scan, edge beamEdge, mirrors []Ref) bool {
	// Where two mirrors cross, the few rays that meet both at once may go where no others do. This share of a mirror's
	// radius is a hundred times as long as such a tie, and a tenth of a graze.
	const creaseShare = 1e-7

	isLit := func(label float64) bool {
		isHere := func(p pass) bool { return p.event.Object == edge.sensor && len(p.mirrors) == edge.mirrors }
		return slices.ContainsFunc(c.s.passesOf(c.trace(label)), isHere)
	}
	span := c.s.flickerSpan(b, edge.label)
	for _, mirror := range mirrors {
		span = max(span, creaseShare*c.s.Body(mirror).Form.Radius)
	}
	if isBrief := b.end-b.start.Tau <= span; isBrief { // all of the beam lies between the two
		return false
	}
	return isLit(edge.label-span) == edge.leading || isLit(edge.label+span) != edge.leading
}

// pastSensor is the scan with a flight that takes the neighbours of a ray right past the sensor of its event. One that
// slips off a near part of that may yet fall on a far one, and the end of a flight must not decide whether it does.
func (c *scan) pastSensor(ray *route, e Event) *scan {
	sensor := c.s.Body(e.Object)
	passing := 4 * sensor.gammaAt(e.At.T) * sensor.Form.Radius // light that overtakes it needs nearly so long

	longer := *c
	longer.scope.followed = slices.Clip(c.scope.followed)
	longer.scope.flight = max(c.scope.flight, e.At.T+passing-ray.due)
	return &longer
}

func (b *beam) edge(c *scan, r *ribbon, before, after *route) {
	s := c.s
	passesBefore, passesAfter := s.passesOf(before), s.passesOf(after)
	foresee := func(passes, others []pass, leading bool) {
		for _, p := range s.missingFrom(passes, others) {
			edge := beamEdge{label: before.label, sensor: p.event.Object, mirrors: len(p.mirrors), leading: leading}
			if b.isFlicker(c.pastSensor(before, p.event), edge, p.mirrors) {
				continue
			}
			s.AtFor(max(p.event.At.T, s.Now), edge.sensor, b.ray.Source, func(s *Sim) {
				if !r.void {
					b.arrive(s, edge, p.event)
				}
			})
		}
	}
	foresee(passesAfter, passesBefore, true)
	foresee(passesBefore, passesAfter, false)
}

// arrive gives an edge's event to its sensor, unless the edge has arrived before.
func (b *beam) arrive(s *Sim, edge beamEdge, e Event) {
	tolerance := s.flickerSpan(b, edge.label)
	byLabel := func(other beamEdge, label float64) int { return cmp.Compare(other.label, label) }
	first, _ := slices.BinarySearchFunc(b.arrived, edge.label-tolerance, byLabel)
	for _, other := range b.arrived[first:] {
		if other.label > edge.label+tolerance {
			break
		}
		other.label = edge.label
		if other == edge {
			return
		}
	}
	place, _ := slices.BinarySearchFunc(b.arrived, edge.label, byLabel)
	b.arrived = slices.Insert(b.arrived, place, edge)

	if b.spots[edge.sensor] == nil {
		b.spots[edge.sensor] = &spots{lit: map[int]int{}}
	}
	b.spots[edge.sensor].meet(s, edge, e)
}
