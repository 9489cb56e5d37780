package objects

import (
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
)

// Placed is what all objects share.
type Placed struct {
	ID string
	// Entry numbers the item of the file's objects that made it; a repeat makes many from one. The player's is
	// PlayerEntry.
	Entry int
	Appearance
	Motion
	Particle
	Arranging
	Spin       Vec3 // degrees per second of its own time
	Gyroscope  bool
	Sticky     bool
	TestCharge bool
	Reaction   *Breakup
	Rocket     *Rocket
	Repeats    []Repeat
	Carry      bool
	Hidden     bool
	Marker     string // the words of its mark in play; "" for no mark
	Unlock     []string
}

// placedAs has every default, with the given shape and the colour 0xRRGGBB.
func placedAs(shape string, size Vec3, rgb uint32) Placed {
	return Placed{Appearance: newAppearance(shape, size, rgb)}
}

// A Repeat is one direction of a row, a grid or a lattice.
type Repeat struct {
	Count float64
	Step  Vec3
}

// MaxObjects is the most objects in a level, with every member of a repeat counted.
const MaxObjects = 250_000

// MaxThings is the most that may be real things, each of which takes the memory of dozens of plain shapes.
const MaxThings = 20_000

// The inspector's headings for what objects share.
var (
	motionSection   = field.Section{Title: "Motion"}
	shapeSection    = field.Section{Title: "Shape"}
	materialSection = field.Section{Title: "Material", Folded: true}
	repeatSection   = field.Section{Title: "Repeat", Folded: true}
)

// fields is those of every placed object, with a kind's own after the id and position.
func (p *Placed) fields(own []field.Field) []field.Field {
	return slices.Concat(
		[]field.Field{p.idField(), p.positionField("Its centre at world time 0.")},
		own,
		p.Motion.fields(),
		motionSection.Of([]field.Field{p.spinField(), p.gyroscopeField()}),
		shapeSection.Of(p.shapeFields()),
		[]field.Field{materialSection.With(p.materialField())},
		massSection.Of(p.massFields()),
		chargeSection.Of(p.chargeFields()),
		[]field.Field{p.repeatField(), p.groupField(), p.lockedField(), p.carryField(), p.markerField()},
		[]field.Field{p.unlockField()},
	)
}

// fieldsWithoutMass is fields for a kind that cannot move freely.
func (p *Placed) fieldsWithoutMass(own []field.Field) []field.Field {
	return slices.DeleteFunc(p.fields(own), func(f field.Field) bool { return f.Section == massSection.Title })
}

func (p *Placed) idField() field.Field {
	return field.Field{
		Key:      "id",
		Label:    "Name",
		First:    true,
		Value:    field.Text{To: &p.ID, Use: field.OwnID},
		Required: true,
		Doc:      "A name that no other object has.",
	}
}

func (p *Placed) spinField() field.Field {
	return field.Field{
		Key:   "spin",
		Value: field.Vector{To: &p.Spin, Dimension: quantity.TurnRate},
		Frame: field.RestFrame,
		Doc:   "Turns the shape steadily about this vector, by its own clock.",
	}
}

func (p *Placed) repeatField() field.Field {
	return repeatSection.With(field.Field{
		Key:   "repeat",
		Label: "Copies",
		Value: field.ListOf(&p.Repeats, Repeat{Count: 1}, (*Repeat).fields,
			field.Preset{Name: "Row", YAML: "{count: 5, step: [2, 0, 0]}"}),
		Doc: "Makes a row, or with two or three items a grid. " +
			"Members are named ID.0, ID.1, …, and their formulas may use i, j and k.",
	})
}

func (r *Repeat) fields() []field.Field {
	counts := field.Range{Min: 1, Max: MaxObjects, Whole: true}
	return []field.Field{
		{
			Key:      "count",
			Label:    "How many",
			Value:    field.Number{To: &r.Count, Dimension: quantity.Pure, Range: counts},
			Required: true,
			Doc:      "How many members.",
		},
		{
			Key:   "step",
			Label: "Spacing",
			Value: field.Vector{To: &r.Step, Dimension: quantity.Length},
			Frame: field.WorldFrame,
			Doc:   "From each member's position to the next one's.",
		},
	}
}

func (p *Placed) carryField() field.Field {
	return lesson.StudentsSection.With(field.Field{
		Key:      "carry",
		Label:    "Can be carried",
		Value:    field.Flag{To: &p.Carry},
		Excludes: []string{"mass"},
		Doc:      "The player can lift it, fire it and let it go. If it rides on the player, it starts in hand.",
	})
}

func (p *Placed) markerField() field.Field {
	return lesson.StudentsSection.With(field.Field{
		Key:   "marker",
		Label: "Marked as",
		Value: field.Text{To: &p.Marker},
		Doc: "In play, a mark with these words shows where it is seen, or points there. " +
			"The mark goes while it is held or open.",
	})
}

func (p *Placed) unlockField() field.Field {
	return lesson.UnlockField(&p.Unlock, unlockableKeys, retiredEmitterKeys)
}

// hiddenField is for a kind that calls startIntangible, to list among its own.
func (p *Placed) hiddenField() field.Field {
	return field.Field{
		Key:   "hidden",
		Label: "Invisible",
		Value: field.Flag{To: &p.Hidden},
		Doc:   "It works, but is not drawn.",
	}
}

func (p *Placed) check(c *checker) {
	p.Appearance.check(c)
	if p.IsThing() && c.isFirstTooMany("things", MaxThings) {
		c.faultAt("shape", "a level may have at most %d real things: give the others a plain shape", MaxThings)
	}
	p.Motion.check(c)
	p.checkMass(c)
	p.checkGyroscope(c)
	if c.objectIsFaultless() { // or else it may have no form or orbit to measure
		p.checkRimSpeed(c)
	}
}

// checkRimSpeed refuses a turning that would take any part of the shape to the speed of light.
func (p *Placed) checkRimSpeed(c *checker) {
	spin := p.totalSpin(c.level.C)
	if spin.IsZero() {
		return
	}

	rimSpeed := spin.Len() * p.Form().Radius
	switch {
	case rimSpeed >= 1 && p.Spin.IsZero():
		c.fault([]any{"orbit", "turn"},
			"its rim would turn at %.3gc: make it smaller, or the orbit wider or slower", rimSpeed)
	case rimSpeed >= 1:
		c.faultAt("spin", "its rim would move at %.3gc: spin it more slowly, or make it smaller", rimSpeed)
	}
}

// totalSpin is its own spin with its turning in an orbit, in radians per metre of proper time.
func (p *Placed) totalSpin(c float64) Vec3 {
	return p.Spin.Scale(quantity.Degree / c).Add(p.orbitSpin())
}

// start makes an ordinary body: solid and opaque.
func (p *Placed) start(a Actor) {
	a.Own().Traits |= sim.Obstacle | sim.Opaque
}

// startIntangible makes a body that neither blocks nor stops anything. It is drawn as a cage, unless it is hidden, is
// to be lifted, or is a real thing. A thing senses all of its size box, as a finishing gate must.
func (p *Placed) startIntangible(a Actor) {
	b := a.Own()
	switch {
	case p.Hidden:
		b.Traits |= sim.Hidden
	case !p.Carry && p.IsThing():
		b.DrawnForm = b.Form
		b.Form = new(shape.New(shape.Box.String(), b.Form.Half.Scale(2), b.Form.Axes))
	case !p.Carry:
		b.DrawnForm = new(b.Form.Cage())
	}
}
