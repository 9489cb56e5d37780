package objects

import (
	"reflect"
	"slices"
	"sync"

	"slowlight/objects/field"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An Object is one thing in a level.
type Object interface {
	Base() *Placed
	Kind() *Kind
	Fields() []Field
	// check reports what is wrong beyond the range of any one field.
	check(c *checker)
	// start gives the object's body its traits and its first tasks.
	start(a Actor)
}

// A Kind describes one type of Object.
type Kind struct {
	Name, Doc string
	// Icon is an SVG path on a square of 24.
	Icon string
	// Starter is the fields that the palette writes, so that a new object does something at once.
	Starter string
	New     func() Object

	// Scenery is only there to be looked at: play does not offer it as a viewpoint or to the telescope.
	Scenery bool
	// Bodiless has a place, but nothing to see there: the editor marks it with a ring and its id, and the
	// telescope passes it by.
	Bodiless bool
	// MeantToMove counts as a moving carrier in the editor, even before it is given a motion.
	MeantToMove bool
	// SendsLight makes the editor aim it ahead of a moving object, so that light sent at once would meet that.
	SendsLight bool
	// Singleton makes the editor refuse to add a second one to a level, and leave it out of a paste.
	Singleton bool
	// StatusNames are the words by which reports give its body's status, from 0.
	StatusNames []string

	onAdd func(level *Level, entry int, id string) []Edit
}

// Kinds is every kind that a level's objects may have, in the palette's order.
var Kinds = []*Kind{
	propKind, moverKind, clockKind, senderKind, receiverKind, emitterKind, detectorKind, mirrorKind,
	switchKind, wireKind, gateKind, doorKind, lampKind, sunKind, counterKind, goalKind, orbKind, blackHoleKind, nebulaKind,
}

// KindNames lists the names of Kinds.
var KindNames = func() (names []string) {
	for _, k := range Kinds {
		names = append(names, k.Name)
	}
	return names
}()

// KindNamed is nil for a name that is not in KindNames.
func KindNamed(name string) *Kind {
	if i := slices.Index(KindNames, name); i >= 0 {
		return Kinds[i]
	}
	return nil
}

// Clone is a copy whose plain fields can be changed without changing the original's.
func Clone(o Object) Object {
	clone := reflect.New(reflect.TypeOf(o).Elem()).Interface().(Object)
	Assign(clone, o)
	return clone
}

// Assign makes an object the same as another of its kind.
func Assign(to, from Object) { reflect.ValueOf(to).Elem().Set(reflect.ValueOf(from).Elem()) }

// A Naming is a place in an object that holds another's id: a field, or an item of one.
type Naming struct {
	Keys []any
	ID   string
}

// References lists each place in the object that names another.
func References(o Object) (all []Naming) {
	if o.Base().On == "" && (o.Kind() == propKind || o.Kind() == moverKind) {
		return nil
	}
	for _, f := range o.Fields() {
		if text, ok := f.Value.(Text); ok && text.Use == Reference && *text.To != "" {
			all = append(all, Naming{[]any{f.Key}, *text.To})
		} else if names, ok := f.Value.(Names); ok && names.Options == nil {
			for i, id := range *names.To {
				all = append(all, Naming{[]any{f.Key, i}, id})
			}
		}
	}
	return all
}

// Appearance is a shape with its material.
type Appearance struct {
	Shape    string
	Model    string
	Colored  bool
	Size     Vec3
	Rotation Vec3
	Material Material
}

func looks(shape string, x, y, z float64, rgb uint32) Appearance {
	return Appearance{Shape: shape, Colored: true, Size: spacetime.V(x, y, z), Material: paint(rgb)}
}

func (l *Appearance) shapeFields() []Field {
	return []Field{
		{Key: "shape", Value: Choice{&l.Shape, shape.Names}, Doc: "A cylinder's or a ring's axis is y, a cone's tip is at +y, and a plate lies in its x-y plane."},
		{Key: "model", Value: Text{&l.Model, ModelFile}, Doc: "A file in place of the shape. With one number for size, it keeps its proportions."},
		{Key: "colored", Value: Flag{&l.Colored}, Doc: "Whether a model has the colours and pictures of its MTL file, in place of the material's colour."},
		{Key: "size", Value: Vector{&l.Size, Length, Size}, Frame: Rest, Doc: "Its full extents, or one number for all three."},
		{Key: "rotation", Value: Vector{&l.Rotation, Angle, AnyVector}, Frame: Rest, Doc: "Right-handed turns about the fixed x, y and z axes, in that order."},
	}
}

func (l *Appearance) materialField() Field {
	return Field{Key: "material", Value: Group(l.Material.fields), Doc: "The light that its surface gives off."}
}

func (l *Appearance) check(c *checker, keys ...any) {
	if min(l.Size.X, l.Size.Y) < Smallest || (l.Size.Z < Smallest && (l.Shape != "plate" || l.Model != "")) {
		c.fault(append(keys, "size"), "each extent must be more than 0; for something with no thickness, use shape: plate")
	}
}

// Form is the shape in the rest frame. For a model it is a box that holds that.
func (l *Appearance) Form() *shape.Form {
	if l.Model != "" {
		return new(shape.New("box", l.Size, spacetime.Rotation(l.Rotation)))
	}
	return new(shape.New(l.Shape, l.Size, spacetime.Rotation(l.Rotation)))
}

// Placed is what all objects share.
type Placed struct {
	ID string
	// Entry numbers the item of the file's objects that made it; a repeat makes many from one. The player's is -1.
	Entry int
	Appearance
	Motion
	Spin          Vec3 // degrees per second
	Mass          float64
	Sticky        bool
	Repeats       []Repeat
	Carry, Hidden bool
	Unlock        []string
}

// A Repeat is one direction of a row, a grid or a lattice.
type Repeat struct {
	Count float64
	Step  Vec3
}

// MaxObjects is the most objects in a level, with every member of a repeat counted.
const MaxObjects = 250_000

func (r *Repeat) fields() []Field {
	return []Field{
		{Key: "count", Value: Number{&r.Count, Pure, Range{Min: 1, Max: MaxObjects, Whole: true}}, Required: true, Doc: "How many members."},
		{Key: "step", Value: Vector{&r.Step, Length, AnyVector}, Frame: World, Doc: "From each member's position to the next one's."},
	}
}

func (p *Placed) Base() *Placed { return p }

func (p *Placed) idField() Field {
	return Field{Key: "id", Value: Text{&p.ID, Name}, Required: true, Doc: "A name that no other object has."}
}

func (p *Placed) repeatField() Field {
	return Field{Key: "repeat", Section: "Repeat", Value: field.ListOf(&p.Repeats, Repeat{Count: 1}, (*Repeat).fields, field.Preset{"Row", "{count: 5, step: [2, 0, 0]}"}),
		Doc: "Makes a row, or with two or three items a grid. Members are named ID.0, ID.1, …, and their formulas may use i, j and k."}
}

func (p *Placed) hiddenField() Field {
	return Field{Key: "hidden", Value: Flag{&p.Hidden}, Doc: "It works, but is not drawn."}
}

func (p *Placed) unlockField() Field {
	return Field{Key: "unlock", Section: "Students", Value: Names{&p.Unlock, fieldKeys}, Doc: "The fields that students may change, such as position and velocity."}
}

// fieldKeys lists those of every kind. It is set late, since the kinds lead back to it.
var fieldKeys func() []string

func init() {
	fieldKeys = sync.OnceValue(func() (keys []string) {
		for _, kind := range append([]*Kind{playerKind}, Kinds...) {
			keys = append(keys, Keys(kind.New().Fields())...)
		}
		slices.Sort(keys)
		return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return key == "id" || key == "unlock" })
	})
}

