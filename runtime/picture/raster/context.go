package raster

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/tessellate"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// ErrNoDisplay is the error of asking for a window where there can be none.
var ErrNoDisplay = errors.New("there is no display to open a window on: start Slowlight from a desktop session, or " +
	"set DISPLAY. The commands check, run, look, render and bench need none")

// CheckDisplay must come before GLFW or Fyne start: with no display they panic instead of failing.
func CheckDisplay() (err error) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return ErrNoDisplay
	}
	defer func() {
		if recover() != nil {
			err = ErrNoDisplay
		}
	}()
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	glfw.DefaultWindowHints() // the first call after a start that failed is what panics
	return nil
}

func noOpenGL(cause error) error {
	return fmt.Errorf("this needs OpenGL 3.3, which is not available (%w): update the graphics driver; on Linux, install "+
		"Mesa (libgl1, libegl1 and libgl1-mesa-dri), which works with no graphics card", cause)
}

// NewWindow makes a window with an OpenGL 3.3 core context. It must be called on the main thread, after
// CheckDisplay.
func NewWindow(title string, width, height int, visible bool) (*glfw.Window, error) {
	defer glfw.DefaultWindowHints() // or Fyne's next window asks for "2.1 core", and panics
	if !visible {
		glfw.WindowHint(glfw.Visible, glfw.False)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	window, err := glfw.CreateWindow(width, height, title, nil, nil)
	if window == nil {
		return nil, noOpenGL(errors.Join(err, errors.New("no context could be made")))
	}
	return window, nil
}

// InWindow makes a renderer in a window's context. The calling goroutine must be locked to its thread, and must
// make every later call.
func InWindow(window *glfw.Window) (*Renderer, error) {
	window.MakeContextCurrent()
	if err := gl.InitWithProcAddrFunc(glfw.GetProcAddress); err != nil {
		return nil, noOpenGL(err)
	}
	return newRenderer(glfw.DetachCurrentContext), nil
}

// Beside is InWindow for a hidden window, in a program whose other thread draws with OpenGL too.
//
// Mesa 22's llvmpipe reads the work lists of every context on one display with no lock, while their threads free them,
// and now and then crashes. A headless context has a display of its own.
func Beside(hidden *glfw.Window) (*Renderer, error) {
	renderer, err := InWindow(hidden)
	if err != nil || runtime.GOOS != "linux" || !renderer.software {
		return renderer, err
	}
	renderer.Close()
	return Headless()
}

// AsOnACard makes a renderer that has no graphics card use the programs of one that has, or stop that. It is for tests.
func (r *Renderer) AsOnACard(on bool) { r.software = !on && isSoftware() }

func isSoftware() bool { return strings.HasPrefix(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe") }

// checkLimits holds the driver to the two that go beyond what OpenGL 3.3 promises.
func checkLimits() error {
	var points [2]float32
	var texture int32
	gl.GetFloatv(gl.POINT_SIZE_RANGE, &points[0])
	if gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &texture); points[1] < tessellate.MaxSquare || texture < spectrum.TableWidth {
		return noOpenGL(fmt.Errorf("it has points of up to %g pixels and textures of %d, and %d and %d are needed", points[1], texture, tessellate.MaxSquare, spectrum.TableWidth))
	}
	return nil
}
