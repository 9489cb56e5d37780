package sim

import (
	"testing"

	"slowlight/runtime/physics/surface"
)

func TestAChangeOfStatusSpreadsAtTheSpeedOfLight(t *testing.T) {
	s := startSim(0)
	r := s.Add(cube(resting(0, 0, 0), Shutter))
	s.SetStatus(r, 0, eventAt(1, 0, 0, 0)) // no change
	s.SetStatus(r, 1, eventAt(2, 0, 0, 0))
	s.SetStatus(r, 0, eventAt(9, 0, 0, 0))

	door := s.Body(r)
	if len(door.Changes) != 2 || door.StatusNow() != 0 {
		t.Fatalf("the changes are %v", door.Changes)
	}
	for _, tc := range []struct {
		t              float64
		atCentre       int
		openFiveMetres bool
	}{{1.9, 0, false}, {2, 1, false}, {6.9, 1, false}, {7, 1, true}, {13.9, 0, true}, {14, 0, false}} {
		if door.StatusAt(tc.t) != tc.atCentre || door.OpenAt(eventAt(tc.t, 3, 4, 0)) != tc.openFiveMetres {
			t.Errorf("wrong at %+v", tc)
		}
	}
}

func TestAMaterialFollowsTheStatus(t *testing.T) {
	lamp := cube(resting(0, 0, 0), 0)
	on := new(surface.Material)
	lamp.StatusMaterials = []*surface.Material{on}
	if lamp.MaterialAt(0) != lamp.Material || lamp.MaterialAt(1) != on || lamp.MaterialAt(2) != lamp.Material {
		t.Error("a lamp has the wrong materials")
	}

	door := cube(resting(0, 0, 0), Shutter)
	if door.MaterialAt(0) != door.Material || door.MaterialAt(1) != nil {
		t.Error("a door has the wrong materials")
	}
}

func TestHidingABodyHidesWhatItSendsInTheCopyAlone(t *testing.T) {
	s := startSim(0)
	sender := s.Add(cube(resting(0, 0, 0), 0))
	other := s.Add(cube(resting(5, 0, 0), 0))
	sentBody := cube(resting(9, 0, 0), 0)
	sentBody.Sender = sender
	sent := s.Add(sentBody)

	copied := s.WithHidden(func(r Ref) bool { return r == sender })
	if !copied.Body(sender).Is(Hidden) || !copied.Body(sent).Is(Hidden) || copied.Body(other).Is(Hidden) {
		t.Error("the copy hides the wrong bodies")
	}
	if s.Body(sender).Is(Hidden) {
		t.Error("the original has changed")
	}
}
