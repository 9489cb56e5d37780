// Package raster is the OpenGL 3.3 core renderer, and its contexts: in a window, hidden, or with no display.
//
// It traces each solid per pixel, inside a tight patch of the picture that package scene finds. So outlines
// are exact at any speed, those of models too.
package raster

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// A Renderer belongs to the thread that made it.
type Renderer struct {
	release    func()
	programs   map[variant]*program
	tables     *tables
	textures   textures
	picture    target
	sum        target
	views      target      // of a picture that is merged from them
	size       image.Point // of what is being drawn into
	mist       mist
	fan        fan
	software   bool
	meshes     list
	uploaded   []*shape.Mesh
	panes      []*pane
	panesDrawn int
	exposures  []float64 // of this frame's panes, from its first sample
	ordered    []*batch
	lastOfKey  map[batchKey]*batch
	cover      []overlay.Vertex
	vertices   stream
	indexes    stream
	enabled    int // vertex attributes
	pane       *pane
	atlas      struct {
		texture uint32
		image   *image.Alpha
		version int
	}
	err, unfit error // of this frame; of the driver
}

// A Frame is one picture to draw.
type Frame struct {
	// Scenes have one height and one Screen.
	Scenes []*scene.Scene
	// Expose, if set, is given the exposure that suits each scene and returns the one to use.
	Expose  func(scene int, suited float64) float64
	Overlay *overlay.List
	Linear  bool // radiance, with no exposure or tone mapping
	Sharp   bool // patterns and pictures are read at one point, and not averaged over the pixel
	Fine    bool // there is time to gather every pixel's ray through a cloud
	// Samples, if not 0, makes the picture the mean of that many, each at its own place in the pixel, and of the Earlier
	// ones that the frames just before have drawn.
	Samples, Earlier int
	// Linger, if not 0, is the share that the last picture keeps in this one, which must have one sample.
	Linger float64
	// Took, if set, is told how long the frame took.
	Took func(time.Duration)
}

func newRenderer(release func()) *Renderer {
	r := &Renderer{
		release: release, programs: map[variant]*program{}, tables: newTables(), textures: textures{}, lastOfKey: map[batchKey]*batch{},
	}
	if r.software, r.unfit = isSoftware(), checkLimits(); r.software {
		keepHeap()
	}
	var array uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	r.vertices, r.indexes = newStream(gl.ARRAY_BUFFER), newStream(gl.ELEMENT_ARRAY_BUFFER)
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	gl.Disable(gl.DITHER)
	gl.ProvokingVertex(gl.FIRST_VERTEX_CONVENTION)
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.ClearColor(0, 0, 0, 1)
	gl.ClearDepth(0)
	gl.DepthFunc(gl.GEQUAL)
	return r
}

// Close gives the context up.
func (r *Renderer) Close() { r.release() }

// Draw draws a frame, for Read or Present to take.
func (r *Renderer) Draw(f Frame) error {
	var row image.Point
	for _, s := range f.Scenes {
		row = image.Pt(row.X+s.Width, s.Height)
	}
	screen, size := f.Scenes[0].Screen, row
	format := int32(gl.RGBA8)
	if f.Linear {
		format = gl.RGBA32F
	}
	if r.err = r.unfit; screen.Merged() {
		size, r.err = screen.Size, cmp.Or(r.err, r.views.use(row, format, true))
	}
	if f.Scenes[0].World.Clouds != nil {
		r.err = cmp.Or(r.err, r.mist.use(&f, row, format, r.software))
	}
	if r.err = cmp.Or(r.err, r.picture.use(size, format, true)); r.err != nil {
		return r.err
	}
	start := time.Now()
	r.tables.nextFrame()
	r.textures.nextFrame()
	r.exposures = r.exposures[:0]
	for sample := f.Earlier; sample < f.Earlier+max(f.Samples, 1); sample++ {
		if r.drawSample(&f, sample); f.Samples > 0 {
			r.average(1/float64(sample+1)-f.Linger, sample+1 == f.Earlier+f.Samples)
		}
	}
	if f.Overlay != nil && len(f.Overlay.Vertices) > 0 {
		r.drawOverlay(f.Overlay)
	}
	if f.Took != nil {
		gl.Finish()
		f.Took(time.Since(start))
	}
	if code := gl.GetError(); code != gl.NO_ERROR && r.err == nil {
		return fmt.Errorf("the graphics driver reported error %#x: try a smaller picture or smaller textures, or update the driver", code)
	}
	return r.err
}

func (r *Renderer) drawInto(t *target) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.buffer)
	gl.Viewport(0, 0, int32(t.size.X), int32(t.size.Y))
	r.size = t.size
}

func (r *Renderer) drawSample(f *Frame, sample int) {
	into, screen, left := &r.picture, f.Scenes[0].Screen, 0
	if screen.Merged() {
		into = &r.views
	}
	surfaces, misty := into, f.Scenes[0].World.Clouds != nil
	if misty {
		surfaces = &r.mist.surfaces
	}
	r.drawInto(surfaces)
	gl.Enable(gl.DEPTH_TEST)
	skyDepth := surfaces.freshDepth()
	if slices.ContainsFunc(f.Scenes, func(s *scene.Scene) bool { return s.Sky.IsBlack() }) {
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
	for i, s := range f.Scenes {
		if i == len(r.panes) {
			r.panes = append(r.panes, newPane())
		}
		s.SetSample(sample)
		r.panesDrawn++
		p := r.panes[i]
		p.number, p.scene, p.place = r.panesDrawn, s, image.Rect(left, 0, left+s.Width, s.Height)
		p.linear, p.sharp, p.skyDepth = f.Linear || misty, f.Sharp, skyDepth
		r.panes[i].collect(r.tables)
		left += s.Width
	}
	r.tables.upload()
	for i := range f.Scenes {
		if r.pane = r.panes[i]; i == len(r.exposures) {
			r.exposures = append(r.exposures, r.expose(f, i))
		}
		if r.pane.exposure = r.exposures[i]; len(f.Scenes) > 1 {
			gl.Enable(gl.SCISSOR_TEST)
			gl.Scissor(int32(r.pane.place.Min.X), 0, int32(r.pane.place.Dx()), int32(r.pane.place.Dy()))
		}
		r.drawPane()
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.DEPTH_TEST)
	if misty {
		r.drawMist(f, into)
	}
	if screen.Merged() {
		r.warp(screen)
	}
}

// expose gives a flat picture's scenes each their own exposure, and those of any other one between them.
func (r *Renderer) expose(f *Frame, i int) float64 {
	scenes := f.Scenes[i : i+1]
	switch flat := scenes[0].Screen.Projection == scene.Flat; {
	case f.Linear:
		return 1
	case !flat && i > 0:
		return r.exposures[0]
	case !flat:
		scenes = f.Scenes
	}
	if f.Expose == nil {
		return scene.Exposure(scenes...)
	}
	return f.Expose(i, scene.Exposure(scenes...))
}

// use makes a program current. It is nil, and the frame fails, if the program does not compile.
func (r *Renderer) use(v variant) *program {
	p := r.programs[v]
	if p == nil && r.err == nil {
		p, r.err = link(v.sources())
		r.programs[v] = p
	}
	if p == nil {
		return nil
	}
	gl.UseProgram(p.id)
	if p.pane != r.pane.number || v.job >= flat {
		p.pane = r.pane.number
		gl.Uniform2f(p.at("clipFromPixel"), 2/float32(r.size.X), 2/float32(r.size.Y))
		r.pane.setUniforms(p)
	}
	return p
}
