package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A crossing is the search for the first point at which a probe meets a body's surface. It follows the probe in the
// coordinates of the body's form, where the shape stands still. Its t is the probe's world time, or a Line's s.
type crossing struct {
	locator // on the part of the body's worldline that is being searched
	form    *shape.Form

	curve *spacetime.Piece // the probe, if it is curved
	line  Line             // the probe, if it is not

	leaving   bool // a crossing from inside counts too
	buriedToo bool // so does a surface that lies inside another of the form's solids

	payer     payer
	steps     int  // how many have been taken on this piece
	halvings  int  // how many have been tried in the present step
	exhausted bool // the search has given up: see takeStep

	earliest float64 // the first t that counts, though a chord may reach back beyond it
	limit    float64 // the last t that counts; it shrinks to the best hit so far
	hit      Hit
	found    bool
}

func (c *crossing) probeAt(t float64) Vec4 {
	if c.curve == nil {
		return c.line.At(t)
	}
	event, _ := c.curve.Motion(t)
	return event
}

// A sample is the probe at one t, in the coordinates of the body's form.
type sample struct {
	t float64
	location
}

func (c *crossing) sampleAt(t float64) sample { return sample{t: t, location: c.locate(c.probeAt(t))} }

// search looks between t0 and t1 on the present piece. If neither the probe nor the body bends or spins, the probe is
// straight in the form's coordinates too, and the answer has a closed form.
func (c *crossing) search(t0, t1 float64) {
	const ballShrink = 0.99 // makes the ball that holds a spinning form a little too large, for a safe margin

	c.nonRigid = c.body.BendsTooSharply(c.piece)
	c.steps = 0
	c.exhausted = false
	if c.piece.Curve != nil || c.curve != nil {
		c.searchInSteps(t0, t1)
		return
	}

	body := &c.piece.Origin
	start := c.line.At(t0)
	var originRest, alongRest Vec3
	if c.uncontracted {
		originRest = start.S.Sub(body.Coast(start.T).Event.S)
		alongRest = c.line.Along.S.Plus(-c.line.Along.T, body.U.Beta())
	} else {
		originRest = body.Locate(start).S
		alongRest = body.U.RestFromWorld(c.line.Along).S
	}
	if !c.body.IsTurning(body) {
		c.searchChord(c.body.FormFromRest(originRest, body), c.body.FormFromRest(alongRest, body), t0, t1)
		return
	}

	scale := ballShrink / c.form.Radius
	if enter, exit, ok := shape.Sphere.Span(originRest.Scale(scale), alongRest.Scale(scale)); ok {
		c.searchInSteps(max(t0, t0+enter), min(t1, t0+exit))
	}
}

// takeStep counts one step of the search, and tells whether that may go on. A run that cannot pay for it fails, and
// names its limit. So only a picture's line of sight is ever given up in silence.
func (c *crossing) takeStep() bool {
	const maxStepsOfSight = 1 << 17 // on one piece

	c.steps++
	if c.payer.sim != nil {
		c.exhausted = !c.payer.sim.Spend(c.payer.body, 1)
	} else {
		c.exhausted = c.steps > maxStepsOfSight || !c.payer.countDown()
	}
	return !c.exhausted
}

// searchInSteps leaps ahead while the probe is far from the shape. Near it, it takes steps over which the probe's path
// in the form's coordinates is nearly a parabola, and searches each.
func (c *crossing) searchInSteps(t0, t1 float64) {
	const (
		// The probe is near within a quarter of a radius. Any nearer, and the leaps would shrink without end.
		nearPerRadius = 4
		// Leaps allow for the speed of light. A probe that needs more than so many is slow, and steps may be longer.
		quickLeaps = 32
		// The reach has a margin that is far more than it changes by in such a share of a step.
		reachesPerMaxStep = 4
	)

	pace := 1.0 // bounds how fast the probe moves through the world's space and time, for each unit of t
	if c.curve == nil {
		pace = max(math.Abs(c.line.Along.T), c.line.Along.S.Len())
	}

	var reach float64
	reachFrom, reachLasts := 0.0, -1.0 // world times; it is kept for a while, since it is costly on a rider
	for tries := 0; t0 < min(t1, c.limit) && c.takeStep(); tries++ {
		probe := c.probeAt(t0)
		centre, u := c.piece.Motion(probe.T)
		if math.Abs(probe.T-reachFrom) > reachLasts {
			reach = c.body.Reach(c.piece, probe.T, u, c.nonRigid)
			reachFrom, reachLasts = probe.T, c.piece.MaxStep(probe.T)/reachesPerMaxStep
		}
		gap := probe.S.Sub(centre.S).Len() - reach
		leap := gap / (2 * pace) // nothing closes a gap faster than 2c
		isFar := gap > c.form.Radius/nearPerRadius
		if isFar && tries < quickLeaps {
			t0 += leap
			continue
		}

		step := c.stepSize(t0, probe.T, u, pace)
		next := max(t0+step, math.Nextafter(t0, forever))
		if isFar && (step <= leap || step == forever) {
			t0 = max(t0+leap, math.Nextafter(t0, forever))
			continue
		}
		next = min(next, t1)
		c.halvings = 0
		c.searchArc(c.sampleAt(t0), c.sampleAt(next), 0)
		t0 = next
	}
}

