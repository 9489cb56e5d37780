package editor

import (
	"cmp"
	"fmt"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
)

// picking waits for a click on one of some objects, which are ringed.
type picking struct {
	*viewport
	from, what string // "Click what FROM WHAT"
	fits       func(objects.Object) bool
	picked     func(sim.Ref) error
	elsewhere  func(spot Vec3) error // if set, any place will do
}

func (p *picking) hint() string {
	return fmt.Sprintf("Click the ringed object that %s %s. Escape cancels.", cmp.Or(p.from, "the wire"), p.what)
}

func (p *picking) hover() { p.redraw() }

func (p *picking) click() {
	r, _ := p.objectAt(p.at)
	if r != sim.Nobody && p.isGround(r) {
		r = sim.Nobody
	}
	if !p.choose(r) && p.elsewhere != nil {
		spot, _ := p.surface(nil)
		p.cancel()
		p.editor.Report(p.elsewhere(spot.S))
	}
}

// choose also takes a click in the outliner.
func (p *picking) choose(r sim.Ref) bool {
	if o := p.world.Object(r); o == nil || !p.fits(o) {
		p.editor.Report(fmt.Errorf("that will not do. %s", p.hint()))
		return false
	}
	p.cancel()
	p.editor.Report(p.picked(r))
	return true
}

func (p *picking) draw(pen pen) {
	for r := range sim.Ref(min(len(p.world.Level.Objects)+1, mostGuides)) {
		if p.fits(p.world.Object(r)) && !p.isGround(r) && !p.isHidden(r) {
			pen.ring(p.centreOf(pen.optics, r), 18, overlay.Amber)
		}
	}
	if from := p.world.Ref(p.from); from != sim.Nobody {
		if x, y, ok := pen.optics.Project(p.centreOf(pen.optics, from)); ok {
			p.guides.Arrow(x, y, p.at.X, p.at.Y, 2*pen.unit, wireColour)
		}
	}
}

// connect lays a wire from an object or, with "", from one that is clicked first.
func (v *viewport) connect(from string) {
	if from == "" {
		v.send(&picking{viewport: v, what: "is to start from", fits: objects.Sends, picked: func(r sim.Ref) error {
			v.connect(v.world.Body(r).ID)
			return nil
		}})
		return
	}
	v.send(&picking{
		viewport: v, from: from, what: "is to signal to",
		fits:   func(o objects.Object) bool { return objects.Reacts(o) && o.Base().ID != from },
		picked: func(r sim.Ref) error { return v.editor.doc.Connect(from, v.world.Body(r).ID) },
	})
}

// aim points the first selected object at another, or over the ground towards a place.
func (v *viewport) aim() {
	doc, self := v.editor.doc, v.subjectBody()
	if self == sim.Nobody {
		return
	}
	entry, from := doc.Selection()[0], v.world.Body(self).Path.At(v.now())
	_, isEmitter := v.world.Object(self).(*objects.Emitter)
	v.send(&picking{
		viewport: v, from: v.world.Body(self).ID, what: "is to aim at, or any place",
		fits: func(o objects.Object) bool { return o.Kind().Name != "wire" && o.Base().Entry != entry },
		picked: func(r sim.Ref) error {
			there := v.world.Body(r).Path.Slice(from.Event, from.U)
			apart, beta := from.U.RestFromWorld(there.Event.Sub(from.Event)).S, from.U.RestFromWorld(there.U).Beta()
			if flight, _ := spacetime.Pursuit(apart, beta, 1); isEmitter { // to meet it, if it fires now
				apart = apart.Plus(flight, beta)
			}
			return doc.Aim(entry, apart, v.world.Body(r).ID)
		},
		elsewhere: func(spot Vec3) error {
			return doc.Aim(entry, from.Locate(spacetime.Vec4{T: v.now(), S: spot}).S.Mul(spacetime.V(1, 0, 1)), "")
		},
	})
}
