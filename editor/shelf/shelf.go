// Package shelf lists what the editor's palette offers, and says what each item adds to a level. It knows no window
// toolkit, and no pointer: package tools finds the Spot.
//
// Start at Item and Tabs. The items are in dynamics.go, things.go, building.go and puzzle.go, and importing.go makes
// one of a file. In a level each is made of the ordinary kinds.
package shelf

import (
	"strings"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// An Item is one thing on the shelf.
type Item struct {
	// ID tells it from the others, whatever it is called.
	ID          string
	Title, Help string
	Placing     Placing
	// Icon, if set, is an SVG path as a Kind has, which stands for an item that has no picture.
	Icon string
	// Kind is set if the item is a bare object of that kind.
	Kind *objects.Kind
	// Assembly is set if the item is one.
	Assembly *document.Assembly
	// Aspect is set if the item is a picture: its width over its height.
	Aspect float64

	add func(doc *document.Document, spot Spot) error
	// partner, if set, finds the id of the object to which it would be wired from a place, or "".
	partner func(level *objects.Level, place Vec3) string
}

// A Placing is a way in which an item is put into the level.
type Placing uint8

const (
	Stands    Placing = iota // on what it is dropped on, with which it rides if that moves
	Hangs                    // the same, but on the side of something it lies flat against that
	FitsWall                 // the same as Stands, but in a wall it makes an opening
	AtOrigin                 // its origin goes to the pointer
	Line                     // it is drawn from one place on the ground to another
	Area                     // it is drawn from one corner on the ground to the opposite one
	Enclosure                // an Area with walls round it
	Typed                    // it has no place, and is made of the Words that the user gives
	Joins                    // a click on each end
)

// A Spot is where an item goes.
type Spot struct {
	// Place is that of its centre, or of its origin, or where its drawing starts. To is where that ends.
	Place, To Vec3
	// On, if set, is the id of a carrier, in whose frame Place is.
	On string
	// Turn is about y, in degrees. If the item is Hung on a wall, even 0 takes the place of its own turn.
	Turn float64
	Hung bool
	// Opening is the one that it fills, unless that is zero.
	Opening document.Opening
	// Words is those of a Typed item.
	Words string
	// Partner is the id of the object to which it is wired, or "".
	Partner string
}

// Add adds the item as one undo step, and selects what matters most of it.
func (it *Item) Add(doc *document.Document, spot Spot) error { return it.add(doc, spot) }

// PartnerAt is the Partner for a spot that is at a place in the world.
func (it *Item) PartnerAt(level *objects.Level, place Vec3) string {
	if it.partner == nil {
		return ""
	}
	return it.partner(level, place)
}

// A Tab is one part of the shelf.
type Tab struct {
	ID, Title, Help string
	// Items makes the list anew, since the user's own assemblies come and go.
	Items func() []*Item
	// Wide is set if the items have long titles.
	Wide bool
}

// Tabs lists the parts of the shelf. The first has the kinds.
func Tabs() []Tab {
	return []Tab{
		{
			ID: "physics", Title: "Physics", Items: physics,
			Help: "Clocks, senders, mirrors and every other kind of object",
		},
		{
			ID: "particles", Title: "Particles", Items: particles,
			Help: "Electrons, protons, muons and more, and fields to turn them",
		},
		{
			ID: "build", Title: "Build", Items: building,
			Help: "Rooms, walls, doors, roads and plain shapes",
		},
		{
			ID: "puzzle", Title: "Puzzle", Items: puzzle,
			Help: "Pieces that come wired: a button, a finish, a fuse and a trap",
		},
		{
			ID: "things", Title: "Things", Items: things,
			Help: "Trains, houses, trees and more, at their real sizes",
		},
		{
			ID: "assembly", Title: "Assembly", Items: assemblies, Wide: true,
			Help: "Objects that work together, and those that you save",
		},
	}
}

// Kinds has an item for each kind.
func Kinds() []*Item {
	items := make([]*Item, len(objects.Kinds))
	for i, kind := range objects.Kinds {
		items[i] = OfKind(kind)
	}
	return items
}

// OfKind is the item that adds one object of a kind, with the kind's starting fields.
func OfKind(kind *objects.Kind) *Item {
	item := built(kind.Name, kind.Doc, func(b *document.Builder, spot Spot) {
		addAt(b, spot, kind, kind.FirstID(), kind.Starter)
	})
	item.ID = kind.Name
	item.Kind = kind
	item.Icon = kind.Icon
	switch kind.New().(type) {
	case objects.Link:
		item.Placing = Joins
	case *objects.Door:
		item.Placing = FitsWall
	case *objects.Clock, *objects.Counter, *objects.Mirror:
		item.Placing = Hangs
	}
	return item
}

func assemblies() []*Item {
	var items []*Item
	for _, assembly := range document.Assemblies() {
		items = append(items, &Item{
			ID:       "assembly " + assembly.Path + assembly.Source.Name,
			Title:    assembly.Source.Text("title"),
			Help:     assembly.Source.Text("description"),
			Placing:  AtOrigin,
			Assembly: &assembly,
			add:      func(doc *document.Document, spot Spot) error { return doc.Place(assembly, spot.Place) },
		})
	}
	return items
}

// built makes an item that stands, and whose title is its name.
func built(name, help string, build func(*document.Builder, Spot)) *Item {
	words := strings.ReplaceAll(name, "_", " ")
	return &Item{
		ID:    "piece " + name,
		Title: field.InWords(name),
		Help:  help,
		add: func(doc *document.Document, spot Spot) error {
			return doc.Build("Add "+words, func(b *document.Builder) { build(b, spot) })
		},
	}
}

func (it *Item) placed(placing Placing) *Item {
	it.Placing = placing
	return it
}

// addAt adds an object at a spot, and cuts its opening if it has one.
func addAt(b *document.Builder, spot Spot, kind *objects.Kind, id string, fields ...string) document.Added {
	added := b.Add(kind, id, append(document.PlaceFields(spot.Place, spot.On), fields...)...)
	if spot.Turn != 0 || spot.Hung {
		b.Set(added.Entry, "rotation", quantity.Angle.FormatVector(Vec3{Y: spot.Turn}))
	}
	if spot.Opening != (document.Opening{}) {
		b.Join(added.Entry, b.Cut(spot.Opening))
	}
	return added
}

func sizeField(size Vec3) string {
	return "size: " + quantity.Length.FormatVector(document.ToMicrons(size))
}
