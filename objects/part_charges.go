package objects

import (
	"cmp"
	"slices"

	"slowlight/objects/field"
	"slowlight/runtime/physics/electro"
)

func (p *Placed) chargeFields() []field.Field {
	charge := p.chargeField()
	charge.Doc = "Its electric charge, as in -1 e. " +
		"It makes a field, and if it has mass and moves freely, fields push it."
	return []field.Field{
		charge,
		{
			Key:    "test_charge",
			Unused: p.Charge == 0,
			Value:  field.Flag{To: &p.TestCharge},
			Doc:    "It feels fields, and makes none. What decays, reacts or merges is always a test charge.",
		},
	}
}

// A chargeCensus is what makes fields in a level, and what those may push.
type chargeCensus struct {
	boxes []*FieldBox
	// The charges are in the order of their ids, so that no sum depends on the order of the file.
	charged, sources, free []*Placed
	// absorber is a sphere that others may merge or react with, and muted is those that are test charges only for that.
	absorber *Placed
	muted    []*Placed
}

// count must be given every object of the level, and then sort must be called.
func (census *chargeCensus) count(o Object) {
	p := o.Base()
	if box, isBox := o.(*FieldBox); isBox {
		census.boxes = append(census.boxes, box)
	}
	if p.Charge != 0 {
		census.charged = append(census.charged, p)
	}
	if p.Sticky || p.Reaction != nil {
		census.absorber = p
	}
}

// sort finds which of the charges make a field, and which feel one.
func (census *chargeCensus) sort() {
	slices.SortStableFunc(census.boxes, func(a, b *FieldBox) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortStableFunc(census.charged, func(a, b *Placed) int { return cmp.Compare(a.ID, b.ID) })

	for _, p := range census.charged {
		if p.IsFreeMass() {
			census.free = append(census.free, p)
		}
		// A field cannot begin or end, since charge is conserved.
		switch {
		case p.TestCharge || p.Decay != nil || p.Reaction != nil || p.Sticky:
		case census.absorber != nil && p.isBall():
			census.muted = append(census.muted, p)
		default:
			census.sources = append(census.sources, p)
		}
	}
}

// pushes tells whether an object is a free charge, and there is some field besides its own.
func (census *chargeCensus) pushes(p *Placed) bool {
	hasOtherSource := len(census.sources) > 1 || (len(census.sources) == 1 && census.sources[0] != p)
	return p.Charge != 0 && p.IsFreeMass() && (len(census.boxes) > 0 || hasOtherSource)
}

// checkCharges refuses the fields that cannot be worked out.
func (c *checker) checkCharges(census *chargeCensus) {
	if len(census.sources) > electro.MaxSources {
		c.object = census.sources[electro.MaxSources]
		c.faultAt("charge", "at most %d charges may make a field: give the others test_charge: true",
			electro.MaxSources)
		return
	}
	for _, p := range census.free {
		if p.Rocket != nil && census.pushes(p) {
			c.object = p
			c.faultAt("charge", "a rocket cannot also be pushed by a field: take away its charge, or its rocket")
		}
	}
	for _, p := range census.sources {
		carriers := c.carriersOf(p)
		if p.Carry {
			carriers = append(carriers, c.carriersOf(&c.level.Player.Placed)...)
		}
		if i := slices.IndexFunc(carriers, census.pushes); i >= 0 {
			c.object = p
			c.faultAt("charge", "its field would push %q, which carries it: "+
				"put the whole charge on that, or give this one test_charge: true", carriers[i].ID)
		}
	}
}
