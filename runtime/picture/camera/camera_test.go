package camera

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

var size = image.Pt(301, 200)

func playerSpec(w *world.World, t float64) Spec { return From(w, objects.PlayerRef, t, size) }

// forward is the way that a camera looks.
func forward(axes spacetime.Axes) spacetime.Vec3 { return axes.Z.Scale(-1) }

func TestEachSightHasItsViews(t *testing.T) {
	w := worldtest.Run(t, "player: {velocity: [0.6c, 0, 0]}\n")
	own, other := playerSpec(w, 0).Observer.U, spacetime.Moving(spacetime.Vec3{Y: 0.5})
	type view struct {
		width int
		frame spacetime.Vec4
		label string
	}

	for _, c := range []struct {
		look Look
		want []view
	}{
		{Look{}, []view{{width: 301}}},
		{Look{Off: scene.Doppler}, []view{{width: 301, label: "Switched off: doppler"}}},
		{Look{Sight: Measured}, []view{{301, own, "Measured in the observer's frame"}}},
		{Look{Sight: Both, FalseColour: true}, []view{
			{width: 150, label: "Seen  ·  False colour: Doppler factor D"},
			{151, own, "Measured in the observer's frame"},
		}},
		{Look{Sight: Frames, Frame: other, FrameName: "the lift's"}, []view{
			{150, spacetime.AtRest, "Measured in the world frame"},
			{151, other, "Measured in the lift's frame"},
		}},
	} {
		spec := playerSpec(w, 0)
		spec.Look = c.look
		var got []view
		for _, v := range spec.Views() {
			got = append(got, view{width: v.Width, frame: v.Measured, label: v.Label})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v gives %v, want %v", c.look, got, c.want)
		}
	}
}

func TestNearAHoleDelayStaysOnAndThereIsOneFrame(t *testing.T) {
	w := worldtest.Run(t, "player: {position: [0, 0, 9]}\n"+worldtest.Objects("id: hole, kind: black_hole, radius: 1"))
	spec := playerSpec(w, 0)

	spec.Off = scene.Delay | scene.Doppler
	if seen := spec.Views()[0]; seen.Off != scene.Doppler {
		t.Errorf("these are off: %v", seen.Off)
	}
	spec.Sight = Frames
	if views := spec.Views(); len(views) != 1 || views[0].Measured != spacetime.AtRest {
		t.Errorf("the views are %+v", views)
	}
}

// The ball is straight ahead now. Its light left it 10γ ago, from 10γβ to the left: at an angle whose sine is β.
func TestFacePointsWhereABodyIsSeenAndFollowWhereEachViewShowsIt(t *testing.T) {
	ballEntry := worldtest.Objects("id: ball, kind: mover, position: [0, 0, -10], velocity: [0.6c, 0, 0]")
	w := worldtest.Run(t, ballEntry)
	ball := w.Body(w.Ref("ball"))
	check := func(what string, spec Spec, seenX, measuredX float64) {
		t.Helper()
		spec.Sight = Both
		views := spec.Views()
		worldtest.Near(t, what+", seen", forward(views[0].Axes).X, seenX, 1e-12)
		worldtest.Near(t, what+", measured", forward(views[1].Axes).X, measuredX, 1e-12)
	}

	faced := playerSpec(w, 0)
	faced.Face(ball)
	check("faced", faced, -0.6, -0.6)

	followed := playerSpec(w, 0)
	followed.Follow = ball
	check("followed", followed, -0.6, 0)

	check("tracked", playerSpec(worldtest.Run(t, "player: {track: ball}\n"+ballEntry), 0), -0.6, -0.6)
}

func TestATelescopeFitsABodyIntoTheNarrowerSide(t *testing.T) {
	w := worldtest.Run(t, worldtest.Objects("id: ball, kind: mover, size: 2, position: [600, 0, -800]"))
	for _, size := range []image.Point{{300, 200}, {100, 200}} {
		spec := From(w, objects.PlayerRef, 0, size)
		spec.Telescope(w.Body(w.Ref("ball")))

		diameter := 2.0 / 1000 * spec.Views()[0].Optics().Focal
		if share := diameter / float64(min(size.X, size.Y)); !(share > 0.85 && share < 0.95) {
			t.Errorf("in %v the ball fills %.2f", size, share)
		}
		worldtest.Near(t, "the direction", forward(spec.Axes).X, 0.6, 1e-12)
	}
}

func TestAFreeCameraShowsItsAngleAcrossANarrowPicture(t *testing.T) {
	ahead := spacetime.Facing(spacetime.Vec3{Z: -1})
	spec := Free(worldtest.Run(t, ""), spacetime.Vec4{T: 3}, ahead, 90, image.Pt(100, 200))
	optics := spec.Views()[0].Optics()
	worldtest.Near(t, "the slope at the right edge", optics.Ray(100, 100).X, 1, 1e-12)
	if optics.Instant != spacetime.AtRest {
		t.Errorf("it shows the instant of %v", optics.Instant)
	}
}

