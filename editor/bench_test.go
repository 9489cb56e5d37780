package editor

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slowlight/editor/document"
	"slowlight/editor/shelf"
	"slowlight/levels"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// writeCrowd writes a level with a line for each object: most stand, and some move or send. It returns the path.
func writeCrowd(b *testing.B, count int) string {
	kinds := []string{
		"prop", "prop", "prop, shape: cone", "mover, velocity: [0.3c, 0, 0]", "mover, velocity: [0, 0, -0.6c]",
	}
	random := rand.New(rand.NewPCG(uint64(count), 2))

	var text strings.Builder
	text.WriteString("format: 1\nduration: 20\nplayer: {position: [0, 2, 10]}\nobjects:\n")
	for i := range count {
		kind := kinds[i%len(kinds)]
		if i%500 == 7 {
			kind = "sender, every: 1"
		}
		x, y, z := 200*random.Float64()-100, 10*random.Float64(), -200*random.Float64()
		position := fmt.Sprintf("[%.1f, %.1f, %.1f]", x, y, z)
		fmt.Fprintf(&text, "  - {id: o%d, kind: %s, position: %s, size: 0.6, material: {color: \"#%06x\"}}\n",
			i, kind, position, random.IntN(1<<24))
	}

	path := filepath.Join(b.TempDir(), "crowd.yaml")
	if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

// waitFor asks the UI thread again and again, until something holds.
func waitFor(holds func() bool) {
	for {
		done := false
		fyne.DoAndWait(func() { done = holds() })
		if done {
			return
		}
		time.Sleep(500 * time.Microsecond)
	}
}

// timeResponse does something on the UI thread of an idle editor. It gives the time until the picture that shows that,
// and how long the UI thread was busy with it.
func timeResponse(do func()) (toPicture, busy time.Duration) {
	view, l := live.viewport.GL, live.lab
	waitFor(func() bool { return l.Idle() && view.Idle() })

	var began time.Time
	staleFrames := 0 // those that were begun before the change, or before its run was done
	simulated := l.Front.Simulated
	fyne.DoAndWait(func() {
		began = time.Now()
		staleFrames = view.Begun
		l.Front.Simulated = func(run *labrun.Run) {
			staleFrames = view.Begun
			simulated(run)
		}
		do()
		busy = time.Since(began)
	})

	waitFor(func() bool { return l.Idle() && !live.host.HasOverlay() && (view.Frames > staleFrames || view.Idle()) })
	fyne.DoAndWait(func() { l.Front.Simulated = simulated })
	return time.Since(began), busy
}

// timeFrame is how long a frame takes while the time runs.
func timeFrame() time.Duration {
	const frames = 30

	fyne.DoAndWait(live.lab.Timeline.Toggle)
	defer fyne.DoAndWait(live.lab.Timeline.Toggle)

	began := time.Now()
	first := framesDrawn()
	waitFor(func() bool { return live.viewport.GL.Frames >= first+frames })
	return time.Since(began) / frames
}

func framesDrawn() (frames int) {
	fyne.DoAndWait(func() { frames = live.viewport.GL.Frames })
	return frames
}

func median(durations []time.Duration) time.Duration {
	slices.Sort(durations)
	return durations[len(durations)/2]
}

// reportResponse runs a benchmark of something that the user does, and gives its response in frames too.
func reportResponse(b *testing.B, name string, frame time.Duration, do func(i int)) {
	b.Run(name, func(b *testing.B) {
		var toPicture, busy []time.Duration
		for i := 0; b.Loop(); i++ {
			oneToPicture, oneBusy := timeResponse(func() { do(i) })
			toPicture = append(toPicture, oneToPicture)
			busy = append(busy, oneBusy)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(median(toPicture).Seconds()*1000, "ms-to-picture")
		b.ReportMetric(median(busy).Seconds()*1000, "ms-busy")
		b.ReportMetric(float64(median(toPicture))/float64(frame), "frames")
	})
}

func BenchmarkEditor(b *testing.B) {
	for _, count := range []int{100, 10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			benchmarkCrowd(b, count)
			checkIdleDrawsNothing(b)
		})
	}
}

// BenchmarkEditorFeatures opens a level of each feature, scrubs it, and moves one of its objects.
func BenchmarkEditorFeatures(b *testing.B) {
	for _, feature := range worldtest.Features {
		for _, count := range feature.Counts() {
			b.Run(fmt.Sprint(feature.Name, "/", count), func(b *testing.B) { benchmarkLevel(b, feature.Text(count)) })
		}
	}
}

func benchmarkLevel(b *testing.B, text string) {
	e := live
	folder := b.TempDir()
	worldtest.WriteFiles(b, folder, map[string]string{"level.yaml": "format: 1\n" + text})
	open := func() { e.role.(*author).files.openNow(filepath.Join(folder, "level.yaml"), nil) }
	timeResponse(open)
	frame := timeFrame()

	reportResponse(b, "open", frame, func(int) { open() })
	reportResponse(b, "scrub", frame, func(i int) { e.lab.Timeline.Seek(float64(i*7%9) + 0.5) })
	timeResponse(func() { e.doc.Select(1) })
	reportResponse(b, "edit", frame, func(int) {
		e.host.Report(e.doc.Apply(document.Gesture{Key: "position", Change: spacetime.Vec3{X: 0.1}}))
	})
}

