package marking

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"slowlight/objects/prose"
	"slowlight/runtime/class/download"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// This file writes each student a page of feedback, which names no other student.

//go:embed feedback.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"marks": marksOnPage}).Parse(pageText))
})

// A page is what the template shows.
type page struct {
	Title, Student string
	Total          string // "" if nothing could be marked
	Problems       []string
	Cards          []Card

	assets *world.Assets
}

// Set writes a lesson's text, with its pictures inside. Package prose escapes all that an author has typed.
func (p page) Set(text prose.Text) template.HTML {
	return template.HTML(text.HTML(p.assets.PictureURL))
}

func marksOnPage(card Card) string {
	if card.Outcome == Waiting || card.Worth == 0 {
		return ""
	}
	return outOf(card.Score.Earned, card.Worth)
}

// feedbackPage is one paper's, as HTML that needs no other file.
func feedbackPage(grading *grade.Grading, paper *grade.Paper) ([]byte, error) {
	contents := page{Title: grading.Level.Title, Student: paper.Label(), Problems: paper.ProblemsOfWhole}
	contents.assets = grading.Plan().Assets
	if paper.Marked {
		contents.Total = Total(grading, paper)
		for _, part := range partsAsAsked(grading) {
			contents.Cards = append(contents.Cards, CardOf(grading, paper, part))
		}
	}

	var out bytes.Buffer
	err := pageTemplate().Execute(&out, contents)
	return out.Bytes(), err
}

// feedbackPages has each student's page, by the name of its file.
func feedbackPages(grading *grade.Grading) (map[string][]byte, error) {
	pages := map[string][]byte{}
	uses := map[string]int{} // of each name, in the letter case of disks that know none
	for _, student := range grading.Students {
		data, err := feedbackPage(grading, student.Paper)
		if err != nil {
			return nil, err
		}

		name := pageName(student.Paper)
		uses[strings.ToLower(name)]++
		if count := uses[strings.ToLower(name)]; count > 1 {
			name += fmt.Sprintf(" (%d)", count)
		}
		pages[name+".html"] = data
	}
	return pages, nil
}

// pageName starts as the platform named the student's files, since that is how it finds whom a file is for.
func pageName(paper *grade.Paper) string {
	sender := paper.File.Sender
	switch sender.Platform {
	case download.Moodle:
		return fmt.Sprintf("%s_%s_assignsubmission_file_feedback", settings.FileName(sender.Name), sender.ID)
	case download.Canvas:
		return fmt.Sprintf("%s_%s_%d_feedback", settings.FileName(sender.Name), sender.ID, sender.Upload)
	}
	return settings.FileName(paper.Name() + " " + paper.ID())
}

// SaveFeedback writes each student's page into a zip, if the path ends in .zip, and else into a new folder.
func SaveFeedback(grading *grade.Grading, path string) error {
	pages, err := feedbackPages(grading)
	if err != nil {
		return err
	}
	files := wholefile.PlainFiles(pages)
	if !strings.EqualFold(filepath.Ext(path), ".zip") {
		return wholefile.WriteFolder(path, files)
	}

	packed, err := wholefile.Zip(files, time.Now())
	if err != nil {
		return err
	}
	return wholefile.Write(path, packed)
}
