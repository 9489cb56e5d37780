package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// findShell finds between what distances from the eye, in the body's frame, the slab is seen. It fails if the
// picture shows none of it.
func (w *worker) findShell(first, middle, last *spacetime.State, radius float64) bool {
	apart, slab := w.Observer.Event.Sub(middle.Event), &w.slab
	before, after := middle.Tau-first.Tau+slab.Sway, last.Tau-middle.Tau+slab.Sway
	if !w.Delayed() {
		instant := apart.Dot(w.Instant) / middle.U.Dot(w.Instant)
		tilt := radius * middle.U.RestFromWorld(w.Instant).Beta().Len()
		return instant+tilt >= -before && instant-tilt <= after
	}
	age := apart.Dot(middle.U)
	slab.nearest, slab.farthest = age-after, age+before
	return slab.farthest > 0
}

// A unitBox is a box in a solid's unit space.
type unitBox struct{ lo, hi [3]float64 }

func (b *unitBox) middle() Vec3 {
	return spacetime.V(b.lo[0]+b.hi[0], b.lo[1]+b.hi[1], b.lo[2]+b.hi[2]).Scale(0.5)
}
func (b *unitBox) half() Vec3 {
	return spacetime.V(b.hi[0]-b.lo[0], b.hi[1]-b.lo[1], b.hi[2]-b.lo[2]).Scale(0.5)
}

// findSpans finds the parts of a solid's box that may lie in the slab's shell about the eye, by slicing along each axis.
// A rod that lies across the view goes through the shell twice.
func (slab *TimeSlice) findSpans(s *shape.Solid, eye Vec3) bool {
	const slice = 1.0 / 16
	whole := unitBox{[3]float64{-1, -1, -1}, [3]float64{1, 1, 1}}
	if slab.spans[0], slab.count = whole, 1; slab.farthest == 0 {
		return true
	}
	touches := func(b unitBox) bool {
		apart, half := b.middle().Sub(eye).Mul(s.Half).Abs(), b.half().Mul(s.Half)
		return apart.Sub(half).Max(Vec3{}).Len() <= slab.farthest && apart.Add(half).Len() >= slab.nearest
	}
	parts, long := []unitBox{whole, whole}, 0
	if s.Half.Y > s.Half.X || s.Half.Z > s.Half.X {
		long = either(s.Half.Y > s.Half.Z, 1, 2)
	}
	waist, nearest := whole, min(max([3]float64{eye.X, eye.Y, eye.Z}[long], -1), 1)
	if waist.lo[long], waist.hi[long] = nearest-slice, nearest+slice; touches(waist) || math.Abs(nearest) > 1-2*slice {
		parts = parts[:1]
	} else {
		parts[0].hi[long], parts[1].lo[long] = waist.lo[long], waist.hi[long]
	}
	slab.count = 0
	for _, b := range parts {
		if !touches(b) {
			continue
		}
		for axis := range 3 {
			for end := b; b.hi[axis]-b.lo[axis] > 1.5*slice; b.lo[axis] += slice {
				if end.lo[axis], end.hi[axis] = b.lo[axis], b.lo[axis]+slice; touches(end) {
					break
				}
			}
			for end := b; b.hi[axis]-b.lo[axis] > 1.5*slice; b.hi[axis] -= slice {
				if end.lo[axis], end.hi[axis] = b.hi[axis]-slice, b.hi[axis]; touches(end) {
					break
				}
			}
		}
		slab.spans[slab.count] = b
		slab.count++
	}
	return slab.count > 0
}
