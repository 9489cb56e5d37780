package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// A LensedRays image is a sheaf of rays, each cut into the same few chords, between delays at which the solid's place is known.
// Its records are those of bent.glsl.
type LensedRays struct {
	Records Records

	angles []float64
	points [][3]float64 // by angle, then by knot: x and y in the ray's plane, and the angle of its direction
	states []spacetime.State
	warp   [3]float64 // angles lie evenly in asinh((angle - Shadow) / warp[0]), from warp[1] on, warp[2] apart
	delays []float64  // of the knots
}

// A sector is some rays: a range of angles from the hole, on one side of it.
type sector struct {
	least, most float64
	side        Vec3    // in the lens's axes
	spread      float64 // radians to either hand of that
}

// lensed emits each image of a body that is large enough to be seen.
func (w *worker) lensed(r sim.Ref, b *sim.Body) {
	const mostOrders, shrinking = 4, 12 // each image is at least so much thinner than the one two before
	widths := [mostOrders + 2]float64{math.Inf(1), math.Inf(1)}
	for order := range mostOrders {
		if widths[order] > shrinking/2 {
			widths[order+2] = w.lensedImage(r, b, order)
		}
	}
}

// lensedImage returns how many pixels thick the image is.
func (w *worker) lensedImage(r sim.Ref, b *sim.Body, order int) float64 {
	l, hole, eye := w.Lens, w.Hole, w.Observer.Event
	centre, link := b.Path.SeenRound(eye, order, true)
	lapse, radius := hole.Lapse(centre.Event.S), b.Drawn().Radius
	d := w.Observer.U.Dot(spacetime.Null(link.Arriving)) * lapse / (l.Lapse * centre.U.Dot(spacetime.Null(link.Leaving)))
	pad := 1.15 * radius / lapse / min(1-link.Leaving.Dot(centre.U.Beta()), 1)
	first, last := min(centre.Event.T+pad, b.Ends, eye.T), max(centre.Event.T-pad, b.Born)
	m := w.MaterialAt(b, b.StatusAt(centre.Event.T))
	if first <= last || m == nil || lapse*lapse < lowest {
		return 0
	}
	reach := radius + max(b.Path.At(first).Event.S.Sub(centre.Event.S).Len(), b.Path.At(last).Event.S.Sub(centre.Event.S).Len())
	whole := l.sector(centre.Event.S, reach, &link)
	thickness := (whole.most - whole.least) * w.Focal
	if thickness < 0.2 || !w.cover(&whole, nil) {
		return thickness
	}
	pixels := min(max(thickness, 2*min(whole.spread, 1)*math.Sin((whole.least+whole.most)/2)*w.Focal), 2*w.Focal) * radius / reach
	height := hole.Height(centre.Event.S)
	bend := (2 + 4*centre.U.Beta().Len()) / ((1 + height) * (1 + height*either(centre.U.S.IsZero(), 1, 0.3)) * hole.Radius) // of a ray, in the body's space
	chords := int(min((first-last)*lapse*math.Sqrt(bend*pixels/(3*radius)), 47)) + 1
	w.bent.trace(l, b, &whole, (eye.T-first)/hole.Radius, (eye.T-last)/hole.Radius, chords, int(min(2*math.Sqrt(thickness), 90))+3)

	im := &w.image
	for i := range b.Drawn().Solids {
		s := &b.Drawn().Solids[i]
		part, ok := w.bent.place(l, s, whole)
		*im = Image{Body: r, Solid: s, Material: m, Pose: l.Pose(), Lensed: &w.bent, Polygons: Polygons{im.Polygons.Corners[:0], im.Polygons.Ends[:0]}}
		if im.Bright = s.Axes.In(surface.ShadeTowards); ok && w.cover(&part, &im.Polygons) {
			w.visit(w.number, im)
		}
	}
	if r != sim.Nobody && b == w.World.Body(r) {
		w.meter.count(&m.Light, w.Seen(&m.Light, d), 1, min(pixels*thickness*radius/reach/2, float64(w.Width*w.Height)))
	}
	return thickness
}

