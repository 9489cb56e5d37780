package play

import (
	"image"
	"math"

	"slowlight/objects"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/annotate"
	"slowlight/runtime/play/input"
)

// A hudLayout is the measures of a frame's HUD, in pixels. The HUD's constants are in multiples of textSize.
type hudLayout struct {
	width, height float64
	textSize      float64
	margin        float64
}

// labelGap is the space between two labels that stand one above the other.
const labelGap = 0.25

// layOutHUD makes text grow with the picture, but stay readable on a small one as long as it fits.
func (g *Game) layOutHUD(size image.Point) hudLayout {
	const (
		usualLines   = 48 // in the picture's height
		fewestLines  = 20
		readableSize = 13 // ordinary pixels
	)
	width, height := float64(size.X), float64(size.Y)
	scale := g.Scale * g.resolutionShare() // a lowered resolution is stretched over the window, and its text with it
	textSize := math.Round(min(max(height/usualLines, readableSize*scale), height/fewestLines))
	return hudLayout{width: width, height: height, textSize: textSize, margin: annotate.Margin * textSize}
}

// drawHUD fills g.hud for a frame of some scenes. It makes no garbage.
func (g *Game) drawHUD(scenes []*scene.Scene, layout hudLayout) {
	first := scenes[0]
	projection := first.Screen.Projection

	g.hud.Reset()
	g.news = g.news[:0]
	if g.card != nil {
		g.drawCard(first, layout)
		return
	}
	if projection == scene.Flat {
		g.drawFields(scenes)
	}
	g.drawBlast(layout)
	if g.comfort.Vignette {
		g.hud.Vignette(layout.width, layout.height, first.Observer.U.Beta().Len())
	}
	annotate.ViewLabels(&g.hud, scenes, layout.textSize)

	// On other screens words show in one eye, or upside down, and so they appear only while there is news.
	wordsReadWell := projection == scene.Flat || projection == scene.Panorama
	if wordsReadWell || g.showHelp {
		g.drawInstruments(first.Observer, layout)
	} else if !g.hasNews() {
		return
	}

	if projection == scene.Flat {
		if g.verdict == objects.Undecided {
			annotate.Markers(&g.hud, first, layout.textSize)
		}
		annotate.Reticle(&g.hud, first, layout.textSize)
		if !g.briefing { // whose words would lie over them
			annotate.DetectorBands(&g.hud, first, layout.textSize)
		}
		annotate.TinyBodies(&g.hud, first, layout.textSize)
	}
	if !g.Touch { // whose buttons stand there, and say what the hands can do
		g.drawNotices(layout)
		g.drawPrompt(layout)
	}
	g.drawFuse(layout)
	belowBanners := g.drawBanners(layout)
	if g.showHelp {
		g.drawHelp(belowBanners, layout)
	}
}

// hasNews tells whether there is something that the player should read.
func (g *Game) hasNews() bool {
	return g.age <= introTime || g.verdict != objects.Undecided || g.err != nil || g.paused || g.hintsShown > 0
}

// drawNotices shows, at the bottom right, the host's hint and whether the resolution is lowered.
func (g *Game) drawNotices(layout hudLayout) {
	hud := &g.hud
	right := layout.width - layout.margin
	bottom := layout.height - layout.margin

	if g.Hint != "" {
		bottom -= hud.Label(right, bottom, 1, 1, layout.textSize, overlay.Dim, g.Hint) + labelGap*layout.textSize
	}
	if share := g.resolutionShare(); share < 1 {
		notice := hud.Join("Resolution ", hud.Fixed(100*share, 0), "%, to keep up")
		hud.Label(right, bottom, 1, 1, layout.textSize, overlay.Amber, notice)
	}
}

// News is the words of the last frame's prompt and banners, one to a line, for a screen reader. It is valid until the
// next frame.
func (g *Game) News() []byte { return g.news }

func (g *Game) addNews(line string) { g.news = append(append(g.news, line...), '\n') }

// keyName names the key that the user has bound to an action, or its button on a touch screen.
func (g *Game) keyName(action input.Action) string {
	if g.Touch {
		return g.Button(action).Label
	}
	return string(input.KeyOf(&g.comfort, action))
}
