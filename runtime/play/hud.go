package play

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"slowlight/runtime/play/input"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/pilot"
)

// introTime is how many seconds the level's description stays.
const introTime = 10

func (g *Game) drawHUD(scenes []*scene.Scene, width, height float64) {
	hud, first := &g.hud, scenes[0]
	hud.Reset()
	size := math.Round(min(max(height/48, 13*g.Scale), height/20))
	margin := size * 0.7
	if g.comfort.Vignette {
		hud.Vignette(width, height, first.Observer.U.Beta().Len())
	}
	LabelScenes(hud, scenes, size)
	if projection := first.Screen.Projection; projection == scene.Flat || projection == scene.Panorama || g.help {
		g.drawInstruments(first.Observer, margin, height-margin, size)
	} else if g.age > introTime && g.verdict == objects.Undecided && g.err == nil && !g.paused && g.tips == 0 {
		return // words would show in one eye, or upside down on a dome
	}
	bottom := height - margin
	if g.Hint != "" {
		bottom -= hud.Label(width-margin, bottom, 1, 1, size, overlay.Dim, g.Hint) + size/4
	}
	if share := g.detail.share(); share < 1 && !g.frozen() {
		hud.Label(width-margin, bottom, 1, 1, size, overlay.Amber, hud.Join("Resolution ", hud.Fixed(100*share, 0), "%, to keep up"))
	}
	if first.Screen.Projection == scene.Flat {
		DrawReticle(hud, first, size)
		DrawBands(hud, first, size)
		NameSpecks(hud, first, size)
	}
	if prompt := g.prompt(); prompt != "" {
		hud.Label(width/2, height-margin-3*size, 0.5, 1, size, overlay.Amber, prompt)
	}
	top := g.drawBanners(width, size)
	if g.help {
		left, pitch := width/2-19*size, math.Round(1.4*size)
		hud.Rect(left-size, top, 40*size, pitch*float64(len(helpLines))+size, overlay.Panel)
		for i, line := range helpLines {
			y := top + size/2 + pitch*float64(i)
			hud.Text(g.keys(line.actions...), left, y, size, overlay.Amber)
			hud.Text(line.text, left+9*size, y, size, overlay.White)
		}
	}
}

func (g *Game) keys(actions ...Action) string {
	names := KeyOf(&g.comfort, actions[0])
	for _, action := range actions[1:] {
		names = g.hud.Join(names, "  ", KeyOf(&g.comfort, action))
	}
	return names
}

// prompt says what the hands can do now.
func (g *Game) prompt() (words string) {
	if verb, r := g.pilot.Usable(g.eye, g.axes().Z.Scale(-1)); verb != pilot.Turn {
		words = g.hud.Join(g.keys(input.Use), [...]string{pilot.Press: ": press the ", pilot.Lift: ": lift the ", pilot.Drop: ": let go of the "}[verb], g.pilot.Body(r).ID)
	}
	if g.pilot.Weapons(g.pilot.Sim) != nil {
		words = strings.TrimSpace(g.hud.Join(words, "     ", g.keys(input.Fire), " or click: fire"))
	}
	return words
}

// drawBanners returns how far down they reach.
func (g *Game) drawBanners(width, size float64) float64 {
	hud, w, top := &g.hud, g.pilot.World, 3.2*size
	banner := func(size float64, c color.NRGBA, text string) {
		if text != "" {
			top += 0.4*size + hud.Label(width/2, top, 0.5, 0, size, c, hud.Wrap(text, size, min(width*0.8, 44*size))...)
		}
	}
	if g.verdict != objects.Undecided {
		banner(1.6*size, overlay.Amber, [...]string{objects.Win: "You win!", objects.Fail: "That failed."}[g.verdict])
		banner(size, overlay.White, w.Reason(w.Goal()))
		banner(size, overlay.Amber, hud.Join(g.keys(input.Restart), " plays again.", g.offerTip()))
	}
	switch {
	case g.err != nil:
		banner(size, overlay.Amber, fmt.Sprintf("%v\nPress %s to start again.", g.err, g.keys(input.Restart)))
	case g.paused:
		banner(size, overlay.Amber, hud.Join("Paused. Press ", g.keys(input.Pause), " to go on."))
	case g.pace != 1:
		banner(size, overlay.Amber, hud.Join("Time runs at ", hud.Short(g.pace, -1), "×"))
	}
	if g.screen.Calming {
		banner(size, overlay.Dim, "Fast flashing is being smoothed")
	}
	if g.briefing && !g.help {
		banner(1.6*size, overlay.Amber, w.Level.Title)
	}
	if g.briefing || g.help || (w.Goal() == nil && g.age < introTime && len(g.pilot.Recording.Steps) == 0) {
		banner(size, overlay.White, w.Level.Description)
	}
	if g.briefing && !g.help {
		banner(size, overlay.Amber, hud.Join("Time waits until you move. Speeding up will look like moving backwards.", g.offerTip()))
	}
	for i := 0; i < g.tips && !g.help; i++ {
		banner(size, overlay.White, hud.Join("Hint ", strconv.Itoa(i+1), ": ", w.Level.Hints[i].Text))
	}
	return top
}

