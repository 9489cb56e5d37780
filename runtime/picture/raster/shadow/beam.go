package shadow

import (
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/scene"
)

// A beam holds every shadow ray from a region to a lamp.
type beam struct {
	*region
	toSun bool
	knots []knot // of the lamp, whose light may be arriving
	on    bool   // false if none of that light can reach the region

	// The rays end within slack of the line from firstEnd to lastEnd. A sun's are parallel, and its ends are those of
	// the centre's ray alone, at the lighting's horizon.
	firstEnd, lastEnd vec4
	slack             float64

	// Seen along the light, all of it lies within these widths of the centre, along these two unit vectors.
	sides  [2]vec3
	widths [2]float64
}

func (l *Lighter) beamTo(lamp *lamp, r *region) beam {
	b := beam{region: r, toSun: lamp.isSun, knots: lamp.knotsSeenFrom(r)}
	b.on = slices.ContainsFunc(b.knots, func(k knot) bool { return k.on })
	if lamp.isSun {
		wave := lamp.Glow.Wave
		b.firstEnd = r.centre.Plus(-(l.lighting.horizon+r.radius)/wave.T, wave)
		b.lastEnd = b.firstEnd
	} else {
		b.firstEnd = b.knots[0].seenFrom(r.centre.Add(vec4{T: -r.radius}))
		b.lastEnd = b.knots[len(b.knots)-1].seenFrom(r.centre.Add(vec4{T: r.radius}))
		b.setSlack()
	}
	b.setSides()
	return b
}

// seenFrom is where the light that reaches an event left the lamp, if that coasts on from the knot.
func (k *knot) seenFrom(event vec4) vec4 {
	offset := k.Coast(event.T).Event.S.Sub(event.S)
	return k.Coast(event.T - lightAge(offset, k.U)).Event
}

// setSlack bounds how far the lamp strays from the line between the beam's ends: at its knots, and between them.
func (b *beam) setSlack() {
	line := b.lastEnd.Sub(b.firstEnd)
	stray := 0.0
	for i := range b.knots {
		k := &b.knots[i]
		if i > 0 {
			onLine := b.firstEnd.S.Plus((k.Event.T-b.firstEnd.T)/line.T, line.S)
			stray = fast.Max(stray, k.Event.S.Sub(onLine).Len())
		}
		if !k.isStraight() {
			stray = fast.Max(stray, k.span*k.lastU.S.Sub(k.U.S).Len())
		}
	}
	b.slack = 2 * stray // the two kinds may add up
}

// setSides takes them across the region's first two edges, along which it is usually longest.
func (b *beam) setSides() {
	toLamp := b.firstEnd.S.Sub(b.centre.S)
	lampTravel := b.lastEnd.S.Sub(b.firstEnd.S)
	for i := range b.sides {
		side := toLamp.Cross(b.edges[i].S).Unit()
		width := b.slack + math.Abs(side.Dot(lampTravel))
		for k := range b.edges {
			width += math.Abs(side.Dot(b.edges[k].S))
		}
		b.sides[i] = side
		b.widths[i] = width
	}
}

// missesBall is a quick test that is true of most balls at rest that the beam misses, and of none that it meets.
func (b *beam) missesBall(centre vec3, radius float64) bool { return b.gapToBall(centre, radius) > 0 }

// gapToBall is positive if it misses the ball, which must then move at least so far to meet it.
func (b *beam) gapToBall(centre vec3, radius float64) float64 {
	apart := centre.Sub(b.centre.S)
	return fast.Max(math.Abs(b.sides[0].Dot(apart))-b.widths[0], math.Abs(b.sides[1].Dot(apart))-b.widths[1]) - radius
}

// gapInPhase is how far the phase of a sun's light at an event lies outside those of its beam, in metres of world time.
func (b *beam) gapInPhase(event vec4) float64 {
	wave := b.centre.Sub(b.firstEnd)
	return (math.Abs(wave.Dot(event.Sub(b.centre))) - b.phaseSpread(wave)) / wave.T
}

