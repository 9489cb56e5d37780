package lab

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// In these levels c is 10 m/s, and the player looks at the origin from 20 m away.
const benchHeading = `duration: 4
params:
  beta: {default: 0.6, min: 0, max: 0.9, open: true}
player: {position: [0, 0, 20], fov: 60}
`

// The pole's middle passes the origin at 0 s.
var poleLevel = benchHeading + worldtest.Objects(
	`id: pole, kind: mover, shape: cylinder, size: [0.3, 10, 0.3], rotation: [0, 0, 90], `+
		`velocity: ["= beta * c", 0, 0]`,
	"id: barn, kind: prop, size: [8, 6, 0.2], position: [0, 0, -2.1]")

// The mirrors are 5 m apart. By their clock the pulse is at the top at 0.4 s, the bottom at 0.9 s and the top at 1.4 s.
// At 0.6c that is at x = -6 m + 6 m/s × t, for t = 0.5 s, 1.125 s and 1.75 s.
var lightClockLevel = benchHeading + "trails: [lamp]\n" + worldtest.Objects(
	`id: cart, kind: mover, size: 0.1, position: [-6, -4, 0], velocity: ["= beta * c", 0, 0]`,
	"id: bottom, kind: mirror, on: cart, position: [0, 1.5, 0], rotation: [-90, 0, 0]",
	"id: top, kind: mirror, on: cart, position: [0, 6.5, 0], rotation: [-90, 0, 0]",
	"id: lamp, kind: emitter, on: cart, position: [0, 2.5, 0], size: 0.1, direction: [0, 1, 0], at: [0]")

var benchSize = image.Pt(800, 600)

// clickAt clicks three pixels off the place where a pinhole at the player's eye would show a point.
func (l *testLab) clickAt(x, y, z float64) {
	views := l.Views(benchSize, l.Timeline.Seconds())
	pixelsPerMetre := 300 / math.Tan(math.Pi/6) / (20 - z)
	at := scene.Point{X: 400 + x*pixelsPerMetre + 3, Y: 300 - y*pixelsPerMetre + 1}
	l.Bench.Click(bench.Pointer{World: l.run.World, Views: views, At: at, Unit: 1})
}

// wantMeasured checks all that the instrument reads, by each reading's symbol and frame.
func (l *testLab) wantMeasured(want map[string]float64) {
	l.t.Helper()
	l.finishWork()
	got := l.Bench.Measurements()
	if len(got) != len(want) {
		l.t.Errorf("on %q it reads %v, want %v", l.Bench.PinnedTo(), got, want)
	}
	for _, m := range got {
		value, isWanted := want[m.Symbol+" "+m.By]
		if !isWanted {
			l.t.Errorf("it reads %v, want %v", m, want)
		}
		worldtest.Near(l.t, m.String(), m.Value, value, 1e-7)
	}
}

func TestARulerSnapsToAPolesEndsAndStaysOnThem(t *testing.T) {
	l := authorsLab(t, poleLevel)
	l.SetMode(MeasuredView)
	l.Bench.Toggle(bench.Ruler)
	l.clickAt(-4, 0, 0)
	l.clickAt(4, 0, 0) // just past the end
	l.wantMeasured(map[string]float64{"length in the world frame": 8})

	l.Timeline.Seek(1)
	l.Slide("beta", 0.8)
	l.SetMode(TwoFrames)
	l.Dock.ChooseFrame("pole")
	l.wantMeasured(map[string]float64{"length in the world frame": 6, "length in pole's frame": 10})

	// The light that arrives at world time T left an end, which is at x₀ + βt, when T - t = √((x₀ + βt)² + 20²).
	seenAt := func(x0 float64) float64 {
		const beta, now = 0.8, 10
		a, halfB, c := 1-beta*beta, -(now + beta*x0), now*now-x0*x0-400
		return x0 + beta*(-halfB-math.Sqrt(halfB*halfB-a*c))/a
	}
	l.SetMode(SeenView)
	l.wantMeasured(map[string]float64{"apparent length as seen by player": seenAt(3) - seenAt(-3)})
}

