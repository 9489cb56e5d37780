package sim

import "testing"

// The edge of the door gets to each block at t = 29, and news of a push gets to the block's near face after 1 m.
func TestAShutterClosesOnEachBodyAsItIsWhenTheEdgeGetsThere(t *testing.T) {
	s := startSim(Obstacle)
	door := s.Add(newBody("box", xyz(100, 2, 2), resting(0, 0, 0), Obstacle|Shutter))
	left := s.Add(cube(resting(-30, 0, 0), Obstacle))
	right := s.Add(cube(resting(30, 0, 0), Obstacle|Free))
	leaving := s.Add(cube(resting(20, 0, 0), Obstacle|Free))
	coming := s.Add(cube(resting(40, 10, 0), Obstacle|Free))
	pushAt(s, right, 28.5, xyz(0, 0.9, 0))
	pushAt(s, leaving, 5, xyz(0, 0.5, 0))
	pushAt(s, coming, 19, xyz(0, -0.5, 0))

	closedOn := map[Ref]Vec4{}
	s.StartClosing(door, s.Body(door).Path.At(0), func(where Vec4, on Ref) { closedOn[on] = where })
	run(t, s, 200)

	const precision = 1e-8 // that of the search, over a door of this size
	nearEvent(t, "the left block", closedOn[left], eventAt(29, -29, 0, 0), precision)
	nearEvent(t, "the right block", closedOn[right], eventAt(29, 29, 0, 0), precision)
	nearEvent(t, "the block that comes", closedOn[coming], eventAt(39, 39, 0, 0), precision)
	if where, closed := closedOn[leaving]; closed {
		t.Errorf("it closes at %v on a block that has left", where)
	}
}
