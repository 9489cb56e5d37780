package dom

import "math"

// A Point is in CSS pixels.
type Point struct{ X, Y float64 }

// Minus leads from another point to this one.
func (p Point) Minus(other Point) Point { return Point{X: p.X - other.X, Y: p.Y - other.Y} }

// Length is the distance from the origin.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// Place is where a pointer's event happened, from the window's top left corner.
func (e Event) Place() Point { return Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()} }

// PlaceOn is the same from an element's corner.
func (e Event) PlaceOn(element Element) Point {
	box := element.Call("getBoundingClientRect")
	return e.Place().Minus(Point{X: box.Get("left").Float(), Y: box.Get("top").Float()})
}

// PointerID tells the fingers and the mouse apart.
func (e Event) PointerID() int { return e.Get("pointerId").Int() }