func TestABookmarkDropsHalfAMeasurementAndKeepsAWholeOne(t *testing.T) {
	l := authorsLab(t, poleLevel+"bookmarks: [{title: Again, view: measured}]\n")
	l.SetMode(MeasuredView)
	l.Bench.Toggle(bench.Ruler)
	l.clickAt(-4, 3, -2)
	l.GoToBookmark(0)
	l.clickAt(-4, 0, 0)
	l.clickAt(4, 0, 0)
	l.GoToBookmark(0)
	l.wantMeasured(map[string]float64{"length in the world frame": 8})
}

// The rod is half a pixel thick, and the clicks are on the wall behind it.
func TestARulerFindsTheEndsOfARodThatIsTooThinToHit(t *testing.T) {
	l := authorsLab(t, strings.Replace(poleLevel, "[0.3, 10, 0.3]", "[0.02, 5, 0.02]", 1))
	l.SetMode(MeasuredView)
	l.Bench.Toggle(bench.Ruler)
	l.clickAt(-2.2, 0.2, 0)
	l.clickAt(2.1, -0.1, 0)
	l.wantMeasured(map[string]float64{"length in the world frame": 4})
}

func TestARulerOnAWallsCornersIsContractedInThePolesFrame(t *testing.T) {
	l := authorsLab(t, poleLevel)
	l.Bench.Toggle(bench.Ruler)
	l.SetMode(SeenView)
	l.clickAt(-4, 3, -2)
	l.clickAt(4, 3, -2)
	l.wantMeasured(map[string]float64{"length in the world frame": 8})

	l.SetMode(MeasuredView)
	l.Dock.ChooseFrame("pole")
	l.wantMeasured(map[string]float64{"length in pole's frame": 6.4})
}

func TestTheLightClocksZigzagIsMeasuredInEachFrame(t *testing.T) {
	l := authorsLab(t, lightClockLevel)
	l.SetMode(MeasuredView)
	l.Timeline.Seek(2.2)
	corners := []spacetime.Vec3{{X: -3, Y: 2.5}, {X: 0.75, Y: -2.5}, {X: 4.5, Y: 2.5}}

	for _, c := range []struct {
		instrument      bench.Instrument
		corners         []spacetime.Vec3
		inWorld, inCart map[string]float64
	}{
		{
			instrument: bench.Ruler, corners: corners[:2],
			inWorld: map[string]float64{"distance in the world frame": 6.25},
			inCart:  map[string]float64{"distance in cart's frame": 5},
		},
		{
			instrument: bench.Protractor, corners: corners,
			inWorld: map[string]float64{"angle in the world frame": 2 * math.Asin(0.6) * 180 / math.Pi},
			inCart:  map[string]float64{"angle in cart's frame": 0},
		},
		{
			instrument: bench.Stopwatch, corners: []spacetime.Vec3{corners[2], corners[0]},
			inWorld: map[string]float64{"Δt in the world frame": 1.25, "Δτ by top's own clock": 1},
			inCart:  map[string]float64{"Δt in cart's frame": 1, "Δτ by top's own clock": 1},
		},
		{
			instrument: bench.Stopwatch, corners: []spacetime.Vec3{corners[0], corners[2]},
			inWorld: map[string]float64{"Δt in the world frame": 1.25, "Δτ by top's own clock": 1},
			inCart:  map[string]float64{"Δt in cart's frame": 1, "Δτ by top's own clock": 1},
		},
	} {
		l.Dock.ChooseFrame("")
		l.Bench.PutAway()
		l.Bench.Toggle(c.instrument)
		for _, corner := range c.corners {
			l.clickAt(corner.X, corner.Y, 0)
		}
		l.wantMeasured(c.inWorld)
		l.Dock.ChooseFrame("cart")
		l.wantMeasured(c.inCart)
	}

	l.Dock.ChooseFrame("")
	l.Slide("beta", 0.8)
	l.wantMeasured(map[string]float64{"Δt in the world frame": 1 / 0.6, "Δτ by top's own clock": 1})
}

