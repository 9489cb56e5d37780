package objects

import (
	"strings"

	"slowlight/runtime/physics/sim"
)

// A Receiver absorbs sent bodies.
type Receiver struct{ Placed }

var receiverKind = &Kind{
	Name: "receiver", Doc: "Absorbs a sent body when the body's centre meets its surface.",
	Icon:    "M14 5h7v14h-7M3 12h13M12 8l4 4-4 4",
	Starter: "size: 1.2\n" + `material: {color: "#2fbf71", ir: 0.5, uv: 0.4}`,
	onAdd:   aimNewSenders,
	New:     func() Object { return &Receiver{Placed{Appearance: looks("box", 1, 1, 1, 0x2fbf71)}} },
}

func (*Receiver) Kind() *Kind       { return receiverKind }
func (r *Receiver) Fields() []Field { return r.fields() }
func (*Receiver) sends() bool       { return true }

func (r *Receiver) start(a Actor) {
	r.Placed.start(a)
	a.Own().Traits |= sim.Catches
}

func aimNewSenders(level *Level, _ int, id string) []Edit {
	if len(firstOfEachEntry[*Receiver](level)) > 0 {
		return nil
	}
	var edits []Edit
	for _, s := range firstOfEachEntry[*Sender](level) {
		if s.Target == "" && s.DirectionRest == (Vec3{X: 1}) && strings.HasPrefix(s.ID, "sender") {
			edits = append(edits, aimSender(s.Entry, id)...)
		}
	}
	return edits
}
