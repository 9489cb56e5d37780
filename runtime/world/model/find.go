package model

import (
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"slowlight/objects/spelling"
)

// A finder finds the files that a model names, which were seldom written for the computer that reads them.
type finder struct {
	folder Folder
	// asked has each name that find has given.
	asked map[string]bool
	// listings has, for each folder that was searched, the names in it by their loose spellings.
	listings map[string]map[string]string
}

func newFinder(folder Folder, modelName string) *finder {
	return &finder{folder: folder, asked: map[string]bool{modelName: true}, listings: map[string]map[string]string{}}
}

// find is the file that another file, the referrer, means by a name. If there is none, it is where one should be put.
// It never leads out of the level's folder.
func (f *finder) find(referrer, written string) string {
	places := likelyPlaces(path.Dir(referrer), written)
	for _, place := range places {
		if name, found := f.findLoosely(place); found {
			f.asked[name] = true
			return name
		}
	}
	f.asked[places[0]] = true
	return places[0]
}

// pictureFolders are where exporters and sites put a model's pictures, as seen from the model.
var pictureFolders = []string{"textures", "texture", "maps", "images", "../textures"}

// likelyPlaces lists where to look for a file that is named in a folder. Exporters write whole paths of their own
// machines, of which only the end can mean anything here.
func likelyPlaces(folder, written string) []string {
	const longestEnding = 4 // steps of a path

	name := path.Clean(strings.ReplaceAll(strings.Trim(written, `"`), `\`, "/"))
	base := path.Base(name)
	var tries []string
	if isWholePath := path.IsAbs(name) || strings.Contains(name, ":"); !isWholePath {
		tries = append(tries, name)
	}
	tries = append(tries, base)

	ending := base
	above := path.Dir(name)
	for range longestEnding - 1 {
		step := path.Base(above)
		if step == "." || step == ".." || step == "/" || strings.Contains(step, ":") {
			break
		}
		ending = path.Join(step, ending)
		above = path.Dir(above)
		tries = append(tries, ending)
	}
	for _, subfolder := range pictureFolders {
		tries = append(tries, path.Join(subfolder, base))
	}

	var places []string
	for _, try := range tries {
		if place := path.Join(folder, asUTF8(try)); fs.ValidPath(place) {
			places = append(places, place)
		}
	}
	if len(places) == 0 { // the name is nothing but a way upwards
		return []string{folder}
	}
	return places
}

// findLoosely finds a file by its name, or else by the loose spelling of each step of that.
func (f *finder) findLoosely(place string) (name string, found bool) {
	if f.folder.Has(place) {
		return place, true
	}
	name = "."
	for step := range strings.SplitSeq(place, "/") {
		listing := f.listing(name)
		actual, found := listing[step]
		if !found {
			actual, found = listing[looseSpelling(step)]
		}
		if !found {
			return "", false
		}
		name = path.Join(name, actual)
	}
	return name, f.folder.Has(name)
}

// listing has the names in a folder, by their own spellings and by their loose ones.
func (f *finder) listing(folder string) map[string]string {
	if listing, known := f.listings[folder]; known {
		return listing
	}
	listing := map[string]string{}
	names := f.folder.List(folder)
	for _, name := range names {
		listing[looseSpelling(name)] = name
	}
	for _, name := range names {
		listing[name] = name
	}
	f.listings[folder] = listing
	return listing
}

var asSpaces = strings.NewReplacer("_", " ", "%20", " ")

// looseSpelling is the same for names that differ only in letter case, in how accents are encoded, or in how spaces
// are written.
func looseSpelling(name string) string {
	spaced := spelling.SingleSpaced(asSpaces.Replace(asUTF8(name)))
	return strings.ToLower(norm.NFC.String(spaced))
}

// asUTF8 takes a name that is not UTF-8 to come from an older program on Windows.
func asUTF8(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	decoded, _ := charmap.Windows1252.NewDecoder().String(name) // every byte has a meaning
	return decoded
}
