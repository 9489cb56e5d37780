package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// minGraze is how deep, in a solid's unit space, a graze must be to be sure of being found. Unit space is two wide, so
// this is a quarter of a millionth of the solid. The rest of the millionth allows for bounds that are not tight.
const minGraze = 5e-7

// A sheet is three rays with like routes, whose labels are evenly spaced. They stand for all the rays between.
type sheet struct{ first, middle, last *route }

// bend is twice the way from the middle of a chord to the middle b of its arc. It bounds how far an arc that is nearly
// a parabola strays from its chord.
func bend(a, b, c Vec3) Vec3 { return b.Scale(2).Sub(a).Sub(c) }

// changesSmoothly tells whether every ray of a sheet would have stops like those of its three, if nothing else got in
// the way.
func (s *Sim) changesSmoothly(rays sheet) bool {
	for i := range rays.middle.legs {
		a, b, c := &rays.first.legs[i], &rays.middle.legs[i], &rays.last.legs[i]
		if turnsFar(a.streak.Beta, b.streak.Beta, c.streak.Beta) {
			return false
		}
	}

	for i := range rays.middle.stops {
		a, b, c := &rays.first.stops[i], &rays.middle.stops[i], &rays.last.stops[i]
		span := math.Abs(b.at.T-a.at.T) + math.Abs(c.at.T-b.at.T)
		if span > min(a.maxStep, b.maxStep, c.maxStep) {
			return false
		}
		if b.solid != nil && !staysOnSolid(a, b, c) {
			return false
		}
		sensor := s.Body(b.body).sensor
		if b.event.Type == Detect && (!sensor.keepsBand(a, b, c) || !sensor.keepsCone(a, b, c)) {
			return false
		}
	}
	return true
}

// turnsFar tells whether a direction turns so far, through three values, that its path may be no parabola.
func turnsFar(a, b, c Vec3) bool { return b.Sub(a).Len()+c.Sub(b).Len() > maxTurnPerStep }

// staysOnSolid tells whether all the rays between three that meet a solid do so too. Lines that lie evenly between two
// that meet a convex solid also meet it, so only their bend can take them off.
func staysOnSolid(a, b, c *stop) bool {
	solid := b.solid
	if solid.Mesh != nil {
		return solid.Mesh.OnOneFace(b.unit, a.unit, minGraze) && solid.Mesh.OnOneFace(b.unit, c.unit, minGraze)
	}

	first, middle, last := a.deepestPoint(), b.deepestPoint(), c.deepestPoint()
	if solid.Primitive == shape.Plate {
		reach := first.Abs().Max(last.Abs()).Add(bend(first, middle, last).Abs())
		return max(reach.X, reach.Y) <= 1+minGraze
	}

	// What lies along the rays takes none of them off, unless they turn.
	twist := c.alongUnit.Sub(a.alongUnit).Len() * math.Abs(last.Sub(first).Dot(b.alongUnit))
	stray := bend(first, middle, last).Across(b.alongUnit).Len() + twist/2
	bothDeep := solid.Primitive.ContainsDeep(first, stray) && solid.Primitive.ContainsDeep(last, stray)
	return stray <= minGraze || bothDeep
}

// deepestPoint is the middle of the ray's way through the solid that it meets, in unit space.
func (st *stop) deepestPoint() Vec3 {
	enter, exit, ok := st.solid.Span(st.unit, st.alongUnit)
	if !ok || st.solid.Primitive == shape.Plate {
		return st.unit
	}
	return st.unit.Plus((enter+exit)/2, st.alongUnit)
}

// keepsBand tells whether the light between three stops is on the same side of each end of the band as theirs is.
func (sensor *Sensor) keepsBand(a, b, c *stop) bool {
	const monotonicBends = 4 // a parabola that rises by twice its bend has no peak; the rest allows for higher terms

	if !sensor.hasBand() {
		return true
	}
	if turnsFar(a.event.FromRest, b.event.FromRest, c.event.FromRest) {
		return false
	}

	first, middle, last := a.event.Wavelength, b.event.Wavelength, c.event.Wavelength
	stray := math.Abs(2*middle - first - last)
	if math.Abs(last-first) > monotonicBends*stray || stray <= edgeTolerance*middle {
		stray = 0
	}
	shortest := min(first, last) - stray
	longest := max(first, last) + stray
	return sensor.sideOfBand(shortest) == sensor.sideOfBand(longest)
}

// keepsCone tells whether the light between three stops is on the same side of the cone as theirs is.
func (sensor *Sensor) keepsCone(a, b, c *stop) bool {
	if !sensor.hasCone() {
		return true
	}

	// The directions in the cone, or those outside it if they are fewer, lie in a ball about its axis.
	axis, cosine, inBall := sensor.Facing, sensor.CosHalfCone, b.inCone
	if cosine < 0 {
		axis, cosine, inBall = axis.Scale(-1), -cosine, !inBall
	}
	radius := math.Sqrt(2 * (1 - cosine))
	stray := bend(a.fromOwn, b.fromOwn, c.fromOwn).Len()
	first, last := a.fromOwn.Sub(axis), c.fromOwn.Sub(axis)

	switch {
	case stray <= max(minGraze*radius, edgeTolerance) && inBall:
		return true
	case inBall:
		return max(first.Len(), last.Len())+stray <= radius
	}
	nearest := min(first.Len(), last.Len(), radius) * (1 - minGraze)
	return spacetime.DistanceToSegment(first, last)-stray >= nearest-edgeTolerance
}
