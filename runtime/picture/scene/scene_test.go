package scene

import (
	"math"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/world/worldtest"
)

// In all these levels c is 10 m/s.

// pickedIDs lists what is under the middle of the picture.
func pickedIDs(s *Scene) (ids []string) {
	for _, pick := range s.Pick(side/2, side/2) {
		ids = append(ids, s.World.Body(pick.Body).ID)
	}
	return ids
}

func TestPickListsWhatARayMeetsNearestFirst(t *testing.T) {
	s := sceneAhead(t, worldtest.Objects(
		"id: far, kind: prop, shape: box, size: 2, position: [0, 0, -30]",
		"id: beside, kind: prop, shape: box, size: 2, position: [5, 0, -20]",
		"id: coming, kind: mover, shape: box, size: 2, position: [0, 0, -8], velocity: [0, 0, 0.6c]",
		"id: spinning, kind: mover, shape: sphere, size: 2, position: [0, 0, -6], spin: [0, 90, 0]",
	), 0)
	want := []string{"spinning", "coming", "far"}
	if got := pickedIDs(s); !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}

	// The front of the box that comes is 0.8 ahead of its centre, and its light left it when -7.2 + 0.6t = t.
	picks := s.Pick(side/2, side/2)
	worldtest.Near(t, "depth of the ball", picks[0].Depth, 5, 1e-9)
	worldtest.Near(t, "depth of the box", picks[1].Depth, 18, 1e-12)
	worldtest.Near(t, "time of the box", picks[1].Event.T, -18, 1e-12)
	worldtest.Near(t, "D of the box", picks[1].Doppler, 2, 1e-12)
	worldtest.Near(t, "D of the far box", picks[2].Doppler, 1, 1e-12)
}

// The door's centre is 20 m away and opens at 1 s. Its middle is seen to open 2 s later.
func TestADoorIsPickedUntilItIsSeenToOpen(t *testing.T) {
	level := "duration: 5\n" + worldtest.Objects(
		"id: door, kind: door, size: [4, 4, 0.2], position: [0, 0, -20]",
		"id: alarm, kind: clock, position: [0, 10, -20], at: [0]",
		"id: wire, kind: wire, from: alarm, to: door, hidden: true",
	)
	if got := pickedIDs(sceneAhead(t, level, 2.95)); !slices.Equal(got, []string{"door"}) {
		t.Errorf("before the news, got %v", got)
	}
	if got := pickedIDs(sceneAhead(t, level, 3.05)); got != nil {
		t.Errorf("after the news, got %v", got)
	}
}

// A ball at rest, 20 m away and of radius 2, is seen as it was from 22 to 18 m of time ago.
func TestATimeWindowHoldsTheLightOfBothSides(t *testing.T) {
	s := sceneAhead(t, worldtest.Objects("id: a, kind: prop, shape: sphere, size: 4, position: [0, 0, -20]"), 0)
	window, ok := s.TimeWindow(s.World.Body(s.World.Ref("a")))
	worldtest.Near(t, "centre", window.Centre, -20, 1e-12)
	if !ok || window.From > -22 || window.From < -23 || window.To < -18 || window.To > -17 {
		t.Errorf("got %+v", window)
	}
}

// The ball lives from 1 s to 2 s, about 20 m away, and so is seen from 3 s to 4 s.
func TestContentsHoldOnlyWhatMayStillBeSeen(t *testing.T) {
	w := worldtest.Run(t, worldtest.Objects(
		"id: gun, kind: sender, position: [0, 0, -20], direction: [1, 0, 0], speed: 1, at: [1], lifetime: 1",
	))
	ball := sim.Ref(len(w.Bodies) - 1)
	var s Scene
	for _, step := range []struct {
		seconds      float64
		listed, seen bool
	}{{2.5, true, false}, {3.5, true, true}, {6, false, false}, {3.5, true, true}} {
		s.Set(w, viewAhead(w, step.seconds))
		_, seen := s.TimeWindow(w.Body(ball))
		if listed := slices.Contains(s.Changing, ball); listed != step.listed || seen != step.seen {
			t.Errorf("at %v s it is listed: %v, and seen: %v", step.seconds, listed, seen)
		}
	}
}

