package editor

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// frameEntries points the camera at some entries; with none, at all but the ground.
func (v *viewport) frameEntries(entries []int) {
	if v.world == nil {
		return
	}
	var lo, hi Vec3
	first := true
	wanted := map[int]bool{}
	for _, entry := range entries {
		wanted[entry] = true
	}
	for entry, bodies := range v.world.bodies {
		for _, r := range bodies {
			b := v.world.Body(r)
			if !wanted[entry] && (len(entries) > 0 || v.isGround(r) || v.isHidden(r) || v.world.Object(r).Kind().Name == "wire") {
				continue
			}
			centre, reach := b.Path.At(v.now()).Event.S, b.Form.Reach()
			if first {
				lo, hi, first = centre, centre, false
			}
			lo, hi = lo.Min(centre.Sub(reach)), hi.Max(centre.Add(reach))
		}
	}
	if !first {
		v.camera.frame(lo, hi)
	}
	v.setMode(editView)
}

// lookAlong looks from the positive end of an axis or, if it does so already, from the other.
func (v *viewport) lookAlong(axis int) {
	c, from := &v.camera, [3][2]float64{{90, 0}, {0, -90}, {0, 0}}[axis]
	if c.yaw == from[0] && c.pitch == from[1] {
		from = [3][2]float64{{-90, 0}, {0, 90}, {180, 0}}[axis]
	}
	c.yaw, c.pitch = from[0], from[1]
	v.setMode(editView)
}

func (v *viewport) toggleFollow() {
	v.followed, v.camera.followed = v.selectedID(v.followed), nil
	v.changed()
}

// follow brings the followed object to the middle, and then moves the camera as that moves. It stands still while
// things are dragged, or they would run from the pointer.
func (v *viewport) follow() {
	r, c := v.world.Ref(v.followed), &v.camera
	if _, dragging := v.drag.(*gesture); r == sim.Nobody || dragging {
		return
	}
	place := v.world.Body(r).Path.At(v.now()).Event.S
	if c.followed == nil {
		c.target = place
	} else {
		c.target = c.target.Add(place.Sub(*c.followed))
	}
	c.followed = &place
}

// compassEnd is where the end of an axis lies in the corner of the view; with -1, the middle.
func (v *viewport) compassEnd(axis int, length float64) scene.Point {
	unit, axes := v.scale()*float64(panels.Em(1)), v.camera.axes()
	var along Vec3
	if axis >= 0 {
		along = axes.In(spacetime.Axis(axis)).Scale(length * unit)
	}
	return scene.Point{X: float64(v.view.Pixels().X) - 46*unit + along.X, Y: 46*unit - along.Y}
}

func (v *viewport) onCompass() bool {
	middle := v.compassEnd(-1, 0)
	return v.mode == editView && max(math.Abs(v.at.X-middle.X), math.Abs(v.at.Y-middle.Y)) < middle.Y*40/46
}

// clickCompass looks along the axis whose name is nearest to the pointer.
func (v *viewport) clickCompass() {
	off := func(axis int) float64 { end := v.compassEnd(axis, 30); return math.Hypot(end.X-v.at.X, end.Y-v.at.Y) }
	nearest := 0
	for axis := range 3 {
		if off(axis) < off(nearest) {
			nearest = axis
		}
	}
	v.lookAlong(nearest)
}

// compass shows the world's axes, and the step of snapping.
func (p pen) compass() {
	middle := p.compassEnd(-1, 0)
	p.guides.Rect(middle.X-40*p.unit, middle.Y-40*p.unit, 80*p.unit, 80*p.unit, color.NRGBA{14, 18, 28, 150})
	for i, name := range [3]string{"x", "y", "z"} {
		end, at := p.compassEnd(i, 22), p.compassEnd(i, 30)
		p.guides.Line(middle.X, middle.Y, end.X, end.Y, 2*p.unit, axisColours[i])
		p.guides.Text(name, at.X-4*p.unit, at.Y-9*p.unit, 13*p.unit, axisColours[i])
	}
	text := "snap " + objects.Tidy(p.gridStep()) + " m"
	if len(p.hidden) > 0 {
		text = "some objects are hidden (U)  ·  " + text
	}
	p.guides.Label(float64(p.optics.Width)-6*p.unit, float64(p.optics.Height)-6*p.unit, 1, 1, 12*p.unit, overlay.Dim, text)
}

// A cameraDrag orbits, pans or looks around. If the pointer does not move, it is a click.
type cameraDrag struct {
	*viewport
	start   scene.Point
	moved   bool
	clicked func()
}

func (*cameraDrag) cancel() {}

func (d *cameraDrag) end() {
	if !d.moved && d.clicked != nil {
		d.clicked()
	}
}

func (d *cameraDrag) move(from, to scene.Point) {
	dx, dy := to.X-from.X, to.Y-from.Y
	d.moved = d.moved || !d.isClick(d.start)
	switch degrees := 0.3 / d.scale(); {
	case !d.moved || d.mode != editView:
	case d.flying:
		d.camera.turn(dx*degrees/2, dy*degrees/2)
	case panels.Pressed(fyne.KeyModifierShift):
		d.camera.slide(spacetime.V(-dx, dy, 0).Scale(1 / d.views()[0].Optics().Focal))
	default:
		d.camera.orbit(dx*degrees, dy*degrees)
	}
}

func (v *viewport) Scrolled(ev *fyne.ScrollEvent) {
	right, down := panels.Notches(ev.Scrolled.DX), panels.Notches(ev.Scrolled.DY)
	switch factor := math.Pow(0.85, down); {
	case v.session != nil || v.world == nil:
	case v.mode != editView:
		fov := v.world.Level.Player.Fov
		v.zoom = min(max(v.zoom*factor, objects.MinFov/fov), objects.MaxFov/fov)
	case v.flying:
		v.flySpeed = min(max(v.flySpeed/factor, 0.01), 100)
		v.editor.Say("Flying at " + objects.Tidy(math.Round(100*v.flySpeed)) + "% of the usual speed")
	case panels.Pressed(fyne.KeyModifierShift):
		v.camera.slide(spacetime.V(-right, down, 0).Scale(0.04))
	case math.Abs(right) > math.Abs(down):
		v.camera.orbit(5*right, 0)
	default:
		optics, at := v.views()[0].Optics(), v.point(ev.Position)
		ray := optics.Ray(at.X, at.Y)
		v.camera.zoom(factor, ray.X, ray.Y)
	}
	v.redraw()
}

// fly moves the camera while the right button and a key are held.
func (v *viewport) fly(elapsed float64) {
	var by Vec3
	for key, along := range map[fyne.KeyName]Vec3{
		fyne.KeyD: {X: 1}, fyne.KeyA: {X: -1}, fyne.KeyE: {Y: 1}, fyne.KeyQ: {Y: -1}, fyne.KeyS: {Z: 1}, fyne.KeyW: {Z: -1},
	} {
		if v.flying && v.held[key] {
			by = by.Add(along)
		}
	}
	if panels.Pressed(fyne.KeyModifierShift) {
		by = by.Scale(3)
	}
	if d, ok := v.drag.(*cameraDrag); ok && !by.IsZero() {
		d.moved = true
		v.camera.slide(by.Scale(0.6 * v.flySpeed * min(elapsed, 0.1)))
		v.redraw()
	}
}
