package shadow

import (
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A Lighter lights one image after another: Begin takes one up, and then Whole or Split gives its light. It belongs to
// one goroutine. Keep it from frame to frame.
type Lighter struct {
	// Records are the lists of this frame. The caller may add others between calls.
	Records layout.Records

	lighting *Lighting
	scene    *scene.Scene
	cache    casterCache // of the fixed bodies, from frame to frame
	changing casterStore // of the others, for this frame

	// The image at hand.
	image     *tessellate.Image
	needs     Needs
	chart     chart
	whole     region         // what its box shows
	casters   []*caster      // all that may shade that
	sliced    []slicedCaster // those of them that are slices
	occluders []*occluder    // all that may hide some of it
	hull      region         // all of its solid, seen or not; it is made only when it is needed
	hullBeam  beam           // from there to the lamp at hand, if it has a region

	// If that is a ground: see footprint.go.
	ground      ground
	footprints  []scene.PixelBox // for each of the casters that were gathered
	madeLasting []caster         // copies of those that begin or end, but not while their shadows are seen

	// The part of the image at hand.
	box      scene.PixelBox // that holds its pixels
	part     region
	beams    []beam  // from there to each lamp
	nearRoom int     // for near casters, in its shader
	chosen   []int32 // a stack of lists of casters: the image's, and those of each smaller part down to this one

	// Scratch space.
	found      []sim.Ref
	foretold   []eclipseBy
	due        []span  // the casters of the eclipses that may be under way
	prefetched float64 // see prefetch
	cutRecords layout.Records
	segment    tessellate.Segment
	version    sim.Version
	polygon    tessellate.Polygon
}

// Reset starts a frame.
func (l *Lighter) Reset(lighting *Lighting) {
	l.lighting = lighting
	l.scene = lighting.scene
	l.Records = l.Records[:0]
	l.changing.reset()
	l.cache.renew(l.scene)
}

// Begin takes up an image, and tells whether its paint must be lit wavelength by wavelength.
func (l *Lighter) Begin(im *tessellate.Image) (spectral bool) {
	s := l.scene
	l.image = im
	l.chart = chartOf(s, im, im.FirstPose)
	l.whole.set(&s.Optics, im, im.Box.Middle(), im.Box.HalfSize())
	l.ground = l.groundOfImage()
	l.chooseOccluders()

	l.dropCastersSince(casterCount{})
	spectral = im.Reflects || im.Material.Glows()
	for i := range l.lighting.lamps {
		lamp := &l.lighting.lamps[i]
		beam := l.beamTo(lamp, &l.whole)
		if !beam.on {
			continue
		}
		spectral = spectral || !lamp.isDaylight() || l.isShifted(lamp)
		l.gather(i, &beam)
	}

	l.findFootprints()

	l.chosen = l.chosen[:0]
	for i := range l.casters {
		l.chosen = append(l.chosen, int32(i))
	}
	l.needs = l.imageNeeds(spectral)
	return spectral
}

func (l *Lighter) imageNeeds(spectral bool) Needs {
	var needs Needs
	for i := range l.lighting.lamps {
		lamp := &l.lighting.lamps[i]
		if lamp.isSun {
			needs |= HasSun
		} else {
			needs |= HasPointLamp
		}
		if i > 0 {
			needs |= ManyLamps
		}
		if len(lamp.knots) > 1 {
			needs |= ChangingLamp
		}
		if spectral && lamp.Glow.Light.Kind != spectrum.BlackBody {
			needs |= Tinted
		}
	}
	if !l.poseGivesEvents() {
		needs |= ChartRays
	}
	if needs&^Tinted == HasSun && l.image.TimeSlice == nil {
		needs |= OneSun
	}
	if spectral {
		needs |= Spectral
	}
	return needs
}

// poseGivesEvents tells whether rays are null in the solid's true rest frame, so that a point's time there follows
// from its distance.
func (l *Lighter) poseGivesEvents() bool { return l.scene.Delayed() && l.scene.Contracts() }

// isShifted tells whether the image moves relative to a lamp, by enough to change a colour.
func (l *Lighter) isShifted(lamp *lamp) bool {
	const (
		slowest      = 1e-3 // times c
		slowestGamma = 1 + slowest*slowest/2
	)
	if l.scene.Off.Has(scene.Doppler) {
		return false
	}
	im, u := l.image, l.image.FirstPose.U
	if slice := im.TimeSlice; slice != nil {
		spinSpeed := slice.CentreVelocity.Len() + slice.Spin.Len()*im.Solid.Radius()
		if spinSpeed > slowest || im.LastPose.U.Dot(u) > slowestGamma {
			return true
		}
	}
	return slices.ContainsFunc(lamp.knotsSeenFrom(&l.whole), func(k knot) bool {
		return max(k.U.Dot(u), k.lastU.Dot(u)) > slowestGamma
	})
}

// Needs is what every lit part of the image needs.
func (l *Lighter) Needs() Needs { return l.needs }

// Sunlight is the one black body that lights the image, and its Doppler factor there. It fails unless that is all
// that makes the image Spectral.
func (l *Lighter) Sunlight() (light *spectrum.Spectrum, doppler float64, ok bool) {
	if l.needs != HasSun|OneSun|Spectral || l.image.Reflects || l.image.Material.Glows() {
		return nil, 0, false
	}
	sun := l.lighting.lamps[0].Glow
	return &sun.Light, sun.Wave.Dot(l.image.FirstPose.U), true
}

// UseSunCurve says whether the caller has fitted the colour under Sunlight, for the parts of the image that come next.
func (l *Lighter) UseSunCurve(fitted bool) {
	l.needs &^= Spectral | SunCurve
	if fitted {
		l.needs |= SunCurve
	} else {
		l.needs |= Spectral
	}
}

// Whole is the light on all of the image.
func (l *Lighter) Whole() Lit {
	l.nearRoom = 0
	l.part = l.whole
	l.aimBeams()
	return l.write(l.chosen)
}

// aimBeams finds the beam from the part at hand to each lamp.
func (l *Lighter) aimBeams() {
	l.beams = l.beams[:0]
	for i := range l.lighting.lamps {
		lamp := &l.lighting.lamps[i]
		beam := l.beamTo(lamp, &l.part)
		if lamp.isSun && l.poseGivesEvents() {
			travel := l.chart.fromWorld(lamp.Glow.Wave).S.Div(l.image.Solid.Half)
			beam.on = beam.on && !l.part.facesAway(l.image, travel)
		}
		l.beams = append(l.beams, beam)
	}
}
