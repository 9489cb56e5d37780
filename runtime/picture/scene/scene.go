package scene

import (
	"cmp"
	"math"
	"runtime"
	"slices"
	"sync"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/world"
)

// A Scene is a world as one view has it. Keep it from frame to frame: it remembers what has left the view for good,
// so that a long history costs no more than a short one.
type Scene struct {
	Optics
	World *world.World
	Sky   *surface.Sky
	// Marks are drawn like bodies, but are none: dials' hands and figures, and sparks that show light in flight.
	Marks []Mark
	// Brightness is the last picture's mean, before exposure.
	Brightness float64
	Lighting
	// Lens is set where light is seen to bend.
	Lens *Lens

	fixed   []fixed   // bodies that move steadily for all time and never change
	others  []sim.Ref // the rest, unless the light of their end has gone by
	dials   []sim.Ref
	streaks []int
	known   struct{ bodies, streaks int }
	lines   []*spacetime.Worldline // for marks
	inLines int
	lens    Lens
	metered meter
	ambient bool
	held    sim.Ref // by the observer
	workers []*worker
	running sync.WaitGroup
	picks   []Pick // in the middle of the last picture, nearest first
}

// fixed holds all that is needed to find that a body is out of view, close together in memory.
type fixed struct {
	position, beta Vec3 // at world time 0
	gamma, radius  float64
	ref            sim.Ref
	vast           bool         // see strips
	solid          *shape.Solid // if that is all of it, at its centre
	material       *surface.Material
}

func (f *fixed) u() Vec4 { return Vec4{T: f.gamma, S: f.beta.Scale(f.gamma)} }

var falseColours = surface.Material{Light: spectrum.Spectrum{Kind: spectrum.Map}}

// Set points the scene at a world, which must be complete as far as the view shows it.
func (s *Scene) Set(w *world.World, v View) {
	if v.Hole = w.Hole; w != s.World {
		s.World, s.fixed, s.dials, s.picks = w, s.fixed[:0], s.dials[:0], s.picks[:0]
		for r := range sim.Ref(len(w.Level.Objects) + 1) {
			b := w.Body(r)
			if state, ok := isFixed(b); ok {
				f := fixed{state.Coast(0).Event.S, state.U.Beta(), state.U.T, b.Drawn().Radius, r, false, nil, b.Material}
				if solids := b.Drawn().Solids; len(solids) == 1 && solids[0].Centre.IsZero() {
					f.solid = &solids[0]
				}
				s.fixed = append(s.fixed, f)
			}
			if b.Dial != sim.NoDial {
				s.dials = append(s.dials, r)
			}
		}
		s.forget()
	} else if last := s.Observer.Event; !spacetime.Reaches(last, v.Observer.Event) {
		s.forget()
	}
	s.Optics, s.Sky, s.ambient = v.Optics(), w.Sky, w.Level.Ambient
	if v.FalseColour {
		s.Sky = &surface.Sky{Light: falseColours.Light}
	}
	s.catchUp()
	s.light()
	s.mark()
	s.focus()
}

func isFixed(b *sim.Body) (spacetime.State, bool) {
	state, steady := b.Path.Steady()
	return state, steady && b.Maker == sim.Nobody && !b.Is(sim.Free|sim.Hidden|sim.Shutter) && b.StatusMaterials == nil && b.Spin.IsZero()
}

func (s *Scene) forget() {
	s.others, s.streaks, s.known.bodies, s.known.streaks = s.others[:0], s.streaks[:0], 0, 0
	s.gone, s.built = s.gone[:0], math.NaN()
}

