package shadow

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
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
	mostOccluders    = 48
	smallestOccluder = 40 // pixels across
)

// findOccluders takes them from the fixed bodies.
func (l *Lighting) findOccluders() {
	s := l.scene
	for i := 0; i < len(s.Fixed) && len(l.occluders) < mostOccluders; i++ {
		body := &s.Fixed[i]
		offset := body.OffsetFrom(&s.Observer.Event)
		// Twice its diameter, since aberration and the picture's edge may enlarge it.
		mayBeLarge := 4*body.Radius*s.Focal >= smallestOccluder*offset.Len()
		if mayBeLarge && !s.IsOwn(body.Ref) && body.Material != nil {
			l.addOccluders(body, offset)
		}
	}
}

func (l *Lighting) addOccluders(fixed *scene.FixedBody, offset vec3) {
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
		if inView && box.Side() >= smallestOccluder {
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
	for _, o := range l.occluders {
		if !o.box.Contains(int(middle.X), int(middle.Y)) || !l.hides(o, l.part.cell.Middle) {
			continue
		}
		if l.hidesCorners(o) { // it is convex, so they decide
			return true, true
		}
		some = true
	}
	return false, some
}

func (l *Lighter) hidesCorners(o *occluder) bool {
	for _, corner := range cellCorners {
		if !l.hides(o, l.part.cell.Ray(corner)) {
			return false
		}
	}
	return true
}

// hides tells whether a ray of the part at hand meets an occluder clearly before it can meet the image.
func (l *Lighter) hides(o *occluder, ray scene.Ray) bool {
	const clearly = 0.999
	enter, _, ok := o.solid.Primitive.Span(o.Eye, o.Along(ray))
	if !ok || enter <= 0 {
		return false
	}
	im := l.image
	if im.Solid.Primitive == shape.Plate && im.TimeSlice == nil { // one over its depth is linear in the ray
		return enter*im.Along(ray).Z/-im.Eye.Z < clearly
	}
	return enter < clearly*l.part.depths.near
}
