package objects

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
)

// A Decay says when something comes apart, in seconds of its own clock, and into what.
type Decay struct {
	After    float64 // negative if it is not set
	MeanLife float64 // 0 if it is not set
	HalfLife float64 // likewise
	Breakup
}

// A Breakup is what a decay or a reaction makes.
type Breakup struct {
	Into          []Product
	DirectionRest Vec3 // zero for any
}

// A Product is one thing that a Breakup makes: a body, or with no mass a pulse of light.
type Product struct {
	Name       string // "" if it goes by its id
	IsNeutrino bool
	Particle
	Appearance
}

const (
	// MaxProducts is the most that one decay or reaction may have.
	MaxProducts = 16
	// MaxDecaysInChain is how many decays may lie one inside another. Uranium's series has 14.
	MaxDecaysInChain = 16

	// DecayKey names the one field that lies inside itself. What lists every field should go into it only once.
	DecayKey = "decay"
)

// decayField is for a particle that so many decays have led to.
func (p *Particle) decayField(decaysBefore int) field.Field {
	fields := func(d *Decay) []field.Field { return d.fields(decaysBefore) }
	starter := func() string {
		product := fmt.Sprintf("{mass: %s", quantity.Tidy(cmp.Or(p.Mass, 1)/3))
		if p.Charge == 0 {
			return fmt.Sprintf("{after: 2, into: [%s}, %[1]s}]}", product)
		}
		return fmt.Sprintf("{after: 2, into: [%s, charge: %s}, %[1]s}]}", product, quantity.Tidy(p.Charge))
	}
	return field.Field{
		Key:   DecayKey,
		Value: field.OptionalOf(&p.Decay, Decay{After: -1}, fields, starter),
		Doc:   "It ends by its own clock, and its products begin at its centre.",
	}
}

func (d *Decay) fields(decaysBefore int) []field.Field {
	meanLives := field.Range{Min: 1e-40, Max: inf} // a Z boson's is 3e-25 s

	return append([]field.Field{
		{
			Key:      "after",
			Label:    "At the age",
			Value:    field.Number{To: &d.After, Dimension: quantity.Time, Range: field.NotNegative},
			Frame:    field.OwnClock,
			Excludes: []string{"mean_life", "half_life"},
			Doc:      "It decays at this age.",
		},
		{
			Key:      "mean_life",
			Value:    field.Number{To: &d.MeanLife, Dimension: quantity.Time, Range: meanLives},
			Frame:    field.OwnClock,
			Excludes: []string{"after", "half_life"},
			Doc:      "It decays at random, at this age on average.",
		},
		{
			Key:      "half_life",
			Label:    "Half-life",
			Value:    field.Number{To: &d.HalfLife, Dimension: quantity.Time, Range: meanLives},
			Frame:    field.OwnClock,
			Excludes: []string{"after", "mean_life"},
			Doc:      "It decays at random, and by this age with an even chance.",
		},
	}, d.Breakup.fields(decaysBefore+1, "Which way the first of two products leaves, in the parent's frame.")...)
}

// meanLife is 0 unless it decays at random.
func (d *Decay) meanLife() float64 { return cmp.Or(d.MeanLife, d.HalfLife/math.Ln2) }

func (p *Placed) reactionField() field.Field {
	fields := func(b *Breakup) []field.Field {
		return b.fields(0, "Which way the first of two products leaves, in the pair's centre-of-momentum frame.")
	}
	starter := func() string { return "{into: [{mass: 0}, {mass: 0}]}" }
	return field.Field{
		Key:      "reaction",
		Value:    field.OptionalOf(&p.Reaction, Breakup{}, fields, starter),
		Excludes: drivenKeys,
		Doc: "When a sphere or a pulse hits it, the two become these products, if they have the invariant mass and " +
			"the charge for that. Otherwise the hit is an ordinary one.",
	}
}

