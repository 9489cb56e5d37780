package main

import (
	"math"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"slowlight/runtime/web/webtest"
)

// At 0.6c the pole is 8 m long. It is 20 m ahead of the player, and at 0 s its middle is straight ahead.
const poleLevel = `format: 1
start: -2
duration: 3
player: {position: [0, 0, 20], fov: 60}
objects:
  - {id: pole, kind: mover, shape: box, size: [10, 0.3, 0.3], velocity: [0.6c, 0, 0], unlock: [size]}
  - {id: ship, kind: mover, position: [0, 0, 90], velocity: ["= 1 + i / 10", 0, 0],
     repeat: {count: 70, step: [0, 2, 0]}}
sandbox: true
instructions: Measure the pole.
questions: [{stage: explain, ask: "Why?"}]
bookmarks: [{view: measured}]
`

func TestTheRulerMeasuresWhatIsClickedInThePicture(t *testing.T) {
	s := open(t, fileWith(t, "pole.yaml", poleLevel), webtest.Options{Width: 900, Height: 600})
	s.signIn("Ada")
	s.WaitForPicture()
	s.see(".terms", "c = 10 m/s")
	s.Click("[data-bench=ruler]")
	s.see(".readout", "Click one end")

	var height float64
	s.Eval(element(".surface")+".clientHeight", &height)
	middle, halfPole := s.Centre(".surface"), 4.0/20*height/2/math.Tan(math.Pi/6)
	s.Run(chromedp.MouseClickXY(middle.X-halfPole, middle.Y))
	s.Run(chromedp.MouseClickXY(middle.X+halfPole+2, middle.Y))
	s.see(".readout", "length = 8 m in the world frame")

	s.Click("[data-tab=Events]")
	s.choose("frame", "pole")
	s.see(".readout", "length = 10 m in pole's frame")
	s.Click(button("note"))
	s.Click("[data-pane=notebook]")
	s.see(".notebook", "pole: length")
}

func TestTheBenchWorksWithNoPicture(t *testing.T) {
	s := open(t, fileWith(t, "pole.yaml", poleLevel), noPicture)
	s.signIn("Ada")
	s.Click(".terms [data-term=γ]")
	s.see(".remark", "the Lorentz factor")

	s.Click("[data-bench=stopwatch]")
	s.fillIn(".timeline .time", "-2"+kb.Tab)
	s.choose("object", "pole")
	s.fillIn(".timeline .time", "3"+kb.Tab)
	s.see(".readout", "Δt = 5 s in the world frame; Δτ = 4 s by pole's own clock")

	s.Click("[data-tab=Diagram]")
	s.Eval(`(beta => { beta.value = 0.33; beta.dispatchEvent(new Event("input")) })(`+element(".frame input")+")", nil)
	frames := element("[data-choose=frame]")
	s.Wait(frames + `.selectedOptions[0].text == "Frame at 0.330c"`)
	s.want("the list is cut", frames+`.lastChild.text.endsWith(" more")`)

	s.Click("[data-pane=modify]")
	s.see(".unlocked", "pole: size")
	s.Click("[data-part=detector]")
	s.see(".unlocked", "detector: anything")
}

func TestOnAPhoneWhatALessonNamesCanBeFound(t *testing.T) {
	s := open(t, fileWith(t, "pole.yaml", poleLevel), webtest.Options{Width: 390, Height: 750, Touch: true})
	s.signIn("Ada")
	s.want("a play button under the lesson's picture", element(button("run"))+".checkVisibility()")
	s.Tap("[data-pane=experiment]")
	s.want("the stopwatch's name", element("[data-bench=stopwatch] span")+".checkVisibility()")
}
