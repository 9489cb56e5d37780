// Package shadow finds, for each screen polygon, the lamps that reach it and the few solids, called casters, that may
// shade it. It lists them as records, and the shader then meets each pixel's ray to each lamp with those casters. There
// are no shadow maps, since a map would be of one instant.
//
// Every test here may keep a caster that throws no shadow, and none may drop one that does.
//
// Start with Lighter, which takes one image at a time. region.go bounds the events that a polygon shows, beam.go the
// rays from those to a lamp, and gather.go finds the casters in that beam. slicer.go cuts up the histories of those
// that do not move steadily, split.go cuts polygons until each has few casters, and records.go writes them down.
// docs/rendering.md has the derivations and a glossary.
package shadow

import (
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

type (
	vec3  = spacetime.Vec3
	vec4  = spacetime.Vec4
	point = scene.Point
)

// Lighting is a scene's lamps, and the indexes of what may shade them. Keep it from frame to frame. Once it is Set, any
// number of Lighters may read it.
type Lighting struct {
	scene            *scene.Scene
	serial, restarts int // the scene's, when it was last Set

	grain     tessellate.Grain
	lamps     []lamp
	occluders []occluder
	// horizon is a span of world time. No light that the picture shows has met anything longer ago.
	horizon float64
	// from and to are the world times between which anything can shade the picture.
	from, to float64

	// Each lamp has the index of the fixed bodies that move. These two have the rest.
	resting, changing sim.CasterIndex
	moversIndexedAt   float64   // the world time near which the lamps' indexes are quick; NaN if there are none
	changingBodies    []sim.Ref // the scene's, and those that are out of its sight while their shadows may not be
	bodiesBegun       int
}

// Set takes up a scene, whose polygons are to be cut in a grain. It costs nothing if the scene has not been Set since.
func (l *Lighting) Set(s *scene.Scene, grain tessellate.Grain) {
	if s == l.scene && s.Serial == l.serial {
		return
	}
	if s != l.scene || s.Restarts != l.restarts {
		l.moversIndexedAt = math.NaN()
		l.changingBodies = l.changingBodies[:0]
		l.bodiesBegun = 0
	}
	l.scene = s
	l.grain = grain
	l.serial = s.Serial
	l.restarts = s.Restarts

	l.occluders = l.occluders[:0]
	count := len(s.World.Lamps)
	l.lamps = slices.Grow(l.lamps[:0], count)[:count] // which keeps their knots and indexes
	if count == 0 {
		return
	}

	// Light may go from a caster to the farthest body, from the far side, and back to the eye.
	const legs = 3
	now := s.Observer.Event.T
	farthest := l.farthestBody()
	l.horizon = legs * farthest
	l.from = now - l.horizon
	l.to = now
	if s.ShowsFuture() {
		l.to += farthest
	}

	for i, r := range s.World.Lamps {
		l.lamps[i].set(s.World.Body(r), l.from, now, l.to)
	}
	l.findOccluders()
	l.indexFixed(farthest)
	l.indexChanging()
}

// farthestBody bounds how far in world time, and so in space, any point of the picture is from the eye.
func (l *Lighting) farthestBody() float64 {
	s := l.scene
	eye := &s.Observer.Event
	farthest := 0.0
	for i := range s.Fixed {
		body := &s.Fixed[i]
		offset := body.OffsetFrom(eye)
		if s.Delayed() {
			farthest = fast.Max(farthest, lightAge(offset, body.U())+2*body.Gamma*body.Radius)
		} else {
			farthest = fast.Max(farthest, (offset.Len()+body.Radius)*2*s.Instant.T*s.Instant.T)
		}
	}
	for _, r := range s.Changing {
		body := s.World.Body(r)
		drawn := s.Drawn(body.Path)
		farthest = fast.Max(farthest, drawn.Event.S.Sub(eye.S).Len()+2*drawn.U.T*body.Form.Radius)
	}
	return farthest
}

// lightAge is that of the light which arrives now from something that is now at an offset, and moves steadily.
func lightAge(offset vec3, u vec4) float64 {
	return spacetime.LightTime(offset, vec4{T: u.T, S: u.S.Scale(-1)})
}

// indexFixed indexes the fixed bodies at rest once, and those that move whenever their index has grown slow.
func (l *Lighting) indexFixed(farthest float64) {
	const (
		secondsOfPlay = 2       // for which an index of movers is kept
		typicalAge    = 1.0 / 8 // of the light in the picture, as a share of the oldest
	)
	w, eye := l.scene.World, l.scene.Observer.Event
	if math.IsNaN(l.moversIndexedAt) {
		l.fillIndex(&l.resting, false, vec4{}, eye)
	}
	if math.Abs(eye.T-l.moversIndexedAt) <= w.Metres(secondsOfPlay*w.Level.Pace) {
		return
	}
	l.moversIndexedAt = eye.T

	// Each direction of sunlight has an index of its own, and the other lamps have one between them.
	typical := eye.Sub(vec4{T: farthest * typicalAge})
	for i := range l.lamps {
		wave := l.lamps[i].Glow.Wave
		first := slices.IndexFunc(l.lamps, func(other lamp) bool { return other.Glow.Wave == wave })
		l.lamps[i].movers = &l.lamps[first].ownMovers
		if first == i {
			l.fillIndex(l.lamps[i].movers, true, wave, typical)
		}
	}
}

// fillIndex takes in the fixed bodies that move, or else those that do not. It is quickest near an event.
func (l *Lighting) fillIndex(index *sim.CasterIndex, moving bool, sunWave, near vec4) {
	index.Reset(sunWave)
	for i := range l.scene.Fixed {
		body := &l.scene.Fixed[i]
		if moves := !body.Beta.IsZero(); moves == moving {
			index.Add(body.Ref, l.scene.World.Body(body.Ref), math.Inf(-1), math.Inf(1))
		}
	}
	index.Build(near)
}

// indexChanging indexes, for this frame alone, the bodies that are not fixed.
func (l *Lighting) indexChanging() {
	s := l.scene
	for ; l.bodiesBegun < s.BodiesBegun; l.bodiesBegun++ {
		if r := sim.Ref(l.bodiesBegun); scene.IsChanging(s.World.Body(r)) {
			l.changingBodies = append(l.changingBodies, r)
		}
	}
	l.changingBodies = slices.DeleteFunc(l.changingBodies, func(r sim.Ref) bool {
		if s.World.Body(r).Gone() >= l.from {
			return false
		}
		_, inSight := slices.BinarySearch(s.Changing, r) // then a later frame's horizon may reach it again
		return !inSight
	})

	l.changing.Reset(vec4{})
	for _, r := range l.changingBodies {
		if !s.IsWorn(r) {
			l.changing.Add(r, s.World.Body(r), l.from, l.to)
		}
	}
	l.changing.Build(s.Observer.Event)
}
