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
	lookouts []*lookout
}

// edgeTolerance makes light on the very edge of a band or a cone count, however it rounds.
const edgeTolerance = 1e-12

func (sensor *Sensor) hasBand() bool { return sensor.Shortest > 0 || sensor.Longest < forever }
func (sensor *Sensor) hasCone() bool { return sensor.CosHalfCone > -1 }

// sideOfBand is -1 for a wavelength that is too short, 1 for one that is too long, and otherwise 0.
func (sensor *Sensor) sideOfBand(wavelength float64) int {
	switch {
	case sensor.Shortest > 0 && wavelength < sensor.Shortest*(1-edgeTolerance):
		return -1
	case wavelength > sensor.Longest*(1+edgeTolerance):
		return 1
	}
	return 0
}

func (sensor *Sensor) inBand(wavelength float64) bool { return sensor.sideOfBand(wavelength) == 0 }

// inCone takes the direction from which light comes, along the body's own axes and turning with its spin.
func (sensor *Sensor) inCone(fromOwn Vec3) bool {
	return fromOwn.Dot(sensor.Facing) >= sensor.CosHalfCone-edgeTolerance
}

// arrivalOwn is where the light of an event comes from, as inCone takes it. The body's centre then has a state.
func (b *Body) arrivalOwn(e Event, centre *spacetime.State) Vec3 {
	axes := centre.Axes()
	return b.OwnFromRest(axes.Out(e.FromRest), centre)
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
	if b.sensor != nil && b.sensor.hasBand() {
		b.sensor.readings = append(b.sensor.readings, reading{at: e.At, wavelength: e.Wavelength})
	}
}

// LastWavelength is that of the last light on a body's sensor, if that has a band, of which news has reached an
// event; or 0.
func (s *Sim) LastWavelength(sensor Ref, eye Vec4) float64 {
	b := s.Body(sensor)
	for _, l := range b.sensor.lookouts {
		if e, _, arrives := s.steadyLightAt(sensor, b.Path.Seen(eye), l.source, l.wavelengthRest); arrives {
			return e.Wavelength
		}
	}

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
	b := s.Body(r)
	e = Event{Type: Detect, Object: r, At: at, Tau: centre.Tau, Wavelength: 1 / u.Dot(k)}
	sensor := b.sensor
	if sensor == nil {
		return e, false
	}

	axes := centre.Axes()
	e.FromRest = axes.In(centre.U.RestFromWorld(k).S.Unit().Scale(-1))
	return e, sensor.inBand(e.Wavelength) && sensor.inCone(b.arrivalOwn(e, &centre))
}
