package viewport

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slowlight/editor/guides"
	"slowlight/editor/panels"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/scene"
)

// pointer is where the mouse is.
type pointer struct {
	at     scene.Point // in device pixels
	inside bool
}

func (v *Viewport) inPixels(position fyne.Position) scene.Point {
	return scene.Point{X: float64(position.X) * v.pointSize(), Y: float64(position.Y) * v.pointSize()}
}

func (v *Viewport) MouseDown(event *desktop.MouseEvent) {
	v.host.ReleaseFocus()
	v.pointer.at = v.inPixels(event.Position)
	if !v.interactive() {
		return
	}
	if v.Tools.drag != nil { // a second button
		v.Tools.Cancel()
		return
	}

	c := v.context()
	switch {
	case event.Button == desktop.MouseButtonSecondary:
		drag := v.newCameraDrag(func() { v.rightClick(event.AbsolutePosition) })
		drag.flying = true
		v.Tools.drag = drag
	case c.InEditView && guides.CompassOf(c).Contains(c.Pointer):
		v.Tools.drag = v.newCameraDrag(v.clickCompass)
	case event.Button != desktop.MouseButtonPrimary || event.Modifier&fyne.KeyModifierAlt != 0:
		v.GL.ForgetAlt()
		v.Tools.drag = v.newCameraDrag(nil)
	case v.measuring():
		v.Tools.drag = v.pinInstrument()
	default:
		adding := event.Modifier&(fyne.KeyModifierShift|panels.CommandClick) != 0
		v.Tools.press(c, adding)
	}
}

func (v *Viewport) clickCompass() {
	v.LookAlong(guides.CompassOf(v.context()).NearestAxis(v.pointer.at))
}

// rightClick cancels the active tool or, with none, selects what is under the pointer and asks for the context menu.
func (v *Viewport) rightClick(at fyne.Position) {
	cancelled := v.Tools.Cancel() || v.lab.Bench.PutAway()
	if cancelled || !v.lab.Editing() {
		return
	}

	c := v.context()
	var entries []int
	if body, _ := c.BodyAtPointer(); body != sim.Nobody {
		entry := c.Run.EntryOf(body)
		entries = append(entries, entry)
		if !c.IsGround(body) && !slices.Contains(c.Doc.Selection(), entry) {
			c.Doc.Select(c.Pointed(body)...)
		}
	}
	for _, pick := range v.pick(c.Pointer) {
		if entry := c.Run.EntryOf(pick.Body); !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	v.shell.ShowContextMenu(at, entries)
}

func (v *Viewport) movePointer(position fyne.Position) {
	from := v.pointer.at
	v.pointer.at = v.inPixels(position)
	if v.interactive() && v.pointer.at != from {
		v.Tools.pointerMoved(v.context(), from)
		v.hoverInstrument()
	}
}

func (v *Viewport) MouseUp(*desktop.MouseEvent) {
	v.Tools.release()
	if v.game != nil {
		v.game.Capture()
	}
}

func (v *Viewport) MouseIn(event *desktop.MouseEvent) {
	v.pointer.inside = true
	v.host.Say(v.Hint())
	v.MouseMoved(event)
}

func (v *Viewport) MouseMoved(event *desktop.MouseEvent) {
	if v.flyingDrag() != nil && event.Button&desktop.MouseButtonSecondary == 0 {
		v.Tools.release() // the button came up outside
	}
	v.movePointer(event.Position)
}

func (v *Viewport) MouseOut() {
	v.pointer.inside = false
	if v.measuring() {
		v.lab.Bench.Leave()
		v.Redraw()
	}
}

func (v *Viewport) Dragged(event *fyne.DragEvent) { v.movePointer(event.Position) }
func (v *Viewport) DragEnd()                      { v.Tools.release() }

// DragOver follows a drag that began in another widget, which keeps its events. The position is the window's.
func (v *Viewport) DragOver(position fyne.Position) {
	at, inside := v.fromWindow(position)
	v.pointer.inside = inside
	if v.pointer.inside {
		v.movePointer(at)
	}
}

// Drop ends such a drag. Over the view, that is a click of the active tool.
func (v *Viewport) Drop() {
	if v.pointer.inside {
		v.Tools.click()
	}
}

// PlaceAtPointer is the snapped place under the pointer, or nil if that is not over the Edit view.
func (v *Viewport) PlaceAtPointer() *Vec3 {
	if !v.pointer.inside || !v.inEditView() || v.lab.Run() == nil {
		return nil
	}
	c := v.context()
	spot, _ := c.SurfaceAtPointer(nil)
	return new(c.Grid.Snap(spot.S))
}

func (*Viewport) FocusGained()   {}
func (*Viewport) TypedRune(rune) {}

// FocusLost forgets the keys that are held, since their release will go elsewhere.
func (v *Viewport) FocusLost() { clear(v.flight.held) }

func (v *Viewport) KeyDown(key *fyne.KeyEvent) {
	v.flight.held[key.Name] = true
	if v.flyingDrag() != nil {
		v.Redraw()
	}
}

func (v *Viewport) KeyUp(key *fyne.KeyEvent) { delete(v.flight.held, key.Name) }

// TypedKey passes a key to the window, unless it steers a flight.
func (v *Viewport) TypedKey(key *fyne.KeyEvent) {
	if v.flyingDrag() == nil {
		v.host.FunctionKey(key)
	}
}
