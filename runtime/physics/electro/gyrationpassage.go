package electro

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A gyrationPassage is a gyration, by its proper time.
type gyrationPassage struct {
	gyration
	now     spacetime.State
	longest float64 // the span for which the bounds below hold

	// These are U's terms, and those of its rate.
	ku, w, kw              Vec4
	kku, wOfRate, kwOfRate Vec4
}

// longestSearch is a proper time beyond which the motion has no digits left.
func (g *gyration) longestSearch() float64 {
	const mostRadians, mostRapidity = 1e13, 100

	if g.isStraight() {
		return forever
	}
	return min(mostRadians/g.quickestRate(), mostRapidity/g.a)
}

func (p *gyrationPassage) moveTo(tau float64) Vec4 {
	moved, u := p.start.U.Scale(tau), p.start.U
	if !p.isStraight() {
		moved, u = p.after(tau)
		p.ku, p.w, p.kw = p.terms(u)
		p.kku, p.wOfRate, p.kwOfRate = p.terms(p.ku)
		p.longest = min(1/max(p.a, p.omega), max(tau, 1/p.quickestRate()))
	}
	p.now = spacetime.State{Event: p.start.Event.Add(moved), U: u, Tau: p.start.Tau + tau}
	return p.now.Event
}

func (p *gyrationPassage) safeSpan(f face, gap float64) float64 {
	if p.isStraight() {
		return spanToClose(gap, f.along(p.now.U), 0)
	}

	// Over a radian or a unit of rapidity, the functions in U's formula are at most 1, s, 0.55s² and 0.18s³.
	s := p.longest
	size := func(v Vec4) float64 { return math.Abs(f.along(v)) }
	bend := size(p.ku) + s*(size(p.kku)+s*(0.55*size(p.wOfRate)+s*0.18*size(p.kwOfRate)))
	return max(min(spanToClose(gap, f.along(p.now.U), bend), s), p.spanOfDrift(f, gap))
}

// spanOfDrift is a safe span that may cover many turns. It follows the middle of the circle, which must come within a
// radius of closing the gap.
func (p *gyrationPassage) spanOfDrift(f face, gap float64) float64 {
	const (
		minShare = 1e-3 // of the field's rate; a slower turn is too ill defined to be split off
		margin   = 1 + 1e-6
		// These bound cosh and sinh up to 1.
		mostCosh, mostSinh = 1.55, 1.18
	)
	if p.omega < minShare*p.quickestRate() {
		return 0
	}

	share := 1 / (p.a*p.a + p.omega*p.omega)
	drift, driftRate := share*f.along(p.w), share*f.along(p.kw)
	toMiddle := (f.along(p.ku) - driftRate) / (p.omega * p.omega)
	radius := math.Hypot(toMiddle, (f.along(p.now.U)-drift)/p.omega)
	gap -= toMiddle + margin*radius
	if gap <= 0 {
		return 0
	}
	return min(spanToClose(gap, drift, mostCosh*math.Abs(driftRate)+mostSinh*p.a*math.Abs(drift)), 1/p.a)
}

// courseAmongBoxes is the motion from a state of a charge with some q/m, which has a piece for each uniform field.
func (f *Field) courseAmongBoxes(start spacetime.State, coupling float64) spacetime.Course {
	from := func(at spacetime.State) gyration { return gyrationFrom(at, f.uniformAt(at.Event).Scale(coupling)) }

	next := func(last *spacetime.Piece) (spacetime.Piece, bool) {
		path := gyrationPassage{gyration: from(last.At(last.From))}
		tau := f.nextEdge(&path, path.longestSearch())
		if tau == forever {
			return spacetime.Piece{}, false
		}
		path.moveTo(tau)
		edge := path.now
		edge.Event.T = max(edge.Event.T, last.From)
		edge.Orientation = last.Origin.Orientation
		return new(from(edge)).piece(), true
	}
	return spacetime.Course{First: new(from(start)).piece(), Next: next}
}
