// Package gl is the only way from the renderer to OpenGL.
//
// A [Backend] is a context, and offers just the calls that both OpenGL 3.3 and WebGL 2 have; package desktop makes
// one. A [Device] wraps it with textures, targets, geometry and programs. It remembers the context's state, so that
// setting what is set already costs no call, and it counts the calls that it makes.
//
// llvmpipe.go has the few calls beyond WebGL 2 that Mesa's software rasteriser is given, for speed.
package gl

import (
	"fmt"
	"image"
	"unsafe"
)

// A Device belongs to the thread of its context, and nothing else may change that context's state.
type Device struct {
	backend Backend
	driver  Driver
	calls   int

	// What the context has been told.
	enabled     map[Enum]bool
	blend       Blend
	depthWrite  bool
	depthTest   Enum
	depthRange  depthRange
	viewport    image.Rectangle
	scissor     image.Rectangle
	activeUnit  Unit
	textures    [unitCount]*Texture
	framebuffer Handle
	geometry    *Geometry
	arrayBuffer Handle
	llvmpipe    *Llvmpipe // nil until it is asked for
	program     *Program
}

type depthRange struct{ near, far float32 }

var wholeDepthRange = depthRange{near: 0, far: 1}

// NewDevice takes over a new context. Targets are cleared to opaque black and a depth of 0, and the greater depth wins.
func NewDevice(backend Backend) *Device {
	d := &Device{
		backend:    backend,
		driver:     backend.Driver(),
		enabled:    map[Enum]bool{glDither: true},
		depthWrite: true,
		depthTest:  glGequal,
		depthRange: wholeDepthRange,
	}
	d.setEnabled(glDither, false)
	d.call().PixelStorei(glUnpackAlignment, 1)
	d.call().ClearColor(0, 0, 0, 1)
	d.call().ClearDepth(0)
	d.call().DepthFunc(d.depthTest)
	return d
}

// call counts one call, and returns the backend to make it with.
func (d *Device) call() Backend {
	d.calls++
	return d.backend
}

// Calls is how many calls the device has made.
func (d *Device) Calls() int { return d.calls }

// Driver describes what the device draws with.
func (d *Device) Driver() Driver { return d.driver }

// Close gives the context up, and with it all that was made in it.
func (d *Device) Close() { d.backend.Close() }

// Flush starts the work that has been asked for.
func (d *Device) Flush() { d.call().Flush() }

// Finish waits for the work that has been asked for.
func (d *Device) Finish() { d.call().Finish() }

// TakeError returns the code of an error that the driver has met since it was last asked, if there was one.
func (d *Device) TakeError() (code Enum, failed bool) {
	code = d.call().GetError()
	return code, code != glNoError
}

func (d *Device) setEnabled(capability Enum, enabled bool) {
	if d.enabled[capability] == enabled {
		return
	}
	d.enabled[capability] = enabled
	if enabled {
		d.call().Enable(capability)
	} else {
		d.call().Disable(capability)
	}
}

// A Blend is how what is drawn combines with what is there.
type Blend uint8

// The blends. Fyne shows a picture by its alpha, so those that draw on a finished picture leave that alone.
const (
	Replace      Blend = iota
	Over               // by the new alpha; the old alpha stays
	Add                // the old alpha stays
	AddTakeAlpha       // the new alpha replaces the old
)

// SetBlend holds for the draws that follow.
func (d *Device) SetBlend(blend Blend) {
	d.setEnabled(glBlend, blend != Replace)
	if blend == Replace || blend == d.blend {
		return
	}

	d.blend = blend
	switch blend {
	case Over:
		d.call().BlendFuncSeparate(glSrcAlpha, glOneMinusSrcAlpha, glZero, glOne)
	case Add:
		d.call().BlendFuncSeparate(glOne, glOne, glZero, glOne)
	case AddTakeAlpha:
		d.call().BlendFuncSeparate(glOne, glOne, glOne, glZero)
	}
}

// IgnoreDepth makes the draws that follow neither test nor write depths.
func (d *Device) IgnoreDepth() { d.setEnabled(glDepthTest, false) }

// TestAndWriteDepth makes the draws that follow test and write the depths that their fragment shaders give.
func (d *Device) TestAndWriteDepth() { d.useDepth(glGequal, true, wholeDepthRange) }

// OverwriteDepth makes the draws that follow write those depths, whatever is there.
func (d *Device) OverwriteDepth() { d.useDepth(glAlways, true, wholeDepthRange) }

// TestAtDepth makes the draws that follow lie at one depth, which is tested and not written.
func (d *Device) TestAtDepth(depth float32) {
	d.useDepth(glGequal, false, depthRange{near: depth, far: depth})
}

// TestEqualDepth keeps the draws that follow to the pixels that already have the depth of their vertices.
func (d *Device) TestEqualDepth() { d.useDepth(glEqual, false, wholeDepthRange) }

func (d *Device) useDepth(test Enum, write bool, within depthRange) {
	d.setEnabled(glDepthTest, true)
	d.setDepthWrite(write)
	d.setDepthRange(within)
	if test != d.depthTest {
		d.depthTest = test
		d.call().DepthFunc(test)
	}
}

func (d *Device) setDepthWrite(write bool) {
	if write != d.depthWrite {
		d.depthWrite = write
		d.call().DepthMask(write)
	}
}

func (d *Device) setDepthRange(to depthRange) {
	if to != d.depthRange {
		d.depthRange = to
		d.call().DepthRange(to.near, to.far)
	}
}

// Clip keeps the draws that follow inside an area, until the next call of a target's Bind.
func (d *Device) Clip(area image.Rectangle) {
	whole := area == d.viewport
	d.setEnabled(glScissorTest, !whole)
	if !whole && area != d.scissor {
		d.scissor = area
		d.call().Scissor(area)
	}
}

// Bytes is a slice's own memory, for sending to the driver. Its elements must hold no pointers.
func Bytes[T any](data []T) []byte {
	var element T
	first := unsafe.Pointer(unsafe.SliceData(data))
	return unsafe.Slice((*byte)(first), len(data)*int(unsafe.Sizeof(element)))
}

// Unavailable is the error of a driver that lacks what the renderer needs.
func Unavailable(cause error) error {
	return fmt.Errorf("this needs OpenGL 3.3, which is not available (%w): update the graphics driver; on Linux, "+
		"install Mesa (libgl1, libegl1 and libgl1-mesa-dri), which works with no graphics card", cause)
}