// sector bounds the rays that come near a ball by the way of a link. In their plane rays from one eye never cross, so the
// corners of a box round the ball bound them.
func (l *Lens) sector(centre Vec3, reach float64, link *spacetime.Link) sector {
	apart := centre.Sub(l.Hole.Centre)
	s := sector{0, math.Pi, l.Axes.In(link.Side), math.Pi}
	if off := apart.Across(l.Axes.X).Len(); off > reach {
		s.spread = math.Asin(reach / off)
	}
	if reach > 0.6*apart.Len() || centre.Sub(l.Observer.Event.S).Len() < 2.5*reach {
		return s
	}
	wide, height := math.Asin(reach/apart.Len()), l.Hole.Height(centre)
	s.least, s.most = math.Pi, 0
	for _, height := range [2]float64{max(height-reach/l.Hole.Radius, lowest), (1+height+reach/l.Hole.Radius)/math.Cos(wide) - 1} {
		for _, sweep := range [2]float64{max(link.Sweep-wide, 0), link.Sweep + wide} {
			arc := spacetime.Aim(l.Height, height, sweep, true)
			angle := math.Atan2(arc.Across[0], -arc.Out[0])
			s.least, s.most = min(s.least, angle), max(s.most, angle)
		}
	}
	margin := 0.05 * (s.most - s.least)
	s.least, s.most = max(s.least-margin, 0), min(s.most+margin, math.Pi)
	return s
}

func (x *LensedRays) trace(l *Lens, b *sim.Body, s *sector, from, to float64, chords, rays int) {
	x.angles, x.points, x.states, x.delays = x.angles[:0], x.points[:0], x.states[:0], x.delays[:0]
	const bending = 3 // radii: knots crowd within so much of where rays pass the hole
	first, last := math.Asinh((from-l.Height)/bending), math.Asinh((to-l.Height)/bending)
	fine := 0.01 * min(l.Shadow, math.Pi-l.Shadow)
	start := math.Asinh((s.least - l.Shadow) / fine)
	x.warp = [3]float64{fine, start, (math.Asinh((s.most-l.Shadow)/fine) - start) / float64(rays-1)}
	for k := range chords + 1 {
		x.delays = append(x.delays, either(k == 0, from, l.Height+bending*math.Sinh(first+(last-first)*float64(k)/float64(chords))))
		x.states = append(x.states, b.Path.At(l.Observer.Event.T-x.delays[k]*l.Hole.Radius))
	}
	for i := range rays {
		angle := l.Shadow + fine*math.Sinh(start+float64(i)*x.warp[2])
		light, at := spacetime.Light(l.Height, angle)
		delay := 0.0
		for _, until := range x.delays {
			for delay < until {
				dt := min(0.15*(1+at.Height), until-delay)
				at, delay = light.Step(at, dt), either(dt == until-delay, until, delay+dt)
			}
			sin, cos := math.Sincos(at.Phi)
			r := 1 + at.Height
			x.points = append(x.points, [3]float64{r * cos, r * sin, at.Phi + math.Atan2(light.Turning*math.Sqrt(at.Height/r)/r, at.Out)})
		}
		x.angles = append(x.angles, angle)
	}
}

