package class

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

// The names in an export. Its programs start with Player.
const (
	Player     = "play"
	LevelName  = "level.yaml"
	CourseName = "course.yaml"
)

// strip takes the answers and the runs out of a level.
func strip(source *levels.Source, level *objects.Level) (*levels.Source, error) {
	draft := source.Draft()
	remove := func(path levels.Path) {
		if source.Has(path) {
			draft.Remove(path)
		}
	}
	item := func(list levels.Path, i int) levels.Path {
		if source.Keys(list) != nil { // a list of one, written without brackets
			return list
		}
		return list.With(i)
	}
	remove(levels.Path{"runs"})
	for i, q := range level.Questions {
		path := item(levels.Path{"questions"}, i)
		remove(path.With("answer"))
		remove(path.With("mistakes"))
		for k := range q.Choices {
			remove(item(path.With("choices"), k).With("right"))
		}
	}
	return draft.Finish()
}

// An Export is a folder that plays by a double click.
type Export struct {
	Folder string
	// Answers keeps the answers and the recorded runs.
	Answers bool
	// Packages is a folder to search for other systems' packages, beside the usual ones.
	Packages string

	files map[string][]byte
}

// Level exports one level. It returns the systems that the export cannot be played on.
func (e Export) Level(plan world.Plan) (lacking []string, err error) {
	e.files = map[string][]byte{}
	if err := e.add(plan, "."); err != nil {
		return nil, err
	}
	return e.write()
}

// Course is Level for a course.
func (e Export) Course(c *Course) (lacking []string, err error) {
	e.files = map[string][]byte{}
	var names []string
	for i, name := range c.Levels {
		folder := fmt.Sprintf("%02d %s", i+1, settings.FileName(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))))
		plan, err := world.Load(name, nil)
		if err == nil {
			err = e.add(plan, folder)
		}
		if names = append(names, path.Join(folder, LevelName)); err != nil {
			return nil, err
		}
	}
	e.files[CourseName] = fmt.Appendf(levels.Write(c.fields()[:3]), "levels: %s\n", levels.List(names))
	return e.write()
}

func (e Export) add(plan world.Plan, folder string) error {
	if _, problems := plan.Start(); problems != nil {
		return problems
	}
	master, err := NewMaster(plan)
	if err != nil {
		return err
	}
	source := master.Plan.Source
	if !e.Answers {
		if source, err = strip(source, plan.Level); err != nil {
			return err
		}
	}
	for _, name := range plan.Assets.Needed(plan.Level.Files) {
		if e.files[path.Join(folder, name)], err = plan.Assets.Read(name); err != nil {
			return err
		}
	}
	e.files[path.Join(folder, LevelName)] = source.Bytes()
	return nil
}

const instructions = `To play, double-click the program for your system:

%s
Nothing needs to be installed. If Windows warns of an unknown program, choose "More info" and then "Run anyway".
If macOS does, choose "Open Anyway" under System Settings > Privacy & Security. If Linux will not start it, allow it to
run in the file's properties.

In a puzzle, H lists the keys, and Tab opens the window in which you sign and save your hand-in.
`

func (e Export) write() (lacking []string, err error) {
	if there, _ := os.ReadDir(e.Folder); len(there) > 0 {
		return nil, fmt.Errorf("%s is not empty, and was left as it is: name a new folder", e.Folder)
	}
	programs, list := map[string]bool{}, ""
	for _, s := range systems {
		program, err := s.program(e.Packages)
		if err != nil {
			return nil, err
		} else if program == nil {
			lacking = append(lacking, s.title)
			continue
		}
		e.files[s.name()], programs[s.name()] = program, true
		list += fmt.Sprintf("  %-16s %s\n", s.name(), s.title)
	}
	e.files["READ ME.txt"] = []byte(strings.ReplaceAll(fmt.Sprintf(instructions, list), "\n", "\r\n"))
	for name, data := range e.files {
		file := filepath.Join(e.Folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, map[bool]fs.FileMode{false: 0o666, true: 0o777}[programs[name]])); err != nil {
			return nil, err
		}
	}
	return lacking, nil
}

// Lack says which systems an export cannot be played on, and what would mend that.
func Lack(lacking []string) string {
	if lacking == nil {
		return "It plays on every system."
	}
	folder, _ := settings.Folder("packages")
	return fmt.Sprintf("It has no program for %s. To add one, put that system's package of Slowlight %s in %s, and export again.",
		strings.Join(lacking, " or "), settings.Version, folder)
}

// Exported is the level or course beside the program, if that is an export's; or "".
func Exported() string {
	program, err := os.Executable()
	if err != nil || !strings.HasPrefix(filepath.Base(program), Player) {
		return ""
	}
	if course := filepath.Join(filepath.Dir(program), CourseName); IsCourse(course) {
		return course
	}
	return filepath.Join(filepath.Dir(program), LevelName)
}
