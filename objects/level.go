package objects

import (
	"math"
	"slices"

	"slowlight/objects/field"
	"slowlight/runtime/physics/surface"
)

// Format is the version of the file format that this program reads and writes.
const Format = 1

// A Level is everything that a level file says.
type Level struct {
	Format      float64
	Title       string
	Description string
	C           float64 // m/s
	Duration    float64 // s
	Seed        float64
	Sky         Sky
	Ambient     bool
	Daylight    float64
	Pace        float64
	Params      []Param
	Player      Player
	Objects     []Object
	Lesson
	// Files is every field that names a file.
	Files []FileUse
}

// A FileUse is a field that names a file below the level's folder.
type FileUse struct {
	Entry int
	Keys  []any
	Name  string
}

// NewLevel is a level with every default.
func NewLevel() *Level {
	return &Level{C: 10, Duration: 60, Seed: 1, Daylight: 1, Pace: 1, Sky: Sky{Light: Light{Color: field.RGB(0)}}, Player: newPlayer()}
}

// Fields is the level's own settings: all but params, player and objects.
func (l *Level) Fields() []Field {
	return slices.Concat([]Field{
		{Key: "format", Value: Number{&l.Format, Pure, Range{Min: 1, Max: inf, Whole: true}}, Required: true, Doc: "The version of the file format: 1."},
		{Key: "title", Value: Text{&l.Title, Words}, Doc: "The level's name, as people see it."},
		{Key: "description", Value: Text{&l.Description, Prose}, Doc: "What to look at or do. The player shows it at the start: it is a puzzle's briefing."},
		{Key: "c", Value: Number{&l.C, LightSpeed, positive}, Doc: "The speed of light. The real one is 299792458."},
		{Key: "duration", Value: Number{&l.Duration, Time, notNegative}, Frame: World, Doc: "The time that run and the time slider cover."},
		{Key: "ambient", Value: Flag{&l.Ambient}, Doc: "Lights paint by daylight that is at rest in the world, so that what moves is lit bluer and brighter in front. Otherwise paint glows in its own colour."},
		{Key: "daylight", Value: Number{&l.Daylight, Pure, share}, Doc: "How bright paint is where no lamp lights it: 0 for night or for space."},
		{Key: "pace", Value: Number{&l.Pace, Pure, Range{Min: 1e-12, Max: 1e12}}, Doc: "Time-lapse: the seconds that pass in one second of play or film."},
		{Key: "seed", Value: Number{&l.Seed, Pure, Range{Max: 1 << 53, Whole: true}}, Doc: "Picks the random lifetimes and the stars."},
	}, section("Sky", Field{Key: "sky", Value: Group(l.Sky.fields), Doc: "What lies beyond everything, at rest in the world frame."}), l.Lesson.Fields(KindNames, Range{Min: MinFov, Max: MaxFov}))
}

// Scope has the level's c and parameters.
func (l *Level) Scope() *Scope {
	scope := NewScope(l.C)
	for _, p := range l.Params {
		scope.Names[p.Name] = p.Value
	}
	return scope
}

// A Param is a named number that formulas may use and students may set.
type Param struct {
	Name                    string
	Default, Min, Max, Step float64
	Label, Unit             string
	Open, Personal          bool
	// Value is the default, unless it was set.
	Value float64
}

// Param is nil if the level has none of that name.
func (l *Level) Param(name string) *Param {
	if i := slices.IndexFunc(l.Params, func(p Param) bool { return p.Name == name }); i >= 0 {
		return &l.Params[i]
	}
	return nil
}

// Bounded tells whether it has a range for a slider.
func (p *Param) Bounded() bool { return p.Max > p.Min && p.Max-p.Min < inf }

// NewParam has no bounds.
func NewParam(name string) Param {
	return Param{Name: name, Default: math.NaN(), Min: -inf, Max: inf}
}

func (p *Param) Fields() []Field {
	return []Field{
		{Key: "default", Value: Number{&p.Default, Pure, anything}, Required: true, Doc: "Its value, unless it is set."},
		{Key: "min", Value: Number{&p.Min, Pure, anything}, Doc: "The least that it may be set to."},
		{Key: "max", Value: Number{&p.Max, Pure, anything}, Doc: "The most that it may be set to."},
		{Key: "step", Value: Number{&p.Step, Pure, positive}, Doc: "The step of its slider and of a sweep."},
		{Key: "label", Value: Text{&p.Label, Words}, Doc: "Its name, as people see it."},
		{Key: "unit", Value: Text{&p.Unit, Words}, Doc: "Shown after its value."},
		{Key: "open", Value: Flag{&p.Open}, Excludes: []string{"personal"}, Doc: "Gives students its slider, in a level that has questions or a goal."},
		{Key: "personal", Value: Flag{&p.Personal}, Excludes: []string{"open"}, Doc: "Draws each student's value from their name, so that answers cannot be copied."},
	}
}

// Sky is the sky as a level gives it.
type Sky struct {
	Light
	Horizon  *Light
	Panorama string
	Stars    float64
}

func (s *Sky) fields() []Field {
	return append(s.Light.fields(),
		Field{Key: "horizon", Value: field.OptionalOf(&s.Horizon, Light{}, (*Light).fields, whiteLight), Doc: "The light that the sky fades to at the horizon and below."},
		Field{Key: "panorama", Value: Text{&s.Panorama, ImageFile}, Excludes: []string{"temperature", "wavelength"}, Doc: "An equirectangular picture, with -z in its middle, in place of the colour."},
		Field{Key: "stars", Value: Number{&s.Stars, Pure, Range{Max: 100_000, Whole: true}}, Doc: "How many stars to scatter, each a black body."},
	)
}

// Sky loads the level's sky.
func (st *Stage) Sky() *surface.Sky {
	s := &st.Level.Sky
	sky := &surface.Sky{
		Light:    s.spectrum(),
		Panorama: st.picture(s.Panorama, LevelEntry, "sky", "panorama"),
		Stars:    surface.Stars(int(s.Stars), uint64(st.Level.Seed)),
	}
	if s.Horizon != nil {
		sky.Horizon = new(s.Horizon.over(s.Light))
	}
	return sky
}
