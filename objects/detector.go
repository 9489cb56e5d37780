package objects

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Detector notices light.
type Detector struct {
	Placed
	Band          []float64
	Absorb        bool
	Cone          float64
	DirectionRest Vec3
	Sees          []string
	Every         float64
}

var detectorKind = &Kind{
	Name: "detector", Doc: "Detects a pulse or a beam at its surface, and a flash at its centre.",
	Icon:    "M14 4a8 8 0 0 1 0 16zM2 12c2-4 3 4 5 0s3 4 5 0",
	Starter: "shape: sphere\n" + `material: {color: "#b05cff", ir: 0.5, uv: 0.5}`,
	New: func() Object {
		return &Detector{Placed: Placed{Appearance: looks("box", 1, 1, 1, 0xb05cff)}, Absorb: true, Cone: 360, DirectionRest: Vec3{Z: -1}}
	},
}

func (*Detector) Kind() *Kind { return detectorKind }

func (d *Detector) Fields() []Field {
	return d.fields(
		Field{Key: "band", Value: Numbers{To: &d.Band, Dimension: Wavelength, Range: notNegative, Interval: true}, Frame: Rest, Doc: "The wavelengths that it detects. Leave it out for all."},
		Field{Key: "absorb", Value: Flag{&d.Absorb}, Doc: "Stops the light that meets it, in its band or not."},
		Field{Key: "cone", Value: Number{&d.Cone, Angle, Range{Max: 360, Above: true}}, Frame: Rest, Doc: "The full angle, about direction, from within which light must come."},
		Field{Key: "direction", Value: Vector{&d.DirectionRest, Pure, Direction}, Frame: Rest, Doc: "Where its cone looks."},
		Field{Key: "sees", Value: Names{To: &d.Sees}, Doc: "It detects when the steady light of all of these is in its band and cone, and not hidden. With a wire into it, it looks only on a signal."},
		Field{Key: "every", Value: Number{&d.Every, Time, positive}, Frame: Clock, Doc: "How often it looks for them: by default, each 2000th of the level's duration."},
	)
}

func (*Detector) sends() bool { return true }

func (d *Detector) start(a Actor) {
	d.Placed.start(a)
	sensor := &sim.Sensor{Longest: inf, Facing: d.DirectionRest.Unit(), CosHalfCone: math.Cos(d.Cone / 2 * degree)}
	if d.Band != nil {
		sensor.Shortest, sensor.Longest = d.Band[0], d.Band[1]
	}
	if !d.Absorb {
		a.Own().Traits |= sim.Clear
	}
	if a.AddSensor(a.Self, sensor); d.Sees == nil {
		return
	}
	a.Own().Memory = []float64{0} // 1 while it sees them
	start := a.Own().Path.At(0)
	for _, id := range d.Sees { // what may hide them must be known from then on
		a.At(min(a.Body(a.Ref(id)).Path.Seen(start.Event).Event.T, 0), func(s *sim.Sim) { s.Activate(sim.Opaque) })
	}
	every := a.metres(cmp.Or(d.Every, a.Level.Duration/2000, 0.01))
	var watch func(n float64)
	watch = func(n float64) {
		a.atClock(start.Tau+n*every, func(a Actor, at spacetime.State) {
			if !a.wired[a.Self] {
				d.watch(a, at)
				watch(n + 1)
			}
		})
	}
	watch(0)
}

func (d *Detector) check(c *checker) {
	d.Placed.check(c)
	for _, id := range d.Sees {
		if c.find("sees", id) == Object(d) {
			c.at("sees", "a detector cannot see itself: name other objects")
		}
	}
}

// look gives the event of the first one's light, and whether it sees them all.
func (d *Detector) look(a Actor, at spacetime.State) (first sim.Event, all bool) {
	for i, id := range d.Sees {
		e, sensed := a.Glimpse(a.Self, at, a.Ref(id), a.Object(a.Ref(id)).Base().Material.Tint())
		if i == 0 {
			first = e
		}
		if !sensed {
			return first, false
		}
	}
	return first, true
}

func (d *Detector) watch(a Actor, at spacetime.State) {
	e, sees := d.look(a, at)
	if saw := &a.Own().Memory[0]; sees != (*saw == 1) {
		if *saw = 1 - *saw; !sees {
			e.Type = sim.Lose
		}
		a.Record(e)
	}
}

func (d *Detector) react(a Actor, _ int, at spacetime.State) {
	if e, sees := d.look(a, at); sees {
		a.Record(e)
	}
}

func (d *Detector) band() (Band, bool) {
	if d.Band == nil {
		return Band{}, false
	}
	return Band{Shortest: d.Band[0], Longest: d.Band[1]}, true
}