// The rod recedes at 0.6c, so D = 1/2: in 4 s of the player's it is seen to age by 2 s, or 2.5 s of world time.
func TestAStopwatchRunsOnAnObjectUntilItIsStopped(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, flybyLevel))
	l.SetMode(SeenView)
	l.Bench.Toggle(bench.Stopwatch)
	l.Timeline.Seek(2)
	l.ChooseBody("rod")
	l.Timeline.Seek(6)
	want := map[string]float64{
		"Δt in the world frame": 2.5, "Δτ by rod's own clock": 2, "apparent time as seen by player": 4,
	}
	l.wantMeasured(want)

	l.clickAt(0, 0, 0)
	l.Timeline.Seek(9)
	l.wantMeasured(want)

	l.AddNote()
	var notes []string
	for _, note := range l.Lesson.Session.Notes {
		notes = append(notes, fmt.Sprint(note.What, " ", note.Value, " ", note.Frame))
	}
	wantEqual(t, "the notebook", strings.Join(notes, "; "),
		"rod: Δt 2.5 the world; rod: Δτ 2 rod's own clock; rod: apparent time 4 seen by player")
}

// The flash is at the origin at 0 s. The player's event at 1 s has t′ = 1.25 s in the lamp's frame.
func TestAFrontIsCtFromItsFlashInEveryFrame(t *testing.T) {
	l := authorsLab(t, benchHeading+
		worldtest.Objects("id: lamp, kind: emitter, size: 0.1, at: [0], velocity: [6, 0, 0]"))
	l.SetMode(MeasuredView)
	l.Timeline.Seek(1)
	l.Toggle(Fronts)
	l.Bench.Toggle(bench.Ruler)
	l.clickAt(0, 0, 0)
	l.clickAt(-6, 8, 0)
	l.wantMeasured(map[string]float64{"distance in the world frame": 10})

	l.Dock.ChooseFrame("lamp")
	l.wantMeasured(map[string]float64{"distance in lamp's frame": 12.5})
	wantEqual(t, "sparks are left out", l.firstView().NoFlashSparks, true)
}

func TestALayerShowsWhatTheLevelAsksOrElseEverything(t *testing.T) {
	l := authorsLab(t, lightClockLevel+"bookmarks: [{view: measured, time: 2, marks: [{of: top, label: up}]}]\n")
	counts := func() string {
		board := l.NominalBoards()[0].Board
		return fmt.Sprint(len(l.Slate().Trails(board)), " trails, ", len(l.Slate().Marks(board)), " marks")
	}
	l.Timeline.Seek(2)
	wantEqual(t, "the level's", counts(), "4 trails, 0 marks")
	l.Toggle(Trails)
	l.Toggle(Marks)
	wantEqual(t, "the user's", counts(), "0 trails, 4 marks")
	l.GoToBookmark(0)
	wantEqual(t, "the bookmark's", counts(), "4 trails, 2 marks")
}

func TestAFieldIsDrawnInOneWayAtATime(t *testing.T) {
	const (
		charge = "id: q, kind: mover, charge: 1 nC"
		magnet = "id: magnet, kind: field, magnetic: [0, 1, 0]"
	)
	l := authorsLab(t, worldtest.Objects(charge)+"bookmarks: [{fields: electric}, {fields: lines}]\n")
	switches := func() string { return fmt.Sprint(l.Shows(Fields), l.Shows(FieldLines), " ", l.shownChalk().Fields) }
	wantEqual(t, "at first", switches(), "false false none")
	l.Toggle(Fields)
	wantEqual(t, "with arrows", switches(), "true false both")
	l.Toggle(FieldLines)
	wantEqual(t, "with lines", switches(), "false true lines")
	saved := l.BookmarkYAML("", spacetime.Vec3{}, spacetime.Vec3{})
	wantEqual(t, "a new bookmark keeps them", strings.Contains(saved, "fields: lines"), true)
	l.GoToBookmark(0)
	wantEqual(t, "at the first bookmark", switches(), "true false electric")
	l.GoToBookmark(1)
	l.Toggle(FieldLines)
	wantEqual(t, "with the second's lines put away", switches(), "false false none")

	l = authorsLab(t, "fields: lines\n"+worldtest.Objects(magnet))
	wantEqual(t, "a box has no lines", l.Offers(FieldLines), false)
	wantEqual(t, "so arrows stand in", switches(), "true false both")
	wantEqual(t, "a level with no field has a switch", authorsLab(t, lightClockLevel).Offers(Fields), false)
}

