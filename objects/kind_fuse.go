package objects

import (
	"math"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// A Fuse burns by its own clock, and then explodes. Its body is the flame, which is there only while it burns.
type Fuse struct {
	Placed
	Lit      bool
	Delay    float64 // s
	Blast    float64 // m
	Destroys []string
}

// A PlacedFuse is a fuse with its body in a run.
type PlacedFuse struct {
	Body sim.Ref
	*Fuse
}

// The statuses of a fuse. A Shutter is there only at 0, which must therefore be the burning.
const (
	fuseBurning = iota
	fuseUnlit
	fuseOut
	fuseExploded
)

// The inputs of a fuse.
const (
	lightsFuse = iota
	putsOutFuse
)

type fuseState struct {
	countdownState
	sparks int // how many it has thrown
}

var fuseKind = &Kind{
	Name: "fuse",
	Doc: "A signal lights it. It burns by its own clock, throwing sparks, and then explodes and fires. " +
		"A wire with the input stop puts it out.",
	Icon:    "M10 9a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM14 10l3-4M17 2v2M21 6h-2M20 3l-1 1",
	Starter: "delay: 3\nlit: true",
	New: func() Object {
		flame := placedAs("sphere", cube(0.06), 0xff8a1e)
		flame.Material.IR, flame.Material.UV, flame.Material.Unlit = 1, 1, true
		return &Fuse{Placed: flame, Blast: 4}
	},
	Bodiless:    true,
	StatusNames: []string{"burning", "unlit", "out", "exploded"},
	flatOnly:    true,
	canName:     func(key string, other Object) bool { return key != "destroys" || canBeDestroyed(other) },
	Incidental:  true,
	Ticks:       true,
	LentKeys:    []string{"delay"},
	firingSound: Explosion,
}

func (*Fuse) Kind() *Kind { return fuseKind }

func (f *Fuse) Fields() []field.Field {
	return f.fieldsWithoutMass([]field.Field{
		{
			Key:   "delay",
			Label: "Burns for",
			First: true,
			Value: field.Number{To: &f.Delay, Dimension: quantity.Time, Range: field.NotNegative},
			Frame: field.OwnClock,
			Doc:   "From the signal to the explosion.",
		},
		{
			Key:   "lit",
			Label: "Burns from the start",
			First: true,
			Value: field.Flag{To: &f.Lit},
			Doc:   "It is lit when its clock reads 0, with no signal.",
		},
		{
			Key:   "blast",
			First: true,
			Value: field.Number{To: &f.Blast, Dimension: quantity.Length, Range: field.NotNegative},
			Frame: field.RestFrame,
			Doc:   "How far the sparks of the explosion fly. They are in its material, and touch nothing.",
		},
		{
			Key:   "destroys",
			First: true,
			Value: field.Names{To: &f.Destroys},
			Doc:   "Props, movers, receivers and switches that end when the explosion's light reaches them.",
		},
	})
}

func (f *Fuse) check(c *checker) {
	f.Placed.check(c)
	for _, id := range f.Destroys {
		if other := c.find("destroys", id); other != nil && !canBeDestroyed(other) {
			c.faultAt("destroys", "the %s %q cannot be destroyed: name a prop, mover, receiver or switch with no mass",
				other.Kind().Name, id)
		}
	}
}

func canBeDestroyed(o Object) bool {
	return o.Base().Mass == 0 && o.Kind().destructible
}

func (*Fuse) checkInput(c *checker, name string) {
	if name != "" && name != stopInputName {
		c.faultAt("input", "a fuse has no input %q: write %s to put it out, or nothing to light it",
			name, stopInputName)
	}
}

func (*Fuse) sends() bool { return true }

func (f *Fuse) start(a Actor) {
	a.Own().Traits |= sim.Shutter
	a.Own().InitialStatus = fuseUnlit
	a.Fuses = append(a.Fuses, PlacedFuse{Body: a.Self, Fuse: f})
	for _, id := range f.Destroys {
		a.Body(a.Ref(id)).Traits |= sim.Shutter // so that pictures do not count on it to stay
	}
	stateOf[fuseState](a) // made here, so that countdown only reads
	if f.Lit {
		a.atClock(0, func(a Actor, at spacetime.State) { f.react(a, lightsFuse, at) })
	}
}

func (*Fuse) connect(_ Actor, w *Wire) (input int) {
	if w.Input == stopInputName {
		return putsOutFuse
	}
	return lightsFuse
}

// react lights it only once, and never after it has been put out.
func (f *Fuse) react(a Actor, input int, at spacetime.State) {
	state, status := stateOf[fuseState](a), a.Own().StatusNow()
	switch {
	case input == putsOutFuse && (status == fuseUnlit || status == fuseBurning):
		state.stop(at.Tau)
		a.setStatus(fuseOut, at)
	case input == lightsFuse && status == fuseUnlit:
		state.due = at.Tau + a.metres(f.Delay)
		a.setStatus(fuseBurning, at)
		a.atClock(state.due, f.explode)
		f.sputter(a, at)
	}
}

func (f *Fuse) countdown(a Actor, tau float64) (left float64, running bool) {
	return stateOf[fuseState](a).left(tau, a.metres(f.Delay))
}

// sputter throws a spark, and goes on to do so at a steady rate of the fuse's own clock.
func (f *Fuse) sputter(a Actor, at spacetime.State) {
	const (
		sparksPerSecond = 16
		mostSparks      = 400 // a long fuse throws them less often
		sparkSeconds    = 0.4
		sparkSize       = 0.3 // this and the next are in sizes of the flame
		sparkReach      = 9
		fastest         = 0.3 // over c
	)
	state := stateOf[fuseState](a)
	if a.Own().StatusNow() != fuseBurning || f.Delay == 0 {
		return
	}

	size := f.Size.X
	upwards := scattered(state.sparks).Add(Vec3{Y: 0.8}).Unit()
	speed := min(sparkReach*size/a.metres(sparkSeconds), fastest)
	if !a.RidesOn(a.Self, PlayerRef) { // they would fly into the player's eye, whose display shows the fuse instead
		f.throwSpark(a, at, spark{betaRest: upwards.Scale(speed), size: sparkSize * size, reach: sparkReach * size})
	}

	if next := at.Tau + a.metres(max(1.0/sparksPerSecond, f.Delay/mostSparks)); next > at.Tau && next < state.due {
		a.atClock(next, f.sputter)
	}
}

func (f *Fuse) explode(a Actor, at spacetime.State) {
	if a.Own().StatusNow() != fuseBurning {
		return
	}
	a.setStatus(fuseExploded, at)
	a.fire(at)

	if f.Blast > 0 {
		f.throwBlast(a, at)
	}
	for _, id := range f.Destroys {
		a.actor(a.Sim, a.Ref(id)).whenLightArrives(at.Event, func(a Actor, at spacetime.State) {
			if a.Own().Exists(at.Event.T) {
				a.End(a.Self, at.Event.T)
			}
		})
	}
}

// throwBlast throws sparks in all directions: large slow ones that stay near as a fireball, and small fast ones.
func (f *Fuse) throwBlast(a Actor, at spacetime.State) {
	const (
		sparks            = 90
		slowest, fastest  = 0.08, 0.4  // over c
		largest, smallest = 0.13, 0.02 // this and the next are shares of the blast
		shortestReach     = 0.3
	)
	for i := range sparks {
		share := float64(i) / (sparks - 1)
		f.throwSpark(a, at, spark{
			betaRest: scattered(i).Scale(slowest + share*(fastest-slowest)),
			size:     f.Blast * (largest + share*(smallest-largest)),
			reach:    f.Blast * (shortestReach + share*(1-shortestReach)),
		})
	}
}

// A spark is a glowing ball that flies for some metres of its fuse's rest frame.
type spark struct {
	betaRest    Vec3
	size, reach float64
}

// throwSpark makes a body that meets nothing and has no events, so that it changes only pictures.
func (f *Fuse) throwSpark(a Actor, at spacetime.State, s spark) {
	// Sparks take turns, each three times as bright as the last, so that some still show if they recede.
	const brightnesses = 4
	if a.Undrawn {
		return
	}
	state := stateOf[fuseState](a)
	state.sparks++

	uRest := spacetime.Moving(s.betaRest)
	light := a.Own().Material.Light.Times(math.Pow(3, float64(state.sparks%brightnesses)))
	thrown := a.Add(sim.Body{
		ID:              sim.OffspringID(f.ID, state.sparks),
		Path:            at.Launch(uRest),
		Form:            sphereOfRadius(s.size / 2),
		Material:        &surface.Material{Light: light, Unlit: true},
		Sender:          a.Self,
		Born:            at.Event.T,
		BornUnscheduled: true,
		Lifetime:        s.reach / uRest.S.Len(),
		Decays:          true,
	})
	a.AtClock(thrown, a.Body(thrown).Lifetime, func(s *sim.Sim, at spacetime.State) { s.End(thrown, at.Event.T) })
}

// SeenExplosion is the event of a fuse's explosion, if its light has reached another event.
func SeenExplosion(b *sim.Body, eye spacetime.Vec4) (explosion spacetime.Vec4, isSeen bool) {
	seen := b.ChangesBefore(eye)
	if b.StatusAfter(seen) != fuseExploded {
		return explosion, false
	}
	return b.Changes[seen-1].At, true
}

// IsSpark tells whether a body is one that a fuse has thrown, which is there only to be seen.
func (st *Stage) IsSpark(b *sim.Body) bool {
	_, isOfFuse := st.Object(b.Sender).(*Fuse)
	return isOfFuse
}

// scattered is the nth of a sequence of unit vectors, of which any stretch covers the sphere evenly.
func scattered(n int) Vec3 {
	const plastic = 1.324717957244746 // its powers spread points in a square, as the golden ratio does on a line

	_, height := math.Modf(0.5 + float64(n)/plastic)
	y := 2*height - 1
	sin, cos := math.Sincos(2 * math.Pi * float64(n) / (plastic * plastic))
	across := math.Sqrt(1 - y*y)
	return Vec3{X: across * cos, Y: y, Z: across * sin}
}
