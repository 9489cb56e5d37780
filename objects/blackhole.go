package objects

import (
	"slowlight/objects/field"
	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A BlackHole curves the whole level.
type BlackHole struct {
	Placed
	Radius float64
	Disc   *Accretion
}

// Accretion is a disc as a level gives it.
type Accretion struct {
	Axis                               Vec3
	Inner, Outer, Temperature, Streaks float64
}

var blackHoleKind = &Kind{
	Name: "black_hole", Doc: "Bends light and slows clocks, all through the level. Whatever has no motion hovers, and whatever has a velocity falls freely.",
	Icon:    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM7 10c-4 1-6 3-4 4s10 1 16-2c3-2 1-3-2-3",
	Starter: "radius: 0.4\ndisc: {streaks: 0.12}",
	onAdd:   stopWalking,
	New:     func() Object { return &BlackHole{Placed: Placed{Appearance: looks("sphere", 2, 2, 2, 0)}, Radius: 1} },
}

func (*BlackHole) Kind() *Kind { return blackHoleKind }

func (h *BlackHole) Fields() []Field {
	return []Field{
		h.idField(), h.positionField("Its centre. Places and world time are Schwarzschild's coordinates about it."),
		{Key: "radius", Value: Number{&h.Radius, Length, positive}, Frame: World, Doc: "That of its horizon: 2GM/c²."},
		{Key: "disc", Value: field.OptionalOf(&h.Disc, Accretion{Vec3{Y: 1}, 3, 10, 4500, 0}, (*Accretion).fields, func() string { return "{streaks: 0.12}" }),
			Doc: "A thin disc of hot gas on Kepler's orbits. It hides what is behind it, but stops nothing."},
		h.unlockField(),
	}
}

func (d *Accretion) fields() []Field {
	return []Field{
		{Key: "axis", Value: Vector{&d.Axis, Pure, Direction}, Frame: World, Doc: "It turns right-handed about this."},
		{Key: "inner", Value: Number{&d.Inner, Pure, Range{Min: 3, Max: 1e3}}, Doc: "Where it begins, in the hole's radii. No orbit below 3 is stable."},
		{Key: "outer", Value: Number{&d.Outer, Pure, Range{Min: 3, Max: 1e4}}, Doc: "Where it ends, in the hole's radii."},
		{Key: "temperature", Value: Number{&d.Temperature, Temperature, Range{Min: 100, Max: 1e7}}, Frame: Rest, Doc: "That of its hottest ring."},
		{Key: "streaks", Value: Number{&d.Streaks, Pure, Range{Max: 0.5}}, Doc: "The share by which its temperature varies, in streaks that show it turning."},
	}
}

func (h *BlackHole) check(c *checker) {
	if c.hole != h {
		c.at("kind", "a level has at most one black hole, and %q is one", c.hole.ID)
	}
	if h.Disc != nil && h.Disc.Outer <= h.Disc.Inner {
		c.fault([]any{"disc", "outer"}, "it must be more than inner, which is %s", Tidy(h.Disc.Inner))
	}
}

func (h *BlackHole) start(a Actor) {
	a.Own().Form = new(shape.New("sphere", spacetime.V(2, 2, 2).Scale(h.Radius), spacetime.Unturned))
	if d := h.Disc; d != nil {
		axis, across := d.Axis.Unit(), d.Axis.Perpendicular()
		a.Disc = &gas.Disc{Axes: spacetime.Axes{X: across, Y: axis.Cross(across), Z: axis}, Inner: d.Inner, Outer: d.Outer, Hottest: d.Temperature, Streaks: d.Streaks}
	}
}

// blackHole is the level's, or nil.
func (l *Level) blackHole() *BlackHole {
	for _, o := range l.Objects {
		if h, ok := o.(*BlackHole); ok {
			return h
		}
	}
	return nil
}

func (h *BlackHole) spacetime() *spacetime.Hole {
	if h == nil {
		return nil
	}
	return &spacetime.Hole{Centre: h.Position, Radius: h.Radius}
}

func stopWalking(level *Level, _ int, _ string) []Edit {
	if !level.Player.Walk {
		return nil
	}
	return []Edit{{Entry: PlayerEntry, Key: "walk"}}
}
