package raster

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/picture/scene"
)

// mist draws clouds. The surfaces go first, as radiance, into a target of their own.
type mist struct {
	pose               [5]vec4 // on its way to the driver
	surfaces, gathered target
	flows              map[gas.Flow]uint32
	coarse             int // pixels of the picture in one that is gathered
	steps              float64
}

// use readies the targets for a row of scenes. A moving picture on a processor gathers few rays, and a still all.
func (m *mist) use(f *Frame, row image.Point, format int32, software bool) error {
	const movingRows, movingSteps, fineSteps = 150, 28, 96
	switch {
	case f.Fine:
		m.coarse, m.steps = 1+row.Y/1200, fineSteps
	case software:
		m.coarse, m.steps = 1+int(math.Sqrt(float64(row.X*row.Y)*9/16))/movingRows, movingSteps
	default:
		m.coarse, m.steps = 2, fineSteps/2
	}
	if format != gl.RGBA32F {
		format = gl.RGBA16F
	}
	return cmp.Or(m.gathered.use(row.Add(image.Pt(m.coarse-1, m.coarse-1)).Div(m.coarse), gl.RGBA32F, false), m.surfaces.use(row, format, true))
}

func (m *mist) bind(flow gas.Flow) {
	const mostKept = 8
	gl.ActiveTexture(gl.TEXTURE0 + flowUnit)
	if id, ok := m.flows[flow]; ok {
		gl.BindTexture(gl.TEXTURE_3D, id)
		return
	}
	if m.flows == nil || len(m.flows) == mostKept {
		for _, id := range m.flows {
			gl.DeleteTextures(1, &id)
		}
		m.flows = map[gas.Flow]uint32{}
	}
	var id uint32
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_3D, id)
	gl.TexParameteri(gl.TEXTURE_3D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_3D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_3D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.RGBA32F, gas.BakedOut, gas.BakedAlong, gas.BakedTimes, 0, gl.RGBA, gl.FLOAT, gl.Ptr(&flow.Bake()[0][0]))
	m.flows[flow] = id
}

// drawMist gathers the clouds of every pane, and develops them with the surfaces into a target.
func (r *Renderer) drawMist(f *Frame, into *target) {
	m, first := &r.mist, f.Scenes[0]
	cloud := first.World.Body(first.World.Clouds[0])
	depth := cloud.Path.At(first.Observer.Event.T).Event.S.Sub(first.Observer.Event.S).Len() + cloud.Form.Radius
	setCoarse := func(p *program) {
		setVector(p.at("coarse"), float64(m.coarse), depth, float64(m.gathered.size.X-1), float64(m.gathered.size.Y-1))
	}
	bind := func(unit, texture uint32) {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		gl.BindTexture(gl.TEXTURE_2D, texture)
	}
	r.drawInto(&m.gathered)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	bind(depthsUnit, m.surfaces.depth)
	gl.Enable(gl.BLEND)
	gl.BlendFuncSeparate(gl.ONE, gl.ONE, gl.ONE, gl.ZERO)
	gl.Enable(gl.SCISSOR_TEST)
	for i, s := range f.Scenes {
		r.pane = r.panes[i]
		left, right := (r.pane.place.Min.X+m.coarse/2)/m.coarse, (r.pane.place.Max.X+m.coarse/2)/m.coarse
		if i == len(f.Scenes)-1 {
			right = m.gathered.size.X
		}
		gl.Scissor(int32(left), 0, int32(right-left), int32(m.gathered.size.Y))
		v := variant{job: misting, lensed: s.Lens != nil, off: s.Off & (scene.Doppler | scene.Searchlight)}
		for _, ref := range s.World.Clouds {
			if p := r.use(v); p != nil && !s.FalseColour {
				setCoarse(p)
				r.setCloud(p, s.CloudPose(ref))
				r.drawFlat(v, 0, r.whole())
			}
		}
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.BLEND)
	r.drawInto(into)
	bind(mistUnit, m.gathered.colour)
	v := variant{job: developing, linear: f.Linear}
	if p := r.use(v); p != nil {
		setCoarse(p)
		r.drawFlat(v, m.surfaces.colour, r.whole())
	}
	bind(mistUnit, 0)
	bind(depthsUnit, 0)
}

func (r *Renderer) setCloud(p *program, m scene.CloudPose) {
	r.mist.bind(m.Flow)
	rows, swirl, radius := r.mist.pose[:], 0.0, 0.0
	packPose(rows, &m.Pose, 0)
	rows[4][3] = float32(m.Time)
	gl.Uniform4fv(p.at("pose"), 5, &rows[0][0])
	m.Light.Rate = m.Pace
	packPose(rows, &m.Light, 0)
	gl.Uniform4fv(p.at("light"), 4, &rows[0][0])
	if l := r.pane.scene.Lens; l != nil {
		packPose(rows, new(l.Pose()), 0)
		gl.Uniform4fv(p.at("lensPose"), 4, &rows[0][0])
		setEye(p, l)
		radius = l.Hole.Radius / m.Unit
	}
	if m.A != 0 {
		swirl = math.Copysign(m.Swirl, m.A)
	}
	setVector(p.at("cloud"), swirl, m.Core, m.Brightness*r.pane.exposure, r.mist.steps)
	setVector(p.at("size"), m.Size.X, m.Size.Y, m.Size.Z, radius)
}
