// Package glview shows the renderer's pictures inside a Fyne window, and hosts the game there.
//
// Two threads take part. On Fyne's UI thread, a View asks its Painter for a Job. On a GL thread of its own, with a
// hidden OpenGL context, it runs that job and draws the frame, and then hands the pixels back. Start with View; play.go
// has the Painter that runs a game.
package glview

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/runtime/picture/film"
	"slowlight/runtime/picture/raster"
)

// ErrBug marks a frame whose drawing panicked.
var ErrBug = errors.New("this is a bug in Slowlight")

// A Job makes one frame, on the GL thread. Once that is drawn, more is asked whether another should follow.
type Job func() (frame raster.Frame, more func() bool)

// A Painter is called on the UI thread, with the picture's size in device pixels and the seconds since its last call.
// It is never called while its last job is still at work. It may return nil.
type Painter func(width, height int, elapsed float64) Job

// A View draws one frame at a time and only when asked, so an idle one costs nothing. Its methods, but for Take, are
// for the UI thread.
type View struct {
	// Raster is the picture, to put in a widget.
	Raster *canvas.Raster
	// Failed is told, once, why there will be no more pictures.
	Failed func(error)
	// Drawn follows each frame. If that could not be drawn it is told why, and the picture is blank until the next.
	Drawn func(error)
	// Begun and Frames count the frames that have been begun and drawn.
	Begun, Frames int

	painter     Painter
	size        image.Point
	front, back *image.RGBA // Fyne shows the front one; the back one is the GL thread's while busy
	busy        bool        // a job is at work, or the GL thread is not running
	stale       bool        // a frame has been asked for, and not yet begun
	lastPaint   time.Time

	// These serve the GL thread.
	hiddenWindow *glfw.Window
	jobs         chan Job                    // nil unless it has been started and not stopped
	tasks        chan func(*raster.Renderer) // other uses of the renderer, between frames
	exited       chan struct{}
	disturbed    atomic.Bool // see TakeDisturbed

	fyneWindow     *glfw.Window // nil until Fyne has painted the view
	releasePointer func()       // set while a game has captured the pointer
}

// New shows nothing until Start.
func New() *View {
	v := &View{
		front: blankPicture(),
		back:  new(image.RGBA),
		busy:  true,
		tasks: make(chan func(*raster.Renderer)),
	}
	v.Raster = canvas.NewRaster(v.onFynePaint)
	v.Raster.ScaleMode = canvas.ImageScalePixels
	return v
}

func blankPicture() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, 1, 1)) }

// Start makes the GL thread. Fyne must have made its window, and so started GLFW.
func (v *View) Start() error {
	hiddenWindow, err := raster.NewWindow("", 1, 1, false)
	if err != nil {
		return err
	}
	v.hiddenWindow = hiddenWindow
	v.StartWith(func() (*raster.Renderer, error) { return raster.Beside(hiddenWindow) })
	return nil
}

// StartWith is Start for a renderer that needs no window. That is made on the GL thread.
func (v *View) StartWith(newRenderer func() (*raster.Renderer, error)) {
	v.jobs = make(chan Job, 1)
	v.exited = make(chan struct{})
	v.busy = false

	go v.runGLThread(newRenderer, v.jobs)
}

// Stop ends the GL thread. It must be called while the window still exists.
func (v *View) Stop() {
	v.Release()
	if v.jobs != nil {
		close(v.jobs)
		<-v.exited
		v.jobs = nil
	}
	if v.hiddenWindow != nil {
		v.hiddenWindow.Destroy()
		v.hiddenWindow = nil
	}
	v.busy = true

	if v.fyneWindow != nil {
		// Fyne 2.7.1 panics if the pointer changes its shape over a window that is closing.
		v.fyneWindow.SetCursorPosCallback(nil)
	}
}

// Show changes what is drawn.
func (v *View) Show(painter Painter) {
	v.painter = painter
	v.disturbed.Store(true)
	v.Redraw()
}

// TakeDisturbed tells a job, once, that another painter or a shot has used the renderer. The samples that the renderer
// has kept are then of some other picture, and must not be added to.
func (v *View) TakeDisturbed() bool { return v.disturbed.Swap(false) }

