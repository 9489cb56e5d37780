package objects

import (
	"fmt"
	"math"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Particle is what a placed object, a sent body and a product all may have.
type Particle struct {
	Mass   float64 // kg; 0 for none
	Charge float64 // C
	Decay  *Decay
}

// MaxGamma bounds the Lorentz factor that a momentum or a kinetic energy may give. The fastest cosmic ray had 3e11.
const MaxGamma = 1e12

var (
	massSection   = field.Section{Title: "Mass", Folded: true}
	chargeSection = field.Section{Title: "Charge", Folded: true}

	massRange = field.Range{Min: quantity.LightestMass, Max: quantity.HeaviestMass}
	// drivenKeys are those of the fields that prescribe a motion, which no force can then change.
	drivenKeys = []string{"legs", "orbit", "on"}
)

func (p *Particle) massField(doc string) field.Field {
	return field.Field{
		Key:   "mass",
		Value: field.Number{To: &p.Mass, Dimension: quantity.Mass, Range: massRange},
		Doc:   doc,
	}
}

func (p *Particle) chargeField() field.Field {
	return field.Field{
		Key:   "charge",
		Value: field.Number{To: &p.Charge, Dimension: quantity.Charge, Range: field.AnyNumber},
		Doc:   "Its electric charge, as in -1 e. Decays, reactions and mergers keep the total.",
	}
}

func (p *Placed) massFields() []field.Field {
	mass := p.massField("Its rest mass, as in 2 kg or 938 MeV. Unless it has legs, an orbit or a carrier it is then " +
		"free: light with energy pushes it, and a sphere collides with other free spheres and with props.")
	mass.Excludes = []string{"carry"}

	needMass := []field.Field{
		{
			Key:      "momentum",
			First:    !p.Momentum.IsZero(), // in the velocity's place
			Value:    field.Vector{To: &p.Momentum, Dimension: quantity.Momentum},
			Frame:    field.WorldFrame,
			Excludes: append([]string{"velocity", LaunchKey}, drivenKeys...),
			Doc:      "In place of velocity, as in [500 MeV/c, 0, 0]. It is exact however near to c that is.",
		},
		p.launchField(),
		{
			Key:   "sticky",
			Label: "Sticks on impact",
			Value: field.Flag{To: &p.Sticky},
			Doc:   "Merges with a sphere that it hits.",
		},
		p.decayField(0),
		p.reactionField(),
		p.rocketField(),
	}
	for i := range needMass {
		needMass[i].Unused = p.Mass == 0
	}
	return append([]field.Field{mass}, needMass...)
}

// IsFreeMass tells whether it has mass, and no motion that is prescribed.
func (p *Placed) IsFreeMass() bool { return p.Mass > 0 && !p.isDriven() }

func (p *Placed) isDriven() bool { return len(p.Legs) > 0 || p.Orbit != nil || p.On != "" }

// isBall tells whether it collides.
func (p *Placed) isBall() bool { return p.IsFreeMass() && p.isRoundSphere() }

// LoseMass takes away its mass, and all that needs that.
func (p *Placed) LoseMass() {
	p.Mass, p.Momentum, p.Sticky = 0, Vec3{}, false
	p.Launch, p.Decay, p.Reaction, p.Rocket = nil, nil, nil, nil
}

func (p *Placed) checkMass(c *checker) {
	needsFreeMass := func(key, what string, isGiven, needsSphere bool) {
		switch {
		case !isGiven:
		case p.Mass == 0:
			c.faultAt(key, "only something with mass can %s: give it a mass", what)
		case p.isDriven():
			c.faultAt(key, "only something that moves freely can %s: take away its legs, orbit or carrier", what)
		case needsSphere && !p.isRoundSphere():
			c.faultAt(key, "only a round sphere can %s: choose that shape, and one number for its size", what)
		}
	}
	needsFreeMass("momentum", "have a momentum", !p.Momentum.IsZero(), false)
	needsFreeMass(LaunchKey, "have a kinetic energy", p.Launch != nil, false)
	needsFreeMass("sticky", "stick", p.Sticky, true)
	needsFreeMass("reaction", "react", p.Reaction != nil, true)
	needsFreeMass("rocket", "be a rocket", p.Rocket != nil, false)

	if p.Mass > 0 && !p.Momentum.IsZero() {
		c.checkGamma("momentum", p.StartingU(c.level.C).T)
	}
	if p.Mass > 0 && p.Launch != nil {
		c.checkGamma(LaunchKey, p.StartingU(c.level.C).T)
	}
	if p.Reaction != nil {
		p.Reaction.check(c, []any{"reaction"}, 0)
	}
	afterBurning := p.Particle
	if p.Rocket != nil && p.Mass > 0 && p.Rocket.check(c, p.Mass) {
		afterBurning.Mass -= p.Rocket.Fuel
	}
	afterBurning.checkDecay(c, nil, 0)
}

// checkGamma refuses a field that gives too great a Lorentz factor.
func (c *checker) checkGamma(key string, gamma float64) {
	if gamma > MaxGamma {
		c.faultAt(key, "with that mass γ would be %.6g, and it may be at most %g: check the units of both",
			gamma, MaxGamma)
	}
}

// StartingU is the four-velocity at world time 0 of something with no legs or orbit. The speed of light c is in m/s.
func (p *Placed) StartingU(c float64) spacetime.Vec4 {
	switch {
	case !p.needsMass() || p.Mass == 0:
		return spacetime.Moving(p.Velocity)
	case p.Launch != nil:
		return p.Launch.u(p.Mass, c)
	}
	return spacetime.WithCelerity(p.Momentum.Scale(1 / (p.Mass * c)))
}

// StartingBeta is the velocity of that, over c.
func (p *Placed) StartingBeta(c float64) Vec3 {
	if !p.needsMass() {
		return p.Velocity
	}
	return p.StartingU(c).Beta()
}

// worldline is the motion in flat spacetime, in the frame in which it is given.
func (p *Placed) worldline(c float64) *spacetime.Worldline {
	if !p.IsFreeMass() {
		return p.Motion.worldline(c)
	}
	start := spacetime.State{Event: spacetime.Vec4{S: p.Position}, U: p.StartingU(c)}
	if p.Rocket == nil {
		return spacetime.Inertial(start)
	}
	return spacetime.Launched(start, p.Rocket.inMetres(c).Thrust(&start, p.Mass))
}

// startMatter gives the object's body its mass and all that goes with that.
func (p *Placed) startMatter(a Actor) {
	if p.Particle == (Particle{}) {
		return
	}
	path := fieldPath{entry: p.Entry}
	b := a.Own()
	p.fill(a, b, &p.Appearance, p.IsFreeMass(), path)
	if p.Sticky {
		b.Traits |= sim.Sticky
	}
	if b.Matter == nil && (p.Reaction != nil || p.Rocket != nil) {
		b.Matter = new(sim.Matter)
	}
	if p.Reaction != nil {
		b.Matter.Reaction = new(p.Reaction.load(a, &p.Appearance, path.with("reaction")))
	}
	if p.Rocket != nil {
		b.Matter.Rocket = p.Rocket.inMetres(a.Level.C)
	}

	if p.Decay != nil {
		a.SetLifetime(b)
		b.Decays = !a.outlastsLoop(a.Self, b.Lifetime)
		a.AwaitDecay(a.Self)
	}
}

// fill gives the particle's mass, charge and decay to a body, or to the pattern of some, that has an appearance.
func (p *Particle) fill(a Actor, b *sim.Body, looks *Appearance, isFree bool, path fieldPath) {
	if p.Charge != 0 || p.Decay != nil {
		b.Matter = &sim.Matter{Charge: p.Charge}
	}
	if p.Decay != nil {
		b.Matter.Decay = p.Decay.load(a, looks, path.with("decay"))
	}
	if p.Mass == 0 {
		return
	}

	b.Masses = []sim.Mass{{From: -inf, Kg: p.Mass}}
	if isFree {
		b.Traits |= sim.Free | sim.Massive
	}
	if isFree && looks.isRoundSphere() {
		b.Traits |= sim.Ball | sim.Scatters
		a.noteBall(p.Charge)
	}
}

func sum(numbers []float64) (total float64) {
	for _, x := range numbers {
		total += x
	}
	return total
}

// describeCharge writes a charge in e if it is a particle's, and otherwise in coulombs.
func describeCharge(coulombs float64) string {
	const mostInE = 1000
	if inE := coulombs / quantity.ElementaryCharge; math.Abs(inE) <= mostInE {
		return fmt.Sprintf("%.6g e", inE)
	}
	return fmt.Sprintf("%.6g C", coulombs)
}

// describeMass writes a mass in kg, and in MeV too if it is a particle's. The speed of light c is in m/s.
func describeMass(kg, c float64) string {
	const mostInMeV = 1e7
	text := fmt.Sprintf("%.9g kg", kg)
	if inMeV := quantity.RestEnergyInMeV(kg, c); inMeV <= mostInMeV {
		text += fmt.Sprintf(" (%.9g MeV/c²)", inMeV)
	}
	return text
}
