package objects

import (
	"math"
	"reflect"
	"slices"
	"sync"

	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

var inf = math.Inf(1)

// An Object is one thing in a level, as its file gives it.
//
// A kind must write Kind and Fields. The rest it gets by embedding Placed, and overrides where it differs. It may also
// be a reactor (stage_signals.go) or a weapon (stage_hands.go), or have any of the interfaces in traits.go.
type Object interface {
	Kind() *Kind
	// Fields binds each key of the file to a member of the object, in the inspector's order.
	Fields() []field.Field
	Base() *Placed

	// check reports what is wrong beyond the range of any one field. An override calls Placed.check too.
	check(c *checker)
	// checkNearHole refuses those of the kind's own fields that are worked out only for flat spacetime.
	checkNearHole(c *checker)

	// start gives the object's body its traits and its first tasks. An override calls Placed.start for a solid body,
	// or Placed.startIntangible.
	start(a Actor)
	// entered is called when the body that it has asked for by Actor.watch enters its shape.
	entered(a Actor, hit sim.Hit)
	// follows lists the ids of the objects whose motion changes what it does from afar, with no event of theirs.
	follows() []string

	// sends tells whether it can have events of its own, and so whether a wire may lead from it.
	sends() bool
	// ignoresSignals is true of a reactor whose fields give it nothing to do on a signal.
	ignoresSignals() bool
	// answersAtOnce tells whether every signal may give it an event with no delay, so that a loop could never end.
	answersAtOnce() bool
	// checkInput is called for each wire into it, with the name of the input that the wire asks for.
	checkInput(c *checker, name string)
	// connect is called for each wire into it, before or after start. It returns the input that react will be given.
	connect(a Actor, w *Wire) (input int)
}

// The defaults, for an object that does nothing of its own. Those of check and start are in part_placed.go.

func (p *Placed) Base() *Placed                  { return p }
func (*Placed) checkNearHole(*checker)           {}
func (*Placed) entered(Actor, sim.Hit)           {}
func (*Placed) follows() []string                { return nil }
func (*Placed) sends() bool                      { return false }
func (*Placed) ignoresSignals() bool             { return false }
func (*Placed) answersAtOnce() bool              { return false }
func (*Placed) checkInput(*checker, string)      {}
func (*Placed) connect(Actor, *Wire) (input int) { return 0 }

// Clone is a copy whose plain fields can be changed without changing the original's.
func Clone(o Object) Object {
	clone := reflect.New(reflect.TypeOf(o).Elem()).Interface().(Object)
	Assign(clone, o)
	return clone
}

// Assign makes an object the same as another of its kind.
func Assign(to, from Object) { reflect.ValueOf(to).Elem().Set(reflect.ValueOf(from).Elem()) }

// An IDUse is a place in an object that holds another's id: a field, or an item of one.
type IDUse struct {
	Keys []any
	ID   string
}

// References lists each place in the object that names another. It is quick for scenery, which is most of a large
// level.
func References(o Object) []IDUse {
	if o.Base().On == "" && !kindsWithOwnReferences()[o.Kind()] {
		return nil
	}

	var uses []IDUse
	for _, f := range o.Fields() {
		if !holdsIDs(f) {
			continue
		}
		switch value := f.Value.(type) {
		case field.Text:
			if *value.To != "" {
				uses = append(uses, IDUse{Keys: []any{f.Key}, ID: *value.To})
			}
		case field.Names:
			for i, id := range *value.To {
				uses = append(uses, IDUse{Keys: []any{f.Key, i}, ID: id})
			}
		}
	}
	return uses
}

// holdsIDs tells whether a field names other objects.
func holdsIDs(f field.Field) bool {
	switch value := f.Value.(type) {
	case field.Text:
		return value.Use == field.Reference
	case field.Names:
		return value.Options == nil
	}
	return false
}

// kindsWithOwnReferences is the set of kinds that can name an object in some other field than "on".
var kindsWithOwnReferences = sync.OnceValue(func() map[*Kind]bool {
	isOwnReference := func(f field.Field) bool { return holdsIDs(f) && f.Key != "on" }
	kinds := map[*Kind]bool{}
	for _, kind := range kindsAndPlayer {
		kinds[kind] = slices.ContainsFunc(kind.New().Fields(), isOwnReference)
	}
	return kinds
})

// A fieldFitter is an Object whose fields mean more, or less, for what else is in the level.
type fieldFitter interface {
	fitFields(level *Level, fields []field.Field)
}

// FitFields changes the fields of an object's kind to what they mean where that object stands in its level. It is for
// forms: a file is read by the fields as they are declared.
func FitFields(level *Level, o Object, fields []field.Field) {
	if fall := field.Find(fields, "fall"); fall != nil {
		fall.Unused = level.gravitySource() == nil
	}
	if reload := field.Find(fields, "reload"); reload != nil {
		reload.Unused = !o.Base().Carry && o.Base().On != PlayerID
	}
	if velocity := field.Find(fields, "velocity"); velocity != nil && o.Kind().MeantToMove {
		velocity.First = true
	}
	if fitter, ok := o.(fieldFitter); ok {
		fitter.fitFields(level, fields)
	}
}
