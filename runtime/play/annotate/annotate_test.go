package annotate

import (
	"image"
	"math"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

func TestNamesLeaveOutTheProgramsNumbers(t *testing.T) {
	for _, tc := range []struct {
		id     string
		sender sim.Ref
		want   string
	}{
		{"pillar.3.12", sim.Nobody, "pillar"},
		{"gate 2", sim.Nobody, "gate 2"},
		{"7", sim.Nobody, "7"},
		{".5", sim.Nobody, ".5"},
		{"gun.1/27", 1, "from gun"},
	} {
		if got := Name(new(overlay.Words), &sim.Body{ID: tc.id, Sender: tc.sender}); got != tc.want {
			t.Errorf("%q is called %q", tc.id, got)
		}
	}
}

// The picture is square, with a field of view of 90°.
const side = 400

// tipOfMark is where the first mark of a level points at time 0.
func tipOfMark(t *testing.T, player string, entries ...string) (x, y float64, marked bool) {
	w := worldtest.Run(t, "player: {fov: 90, "+player+"}\n"+worldtest.Objects(entries...))
	spec := camera.From(w, objects.PlayerRef, 0, image.Pt(side, side))
	var s scene.Scene
	s.Set(w, spec.Views()[0])

	var list overlay.List
	list.Reset()
	Markers(&list, &s, 10)
	if len(list.Vertices) == 0 {
		return 0, 0, false
	}
	return float64(list.Vertices[0].X), float64(list.Vertices[0].Y), true
}

// At 0.8c, what is abeam is seen at cos θ = 0.8, and so at a slope of 3/4.
func TestAMarkFollowsAberration(t *testing.T) {
	x, _, _ := tipOfMark(t, "velocity: [0, 0, -0.8c]", "id: a, kind: prop, position: [20, 0, 0], marker: Bin")
	worldtest.Near(t, "x", x, side/2*1.75, 1e-6)
}

func TestAnArrowPointsToTheLastOrbBehindThePlayer(t *testing.T) {
	x, y, marked := tipOfMark(t, "", "id: a, kind: orb, position: [-1, 0, 30]")
	if !marked || x > side/10 || math.Abs(y-side/2) > 1 {
		t.Errorf("it points at (%v, %v)", x, y)
	}
}

func TestWhatIsOpenOrInHandHasNoMark(t *testing.T) {
	_, _, marked := tipOfMark(t, "",
		"id: a, kind: door, open: true, position: [0, 0, -9], marker: Door",
		"id: b, kind: mover, carry: true, on: player, position: [0, -0.5, 0], marker: Parcel",
		"id: c, kind: prop, position: [0, 0, -5]")
	if marked {
		t.Error("something is marked")
	}
}

// Light from 20 m away is 2 s old, so at 3 s the fuse is seen to have burnt for 1 s.
func TestAFusesMarkCountsDownAsItIsSeen(t *testing.T) {
	w := worldtest.Run(t, "c: 10\nplayer: {position: [0, 0, 0]}\n"+
		worldtest.Objects("id: a, kind: fuse, position: [0, 0, -20], lit: true, delay: 5, marker: Fuse"))
	spec := camera.From(w, objects.PlayerRef, w.Metres(3), image.Pt(side, side))
	var s scene.Scene
	s.Set(w, spec.Views()[0])

	event, _ := seenThere(&s, w.Ref("a"))
	if words := markerWords(new(overlay.List), &s, w.Ref("a"), event); words != "Fuse 4.00 s" {
		t.Errorf("it says %q", words)
	}
}

// The speck is 10 m off at a c of 10 m/s, so the light of its end at 1 s arrives at 2 s.
func TestATinyBodyIsRingedUntilItIsSeenToEnd(t *testing.T) {
	w := worldtest.Run(t, "c: 10\nduration: 3\nplayer: {track: speck}\n"+worldtest.Objects(
		"id: speck, kind: mover, size: 0.001, position: [0, 0, -10], mass: 1e-30, "+
			"decay: {after: 1, into: [{mass: 0}, {mass: 0}]}"))
	for seconds, want := range map[float64]bool{1.9: true, 2.1: false} {
		spec := camera.From(w, objects.PlayerRef, w.Metres(seconds), image.Pt(side, side))
		var s scene.Scene
		s.Set(w, spec.Views()[0])
		var list overlay.List
		list.Reset()
		TinyBodies(&list, &s, 10)
		if isRinged := len(list.Vertices) > 0; isRinged != want {
			t.Errorf("at %v s, ringed is %v", seconds, isRinged)
		}
	}
}
