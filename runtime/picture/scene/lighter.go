package scene

import (
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
)

// Lit is the light on one patch.
type Lit struct {
	// Needs is 0 if the light is even. It then adds Even to the shade.
	Needs Needs
	Even  float64
	List  int // the first of its records
}

// A Lighter finds, for each patch of an image, the few solids that may shade it. It belongs to one goroutine.
type Lighter struct {
	*Scene
	Records Records

	image             *Image
	needs             Needs
	room              int
	chart             chart
	whole, hull, leaf region
	casters           []*caster
	passers           store   // of the bodies that are not fixed
	chosen            []int32 // a stack of lists of casters
	found             []sim.Ref
	beams             []beam
	tight             beam // to the hull
	before            []*blind
	kept              keeping
	cut               Records
	part              part
	patch             polygon
}

// Reset starts a frame.
func (l *Lighter) Reset(s *Scene) {
	l.Scene, l.Records = s, l.Records[:0]
	l.passers.reset()
	l.kept.renew(s)
}

// Begin takes up an image, and tells whether its paint must be lit wavelength by wavelength.
func (l *Lighter) Begin(im *Image) (spectral bool) {
	l.image, l.needs, l.casters = im, 0, l.casters[:0]
	l.chosen = l.chosen[:0]
	l.chart = l.chartOf(im, im.first)
	b := im.Box
	l.whole = l.region(im, Point{float64(b.Left+b.Right+1) / 2, float64(b.Top+b.Bottom+1) / 2}, Point{float64(b.Right-b.Left+1) / 2, float64(b.Bottom-b.Top+1) / 2})
	l.chooseBlinds()
	spectral = im.Reflects || im.Material.Glows()
	for i := range l.Lamps {
		lamp := &l.Lamps[i]
		l.needs |= either(lamp.Glow.Wave.T > 0, Suns, Points) | either(i > 0, ManyLamps, 0) |
			either(len(lamp.knots) > 1, Knots, 0) | either(lamp.Glow.Light.Kind != spectrum.BlackBody, Tinted, 0)
		if beam := l.beam(lamp, &l.whole); beam.on {
			spectral = spectral || !lamp.isDaylight() || (l.Off&Doppler == 0 && l.shifts(lamp.heard(&l.whole)))
			l.gather(i, &beam)
		}
	}
	for i := range l.casters {
		l.chosen = append(l.chosen, int32(i))
	}
	if l.needs |= either(!l.Delayed() || l.Off&Contraction != 0, Loose, 0); spectral {
		l.needs |= Spectral
	} else {
		l.needs &^= Tinted
	}
	if l.needs&^(Spectral|Tinted) == Suns && im.TimeSlice == nil {
		l.needs |= OneSun
	}
	return spectral
}

// Sunlight is the one black body that lights the image, and its Doppler factor there, if that is all that makes it Spectral.
func (l *Lighter) Sunlight() (light *spectrum.Spectrum, doppler float64, ok bool) {
	if l.needs != Suns|OneSun|Spectral || l.image.Reflects || l.image.Material.Glows() {
		return nil, 0, false
	}
	sun := l.Lamps[0].Glow
	return &sun.Light, sun.Wave.Dot(l.image.first.u), true
}

// UseSunCurve says that the colour under Sunlight has been fitted.
func (l *Lighter) UseSunCurve() { l.needs = l.needs&^Spectral | SunCurve }

// Needs is what every lit part of the image needs.
func (l *Lighter) Needs() Needs { return l.needs }

// shifts tells whether the image moves relative to a lamp, by enough to change a colour.
func (l *Lighter) shifts(knots []knot) bool {
	const speed = 1e-3
	im := l.image
	if im.TimeSlice != nil && (im.TimeSlice.Swing.Len()+im.TimeSlice.Spin.Len()*im.Solid.Radius() > speed || im.last.u.Dot(im.first.u) > 1+speed*speed/2) {
		return true
	}
	return slices.ContainsFunc(knots, func(k knot) bool { return max(k.U.Dot(im.first.u), k.last.Dot(im.first.u)) > 1+speed*speed/2 })
}

// Whole is the light on all of the image.
func (l *Lighter) Whole() Lit {
	l.room = 0
	l.aim(l.whole)
	return l.write(l.chosen)
}

