package shadow

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A timeCut begins or ends a caster: at a frame's instant through an event or, for a change that spreads, at the
// event's light cone. The zero one cuts nothing.
type timeCut struct {
	kind         layout.Int
	event, frame vec4
}

// instantCut is none if there is no frame.
func instantCut(event, frame vec4) timeCut {
	if frame.T == 0 {
		return timeCut{}
	}
	return timeCut{kind: layout.InstantCut, event: event, frame: frame}
}

// coneCut cuts at a light cone, if there is one.
func coneCut(cone spacetime.Cone) timeCut {
	if !cone.Exists() {
		return timeCut{}
	}
	return timeCut{kind: layout.ConeCut, event: cone.Apex}
}

func (cut *timeCut) isInstant() bool {
	return cut.kind == layout.InstantCut || cut.kind == layout.SeamCut
}

func (cut *timeCut) isCone() bool { return cut.kind == layout.ConeCut }

// A casterSlice is a part of a caster's history, over which its placement changes steadily.
type casterSlice struct {
	start, end timeCut
	// It holds inside the first cone and outside the second.
	startCone, endCone spacetime.Cone
	sway               float64 // see tessellate.Segment
	last               placement
}

// allTime is the slice of a caster that is always there.
var allTime = casterSlice{startCone: spacetime.Everywhere, endCone: spacetime.Nowhere}

func (s *casterSlice) hasCones() bool { return s.startCone.Exists() || s.endCone.Exists() }

// isCut is false of nil.
func (s *casterSlice) isCut() bool {
	return s != nil && (s.start.kind != layout.NoCut || s.end.kind != layout.NoCut || s.hasCones())
}

// A slicedCaster is where a lighter keeps a caster with its slice.
type slicedCaster struct {
	caster
	ownSlice casterSlice
}

// A casterCount says how many casters a lighter has, so that it can drop those that come later.
type casterCount struct{ all, sliced int }

func (l *Lighter) countCasters() casterCount {
	return casterCount{all: len(l.casters), sliced: len(l.sliced)}
}

func (l *Lighter) dropCastersSince(count casterCount) {
	l.casters = l.casters[:count.all]
	l.sliced = l.sliced[:count.sliced]
}

// A slicer cuts one caster's history into slices, and adds to the lighter's casters those that may shade a beam.
type slicer struct {
	*Lighter
	beam *beam
	// The caster at hand is this rigid body, in this slice.
	body  *sim.Body
	slice casterSlice
}

// addSlices adds to the lighter's casters as many slices of one as it needs while it is in the way of a beam.
func (l *Lighter) addSlices(c *caster, b *beam) {
	s := slicer{Lighter: l, beam: b, body: c.body, slice: allTime}
	window := s.beam.window(c.body)
	if c.body.IsRigid() {
		s.addWindow(c, window)
		return
	}
	slack := 2 * c.body.Stray() // the light passes another version that much sooner or later
	s.scene.EachVersion(c.body, window.From-slack, window.To+slack, &s.version, func() { s.addVersion(c) })
}

// addVersion adds the lighter's version of a caster.
func (s *slicer) addVersion(c *caster) {
	v := &s.version
	s.beam.windowBody = nil // every version has this one address
	window := s.beam.window(&v.Body)
	window.To = min(window.To, v.Ends)
	if scene.TrimCones(v, &window) {
		s.body = &v.Body
		s.slice.startCone = v.Start
		s.slice.endCone = v.End
		s.addWindow(c, window)
	}
}

// addWindow adds the rigid body at hand, for as long as it is in the way.
func (s *slicer) addWindow(c *caster, window scene.TimeWindow) {
	body := s.body
	if window.From >= window.To {
		return
	}
	piece, pieceEnd := body.Path.PieceAt(window.From)
	middle := piece.At((window.From + window.To) / 2)
	pixels := s.shadowRadiusInPixels(body, middle.Event.S)

	// By how much it strays from its motion at the middle, as in tessellate's segments.
	radius := body.Form.Radius
	halfSpan := (window.To - window.From) / (2 * middle.U.T)
	unsteadiness := tessellate.Unsteadiness(body, &middle, piece.Acceleration(middle.Event.T).Len())
	stray := unsteadiness * halfSpan * (radius + halfSpan)
	isWhole := pieceEnd >= window.To && window.From != body.Born && window.To != body.Ends
	if isWhole && stray <= 2*tessellate.SliceError*radius/pixels {
		s.addStatuses(c, window, &middle)
	} else {
		s.addSegments(c, window, pixels)
	}
}

// shadowRadiusInPixels is about how large the shadow of a body at some place is.
func (s *slicer) shadowRadiusInPixels(body *sim.Body, centre vec3) float64 {
	const largest = 1000
	beam, radius := s.beam, body.Form.Radius
	pixels := radius / beam.pixel
	if !beam.toSun { // the nearer to the lamp, the larger its shadow
		lamp := beam.firstEnd.S
		pixels *= beam.centre.S.Sub(lamp).Len() / max(centre.Sub(lamp).Len(), radius)
	}
	return min(pixels, largest)
}

