package editor

import (
	"image/color"
	"math"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// A tool is which handles the selection has.
type tool uint8

const (
	moveTool tool = iota
	turnTool
	sizeTool
	speedTool
)

var (
	toolNames = []string{"Move", "Turn", "Size", "Velocity"}
	toolKeys  = []string{"position", "rotation", "size", "velocity"}
	toolHelp  = []string{
		"Drag an object over the ground, or along one of its arrows", "Drag a ring to turn the object",
		"Drag a handle to change the object's size", "Drag an arrow to change the object's velocity",
	}
	toolIcons = []string{
		"M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3", "M20 12a8 8 0 1 1-3-6.2M17 2v4h-4",
		"M4 20h8v-8H4zM14 4h6v6M20 4l-6 6", "M3 18L19 6M12 5h8v8",
	}
	axisColours = [3]color.NRGBA{{240, 84, 84, 255}, {112, 214, 84, 255}, {84, 148, 255, 255}}
)

// handleSize is an arrow's length on the screen, and that of a velocity of c/2.
const handleSize = 80

// A handle is something to drag: an arrow along an axis, a ring about it, or a plane across it.
type handle struct {
	tool         tool
	number       int // of its axis
	plane        bool
	centre, axis Vec3
	axes         spacetime.Axes // in which it snaps
	length       float64        // of an arrow, in metres
	line         []Vec3
}

func (h *handle) id() int {
	if h == nil {
		return -1
	} else if h.plane {
		return 3 + h.number
	}
	return h.number
}

// free numbers the handle that is the object itself.
const free = 3

// groundHandle drags a point over its level plane, or where that is seen edge on, over an upright one.
func groundHandle(spot Vec3, camera spacetime.Axes) handle {
	h := handle{tool: moveTool, number: free, plane: true, centre: spot, axis: Vec3{Y: 1}, axes: spacetime.Unturned}
	if back := camera.Z.Abs(); back.Y < 0.1 && back.X > back.Z {
		h.axis = Vec3{X: 1}
	} else if back.Y < 0.1 {
		h.axis = Vec3{Z: 1}
	}
	return h
}

// subject is the object that has the handles, or Nobody.
func (v *viewport) subject() sim.Ref {
	r := v.subjectBody()
	if v.mode != editView || v.errand != nil || r == sim.Nobody || !v.editor.editing() || v.editor.doc.Locked(v.editor.doc.Selection(), toolKeys[v.tool]) != nil {
		return sim.Nobody
	}
	o := v.world.Object(r)
	if objects.Find(o.Fields(), toolKeys[v.tool]) == nil || (v.tool == speedTool && (o.Base().Legs != nil || o.Base().Orbit != nil)) {
		return sim.Nobody
	}
	return r
}

func (v *viewport) handles(o *scene.Optics) (all []handle) {
	r := v.subject()
	if r == sim.Nobody {
		return nil
	}
	p, centre := v.world.Object(r).Base(), v.centreOf(o, r)
	length := handleSize * v.scale() * float64(panels.Em(1)) * o.Camera(centre).Z / o.Focal
	axes := spacetime.Unturned
	if v.tool == sizeTool || (v.local && v.tool != turnTool) {
		axes = v.world.Body(r).Form.Axes
	}
	for i := 0; i < 3 && length > 0; i++ {
		h := handle{tool: v.tool, number: i, centre: centre.S, axis: axes.Out(spacetime.Axis(i)), axes: axes, length: length}
		switch v.tool {
		case turnTool: // each turn is about an axis that the later ones have carried along
			later := spacetime.Rotation(p.Rotation.Mul([3]Vec3{{Y: 1, Z: 1}, {Z: 1}, {}}[i]))
			h.axis = later.Out(h.axis)
			for k := range 49 {
				h.line = append(h.line, h.centre.Plus(length, h.axis.Perpendicular().Turned(h.axis, float64(k)*math.Pi/24)))
			}
		case speedTool:
			h.centre = h.centre.Plus(2*length, p.Velocity)
			length := length / 1.6
			h.line = []Vec3{h.centre, h.centre.Plus(length, h.axis)}
		}
		if h.line == nil {
			h.line = []Vec3{h.centre.Plus(length/4, h.axis), h.centre.Plus(length, h.axis)}
		}
		all = append(all, h)
		if facing := math.Abs(h.axis.Dot(centre.S.Sub(o.Observer.Event.S).Unit())); facing > 0.25 && (v.tool == moveTool || v.tool == speedTool) {
			a, b := axes.Out(spacetime.Axis((i+1)%3)).Scale(length), axes.Out(spacetime.Axis((i+2)%3)).Scale(length)
			h.plane, h.line = true, nil
			for _, corner := range [5][2]float64{{0.3, 0.3}, {0.5, 0.3}, {0.5, 0.5}, {0.3, 0.5}, {0.3, 0.3}} {
				h.line = append(h.line, h.centre.Plus(corner[0], a).Plus(corner[1], b))
			}
			all = append(all, h)
		}
	}
	return all
}

func (v *viewport) handleAt(at scene.Point) (found *handle) {
	optics := v.views()[0].Optics()
	nearest := 9 * v.scale()
	for _, h := range v.handles(&optics) {
		// An arrow that points at the eye must not take the place of the object itself.
		if x, y, _ := optics.Project(spacetime.Vec4{T: v.now(), S: h.centre}); h.tool == moveTool && math.Hypot(x-at.X, y-at.Y) < 22*v.scale() {
			return nil
		}
		for i := 1; i < len(h.line); i++ {
			a, b, ok := project(&optics, h.line[i-1], h.line[i])
			along, from := spacetime.V(b.X-a.X, b.Y-a.Y, 0), spacetime.V(at.X-a.X, at.Y-a.Y, 0)
			if off := from.Plus(-min(max(from.Dot(along)/along.Dot(along), 0), 1), along).Len(); ok && off < nearest {
				found, nearest = &h, off
			}
		}
	}
	return found
}

// sight is the line through a place in the editing view.
func (v *viewport) sight(at scene.Point) (eye, along Vec3) {
	optics := v.views()[0].Optics()
	return optics.Observer.Event.S, optics.Path.At(optics.Ray(at.X, at.Y)).S.Unit()
}

// grip is the point of the handle's line or plane, from its centre, that the pointer is at.
func (h *handle) grip(eye, along Vec3) (Vec3, bool) {
	apart, facing := h.centre.Sub(eye), along.Dot(h.axis)
	if h.plane || h.tool == turnTool {
		depth := apart.Dot(h.axis) / facing
		return along.Scale(depth).Sub(apart), depth > 0 && math.Abs(facing) > 0.01
	}
	return h.axis.Scale((facing*apart.Dot(along) - apart.Dot(h.axis)) / (1 - facing*facing)), 1-facing*facing > 1e-4
}

// gridStep is what places and sizes snap to: half a metre at everyday distances.
func (v *viewport) gridStep() float64 {
	return math.Ldexp(0.5, v.grid) * math.Pow(10, math.Floor(math.Log10(v.camera.distance/8)))
}

func (v *viewport) setGrid(doublings int) {
	v.grid = min(max(doublings, -4), 4)
	v.redraw()
}

// nudge moves the selection one step, along the world's axis that is nearest to one of the picture's.
func (v *viewport) nudge(along Vec3) error {
	turned := spacetime.Rotation(Vec3{Y: 90 * math.Round(v.camera.yaw/90)})
	return v.editor.doc.Apply(document.Gesture{Key: "position", Change: turned.Out(along).Scale(v.gridStep())})
}

// snap rounds to a step or, with snapping off, to something short enough to read.
func (v *viewport) snap(x, step float64) float64 {
	if !v.snapping() {
		step = math.Pow(10, math.Floor(math.Log10(step))-1)
	}
	return math.Round(x/step) * step
}

func (v *viewport) snapAll(x Vec3, step float64) Vec3 {
	return spacetime.V(v.snap(x.X, step), v.snap(x.Y, step), v.snap(x.Z, step))
}

func (v *viewport) setTool(t tool) {
	v.tool = t
	v.setMode(editView)
}
