package editor

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// A drag is what a held button does. It is told of every move, and then ends or is cancelled.
type drag interface {
	move(from, to scene.Point)
	end()
	cancel()
}

// pointer is the state of the viewport's input.
type pointer struct {
	at       scene.Point // in device pixels
	inside   bool
	held     map[fyne.KeyName]bool
	drag     drag
	errand   errand
	flying   bool
	flySpeed float64
}

func (v *viewport) point(p fyne.Position) scene.Point {
	return scene.Point{X: float64(p.X) * v.scale(), Y: float64(p.Y) * v.scale()}
}

func (v *viewport) snapping() bool { return !panels.Pressed(fyne.KeyModifierShortcutDefault) }

func (v *viewport) MouseDown(ev *desktop.MouseEvent) {
	v.editor.focusView()
	v.at = v.point(ev.Position)
	secondary, alt := ev.Button == desktop.MouseButtonSecondary, ev.Modifier&fyne.KeyModifierAlt != 0
	switch {
	case v.session != nil || v.world == nil:
	case v.drag != nil:
		v.backOut()
	case secondary:
		v.flying, v.drag = true, &cameraDrag{viewport: v, start: v.at, clicked: func() { v.rightClick(ev.AbsolutePosition) }}
	case v.onCompass():
		v.drag = &cameraDrag{viewport: v, start: v.at, clicked: v.clickCompass}
	case ev.Button != desktop.MouseButtonPrimary || alt:
		v.view.ForgetAlt()
		v.drag = &cameraDrag{viewport: v, start: v.at}
	case v.errand != nil:
		v.errand.click()
	default:
		v.drag = v.press(ev.Modifier&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) != 0)
	}
}

func (v *viewport) rightClick(at fyne.Position) {
	if v.cancel() || !v.editor.editing() {
		return
	}
	var under []sim.Ref
	if r, _ := v.objectAt(v.at); r != sim.Nobody {
		if under = append(under, r); !v.isGround(r) && !slices.Contains(v.editor.doc.Selection(), v.world.entryOf(r)) {
			v.editor.doc.Select(v.world.entryOf(r))
		}
	}
	for _, pick := range v.under(v.at) {
		under = append(under, pick.Body)
	}
	v.editor.showContext(at, under)
}

// surface is the event under the pointer, on the first placed body that is not among some entries; else on the plane
// y = 0, or in the air.
func (v *viewport) surface(but map[int]bool) (spacetime.Vec4, sim.Ref) {
	for _, pick := range v.under(v.at) {
		if !but[v.world.entryOf(pick.Body)] && v.world.Body(pick.Body).Maker == sim.Nobody {
			return pick.Event, pick.Body
		}
	}
	eye, along := v.sight(v.at)
	depth := -eye.Y / along.Y
	if !(depth > 0 && depth < 10*v.camera.distance) {
		depth = v.camera.distance
	}
	return spacetime.Vec4{T: v.now(), S: eye.Plus(depth, along)}, sim.Nobody
}

// pointed is the snapped place under the pointer, or nil if that is not in the editing view.
func (v *viewport) pointed() *Vec3 {
	if !v.inside || v.mode != editView || v.world == nil {
		return nil
	}
	spot, _ := v.surface(nil)
	return new(v.snapAll(spot.S, v.gridStep()))
}

// press starts what a primary button does: a handle's drag, an object's, or a selection.
func (v *viewport) press(adding bool) drag {
	doc := v.editor.doc
	if h := v.handleAt(v.at); h != nil {
		return v.newGesture(*h)
	}
	r, spot := v.objectAt(v.at)
	if r != sim.Nobody && !v.editor.editing() && v.isGround(r) {
		r = sim.Nobody
	}
	if v.pointedAt = r; r == sim.Nobody || adding || v.mode != editView || !v.editor.editing() || (v.isGround(r) && !slices.Contains(doc.Selection(), v.world.entryOf(r))) {
		return &boxDrag{viewport: v, start: v.at, under: r, adding: adding}
	}
	entry := v.world.entryOf(r)
	if !slices.Contains(doc.Selection(), entry) {
		doc.Select(entry)
	}
	if !v.editor.selected() {
		return nil
	}
	g := v.newGesture(groundHandle(spot, v.camera.axes()))
	g.clicked = func() { doc.Select(entry) }
	return g
}

// objectAt is the body under a place, and the point of it there. What is too small or thin to hit, or has no picture,
// is taken by its centre.
func (v *viewport) objectAt(at scene.Point) (r sim.Ref, spot Vec3) {
	r = sim.Nobody
	picks := v.under(at)
	if len(picks) > 0 {
		if r, spot = picks[0].Body, picks[0].Event.S; !v.isGround(r) {
			return r, spot
		}
	}
	optics, nearest := v.views()[0].Optics(), 14*v.scale()
	for other := range sim.Ref(min(len(v.world.Level.Objects)+1, mostGuides)) {
		centre := v.centreOf(&optics, other)
		x, y, ahead := optics.Project(centre)
		if off := math.Hypot(x-at.X, y-at.Y); ahead && off < nearest && !v.isGround(other) && !v.isHidden(other) && (other != objects.PlayerRef || v.mode == editView) {
			r, spot, nearest = other, centre.S, off
		}
	}
	return r, spot
}

