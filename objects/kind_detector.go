package objects

import (
	"math"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Detector notices light: pulses, beams and flashes, and the steady light of the objects that it is told to see.
type Detector struct {
	Placed
	Band          []float64 // the shortest and the longest wavelength; nil for all
	Absorb        bool
	Cone          float64 // degrees
	DirectionRest Vec3
	Sees          []string
	Every         float64 // s
}

// detectorState is that of a detector with Sees.
type detectorState struct {
	// wired makes it look only on a signal.
	wired bool
	// seesAll is what it found when it last looked by itself.
	seesAll bool
	// inSight counts those that it sees, if it looks without a break.
	inSight int
	// looks is when it looks, if it has Every.
	looks *Schedule
}

const fullCone = 360 // degrees

var detectorKind = &Kind{
	Name: "detector",
	Doc:  "Detects a pulse or a beam at its surface, and a flash at its centre.",
	Icon: "M14 4a8 8 0 0 1 0 16zM2 12c2-4 3 4 5 0s3 4 5 0",
	Starter: `shape: sphere
material: {color: "#b05cff", ir: 0.5, uv: 0.5}`,
	New: func() Object {
		return &Detector{
			Placed:        placedAs("box", unitSize, 0xb05cff),
			Absorb:        true,
			Cone:          fullCone,
			DirectionRest: Vec3{Z: -1},
		}
	},
}

func (*Detector) Kind() *Kind { return detectorKind }

func (d *Detector) Fields() []field.Field {
	cones := field.Range{Min: 0, Max: fullCone, ExcludesMin: true}
	return d.fields([]field.Field{
		{
			Key:   "band",
			Label: "Wavelengths",
			First: true,
			Value: field.Numbers{To: &d.Band, Dimension: quantity.Wavelength, Range: field.NotNegative, Interval: true},
			Frame: field.RestFrame,
			Doc:   "The wavelengths that it detects. Leave it out for all.",
		},
		{
			Key:   "absorb",
			Label: "Stops light",
			Value: field.Flag{To: &d.Absorb},
			Doc:   "Stops the light that meets it, in its band or not.",
		},
		{
			Key:   "cone",
			Label: "Angle of view",
			Value: field.Number{To: &d.Cone, Dimension: quantity.Angle, Range: cones},
			Frame: field.RestFrame,
			Doc:   "The full angle, about where it looks, from within which light must come.",
		},
		{
			Key:    "direction",
			Label:  "Looks towards",
			Unused: d.Cone == fullCone,
			Value:  field.Vector{To: &d.DirectionRest, Dimension: quantity.Pure, Use: field.Direction},
			Frame:  field.RestFrame,
			Doc:    "Where its cone looks.",
		},
		{
			Key:   "sees",
			Label: "Watches",
			First: true,
			Value: field.Names{To: &d.Sees},
			Doc: "It detects when the steady light of all of these is in its band and cone, and not hidden. " +
				"With a wire into it, it looks only on a signal.",
		},
		{
			Key:    "every",
			Label:  "Looks every",
			First:  true,
			Unused: d.Sees == nil,
			Value:  field.Number{To: &d.Every, Dimension: quantity.Time, Range: field.Positive},
			Frame:  field.OwnClock,
			Doc:    "Makes it look for them only this often. Leave it out for it to look without a break.",
		},
	})
}

func (d *Detector) check(c *checker) {
	d.Placed.check(c)
	for _, id := range d.Sees {
		c.checkNamesAnother("sees", id, "a detector cannot see itself: name other objects")
	}
}

func (d *Detector) checkNearHole(c *checker) {
	for _, id := range d.Sees {
		if _, isPlanet := c.withID(id).(*Planet); isPlanet {
			c.faultAt("sees", "a detector looks at centres, and no light comes from that of the planet %q: "+
				"put something that glows on its surface, and name that", id)
		}
	}
}

func (*Detector) sends() bool            { return true }
func (*Detector) answersAtOnce() bool    { return true }
func (d *Detector) ignoresSignals() bool { return d.Sees == nil }

func (d *Detector) follows() []string { return d.Sees }

func (d *Detector) band() (band Band, limited bool) {
	if d.Band == nil {
		return Band{Shortest: 0, Longest: inf}, false
	}
	return Band{Shortest: d.Band[0], Longest: d.Band[1]}, true
}

func (d *Detector) start(a Actor) {
	d.Placed.start(a)
	a.Own().Traits &^= sim.Scatters
	if !d.Absorb {
		a.Own().Traits |= sim.Clear
	}

	band, _ := d.band()
	a.AddSensor(a.Self, &sim.Sensor{
		Shortest:    band.Shortest,
		Longest:     band.Longest,
		Facing:      d.DirectionRest.Unit(),
		CosHalfCone: math.Cos(d.Cone / 2 * quantity.Degree),
	})
	if d.Sees != nil {
		d.startLooking(a)
	}
}

// startLooking makes it look for what it sees from world time 0, or if it rides, from when its own clock reads 0.
// It does not look if it turns out to have a wire into it.
func (d *Detector) startLooking(a Actor) {
	begins := 0.0
	if a.Own().Ride != nil {
		begins = a.Own().Path.TimeAt(0)
	}
	first := a.Own().Path.At(begins)
	for _, id := range d.Sees {
		// What may block the light of its first look must be known from when that light left.
		left := a.Body(a.Ref(id)).Path.Seen(first.Event).Event.T
		a.activateFrom(min(left, begins), sim.Opaque)
	}

	state := stateOf[detectorState](a)
	if d.Every > 0 {
		d.lookRegularly(a, first.Tau, state)
		return
	}
	begin := func(a Actor, _ spacetime.State) {
		if !state.wired {
			d.keepLooking(a, state)
		}
	}
	if a.Own().Ride != nil { // it may be diverted before then
		a.atClock(0, begin)
		return
	}
	a.AtFor(0, a.Self, sim.Nobody, func(*sim.Sim) { begin(a, first) })
}

// lookRegularly makes it look at regular times, from a proper time on.
func (d *Detector) lookRegularly(a Actor, firstTau float64, state *detectorState) {
	state.looks = &Schedule{Every: d.Every, Start: firstTau / a.Level.C, Count: inf}
	if !state.wired {
		a.Scheduled = append(a.Scheduled, ScheduledBody{Body: a.Self, Schedule: state.looks, Looks: true})
	}

	var lookFrom func(n float64)
	lookFrom = func(n float64) {
		a.atClock(firstTau+n*a.metres(d.Every), func(a Actor, at spacetime.State) {
			if !state.wired {
				event, seesAll := d.look(a, at)
				state.recordChange(a, event, seesAll)
				lookFrom(n + 1)
			}
		})
	}
	lookFrom(0)
}

// keepLooking makes it look without a break.
func (d *Detector) keepLooking(a Actor, state *detectorState) {
	changed := func(_ *sim.Sim, at spacetime.State, sees bool) {
		if sees {
			state.inSight++
		} else {
			state.inSight--
		}
		event, _ := d.look(a, at)
		state.recordChange(a, event, state.inSight == len(d.Sees))
	}
	for _, id := range d.Sees {
		source := a.Ref(id)
		a.KeepLooking(a.Self, source, a.Object(source).Base().Material.typicalWavelength(), changed)
	}
}

// recordChange records the event of a look, if the detector has come to see them all, or has lost one.
func (state *detectorState) recordChange(a Actor, event sim.Event, seesAll bool) {
	if seesAll == state.seesAll {
		return
	}
	state.seesAll = seesAll
	if !seesAll {
		event.Type = sim.Lose
	}
	a.Record(event)
}

// look tells whether it sees all that it is to see. The event is that of the first one's light.
func (d *Detector) look(a Actor, at spacetime.State) (first sim.Event, seesAll bool) {
	for i, id := range d.Sees {
		source := a.Ref(id)
		wavelengthRest := a.Object(source).Base().Material.typicalWavelength()
		event, sees := a.Observe(a.Self, at, source, wavelengthRest)
		if i == 0 {
			first = event
		}
		if !sees {
			return first, false
		}
	}
	return first, true
}

func (d *Detector) connect(a Actor, _ *Wire) (input int) {
	state := stateOf[detectorState](a)
	state.wired = true
	if state.looks != nil {
		state.looks.Count = 0
	}
	return 0
}

func (d *Detector) react(a Actor, _ int, at spacetime.State) {
	if event, seesAll := d.look(a, at); seesAll {
		a.Record(event)
	}
}
