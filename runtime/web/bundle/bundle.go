// Package bundle carries levels and their assets to the browser's program, which has none of its own.
//
// A Writer packs a zip archive on the desktop, package onefile puts that into a page, and there OfPage reads it as a
// Bundle. link.go packs one level into the fragment of a link.
package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"time"

	"slowlight/levels"
	"slowlight/runtime/class/export"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// contentsName is the file that holds the Bundle itself. Each level has a folder that is named by its index.
const contentsName = "contents.json"

// A Bundle is one level, a course, or the site's menu.
type Bundle struct {
	Title, Description string
	// Course tells that the levels are chosen from a menu. Otherwise there is just one.
	Course bool
	// OpensLinks lets the page's address bring a level of its own.
	OpensLinks bool
	Levels     []Level
}

// A Level is one that has been handed out.
type Level struct {
	Name               string // no other level of the bundle has it
	Title, Description string
	Group              string // its heading in the menu, or ""
	Thumbnail          string // a picture as a data: URL, or ""
	Chapter            string
	HasPar             bool
	// Aside leaves it out of the bundle's Campaign.
	Aside bool

	files fs.FS
}

// Plan reads the level. Its assets are read when it starts.
func (l Level) Plan() (world.Plan, error) {
	data, err := fs.ReadFile(l.files, export.LevelName)
	if err != nil {
		return world.Plan{}, err
	}
	source, err := levels.Parse(l.Name, data)
	if err != nil {
		return world.Plan{}, err
	}
	return world.NewPlan(source, l.files, nil)
}

// Room is the level as a campaign lists it.
func (l Level) Room() campaign.Room {
	return campaign.Room{Name: l.Name, Title: l.Title, Chapter: l.Chapter, HasPar: l.HasPar}
}

// Campaign is the levels that lead one to another.
func (b *Bundle) Campaign() campaign.Campaign {
	var rooms campaign.Campaign
	for _, level := range b.Levels {
		if !level.Aside {
			rooms = append(rooms, level.Room())
		}
	}
	return rooms
}

// Link is the fragment, with its "#", that opens the level in its page.
func (l Level) Link() string { return "#" + url.PathEscape(l.Name) }

// Open finds what a fragment such as "#twins" asks for: a bundle, and the index of one of its levels, or -1 for its
// menu. The bundle is b, unless the fragment is a link with a level of its own.
func (b *Bundle) Open(fragment string) (opened *Bundle, index int, err error) {
	if unescaped, err := url.PathUnescape(fragment); err == nil {
		fragment = unescaped
	}
	if b.OpensLinks && isLink(fragment) {
		opened, err = fromLink(fragment)
		return opened, 0, err
	}
	if !b.Course {
		return b, 0, nil
	}
	return b, slices.IndexFunc(b.Levels, func(l Level) bool { return "#"+l.Name == fragment }), nil
}

// Read unpacks what a Writer has packed.
func Read(data []byte) (*Bundle, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	contents, err := fs.ReadFile(archive, contentsName)
	if err != nil {
		return nil, err
	}

	b := new(Bundle)
	if err := json.Unmarshal(contents, b); err != nil {
		return nil, err
	}
	for i := range b.Levels {
		b.Levels[i].files, err = fs.Sub(archive, strconv.Itoa(i))
		if err != nil {
			return nil, err
		}
	}
	return b, nil
}

// A Writer gathers a bundle. Its Levels come from Add.
type Writer struct {
	Bundle
	files map[string][]byte
}

// Add takes a level with its files, as class.Export.LevelFiles gives them. A name that is taken gets a number.
func (w *Writer) Add(level Level, files map[string][]byte) {
	wantedName := level.Name
	for number := 2; w.hasLevel(level.Name); number++ {
		level.Name = fmt.Sprint(wantedName, "-", number)
	}

	if w.files == nil {
		w.files = map[string][]byte{}
	}
	for name, data := range files {
		w.files[path.Join(strconv.Itoa(len(w.Levels)), name)] = data
	}
	w.Levels = append(w.Levels, level)
}

func (w *Writer) hasLevel(name string) bool {
	return slices.ContainsFunc(w.Levels, func(l Level) bool { return l.Name == name })
}

// Bytes packs the bundle. The same levels always give the same bytes.
func (w *Writer) Bytes() ([]byte, error) {
	contents, err := json.Marshal(w.Bundle)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{contentsName: contents}
	maps.Copy(files, w.files)
	return zipOf(files)
}

func zipOf(files map[string][]byte) ([]byte, error) {
	return wholefile.Zip(wholefile.PlainFiles(files), time.Time{})
}
