package objects

import (
	"strings"

	"slowlight/objects/field"
)

// GroupSeparator stands between the name of a group and that of one inside it.
const GroupSeparator = "/"

// Arranging is what the editor keeps of an object to help in laying a level out. A run takes no notice of it.
type Arranging struct {
	// Group names the groups that hold the object, from the outermost in, as "street/house" does.
	Group  string
	Locked bool
}

// ArrangingSection holds the fields of Arranging.
var ArrangingSection = field.Section{Title: "Arranging", Folded: true}

func (a *Arranging) groupField() field.Field {
	return ArrangingSection.With(field.Field{
		Key:   "group",
		Value: field.Text{To: &a.Group},
		Doc: "The editor treats objects with the same group as one. A group inside another is written street/house. " +
			"It ties nothing together during a run: for that, ride on a carrier.",
	})
}

func (a *Arranging) lockedField() field.Field {
	return ArrangingSection.With(field.Field{
		Key:   "locked",
		Value: field.Flag{To: &a.Locked},
		Doc:   "Keeps it from being moved, turned, sized or deleted by mistake in the editor.",
	})
}

// GroupNames lists the names in Group, from the outermost in, with no blank ones.
func (a *Arranging) GroupNames() []string {
	var names []string
	for name := range strings.SplitSeq(a.Group, GroupSeparator) {
		if trimmed := strings.TrimSpace(name); trimmed != "" {
			names = append(names, trimmed)
		}
	}
	return names
}
