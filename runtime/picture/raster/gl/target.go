package gl

import "image"

// A TargetSpec is what a target is to be like.
type TargetSpec struct {
	Size     image.Point
	Format   Format
	Filter   Filter // for shaders that read its colours
	HasDepth bool
}

// A Target is a picture to draw into. Its first row is the top one, and rectangles count from there.
type Target struct {
	Colour *Texture
	Depth  *Texture // nil if it has none

	spareDepth  *Texture // nil until SwapDepths needs it
	device      *Device
	framebuffer Handle
	spec        TargetSpec
}

// NewTarget makes a target that has no pixels until Remake gives it some.
func (d *Device) NewTarget() *Target {
	return &Target{device: d, framebuffer: d.call().CreateFramebuffer()}
}

// Spec is what the target is like.
func (t *Target) Spec() TargetSpec { return t.spec }

// Size is in pixels.
func (t *Target) Size() image.Point { return t.spec.Size }

// Remake gives the target new pixels. If the driver cannot, it reports false and leaves the target with none.
func (t *Target) Remake(spec TargetSpec) bool {
	d := t.device
	t.bindFramebuffer()
	t.Colour.Free()
	t.Depth.Free()
	t.spareDepth.Free()
	*t = Target{device: d, framebuffer: t.framebuffer}

	t.Colour = d.NewTexture(spec.Format, spec.Filter, spec.Size, nil)
	d.call().FramebufferTexture2D(glFramebuffer, glColorAttachment0, glTexture2D, t.Colour.handle)
	if spec.HasDepth {
		t.Depth = d.NewTexture(depth32F, Nearest, spec.Size, nil)
		d.call().FramebufferTexture2D(glFramebuffer, glDepthAttachment, glTexture2D, t.Depth.handle)
	}

	if _, failed := d.TakeError(); failed {
		return false
	}
	if d.call().CheckFramebufferStatus(glFramebuffer) != glFramebufferComplete {
		return false
	}
	t.spec = spec
	return true
}

// SwapDepths gives a target that has depths a second set of them, and at the next call the first again.
func (t *Target) SwapDepths() {
	d := t.device
	if t.spareDepth == nil {
		t.spareDepth = d.NewTexture(depth32F, Nearest, t.spec.Size, nil)
	}
	t.Depth, t.spareDepth = t.spareDepth, t.Depth
	t.bindFramebuffer()
	d.call().FramebufferTexture2D(glFramebuffer, glDepthAttachment, glTexture2D, t.Depth.handle)
}

// Bind makes the draws that follow go into the whole target.
func (t *Target) Bind() {
	d := t.device
	t.bindFramebuffer()
	whole := image.Rectangle{Max: t.spec.Size}
	if whole != d.viewport {
		d.viewport = whole
		d.call().Viewport(whole)
	}
	d.Clip(whole)
}

func (t *Target) bindFramebuffer() {
	if d := t.device; d.framebuffer != t.framebuffer {
		d.framebuffer = t.framebuffer
		d.call().BindFramebuffer(glFramebuffer, t.framebuffer)
	}
}

// ClearColour binds the target, and makes it opaque black.
func (t *Target) ClearColour() {
	t.Bind()
	t.device.call().Clear(glColorBufferBit)
}

// ClearDepth binds the target, and makes every depth 0.
func (t *Target) ClearDepth() {
	t.Bind()
	t.device.setDepthWrite(true)
	t.device.call().Clear(glDepthBufferBit)
}

// Read waits for the target's colours, and copies them out as RGBA8 or RGBA32F.
func (t *Target) Read(format Format, into []byte) {
	t.bindFramebuffer()
	t.device.call().ReadPixels(t.spec.Size, format, into)
}

// Present stretches the target over the context's window, which has this size.
func (t *Target) Present(window image.Point) {
	d := t.device
	t.Bind()
	d.call().BindFramebuffer(glDrawFramebuffer, 0)
	d.framebuffer = 0

	// A window's first row is the bottom one.
	upsideDown := image.Rectangle{Min: image.Pt(0, window.Y), Max: image.Pt(window.X, 0)}
	d.call().BlitFramebuffer(image.Rectangle{Max: t.spec.Size}, upsideDown, glColorBufferBit, glLinear)
}
