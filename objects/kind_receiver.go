package objects

import (
	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
)

// A Receiver absorbs sent bodies.
type Receiver struct {
	Placed
}

var receiverKind = &Kind{
	Name: "receiver",
	Doc:  "Absorbs a sent body when the body's centre meets its surface.",
	Icon: "M14 5h7v14h-7M3 12h13M12 8l4 4-4 4",
	Starter: `size: 1.2
material: {color: "#2fbf71", ir: 0.5, uv: 0.4}`,
	New:          func() Object { return &Receiver{Placed: placedAs("box", unitSize, 0x2fbf71)} },
	onAdd:        aimUnaimedSenders,
	destructible: true,
}

func (*Receiver) Kind() *Kind { return receiverKind }

func (r *Receiver) Fields() []field.Field { return r.fields(nil) }

func (*Receiver) sends() bool { return true }

func (r *Receiver) start(a Actor) {
	r.Placed.start(a)
	a.Own().Traits |= sim.Catches
}

// aimUnaimedSenders makes a level's first receiver the target of the senders that are still as the palette made them,
// so that the pair does something at once.
func aimUnaimedSenders(level *Level, _ int, receiverID string) []Edit {
	if len(firstOfEachEntry[*Receiver](level)) > 0 {
		return nil
	}

	var edits []Edit
	for _, sender := range firstOfEachEntry[*Sender](level) {
		if sender.isUnaimed() {
			edits = append(edits, aimSender(sender.Entry, receiverID)...)
		}
	}
	return edits
}
