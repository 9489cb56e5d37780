package diagram

import (
	"math"
	"slices"

	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
)

// This file lays out the energy-momentum diagram, and momentadraw.go draws it.

// mostSummed is the most arrows that are laid end to end. The total of more would dwarf them, and is left out.
const mostSummed = 12

// Momenta are what an energy-momentum diagram shows: some particles at one world time.
type Momenta struct {
	Now []measure.Term
	// Interlude has what they were before their last hit or decay. The rest of it sets the page's scale and direction,
	// which so stand still as time passes through one.
	measure.Interlude
	C float64 // m/s
}

// NewMomenta takes those of a run's particles that some ids name, as measure.Particles.Named does, at world time t.
func NewMomenta(particles *measure.Particles, ids []string, t, until, c float64) *Momenta {
	return &Momenta{Now: particles.Named(ids, t), Interlude: particles.InterludeAt(ids, t, until), C: c}
}

// moments lists the sets of terms that the page must have room for, the earliest first.
func (m *Momenta) moments() [][]measure.Term {
	if m.changed() != nil { // the page stays as it was for the hit
		return [][]measure.Term{m.Before, m.First, m.Now, m.Last}
	}
	return [][]measure.Term{m.First, m.Now, m.Last, m.After}
}

// changed lists those terms from before the last hit or decay that it has changed or ended.
func (m *Momenta) changed() (terms []measure.Term) {
	after := make(map[*measure.Particle]measure.Term, len(m.First))
	for _, term := range m.First {
		after[term.Particle] = term
	}
	for _, term := range m.Before {
		if !term.Same(after[term.Particle]) {
			terms = append(terms, term)
		}
	}
	return terms
}

// Motion is the direction of the first great momentum that a frame measures. It points the way of the nearest axis.
func (m *Momenta) Motion(frame Vec4) Vec3 {
	return m.greatest(frame, func(p Vec3) Vec3 { return p }, spacetime.Axis(0))
}

// greatest is the direction of the greatest part that any momentum has, at the first moment at which one has any.
func (m *Momenta) greatest(frame Vec4, partOf func(Vec3) Vec3, ifNone Vec3) Vec3 {
	const rounding = 1e-12

	for _, terms := range m.moments() {
		var longest Vec3
		for _, term := range terms {
			p := term.Momentum.InFrame(frame).S
			noise := rounding * (p.Len() + term.Momentum.Energy()*frame.Beta().Len())
			if part := partOf(p); part.Len() > max(noise, (1+rounding)*longest.Len()) {
				longest = part
			}
		}
		if !longest.IsZero() {
			return tidyDirection(longest.Unit())
		}
	}
	return ifNone
}

// tidyDirection makes a unit vector's greatest part positive, and gives an axis exactly.
func tidyDirection(direction Vec3) Vec3 {
	const rounding = 1e-12

	sizes := direction.Abs().Array()
	nearest := spacetime.Axis(slices.Index(sizes[:], slices.Max(sizes[:])))
	switch cosine := direction.Dot(nearest); {
	case math.Abs(cosine) > 1-rounding:
		return nearest
	case cosine < 0:
		return direction.Scale(-1)
	}
	return direction
}

// A MomentumView is how Momenta are put on a page.
type MomentumView struct {
	Frame Vec4
	Title string
	Along string // one of lesson.MomentumPages
	Unit  quantity.EnergyUnit
	Size  Point
	Dark  bool
	// Bold is the id of a particle that stands out, or "".
	Bold string
}

// A MomentumPage has energy upwards and one part of momentum across, so that light along that runs at 45°. Or else it
// has the plane of two parts of momentum.
type MomentumPage struct {
	*Momenta
	MomentumView

	across, up Vec3    // up is zero where energy runs upwards
	scale      float64 // units of the page for each kg
	origin     Point
}