// fields takes how many decays lead to the products, and the help of the direction.
func (b *Breakup) fields(decays int, aboutDirection string) []field.Field {
	productFields := func(p *Product) []field.Field { return p.fields(decays) }
	products := field.ListOf(&b.Into, newProduct(), productFields, productChoices...)
	products.Noun = "Product"

	return []field.Field{
		{
			Key:      "into",
			Label:    "Products",
			Value:    products,
			Required: true,
			Doc:      "Two or more products, which are named ID/1, ID/2, ….",
		},
		{
			Key:    "direction",
			Value:  field.Vector{To: &b.DirectionRest, Dimension: quantity.Pure, Use: field.Direction},
			Frame:  field.RestFrame,
			Unused: len(b.Into) > 2,
			Doc:    aboutDirection + " Without this, or with more, the seed draws them evenly from phase space.",
		},
	}
}

// newProduct has neither a size nor a colour, which its parent and its number then give it.
func newProduct() Product {
	looks := newAppearance("sphere", Vec3{}, 0)
	looks.Material.Light = Light{IR: thingIR, UV: thingUV}
	return Product{Appearance: looks}
}

func (p *Product) fields(decaysBefore int) []field.Field {
	mass := field.Field{
		Key:      "mass",
		Value:    field.Number{To: &p.Mass, Dimension: quantity.Mass, Range: field.Range{Max: massRange.Max}},
		Required: true,
		Doc:      "Its rest mass. With 0 it is a pulse of light, with the wavelength of a real photon of its energy.",
	}

	neutrino := field.Field{
		Key:    "neutrino",
		Value:  field.Flag{To: &p.IsNeutrino},
		Unused: p.Mass != 0,
		Doc:    "With no mass, it flies as light does, but passes through everything.",
	}

	ofBody := []field.Field{p.chargeField()}
	if decaysBefore <= MaxDecaysInChain { // one too many is read, so that check can name the limit
		ofBody = append(ofBody, p.decayField(decaysBefore))
	}
	material := p.materialField() // a form shows its many fields only once it has been added
	material.Value = field.Optional{Group: p.Material.fields, Starter: func() string { return `{color: "#ffffff"}` }}
	ofBody = slices.Concat(ofBody, p.shapeFields(), []field.Field{material})
	field.Find(ofBody, "size").Doc += " By default it is a little smaller than its parent."
	for i := range ofBody {
		ofBody[i].Unused = ofBody[i].Unused || p.Mass == 0
	}
	return append([]field.Field{mass, givenNameField(&p.Name), neutrino}, ofBody...)
}

// checkDecay takes the keys that lead to the particle, and how many decays do.
func (p *Particle) checkDecay(c *checker, keys []any, decaysBefore int) {
	if p.Decay == nil {
		return
	}
	keys = append(slices.Clip(keys), DecayKey)
	switch {
	case p.Mass == 0:
		c.fault(keys, "only something with mass can decay: give it a mass")
		return
	case decaysBefore == MaxDecaysInChain:
		c.fault(keys, "a chain may have at most %d decays, one inside another", MaxDecaysInChain)
		return
	case p.Decay.After < 0 && p.Decay.meanLife() == 0:
		c.fault(keys, "say when it decays: give it after, mean_life or half_life")
	}
	if !p.Decay.check(c, keys, decaysBefore+1) {
		return
	}

	keys = append(slices.Clip(keys), "into")
	kg, makesLight := p.Decay.mass()
	if !sim.HasMassEnough(p.Mass, kg, makesLight) {
		c.fault(keys, "the products have a mass of %s, and what decays has only %s: make theirs less than its",
			describeMass(kg, c.level.C), describeMass(p.Mass, c.level.C))
	}
	if charges := p.Decay.charges(); !sim.KeepsCharge(p.Charge, charges...) {
		c.fault(keys, "the products have a charge of %s, and what decays has %s: make the two the same",
			describeCharge(sum(charges)), describeCharge(p.Charge))
	}
}

