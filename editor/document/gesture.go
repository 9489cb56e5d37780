package document

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Gesture is a drag: it adds Change to one vector of the selected objects. It is previewed while it lasts, and
// applied when it ends.
type Gesture struct {
	Key    string // position, velocity, rotation or size
	Change spacetime.Vec3
	On     string // if set, a move also puts them on this carrier, whose frame their new position is in
}

func vectorOf(p *objects.Placed, key string) (*spacetime.Vec3, *objects.Dimension) {
	switch key {
	case "velocity":
		return &p.Velocity, objects.Speed
	case "rotation":
		return &p.Rotation, objects.Angle
	case "size":
		return &p.Size, objects.Length
	}
	return &p.Position, objects.Length
}

// moved is the entries that a gesture changes. A rider goes with its carrier, and only a move changes several.
func (d *Document) moved(g Gesture) map[int]bool {
	entries := map[int]bool{}
	for _, entry := range d.selection {
		if o := d.first[entry]; o != nil && o.Kind().Name != "wire" && (g.Key == "position" || len(entries) == 0) {
			entries[entry] = true
		}
	}
	if len(entries) > 1 {
		carried := d.Moving()
		for _, l := range d.links() {
			if l.key == "on" && carried[l.to] {
				delete(entries, l.from)
			}
		}
	}
	return entries
}

// Preview is the plan with a gesture made. The text stays as it is.
func (d *Document) Preview(g Gesture) world.Plan {
	plan, level, entries := d.Plan(), *d.sound, d.moved(g)
	change := func(p *objects.Placed) {
		v, _ := vectorOf(p, g.Key)
		if *v = v.Add(g.Change); g.Key == "position" && p.Orbit != nil {
			p.Orbit = new(*p.Orbit)
			p.Orbit.Center = p.Orbit.Center.Add(g.Change)
		}
		if g.On != "" {
			p.On, p.Mass, p.Sticky = g.On, 0, false
		}
	}
	level.Objects = slices.Clone(level.Objects)
	for i, o := range level.Objects {
		if entries[o.Base().Entry] {
			level.Objects[i] = objects.Clone(o)
			change(level.Objects[i].Base())
		}
	}
	if entries[objects.PlayerEntry] {
		change(&level.Player.Placed)
	}
	if plan.Level = &level; g.On != "" && len(level.Check(nil)) > 0 {
		return d.Plan() // it cannot be simulated; Apply will list why
	}
	return plan
}

// Apply makes a gesture one undo step.
func (d *Document) Apply(g Gesture) error {
	label := "Change " + g.Key
	if g.On != "" {
		label = "Ride on " + g.On
	}
	return d.Edit(label, func(draft *levels.Draft) {
		for entry := range d.moved(g) {
			path := levels.EntryPath(entry)
			if g.On != "" {
				d.exclude(draft, path, "mass")
				draft.Set(path.With("on"), levels.Quote(g.On))
			}
			if g.Key == "position" {
				d.shift(draft, d.source, path, path, g.Change)
				continue
			}
			now, dimension := vectorOf(d.first[entry].Base(), g.Key)
			d.add(draft, d.source.Words(path.With(g.Key)), path.With(g.Key), *now, g.Change, dimension)
		}
	})
}

// shift moves the object that lies at from in source, and at to in the draft, with its orbit.
func (d *Document) shift(draft *levels.Draft, source *levels.Source, from, to levels.Path, by spacetime.Vec3) {
	d.add(draft, source.Words(from.With("position")), to.With("position"), spacetime.Vec3{}, by, objects.Length)
	if source.Has(from.With("orbit")) {
		d.add(draft, source.Words(from.With("orbit", "center")), to.With("orbit", "center"), spacetime.Vec3{}, by, objects.Length)
	}
}

// add changes only the components that move. If the vector is not written, it is unwritten.
func (d *Document) add(draft *levels.Draft, words []string, path levels.Path, unwritten, change spacetime.Vec3, dimension *objects.Dimension) {
	if change.IsZero() {
		return
	}
	whole := len(words) != 3
	if len(words) == 1 {
		words = slices.Repeat(words, 3)
	} else if whole {
		words = objects.Vector{To: &unwritten, Dimension: dimension}.FormatAll(nil)
	}
	for axis, x := range change.Array() {
		if x != 0 {
			if words[axis] = d.plus(words[axis], x, dimension); !whole {
				draft.Set(path.With(axis), levels.Quote(words[axis]))
			}
		}
	}
	if whole && len(slices.Compact(slices.Clone(words))) == 1 && path[len(path)-1] == "size" {
		draft.Set(path, levels.Quote(words[0]))
	} else if whole {
		draft.Set(path, levels.List(words))
	}
}

var lastTerm = regexp.MustCompile(`^(=.*[\w)]) ([-+]) ([\d.]+)( \* c)?$`)

// plus adds to a number. A formula stays, and gets a term, or a change to its last.
func (d *Document) plus(word string, x float64, dimension *objects.Dimension) string {
	word = strings.TrimSpace(word)
	if !strings.HasPrefix(word, "=") {
		now, _ := d.level.Scope().Quantity(word, dimension)
		if now += x; math.Abs(now) < 1e-12*math.Abs(x) {
			now = 0
		}
		return dimension.Format(now)
	}
	unit := ""
	if dimension == objects.Speed {
		unit = " * c"
	}
	if m := lastTerm.FindStringSubmatch(word); m != nil && m[4] == unit {
		term, _ := strconv.ParseFloat(m[2]+m[3], 64)
		word, x = m[1], x+term
	}
	if math.Abs(x) < 1e-12 {
		return word
	}
	return fmt.Sprintf("%s %c %s%s", word, map[bool]rune{true: '+', false: '-'}[x > 0], objects.Tidy(math.Abs(x)), unit)
}
