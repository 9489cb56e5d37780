package diagram

import (
	"image/color"
	"slices"
)

// A Story is a spacetime diagram of only a few worldlines, in one frame, with each axis stretched to fit them. Its
// points are values: a place across, and a time up.
type Story struct {
	Plot
	// Light has the two ends of each ray.
	Light [][2]Point
	// Ticks lie on the first series.
	Ticks []Point
	// Events are named in their order, as far as there is room.
	Events []StoryEvent
}

// A StoryEvent is one that is marked and named.
type StoryEvent struct {
	Dot
	Name string
}

// A TimeScale says where on a story's figure each time lies.
type TimeScale struct {
	Left, Right float64 // of the plotting area
	up          axis
}

// Y is the height in the figure of a time.
func (s TimeScale) Y(t float64) float64 { return s.up.origin - s.up.scale*t }

// Time is that at a height in the figure.
func (s TimeScale) Time(y float64) float64 { return (s.up.origin - y) / s.up.scale }

// SeriesColour is that of the series with an index.
func SeriesColour(index int) color.NRGBA { return lineColour(index) }

// Figure draws the story on a dark ground.
func (s *Story) Figure(size Point) (*Figure, TimeScale) {
	const (
		rayWidth   = 1.2
		tickRadius = 3
	)
	c := newChart(size, true)
	across, up := s.axes(c.area)
	place := func(value Point) Point { return pt(across.origin+across.scale*value.X, up.origin-up.scale*value.Y) }
	c.addAxes(across, up)
	c.addTitle(s.Title)

	for _, ray := range s.Light {
		c.addPolyline(Stroke{Colour: c.colours.light, Width: rayWidth}, []Point{place(ray[0]), place(ray[1])})
	}
	lastParts := make([][]Point, len(s.Series))
	for i, series := range slices.Backward(s.Series) { // the first lies on top
		lastParts[i] = c.addSeries(series, lineColour(i), across, up)
	}
	for _, tick := range s.Ticks {
		c.addDot(place(tick), tickRadius, c.colours.ink)
	}
	for _, event := range s.Events {
		c.addDot(place(event.Point), event.Radius, event.Colour)
	}

	for _, event := range s.Events {
		c.addLabel(place(event.Point), event.Name, event.Colour)
	}
	for i, points := range lastParts {
		if points != nil {
			c.addName(points, s.Series[i].Name, lineColour(i))
		}
	}
	return &c.figure, TimeScale{Left: c.area.lo.X, Right: c.area.hi.X, up: up}
}
