package sim

import "slowlight/runtime/physics/spacetime"

// A Wire carries a signal from each event of From to the centre of To.
type Wire struct {
	Self, From, To Ref
	Input          int
	Speed          float64 // over c
	Carrier        Ref     // in whose frame the speed is; Nobody for the world's
	Unseen         bool
}

// Connect lays a wire.
func (s *Sim) Connect(w Wire) {
	from := s.Body(w.From)
	from.wires = append(from.wires, func(s *Sim, e Event) { s.send(w, e.At) })
}

// Frame is the one in which a signal that leaves an event has the wire's speed.
func (w Wire) Frame(s *Sim, from Vec4) Vec4 {
	if w.Carrier != Nobody && w.Speed < 1 {
		return s.Body(w.Carrier).Path.Abreast(from).U
	}
	return spacetime.AtRest
}

func (s *Sim) send(w Wire, from Vec4) {
	frame, streak := w.Frame(s, from), len(s.Streaks)
	s.Streaks = append(s.Streaks, Streak{From: from, Ends: from.T, Source: w.Self, Unseen: w.Unseen || s.Hole != nil})
	aim := func(s *Sim, to *spacetime.Worldline) float64 {
		t := to.Meet(from, frame, w.Speed)
		if t > from.T && t < forever {
			s.Streaks[streak].Beta, s.Streaks[streak].Ends = to.At(t).Event.Sub(from).Beta(), t
		}
		return t
	}
	s.when(w.To, aim, func(s *Sim, at spacetime.State) {
		s.RecordAtCentre(Signal, w.To, w.Self, at)
		if listener, ok := s.Body(w.To).Role.(Listener); ok {
			listener.Signal(s, w.To, w.Input, at)
		}
	})
}
