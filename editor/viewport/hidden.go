package viewport

import (
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
)

// HiddenObjects is the entries that the user has taken out of the picture. The simulation keeps them. After a change,
// the caller redraws.
type HiddenObjects struct {
	shell Shell
	lab   *lab.Lab
	ids   map[string]bool // of entries, since an edit may change their numbers

	visible   *world.World // made from visibleOf
	visibleOf *labrun.Run
}

// Any tells whether anything is hidden.
func (h *HiddenObjects) Any() bool { return len(h.ids) > 0 }

// HasEntry tells whether an entry of the document is hidden.
func (h *HiddenObjects) HasEntry(entry int) bool { return h.ids[h.shell.Document().ID(entry)] }

func (h *HiddenObjects) hasBody(body sim.Ref) bool {
	return h.Any() && h.HasEntry(h.lab.Run().EntryOf(body))
}

// HideSelection hides the selected entries and what rides on them.
func (h *HiddenObjects) HideSelection() { h.hideWhereSelected(true) }

// HideUnselected hides all that HideSelection would not.
func (h *HiddenObjects) HideUnselected() { h.hideWhereSelected(false) }

func (h *HiddenObjects) hideWhereSelected(selected bool) {
	doc := h.shell.Document()
	selectedAndRiders := doc.SelectionWithRiders()
	for entry := range doc.EntryCount() {
		if selectedAndRiders[entry] == selected {
			h.ids[doc.ID(entry)] = true
		}
	}
	h.visibleOf = nil
}

// ShowAll brings everything back.
func (h *HiddenObjects) ShowAll() {
	clear(h.ids)
	h.visible, h.visibleOf = nil, nil
}

// visibleWorld is the lab's run without what is hidden. It is the same world until either changes, so that a still
// picture can go on being refined.
func (h *HiddenObjects) visibleWorld() *world.World {
	run := h.lab.Run()
	if !h.Any() {
		return run.World
	}
	if h.visibleOf != run {
		h.visible = run.Without(h.hasBody)
		h.visibleOf = run
	}
	return h.visible
}
