package levels

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"slowlight/objects/spelling"
	"slowlight/templates"
)

// A Builtin is a level that comes with the program.
type Builtin struct {
	Name string
	Type string // demo, lab, puzzle or template

	files embed.FS
	path  string
}

// TypeTitles has the heading for the built-in levels of each type.
var TypeTitles = map[string]string{
	"demo":     "First steps and demos",
	"lab":      "Labs",
	"puzzle":   "Puzzles",
	"template": "Templates",
}

// Builtins lists the built-in levels by type, in teaching order.
func Builtins() []Builtin { return slices.Clone(allBuiltins()) }

var allBuiltins = sync.OnceValue(func() []Builtin {
	return slices.Concat(
		builtinsIn(builtinFiles, "demos", "demo"),
		builtinsIn(builtinFiles, "labs", "lab"),
		builtinsIn(builtinFiles, "puzzles", "puzzle"),
		builtinsIn(templates.Files, "levels", "template"),
	)
})

// releasedEnding is that of the name of a level as version 1.0 had it.
const releasedEnding = "@1"

// Released lists the marked levels as version 1.0 had them, for marking the work that was done then. No menu has them.
func Released() []Builtin {
	released := builtinsIn(builtinFiles, "released", "released")
	for i := range released {
		released[i].Name += releasedEnding
	}
	return released
}

// CurrentName is the name under which a Released level is built in today.
func (b Builtin) CurrentName() string { return strings.TrimSuffix(b.Name, releasedEnding) }

// builtinsIn has no error to give, since embedded files cannot fail.
func builtinsIn(files embed.FS, folder, levelType string) []Builtin {
	var builtins []Builtin
	paths, _ := fs.Glob(files, folder+"/*.yaml")
	for _, file := range paths {
		numberedName := strings.TrimSuffix(path.Base(file), ".yaml")
		name := strings.TrimLeft(numberedName, "0123456789-")
		builtins = append(builtins, Builtin{Name: name, Type: levelType, files: files, path: file})
	}
	return builtins
}

// FindBuiltin looks a built-in level up by name.
func FindBuiltin(name string) (Builtin, error) {
	among := Builtins
	if strings.HasSuffix(name, releasedEnding) {
		among = Released
	}
	var names []string
	for _, builtin := range among() {
		if builtin.Name == name {
			return builtin, nil
		}
		names = append(names, builtin.Name)
	}
	return Builtin{}, fmt.Errorf("no built-in level has this name; %s", spelling.Suggest(name, names))
}

// Title is the level's. It parses only that line.
func (b Builtin) Title() string {
	for line := range bytes.Lines(b.text()) {
		if bytes.HasPrefix(line, []byte("title:")) {
			return b.parse(line).Text("title")
		}
	}
	return ""
}

// Source parses the level.
func (b Builtin) Source() *Source { return b.parse(b.text()) }

func (b Builtin) text() []byte {
	text, _ := b.files.ReadFile(b.path) // an embedded file cannot fail
	return text
}

func (b Builtin) parse(text []byte) *Source {
	source, err := Parse(b.Name, text)
	if err != nil {
		panic(err) // the tests parse every built-in level
	}
	return source
}
