package objects

import (
	"slices"
	"sort"

	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
)

// FormatVersion is the version of the file format that this program reads and writes.
const FormatVersion = 1

// A Level is everything that a level file says.
type Level struct {
	Format      float64
	Title       string
	Description string
	C           float64 // m/s
	Start       float64 // s, 0 or less
	Duration    float64 // s
	Seed        float64
	Sky         Sky
	Overtones   bool
	Ambient     bool
	Daylight    float64
	Pace        float64
	EnergyUnit  string // one of quantity.EnergyUnits, or autoUnit
	Params      []Param
	Player      Player
	Objects     []Object
	lesson.Lesson
	// Files is every field that names a file.
	Files []FileUse

	ids *IDIndex // as Check last found them, or nil
}

// A FileUse is a field that names a file below the level's folder.
type FileUse struct {
	// Entry and Keys lead to the field, as a Fault's do.
	Entry int
	Keys  []any
	Name  string
	// InText tells that the field is a lesson's text, which shows the file as a picture.
	InText bool
}

// NewLevel is a level with every default.
func NewLevel() *Level {
	return &Level{
		C:          10,
		Duration:   60,
		Seed:       1,
		Sky:        Sky{Light: Light{Color: field.RGB(0x000000)}},
		Daylight:   1,
		Pace:       1,
		EnergyUnit: autoUnit,
		Lesson:     lesson.Lesson{Chalk: lesson.Chalk{Fronts: lesson.NoFronts}},
		Player:     newPlayer(),
	}
}

var (
	formatRange  = field.Range{Min: 1, Max: inf, Whole: true}
	notAfterZero = field.Range{Min: -inf, Max: 0}
	paceRange    = field.Range{Min: 1e-12, Max: 1e12}
	// seedRange ends where a float64 can no longer hold every whole number.
	seedRange = field.Range{Min: 0, Max: 1 << 53, Whole: true}
)

// Fields is the level's own settings: all but params, player and objects.
func (l *Level) Fields() []field.Field {
	sky := skySection.With(field.Field{
		Key:   "sky",
		Value: field.Group(l.Sky.fields),
		Doc:   "What lies beyond everything, at rest in the world frame.",
	})
	return slices.Concat(l.headingFields(), l.worldFields(), []field.Field{sky}, l.Lesson.Fields(partNames, fovRange))
}

func (l *Level) headingFields() []field.Field {
	return []field.Field{
		{
			Key:      "format",
			Label:    "File format",
			Unused:   true,
			Value:    field.Number{To: &l.Format, Dimension: quantity.Pure, Range: formatRange},
			Required: true,
			Doc:      "The version of the file format: 1.",
		},
		{Key: "title", First: true, Value: field.Text{To: &l.Title}, Doc: "The level's name, as people see it."},
		{
			Key:   "description",
			First: true,
			Value: field.Text{To: &l.Description, Use: field.Prose},
			Doc:   "What to look at or do. The player shows it at the start: it is a puzzle's briefing.",
		},
	}
}

func (l *Level) worldFields() []field.Field {
	return []field.Field{
		{
			Key:   "c",
			Label: "Light speed",
			First: true,
			Value: field.Number{To: &l.C, Dimension: quantity.LightSpeed, Range: field.Positive},
			Doc:   "The speed of light. The real one is 299792458.",
		},
		{
			Key:   "duration",
			Label: "Lasts",
			First: true,
			Value: field.Number{To: &l.Duration, Dimension: quantity.Time, Range: field.NotNegative},
			Frame: field.WorldFrame,
			Doc:   "The time that the time slider and the run command cover.",
		},
		{
			Key:   "start",
			Value: field.Number{To: &l.Start, Dimension: quantity.Time, Range: notAfterZero},
			Frame: field.WorldFrame,
			Doc:   "Where the lab's timeline starts, if before 0. Positions are still those at time 0.",
		},
		{
			Key:   "ambient",
			Label: "Daylight at rest",
			Value: field.Flag{To: &l.Ambient},
			Doc: "Lights paint by daylight that is at rest in the world, " +
				"so that what moves is lit bluer and brighter in front. Otherwise paint glows in its own colour.",
		},
		{
			Key:   "overtones",
			Label: "Colours at speed",
			Value: field.Flag{To: &l.Overtones},
			Doc: "Gives every paint its own colour again in each octave of the infrared and the ultraviolet, " +
				"so that things can still be told apart at high speed. Nothing changes at rest.",
		},
		{
			Key:   "daylight",
			Value: field.Number{To: &l.Daylight, Dimension: quantity.Pure, Range: field.Fraction},
			Doc:   "How bright paint is where no lamp lights it: 0 for night or for space.",
		},
		{
			Key:   "pace",
			Label: "Time-lapse",
			Value: field.Number{To: &l.Pace, Dimension: quantity.Pure, Range: paceRange},
			Doc:   "Time-lapse: the seconds that pass in one second of play or film.",
		},
		{
			Key:   "energy_unit",
			Label: "Shows energy in",
			Value: energyUnitChoice(&l.EnergyUnit),
			Doc: "The unit in which a lab first shows energies, and with them masses, momenta and charges. " +
				"By default it is the multiple of eV that the file names most often, or else J.",
		},
		{
			Key:   "seed",
			Label: "Random seed",
			Value: field.Number{To: &l.Seed, Dimension: quantity.Pure, Range: seedRange},
			Doc:   "Picks the random lifetimes and the stars.",
		},
	}
}

// autoUnit leaves the unit of energy to the level's text.
const autoUnit = "auto"

func energyUnitChoice(to *string) field.Choice {
	choice := field.Choice{To: to, Options: []string{autoUnit}, Labels: map[string]string{autoUnit: "As it is written"}}
	for _, unit := range quantity.EnergyUnits {
		choice.Options = append(choice.Options, string(unit))
		choice.Labels[string(unit)] = string(unit)
	}
	return choice
}

// ShownEnergyUnit is the one that the level asks for, or else the one in which its text is written.
func (l *Level) ShownEnergyUnit(text []byte) quantity.EnergyUnit {
	if l.EnergyUnit == autoUnit {
		return quantity.EnergyUnitOf(text)
	}
	return quantity.EnergyUnit(l.EnergyUnit)
}

// Scope has the level's c and parameters.
func (l *Level) Scope() *quantity.Scope {
	scope := quantity.NewScope(l.C)
	for _, p := range l.Params {
		scope.Names[p.Name] = p.Value
	}
	return scope
}

// Marked tells whether students' work in the level is marked, and so whether it is locked.
func (l *Level) Marked() bool { return l.Questions != nil || l.GoalIndex() >= 0 }

// SpanOfEntry gives the indexes among the Objects from which, and up to which, an entry has made them.
func (l *Level) SpanOfEntry(entry int) (first, end int) {
	firstFrom := func(entry int) int {
		return sort.Search(len(l.Objects), func(i int) bool { return l.Objects[i].Base().Entry >= entry })
	}
	return firstFrom(entry), firstFrom(entry + 1)
}

// indexOf is the index among the level's objects of the first one of a kind, or -1.
func (l *Level) indexOf(kind *Kind) int {
	return slices.IndexFunc(l.Objects, func(o Object) bool { return o.Kind() == kind })
}