// A pulse leaves (0, 0, -30) at time 0 along x. Its light from x = 16, which is 34 away, arrives at 50 m, or 5 s.
func TestASparkIsWhereItsLightLeft(t *testing.T) {
	s := sceneAhead(t, worldtest.Objects(
		"id: laser, kind: emitter, position: [0, 0, -30], direction: [1, 0, 0], at: [0]",
	), 5)
	if len(s.Marks) != 1 {
		t.Fatalf("got %d marks", len(s.Marks))
	}
	worldtest.Near(t, "x", s.Marks[0].Path.At(0).Event.S.X, 16, 1e-12)
}

// A clock 10 m away, seen at 2.11 s, reads 1.11: ten ticks, a hand, three strokes and a point.
func TestADialShowsTheReadingThatItsLightCarries(t *testing.T) {
	s := sceneAhead(t, worldtest.Objects("id: a, kind: clock, size: 4, position: [0, 0, -10]"), 2.11)
	if len(s.Marks) != 1 || len(s.Marks[0].Form.Solids) != 15 {
		t.Fatalf("got %d marks: %+v", len(s.Marks), s.Marks)
	}
	hand := s.Marks[0].Form.Solids[10].Centre
	worldtest.Near(t, "turns", math.Atan2(hand.X, hand.Y)/(2*math.Pi), 0.111, 1e-9)
}

func TestReadingsOnADial(t *testing.T) {
	for _, tc := range []struct {
		seconds, duration float64
		want              string
	}{{12.5, 20, "12.50"}, {-0.001, 20, "0.00"}, {-3, 20, "-3.00"}, {2.2e-6, 5e-5, "2.20E-6"}, {12345, 20, "1.23E4"}} {
		if got := string(appendReading(nil, tc.seconds, DialPeriod(tc.duration))); got != tc.want {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}

func TestExposureFollowsTheLightButNotFully(t *testing.T) {
	s := sceneAhead(t, "", 0)
	paint := spectrum.NewPaint(grey(0.5), 0, 0)
	exposureAt := func(brightening float64) float64 {
		var m Meter
		m.Count(&paint, 1, paint.PaintColour().Scale(brightening), 1000)
		s.Metered(m, nil)
		return Exposure(s)
	}
	worldtest.Near(t, "at rest", exposureAt(1), 1, 1e-12)
	if shown := 100 * exposureAt(100); !(shown > 1.1 && shown < 2) {
		t.Errorf("a hundred times the light is shown as %v times", shown)
	}
}

// Straight ahead at 0.6c, D is 2: a star's solid angle is a quarter.
func TestAStarShrinksByTheSquareOfItsDopplerFactor(t *testing.T) {
	star := surface.Star{Towards: Vec3{Z: -1}, SolidAngle: 1e-6}
	s := Scene{Optics: opticsMoving(Vec3{Z: -0.6}), Sky: &surface.Sky{Stars: []surface.Star{star}}}
	visits := 0
	s.Stars(func(_ *surface.Star, x, _, doppler, share float64) {
		visits++
		worldtest.Near(t, "x", x, side/2, 1e-12)
		worldtest.Near(t, "D", doppler, 2, 1e-12)
		worldtest.Near(t, "share", share, star.SolidAngle*s.Focal*s.Focal/4, 1e-12)
	})
	if visits != 1 {
		t.Errorf("it was visited %d times", visits)
	}
	for _, offset := range []float64{0, 0.2, 0.5} {
		worldtest.Near(t, "weights", StarWeight(offset-1)+StarWeight(offset)+StarWeight(offset+1), 1, 1e-15)
	}
}
