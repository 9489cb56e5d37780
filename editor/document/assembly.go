package document

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/settings"
	"slowlight/templates"
)

// An Assembly is a level whose objects are placed together. Its origin goes where the user clicks.
type Assembly struct {
	Source *levels.Source
	Path   string // "" for one that comes with the program
}

// Assemblies lists those that come with the program, and then the user's own.
func Assemblies() (all []Assembly) {
	shelf := func(files fs.FS, pattern, folder string) {
		names, _ := fs.Glob(files, pattern)
		for _, name := range names {
			data, _ := fs.ReadFile(files, name)
			if source, err := levels.Parse(name, data); err == nil && source.Len(objectsPath) > 0 && folder == "" {
				all = append(all, Assembly{source, ""})
			} else if err == nil && source.Len(objectsPath) > 0 {
				all = append(all, Assembly{source, filepath.Join(folder, name)})
			}
		}
	}
	shelf(templates.Files, "assemblies/*.yaml", "")
	if folder, err := settings.Folder("assemblies"); err == nil {
		shelf(os.DirFS(folder), "*.yaml", folder)
	}
	return all
}

// Place adds an assembly's objects, with the parameters and pictures that they need.
func (d *Document) Place(a Assembly, at spacetime.Vec3) error {
	parts := New(a.Source, a.Path)
	if a.Path != "" {
		if err := parts.takeAssets(folderOf(d.path)); err != nil {
			return err
		}
	}
	return d.insert("Add "+a.Source.Text("title"), parts, at)
}

// SaveAssembly keeps the selection, with what rides on it and the wires within it, among the user's assemblies.
func (d *Document) SaveAssembly(title string) error {
	title = strings.TrimSpace(title)
	folder, err := settings.Folder("assemblies")
	switch {
	case err != nil:
		return err
	case title == "" || len(d.selectedObjects()) == 0:
		return errors.New("an assembly needs a name and some selected objects")
	case slices.ContainsFunc(Assemblies(), func(a Assembly) bool { return strings.EqualFold(a.Source.Text("title"), title) }):
		return errors.New("there is an assembly of that name already")
	}
	parts, kept := d.Trial(), d.withRiders(d.selectedObjects())
	parts.selection = slices.DeleteFunc(count(0, d.Entries()), func(entry int) bool {
		_, isWire := d.first[entry].(*objects.Wire) // it goes if an end does
		return kept[entry] || isWire
	})
	err = parts.Delete()
	parts.SelectAll()
	err = errors.Join(err, parts.Apply(Gesture{Key: "position", Change: parts.middle().Scale(-1)}), parts.Edit("", func(draft *levels.Draft) {
		draft.Set(levels.Path{"title"}, levels.Quote(title))
		parts.exclude(draft, nil, "description", "sky", "player", "instructions", "questions", "hints", "parts", "bookmarks", "runs")
	}), os.MkdirAll(folder, 0o700))
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, settings.FileName(title)+"-*.yaml")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), parts.SaveAs(file.Name()))
}

// withRiders is some entries, and all that ride on them.
func (d *Document) withRiders(entries []int) map[int]bool {
	all, links := map[int]bool{}, d.links()
	for _, entry := range entries {
		all[entry] = true
	}
	for before := -1; len(all) > before; {
		before = len(all)
		for _, l := range links {
			if l.key == "on" && all[l.to] {
				all[l.from] = true
			}
		}
	}
	return all
}

// Moving is the selected entries, and all that go with them when they are moved.
func (d *Document) Moving() map[int]bool { return d.withRiders(d.selection) }

// middle is the point of the plane y = 0 below the middle of the objects that ride on nothing.
func (d *Document) middle() spacetime.Vec3 {
	var places []spacetime.Vec3
	for _, o := range d.level.Objects {
		if _, isWire := o.(*objects.Wire); !isWire && o.Base().On == "" {
			places = append(places, o.Base().Position)
		}
	}
	var lo, hi spacetime.Vec3
	for i, place := range places {
		if i == 0 {
			lo, hi = place, place
		}
		lo, hi = lo.Min(place), hi.Max(place)
	}
	return lo.Add(hi).Mul(spacetime.V(0.5, 0, 0.5))
}
