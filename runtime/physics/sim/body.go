package sim

import (
	"math"
	"sort"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event or a four-velocity.
	Vec4 = spacetime.Vec4
)

// A Ref numbers a body in its history.
type Ref int32

// Nobody is no body.
const Nobody Ref = -1

// Traits say how a body takes part in contacts.
type Traits uint32

const (
	Opaque  Traits = 1 << iota // stops light that meets it from outside
	light                      // a pulse, not a body
	Catches                    // ends the Sent bodies whose centres meet its surface
	Sent
	Senses  // tells its Role when the centre of its Watched body enters it
	Watched // some body that Senses looks out for it
	Ball    // has mass, and collides with Balls and Walls
	Wall
	Solid // stops a steered player
	layerEnd

	Hidden   // has no picture
	Clear    // though Opaque, it lets light go on after meeting it
	Mirror   // reflects pulses
	Sticky   // a Ball that merges with the Ball that it hits
	Shutter  // is there only while its level is 0
	Free     // its worldline may be diverted
	Portable // the player can lift it, and is never stopped by it
)

// A Dial is what a body shows on its face.
type Dial uint8

const (
	NoDial    Dial = iota
	ClockDial      // its proper time plus Offset
	CountDial      // its level
)

// A Body is anything with a worldline.
type Body struct {
	ID              string
	Path            *spacetime.Worldline
	Form            *shape.Form
	DrawnForm       *shape.Form // if set, drawn in place of Form
	Material        *surface.Material
	StatusMaterials []*surface.Material // if set, its looks at levels 1, 2, …
	Glow            *Glow               // set if it lights other things
	Cloud           *gas.Cloud          // if set, its form is filled with this, and has no surface
	Traits          Traits
	Dial            Dial
	Maker           Ref     // who sent it
	Watches         Ref     // for one that Senses
	Spin            Vec3    // radians per metre of proper time, in its rest frame
	ClockOffset     float64 // added to its proper time on its dial
	// Born and Ends are the world times between which its centre exists. Its shape comes and goes at the same
	// instants of its rest frame.
	Born, Ends   float64
	Ride         *spacetime.Ride // set for a rider
	SentTemplate *Body           // the pattern of the bodies that it sends
	Role         any             // may be a Listener or a Sensing
	// State is what the body's kind remembers during a run: a pointer to a struct of the kind's own, which the
	// simulation never reads. Use StateOf to get it.
	State any

	InitialStatus int      // at first
	Changes       []Change // of the level, in order
	Masses        []Mass   // in order
	Memory        []float64

	sensor   *Sensor
	riders   []Ref
	wires    []func(*Sim, Event)
	waiting  []appointment
	course   uint32  // counts diversions
	stretch  stretch // its entry in the indexes
	lastMet  meeting
	kicks    []kick // those not yet taken, and the last
	presses  []press
	lastBall Ref // whom it hit last
	carrier  Ref
}

// StateOf returns the state that a body's kind keeps in it, which starts as the zero T. A body holds one type of
// state, and StateOf panics if asked for another. The pointer stays valid when bodies are added. Since the first call
// writes to the body, code that only reads a finished history should look at Body.State itself.
func StateOf[T any](b *Body) *T {
	if b.State == nil {
		b.State = new(T)
	}
	return b.State.(*T)
}

// A Change sets a body's level: a door's or a lamp's state, or a count. It spreads from the centre at c.
type Change struct {
	At     Vec4
	Status int
}

// A Mass is a ball's mass in kg from a world time on.
type Mass struct{ From, Kg float64 }

// Is tells whether the body has any of the traits.
func (b *Body) Is(t Traits) bool { return b.Traits&t != 0 }

// Exists tells whether the body's centre is there at world time t.
func (b *Body) Exists(t float64) bool { return b.Born <= t && t < b.Ends }

// ChangesBefore counts the changes whose news has reached an event.
func (b *Body) ChangesBefore(event Vec4) int {
	return sort.Search(len(b.Changes), func(i int) bool { return !b.Path.Hole().Reaches(b.Changes[i].At, event) })
}

// StatusAfter is the level after n changes.
func (b *Body) StatusAfter(n int) int {
	if n == 0 {
		return b.InitialStatus
	}
	return b.Changes[n-1].Status
}

