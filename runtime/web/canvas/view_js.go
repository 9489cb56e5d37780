package canvas

import (
	_ "embed" // for the style sheet
	"errors"
	"fmt"
	"image"
	"math"
	"syscall/js"

	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/raster/gl/webgl"
	"slowlight/runtime/play/pacer"
	"slowlight/runtime/web/dom"
)

//go:embed style.css
var styleSheet string

// ErrContextLost is the error of a view while the browser has taken its WebGL context away.
var ErrContextLost = errors.New("the browser has stopped the picture, as it may when memory is short. " +
	"If the picture does not come back soon, reload the page")

// A Request asks a Painter for a frame.
type Request struct {
	Size    image.Point // of the picture, in pixels
	Scale   float64     // those pixels for each of CSS's
	Elapsed float64     // seconds since the last frame; no time passes while the view is idle
}

// Next is what should follow a frame.
type Next uint8

const (
	Settled  Next = iota // nothing, until Redraw
	Refining             // more frames of a picture that is almost still
	Moving               // more frames, which may be smaller so as to keep up with the clock
)

// A Painter makes a frame, which must stay as it is until the next call. One with no scenes is not drawn. A painter is
// called even if nothing can be drawn, so that its time passes.
type Painter func(Request) (raster.Frame, Next)

// A View draws one frame at a time and only when asked, so an idle one costs nothing. A page has one.
type View struct {
	// Canvas fills the stage. The view keeps its pixels in step with the screen's.
	Canvas dom.Element
	// Failed is told why there is no picture, and is given nil when there is one again.
	Failed func(error)

	stage   dom.Element
	painter Painter

	lastUsedFinger bool // or a pen, and not a mouse

	context  *webgl.Context
	renderer *raster.Renderer // nil until the first frame, and while there is no context
	unusable error            // why there is no context
	// continues tells that the renderer holds the painter's last frame, to which the next may add a sample.
	continues bool
	reported  string // the text of the error that Failed was last given

	pixels     image.Point // of the screen, that the canvas covers
	scale      float64     // the screen's pixels for each of CSS's
	canvasSize image.Point // of the last picture, which the browser stretches over those pixels
	resolution pacer.Resolution
	moving     bool // the picture changes from frame to frame

	onAnimationFrame js.Func
	frameTimes       chan float64 // of animation frames, in seconds
	stale            bool         // a frame has been asked for, and not yet begun
	busy             bool         // an animation frame is awaited, or a frame is being drawn
	lastTime         float64      // of the last frame, or NaN if the view has been idle since
}

// New puts a canvas into a stage, which is a positioned element that the page gives a size.
func New(stage dom.Element) *View {
	v := &View{
		Canvas:     addElement(stage, "canvas.slowlight-canvas"),
		Failed:     func(error) {},
		stage:      stage,
		frameTimes: make(chan float64, 1),
		lastTime:   math.NaN(),
	}
	dom.Document.Part("head").Add(dom.New("style", styleSheet))
	v.Canvas.Set("tabIndex", 0)

	v.onAnimationFrame = js.FuncOf(func(_ js.Value, args []js.Value) any {
		const millisecond = 1e-3
		v.frameTimes <- args[0].Float() * millisecond
		return nil
	})
	go v.run()

	v.watchSize()
	v.watchContext()
	v.watchVisibility()
	v.watchFingers()
	return v
}

// Show changes what is drawn.
func (v *View) Show(painter Painter) {
	v.painter = painter
	v.continues = false
	v.Redraw()
}

// Redraw asks for a frame.
func (v *View) Redraw() {
	v.stale = true
	if !v.busy {
		v.busy = true
		v.Canvas.With("aria-busy", "true")
		v.requestAnimationFrame()
	}
}

// Idle tells whether the picture is up to date, and will stay as it is. The canvas's aria-busy says the opposite.
func (v *View) Idle() bool { return !v.busy }

// Pixels is the size of a picture at full resolution.
func (v *View) Pixels() image.Point { return v.pixels }

func (v *View) requestAnimationFrame() { dom.Window.Call("requestAnimationFrame", v.onAnimationFrame) }

// watchSize follows the stage's size, and the screen's density, which a zoom or another screen changes.
func (v *View) watchSize() {
	v.measure()
	// OnResize would stop when the stage left the page, to which it comes back.
	onResize := js.FuncOf(func(js.Value, []js.Value) any {
		v.measure()
		return nil
	})
	dom.Window.Get("ResizeObserver").New(onResize).Call("observe", v.Canvas.Value)
	v.watchDensity()
}

func (v *View) watchDensity() {
	var listeners listeners
	present := dom.Media(fmt.Sprintf("(resolution: %gdppx)", v.scale))
	listeners.add(present, "change", func(dom.Event) {
		listeners.removeAll()
		v.measure()
		v.watchDensity()
	})
}

