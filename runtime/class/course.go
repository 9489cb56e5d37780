package class

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/class/record"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// A Course lists levels in order: files below its own folder, and built-ins.
type Course struct {
	Format             float64
	Title, Description string
	Levels             []string
}

// headFields are all but the list of levels.
func (c *Course) headFields() []field.Field {
	return []field.Field{
		record.FormatField("course", &c.Format),
		record.Text("title", &c.Title),
		record.Text("description", &c.Description),
	}
}

func (c *Course) fields() []field.Field {
	return append(c.headFields(), field.Field{
		Key:      "levels",
		Value:    field.Names{To: &c.Levels},
		Required: true,
		Doc:      "It lists files and built-in levels.",
	})
}

// WithLevels is the course's file, with other names for its levels.
func (c *Course) WithLevels(names []string) []byte {
	return fmt.Appendf(levels.Write(c.headFields()), "levels: %s\n", levels.List(names))
}

// IsCourse tells a course file from a level.
func IsCourse(path string) bool {
	// Anything larger is taken for a level, so that a large level is not parsed twice.
	const largestCourse = 64 << 10

	info, err := os.Stat(path)
	if err != nil || !wholefile.IsFile(info.Mode()) || info.Size() > largestCourse {
		return false
	}
	source, _, err := levels.Open(path)
	return err == nil && source.Has(levels.Path{"course"})
}

// ReadCourse reads a course file. Its levels come back as names that levels.Open takes.
func ReadCourse(path string) (*Course, error) {
	course := new(Course)
	if err := record.Read(path, "a course", course.fields()); err != nil {
		return nil, err
	}

	folder := filepath.Dir(path)
	for i, name := range course.Levels {
		name = strings.ReplaceAll(name, `\`, "/")
		if _, err := world.ReadAsset(folder, name); err == nil {
			course.Levels[i] = filepath.Join(folder, name)
			continue
		}
		if _, err := levels.FindBuiltin(name); err != nil {
			return nil, missingLevel(path, i, name, err)
		}
	}
	return course, nil
}

// missingLevel is the problem, at its line, of a course's level that is neither a file nor a built-in.
func missingLevel(coursePath string, index int, name string, noBuiltin error) error {
	source, _, err := levels.Open(coursePath)
	if err != nil {
		return err
	}
	return source.Explain([]objects.Fault{{
		Entry:   objects.LevelEntry,
		Keys:    []any{"levels", index},
		Message: fmt.Sprintf("levels: %q is not a file in or below the course's folder, and %v", name, noBuiltin),
	}})
}
