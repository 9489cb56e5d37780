package lab

import (
	"slowlight/objects"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/physics/sim"
)

// This file lets a body be chosen by its name, where it cannot be clicked in a picture.

// BodyChoices offers the bodies that can be read, by their ids: the player, and then all that are drawn, those that are
// sent during the run included, and then the pulses with energy. It always has the ReadID. If it leaves any out, its
// last item says how many.
func (l *Lab) BodyChoices() []caption.Choice {
	// A longer list would be no help in finding anything.
	const most = 500

	if l.run == nil {
		return nil
	}
	var choices []caption.Choice
	pointed, leftOut := l.PointedBody(), 0
	for ref := range sim.Ref(len(l.run.Bodies)) {
		body := l.run.Body(ref)
		isLink := body.Sender == sim.Nobody && objects.IsLink(l.run.Object(ref))
		isReadable := ref == objects.PlayerRef || (!isLink && !body.Is(sim.Hidden) && !l.run.IsSpark(body))
		switch {
		case ref == pointed || (isReadable && len(choices) < most):
			choices = append(choices, caption.Choice{ID: body.ID, Label: l.run.ListedName(body.ID)})
		case isReadable:
			leftOut++
		}
	}

	pointedPulse := l.PointedPulse()
	for i := 0; i < len(l.run.Particles.All) && l.run.Hole == nil; i++ {
		switch pulse := &l.run.Particles.All[i]; {
		case !pulse.IsLight():
		case pulse == pointedPulse || len(choices) < most:
			choices = append(choices, caption.Choice{ID: pulse.ID, Label: l.run.ListedName(pulse.ID)})
		default:
			leftOut++
		}
	}
	return caption.WithMore(choices, leftOut)
}

// ChooseBody selects the body or the pulse with an id or, if there is none, nothing. With an instrument in hand, it
// pins that to the body's centre instead.
func (l *Lab) ChooseBody(id string) {
	if id == caption.MoreID {
		defer l.Front.Say("Click any object in the view to read it.")
	}
	body := sim.Nobody
	if l.run != nil && id != "" {
		if pulse := l.run.Particles.Find(id); pulse != nil && pulse.IsLight() {
			l.pointAtPulse(pulse)
			return
		}
		if found, err := l.run.Find(id); err == nil {
			body = found
		}
	}
	if body != sim.Nobody && l.Bench.InHand() != bench.NoInstrument {
		l.Bench.PinCentre(body)
		body = sim.Nobody // so that the same one can be chosen again
	}
	l.PointAt(body)
}

// PointAt selects the entry that made a body of the Run, or with sim.Nobody nothing.
func (l *Lab) PointAt(body sim.Ref) {
	l.View.PointedAt, l.View.pointedPulse = body, ""
	if body == sim.Nobody {
		l.doc.Select()
	} else {
		l.doc.Select(l.run.EntryOf(body))
	}
}

// PointedBody is that body of the first selected entry which was pointed at last, or else its first. The two differ for
// one of a repeat, and for a body that was sent. With no selection it is sim.Nobody.
func (l *Lab) PointedBody() sim.Ref {
	first, pointed := l.SelectedBody(), l.View.PointedAt
	if first == sim.Nobody {
		return sim.Nobody
	}
	exists := pointed >= 0 && int(pointed) < len(l.run.Bodies)
	if exists && l.run.EntryOf(pointed) == l.run.EntryOf(first) {
		return pointed
	}
	return first
}

// PointedID is the PointedBody's id, or "".
func (l *Lab) PointedID() string {
	if body := l.PointedBody(); body != sim.Nobody {
		return l.run.Body(body).ID
	}
	return ""
}

// CanPickPointed tells whether there is a PointedBody that exists at the timeline's time, in the dock's run.
func (l *Lab) CanPickPointed() bool {
	body := l.PointedBody()
	if body == sim.Nobody || !l.Dock.Ready() || l.Dock.Run() != l.run {
		return false
	}
	return l.run.Body(body).Exists(l.run.Metres(l.Timeline.Seconds()))
}

// PickPointed picks the point of the PointedBody's worldline at the timeline's time, as a click on the diagram would.
func (l *Lab) PickPointed() {
	if l.CanPickPointed() {
		l.Dock.PickPoint(l.PointedBody())
	}
}
