package canvas

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/chromedp/cdproto/input"

	"slowlight/runtime/web/webtest"
)

// The player stands between two switches, and so the prompt tells which way they look.
const twoSwitches = `title: Two switches
sky: {color: "#ffffff"}
player: {position: [0, 0, 0]}
objects:
  - {id: front, kind: switch, size: 0.3, position: [0, 0, -1]}
  - {id: crate, kind: switch, carry: true, size: 0.3, position: [1, 0, 0]}
`

// pixelsPerQuarterTurn is of a locked pointer, at 0.12° for each. A drag needs half as many.
const pixelsPerQuarterTurn = 750

func playOwn(t *testing.T, level string, options webtest.Options) *webtest.Tab {
	t.Helper()
	tab := openProbe(t, options, levelFile(t, level))
	tab.Eval(`probe.play("own")`, nil)
	return tab
}

// waitForNews waits until a screen reader would be told some words.
func waitForNews(tab *webtest.Tab, words string) {
	tab.Wait(fmt.Sprintf(`document.querySelector(".slowlight-announcer").textContent.includes(%q)`, words))
}

func sendMouse(tab *webtest.Tab, eventType input.DispatchMouseEventType, x float64) {
	webtest.Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: eventType, X: x, Y: 50, Button: input.MouseButtonLeft, ClickCount: 1,
	})
}

var wideTab = webtest.Options{Width: 800, Height: 160}

func TestALockedPointerLooksAroundAndTabStops(t *testing.T) {
	tab := playOwn(t, twoSwitches, wideTab)
	waitForNews(tab, "E: press the front")

	sendMouse(tab, input.DispatchMouseEventTypeMousePressed, 10)
	sendMouse(tab, input.DispatchMouseEventTypeMouseReleased, 10)
	tab.Wait("document.pointerLockElement")
	// Chromium's protocol gives a locked pointer no movement.
	tab.Eval(fmt.Sprintf(`document.pointerLockElement.dispatchEvent(
		new PointerEvent("pointermove", {pointerType: "mouse", movementX: %d}))`, pixelsPerQuarterTurn), nil)
	waitForNews(tab, "E: lift the crate")

	tab.SetKey("KeyP", true)
	waitForNews(tab, "Paused")
	tab.WaitForPicture() // and so a paused game costs nothing

	tab.SetKey("Tab", true)
	tab.Wait(`!document.pointerLockElement && !document.querySelector(".slowlight-announcer, .slowlight-touch")`)
}

func TestInASandboxedFrameADragLooksAroundAndALostContextPauses(t *testing.T) {
	options := wideTab
	options.Sandboxed = true
	tab := playOwn(t, twoSwitches, options)
	waitForNews(tab, "E: press the front")

	sendMouse(tab, input.DispatchMouseEventTypeMousePressed, 10)
	sendMouse(tab, input.DispatchMouseEventTypeMouseMoved, 10+pixelsPerQuarterTurn/2)
	sendMouse(tab, input.DispatchMouseEventTypeMouseReleased, 10+pixelsPerQuarterTurn/2)
	waitForNews(tab, "E: lift the crate")

	tab.Wait("probe.running")
	tab.Eval("loser = "+contextLoser+"; loser.loseContext()", nil)
	tab.Wait("probe.running === false")
	tab.WaitForPicture()

	// The still picture went with the context, and one more sample of it would be nearly black.
	tab.Eval("loser.restoreContext()", nil)
	tab.Wait(`probe.failure === ""`)
	tab.WaitForPicture()
	if sky := color.GrayModel.Convert(screenshot(t, tab).At(2, 2)).(color.Gray); sky.Y < 128 {
		t.Errorf("the white sky comes back as %v", sky)
	}
}

func TestAFingerLooksAroundAndTheButtonsFollow(t *testing.T) {
	const use = `document.querySelector("[data-action=use]")`
	tab := playOwn(t, twoSwitches, webtest.Options{Width: 640, Height: 300, Touch: true})
	tab.Wait(use + `.innerText === "Press" && !document.querySelector("[data-action=fire]").checkVisibility()`)

	tab.Touch(webtest.Point{X: 30, Y: 60})
	tab.Touch(webtest.Point{X: 30 + pixelsPerQuarterTurn/2, Y: 60})
	tab.Lift()
	tab.Wait(use + `.innerText === "Lift"`)
	tab.Tap("[data-action=use]")
	tab.Wait(use + `.innerText === "Let go"`)

	tab.Tap(".slowlight-touch .more")
	tab.Tap("[data-action=doppler]")
	tab.Wait(`document.querySelector("[data-action=doppler]").ariaPressed === "false"`)

	sendMouse(tab, input.DispatchMouseEventTypeMousePressed, 10)
	tab.Wait(`!document.querySelector(".slowlight-touch").checkVisibility()`)
}

func TestATapOnASwitchPressesIt(t *testing.T) {
	const level = twoSwitches + `  - {id: goal, kind: goal, on: player, hidden: true}
  - {id: wire, kind: wire, from: front, to: goal, hidden: true}
`
	tab := playOwn(t, level, webtest.Options{Width: 320, Height: 240, Touch: true})
	tab.Wait(`document.querySelector("[data-action=use]").innerText === "Press"`)
	tab.Touch(tab.Centre("canvas"))
	tab.Lift()
	waitForNews(tab, "You win!")
}
