package objects

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"slowlight/objects/field"
	"slowlight/objects/particle"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/shape"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

func TestTheReferencePageIsCurrent(t *testing.T) {
	const path = "../docs/reference.md"
	if *update {
		if err := os.WriteFile(path, []byte(referencePage()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if string(page) != referencePage() {
		t.Errorf("%s no longer matches the declarations: run make docs", path)
	}
}

func referencePage() string {
	page := &strings.Builder{}
	page.WriteString("# Level reference\n\nEvery field of the format. " +
		"`make docs` writes this page from the declarations in `objects`. " +
		"[Levels](levels.md) explains the file as a whole.\n")
	writeSharedFields(page)
	for _, kind := range Kinds {
		writeKind(page, kind)
	}

	page.WriteString("\n## Real things\n\nEach is a `shape`. [Levels](levels.md#real-things) shows them.\n\n" +
		"| shape | size |\n|---|---|\n")
	for _, thing := range shape.Things {
		fmt.Fprintf(page, "| `%s` | %s |\n", thing.Name, quantity.Length.FormatVector(thing.Size))
	}

	page.WriteString("\n## Particles\n\nEach is on the editor's shelf, and can be the `kind` of a part in `parts`. " +
		"[Levels](levels.md#named-particles) says more.\n\n" +
		"| particle | mass, MeV/c² | charge, e | mean life, s | decays into |\n|---|---|---|---|---|\n")
	for _, s := range particle.All {
		life := ""
		if s.Into != nil {
			life = fmt.Sprint(s.MeanLife)
		}
		fmt.Fprintf(page, "| `%s` | %v | %d | %s | %s |\n", s.Name, s.MeV, s.Charge, life, s.Products())
	}

	page.WriteString("\n## Units\n\nA bare number is in the first.\n\n| quantity | units |\n|---|---|\n")
	for _, d := range quantity.Dimensions {
		fmt.Fprintf(page, "| %s | %s |\n", d.Name, strings.Join(d.UnitNames(), ", "))
	}
	fmt.Fprintf(page, "\n## Functions\n\n%s\n", strings.Join(quantity.Functions(), ", "))
	page.WriteString("\nAngles are in degrees. `log` and `ln` are both the natural logarithm, " +
		"and `log10` is to base 10.\n")
	return page.String()
}

func writeSharedFields(page *strings.Builder) {
	writeTable(page, "The level", "Beside these it has `params`, `player` and `objects`.", NewLevel().Fields())
	writeTable(page, "A parameter", "Each is given by name under `params`.", new(NewParam("")).Fields())

	aboutPlayer := playerKind.Doc + " It also takes `position`, `velocity`, `legs`, `loop`, `orbit` and `on`."
	writeTable(page, "The player", aboutPlayer, ownFields(playerKind.New()))

	const aboutObjects = "Each also has a `kind`. The defaults here are a prop's. " +
		"A wire has only `id`, `material`, `repeat` and `group` of these, " +
		"and a switch, gate, door or goal has no `mass`."
	shared := propKind.New().Fields()
	writeTable(page, "Every object", aboutObjects, shared)

	material := field.Inside(field.Find(shared, "material").Value)
	writeTable(page, "A material", "`ink` and `horizon` take its first five fields.", material)

	decay := field.Inside(field.Find(shared, DecayKey).Value)
	writeTable(page, "A decay", "A `reaction` takes its last two fields.", decay)
}

func writeKind(page *strings.Builder, kind *Kind) {
	o := kind.New()
	about := kind.Doc
	if field.Find(o.Fields(), "shape") != nil {
		size := quantity.Length.FormatVector(o.Base().Size)
		about += fmt.Sprintf(" By default it is a %s of size %s.", o.Base().Shape, size)
	}
	writeTable(page, kind.Name, about, ownFields(o))
}

// ownFields is those that a prop lacks. What has gravity has a mass and a size in a sense of its own.
func ownFields(o Object) []field.Field {
	shared := propKind.New().Fields()
	return slices.DeleteFunc(o.Fields(), func(f field.Field) bool {
		isOfGravity := o.Kind().ignoresGravity && o.Kind().Singleton && (f.Key == "mass" || f.Key == "size")
		return field.Find(shared, f.Key) != nil && !isOfGravity
	})
}

func writeTable(page *strings.Builder, title, about string, fields []field.Field) {
	fmt.Fprintf(page, "\n## %s\n\n%s\n", title, about)
	if len(fields) > 0 {
		page.WriteString("\n| field | label | value | measured in | default | meaning |\n|---|---|---|---|---|---|\n")
		writeRows(page, "", fields)
	}
}

// writeRows goes into each group but those that have a table of their own.
func writeRows(page *strings.Builder, prefix string, fields []field.Field) {
	for _, f := range fields {
		key := prefix + f.Key
		fmt.Fprintf(page, "| `%s` | %s | %s | %s | %s | %s |\n",
			key, f.Name(), f.Value.Describe(), f.Frame, defaultCell(f), f.Doc)
		if !slices.Contains([]string{"material", "ink", "horizon", "bookmark", DecayKey, "reaction"}, f.Key) {
			writeRows(page, key+".", field.Inside(f.Value))
		}
	}
}

func defaultCell(f field.Field) string {
	if f.Required {
		return "required"
	}
	switch v := f.Value.(type) {
	case field.Scalar:
		if text := v.Format(nil); text != "" {
			return "`" + text + "`"
		}
	case field.Sequence:
		if items := v.FormatAll(nil); items != nil {
			return "`[" + strings.Join(items, ", ") + "]`"
		}
	}
	return ""
}
