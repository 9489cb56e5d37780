package editor

import (
	"fmt"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
)

// An errand is something that waits for clicks in the view.
type errand interface {
	hint() string
	hover()
	click()
	draw(pen)
}

func (v *viewport) send(e errand) {
	v.setMode(editView)
	v.errand = e
	v.changed()
}

// placing is an object or an assembly on its way into the level. Its ghost follows the pointer until a click.
type placing struct {
	*viewport
	name  string
	kind  *objects.Kind // nil for an assembly
	add   func(to *document.Document, place Vec3, on string) error
	trial *document.Document // has it at the origin, and selected
	ghost document.Gesture
}

func (v *viewport) arm(kind *objects.Kind) {
	if p, ok := v.errand.(*placing); ok && p.kind == kind {
		v.cancel()
		return
	}
	if kind.Name == "wire" {
		v.connect("")
	} else {
		v.place(&placing{name: kind.Name, kind: kind, add: func(to *document.Document, place Vec3, on string) error { return to.Add(kind, place, on) }})
	}
	if v.errand != nil {
		v.editor.palette.show(kind)
	}
}

func (v *viewport) armAssembly(a document.Assembly) {
	v.place(&placing{name: "assembly", add: func(to *document.Document, place Vec3, _ string) error { return to.Place(a, place) }})
}

func (v *viewport) place(p *placing) {
	v.setMode(editView)
	p.viewport, p.trial = v, v.editor.doc.Trial()
	if err := p.add(p.trial, Vec3{}, ""); err != nil {
		v.editor.Report(err)
	} else {
		v.send(p)
	}
}

// addHere is an action that adds an object where the pointer is now.
func (v *viewport) addHere(kind *objects.Kind) func() {
	at := v.at
	return func() {
		if v.arm(kind); v.errand != nil {
			v.at = at
			v.errand.click()
		}
	}
}

func (p *placing) hint() string {
	if p.kind == nil {
		return "Click in the view to place the assembly. Escape cancels."
	}
	return fmt.Sprintf("Click in the view to place the %s. On something that moves it rides, unless Shift is held. Escape cancels.", p.name)
}

// where is on the surface under the pointer, or on top of a carrier there.
func (p *placing) where() document.Gesture {
	spot, under := p.surface(p.trial.Moving())
	step, g := p.gridStep(), document.Gesture{Key: "position"}
	if g.Change = spacetime.V(p.snap(spot.S.X, step), p.snap(spot.S.Y, step/50), p.snap(spot.S.Z, step)); p.kind == nil {
		return g
	}
	height := p.trial.Object(p.trial.Selection()[0]).Base().Form().Reach().Y
	if under != sim.Nobody && p.travels(under) && p.carries(under) {
		g.Change, g.On = p.seat(under, spot, height), p.world.Body(under).ID
	} else { // small things stand at the height of a metre's cube, so that what one sends meets the others
		g.Change.Y += max(height, 0.5)
	}
	return g
}

func (p *placing) hover() {
	if g := p.where(); g != p.ghost {
		p.ghost = g
		p.editor.simulator.preview(p.trial.Preview(g), p.editor.timeline.Seconds())
	}
}

func (p *placing) click() {
	g := p.where()
	p.cancel()
	p.editor.Report(p.add(p.editor.doc, g.Change, g.On))
}

func (p *placing) draw(pen pen) {
	if p.ghost.On != "" {
		pen.note("rides on "+p.ghost.On, overlay.Amber)
	}
}
