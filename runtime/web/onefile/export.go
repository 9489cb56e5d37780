package onefile

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"slowlight/runtime/class"
	"slowlight/runtime/class/export"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// HowToUse is for the teacher who has made a page.
const HowToUse = "It opens in a browser, from disk or from your course's site, and needs no network."

// PageEndings are those of a page's name, the usual one first.
var PageEndings = []string{".html", ".htm"}

// IsPageName tells whether a path names an HTML file, and not a folder.
func IsPageName(path string) bool {
	return slices.Contains(PageEndings, strings.ToLower(filepath.Ext(path)))
}

// An Export gathers levels for a page.
type Export struct {
	// Answers keeps the answers and the recorded runs.
	Answers bool

	bundle.Writer
	inputs []string // the files that the levels were read from
}

// SetLevel makes the page that of one level.
func (e *Export) SetLevel(plan world.Plan) error {
	if err := e.add(plan, bundle.Level{}); err != nil {
		return err
	}
	e.Title = e.Levels[0].Title
	e.Description = e.Levels[0].Description
	return nil
}

// SetCourse makes the page a menu of a course's levels.
func (e *Export) SetCourse(course *class.Course) error {
	e.Title = cmp.Or(course.Title, "Slowlight")
	e.Description = course.Description
	e.Course = true

	for _, name := range course.Levels {
		plan, err := world.Load(name, nil)
		if err != nil {
			return err
		}
		if err := e.add(plan, bundle.Level{}); err != nil {
			return err
		}
	}
	return nil
}

// add fills in what a level says of itself.
func (e *Export) add(plan world.Plan, level bundle.Level) error {
	files, err := export.Export{Answers: e.Answers}.LevelFiles(plan)
	if err != nil {
		return err
	}
	fileName := filepath.Base(plan.Source.Name) // its folder is the teacher's own business
	level.Name = strings.TrimSuffix(fileName, filepath.Ext(fileName))
	level.Title = cmp.Or(plan.Level.Title, level.Name)
	level.Description = plan.Level.Description
	level.Chapter = plan.Level.Chapter
	level.HasPar = plan.Level.Par.AtMost > 0

	e.Add(level, files)
	e.inputs = append(e.inputs, plan.Inputs()...)
	return nil
}

// Write makes the page, with the embedded program.
func (e *Export) Write(path string) error {
	if err := wholefile.SpareInputs(e.inputs, path); err != nil {
		return err
	}
	program, err := EmbeddedProgram()
	if err != nil {
		return err
	}
	page, err := program.Page(&e.Writer)
	if err != nil {
		return err
	}
	return wholefile.Write(path, page)
}
