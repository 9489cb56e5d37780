package sim

import (
	"sort"

	"slowlight/runtime/physics/spacetime"
)

// A Sensor makes a body detect light. All is measured in the body's rest frame.
type Sensor struct {
	Shortest, Longest float64 // its band, in nm
	Facing            Vec3    // a unit vector along the axis of its cone
	CosHalfCone       float64 // -1 for all round

	readings []reading // of light in or out of its band; kept only if it has one
}

// A reading is light that has fallen on a sensor.
type reading struct {
	at         Vec4
	wavelength float64
}

// AddSensor makes a body detect light.
func (s *Sim) AddSensor(r Ref, sensor *Sensor) {
	s.Body(r).sensor = sensor
	s.sensors = append(s.sensors, r)
}

// noteReading keeps the wavelength of light that has met the body, if that has a sensor with a band.
func (b *Body) noteReading(e Event) {
	if b.sensor != nil && (b.sensor.Shortest > 0 || b.sensor.Longest < forever) {
		b.sensor.readings = append(b.sensor.readings, reading{at: e.At, wavelength: e.Wavelength})
	}
}

// LastWavelength is that of the last light on the body's sensor, if that has a band, of which news has reached an
// event; or 0.
func (b *Body) LastWavelength(eye Vec4) float64 {
	readings := b.sensor.readings
	known := sort.Search(len(readings), func(i int) bool { return !b.Path.Hole().Reaches(readings[i].at, eye) })
	if known == 0 {
		return 0
	}
	return readings[known-1].wavelength
}

// measureLight gives the Detect event of light with the wave vector k, and whether the body's sensor responds to it.
// The light meets the body at an event, where its centre has a state and the point that is met the four-velocity u.
func (s *Sim) measureLight(r Ref, at Vec4, centre spacetime.State, u, k Vec4) (e Event, detected bool) {
	const edgeTolerance = 1e-12 // light on the very edge of the band or the cone counts, however it rounds

	b := s.Body(r)
	e = Event{Type: Detect, Object: r, At: at, Tau: centre.Tau, Wavelength: 1 / u.Dot(k)}
	sensor := b.sensor
	if sensor == nil {
		return e, false
	}

	e.FromRest = centre.U.RestFromWorld(k).S.Unit().Scale(-1)
	inBand := e.Wavelength >= sensor.Shortest*(1-edgeTolerance) && e.Wavelength <= sensor.Longest*(1+edgeTolerance)
	inCone := e.FromRest.Dot(b.RestFromOwn(sensor.Facing, &centre)) >= sensor.CosHalfCone-edgeTolerance
	return e, inBand && inCone
}
