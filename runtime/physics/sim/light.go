package sim

import (
	"sort"

	"slowlight/runtime/physics/spacetime"
)

// A Sensor makes a body detect light. All is measured in its rest frame.
type Sensor struct {
	Shortest, Longest float64 // nm
	Facing            Vec3    // unit
	CosHalfCone       float64 // -1 for all round

	hits []hit // in or out of its band
}

type hit struct {
	at         Vec4
	wavelength float64
}

func (s *Sensor) note(e Event) {
	if s != nil && (s.Shortest > 0 || s.Longest < forever) {
		s.hits = append(s.hits, hit{e.At, e.Wavelength})
	}
}

// LastHit is the wavelength of the last light on a sensor with a band, of which news has reached an event; or 0.
func (b *Body) LastHit(eye Vec4) float64 {
	hits := b.sensor.hits
	if n := sort.Search(len(hits), func(i int) bool { return !b.Path.Hole().Reaches(hits[i].at, eye) }); n > 0 {
		return hits[n-1].wavelength
	}
	return 0
}

// AddSensor makes a body detect light.
func (s *Sim) AddSensor(r Ref, sensor *Sensor) {
	s.Body(r).sensor = sensor
	s.sensors = append(s.sensors, r)
}

// measure gives the event of light with wave vector k meeting a body, and whether its sensor responds.
func (s *Sim) measure(r Ref, at Vec4, body spacetime.State, u, k Vec4) (Event, bool) {
	b := s.Body(r)
	e := Event{Type: Detect, Object: r, At: at, Tau: body.Tau, Wavelength: 1 / u.Dot(k)}
	if b.sensor == nil {
		return e, false
	}
	e.FromRest = body.U.RestFromWorld(k).S.Unit().Scale(-1)
	const edge = 1e-12 // light on the very edge of the band counts, however it rounds
	return e, e.Wavelength >= b.sensor.Shortest*(1-edge) && e.Wavelength <= b.sensor.Longest*(1+edge) &&
		e.FromRest.Dot(b.RestFromForm(b.sensor.Facing, body.Tau)) >= b.sensor.CosHalfCone-edge
}

// Wave is the streak's wave vector at world time t, in 1/nm.
func (s *Streak) Wave(t float64) Vec4 {
	k := spacetime.Null(s.Beta)
	if s.Bent != nil {
		k = s.Bent.At(t).U
	}
	return k.Scale(1 / s.Wavelength)
}

// aimed is the streak with the wave vector k, from an event on.
func (s Streak) aimed(hole *spacetime.Hole, from Vec4, k Vec4) Streak {
	s.From, s.Beta, s.Wavelength, s.Ends = from, k.S.Unit(), 1/k.T, forever
	if hole != nil {
		s.Bent = hole.Free(spacetime.State{Event: from, U: spacetime.Null(s.Beta)})
	}
	return s
}

// A Ray is narrow light as its emitter sends it.
type Ray struct {
	Source         Ref
	Serial         int
	DirectionRest  Vec3
	WavelengthRest float64
}

func (s *Sim) leaving(r Ray, at spacetime.State) Streak {
	direction := s.Body(r.Source).RestFromForm(r.DirectionRest.Unit(), at.Tau)
	k := at.U.WorldFromRest(spacetime.Null(direction).Scale(1 / r.WavelengthRest))
	return Streak{Source: r.Source, Serial: r.Serial, lastMet: meeting{with: Nobody}}.aimed(s.Hole, at.Event, k)
}

// Pulse sends a narrow pulse from a state of its source.
func (s *Sim) Pulse(r Ray, at spacetime.State) { s.launch(s.leaving(r, at)) }

func (s *Sim) launch(streak Streak) {
	s.Activate(light | Opaque)
	s.Streaks = append(s.Streaks, streak)
	s.lookAhead(Ref(len(s.Streaks)-1), streak.From.T, max(48*s.Body(streak.Source).Form.Radius, 1e4*rounding(streak.From.T, 0)))
}

// lookAhead predicts a streak's contacts over a span, and if it is still flying then, over a longer one. Most end
// soon, and the further a search goes the more it costs.
func (s *Sim) lookAhead(number Ref, from, span float64) {
	streak := &s.Streaks[number]
	if p := streak.piece(); p.Swallowed(from) {
		streak.Ends = min(streak.Ends, from)
	}
	if streak.Ends == forever {
		x := streak.chord(from, from+span)
		x.ref = number
		s.enter(light, x)
		s.At(x.to, func(s *Sim) { s.lookAhead(number, x.to, 3*(x.to-from)) })
	}
}

// clearOf is the first world time at which the streak can meet a body. It starts on a surface after a reflection.
func (s *Streak) clearOf(b *Body) float64 { return s.From.T + 400*rounding(s.From.T, b.Form.Radius) }

func (s *Sim) predictLight(number, target Ref, t0, t1 float64) {
	streak := &s.Streaks[number]
	if t0 = max(t0, streak.clearOf(s.Body(target))); target == streak.Source || t0 > t1 {
		return
	}
	flying := func(s *Sim) bool { return s.Streaks[number].Ends == forever }
	s.watch(target, streak.piece(), t0, t1, false, flying, func(s *Sim, hit Hit) {
		streak, b := &s.Streaks[number], s.Body(target)
		if b.OpenAt(hit.At) || streak.lastMet.again(target, hit.At.T, b.Form.Radius) {
			return
		}
		if !b.Is(Clear) {
			streak.Ends = hit.At.T
		}
		s.strike(*streak, target, hit)
	})
}