// addSegments adds a caster that bends, begins or ends within its window. A shadow may be twice as far out as an
// image.
func (s *slicer) addSegments(c *caster, window scene.TimeWindow, pixels float64) {
	if s.body.MaterialAt(s.body.StatusAt(window.Centre)) == nil {
		return
	}
	if _, _, orbits := s.body.Path.AsOrbit(); orbits { // every one of its slices is cut at both ends
		window.From = s.clearUntil(window.From, window.To)
		window.To = s.clearUntil(window.To, window.From)
	}
	segment := &s.segment
	tessellate.EachSegment(&s.scene.Optics, s.body, window, pixels/2, segment, func() {
		s.slice.start = instantCut(segment.First.Event, segment.StartFrame)
		if segment.FollowsOn {
			s.slice.start.kind = layout.SeamCut
		}
		s.slice.end = instantCut(segment.Last.Event, segment.EndFrame)
		s.slice.sway = segment.Sway
		s.addSlice(c, &segment.First, &segment.Last)
	})
}

// clearUntil goes from one world time towards another, for as long as an orbiting body is sure to be beside the beam,
// or to miss the phases of its light.
func (s *slicer) clearUntil(t, limit float64) float64 {
	const (
		mostSteps    = 8
		shortestStep = 0.02 // in the body's radii: a shorter one would spare no slice
	)
	orbit, _ := s.body.Path.Piece(0)
	for range mostSteps {
		centre, u := orbit.Motion(t)
		speed, reach := u.Beta().Len(), u.T*s.body.Form.Radius
		step := s.beam.gapToBall(centre.S, reach) / speed
		if s.beam.toSun { // both the centre's phase and that of a point beside it change by at most 1 + β a metre
			step = max(step, s.beam.gapInPhase(centre)/(1+speed)-reach)
		}
		if !(step > shortestStep*reach) {
			break
		}
		if step >= math.Abs(limit-t) {
			return limit
		}
		t += math.Copysign(step, limit-t)
	}
	return t
}

// addStatuses adds a caster that keeps one state's motion. A door is added once for each time that it is shut.
func (s *slicer) addStatuses(c *caster, window scene.TimeWindow, state *spacetime.State) {
	body := s.body
	oldest, newest := 0, 0
	if body.Is(sim.Shutter) {
		oldest = body.ChangesBefore(body.Path.At(window.From).Event)
		newest = body.ChangesBefore(body.Path.At(window.To).Event)
	}
	for span := range tessellate.ShownStatuses(body, oldest, newest) {
		s.slice.start = coneCut(span.Start)
		s.slice.end = coneCut(span.End)
		s.slice.sway = 0
		s.addSlice(c, state, state)
	}
}

// addSlice adds the caster's solid or, for a whole body, each of its solids that may meet the beam. The slice at hand
// goes from one state to another.
func (s *slicer) addSlice(c *caster, first, last *spacetime.State) {
	body, beam := s.body, s.beam
	passage, ok := beam.passageThrough(&s.slice)
	if !ok {
		return
	}
	firstForm := placeForm(&s.scene.Optics, body, first)
	inForm := beam.inUnitSpace(&firstForm, 2*s.slice.sway)
	inForm.keepTo(&passage)
	reach := inForm.reach()
	if reach.missesBall(vec3{}, body.Form.Radius) {
		return
	}

	var lastForm placement // made for the first solid that is kept, since most slices have none
	for i := range body.Form.Solids {
		solid := &body.Form.Solids[i]
		if (c.solid != nil && solid != c.solid) || reach.missesBall(solid.Centre, solid.Radius()) {
			continue
		}
		if s.isOwnSolid(c.body, solid) && !s.isAcrossAJump(c.body, first) {
			continue
		}
		placed := firstForm.ofSolid(solid)
		// Light from inside a solid leaves it. The shader sees to that only for a primitive with no cuts.
		holdsLamp := !beam.toSun && (s.slice.isCut() || solid.Mesh != nil) && beam.startsIn(&placed, solid)
		if !holdsLamp && (c.solid != nil || beam.mayStopIn(&passage, &placed, solid.Primitive, s.slice.sway)) {
			if lastForm == (placement{}) {
				lastForm = placeForm(&s.scene.Optics, body, last)
			}
			s.slice.last = lastForm.ofSolid(solid)
			s.keep(&caster{lamp: c.lamp, radius: math.Inf(1), solid: solid, placement: placed})
		}
	}
}

// keep adds a caster with a copy of the slice at hand.
func (s *slicer) keep(c *caster) {
	s.sliced = append(s.sliced, slicedCaster{caster: *c, ownSlice: s.slice})
	kept := &s.sliced[len(s.sliced)-1]
	kept.slice = &kept.ownSlice
	s.casters = append(s.casters, &kept.caster)
}

// isAcrossAJump tells whether a slice of the image's own body is steady, as the image is, but at another velocity. A
// solid whose velocity jumps is not convex in spacetime, and what it was before may shade what it is after.
func (s *slicer) isAcrossAJump(body *sim.Body, state *spacetime.State) bool {
	return s.mayHaveJump(body) && s.slice.sway == 0 && state.U != s.image.FirstPose.U
}
