package viewport

import (
	"slowlight/editor/tools"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/picture/scene"
)

// measuring tells whether clicks go to one of the lab's instruments.
func (v *Viewport) measuring() bool { return v.lab.Bench.InHand() != bench.NoInstrument }

func (v *Viewport) benchPointer() bench.Pointer {
	return bench.Pointer{World: v.Hidden.visibleWorld(), Views: v.views(), At: v.pointer.at, Unit: v.pointSize()}
}

func (v *Viewport) hoverInstrument() {
	if v.measuring() {
		v.lab.Bench.Hover(v.benchPointer())
		v.Redraw()
	}
}

// pinInstrument follows a press. If that becomes a drag, its end is the next point.
func (v *Viewport) pinInstrument() tools.Drag {
	v.lab.Bench.Click(v.benchPointer())
	return &pinDrag{viewport: v, pressedAt: v.pointer.at}
}

type pinDrag struct {
	viewport  *Viewport
	pressedAt scene.Point
}

func (d *pinDrag) End(c *tools.Context) {
	bench := d.viewport.lab.Bench
	if !c.IsClick(d.pressedAt) && bench.NextStep() != "" {
		bench.Click(d.viewport.benchPointer())
	}
}

func (*pinDrag) Move(*tools.Context)            {}
func (*pinDrag) Cancel(*tools.Context)          {}
func (*pinDrag) Draw(*tools.Context, tools.Pen) {}

// FrameWithRoom has the Edit view look at the level's subject and at some entries, with room round them.
func (v *Viewport) FrameWithRoom(entries ...int) {
	v.camera.FrameWithRoom(v.lab, entries...)
	v.Redraw()
}
