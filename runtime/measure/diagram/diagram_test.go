package diagram

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/color"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// In twins, the ship goes out and back at 0.6c. Light goes 10 m in a second.
var twins = "duration: 10\n" + worldtest.Objects(
	"id: home, kind: clock, at: [5]",
	"id: rock, kind: prop, position: [0, 9, 0]",
	"id: ship, kind: clock, at: [4], "+
		"legs: [{duration: 5, velocity: [0, 0, 0.6c]}, {duration: 5, velocity: [0, 0, -0.6c]}]",
	"id: lamp, kind: emitter, position: [3, 0, 0], at: [1], direction: [0, 0, 1]")

// pageOf is the whole of a level's run, in the frame with a velocity.
func pageOf(t *testing.T, level string, beta Vec3) *Page {
	t.Helper()
	w := worldtest.Run(t, level)
	view := View{Frame: spacetime.Moving(beta), Size: pt(700, 800), Whole: true, Zoom: 1}
	return NewSheet(w, 0, w.Metres(w.Level.Duration), nil).Page(view)
}

// strokeIn is the points of the page's first stroke in a colour.
func (p *Page) strokeIn(t *testing.T, colour color.NRGBA) []Point {
	t.Helper()
	strokes := p.Figure().Strokes
	i := slices.IndexFunc(strokes, func(s Stroke) bool { return s.Colour == colour })
	if i < 0 {
		t.Fatalf("nothing is drawn in %v", colour)
	}
	return strokes[i].Points
}

func (p *Page) strokeOf(t *testing.T, id string) []Point {
	t.Helper()
	return p.strokeIn(t, p.colourOf(p.World.Ref(id)))
}

func (p *Page) countTicks(id string) int {
	count := 0
	for _, dot := range p.Figure().Dots {
		if dot.Colour == p.colourOf(p.World.Ref(id)) {
			count++
		}
	}
	return count
}

// speed is that of a line on the page, as a share of c.
func speed(from, to Point) float64 { return (to.X - from.X) / (from.Y - to.Y) }

func TestTheTwinsInTheOutwardFrame(t *testing.T) {
	p := pageOf(t, twins, Vec3{Z: 0.6})
	home, ship := p.strokeOf(t, "home"), p.strokeOf(t, "ship")
	worldtest.Near(t, "home", speed(home[0], home[1]), -0.6, 1e-12)
	worldtest.Near(t, "the way out", speed(ship[0], ship[1]), 0, 1e-12)
	worldtest.Near(t, "the way back", speed(ship[1], ship[2]), -15.0/17, 1e-12)
	worldtest.Near(t, "the turn's share of the time", (ship[0].Y-ship[1].Y)/(ship[0].Y-ship[2].Y), 4/12.5, 1e-12)

	ray := p.strokeIn(t, onWhite.light)
	worldtest.Near(t, "light", speed(ray[0], ray[1]), 1, 1e-12)

	if p.tickSeconds() != 1 {
		t.Errorf("the ticks are %v s apart", p.tickSeconds())
	}
	for id, want := range map[string]int{"home": 11, "ship": 9, "rock": 0} {
		if got := p.countTicks(id); got != want {
			t.Errorf("%s has %d ticks, want %d", id, got, want)
		}
	}
}

func TestAClickFindsAnEventOrAWorldline(t *testing.T) {
	p := pageOf(t, twins, Vec3{Z: 0.6})
	ship := p.strokeOf(t, "ship")
	if event := p.EventAt(ship[1]); event == nil || event.Type != sim.Fire || event.Tau != 40 {
		t.Errorf("at the turn: %+v", event)
	}

	body, state := p.LineAt(pt(ship[0].X+2, (ship[0].Y+ship[1].Y)/2))
	if body != p.World.Ref("ship") {
		t.Errorf("body %d is under the pointer", body)
	}
	worldtest.Near(t, "half way out", state.Event.T, 25, 1e-12)
}

func TestTheReturningTwinsInstantMeetsHomeLate(t *testing.T) {
	p := pageOf(t, twins, Vec3{})
	strokes := p.Over(p.Figure(), Moment{Observer: p.World.Ref("ship"), T: 50}).Strokes
	secondsAtHome := func(s Stroke) float64 {
		start, step := s.Points[0], s.Points[1].minus(s.Points[0])
		y := start.Y + step.Y*(p.origin.X-start.X)/step.X
		return p.World.Seconds((p.origin.Y - y) / p.scale)
	}
	worldtest.Near(t, "what the ship sees", secondsAtHome(strokes[2]), 2, 1e-12)
	worldtest.Near(t, "what is now for the ship", secondsAtHome(strokes[0]), 6.8, 1e-12)
}

func TestEverySegmentShowsInEveryFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 30 {
		direction := spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
		beta := direction.Scale(math.Tanh(4 * random.Float64()))
		p := pageOf(t, twins, beta)

		ship := p.strokeOf(t, "ship")
		reunion := p.Place(Vec4{T: 100})
		if len(ship) != 3 || ship[2].distanceTo(reunion) > 1e-9 || math.Abs(speed(ship[1], ship[2])) >= 1 {
			t.Fatalf("at %v: %v", beta, ship)
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	const name = `<b>&"'`
	p := pageOf(t, "duration: 0\n"+worldtest.Objects(`id: "<b>&\"'", kind: clock, position: [5, 0, 0]`), Vec3{})
	p.Title = "\x01</text>"
	svg := p.Figure().SVG()

	found := false
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok && string(text) == name {
			found = true
		}
	}
	if !found || bytes.Contains(svg, []byte("NaN")) {
		t.Errorf("%s", svg)
	}
}

// The ink is half clear, so that what is painted twice shows as much as what is missed.
func TestPaintCoversTheAreaOfEachShape(t *testing.T) {
	const scale = 2
	ink := color.NRGBA{R: 255, A: 128}
	stroke := func(dashed bool, points ...Point) Figure {
		return Figure{Strokes: []Stroke{{Points: points, Colour: ink, Width: 4, Dashed: dashed}}}
	}

	for name, c := range map[string]struct {
		figure Figure
		area   float64
	}{
		"a slanting line": {stroke(false, pt(10, 10.3), pt(40, 50.3)), 50 * 4},
		"a dashed line":   {stroke(true, pt(10, 10), pt(17.2, 19.6), pt(40, 50)), 25 * 4},
		// The two arms overlap in a square of side 2, and the bevel adds half of another.
		"a left turn":  {stroke(false, pt(10, 20), pt(20, 20), pt(20, 10)), 2*10*4 - 4 + 2},
		"a right turn": {stroke(false, pt(10, 20), pt(20, 20), pt(20, 30)), 2*10*4 - 4 + 2},
		"a dot":        {Figure{Dots: []Dot{{Point: pt(30.2, 30), Radius: 6, Colour: ink}}}, math.Pi * 36},
	} {
		c.figure.Size = pt(60, 60)
		picture := c.figure.Image(scale)
		painted := 0.0
		for i := 0; i < len(picture.Pix); i += 4 {
			painted += float64(picture.Pix[i]) / float64(ink.A) / (scale * scale)
		}
		worldtest.Near(t, name, painted, c.area, 0.01)
	}
}

// The far clock makes the page so wide that its top is 1e8 s after the run.
func TestAWidePageDoesNotFollowALoopBeyondTheRun(t *testing.T) {
	const mostBytes = 50 << 20 // a rider's million legs take several times this
	page := pageOf(t, "duration: 4\n"+worldtest.Objects(
		"id: cart, kind: mover, loop: true, "+
			"legs: [{duration: 1, velocity: [0.5c, 0, 0]}, {duration: 1, velocity: [-0.5c, 0, 0]}]",
		"id: rider, kind: clock, on: cart, position: [0, 1, 0]",
		"id: far, kind: clock, position: [1e9, 0, 0]"), Vec3{})

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	page.Figure()
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; taken > mostBytes {
		t.Errorf("the figure took %d MB", taken>>20)
	}
}

// The clock is 30 m along the page and 40 m to one side, so its light takes 5 s and not 3 s.
func TestTheEventThatIsSeenAllowsForDistanceAcrossThePage(t *testing.T) {
	p := pageOf(t, "duration: 10\n"+worldtest.Objects("id: far, kind: clock, position: [30, 0, 40]"), Vec3{})
	figure := p.FigureAt(Moment{Observer: objects.PlayerRef, T: 90})

	seen := p.Place(Vec4{T: 40, S: Vec3{X: 30}})
	isRing := func(dot Dot) bool { return dot.Colour == onWhite.light && dot.distanceTo(seen) < 1e-9 }
	isLabel := func(text Text) bool { return text.Words == "far, seen at τ = 4 s" }
	if !slices.ContainsFunc(figure.Dots, isRing) || !slices.ContainsFunc(figure.Texts, isLabel) {
		t.Errorf("the event at 4 s has no ring or no label:\n%s", figure.SVG())
	}
	for _, stroke := range figure.Strokes {
		if stroke.Colour == onWhite.light {
			worldtest.Near(t, "the light's speed on the page", speed(stroke.Points[0], stroke.Points[1]), -0.6, 1e-12)
		}
	}
}