// Page lays the momenta out.
func (m *Momenta) Page(v MomentumView) *MomentumPage {
	p := &MomentumPage{Momenta: m, MomentumView: v, across: m.Motion(v.Frame)}
	if axis := slices.Index(Axes, v.Along); axis > 0 {
		p.across = spacetime.Axis(axis - 1)
	}
	if v.Along == lesson.MomentumPlane {
		sideways := func(momentum Vec3) Vec3 { return momentum.Across(p.across) }
		p.up = m.greatest(v.Frame, sideways, tidyDirection(p.across.Perpendicular().Unit()))
		p.keepToAxes()
	}
	p.fit()
	return p
}

// keepToAxes turns a plane that is that of two axes, so that those run across and up it. A level
// one is seen from above, with +z towards the viewer and so downwards.
func (p *MomentumPage) keepToAxes() {
	normal := tidyDirection(p.across.Cross(p.up))
	x, y, z := spacetime.Axis(0), spacetime.Axis(1), spacetime.Axis(2)
	switch normal {
	case x:
		p.across, p.up = z, y
	case y:
		p.across, p.up = x, z.Scale(-1)
	case z:
		p.across, p.up = x, y
	}
}

func (p *MomentumPage) showsEnergy() bool { return p.up.IsZero() }

// coordinates are those of a momentum of the world's frame, in kg.
func (p *MomentumPage) coordinates(momentumWorld spacetime.Momentum) Point {
	const rounding = 1e-14 // of the energy, which a page must not blow up into an arrow

	momentum := momentumWorld.InFrame(p.Frame)
	if momentum.S.Len() <= rounding*momentumWorld.Energy()*p.Frame.Beta().Len() {
		momentum.S = Vec3{}
	}
	if p.showsEnergy() {
		return pt(momentum.S.Dot(p.across), momentum.Energy())
	}
	return pt(momentum.S.Dot(p.across), momentum.S.Dot(p.up))
}

// fit chooses the scale and the origin.
func (p *MomentumPage) fit() {
	const (
		filledAcross, filledUp = 0.7, 0.86 // of the plotting area, which leaves room for names
		leastForNames          = 3 * TextSize
		belowOrigin            = 0.03
	)

	reach := box{}
	for _, terms := range p.moments() {
		var sum Point
		for _, term := range terms {
			tip := p.coordinates(term.Momentum)
			reach.add(tip.X, tip.Y)
			sum = sum.plus(1, tip)
			if len(terms) <= mostSummed {
				reach.add(sum.X, sum.Y)
			}
		}
	}

	area := plottingArea(p.Size)
	room := pt(filledAcross*area.size().X, filledUp*area.size().Y)
	room.Y = max(min(room.Y, area.size().Y-leastForNames), room.Y/2)
	p.scale = min(room.X/reach.size().X, room.Y/reach.size().Y)
	if math.IsInf(p.scale, 0) { // nothing moves, or nothing is there
		p.scale = room.Y / p.unitOf(quantity.Energy).Size * p.C * p.C
	}

	p.origin = area.middle().plus(p.scale, pt(-reach.middle().X, reach.middle().Y))
	if p.showsEnergy() {
		p.origin.Y = area.hi.Y - belowOrigin*area.size().Y
		if p.scale*max(-reach.lo.X, reach.hi.X) <= room.X/2 {
			p.origin.X = area.middle().X
		}
	}
}

func (p *MomentumPage) unitOf(d *quantity.Dimension) quantity.Unit { return p.Unit.For(d, p.C) }

// at is where some coordinates lie on the page.
func (p *MomentumPage) at(kg Point) Point {
	return pt(p.origin.X+p.scale*kg.X, p.origin.Y-p.scale*kg.Y)
}

// Tip is where the arrow of a momentum of the world's frame ends.
func (p *MomentumPage) Tip(momentumWorld spacetime.Momentum) Point {
	return p.at(p.coordinates(momentumWorld))
}

// ParticleAt is the one whose arrow ends nearest to a place, or nil if none is within reach.
func (p *MomentumPage) ParticleAt(at Point) (nearest *measure.Particle) {
	least := 24.0 // a finger's reach
	for _, term := range p.Now {
		if distance := p.Tip(term.Momentum).distanceTo(at); distance < least {
			nearest, least = term.Particle, distance
		}
	}
	return nearest
}
