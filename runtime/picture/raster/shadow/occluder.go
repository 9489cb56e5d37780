package shadow

import (
	"cmp"
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// An occluder is a large convex solid in view. A lit pixel costs enough to be worth sparing where one hides it.
type occluder struct {
	scene.Pose
	body  sim.Ref
	solid *shape.Solid
	box   scene.PixelBox
}

const (
	mostOccluders    = 192
	smallestOccluder = 40 // pixels across
)

// findOccluders takes the largest from the fixed bodies.
func (l *Lighting) findOccluders() {
	s := l.scene
	smallest := l.grain.Side(smallestOccluder)
	for i := range s.Fixed {
		body := &s.Fixed[i]
		offset := body.OffsetFrom(&s.Observer.Event)
		// Twice its diameter, since aberration and the picture's edge may enlarge it.
		mayBeLarge := 4*body.Radius*s.Focal >= float64(smallest)*offset.Len()
		if mayBeLarge && !s.IsOwn(body.Ref) && body.Material != nil {
			l.addOccluders(body, offset, smallest)
		}
	}

	slices.SortFunc(l.occluders, func(a, b occluder) int { return cmp.Compare(b.box.Area(), a.box.Area()) })
	l.occluders = l.occluders[:min(len(l.occluders), mostOccluders)]
}

// addOccluders adds those of a body's solids that are at least so many pixels across.
func (l *Lighting) addOccluders(fixed *scene.FixedBody, offset vec3, smallest int) {
	s := l.scene
	body := s.World.Body(fixed.Ref)
	var pose scene.BodyPose
	s.PoseSteady(&pose, offset, fixed.U())

	solids := body.Drawn().Solids
	for i := range solids {
		solid := &solids[i]
		if solid.Mesh != nil || isRod(solid) {
			continue
		}
		box, inView := s.Box(s.SolidOutline(&pose, solid, 0))
		if inView && box.Side() >= smallest {
			o := occluder{body: fixed.Ref, solid: solid, box: box}
			pose.PoseSolid(&o.Pose, solid)
			l.occluders = append(l.occluders, o)
		}
	}
}

// isRod tells whether a solid is so thin, both ways, that it hides little.
func isRod(solid *shape.Solid) bool {
	const lengthInWidths = 12
	half := solid.Half
	longest := max(half.X, half.Y, half.Z)
	second := half.X + half.Y + half.Z - longest - min(half.X, half.Y, half.Z)
	return second <= longest/lengthInWidths
}

// chooseOccluders lists those that may hide a part of the image.
func (l *Lighter) chooseOccluders() {
	im := l.image
	l.occluders = l.occluders[:0]
	for i := range l.lighting.occluders {
		o := &l.lighting.occluders[i]
		if o.box.Overlaps(im.Box) && (o.solid != im.Solid || o.body != im.Body) {
			l.occluders = append(l.occluders, o)
		}
	}
}

// isHidden tells whether one occluder hides all of the part at hand, and whether one hides its middle.
func (l *Lighter) isHidden(middle point) (all, some bool) {
	if len(l.occluders) == 0 {
		return false, false
	}
	nearness := l.mostNearness()
	for _, o := range l.occluders {
		if !o.box.Contains(int(middle.X), int(middle.Y)) || !o.hides(l.part.cell.Middle, nearness) {
			continue
		}
		if o.hidesAll(&l.part.cell, nearness) {
			return true, true
		}
		some = true
	}
	return false, some
}

// mostNearness bounds one over the depth at which a ray of the part at hand meets the image. For a plane, that is
// linear in the ray, and so a plate or a box is bounded by its own face.
func (l *Lighter) mostNearness() scene.RayScalar {
	im, middle := l.image, l.part.cell.Middle
	byFace := func(axis int, reach float64) scene.RayScalar {
		eye := im.Eye.Array()[axis]
		return im.Dot(spacetime.Axis(axis).Scale(1 / (math.Copysign(reach, eye) - eye)))
	}

	nearness := scene.RayScalar{One: 1 / l.part.depths.near}
	switch {
	case im.TimeSlice != nil:
	case im.Solid.Primitive == shape.Plate:
		return byFace(plateNormal, 0)
	case im.Solid.Primitive == shape.Box:
		for axis, eye := range im.Eye.Array() {
			if face := byFace(axis, 1); math.Abs(eye) > 1 && face.At(middle) < nearness.At(middle) {
				nearness = face
			}
		}
	}
	return nearness
}

// hidesAll is hides for all the rays of a cell. The occluder is convex, so the corners decide.
func (o *occluder) hidesAll(c *cell, nearness scene.RayScalar) bool {
	for _, corner := range cellCorners {
		if !o.hides(c.Ray(corner), nearness) {
			return false
		}
	}
	return true
}

// hides tells whether a ray meets the occluder clearly before it can meet something of a nearness.
func (o *occluder) hides(ray scene.Ray, nearness scene.RayScalar) bool {
	const clearly = 0.999
	enter, _, ok := o.solid.Primitive.Span(o.Eye, o.Along(ray))
	return ok && enter > 0 && enter*nearness.At(ray) < clearly
}
