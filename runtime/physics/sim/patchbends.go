package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A patch is met with a solid as two flat triangles, once it bends so little that those stand for it.

// An excess says by how much a patch is too large to be taken as flat: across its rays, and along them.
type excess struct {
	across, along float64
	perAxis       Vec3    // of its bends, along each axis of unit space
	rounding      float64 // of its points
}

func (e excess) longest() float64   { return max(e.across, e.along) }
func (e excess) tolerance() float64 { return max(minGraze/2, e.rounding) }
func (e excess) isFlat() bool       { return e.across+e.along <= e.tolerance() }

// spansOf measures a patch by how far apart its events lie, in time or in space.
func spansOf(events *grid[Vec4]) (spans excess) {
	for i := range 3 {
		across := events[2][i].Sub(events[0][i])
		spans.across = max(spans.across, math.Abs(across.T), across.S.Len())
		spans.along = max(spans.along, events[i][2].T-events[i][0].T)
	}
	return spans
}

// toHalve gives the measure by which to choose how a patch is halved, of its bends and its spans.
func (n *intrusion) toHalve(points *grid[Vec3], bends, spans excess) excess {
	if _, seemsMet := n.meetsRays(points); seemsMet { // the ray was traced, so it must be looked at more closely
		return excess{along: 1}
	}

	if n.mayJump(points, bends) { // no halving in just one direction would ever take that out
		return spans
	}
	return bends
}

// mayJump tells whether a patch's bend is as large as the patch. Where the instants of a bending body's frame cross,
// its points jump from one instant to another.
func (n *intrusion) mayJump(points *grid[Vec3], bends excess) bool {
	diagonal := points[2][2].Sub(points[0][0]).Len() + points[2][0].Sub(points[0][2]).Len()
	return n.piece.Curve != nil && 2*bends.longest() > diagonal
}

// jumpsOverSolid tells whether a small patch has a jump, and lies well clear of the solid on both sides of that. Its
// hull never will, and all the rays that cross the jump would be cut apart without end.
func (n *intrusion) jumpsOverSolid(points *grid[Vec3], bends, spans excess) bool {
	const clearSpans = 16 // a point of the patch lies so near to one of its grid, unless it is stretched so many times

	if spans.longest() > n.minStep() || !n.mayJump(points, bends) {
		return false
	}
	margin := clearSpans * spans.longest() / min(n.solid.Half.X, n.solid.Half.Y, n.solid.Half.Z)
	for ray := range points {
		for _, point := range points[ray] {
			if n.holds(point) || n.solid.Near(point, point, margin) {
				return false
			}
		}
	}
	return true
}

// bendsOf bounds how far a patch strays from the two triangles of its corners, in unit space.
func (n *intrusion) bendsOf(points *grid[Vec3], events *grid[Vec4]) (bends excess) {
	const roundings = 8 // each bend is made of four points, of two samples' rounding

	var acrossPerAxis, alongPerAxis Vec3
	for i := range 3 {
		across := bend(points[0][i], points[1][i], points[2][i])
		along := bend(points[i][0], points[i][1], points[i][2])
		bends.across = max(bends.across, across.Len())
		bends.along = max(bends.along, along.Len())
		acrossPerAxis = acrossPerAxis.Max(across.Abs())
		alongPerAxis = alongPerAxis.Max(along.Abs())
	}
	bends.perAxis = acrossPerAxis.Add(alongPerAxis)

	// Rays that are not parallel twist the patch. Halving it either way halves that, so the longer side takes it.
	length := points[1][2].Sub(points[1][0])
	width := points[2][1].Sub(points[0][1]).Across(length.Unit())
	turn := points[2][2].Sub(points[2][0]).Sub(points[0][2].Sub(points[0][0]))
	twist := turn.Across(length.Unit()).Len() / 4
	if width.Len() > length.Len() {
		bends.across += twist
	} else {
		bends.along += twist
	}

	last := events[2][2]
	_, u := n.piece.Motion(last.T)
	thinnest := min(n.solid.Half.X, n.solid.Half.Y, n.solid.Half.Z)
	bends.rounding = roundings * sampleRounding * u.T * (math.Abs(last.T) + last.S.Abs().Sum()) / thinnest
	return bends
}

// isClear tells whether a patch surely stays out of the solid, but for a graze.
func (n *intrusion) isClear(points *grid[Vec3], bends excess) bool {
	const sBendsPerRange = 8 // the middle does not show an S-bend; within one step that is far less than this share

	// Rays often run along a face. They then bend only within its plane, which a margin on all sides would not allow.
	lo := points[0][0].Min(points[0][2]).Min(points[2][0]).Min(points[2][2])
	hi := points[0][0].Max(points[0][2]).Max(points[2][0]).Max(points[2][2])
	margin := bends.across + bends.along
	sBend := hi.Sub(lo).Scale(1.0 / sBendsPerRange).Min(spacetime.Diagonal(margin))
	gaps := lo.Max(hi.Scale(-1)).Sub(bends.perAxis).Sub(sBend)
	for axis, gap := range gaps.Array() {
		if _, extent := n.solid.Primitive.Extent(spacetime.Axis(axis)); gap >= extent-n.graze {
			return true
		}
	}

	if bends.isFlat() {
		return false
	}
	_, mayTouch := n.meetsCorners(points, 0, margin+max(-n.graze, 0))
	return !mayTouch
}
