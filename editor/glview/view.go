// Package glview shows the renderer inside a Fyne window, and hosts the game there.
package glview

import (
	"context"
	"image"
	"runtime"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/raster"
)

// A Job makes one frame on the GL thread. It is asked again, after the frame is drawn, whether more should follow.
type Job func() (frame raster.Frame, more func() bool)

// A Painter is called on the UI thread, with the picture's size in device pixels and the seconds since its last call.
// It is never called while its last job is still at work. It may return nil.
type Painter func(width, height int, elapsed float64) Job

// A View draws on a thread of its own, one frame at a time and only when asked, so an idle one costs nothing. All
// its methods are for the UI thread.
type View struct {
	// Raster is the picture, to put in a widget.
	Raster *canvas.Raster
	// Failed is told, once, why there will be no more pictures.
	Failed func(error)
	// Begun and Frames count the frames that have been begun and drawn.
	Begun, Frames int

	painter     Painter
	size        image.Point
	front, back *image.RGBA // back is the GL thread's while busy
	busy, stale bool
	last        time.Time
	jobs        chan Job
	errands     chan func(*raster.Renderer)
	done        chan struct{}
	hidden      *glfw.Window
	host        *glfw.Window // Fyne's own
	release     func()       // set while the pointer is captured
}

// New shows nothing until Start.
func New() *View {
	v := &View{front: image.NewRGBA(image.Rect(0, 0, 1, 1)), back: new(image.RGBA), busy: true, errands: make(chan func(*raster.Renderer))}
	v.Raster = canvas.NewRaster(v.paint)
	v.Raster.ScaleMode = canvas.ImageScalePixels
	return v
}

// Start makes the GL thread. Fyne must have made its window, and so started GLFW.
func (v *View) Start() error {
	hidden, err := raster.NewWindow("", 1, 1, false)
	if err != nil {
		return err
	}
	v.hidden, v.jobs, v.done, v.busy = hidden, make(chan Job, 1), make(chan struct{}), false
	go v.draw(v.jobs)
	return nil
}

// Stop must be called while the window still exists.
func (v *View) Stop() {
	if v.Release(); v.jobs != nil {
		close(v.jobs)
		<-v.done
		v.hidden.Destroy()
	}
	if v.jobs, v.busy = nil, true; v.host != nil {
		v.host.SetCursorPosCallback(nil) // Fyne 2.7.1 panics if the pointer changes its shape over a window that is closing
	}
}

func (v *View) draw(jobs <-chan Job) {
	runtime.LockOSThread()
	defer close(v.done)
	renderer, err := raster.Beside(v.hidden)
	var errands chan func(*raster.Renderer)
	if err == nil {
		defer renderer.Close()
		errands = v.errands
	}
	for {
		var job Job
		select {
		case job = <-jobs:
		case errand := <-errands:
			errand(renderer)
			continue
		}
		if job == nil {
			return
		}
		frame, more := job()
		if err == nil {
			err = renderer.Draw(frame)
		}
		if err != nil {
			fyne.Do(func() { v.Failed(err) }) // never DoAndWait: Stop waits for this thread on that one
			return
		}
		renderer.Read(v.back)
		again := more()
		fyne.Do(func() {
			v.front, v.back, v.busy, v.stale = v.back, v.front, v.jobs == nil, v.stale || again
			v.Frames++
			v.Raster.Refresh()
		})
	}
}

// Show changes what is drawn.
func (v *View) Show(p Painter) {
	v.painter = p
	v.Redraw()
}

// Redraw asks for a frame.
func (v *View) Redraw() {
	if !v.stale && !v.busy {
		v.last = time.Now() // time does not pass while nothing is drawn
	}
	v.stale = true
	v.send()
}

// Take draws a shot between two frames. Any goroutine may call it but the UI thread, while the view is running.
func (v *View) Take(ctx context.Context, shot film.Shot) (picture film.Picture, err error) {
	taken := make(chan struct{})
	select {
	case v.errands <- func(r *raster.Renderer) { picture, err = shot.GL(r); close(taken) }:
		<-taken
		return picture, err
	case <-ctx.Done():
		return picture, ctx.Err()
	}
}

// ForgetAlt keeps Fyne from opening its menu when Alt comes up after a drag, by telling it of some other key.
func (v *View) ForgetAlt() {
	if v.host != nil {
		keyed := v.host.SetKeyCallback(nil)
		v.host.SetKeyCallback(keyed)
		keyed(v.host, glfw.KeyPause, glfw.GetKeyScancode(glfw.KeyPause), glfw.Release, 0)
	}
}

// OnKeypad tells a digit of the keypad from the one above the letters, which has the same name in Fyne.
func (v *View) OnKeypad(key *fyne.KeyEvent) bool {
	digit, err := strconv.Atoi(string(key.Name))
	return err == nil && v.host != nil && key.Physical.ScanCode == glfw.GetKeyScancode(glfw.KeyKP0+glfw.Key(digit))
}

// Idle tells whether the picture is up to date, and will stay as it is.
func (v *View) Idle() bool { return !v.busy && !v.stale }

// Pixels is the picture's size.
func (v *View) Pixels() image.Point { return v.size }

func (v *View) send() {
	if v.busy || !v.stale || v.painter == nil || v.size.X == 0 {
		return
	}
	now := time.Now()
	elapsed := now.Sub(v.last).Seconds()
	v.stale, v.last, v.busy = false, now, true // busy already: the painter may ask for the next frame
	if job := v.painter(v.size.X, v.size.Y, elapsed); job != nil {
		v.Begun++
		v.jobs <- job
	} else {
		v.busy = false
	}
}

// paint is Fyne's call. The next frame starts here, and so no more are drawn than are shown.
func (v *View) paint(width, height int) image.Image {
	if host := glfw.GetCurrentContext(); host != nil { // Fyne's is current only while it paints
		v.host = host
	}
	if size := image.Pt(max(width, 1), max(height, 1)); size != v.size {
		v.size, v.stale = size, true
	}
	v.send()
	return v.front
}