// For a ship at 0.6c along z, now at z = 40 m is 0.6 × 40 m/c = 2.4 s later.
func TestNowIsMarkedWhereItLiesOffTheLine(t *testing.T) {
	p := pageOf(t, "duration: 10\n"+worldtest.Objects(
		"id: ship, kind: clock, velocity: [0, 0, 6]", "id: far, kind: clock, position: [30, 0, 40]"), Vec3{})
	p.Axis = 1
	p = p.Page(p.View)

	now := p.Place(Vec4{T: 24, S: Vec3{X: 30}})
	dots := p.Over(p.Figure(), Moment{Observer: p.World.Ref("ship")}).Dots
	if !slices.ContainsFunc(dots, func(dot Dot) bool { return dot.distanceTo(now) < 1e-9 }) {
		t.Errorf("no dot is at %v among %v", now, dots)
	}
}

func TestNoLabelOfASlideLiesOnALine(t *testing.T) {
	for _, name := range []string{"light-clock", "lightning", "twins", "pole-barn", "adding-velocities", "radar"} {
		plan, err := world.Load(name, nil)
		if err != nil {
			t.Fatal(err)
		}
		w := worldtest.Start(t, plan)
		end := w.Metres(w.Level.Duration)
		if err := w.Settle(t.Context(), end); err != nil {
			t.Fatal(err)
		}

		for _, beta := range []float64{0, 0.6} {
			view := View{Frame: spacetime.Moving(Vec3{X: beta}), Size: SlideSize, Zoom: 1}
			figure := NewSheet(w, 0, end, nil).Page(view).FigureAt(Moment{T: end / 2})
			if !slices.ContainsFunc(figure.Texts, func(t Text) bool { return strings.HasPrefix(t.Words, "player") }) {
				t.Errorf("%s at %v: the player has no label", name, beta)
			}
			for _, label := range figure.labels {
				if stroke, isCrossed := strokeThrough(figure, label); isCrossed {
					t.Errorf("%s at %v: %v runs through the label at %v", name, beta, stroke, label)
				}
			}
		}
	}
}

// strokeThrough is the first stroke, other than the grid's, that runs through a box.
func strokeThrough(figure *Figure, b box) (Stroke, bool) {
	for _, stroke := range figure.Strokes {
		for i := 1; i < len(stroke.Points) && stroke.Colour != onWhite.grid; i++ {
			from := stroke.Points[i-1]
			if _, _, crosses := b.clip(from, stroke.Points[i].minus(from), segment); crosses {
				return stroke, true
			}
		}
	}
	return Stroke{}, false
}

func TestSceneryAndTheSunHaveNoWorldlines(t *testing.T) {
	p := pageOf(t, worldtest.Objects("id: sun, kind: sun", "id: rock, kind: prop", "id: home, kind: clock"), Vec3{})
	var ids []string
	for _, line := range p.worldlines {
		ids = append(ids, p.World.Body(line.body).ID)
	}
	if !slices.Equal(ids, []string{"player", "home"}) {
		t.Errorf("the worldlines are those of %v", ids)
	}
}

func TestAFireworksClimbDoesNotTurnTheDiagram(t *testing.T) {
	const firework = "id: firework, kind: fuse, lit: true, delay: 1, velocity: [0, 0.5c, 0]"

	for train, want := range map[string]Vec3{"[0, 0, 0.3c]": {Z: 1}, "[0, 0, 0]": {Y: 1}} {
		level := "duration: 3\n" + worldtest.Objects(firework, "id: train, kind: mover, velocity: "+train)
		if got := pageOf(t, level, Vec3{}).Along(); !(got.Sub(want).Len() < 1e-12) {
			t.Errorf("with the train at %s the diagram runs along %v", train, got)
		}
	}
}

// A rod of 4 m by 0.2 m has made a quarter turn after 1 s, and then lies across the page's axis.
func TestTheEndsOfABodyTurnWithIt(t *testing.T) {
	const rod = "id: rod, kind: mover, shape: box, size: [4, 0.2, 0.2], spin: [0, 90, 0]"
	page := pageOf(t, "duration: 2\n"+worldtest.Objects(rod), Vec3{})
	body := page.World.Body(page.World.Ref("rod"))
	for seconds, want := range []float64{2, 0.1} {
		offset := page.offsetOfEnd(body, body.Path.At(page.World.Metres(float64(seconds))), 1)
		worldtest.Near(t, "the right end", offset.S.X, want, 1e-9)
	}
}
