package objects

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Sender sends bodies by its own clock, or when a wire's signal reaches it.
type Sender struct {
	Placed
	Schedule
	SpeedRest          float64
	DirectionRest      Vec3
	Target             string
	Body               Appearance
	Lifetime, MeanLife float64
}

var senderKind = &Kind{
	Name: "sender", Doc: "Sends out bodies. Their speed adds to its own as relativity says.",
	Icon: "M3 8h7v8H3zM10 12h11M17 8l4 4-4 4",
	Starter: "speed: 0.5c\ndirection: [1, 0, 0]\nevery: 0.4\nstart: -10\n" +
		`material: {color: "#3d8bfd", ir: 0.5, uv: 0.4}` + "\n" + `body: {size: 0.5, material: {color: "#fff3c4", ir: 0.4, uv: 1}}`,
	onAdd: aimAtOnlyReceiver,
	New: func() Object {
		return &Sender{
			Placed: Placed{Appearance: looks("box", 1, 1, 1, 0x3d8bfd)}, Schedule: Schedule{Count: inf},
			SpeedRest: 0.5, DirectionRest: Vec3{X: 1}, Body: looks("sphere", 0.3, 0.3, 0.3, 0xffd23f), Lifetime: inf,
		}
	},
}

func (*Sender) Kind() *Kind { return senderKind }

func (s *Sender) Fields() []Field {
	body := func() []Field { return append(s.Body.shapeFields(), s.Body.materialField()) }
	return s.Placed.fields(slices.Concat([]Field{
		{Key: "speed", Value: Number{&s.SpeedRest, Speed, belowC}, Frame: Rest, Doc: "How fast its bodies leave."},
		{Key: "direction", Value: Vector{&s.DirectionRest, Pure, Direction}, Frame: Rest, Excludes: []string{"target"}, Doc: "Which way they leave."},
		{Key: "target", Value: Text{&s.Target, Reference}, Excludes: []string{"direction"}, Doc: "Aims each body to meet this object, if it keeps the velocity at which it is seen."},
	}, s.Schedule.fields(), section("Bodies",
		Field{Key: "lifetime", Value: Number{&s.Lifetime, Time, lasting}, Frame: Clock, Excludes: []string{"mean_life"}, Doc: "Each body decays at this age."},
		Field{Key: "mean_life", Value: Number{&s.MeanLife, Time, positive}, Frame: Clock, Excludes: []string{"lifetime"}, Doc: "Each body decays at random, at this age on average."},
		Field{Key: "body", Value: Group(body), Doc: "What its bodies look like."},
	))...)
}

func (s *Sender) check(c *checker) {
	s.Placed.check(c)
	s.Schedule.check(c)
	s.Body.check(c, "body")
	if c.find("target", s.Target) == Object(s) {
		c.at("target", "a sender cannot aim at itself: name another object")
	}
}

func (*Sender) sends() bool { return true }

func (s *Sender) start(a Actor) {
	s.Placed.start(a)
	form, material := s.Body.body(a.Stage, s.Entry, "body")
	a.Own().SentTemplate = &sim.Body{
		Form: form, Material: material,
		Traits: sim.Sent | sim.Solid | sim.Opaque, Maker: a.Self,
	}
	s.Schedule.start(a, s.send)
}

func (s *Sender) react(a Actor, _ int, at spacetime.State) { s.send(a, at) }

func (s *Sender) send(a Actor, at spacetime.State) { s.shoot(a, at, s.aim(a, at)) }

func (s *Sender) shoot(a Actor, at spacetime.State, aim Vec3) {
	serial := s.serial(a)
	u := at.U.WorldFromRest(spacetime.Moving(aim.Scale(s.SpeedRest)))
	body := *a.Own().SentTemplate
	body.ID, body.Born = s.ID+"/"+strconv.Itoa(serial), at.Event.T
	body.Path = a.Hole.Free(spacetime.State{Event: at.Event, U: u})
	a.Activate(sim.Sent | sim.Catches)
	sent := a.Add(body)
	a.RecordAtCentre(sim.Spawn, a.Self, sent, at)

	life := s.Lifetime
	if s.MeanLife > 0 { // from the body's name, so that no other object changes its fate
		name := fnv.New64a()
		name.Write([]byte(body.ID))
		life = s.MeanLife * rand.New(rand.NewPCG(name.Sum64(), uint64(a.Level.Seed))).ExpFloat64()
	}
	if life < inf {
		a.AtClock(sent, a.metres(life), func(s *sim.Sim, at spacetime.State) {
			s.End(sent, at.Event.T)
			s.RecordAtCentre(sim.Decay, sent, sim.Nobody, at)
		})
	}
}

// aim is a unit vector in the rest frame. A target that cannot be caught is aimed at where it is.
func (s *Sender) aim(a Actor, at spacetime.State) Vec3 {
	if s.Target != "" {
		seen := a.Body(a.Ref(s.Target)).Path.Seen(at.Event)
		then, beta := at.U.RestFromWorld(seen.Event.Sub(at.Event)), at.U.RestFromWorld(seen.U).Beta()
		now := then.S.Plus(-then.T, beta)
		flight, _ := spacetime.Pursuit(now, beta, s.SpeedRest)
		if towards := now.Plus(flight, beta).Unit(); !towards.IsZero() {
			return towards
		}
	}
	return a.Own().RestFromForm(s.DirectionRest.Unit(), at.Tau)
}

func (s *Sender) Aim() Aim { return Aim{DirectionRest: s.DirectionRest, Target: s.Target} }

func aimAtOnlyReceiver(level *Level, entry int, _ string) []Edit {
	receivers := firstOfEachEntry[*Receiver](level)
	if len(receivers) != 1 {
		return nil
	}
	return aimSender(entry, receivers[0].ID)
}

func aimSender(entry int, target string) []Edit {
	return []Edit{{Entry: entry, Key: "direction"}, {Entry: entry, Key: "target", Value: target, IsText: true}}
}
