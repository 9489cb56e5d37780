package lesson

import (
	"cmp"
	"slices"
	"strings"

	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
)

// Chalk is what a level, or one of its bookmarks, has drawn over the picture in the lab, and what it keeps in view.
// Each id names an object, or every member of a repeat.
type Chalk struct {
	Subject    []string
	Trails     []string
	Marks      []Mark
	Fronts     string // one of FrontPlanes, or ""
	Fields     string // one of FieldStyles, or ""
	FieldPlane string // one of FrontPlanes but NoFronts, or ""
}

// A Mark asks for the places of an object's events to be marked.
type Mark struct {
	Of    string
	Event string // a sim.EventType, or AnyEvent
	Label string
}

// Fits tells whether the mark is for an event of a type, at a body. A sender's marks are also for what it sends.
func (m Mark) Fits(bodyID string, event sim.EventType) bool {
	return (m.Event == AnyEvent || m.Event == string(event)) && Covers(m.Of, sim.PlacedID(bodyID))
}

// AnyEvent stands for every type of event.
const AnyEvent = "any"

var markedEvents = []string{
	AnyEvent, string(sim.Emit), string(sim.Reflect), string(sim.Detect), string(sim.Lose), string(sim.Absorb),
	string(sim.Signal), string(sim.Fire), string(sim.Spawn), string(sim.Decay), string(sim.Collide), string(sim.Crush),
	string(sim.React),
}

// A flash's front is a sphere, and is drawn where it cuts a plane through the flash.
const (
	NoFronts      = "none"    // flashes are sparks
	FacingFronts  = "facing"  // of the planes of two axes, the one that most nearly faces the eye
	LevelFronts   = "level"   // the plane of x and z
	UprightFronts = "upright" // the plane of x and y
)

// FrontPlanes lists the ways to draw fronts.
var FrontPlanes = []string{NoFronts, FacingFronts, LevelFronts, UprightFronts}

// The electric and the magnetic field are drawn in a plane too.
const (
	NoFields      = "none"
	ElectricField = "electric" // as arrows
	MagneticField = "magnetic"
	BothFields    = "both"
	FieldLines    = "lines" // of the electric field
)

// FieldStyles lists the ways to draw them.
var FieldStyles = []string{NoFields, ElectricField, MagneticField, BothFields, FieldLines}

// With is a level's chalk while a bookmark is shown. That adds its trails and marks, and may replace the rest.
func (c Chalk) With(bookmark Chalk) Chalk {
	c.Trails = slices.Concat(c.Trails, bookmark.Trails)
	c.Marks = slices.Concat(bookmark.Marks, c.Marks) // the first to fit an event labels it
	if bookmark.Subject != nil {
		c.Subject = bookmark.Subject
	}
	c.Fronts = cmp.Or(bookmark.Fronts, c.Fronts)
	c.Fields = cmp.Or(bookmark.Fields, c.Fields)
	c.FieldPlane = cmp.Or(bookmark.FieldPlane, c.FieldPlane)
	return c
}

// Covers tells whether a name in some Chalk stands for the object with an id.
func Covers(name, id string) bool {
	member, isPrefix := strings.CutPrefix(id, name)
	return isPrefix && (member == "" || (member[0] == '.' && strings.Trim(member, ".0123456789") == ""))
}

var chalkSection = field.Section{Title: "In the picture", Folded: true}

func (c *Chalk) fields() []field.Field {
	return []field.Field{
		{
			Key:   "subject",
			Value: field.Names{To: &c.Subject},
			Doc:   "What the lab keeps in view. The picture turns and widens only as far as it must.",
		},
		{
			Key:   "trails",
			Value: field.Names{To: &c.Trails},
			Doc: "What leaves a trail, in the frame of each view. " +
				"For an emitter that is its pulses, and for a sender its bodies.",
		},
		{
			Key: "marks",
			Value: field.ListOf(&c.Marks, Mark{Event: AnyEvent}, (*Mark).fields,
				field.Preset{Name: "Mark", YAML: "{of: player}"}),
			Doc: "Events whose places stay marked, in the frame of each view.",
		},
		{
			Key:   "fronts",
			Value: field.Choice{To: &c.Fronts, Options: FrontPlanes},
			Doc: "Draws each flash as a ring, where its wavefront cuts a plane: " +
				"level is x and z, upright is x and y.",
		},
		{
			Key:   "fields",
			Value: field.Choice{To: &c.Fields, Options: FieldStyles},
			Doc: "Draws arrows of the electric field, the magnetic or both, or the electric field's lines, " +
				"as the frame of each view measures them. " +
				"With a box of field or a probe it is both, unless you choose.",
		},
		{
			Key:   "field_plane",
			Value: field.Choice{To: &c.FieldPlane, Options: []string{FacingFronts, LevelFronts, UprightFronts}},
			Doc: "The plane in which they are drawn, through the first charge or box: " +
				"level is x and z, upright is x and y.",
		},
	}
}

func (m *Mark) fields() []field.Field {
	return []field.Field{
		{Key: "of", Value: field.Text{To: &m.Of, Use: field.Reference}, Required: true, Doc: "Whose events."},
		{Key: "event", Value: field.Choice{To: &m.Event, Options: markedEvents}, Doc: "Which of them."},
		{
			Key:   "label",
			Value: field.Text{To: &m.Label},
			Doc:   "Is written at the mark, with the time in the view's frame.",
		},
	}
}

// A Mention is a place where chalk names an object, or a repeat.
type Mention struct {
	Keys []any // lead to the name, from the top of the level
	Name string
	// Offspring is what follows the name if a product or a sent body is meant, such as "/1".
	Offspring string
}

// Mentions lists those of the level's own chalk, of its debrief, and of its bookmarks' chalk.
func (l *Lesson) Mentions() []Mention {
	mentions := append(l.Chalk.mentions(), l.Debrief.mentions()...)
	for keys, bookmark := range l.EveryBookmark() {
		mentions = append(mentions, bookmark.Chalk.mentions(keys...)...)
		for i, id := range bookmark.Sum {
			placed := sim.PlacedID(id)
			path := slices.Concat(keys, []any{"sum", i})
			mentions = append(mentions, Mention{Keys: path, Name: placed, Offspring: id[len(placed):]})
		}
	}
	return mentions
}

func (c Chalk) mentions(under ...any) []Mention {
	var mentions []Mention
	add := func(name string, keys ...any) {
		mentions = append(mentions, Mention{Keys: slices.Concat(under, keys), Name: name})
	}
	for i, name := range c.Subject {
		add(name, "subject", i)
	}
	for i, name := range c.Trails {
		add(name, "trails", i)
	}
	for i, mark := range c.Marks {
		add(mark.Of, "marks", i, "of")
	}
	return mentions
}