func (v *View) measure() {
	v.scale = dom.Window.Get("devicePixelRatio").Float()
	box := v.Canvas.Call("getBoundingClientRect")

	// The browser moves each edge to the nearest pixel of the screen.
	edge := func(name string) int { return int(math.Round(v.scale * box.Get(name).Float())) }
	v.pixels = image.Pt(edge("right")-edge("left"), edge("bottom")-edge("top"))
	v.Redraw()
}

func (v *View) watchContext() {
	v.Canvas.Listen("webglcontextlost", func(event dom.Event) {
		event.Call("preventDefault") // which asks for it back
		v.renderer = nil
		v.unusable = ErrContextLost
		v.report(ErrContextLost)
	})
	v.Canvas.Listen("webglcontextrestored", func(dom.Event) {
		v.unusable = nil
		v.Redraw()
	})
}

// watchVisibility lets no time pass while the tab is hidden, when the browser gives it no frames.
func (v *View) watchVisibility() {
	dom.Document.Listen("visibilitychange", func(dom.Event) { v.lastTime = math.NaN() })
}

// watchFingers notes how the page is being used, so that a game starts with the controls that suit.
func (v *View) watchFingers() {
	v.lastUsedFinger = dom.Media("(pointer: coarse)").Matches()

	dom.Document.Listen("pointerdown", func(event dom.Event) { v.lastUsedFinger = !isMouse(event) })
}

// run draws on a goroutine of its own, which may sleep while shaders compile. A JavaScript callback may not.
func (v *View) run() {
	for now := range v.frameTimes {
		if v.renderer == nil || !v.context.Behind() {
			v.drawFrame(now)
		}

		if v.stale {
			v.requestAnimationFrame()
			continue
		}
		v.busy = false
		v.lastTime = math.NaN()
		v.Canvas.With("aria-busy", "false")
	}
}

func (v *View) drawFrame(now float64) {
	elapsed := 0.0
	if !math.IsNaN(v.lastTime) {
		elapsed = now - v.lastTime
	}
	v.lastTime = now
	v.stale = false
	if v.painter == nil {
		return
	}

	next, err := v.paintAndDraw(v.request(elapsed))
	v.report(err)

	wasMoving := v.moving
	v.moving = next == Moving
	if v.moving && wasMoving {
		v.resolution.AddFrame(elapsed, v.scale)
	}
	v.stale = v.stale || next != Settled || wasMoving // the last moving frame may have been a small one
}

func (v *View) request(elapsed float64) Request {
	share := 1.0
	if v.moving {
		share = v.resolution.Share()
	}
	shrunk := func(length int) int { return max(int(math.Ceil(share*float64(length))), 1) }
	return Request{Size: image.Pt(shrunk(v.pixels.X), shrunk(v.pixels.Y)), Scale: share * v.scale, Elapsed: elapsed}
}

// paintAndDraw takes a panic for an error, since a picture is not worth the student's work.
func (v *View) paintAndDraw(request Request) (next Next, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			next, err = Settled, dom.Bug(reason)
		}
	}()

	continues := v.continues && v.renderer != nil
	v.continues = true // unless the painter is changed meanwhile
	frame, next := v.painter(request)
	if !continues {
		startAfresh(&frame)
	}
	if err := v.ensureRenderer(); err != nil {
		return next, err
	}
	if hidden := v.pixels.X == 0 || v.pixels.Y == 0; hidden || len(frame.Scenes) == 0 {
		v.continues = false
		return next, nil
	}
	return next, v.draw(frame)
}

// startAfresh makes a frame whole that would add to a picture which the renderer does not hold.
func startAfresh(frame *raster.Frame) {
	const mostSamples = 4 // which smooth its edges, and do not keep the page waiting long
	frame.Samples = min(frame.Earlier+frame.Samples, mostSamples)
	frame.Earlier = 0
	frame.Linger = 0
}

func (v *View) ensureRenderer() error {
	if v.renderer != nil || v.unusable != nil {
		return v.unusable
	}
	v.context, v.unusable = webgl.New(v.Canvas.Value)
	if v.unusable == nil {
		v.renderer = raster.New(v.context)
	}
	return v.unusable
}

func (v *View) draw(frame raster.Frame) error {
	renderer := v.renderer
	frame.Took = nil // timing a frame would mean waiting for it, so moving pictures keep to one sample
	err := renderer.Draw(frame)
	if renderer != v.renderer || v.context.Lost() {
		return ErrContextLost
	}
	if err != nil {
		return err
	}

	// Sizing a canvas clears it, so that waits until the picture is ready.
	size := renderer.Size()
	if size != v.canvasSize {
		v.canvasSize = size
		v.Canvas.Set("width", size.X)
		v.Canvas.Set("height", size.Y)
	}
	renderer.Present(size.X, size.Y)
	v.context.Submit()
	return nil
}

// report tells the page of a change. While there is an error the canvas is blank, since its picture is out of date.
func (v *View) report(err error) {
	text := ""
	if err != nil {
		text = err.Error()
	}
	if text == v.reported {
		return
	}
	v.reported = text
	v.Canvas.SetClass("failed", err != nil)
	v.Failed(err)
}
