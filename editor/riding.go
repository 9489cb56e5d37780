package editor

import (
	"errors"
	"math"

	"fyne.io/fyne/v2"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// travels tells whether a body moves, or is meant to.
func (v *viewport) travels(r sim.Ref) bool {
	state, steady := v.world.Body(r).Path.Steady()
	return !steady || !state.U.S.IsZero() || v.world.Object(r).Kind().Name == "mover"
}

// carries tells whether what is dropped on a body now is to ride on it.
func (v *viewport) carries(r sim.Ref) bool {
	return v.world.Object(r).Kind().Name != "wire" && !v.isGround(r) && !panels.Pressed(fyne.KeyModifierShift)
}

// seat is the place on top of a carrier, in its rest frame, above an event of its surface.
func (v *viewport) seat(carrier sim.Ref, spot spacetime.Vec4, height float64) Vec3 {
	b := v.world.Body(carrier)
	state := b.Path.Abreast(spot)
	offset := v.snapAll(state.Locate(spot).S, v.gridStep())
	offset.Y = b.Form.Reach().Y + height
	return v.round(offset)
}

// round keeps a place short enough to read.
func (v *viewport) round(place Vec3) Vec3 {
	step := math.Pow(10, math.Floor(math.Log10(v.gridStep()))-5)
	return spacetime.V(math.Round(place.X/step), math.Round(place.Y/step), math.Round(place.Z/step)).Scale(step)
}

// canRide tells whether the selection could ride on an object.
func (v *viewport) canRide() func(objects.Object) bool {
	moving := v.editor.doc.Moving()
	return func(o objects.Object) bool { return o.Kind().Name != "wire" && !moving[o.Base().Entry] }
}

func (v *viewport) chooseCarrier() {
	v.send(&picking{viewport: v, from: v.editor.subject().Base().ID, what: "is to ride on", fits: v.canRide(), picked: v.ride})
}

// ride puts the first selected object on a carrier, where it is now.
func (v *viewport) ride(carrier sim.Ref) error {
	doc, rider := v.editor.doc, v.subjectBody()
	if rider == sim.Nobody || carrier == sim.Nobody || !v.editor.subjectHas("on")() || !v.canRide()(v.world.Object(carrier)) {
		return errors.New("that cannot ride there")
	}
	doc.Select(doc.Selection()[0])
	here := v.world.Body(rider).Path.At(v.now()).Event
	state := v.world.Body(carrier).Path.Abreast(here)
	return doc.Apply(document.Gesture{Key: "position", Change: v.round(state.Locate(here).S).Sub(v.editor.subject().Base().Position), On: v.world.Body(carrier).ID})
}

func (v *viewport) getOff() error {
	if rider := v.subjectBody(); rider != sim.Nobody {
		return v.editor.doc.GetOff(v.editor.doc.Selection()[0], v.round(v.world.Body(rider).Path.At(0).Event.S))
	}
	s, _ := v.editor.doc.Slot(v.editor.doc.Selection()[0], "on") // it has a problem, and so no place
	return v.editor.doc.Clear(s)
}

// drop changes a move into a seat, if it ends on another object.
func (g *gesture) drop(move document.Gesture) document.Gesture {
	doc := g.editor.doc
	if len(doc.Selection()) != 1 || doc.Locked(doc.Selection(), "on") != nil || !g.editor.subjectHas("on")() {
		return move
	}
	spot, under := g.surface(doc.Moving())
	if under == sim.Nobody || !g.carries(under) || g.world.Body(under).ID == g.placed.On {
		return move
	}
	// The pointer also passes over things that lie far behind.
	form, b := g.placed.Form(), g.world.Body(under)
	if g.centre.Add(g.first).Add(move.Change).Sub(b.Path.At(g.now()).Event.S).Len() > 1.5*(b.Form.Radius+form.Radius) {
		return move
	}
	move.Change, move.On = g.seat(under, spot, form.Reach().Y).Sub(g.placed.Position), b.ID
	return move
}