// phaseSpread is the most by which a wave's phase in the region differs from that at its centre.
func (r *region) phaseSpread(wave vec4) (spread float64) {
	for i := range r.edges {
		spread += math.Abs(wave.Dot(r.edges[i]))
	}
	return spread
}

// missesSteady is a quick test that is true of most steady bodies that a sun's beam misses, and of none that it meets.
// Each ray keeps one phase, and can meet the body only near the time when the body's centre has that phase.
func (b *beam) missesSteady(body *sim.Body) bool {
	state, isSteady := body.Path.AsInertial()
	if !b.toSun || !isSteady {
		return false
	}
	wave, radius := b.centre.Sub(b.firstEnd), body.Form.Radius
	phaseSpread := radius*wave.T + b.phaseSpread(wave)

	tauPerPhase := 1 / wave.Dot(state.U)
	passed := state.Event.Plus(wave.Dot(b.centre.Sub(state.Event))*tauPerPhase, state.U)
	apart, travel := passed.S.Sub(b.centre.S), state.U.S.Scale(phaseSpread*tauPerPhase)
	for i, side := range b.sides {
		if math.Abs(side.Dot(apart)) > b.widths[i]+radius+math.Abs(side.Dot(travel)) {
			return true
		}
	}
	return false
}

// A unitBeam is a beam in the unit space of a placement.
type unitBeam struct {
	centre, firstEnd, lastEnd vec3
	edges                     [4]vec3
	margin                    vec3 // along each axis
	toSun                     bool
}

// mayMeet is false only if no ray of the beam meets a placed primitive.
func (b *beam) mayMeet(p *placement, primitive shape.Primitive) bool {
	u := b.inUnitSpace(p, 0)
	return u.mayMeet(primitive)
}

// inUnitSpace also widens the beam by a margin, in metres.
func (b *beam) inUnitSpace(p *placement, margin float64) (u unitBeam) {
	u.centre = p.at(b.centre)
	u.firstEnd = p.at(b.firstEnd)
	u.lastEnd = p.at(b.lastEnd)
	u.edges = p.edgesOf(b.region)
	u.toSun = b.toSun
	margin += b.slack
	if margin > 0 {
		u.margin = spacetime.V(p.rows[0].S.Len(), p.rows[1].S.Len(), p.rows[2].S.Len()).Scale(margin)
	}
	return u
}

// mayMeet is false only if the beam misses a primitive. Both are convex, so it looks for a plane that parts them, among
// a few likely ones.
func (u *unitBeam) mayMeet(primitive shape.Primitive) bool {
	if u.missesBox(primitive) {
		return false
	}
	toLamp := u.firstEnd.Add(u.lastEnd).Scale(0.5).Sub(u.centre)
	toAxis := toLamp.Cross(u.centre).Cross(toLamp) // from the primitive's centre
	parted := u.isParted(primitive, toAxis) ||
		u.isParted(primitive, toLamp.Cross(u.edges[0])) ||
		u.isParted(primitive, vec3{X: -toLamp.Z, Z: toLamp.X}) || // across the beam and each of the primitive's axes
		u.isParted(primitive, vec3{Y: toLamp.Z, Z: -toLamp.Y}) ||
		u.isParted(primitive, vec3{X: toLamp.Y, Y: -toLamp.X}) ||
		(primitive.IsCurved() && u.isParted(primitive, primitive.Normal(u.centre))) // where the beam starts
	return !parted
}

// missesBox is isParted along all three axes at once.
func (u *unitBeam) missesBox(primitive shape.Primitive) bool {
	spread := u.edges[0].Abs().Add(u.edges[1].Abs()).Add(u.edges[2].Abs()).Add(u.edges[3].Abs())
	half := u.margin.Add(spacetime.Diagonal(1))
	if primitive == shape.Plate {
		half.Z = u.margin.Z
	}
	atRegion, atLamp := half.Add(spread), half
	if u.toSun {
		atLamp = atRegion
	}
	return allBeyond(u.centre.X, atRegion.X, u.firstEnd.X, u.lastEnd.X, atLamp.X) ||
		allBeyond(u.centre.Y, atRegion.Y, u.firstEnd.Y, u.lastEnd.Y, atLamp.Y) ||
		allBeyond(u.centre.Z, atRegion.Z, u.firstEnd.Z, u.lastEnd.Z, atLamp.Z)
}

