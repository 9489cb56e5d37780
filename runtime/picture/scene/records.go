package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// Records are lists that a shader reads, in the layout that it gives.
type Records [][4]float32

func (r *Records) add(x, y, z, w float64) {
	*r = append(*r, [4]float32{float32(x), float32(y), float32(z), float32(w)})
}

func (r *Records) vector(v Vec3, w float64) { r.add(v.X, v.Y, v.Z, w) }
func (r *Records) event(v Vec4)             { r.vector(v.S, v.T) }

// A chart is the coordinates of an image's records: its solid's axes and time, in units of its largest half extent,
// from the event at the image's depth in the middle of the picture.
type chart struct {
	origin Vec4
	axes   [4]Vec4 // x, y, z and t, of unit length
	unit   float64
}

func (l *Lighter) chartOf(im *Image, st *stance) chart {
	s := im.Solid
	c := chart{origin: l.Observer.Event.Plus(im.Depth, l.Path.One), unit: max(s.Half.X, s.Half.Y, s.Half.Z)}
	for i, axis := range [3]Vec3{s.Axes.X, s.Axes.Y, s.Axes.Z} {
		if im.Body != sim.Nobody {
			axis = l.World.Body(im.Body).RestFromForm(axis, st.tau)
		}
		c.axes[i] = st.u.WorldFromRest(Vec4{S: axis})
	}
	c.axes[3] = st.u
	return c
}

func (c *chart) along(v Vec4) Vec4 {
	return Vec4{T: v.Dot(c.axes[3]), S: Vec3{X: -v.Dot(c.axes[0]), Y: -v.Dot(c.axes[1]), Z: -v.Dot(c.axes[2])}}
}

func (c *chart) at(event Vec4) Vec4 { return c.along(event.Sub(c.origin)).Scale(1 / c.unit) }

func (r *Records) placing(c *chart, p *placing, w float64) {
	x, y, z, t := p.along(c.axes[0]).Scale(c.unit), p.along(c.axes[1]).Scale(c.unit), p.along(c.axes[2]).Scale(c.unit), p.along(c.axes[3]).Scale(c.unit)
	r.add(x.X, y.X, z.X, t.X)
	r.add(x.Y, y.Y, z.Y, t.Y)
	r.add(x.Z, y.Z, z.Z, t.Z)
	r.vector(p.at(c.origin), w)
}

// write makes the records of lamps.glsl for the region last aimed at.
func (l *Lighter) write(casters []int32) Lit {
	im, c, out := l.image, &l.chart, &l.Records
	if even, ok := l.even(casters); ok {
		return Lit{Even: even}
	}
	lit := Lit{Needs: l.needs, List: len(*out)}
	lift := either(im.TimeSlice != nil && im.Solid.Mesh != nil, 0.3, 0.03) * l.leaf.pixel // clear of the surface's own errors
	out.add(1/c.unit, 0, lift/c.unit, l.World.Level.Daylight)
	if l.needs&Loose != 0 {
		for _, v := range [4]Vec4{l.Path.X, l.Path.Y, l.Path.One, l.Path.Excess} {
			out.event(c.along(v).Scale(1 / c.unit))
		}
	}
	if im.TimeSlice != nil {
		last := l.chartOf(im, im.last)
		for _, axis := range c.axes {
			out.event(last.along(axis))
		}
	}
	for i := range l.Lamps {
		if l.beams[i].on {
			(*out)[lit.List][1]++
			lit.Needs |= l.writeLamp(i, casters)
		}
	}
	if (*out)[lit.List][1] == 0 { // the shader reads one in any case
		out.add(1, 0, 0, -1)
		for range 5 {
			out.add(0, 0, 1, 0)
		}
	}
	return lit
}

// even is the light on a patch that no lamp reaches, or on a plate that suns reach unshaded.
func (l *Lighter) even(casters []int32) (light float64, ok bool) {
	im := l.image
	for i := range l.Lamps {
		if lamp := &l.Lamps[i]; l.beams[i].on {
			if lamp.Glow.Wave.T == 0 || l.needs&SunCurve != 0 || im.Solid.Primitive != shape.Plate || im.TimeSlice != nil || len(casters) > 0 || len(lamp.heard(&l.leaf)) > 1 {
				return 0, false
			}
			k := l.chart.along(lamp.Glow.Wave)
			_, gain := l.Shift(k.T)
			light += lamp.Glow.Strength * math.Sqrt(gain) * max(-math.Copysign(1, im.Eye.Z)*k.S.Z/k.T, 0)
		}
	}
	return light, l.needs&Spectral == 0 && (im.TimeSlice == nil || len(l.Lamps) == 0) // a slab's parts share one shader
}

