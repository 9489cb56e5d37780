package sim

import (
	"slowlight/runtime/physics/electro"
	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/physics/sweep"
)

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event or a four-velocity.
	Vec4 = spacetime.Vec4
)

// A Ref numbers a body in its history.
type Ref = sweep.Ref

// Nobody is no body.
const Nobody Ref = -1

// Traits is a set of ways in which a body takes part in contacts.
type Traits uint32

// The traits before layerEnd are layers: see layers.go for which of them meet.
const (
	Opaque   Traits = 1 << iota // stops light that meets it from outside
	light                       // the layer of pulses, which no body has
	Catches                     // ends the Sent bodies whose centres meet its surface
	Sent                        // was sent by another body, and can be caught
	Senses                      // tells its Role when the centre of the body that it Watches enters it
	Watched                     // some body that Senses looks out for it
	Ball                        // has mass, and collides with Balls and Walls
	Wall                        // turns Balls back, and does not move for it
	Obstacle                    // stops a steered player, and can be caught in a Shutter
	layerEnd

	Hidden   // has no picture
	Clear    // though Opaque, it lets light go on after meeting it
	Mirror   // reflects pulses
	Sticky   // a Ball that merges with the Ball that it hits
	Shutter  // is there only while its status is 0
	Free     // its worldline may be diverted
	Portable // the player can lift it, and is never stopped by it
	Massive  // has mass and moves freely, so that a pulse with energy pushes it
	Scatters // a Massive body that turns such a pulse back as a ball would, and does not absorb it
	Probes   // reports the field at its centre
	Ground   // a planet, whose shape lies just below all that stands on it
)

// A Dial is what a body shows on its face.
type Dial uint8

// The dials.
const (
	NoDial    Dial = iota
	ClockDial      // its proper time plus ClockOffset
	CountDial      // its status
)

// A Body is anything with a worldline.
type Body struct {
	ID     string
	Path   *spacetime.Worldline
	Form   *shape.Form
	Traits Traits
	Sender Ref  // who sent it; Nobody for a body that is there from the start
	Spin   Vec3 // radians per metre of proper time; rigid.go has the methods that say how its form is turned
	// Born and Ends are the world times between which its centre exists. For its shape, see version.go.
	Born, Ends float64
	// Lifetime is the proper time at which it is scheduled to end, if it Decays.
	Lifetime float64
	Decays   bool
	// BornUnscheduled tells that its beginning had a cause, and so spreads from its centre at c.
	BornUnscheduled bool

	DrawnForm       *shape.Form // if set, drawn in place of Form
	Material        *surface.Material
	StatusMaterials []*surface.Material // if set, its materials at status 1, 2, …
	Glow            *Glow               // set if it lights other things
	Cloud           *gas.Cloud          // if set, its form is filled with this, and has no surface
	ClockOffset     float64             // added to its proper time on its dial
	Dial            Dial

	Watches      Ref             // for a body that Senses
	Ride         *spacetime.Ride // set for a rider
	SentTemplate *Body           // the pattern of the bodies that it sends
	Role         any             // may be a Listener or a Sensing

	InitialStatus int
	Changes       []Change // of its status, in order
	Masses        []Mass   // in order
	Matter        *Matter  // nil for most

	bakedAxes *spacetime.Axes // if set, its own axes for all time, by which its form and spin are already turned

	mover  *electro.Mover // set for a free charge that a field may push
	sensor *Sensor
	wires  []Wire // those that lead from it
	riders []Ref

	pendingTasks []worldlineTask // kept only for a Free body, to schedule them again when it is diverted
	box          sweep.Box       // bounds its shape in the indexes
	linger       float64         // see Linger
	lastEntry    lastContact     // for a body that Senses

	impulses     []impulse // those that its centre has not yet taken, and the last
	wallContacts []wallContact
	rattle       *rattle // nil until it rebounds

	carrier       Ref
	lastCollision Ref    // whom it hit last
	pathVersion   uint32 // counts diversions
}

// Is tells whether the body has any of the traits.
func (b *Body) Is(traits Traits) bool { return b.Traits&traits != 0 }

// Exists tells whether the body's centre is there at world time t.
func (b *Body) Exists(t float64) bool { return b.Born <= t && t < b.Ends }

// Drawn is the form that pictures show.
func (b *Body) Drawn() *shape.Form {
	if b.DrawnForm != nil {
		return b.DrawnForm
	}
	return b.Form
}
