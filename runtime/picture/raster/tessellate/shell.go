package tessellate

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A shell is the space between two distances from the eye, in a body's rest frame. Light takes time, so a short time
// slice is seen only in a thin shell, and most of a large solid needs no polygons. The zero shell is all of space.
type shell struct{ nearest, farthest float64 }

// shellOf finds where a segment of a body with some radius is seen. It fails if the picture shows none of it.
func (w *worker) shellOf(segment *Segment, radius float64) (shell, bool) {
	middle := &segment.Middle
	toEye := w.Observer.Event.Sub(middle.Event)
	earlier := middle.Tau - segment.First.Tau + segment.Sway
	later := segment.Last.Tau - middle.Tau + segment.Sway

	if !w.Delayed() { // the picture is an instant, which is tilted in the body's frame
		atCentre := toEye.Dot(w.Instant) / middle.U.Dot(w.Instant)
		tilt := radius * middle.U.RestFromWorld(w.Instant).Beta().Len()
		return shell{}, atCentre+tilt >= -earlier && atCentre-tilt <= later
	}

	age := toEye.Dot(middle.U)
	seenIn := shell{nearest: age - later, farthest: age + earlier}
	return seenIn, seenIn.farthest > 0
}

// A unitBox is a box in a solid's unit space.
type unitBox struct{ lo, hi [3]float64 }

var wholeUnitBox = unitBox{lo: [3]float64{-1, -1, -1}, hi: [3]float64{1, 1, 1}}

func (b *unitBox) middle() vec3 {
	return spacetime.V(b.lo[0]+b.hi[0], b.lo[1]+b.hi[1], b.lo[2]+b.hi[2]).Scale(0.5)
}

func (b *unitBox) half() vec3 {
	return spacetime.V(b.hi[0]-b.lo[0], b.hi[1]-b.lo[1], b.hi[2]-b.lo[2]).Scale(0.5)
}

// layer is the thickness, in unit space, of what is shaved off a box at a time.
const layer = 1.0 / 16

// A shellInSolid is a shell with the solid that it is laid through.
type shellInSolid struct {
	shell
	eye  vec3 // in unit space
	half vec3 // the solid's
}

// parts finds at most two boxes that hold all of a solid which lies in the shell. The eye is in unit space.
func (s shell) parts(solid *shape.Solid, eye vec3) (parts [2]unitBox, count int) {
	if s.farthest == 0 {
		return [2]unitBox{wholeUnitBox}, 1
	}
	in := shellInSolid{shell: s, eye: eye, half: solid.Half}

	// A rod that lies across the view may go through the shell twice, once to each side of its nearest point.
	long := longestAxis(solid.Half)
	nearest := min(max(eye.Array()[long], -1), 1)
	waist := wholeUnitBox
	waist.lo[long] = nearest - layer
	waist.hi[long] = nearest + layer
	candidates := []unitBox{wholeUnitBox, wholeUnitBox}
	if isAtEnd := math.Abs(nearest) > 1-2*layer; isAtEnd || in.touches(&waist) {
		candidates = candidates[:1]
	} else {
		candidates[0].hi[long] = waist.lo[long]
		candidates[1].lo[long] = waist.hi[long]
	}

	for i := range candidates {
		if box := &candidates[i]; in.touches(box) {
			in.shave(box)
			parts[count] = *box
			count++
		}
	}
	return parts, count
}

func longestAxis(half vec3) int {
	switch {
	case half.X >= half.Y && half.X >= half.Z:
		return 0
	case half.Y > half.Z:
		return 1
	}
	return 2
}

func (in *shellInSolid) touches(box *unitBox) bool {
	apart := box.middle().Sub(in.eye).Mul(in.half).Abs()
	half := box.half().Mul(in.half)
	nearest := apart.Sub(half).Max(vec3{}).Len()
	return nearest <= in.farthest && apart.Add(half).Len() >= in.nearest
}

// shave takes layers off each side of a box, until it comes to one that touches the shell, or only one is left.
func (in *shellInSolid) shave(box *unitBox) {
	const moreThanOneLayer = 1.5 * layer
	for axis := range 3 {
		outer := *box
		for box.hi[axis]-box.lo[axis] > moreThanOneLayer {
			outer.lo[axis], outer.hi[axis] = box.lo[axis], box.lo[axis]+layer
			if in.touches(&outer) {
				break
			}
			box.lo[axis] += layer
		}
		for box.hi[axis]-box.lo[axis] > moreThanOneLayer {
			outer.lo[axis], outer.hi[axis] = box.hi[axis]-layer, box.hi[axis]
			if in.touches(&outer) {
				break
			}
			box.hi[axis] -= layer
		}
	}
}
