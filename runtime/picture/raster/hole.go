package raster

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
)

// fan is the table of a hole's rays that was last uploaded.
type fan struct {
	texture uint32
	table   *scene.RayTable
	matrix  [9]float32 // on its way to the driver
}

func (r *Renderer) setAxes(at int32, axes spacetime.Axes) {
	for i, column := range [3]scene.Vec3{axes.X, axes.Y, axes.Z} {
		v := pack(column, 0)
		copy(r.fan.matrix[3*i:], v[:3])
	}
	gl.UniformMatrix3fv(at, 1, false, &r.fan.matrix[0])
}

func setVector(at int32, x, y, z, w float64) {
	gl.Uniform4f(at, float32(x), float32(y), float32(z), float32(w))
}

func setEye(p *program, l *scene.Lens) {
	setVector(p.at("eye"), 1+l.Height, (1+l.Height)/l.Lapse, l.Shadow, l.Hole.Radius)
}

// setLens gives hole.glsl all that it needs.
func (r *Renderer) setLens(p *program) {
	l := r.pane.scene.Lens
	if gl.ActiveTexture(gl.TEXTURE0 + fanUnit); r.fan.texture == 0 {
		r.fan.texture = newTexture(gl.LINEAR)
	}
	if f := l.Rays; f != r.fan.table {
		r.fan.table = f
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(f.Columns), scene.RayRowsInside+scene.RayRowsOutside, 0, gl.RGBA, gl.FLOAT, gl.Ptr(&f.Cells[0][0]))
	}
	setEye(p, l)
	setVector(p.at("halves"), l.Rays.Halves[0].Fine, l.Rays.Halves[0].Step, l.Rays.Halves[1].Fine, l.Rays.Halves[1].Step)
	r.setAxes(p.at("worldFromLens"), l.Axes)
	if d := l.World.Disc; d != nil {
		r.setAxes(p.at("discFromLens"), spacetime.Axes{X: d.Axes.In(l.Axes.X), Y: d.Axes.In(l.Axes.Y), Z: d.Axes.In(l.Axes.Z)})
		setVector(p.at("disc"), d.Inner, d.Outer, d.Hottest/spectrum.Daylight, d.Streaks)
		gl.Uniform1f(p.at("now"), float32(l.Observer.Event.T/l.Hole.Radius))
	}
}
