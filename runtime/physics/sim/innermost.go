package sim

import "slices"

// A halfSpace is the points x with normal·x ≥ offset. Its normal is a unit vector.
type halfSpace struct {
	normal Vec3
	offset float64
}

// innermostOfBoth finds the point of two convex solids that is nearest to the origin, if there is one within reach.
// Each solid is given by its nearest point to a target. This is the method of cutting planes (Kelley, 1960): a point
// that lies outside a solid is cut off by a tangent plane, and the next is the innermost that the planes leave.
func innermostOfBoth(first, second func(Vec3) Vec3, reach float64) (innermost Vec3, found bool) {
	const (
		maxCuts = 200 // flat faces take a few, and round ones some tens
		// Along a round surface the point has only half the digits of its distance, so the cuts go on to rounding.
		lastCut = 2e-15 // of the reach
		// Those last cuts may be nothing but rounding. A true one hardly changes the distance of a point that is found.
		mostGain = 1e-8 // of the reach
	)

	var point Vec3
	var bounds []halfSpace
	for range maxCuts {
		nearest, inwards := first, first(point).Sub(point)
		if toSecond := second(point).Sub(point); toSecond.Len() > inwards.Len() {
			nearest, inwards = second, toSecond
		}
		if inwards.Len() <= samePointWithin*reach {
			innermost, found = point, true
		}
		if inwards.Len() <= lastCut*reach {
			break
		}

		cut := tangentPlane(nearest, point, inwards.Unit(), reach)
		point, bounds = innermostAfterCut(bounds, cut, lastCut*reach/2)
		hasStrayed := found && point.Len() > innermost.Len()+mostGain*reach
		if bounds == nil || point.Len() > reach || hasStrayed {
			break
		}
	}
	return innermost, found
}

// tangentPlane bounds a solid beside a point that lies outside it, given a rough direction into the solid. From a point
// that is very near, that is mostly rounding, so the normal is taken from further back.
func tangentPlane(nearest func(Vec3) Vec3, point, inwards Vec3, reach float64) halfSpace {
	const (
		stepBack    = 1e-3 // of the reach; each refinement leaves about this share of the error
		refinements = 4
	)

	var foot Vec3
	for range refinements {
		behind := point.Plus(-stepBack*reach, inwards)
		foot = nearest(behind)
		inwards = foot.Sub(behind).Unit()
	}
	return halfSpace{normal: inwards, offset: inwards.Dot(foot)}
}

// innermostAfterCut is the point nearest to the origin on the plane of a cut, and within some bounds but for a slack.
// It also gives the planes on which that point lies, or nil if there is no such point.
func innermostAfterCut(bounds []halfSpace, cut halfSpace, slack float64) (innermost Vec3, holding []halfSpace) {
	least := forever
	try := func(planes ...halfSpace) {
		point := innermostOnPlanes(planes)
		excludes := func(h halfSpace) bool {
			return h.normal.Dot(point) < h.offset-slack && !slices.Contains(planes, h)
		}
		if point.Len() < least && !slices.ContainsFunc(bounds, excludes) { // parallel planes give no finite point
			least = point.Len()
			innermost, holding = point, slices.Clone(planes)
		}
	}

	try(cut)
	for i, first := range bounds {
		try(cut, first)
		for _, second := range bounds[:i] {
			try(cut, first, second)
		}
	}
	return innermost, holding
}

// innermostOnPlanes is the point nearest to the origin on up to three planes, by Gram and Schmidt's method.
func innermostOnPlanes(planes []halfSpace) (point Vec3) {
	var directions [3]Vec3
	for i, plane := range planes {
		along := plane.normal
		for _, earlier := range directions[:i] {
			along = along.Across(earlier)
		}
		directions[i] = along.Unit()
		point = point.Plus((plane.offset-plane.normal.Dot(point))/along.Len(), directions[i])
	}
	return point
}
