package diagram

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

var twins = "duration: 10\n" + worldtest.Objects("id: home, kind: clock, at: [5]", "id: rock, kind: prop, position: [0, 9, 0]",
	"id: ship, kind: clock, at: [4], legs: [{duration: 5, velocity: [0, 0, 0.6c]}, {duration: 5, velocity: [0, 0, -0.6c]}]",
	"id: lamp, kind: emitter, position: [3, 0, 0], at: [1], direction: [0, 0, 1]")

func page(t *testing.T, text string, beta Vec3) *Page {
	w := worldtest.Run(t, text)
	return NewSheet(w, w.Metres(w.Level.Duration), nil).Page(View{Frame: spacetime.Moving(beta), Size: Point{700, 800}, Whole: true, Zoom: 1})
}

func (p *Page) stroke(t *testing.T, id string) []Point {
	f := p.Figure()
	i := slices.IndexFunc(f.Strokes, func(s Stroke) bool { return s.Colour == p.newDrawing().lineColour(p.World.Ref(id)) })
	if i < 0 {
		t.Fatalf("%s is not drawn", id)
	}
	return f.Strokes[i].Points
}

// speed is that of a line on the page, as a share of c.
func speed(a, b Point) float64 { return (b.X - a.X) / (a.Y - b.Y) }

func TestTheTwinsInTheOutwardFrame(t *testing.T) {
	p := page(t, twins, Vec3{Z: 0.6})
	home, ship := p.stroke(t, "home"), p.stroke(t, "ship")
	worldtest.Near(t, "home", speed(home[0], home[1]), -0.6, 1e-12)
	worldtest.Near(t, "the way out", speed(ship[0], ship[1]), 0, 1e-12)
	worldtest.Near(t, "the way back", speed(ship[1], ship[2]), -15.0/17, 1e-12)
	worldtest.Near(t, "the turn's share of the time", (ship[0].Y-ship[1].Y)/(ship[0].Y-ship[2].Y), 4/12.5, 1e-12)

	f := p.Figure()
	ray := f.Strokes[slices.IndexFunc(f.Strokes, func(s Stroke) bool { return s.Colour == onWhite.light })].Points
	worldtest.Near(t, "light", speed(ray[0], ray[1]), 1, 1e-12)
	ticks := func(id string) (n int) {
		for _, dot := range f.Dots {
			if dot.Colour == p.newDrawing().lineColour(p.World.Ref(id)) {
				n++
			}
		}
		return n
	}
	if p.tickSeconds() != 1 || ticks("home") != 11 || ticks("ship") != 9 || ticks("rock") != 0 {
		t.Errorf("ticks of %v s: %d at home, %d on the ship, %d on the scenery", p.tickSeconds(), ticks("home"), ticks("ship"), ticks("rock"))
	}

	if e := p.EventAt(ship[1]); e == nil || e.Type != sim.Fire || e.Tau != 40 {
		t.Errorf("at the turn: %+v", e)
	}
	r, when := p.LineAt(Point{ship[0].X + 2, (ship[0].Y + ship[1].Y) / 2})
	if worldtest.Near(t, "half way out", when.Event.T, 25, 1e-12); r != p.World.Ref("ship") {
		t.Errorf("body %d is under the pointer", r)
	}
}

func TestTheReturningTwinsInstantMeetsHomeLate(t *testing.T) {
	p := page(t, twins, Vec3{})
	strokes := p.Moment(nil, p.World.Ref("ship"), 50).Strokes
	atHome := func(s Stroke) float64 {
		a, b := s.Points[0], s.Points[1]
		return (p.origin.Y - (a.Y + (b.Y-a.Y)*(p.origin.X-a.X)/(b.X-a.X))) / p.scale / 10
	}
	worldtest.Near(t, "what the ship sees", atHome(strokes[1]), 2, 1e-12)
	worldtest.Near(t, "what is now for the ship", atHome(strokes[2]), 6.8, 1e-12)
}

func TestEverySegmentShowsInEveryFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 30 {
		beta := spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit().Scale(math.Tanh(4 * random.Float64()))
		p := page(t, twins, beta)
		ship := p.stroke(t, "ship")
		if end := p.Place(Vec4{T: 100}); len(ship) != 3 || math.Hypot(ship[2].X-end.X, ship[2].Y-end.Y) > 1e-9 || math.Abs(speed(ship[1], ship[2])) >= 1 {
			t.Fatalf("at %v: %v", beta, ship)
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	const name = `<b>&"'`
	p := page(t, "duration: 0\n"+worldtest.Objects(`id: "<b>&\"'", kind: clock, position: [5, 0, 0]`), Vec3{})
	p.Title = "\x01</text>"
	found, decoder := false, xml.NewDecoder(bytes.NewReader(p.Figure().SVG()))
	for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
		if err != nil {
			t.Fatal(err)
		}
		text, _ := token.(xml.CharData)
		found = found || string(text) == name
	}
	if !found || bytes.Contains(p.Figure().SVG(), []byte("NaN")) {
		t.Errorf("%s", p.Figure().SVG())
	}
}