// stepSize is a step from t, where the probe is at a world time and the body has the four-velocity u. No more than half
// of its MaxStep may pass for the probe, nor for the body, in world time or along the instants of its rest frame.
func (c *crossing) stepSize(t, worldTime float64, u Vec4, pace float64) float64 {
	const maxStepsPerRadius = 64 // of the contracted shape; it bounds the work where the motion is very sharp

	bodyStep := c.body.maxStep(c.piece, worldTime)
	probeStep := forever
	along := c.line.Along
	if c.curve != nil {
		_, probeU := c.curve.Motion(t)
		along = probeU.Scale(1 / probeU.T)
		probeStep = c.curve.MaxStep(t)
	}

	step := min(bodyStep/pace, probeStep) / 2
	if !c.nonRigid {
		step = min(step, bodyStep/(2*u.T*math.Abs(along.Dot(u))))
	}
	return max(step, c.form.Radius/(maxStepsPerRadius*u.T*pace))
}

// The limits of halving an arc.
const (
	skimmingHalvings = 1024 // an arc that needs more than so many runs along the surface
	maxHorizonDepth  = 8    // an arc that crosses the body's horizon is given up at this depth
	minStraightDepth = 2    // before this depth an arc may be an S whose middle happens to lie on its chord
	maxArcDepth      = 26   // each halving quarters the sag, so by here it has shrunk by all of a float64's 52 bits

	sampleRounding = 4e-16 // the error of a sample over its coordinates: two roundings
	straightSag    = 1e-15 // an arc whose sag is this share of the form's radius is straight
	chordOverlap   = 1e-4  // a chord is lengthened by this share, so that a crossing cannot slip between two
)

// searchArc halves the probe's curved path from a to b until it is straight to rounding, or clear of the surface.
func (c *crossing) searchArc(a, b sample, depth int) {
	c.halvings++
	if a.t > c.limit || (!a.valid && !b.valid) || !c.takeStep() {
		return
	}

	middle := c.sampleAt((a.t + b.t) / 2)
	if !a.valid || !b.valid || !middle.valid {
		if depth < maxHorizonDepth {
			c.searchArc(a, middle, depth+1)
			c.searchArc(middle, b, depth+1)
		}
		return
	}

	sag := middle.point.Sub(a.point.Add(b.point).Scale(0.5))
	if !c.nearSurface(a.point, b.point, sag, depth) {
		return
	}
	if c.isStraight(a, b, sag, depth) {
		overlap := chordOverlap * (b.t - a.t)
		along := b.point.Sub(a.point).Scale(1 / (b.t - a.t))
		c.searchChord(a.point.Plus(-overlap, along), along, a.t-overlap, b.t+overlap)
		return
	}

	// A half has a quarter of the sag, but may have all of an S-bend. Mostly that shows one of the two to be clear,
	// with no costly sample at its own middle.
	for _, half := range [2][2]sample{{a, middle}, {middle, b}} {
		if depth < minStraightDepth || c.nearSurface(half[0].point, half[1].point, sag.Scale(0.25), depth-1) {
			c.searchArc(half[0], half[1], depth+1)
		}
	}
}