func (s *Sim) strike(streak Streak, target Ref, hit Hit) {
	e, sensed := s.measureHit(&streak, target, &hit)
	switch s.Body(target).sensor.note(e); {
	case s.Body(target).Is(Mirror):
		if e.Type = Reflect; streak.beam == nil {
			s.Record(e)
		}
		s.launch(s.reflected(streak, target, &hit))
	case sensed && streak.beam != nil:
		s.beamArrives(streak.beam, streak.sample, e)
	case sensed:
		s.Record(e)
	}
}

func (s *Sim) measureHit(streak *Streak, target Ref, hit *Hit) (Event, bool) {
	_, spinning := s.Body(target).Surface(hit)
	e, sensed := s.measure(target, hit.At, hit.Body, hit.Body.U.WorldFromRest(spinning), streak.Wave(hit.At.T))
	e.Other, e.Serial = streak.Source, streak.Serial
	return e, sensed
}

// reflected follows the law of reflection in the frame of the mirror's surface.
func (s *Sim) reflected(streak Streak, mirror Ref, hit *Hit) Streak {
	normal, spinning := s.Body(mirror).Surface(hit)
	k := spinning.RestFromWorld(hit.Body.U.RestFromWorld(streak.Wave(hit.At.T)))
	travel := k.S.Unit() // made exactly null again: near c, the boost back would magnify any slip by γ²
	k = spacetime.Null(travel.Plus(-2*travel.Dot(normal), normal).Unit()).Scale(k.T)
	return streak.aimed(s.Hole, hit.At, hit.Body.U.WorldFromRest(spinning.WorldFromRest(k)))
}

// Cast finds the first body that stops a streak before world time until, or with also, meets it. The streak may lie
// in the past, back to the first light that was sent.
func (s *Sim) Cast(streak *Streak, until float64, also Ref) (first Ref, hit Hit) {
	if s.whole != nil {
		return s.whole.Cast(streak, until, also)
	}
	first = Nobody
	probe := streak.piece()
	for x := streak.chord(streak.From.T, until); ; x = streak.chord(x.to, until) {
		s.Near(Opaque, x.at, x.beta, x.to, x.reach.X, func(r Ref, t0, t1 float64) {
			b := s.Body(r)
			if r == streak.Source || (b.Is(Clear) && r != also) {
				return
			}
			slack := rounding(t0, b.Form.Radius)
			if h, ok := b.Cross(&probe, max(t0-slack, streak.clearOf(b)), min(t1+slack, until), false); ok && !b.OpenAt(h.At) {
				first, hit, until = r, h, h.At.T
			}
		})
		if x.to >= until {
			return first, hit
		}
	}
}

// Flash sends light in all directions from a state of its source.
func (s *Sim) Flash(r Ray, at spacetime.State) {
	s.Activate(Opaque)
	s.Flashes = append(s.Flashes, Flash{at, r.WavelengthRest, r.Source})
	for _, sensor := range s.sensors {
		s.WhenLightArrives(sensor, at.Event, func(s *Sim, there spacetime.State) {
			leaving, k := s.waves(at, there, r.WavelengthRest)
			e, sensed := s.measure(sensor, there.Event, there, there.U, k)
			e.Other, e.Serial = r.Source, r.Serial
			const mostGauges = 16 // light that is out of band is followed only for a few to show
			if (sensed || len(s.sensors) <= mostGauges) && !s.shaded(Streak{Source: r.Source}.aimed(s.Hole, at.Event, leaving), sensor, there.Event.T) {
				if s.Body(sensor).sensor.note(e); sensed {
					s.Record(e)
				}
			}
		})
	}
}

// Glimpse gives the event of a body's steady light reaching a state of a sensor's centre, and whether that responds.
func (s *Sim) Glimpse(sensor Ref, at spacetime.State, source Ref, wavelengthRest float64) (Event, bool) {
	b := s.Body(source)
	from := b.Path.Seen(at.Event)
	leaving, k := s.waves(from, at, wavelengthRest)
	e, sensed := s.measure(sensor, at.Event, at, at.U, k)
	e.Other = source
	level := b.StatusAt(from.Event.T)
	shines := b.Exists(from.Event.T) && b.MaterialAt(level) != nil && (b.StatusMaterials == nil || level > 0)
	if !shines || s.shaded(Streak{Source: source}.aimed(s.Hole, from.Event, leaving), sensor, at.Event.T) {
		return e, false
	}
	s.Body(sensor).sensor.note(e)
	return e, sensed
}

// waves is the wave vector of light between two centres, at each.
func (s *Sim) waves(from, to spacetime.State, wavelengthRest float64) (leaving, arriving Vec4) {
	leaving, arriving = s.Hole.Way(from, to)
	return leaving.Scale(1 / wavelengthRest), arriving.Scale(1 / wavelengthRest)
}

// shaded tells whether anything but the sensor itself stops a streak before it reaches the sensor's centre at t.
func (s *Sim) shaded(streak Streak, sensor Ref, t float64) bool {
	until := t - 400*rounding(t, s.Body(sensor).Form.Radius) // a sensor may lie on the ground
	first, hit := s.Cast(&streak, until, Nobody)
	for first == sensor {
		streak.From = hit.At
		first, hit = s.Cast(&streak, until, Nobody)
	}
	return first != Nobody
}