// StatusNow is the level at the centre after every change so far.
func (b *Body) StatusNow() int { return b.StatusAfter(len(b.Changes)) }

// StatusAt is the level at the centre at world time t.
func (b *Body) StatusAt(t float64) int {
	return b.StatusAfter(sort.Search(len(b.Changes), func(i int) bool { return b.Changes[i].At.T > t }))
}

// MaterialAt is the body's material at a level, or nil if it is then not there.
func (b *Body) MaterialAt(level int) *surface.Material {
	switch {
	case level != 0 && b.Is(Shutter):
		return nil
	case level > 0 && level <= len(b.StatusMaterials):
		return b.StatusMaterials[level-1]
	}
	return b.Material
}

// Drawn is the form that pictures show.
func (b *Body) Drawn() *shape.Form {
	if b.DrawnForm != nil {
		return b.DrawnForm
	}
	return b.Form
}

// OpenAt tells whether a Shutter is away at an event.
func (b *Body) OpenAt(event Vec4) bool {
	return b.Is(Shutter) && b.StatusAfter(b.ChangesBefore(event)) != 0
}

// MassAt is the mass at world time t, or 0 if it has none.
func (b *Body) MassAt(t float64) (kg float64) {
	for _, m := range b.Masses {
		if m.From <= t {
			kg = m.Kg
		}
	}
	return kg
}

// FormFromRest undoes the body's spin up to proper time tau.
func (b *Body) FormFromRest(v Vec3, tau float64) Vec3 { return b.RestFromForm(v, -tau) }

// RestFromForm turns a vector by the body's spin up to proper time tau.
func (b *Body) RestFromForm(v Vec3, tau float64) Vec3 {
	if b.Spin.IsZero() {
		return v
	}
	return v.Turned(b.Spin.Unit(), b.Spin.Len()*tau)
}

// Stride is a span of world time over which the shape's motion on a piece is nearly a parabola.
func (b *Body) Stride(p *spacetime.Piece, t float64) float64 {
	if b.Spin.IsZero() {
		return p.Stride(t)
	}
	_, u := p.Motion(t)
	return min(p.Stride(t), 0.5*u.T/b.Spin.Len())
}

// BendsTooSharply tells whether a piece bends too sharply for the body to be Born-rigid on it: part of the shape would have to
// outrun light. The shape at each world instant is then the contracted one of the centre's velocity. Near a hole it always is.
func (b *Body) BendsTooSharply(p *spacetime.Piece) bool {
	if p.Curve == nil || p.Hole != nil {
		return p.Hole != nil
	}
	t := p.From
	if math.IsInf(t, -1) {
		t = 0
	}
	_, u := p.Motion(t)
	a := p.Acceleration(t)
	if u.S.Cross(a).Len() > 1e-9*u.S.Len()*a.Len() || !b.Spin.IsZero() {
		return a.Len()*b.Form.Radius > 0.5 // the Thomas rotation takes the other half
	}
	return -b.Form.Farthest(a.Scale(-1)).Dot(a) > 0.98
}

// Reach bounds how far from its centre the shape has points at world time t, when its four-velocity is u. A rigid
// shape's point leads or trails the centre by up to γβR, in which time the centre's path bends by α/γ² times half
// the square of that.
func (b *Body) Reach(p *spacetime.Piece, t float64, u Vec4, limp bool) float64 {
	radius := b.Drawn().Radius
	if limp {
		return radius
	}
	return radius * (1 + min(2*u.T, 2*radius*p.Acceleration(t).Len()))
}

// SurfaceU is the four-velocity of the point at an offset in the rest frame u, spin included.
func (b *Body) SurfaceU(u Vec4, offsetRest Vec3) Vec4 {
	if b.Spin.IsZero() {
		return u
	}
	return u.WorldFromRest(spacetime.Moving(b.Spin.Cross(offsetRest)))
}

var forever = math.Inf(1)

// rounding is how far apart two world times near t may be and still count as one, on the scale of a length.
func rounding(t, length float64) float64 {
	if math.IsInf(t, 0) {
		return 0
	}
	return 1e-14*math.Abs(t) + 1e-11*length
}
