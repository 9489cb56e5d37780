package document

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/settings"
	"slowlight/templates"
)

// assembliesFolder holds the user's own assemblies, among the program's folders.
const assembliesFolder = "assemblies"

// An Assembly is a level whose objects are placed together. Its origin goes where the user clicks.
type Assembly struct {
	Source *levels.Source
	// Path is its file, or "" if it comes with the program.
	Path string
}

func (a Assembly) title() string { return a.Source.Text("title") }

// Assemblies lists those that come with the program, and then the user's own.
func Assemblies() []Assembly {
	var assemblies []Assembly
	for _, source := range parseAssemblies(templates.Files, "assemblies/*.yaml") {
		assemblies = append(assemblies, Assembly{Source: source})
	}

	folder, err := settings.Folder(assembliesFolder)
	if err != nil {
		return assemblies
	}
	for _, source := range parseAssemblies(os.DirFS(folder), "*.yaml") {
		assemblies = append(assemblies, Assembly{Source: source, Path: filepath.Join(folder, source.Name)})
	}
	return assemblies
}

// parseAssemblies passes over files that cannot be read, or that have no objects.
func parseAssemblies(files fs.FS, pattern string) []*levels.Source {
	var sources []*levels.Source
	names, _ := fs.Glob(files, pattern) // only a bad pattern is an error
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			continue
		}
		if source, err := levels.Parse(name, data); err == nil && source.Len(objectsPath) > 0 {
			sources = append(sources, source)
		}
	}
	return sources
}

// Place adds an assembly's objects, with the parameters and the files that they need, and selects them.
func (d *Document) Place(assembly Assembly, origin spacetime.Vec3) error {
	parts := New(assembly.Source, assembly.Path)
	insert := func(prefix string) error {
		if err := parts.prefixAssetNames(prefix); err != nil {
			return err
		}
		return d.insert("Add "+assembly.title(), parts, origin)
	}
	if assembly.Path == "" {
		return insert("")
	}
	return copyAssets(parts.level.Files, assetFolder(assembly.Path), assetFolder(d.path), insert)
}

// SaveAssembly keeps the selection, with what rides on it and the links within it, among the user's assemblies.
func (d *Document) SaveAssembly(title string) error {
	folder, err := settings.Folder(assembliesFolder)
	if err != nil {
		return err
	}
	title = strings.TrimSpace(title)
	if title == "" || len(d.selectedObjects()) == 0 {
		return errors.New("an assembly needs a name and some selected objects")
	}
	hasTitle := func(other Assembly) bool { return strings.EqualFold(other.title(), title) }
	if slices.ContainsFunc(Assemblies(), hasTitle) {
		return errors.New("there is an assembly of that name already")
	}

	assembly, err := d.selectionAsAssembly(title)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	const randomLetters = 8 // since two titles may give one file name
	name := settings.FileName(title) + "-" + rand.Text()[:randomLetters] + ".yaml"
	return assembly.SaveAs(filepath.Join(folder, name))
}

// wholeLevelKeys lists the fields that belong to a level as a whole, and would mean nothing in an assembly.
func wholeLevelKeys() []string {
	lessonKeys := field.Keys(new(lesson.Lesson).Fields(nil, field.AnyNumber))
	return append(lessonKeys, "description", "sky", "player", "start")
}

// selectionAsAssembly is a copy of the document with only the selection, centred over its origin.
func (d *Document) selectionAsAssembly(title string) (*Document, error) {
	kept := d.withRiders(d.selectedObjects())
	var others []int
	for entry := range d.entryCount {
		if !kept[entry] && !objects.IsLink(d.Object(entry)) { // a link goes if one of its ends does
			others = append(others, entry)
		}
	}

	assembly := d.Trial()
	assembly.Select(others...)
	if err := assembly.Delete(); err != nil {
		return nil, err
	}

	assembly.Select(assembly.allEntries()...)
	if len(assembly.SelectedUnits()) > 1 && assembly.SelectsSeveral() {
		if err := assembly.GroupSelection(strings.ReplaceAll(title, objects.GroupSeparator, " ")); err != nil {
			return nil, err
		}
	}
	if err := assembly.Apply(Gesture{Key: "position", Change: assembly.groundCentre().Scale(-1)}); err != nil {
		return nil, err
	}

	err := assembly.Edit("", func(draft *levels.Draft) {
		draft.Set(levels.Path{"title"}, levels.Quote(title))
		assembly.removeFields(draft, nil, wholeLevelKeys()...)
	})
	return assembly, err
}
