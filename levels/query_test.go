package levels

import (
	"slices"
	"testing"
)

func TestQueriesSeeThroughAliasesMergesAndLetterCase(t *testing.T) {
	source := mustParse(t, handwritten)
	for _, s := range []*Source{source, source.Lean()} {
		if got := s.Words(inObjects(2, "Material", "color")); !slices.Equal(got, []string{"#f80"}) {
			t.Errorf("a merged value is %q", got)
		}
		if got := s.Keys(inObjects(2, "material")); !slices.Equal(got, []string{"ir", "color"}) {
			t.Errorf("the keys of a merge are %q", got)
		}
		if got := s.Flow(inObjects(1, "material")); got != `{color: "#f80"}` {
			t.Errorf("an alias is %s", got)
		}
		if s.Len(inObjects()) != 3 || s.Has(inObjects(3)) || s.Text("description") != "Two lines folded." {
			t.Error("the list's length or the folded text is wrong")
		}
	}
}

func TestASnippetStandsAlone(t *testing.T) {
	source := mustParse(t, "objects:\n  - id: a # mine\n    size: [ 1,2,3 ]\n  - {id: &name b}\n  - {on: *name}\n")
	for entry, want := range []string{"id: a # mine\nsize: [ 1,2,3 ]", "{id: b}", "{on: b}"} {
		if got := source.Snippet(inObjects(entry)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAQuotedTextReadsBackAsItself(t *testing.T) {
	texts := []string{"plain words", "", " a ", "null", "~", "a: b", "- a", "#fff", "[1, 2]", "\"\\\n", "光"}
	for _, text := range texts {
		source := mustParse(t, "block: "+Quote(text)+"\nflow: "+List([]string{text, text}))
		got := append(source.Words(Path{"block"}), source.Words(Path{"flow"})...)
		if !slices.Equal(got, []string{text, text, text}) {
			t.Errorf("%q reads back as %q", text, got)
		}
	}
}
