package shape

import (
	"math"
	"slices"
	"sync"

	"slowlight/runtime/physics/spacetime"
)

// A Thing is a shape of something real, such as a barn. It has a size and a colour of its own, and parts in other
// colours. What travels points along +x, and what has a face turns it to +z.
type Thing struct {
	Name string
	Size Vec3 // metres
	// Colour, as 0xRRGGBB, is that of the parts that have no Trim. Those are Unlit if it gives light.
	Colour uint32
	Unlit  bool
	// Pattern, if set, names the pattern on those parts, with cells of a metre.
	Pattern string

	// draw lists its parts, in metres and with the ground at y = 0. They are stretched to fill the size.
	draw func() parts
}

// Things lists them all.
var Things = slices.Concat(vehicles, buildings, scenery, apparatus)

// ThingNamed is nil for a shape that is not one of the Things.
func ThingNamed(name string) *Thing { return thingsByName[name] }

var thingsByName = func() map[string]*Thing {
	byName := map[string]*Thing{}
	for i := range Things {
		byName[Things[i].Name] = &Things[i]
	}
	return byName
}()

// builder draws the thing when it is first needed.
func (t *Thing) builder() builder {
	drawn := sync.OnceValue(t.draw)
	bounds := sync.OnceValues(func() (low, high Vec3) { return drawn().bounds() })
	return func(size Vec3) []Solid {
		low, high := bounds()
		return drawn().stretched(low, high, size)
	}
}

// parts is a drawing of a Thing, or of a piece of one. Each function that makes one takes the least and the most of x,
// then of y, then of z.
type parts []thingPart

type thingPart struct {
	part // with its centre and size in metres
	trim Trim
	// run, if set, leads from the centre to one end of a slanting bar. Its size is then the thickness, but along
	// depthAxis, to which it is square.
	run, depthAxis Vec3
}

var (
	downwards   = spacetime.Axes{X: Vec3{X: 1}, Y: Vec3{Y: -1}, Z: Vec3{Z: -1}}
	backAlongX  = spacetime.Axes{X: Vec3{Y: 1}, Y: Vec3{X: -1}, Z: Vec3{Z: 1}}
	ridgeAlongZ = spacetime.Axes{X: Vec3{Z: -1}, Y: Vec3{Y: 1}, Z: Vec3{X: 1}}
	// A wedge with these axes is a triangle in the x-y plane that points along +x.
	pointAlongX = spacetime.Axes{X: Vec3{Z: 1}, Y: Vec3{X: 1}, Z: Vec3{Y: 1}}
)

// A partMaker makes one primitive between bounds.
type partMaker func(trim Trim, x0, x1, y0, y1, z0, z1 float64) parts

func makerOf(primitive Primitive, axes spacetime.Axes) partMaker {
	return func(trim Trim, x0, x1, y0, y1, z0, z1 float64) parts {
		low, high := xyz(x0, y0, z0), xyz(x1, y1, z1)
		shape := part{primitive: primitive, centre: low.Add(high).Scale(0.5), size: high.Sub(low), axes: axes, tone: 1}
		return parts{{part: shape, trim: trim}}
	}
}

var (
	block     = makerOf(Box, alongY)
	ball      = makerOf(Sphere, alongY)
	rodX      = makerOf(Cylinder, alongX)
	rodY      = makerOf(Cylinder, alongY)
	rodZ      = makerOf(Cylinder, alongZ)
	coneUp    = makerOf(Cone, alongY)
	coneDown  = makerOf(Cone, downwards)
	coneAhead = makerOf(Cone, alongX)
	coneBack  = makerOf(Cone, backAlongX)
	roofX     = makerOf(Wedge, alongY)
	roofZ     = makerOf(Wedge, ridgeAlongZ)
	finUp     = makerOf(Wedge, pointAlongX)
	finFlat   = makerOf(Wedge, alongX)
)

// onAxis makes a part that is centred on the y axis, and as wide as it is deep.
func onAxis(maker partMaker, trim Trim, radius, y0, y1 float64) parts {
	return maker(trim, -radius, radius, y0, y1, -radius, radius)
}

