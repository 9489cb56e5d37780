package play

import (
	"strings"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/annotate"
	"slowlight/runtime/play/input"
	"slowlight/runtime/world/pilot"
)

// wantsToUse tells whether the input asks the player's hands to act: by the Use action, or by a tap on a switch.
func (g *Game) wantsToUse(in *input.State) bool {
	const noticeTime = 2 // seconds

	if in.WasPressed(input.Use) {
		_, _, isUsable := g.pilot.Usable(g.eye, g.lookDirection())
		if !isUsable && len(g.pilot.Pressable)+len(g.pilot.Portable) > 0 {
			g.missedUntil = g.age + noticeTime
		}
		return true
	}

	direction, isTapped := g.tappedDirection(in.Pointer)
	if !isTapped {
		return false
	}
	verb, target, isUsable := g.pilot.Usable(g.eye, g.lookDirection())
	_, tapped, _ := g.pilot.Usable(g.eye, direction)
	return isUsable && verb == pilot.Press && tapped == target
}

// tappedDirection is the unit vector, in the player's rest frame, along which a finger has tapped the last frame.
func (g *Game) tappedDirection(pointer input.Pointer) (direction spacetime.Vec3, ok bool) {
	if !g.Touch || !pointer.Clicked || len(g.views) != 1 || g.views[0].Screen.Projection != scene.Flat {
		return direction, false
	}
	view := &g.views[0]
	optics, axes := view.Optics(), g.axes()
	ray := optics.Ray(pointer.X*float64(view.Width), pointer.Y*float64(view.Height))
	return g.lookDirection().Plus(ray.X, axes.X).Plus(ray.Y, axes.Y).Unit(), true
}

// addMiss says for a while why the Use action has done nothing.
func (g *Game) addMiss(banners *bannerStack) {
	if g.age < g.missedUntil {
		banners.add(overlay.Amber, "Nothing is within reach. Go closer, and face it.")
	}
}

// usePrompts holds the words between the Use key's name and the name of what it would act on.
var usePrompts = map[pilot.Verb]string{
	pilot.Press: ": press the ",
	pilot.Lift:  ": lift the ",
	pilot.Drop:  ": let go of the ",
}

// drawPrompt says what the player's hands can do now.
func (g *Game) drawPrompt(layout hudLayout) {
	const aboveMargin = 3
	hud := &g.hud

	prompt := ""
	if verb, target, ok := g.pilot.Usable(g.eye, g.lookDirection()); ok {
		prompt = hud.Join(g.keyName(input.Use), usePrompts[verb], annotate.Name(&hud.Words, g.pilot.Body(target)))
	}
	if g.pilot.IsArmed() {
		prompt = strings.TrimSpace(hud.Join(prompt, "     ", g.keyName(input.Fire), " or click: fire"))
	}

	if prompt != "" {
		bottom := layout.height - layout.margin - aboveMargin*layout.textSize
		hud.Label(layout.width/2, bottom, 0.5, 1, layout.textSize, overlay.Amber, prompt)
		g.addNews(prompt)
	}
}
