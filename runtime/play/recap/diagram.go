package recap

import (
	"image/color"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A chart is the diagram as it was last laid out.
type chart struct {
	box    overlay.Box
	scale  float64 // pixels for each of the figure's units
	figure *diagram.Figure
	times  diagram.TimeScale
}

// DrawDiagram draws the diagram in a box, with a line at the time that the side view shows.
func (r *Recap) DrawDiagram(list *overlay.List, box overlay.Box, textSize float64) {
	const nowWidth = 1.5
	c, scale := &r.chart, textSize/diagram.TextSize
	if c.box != box || c.scale != scale {
		*c = chart{box: box, scale: scale}
		c.figure, c.times = r.story("your").Figure(diagram.Point{X: box.Width / scale, Y: box.Height / scale})
	}
	x := func(across float64) float64 { return box.Left + scale*across }
	y := func(down float64) float64 { return box.Top + scale*down }

	for _, stroke := range c.figure.Strokes {
		for i := 1; i < len(stroke.Points); i++ {
			from, to := stroke.Points[i-1], stroke.Points[i]
			list.Line(x(from.X), y(from.Y), x(to.X), y(to.Y), scale*stroke.Width, stroke.Colour)
		}
	}
	nowY := y(c.times.Y(r.world.Seconds(r.Now)))
	list.Line(x(c.times.Left), nowY, x(c.times.Right), nowY, scale*nowWidth, overlay.Dim)

	for _, dot := range c.figure.Dots {
		list.Disc(x(dot.X), y(dot.Y), scale*dot.Radius, dot.Colour)
	}
	for _, text := range c.figure.Texts {
		left := x(text.X) - text.Align*list.Width(text.Words, textSize)
		list.Text(text.Words, left, y(text.Y)-overlay.BaselineDepth*textSize, textSize, text.Colour)
	}
}

// PointAt shows the time at a place in the picture, if that is in the diagram.
func (r *Recap) PointAt(x, y float64) {
	if c := &r.chart; c.box.Contains(x, y) {
		r.seek(r.world.Metres(c.times.Time((y - c.box.Top) / c.scale)))
	}
}

// Figure is the diagram of a run that has a verdict, as someone other than its player reads it.
func Figure(w *world.World, debrief *measure.Debrief, size diagram.Point) *diagram.Figure {
	r := New(w, debrief, new(pilot.Recording))
	r.tracks[0].name = objects.PlayerID
	figure, _ := r.story("the player's").Figure(size)
	return figure
}

// story takes the words that say whose clock the player's is.
func (r *Recap) story(whose string) *diagram.Story {
	story := &diagram.Story{Plot: diagram.Plot{Across: "metres from the start", Up: "world time (s)"}}
	if r.around != nil {
		story.Across = "metres from the middle"
	}

	for _, track := range r.tracks {
		series := diagram.Series{Name: track.name}
		for _, event := range track.events {
			series.Points = append(series.Points, r.point(event))
		}
		story.Series = append(story.Series, series)
	}
	r.addEvents(story)
	r.addTicks(story, whose)
	r.addLight(story)
	if len(story.Light) > 0 {
		story.Title += " Yellow: light."
	}
	return story
}

// point is an event's place in the diagram, in metres and seconds.
func (r *Recap) point(event spacetime.Vec4) diagram.Point {
	place := event.S.Sub(r.tracks[0].events[0].S).Dot(r.along)
	if r.around != nil {
		place = event.S.Sub(r.around.Path.At(event.T).Event.S).Len()
	}
	return diagram.Point{X: place, Y: r.world.Seconds(event.T)}
}

// eventNames has the types of event that are marked, in a player's words.
var eventNames = map[sim.EventType]string{
	sim.Spawn: "shot", sim.Absorb: "hit", sim.Decay: "gone", sim.Emit: "flash", sim.Detect: "seen", sim.Collide: "hit",
}

// addEvents marks the verdict, and the last few things that happened to what is shown.
func (r *Recap) addEvents(story *diagram.Story) {
	const (
		verdictRadius, eventRadius = 5, 4
		mostEvents                 = 7
	)
	add := func(at spacetime.Vec4, name string, radius float64, colour color.NRGBA) {
		dot := diagram.Dot{Point: r.point(at), Radius: radius, Colour: colour}
		story.Events = append(story.Events, diagram.StoryEvent{Dot: dot, Name: name})
	}
	outcome := "lost"
	if r.debrief.Verdict == objects.Win {
		outcome = "won"
	}
	add(r.debrief.Decided, outcome, verdictRadius, ColourOf(r.debrief.Verdict))

	for _, event := range slices.Backward(r.world.Events) {
		name, isMarked := eventNames[event.Type]
		if !isMarked || event.At.T < r.from || event.At.T > r.to || len(story.Events) == mostEvents {
			continue
		}
		body := r.world.Body(event.Object)
		if i := slices.IndexFunc(r.tracks, func(t track) bool { return t.body == body }); i >= 0 {
			add(event.At, name, eventRadius, diagram.SeriesColour(i))
		}
	}
}

// addTicks marks the player's worldline at each second of their clock, or at each ten, or hundred, in a long run.
func (r *Recap) addTicks(story *diagram.Story, whose string) {
	const mostTicks = 40

	w, path := r.world, r.tracks[0].body.Path
	first, last := w.Seconds(path.At(r.from).Tau), w.Seconds(path.At(r.to).Tau)
	step := math.Pow(10, math.Ceil(math.Log10(max((last-first)/mostTicks, w.Level.Pace))))
	for n := math.Ceil(first / step); n*step <= last; n++ {
		story.Ticks = append(story.Ticks, r.point(path.At(path.TimeAt(w.Metres(n*step))).Event))
	}
	story.Title = "Dots: each " + new(overlay.Words).Short(step, 3) + " s of " + whose + " clock."
}

// addLight draws flashes and pulses, and the verdict's news on its way to the player. Where places are distances from
// a middle, a ray is not a straight line, and none is drawn.
func (r *Recap) addLight(story *diagram.Story) {
	const mostRays = 40
	if r.around != nil || r.world.Hole != nil {
		return
	}
	add := func(from, to spacetime.Vec4) {
		if len(story.Light) < mostRays && from.T >= r.from && from.T <= r.to {
			story.Light = append(story.Light, [2]diagram.Point{r.point(from), r.point(to)})
		}
	}

	const shortestShown = 0.02 // of the diagram's height; news from close by hides under the verdict's dot
	if r.debrief.Seen.Event.T-r.debrief.Decided.T > shortestShown*(r.to-r.from) {
		add(r.debrief.Decided, r.debrief.Seen.Event)
	}
	for _, flash := range r.world.Flashes {
		from := flash.From.Event
		for _, way := range []spacetime.Vec3{r.along, r.along.Scale(-1)} {
			add(from, spacetime.Vec4{T: r.to, S: from.S.Plus(r.to-from.T, way)})
		}
	}
	for _, streak := range r.world.Streaks {
		if isLight := streak.Wavelength > 0; isLight && streak.HasLine() {
			add(streak.From, streak.At(min(streak.Ends, r.to)))
		}
	}
}
