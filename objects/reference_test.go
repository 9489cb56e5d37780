package objects

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"slowlight/objects/quantity"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

func initial(f Field) string {
	text := ""
	switch v := f.Value.(type) {
	case Scalar:
		text = v.Format(nil)
	case Sequence:
		if items := v.FormatAll(nil); items != nil {
			text = "[" + strings.Join(items, ", ") + "]"
		}
	}
	if f.Required {
		return "required"
	} else if text != "" {
		return "`" + text + "`"
	}
	return ""
}

// writeRows goes into each group but those that have a table of their own.
func writeRows(to *strings.Builder, prefix string, fields []Field) {
	for _, f := range fields {
		fmt.Fprintf(to, "| `%s%s` | %s | %s | %s | %s |\n", prefix, f.Key, f.Value.Describe(), f.Frame, initial(f), f.Doc)
		if !slices.Contains([]string{"material", "ink", "horizon"}, f.Key) {
			writeRows(to, prefix+f.Key+".", Inside(f.Value))
		}
	}
}

func referencePage() string {
	var page strings.Builder
	table := func(title, about string, fields []Field) {
		if fmt.Fprintf(&page, "\n%s\n\n%s\n", title, about); len(fields) > 0 {
			page.WriteString("\n| field | value | measured in | default | meaning |\n|---|---|---|---|---|\n")
			writeRows(&page, "", fields)
		}
	}
	page.WriteString("# Level reference\n\nEvery field of the format. `make docs` writes this page from the declarations in `objects`. " +
		"[Levels](levels.md) explains the file as a whole.\n")
	shared := propKind.New().Fields()
	own := func(fields []Field) []Field {
		return slices.DeleteFunc(fields, func(f Field) bool { return Find(shared, f.Key) != nil })
	}
	table("## The level", "Beside these it has `params`, `player` and `objects`.", NewLevel().Fields())
	table("## A parameter", "Each is given by name under `params`.", new(NewParam("")).Fields())
	table("## The player", playerKind.Doc+" It also takes `position`, `velocity`, `legs`, `loop`, `orbit` and `on`.", own(playerKind.New().Fields()))
	table("## Every object", "Each also has a `kind`. The defaults here are a prop's. A wire has only `id`, `material` and `repeat` of these, "+
		"and a switch, gate, door or goal has no `mass`.", shared)
	table("## A material", "`ink` and `horizon` take its first five fields.", Inside(Find(shared, "material").Value))
	for _, kind := range Kinds {
		o := kind.New()
		about := kind.Doc
		if Find(o.Fields(), "shape") != nil {
			about += fmt.Sprintf(" By default it is a %s of size %s.", o.Base().Shape, Length.Vector(o.Base().Size))
		}
		table("## "+kind.Name, about, own(o.Fields()))
	}
	page.WriteString("\n## Units\n\nA bare number is in the first.\n\n| quantity | units |\n|---|---|\n")
	for _, d := range []*Dimension{Length, Time, Speed, Acceleration, Angle, TurnRate, Wavelength, Temperature, Mass} {
		fmt.Fprintf(&page, "| %s | %s |\n", d.Name, strings.Join(d.UnitNames(), ", "))
	}
	page.WriteString("\n## Functions\n\n" + strings.Join(quantity.Functions(), ", ") + "\n")
	return page.String()
}

func TestTheReferencePageIsCurrent(t *testing.T) {
	const path = "../docs/reference.md"
	if *update {
		if err := os.WriteFile(path, []byte(referencePage()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || string(page) != referencePage() {
		t.Errorf("run make docs (%v)", err)
	}
}