func (g *Game) offerTip() string {
	if g.tips < len(g.plan.Level.Hints) {
		return g.hud.Join(" ", g.keys(input.NextHint), " gives a hint.")
	}
	return ""
}

// DrawReticle marks the middle of the view, and reads out the light that the last frame found there.
func DrawReticle(hud *overlay.List, s *scene.Scene, size float64) {
	x, y, dot := math.Round(float64(s.Width)/2), math.Round(float64(s.Height)/2), math.Ceil(size/16)
	hud.Rect(x-2*dot, y-2*dot, 4*dot, 4*dot, overlay.Panel)
	hud.Rect(x-dot, y-dot, 2*dot, 2*dot, overlay.White)
	if s.Measured.T == 0 {
		top := 0.7 * size
		if s.Width < int(64*size) && s.Label != "" {
			top += 3.8 * size // below the label
		}
		hud.Label(float64(s.Width)-0.7*size, top, 1, 0, size, overlay.White, readout(&hud.Words, s, s.Middle()))
	}
}

// readout says what the light of a pick is.
func readout(w *overlay.Words, s *scene.Scene, p scene.Pick) string {
	name := "sky"
	if p.Body != sim.Nobody {
		name = s.World.Body(p.Body).ID
	}
	if s.Fov < 5 {
		name = w.Join(name, "   field ", w.Short(s.Fov, 3), "°")
	}
	if p.Doppler == 0 {
		return w.Join(name, "   no light")
	}
	name, own := w.Join(name, "   D ", w.Fixed(p.Doppler, 3), "   "), p.Light.Bands[0]
	if p.Light.Kind == spectrum.BlackBody {
		return w.Join(name, w.Fixed(own, 0), " K seen as ", w.Fixed(own*p.Doppler, 0), " K")
	} else if p.Light.Kind != spectrum.Line {
		own = 550
	}
	return w.Join(name, w.Fixed(own, 0), " nm seen at ", w.Fixed(own/p.Doppler, 0), " nm")
}

// LabelScenes says at the top of each scene how it differs from what an eye would see.
func LabelScenes(hud *overlay.List, scenes []*scene.Scene, size float64) {
	left := 0.0
	for _, s := range scenes {
		top := 0.7 * size
		if s.Label != "" {
			top += hud.Label(left+0.7*size, top, 0, 0, size, overlay.Amber, s.Label)
		}
		if s.FalseColour {
			drawLegend(hud, left+0.7*size, top+0.3*size, size)
		}
		if s.Screen.Merged() {
			return
		} else if left > 0 {
			hud.Rect(left-1, 0, 2, float64(s.Height), overlay.Panel)
		}
		left += float64(s.Width)
	}
}

func drawLegend(hud *overlay.List, x, y, size float64) {
	const steps = 4
	falseColours := spectrum.Spectrum{Kind: spectrum.Map}
	for i := -steps; i <= steps; i++ {
		d := math.Pow(spectrum.MapRange, float64(i)/steps)
		left, ink := x+float64(i+steps)*2.6*size, overlay.White
		if i >= -1 && i <= 1 {
			ink = color.NRGBA{A: 255}
		}
		hud.Rect(left, y, 2.6*size, 1.4*size, color.NRGBA(falseColours.Shifted(d).Screen()))
		hud.Text(hud.Short(d, 2), left+0.3*size, y+0.1*size, size, ink)
	}
}
