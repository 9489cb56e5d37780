package objects

import (
	"fmt"
	"math"
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// Motion fixes the worldline of an object's centre. With On it is given in the carrier's rest frame.
type Motion struct {
	Position Vec3
	Velocity Vec3 // over c
	// HasVelocity is set if a velocity was given, even one of 0.
	HasVelocity bool
	// Momentum, in kg m/s, stands in place of Velocity for what has mass. Placed.StartingU allows for either.
	Momentum Vec3
	Launch   *Launch // may stand in place of both
	Legs     []Leg
	Loop     bool
	Fall     bool
	Orbit    *Orbit
	On       string // the carrier's id
}

// A Leg is one part of a journey: at a velocity for a duration, at an acceleration for a proper duration, or waiting.
// A duration that is not set is negative.
type Leg struct {
	Duration, ProperDuration float64 // s
	Velocity                 Vec3    // over c
	Acceleration             Vec3    // m/s², in the rest frame
	Wait                     bool
}

// An Orbit is a circle through the object's position.
type Orbit struct {
	Center, Axis Vec3
	Speed        float64 // over c
	Turn         bool
}

func (m *Motion) positionField(doc string) field.Field {
	return field.Field{
		Key:   "position",
		First: true,
		Value: field.Vector{To: &m.Position, Dimension: quantity.Length},
		Frame: field.WorldFrame,
		Doc:   doc,
	}
}

// velocityField is for a kind that has no other motion.
func (m *Motion) velocityField(doc string) field.Field {
	return field.Field{
		Key:   "velocity",
		Value: field.Vector{To: &m.Velocity, Dimension: quantity.Speed, Given: &m.HasVelocity},
		Frame: field.WorldFrame,
		Doc:   doc,
	}
}

func (m *Motion) fields() []field.Field {
	velocity := m.velocityField("A constant velocity, for all time. " +
		"Movers that share one keep their clocks in step in the world frame, not in their own.")
	velocity.Excludes = []string{"legs", "orbit", "momentum", LaunchKey}
	velocity.Unused = len(m.Legs) > 0 || m.Orbit != nil || m.needsMass()

	return motionSection.Of([]field.Field{
		velocity,
		{
			Key:   "legs",
			Label: "Journey",
			Value: field.ListOf(&m.Legs, Leg{Duration: -1, ProperDuration: -1}, (*Leg).fields,
				field.Preset{Name: "Steady", YAML: "{duration: 2, velocity: [0.6c, 0, 0]}"},
				field.Preset{Name: "Accelerate", YAML: "{proper_duration: 2, acceleration: [2, 0, 0]}"},
				field.Preset{Name: "Wait", YAML: "{wait: true}"}),
			Excludes: []string{"velocity", "orbit", "fall"},
			Doc:      "A journey in stages, or legs, begun at world time 0 from rest.",
		},
		{
			Key:    "loop",
			Label:  "Repeats journey",
			Unused: len(m.Legs) == 0,
			Value:  field.Flag{To: &m.Loop},
			Doc:    "Starts the legs again after the last, from where and how it then moves.",
		},
		{
			Key:      "orbit",
			Value:    field.OptionalOf(&m.Orbit, Orbit{Axis: Vec3{Y: 1}, Speed: 0.5}, (*Orbit).fields, m.orbitStarter),
			Excludes: []string{"velocity", "legs", "fall"},
			Doc:      "A circle through its position, for all time.",
		},
		{
			Key:      "fall",
			Label:    "Falls freely",
			Value:    field.Flag{To: &m.Fall},
			Excludes: []string{"legs", "orbit"},
			Doc:      "Near a black hole or a planet, lets it go from rest at world time 0.",
		},
		{
			Key:   "on",
			Label: "Rides on",
			Value: field.Text{To: &m.On, Use: field.Reference},
			Doc: "A carrier to ride. Position and motion are then in the carrier's rest frame, along its axes. " +
				"With no motion of its own, it goes round with the carrier's spin.",
		},
	})
}

// orbitStarter is a small level circle through the object's position.
func (m *Motion) orbitStarter() string {
	const radius = 3
	centre := m.Position.Add(Vec3{X: -radius})
	return fmt.Sprintf("{center: %s, speed: 0.5c}", quantity.Length.FormatVector(centre))
}

func (l *Leg) fields() []field.Field {
	notIfSteady := []string{"proper_duration", "acceleration", "wait"}
	notIfAccelerating := []string{"duration", "velocity", "wait"}
	return []field.Field{
		{
			Key:      "duration",
			Label:    "Lasts",
			Value:    field.Number{To: &l.Duration, Dimension: quantity.Time, Range: field.SpanOrForever},
			Frame:    field.WorldFrame,
			Excludes: notIfSteady,
			Doc:      "How long it keeps the velocity.",
		},
		{
			Key:      "velocity",
			Value:    field.Vector{To: &l.Velocity, Dimension: quantity.Speed},
			Frame:    field.WorldFrame,
			Excludes: notIfSteady,
			Doc:      "The velocity that it jumps to.",
		},
		{
			Key:      "proper_duration",
			Label:    "Lasts, own time",
			Value:    field.Number{To: &l.ProperDuration, Dimension: quantity.Time, Range: field.SpanOrForever},
			Frame:    field.OwnClock,
			Excludes: notIfAccelerating,
			Doc:      "How long it accelerates.",
		},
		{
			Key:      "acceleration",
			Value:    field.Vector{To: &l.Acceleration, Dimension: quantity.Acceleration},
			Frame:    field.RestFrame,
			Excludes: notIfAccelerating,
			Doc:      "The proper acceleration that it holds.",
		},
		{
			Key:      "wait",
			Label:    "Waits for signal",
			Value:    field.Flag{To: &l.Wait},
			Excludes: []string{"duration", "velocity", "proper_duration", "acceleration"},
			Doc:      "Coasts until a wire's signal arrives.",
		},
	}
}

func (o *Orbit) fields() []field.Field {
	eitherWay := field.Range{Min: -1, Max: 1, ExcludesMax: true}
	return []field.Field{
		{
			Key:   "center",
			Label: "Centre",
			Value: field.Vector{To: &o.Center, Dimension: quantity.Length},
			Frame: field.WorldFrame,
			Doc:   "The circle's centre. For a centre that moves, let the object ride on that.",
		},
		{
			Key:   "axis",
			Label: "Goes round",
			Value: field.Vector{To: &o.Axis, Dimension: quantity.Pure, Use: field.Direction},
			Frame: field.WorldFrame,
			Doc:   "It goes round right-handed about this.",
		},
		{
			Key:   "speed",
			Value: field.Number{To: &o.Speed, Dimension: quantity.Speed, Range: eitherWay},
			Frame: field.WorldFrame,
			Doc:   "Its speed along the circle.",
		},
		{
			Key:   "turn",
			Label: "Faces centre",
			Value: field.Flag{To: &o.Turn},
			Doc:   "Keeps the same side towards the centre.",
		},
	}
}

func (m *Motion) check(c *checker) {
	for i, leg := range m.Legs {
		if leg.Duration < 0 && leg.ProperDuration < 0 && !leg.Wait {
			c.fault([]any{"legs", i},
				"a leg needs a duration at its velocity, or a proper duration at its acceleration, or else to wait")
		}
	}
	takesTime := func(leg Leg) bool { return leg.Duration > 0 || leg.ProperDuration > 0 || leg.Wait }
	if m.Loop && !slices.ContainsFunc(m.Legs, takesTime) {
		c.faultAt("loop", "there is nothing to loop: add legs that take some time")
	}
	if m.Orbit != nil {
		m.checkOrbit(c)
	}
}

// orbitPlaneTolerance is how far off its orbit's plane a position may be, in radii. It lets a tilted orbit be typed
// with a few digits.
const orbitPlaneTolerance = 1e-6

func (m *Motion) checkOrbit(c *checker) {
	fromCentre := m.Position.Sub(m.Orbit.Center)
	offPlane := math.Abs(fromCentre.Dot(m.Orbit.Axis.Unit()))
	switch {
	case offPlane > orbitPlaneTolerance*fromCentre.Len():
		c.faultAt("orbit",
			"position is %.6g m off the orbit's plane: move it or the center, or turn the axis", offPlane)
	case fromCentre.IsZero():
		c.faultAt("orbit", "position is at the orbit's center: move one of them to give the circle a radius")
	}
}

// HasOwnMotion tells whether it has a velocity, even one of 0, or a momentum, legs or an orbit.
func (m *Motion) HasOwnMotion() bool {
	return m.HasVelocity || !m.Velocity.IsZero() || m.needsMass() || len(m.Legs) > 0 || m.Orbit != nil
}

// needsMass tells whether its velocity is given by a momentum or an energy.
func (m *Motion) needsMass() bool { return !m.Momentum.IsZero() || m.Launch != nil }

// isCurved tells whether it orbits or accelerates.
func (m *Motion) isCurved() bool {
	return m.Orbit != nil || slices.ContainsFunc(m.Legs, func(leg Leg) bool { return !leg.Acceleration.IsZero() })
}

// Waits tells whether a leg waits for a signal.
func (m *Motion) Waits() bool {
	return slices.ContainsFunc(m.Legs, func(leg Leg) bool { return leg.Wait })
}

// movesAs tells whether two motions are written alike, and so keep their centres together.
func (m *Motion) movesAs(other *Motion) bool {
	return m.Position == other.Position && m.Velocity == other.Velocity && m.Momentum == other.Momentum &&
		slices.Equal(m.Legs, other.Legs) && m.Loop == other.Loop && areAlike(m.Launch, other.Launch) &&
		areAlike(m.Orbit, other.Orbit) && m.Fall == other.Fall && m.On == other.On
}

// areAlike compares two groups, either of which may be nil.
func areAlike[Group comparable](a, b *Group) bool {
	return a == b || (a != nil && b != nil && *a == *b)
}

func (m *Motion) orbitRadius() float64 { return m.Position.Sub(m.Orbit.Center).Len() }

// Period is the least time in seconds after which the motion starts over or has gone round; infinite if it never does.
func (m *Motion) Period(c float64) float64 {
	if m.Orbit != nil {
		return 2 * math.Pi * m.orbitRadius() / math.Abs(m.Orbit.Speed*c)
	}
	if !m.Loop || m.Waits() {
		return inf
	}

	period := 0.0
	for _, leg := range m.Legs {
		period += max(leg.Duration, leg.ProperDuration)
	}
	return period
}

// MaxRounds is how many legs of a loop, or rounds of an orbit, a run may go through where each has a cost.
const MaxRounds = spacetime.MaxLoopingLegs

// longestRun is the time in seconds by which the motion may reach MaxRounds.
func (m *Motion) longestRun(c float64) float64 {
	return MaxRounds * m.Period(c) / float64(max(len(m.Legs), 1))
}

// RoundsBy is at most how many legs of its loop, or rounds of its orbit, the motion goes through in some seconds.
func (m *Motion) RoundsBy(seconds, c float64) float64 { return MaxRounds * seconds / m.longestRun(c) }

// CheckRounds refuses a run of so many seconds if the object would go round too often in it.
func (p *Placed) CheckRounds(seconds, c float64) error {
	if seconds > p.longestRun(c) {
		return fmt.Errorf(
			"%q would go through more than %d legs or rounds by %.6g s: make them longer, or the run shorter",
			p.ID, MaxRounds, seconds)
	}
	return nil
}

// worldline is the motion in flat spacetime, in the frame in which it is given.
func (m *Motion) worldline(c float64) *spacetime.Worldline {
	switch {
	case m.Orbit != nil:
		return spacetime.Orbit(m.Position, m.Orbit.Center, m.Orbit.Axis, m.Orbit.Speed)
	case len(m.Legs) > 0:
		return m.journey(c).From(m.Position)
	}
	return spacetime.Inertial(m.initialState())
}

// UnboundedLoop is the worldline of looping legs in flat spacetime, which goes on past MaxRounds of them.
func (m *Motion) UnboundedLoop(c float64) *spacetime.Worldline {
	journey := m.journey(c)
	journey.Unbounded = true
	return journey.From(m.Position)
}

// initialState is that at time 0 of a motion that has no legs or orbit.
func (m *Motion) initialState() spacetime.State {
	return spacetime.State{Event: spacetime.Vec4{S: m.Position}, U: spacetime.Moving(m.Velocity)}
}

// journey is the legs in the simulation's units, in which times are in metres.
func (m *Motion) journey(c float64) spacetime.Journey {
	journey := spacetime.Journey{Loop: m.Loop}
	for _, leg := range m.Legs {
		journey.Legs = append(journey.Legs, leg.inMetres(c))
	}
	return journey
}

func (l *Leg) inMetres(c float64) spacetime.Leg {
	switch {
	case l.Wait:
		return spacetime.Leg{Kind: spacetime.Wait}
	case l.ProperDuration >= 0:
		acceleration := l.Acceleration.Scale(1 / (c * c))
		return spacetime.Leg{Kind: spacetime.Burn, Span: l.ProperDuration * c, Vector: acceleration}
	}
	return spacetime.Leg{Kind: spacetime.Cruise, Span: l.Duration * c, Vector: l.Velocity}
}

// orbitSpin is the spin, in radians per metre of proper time, that keeps one side towards the orbit's centre.
func (m *Motion) orbitSpin() Vec3 {
	if m.Orbit == nil || !m.Orbit.Turn {
		return Vec3{}
	}
	gamma := spacetime.Moving(Vec3{X: m.Orbit.Speed}).T
	return m.Orbit.Axis.Unit().Scale(gamma * m.Orbit.Speed / m.orbitRadius())
}
