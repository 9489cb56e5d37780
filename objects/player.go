package objects

import (
	"slices"

	"slowlight/runtime/physics/sim"
)

// PlayerID is the player's id.
const PlayerID = "player"

// PlayerRadius is how near the player comes to a wall, in metres.
const PlayerRadius = 0.25

// The Player is the eye, and the one who is steered.
type Player struct {
	Placed
	Look          Vec3
	Fov           float64
	Thrust        float64
	TopSpeed      float64
	Walk          bool
	Height        float64
	Screen, Track string
	Dome, Eyes    float64
}

var playerKind = &Kind{
	Name: PlayerID, Doc: "The eye. It follows its motion through everything until it is first steered.",
	Icon:     "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
	Bodiless: true,
	New:      func() Object { return new(newPlayer()) },
}

func newPlayer() Player {
	const size = 2 * PlayerRadius
	return Player{
		Placed: Placed{ID: PlayerID, Entry: PlayerEntry, Appearance: looks("sphere", size, size, size, 0)},
		Look:   Vec3{Z: -1}, Fov: 60, Thrust: 10, TopSpeed: 0.95, Height: 1.7, Screen: Screens[0], Dome: 180, Eyes: 0.065,
	}
}

func (*Player) Kind() *Kind { return playerKind }

func (p *Player) Fields() []Field {
	return slices.Concat([]Field{
		p.positionField("The eye at world time 0."),
		{Key: "look", Value: Vector{&p.Look, Pure, Direction}, Frame: Rest, Doc: "Where it looks. Up is towards +y."},
		{Key: "fov", Value: Number{&p.Fov, Angle, Range{Min: MinFov, Max: MaxFov}}, Frame: Rest, Doc: "The vertical field of view."},
		{Key: "track", Value: Text{&p.Track, Reference}, Doc: "An object that it keeps in the middle of the view, in place of look. In play, what is too small to see is then named."},
	}, section("Screen",
		Field{Key: "screen", Value: Choice{&p.Screen, Screens}, Doc: "What play and render draw for: a flat screen, a fisheye dome master, a panorama, two eyes side by side, or red and cyan glasses."},
		Field{Key: "dome", Value: Number{&p.Dome, Angle, Range{Min: MinDome, Max: 360}}, Frame: Rest, Doc: "The angle across a dome master, whose middle is the player's up."},
		Field{Key: "eyes", Value: Number{&p.Eyes, Length, positive}, Frame: Rest, Doc: "How far apart the two eyes are."},
	), section("Steering",
		Field{Key: "walk", Value: Flag{&p.Walk}, Doc: "Once steered it stands on what is below it, and stops when the keys are let go. Otherwise it flies and coasts."},
		Field{Key: "height", Value: Number{&p.Height, Length, Range{Min: PlayerRadius, Max: 10}}, Frame: Rest, Doc: "How high a walker's eye is."},
		Field{Key: "thrust", Value: Number{&p.Thrust, Acceleration, notNegative}, Frame: Rest, Doc: "The proper acceleration that the keys give."},
		Field{Key: "top_speed", Value: Number{&p.TopSpeed, Speed, belowC}, Frame: World, Doc: "The keys cannot make it faster than this, over the world or what it stands on."},
	), p.Motion.fields(), []Field{p.unlockField()})
}

// The field of view lies between these, in degrees.
const (
	MinFov  = 1e-5
	MaxFov  = 170
	MinDome = 90
)

// Screens names the ways to make a picture.
var Screens = []string{"flat", "dome", "360", "stereo", "anaglyph"}

// HeedsPlayer tells whether what the player does can change anything else.
func (st *Stage) HeedsPlayer() bool {
	return slices.ContainsFunc(st.Level.Objects, func(o Object) bool {
		sender, sends := o.(*Sender)
		detector, detects := o.(*Detector)
		return o.Base().Carry || (detects && detector.Sees != nil) || o.Kind() == orbKind || o.Kind() == switchKind || o.Kind() == doorKind || o.Base().On == PlayerID || (sends && sender.Target == PlayerID) ||
			(o.Kind() == wireKind && o.(*Wire).To == PlayerID)
	})
}

func (p *Player) check(c *checker) {
	if p.Placed.check(c); c.find("track", p.Track) == Object(p) {
		c.at("track", "the player cannot track itself: name an object")
	}
}

func (p *Player) start(a Actor) { a.Own().Traits |= sim.Hidden | sim.Solid }

func (p *Player) Aim() Aim { return Aim{DirectionRest: p.Look} }
