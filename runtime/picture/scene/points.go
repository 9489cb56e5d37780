package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// DrawnOn is the event that the picture shows of the straight worldline through an event, with the four-velocity u.
func (o *Optics) DrawnOn(event, u Vec4) Vec4 {
	toEye := o.Observer.Event.Sub(event)
	if !o.Delayed() {
		return event.Plus(toEye.Dot(o.Instant)/u.Dot(o.Instant), u)
	}
	toEyeRest := u.RestFromWorld(toEye)
	return event.Plus(toEyeRest.T-toEyeRest.S.Len(), u)
}

// DrawnPoint is the event that the picture shows of one point of a body, and that point's four-velocity. The point is
// given in the coordinates of the body's form.
//
// It is Newton's method: each step follows the point as if it kept its velocity, which is exact if it does.
func (o *Optics) DrawnPoint(body *sim.Body, pointForm Vec3) (event, u Vec4) {
	const (
		mostSteps = 20
		settled   = 1e-12 // of the body's radius
	)

	centre := o.Drawn(body.Path)
	for range mostSteps {
		offsetRest := body.RestFromForm(pointForm, &centre)
		offset := centre.U.WorldFromRest(Vec4{S: offsetRest})
		piece, _ := body.Path.PieceAt(centre.Event.T)
		isRigid := o.Contracts() && !body.BendsTooSharply(piece)
		switch {
		case !o.Contracts():
			offset = Vec4{S: offsetRest}
		case !isRigid:
			offset = Vec4{S: centre.U.Contracted(offsetRest)}
		}

		point := centre.Event.Add(offset)
		if o.Hole != nil { // no straight worldline reaches far, and the delay across a body is left out
			return point, centre.U
		}
		u = body.SurfaceU(&centre, offsetRest)
		event = o.DrawnOn(point, u)

		before := centre.Event.T
		centre = centreFor(body, event, isRigid)
		if math.Abs(centre.Event.T-before) <= settled*body.Form.Radius {
			break
		}
	}
	return event, u
}

// centreFor is the state of a body's centre that says where its shape is at an event.
func centreFor(body *sim.Body, event Vec4, isRigid bool) spacetime.State {
	if isRigid {
		return body.Path.KnownAt(event).RestSimultaneous(event)
	}
	return body.Path.At(event.T)
}

// PointOfForm undoes DrawnPoint: it is the point of a body's form that lies at an event.
func (o *Optics) PointOfForm(body *sim.Body, event Vec4) Vec3 {
	centre := centreFor(body, event, o.Contracts())
	offsetRest := centre.Locate(event).S
	if !o.Contracts() {
		offsetRest = event.S.Sub(centre.Event.S)
	}
	return body.FormFromRest(offsetRest, &centre)
}

// DrawnTime is the world time at which the picture shows a streak's line, and whether that is after its start.
func (o *Optics) DrawnTime(streak *sim.Streak) (t float64, begun bool) {
	eye := o.Observer.Event
	if streak.Geodesic != nil {
		t = eye.T
		if o.Delayed() {
			seen, _ := streak.Geodesic.SeenLensed(eye, 0, true)
			t = seen.Event.T
		}
		return t, t >= streak.From.T
	}

	apart := eye.Sub(streak.From)
	along := Vec4{T: 1, S: streak.Beta}
	if !o.Delayed() {
		age := apart.Dot(o.Instant) / along.Dot(o.Instant)
		return streak.From.T + age, age >= 0
	}

	// The first root of (apart - age·along)² = a·age² - 2b·age + c = 0, in a form that holds for light, whose a is 0.
	a, b, c := along.Dot(along), apart.Dot(along), apart.Dot(apart)
	age := c / (b + math.Sqrt(max(b*b-a*c, 0)))
	return streak.From.T + age, apart.T > 0 && c > 0
}

// FilledHalf is half of what a form fills of its box. A plate has no thickness, whatever its size says.
func FilledHalf(form *shape.Form) Vec3 {
	half := form.Half
	if form.Name == shape.Plate.String() {
		half.Z = 0
	}
	return half
}
