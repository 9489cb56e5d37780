package objects

import (
	"cmp"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/spacetime"
)

// A BlackHole curves the whole level. What that means for other objects is in part_gravity.go.
type BlackHole struct {
	Placed
	Gravitating
	Radius float64 // of the horizon, unless it is given by its mass
	Disc   *AccretionDisc
}

// An AccretionDisc is a black hole's disc, as a level gives it.
type AccretionDisc struct {
	Axis         Vec3
	Inner, Outer float64 // in the hole's radii
	Temperature  float64 // K
	Streaks      float64
}

// innermostStableOrbit is the radius of that circle, in the horizon's.
const innermostStableOrbit = 3

var blackHoleKind = &Kind{
	Name: "black_hole",
	Doc: "Bends light and slows clocks, all through the level. It is given by its radius or by its mass. " +
		"Whatever has no motion hovers, and whatever has a velocity falls freely.",
	Icon: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM7 10c-4 1-6 3-4 4s10 1 16-2c3-2 1-3-2-3",
	Starter: `radius: 0.4
disc: {streaks: 0.12}`,
	New:            func() Object { return &BlackHole{Placed: placedAs("sphere", cube(2), 0x000000), Radius: 1} },
	Singleton:      true,
	ignoresGravity: true,
	onAdd:          stopWalking,
}

func (*BlackHole) Kind() *Kind { return blackHoleKind }

func (h *BlackHole) Fields() []field.Field {
	defaultDisc := AccretionDisc{Axis: Vec3{Y: 1}, Inner: innermostStableOrbit, Outer: 10, Temperature: 4500}
	discStarter := func() string { return "{streaks: 0.12}" }
	mass := h.ownMassField("In place of the radius. The Sun has 1.9884e30 kg.")
	mass.Excludes = []string{"radius"}
	return []field.Field{
		h.idField(),
		h.positionField(gravityCentreDoc),
		{
			Key:      "radius",
			Label:    "Horizon radius",
			First:    true,
			Value:    field.Number{To: &h.Radius, Dimension: quantity.Length, Range: field.Positive},
			Frame:    field.WorldFrame,
			Unused:   h.OwnMass > 0,
			Excludes: []string{"mass"},
			Doc:      "That of its horizon: 2GM/c².",
		},
		mass,
		{
			Key:   "disc",
			Label: "Disc of gas",
			First: true,
			Value: field.OptionalOf(&h.Disc, defaultDisc, (*AccretionDisc).fields, discStarter),
			Doc:   "A thin disc of hot gas on Kepler's orbits. It hides what is behind it, but stops nothing.",
		},
		h.groupField(),
		h.lockedField(),
		h.unlockField(),
	}
}

func (d *AccretionDisc) fields() []field.Field {
	innerRadii := field.Range{Min: innermostStableOrbit, Max: 1e3}
	outerRadii := field.Range{Min: innermostStableOrbit, Max: 1e4}
	temperatures := field.Range{Min: 100, Max: maxTemperature}
	return []field.Field{
		{
			Key:   "axis",
			Label: "Turns about",
			Value: field.Vector{To: &d.Axis, Dimension: quantity.Pure, Use: field.Direction},
			Frame: field.WorldFrame,
			Doc:   "It turns right-handed about this.",
		},
		{
			Key:   "inner",
			Label: "Inner edge",
			Value: field.Number{To: &d.Inner, Dimension: quantity.Pure, Range: innerRadii},
			Doc:   "Where it begins, in the hole's radii. No orbit below 3 is stable.",
		},
		{
			Key:   "outer",
			Label: "Outer edge",
			Value: field.Number{To: &d.Outer, Dimension: quantity.Pure, Range: outerRadii},
			Doc:   "Where it ends, in the hole's radii.",
		},
		{
			Key:   "temperature",
			Value: field.Number{To: &d.Temperature, Dimension: quantity.Temperature, Range: temperatures},
			Frame: field.RestFrame,
			Doc:   "That of its hottest ring.",
		},
		{
			Key:   "streaks",
			Value: field.Number{To: &d.Streaks, Dimension: quantity.Pure, Range: field.Range{Min: 0, Max: 0.5}},
			Doc:   "The share by which its temperature varies, in streaks that show it turning.",
		},
	}
}

func (h *BlackHole) gravity(c float64) *spacetime.Hole {
	return &spacetime.Hole{Centre: h.Position, Radius: cmp.Or(h.horizonRadius(c), h.Radius)}
}

func (h *BlackHole) check(c *checker) {
	c.checkOnlySource(h)
	h.checkHorizon(c)
	if h.Disc != nil && h.Disc.Outer <= h.Disc.Inner {
		c.fault([]any{"disc", "outer"}, "it must be more than the inner edge, which is %s", quantity.Tidy(h.Disc.Inner))
	}
}

func (*BlackHole) checkNearHole(c *checker) { c.checkAmbientNearHole() }

func (h *BlackHole) start(a Actor) {
	a.Own().Form = sphereOfRadius(a.Hole.Radius)
	if h.Disc != nil {
		a.Disc = h.Disc.gas()
	}
}

func (d *AccretionDisc) gas() *gas.Disc {
	axis := d.Axis.Unit()
	across := d.Axis.Perpendicular()
	return &gas.Disc{
		Axes:    spacetime.Axes{X: across, Y: axis.Cross(across), Z: axis},
		Inner:   d.Inner,
		Outer:   d.Outer,
		Hottest: d.Temperature,
		Streaks: d.Streaks,
	}
}

// stopWalking lets the player fly, since nobody can walk where gravity is curved spacetime.
func stopWalking(level *Level, _ int, _ string) []Edit {
	if !level.Player.Walk {
		return nil
	}
	return []Edit{{Entry: PlayerEntry, Key: "walk"}}
}
