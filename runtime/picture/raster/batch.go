package raster

import (
	"image"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

type vec4 = [4]float32

func pack(v scene.Vec3, w float64) vec4 {
	return vec4{float32(v.X), float32(v.Y), float32(v.Z), float32(w)}
}

func packColour(c spectrum.RGB, w float64) vec4 {
	return vec4{float32(c.R), float32(c.G), float32(c.B), float32(w)}
}

func line(value, slope float64) vec4 { return vec4{float32(value), float32(slope)} }

// A batch is what one program draws with one set of textures: squares, as points, and polygons.
type batch struct {
	batchKey
	points, corners []vec4
	indexes         []uint32
	uniforms        slabUniforms
	firstRecord     *int   // its collector's
	next            *batch // of another collector, with the same key
}

type batchKey struct {
	variant
	stencilImage *image.Alpha
	pictureImage *image.RGBA
	mesh         *shape.Mesh
	fit, cells   bool
}

// slabUniforms is as in slab.glsl.
type slabUniforms struct {
	lastPose                            [5]vec4
	lights                              [8]vec4
	cuts                                [5][2]float32
	lastBright, spin, swing, lastMotion vec4
}

func (b *batch) reset() { b.points, b.corners, b.indexes = b.points[:0], b.corners[:0], b.indexes[:0] }

// rebase makes the vertices' lists count from the start of the pane's records.
func (b *batch) rebase(vertices []vec4) {
	if first := float32(*b.firstRecord); first > 0 && b.listed() {
		for i, attributes := 0, b.attributes(); i < len(vertices); i += attributes {
			if vertices[i][3] += first; b.pictureCurves() {
				vertices[i+geometry][2] += first
			}
		}
	}
}

// grow adds n vec4s, which may hold anything.
func grow(data *[]vec4, n int) []vec4 {
	length := len(*data)
	*data = slices.Grow(*data, n)[:length+n]
	return (*data)[length:]
}

func packPose(into []vec4, p *scene.Pose, depth float64) {
	_ = into[4]
	into[0], into[1], into[2], into[3] = pack(p.X, p.Rate.X), pack(p.Y, p.Rate.Y), pack(p.One, p.Rate.One), pack(p.Excess, p.Rate.Excess)
	into[4] = pack(p.Eye.Plus(depth, p.One), depth)
}

func (u *slabUniforms) fill(im *tessellate.Image, largest, shadeSwing float64) {
	slab := im.TimeSlice
	packPose(u.lastPose[:], &slab.Last, im.Depth)
	for i, cut := range [2]tessellate.Cut{slab.Start, slab.End} {
		for k, x := range [5]float64{cut.Along.X, cut.Along.Y, cut.Along.One, cut.Along.Excess, cut.Eye + im.Depth*cut.Along.One} {
			u.cuts[k][i] = float32(x)
		}
	}
	inside := 0.0
	if slab.Inside {
		inside = 1
	}
	u.lastBright = pack(slab.Last.Bright.Scale(shadeSwing), inside)
	for i := range u.lights {
		u.lights[i] = pack(slab.Light[i/4][i%4], 0)
	}
	u.lastMotion = pack(slab.Last.Motion, 0)
	u.spin, u.swing = pack(slab.Spin.Scale(largest), (1.01*im.Solid.Radius()+2*slab.Sway)/largest), pack(slab.Swing, 0)
}
