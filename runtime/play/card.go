package play

import (
	"image/color"

	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/play/input"
	"slowlight/runtime/play/recap"
)

// A card is a page of words and choices over the picture: the menu, a run's result or its debrief. While one is shown
// the run stands still. menus.go and result.go make them, and carddraw.go draws them.
type card struct {
	// Those of these that are not empty are drawn, in this order.
	heading  string
	ink      color.NRGBA // the heading's
	stars    stars
	headline string
	reason   string
	score    string
	chapter  campaign.Campaign // whose rooms are shown in a row, with their stars
	news     string
	choices  []Choice

	inRows     bool             // its choices stand side by side, as far as they fit
	celebrates bool             // with confetti
	recap      *recap.Recap     // takes the place of the player's view, if set
	lookBack   *recap.Viewpoint // does the same behind a win, at which the player may stand with their nose to a wall
	escape     func()

	focus int     // among the choices
	age   float64 // wall-clock seconds
}

// stars are so many earned, of so many that could be.
type stars struct{ earned, most int }

// A Choice is a button on a card.
type Choice struct {
	Label string
	// Place is where it was last drawn, in shares of the picture's width and height.
	Place overlay.Box

	stars stars
	take  func()
}

// An Exit is a way out of the game that its host offers.
type Exit struct {
	Label string
	Take  func()
	// FollowsWin offers it on the card of a win too, if no other room comes next.
	FollowsWin bool
}

// celebrationTime is for how many seconds a card's stars and confetti move.
const celebrationTime = 2.5

// ShowsCard tells whether the game waits for a choice. The host then frees the pointer, and tells where that is.
func (g *Game) ShowsCard() bool { return g.card != nil }

// Choices are those of the card that is shown, for a host that has buttons of its own to lay over them.
func (g *Game) Choices() []Choice {
	if g.card == nil {
		return nil
	}
	return g.card.choices
}

func (g *Game) show(c *card) {
	g.card = c
	g.showHelp = false
	g.pacer.MarkMoving()
}

func (g *Game) closeCard() { g.card = nil }

// isMoving tells whether the card will look otherwise in the next frame, with no input.
func (c *card) isMoving() bool {
	return (c.celebrates && c.age < celebrationTime) || (c.recap != nil && c.recap.Playing())
}

// stepCard takes the input while a card is shown.
func (g *Game) stepCard(in *input.State) {
	g.card.age += g.elapsed
	if g.card.recap != nil {
		g.card.recap.Step(g.elapsed)
	}

	g.followPointer(in.Pointer)
	for _, key := range in.Keys {
		g.takeKey(key)
	}
	for _, action := range in.Pressed {
		switch action {
		case input.Restart:
			g.restart()
		case input.NextHint:
			if g.hasMoreHints() {
				g.hintAndGoOn()
			}
		case input.Pause: // as a timeline's button does
			g.closeCard()
			g.paused = false
		}
	}
}

func (g *Game) followPointer(pointer input.Pointer) {
	c := g.card
	if !pointer.Moved && !pointer.Clicked {
		return
	}
	if c.recap != nil {
		c.recap.PointAt(pointer.X*g.cardLayout.width, pointer.Y*g.cardLayout.height)
	}
	for i, choice := range c.choices {
		if choice.Place.Contains(pointer.X, pointer.Y) {
			c.focus = i
			if pointer.Clicked {
				choice.take()
			}
			return
		}
	}
}

// takeKey opens the menu, or works the card. It leaves out W, S and Space, which a player may still be pressing when a
// card comes up.
func (g *Game) takeKey(key input.Key) {
	const timeStep = 1.0 / 40 // of a run

	c := g.card
	if c == nil {
		if key == input.KeyEscape {
			g.showMenu()
		}
		return
	}

	count := len(c.choices)
	switch {
	case key == input.KeyEscape:
		c.escape()
	case key == input.KeyEnter:
		c.choices[c.focus].take()
	case key == input.KeyUp && c.recap != nil: // time runs up the diagram
		c.recap.Shift(timeStep)
	case key == input.KeyDown && c.recap != nil:
		c.recap.Shift(-timeStep)
	case key == input.KeyUp || key == input.KeyLeft:
		c.focus = (c.focus + count - 1) % count
	case key == input.KeyDown || key == input.KeyRight:
		c.focus = (c.focus + 1) % count
	}
}

func (c *card) offer(label string, take func()) {
	c.choices = append(c.choices, Choice{Label: label, take: take})
}
