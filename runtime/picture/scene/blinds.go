package scene

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
)

// A blind is a large convex solid in view. A lit pixel costs enough to be worth sparing where one hides it.
type blind struct {
	Pose
	body  sim.Ref
	solid *shape.Solid
	box   PixelBox
}

const (
	mostBlinds    = 48
	smallestBlind = 40 // pixels across
)

// addBlinds takes a fixed body at an offset from the eye.
func (s *Scene) addBlinds(f *fixed, offset Vec3) {
	if 4*f.radius*s.Focal < smallestBlind*offset.Len() || len(s.blinds) >= mostBlinds || f.ref == s.Self || f.material == nil {
		return
	}
	var st stance
	b := s.World.Body(f.ref)
	s.standAt(offset, f.u(), &st)
	for i := range b.Drawn().Solids {
		solid := &b.Drawn().Solids[i]
		if solid.Mesh != nil || !isStout(solid) {
			continue
		}
		if box, ok := s.Box(s.solidDisc(b, &st, solid, 0)); ok && box.Side() >= smallestBlind {
			one := blind{body: f.ref, solid: solid, box: box}
			st.pose(solid, &one.Pose)
			s.blinds = append(s.blinds, one)
		}
	}
}

// isStout is false for a rod, which hides little.
func isStout(s *shape.Solid) bool {
	h := s.Half
	longest := max(h.X, h.Y, h.Z)
	return h.X+h.Y+h.Z-longest-min(h.X, h.Y, h.Z) > longest/12
}

// chooseBlinds lists those that may hide a part of the image.
func (l *Lighter) chooseBlinds() {
	im := l.image
	l.before = l.before[:0]
	for i := range l.blinds {
		if b := &l.blinds[i]; b.box.Left <= im.Box.Right && b.box.Right >= im.Box.Left && b.box.Top <= im.Box.Bottom && b.box.Bottom >= im.Box.Top &&
			(b.solid != im.Solid || b.body != im.Body) {
			l.before = append(l.before, b)
		}
	}
}

// hidden tells whether one blind hides all of the leaf, and whether one hides its middle.
func (l *Lighter) hidden(middle Point) (all, some bool) {
	const margin = 0.999
	im, c := l.image, &l.leaf.cell
	hides := func(b *blind, r Ray) bool {
		enter, _, ok := b.solid.Primitive.Span(b.Eye, b.Along(r))
		if !ok || enter <= 0 {
			return false
		} else if im.Solid.Primitive == shape.Plate && im.TimeSlice == nil { // one over its depth is linear in the ray
			return enter*im.Along(r).Z/-im.Eye.Z < margin
		}
		return enter < margin*l.leaf.near
	}
	for _, b := range l.before {
		if x, y := int(middle.X), int(middle.Y); x < b.box.Left || x > b.box.Right || y < b.box.Top || y > b.box.Bottom || !hides(b, c.middle) {
			continue
		}
		some, all = true, true
		for i := 0; i < 8 && all; i++ { // it is convex, so the corners decide
			all = hides(b, c.corner(i))
		}
		if all {
			break
		}
	}
	return all, some
}
