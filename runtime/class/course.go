package class

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/world"
)

// A Course lists levels in order: files below its own folder, and built-ins.
type Course struct {
	Format             float64
	Title, Description string
	Levels             []string
}

func (c *Course) fields() []objects.Field {
	return []objects.Field{version("course", &c.Format), words("title", &c.Title), words("description", &c.Description),
		{Key: "levels", Value: objects.Names{To: &c.Levels}, Required: true, Doc: "It lists files and built-in levels."}}
}

// IsCourse tells a course file from a level.
func IsCourse(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 64<<10 {
		return false
	}
	source, _, err := levels.Open(path)
	return err == nil && source.Has(levels.Path{"course"})
}

// ReadCourse reads a course file.
func ReadCourse(path string) (*Course, error) {
	c := new(Course)
	if err := readSmall(path, "a course", c.fields()); err != nil {
		return nil, err
	}
	for i, name := range c.Levels {
		name = strings.ReplaceAll(name, `\`, "/")
		_, noBuiltin := levels.FindBuiltin(name)
		if _, err := world.ReadAsset(filepath.Dir(path), name); err == nil {
			c.Levels[i] = filepath.Join(filepath.Dir(path), name)
		} else if noBuiltin != nil {
			source, _, _ := levels.Open(path)
			return nil, source.Explain([]objects.Fault{{Entry: objects.LevelEntry, Keys: []any{"levels", i},
				Message: fmt.Sprintf("levels: %q is not a file in or below the course's folder, and %v", name, noBuiltin)}})
		}
	}
	return c, nil
}
