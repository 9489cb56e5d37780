package play

import (
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/play/recap"
)

// resultDelay is for how many seconds the world goes on in full view after a verdict, so that its consequences are
// seen.
const resultDelay = 2

// A result is what is known of a run once the player has seen its verdict.
type result struct {
	measure.Debrief
	// dueIn is the seconds of play until its card is shown. It is 0 if that has been, or is not to be.
	dueIn float64
	// news is what a win has added to the player's progress.
	news string
}

func verdictHeading(verdict objects.Verdict) string {
	if verdict == objects.Win {
		return "You win!"
	}
	return "That failed."
}

// judge follows the player's seeing a verdict in a run that they are making.
func (g *Game) judge() {
	g.cruising = false
	g.result = result{Debrief: measure.DebriefOf(g.pilot.World), dueIn: resultDelay}
	if g.verdict == objects.Win {
		g.result.news = g.keepWin()
	}
	if g.Judged != nil {
		g.Judged(g.pilot.Recording.Until(g.properTime), g.verdict)
	}
}

// keepWin adds the win to the progress, and says what is new about that.
func (g *Game) keepWin() (news string) {
	level, score := g.plan.Level, g.result.Score
	chapter, all := g.campaign.ChapterOf(g.room.Name), g.campaign.InChapters()
	isFirstWin := g.progress.Stars(g.room) == 0
	best, hasBest := g.progress.Best(g.room.Title, &level.Par)

	err := g.progress.Add(g.room.Title, &level.Par, score)
	switch {
	case err != nil:
		return "Your progress was not saved: " + err.Error()
	case isFirstWin && chapter != nil && g.progress.Tally(all).AllWon():
		return "You have won every room! " + g.progress.Tally(all).String() + "."
	case isFirstWin && g.progress.Tally(chapter).AllWon():
		return "Chapter complete!"
	case hasBest && score < best && campaign.ScoreText(level, score) != campaign.ScoreText(level, best):
		return "A new best! It was " + campaign.ScoreText(level, best) + "."
	}
	return ""
}

// countDownToResult shows the result when it is due.
func (g *Game) countDownToResult() {
	if g.result.dueIn == 0 {
		return
	}
	g.result.dueIn = max(g.result.dueIn-g.elapsed, 0)
	if g.result.dueIn == 0 {
		g.showResult()
	}
}

// resultCard has what a result and its debrief share.
func (g *Game) resultCard() *card {
	g.result.dueIn = 0
	c := &card{headline: g.result.Headline, reason: g.result.Reason, inRows: true, escape: g.showMenu}
	c.ink = recap.ColourOf(g.verdict)

	next, hasNext := g.campaign.After(g.room.Name)
	switch {
	case g.verdict != objects.Win:
		c.offer("Try again", g.restart)
	case hasNext:
		c.offer("Next: "+next.Title, func() { g.openRoom(next) })
		fallthrough
	default:
		c.offer("Play again", g.restart)
	}
	return c
}

func (g *Game) showResult() {
	c := g.resultCard()
	c.heading = verdictHeading(g.verdict)
	g.offerExitsAfterWin(c)
	c.offer("Debrief", g.showDebrief)

	if g.verdict == objects.Win {
		g.celebrate(c)
	} else if g.hasMoreHints() {
		c.offer("A hint", g.hintAndGoOn)
	}
	c.offer("Menu", g.showMenu)
	g.show(c)
}

// offerExitsAfterWin puts them first, since nothing is then left to play.
func (g *Game) offerExitsAfterWin(c *card) {
	if _, hasNext := g.campaign.After(g.room.Name); hasNext || g.verdict != objects.Win {
		return
	}
	for _, exit := range g.Exits {
		if exit.FollowsWin {
			c.choices = slices.Insert(c.choices, 0, Choice{Label: exit.Label, take: exit.Take})
		}
	}
}

// celebrate adds the stars of this run, its score, and the progress in its chapter.
func (g *Game) celebrate(c *card) {
	level, score := g.plan.Level, g.result.Score
	c.celebrates = true
	c.lookBack = recap.LookBack(g.pilot.World, g.eye)
	c.stars = stars{earned: 1, most: g.room.MostStars()}
	c.chapter = g.campaign.ChapterOf(g.room.Name)
	c.news = g.result.news
	if math.IsNaN(score) {
		return
	}

	c.score = campaign.ScoreName(level) + ": " + campaign.ScoreText(level, score)
	par := campaign.ScoreText(level, level.Par.AtMost)
	if measure.MeetsPar(&level.Par, score) {
		c.stars.earned++
		c.score += ", within the second star's " + par
	} else if level.Par.AtMost > 0 {
		c.score += ". The second star is for " + par + " or less."
	}
}

func (g *Game) showDebrief() {
	c := g.resultCard()
	if c.headline == "" {
		c.headline = verdictHeading(g.verdict)
	}
	c.recap = recap.New(g.pilot.World, &g.result.Debrief, &g.pilot.Recording)
	c.score = "Point at the diagram, or press Up and Down, to choose a moment."
	if g.Touch {
		c.score = "Touch the diagram to choose a moment."
	}
	c.offer("Watch again", c.recap.Replay)
	c.offer("Menu", g.showMenu)
	g.show(c)
}
