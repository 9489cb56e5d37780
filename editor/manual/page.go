// Package manual is the window in which the Help menu shows the pages of docs, with no browser and no network.
//
// Start at Window. markdown.go reads a page, package typeset lays it out, and sheet.go shows the result.
package manual

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"slowlight/objects/prose"
)

// A page is one file of the manual.
type page struct {
	file, title string
	blocks      prose.Text
}

// readingOrder begins with what a teacher needs first. A page that is in neither list comes between the two.
var (
	readingOrder = []string{
		"editor.md", "teaching.md", "player.md", "students.md", "browser.md", "marking.md", "gallery.md",
		"levels.md", "models.md", "reference.md", "physics.md", "commands.md", "install.md",
	}
	forProgrammers = []string{"performance.md", "architecture.md", "simulation.md", "rendering.md"}
)

// readPages has no error to give, since embedded files cannot fail.
func readPages(files fs.FS) []*page {
	rank := func(name string) int {
		if i := slices.Index(readingOrder, name); i >= 0 {
			return i
		}
		return len(readingOrder) + 1 + slices.Index(forProgrammers, name)
	}
	names, _ := fs.Glob(files, "*.md")
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })

	var pages []*page
	for _, name := range names {
		source, _ := fs.ReadFile(files, name)
		pages = append(pages, parsePage(name, source))
	}
	return pages
}

func parsePage(file string, source []byte) *page {
	p := &page{file: file, title: file, blocks: parseMarkdown(source)}
	if len(p.blocks) > 0 {
		p.title = cmp.Or(headingOf(p.blocks[0]), file)
	}
	return p
}

// headingOf is the words of a block that is a heading, and otherwise "".
func headingOf(block prose.Node) string {
	if !slices.Contains(headingTags, block.Tag) {
		return ""
	}
	return block.Children.Plain()
}

// anchorOf names a heading as GitHub does, so that the same links work there and here.
func anchorOf(heading string) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case letter == ' ':
			return '-'
		case unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == '-' || letter == '_':
			return unicode.ToLower(letter)
		}
		return -1
	}, heading)
}