// centreOf is the event at which a body's centre is drawn. A wire's is midway between its ends.
func (v *viewport) centreOf(o *scene.Optics, r sim.Ref) spacetime.Vec4 {
	if wire, ok := v.world.Object(r).(*objects.Wire); ok {
		return v.centreOf(o, v.world.Ref(wire.From)).Add(v.centreOf(o, v.world.Ref(wire.To))).Scale(0.5)
	}
	return o.Drawn(v.world.Body(r).Path).Event
}

func (v *viewport) moveTo(p fyne.Position) {
	from := v.at
	switch v.at = v.point(p); {
	case v.session != nil || v.world == nil || from == v.at:
	case v.drag != nil:
		v.drag.move(from, v.at)
		v.redraw()
	case v.errand != nil:
		v.errand.hover()
	case v.handleAt(from).id() != v.handleAt(v.at).id():
		v.redraw()
	}
}

func (v *viewport) release() {
	if d := v.drag; d != nil {
		v.drag, v.flying = nil, false
		d.end()
		v.redraw()
	}
}

func (v *viewport) MouseUp(*desktop.MouseEvent) {
	if v.release(); v.session != nil {
		v.session.Capture()
	}
}

func (v *viewport) MouseIn(ev *desktop.MouseEvent) {
	v.inside = true
	v.editor.Say(v.hint())
	v.MouseMoved(ev)
}

func (v *viewport) MouseMoved(ev *desktop.MouseEvent) {
	if v.flying && ev.Button&desktop.MouseButtonSecondary == 0 {
		v.release() // the button came up outside
	}
	v.moveTo(ev.Position)
}

func (v *viewport) MouseOut()                  { v.inside = false }
func (v *viewport) Dragged(ev *fyne.DragEvent) { v.moveTo(ev.Position) }
func (v *viewport) DragEnd()                   { v.release() }

func (*viewport) FocusGained()   {}
func (*viewport) TypedRune(rune) {}
func (v *viewport) FocusLost()   { clear(v.held) } // their release would go elsewhere

func (v *viewport) KeyUp(key *fyne.KeyEvent) { delete(v.held, key.Name) }

func (v *viewport) KeyDown(key *fyne.KeyEvent) {
	if v.held[key.Name] = true; v.flying {
		v.redraw()
	}
}

func (v *viewport) TypedKey(key *fyne.KeyEvent) {
	if !v.flying {
		v.editor.typedKey(key)
	}
}

// cancel ends a drag or an errand with no trace. It tells whether there was one.
func (v *viewport) cancel() bool {
	d, errand := v.drag, v.errand
	if d == nil && errand == nil {
		return false
	}
	if v.drag, v.flying, v.errand = nil, false, nil; d != nil {
		d.cancel()
	}
	if _, ghostly := errand.(*placing); ghostly {
		v.editor.simulator.run(v.editor.doc.Plan())
	}
	v.editor.palette.show(nil)
	v.options.RemoveAll()
	v.options.Refresh()
	v.changed()
	return true
}

// backOut undoes one level of whatever is going on.
func (v *viewport) backOut() {
	switch {
	case v.cancel():
	case v.tool != moveTool:
		v.setTool(moveTool)
	default:
		v.editor.doc.Select()
	}
}

// A boxDrag selects the objects whose centres are in a box or, if the pointer does not move, the one under it.
type boxDrag struct {
	*viewport
	start  scene.Point
	under  sim.Ref
	adding bool
}

func (*boxDrag) move(_, _ scene.Point) {}
func (*boxDrag) cancel()               {}

func (v *viewport) isClick(start scene.Point) bool {
	return math.Hypot(v.at.X-start.X, v.at.Y-start.Y) < 4*v.scale()
}

func (d *boxDrag) end() {
	doc := d.editor.doc
	switch click := d.isClick(d.start); {
	case click && d.under != sim.Nobody && d.adding:
		doc.Toggle(d.world.entryOf(d.under))
	case click && d.under != sim.Nobody:
		doc.Select(d.world.entryOf(d.under))
	case click && !d.adding:
		doc.Select()
	case !click:
		var entries []int
		if d.adding {
			entries = slices.Clone(doc.Selection())
		}
		optics := d.views()[0].Optics()
		for r := range sim.Ref(len(d.world.Level.Objects) + 1) {
			x, y, ahead := optics.Project(d.centreOf(&optics, r))
			if ahead && (x-d.start.X)*(x-d.at.X) <= 0 && (y-d.start.Y)*(y-d.at.Y) <= 0 && !d.isGround(r) && !d.isHidden(r) {
				entries = append(entries, d.world.entryOf(r))
			}
		}
		slices.Sort(entries)
		doc.Select(slices.Compact(entries)...)
	}
}