// allBeyond tells whether a beam's centre and both its ends lie on one side of 0, and beyond their limits.
func allBeyond(centre, centreLimit, firstEnd, lastEnd, endLimit float64) bool {
	return (centre > centreLimit && firstEnd > endLimit && lastEnd > endLimit) ||
		(centre < -centreLimit && firstEnd < -endLimit && lastEnd < -endLimit)
}

// isParted tells whether there is a gap between the beam and the primitive, along a normal.
func (u *unitBeam) isParted(primitive shape.Primitive, normal vec3) bool {
	spread := math.Abs(normal.Dot(u.edges[0])) + math.Abs(normal.Dot(u.edges[1])) +
		math.Abs(normal.Dot(u.edges[2])) + math.Abs(normal.Dot(u.edges[3]))
	centre, firstEnd, lastEnd := normal.Dot(u.centre), normal.Dot(u.firstEnd), normal.Dot(u.lastEnd)
	if u.toSun { // its rays do not gather to a point
		firstEnd -= spread
		lastEnd += spread
	}
	beamLeast := fast.Min(centre-spread, fast.Min(firstEnd, lastEnd))
	beamMost := fast.Max(centre+spread, fast.Max(firstEnd, lastEnd))

	least, most := primitive.Extent(normal)
	margin := normal.Abs().Dot(u.margin)
	return beamLeast > most+margin || beamMost < least-margin
}

// mayMeetBody is mayMeet for the whole of a body that does not move steadily.
func (b *beam) mayMeetBody(body *sim.Body) bool {
	window := b.window(body)
	slack := 2 * body.Stray()
	if first, last := body.Versions(window.From-slack, window.To+slack); first < last { // it may be torn
		return b.mayMeetTorn(body, window)
	}
	if window.From >= window.To {
		return false
	}
	ball := ballAlong(body, window)
	return b.mayMeet(&ball, shape.Sphere)
}

// mayMeetTorn is mayMeetBody for a body whose earlier versions may linger beside it.
func (b *beam) mayMeetTorn(body *sim.Body, window scene.TimeWindow) bool {
	slack := 2 * body.Stray()
	centre := body.Path.At(window.Centre).Event
	span := max(window.Centre-window.From, window.To-window.Centre, 0) + slack
	return !b.missesBall(centre.S, span+body.Stray()+body.Form.Radius)
}

// ballAlong places a ball that goes steadily from one end of a window to the other, and holds a body all the way.
func ballAlong(body *sim.Body, window scene.TimeWindow) placement {
	const margin = 1.1
	piece, pieceEnd := body.Path.PieceAt(window.From)
	start, u := piece.Motion(window.From)
	chord := body.Path.At(window.To).Event.Sub(start)

	span := window.To - window.From
	stray := span / 2 // from the chord, even at the speed of light
	if isParabola := pieceEnd >= window.To && span <= 2*piece.MaxStep(window.From); isParabola {
		middle, _ := piece.Motion((window.From + window.To) / 2)
		stray = 2 * middle.S.Sub(start.S.Plus(0.5, chord.S)).Len()
	}
	radius := stray + margin*body.Reach(piece, window.From, u, false)

	ball := placement{origin: start}
	for axis, beta := range chord.Beta().Array() {
		ball.rows[axis] = vec4{T: -beta, S: spacetime.Axis(axis)}.Scale(1 / radius)
	}
	return ball
}

// startsIn tells whether the lamp is inside a solid, near the time of the solid's placement.
func (b *beam) startsIn(p *placement, solid *shape.Solid) bool {
	const nearInRadii = 4
	isInside := solid.Primitive.Contains(p.at(b.firstEnd)) && solid.Primitive.Contains(p.at(b.lastEnd))
	return isInside && math.Abs(b.firstEnd.T-p.origin.T) < nearInRadii*(solid.Centre.Len()+solid.Radius())
}