func TestTheSubjectStaysInEveryViewUntilTheUserLooksAway(t *testing.T) {
	l := authorsLab(t, poleLevel+"subject: [pole, barn]\nstart: -4\n")
	showsEnds := func(size image.Point) bool {
		for _, board := range l.Boards(l.Views(size, l.Timeline.Seconds())) {
			for _, end := range []float64{-5, 5} {
				event, _ := board.DrawnPoint(l.run.Body(l.run.Ref("pole")), spacetime.Vec3{X: end})
				if _, shows := board.PixelOf(board.Camera(event)); !shows {
					return false
				}
			}
		}
		return true
	}

	l.SetMode(MeasuredView)
	untouched := l.Views(benchSize, 0)[0]
	wantEqual(t, "the field of view while all fits", untouched.Fov, 60)
	wantEqual(t, "the axes then", untouched.Axes, spacetime.Unturned)

	l.Dock.ChooseFrame("pole")
	for _, mode := range Modes[1:] {
		l.SetMode(mode)
		for _, seconds := range []float64{-4, -1, 2, 4} {
			l.Timeline.Seek(seconds)
			for _, size := range []image.Point{{X: 900, Y: 500}, {X: 400, Y: 500}} {
				wantEqual(t, fmt.Sprint(mode.Label(), " at ", seconds, " s in ", size), showsEnds(size), true)
			}
		}
	}
	l.LookRound(120, 0)
	wantEqual(t, "after looking round", showsEnds(benchSize), false)
}

func TestNearAHoleThereIsNoRuler(t *testing.T) {
	l := authorsLab(t, benchHeading+worldtest.Objects("id: hole, kind: black_hole, radius: 1"))
	l.Bench.Toggle(bench.Ruler)
	if l.Bench.InHand() != bench.NoInstrument || l.reported == nil {
		t.Errorf("the ruler is in hand, or nothing says why not")
	}
}

// Both clicks just miss the plate.
func TestARulerSnapsToTheEdgesOfAPlateWithOneNumberForItsSize(t *testing.T) {
	l := authorsLab(t, benchHeading+worldtest.Objects("id: sheet, kind: prop, shape: plate, size: 6"))
	l.SetMode(MeasuredView)
	l.Bench.Toggle(bench.Ruler)
	l.clickAt(-3.2, 0, 0)
	l.clickAt(3, 0, 0)
	l.wantMeasured(map[string]float64{"length in the world frame": 6})
}

func TestAMarkedEventIsCalledByItsLabel(t *testing.T) {
	l := authorsLab(t, benchHeading+"marks: [{of: bell, event: fire, label: noon}]\n"+
		worldtest.Objects("id: bell, kind: clock, at: [1]"))
	l.SetMode(MeasuredView)
	l.Timeline.Seek(2)
	l.Bench.Toggle(bench.Stopwatch)
	l.clickAt(0, 0, 0)
	wantEqual(t, "the event", l.Bench.PinnedTo(), "noon")
}

func TestACrowdedTimelineKeepsToTheMarkedEvents(t *testing.T) {
	l := authorsLab(t, benchHeading+"bookmarks: [{title: Noon, marks: [{of: bell}]}]\n"+worldtest.Objects(
		"id: bell, kind: clock, at: [1]", "id: buzzer, kind: emitter, position: [5, 0, 0], every: 0.002"))
	l.finishWork()
	wantEqual(t, "the events on the timeline", l.Timeline.CountEvents(0, 4), 1)
}
