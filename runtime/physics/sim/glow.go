package sim

import "slowlight/runtime/physics/spectrum"

// A Glow is the light that a body throws on others while its status is not 0.
type Glow struct {
	Light spectrum.Spectrum
	// Strength is the irradiance in the body's frame, with daylight as 1: one metre away, or for a sun, everywhere.
	Strength float64
	// Wave is a sun's wave vector, of frequency 1 in its own frame. It is zero for a point of light.
	Wave Vec4
}

// IncidentLight is the light of a Glow at one event.
type IncidentLight struct {
	Wave     Vec4    // of frequency 1 in the lamp's frame
	Distance float64 // in that frame; infinite for a sun
	Strength float64 // in that frame, if it is on
}

// LightAt is the body's light at an event, if nothing is in the way. It falls with the square of the distance, and is
// no stronger inside the lamp than at its surface.
func (b *Body) LightAt(at Vec4) IncidentLight {
	const minDistance = 1e-30 // keeps the wave finite at the lamp's very centre

	if b.Glow.Wave.T > 0 {
		return IncidentLight{Wave: b.Glow.Wave, Distance: forever, Strength: b.Glow.Strength}
	}
	lamp := b.Path.Seen(at)
	travel := at.Sub(lamp.Event)
	distance := max(travel.Dot(lamp.U), minDistance)
	outside := max(distance, b.Form.Radius)
	return IncidentLight{
		Wave:     travel.Scale(1 / distance),
		Distance: distance,
		Strength: b.Glow.Strength / (outside * outside),
	}
}
