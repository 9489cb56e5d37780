package chalk

import (
	"image/color"
	"math"
	"slices"

	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/overlay"
)

// Widths, in a pen's units.
const trailWidth, frontWidth = 2.6, 2.4

// mostLabelled is how many of the newest marks say what they are.
const mostLabelled = 6

// trailColours are taken in turn by the bodies that leave trails. None is a pure colour of light.
var trailColours = []color.NRGBA{
	{R: 255, G: 255, B: 255, A: 255},
	{R: 255, G: 160, B: 214, A: 255},
	{R: 150, G: 214, B: 255, A: 255},
	{R: 255, G: 214, B: 160, A: 255},
}

// DrawLines draws the slate's fields, trails and fronts, and tells whether there were any.
func (s *Slate) DrawLines(p *Pen) (drewAny bool) {
	trails, fronts := s.Trails(p.Board), s.Fronts(p.Board)
	for _, trail := range trails {
		if trail.Body != sim.Nobody {
			p.Spare(p.Place(trail.Events[len(trail.Events)-1]))
		}
	}
	hasFields := s.fields.Draw(p)
	for _, trail := range trails {
		s.drawTrail(p, trail)
	}
	for _, front := range fronts {
		s.drawFront(p, front)
	}
	return hasFields || len(trails)+len(fronts) > 0
}

func (s *Slate) drawTrail(p *Pen, trail Trail) {
	var colour color.NRGBA
	if trail.Body == sim.Nobody {
		colour = lightColour(trail.Wavelength)
	} else {
		colour = trailColours[int(placedBy(p.World, trail.Body))%len(trailColours)]
	}
	vertices := make([]Vertex, len(trail.Events))
	for i, event := range trail.Events {
		vertices[i] = Vertex{Place: p.Place(event), Colour: faded(colour, s.freshness(p.Board, event))}
	}
	p.Stroke(trailWidth, vertices)
}

// drawFront also rings the place of the flash, on which the front stays centred however its source moves on.
func (s *Slate) drawFront(p *Pen, front Front) {
	const middleRadius = 2

	from := front.Flash.From.Event
	freshness := s.freshness(p.Board, from)
	for _, arc := range front.Arcs {
		vertices := make([]Vertex, len(arc))
		for i, ray := range arc {
			vertices[i] = Vertex{Place: p.Camera(ray.At), Colour: faded(lightColour(ray.Wavelength), freshness)}
		}
		p.Stroke(frontWidth, vertices)
	}
	p.Ring(p.Place(from), middleRadius, faded(overlay.White, freshness))
}

// DrawMarks draws the slate's marks. The newest say what happened, and when.
func (s *Slate) DrawMarks(p *Pen) {
	marks := s.Marks(p.Board)
	for _, mark := range marks {
		p.Cross(p.Place(mark.At), overlay.White)
		p.Spare(p.Place(mark.At))
	}

	var labelled []Vec3
	for _, mark := range marks {
		place := p.Place(mark.At)
		isSameCross := func(other Vec3) bool { return other.Sub(place).Len() < crossReach*p.MetresPerUnit(place) }
		if len(labelled) < mostLabelled && !slices.ContainsFunc(labelled, isSameCross) {
			labelled = append(labelled, place)
			p.Label(place, overlay.White, mark.Label, "t = "+p.TimeText(mark.At))
		}
	}
}

// TimeText writes an event's time in the frame. What is 0 but for rounding shows as 0.
func (b *Board) TimeText(event Vec4) string {
	const rounding = 1e-11

	if math.Abs(event.Dot(b.Frame)) <= rounding*b.Frame.T*(math.Abs(event.T)+event.S.Len()) {
		return quantity.ShownTime(0)
	}
	return quantity.ShownTime(b.Seconds(event))
}

// faded keeps a colour strong for most of its life, and lets it vanish at the end.
func faded(colour color.NRGBA, freshness float64) color.NRGBA {
	colour.A = uint8(float64(colour.A) * math.Sqrt(max(freshness, 0)))
	return colour
}

// lightColour is the hue of a wavelength, pale enough to show on a night sky. What no eye would see is paler.
func lightColour(nm float64) color.NRGBA {
	const (
		violet, red = 390, 720 // nm
		// Beyond these the eye's response is too faint to have a steady hue.
		lastViolet, lastRed    = 420, 650
		seenWhite, unseenWhite = 0.25, 0.5 // the shares of white
	)

	whiteShare := seenWhite
	if nm < violet || nm > red {
		whiteShare = unseenWhite
	}
	response := spectrum.Match(min(max(nm, lastViolet), lastRed))
	hue := spectrum.RGB{R: max(response.R, 0), G: max(response.G, 0), B: max(response.B, 0)}.Scale(1 / response.Peak())
	white := spectrum.RGB{R: whiteShare, G: whiteShare, B: whiteShare}
	return color.NRGBA(white.Plus(1-whiteShare, hue).Screen())
}
