package lab

import (
	"fmt"
	"image"
	"math"
	"testing"

	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

func (l *testLab) firstView() scene.View { return l.Views(image.Pt(400, 400), l.Timeline.Seconds())[0] }

// The light that the player sees at 5 s left the rod at 2.5 s, from 25 m away, when its clock read 2 s.
func TestReadingsAreOfWhatIsSeenOrMeasured(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.selectObject("rod")
	l.Timeline.Seek(5)

	l.SetMode(SeenView)
	seen := l.Readings(l.firstView())
	wantReadings(t, seen, map[string]float64{"τ": 2, "angle": 0, "D": 0.5, "λ": 1000, "f": 10})
	wantEqual(t, "the line", seen.String(),
		"rod:  τ\u00a02\u00a0s,  angle\u00a00\u00a0°,  D\u00a00.5,  λ\u00a01000\u00a0nm,  f\u00a010\u00a0MHz")

	l.SetMode(MeasuredView)
	read, frame := l.firstViewReadings()
	wantReadings(t, read, map[string]float64{"τ": 4, "speed": 0.6, "length": 4})
	wantEqual(t, "the frame of a player at rest", frame, "the world")

	// The player's event has t' = 1.25(5 + 0.6) s in the rod's frame, whose clock reads t'.
	l.MeasureInSelection()
	read, frame = l.firstViewReadings()
	wantReadings(t, read, map[string]float64{"τ": 7, "speed": 0, "length": 5})
	wantEqual(t, "the frame", frame, "rod's")

	l.SetMode(TwoFrames)
	_, frame = l.firstViewReadings()
	wantEqual(t, "the left frame of two", frame, "the world")

	l.LookFromSelection()
	wantEqual(t, "nothing is read of the viewer", l.Readings(l.firstView()).Empty(), true)
}

// The lamp is 10 m ahead of the player and 30 m to their right. Turned to face it, they see its flash straight ahead.
func TestAPickedEventIsRingedWhereItsPlaceIsSeen(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.pickFirst("emit")
	l.SetMode(SeenView)
	ring := func() (at scene.Point, shows bool) {
		board := l.Boards([]scene.View{l.firstView()})[0]
		return board.PixelOf(board.Place(l.Dock.PickedEvents()[0]))
	}
	_, shows := ring()
	wantEqual(t, "a ring out of view shows", shows, false)

	l.View.Followed = "lamp"
	if at, _ := ring(); math.Hypot(at.X-200, at.Y-200) > 1e-6 {
		t.Errorf("the ring is at %v, and not in the middle", at)
	}
}

// At 0.8c, the instant through the player's event at 10 s meets the ship at 32.7 s: t - 10 = 0.08(12 + 8t + 10).
func TestAMovingFramesViewIsSimulatedPastTheEnd(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.Slide("beta", 0.8)
	l.SetMode(MeasuredView)
	l.finishWork()
	if reached := l.run.Seconds(l.run.Now); reached > 11 {
		t.Errorf("the player's own frame is at rest, but the run goes to %v s", reached)
	}

	l.Dock.ChooseFrame("ship")
	l.finishWork()
	const needed = 11.76 / 0.36
	if reached := l.run.Seconds(l.run.Now); reached < needed {
		t.Errorf("the run goes to %v s, and the view shows %v s", reached, needed)
	}
	wantEqual(t, "the timeline's end", l.Timeline.Duration(), 10)

	l.SetMode(SeenView)
	l.Slide("beta", 0.6)
	l.finishWork()
	if reached := l.run.Seconds(l.run.Now); reached > 11 {
		t.Errorf("no view shows the future any more, but an edit runs to %v s", reached)
	}
}

const flybyBookmarks = `bookmarks:
  - {title: First}
  - {title: Second, time: 4, view: both, from: eye, follow: rod, frame: ship, fov: 30, diagram: true, set: beta=0.8}
`

func TestBookmarksAreShownInTurnAndWrittenBack(t *testing.T) {
	l := authorsLab(t, flybyLevel+flybyBookmarks)
	for _, step := range []struct {
		direction int
		want      string
	}{
		{-1, "Bookmark 1 of 2: First"},
		{1, "Bookmark 2 of 2: Second"},
		{1, "Bookmark 1 of 2: First"},
		{-1, "Bookmark 1 of 2: First"},
		{1, "Bookmark 2 of 2: Second"},
	} {
		l.StepBookmark(step.direction)
		l.finishWork()
		wantEqual(t, "the status", l.said, step.want)
	}
	narrow := l.firstView()
	across := 360 / math.Pi * math.Atan(float64(narrow.Width)/2/narrow.Optics().Focal)
	acrossFourByThree := 360 / math.Pi * math.Atan(4.0/3*math.Tan(15*math.Pi/180))
	worldtest.Near(t, "the angle across a narrow view", across, acrossFourByThree, rounding)

	written := l.BookmarkYAML("Second", spacetime.Vec3{}, spacetime.Vec3{})
	got := worldtest.Plan(t, flybyLevel+"bookmarks: ["+written+"]").Level.Bookmarks[0]
	wantEqual(t, "the bookmark", fmt.Sprint(got), fmt.Sprint(l.doc.Level().Bookmarks[1]))
}

func TestAViewThatTheDockNarrowsShowsNoLessToTheSides(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.SetMode(SeenView)
	l.OpenTab(dock.EventsTab)
	halfHeight := math.Tan(l.Run().Level.Player.Fov * math.Pi / 360) // of the level's own view, at a depth of 1

	for size, wantHalfWidth := range map[image.Point]float64{
		image.Pt(900, 300): 3 * halfHeight,
		image.Pt(400, 300): 4.0 / 3 * halfHeight,
		image.Pt(400, 500): 4.0 / 3 * halfHeight,
	} {
		optics := l.Views(size, 0)[0].Optics()
		if got := float64(size.X) / 2 / optics.Focal; math.Abs(got-wantHalfWidth) > 1e-12 {
			t.Errorf("a view of %v reaches %g to each side, and not %g", size, got, wantHalfWidth)
		}
	}
}
