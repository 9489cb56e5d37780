package tessellate

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/scene"
)

// A sector is a part of a ring round a hole on the sky: the rays within a range of angles from the hole, on one side.
type sector struct {
	least, most float64 // angles from the hole
	side        vec3    // in the lens's axes
	spread      float64 // radians round the hole, to either hand of that
}

// sectorOf bounds the rays that come near a ball by the way of a link. Within their plane, rays from one eye never
// cross, so the corners of a box round the ball bound them.
func sectorOf(lens *scene.Lens, centre vec3, radius float64, link *spacetime.LightPath) sector {
	const (
		largestNearHole = 0.6  // of its distance: a larger ball all but holds the hole
		nearestToEye    = 2.5  // radii: a nearer ball all but holds the eye
		margin          = 0.05 // of the range of angles
	)
	fromHole := centre.Sub(lens.Hole.Centre)
	s := sector{least: 0, most: math.Pi, side: lens.Axes.In(link.Side), spread: math.Pi}
	if offAxis := fromHole.Across(lens.Axes.X).Len(); offAxis > radius {
		s.spread = math.Asin(radius / offAxis)
	}
	if radius > largestNearHole*fromHole.Len() || centre.Sub(lens.Observer.Event.S).Len() < nearestToEye*radius {
		return s
	}

	halfAngle := math.Asin(radius / fromHole.Len()) // of the ball, from the hole
	height := lens.Hole.Height(centre)
	lowest := max(height-radius/lens.Hole.Radius, scene.LowestHeight)
	highest := (1+height+radius/lens.Hole.Radius)/math.Cos(halfAngle) - 1

	least, most := math.Pi, 0.0
	for _, cornerHeight := range [2]float64{lowest, highest} {
		for _, sweep := range [2]float64{max(link.Sweep-halfAngle, 0), link.Sweep + halfAngle} {
			arc := spacetime.ArcBetween(lens.Height, cornerHeight, sweep, !lens.Magnifies)
			angle := math.Atan2(arc.Tangential[0], -arc.Radial[0])
			least = min(least, angle)
			most = max(most, angle)
		}
	}
	s.least = max(least-margin*(most-least), 0)
	s.most = min(most+margin*(most-least), math.Pi)
	return s
}

// clipToPicture narrows a sector to the angles from the hole that the picture has, which brings its rays closer.
func (w *worker) clipToPicture(s *sector) {
	corners := w.WholeBox().Corners()
	cover := sectorCover{optics: &w.Optics, lensPose: w.Lens.Pose()}
	axis, halfAngle := cover.coneAround(&corners)

	fromHole := math.Atan2(math.Hypot(axis.Y, axis.Z), -axis.X)
	least := max(s.least, fromHole-halfAngle)
	most := min(s.most, fromHole+halfAngle)
	if least < most {
		s.least, s.most = least, most
	}
}

// coverSector tells whether a sector is in the picture. If it is given polygons, it adds rectangles that cover the
// sector.
func (w *worker) coverSector(s *sector, polygons *Polygons) bool {
	box, ok := w.Box(s.outline(w.Lens))
	if !ok {
		return false
	}
	cover := sectorCover{optics: &w.Optics, lensPose: w.Lens.Pose(), sector: s, polygons: polygons, grain: w.grain}
	return cover.rectangle(box)
}

// outline is a circle on the sky that holds the sector with a pixel to spare: about its middle, or else about the hole.
func (s *sector) outline(lens *scene.Lens) scene.Outline {
	const widest = 1.5 // radians: the outline of a ball is less than half the sky
	towardsHole := vec3{X: -1}
	axis, halfAngle := towardsHole, s.most

	if s.spread < math.Pi {
		// The law of haversines bounds the angle from the middle to any of it.
		middle, halfRange := (s.least+s.most)/2, (s.most-s.least)/2
		sin, cos := math.Sincos(middle)
		across, round := math.Sin(halfRange/2), math.Sin(s.spread/2)
		haversine := across*across + sin*(sin+halfRange)*round*round
		if fromMiddle := 2 * math.Asin(math.Sqrt(min(haversine, 1))); fromMiddle < halfAngle {
			axis, halfAngle = towardsHole.Scale(cos).Plus(sin, s.side), fromMiddle
		}
	}

	halfAngle += 1 / lens.Focal
	if !(halfAngle < widest) {
		return scene.Outline{Around: true}
	}
	return lens.Outline(lens.Axes.Out(axis), spacetime.AtRest, math.Sin(halfAngle))
}

// A sectorCover halves a box until each part is outside a sector, mostly inside it, or small.
type sectorCover struct {
	optics   *scene.Optics
	lensPose scene.Pose
	sector   *sector
	polygons *Polygons // nil if it need only find whether there is any part
	grain    Grain
}

// rectangle covers what lies of the sector in a box, and tells whether anything does.
func (c *sectorCover) rectangle(box scene.PixelBox) (met bool) {
	const largestUncut = 12 // pixels across

	corners := box.Corners()
	outside, mostlyInside := c.sector.compare(c.coneAround(&corners))
	if outside {
		return false
	}
	if mostlyInside || box.Side() <= c.grain.Side(largestUncut) {
		if c.polygons != nil {
			c.polygons.Corners = append(c.polygons.Corners, corners[:]...)
			c.polygons.close()
		}
		return true
	}

	first, second := halveBox(box)
	met = c.rectangle(first)
	if met && c.polygons == nil {
		return true
	}
	return c.rectangle(second) || met
}

// halveBox cuts a box across its longer side, between the blocks of pixels that a software rasteriser shades together.
// That side must be two blocks or more.
func halveBox(box scene.PixelBox) (first, second scene.PixelBox) {
	const block = 4
	cut, half := Snap(box.Middle(), block), box.HalfSize()
	first, second = box, box
	if half.X >= half.Y {
		first.Right, second.Left = int(cut.X)-1, int(cut.X)
	} else {
		first.Bottom, second.Top = int(cut.Y)-1, int(cut.Y)
	}
	return first, second
}

// coneAround holds the rays of a rectangle, in the lens's axes.
func (c *sectorCover) coneAround(corners *[4]point) (axis vec3, halfAngle float64) {
	const margin = 1.05
	axis = c.direction(point{X: (corners[0].X + corners[2].X) / 2, Y: (corners[0].Y + corners[2].Y) / 2})
	chord := 0.0
	for _, corner := range corners {
		chord = fast.Max(chord, c.direction(corner).Sub(axis).Len())
	}
	return axis, chord * (margin + chord) // an angle is more than its chord, and the rectangle's edges may bulge
}

func (c *sectorCover) direction(p point) vec3 { return c.lensPose.Along(c.optics.Ray(p.X, p.Y)).Unit() }

// compare tells where a cone of rays lies.
func (s *sector) compare(axis vec3, halfAngle float64) (outside, mostlyInside bool) {
	offAxis := math.Hypot(axis.Y, axis.Z)
	fromHole := math.Atan2(offAxis, -axis.X)
	fromSide := math.Acos(min(max(axis.Dot(s.side)/(offAxis+tiny), -1), 1))
	roundHole := math.Pi // half the angle that the cone spans round the hole
	if halfAngle < offAxis {
		roundHole = math.Asin(halfAngle / offAxis)
	}

	outside = fromHole+halfAngle < s.least || fromHole-halfAngle > s.most || fromSide-roundHole > s.spread
	mostlyInside = fromHole-halfAngle/2 > s.least && fromHole+halfAngle/2 < s.most && fromSide+roundHole/2 < s.spread
	return outside, mostlyInside
}
