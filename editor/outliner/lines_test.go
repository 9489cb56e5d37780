package outliner

import (
	"slices"
	"strings"
	"testing"

	"slowlight/editor/document"
	"slowlight/runtime/world/worldtest"
)

func TestRidersAreListedUnderTheirCarriers(t *testing.T) {
	level := worldtest.Objects(
		"id: hat, kind: prop, on: driver",
		"id: cart, kind: mover",
		"id: tree, kind: prop",
		"id: driver, kind: clock, on: cart")
	doc := document.New(worldtest.Plan(t, level).Source, "")

	for filter, want := range map[string][]string{
		"":     {"player", "cart", ">driver", ">>hat", "tree"},
		"PROP": {">>hat", "tree"},
		"riv":  {">driver"},
	} {
		var got []string
		for _, l := range appendLines(nil, doc, filter)[firstObjectLine:] {
			got = append(got, strings.Repeat(">", l.depth)+doc.ID(l.entry))
		}
		if !slices.Equal(got, want) {
			t.Errorf("filter %q: got %q, want %q", filter, got, want)
		}
	}
}