// catchUp takes in what has begun, and drops what lies wholly inside the eye's past light cone.
func (s *Scene) catchUp() {
	w, eye := s.World, s.Observer.Event
	// Bodies and streaks are listed as they begin. Only a tilted instant shows what begins much later than the eye's time.
	begun := func(t, margin float64) bool { return t <= eye.T+margin || s.Instant.S != Vec3{} }
	for ; s.known.bodies < len(w.Bodies); s.known.bodies++ {
		b := &w.Bodies[s.known.bodies]
		if !begun(b.Born, 100*b.Form.Radius) {
			break
		}
		if _, ok := isFixed(b); !ok && !b.Is(sim.Hidden) {
			s.others = append(s.others, sim.Ref(s.known.bodies))
		}
	}
	for ; s.known.streaks < len(w.Streaks) && begun(w.Streaks[s.known.streaks].From.T, w.Lateness); s.known.streaks++ {
		if !w.Streaks[s.known.streaks].Unseen {
			s.streaks = append(s.streaks, s.known.streaks)
		}
	}
	if h := w.Hole; h != nil { // light that goes round it is late
		eye.T -= 2*eye.S.Sub(h.Centre).Len() + 60*h.Radius
	}
	s.others = slices.DeleteFunc(s.others, func(r sim.Ref) bool {
		b := w.Body(r)
		if b.Ends >= eye.T {
			return false
		}
		end := b.Path.At(b.Ends)
		gone := spacetime.Reaches(end.Event.Plus(2*end.U.T*b.Form.Radius, end.U), eye)
		if gone && w.Lamps != nil {
			s.gone = append(s.gone, r)
		}
		return gone
	})
	s.streaks = slices.DeleteFunc(s.streaks, func(i int) bool {
		streak := &w.Streaks[i]
		return streak.Ends < eye.T && spacetime.Reaches(streak.At(streak.Ends), eye)
	})
}

// Bodies calls visit for every body and mark that may be in the picture.
func (s *Scene) Bodies(visit func(r sim.Ref, b *sim.Body)) {
	for i := range len(s.fixed) + len(s.others) + len(s.Marks) {
		if r, b := s.body(i); r != s.Self || r == sim.Nobody {
			visit(r, b)
		}
	}
}

func (s *Scene) body(i int) (sim.Ref, *sim.Body) {
	var r sim.Ref
	switch rest := i - len(s.fixed); {
	case rest < 0:
		r = s.fixed[i].ref
	case rest < len(s.others):
		if r = s.others[rest]; s.IsWorn(r) {
			r = s.Self
		}
	default:
		mark := &s.Marks[rest-len(s.others)]
		return mark.Owner, &mark.Body
	}
	return r, s.World.Body(r)
}

// MaterialAt is the material in which a body is drawn at a level, or nil if it is then not there.
func (s *Scene) MaterialAt(b *sim.Body, level int) *surface.Material {
	return s.mapped(b.MaterialAt(level))
}

// ReflectsAmbient tells whether a material's paint is lit by ambient light, and so depends on how it moves.
func (s *Scene) ReflectsAmbient(m *surface.Material) bool {
	return s.ambient && !m.Unlit && s.Off&(Doppler|Searchlight) != Doppler|Searchlight && !s.FalseColour
}

func (s *Scene) mapped(m *surface.Material) *surface.Material {
	if m != nil && s.FalseColour {
		return &falseColours
	}
	return m
}

// Workers is how many goroutines Images may use. It is fixed at the start, though GOMAXPROCS can change.
var Workers = min(runtime.GOMAXPROCS(0), 8)

// Images calls visit for every image, from several goroutines, which it numbers. The image is valid only during
// the call. It returns the exposure that suits the picture.
func (s *Scene) Images(visit func(worker int, im *Image)) (exposure float64) {
	total := len(s.fixed) + len(s.others) + len(s.Marks)
	count, share := min(Workers, 1+total/600), mostShare
	if len(s.Lamps) > 0 || s.Lens != nil || len(s.others) > 16 { // a few bodies are much work
		count, share = Workers, min(1+total/100, mostShare)
	}
	for len(s.workers) < count {
		w := &worker{number: len(s.workers)}
		w.work, s.workers = w.takeShares, append(s.workers, w)
	}
	s.running.Add(count)
	for _, w := range s.workers[:count] {
		w.Scene, w.visit, w.meter, w.cutter.Optics, w.picks = s, visit, meter{}, &s.Optics, w.picks[:0]
		if w.share, w.stride = share, count*share; count > 1 {
			go w.work() // the last one too: the kernel often queues a thread behind its waker, if that keeps running
		} else {
			w.work()
		}
	}
	s.running.Wait()
	var all meter
	s.picks = s.picks[:0]
	for _, w := range s.workers[:count] {
		all.add(w.meter)
		s.picks = append(s.picks, w.picks...)
	}
	if s.Lens != nil {
		s.picks = append(s.picks, s.Lens.pick(s.middleRay()))
	}
	s.meterGas(&all)
	slices.SortFunc(s.picks, func(a, b Pick) int { return cmp.Compare(a.Depth, b.Depth) })
	s.metered = s.meterSky(all)
	return Exposure(s)
}
