package objects

import (
	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Door is there only while it is shut. Its Toggle is on while it is open.
type Door struct {
	Placed
	Toggle
}

var doorKind = &Kind{
	Name: "door",
	Doc:  "A signal opens or shuts it, from its centre outwards at c. It fires if it shuts on something.",
	Icon: "M6 21V3h12v18M3 21h18M14.5 11v2",
	Starter: `size: [2, 2.5, 0.15]
material: {color: "#c0533a", ir: 0.6, uv: 0.3, pattern: stripes, cell: 0.25}`,
	New: func() Object {
		return &Door{Placed: placedAs("box", unitSize, 0xc0533a), Toggle: Toggle{Hold: inf}}
	},
	StatusNames:  []string{"shut", "open"},
	flatOnly:     true,
	StatusSounds: []Sound{statusOff: DoorShuts, statusOn: DoorOpens},
}

func (*Door) Kind() *Kind { return doorKind }

func (d *Door) Fields() []field.Field {
	return d.fieldsWithoutMass(d.Toggle.fields("open", "Whether it is open at first."))
}

func (*Door) sends() bool { return true }

func (d *Door) start(a Actor) {
	d.Placed.start(a)
	d.Toggle.start(a)
	a.Own().Traits |= sim.Shutter
}

func (d *Door) react(a Actor, _ int, at spacetime.State) { d.flip(a, at, setDoorStatus) }

// setDoorStatus opens or shuts a door. One that shuts fires where its edge first reaches each solid thing.
func setDoorStatus(a Actor, status int, at spacetime.State) {
	shuts := a.Own().StatusNow() == statusOn && status == statusOff
	a.setStatus(status, at)
	if !shuts {
		return
	}

	a.Activate(sim.Obstacle)
	a.StartClosing(a.Self, at, func(where spacetime.Vec4, on sim.Ref) {
		a.fireAt(where, a.Own().Path.KnownAt(where).RestSimultaneous(where).Tau, on)
	})
}