func benchmarkCrowd(b *testing.B, count int) {
	e := live
	path := writeCrowd(b, count)
	open := func() { e.role.(*author).files.openNow(path, nil) }
	scrub := func(i int) { e.lab.Timeline.Seek(float64(i*7%19) + 0.5) }
	move := func(i int) document.Gesture {
		return document.Gesture{Key: "position", Change: spacetime.Vec3{X: float64(i + 1)}}
	}

	timeResponse(open)
	frame := timeFrame()
	reportResponse(b, "open", frame, func(int) { open() })
	reportResponse(b, "select", frame, func(i int) { e.doc.Select(7 * i % count) })
	reportResponse(b, "pick", frame, func(i int) {
		press := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
		press.Position = fyne.NewPos(float32(100+37*i%500), 150)
		e.viewport.MouseDown(press)
		e.viewport.Tools.Cancel()
	})
	reportResponse(b, "scrub", frame, scrub)

	timeResponse(func() {
		e.doc.Select(3)
		e.lab.Timeline.Seek(2)
	})
	reportResponse(b, "drag", frame, func(i int) { e.lab.Preview(e.doc.Preview(move(i))) })
	reportResponse(b, "edit", frame, func(i int) { e.host.Report(e.doc.Apply(move(i))) })
	reportResponse(b, "undo", frame, func(int) { e.doc.Undo() })

	benchmarkArranging(b, frame)
	benchmarkBuilding(b, frame)

	timeResponse(func() { e.lab.OpenTab(dock.DiagramTab) })
	reportResponse(b, "scrub-with-diagram", frame, scrub)
	timeResponse(func() { e.lab.OpenTab(dock.Closed) })
}

// benchmarkArranging works on ten objects of the crowd.
func benchmarkArranging(b *testing.B, frame time.Duration) {
	e := live
	row := func(name string, do func(i int) error) {
		timeResponse(func() { e.doc.Select(10, 11, 12, 13, 14, 15, 16, 17, 18, 19) })
		reportResponse(b, name, frame, func(i int) { e.host.Report(do(i)) })
	}
	apply := func(key string, change spacetime.Vec3) func(int) error {
		return func(int) error { return e.doc.Apply(document.Gesture{Key: key, Change: change}) }
	}

	row("move-ten", apply("position", spacetime.Vec3{X: 1}))
	row("turn-ten", apply("rotation", spacetime.Vec3{Y: 15}))
	row("size-ten", apply("size", spacetime.Vec3{X: 1}))
	row("type-z", func(i int) error {
		slot, _ := e.doc.Slot(10, "position")
		slot.Entries = e.doc.Selection()
		return e.doc.Write(slot, "", "", fmt.Sprint(-i))
	})
	row("align", func(i int) error {
		if i%2 == 0 { // by turns, so that each has something to do
			return e.doc.Apply(document.Gesture{Key: "rotation", Change: spacetime.Vec3{X: 15}})
		}
		return e.doc.AlignSides(spacetime.Vec3{Y: 1})
	})
	row("lock", func(int) error { return e.doc.ToggleLock() })
	row("group", func(i int) error {
		if i%2 == 0 {
			return e.doc.GroupSelection(newGroupName)
		}
		return e.doc.Ungroup()
	})
	row("duplicate", func(int) error { return e.doc.Duplicate() })
}

// benchmarkBuilding adds to the crowd, and takes from it. The lesson comes last, since it is checked after each edit.
func benchmarkBuilding(b *testing.B, frame time.Duration) {
	e := live
	row := func(name string, do func(i int) error) {
		reportResponse(b, name, frame, func(i int) { e.host.Report(do(i)) })
	}

	house := shelf.Search("house")[0]
	row("shelf-drop", func(int) error { return house.Add(e.doc, shelf.Spot{Place: spacetime.Vec3{Z: -30}}) })
	row("delete", func(int) error {
		e.doc.Select(20)
		return e.doc.Delete()
	})

	fyne.DoAndWait(e.writer.toggle)
	defer fyne.DoAndWait(e.writer.toggle)
	row("add-question", func(int) error { return addQuestion(e.doc) })
}

func addQuestion(doc *document.Document) error {
	return doc.Edit("Add a question", func(draft *levels.Draft) {
		draft.Append(levels.Path{"questions"}, `{ask: 'What is $\tau$?', answer: "[o3:proper_time at 5]"}`)
	})
}

func checkIdleDrawsNothing(b *testing.B) {
	waitFor(live.viewport.GL.Idle)
	before := framesDrawn()
	time.Sleep(1500 * time.Millisecond)
	if drawn := framesDrawn() - before; drawn != 0 {
		b.Errorf("an idle editor drew %d frames", drawn)
	}
}
