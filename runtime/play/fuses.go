package play

import (
	"image/color"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play/annotate"
)

var (
	cordColour  = color.NRGBA{R: 226, G: 208, B: 170, A: 255}
	emberColour = color.NRGBA{R: 255, G: 120, B: 40, A: 255}
)

// drawFuse shows, as a cord that burns down, the fuse that the player sees to have the least time left.
func (g *Game) drawFuse(layout hudLayout) {
	const (
		length, thickness = 18, 0.3
		aboveBottom       = 7.5
		emberRadius       = 0.75
		shortestShown     = 1 // second of play; a shorter fuse only spaces out fireworks
	)
	w, hud, size := g.pilot.World, &g.hud, layout.textSize

	shown, leastLeft, whole := sim.Nobody, math.Inf(1), 0.0
	for _, fuse := range w.Fuses {
		body, delay := w.Body(fuse.Body), w.Metres(fuse.Delay)
		seen := body.Path.Seen(g.eye.Event)
		left, _ := w.Countdown(w.Sim, fuse.Body, seen.Tau)
		isBurning := !body.OpenAt(g.eye.Event)
		if isBurning && delay >= w.Metres(shortestShown*w.Level.Pace) && left < leastLeft {
			shown, leastLeft, whole = fuse.Body, left, delay
		}
	}
	if shown == sim.Nobody {
		return
	}

	width := min(length*size, layout.width/3)
	left, y := (layout.width-width)/2, layout.height-aboveBottom*size
	ember := left + width*leastLeft/whole
	hud.Rect(left-size, y-size, width+2*size, 2*size, overlay.Panel)
	hud.Line(left, y, ember, y, thickness*size, cordColour)
	hud.Star(ember, y, emberRadius*size, emberColour)
	hud.Disc(ember, y, emberRadius*size/3, overlay.Amber)
	words := hud.Join(annotate.Name(&hud.Words, w.Body(shown)), " ", g.timeText(leastLeft))
	hud.Label(layout.width/2, y-size, 0.5, 1, size, overlay.White, words)
}

// drawBlast lights the picture up once, and lets that fade, when the player sees an explosion that they are within
// reach of. One in their own hands would otherwise begin below the view.
func (g *Game) drawBlast(layout hudLayout) {
	const fadeTime, strongest = 0.9, 200 // seconds of play; and the alpha at first

	w := g.pilot.World
	for _, fuse := range w.Fuses {
		explosion, isSeen := objects.SeenExplosion(w.Body(fuse.Body), g.eye.Event)
		if !isSeen {
			continue
		}
		path := w.Body(objects.PlayerRef).Path
		hit := path.At(path.Meet(explosion, spacetime.AtRest, 1))
		age := w.Seconds(g.eye.Tau-hit.Tau) / w.Level.Pace
		distanceRest := hit.Event.Sub(explosion).Dot(hit.U)
		if age < fadeTime && distanceRest < fuse.Blast/2 {
			glare := color.NRGBA(fuse.Material.Color)
			glare.A = uint8(strongest * (1 - max(age, 0)/fadeTime))
			g.hud.Rect(0, 0, layout.width, layout.height, glare)
			return
		}
	}
}
