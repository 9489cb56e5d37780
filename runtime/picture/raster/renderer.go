// Package raster draws scenes with OpenGL.
//
// It traces each solid per pixel, inside patches of the picture that package tessellate finds and package shadow
// lights. So outlines are exact at any speed, those of models too. A frame goes through these files:
//
//	pipeline.go   the steps of a frame, from [Renderer.Draw]
//	pane.go       each scene is searched for images
//	collector.go  each image becomes patches: records of package layout, and vertices that point at them
//	colours.go    each patch gets the cheapest method that gives its colours
//	drawlist.go   patches that share a program and textures become one draw
//	send.go       the draws of one scene, in its pane, go to the driver
//	programs.go   the table of programs, whose GLSL is in package shaders
//
// A graphics card, and so a browser, gets a few general programs and no more than WebGL 2 has. llvmpipe, which draws
// on computers with no card, gets many special ones. strategy.go lists all that differs. Every call of OpenGL
// goes through package gl. See docs/rendering.md.
package raster

import (
	"fmt"
	"image"
	"time"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/tessellate"
)

// Stats is what a renderer has done since it was made.
type Stats struct {
	Calls    int // of OpenGL
	Programs int // linked
	// Preparing is the time spent on turning scenes into draws, which is all but the time spent on sending those.
	Preparing time.Duration
}

// A Renderer belongs to the thread that made it.
type Renderer struct {
	device *gl.Device
	unfit  error // why the driver cannot draw at all

	// The pipeline in use is the one that suits the driver, unless AsOnACard says otherwise.
	current, suited, asCard *pipeline
	stats                   Stats
}

// New makes a renderer in a context, which it takes over.
func New(backend gl.Backend) *Renderer {
	spectrum.PrepareTables() // while the driver compiles
	device := gl.NewDevice(backend)
	r := &Renderer{device: device, unfit: checkLimits(device.Driver())}
	if mesa := device.Llvmpipe(); mesa != nil {
		r.suited = newPipeline(device, &llvmpipe{gl: mesa}, &r.stats)
	} else {
		r.suited = newPipeline(device, card{device: device}, &r.stats)
		r.asCard = r.suited
	}
	r.current = r.suited
	return r
}

// checkLimits holds the driver to the two limits that go beyond what OpenGL 3.3 promises.
func checkLimits(driver gl.Driver) error {
	const textureSize = max(spectrum.TableWidth, gl.ListWidth)
	if driver.MaxPointSize >= tessellate.MaxSquare && driver.MaxTextureSize >= textureSize {
		return nil
	}
	return gl.Unavailable(fmt.Errorf("it has points of up to %g pixels and textures of %d, and %d and %d are needed",
		driver.MaxPointSize, driver.MaxTextureSize, tessellate.MaxSquare, textureSize))
}

// AsOnACard makes a renderer that has no graphics card draw as one that has, or stop that. It is for tests and timings.
func (r *Renderer) AsOnACard(on bool) {
	if !on {
		r.current = r.suited
		return
	}
	if r.asCard == nil {
		r.asCard = newPipeline(r.device, card{device: r.device}, &r.stats)
	}
	r.current = r.asCard
}

// Close gives the context up.
func (r *Renderer) Close() { r.device.Close() }

// Stats counts the renderer's work so far.
func (r *Renderer) Stats() Stats {
	stats := r.stats
	stats.Calls = r.device.Calls()
	return stats
}

// Draw draws a frame, for Read or Present to take.
func (r *Renderer) Draw(f Frame) error {
	if r.unfit != nil {
		return r.unfit
	}
	if err := r.current.sizeTargets(&f); err != nil {
		return err
	}

	start := time.Now()
	err := r.current.draw(&f)
	if f.Took != nil {
		r.device.Finish()
		f.Took(time.Since(start))
	}

	if code, failed := r.device.TakeError(); failed && err == nil {
		return fmt.Errorf("the graphics driver reported error %#x: try a smaller picture or smaller textures, "+
			"or update the driver", code)
	}
	return err
}

// Size is the last frame's, in pixels.
func (r *Renderer) Size() image.Point { return r.current.picture.Size() }

// Read copies the last frame into a picture, which it resizes if need be.
func (r *Renderer) Read(into *image.RGBA) {
	picture := r.current.picture
	if size := picture.Size(); into.Rect.Size() != size {
		*into = *image.NewRGBA(image.Rectangle{Max: size})
	}
	picture.Read(gl.RGBA8, into.Pix)
}

// ReadLinear is the last frame, which must have been Linear, as red, green and blue for each pixel.
func (r *Renderer) ReadLinear() []float32 {
	picture := r.current.picture
	pixels := picture.Size().X * picture.Size().Y
	channels := make([]float32, 4*pixels)
	picture.Read(gl.RGBA32F, gl.Bytes(channels))

	for i := range pixels { // WebGL 2 reads floats only with their alpha
		copy(channels[3*i:3*i+3], channels[4*i:])
	}
	return channels[:3*pixels]
}

// Present stretches the last frame over the window of the renderer's context, which has this size.
func (r *Renderer) Present(width, height int) {
	r.current.picture.Present(image.Pt(width, height))
}
