package objects

import (
	"slices"
	"strings"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// A Sender sends bodies by its own clock, or when a wire's signal reaches it.
type Sender struct {
	Placed
	Schedule
	SpeedRest float64 // over c
	// KineticEnergy, in J, stands in place of SpeedRest unless it is negative.
	KineticEnergy float64
	DirectionRest Vec3
	Target        string // an id, to aim at in place of DirectionRest
	Body          Appearance
	BodyParticle  Particle
	BodyName      string // "" if its bodies go by their ids
	// Lifetime and MeanLife are in seconds of a body's own time. MeanLife counts if it is not 0.
	Lifetime, MeanLife float64
}

const senderName = "sender"

// defaultSendDirection is also the one that the starter writes.
var defaultSendDirection = Vec3{X: 1}

var senderKind = &Kind{
	Name: senderName,
	Doc:  "Sends out bodies. Their speed adds to its own as relativity says.",
	Icon: "M3 8h7v8H3zM10 12h11M17 8l4 4-4 4",
	Starter: `speed: 0.5c
direction: [1, 0, 0]
every: 0.4
start: -10
material: {color: "#3d8bfd", ir: 0.5, uv: 0.4}
body: {size: 0.5, material: {color: "#fff3c4", ir: 0.4, uv: 1}}`,
	New: func() Object {
		return &Sender{
			Placed:        placedAs("box", unitSize, 0x3d8bfd),
			Schedule:      newSchedule(),
			SpeedRest:     0.5,
			KineticEnergy: -1,
			DirectionRest: defaultSendDirection,
			Body:          newAppearance("sphere", cube(0.3), 0xffd23f),
			Lifetime:      inf,
		}
	},
	sendsBodies: true,
	onAdd:       aimAtOnlyReceiver,
}

func (*Sender) Kind() *Kind { return senderKind }

var bodiesSection = field.Section{Title: "Bodies", Folded: true}

func (s *Sender) Fields() []field.Field {
	return s.Placed.fields(slices.Concat(
		s.launchFields(),
		s.Schedule.fields(),
		bodiesSection.Of(s.bodyFields()),
	))
}

func (s *Sender) launchFields() []field.Field {
	return []field.Field{
		{
			Key:      "speed",
			Label:    "Launch speed",
			First:    true,
			Value:    field.Number{To: &s.SpeedRest, Dimension: quantity.Speed, Range: field.SlowerThanLight},
			Frame:    field.RestFrame,
			Excludes: []string{"kinetic_energy"},
			Doc:      "How fast its bodies leave.",
		},
		{
			Key:      "kinetic_energy",
			First:    true,
			Unused:   s.BodyParticle.Mass == 0,
			Value:    field.Number{To: &s.KineticEnergy, Dimension: quantity.Energy, Range: field.NotNegative},
			Frame:    field.RestFrame,
			Excludes: []string{"speed"},
			Doc:      "In place of the speed, for bodies with mass, as in 4.5 MeV.",
		},
		{
			Key:      "direction",
			Label:    "Aimed along",
			Unused:   s.Target != "",
			First:    true,
			Value:    field.Vector{To: &s.DirectionRest, Dimension: quantity.Pure, Use: field.Direction},
			Frame:    field.RestFrame,
			Excludes: []string{"target"},
			Doc:      "Which way they leave.",
		},
		{
			Key:      "target",
			Label:    "Aimed at",
			First:    true,
			Value:    field.Text{To: &s.Target, Use: field.Reference},
			Excludes: []string{"direction"},
			Doc:      "Aims each body to meet this object, if it keeps the velocity at which it is seen.",
		},
	}
}

func (s *Sender) bodyFields() []field.Field {
	body := func() []field.Field {
		particle := &s.BodyParticle
		mass := particle.massField("Each one's rest mass. Spheres then collide, but not with their fellows at first.")
		decay := particle.decayField(0)
		decay.Unused = particle.Mass == 0
		return append(s.Body.shapeFields(),
			s.Body.materialField(), mass, particle.chargeField(), decay, givenNameField(&s.BodyName))
	}
	return []field.Field{
		{
			Key:      "lifetime",
			Label:    "Each lasts",
			Value:    field.Number{To: &s.Lifetime, Dimension: quantity.Time, Range: field.SpanOrForever},
			Frame:    field.OwnClock,
			Excludes: []string{"mean_life"},
			Doc:      "Each body decays at this age.",
		},
		{
			Key:      "mean_life",
			Label:    "Mean lifetime",
			Value:    field.Number{To: &s.MeanLife, Dimension: quantity.Time, Range: field.Positive},
			Frame:    field.OwnClock,
			Excludes: []string{"lifetime"},
			Doc:      "Each body decays at random, at this age on average.",
		},
		{Key: "body", Label: "Each body", Value: field.Group(body), Doc: "What its bodies look like, and are made of."},
	}
}

func (s *Sender) check(c *checker) {
	s.Placed.check(c)
	s.Schedule.check(c)
	s.Body.check(c, "body")
	c.checkNamesAnother("target", s.Target, "a sender cannot aim at itself: name another object")

	const clash = "its products would have the names of the bodies that it sends: let it ride on what %s instead"
	if s.Decay != nil {
		c.faultAt(DecayKey, clash, "decays")
	}
	if s.Reaction != nil {
		c.faultAt("reaction", clash, "reacts")
	}
	s.BodyParticle.checkDecay(c, []any{"body"}, 0)
	if s.BodyParticle.Decay != nil && (s.Lifetime < inf || s.MeanLife > 0) {
		c.fault([]any{"body", DecayKey}, "the sender gives its bodies a lifetime too: remove one of them")
	}
	switch {
	case s.KineticEnergy < 0:
	case s.BodyParticle.Mass == 0:
		c.faultAt("kinetic_energy", "only a body with mass has one: give the body a mass")
	default:
		c.checkGamma("kinetic_energy", s.launchU(Vec3{X: 1}, c.level.C).T)
	}
}

// launchU is the four-velocity, in the sender's rest frame, of a body that leaves along a unit vector.
func (s *Sender) launchU(aimRest Vec3, c float64) spacetime.Vec4 {
	if s.KineticEnergy < 0 {
		return spacetime.Moving(aimRest.Scale(s.SpeedRest))
	}
	return Launch{KineticEnergy: s.KineticEnergy, Direction: aimRest}.u(s.BodyParticle.Mass, c)
}

// LaunchSpeed is that of its bodies, over c, in its rest frame. The speed of light c is in m/s.
func (s *Sender) LaunchSpeed(c float64) float64 {
	if s.KineticEnergy < 0 {
		return s.SpeedRest
	}
	return s.launchU(Vec3{X: 1}, c).Beta().X
}

func (s *Sender) checkNearHole(c *checker) {
	if s.Target != "" {
		c.refuseNearHole("target", "an aim", "give a direction")
	}
	if s.BodyParticle.Mass > 0 {
		c.refuseNearHole("body", "a body's own mass", leaveItOut)
	}
}

func (*Sender) sends() bool         { return true }
func (*Sender) answersAtOnce() bool { return true }
func (s *Sender) follows() []string { return []string{s.Target} }

func (s *Sender) Aim() Aim { return Aim{DirectionRest: s.DirectionRest, Target: s.Target} }

func (s *Sender) start(a Actor) {
	s.Placed.start(a)
	a.Own().SentTemplate = newSentTemplate(a, &s.BodyParticle, &s.Body, fieldPath{entry: s.Entry, keys: []any{"body"}})
	s.startAhead(a, s.notice(a), s.foresee)
}

func (*Sender) connect(a Actor, _ *Wire) (input int) {
	stateOf[senderState](a).wired = true
	return 0
}

func (s *Sender) react(a Actor, _ int, at spacetime.State) { s.sendUnscheduled(a, at) }

// isUnaimed tells whether it still has the name and the aim that the palette gave it.
func (s *Sender) isUnaimed() bool {
	return s.Target == "" && s.DirectionRest == defaultSendDirection && strings.HasPrefix(s.ID, senderName)
}

// aimAtOnlyReceiver makes a level's only receiver the target of a new sender, so that the pair does something at once.
func aimAtOnlyReceiver(level *Level, entry int, _ string) []Edit {
	receivers := firstOfEachEntry[*Receiver](level)
	if len(receivers) != 1 {
		return nil
	}
	return aimSender(entry, receivers[0].ID)
}

// aimSender gives a sender a target in place of its direction.
func aimSender(entry int, targetID string) []Edit {
	return []Edit{
		{Entry: entry, Key: "direction"},
		{Entry: entry, Key: "target", Value: targetID, IsText: true},
	}
}
