package play

import (
	"image/color"
	"math"
	"strconv"

	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/recap"
)

// The colours of a card. Its ground is nearly opaque, so that the words can be read over anything.
var (
	cardVeil    = color.NRGBA{R: 8, G: 10, B: 18, A: 110}
	cardGround  = color.NRGBA{R: 16, G: 20, B: 31, A: 245}
	buttonFace  = color.NRGBA{R: 44, G: 53, B: 73, A: 255}
	focusedInk  = color.NRGBA{R: 16, G: 20, B: 31, A: 255}
	missingStar = color.NRGBA{R: 88, G: 98, B: 120, A: 255}
)

// drawCard takes the place of the rest of the HUD.
func (g *Game) drawCard(first *scene.Scene, layout hudLayout) {
	const widest = 34

	c := g.card
	g.cardLayout = layout
	if c.recap != nil {
		g.drawDebrief(first, layout)
		return
	}

	g.hud.Rect(0, 0, layout.width, layout.height, cardVeil)
	if c.celebrates {
		drawConfetti(&g.hud, layout, c.age)
	}
	width := min(widest*g.cardTextSize(layout), layout.width-layout.margin)
	room := overlay.Box{Left: (layout.width - width) / 2, Width: width, Height: layout.height}
	g.drawCardIn(room, layout)
}

func (g *Game) cardTextSize(layout hudLayout) float64 {
	const overHUD = 1.15
	return math.Round(overHUD * layout.textSize)
}

// sideViewHeight is how far down a picture of some size a debrief's side view reaches.
func sideViewHeight(width, height float64) float64 {
	const ofWide, ofUpright = 0.46, 0.26
	if width > height {
		return math.Round(ofWide * height)
	}
	return math.Round(ofUpright * height)
}

// drawDebrief has the diagram and the words below the side view: beside one another, or on a phone, stacked.
func (g *Game) drawDebrief(side *scene.Scene, layout hudLayout) {
	const (
		diagramWidth, diagramHeight = 0.52, 0.48 // shares of the panel, where it is divided that way
		diagramText                 = 0.85
		leastDiagramLines           = 17
	)
	top := sideViewHeight(layout.width, layout.height)
	panel := overlay.Box{Top: top, Width: layout.width, Height: layout.height - top}
	diagram, words := panel, panel
	if layout.width > layout.height {
		diagram.Width = math.Round(diagramWidth * panel.Width)
		words.Left, words.Width = diagram.Width, panel.Width-diagram.Width
	} else {
		diagram.Height = math.Round(diagramHeight * panel.Height)
		words.Top, words.Height = top+diagram.Height, panel.Height-diagram.Height
	}

	g.card.recap.DrawOver(&g.hud, side, min(layout.textSize, math.Floor(layout.width/28)))
	ground := cardGround
	ground.A = math.MaxUint8
	g.hud.Rect(panel.Left, panel.Top, panel.Width, panel.Height, ground)
	diagram.Top += layout.margin / 2
	diagram.Height -= layout.margin / 2
	textSize := math.Floor(max(min(diagramText*layout.textSize, diagram.Height/leastDiagramLines), 1))
	g.card.recap.DrawDiagram(&g.hud, diagram, textSize)
	g.drawCardIn(words, layout)
}

// drawCardIn centres the card in some room. It tries smaller and smaller letters until that fits.
func (g *Game) drawCardIn(room overlay.Box, layout hudLayout) {
	const leastSize = 6 // pixels

	vertices, news := len(g.hud.Vertices), len(g.news)
	trial := func(size float64) (height float64) {
		height = (&cardPen{Game: g, box: room, size: size}).drawAll() - room.Top
		g.hud.Vertices, g.news = g.hud.Vertices[:vertices], g.news[:news]
		return height
	}

	size := g.cardTextSize(layout)
	height := trial(size)
	for height > room.Height && size > leastSize {
		size = math.Floor(max(size*math.Sqrt(room.Height/height), leastSize))
		height = trial(size)
	}

	room.Top += math.Round((room.Height - height) / 2)
	if g.card.recap == nil {
		g.hud.Rect(room.Left, room.Top, room.Width, height, cardGround)
		g.hud.Rect(room.Left, room.Top, room.Width, math.Ceil(size/5), g.card.ink)
	}
	(&cardPen{Game: g, box: room, size: size}).drawAll()
}