// Eyes that are d apart along their motion, at one instant of their own, are γd apart in the world and γβd in its time.
func TestTheEyesAreSimultaneousForTheHead(t *testing.T) {
	spec := playerSpec(worldtest.Run(t, "player: {velocity: [0.6c, 0, 0], screen: stereo, eyes: 0.4}\n"), 0)
	views := spec.Views()
	apart := views[1].Observer.Event.Sub(views[0].Observer.Event)
	worldtest.Near(t, "in space", apart.S.X, 0.5, 1e-12)
	worldtest.Near(t, "in time", apart.T, 0.3, 1e-12)
	if scene.Size(views) != size {
		t.Errorf("together they are %v", scene.Size(views))
	}
}

// A cube's bottom face comes nearest to the zenith at its corners, 125.26° away.
func TestADomeHasTheBottomFaceOnlyIfItReachesThere(t *testing.T) {
	spec := playerSpec(worldtest.Run(t, ""), 0)
	for angle, want := range map[float64]int{180: 5, 249: 5, 251: 6} {
		spec.Screen = scene.Screen{Projection: scene.Dome, Angle: angle}
		if got := len(spec.Views()); got != want {
			t.Errorf("a dome of %v° has %d faces, want %d", angle, got, want)
		}
	}
}

func TestViewsMakeNoGarbage(t *testing.T) {
	w := worldtest.Run(t, worldtest.Objects("id: ball, kind: mover, position: [0, 0, -10]"))
	views := make([]scene.View, 0, scene.MaxViews)
	for projection := range scene.Projections {
		allocations := testing.AllocsPerRun(10, func() {
			spec := playerSpec(w, 0)
			spec.Sight, spec.Off = Both, scene.Delay|scene.Doppler
			spec.Screen.Projection = projection
			spec.Telescope(w.Body(w.Ref("ball")))
			views = spec.AppendViews(views[:0])
		})
		if allocations > 0 {
			t.Errorf("on a %s screen they make %v objects", objects.Screens[projection], allocations)
		}
	}
}

// The player passes the origin at 0.6c. Their instant at world time t meets a post at x at the time t + β(x - βt).
func TestSettleReachesWhereAMovingInstantDoes(t *testing.T) {
	const beta, post, now = 0.6, 500.0, 10.0
	w := worldtest.Start(t, worldtest.Plan(t, "duration: 2\nplayer: {velocity: [0.6c, 0, 0]}\n"+
		worldtest.Objects(fmt.Sprintf("id: post, kind: clock, position: [%v, 5, 0]", post))))
	spec := playerSpec(w, now)

	if err := Settle(t.Context(), w, spec.Views()); err != nil || w.Now != now {
		t.Errorf("for Seen it ran to %v; %v", w.Now, err)
	}

	spec.Sight = Both
	meetsPost := now + beta*(post-beta*now)
	views := spec.Views()
	if err := Settle(t.Context(), w, views); err != nil || w.Now < meetsPost || w.Now < Horizon(w, views) {
		t.Errorf("for Both it ran to %v; %v", w.Now, err)
	}
}

// A disc's size is in its hole's radii, so a level that is ten times as large in every way needs the same tilt.
func TestADomeTiltsAlikeForADiscOfAnySize(t *testing.T) {
	tilt := func(radius float64) float64 {
		const level = "player: {screen: dome, track: a, position: [0, 0, %v]}\n" +
			"objects: [{id: a, kind: black_hole, radius: %v, disc: {outer: 10}}]"
		spec := playerSpec(worldtest.Run(t, fmt.Sprintf(level, 40*radius, radius)), 0)
		return spec.Views()[0].Screen.Tilt
	}
	worldtest.Near(t, "the tilt", tilt(10), tilt(1), 1e-9)
}

func TestTheNeededBoxOfEachFaceHoldsAllThatADomeShows(t *testing.T) {
	for _, dome := range []string{"dome: 180", "dome: 100, tilt: 50", "dome: 230, tilt: 20"} {
		spec := playerSpec(worldtest.Run(t, "player: {screen: dome, "+dome+"}"), 0)
		spec.Size = image.Pt(200, 200)
		views := spec.Views()
		var boxes []scene.PixelBox
		needed := 0
		for _, view := range views {
			optics := view.Optics()
			box := optics.NeededBox()
			boxes = append(boxes, box)
			if !box.Empty() {
				needed += box.Area()
			}
		}
		if needed >= len(views)*views[0].Width*views[0].Height {
			t.Errorf("%s: no pixel is spared", dome)
		}

		for i := range spec.Size.X * spec.Size.Y {
			face, x, y, ok := scene.Locate(views, float64(i%spec.Size.X)+0.5, float64(i/spec.Size.X)+0.5)
			// It is blended from the four pixels whose centres lie round it.
			isHeld := boxes[face].Contains(int(x-0.5), int(y-0.5)) && boxes[face].Contains(int(x+0.5), int(y+0.5))
			if ok && !isHeld {
				t.Fatalf("%s: face %d is read at (%.1f, %.1f), outside %v", dome, face, x, y, boxes[face])
			}
		}
	}
}