// Redraw asks for a frame.
func (v *View) Redraw() {
	if v.Idle() {
		v.lastPaint = time.Now() // time does not pass while nothing is drawn
	}
	v.stale = true
	v.beginFrameIfDue()
}

// Idle tells whether the picture is up to date, and will stay as it is.
func (v *View) Idle() bool { return !v.busy && !v.stale }

// Pixels is the picture's size.
func (v *View) Pixels() image.Point { return v.size }

// Take draws a shot between two frames. Any goroutine but the UI thread may call it, while the view is running.
func (v *View) Take(ctx context.Context, shot film.Shot) (picture film.Picture, err error) {
	taken := make(chan struct{})
	task := func(renderer *raster.Renderer) {
		defer close(taken)
		picture, err = shot.GL(renderer)
	}

	select {
	case v.tasks <- task:
		<-taken
		return picture, err
	case <-ctx.Done():
		return film.Picture{}, ctx.Err()
	}
}

func (v *View) onFynePaint(width, height int) image.Image {
	if window := glfw.GetCurrentContext(); window != nil { // Fyne's is current only while it paints
		v.fyneWindow = window
	}
	return v.Picture(width, height)
}

// Picture is the newest, to be shown at a size. The next frame begins here, and so no more are drawn than are shown.
func (v *View) Picture(width, height int) image.Image {
	if size := image.Pt(max(width, 1), max(height, 1)); size != v.size {
		v.size = size
		v.stale = true
	}
	v.beginFrameIfDue()
	return v.front
}

func (v *View) beginFrameIfDue() {
	if v.busy || !v.stale || v.painter == nil || v.size.X == 0 {
		return
	}
	now := time.Now()
	elapsed := now.Sub(v.lastPaint).Seconds()
	v.lastPaint = now
	v.stale = false
	v.busy = true // already, since the painter may ask for the next frame

	job := v.painter(v.size.X, v.size.Y, elapsed)
	if job == nil {
		v.busy = false
		return
	}
	v.Begun++
	v.jobs <- job
}

// finishFrame shows what the GL thread has drawn or, if that failed, nothing: the last picture would be out of date.
func (v *View) finishFrame(wantsMore bool, err error) {
	v.front, v.back = v.back, v.front
	if err != nil {
		v.front = blankPicture()
	}
	v.Raster.ScaleMode = canvas.ImageScalePixels
	if v.front.Rect.Size() != v.size { // a lowered resolution, whose letters repeated pixels would break up
		v.Raster.ScaleMode = canvas.ImageScaleFastest
	}
	v.busy = v.jobs == nil // it may have been stopped since
	v.stale = v.stale || wantsMore
	v.Frames++
	v.Raster.Refresh()
	v.Drawn(err)
}

// runGLThread draws until the jobs end. It never waits for the UI thread, since Stop waits there for it.
func (v *View) runGLThread(newRenderer func() (*raster.Renderer, error), jobs <-chan Job) {
	runtime.LockOSThread()
	defer close(v.exited)

	renderer, err := newRenderer()
	if err != nil {
		if _, wanted := <-jobs; wanted { // it may be stopped before any picture is missed
			fyne.Do(func() { v.Failed(err) })
		}
		return
	}
	defer renderer.Close()

	for {
		select {
		case task := <-v.tasks:
			task(renderer)
			v.disturbed.Store(true)
		case job, open := <-jobs:
			if !open {
				return
			}
			wantsMore, err := v.drawJob(renderer, job)
			fyne.Do(func() { v.finishFrame(wantsMore, err) })
		}
	}
}

// drawJob takes a panic for an error, since a picture is not worth the user's unsaved work.
func (v *View) drawJob(renderer *raster.Renderer, job Job) (wantsMore bool, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			fmt.Fprintf(os.Stderr, "slowlight: %v\n%s", reason, debug.Stack())
			err = fmt.Errorf("%w: %v", ErrBug, reason)
		}
	}()

	frame, more := job()
	if err := renderer.Draw(frame); err != nil {
		return false, err
	}
	renderer.Read(v.back)
	return more(), nil
}