// place writes the records for one solid, and narrows the body's sector to it. It fails if no ray comes near.
func (x *LensedRays) place(l *Lens, s *shape.Solid, whole sector) (part sector, ok bool) {
	hole, knots := l.Hole, len(x.states)
	x.Records = x.Records[:0]
	x.Records.add(x.warp[0], x.warp[1], 1/x.warp[2], l.Shadow)
	x.Records.add(float64(len(x.angles)), float64(knots), x.delays[0], 0)
	var middle Vec3
	for k := range x.states {
		state := &x.states[k]
		rest := func(v Vec3) Vec3 { return state.U.RestFromWorld(hole.Local(state.Event.S, Vec4{S: v})).S }
		column := func(axis Vec3) Vec3 { return s.UnitAlong(rest(axis.Scale(hole.Radius))) }
		a, b, c, offset := column(l.Axes.X), column(l.Axes.Y), column(l.Axes.Z), s.UnitFromRest(rest(hole.Centre.Sub(state.Event.S)))
		x.Records.add(a.X, b.X, c.X, offset.X)
		x.Records.add(a.Y, b.Y, c.Y, offset.Y)
		x.Records.add(a.Z, b.Z, c.Z, offset.Z)
		x.Records.vector(l.Axes.In(state.U.S), x.delays[k]*hole.Radius)
		middle = middle.Plus(1/float64(knots), x.centre(l, k, s))
	}
	reach := s.Radius() / hole.Radius
	for k := range x.states {
		reach = max(reach, s.Radius()/hole.Radius+x.centre(l, k, s).Sub(middle).Len())
	}
	off := math.Hypot(middle.Y, middle.Z)
	sign := math.Copysign(1, middle.Y*whole.side.Y+middle.Z*whole.side.Z)
	if part = whole; whole.spread < 1 && off > reach {
		part.side, part.spread = spacetime.V(0, middle.Y, middle.Z).Unit().Scale(sign), math.Asin(reach/off)
	}
	// The least distance of each ray from the solid's ball, which lies to one side of the axis or the other.
	first, last := len(x.angles), -1
	for i := range x.angles {
		points, gap, step := x.points[i*knots:][:knots], math.Inf(1), 0.0
		for k := 1; k < knots; k++ {
			from, way := spacetime.V(points[k-1][0]-middle.X, math.Abs(points[k-1][1])-off, 0), spacetime.V(points[k][0]-points[k-1][0], math.Abs(points[k][1])-math.Abs(points[k-1][1]), 0)
			gap = min(gap, from.Plus(min(max(-from.Dot(way)/(way.Dot(way)+1e-300), 0), 1), way).Len()-either(points[k][1]*points[k-1][1] < 0, way.Len()+math.Abs(points[k][1]), 0))
		}
		for k, p := range points {
			next := x.points[either(i > 0, i-1, 1)*knots+k]
			step = max(step, math.Hypot(p[0]-next[0], p[1]-next[1]))
			x.Records.add(p[0], p[1], p[2], x.angles[i])
		}
		if gap < reach+step {
			first, last = min(first, i), i
		}
	}
	if last >= 0 {
		part.least, part.most = x.angles[max(first-1, 0)], x.angles[min(last+1, len(x.angles)-1)]
	}
	return part, last >= 0
}

// centre is that of a solid at a knot, in the lens's axes.
func (x *LensedRays) centre(l *Lens, knot int, s *shape.Solid) Vec3 {
	state := &x.states[knot]
	place := state.Event.S.Add(l.Hole.Coordinates(state.Event.S, Vec4{S: state.U.Contracted(s.Centre)}).S)
	return l.Axes.In(place.Sub(l.Hole.Centre)).Scale(1 / l.Hole.Radius)
}

// cover tells whether a sector is in the picture and, if there are patches, adds squares that cover it.
func (w *worker) cover(s *sector, patches *Polygons) bool {
	side := 8
	for side < max(w.Width, w.Height) {
		side *= 2
	}
	pose := w.Lens.Pose()
	return w.coverSquare(&pose, s, patches, 0, 0, side)
}

func (w *worker) coverSquare(pose *Pose, s *sector, patches *Polygons, left, top, side int) (met bool) {
	if left >= w.Width || top >= w.Height {
		return false
	}
	x0, y0, x1, y1 := float64(left), float64(top), float64(min(left+side, w.Width)), float64(min(top+side, w.Height))
	middle, spread := pose.Along(w.Ray((x0+x1)/2, (y0+y1)/2)).Unit(), 0.0
	corners := [4]Point{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}
	for _, c := range corners {
		spread = greater(spread, pose.Along(w.Ray(c.X, c.Y)).Unit().Sub(middle).Len())
	}
	spread *= 1.05 + spread // from a chord to an angle, with room for edges that bulge
	off := math.Hypot(middle.Y, middle.Z)
	angle, turn, round := math.Atan2(off, -middle.X), math.Acos(min(max(middle.Dot(s.side)/(off+1e-300), -1), 1)), math.Pi
	if spread < off {
		round = math.Asin(spread / off)
	}
	switch {
	case angle+spread < s.least || angle-spread > s.most || turn-round > s.spread:
		return false
	case side <= 8 || (angle-spread/2 > s.least && angle+spread/2 < s.most && turn+round/2 < s.spread):
		if patches != nil {
			patches.Corners = append(patches.Corners, corners[:]...)
			patches.Ends = append(patches.Ends, len(patches.Corners))
		}
		return true
	}
	for i := 0; i < 4 && (patches != nil || !met); i++ {
		met = w.coverSquare(pose, s, patches, left+i%2*side/2, top+i/2*side/2, side/2) || met
	}
	return met
}