// A cardPen draws the parts of a card one below another. Its constants are in multiples of its size.
type cardPen struct {
	*Game
	box  overlay.Box // what is left of the room
	size float64     // of ordinary text
}

// partGap is the space below each part of a card.
const partGap = 0.6

// drawAll returns how far down the card reaches.
func (p *cardPen) drawAll() (bottom float64) {
	const (
		padding                   = 1
		headingSize, headlineSize = 2, 1.4
	)
	c := p.card
	p.box.Left += padding * p.size
	p.box.Top += padding * p.size
	p.box.Width -= 2 * padding * p.size

	p.words(c.heading, headingSize, c.ink)
	p.largeStars()
	headlineInk := overlay.White
	if c.heading == "" {
		headlineInk = c.ink
	}
	p.words(c.headline, headlineSize, headlineInk)
	p.words(c.reason, 1, overlay.White)
	p.words(c.score, 1, overlay.Dim)
	p.chapter()
	p.words(c.news, 1, overlay.Amber)
	p.choices()
	return p.box.Top + padding*p.size
}

func (p *cardPen) middle() float64 { return p.box.Left + p.box.Width/2 }

func (p *cardPen) words(text string, scale float64, ink color.NRGBA) {
	const linePitch = 1.3
	if text == "" {
		return
	}
	p.addNews(text)

	size := math.Round(scale * p.size)
	for _, line := range p.hud.Wrap(text, size, p.box.Width) {
		p.hud.Text(line, p.middle()-p.hud.Width(line, size)/2, p.box.Top, size, ink)
		p.box.Top += math.Round(linePitch * size)
	}
	p.box.Top += partGap * p.size
}

// largeStars shows those of this run, which come up one after another.
func (p *cardPen) largeStars() {
	const (
		radius, pitch       = 1.7, 4
		first, gap, growing = 0.2, 0.5, 0.4 // seconds
		overshoot           = 0.45
	)
	earned, most := p.card.stars.earned, p.card.stars.most
	if most == 0 {
		return
	}
	p.addNews(p.hud.Join(strconv.Itoa(earned), " of ", strconv.Itoa(most), " stars"))

	y := p.box.Top + radius*p.size
	for i := range most {
		x := p.middle() + (float64(i)-float64(most-1)/2)*pitch*p.size
		p.hud.Star(x, y, radius*p.size, missingStar)
		grown := min((p.card.age-first-gap*float64(i))/growing, 1)
		if i < earned && grown > 0 {
			p.hud.Star(x, y, radius*p.size*(grown+2*overshoot*grown*math.Sin(math.Pi*grown)), overlay.Amber)
		}
	}
	p.box.Top += (2*radius + partGap) * p.size
}

// smallStars draws a room's stars about a middle.
func (p *cardPen) smallStars(s stars, x, y float64, earnedInk color.NRGBA) {
	const radius, pitch = 0.5, 1.15
	for i := range s.most {
		ink := missingStar
		if i < s.earned {
			ink = earnedInk
		}
		p.hud.Star(x+(float64(i)-float64(s.most-1)/2)*pitch*p.size, y, radius*p.size, ink)
	}
}

// chapter shows each room's stars, and a line under those of this one.
func (p *cardPen) chapter() {
	const widestPitch, height, inset = 3.6, 1.6, 0.15

	rooms := p.card.chapter
	if rooms == nil {
		return
	}
	p.words(rooms[0].Chapter, 1, overlay.White)
	p.box.Top -= partGap * p.size / 2

	pitch := min(widestPitch*p.size, p.box.Width/float64(len(rooms)))
	left := p.middle() - pitch*float64(len(rooms))/2
	for _, room := range rooms {
		width := pitch - 2*inset*p.size
		p.hud.Rect(left+inset*p.size, p.box.Top, width, height*p.size, buttonFace)
		if room.Name == p.room.Name {
			p.hud.Rect(left+inset*p.size, p.box.Top+height*p.size, width, inset*p.size, overlay.White)
		}
		p.smallStars(p.starsOf(room), left+pitch/2, p.box.Top+height*p.size/2, overlay.Amber)
		left += pitch
	}
	p.box.Top += (height + inset + partGap) * p.size
}

