package objects

import (
	"fmt"
	"math"
	"slices"

	"slowlight/objects/field"
	"slowlight/runtime/physics/spacetime"
)

// Motion fixes the worldline of an object's centre. With On it is given in the carrier's rest frame.
type Motion struct {
	Position   Vec3
	Velocity   Vec3 // over c
	Legs       []Leg
	Loop, Fall bool
	Orbit      *Orbit
	On         string
}

// A Leg is one stage of a journey. A duration that is not set is negative.
type Leg struct {
	Duration, ProperDuration float64
	Velocity, Acceleration   Vec3
	Wait                     bool
}

// An Orbit is a circle through the object's position.
type Orbit struct {
	Center, Axis Vec3
	Speed        float64 // over c
	Turn         bool
}

func (m *Motion) positionField(doc string) Field {
	return Field{Key: "position", Value: Vector{&m.Position, Length, AnyVector}, Frame: World, Doc: doc}
}

func (m *Motion) fields() []Field {
	return section("Motion",
		Field{Key: "velocity", Value: Vector{&m.Velocity, Speed, AnyVector}, Frame: World, Excludes: []string{"legs", "orbit"},
			Doc: "A constant velocity, for all time. Movers that share one keep their clocks in step in the world frame, not in their own."},
		Field{Key: "legs", Excludes: []string{"velocity", "orbit", "mass", "fall"}, Doc: "A journey in stages, begun at world time 0 from rest.",
			Value: field.ListOf(&m.Legs, Leg{Duration: -1, ProperDuration: -1}, (*Leg).fields,
				field.Preset{"Steady", "{duration: 2, velocity: [0.6c, 0, 0]}"},
				field.Preset{"Accelerate", "{proper_duration: 2, acceleration: [2, 0, 0]}"},
				field.Preset{"Wait", "{wait: true}"})},
		Field{Key: "loop", Value: Flag{&m.Loop}, Doc: "Starts the legs again after the last, from where and how it then moves."},
		Field{Key: "orbit", Value: field.OptionalOf(&m.Orbit, Orbit{Axis: Vec3{Y: 1}, Speed: 0.5}, (*Orbit).fields, m.orbitStarter),
			Excludes: []string{"velocity", "legs", "mass", "fall"}, Doc: "A circle through its position, for all time."},
		Field{Key: "fall", Value: Flag{&m.Fall}, Excludes: []string{"legs", "orbit"}, Doc: "Near a black hole, lets it go from rest at world time 0."},
		Field{Key: "on", Value: Text{&m.On, Reference}, Excludes: []string{"mass"}, Doc: "A carrier to ride. Position and motion are then in the carrier's rest frame."},
	)
}

func (m *Motion) orbitStarter() string {
	return fmt.Sprintf("{center: %s, speed: 0.5c}", Length.Vector(m.Position.Add(Vec3{X: -3})))
}

func (l *Leg) fields() []Field {
	steady, burn := []string{"proper_duration", "acceleration", "wait"}, []string{"duration", "velocity", "wait"}
	return []Field{
		{Key: "duration", Value: Number{&l.Duration, Time, lasting}, Frame: World, Excludes: steady, Doc: "How long it keeps the velocity."},
		{Key: "velocity", Value: Vector{&l.Velocity, Speed, AnyVector}, Frame: World, Excludes: steady, Doc: "The velocity that it jumps to."},
		{Key: "proper_duration", Value: Number{&l.ProperDuration, Time, lasting}, Frame: Clock, Excludes: burn, Doc: "How long it accelerates."},
		{Key: "acceleration", Value: Vector{&l.Acceleration, Acceleration, AnyVector}, Frame: Rest, Excludes: burn, Doc: "The proper acceleration that it holds."},
		{Key: "wait", Value: Flag{&l.Wait}, Excludes: []string{"duration", "velocity", "proper_duration", "acceleration"}, Doc: "Coasts until a wire's signal arrives."},
	}
}

func (o *Orbit) fields() []Field {
	return []Field{
		{Key: "center", Value: Vector{&o.Center, Length, AnyVector}, Frame: World, Doc: "The circle's centre. For one that moves, ride it with on."},
		{Key: "axis", Value: Vector{&o.Axis, Pure, Direction}, Frame: World, Doc: "It goes round right-handed about this."},
		{Key: "speed", Value: Number{&o.Speed, Speed, Range{Min: -1, Max: 1, Below: true}}, Frame: World, Doc: "Its speed along the circle."},
		{Key: "turn", Value: Flag{&o.Turn}, Doc: "Keeps the same side towards the centre."},
	}
}

