package editor

import (
	"fmt"
	"math"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// A gesture is the drag of a handle.
type gesture struct {
	*viewport
	handle
	document.Gesture
	start   scene.Point
	first   Vec3 // the grip
	placed  objects.Placed
	begun   bool
	reading string
	clicked func()
}

func (v *viewport) newGesture(h handle) *gesture {
	g := &gesture{viewport: v, handle: h, Gesture: document.Gesture{Key: toolKeys[h.tool]}, start: v.at, clicked: func() {}}
	g.first, _ = h.grip(v.sight(v.at))
	if o := v.editor.doc.Object(v.editor.doc.Selection()[0]); o != nil {
		g.placed = *o.Base()
	}
	return g
}

func (g *gesture) move(_, to scene.Point) {
	grip, ok := g.grip(g.sight(to))
	if g.begun = g.begun || !g.isClick(g.start); !ok || !g.begun {
		return
	}
	if err := g.editor.doc.Locked(g.editor.doc.Selection(), g.Key); err != nil {
		g.reading = err.Error()
		return
	}
	change, along, on := g.Change, grip.Sub(g.first).Dot(g.axis), ""
	snapped := func(v Vec3, step float64) Vec3 { return g.axes.Out(g.snapAll(g.axes.In(v), step)) }
	switch p := &g.placed; g.handle.tool {
	case moveTool:
		move := document.Gesture{Change: g.round(snapped(grip.Sub(g.first), g.gridStep()))}
		if g.number == free {
			move = g.drop(move)
		}
		if change, on, g.reading = move.Change, move.On, objects.Length.Vector(p.Position.Add(move.Change))+" m"; on != "" {
			g.reading = "rides on " + on + " (Shift: does not)"
		}
	case turnTool:
		degrees := math.Atan2(g.first.Cross(grip).Dot(g.axis), g.first.Dot(grip)) * 180 / math.Pi
		change = spacetime.Axis(g.number).Scale(g.snap(degrees, 15))
		g.reading = objects.Angle.Vector(p.Rotation.Add(change)) + "°"
	case sizeTool:
		grown := spacetime.Axis(g.number)
		if p.Shape == "sphere" && p.Size.X == p.Size.Y && p.Size.X == p.Size.Z {
			grown = spacetime.V(1, 1, 1)
		}
		if by := g.snap(2*along, g.gridStep()); p.Size.Array()[g.number]+by > 1e-6*g.gridStep() {
			change = grown.Scale(by)
		}
		g.reading = objects.Length.Vector(p.Size.Add(change)) + " m"
	case speedTool:
		if by := snapped(grip.Sub(g.first).Scale(1/(2*g.length)), 0.05); p.Velocity.Add(by).Len() < 0.999 {
			change = by
		}
		g.reading = fmt.Sprintf("%s   %s", objects.Speed.Vector(p.Velocity.Add(change)), speedNote(p.Velocity.Add(change).Len(), g.world.Level.C))
	}
	if change != g.Change || on != g.On {
		g.Change, g.On = change, on
		g.editor.simulator.preview(g.editor.doc.Preview(g.Gesture), g.editor.timeline.Seconds())
	}
}

func (g *gesture) cancel() {
	if g.begun {
		g.editor.simulator.run(g.editor.doc.Plan())
	}
}

func (g *gesture) end() {
	if !g.begun {
		g.clicked()
		return
	}
	revision := g.editor.doc.Revision
	if g.editor.Report(g.editor.doc.Apply(g.Gesture)); revision == g.editor.doc.Revision {
		g.cancel()
	}
}