func (l *Lighter) aim(r region) {
	l.leaf, l.beams = r, l.beams[:0]
	for i := range l.Lamps {
		b := l.beam(&l.Lamps[i], &l.leaf)
		if wave := l.Lamps[i].Glow.Wave; wave.T > 0 && l.needs&Loose == 0 && l.leaf.averted(l.image, l.chart.along(wave).S.Div(l.image.Solid.Half)) {
			b.on = false
		}
		l.beams = append(l.beams, b)
	}
}

// Split cuts a patch of the image into parts with few casters each, for shaders with room for so many near ones.
func (l *Lighter) Split(corners []Point, room int, visit func([]Point, Lit)) {
	var p polygon
	p.n = copy(p.corners[:], corners)
	l.room = either(l.needs&(OneSun|Spectral) == OneSun, room, 0)
	l.split(&p, 0, 0, visit)
}

// split takes the casters from first on. dark has a bit for each lamp that is known not to reach the polygon.
func (l *Lighter) split(p *polygon, first int, dark uint64, visit func([]Point, Lit)) {
	const (
		worth = 10000 // pixels times near casters: less costs less than one more polygon
		large = 2500  // pixels
		block = 4     // pixels
	)
	middle, half := bounds(p.corners[:p.n])
	end := len(l.chosen)
	l.aim(l.region(l.image, middle, half))
	hidden, partly := l.hidden(middle)
	if hidden {
		return
	}
	area := Area(p.corners[:p.n])
	for _, i := range l.chosen[first:end] {
		c := l.casters[i]
		b, sun := &l.beams[c.lamp], l.Lamps[c.lamp].Glow.Wave.T > 0
		switch {
		case !b.on || dark&(1<<c.lamp) != 0 || b.passes(c.centre, c.radius):
		case !sun && area > large && c.radius < b.widths[0]+b.widths[1]: // a closer look would seldom drop it, and comes later
			l.chosen = append(l.chosen, i)
		default:
			if meets, mayCover := l.meets(c, b, sun, area > large); meets {
				if l.chosen = append(l.chosen, i); mayCover && area > large/8 && c.covers(b, sun) {
					dark |= 1 << c.lamp
				}
			}
		}
	}
	for i := range l.beams {
		l.beams[i].on = l.beams[i].on && dark&(1<<i) == 0
	}
	if area*float64(l.avoidable(l.chosen[end:], partly)) < worth || max(half.X, half.Y) <= block {
		visit(l.corners(p), l.write(l.chosen[end:]))
	} else {
		across := half.Y <= block || (half.X > block && either(l.leaf.flat, l.leaf.edges[1].S.Len() > l.leaf.edges[0].S.Len(), half.X > half.Y && l.image.Solid.Primitive != shape.Plate))
		parts := p.halves(Point{block * math.Round(middle.X/block), block * math.Round(middle.Y/block)}, either(across, Point{X: 1}, Point{Y: 1}))
		for i := range parts {
			if parts[i].n >= 3 {
				l.split(&parts[i], end, dark, visit)
			}
		}
	}
	l.chosen = l.chosen[:end]
}

// avoidable is the work on each of the leaf's pixels that smaller parts might be spared, in near casters.
func (l *Lighter) avoidable(casters []int32, partlyHidden bool) int {
	const fetched, slabbed, hidden = 4, 24, 14
	cost, plain := either(partlyHidden, hidden, 0), 0
	for i := range l.Lamps {
		if l.beams[i].on && len(l.Lamps[i].heard(&l.leaf)) > 1 {
			cost += fetched
		}
	}
	for _, i := range casters {
		switch c := l.casters[i]; {
		case !l.beams[c.lamp].on:
		case c.solid != nil:
			plain++
		case c.ref != l.image.Body: // no part of it is clear of itself
			cost += slabbed * len(l.World.Body(c.ref).Form.Solids)
		}
	}
	near := min(plain, l.room)
	return cost + near + fetched*(plain-near)
}

// corners copies a polygon out, so that it can stay on the stack.
func (l *Lighter) corners(p *polygon) []Point {
	l.patch = *p
	return l.patch.corners[:p.n]
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
