package play

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play/input"
)

// introTime is for how many seconds a level's description stays, unless the player moves.
const introTime = 10

// writeBriefing sets its two texts. A description that gives wavelengths is followed by what their unit means.
func (g *Game) writeBriefing() {
	g.briefingText = g.plan.Level.Description
	if strings.Contains(g.briefingText, " nm") {
		g.briefingText += " (Wavelengths are in nanometres, nm: 450 is blue, 550 green and 650 red.)"
	}
	lines := slices.DeleteFunc([]string{g.placeLine(), g.parLine()}, func(line string) bool { return line == "" })
	g.standingText = strings.Join(lines, HintSeparator)
}

// drawBanners shows the messages at the top of the picture, and returns how far down they reach.
func (g *Game) drawBanners(layout hudLayout) float64 {
	const (
		firstTop  = 3.2 // below the view's label and the reticle's readout
		titleRoom = 45  // the width, in its own sizes, from which a briefing's title fits between those two
		wideLine  = 64  // a briefing is wide and shallow, so that it leaves the room's signs in view
		usualLine = 44  // a longer one is harder to read
	)
	banners := bannerStack{game: g, layout: layout, longestLine: usualLine, bottom: firstTop * layout.textSize}
	if g.briefing && !g.showHelp {
		banners.longestLine = wideLine
		if layout.width >= titleRoom*layout.headingSize() {
			banners.bottom = layout.textSize
		}
	}

	g.addVerdict(&banners)
	g.addTimeStatus(&banners)
	g.addMiss(&banners)
	if g.pacer.LimitsFlashing() {
		banners.add(overlay.Dim, "Fast flashing is being smoothed")
	}

	if g.showHelp {
		banners.add(overlay.White, g.plan.Level.Description)
	} else {
		g.addIntroduction(&banners)
		g.addHints(&banners)
	}
	return banners.bottom
}

func (g *Game) addVerdict(banners *bannerStack) {
	if g.verdict == objects.Undecided {
		return
	}
	banners.addHeading(verdictHeading(g.verdict))
	banners.add(overlay.White, cmp.Or(g.result.Headline, g.result.Reason))
	if g.result.dueIn == 0 {
		banners.add(overlay.Amber, g.hud.Join(g.keyName(input.Restart), " plays again.", g.hintOffer()))
	}
}

// addTimeStatus says why time does not pass as usual.
func (g *Game) addTimeStatus(banners *bannerStack) {
	hud := &g.hud
	switch {
	case g.err != nil:
		banners.add(overlay.Amber, hud.Join(g.err.Error(), "\nPress ", g.keyName(input.Restart), " to start again."))
	case g.paused && g.Touch:
		banners.add(overlay.Amber, "Paused")
	case g.paused:
		banners.add(overlay.Amber, hud.Join("Paused. Press ", g.keyName(input.Pause), " to go on."))
	case g.hurries():
		banners.add(overlay.Amber, hud.Join("Time runs at ", hud.Short(hurriedTimeScale, -1), "× while you wait"))
	case g.timeScale != 1:
		banners.add(overlay.Amber, hud.Join("Time runs at ", hud.Short(g.timeScale, -1), "×"))
	}
}

// addIntroduction shows a puzzle's briefing, or for a while the description of any other level.
func (g *Game) addIntroduction(banners *bannerStack) {
	const advice = "Time waits until you move. Speeding up will look like moving backwards."
	level := g.plan.Level

	if g.briefing {
		banners.addHeading(level.Title)
		banners.add(overlay.White, g.briefingText)
		banners.add(overlay.Dim, g.standingText)
		banners.add(overlay.Amber, g.hud.Join(advice, g.hintOffer()))
	} else if g.pilot.Goal() == nil && g.age < introTime && len(g.pilot.Recording.Steps) == 0 {
		banners.add(overlay.White, level.Description)
	}
}

func (g *Game) addHints(banners *bannerStack) {
	for i, hint := range g.hints[:g.hintsShown] {
		banners.add(overlay.White, g.hud.Join("Hint ", strconv.Itoa(i+1), ": ", hint))
	}
}

// hintOffer is a sentence to add to another, or "" if every hint is shown.
func (g *Game) hintOffer() string {
	if !g.hasMoreHints() {
		return ""
	}
	if g.Touch {
		return " There is a button for a hint."
	}
	return g.hud.Join(" ", g.keyName(input.NextHint), " gives a hint.")
}

// A bannerStack puts centred labels one below another. It leaves out those with no text.
type bannerStack struct {
	game        *Game
	layout      hudLayout
	longestLine float64 // in multiples of the text's size
	bottom      float64
}

func (s *bannerStack) add(ink color.NRGBA, text string) { s.addSized(s.layout.textSize, ink, text) }

func (s *bannerStack) addHeading(text string) {
	s.addSized(s.layout.headingSize(), overlay.Amber, text)
}

// headingSize is smaller on a low picture, such as that of a phone on its side, where banners soon cover the room.
func (l hudLayout) headingSize() float64 {
	const (
		usualSize, smallSize = 1.6, 1.1
		lowHeight            = 28
	)
	if l.height < lowHeight*l.textSize {
		return smallSize * l.textSize
	}
	return usualSize * l.textSize
}

func (s *bannerStack) addSized(size float64, ink color.NRGBA, text string) {
	const (
		// These are shares of the picture. A wide touch screen has the stick and the buttons at its sides.
		usualShare, shareBetweenThumbs = 0.8, 0.6

		gap = 0.4
	)
	if text == "" {
		return
	}
	s.game.addNews(text)

	widestShare := usualShare
	if s.game.Touch && s.layout.width > s.layout.height {
		widestShare = shareBetweenThumbs
	}
	hud := &s.game.hud
	lines := hud.Wrap(text, size, min(widestShare*s.layout.width, s.longestLine*size))
	s.bottom += gap*size + hud.Label(s.layout.width/2, s.bottom, 0.5, 0, size, ink, lines...)
}
