package editor

import (
	"slowlight/runtime/physics/sim"
)

// hide takes the selection, or else all but that, out of the picture. The simulation keeps it.
func (v *viewport) hide(selection bool) {
	doc := v.editor.doc
	kept := doc.Moving()
	for entry := range doc.Entries() {
		if kept[entry] == selection {
			v.hidden[doc.ID(entry)] = true
		}
	}
	if v.veil(); selection {
		doc.Select()
	} else {
		v.editor.sync()
	}
}

func (v *viewport) showAll() {
	clear(v.hidden)
	v.veil()
	v.editor.sync()
}

func (v *viewport) isHidden(r sim.Ref) bool {
	return len(v.hidden) > 0 && v.hidden[v.editor.doc.ID(v.world.entryOf(r))]
}

// veil makes the world that is drawn.
func (v *viewport) veil() {
	if v.world == nil {
		return
	}
	if v.drawn = v.world.World; len(v.hidden) > 0 {
		v.drawn = v.world.Without(v.isHidden)
	}
}