// nearSurface tells whether an arc from a to b, whose middle lies off its chord by sag, may touch the form's surface.
func (c *crossing) nearSurface(a, b, sag Vec3, depth int) bool {
	// The middle's sag does not show an S-bend. That shrinks as the cube of the span, so over the chord's length it is
	// quartered by each halving. The margin allows for 1/32 of the first chord.
	const (
		firstChordPerBend = 32
		maxQuarterings    = 24 // keeps the divisor within an int64
	)
	chordPerBend := float64(int64(firstChordPerBend) << (2 * min(depth, maxQuarterings)))

	for i := range c.form.Solids {
		solid := &c.form.Solids[i]
		from := solid.UnitFromRest(a)
		to := solid.UnitFromRest(b)
		margin := 2*solid.UnitAlong(sag).Len() + to.Sub(from).Len()/chordPerBend
		deepInside := solid.Primitive.ContainsDeep(from, margin) && solid.Primitive.ContainsDeep(to, margin)
		if deepInside || !solid.Near(from, to, margin) {
			continue
		}
		mayOnlyGraze := c.halvings > skimmingHalvings && margin < minGraze/2
		if !mayOnlyGraze || chordCrosses(solid, from, to) {
			return true
		}
	}
	return false
}

// chordCrosses tells whether the segment between two points of a solid's unit space crosses its surface.
func chordCrosses(solid *shape.Solid, from, to Vec3) bool {
	isOnChord := func(share float64) bool { return share >= -chordOverlap && share <= 1+chordOverlap }
	enter, exit, meets := solid.Span(from, to.Sub(from))
	return meets && (isOnChord(enter) || isOnChord(exit))
}

// isStraight tells whether an arc from a to b may be taken for its chord.
func (c *crossing) isStraight(a, b sample, sag Vec3, depth int) bool {
	if depth >= maxArcDepth {
		return true
	}
	if depth < minStraightDepth {
		return false
	}

	// The rounding of a time moves the probe only as far as it goes in that time.
	probe, speed := c.line.At(a.t), c.line.Along.S.Len()
	if c.curve != nil {
		var u Vec4
		probe, u = c.curve.Motion(a.t)
		speed = u.Beta().Len()
	}
	speed = min(1, max(speed, b.point.Sub(a.point).Len()/(b.t-a.t)))
	noise := sampleRounding * (speed*math.Abs(probe.T) + probe.S.Len() + c.form.Radius)
	return sag.Len() <= max(noise, straightSag*c.form.Radius)
}

// searchChord tests the straight path in the form's coordinates that is at origin at t0, and moves by along in each
// unit of t, up to t1.
func (c *crossing) searchChord(origin, along Vec3, t0, t1 float64) {
	for i := range c.form.Solids {
		solid := &c.form.Solids[i]
		originUnit := solid.UnitFromRest(origin)
		alongUnit := solid.UnitAlong(along)
		enter, exit, ok := solid.Span(originUnit, alongUnit)
		if !ok {
			continue
		}

		// try takes the point that lies a span after t0 as the hit, if it is the best so far.
		try := func(span float64, leaving bool) {
			t := t0 + span
			inRange := span >= 0 && t >= c.earliest && t <= min(t1, c.limit) && t < forever
			if !inRange || (!c.buriedToo && isBuried(c.form.Solids, i, origin.Plus(span, along))) {
				return
			}
			unit := originUnit.Plus(span, alongUnit)
			c.setHit(t, solid, unit, solid.MetFromInside(unit, alongUnit, leaving))
		}
		try(enter, false)
		if c.leaving {
			try(exit, true)
		}
	}
}

func (c *crossing) setHit(t float64, solid *shape.Solid, unit Vec3, fromInside bool) {
	event := c.probeAt(t)
	centreTime, _ := c.centreTime(event)
	c.hit = Hit{At: event, Body: c.piece.At(centreTime), Solid: solid, Unit: unit, Along: t, FromInside: fromInside}
	c.found = true
	c.limit = t
}

// isBuried tells whether a point on solids[on] lies inside another solid, and so not on the form's surface.
func isBuried(solids []shape.Solid, on int, point Vec3) bool {
	const minDepth = 1e-9 // where two surfaces coincide, rounding must not bury both

	for i := range solids {
		if i != on && solids[i].Primitive.Contains(solids[i].UnitFromRest(point).Scale(1+minDepth)) {
			return true
		}
	}
	return false
}