// check takes the keys that lead to the breakup, and how many decays lead to its products. It tells whether it has as
// many of those as it may.
func (b *Breakup) check(c *checker, keys []any, decays int) (ok bool) {
	keys = append(slices.Clip(keys), "into")
	switch {
	case len(b.Into) < 2:
		c.fault(keys, "it takes two or more products to keep both energy and momentum: add one, such as {mass: 0}")
		return false
	case len(b.Into) > MaxProducts:
		c.fault(keys, "there may be at most %d products: let some of them decay further", MaxProducts)
		return false
	}
	for i := range b.Into {
		b.Into[i].check(c, append(slices.Clip(keys), i), decays)
	}
	return true
}

func (p *Product) check(c *checker, keys []any, decaysBefore int) {
	at := func(key string) []any { return append(slices.Clip(keys), key) }
	if p.Mass > 0 && p.Mass < massRange.Min {
		c.fault(at("mass"), "%g is too small: it must be at least %g, or 0 for light", p.Mass, massRange.Min)
	}
	if p.Mass == 0 && p.Charge != 0 {
		c.fault(at("charge"), "with no mass it is light, which has no charge: give it a mass")
	}
	if p.Mass > 0 && p.IsNeutrino {
		c.fault(at("neutrino"), "a neutrino's mass is too small to matter: make it 0, or take this away")
	}
	if !p.Size.IsZero() {
		p.Appearance.check(c, slices.Clip(keys)...)
	}
	p.checkDecay(c, keys, decaysBefore)
}

// mass is that of all the products, in kg.
func (b *Breakup) mass() (kg float64, makesLight bool) {
	for i := range b.Into {
		kg += b.Into[i].Mass
		makesLight = makesLight || b.Into[i].Mass == 0
	}
	return kg, makesLight
}

func (b *Breakup) charges() []float64 {
	charges := make([]float64, len(b.Into))
	for i := range b.Into {
		charges[i] = b.Into[i].Charge
	}
	return charges
}

// load makes the decay for the simulation, of a parent with an appearance.
func (d *Decay) load(a Actor, parent *Appearance, path fieldPath) *sim.Decaying {
	return &sim.Decaying{
		After:    a.metres(d.After),
		MeanLife: a.metres(d.meanLife()),
		Breakup:  d.Breakup.load(a, parent, path),
	}
}

func (b *Breakup) load(a Actor, parent *Appearance, path fieldPath) sim.Breakup {
	loaded := sim.Breakup{
		Products:     make([]sim.Product, len(b.Into)),
		Direction:    b.DirectionRest.Unit(),
		PhotonAction: a.kilograms(quantity.PlanckTimesC / quantity.Nanometre),
	}
	for i, product := range b.Into {
		if product.Mass == 0 {
			a.LightPushes = true
			loaded.Products[i].IsNeutrino = product.IsNeutrino
			continue
		}
		product.takeAfter(parent, i)
		template := newSentTemplate(a, &product.Particle, &product.Appearance, path.with("into").with(i))
		loaded.Products[i] = sim.Product{Kg: product.Mass, Template: template}
	}
	return loaded
}

// productColours tell apart the products that have no colour of their own.
var productColours = []color.RGBA{
	field.RGB(0x4cc9f0), field.RGB(0xff6b9d), field.RGB(0xb8f25c),
	field.RGB(0xffd23f), field.RGB(0xb48cff), field.RGB(0xf4f1e8),
}

// takeAfter gives the product with an index the size and the colour that it lacks.
func (p *Product) takeAfter(parent *Appearance, index int) {
	const shareOfParent = 0.7 // of its least extent

	if p.Size.IsZero() {
		least := min(parent.Size.X, parent.Size.Y, cmp.Or(parent.Size.Z, inf)) // a plate may have no thickness
		p.Size = cube(shareOfParent * least)
	}
	if p.Material.Color.A == 0 {
		p.Material.Color = productColours[index%len(productColours)]
	}
}

// newSentTemplate is the pattern of bodies that begin during a run.
func newSentTemplate(a Actor, particle *Particle, looks *Appearance, path fieldPath) *sim.Body {
	form, material := looks.loadAppearance(a.Stage, path)
	template := &sim.Body{Form: form, Material: material, Traits: sim.Sent | sim.Obstacle | sim.Opaque, Sender: a.Self}
	particle.fill(a, template, looks, true, path)
	return template
}
