package play

import (
	"strconv"

	"slowlight/objects"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play/campaign"
)

// showMenu shows what Escape opens.
func (g *Game) showMenu() {
	c := &card{heading: g.room.Title, ink: overlay.Amber, score: g.parLine(), escape: g.closeCard}
	c.chapter = g.campaign.ChapterOf(g.room.Name)

	c.offer("Go on playing", g.closeCard)
	c.offer("Start again", g.restart)
	if g.verdict != objects.Undecided {
		c.offer("Debrief", g.showDebrief)
	}
	if g.hasMoreHints() {
		c.offer("A hint", g.hintAndGoOn)
	}
	if !g.Touch {
		c.offer("The keys", func() {
			g.closeCard()
			g.showHelp = true
		})
	}
	if next, found := g.campaign.After(g.room.Name); found {
		c.offer("Go on to "+next.Title, func() { g.openRoom(next) })
	}
	if g.campaign.Chapters() != nil {
		c.offer("Choose a room", g.showChapters)
	}
	for _, exit := range g.Exits {
		c.offer(exit.Label, exit.Take)
	}
	g.show(c)
}

func (g *Game) showChapters() {
	c := &card{heading: "Chapters", ink: overlay.Amber, escape: g.showMenu}
	for i, chapter := range g.campaign.Chapters() {
		tally := g.progress.Tally(chapter)
		count := " (" + strconv.Itoa(tally.Won) + " of " + strconv.Itoa(tally.Rooms) + " won)"
		c.offer(chapter[0].Chapter+count, func() { g.showRooms(chapter) })
		if chapter.Index(g.room.Name) >= 0 {
			c.focus = i
		}
	}
	c.score = g.progress.Tally(g.campaign.InChapters()).String()
	c.offer("Back", c.escape)
	g.show(c)
}

func (g *Game) showRooms(chapter campaign.Campaign) {
	c := &card{heading: chapter[0].Chapter, ink: overlay.Amber, escape: g.showChapters}
	c.score = g.progress.Tally(chapter).String()
	for _, room := range chapter {
		open := func() { g.openRoom(room) }
		c.choices = append(c.choices, Choice{Label: room.Title, stars: g.starsOf(room), take: open})
	}
	c.focus = max(chapter.Index(g.room.Name), 0)
	c.offer("Back", c.escape)
	g.show(c)
}

func (g *Game) starsOf(room campaign.Room) stars {
	return stars{earned: g.progress.Stars(room), most: room.MostStars()}
}

func (g *Game) hasMoreHints() bool { return g.hintsShown < len(g.hints) }

// hintAndGoOn shows the next hint in the run or, if that is over, in a new one.
func (g *Game) hintAndGoOn() {
	g.hintsShown++
	g.closeCard()
	if g.verdict != objects.Undecided {
		g.restart()
	}
}

// parLine gives the level's par and the player's best, or is "" if there is neither.
func (g *Game) parLine() string {
	level := g.plan.Level
	line := ""
	if level.Par.AtMost > 0 {
		line = HintSeparator + "two stars for " + campaign.ScoreText(level, level.Par.AtMost)
	}
	if best, found := g.progress.Best(g.room.Title, &level.Par); found {
		line += HintSeparator + "best so far " + campaign.ScoreText(level, best)
	}
	if line == "" {
		return ""
	}
	return campaign.ScoreName(level) + ": " + line[len(HintSeparator):]
}

// placeLine says where in its chapter the room stands, or is "".
func (g *Game) placeLine() string {
	chapter := g.campaign.ChapterOf(g.room.Name)
	if chapter == nil {
		return g.room.Chapter
	}
	number := strconv.Itoa(chapter.Index(g.room.Name) + 1)
	return g.room.Chapter + HintSeparator + "room " + number + " of " + strconv.Itoa(len(chapter))
}