func (l *Lighter) writeLamp(i int, casters []int32) (needs Needs) {
	lamp, c, out, b := &l.Lamps[i], &l.chart, &l.Records, &l.beams[i]
	head, knots, sun := len(*out), lamp.heard(&l.leaf), lamp.Glow.Wave.T > 0
	out.add(float64(len(knots)), 0, 0, either(sun, -1, lamp.Form.Radius/c.unit))
	if light := &lamp.Glow.Light; l.needs&Spectral != 0 {
		bands := light.Bands
		switch light.Kind {
		case spectrum.BlackBody:
			out.add(spectrum.SecondRadiation/bands[0], bands[1]*spectrum.BlackBodyInDaylight, 0, float64(light.Kind))
		case spectrum.Line:
			out.add(bands[0], bands[1], 0, float64(light.Kind))
		default:
			out.add(spectrum.SecondRadiation/spectrum.Daylight, 1, bands[4], float64(light.Kind))
		}
		out.add(bands[0], bands[1], bands[2], bands[3])
	}
	for n, k := range knots {
		if n == 0 && math.IsInf(k.span, 1) && !sun { // a far start would cancel digits
			k.State = k.Coast(b.ends[0].T)
		}
		out.event(c.at(k.Event))
		if strength := either(k.on, lamp.Glow.Strength, 0); sun {
			out.vector(c.along(lamp.Glow.Wave).S, strength)
		} else {
			out.vector(c.along(k.U).S, strength/(c.unit*c.unit))
		}
		out.vector(c.along(k.last).S, c.unit/k.span)
	}
	plain := len(*out)
	l.cut = l.cut[:0]
	for _, n := range casters {
		if l.casters[n].lamp == i {
			needs |= l.writeCaster(l.casters[n], b, sun)
		}
	}
	(*out)[head][1], (*out)[head][2] = float32(len(*out)-plain), float32(len(l.cut))
	if count := (len(*out) - plain) / 4; needs == Casters {
		needs = NearCaster*Needs(min(count, l.room)) | either(count > l.room, Casters, 0)
	}
	*out = append(*out, l.cut...)
	return needs
}

// A cut ends a caster at a frame's instant through an event or, for a change that spreads, at the event's light cone.
type cut struct {
	kind      float64
	at, frame Vec4
}

const noCut, instantCut, coneCut = 0, 1, 2

func instant(at, frame Vec4) cut {
	return cut{either(frame.T == 0, noCut, float64(instantCut)), at, frame}
}

// writeCaster adds the solids of a caster that meet the beam: to the records, or if they need more, to those that are cut.
func (l *Lighter) writeCaster(c *caster, beam *beam, sun bool) (needs Needs) {
	b, window := l.World.Body(c.ref), TimeWindow{}
	solids := func(first, last *spacetime.State, start, end cut, sway float64) {
		for i := range b.Form.Solids {
			s := &b.Form.Solids[i]
			if (c.solid != nil && s != c.solid) || l.isOwn(b, s) {
				continue
			}
			if p := l.place(b, first, s); c.solid != nil || beam.meets(&p, s.Primitive, 2*sway, sun) {
				needs |= l.writeSolid(s, &p, l.place(b, last, s), [2]cut{start, end}, sway, !sun && beam.startsIn(&p, s))
			}
		}
	}
	if c.solid != nil && c.lasts {
		return l.writeSolid(c.solid, &c.placing, c.placing, [2]cut{}, 0, false)
	} else if window = beam.window(b); window.From >= window.To {
		return 0
	}
	p, end := b.Path.PieceAt(window.From)
	middle, radius := p.At((window.From+window.To)/2), b.Form.Radius
	pixels := radius / beam.pixel
	if !sun { // the nearer to the lamp, the larger its shadow
		pixels *= beam.centre.S.Sub(beam.ends[0].S).Len() / max(middle.Event.S.Sub(beam.ends[0].S).Len(), radius)
	}
	pixels = min(pixels, 1000)
	_, bend, _ := l.step(b, p, middle.Event.T, pixels, false)
	if span := (window.To - window.From) / (2 * middle.U.T); end < window.To || window.From == b.Born || window.To == b.Ends || bend*span*(radius+span) > 2*slabError*radius/pixels {
		if b.MaterialAt(b.StatusAt(window.Centre)) != nil {
			l.eachPart(b, window, pixels/2, func(x *part) {
				solids(&x.first, &x.last, instant(x.first.Event, x.start), instant(x.last.Event, x.end), x.sway)
			}, &l.part)
		}
		return needs
	}
	oldest, newest := 0, 0
	if b.Is(sim.Shutter) {
		oldest, newest = b.ChangesBefore(b.Path.At(window.From).Event), b.ChangesBefore(b.Path.At(window.To).Event)
	}
	for n := max(oldest, newest-maxSlabs); n <= newest; n++ {
		var start, end cut
		if n > oldest {
			start = cut{kind: coneCut, at: b.Changes[n-1].At}
		}
		if n < newest {
			end = cut{kind: coneCut, at: b.Changes[n].At}
		}
		if b.MaterialAt(b.StatusAfter(n)) != nil {
			solids(&middle, &middle, start, end, 0)
		}
	}
	return needs
}

func (l *Lighter) writeSolid(s *shape.Solid, first *placing, last placing, cuts [2]cut, sway float64, holdsLamp bool) Needs {
	c, out := &l.chart, &l.cut
	if cuts[0].kind == noCut && cuts[1].kind == noCut && s.Mesh == nil {
		l.Records.placing(c, first, float64(s.Primitive))
		return Casters
	} else if holdsLamp {
		return 0
	}
	start, faces, needs := 0, 0, Casters|CutCasters
	if s.Mesh != nil {
		start, faces, needs = s.Mesh.Start(l.World.Meshes), len(s.Mesh.Faces), needs|MeshCasters
	}
	out.placing(c, first, float64(s.Primitive))
	out.placing(c, &last, float64(start))
	var offsets [2]float64
	for i, cut := range cuts {
		if cut.kind == coneCut {
			out.event(c.at(cut.at))
		} else {
			out.event(c.along(cut.frame))
			offsets[i] = c.at(cut.at).Dot(c.along(cut.frame))
		}
	}
	out.add(offsets[0], offsets[1], cuts[0].kind, cuts[1].kind)
	out.vector(spacetime.V(2*sway, 2*sway, 2*sway).Div(s.Half).Add(spacetime.V(1.001, 1.001, 1.001)), float64(faces))
	return needs
}
