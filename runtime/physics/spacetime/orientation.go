package spacetime

// An Orientation says how a body's own axes are turned along one piece of its worldline, against those that a pure
// boost from the world's frame gives it. A nil one leaves them unturned.
type Orientation struct {
	fixed Axes
}

// IsTurned tells whether the body's own axes may differ from those of the pure boost.
func (s *State) IsTurned() bool { return s.Orientation != nil }

// Axes are the body's own, in the rest frame that a pure boost from the world's reaches.
func (s *State) Axes() Axes {
	if s.Orientation == nil {
		return Unturned
	}
	return s.Orientation.fixed
}
