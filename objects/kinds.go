package objects

import (
	"slices"
	"sync"

	"slowlight/objects/field"
	"slowlight/objects/particle"
)

// Kinds is every kind that a level's objects may have, in the palette's order.
var Kinds = []*Kind{
	propKind,
	moverKind,
	clockKind,
	senderKind,
	receiverKind,
	emitterKind,
	detectorKind,
	mirrorKind,
	fieldKind,
	probeKind,
	switchKind,
	wireKind,
	gateKind,
	fuseKind,
	doorKind,
	lampKind,
	sunKind,
	counterKind,
	goalKind,
	orbKind,
	blackHoleKind,
	planetKind,
	nebulaKind,
}

// A Kind describes one type of Object.
type Kind struct {
	// Name is what the file calls it, in lower case.
	Name string
	// Doc is the help: a sentence or two, for a teacher.
	Doc string
	// Icon is an SVG path, drawn as a line on a square of 24.
	Icon string
	// Starter is the fields that the palette writes, as lines of YAML, so that a new object does something at once.
	Starter string
	// New makes one with every default.
	New func() Object
	// RetiredKeys are those that older files may hold. They are allowed, and have no effect.
	RetiredKeys []string

	// The rest are its traits, which an ordinary object leaves out. There are more in traits.go.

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
	// Distant is not at its position, which is only where signals reach it. Diagrams leave it out.
	Distant bool
	// Incidental moves only for show, as a firework climbs: a diagram is turned along that only for want of another.
	Incidental bool
	// Ticks marks the seconds of its own time in play, unless it is hidden.
	Ticks bool
	// LentKeys are those of its fields that a form also shows on its carrier, as a bomb shows how long its fuse burns.
	LentKeys []string
	// StatusSounds has, for each status of its body, the sound of coming to that.
	StatusSounds []Sound
	// StatusNames are the words by which reports give its body's status, from 0.
	StatusNames []string

	// species is set for one of Particles.
	species *particle.Species
	// firingSound is the one that it makes when it fires.
	firingSound Sound
	// destructible may be ended by an explosion, unless it has mass.
	destructible bool
	// flatOnly cannot be in a level with a black hole or a planet.
	flatOnly bool
	// ignoresGravity does not hover or fall near a black hole, and may be placed inside the horizon.
	ignoresGravity bool
	// sendsBodies sets things falling near a black hole, which limits how long a run may be.
	sendsBodies bool
	// howToSend is the advice for a wire from one that sends nothing as it stands, but could.
	howToSend string
	// canName is CanName, if some of its fields take only some objects.
	canName func(key string, other Object) bool
	// onAdd is EditsOnAdd, if there are any.
	onAdd func(level *Level, entry int, id string) []Edit
}

// kindsAndPlayer is every kind of Object. A level has its one player apart from its objects.
var kindsAndPlayer = append([]*Kind{playerKind}, Kinds...)

// KindNames lists the names of Kinds.
var KindNames = namesOf(Kinds)

func namesOf(kinds []*Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
}

// KindNamed is nil for a name that is not in KindNames.
func KindNamed(name string) *Kind {
	if i := slices.Index(KindNames, name); i >= 0 {
		return Kinds[i]
	}
	return nil
}

// unlockableKeys lists in order the keys, of every kind, that may be opened to students.
var unlockableKeys = sync.OnceValue(func() []string {
	var keys []string
	for _, kind := range kindsAndPlayer {
		keys = append(keys, field.Keys(kind.New().Fields())...)
	}
	authorsOwn := []string{"id", "unlock", "group", "locked"}
	keys = slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(authorsOwn, key) })
	slices.Sort(keys)
	return slices.Compact(keys)
})
