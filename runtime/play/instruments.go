package play

import (
	"cmp"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play/annotate"
)

// mostInstrumentLines keeps the instruments from covering the picture, however many clocks the player carries.
const mostInstrumentLines = 6

// drawInstruments shows, at the bottom left, an observer's speed and clock, and the clocks that the player carries.
func (g *Game) drawInstruments(observer spacetime.State, layout hudLayout) {
	lines := make([]string, 0, mostInstrumentLines)
	lines = append(lines, g.speedLine(observer), g.clockLine(observer))
	if g.pilot.Hole != nil {
		lines = append(lines, g.holeLine(observer))
	}
	if len(g.pilot.Orbs) > 0 {
		lines = append(lines, g.orbsLine())
	}
	lines = g.appendCarriedClocks(lines, objects.PlayerRef)

	bottom := layout.height - layout.margin
	height := g.hud.Label(layout.margin, bottom, 0, 1, layout.textSize, overlay.White, lines...)
	bottom -= height + labelGap*layout.textSize
	g.drawSpeedGauge(observer.U.Beta().Len(), bottom, layout)
}

func (g *Game) speedLine(observer spacetime.State) string {
	hud := &g.hud
	beta, speed := annotate.Speed(observer.U, g.pilot.C())
	return hud.Join(hud.Fraction(beta), "   ", hud.Short(speed, 4), " m/s   γ ", hud.Fixed(observer.U.T, 3))
}

func (g *Game) clockLine(observer spacetime.State) string {
	hud := &g.hud
	whose := "your"
	if g.viewpoint != objects.PlayerRef {
		whose = hud.Join(annotate.Name(&hud.Words, g.pilot.Body(g.viewpoint)), "'s")
	}
	own, world := g.playedSeconds(observer)
	return hud.Join(whose, " clock ", hud.Seconds(own), "   world ", hud.Seconds(world))
}

func (g *Game) holeLine(observer spacetime.State) string {
	hud := &g.hud
	hole := g.pilot.Hole
	radii := 1 + hole.Height(observer.Event.S)
	if hole.HasSurface() {
		radii *= hole.Radius / hole.Surface
	}
	lapse := hole.Lapse(observer.Event.S)
	return hud.Join(hud.Fixed(radii, 3), " radii   a hovering clock runs at ", hud.Fixed(lapse, 3))
}

func (g *Game) orbsLine() string {
	hud := &g.hud
	taken := hud.Fixed(float64(g.pilot.Body(objects.PlayerRef).StatusAt(g.eye.Event.T)), 0)
	all := hud.Fixed(float64(len(g.pilot.Orbs)), 0)
	return hud.Join(taken, " of ", all, " orbs   light ", hud.Short(g.pilot.C(), 3), " m/s")
}

// appendCarriedClocks adds a line for each clock and running timer that rides on a carrier, however indirectly, while
// there is room. Each reads as the player sees it.
func (g *Game) appendCarriedClocks(lines []string, carrier sim.Ref) []string {
	w := g.pilot.World
	for _, rider := range w.Riders(carrier) {
		if len(lines) == mostInstrumentLines {
			break
		}

		body := w.Body(rider)
		name := annotate.Name(&g.hud.Words, body)
		seenTau := body.Path.Seen(g.eye.Event).Tau
		left, running := w.Countdown(w.Sim, rider, seenTau)
		isSpentWiring := left == 0 && body.Is(sim.Hidden)
		if body.Dial == sim.ClockDial {
			lines = append(lines, g.hud.Join(name, " ", g.timeText(seenTau+body.ClockOffset)))
		} else if running && !isSpentWiring {
			lines = append(lines, g.hud.Join(name, " ", g.timeText(left), " left"))
		}
		lines = g.appendCarriedClocks(lines, rider)
	}
	return lines
}

// timeText writes a time that is given in metres.
func (g *Game) timeText(metres float64) string { return g.hud.Seconds(g.pilot.Seconds(metres)) }

// drawSpeedGauge draws a bar that runs from rest to c, with a mark at the speed that the keys go up to.
func (g *Game) drawSpeedGauge(beta, bottom float64, layout hudLayout) {
	const (
		gaugeLength = 13
		// Each top is above the gauge's bottom.
		trackHeight         = 0.7
		barTop, barHeight   = 0.55, 0.4
		markTop, markHeight = 0.9, 1.1
		markWidth           = 0.2
	)
	hud := &g.hud
	size := layout.textSize
	left := layout.margin
	length := gaugeLength * size
	limit := min(cmp.Or(g.chosenSpeed, 1), g.pilot.TopSpeed())

	hud.Rect(left, bottom-trackHeight*size, length, trackHeight*size, overlay.Panel)
	hud.Rect(left, bottom-barTop*size, length*beta, barHeight*size, overlay.White)
	hud.Rect(left+length*limit-markWidth/2*size, bottom-markTop*size, markWidth*size, markHeight*size, overlay.Amber)

	if g.chosenSpeed == 0 && !g.cruising {
		return
	}
	words := "up to "
	if g.cruising {
		words = "cruising at "
	}
	hud.Label(left, bottom-size, 0, 1, size, overlay.Amber, hud.Join(words, hud.Fixed(limit, 2), "c"))
}
