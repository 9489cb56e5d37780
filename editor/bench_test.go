package editor

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

func init() { runtime.LockOSThread() }

// live is the real window, which only benchmarks have. They need a display.
var live *Editor

func TestMain(m *testing.M) {
	flag.Parse()
	worldtest.AtHome(func() int {
		if flag.Lookup("test.bench").Value.String() == "" {
			return m.Run()
		}
		doc, _ := document.Open(startTemplate)
		live = start(doc, nil)
		go func() {
			waitFor(func() bool { return live.viewport.view.Frames > 0 })
			m.Run()
			fyne.Do(live.Window.Close)
		}()
		live.Window.ShowAndRun()
		return 0
	})
}

// crowd is a level with a line for each object: most stand, and some move, tick or send.
func crowd(b *testing.B, count int) string {
	random, text := rand.New(rand.NewPCG(uint64(count), 2)), new(strings.Builder)
	text.WriteString("format: 1\nduration: 20\nplayer: {position: [0, 2, 10]}\nobjects:\n")
	for i := range count {
		kind := [...]string{"prop", "prop", "prop, shape: cone", "mover, velocity: [0.3c, 0, 0]", "mover, velocity: [0, 0, -0.6c]"}[i%5]
		if i%500 == 7 {
			kind = "sender, every: 1"
		}
		fmt.Fprintf(text, "  - {id: o%d, kind: %s, position: [%.1f, %.1f, %.1f], size: 0.6, material: {color: \"#%06x\"}}\n",
			i, kind, 200*random.Float64()-100, 10*random.Float64(), -200*random.Float64(), random.IntN(1<<24))
	}
	path := filepath.Join(b.TempDir(), "crowd.yaml")
	if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

func waitFor(holds func() bool) {
	for done := false; !done; time.Sleep(500 * time.Microsecond) {
		fyne.DoAndWait(func() { done = holds() })
	}
}

// answered is the time from doing something to the picture that shows it, and how long the UI thread was busy with it.
func answered(do func()) (shown, busy time.Duration) {
	v, began := live.viewport, time.Time{}
	waitFor(func() bool { return live.simulator.worker.Idle() && v.view.Idle() })
	frames, done := 0, live.simulator.done
	fyne.DoAndWait(func() {
		began, frames = time.Now(), v.view.Begun
		live.simulator.done = func(r *run) { frames = v.view.Begun; done(r) }
		do()
		busy = time.Since(began)
	})
	waitFor(func() bool {
		return live.simulator.worker.Idle() && !live.Asking() && (v.view.Frames > frames || v.view.Idle())
	})
	fyne.DoAndWait(func() { live.simulator.done = done })
	return time.Since(began), busy
}

func BenchmarkEditor(b *testing.B) {
	for _, count := range []int{100, 10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) { timeEditor(b, count) })
	}
}

func timeEditor(b *testing.B, count int) {
	path, e, v := crowd(b, count), live, live.viewport
	var frame time.Duration
	measure := func(name string, do func(i int)) {
		b.Run(name, func(b *testing.B) {
			var shown, busy []time.Duration
			for i := 0; b.Loop(); i++ {
				s, u := answered(func() { do(i) })
				shown, busy = append(shown, s), append(busy, u)
			}
			median := func(all []time.Duration) time.Duration { slices.Sort(all); return all[len(all)/2] }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(shown).Seconds()*1000, "ms-to-picture")
			b.ReportMetric(median(busy).Seconds()*1000, "ms-busy")
			b.ReportMetric(float64(median(shown))/float64(frame), "frames")
		})
	}
	answered(func() { e.files.open(path, nil) })
	fyne.DoAndWait(e.timeline.Toggle)
	first, began := 0, time.Now()
	fyne.DoAndWait(func() { first = v.view.Frames })
	waitFor(func() bool { return v.view.Frames >= first+30 })
	frame = time.Since(began) / 30
	fyne.DoAndWait(e.timeline.Toggle)

	measure("open", func(int) { e.files.open(path, nil) })
	measure("select", func(i int) { e.doc.Select(7 * i % count) })
	measure("pick", func(i int) { v.at = scene.Point{X: float64(100 + 37*i%500), Y: 150}; v.press(false).cancel() })
	measure("scrub", func(i int) { e.timeline.Seek(float64(i*7%19) + 0.5) })
	answered(func() { e.doc.Select(3); e.timeline.Seek(2) })
	move := func(i int) document.Gesture {
		return document.Gesture{Key: "position", Change: spacetime.Vec3{X: float64(i + 1)}}
	}
	measure("drag", func(i int) { e.simulator.preview(e.doc.Preview(move(i)), e.timeline.Seconds()) })
	measure("edit", func(i int) { e.Report(e.doc.Apply(move(i))) })
	measure("undo", func(int) { e.doc.Undo() })
	answered(func() { e.openDock(panels.DiagramTab) })
	measure("scrub-with-diagram", func(i int) { e.timeline.Seek(float64(i*7%19) + 0.5) })
	answered(func() { e.openDock(panels.Closed) })

	waitFor(func() bool { first = v.view.Frames; return v.view.Idle() })
	time.Sleep(1500 * time.Millisecond)
	if fyne.DoAndWait(func() { first -= v.view.Frames }); first != 0 {
		b.Errorf("an idle editor drew %d frames", -first)
	}
}