// wheel makes a disc that faces z, with its hub at x and y.
func wheel(trim Trim, x, y, radius, z0, z1 float64) parts {
	return rodZ(trim, x-radius, x+radius, y-radius, y+radius, z0, z1)
}

// bar makes a slanting box between the middles of its ends, which have the same x or the same z. Its depth is along
// that axis. It must keep within the bounds of the other parts, even with its ends rounded off.
func bar(trim Trim, from, to Vec3, thickness, depth float64) parts {
	depthAxis := Vec3{Z: 1}
	if from.Z != to.Z {
		depthAxis = Vec3{X: 1}
	}
	size := spacetime.Diagonal(thickness).Plus(depth-thickness, depthAxis)
	shape := part{primitive: Box, centre: from.Add(to).Scale(0.5), size: size, tone: 1}
	return parts{{part: shape, trim: trim, run: to.Sub(from).Scale(0.5), depthAxis: depthAxis}}
}

func join(pieces ...parts) parts { return slices.Concat(pieces...) }

func (ps parts) changed(change func(*thingPart)) parts {
	changed := slices.Clone(ps)
	for i := range changed {
		change(&changed[i])
	}
	return changed
}

// toned darkens the parts.
func (ps parts) toned(tone float64) parts { return ps.changed(func(p *thingPart) { p.tone = tone }) }

func (ps parts) moved(by Vec3) parts {
	return ps.changed(func(p *thingPart) { p.centre = p.centre.Add(by) })
}

// row has so many copies of the parts, each a step from the last.
func (ps parts) row(count int, step Vec3) (row parts) {
	for i := range count {
		row = append(row, ps.moved(step.Scale(float64(i)))...)
	}
	return row
}

// bothSides adds the parts' mirror image in z, and bothEnds that in x. A cone or a fin keeps its direction.
func (ps parts) bothSides() parts { return ps.withImage(xyz(1, 1, -1)) }
func (ps parts) bothEnds() parts  { return ps.withImage(xyz(-1, 1, 1)) }

func (ps parts) withImage(signs Vec3) parts {
	return join(ps, ps.changed(func(p *thingPart) { p.centre, p.run = p.centre.Mul(signs), p.run.Mul(signs) }))
}

// bounds leaves the bars out, since how far they reach is not in proportion to a stretch.
func (ps parts) bounds() (low, high Vec3) {
	low, high = spacetime.Diagonal(math.Inf(1)), spacetime.Diagonal(math.Inf(-1))
	for _, p := range ps {
		if p.run.IsZero() {
			low = low.Min(p.centre.Plus(-0.5, p.size))
			high = high.Max(p.centre.Plus(0.5, p.size))
		}
	}
	return low, high
}

// stretched makes the solids, with the parts' bounds stretched to fill an unturned box about the origin.
func (ps parts) stretched(low, high, size Vec3) []Solid {
	middle := low.Add(high).Scale(0.5)
	stretch := size.Div(high.Sub(low))

	solids := make([]Solid, len(ps))
	for i, p := range ps {
		p.centre = p.centre.Sub(middle)
		solids[i] = p.solid(stretch)
		solids[i].Trim = p.trim
		if !p.run.IsZero() {
			solids[i].Axes, solids[i].Half = p.slanted(stretch)
		}
	}
	return solids
}

// slanted gives a bar's axes and half extents. A stretch would shear it, so it is laid anew between its stretched ends,
// as thick as fits in the ellipse that a disc at each end becomes.
func (p *thingPart) slanted(stretch Vec3) (axes spacetime.Axes, half Vec3) {
	run := p.run.Mul(stretch)
	along := run.Unit()
	across := p.depthAxis.Cross(along)
	thickness := p.size.Y / across.Div(stretch).Len()
	depth := p.size.Mul(stretch).Dot(p.depthAxis)
	return spacetime.Axes{X: along, Y: across, Z: p.depthAxis}, xyz(run.Len(), thickness/2, depth/2)
}
