package editor

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// The choices of the View menu.

func (v *viewport) setMode(mode viewMode) {
	if mode >= measuredView && !v.editor.student.reveal(func() { v.setMode(mode) }) {
		return
	}
	v.editor.stop()
	v.editor.settle()
	v.mode, v.zoom = mode, 1
	if s := &v.editor.simulator; mode >= measuredView && s.rounds == 0 {
		s.rounds = 3
		s.run(v.editor.doc.Plan())
	}
	v.changed()
}

// observe leaves the editing view, in which a change to the player's view would not show.
func (v *viewport) observe(least viewMode) { v.setMode(max(v.mode, least)) }

func (v *viewport) toggleEffect(i int) {
	v.look.Off ^= 1 << i
	v.observe(seenView)
}

func (v *viewport) projection() scene.Projection {
	if v.screenChosen {
		return v.look.Screen.Projection
	}
	return scene.ScreenOf(v.editor.doc.Level()).Projection
}

func (v *viewport) setProjection(p scene.Projection) {
	v.look.Screen.Projection, v.screenChosen = p, true
	v.observe(seenView)
}

// telescope follows the selection, and zooms until that fills the view.
func (v *viewport) telescope() {
	r := v.subjectBody()
	if v.observe(seenView); r != sim.Nobody {
		v.followed = v.world.Body(r).ID
		v.zoom = v.views()[0].Filling(v.world.Body(r)) / v.world.Level.Player.Fov
		v.changed()
	}
}

func (v *viewport) toggleMap() {
	v.look.Map = !v.look.Map
	v.observe(seenView)
}

// selectedID is the first selected object's id, or "" if there is none or it is the id current already.
func (v *viewport) selectedID(current string) string {
	doc := v.editor.doc
	if selection := doc.Selection(); len(selection) > 0 && doc.Object(selection[0]) != nil && doc.Object(selection[0]).Base().ID != current {
		return doc.Object(selection[0]).Base().ID
	}
	return ""
}

func (v *viewport) lookFromSelection() {
	v.viewer = v.selectedID(v.viewer)
	v.observe(seenView)
}

func (v *viewport) measureInSelection() {
	v.editor.dock.SetFrame(v.selectedID(v.editor.dock.FrameID()), spacetime.Vec4{})
	v.observe(measuredView)
}
