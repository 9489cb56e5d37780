package sim

// cutFor gives the ray at which to cut a sheet for a finding, or nil. A touch stops no light if the shape is not there
// on that piece, if it is a shutter that is open, or if the ray starts inside it. The sheet is then cut only if that is
// not so for all its rays, and it is wider than a graze.
func (c *scan) cutFor(rays sheet, search *intrusion, found finding) *route {
	if found.tooWide {
		return rays.middle
	}

	legs := found.patch.legs
	isWide := search.isWiderThanGraze(legs)
	if isWide && !search.startsOnOneSide(legs) {
		return c.cutAtSurface(rays, patch{legs: legs, to: 1}, search)
	}
	if isWide && (!search.keepsBurial(legs) || !search.passesCutsAlike(legs)) {
		return rays.middle
	}

	body := c.s.Body(search.box.Ref)
	if ray := c.unlikeRayNear(rays, found.touch, body); ray != nil {
		return ray
	}

	// Halving tries rays ever nearer to a border of regimes, and so finds the few that a torn shape stops beside it.
	share := min(max(found.patch.share(found.column), minGraze), 1-minGraze) // a leg may end on a border of regimes
	if isWide && body.shapeRegime(legs[0].at(share)) != body.shapeRegime(legs[2].at(share)) {
		return rays.middle
	}
	return nil
}

// unlikeRayNear gives a ray at a touch of a body that is unlike those of its sheet, or nil. The very ray of the touch
// may slip by, though its neighbours are stopped: if it starts on the surface, or meets that just where the shape
// changes.
func (c *scan) unlikeRayNear(rays sheet, at touch, body *Body) *route {
	const asideRadii = 1e-4

	aside := asideRadii * body.Form.Radius
	first, last := rays.first.label, rays.last.label
	touching := first + at.ray/2*(last-first)
	for _, label := range []float64{touching, touching + aside, touching - aside} {
		if label <= first || label >= last || label == rays.middle.label {
			continue
		}
		if ray := c.trace(label); !ray.isLike(rays.first) {
			return ray
		}
	}
	return nil
}

// cutAtSurface gives the ray at which to cut a sheet, one whole leg of which may start on both sides of a solid's
// surface. Any ray would do, but with the middle one it takes some twenty cuts to narrow that down to a graze. So the
// place is guessed from the chords between the three rays, which costs no tracing.
func (c *scan) cutAtSurface(rays sheet, whole patch, search *intrusion) *route {
	const (
		halvings = 10
		nearEnd  = 0.25 // of the sheet's width
	)

	startsInside := func(across float64) bool { return search.solidHolds(whole.eventAt(touch{ray: 2 * across})) }
	firstSide := startsInside(0)
	if startsInside(1) == firstSide {
		return rays.middle
	}
	before, after := 0.0, 1.0
	for range halvings {
		if middle := (before + after) / 2; startsInside(middle) == firstSide {
			before = middle
		} else {
			after = middle
		}
	}

	// Near an end the cut goes twice as far in, so that the surface is left in the narrow part if the guess is poor.
	across := after
	switch {
	case after < nearEnd:
		across = 2 * after
	case before > 1-nearEnd:
		across = 1 - 2*(1-before)
	}
	first, last := rays.first.label, rays.last.label
	label := first + across*(last-first)
	if label <= first || label >= last {
		return rays.middle
	}
	return c.trace(label)
}
