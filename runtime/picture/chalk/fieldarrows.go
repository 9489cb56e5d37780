package chalk

import (
	"fmt"
	"image/color"
	"math"

	"slowlight/runtime/physics/electro"
	"slowlight/runtime/physics/sim"
)

// drawArrows has a square grid of each field. The magnetic arrows lie between the electric ones.
func (s *fieldSheet) drawArrows(electric, magnetic bool) {
	if magnetic && s.fullB > 0 {
		s.drawGrid(0.5, magneticColour, func(f electro.Faraday) Vec3 { return f.B.Scale(1 / s.fullB) })
	}
	if electric && s.fullE > 0 {
		s.drawGrid(0, electricColour, func(f electro.Faraday) Vec3 { return f.E.Scale(1 / s.fullE) })
	}
}

// drawGrid is shifted by some share of the spacing. Its arrows show a field over its full strength.
func (s *fieldSheet) drawGrid(shift float64, colour color.NRGBA, share func(electro.Faraday) Vec3) {
	const reach = 22 // spacings from the middle

	onGrid := func(axis Vec3) Vec3 {
		return axis.Scale(shift*s.spacing - math.Remainder(s.middle.Dot(axis), s.spacing))
	}
	middle := s.middle.Add(onGrid(s.first)).Add(onGrid(s.second))
	for i := -reach; i <= reach; i++ {
		for j := -reach; j <= reach; j++ {
			event := s.spotAt(middle.Plus(float64(i)*s.spacing, s.first).Plus(float64(j)*s.spacing, s.second))
			place := s.Camera(event)
			_, shows := s.PixelOf(place)
			if isCrowded := s.MetresPerUnit(place)*arrowSpacing > 2*s.spacing; shows && !isCrowded {
				s.drawArrow(place, share(s.field.At(event, s.Frame)), colour, 0.5)
			}
		}
	}
}

// drawArrow draws a field, given over its full strength, with some share of the arrow behind its place. The length goes
// as the root of the strength, or only a charge's nearest arrows would show. One that is seen end-on is a ring, with a
// dot if it comes towards the eye and a cross if it goes away.
func (s *fieldSheet) drawArrow(place, share Vec3, colour color.NRGBA, behind float64) {
	const (
		longest, faintest = 0.85, 0.1 // of the spacing
		width             = 1.6
		endOn             = 0.8 // a cosine
	)

	size := math.Sqrt(min(share.Len(), 1))
	if !(size > faintest) {
		return
	}
	colour = faded(colour, size)
	along := s.Camera(s.Observer.Event.Add(s.Frame.WorldFromRest(Vec4{S: share.Unit()}))).Unit()
	length := longest * size * s.spacing

	if math.Abs(along.Z) > endOn {
		s.drawEndOn(place, 0.3*length, along.Z > 0, colour)
		return
	}
	tail, tip := place.Plus(-behind*length, along), place.Plus((1-behind)*length, along)
	barb := place.Cross(along).Unit().Scale(0.18 * length)
	neck := tip.Plus(-0.35*length, along)
	s.Line(width, colour, tail, tip, neck.Add(barb), tip, neck.Sub(barb))
}

func (s *fieldSheet) drawEndOn(place Vec3, radius float64, goesAway bool, colour color.NRGBA) {
	const width = 1.2

	at, _ := s.PixelOf(place)
	pixels := radius * s.Focal / place.Z
	s.list.Ring(s.left+at.X, at.Y, pixels, width*s.unit, colour)
	if !goesAway {
		s.list.Ring(s.left+at.X, at.Y, width*s.unit/2, 2*width*s.unit, colour)
		return
	}
	for _, arm := range [2]Vec3{{X: 0.7 * radius, Y: 0.7 * radius}, {X: 0.7 * radius, Y: -0.7 * radius}} {
		s.segment(place.Sub(arm), place.Add(arm), width, colour)
	}
}

// drawProbe may also write what the probe reads, which is in its own frame.
func (s *fieldSheet) drawProbe(probe *sim.Body, isLabelled bool) {
	state := s.Drawn(probe.Path)
	place := s.Camera(state.Event)
	if _, shows := s.PixelOf(place); !shows {
		return
	}
	measured := s.field.At(state.Event, s.Frame)
	s.drawArrow(place, measured.B.Scale(1/s.fullB), magneticColour, 0)
	s.drawArrow(place, measured.E.Scale(1/s.fullE), electricColour, 0)
	if isLabelled {
		own := s.field.At(state.Event, state.U)
		reading := fmt.Sprintf("E %.3g V/m, B %.3g T", own.E.Len(), own.B.Len()/s.World.Level.C)
		s.Label(place, electricColour, s.World.ShownName(probe.ID)+" reads", reading)
	}
}