func (m *Motion) check(c *checker) {
	timed := false
	for i, leg := range m.Legs {
		if leg.Duration < 0 && leg.ProperDuration < 0 && !leg.Wait {
			c.fault([]any{"legs", i}, "a leg needs duration with velocity, or proper_duration with acceleration, or wait: true")
		}
		timed = timed || leg.Duration > 0 || leg.ProperDuration > 0 || leg.Wait
	}
	if m.Loop && !timed {
		c.at("loop", "there is nothing to loop: add legs that take some time")
	}
	if m.Orbit != nil {
		out := m.Position.Sub(m.Orbit.Center)
		if off := out.Dot(m.Orbit.Axis.Unit()); math.Abs(off) > 1e-6*out.Len() {
			c.at("orbit", "position is %.6g m off the orbit's plane: move it or the center, or turn the axis", math.Abs(off))
		} else if out.IsZero() {
			c.at("orbit", "position is at the orbit's center: move one of them to give the circle a radius")
		}
	}
}

func (m *Motion) bends() bool {
	return m.Orbit != nil || slices.ContainsFunc(m.Legs, func(leg Leg) bool { return !leg.Acceleration.IsZero() })
}

// Waits tells whether a leg waits for a signal.
func (m *Motion) Waits() bool {
	for _, leg := range m.Legs {
		if leg.Wait {
			return true
		}
	}
	return false
}

func (m *Motion) journey(c float64) spacetime.Journey {
	j := spacetime.Journey{Loop: m.Loop}
	for _, leg := range m.Legs {
		next := spacetime.Leg{Kind: spacetime.Cruise, Span: leg.Duration * c, Vector: leg.Velocity}
		if leg.Wait {
			next = spacetime.Leg{Kind: spacetime.Wait}
		} else if leg.ProperDuration >= 0 {
			next = spacetime.Leg{Kind: spacetime.Burn, Span: leg.ProperDuration * c, Vector: leg.Acceleration.Scale(1 / (c * c))}
		}
		j.Legs = append(j.Legs, next)
	}
	return j
}

// maxRounds is how often an orbit or a loop of legs may go round, where each round has a cost.
const maxRounds = 1e6

func (m *Motion) longestRun(c float64) float64 {
	return maxRounds * m.Period(c) / float64(max(len(m.Legs), 1))
}

// Lasts refuses a run of so many seconds if the object would go round too often in it.
func (p *Placed) Lasts(seconds, c float64) error {
	if seconds > p.longestRun(c) {
		return fmt.Errorf("%q would go through more than %.0f legs or rounds by %.6g s: make them longer, or the run shorter", p.ID, maxRounds, seconds)
	}
	return nil
}

// Period is the least time in seconds after which the motion starts over or has gone round; infinite if it never does.
func (m *Motion) Period(c float64) float64 {
	if m.Orbit != nil {
		return 2 * math.Pi * m.Position.Sub(m.Orbit.Center).Len() / math.Abs(m.Orbit.Speed*c)
	}
	if !m.Loop || m.Waits() {
		return inf
	}
	sum := 0.0
	for _, leg := range m.Legs {
		sum += max(leg.Duration, leg.ProperDuration)
	}
	return sum
}

// worldline is the motion in the frame in which it is given.
func (m *Motion) worldline(c float64) *spacetime.Worldline {
	switch {
	case m.Orbit != nil:
		return spacetime.Orbit(m.Position, m.Orbit.Center, m.Orbit.Axis, m.Orbit.Speed)
	case len(m.Legs) > 0:
		return m.journey(c).From(m.Position)
	}
	return spacetime.Inertial(spacetime.State{Event: spacetime.Vec4{S: m.Position}, U: spacetime.Moving(m.Velocity)})
}

// turning is the spin, in radians per metre of proper time, that keeps one side towards the orbit's centre.
func (m *Motion) turning() Vec3 {
	if m.Orbit == nil || !m.Orbit.Turn {
		return Vec3{}
	}
	gamma := spacetime.Moving(Vec3{X: m.Orbit.Speed}).T
	return m.Orbit.Axis.Unit().Scale(gamma * m.Orbit.Speed / m.Position.Sub(m.Orbit.Center).Len())
}

// signature is the same for two motions that keep their centres together.
func (m *Motion) signature() string {
	return fmt.Sprint(m.Position.Add(Vec3{}), m.Velocity.Add(Vec3{}), m.Legs, m.Loop, m.Fall, m.Orbit, m.On)
}
