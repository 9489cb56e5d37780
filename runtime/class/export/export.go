// Package export hands a level or a course out, as a folder with a program for each system. Start at [Export].
package export

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// The names of the files in an export.
const (
	LevelName  = "level.yaml"
	CourseName = "course.yaml"

	programName = "play" // and how those of the other systems' programs begin
	readMeName  = "READ ME.txt"
)

// An Export is a folder that plays by a double click.
type Export struct {
	Folder string
	// Answers keeps the answers and the recorded runs.
	Answers bool
	// Packages is a folder to search for other systems' packages, beside the usual ones.
	Packages string
}

// exportFiles holds an export until all of it is ready, by names below its folder.
type exportFiles map[string]wholefile.File

// Level exports one level. It returns the titles of the systems that the export cannot be played on.
func (e Export) Level(plan world.Plan) (lacking []string, err error) {
	files := exportFiles{}
	if err := e.addLevel(files, plan, "."); err != nil {
		return nil, err
	}
	return e.finish(files)
}

// Course is Level for a course. Each level gets a numbered folder.
func (e Export) Course(course *class.Course) (lacking []string, err error) {
	files := exportFiles{}
	var levelFiles []string
	for i, name := range course.Levels {
		plan, err := world.Load(name, nil)
		if err != nil {
			return nil, err
		}
		baseName := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
		folder := fmt.Sprintf("%02d %s", i+1, settings.FileName(baseName))
		if err := e.addLevel(files, plan, folder); err != nil {
			return nil, err
		}
		levelFiles = append(levelFiles, path.Join(folder, LevelName))
	}

	files[CourseName] = wholefile.File{Data: course.WithLevels(levelFiles)}
	return e.finish(files)
}

// addLevel adds a level's files, in a folder.
func (e Export) addLevel(files exportFiles, plan world.Plan, folder string) error {
	contents, err := e.LevelFiles(plan)
	if err != nil {
		return err
	}
	for name, data := range contents {
		files[path.Join(folder, name)] = wholefile.File{Data: data}
	}
	return nil
}

// LevelFiles holds a level as it is handed out, under LevelName, and the assets that it needs, by their names.
func (e Export) LevelFiles(plan world.Plan) (map[string][]byte, error) {
	if _, problems := plan.Start(); problems != nil {
		return nil, problems
	}
	master, err := class.NewMaster(plan)
	if err != nil {
		return nil, err
	}

	files := map[string][]byte{}
	uses := plan.Level.Files
	if !e.Answers {
		uses = filesHandedOut(plan.Level)
	}
	for _, use := range uses {
		if !use.InText { // starting the level has tried those
			continue
		}
		if _, err := plan.Assets.Picture(use.Name); err != nil {
			return nil, err
		}
	}
	for _, name := range plan.Assets.Needed(uses) {
		files[name], err = plan.Assets.Read(name)
		if err != nil {
			return nil, err
		}
	}
	if e.Answers {
		files[LevelName] = master.Plan.Source.Bytes()
	} else {
		files[LevelName] = master.HandOut()
	}
	return files, nil
}

// finish adds the programs and their instructions, and writes the folder.
func (e Export) finish(levelFiles exportFiles) (lacking []string, err error) {
	files := maps.Clone(levelFiles)
	var programList strings.Builder
	for _, system := range systems {
		program, err := system.findProgram(e.Packages, levelFiles)
		if err != nil {
			return nil, err
		}
		if program == nil {
			lacking = append(lacking, system.title)
			continue
		}
		files[program.name] = wholefile.File{Data: program.data, Executable: path.Ext(program.name) != ".zip"}
		fmt.Fprintf(&programList, "  %-20s %s\n", program.name, system.title)
	}
	files[readMeName] = wholefile.File{Data: readMe(programList.String())}

	if err := wholefile.WriteFolder(e.Folder, files); err != nil {
		return nil, err
	}
	return lacking, nil
}

const readMeText = `To play, double-click the program for your system:

%s
On a Mac, a zip unpacks into a folder: double-click play.command in that.

Nothing needs to be installed. If Windows warns of an unknown program, choose "More info" and then "Run anyway".
If macOS does, choose "Open Anyway" under System Settings > Privacy & Security. If Linux will not start it, allow it to
run in the file's properties.

In a puzzle, H lists the keys, and Tab opens the window in which you sign and save your hand-in.
`

// readMe has Windows' line endings, which every system shows properly.
func readMe(programList string) []byte {
	text := fmt.Sprintf(readMeText, programList)
	return []byte(strings.ReplaceAll(text, "\n", "\r\n"))
}

// DescribeLackingSystems says which systems an export cannot be played on, and what would mend that.
func DescribeLackingSystems(lacking []string) string {
	if lacking == nil {
		return "It plays on every system."
	}
	return fmt.Sprintf(
		"It has no program for %s. To add one, put that system's package of Slowlight %s in %s, and export again.",
		strings.Join(lacking, " or "), settings.Version, userPackagesFolder())
}

// LevelBesideProgram is the level or course beside the running program, if that is an export's; or "".
func LevelBesideProgram() string {
	program, err := os.Executable()
	if err != nil || !strings.HasPrefix(filepath.Base(program), programName) {
		return ""
	}
	folder := filepath.Dir(program)
	if course := filepath.Join(folder, CourseName); class.IsCourse(course) {
		return course
	}
	return filepath.Join(folder, LevelName)
}

// filesHandedOut leaves out the pictures that are shown only after an answer.
func filesHandedOut(level *objects.Level) []objects.FileUse {
	passages := level.Passages()
	return slices.DeleteFunc(slices.Clone(level.Files), func(use objects.FileUse) bool {
		hidesIt := func(p lesson.Passage) bool { return p.GivesAway && slices.Equal(p.Keys, use.Keys) }
		return use.InText && slices.ContainsFunc(passages, hidesIt)
	})
}