// choices draws them in a column or, on a card that has them in rows, as many to a row as fit.
func (p *cardPen) choices() {
	const (
		usualHeight, touchHeight = 2.1, 2.8
		gap, sidePadding         = 0.4, 1.4
	)
	height := usualHeight * p.size
	if p.Touch {
		height = touchHeight * p.size
	}
	choices := p.card.choices
	wanted := func(i int) float64 { return p.hud.Width(choices[i].Label, p.size) + (sidePadding+gap)*p.size }

	for first, end := 0, 0; first < len(choices); first = end {
		spare := p.box.Width + gap*p.size - wanted(first)
		for end = first + 1; p.card.inRows && end < len(choices) && wanted(end) <= spare; end++ {
			spare -= wanted(end)
		}

		button := overlay.Box{Left: p.box.Left, Top: p.box.Top, Height: height}
		for i := first; i < end; i++ {
			button.Width = wanted(i) + spare/float64(end-first) - gap*p.size
			p.button(i, button)
			button.Left += button.Width + gap*p.size
		}
		p.box.Top += height + gap*p.size
	}
	p.addNews(p.hud.Join("Enter: ", choices[p.card.focus].Label))
}

func (p *cardPen) button(index int, box overlay.Box) {
	const textRise, starsInset = 0.62, 1.8

	choice, picture := &p.card.choices[index], p.cardLayout
	choice.Place = overlay.Box{
		Left: box.Left / picture.width, Top: box.Top / picture.height,
		Width: box.Width / picture.width, Height: box.Height / picture.height,
	}

	face, ink, starInk := buttonFace, overlay.White, overlay.Amber
	if index == p.card.focus {
		face, ink, starInk = overlay.Amber, focusedInk, overlay.White
	}
	middleY := box.Top + box.Height/2
	p.hud.Rect(box.Left, box.Top, box.Width, box.Height, face)
	textLeft := box.Left + (box.Width-p.hud.Width(choice.Label, p.size))/2
	p.hud.Text(choice.Label, textLeft, middleY-textRise*p.size, p.size, ink)
	p.smallStars(choice.stars, box.Left+box.Width-starsInset*p.size, middleY, starInk)
}

var confettiColours = []color.NRGBA{
	overlay.Amber, recap.WinColour, recap.FailColour, overlay.White, {R: 110, G: 180, B: 255, A: 255},
}

// drawConfetti throws it up from the picture's two lower corners. It has fallen out again by the celebration's end.
func drawConfetti(hud *overlay.List, layout hudLayout, age float64) {
	const (
		pieces                  = 140
		leastRise, mostRise     = 1.1, 2.1 // these are in the picture's heights or widths, and in seconds
		leastAcross, mostAcross = 0.03, 0.35
		gravity                 = 2 * mostRise / (0.95 * celebrationTime)
		turnRate                = 9 // radians a second, at most
	)
	// Multiples of these spread evenly between 0 and 1, and independently of one another.
	spread := func(i int, irrational float64) float64 { return math.Mod(float64(i)*irrational, 1) }

	for i := range pieces {
		across := (leastAcross + (mostAcross-leastAcross)*spread(i, math.Phi)) * age
		if i%2 == 1 {
			across = 1 - across
		}
		up := (leastRise+(mostRise-leastRise)*spread(i, math.Sqrt2))*age - gravity*age*age/2
		if up <= 0 {
			continue
		}
		x, y := across*layout.width, (1-up)*layout.height
		sin, cos := math.Sincos(float64(i) + turnRate*age*spread(i, math.E))
		half := layout.textSize / 2
		hud.Line(x-half*cos, y-half*sin, x+half*cos, y+half*sin, half, confettiColours[i%len(confettiColours)])
	}
}
