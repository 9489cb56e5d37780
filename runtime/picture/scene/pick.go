package scene

import (
	"cmp"
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A Pick is what lies under a pixel.
type Pick struct {
	Body    sim.Ref // Nobody for the sky
	Depth   float64
	Event   Vec4
	Doppler float64
	Light   spectrum.Spectrum
}

// MiddlePixel is the one that the reticle reads.
func (o *Optics) MiddlePixel() (x, y int) { return o.Width / 2, o.Height / 2 }

// MiddleRay goes through the centre of that pixel.
func (o *Optics) MiddleRay() Ray {
	x, y := o.MiddlePixel()
	return o.Ray(float64(x)+0.5, float64(y)+0.5)
}

// Middle is what lay in the middle of the last picture that was metered. Unlike Pick, it costs nothing.
func (s *Scene) Middle() Pick {
	if s.hasMiddle {
		return s.middle
	}
	return Pick{
		Body:    sim.Nobody,
		Depth:   math.Inf(1),
		Doppler: s.DopplerFactor(s.MiddleRay(), spacetime.AtRest),
		Light:   s.World.Sky.Light,
	}
}

// Pick lists the bodies under a place in the picture, nearest first. Through a hole's lens it finds only the nearest.
func (s *Scene) Pick(x, y float64) []Pick {
	ray := s.Ray(x, y)
	if s.Lens != nil {
		pick := s.Lens.pick(ray)
		if pick.Body == sim.Nobody {
			return nil
		}
		return []Pick{pick}
	}

	depths := map[sim.Ref]float64{}
	note := func(r sim.Ref, depth float64) {
		if known, ok := depths[r]; depth < math.Inf(1) && (!ok || depth < known) {
			depths[r] = depth
		}
	}
	for i := range s.Fixed {
		if fixed := &s.Fixed[i]; !s.IsOwn(fixed.Ref) {
			note(fixed.Ref, s.depthOfFixed(fixed, ray))
		}
	}
	for _, r := range s.Changing {
		if s.Shows(r) {
			note(r, s.depthOfChanging(s.World.Body(r), ray))
		}
	}
	for i := range s.Marks {
		if mark := &s.Marks[i]; mark.Owner != sim.Nobody {
			note(mark.Owner, s.depthOfChanging(&mark.Body, ray))
		}
	}

	var picks []Pick
	for r, depth := range depths {
		picks = append(picks, s.PickAt(r, ray, depth))
	}
	slices.SortFunc(picks, func(a, b Pick) int {
		return cmp.Or(cmp.Compare(a.Depth, b.Depth), cmp.Compare(a.Body, b.Body))
	})
	return picks
}

// PickAt describes the point of a body that a ray meets at a depth.
func (s *Scene) PickAt(r sim.Ref, ray Ray, depth float64) Pick {
	body := s.World.Body(r)
	event := s.Observer.Event.Plus(depth, s.Path.At(ray))
	centre := s.pathDrawnAt(body, event).RestSimultaneous(event)
	surfaceU := body.SurfaceU(&centre, centre.Locate(event).S)
	doppler := s.DopplerFactor(ray, surfaceU)
	return Pick{Body: r, Depth: depth, Event: event, Doppler: doppler, Light: body.Material.Light}
}

// depthOfFixed is where a ray first meets a fixed body. It is infinite for a miss.
func (s *Scene) depthOfFixed(fixed *FixedBody, ray Ray) float64 {
	nearest := math.Inf(1)
	offset := fixed.OffsetFrom(&s.Observer.Event)
	outline := s.Outline(offset, fixed.U(), fixed.Radius)
	if !outline.Contains(ray) {
		return nearest
	}

	var bodyPose BodyPose
	s.PoseSteady(&bodyPose, offset, fixed.U())
	solids := s.World.Body(fixed.Ref).Drawn().Solids
	for i := range solids {
		var pose Pose
		bodyPose.PoseSolid(&pose, &solids[i])
		if depth, ok := pose.Hit(&solids[i], ray); ok {
			nearest = min(nearest, depth)
		}
	}
	return nearest
}

// depthOfChanging is where a ray first meets any body. It is infinite for a miss.
func (s *Scene) depthOfChanging(body *sim.Body, ray Ray) float64 {
	nearest := math.Inf(1)
	var version sim.Version
	s.EachVersionInPicture(body, &version, func() { nearest = min(nearest, s.depthOfVersion(&version, ray)) })
	return nearest
}

// depthOfVersion is depthOfChanging for one version of a body.
func (s *Scene) depthOfVersion(version *sim.Version, ray Ray) float64 {
	body := &version.Body
	miss := math.Inf(1)
	window, ok := s.TimeWindow(body)
	if !ok {
		return miss
	}

	// While it is seen, the body stays in a ball: its centre is slower than light, and its shape is tilted in time.
	centre := body.Path.At(window.Centre)
	radius := body.Drawn().Radius
	bound := window.To - window.From + radius*(1+2*centre.U.T)
	toCentre := centre.Event.S.Sub(s.Observer.Event.S)
	along := s.Path.At(ray)
	if toCentre.Across(along.S.Unit()).Len() > bound {
		return miss
	}

	metresPerDepth := along.S.Len()
	sight := sim.SightLine{
		Line:         sim.Line{Origin: s.Observer.Event, Along: along},
		Near:         max(toCentre.Len()-bound, 0) / metresPerDepth,
		Far:          (toCentre.Len() + bound) / metresPerDepth,
		Uncontracted: !s.Contracts(),
	}
	firstPiece, lastPiece := body.PiecesAround(window.From, window.To, radius)
	hit, ok := version.See(sight, firstPiece, lastPiece)
	if !ok {
		return miss
	}

	status := body.StatusAt(window.Centre)
	if s.Delayed() { // a change is then seen to spread over the body
		status = body.StatusAfter(body.ChangesBefore(hit.At))
	}
	if body.MaterialAt(status) == nil {
		return miss
	}
	return hit.Along
}
