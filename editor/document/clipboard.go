package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/runtime/physics/spacetime"
)

// Copy is the selected objects as YAML.
func (d *Document) Copy() string {
	var text strings.Builder
	for _, entry := range d.selectedObjects() {
		text.WriteString("- " + strings.ReplaceAll(d.source.Snippet(objectsPath.With(entry)), "\n", "\n  ") + "\n")
	}
	return text.String()
}

// Duplicate copies the selected objects a little to one side.
func (d *Document) Duplicate() error {
	if len(d.selectedObjects()) == 0 {
		return nil
	}
	copies, err := d.read(d.Copy())
	if err != nil {
		return err
	}
	return d.insert("Duplicate", copies, spacetime.V(1, 0, 1))
}

// Paste adds a YAML list of objects: about a place on the ground or, with nil, where they were.
func (d *Document) Paste(text string, place *spacetime.Vec3) error {
	copies, err := d.read(text)
	if err != nil {
		return err
	}
	var shift spacetime.Vec3
	if place != nil {
		shift = place.Sub(copies.middle()).Mul(spacetime.V(1, 0, 1))
	}
	return d.insert("Paste", copies, shift)
}

// read makes a level of a list of objects, with this one's c and parameters.
func (d *Document) read(text string) (*Document, error) {
	header := fmt.Sprintf("format: 1\nc: %v\nparams: {", d.level.C)
	for _, p := range d.level.Params {
		header += fmt.Sprintf("%s: %v, ", p.Name, p.Value)
	}
	source, err := levels.Parse("the clipboard", []byte(header+"}\nobjects:\n"+text))
	if err != nil || source.Len(objectsPath) == 0 {
		return nil, errors.New("the clipboard holds no objects: copy some first")
	}
	return New(source, ""), nil
}

// insert adds another level's objects, moved by shift, and the parameters that they name. They get fresh ids, and go on
// naming one another.
func (d *Document) insert(label string, parts *Document, shift spacetime.Vec3) error {
	source, names := parts.source, d.namer()
	entries := slices.DeleteFunc(count(0, parts.Entries()), func(entry int) bool {
		o := parts.first[entry]
		return o == nil || (o.Kind().Name == "goal" && d.level.Goal() >= 0)
	})
	return d.edit(label, count(d.Entries(), d.Entries()+len(entries)), func(draft *levels.Draft) {
		for _, p := range parts.level.Params {
			if path := (levels.Path{"params", p.Name}); d.level.Param(p.Name) == nil && strings.Contains(source.Snippet(objectsPath), p.Name) {
				draft.Set(path, source.Snippet(path))
			}
		}
		paths, ids, rides := map[int]levels.Path{}, map[int]string{}, map[int]bool{}
		for _, entry := range entries {
			paths[entry] = objectsPath.With(draft.Append(objectsPath, source.Snippet(objectsPath.With(entry))))
			ids[entry] = names.fresh(parts.ID(entry))
			draft.Set(paths[entry].With("id"), levels.Quote(ids[entry]))
		}
		for _, l := range parts.links() {
			if paths[l.from] != nil && paths[l.to] != nil {
				draft.Set(paths[l.from].With(l.keys...), levels.Quote(ids[l.to]+l.member))
				rides[l.from] = rides[l.from] || l.key == "on"
			}
		}
		for _, entry := range entries {
			if !rides[entry] && parts.first[entry].Kind().Name != "wire" {
				d.shift(draft, source, objectsPath.With(entry), paths[entry], shift)
			}
		}
	})
}