// fields is those of every placed object, with a kind's own after the id and position.
func (p *Placed) fields(own ...Field) []Field {
	return slices.Concat(
		[]Field{p.idField(), p.positionField("Its centre at world time 0.")},
		own,
		p.Motion.fields(),
		section("Motion", Field{Key: "spin", Value: Vector{&p.Spin, TurnRate, AnyVector}, Frame: Rest, Doc: "Turns the shape steadily about this vector, by its own clock."}),
		section("Shape", p.shapeFields()...),
		section("Material", p.materialField()),
		section("Mass",
			Field{Key: "mass", Value: Number{&p.Mass, Mass, positive}, Excludes: []string{"legs", "orbit", "on", "carry"}, Doc: "Makes a free sphere collide with others that have mass, and with props."},
			Field{Key: "sticky", Value: Flag{&p.Sticky}, Doc: "Merges with a sphere that it hits."}),
		[]Field{p.repeatField()},
		section("Students",
			Field{Key: "carry", Value: Flag{&p.Carry}, Excludes: []string{"mass"}, Doc: "The player can lift it, fire it and let it go. With on: player it starts in hand."},
			p.unlockField()),
	)
}

func (p *Placed) check(c *checker) {
	p.Appearance.check(c)
	p.Motion.check(c)
	if p.Mass > 0 && (p.Shape != "sphere" || p.Model != "" || p.Size.X != p.Size.Y || p.Size.X != p.Size.Z) {
		c.at("mass", "only a round sphere can have mass: set shape: sphere, and one number for size")
	}
	if p.Sticky && p.Mass == 0 {
		c.at("sticky", "only a sphere with mass can stick: give it a mass")
	}
	if spin := p.spin(c.level.C); !spin.IsZero() && c.sound() {
		if rim := spin.Len() * p.Form().Radius; rim >= 1 && p.Spin.IsZero() {
			c.fault([]any{"orbit", "turn"}, "its rim would turn at %.3gc: make it smaller, or the orbit wider or slower", rim)
		} else if rim >= 1 {
			c.at("spin", "its rim would move at %.3gc: spin it more slowly, or make it smaller", rim)
		}
	}
}

// spin is in radians per metre of proper time.
func (p *Placed) spin(c float64) Vec3 { return p.Spin.Scale(degree / c).Add(p.turning()) }

// start makes an ordinary body: solid and opaque.
func (p *Placed) start(a Actor) {
	b := a.Own()
	b.Traits |= sim.Solid | sim.Opaque
	if p.Mass > 0 {
		b.Traits |= sim.Ball
		b.Masses = []sim.Mass{{From: -inf, Kg: p.Mass}}
		if p.Sticky {
			b.Traits |= sim.Sticky
		}
		a.At(0, func(s *sim.Sim) { s.Activate(sim.Ball | sim.Wall) })
	}
}

// startOpen makes a body that neither blocks nor stops anything, and is drawn as a cage unless it is to be lifted.
func (p *Placed) startOpen(a Actor) {
	if p.Hidden {
		a.Own().Traits |= sim.Hidden
	} else if !p.Carry {
		a.Own().DrawnForm = new(a.Own().Form.Cage())
	}
}

// withoutMass is fields for a kind that is not solid.
func withoutMass(fields []Field) []Field {
	return slices.DeleteFunc(fields, func(f Field) bool { return f.Section == "Mass" })
}
